#include "field.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

// A cell's mark is 0 while it is open and unseen. Once reached it also holds a Direction.
enum { WAY_BACK = 15, REACHED = 16, BLOCKED = 32 };

typedef struct Ring {
    uint8_t **marks; // of its cells
    int count, capacity;
} Ring;

struct Field {
    const Grid *grid;
    Gait gait;
    Tile origin;
    uint8_t *marks;
    Ring ring, next_ring;
    int radius; // in steps
};

Field *field_new(const Grid *grid, Gait gait)
{
    Field *field = memory_new(1, sizeof *field);
    int count = grid_cell_count(grid);
    uint8_t *marks = memory_new((size_t)count, 1);
    const uint8_t *cells = grid->cells;
    for (int cell = 0; cell < count; cell++)
        marks[cell] = terrain_is_passable(gait.mobility, cells[cell]) ? 0 : BLOCKED;
    *field = (Field){.grid = grid, .gait = gait, .marks = marks};
    return field;
}

void field_free(Field *field)
{
    if (!field)
        return;
    free(field->marks);
    free(field->ring.marks);
    free(field->next_ring.marks);
    free(field);
}

static void clear_rows_reached(Field *field)
{
    const Grid *grid = field->grid;
    int top = field->origin.y - field->radius, bottom = field->origin.y + field->radius + 1;
    int first = grid_cell(grid, (Tile){-1, top > 0 ? top : 0});
    int end = grid_cell(grid, (Tile){-1, bottom < grid->height ? bottom : grid->height});
    uint8_t *marks = field->marks;
    for (int cell = first; cell < end; cell++)
        marks[cell] &= BLOCKED;
}

static inline Ring with_room(Ring ring, int needed)
{
    int capacity = ring.capacity;
    if (needed > capacity)
        ring.marks = memory_reserve(ring.marks, &capacity, needed, sizeof *ring.marks);
    ring.capacity = capacity;
    return ring;
}

void field_start(Field *field, Tile origin)
{
    clear_rows_reached(field);
    field->origin = origin;
    field->radius = 0;
    int cell = grid_cell(field->grid, origin);
    field->marks[cell] |= REACHED | DIR_NONE;
    field->ring = with_room(field->ring, 1);
    field->ring.marks[0] = &field->marks[cell];
    field->ring.count = 1;
}

// Fills `next` with the cells one step beyond `ring`, and returns how many there are.
static inline int widen(const Grid *grid, Gait gait, const uint8_t *marks, Ring ring,
                        uint8_t **next)
{
    uint8_t **end = next;
    for (int i = 0; i < ring.count; i++) {
        uint8_t *here = ring.marks[i];
        FOR_EACH_DIRECTION (direction, gait) {
            uint8_t *neighbour = here + cell_offset(grid, direction);
            if (*neighbour || (direction_is_diagonal(direction) &&
                               !step_cost(grid, gait, (int)(here - marks), direction)))
                continue;
            *neighbour = (uint8_t)(REACHED | direction_opposite(direction));
            *end++ = neighbour;
        }
    }
    return (int)(end - next);
}

// It works on copies, which the compiler knows that marking cannot change.
static inline int spread(Field *field, Gait gait, const uint8_t *goal)
{
    const Grid grid = *field->grid;
    Ring ring = field->ring, spare = field->next_ring;
    int expansions = 0, rings = 0;
    for (; ring.count > 0 && !(*goal & REACHED); rings++) {
        Ring next = with_room(spare, ring.count * (int)DIR_NONE);
        next.count = widen(&grid, gait, field->marks, ring, next.marks);
        expansions += ring.count;
        spare = ring;
        ring = next;
    }
    field->ring = ring;
    field->next_ring = spare;
    field->radius += rings;
    return expansions;
}

int field_spread_to(Field *field, Tile tile)
{
    const uint8_t *goal = &field->marks[grid_cell(field->grid, tile)];
    Mobility mobility = field->gait.mobility;
    return field->gait.diagonal ? spread(field, (Gait){mobility, true}, goal)
                                : spread(field, (Gait){mobility, false}, goal);
}

bool field_has_reached(const Field *field, Tile tile)
{
    return field->marks[grid_cell(field->grid, tile)] & REACHED;
}

void field_route(const Field *field, Tile from, int max_steps, Route *route)
{
    route->count = 0;
    route_append(route, from);
    while (route->count <= max_steps && !tile_equal(from, field->origin)) {
        from = tile_step(from, field->marks[grid_cell(field->grid, from)] & WAY_BACK);
        route_append(route, from);
    }
}
