// A wall is seen from above and a little in front: a top, and a face where there is open ground
// below.
#include "painter.h"
#include "tiptoe/view/palette.h"
#include "torch.h"

PixelValues distances_in_wall_top(const TileImage *image)
{
    int face_top = image->art->style->face_top;
    PixelValues distances = distances_far();
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            Tile tile = image_neighbour(image, right, down);
            SDL_Rect area = neighbour_area(right, down);
            // The face's first row is dark, and serves as the top's lower outline.
            if (has_face(image->grid, tile))
                distances_lower_to(&distances, (SDL_Rect){area.x, area.y + face_top + 1, area.w,
                                                          area.h - face_top - 1});
            else if (!is_exposed_wall(image->grid, tile))
                distances_lower_to(&distances, area);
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

static void paint_top(TileImage *image)
{
    const TerrainArt *art = image->art;
    image_stamp_dyed(image, art->wall_top, image_hash(image, SALT_VARIANT), (SDL_Point){0, 0},
                     (Dye){pixel_shadow(art->theme->wall, 20), 115});
    PixelValues distances = distances_in_wall_top(image);
    for (int y = 0; y < ART_TILE; y++)
        for (int x = 0; x < ART_TILE; x++)
            image->pixels[y][x] = shape_top(image->pixels[y][x], distances.at[y][x]);
}

void outline_face_ends(TileImage *image)
{
    for (int side = -1; side <= 1; side += 2)
        if (!is_exposed_wall(image->grid, image_neighbour(image, side, 0)))
            image_shade(
                image,
                (SDL_Rect){side < 0 ? 0 : ART_TILE - 1, image->art->style->face_top, 1, ART_TILE},
                220);
}

static void decorate_face(TileImage *image)
{
    const TerrainArt *art = image->art;
    int hash = image_hash(image, SALT_HANGING);
    Fitting fitting = wall_fitting(art, image->grid, image->tile);
    if (fitting == FITTING_TORCH || !image_has(image, -1, 0, WALLS) ||
        !image_has(image, 1, 0, WALLS))
        return;
    if (fitting == FITTING_BANNER && hash_at(art->seed + SALT_HANGING, 0, image->tile.y) % 3)
        image_stamp_dyed(image, art->banner, (int)(art->seed / 8 % 64),
                         (SDL_Point){3, FACE_TOP - 1},
                         (Dye){pixel_shadow(art->theme->accent, 36), 130});
    else if (hash % 4 == 0)
        image_stamp(image, art->hangings, hash / 8, (SDL_Point){2, FACE_TOP}, 200);
}

static void paint_face(TileImage *image)
{
    const TerrainArt *art = image->art;
    int variant = image_hash(image, SALT_VARIANT);
    image_stamp_dyed(image, art->wall_face, variant % 2 ? variant / 2 : 0, (SDL_Point){0, FACE_TOP},
                     (Dye){pixel_shadow(art->theme->face, 24), 190});
    outline_face_ends(image);
    decorate_face(image);
}

void paint_stone_wall(TileImage *image)
{
    paint_top(image);
    if (has_face(image->grid, image->tile))
        paint_face(image);
}

static bool casts_shadow(const TileImage *image, int right, int down)
{
    return image_has(image, right, down, WALLS) &&
           grid_contains(image->grid, image_neighbour(image, right, down));
}

// The light comes from the top left. The other sides have only a line where wall meets floor.
void paint_wall_shadows(TileImage *image)
{
    enum { DOWN = 5, ACROSS = 4, DEPTH = 92 };
    bool above = casts_shadow(image, 0, -1), left = casts_shadow(image, -1, 0);
    if (above || left || casts_shadow(image, -1, -1))
        image_shade(image, (SDL_Rect){0, 0, ACROSS, DOWN}, DEPTH);
    if (above) {
        image_shade(image, (SDL_Rect){ACROSS, 0, ART_TILE, DOWN}, DEPTH);
        image_shade(image, (SDL_Rect){0, 0, ART_TILE, 1}, DEPTH);
    }
    if (left)
        image_shade(image, (SDL_Rect){0, DOWN, ACROSS, ART_TILE}, DEPTH);
    if (casts_shadow(image, 1, 0))
        image_shade(image, (SDL_Rect){ART_TILE - 1, 0, 1, ART_TILE}, DEPTH / 2);
    if (casts_shadow(image, 0, 1))
        image_shade(image, (SDL_Rect){0, ART_TILE - 1, ART_TILE, 1}, DEPTH / 2);
}
