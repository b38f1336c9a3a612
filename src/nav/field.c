#include "field.h"

#include "step_rule.h"
#include "tiptoe/nav/memory.h"

#include <stdlib.h>

// A cell's mark is 0 while it is open and unseen. Once reached it also holds a Direction.
enum { WAY_BACK = 15, REACHED = 16, BLOCKED = 32 };

typedef struct Ring {
    int *cells;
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
        marks[cell] = terrain_is_passable(gait.feet, cells[cell]) ? 0 : BLOCKED;
    *field = (Field){.grid = grid, .gait = gait, .marks = marks};
    return field;
}

void field_free(Field *field)
{
    if (!field)
        return;
    free(field->marks);
    free(field->ring.cells);
    free(field->next_ring.cells);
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

static void ring_reserve(Ring *ring, int needed)
{
    if (needed > ring->capacity)
        ring->cells = memory_reserve(ring->cells, &ring->capacity, needed, sizeof(int));
}

void field_start(Field *field, Tile origin)
{
    clear_rows_reached(field);
    field->origin = origin;
    field->radius = 0;
    int cell = grid_cell(field->grid, origin);
    field->marks[cell] |= REACHED | DIR_NONE;
    ring_reserve(&field->ring, 1);
    field->ring.cells[0] = cell;
    field->ring.count = 1;
}

// Fills `next` with the cells one step beyond `ring`, and returns how many there are.
static inline int widen(const Grid *grid, Gait gait, uint8_t *marks, Ring ring, int *next)
{
    int count = 0;
    for (int i = 0; i < ring.count; i++) {
        int cell = ring.cells[i];
        FOR_EACH_DIRECTION (direction, gait) {
            int neighbour = cell + cell_offset(grid, direction);
            if (marks[neighbour] ||
                (direction_is_diagonal(direction) && !step_cost(grid, gait, cell, direction)))
                continue;
            marks[neighbour] = (uint8_t)(REACHED | direction_opposite(direction));
            next[count++] = neighbour;
        }
    }
    return count;
}

int field_spread_to(Field *field, Tile tile)
{
    const Grid grid = *field->grid; // a copy, which the compiler knows that marking cannot change
    Gait straight = {field->gait.feet, false}, diagonal = {field->gait.feet, true};
    int expansions = 0;
    while (field->ring.count > 0 && !field_has_reached(field, tile)) {
        Ring ring = field->ring, next = field->next_ring;
        ring_reserve(&next, ring.count * (int)DIR_NONE);
        next.count = field->gait.diagonal ? widen(&grid, diagonal, field->marks, ring, next.cells)
                                          : widen(&grid, straight, field->marks, ring, next.cells);
        field->ring = next;
        field->next_ring = ring;
        field->radius++;
        expansions += ring.count;
    }
    return expansions;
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
