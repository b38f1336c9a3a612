// A wall is seen from above and a little in front: a top, and a face where there is open ground
// below.
#include "layers.h"
#include "tiptoe/view/palette.h"
#include "torch.h"

// How far each pixel is from the edge of the wall's top.
static Field measure_top(const Patch *patch)
{
    Field distances = field_far();
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            Tile tile = patch_neighbour(patch, right, down);
            SDL_Rect area = neighbour_area(right, down);
            // The face's first row is the dark line under the top, which so needs none of its own.
            if (has_face(patch->grid, tile))
                field_approach(&distances, (SDL_Rect){area.x, area.y + FACE_TOP + 1, area.w,
                                                      area.h - FACE_TOP - 1});
            else if (!is_masonry(patch->grid, tile))
                field_approach(&distances, area);
        }
    return distances;
}

// From the edge inwards: an outline, a bright lip, and stones that darken towards the middle.
static Pixel shape_top(Pixel stone, int from_edge)
{
    if (from_edge <= 0)
        return pixel_of(COLOUR_INK);
    if (from_edge == 1)
        return pixel_mix(stone, pixel_of(COLOUR_SILVER), 70);
    return pixel_shadow(stone, from_edge < 4 ? 14 : from_edge == 4 ? 112 : 84);
}

static void paint_top(Patch *patch)
{
    const TerrainArt *art = patch->art;
    patch_stamp_dyed(patch, art->wall_top, patch_scatter(patch, SALT_VARIANT), (SDL_Point){0, 0},
                     (Dye){pixel_shadow(art->theme->wall, 20), 115});
    Field distances = measure_top(patch);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            patch->pixels[y][x] = shape_top(patch->pixels[y][x], distances.at[y][x]);
}

static void hang_something(Patch *patch)
{
    const TerrainArt *art = patch->art;
    int dice = patch_scatter(patch, SALT_HANGING);
    Fitting fitting = wall_fitting(art, patch->grid, patch->tile);
    if (fitting == FITTING_TORCH || !patch_has(patch, -1, 0, WALLS) ||
        !patch_has(patch, 1, 0, WALLS))
        return;
    if (fitting == FITTING_BANNER && scatter(art->seed + SALT_HANGING, 0, patch->tile.y) % 3)
        patch_stamp_dyed(patch, art->banner, (int)(art->seed / 8 % 64),
                         (SDL_Point){3, FACE_TOP - 1},
                         (Dye){pixel_shadow(art->theme->cloth, 36), 130});
    else if (dice % 4 == 0)
        patch_stamp(patch, art->hangings, dice / 8, (SDL_Point){2, FACE_TOP}, 200);
}

static void paint_face(Patch *patch)
{
    const TerrainArt *art = patch->art;
    int variant = patch_scatter(patch, SALT_VARIANT);
    patch_stamp_dyed(patch, art->wall_face, variant % 2 ? variant / 2 : 0, (SDL_Point){0, FACE_TOP},
                     (Dye){pixel_shadow(art->theme->face, 24), 190});
    for (int side = -1; side <= 1; side += 2)
        if (!is_masonry(patch->grid, patch_neighbour(patch, side, 0)))
            patch_shade(patch, (SDL_Rect){side < 0 ? 0 : ART_TILE - 1, FACE_TOP, 1, ART_TILE}, 220);
    hang_something(patch);
}

void paint_wall(Patch *patch)
{
    paint_top(patch);
    if (has_face(patch->grid, patch->tile))
        paint_face(patch);
}

static bool casts_shadow(const Patch *patch, int right, int down)
{
    return patch_has(patch, right, down, WALLS) &&
           grid_contains(patch->grid, patch_neighbour(patch, right, down));
}

// The light comes from the top left. The other sides have only a line where wall meets floor.
void paint_wall_shadows(Patch *patch)
{
    enum { DOWN = 5, ACROSS = 4, DEPTH = 92 };
    bool above = casts_shadow(patch, 0, -1), left = casts_shadow(patch, -1, 0);
    if (above || left || casts_shadow(patch, -1, -1))
        patch_shade(patch, (SDL_Rect){0, 0, ACROSS, DOWN}, DEPTH);
    if (above) {
        patch_shade(patch, (SDL_Rect){ACROSS, 0, ART_TILE, DOWN}, DEPTH);
        patch_shade(patch, (SDL_Rect){0, 0, ART_TILE, 1}, DEPTH);
    }
    if (left)
        patch_shade(patch, (SDL_Rect){0, DOWN, ACROSS, ART_TILE}, DEPTH);
    if (casts_shadow(patch, 1, 0))
        patch_shade(patch, (SDL_Rect){ART_TILE - 1, 0, 1, ART_TILE}, DEPTH / 2);
    if (casts_shadow(patch, 0, 1))
        patch_shade(patch, (SDL_Rect){0, ART_TILE - 1, ART_TILE, 1}, DEPTH / 2);
}
