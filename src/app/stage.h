// What screens draw and sound with. The window and the `render` subcommand each set one up, and so
// show the same picture. Sizes and positions are in pixels, never in window points.
#pragma once

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

typedef struct Atlas Atlas;
typedef struct Text Text;
typedef struct Ui Ui;
typedef struct Sound Sound;
typedef struct Toasts Toasts;

typedef struct Pointer {
    SDL_Point at;
    bool inside; // the window
} Pointer;

typedef struct Stage {
    SDL_Renderer *renderer;
    Atlas *atlas;
    Text *text;
    Ui *ui;
    Sound *sound;
    Toasts *toasts;
    int width, height;
    Pointer pointer;
    // Rises when the renderer loses its textures. Whoever keeps one compares, and makes it again.
    int resets;
} Stage;
