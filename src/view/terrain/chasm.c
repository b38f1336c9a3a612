// Beyond the map, and inside any thick mass of wall, the ground falls away. The level stands over
// it on foundations that sink into the dark.
#include "layers.h"
#include "tiptoe/view/palette.h"

static void paint_depths(Patch *patch)
{
    const TerrainArt *art = patch->art;
    Field mist = field_of_drift(patch, SALT_MIST, 4);
    Pixel haze = pixel_mix(art->theme->wall, pixel_of(COLOUR_BLUE), 110);
    Pixel dark = pixel_mix(pixel_of(COLOUR_VOID), haze, 10);

    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *rock = patch_pattern_row(patch, art->rock, y);
        for (int x = 0; x < ART_TILE; x++) {
            int glimmer = (pixel_green(rock[x]) + 20) * (mist.at[y][x] + 10) / 560;
            patch->pixels[y][x] = pixel_mix(dark, haze, glimmer & ~7);
        }
    }
    int dice = patch_scatter(patch, SALT_LITTER);
    if (dice % 17 == 0)
        patch_stamp(patch, art->fungus, dice / 32, (SDL_Point){dice / 256 % 8, dice / 2048 % 9},
                    90);
}

static bool is_built(const Grid *grid, Tile tile)
{
    return !is_among(grid, tile, WALLS) || is_masonry(grid, tile);
}

// `depth` is how many tiles of foundation there are above this one.
static void paint_foundation(Patch *patch, int depth)
{
    const TerrainArt *art = patch->art;
    // A narrow shaft darkens sooner, so that it is never taken for floor.
    bool shaft = is_built(patch->grid, patch_neighbour(patch, 0, 1 - depth));
    Patch stone = *patch;
    patch_stamp_dyed(&stone, art->foundation, patch->tile.x, (SDL_Point){0, -depth * ART_TILE},
                     (Dye){art->theme->face, 190});
    for (int y = 0; y < ART_TILE; y++) {
        int course = (depth * ART_TILE + y) / (shaft ? 2 : 4);
        int showing = SDL_max(200 - 29 * course, 0);
        for (int x = 0; x < ART_TILE; x++)
            patch->pixels[y][x] = pixel_mix(patch->pixels[y][x], stone.pixels[y][x], showing);
    }
}

// Where open ground meets the map's edge there is no wall, only a kerb.
static void paint_kerb(Patch *patch)
{
    for (int width = 3; width > 0; width--)
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                if (patch_has(patch, right, down, WALLS))
                    continue;
                SDL_Rect ground = neighbour_area(right, down);
                SDL_Rect kerb = {ground.x - width, ground.y - width, ground.w + 2 * width,
                                 ground.h + 2 * width};
                const int shade[] = {0, 90, 20, 230};
                patch_fill(patch, kerb, pixel_shadow(patch->art->theme->wall, shade[width]), FULL);
            }
}

void paint_chasm(Patch *patch)
{
    paint_depths(patch);
    if (is_built(patch->grid, patch_neighbour(patch, 0, -1)))
        paint_foundation(patch, 0);
    else if (is_built(patch->grid, patch_neighbour(patch, 0, -2)))
        paint_foundation(patch, 1);
    paint_kerb(patch);
}
