// The ways that patrols take, dotted on the ground.
#include "layers.h"

#include "tiptoe/base/memory.h"

// Each tile has a bit for a link that leaves it in each of these directions, and above those, the
// same for faint links.
static const Direction WAYS[] = {DIR_RIGHT, DIR_DOWN, DIR_DOWN_RIGHT, DIR_DOWN_LEFT};
enum { WAY_COUNT = SDL_arraysize(WAYS), MOST_LINKS = 3000 };

static void link_tiles(uint8_t *links, const Grid *grid, Tile a, Tile b, bool faint)
{
    for (int way = 0; way < WAY_COUNT; way++) {
        uint8_t bit = (uint8_t)(1u << (way + (faint ? WAY_COUNT : 0)));
        if (tile_equal(tile_step(a, WAYS[way]), b))
            links[grid_cell(grid, a)] |= bit;
        if (tile_equal(tile_step(b, WAYS[way]), a))
            links[grid_cell(grid, b)] |= bit;
    }
}

uint8_t *roads_link(const Level *level)
{
    uint8_t *links =
        level->patrol_count > 0 ? memory_new((size_t)grid_cell_count(&level->grid), 1) : NULL;
    for (int i = 0; i < level->patrol_count; i++) {
        const Patrol *patrol = &level->patrols[i];
        const Route *road = &patrol->road;
        int steps = road->count - (patrol->repeat == REPEAT_ONCE);
        for (int step = 0; step < steps; step++)
            link_tiles(links, &level->grid, road->tiles[step],
                       road->tiles[(step + 1) % road->count], enemy_kind(patrol->kind)->chases);
    }
    return links;
}

static void draw_link(Canvas *canvas, Tile from, Direction way, bool faint)
{
    int dots = canvas->tile_size >= DETAIL_LABELS ? 4 : 1;
    int side = faint ? canvas->unit : (3 * canvas->unit + 1) / 2;
    SDL_Color colour =
        faint ? colour_with_alpha(COLOUR_SILVER, 70) : colour_with_alpha(COLOUR_SILVER, 190);
    for (int dot = 0; dot < dots; dot++) {
        Position at = position_between(position_of(from), position_of(tile_step(from, way)),
                                       (dot + 0.5) / dots);
        canvas_rect(canvas, square_around(canvas_point(canvas, at), side), colour);
    }
}

static void draw_links(const uint8_t *links, Canvas *canvas, const Grid *grid, bool faint)
{
    int room = MOST_LINKS;
    for (int y = canvas->visible.top; y < canvas->visible.bottom && room > 0; y++) {
        for (int x = canvas->visible.left; x < canvas->visible.right; x++) {
            unsigned bits =
                (unsigned)links[grid_cell(grid, (Tile){x, y})] >> (faint ? WAY_COUNT : 0);
            for (int way = 0; bits != 0 && way < WAY_COUNT; way++) {
                if (bits >> way & 1) {
                    draw_link(canvas, (Tile){x, y}, WAYS[way], faint);
                    room--;
                }
            }
        }
    }
}

void roads_draw(const uint8_t *links, Canvas *canvas, const Grid *grid)
{
    if (!links || canvas->tile_size < DETAIL_AREAS)
        return;
    if (canvas->tile_size >= DETAIL_LABELS)
        draw_links(links, canvas, grid, true);
    draw_links(links, canvas, grid, false);
}
