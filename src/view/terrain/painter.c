#include "painter.h"

#include <string.h>

#include "tiptoe/view/palette.h"
#include "tiptoe/view/terrain.h"
#include "torch.h"

enum { BLOCK = CHUNK_SIDE / ART_TILE }; // tiles each way that share one list of torches

static Pixel *row_of(SDL_Surface *surface, int y)
{
    return (Pixel *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

static void paint_pillar(TileImage *image)
{
    image->art->style->paint_floor(image);
    image_shade(image, (SDL_Rect){0, 0, ART_TILE, ART_TILE}, 92);
    image_stamp(image, image->art->pillar, hash_at(image->art->seed, 0, image->tile.y),
                (SDL_Point){0, 0}, FULL);
}

// Fireflies and sparks, over a few tiles.
static void paint_motes(TileImage *image)
{
    int hash = image_hash(image, SALT_MOTES);
    if (image->art->motes.frame_count == 0 || hash % 19 != 0)
        return;
    image->animated = true;
    image_stamp(image, image->art->motes, image->phase / 2 + hash / 32, (SDL_Point){0, 0}, 220);
}

static void paint_tile(TileImage *image, const Torches *torches)
{
    const PlaceStyle *style = image->art->style;
    if (!image_has(image, 0, 0, WALLS)) {
        style->paint_floor(image);
        paint_water(image);
        paint_cover(image);
        paint_wall_shadows(image);
    } else if (!is_exposed_wall(image->grid, image->tile)) {
        style->paint_outside(image);
    } else if (image->art->pillar.frame_count > 0 && is_pillar(image->grid, image->tile)) {
        paint_pillar(image);
    } else {
        style->paint_wall(image);
    }
    paint_torches(image, torches);
    paint_motes(image);
}

// Averages each square of four pixels, from a picture of twice `side` into its top left corner.
static void halve(TileImage *image, int side)
{
    for (int y = 0; y < side; y++) {
        const Pixel *upper = image->pixels[2 * y], *lower = image->pixels[2 * y + 1];
        for (int x = 0; x < side; x++)
            image->pixels[y][x] =
                pixel_mix(pixel_mix(upper[2 * x], upper[2 * x + 1], FULL / 2),
                          pixel_mix(lower[2 * x], lower[2 * x + 1], FULL / 2), FULL / 2);
    }
}

static void copy_out(TileImage *image, const ChunkJob *job)
{
    int side = ART_TILE;
    for (int i = 0; i < job->shrink; i++) {
        side /= 2;
        halve(image, side);
    }
    int left = (image->tile.x - job->x / ART_TILE) * side;
    int top = (image->tile.y - job->y / ART_TILE) * side;
    for (int y = 0; y < side; y++)
        memcpy(row_of(job->surface, top + y) + left, image->pixels[y],
               (size_t)side * sizeof(Pixel));
}

static bool paint_block(const Painter *painter, const ChunkJob *job, SDL_Rect tiles)
{
    Torches torches;
    torches_find(&torches, &painter->art, painter->grid, tiles);
    TileImage image = {.art = &painter->art, .grid = painter->grid, .phase = painter->phase};
    for (int y = tiles.y; y < tiles.y + tiles.h; y++)
        for (int x = tiles.x; x < tiles.x + tiles.w; x++) {
            image.tile = (Tile){x, y};
            paint_tile(&image, &torches);
            copy_out(&image, job);
        }
    return image.animated;
}

bool paint_in_full(const Painter *painter, const ChunkJob *job)
{
    int columns = (job->surface->w << job->shrink) / ART_TILE;
    int rows = (job->surface->h << job->shrink) / ART_TILE;
    bool animated = false;
    for (int y = 0; y < rows; y += BLOCK)
        for (int x = 0; x < columns; x += BLOCK)
            animated |=
                paint_block(painter, job,
                            (SDL_Rect){job->x / ART_TILE + x, job->y / ART_TILE + y,
                                       SDL_min(BLOCK, columns - x), SDL_min(BLOCK, rows - y)});
    return animated;
}

SDL_Color terrain_colour(Terrain terrain)
{
    const SDL_Color colours[TERRAIN_COUNT] = {
        [TERRAIN_FLOOR] = COLOUR_SLATE,     [TERRAIN_WALL] = COLOUR_MIST,
        [TERRAIN_SHALLOW] = COLOUR_TEAL,    [TERRAIN_DEEP] = COLOUR_NAVY,
        [TERRAIN_GRASS] = COLOUR_LEAF,      [TERRAIN_DOOR] = COLOUR_WOOD,
        [TERRAIN_LOCK] = COLOUR_AMBER,      [TERRAIN_GATE] = COLOUR_MIST,
        [TERRAIN_OPEN_GATE] = COLOUR_STONE, [TERRAIN_PLATE] = COLOUR_ASH,
        [TERRAIN_LEVER] = COLOUR_TAN,       [TERRAIN_LAMP] = COLOUR_CREAM,
    };
    return colours[terrain];
}

// Whether a wall has only walls within `reach` tiles in each straight direction.
static bool is_buried(const Grid *grid, Tile tile, int reach)
{
    return is_among(grid, (Tile){tile.x - reach, tile.y}, WALLS) &&
           is_among(grid, (Tile){tile.x + reach, tile.y}, WALLS) &&
           is_among(grid, (Tile){tile.x, tile.y - reach}, WALLS) &&
           is_among(grid, (Tile){tile.x, tile.y + reach}, WALLS);
}

SDL_Color terrain_colour_at(const Grid *grid, Tile tile)
{
    Terrain terrain = grid_at(grid, tile);
    return terrain == TERRAIN_WALL && is_buried(grid, tile, 1) ? COLOUR_VOID
                                                               : terrain_colour(terrain);
}

void paint_flat(const Painter *painter, const ChunkJob *job)
{
    const Grid *grid = painter->grid;
    const Theme *theme = painter->art.theme;
    Pixel colours[TERRAIN_COUNT];
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        colours[terrain] = pixel_of(terrain_colour(terrain));
    colours[TERRAIN_FLOOR] = OPAQUE_BLACK | theme->floor;
    colours[TERRAIN_WALL] = OPAQUE_BLACK | theme->wall;
    Pixel rock = pixel_mix(pixel_of(COLOUR_VOID), theme->wall, 20);

    SDL_Surface *surface = job->surface;
    int side = SDL_max(ART_TILE >> job->shrink, 1);         // pixels for each sample
    int stride = SDL_max((1 << job->shrink) / ART_TILE, 1); // tiles between samples
    SDL_FillRect(surface, NULL, rock);
    for (int y = 0; y < surface->h; y += side) {
        Tile tile = {job->x / ART_TILE, job->y / ART_TILE + y / side * stride};
        if (tile.y < 0 || tile.y >= grid->height)
            continue;
        Pixel *row = row_of(surface, y);
        for (int x = 0; x < surface->w; x += side, tile.x += stride) {
            if (!grid_contains(grid, tile))
                continue;
            Terrain terrain = grid_at(grid, tile);
            if (terrain != TERRAIN_WALL || !is_buried(grid, tile, stride))
                for (int i = 0; i < side; i++)
                    row[x + i] = colours[terrain];
        }
        for (int i = 1; i < side; i++)
            memcpy(row_of(surface, y + i), row, (size_t)surface->w * sizeof(Pixel));
    }
}

SDL_Surface *terrain_paint_map(const Atlas *atlas, const Grid *grid, TerrainSeed seed, int shrink)
{
    enum { SMALLEST_IN_FULL = 2 }; // a thumbnail is painted once, so it can afford the art
    int width = ((grid->width * ART_TILE - 1) >> shrink) + 1;
    int height = ((grid->height * ART_TILE - 1) >> shrink) + 1;
    ChunkJob job = {.shrink = shrink};
    job.surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    Painter painter = {.art = terrain_art(atlas, seed), .grid = grid};
    if (job.surface && shrink <= SMALLEST_IN_FULL)
        paint_in_full(&painter, &job);
    else if (job.surface)
        paint_flat(&painter, &job);
    return job.surface;
}
