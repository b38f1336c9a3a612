// The game's pixel art: one picture that the build makes from assets/art/, and the sprites in it
// by name. Look a sprite up once and keep it. docs/art.md lists the names.
#pragma once

#include <SDL.h>

#include "tiptoe/nav/tile.h"

enum { ART_TILE = 16 }; // the side of a tile, in pixels of art

typedef struct Atlas Atlas;

// A strip of frames of one size. A plain value, good for as long as its atlas.
typedef struct Sprite {
    int x, y, width, height; // the first frame; the others follow to its right
    int frame_count;         // 0 if there is no such sprite, which then draws nothing
} Sprite;

// All zero draws a sprite as it is.
typedef struct SpriteStyle {
    bool mirrored;  // left to right
    SDL_Color tint; // multiplies the colours, unless its alpha is 0
    uint8_t fade;   // from 0, solid, to 255, invisible
} SpriteStyle;

// What to draw for an actor, and whether to mirror it.
typedef struct Pose {
    Sprite sprite;
    bool mirrored;
} Pose;

// An actor's sprites. Frame 0 of each stands still, and all its frames in turn make a stride.
typedef struct Costume {
    Sprite down, up, side; // the side view looks right
} Costume;

// Reads atlas.png and atlas.txt from a folder. Without a renderer the atlas has only its pixels.
// NULL on failure, with the reason in SDL_GetError().
Atlas *atlas_load(SDL_Renderer *renderer, const char *data_folder);
void atlas_free(Atlas *atlas);

// Makes the textures again, after the renderer has lost them.
void atlas_reset(Atlas *atlas);

// For a sprite that must exist: a missing one is logged, and stops a build that has assertions.
Sprite atlas_sprite(const Atlas *atlas, const char *name);

// For a sprite that may not exist.
Sprite atlas_find(const Atlas *atlas, const char *name);

// The costume of "hero" or of an enemy kind, in a mode, which may be NULL. For each facing it is
// the first that exists of ACTOR.MODE.FACING, ACTOR.MODE, ACTOR.FACING and ACTOR.
Costume atlas_costume(const Atlas *atlas, const char *actor, const char *mode);
Pose costume_pose(const Costume *costume, Direction facing);

// The whole picture, in SDL_PIXELFORMAT_ARGB8888. It belongs to the atlas.
SDL_Surface *atlas_surface(const Atlas *atlas);

// Where a frame is in the picture. Here and below, any frame number wraps round.
SDL_Rect sprite_frame(Sprite sprite, int frame);

// Where a sprite goes to stand on a tile that is drawn at `tile`: scaled as the tile is, centred
// on it, with their bottom edges together. A tall sprite reaches into the tile above.
SDL_Rect sprite_standing_on(Sprite sprite, SDL_Rect tile);

// Fills `to`, in the renderer's pixels. Whole multiples of the sprite's size look best.
void atlas_draw(const Atlas *atlas, Sprite sprite, int frame, SDL_Rect to, SpriteStyle style);
