// Reads the text form of the art, which docs/art.md describes. Errors name the file and the line.
#pragma once

#include <SDL.h>
#include <glib.h>

typedef struct Palette {
    uint32_t colours[256]; // ARGB by symbol, or 0 for a symbol that has none
} Palette;

// A sprite, with its frames side by side.
typedef struct Strip {
    char *name;
    SDL_Surface *picture;
    int frame_count;
} Strip;

gboolean palette_read(Palette *palette, const char *path, GError **error);

// Adds a file's sprites to `strips`, which releases them with strip_free.
gboolean sheet_read(GPtrArray *strips, const Palette *palette, const char *path, GError **error);
void strip_free(gpointer strip);

// NULL if there is none.
const Strip *strip_named(const GPtrArray *strips, const char *name);
