// A wall is seen from above and a little in front: a top, and a face where there is open ground
// below. The top is pale along its edges and falls away into the dark of the rock.
#include "layers.h"
#include "tiptoe/view/palette.h"
#include "torch.h"

enum { FACE_TOP = 5, COPING_WIDTH = 8 };

static void paint_rock(Patch *patch)
{
    const TerrainArt *art = patch->art;
    Field mist = field_of_drift(patch, SALT_MIST, 5);
    Pixel dark = pixel_mix(pixel_of(COLOUR_VOID), art->theme->wall, 12);
    int left = (patch->tile.x & 1) * ART_TILE, top = (patch->tile.y & 1) * ART_TILE;
    for (int y = 0; y < ART_TILE; y++) {
        const Pixel *rock = sprite_row(art, art->rock, 0, top + y) + left;
        for (int x = 0; x < ART_TILE; x++) {
            int glimmer = pixel_green(rock[x]) * (mist.at[y][x] + 30) / 1024;
            patch->pixels[y][x] = pixel_mix(dark, art->theme->wall, glimmer & ~3);
        }
    }
}

// How far each pixel is from the edge of the wall's top. False if no edge is near.
static bool measure_top(const Patch *patch, Field *distances)
{
    bool near = false;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            bool face = has_face(patch->grid, patch_neighbour(patch, right, down));
            if (!face && patch_has(patch, right, down, WALLS))
                continue;
            if (!near)
                *distances = field_far();
            near = true;
            int top = face ? FACE_TOP : 0;
            field_approach(distances, (SDL_Rect){right * ART_TILE, down * ART_TILE + top, ART_TILE,
                                                 ART_TILE - top});
        }
    return near;
}

static void paint_top(Patch *patch, const Field *distances)
{
    static const int SHOWING[ART_TILE + 1] = {256, 256, 256, 256, 256, 256, 256, 256, 110,
                                              84,  84,  56,  56,  28,  28,  0,   0};
    const TerrainArt *art = patch->art;
    Patch stones = *patch;
    patch_stamp_dyed(&stones, art->wall_top, patch_scatter(patch, SALT_VARIANT), (SDL_Point){0, 0},
                     (Dye){art->theme->wall, 130});
    bool face = has_face(patch->grid, patch->tile);
    for (int y = 0; y < (face ? FACE_TOP : ART_TILE); y++)
        for (int x = 0; x < ART_TILE; x++) {
            int distance = SDL_max(distances->at[y][x], 0);
            Pixel stone = stones.pixels[y][x];
            bool over_face = face && y == FACE_TOP - 1 && distances->at[y - 1][x] > 0;
            if (distance == 0 && !over_face)
                stone = pixel_of(COLOUR_INK);
            else if (over_face ||
                     (distance == 1 && !(face && y == FACE_TOP - 2 && distances->at[y - 1][x] > 1)))
                stone = pixel_mix(stone, pixel_of(COLOUR_SILVER), 80);
            patch->pixels[y][x] = pixel_mix(patch->pixels[y][x], stone, SHOWING[distance]);
        }
}

static void hang_something(Patch *patch)
{
    const TerrainArt *art = patch->art;
    int dice = patch_scatter(patch, SALT_HANGING);
    if (torch_beat(art, patch->tile) == TORCH_SPACING / 2 && dice % 3)
        patch_stamp_dyed(patch, art->banner, dice / 8, (SDL_Point){3, FACE_TOP - 1},
                         (Dye){pixel_scale(art->theme->cloth, 300, 300, 300), FULL});
    else if (torch_beat(art, patch->tile) != 0 && dice % 4 == 0)
        patch_stamp(patch, art->hangings, dice / 8, (SDL_Point){2, FACE_TOP}, 220);
}

static void paint_face(Patch *patch)
{
    const TerrainArt *art = patch->art;
    patch_stamp_dyed(patch, art->wall_face, patch_scatter(patch, SALT_VARIANT),
                     (SDL_Point){0, FACE_TOP}, (Dye){pixel_shadow(art->theme->wall, 112), 200});
    for (int side = -1; side <= 1; side += 2)
        if (!patch_has(patch, side, 0, WALLS))
            patch_shade(patch, (SDL_Rect){side < 0 ? 0 : ART_TILE - 1, FACE_TOP, 1, ART_TILE}, 210);
    hang_something(patch);
}

// Where open ground meets the map's edge there is no wall to stop it, only a drop.
static void paint_brink(Patch *patch)
{
    const TerrainArt *art = patch->art;
    if (!patch_has(patch, 0, -1, WALLS)) {
        Patch cliff = *patch;
        patch_stamp_dyed(&cliff, art->wall_face, patch_scatter(patch, SALT_VARIANT),
                         (SDL_Point){0, 0}, (Dye){pixel_shadow(art->theme->floor, 40), 200});
        for (int y = 0; y < art->wall_face.height; y++)
            for (int x = 0; x < ART_TILE; x++)
                patch->pixels[y][x] = pixel_mix(cliff.pixels[y][x], patch->pixels[y][x], y * 22);
    }
    Field distances = field_far();
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++)
            if (!patch_has(patch, right, down, WALLS))
                field_approach(&distances,
                               (SDL_Rect){right * ART_TILE, down * ART_TILE, ART_TILE, ART_TILE});
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            if (distances.at[y][x] <= 1)
                patch->pixels[y][x] =
                    distances.at[y][x] ? pixel_of(COLOUR_VOID) : pixel_shadow(art->theme->wall, 50);
}

void paint_wall(Patch *patch)
{
    paint_rock(patch);
    Field distances;
    if (!measure_top(patch, &distances))
        return;
    bool off_map = !grid_contains(patch->grid, patch->tile);
    Tile nearest = {SDL_clamp(patch->tile.x, 0, patch->grid->width - 1),
                    SDL_clamp(patch->tile.y, 0, patch->grid->height - 1)};
    if (off_map && !has_face(patch->grid, nearest) &&
        !has_face(patch->grid, tile_step(nearest, DIR_LEFT)) &&
        !has_face(patch->grid, tile_step(nearest, DIR_RIGHT)))
        paint_brink(patch);
    else if (off_map && !is_among(patch->grid, nearest, WALLS))
        paint_brink(patch);
    else
        paint_top(patch, &distances);
    if (has_face(patch->grid, patch->tile))
        paint_face(patch);
}

static bool casts_shadow(const Patch *patch, int right, int down)
{
    return patch_has(patch, right, down, WALLS) &&
           grid_contains(patch->grid, patch_neighbour(patch, right, down));
}

// The light comes from the top left.
void paint_wall_shadows(Patch *patch)
{
    enum { DOWN = 4, ACROSS = 3, DEPTH = 85 };
    bool above = casts_shadow(patch, 0, -1), left = casts_shadow(patch, -1, 0);
    if (left || casts_shadow(patch, -1, -1) || above)
        patch_shade(patch, (SDL_Rect){0, 0, ACROSS, DOWN}, DEPTH);
    if (above) {
        patch_shade(patch, (SDL_Rect){ACROSS, 0, ART_TILE, DOWN}, DEPTH);
        patch_shade(patch, (SDL_Rect){0, 0, ART_TILE, 1}, DEPTH);
    }
    if (left)
        patch_shade(patch, (SDL_Rect){0, DOWN, ACROSS, ART_TILE}, DEPTH);
    if (casts_shadow(patch, 1, 0))
        patch_shade(patch, (SDL_Rect){ART_TILE - 1, 0, 1, ART_TILE}, DEPTH / 2);
}
