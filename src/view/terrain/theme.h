// What makes one level look unlike another, and the sprites that terrain is made of.
#pragma once

#include "pixel.h"
#include "tiptoe/view/atlas.h"

typedef struct Theme {
    const char *word;               // a level with this in its name has this theme
    const char *paving, *repairs;   // the sprites of most of the floor, and of patches in it
    Pixel floor, wall, face, cloth; // the colours of the middle tone of each
    int moss;                       // how much of the floor is green, as a fraction of FULL
} Theme;

typedef struct TerrainArt {
    const SDL_Surface *picture;
    uint32_t seed;
    const Theme *theme;
    Sprite paving, repairs, inlay, litter, cobweb, moss, rug, threshold, grass;
    Sprite wall_top, wall_face, hangings, banner, sconce, flame;
    Sprite rock, foundation, fungus;
    Sprite ripples, waves, lilies;
} TerrainArt;

TerrainArt terrain_art(const Atlas *atlas, uint32_t seed);
