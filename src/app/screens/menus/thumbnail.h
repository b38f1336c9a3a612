// Maps that are opened only to be looked at: as a thumbnail in level select, or behind the title.
#pragma once

#include "session/session.h"

// The player is told nothing of the map's warnings.
Session *showcase_open(Display *display, const char *path, GError **error);

// On the middle of the map, at the least whole zoom from `least_zoom` up that leaves no margin.
Camera showcase_camera(const Session *session, SDL_Rect viewport, int least_zoom);

// Start from {0}.
typedef struct Thumbnail {
    bool loaded;
    char *name;           // the level's, or NULL if it was not read
    char *problem;        // why it cannot be played, or NULL
    SDL_Texture *picture; // may be NULL
    SDL_Point size, wanted_size;
    int resets; // of the display, when the picture was made
} Thumbnail;

// A very large file is not read, so that the menu never stalls.
void thumbnail_load(Thumbnail *thumbnail, Display *display, const char *path);

// The whole of a level that has no file.
void thumbnail_show_level(Thumbnail *thumbnail, Display *display, const Level *level);

void thumbnail_clear(Thumbnail *thumbnail);
bool thumbnail_is_ready(const Thumbnail *thumbnail, const Display *display);

// The next load makes a picture of this box's size.
void thumbnail_draw(Thumbnail *thumbnail, Display *display, SDL_Rect box, bool dimmed);
