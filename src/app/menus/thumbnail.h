// A map's name and a glimpse of it, for level select.
#pragma once

#include "session.h"

// Start from {0}.
typedef struct Thumbnail {
    bool loaded;
    char *name;           // the level's, or NULL if it was not read
    char *problem;        // why it cannot be played, or NULL
    int par;              // in ticks
    SDL_Texture *picture; // may be NULL
    int resets;           // of the stage, when the picture was made
} Thumbnail;

// A very large file is not read, so that the menu never stalls.
void thumbnail_load(Thumbnail *thumbnail, Stage *stage, const char *path);
void thumbnail_clear(Thumbnail *thumbnail);
bool thumbnail_is_ready(const Thumbnail *thumbnail, const Stage *stage);

// Fills the box with the middle of the picture.
void thumbnail_draw(const Thumbnail *thumbnail, Stage *stage, SDL_Rect box, bool dimmed);

// A map opened only to be looked at, with no word to the player of its warnings.
Session *session_for_show(Stage *stage, const char *path, GError **error);

// Zooms to so many pixels for each pixel of art, as nearly as the camera will.
void zoom_to(Camera *camera, int zoom);
