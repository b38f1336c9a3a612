// What makes one level look unlike another: its place, a theme within the place, and their sprites.
#pragma once

#include "pixel.h"
#include "tiptoe/view/terrain.h"

typedef struct TileImage TileImage;

// One variant of a place. The colours are the middle tones that its grey sprites are dyed to.
typedef struct Theme {
    const char *paving, *inset; // the sprites of most of the floor, and of areas set into it
    Pixel floor, wall, face;
    Pixel accent;      // of banners in the dungeon, and of the inset floor elsewhere
    const char *cover; // a sprite; with ".front" added, it is what hides an actor's legs
    int moss;          // how much of the floor is green, as a fraction of FULL
    const char *word;  // a level with this in its name has this theme, unless its look has a number
} Theme;

typedef struct PlaceStyle {
    const Theme *themes; // one for each variant
    void (*paint_wall)(TileImage *image);
    void (*paint_outside)(TileImage *image); // for walls that are not exposed, and off the map
    void (*paint_floor)(TileImage *image);
    int face_top; // the row at which a wall's top gives way to its face
    Pixel light;
    Pixel shallow, deep;
    Pixel shore; // 0 for a paler floor
    bool square_pools;
    Pixel soil; // under cover
    int cover_opacity;
    bool cover_moves;
} PlaceStyle;

extern const PlaceStyle DUNGEON_STYLE, GARDEN_STYLE, FOUNDRY_STYLE, HOUSE_STYLE;

typedef struct TerrainArt {
    const SDL_Surface *picture;
    uint32_t seed;
    int variant; // from 0
    bool unlit;
    const PlaceStyle *style;
    const Theme *theme;
    Sprite paving, inset, inlay, litter, cobweb, moss, rug, threshold, cover;
    Sprite wall_top, wall_face, hangings, banner, sconce, flame;
    Sprite outside, foundation, fungus;
    Sprite ripples, waves, lilies;
    Sprite wall_light, pillar, motes, outside_feature, gear, panelling; // not every place has these
} TerrainArt;

TerrainArt terrain_art(const Atlas *atlas, TerrainSeed seed);
