// Shallow water is pale and shows the paving under it. Deep water is dark, and has waves.
#include "painter.h"
#include "tiptoe/view/palette.h"

enum { BANK_HEIGHT = 3 };

// A slow swing to either side, in pixels.
static int sway(int step)
{
    static const int SWING[16] = {0, 0, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1, -1, 0};
    return SWING[step & 15];
}

// Water runs right up to a wall.
static PixelValues distances_in_pool(const TileImage *image, int waters)
{
    return distances_inside(neighbours_among(image, waters | WALLS),
                            !image->art->style->square_pools);
}

static void paint_shallows(TileImage *image, const PixelValues *inside)
{
    const TerrainArt *art = image->art;
    Pixel water = art->style->shallow;
    for (int y = 0; y < ART_TILE; y++) {
        int down = image->tile.y * ART_TILE + y;
        const Pixel *ripples = sprite_row(art, art->ripples, 0, down % art->ripples.height);
        int left = image->tile.x * ART_TILE + sway(y + image->phase) + art->ripples.width;
        for (int x = 0; x < ART_TILE; x++) {
            if (inside->at[y][x] < 0)
                continue;
            Pixel ripple = ripples[(left + x) % art->ripples.width];
            Pixel wet = pixel_mix(image->pixels[y][x], water, 185);
            image->pixels[y][x] = ripple ? pixel_mix(wet, ripple, 56) : wet;
        }
    }
}

static void paint_deeps(TileImage *image, const PixelValues *inside)
{
    PixelValues depth = distances_in_pool(image, DEEPS);
    Pixel shelf = OPAQUE_BLACK | image->art->style->deep;
    Pixel deep = pixel_mix(shelf, pixel_of(COLOUR_ABYSS), 200);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            if (inside->at[y][x] < 0 || depth.at[y][x] < 0)
                continue;
            int from_edge = depth.at[y][x] + (sway(x + y + image->phase) > 0);
            image->pixels[y][x] = from_edge < 1   ? pixel_mix(image->pixels[y][x], shelf, 150)
                                  : from_edge < 4 ? shelf
                                                  : deep;
        }
    int hash = image_hash(image, SALT_VARIANT);
    for (int i = 0; i < 2; i++, hash /= 512) {
        SDL_Point at = {2 + hash % 6, 4 + 6 * i + hash / 8 % 3};
        image_stamp(image, image->art->waves, image->phase / 2 + hash / 32 % 16, at, 170);
    }
}

// The far bank shows its side, as a wall does. The others show a lip, with foam lapping at it.
static void paint_shore(TileImage *image, const PixelValues *inside)
{
    bool far_bank = !image_has(image, 0, -1, WATERS | WALLS);
    Pixel shore = image->art->style->shore, floor = image->art->theme->floor;
    Pixel lip = shore ? OPAQUE_BLACK | shore : pixel_scale(floor, 350, 350, 330);
    Pixel bank = pixel_shadow(shore ? shore : floor, 120);
    for (int x = 0; x < ART_TILE; x++) {
        int below_lip = far_bank ? 0 : ART_TILE;
        for (int y = 0; y < ART_TILE; y++) {
            Pixel *pixel = &image->pixels[y][x];
            int from_shore = inside->at[y][x];
            if (from_shore == 0)
                *pixel = lip;
            if (from_shore <= 0)
                continue;
            below_lip++;
            if (below_lip <= BANK_HEIGHT)
                *pixel = x % 8 == 5 ? pixel_shadow(bank, 90) : bank;
            else if (from_shore == 1)
                *pixel = pixel_shadow(*pixel, 110);
            else if (from_shore == 2 || below_lip == BANK_HEIGHT + 1)
                *pixel =
                    pixel_mix(*pixel, pixel_of(COLOUR_ICE), 55 + 40 * sway(x + y + image->phase));
        }
    }
}

void paint_water(TileImage *image)
{
    if (!image_has(image, 0, 0, WATERS))
        return;
    image->animated = true;
    PixelValues inside = distances_in_pool(image, WATERS);
    paint_shallows(image, &inside);
    int hash = image_hash(image, SALT_LITTER);
    if (image_has(image, 0, 0, DEEPS))
        paint_deeps(image, &inside);
    else if (hash % 7 == 0)
        image_stamp(image, image->art->lilies, hash / 8, (SDL_Point){4, 6}, 200);
    paint_shore(image, &inside);
}
