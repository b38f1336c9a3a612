// Frames of the atlas, kept at the size that they are drawn. Software blends a sprite several times
// faster when it need not scale it too, and that is what lets a horde fill the screen.
#pragma once

#include "tiptoe/view/atlas.h"

enum { ENLARGER_SLOTS = 512 };

// Only integers, so that two compare as bytes.
typedef struct Enlargement {
    SDL_Rect from; // in the atlas
    int width, height;
    int mirrored, fade; // as in SpriteStyle
} Enlargement;

// Start from {0}.
typedef struct Enlarger {
    Enlargement keys[ENLARGER_SLOTS];
    SDL_Texture *textures[ENLARGER_SLOTS];
    int count, pixels;
} Enlarger;

void enlarger_clear(Enlarger *enlarger);

// Borrowed until the next call. NULL where it would not pay: draw from the atlas instead.
SDL_Texture *enlarger_texture(Enlarger *enlarger, SDL_Renderer *renderer, const Atlas *atlas,
                              Enlargement wanted);
