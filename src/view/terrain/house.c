// The great house: papered and panelled rooms with parquet and carpets, among its own slate roofs.
#include "painter.h"
#include "tiptoe/view/palette.h"
#include "torch.h"

enum { PAPER_TOP = 3, MOONLIGHT = 0x90b0f0, GILT = 0xc8a060 }; // the walls are tall, for pictures

// No carpet is red, which would hide a cone, or as blue as water.
static const Theme THEMES[PLACE_VARIANTS] = {
    {"herringbone", "trellis", 0x54402f, 0xc4b498, 0x3c7060, 0x40305a, "ferns", 0, NULL},
    {"parquet", "rosettes", 0x4e3a32, 0xb8b4b8, 0x4c5c98, 0x2c4044, "ferns", 0, NULL},
    {"marble", "rosettes", 0x44424e, 0xccb8a0, 0x84486c, 0x462e50, "ferns", 0, NULL},
    {"chevrons", "trellis", 0x504034, 0xb0b8a8, 0x94784c, 0x34344e, "ferns", 0, NULL},
    {"parquet", "trellis", 0x463634, 0xc0a8a8, 0x6c5094, 0x3c402e, "ferns", 0, NULL},
    {"marble", "trellis", 0x4a4040, 0xc8c0b0, 0x3c7484, 0x382c54, "ferns", 0, NULL},
};

// Four slanting panes, on the floor below a window.
static void paint_moonbeam(TileImage *image)
{
    if (wall_fitting(image->art, image->grid, image_neighbour(image, 0, -1)) != FITTING_BANNER)
        return;
    for (int y = 5; y < ART_TILE; y++)
        for (int pane = 0; y != 10 && pane < 2; pane++)
            image_fill(image, (SDL_Rect){2 + y / 3 + pane * 5, y, 4, 1}, MOONLIGHT, 44);
}

static void paint_boards(TileImage *image)
{
    const Theme *theme = image->art->theme;
    paint_paving(image, image->art->paving, (Dye){theme->floor, 95});
    Pixel braid = pixel_mix(theme->accent, GILT, 90), band = pixel_shadow(theme->accent, 70);
    paint_inset(image, &(Inset){.contrast = 120,
                                .border_width = 6,
                                .border = {pixel_shadow(theme->floor, 110), braid, band, band,
                                           braid, band}});
    if (image_has(image, 0, 0, FLOORS))
        paint_litter(image);
    paint_moonbeam(image);
}

static void paint_roof(TileImage *image)
{
    const TerrainArt *art = image->art;
    int slope = (image->tile.y & 3) * 14; // four rows of tiles fall from each ridge
    image_fill_pattern(image, art->outside, (Dye){pixel_shadow(0x2c3050, 40 + slope), 190});
    if (slope == 0) {
        image_fill(image, (SDL_Rect){0, 0, ART_TILE, 2}, 0x3a4064, FULL);
        image_shade(image, (SDL_Rect){0, 2, ART_TILE, 1}, 170);
    }
    int hash = image_hash(image, SALT_LITTER);
    if (image->tile.y & 1 && hash % 9 == 0)
        image_stamp(image, art->outside_feature, image->tile.y >> 1 & 1, (SDL_Point){0, 1}, 150);
    paint_kerb(image);
}

// Plaster, with a moulding at its edge and ornaments along its middle.
static void paint_cornice(TileImage *image)
{
    static const int MOULDING[] = {236, 0, 30, 116};
    const Theme *theme = image->art->theme;
    Pixel plaster = pixel_shadow(pixel_mix(theme->wall, theme->face, 50), 66);
    image_stamp_dyed(image, image->art->wall_top, image->tile.x + image->tile.y, (SDL_Point){0, 0},
                     (Dye){plaster, 48});
    PixelValues distances = distances_in_wall_top(image);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            int from_edge = SDL_max(distances.at[y][x], 0);
            if (from_edge < (int)SDL_arraysize(MOULDING))
                image->pixels[y][x] = pixel_shadow(theme->wall, MOULDING[from_edge]);
        }
}

static void paint_papered_wall(TileImage *image)
{
    const TerrainArt *art = image->art;
    paint_cornice(image);
    if (!has_face(image->grid, image->tile))
        return;
    image_stamp_dyed(image, art->wall_face, art->variant, (SDL_Point){0, PAPER_TOP},
                     (Dye){art->theme->face, 110});
    image_stamp(image, art->panelling, 0, (SDL_Point){0, ART_TILE - art->panelling.height}, FULL);
    outline_face_ends(image);
    Fitting fitting = wall_fitting(art, image->grid, image->tile);
    int hash = image_hash(image, SALT_HANGING);
    if (fitting == FITTING_BANNER)
        image_stamp(image, art->banner, 0, (SDL_Point){1, PAPER_TOP}, FULL);
    else if (fitting == FITTING_NONE && hash % 5 < 3 &&
             has_face(image->grid, image_neighbour(image, 1, 0)))
        image_stamp(image, art->hangings, hash / 8, (SDL_Point){1, PAPER_TOP}, FULL);
}

const PlaceStyle HOUSE_STYLE = {
    .themes = THEMES,
    .paint_wall = paint_papered_wall,
    .paint_outside = paint_roof,
    .paint_floor = paint_boards,
    .face_top = PAPER_TOP,
    .light = 0xe0b078,
    .shallow = 0x3890b8,
    .deep = 0x1c4488,
    .shore = 0xd0ccc8,
    .square_pools = true,
    .soil = 0x16302c,
    .cover_opacity = FULL,
};
