// Beyond the map, and inside any thick mass of wall, the ground falls away. The level stands over
// it on foundations that sink into the dark.
#include "painter.h"
#include "tiptoe/view/palette.h"

static void paint_depths(TileImage *image)
{
    const TerrainArt *art = image->art;
    PixelValues mist = values_of_noise(image, SALT_MIST, 4);
    Pixel haze = pixel_mix(art->theme->wall, pixel_of(COLOUR_BLUE), 110);
    Pixel dark = pixel_mix(pixel_of(COLOUR_VOID), haze, 10);

    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *rock = image_pattern_row(image, art->outside, y);
        for (int x = 0; x < ART_TILE; x++) {
            int glimmer = (pixel_green(rock[x]) + 20) * (mist.at[y][x] + 10) / 560;
            image->pixels[y][x] = pixel_mix(dark, haze, glimmer & ~7);
        }
    }
    int hash = image_hash(image, SALT_LITTER);
    if (hash % 17 == 0)
        image_stamp(image, art->fungus, hash / 32, (SDL_Point){hash / 256 % 8, hash / 2048 % 9},
                    90);
}

static bool is_built(const Grid *grid, Tile tile)
{
    return !is_among(grid, tile, WALLS) || is_exposed_wall(grid, tile);
}

// `depth` is how many tiles of foundation there are above this one.
static void paint_foundation(TileImage *image, int depth)
{
    const TerrainArt *art = image->art;
    // A narrow shaft darkens sooner, so that it is never taken for floor.
    bool shaft = is_built(image->grid, image_neighbour(image, 0, 1 - depth));
    TileImage stone = *image;
    image_stamp_dyed(&stone, art->foundation, image->tile.x, (SDL_Point){0, -depth * ART_TILE},
                     (Dye){art->theme->face, 190});
    for (int y = 0; y < ART_TILE; y++) {
        int course = (depth * ART_TILE + y) / (shaft ? 2 : 4);
        int showing = SDL_max(200 - 29 * course, 0);
        for (int x = 0; x < ART_TILE; x++)
            image->pixels[y][x] = pixel_mix(image->pixels[y][x], stone.pixels[y][x], showing);
    }
}

// Where open ground meets the map's edge there is no wall, only a kerb.
void paint_kerb(TileImage *image)
{
    for (int width = 3; width > 0; width--)
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                if (image_has(image, right, down, WALLS))
                    continue;
                SDL_Rect ground = neighbour_area(right, down);
                SDL_Rect kerb = {ground.x - width, ground.y - width, ground.w + 2 * width,
                                 ground.h + 2 * width};
                const int shade[] = {0, 90, 20, 230};
                image_fill(image, kerb, pixel_shadow(image->art->theme->wall, shade[width]), FULL);
            }
}

void paint_chasm(TileImage *image)
{
    paint_depths(image);
    if (is_built(image->grid, image_neighbour(image, 0, -1)))
        paint_foundation(image, 0);
    else if (is_built(image->grid, image_neighbour(image, 0, -2)))
        paint_foundation(image, 1);
    paint_kerb(image);
}
