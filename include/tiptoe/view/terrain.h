// Draws a grid in the game's own art: floors, walls, water, light and shadow, and the dark beyond
// the edge. What opens or can be picked up is not here: a door is only its threshold.
#pragma once

#include "tiptoe/sim/level.h"
#include "tiptoe/sim/look.h"
#include "tiptoe/view/atlas.h"
#include "tiptoe/view/camera.h"

typedef struct TerrainView TerrainView;

// Picks the art, and places lights and props. It comes from the level's look and name alone, so an
// edit changes the picture only near the edit.
typedef struct TerrainSeed {
    Place place;
    uint32_t hash; // its remainder by the place's number of variants is the variant
    bool unlit;    // a level with lamps has no other lights, which would belie its darkness
} TerrainSeed;

TerrainSeed terrain_seed(const Level *level);

// A place's own version of a sprite, such as "door.front", or else the common one.
Sprite terrain_place_sprite(const Atlas *atlas, Place place, const char *name);

// What is drawn over someone who stands in cover.
Sprite terrain_cover_front(const Atlas *atlas, TerrainSeed seed);

// The atlas must outlast the view.
TerrainView *terrain_view_new(SDL_Renderer *renderer, const Atlas *atlas);
void terrain_view_free(TerrainView *view);

// After the renderer has lost its textures.
void terrain_view_reset(TerrainView *view);

// Covers the camera's viewport. The grid and the seed may differ from the last call's in any way.
// Water and flames move with `milliseconds`; hold it still to still them.
void terrain_view_draw(TerrainView *view, const Grid *grid, TerrainSeed seed, const Camera *camera,
                       uint32_t milliseconds);

// Whether the last draw left painting undone, so that another frame should follow.
bool terrain_view_is_behind(const TerrainView *view);

// The whole map in a new ARGB8888 surface, at ART_TILE / 2^shrink pixels a tile. NULL if SDL
// cannot make one so large.
SDL_Surface *terrain_paint_map(const Atlas *atlas, const Grid *grid, TerrainSeed seed, int shrink);

// One opaque tile that stands for a terrain by itself, as on a button or in a tileset.
Sprite terrain_sprite(const Atlas *atlas, Terrain terrain);

// One colour that stands for a terrain.
SDL_Color terrain_colour(Terrain terrain);

// The same for a tile on a minimap, where solid rock is as dark as it is on the map.
SDL_Color terrain_colour_at(const Grid *grid, Tile tile);
