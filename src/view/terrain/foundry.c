// The foundry: riveted iron with pipes along it, over a pit of turning gears, lit by furnaces.
#include "painter.h"
#include "tiptoe/view/palette.h"
#include "torch.h"

enum { GEAR_PLOT = 3 }; // tiles across a gear in the pit

static const Theme THEMES[PLACE_VARIANTS] = {
    {"plates", "grating", 0x3a3434, 0x76747e, 0x5c5058, 0x3e3e46, "steam", 0, NULL},
    {"tread", "sheets", 0x3a3634, 0x5c7884, 0x485864, 0x443c38, "steam", 0, NULL},
    {"sheets", "slats", 0x323840, 0x888068, 0x5c5848, 0x3a4046, "steam", 0, NULL},
    {"plates", "tread", 0x3e3636, 0x548c80, 0x44605c, 0x38383c, "steam", 0, NULL},
    {"slats", "plates", 0x36343c, 0x846468, 0x604850, 0x3c3c44, "steam", 0, NULL},
    {"sheets", "grating", 0x3c3832, 0x687ca0, 0x48546e, 0x424040, "steam", 0, NULL},
};

static void paint_deck(TileImage *image)
{
    const Theme *theme = image->art->theme;
    paint_paving(image, image->art->paving, (Dye){theme->floor, 140});
    Pixel rail = pixel_mix(theme->floor, pixel_of(COLOUR_TAN), 56);
    paint_inset(image,
                &(Inset){.contrast = 150,
                         .border_width = 4,
                         .border = {pixel_shadow(theme->floor, 90), rail, pixel_shadow(rail, 50),
                                    pixel_shadow(theme->floor, 130)}});
    if (image_has(image, 0, 0, FLOORS))
        paint_litter(image);
}

// Neighbouring gears turn opposite ways, against the glow from below.
static void paint_pit(TileImage *image)
{
    enum { FAR = GEAR_PLOT << 16 }; // keeps the division from rounding the other way off the map
    const TerrainArt *art = image->art;
    image_fill_pattern(image, art->outside, (Dye){0x2a2028, 220});
    PixelValues heat = values_of_noise(image, SALT_MIST, 4);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            int glow = SDL_max(heat.at[y][x] - 100 + (x + y) % 2 * 12, 0) / 24 * 12;
            image->pixels[y][x] = pixel_mix(image->pixels[y][x], 0xd0601c, glow);
        }
    int x = image->tile.x + FAR, y = image->tile.y + FAR;
    int hash = hash_at(art->seed + SALT_LITTER, x / GEAR_PLOT, y / GEAR_PLOT);
    if (hash % 4 != 0) {
        int turn = (x / GEAR_PLOT + y / GEAR_PLOT) % 2 ? image->phase / 2 : -image->phase / 2;
        image_stamp_dyed(image, art->outside_feature, turn,
                         (SDL_Point){-(x % GEAR_PLOT) * ART_TILE, -(y % GEAR_PLOT) * ART_TILE},
                         (Dye){pixel_shadow(art->theme->face, 130 + hash / 4 % 3 * 20), 260});
        image->animated = true;
    }
    paint_kerb(image);
}

static bool has_wall_top(const TileImage *image, int right, int down)
{
    return is_exposed_wall(image->grid, image_neighbour(image, right, down));
}

// Where two runs of wall lie side by side, their pipes are not joined at every tile like a ladder.
static bool has_pipe_to(const TileImage *image, int right, int down)
{
    bool between_runs = true;
    for (int side = -1; side <= 1; side += 2)
        between_runs &= has_wall_top(image, side * down, side * right) &&
                        has_wall_top(image, right + side * down, down + side * right);
    return has_wall_top(image, right, down) && !between_runs;
}

// One length of pipe, shaded across its width, with a shadow beside it.
static void lay_pipe(TileImage *image, SDL_Rect area, bool upright)
{
    static const Pixel SHADES[] = {0xe8b888, 0xb87444, 0x70402c, 0x20161e};
    for (int i = 0; i < (int)SDL_arraysize(SHADES); i++)
        image_fill(image,
                   upright ? (SDL_Rect){area.x + i, area.y, 1, area.h}
                           : (SDL_Rect){area.x, area.y + i, area.w, 1},
                   SHADES[i], i == 3 ? 150 : FULL);
}

// A pipe runs along the top of every wall, with a joint where it turns or ends.
static void paint_pipes(TileImage *image)
{
    enum { X = 6, Y = 2 };
    bool left = has_pipe_to(image, -1, 0), right = has_pipe_to(image, 1, 0);
    bool up = has_pipe_to(image, 0, -1), down = has_pipe_to(image, 0, 1);
    int from_x = left ? 0 : X, from_y = up ? 0 : Y;
    lay_pipe(image, (SDL_Rect){from_x, Y, (right ? ART_TILE : X) - from_x, 0}, false);
    lay_pipe(image, (SDL_Rect){X, from_y, 0, (down ? ART_TILE : Y) - from_y}, true);
    bool straight = left == right && up == down && left != up;
    if (straight && (image->tile.x + image->tile.y) % 3 != 0)
        return;
    image_shade(image, (SDL_Rect){X - 2, Y - 2, 7, 7}, 200);
    image_fill(image, (SDL_Rect){X - 1, Y - 1, 5, 5}, pixel_of(COLOUR_ASH), FULL);
    image_fill(image, (SDL_Rect){X - 1, Y - 1, 4, 4}, pixel_of(COLOUR_SILVER), FULL);
    image_fill(image, (SDL_Rect){X, Y, 3, 3}, pixel_of(COLOUR_MIST), FULL);
}

static void paint_face(TileImage *image)
{
    const TerrainArt *art = image->art;
    int hash = image_hash(image, SALT_HANGING);
    image_stamp_dyed(image, art->wall_face, image_hash(image, SALT_VARIANT),
                     (SDL_Point){0, FACE_TOP}, (Dye){pixel_shadow(art->theme->face, 40), 190});
    outline_face_ends(image);
    Fitting fitting = wall_fitting(art, image->grid, image->tile);
    if (fitting == FITTING_BANNER) {
        image_stamp(image, art->banner, image->phase, (SDL_Point){0, FACE_TOP - 1}, FULL);
        image->animated = true;
    } else if (fitting == FITTING_NONE && hash % 3 == 0 && image_has(image, 1, 0, WALLS)) {
        image_stamp(image, art->hangings, hash / 4, (SDL_Point){2, FACE_TOP + 1}, 220);
    }
}

static void paint_iron_wall(TileImage *image)
{
    const TerrainArt *art = image->art;
    image_stamp_dyed(image, art->wall_top, image_hash(image, SALT_VARIANT), (SDL_Point){0, 0},
                     (Dye){pixel_shadow(art->theme->wall, 36), 150});
    PixelValues distances = distances_in_wall_top(image);
    Pixel lip = pixel_mix(art->theme->wall, pixel_of(COLOUR_CREAM), 50);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            if (distances.at[y][x] <= 1)
                image->pixels[y][x] = distances.at[y][x] == 1 ? lip : pixel_of(COLOUR_VOID);
    bool faced = has_face(image->grid, image->tile);
    if (faced)
        paint_face(image);
    paint_pipes(image);
    if (!faced && image_hash(image, SALT_HANGING) % 11 == 0) {
        image_stamp(image, art->gear, image->phase, (SDL_Point){1, 2}, FULL);
        image->animated = true;
    }
}

const PlaceStyle FOUNDRY_STYLE = {
    .themes = THEMES,
    .paint_wall = paint_iron_wall,
    .paint_outside = paint_pit,
    .paint_floor = paint_deck,
    .face_top = FACE_TOP,
    .light = 0xffa850,
    .shallow = 0x1e8890,
    .deep = 0x104658,
    .shore = 0x9c8058,
    .square_pools = true,
    .soil = 0x4a5068,
    .cover_opacity = 170,
    .cover_moves = true,
};
