// Paints any part of a grid's picture, a tile at a time, in layers that each cover the one before.
#pragma once

#include "tile_image.h"
#include "tiptoe/view/chunk_cache.h"

enum { FACE_TOP = 6 }; // a PlaceStyle's usual face_top

// The dungeon's own layers.
void paint_stone_wall(TileImage *image);
void paint_chasm(TileImage *image);
void paint_stone_floor(TileImage *image);

// Parts from which each place makes its own.

// Varies the dye a little from tile to tile, and returns what it used.
Dye paint_paving(TileImage *image, Sprite sprite, Dye dye);
void paint_litter(TileImage *image);
void paint_kerb(TileImage *image);
PixelValues distances_in_wall_top(const TileImage *image);
void outline_face_ends(TileImage *image);

// The second floor that lies in the open middle of a room, in the theme's accent: a lawn, a
// grating or a carpet.
typedef struct Inset {
    int contrast;
    int border_width;
    Pixel border[6]; // from the edge inwards
} Inset;
void paint_inset(TileImage *image, const Inset *inset);

// For open ground in every place, in this order after the floor.
void paint_water(TileImage *image);
void paint_cover(TileImage *image);
void paint_wall_shadows(TileImage *image);

// A change to one tile can alter the picture this many tiles away, by moving a torch.
enum { PAINTER_REACH = 16 };

typedef struct Painter {
    TerrainArt art;
    const Grid *grid;
    int phase; // of the animation
} Painter;

// These fill the job's surface, whatever its size. Its corner must be a tile's. Painting in full
// needs a shrink of at most 4, a pixel a tile, and returns whether anything there moves.
bool paint_in_full(const Painter *painter, const ChunkJob *job);
void paint_flat(const Painter *painter, const ChunkJob *job);
