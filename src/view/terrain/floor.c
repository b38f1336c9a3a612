// Paving, and what lies flat on it. All of it is faint, so that nothing looks as if it blocks the
// way or could be picked up.
#include "painter.h"
#include "tiptoe/view/palette.h"

enum { PAVING_CONTRAST = 120, RUG_PLOT = 6, ROOM_REACH = 5 };

static const SDL_Point CORNER = {0, 0};

// The first frame is the plainest, and is used most.
Dye paint_paving(TileImage *image, Sprite sprite, Dye dye)
{
    int variant = image_hash(image, SALT_VARIANT);
    int tone = FULL - 22 + image_hash(image, SALT_TONE) % 14 +
               smooth_noise(image->art->seed + SALT_TONE, 5, image->tile) / 9;
    dye.colour = pixel_scale(dye.colour, tone, tone, tone);
    image_stamp_dyed(image, sprite, variant % 3 ? variant / 3 : 0, CORNER, dye);
    return dye;
}

static void pave(TileImage *image)
{
    const TerrainArt *art = image->art;
    bool repaired = smooth_noise(art->seed + SALT_REPAIRS, 3, image->tile) > 185;
    int variant = image_hash(image, SALT_VARIANT);
    Dye dye = paint_paving(image, repaired ? art->inset : art->paving,
                           (Dye){art->theme->floor, PAVING_CONTRAST});
    if (variant % 59 == 0)
        image_stamp_dyed(image, art->inlay, variant / 64, (SDL_Point){2, 2}, dye);
}

// Moss grows where the noise exceeds the moss sprite's brightness, and sooner in dark joints.
static void grow_moss(TileImage *image)
{
    const TerrainArt *art = image->art;
    int dry = FULL - art->theme->moss;
    if (dry == FULL)
        return;
    PixelValues damp = values_of_noise(image, SALT_MOSS, 3);
    int stone = pixel_green(art->theme->floor);
    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *heights = image_pattern_row(image, art->moss, y);
        for (int x = 0; x < ART_TILE; x++) {
            Pixel *pixel = &image->pixels[y][x];
            int cover = damp.at[y][x] - dry + 24 - pixel_green(heights[x]) +
                        2 * (stone - pixel_green(*pixel));
            if (cover > 0)
                *pixel = pixel_mix(*pixel, pixel_of(COLOUR_MOSS), cover > 40 ? 150 : 100);
        }
    }
}

static bool is_clear_floor(const Grid *grid, SDL_Rect area)
{
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (!is_among(grid, (Tile){x, y}, FLOORS))
                return false;
    return true;
}

static bool is_indoors(const Grid *grid, Tile middle)
{
    for (Direction side = DIR_RIGHT; side <= DIR_UP; side++) {
        Tile tile = middle;
        for (int steps = 0; !is_among(grid, tile, WALLS | DOORS); steps++) {
            if (steps == ROOM_REACH)
                return false;
            tile = tile_step(tile, side);
        }
    }
    return true;
}

// The map is cut into plots, and some have a rug, if a few tries find it a place in a room.
static bool find_rug(const TileImage *image, SDL_Rect *rug)
{
    Tile plot = {image->tile.x / RUG_PLOT, image->tile.y / RUG_PLOT};
    int hash = hash_at(image->art->seed + SALT_RUG, plot.x, plot.y);
    if (hash % FULL < 90 + image->art->theme->moss || (plot.x + plot.y) % 2)
        return false;
    for (int attempt = 0; attempt < 4; attempt++) {
        hash = hash_at((uint32_t)hash, attempt, 0);
        rug->w = 3 + hash % 2;
        rug->h = 2 + hash / 2 % 2;
        rug->x = plot.x * RUG_PLOT + hash / 4 % (RUG_PLOT - rug->w + 1);
        rug->y = plot.y * RUG_PLOT + hash / 64 % (RUG_PLOT - rug->h + 1);
        if (is_clear_floor(image->grid, *rug) &&
            is_indoors(image->grid, (Tile){rug->x + 1, rug->y + 1}))
            return SDL_PointInRect(&(SDL_Point){image->tile.x, image->tile.y}, rug);
    }
    return false;
}

// The sprite is three tiles square: corners, sides and a middle. Rugs are brown in every theme,
// since blue would pass for water and red for danger.
static void lay_rug(TileImage *image, SDL_Rect rug)
{
    int column = (image->tile.x > rug.x) + (image->tile.x == rug.x + rug.w - 1);
    int row = (image->tile.y > rug.y) + (image->tile.y == rug.y + rug.h - 1);
    Pixel worn = pixel_mix(pixel_of(COLOUR_BARK), image->art->theme->floor, 120);
    image_stamp_dyed(image, image->art->rug, 0, (SDL_Point){-column * ART_TILE, -row * ART_TILE},
                     (Dye){worn, 95});
}

// Litter gathers by the walls, and cobwebs in their corners.
void paint_litter(TileImage *image)
{
    const TerrainArt *art = image->art;
    int hash = image_hash(image, SALT_LITTER);
    bool left = image_has(image, -1, 0, WALLS), right = image_has(image, 1, 0, WALLS);
    bool above = image_has(image, 0, -1, WALLS);
    if (above && left != right && hash % 3 == 0) {
        image_stamp(image, art->cobweb, right,
                    (SDL_Point){right ? ART_TILE - art->cobweb.width : 0, 0}, 80);
    } else if (hash % (left || right || above ? 8 : 31) == 0) {
        SDL_Point at = {1 + hash / 256 % (ART_TILE - art->litter.width),
                        2 + hash / 4096 % (ART_TILE - art->litter.height - 1)};
        image_stamp(image, art->litter, hash / 32768, at, 90);
    }
}

void paint_stone_floor(TileImage *image)
{
    pave(image);
    SDL_Rect rug;
    if (image_has(image, 0, 0, DOORS | GATES)) {
        image_stamp_dyed(image, image->art->threshold, 0, CORNER,
                         (Dye){image->art->theme->floor, 160});
    } else if (find_rug(image, &rug)) {
        lay_rug(image, rug);
    } else if (image_has(image, 0, 0, FLOORS)) {
        grow_moss(image);
        paint_litter(image);
    }
}

// The open middle is each tile that touches no wall, door or water and is in a square of four such
// tiles. It is worked out for 7 x 7 tiles at once, with a byte for each row.
static Neighbours neighbours_in_middle(const TileImage *image)
{
    uint64_t open = 0;
    for (int y = 0; y < 7; y++)
        for (int x = 0; x < 7; x++)
            if (!image_has(image, x - 3, y - 3, WALLS | WATERS | DOORS | GATES) ||
                is_pillar(image->grid, image_neighbour(image, x - 3, y - 3)))
                open |= (uint64_t)1 << (y * 8 + x);
    open &= open << 1 & open >> 1;
    open &= open << 8 & open >> 8;
    uint64_t squares = open & open >> 1 & open >> 8 & open >> 9;
    uint64_t middle = squares | squares << 1 | squares << 8 | squares << 9;
    return (Neighbours)((middle >> 18 & 7) | (middle >> 26 & 7) << 3 | (middle >> 34 & 7) << 6);
}

// It spreads half a tile beyond the middle, so its edge never lies along a tile's as the edge of
// water or cover does.
void paint_inset(TileImage *image, const Inset *inset)
{
    enum { HALF = ART_TILE / 2 };
    Neighbours middle = neighbours_in_middle(image);
    if (!middle)
        return;
    TileImage top = *image;
    paint_paving(&top, image->art->inset, (Dye){image->art->theme->accent, inset->contrast});
    if (middle & neighbour_bit(0, 0)) {
        *image = top;
        return;
    }
    PixelValues away = distances_far();
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (middle & neighbour_bit(right, down))
                distances_lower_to(&away, neighbour_area(right, down));
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++) {
            int from_edge = HALF - 1 - away.at[y][x];
            if (from_edge >= 0)
                image->pixels[y][x] =
                    from_edge < inset->border_width ? inset->border[from_edge] : top.pixels[y][x];
        }
}
