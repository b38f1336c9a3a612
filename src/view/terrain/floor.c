// Paving, and what lies flat on it. All of it is faint, so that nothing looks as if it blocks the
// way or could be picked up.
#include "layers.h"
#include "tiptoe/view/palette.h"

enum { PAVING_CONTRAST = 120, RUG_PLOT = 6, ROOM_REACH = 5 };

static const SDL_Point CORNER = {0, 0};

// The first frame is the plainest, and is used most.
static void pave(Patch *patch)
{
    const TerrainArt *art = patch->art;
    bool repaired = drift(art->seed + SALT_REPAIRS, 3, patch->tile) > 185;
    int variant = patch_scatter(patch, SALT_VARIANT);
    int tone = FULL - 22 + patch_scatter(patch, SALT_TONE) % 14 +
               drift(art->seed + SALT_TONE, 5, patch->tile) / 9;
    Dye dye = {pixel_scale(art->theme->floor, tone, tone, tone), PAVING_CONTRAST};
    patch_stamp_dyed(patch, repaired ? art->repairs : art->paving, variant % 3 ? variant / 3 : 0,
                     CORNER, dye);
    if (variant % 59 == 0)
        patch_stamp_dyed(patch, art->inlay, variant / 64, (SDL_Point){2, 2}, dye);
}

// The moss sprite is a map of heights, which the damp rises through. It takes the joints first.
static void grow_moss(Patch *patch)
{
    const TerrainArt *art = patch->art;
    int dry = FULL - art->theme->moss;
    if (dry == FULL)
        return;
    Field damp = field_of_drift(patch, SALT_MOSS, 3);
    int stone = pixel_green(art->theme->floor);
    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *heights = patch_pattern_row(patch, art->moss, y);
        for (int x = 0; x < ART_TILE; x++) {
            Pixel *pixel = &patch->pixels[y][x];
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
static bool find_rug(const Patch *patch, SDL_Rect *rug)
{
    Tile plot = {patch->tile.x / RUG_PLOT, patch->tile.y / RUG_PLOT};
    int dice = scatter(patch->art->seed + SALT_RUG, plot.x, plot.y);
    if (dice % FULL < 90 + patch->art->theme->moss || (plot.x + plot.y) % 2)
        return false;
    for (int attempt = 0; attempt < 4; attempt++) {
        dice = scatter((uint32_t)dice, attempt, 0);
        rug->w = 3 + dice % 2;
        rug->h = 2 + dice / 2 % 2;
        rug->x = plot.x * RUG_PLOT + dice / 4 % (RUG_PLOT - rug->w + 1);
        rug->y = plot.y * RUG_PLOT + dice / 64 % (RUG_PLOT - rug->h + 1);
        if (is_clear_floor(patch->grid, *rug) &&
            is_indoors(patch->grid, (Tile){rug->x + 1, rug->y + 1}))
            return SDL_PointInRect(&(SDL_Point){patch->tile.x, patch->tile.y}, rug);
    }
    return false;
}

// The sprite is three tiles square: corners, sides and a middle. Rugs are brown in every theme,
// since blue would pass for water and red for danger.
static void lay_rug(Patch *patch, SDL_Rect rug)
{
    int column = (patch->tile.x > rug.x) + (patch->tile.x == rug.x + rug.w - 1);
    int row = (patch->tile.y > rug.y) + (patch->tile.y == rug.y + rug.h - 1);
    Pixel worn = pixel_mix(pixel_of(COLOUR_BARK), patch->art->theme->floor, 120);
    patch_stamp_dyed(patch, patch->art->rug, 0, (SDL_Point){-column * ART_TILE, -row * ART_TILE},
                     (Dye){worn, 95});
}

// Litter gathers by the walls.
static void drop_litter(Patch *patch)
{
    const TerrainArt *art = patch->art;
    int dice = patch_scatter(patch, SALT_LITTER);
    bool left = patch_has(patch, -1, 0, WALLS), right = patch_has(patch, 1, 0, WALLS);
    bool above = patch_has(patch, 0, -1, WALLS);
    if (above && left != right && dice % 3 == 0) {
        patch_stamp(patch, art->cobweb, right,
                    (SDL_Point){right ? ART_TILE - art->cobweb.width : 0, 0}, 80);
    } else if (dice % (left || right || above ? 8 : 31) == 0) {
        SDL_Point at = {1 + dice / 256 % (ART_TILE - art->litter.width),
                        2 + dice / 4096 % (ART_TILE - art->litter.height - 1)};
        patch_stamp(patch, art->litter, dice / 32768, at, 90);
    }
}

void paint_floor(Patch *patch)
{
    pave(patch);
    SDL_Rect rug;
    if (patch_has(patch, 0, 0, DOORS)) {
        patch_stamp_dyed(patch, patch->art->threshold, 0, CORNER,
                         (Dye){patch->art->theme->floor, 160});
    } else if (find_rug(patch, &rug)) {
        lay_rug(patch, rug);
    } else if (patch_has(patch, 0, 0, FLOORS)) {
        grow_moss(patch);
        drop_litter(patch);
    }
}
