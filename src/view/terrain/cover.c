// Tall grass, or whatever a place has in its stead to hide in.
#include "painter.h"

static void paint_soil(TileImage *image)
{
    PixelValues inside = distances_inside(neighbours_among(image, GRASSES), true);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            if (inside.at[y][x] >= 0)
                image->pixels[y][x] = pixel_mix(image->pixels[y][x], image->art->style->soil,
                                                inside.at[y][x] > 0 ? FULL : FULL / 2);
}

// The clumps of a nearby tile, back to front. They lean a little over its edges. A sprite wider
// than a tile is enough by itself.
static void plant_clumps(TileImage *image, int right, int down)
{
    static const SDL_Point PLACES[] = {{0, -3}, {7, -2}, {-1, 4}, {6, 5}};
    const PlaceStyle *style = image->art->style;
    int phase = style->cover_moves ? image->phase / 2 : 0;
    image->animated |= style->cover_moves;
    Tile tile = image_neighbour(image, right, down);
    int hash = hash_at(image->art->seed + SALT_VARIANT, tile.x, tile.y);
    Sprite cover = image->art->cover;
    if (cover.width > ART_TILE) {
        SDL_Point at = {right * ART_TILE + (ART_TILE - cover.width) / 2,
                        (down + 1) * ART_TILE - cover.height};
        image_stamp(image, cover, hash + phase, at, style->cover_opacity);
        return;
    }
    for (size_t i = 0; i < SDL_arraysize(PLACES); i++, hash /= 32) {
        SDL_Point at = {right * ART_TILE + PLACES[i].x + hash % 2,
                        down * ART_TILE + PLACES[i].y - hash / 2 % 2};
        image_stamp(image, cover, hash / 4 + phase, at, style->cover_opacity);
    }
}

void paint_cover(TileImage *image)
{
    if (image_has(image, 0, 0, GRASSES))
        paint_soil(image);
    for (int down = 0; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (image_has(image, right, down, GRASSES))
                plant_clumps(image, right, down);
}
