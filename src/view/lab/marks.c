// The lab's smaller marks: routes, corners, badges, and the shade over what is out of reach.
#include "tint_layer.h"
#include "tiptoe/view/layout.h"

typedef struct ReachTints {
    const Grid *grid;
    const Reach *reach;
    bool open[TERRAIN_COUNT]; // to a hero with no key
} ReachTints;

static void tint_unreached(const void *source, int y, const int *columns, int count,
                           uint32_t *tints)
{
    const ReachTints *map = source;
    Terrain left = TERRAIN_WALL;
    for (int i = 0; i < count; i++) {
        // Like tiles side by side share an area, which spares most of the looking up.
        Tile tile = {columns[i], y};
        Terrain terrain = grid_at(map->grid, tile);
        bool open = map->open[terrain];
        if (i > 0 && terrain == left && terrain != TERRAIN_LOCK && columns[i - 1] == tile.x - 1) {
            tints[i] = tints[i - 1];
        } else {
            tints[i] = open && !reach_holds(map->reach, tile) ? argb_of(COLOUR_VOID, 165) : 0;
        }
        left = terrain;
    }
}

void lab_art_unreached(LabArt *art, const Camera *camera, const Grid *grid, const Reach *reach)
{
    ReachTints map = {.grid = grid, .reach = reach};
    Grid sample = grid_new(1, 1);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        grid_set(&sample, (Tile){0, 0}, terrain);
        map.open[terrain] = can_stand(&sample, MOBILITY_WALKING, (Tile){0, 0});
    }
    grid_free(&sample);
    TintLayer layer;
    if (reach->reachable < reach->walkable &&
        tint_layer_begin(art, camera, tint_unreached, &map, &layer))
        tint_layer_end(art, &layer);
}

static void use_colour(SDL_Renderer *renderer, SDL_Color colour)
{
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, SDL_ALPHA_OPAQUE);
}

// Upright, level or at 45°, in the stepped manner of pixel art.
static void draw_stroke(SDL_Renderer *renderer, const Camera *camera, SDL_Point from, SDL_Point to,
                        int width)
{
    SDL_Rect bounds = {SDL_min(from.x, to.x) - width / 2, SDL_min(from.y, to.y) - width / 2,
                       SDL_abs(to.x - from.x) + width, SDL_abs(to.y - from.y) + width};
    if (!SDL_HasIntersection(&bounds, &camera->viewport))
        return;
    if (from.x == to.x || from.y == to.y) {
        SDL_RenderFillRect(renderer, &bounds);
        return;
    }
    int dabs = SDL_max(bounds.w, bounds.h) * 3 / width;
    for (int i = 0; i <= dabs; i++)
        SDL_RenderFillRect(renderer, &(SDL_Rect){from.x + (to.x - from.x) * i / dabs - width / 2,
                                                 from.y + (to.y - from.y) * i / dabs - width / 2,
                                                 width, width});
}

// One stroke for each straight run.
static void draw_line(SDL_Renderer *renderer, const Camera *camera, const Route *route, int width)
{
    const Tile *tiles = route->tiles;
    for (int from = 0, to = 1; to < route->count; to++) {
        if (to + 1 < route->count && direction_between(tiles[to - 1], tiles[to]) ==
                                         direction_between(tiles[to], tiles[to + 1]))
            continue;
        draw_stroke(renderer, camera, rect_middle(camera_tile_rect(camera, tiles[from])),
                    rect_middle(camera_tile_rect(camera, tiles[to])), width);
        from = to;
    }
}

void lab_art_route(LabArt *art, const Camera *camera, const Route *route, SDL_Color colour)
{
    int width = SDL_max(2, (int)camera_tile_width(camera) / 14);
    SDL_RenderSetClipRect(art->renderer, &camera->viewport);
    use_colour(art->renderer, COLOUR_INK);
    draw_line(art->renderer, camera, route, width + 2);
    use_colour(art->renderer, colour);
    draw_line(art->renderer, camera, route, width);
    SDL_RenderSetClipRect(art->renderer, NULL);
}

void lab_art_corners(LabArt *art, const Camera *camera, SDL_Rect box, SDL_Color colour)
{
    enum { LEAST_SIDE = 12 };
    box =
        rect_inset(box, SDL_min(0, (box.w - LEAST_SIDE) / 2), SDL_min(0, (box.h - LEAST_SIDE) / 2));
    int side = SDL_min(box.w, box.h), width = SDL_clamp(side / 16, 2, 6), arm = side / 4 + 1;
    SDL_RenderSetClipRect(art->renderer, &camera->viewport);
    use_colour(art->renderer, colour);
    for (int right = 0; right <= 1; right++)
        for (int low = 0; low <= 1; low++) {
            SDL_Rect arms[] = {
                {box.x + right * (box.w - arm), box.y + low * (box.h - width), arm, width},
                {box.x + right * (box.w - width), box.y + low * (box.h - arm), width, arm},
            };
            SDL_RenderFillRects(art->renderer, arms, 2);
        }
    SDL_RenderSetClipRect(art->renderer, NULL);
}

// With its corners nicked off.
static void draw_plate(SDL_Renderer *renderer, SDL_Rect box, int nick, SDL_Color colour)
{
    SDL_Rect cross[] = {rect_inset(box, nick, 0), rect_inset(box, 0, nick)};
    use_colour(renderer, colour);
    SDL_RenderFillRects(renderer, cross, 2);
}

void lab_art_badge(LabArt *art, const Camera *camera, SDL_Rect box, const char *label, int size,
                   SDL_Color colour)
{
    TextStyle style = {size, COLOUR_INK, TEXT_HEAVY, TEXT_CENTRE, TEXT_PLAIN};
    int height = size * 4 / 3, edge = SDL_max(1, size / 8);
    int width = SDL_max(height, text_width(art->text, style, label) + size / 2);
    SDL_Point middle = rect_middle(box);
    SDL_Rect plate = {middle.x - width / 2, middle.y - height / 2, width, height};
    if (SDL_HasIntersection(&plate, &camera->viewport)) {
        SDL_Rect room = rect_inset(camera->viewport, edge, edge);
        plate.x = SDL_max(room.x, SDL_min(plate.x, room.x + room.w - width));
        plate.y = SDL_max(room.y, SDL_min(plate.y, room.y + room.h - height));
    }
    SDL_RenderSetClipRect(art->renderer, &camera->viewport);
    draw_plate(art->renderer, rect_inset(plate, -edge, -edge), edge, COLOUR_INK);
    draw_plate(art->renderer, plate, edge, colour);
    text_draw_in(art->text, style, plate, label);
    SDL_RenderSetClipRect(art->renderer, NULL);
}
