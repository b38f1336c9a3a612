// The command line once it is parsed, and the subcommands that act on it. Each returns the
// program's exit status.
#pragma once

#include "tiptoe/io/map_file.h"

enum {
    STATUS_OK = 0,
    STATUS_NO = 1,    // a plain no: the route does not arrive, a goal is out of reach, or no win
    STATUS_WRONG = 2, // a wrong call or an unusable file
};

enum { NO_TICK_LIMIT = -1, WINDOW_MAX_SIDE = 16384 };

// Paths are NULL, and sizes 0, where they were not given. Tiles are not yet checked against a map.
typedef struct Options {
    char *map_path;
    char **map_paths;       // all of them, for a subcommand that takes MAP...; ends with NULL
    bool is_one_of_several; // so the output must say which map it is about
    MapOptions map;
    char *script_path;
    char *record_path;
    char *image_path; // render's OUT.png, or path's --png
    char *scenario_path;
    char *lesson_path;
    int step;  // the expansions that path's picture shows; INT_MAX for all
    int ticks; // or NO_TICK_LIMIT
    bool has_hover;
    Tile hover;
    int window_width, window_height;
    Tile from, to;
    char *seed, *difficulty, *daily; // as they were typed
    double seconds;                  // or 0
    Algorithm algorithm;
    bool all_algorithms;
    Heuristic heuristic;
    int weight; // as in a SearchQuery
    gboolean debug, bare, json, grid, trace, time, light, worksheet;
    gboolean seen, fair, treasure, best;
} Options;

// Parses `argv`, which ends with NULL, and runs one of the rest, or else `open_window`.
int arguments_run(char **argv, int (*open_window)(const Options *options));

int check_command(const Options *options);
int path_command(const Options *options);
int scenario_command(const Options *options); // path --scen
int run_command(const Options *options);
int render_command(const Options *options);
int share_command(const Options *options);
int solve_command(const Options *options);
int generate_command(const Options *options);
