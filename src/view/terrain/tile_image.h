// One tile's pixels while they are being painted, and the operations that all terrain shares. An
// image depends only on the grid nearby, so tiles can be painted in any order and still join.
#pragma once

#include "theme.h"
#include "tiptoe/nav/grid.h"

struct TileImage {
    const TerrainArt *art;
    const Grid *grid;
    Tile tile; // may be off the map
    int phase; // of the animation
    bool animated;
    Pixel pixels[ART_TILE][ART_TILE];
};

// A number for each pixel of an image.
typedef struct PixelValues {
    int16_t at[ART_TILE][ART_TILE];
} PixelValues;

// Sets of terrain, for asking about neighbours.
enum {
    WALLS = 1 << TERRAIN_WALL,
    FLOORS = 1 << TERRAIN_FLOOR,
    DEEPS = 1 << TERRAIN_DEEP,
    WATERS = 1 << TERRAIN_SHALLOW | DEEPS,
    GRASSES = 1 << TERRAIN_GRASS,
    DOORS = 1 << TERRAIN_DOOR | 1 << TERRAIN_LOCK,
    GATES = 1 << TERRAIN_GATE | 1 << TERRAIN_OPEN_GATE,
};

// Added to the seed, so that each use of a hash gets different numbers.
typedef enum Salt {
    SALT_VARIANT,
    SALT_TONE,
    SALT_REPAIRS,
    SALT_LITTER,
    SALT_MOSS,
    SALT_RUG,
    SALT_TORCH,
    SALT_HANGING,
    SALT_MIST,
    SALT_MOTES,
} Salt;

static inline bool is_among(const Grid *grid, Tile tile, int terrains)
{
    return terrains >> grid_at(grid, tile) & 1;
}

// Whether a tile is a wall that touches open ground. Only those are drawn as walls.
static inline bool is_exposed_wall(const Grid *grid, Tile tile)
{
    if (!grid_contains(grid, tile) || !is_among(grid, tile, WALLS))
        return false;
    for (Direction direction = 0; direction < DIR_NONE; direction++)
        if (!is_among(grid, tile_step(tile, direction), WALLS))
            return true;
    return false;
}

// Whether a tile is a wall that stands alone.
static inline bool is_pillar(const Grid *grid, Tile tile)
{
    if (!grid_contains(grid, tile) || !is_among(grid, tile, WALLS))
        return false;
    for (Direction side = DIR_RIGHT; side <= DIR_UP; side++)
        if (is_among(grid, tile_step(tile, side), WALLS))
            return false;
    return true;
}

// Whether a tile is a wall that shows its front.
static inline bool has_face(const Grid *grid, Tile tile)
{
    return grid_contains(grid, tile) && is_among(grid, tile, WALLS) &&
           !is_among(grid, tile_step(tile, DIR_DOWN), WALLS);
}

static inline Tile image_neighbour(const TileImage *image, int right, int down)
{
    return (Tile){image->tile.x + right, image->tile.y + down};
}

// Where a neighbour lies, in an image's pixels.
static inline SDL_Rect neighbour_area(int right, int down)
{
    return (SDL_Rect){right * ART_TILE, down * ART_TILE, ART_TILE, ART_TILE};
}

static inline bool image_has(const TileImage *image, int right, int down, int terrains)
{
    return is_among(image->grid, image_neighbour(image, right, down), terrains);
}

static inline int image_hash(const TileImage *image, Salt salt)
{
    return hash_at(image->art->seed + salt, image->tile.x, image->tile.y);
}

// A row of one frame of a sprite. Transparent pixels are 0.
const Pixel *sprite_row(const TerrainArt *art, Sprite sprite, int frame, int y);

// This image's part of one row of a sprite that repeats over the map, and is whole tiles in size.
const Pixel *image_pattern_row(const TileImage *image, Sprite sprite, int y);

// Draws a frame with its top left corner at `at`, which may be outside the image.
void image_stamp(TileImage *image, Sprite sprite, int frame, SDL_Point at, int opacity);

// Stone and cloth are drawn in greys and coloured by the theme: the palette's `stone` becomes
// `colour`, and other greys keep `contrast` of their difference from it.
typedef struct Dye {
    Pixel colour;
    int contrast;
} Dye;
void image_stamp_dyed(TileImage *image, Sprite sprite, int frame, SDL_Point at, Dye dye);

// Covers the image with its part of a sprite that repeats over the map.
void image_fill_pattern(TileImage *image, Sprite sprite, Dye dye);

// The area may reach outside the image.
void image_fill(TileImage *image, SDL_Rect area, Pixel colour, int opacity);

static inline void image_shade(TileImage *image, SDL_Rect area, int depth)
{
    image_fill(image, area, SHADOW, depth);
}

// Smooth between the values at the tile's corners: top left, top right, bottom left, bottom right.
PixelValues values_between(const int corners[4]);

// The smooth_noise of a salt across this tile.
PixelValues values_of_noise(const TileImage *image, Salt salt, int span);

// Distances are in pixels, from 0 beside an edge up to ART_TILE.
PixelValues distances_far(void);
void distances_lower_to(PixelValues *distances, SDL_Rect area);

// Some of the nine tiles around an image and under it, a bit for each.
typedef unsigned Neighbours;

static inline Neighbours neighbour_bit(int right, int down)
{
    return 1u << ((down + 1) * 3 + right + 1);
}

Neighbours neighbours_among(const TileImage *image, int terrains);

// How far each pixel lies inside the body of those tiles. Negative where a corner is rounded off.
PixelValues distances_inside(Neighbours body, bool rounded);
