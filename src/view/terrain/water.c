// Shallow water is pale and shows the paving under it. Deep water is dark, and has waves.
#include "layers.h"
#include "tiptoe/view/palette.h"

enum { BANK_HEIGHT = 3 };

// A slow swing to either side, in pixels.
static int sway(int step)
{
    static const int SWING[16] = {0, 0, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1, -1, 0};
    return SWING[step & 15];
}

static void flood_shallows(Patch *patch, const Field *inside)
{
    const TerrainArt *art = patch->art;
    Pixel water = pixel_mix(pixel_of(COLOUR_TEAL), pixel_of(COLOUR_BLUE), 130);
    for (int y = 0; y < ART_TILE; y++) {
        int down = patch->tile.y * ART_TILE + y;
        const Pixel *ripples = sprite_row(art, art->ripples, 0, down % art->ripples.height);
        int left = patch->tile.x * ART_TILE + sway(y + patch->phase) + art->ripples.width;
        for (int x = 0; x < ART_TILE; x++) {
            if (inside->at[y][x] < 0)
                continue;
            Pixel ripple = ripples[(left + x) % art->ripples.width];
            Pixel wet = pixel_mix(patch->pixels[y][x], water, 185);
            patch->pixels[y][x] = ripple ? pixel_mix(wet, ripple, 56) : wet;
        }
    }
}

static void flood_deeps(Patch *patch, const Field *inside)
{
    Field depth = field_inside(patch, DEEPS | WALLS);
    Pixel shelf = pixel_of(COLOUR_NAVY);
    Pixel deep = pixel_mix(shelf, pixel_of(COLOUR_ABYSS), 200);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            if (inside->at[y][x] < 0 || depth.at[y][x] < 0)
                continue;
            int from_edge = depth.at[y][x] + (sway(x + y + patch->phase) > 0);
            patch->pixels[y][x] = from_edge < 1   ? pixel_mix(patch->pixels[y][x], shelf, 150)
                                  : from_edge < 4 ? shelf
                                                  : deep;
        }
    int dice = patch_scatter(patch, SALT_VARIANT);
    for (int i = 0; i < 2; i++, dice /= 512) {
        SDL_Point at = {2 + dice % 6, 4 + 6 * i + dice / 8 % 3};
        patch_stamp(patch, patch->art->waves, patch->phase / 2 + dice / 32 % 16, at, 170);
    }
}

// The far bank shows its side, as a wall does. The others show a lip, with foam lapping at it.
static void paint_shore(Patch *patch, const Field *inside)
{
    bool far_bank = !patch_has(patch, 0, -1, WATERS | WALLS);
    Pixel lip = pixel_scale(patch->art->theme->floor, 350, 350, 330);
    Pixel bank = pixel_shadow(patch->art->theme->floor, 120);
    for (int x = 0; x < ART_TILE; x++) {
        int below_lip = far_bank ? 0 : ART_TILE;
        for (int y = 0; y < ART_TILE; y++) {
            Pixel *pixel = &patch->pixels[y][x];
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
                    pixel_mix(*pixel, pixel_of(COLOUR_ICE), 55 + 40 * sway(x + y + patch->phase));
        }
    }
}

void paint_water(Patch *patch)
{
    if (!patch_has(patch, 0, 0, WATERS))
        return;
    patch->animated = true;
    Field inside = field_inside(patch, WATERS | WALLS);
    flood_shallows(patch, &inside);
    int dice = patch_scatter(patch, SALT_LITTER);
    if (patch_has(patch, 0, 0, DEEPS))
        flood_deeps(patch, &inside);
    else if (dice % 7 == 0)
        patch_stamp(patch, patch->art->lilies, dice / 8, (SDL_Point){4, 6}, 200);
    paint_shore(patch, &inside);
}
