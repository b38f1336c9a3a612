#include "layers.h"
#include "tiptoe/view/palette.h"

static void dig_bed(Patch *patch)
{
    Field inside = field_inside(patch, GRASSES);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            if (inside.at[y][x] >= 0)
                patch->pixels[y][x] = pixel_mix(patch->pixels[y][x], pixel_of(COLOUR_PINE),
                                                inside.at[y][x] > 0 ? FULL : FULL / 2);
}

// The clumps of a nearby tile, back to front. They lean a little over its edges.
static void plant_clumps(Patch *patch, int right, int down)
{
    static const SDL_Point PLACES[] = {{0, -3}, {7, -2}, {-1, 4}, {6, 5}};
    Tile tile = patch_neighbour(patch, right, down);
    int dice = scatter(patch->art->seed + SALT_VARIANT, tile.x, tile.y);
    for (size_t i = 0; i < SDL_arraysize(PLACES); i++, dice /= 32) {
        SDL_Point at = {right * ART_TILE + PLACES[i].x + dice % 2,
                        down * ART_TILE + PLACES[i].y - dice / 2 % 2};
        patch_stamp(patch, patch->art->grass, dice / 4, at, FULL);
    }
}

void paint_grass(Patch *patch)
{
    if (patch_has(patch, 0, 0, GRASSES))
        dig_bed(patch);
    for (int down = 0; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (patch_has(patch, right, down, GRASSES))
                plant_clumps(patch, right, down);
}
