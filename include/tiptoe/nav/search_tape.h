// A recording of one real Search, which can be looked at as it stood after any expansion. Looking
// costs the same anywhere on the tape, so scrubbing never runs the search again.
//
// `at` counts expansions: 0 is before the first, and tape_length or more is the end.
#pragma once

#include "tiptoe/nav/search.h"

// Recording stops here, which bounds the memory. It is enough for every tile of 1024 × 1024.
enum { TAPE_MAX_EXPANSIONS = 1024 * 1024 };

// When a tile joined the frontier and when it was expanded; INT32_MAX for what has not happened.
typedef struct TileTimes {
    int32_t seen, expanded;
} TileTimes;

// Why one tile of the frontier is expanded before another.
typedef enum Precedence {
    PRECEDENCE_LOWER, // its priority is lower
    PRECEDENCE_NEWER, // they tie, and it was added or given a cheaper way later
    PRECEDENCE_OLDER, // BFS's rule: it was added earlier
} Precedence;

typedef struct SearchTape SearchTape;

// The grid is borrowed. Start again after changing its terrain; its size must stay the same.
SearchTape *tape_new(const Grid *grid);
void tape_free(SearchTape *tape);

// Wipes the tape. The calls below need one that has been started.
void tape_start(SearchTape *tape, SearchQuery query);

// Records at most so many more expansions, so that a long search can be spread over frames.
void tape_record(SearchTape *tape, int expansions);
bool tape_is_recording(const SearchTape *tape);

SearchQuery tape_query(const SearchTape *tape);
int tape_length(const SearchTape *tape);

// SEARCH_RUNNING even at the end, if the tape is still recording or has run out.
SearchStatus tape_status(const SearchTape *tape, int at);

// What search_current and search_node gave at the time. Tiles are on the map.
Tile tape_current(const SearchTape *tape, int at);
SearchNode tape_node(const SearchTape *tape, Tile tile, int at);

// Replaces `tiles` with the first `most` of the frontier, in the order in which they would be
// expanded if nothing were added, and returns how many there are in all. It reads the tape up to
// `at`.
int tape_frontier(const SearchTape *tape, int at, int most, Route *tiles);

// `first` comes before `second` in tape_frontier.
Precedence tape_precedence(const SearchTape *tape, int at, Tile first, Tile second);

// Quicker than tape_node, for colouring a whole map.
TileTimes tape_times(const SearchTape *tape, Tile tile);

// Replaces `route` with the way to the goal once the search has arrived, and until then with the
// way to the tile last expanded.
void tape_route(const SearchTape *tape, int at, Route *route);
