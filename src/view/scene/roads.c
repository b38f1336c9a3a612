#include "roads.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

// A link is kept at the end from which it runs one of these ways: a bit for a road, and the same
// bit WAY_COUNT higher for a beat.
static const Direction WAYS[] = {DIR_RIGHT, DIR_DOWN, DIR_DOWN_RIGHT, DIR_DOWN_LEFT};
enum { WAY_COUNT = SDL_arraysize(WAYS), MOST_LINKS = 3000 };

static void link_tiles(Roads *roads, const Grid *grid, Tile a, Tile b, bool beat)
{
    for (int way = 0; way < WAY_COUNT; way++) {
        uint8_t bit = (uint8_t)(1u << (way + (beat ? WAY_COUNT : 0)));
        if (tile_equal(tile_step(a, WAYS[way]), b))
            roads->links[grid_cell(grid, a)] |= bit;
        if (tile_equal(tile_step(b, WAYS[way]), a))
            roads->links[grid_cell(grid, b)] |= bit;
    }
}

Roads roads_new(const Level *level)
{
    Roads roads = {0};
    if (level->patrol_count > 0)
        roads.links = memory_new((size_t)grid_cell_count(&level->grid), 1);
    for (int i = 0; i < level->patrol_count; i++) {
        const Patrol *patrol = &level->patrols[i];
        const Route *road = &patrol->road;
        int links = road->count - (patrol->repeat == REPEAT_ONCE);
        for (int step = 0; step < links; step++)
            link_tiles(&roads, &level->grid, road->tiles[step],
                       road->tiles[(step + 1) % road->count], enemy_kind(patrol->kind)->chases);
    }
    return roads;
}

void roads_free(Roads *roads)
{
    free(roads->links);
}

static void draw_link(Canvas *canvas, Tile from, Direction way, bool beat)
{
    int dots = canvas->tile_size >= DETAIL_LABELS ? 4 : 1;
    int side = beat ? canvas->unit : (3 * canvas->unit + 1) / 2;
    SDL_Color colour =
        beat ? colour_with_alpha(COLOUR_SILVER, 70) : colour_with_alpha(COLOUR_SILVER, 190);
    for (int dot = 0; dot < dots; dot++) {
        Position at = position_between(position_of(from), position_of(tile_step(from, way)),
                                       (dot + 0.5) / dots);
        canvas_rect(canvas, square_around(canvas_point(canvas, at), side), colour);
    }
}

static void draw_links(const Roads *roads, Canvas *canvas, const Grid *grid, bool beat)
{
    int room = MOST_LINKS;
    for (int y = canvas->visible.top; y < canvas->visible.bottom && room > 0; y++) {
        for (int x = canvas->visible.left; x < canvas->visible.right; x++) {
            unsigned bits =
                (unsigned)roads->links[grid_cell(grid, (Tile){x, y})] >> (beat ? WAY_COUNT : 0);
            for (int way = 0; bits != 0 && way < WAY_COUNT; way++) {
                if (bits >> way & 1) {
                    draw_link(canvas, (Tile){x, y}, WAYS[way], beat);
                    room--;
                }
            }
        }
    }
}

void roads_draw(const Roads *roads, Canvas *canvas, const Grid *grid)
{
    if (!roads->links || canvas->tile_size < DETAIL_AREAS)
        return;
    if (canvas->tile_size >= DETAIL_LABELS)
        draw_links(roads, canvas, grid, true);
    draw_links(roads, canvas, grid, false);
}
