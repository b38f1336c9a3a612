// The garden: clipped hedges, gravel walks and lawns, in a wood by moonlight.
#include "painter.h"
#include "torch.h"

enum { MOONLIGHT = 0xc8f0e0 };

// Hedges are far brighter than lawns, and cover is never green, so the three cannot be confused.
static const Theme THEMES[PLACE_VARIANTS] = {
    {"gravel", "lawn", 0x414a60, 0x35805e, 0x1c4c44, 0x204448, "lavender", 0, NULL},
    {"lawn", "flagstones", 0x203e48, 0x4a8856, 0x30603a, 0x3a485c, "pampas", 0, NULL},
    {"bricks", "lawn", 0x484052, 0x2e8478, 0x1c5450, 0x24444a, "lavender", 0, NULL},
    {"flagstones", "lawn", 0x39435a, 0x3c7c4c, 0x204438, 0x22444a, "pampas", 0, NULL},
    {"lawn", "gravel", 0x244446, 0x66a4a0, 0x305c6a, 0x42485a, "lavender", 0, NULL},
    {"gravel", "lawn", 0x444456, 0x74864c, 0x4a5630, 0x2a4440, "pampas", 0, NULL},
};

static void paint_ground(TileImage *image)
{
    const Theme *theme = image->art->theme;
    paint_paving(image, image->art->paving, (Dye){theme->floor, 120});
    paint_inset(image, &(Inset){.contrast = 120,
                                .border_width = 2,
                                .border = {pixel_mix(theme->floor, MOONLIGHT, 36),
                                           pixel_shadow(theme->accent, 70)}});
    if (image_has(image, 0, 0, FLOORS))
        paint_litter(image);
}

static void paint_wood(TileImage *image)
{
    Pixel leaves = pixel_mix(image->art->theme->face, 0x141c3c, 150);
    image_fill_pattern(image, image->art->outside, (Dye){pixel_shadow(leaves, 50), 230});
    paint_kerb(image);
}

static Neighbours neighbouring_hedges(const TileImage *image)
{
    Neighbours hedges = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (is_exposed_wall(image->grid, image_neighbour(image, right, down)))
                hedges |= neighbour_bit(right, down);
    return hedges;
}

static void decorate_hedge(TileImage *image)
{
    const TerrainArt *art = image->art;
    Fitting fitting = wall_fitting(art, image->grid, image->tile);
    int hash = image_hash(image, SALT_HANGING);
    if (fitting == FITTING_BANNER)
        image_stamp(image, art->banner, art->variant, (SDL_Point){3, FACE_TOP}, 220);
    else if (fitting == FITTING_NONE && hash % 3 == 0)
        image_stamp(image, art->hangings, art->variant, (SDL_Point){1 + hash / 4 % 3, FACE_TOP + 2},
                    210);
}

// Every edge is moved by the leaves on it, bright ones outwards, so that none is straight.
static void paint_hedge(TileImage *image)
{
    const TerrainArt *art = image->art;
    const Theme *theme = art->theme;
    bool faced = has_face(image->grid, image->tile);
    PixelValues inside = distances_inside(neighbouring_hedges(image), true);
    PixelValues on_top = distances_in_wall_top(image);
    Pixel ground = pixel_shadow(theme->floor, 110), outline = pixel_shadow(theme->face, 190);
    image_fill_pattern(image, art->wall_top, (Dye){theme->wall, 125});
    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *leaves = image_pattern_row(image, art->wall_top, y);
        for (int x = 0; x < ART_TILE; x++) {
            int notch = pixel_green(leaves[x]) < 0x40, from_edge = inside.at[y][x] - notch;
            int down_face = faced ? y - FACE_TOP + notch - 1 : -1;
            Pixel *pixel = &image->pixels[y][x];
            if (from_edge <= 0)
                *pixel = from_edge < 0 ? ground : outline;
            else if (down_face >= 0)
                *pixel = pixel_shadow(pixel_mix(*pixel, theme->face, 130), 64 + down_face * 9);
            else if (on_top.at[y][x] < 3 && !notch)
                *pixel = pixel_mix(*pixel, MOONLIGHT, 54);
            else if (on_top.at[y][x] > 3)
                *pixel = pixel_shadow(*pixel, 30);
        }
    }
    if (faced)
        decorate_hedge(image);
}

const PlaceStyle GARDEN_STYLE = {
    .themes = THEMES,
    .paint_wall = paint_hedge,
    .paint_outside = paint_wood,
    .paint_floor = paint_ground,
    .face_top = FACE_TOP,
    .light = 0x5cb0c4,
    .shallow = 0x3478b0,
    .deep = 0x1c3478,
    .shore = 0x8894ac,
    .soil = 0x1e2038,
    .cover_opacity = 240,
};
