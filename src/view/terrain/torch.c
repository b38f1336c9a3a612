#include "torch.h"

#include <stdlib.h>
#include <string.h>

enum {
    POOL_RADIUS = 54, // pixels
    LIGHT_BANDS = 5,
    TORCH_SPACING = 6, // tiles along a long wall
    SHORT_WALL = 8,    // tiles
};

static int faces_beside(const Grid *grid, Tile wall, int step)
{
    int count = 0;
    while (count < SHORT_WALL && has_face(grid, (Tile){wall.x + step * (count + 1), wall.y}))
        count++;
    return count;
}

// A short wall has a torch in its middle, so that every room has one. A long wall has torches
// and banners in turn.
Fitting wall_fitting(const TerrainArt *art, const Grid *grid, Tile wall)
{
    if (!has_face(grid, wall) || is_among(grid, tile_step(wall, DIR_DOWN), DOORS))
        return FITTING_NONE;
    int left = faces_beside(grid, wall, -1), right = faces_beside(grid, wall, 1);
    int length = left + 1 + right;
    if (length <= SHORT_WALL) {
        int from_middle = abs(left - length / 2);
        return length < 3         ? FITTING_NONE
               : from_middle == 0 ? FITTING_TORCH
               : from_middle == 2 ? FITTING_BANNER
                                  : FITTING_NONE;
    }
    int step = (wall.x + hash_at(art->seed + SALT_TORCH, 0, wall.y)) % TORCH_SPACING;
    return step == 0 ? FITTING_TORCH : step == TORCH_SPACING / 2 ? FITTING_BANNER : FITTING_NONE;
}

static bool is_near_front_torch(const TerrainArt *art, const Grid *grid, Tile tile)
{
    for (int y = tile.y - 3; y <= tile.y + 1; y++)
        for (int x = tile.x - 2; x <= tile.x + 2; x++)
            if (wall_fitting(art, grid, (Tile){x, y}) == FITTING_TORCH)
                return true;
    return false;
}

// DIR_NONE where there is no torch. Side walls have them only where it would otherwise be dark.
static Direction torch_facing(const TerrainArt *art, const Grid *grid, Tile wall)
{
    if (!is_among(grid, wall, WALLS))
        return DIR_NONE;
    if (has_face(grid, wall))
        return wall_fitting(art, grid, wall) == FITTING_TORCH ? DIR_DOWN : DIR_NONE;
    if ((wall.y + hash_at(art->seed + SALT_TORCH, wall.x, -1)) % (TORCH_SPACING + 2) != 0 ||
        !is_among(grid, tile_step(wall, DIR_UP), WALLS))
        return DIR_NONE;
    for (Direction side = DIR_RIGHT; side <= DIR_LEFT; side++) {
        Tile front = tile_step(wall, side);
        if (is_among(grid, front, FLOORS) && !is_among(grid, tile_step(front, DIR_UP), WALLS) &&
            !is_near_front_torch(art, grid, front))
            return side;
    }
    return DIR_NONE;
}

static bool light_reaches(const Grid *grid, Tile source, Tile tile)
{
    while (!tile_equal(tile, source)) {
        if (is_among(grid, tile, WALLS | DOORS))
            return false;
        tile = tile_step(tile, direction_between(tile, source));
    }
    return true;
}

static void trace_light(Torch *torch, const Grid *grid)
{
    Tile source = tile_step(torch->wall, torch->facing);
    for (int y = -TORCH_REACH; y <= TORCH_REACH; y++)
        for (int x = -TORCH_REACH; x <= TORCH_REACH; x++)
            torch->reaches[y + TORCH_REACH][x + TORCH_REACH] =
                light_reaches(grid, source, (Tile){source.x + x, source.y + y});
}

void torches_find(Torches *torches, const TerrainArt *art, const Grid *grid, SDL_Rect tiles)
{
    torches->count = 0;
    if (art->unlit)
        return;
    int right = SDL_min(tiles.x + tiles.w + TORCH_REACH, grid->width);
    int bottom = SDL_min(tiles.y + tiles.h + TORCH_REACH, grid->height);
    for (int y = SDL_max(tiles.y - TORCH_REACH, 0); y < bottom; y++)
        for (int x = SDL_max(tiles.x - TORCH_REACH, 0); x < right; x++) {
            Direction facing = torch_facing(art, grid, (Tile){x, y});
            if (facing == DIR_NONE || torches->count == MOST_TORCHES)
                continue;
            Torch *torch = &torches->all[torches->count++];
            torch->wall = (Tile){x, y};
            torch->facing = facing;
            trace_light(torch, grid);
        }
}

// Where the wick is, in the image's pixels.
static SDL_Point wick(const TileImage *image, const Torch *torch)
{
    int across = direction_offset(torch->facing).x;
    return (SDL_Point){(torch->wall.x - image->tile.x) * ART_TILE + ART_TILE / 2 + across * 8 -
                           (across < 0),
                       (torch->wall.y - image->tile.y) * ART_TILE + 9};
}

static bool lights_tile(const Torch *torch, Tile tile)
{
    Tile source = tile_step(torch->wall, torch->facing);
    int x = tile.x - source.x, y = tile.y - source.y;
    return abs(x) <= TORCH_REACH && abs(y) <= TORCH_REACH &&
           torch->reaches[y + TORCH_REACH][x + TORCH_REACH];
}

// A corner is lit if any tile that touches it is, so light fades across a tile and has no hard
// edge that could be taken for a cone's. False if no corner is.
static bool measure_exposure(const TileImage *image, const Torch *torch, PixelValues *exposure)
{
    int corners[4] = {0};
    for (int corner = 0; corner < 4; corner++)
        for (int i = 0; i < 4; i++)
            if (lights_tile(torch, image_neighbour(image, corner % 2 - i % 2, corner / 2 - i / 2)))
                corners[corner] = FULL;
    if (!(corners[0] | corners[1] | corners[2] | corners[3]))
        return false;
    *exposure = values_between(corners);
    return true;
}

static bool add_light(PixelValues *light, const TileImage *image, const Torch *torch)
{
    SDL_Point at = wick(image, torch);
    at.y += torch->facing == DIR_DOWN ? 4 : 0;
    int reach = POOL_RADIUS + ART_TILE / 2;
    PixelValues exposure;
    if (abs(at.x - ART_TILE / 2) >= reach || abs(at.y - ART_TILE / 2) >= reach ||
        !measure_exposure(image, torch, &exposure))
        return false;
    int flicker = hash_at((uint32_t)image->phase / 2, torch->wall.x, torch->wall.y) % 3;
    float per_area = 1.0f / (float)((POOL_RADIUS - flicker) * (POOL_RADIUS - flicker));
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            int squared = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y);
            float glow = SDL_max(1 - (float)squared * per_area, 0);
            int16_t added = (int16_t)(glow * glow * (0.5f + glow / 2) * (float)exposure.at[y][x]);
            light->at[y][x] = (int16_t)SDL_max(light->at[y][x], added);
        }
    return true;
}

// How much of the light a row of the image takes up. Wall tops are above the flame, and water and
// grass must keep their colours.
static int light_share(const TileImage *image, int y)
{
    if (image_has(image, 0, 0, WATERS | GRASSES))
        return 60;
    if (!image_has(image, 0, 0, WALLS))
        return 155;
    return y >= image->art->style->face_top && has_face(image->grid, image->tile) ? 150 : 45;
}

// Light comes in bands, with a chequer where two meet, as a pixel artist would draw it.
static void apply_light(TileImage *image, const PixelValues *light)
{
    for (int y = 0; y < ART_TILE; y++) {
        int for_each_band = light_share(image, y) / LIGHT_BANDS;
        for (int x = 0; x < ART_TILE; x++) {
            int band = (light->at[y][x] + 24 + (x + y) % 2 * 9) * LIGHT_BANDS / FULL;
            Pixel pixel = image->pixels[y][x];
            int gain = pixel_green(pixel) * 3;
            image->pixels[y][x] =
                pixel_mix(pixel, pixel_scale(image->art->style->light, gain, gain, gain),
                          band * for_each_band);
        }
    }
}

static void paint_torch(TileImage *image, const Torch *torch)
{
    const TerrainArt *art = image->art;
    if (torch->facing == DIR_DOWN && art->wall_light.frame_count > 0) {
        if (tile_equal(image->tile, torch->wall))
            image_stamp(image, art->wall_light, image->phase + torch->wall.x, (SDL_Point){0, 0},
                        FULL);
        return;
    }
    SDL_Point at = wick(image, torch);
    image_stamp(image, art->sconce, (int)torch->facing,
                (SDL_Point){at.x - art->sconce.width / 2, at.y}, FULL);
    image_stamp(image, art->flame, image->phase + torch->wall.x + torch->wall.y,
                (SDL_Point){at.x - art->flame.width / 2, at.y + 1 - art->flame.height}, FULL);
}

void paint_torches(TileImage *image, const Torches *torches)
{
    PixelValues light = {0};
    bool lit = false;
    for (int i = 0; i < torches->count; i++)
        lit |= add_light(&light, image, &torches->all[i]);
    if (!lit)
        return;
    image->animated = true;
    apply_light(image, &light);
    for (int i = 0; i < torches->count; i++)
        if (tile_within(image->tile, torches->all[i].wall, 1))
            paint_torch(image, &torches->all[i]);
}
