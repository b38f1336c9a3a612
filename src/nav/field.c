#include "field.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

// A cell's mark is 0 while it is open and unseen. Once reached it also holds a Direction.
enum { WAY_BACK = 15, REACHED = 16, BLOCKED = 32 };

// One change is remembered, so that a field outlives a tile that closes and opens again.
enum { NONE = 0, MANY = -1 };

typedef struct Ring {
    uint8_t **marks; // of its cells
    int count, capacity;
} Ring;

struct Field {
    const Grid *grid;
    Gait gait;
    Tile origin;
    int changed; // since it started: the one cell that has opened or closed, NONE or MANY
    uint8_t *marks;
    Ring ring, next_ring;
    int radius; // in steps
};

void fields_free(Fields *fields)
{
    for (int i = 0; i < FIELDS_KEPT && fields->recent[i]; i++) {
        free(fields->recent[i]->marks);
        free(fields->recent[i]->ring.marks);
        free(fields->recent[i]->next_ring.marks);
        free(fields->recent[i]);
    }
}

// Fits a field to a mover, and makes it first if it is NULL.
static Field *fit(Field *field, const Grid *grid, Gait gait)
{
    int count = grid_cell_count(grid);
    if (!field) {
        field = memory_new(1, sizeof *field);
        *field = (Field){grid, {MOBILITY_COUNT, false}, .marks = memory_new((size_t)count, 1)};
    }
    if (field->gait.mobility != gait.mobility) {
        uint8_t by_terrain[TERRAIN_COUNT], *marks = field->marks;
        for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
            by_terrain[terrain] = terrain_is_passable(gait.mobility, terrain) ? 0 : BLOCKED;
        const uint8_t *cells = grid->cells;
        for (int cell = 0; cell < count; cell++)
            marks[cell] = by_terrain[cells[cell]];
    }
    field->changed = MANY;
    field->gait = gait;
    return field;
}

void fields_prepare(Fields *fields, const Grid *grid, Gait gait)
{
    for (int i = 0; i < FIELDS_KEPT; i++)
        if (!fields->recent[i])
            fields->recent[i] = fit(NULL, grid, gait);
}

void fields_tile_changed(Fields *fields, Mobility mobility, Tile tile)
{
    for (int i = 0; i < FIELDS_KEPT && fields->recent[i]; i++) {
        Field *field = fields->recent[i];
        if (field->gait.mobility == mobility) {
            int cell = grid_cell(field->grid, tile);
            field->marks[cell] ^= BLOCKED;
            field->changed = field->changed == NONE ? cell : field->changed == cell ? NONE : MANY;
        }
    }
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

static void start(Field *field, Tile origin)
{
    clear_rows_reached(field);
    field->origin = origin;
    field->radius = 0;
    field->changed = NONE;
    int cell = grid_cell(field->grid, origin);
    field->marks[cell] |= REACHED | DIR_NONE;
    field->ring = with_room(field->ring, 1);
    field->ring.marks[0] = &field->marks[cell];
    field->ring.count = 1;
}

static bool serves(const Field *field, Gait gait, Tile origin)
{
    return field->changed == NONE && gait_equal(field->gait, gait) &&
           tile_equal(field->origin, origin);
}

Field *fields_get(Fields *fields, const Grid *grid, Gait gait, Tile origin)
{
    Field **recent = fields->recent;
    int place = 0;
    while (place < FIELDS_KEPT - 1 && recent[place] && !serves(recent[place], gait, origin))
        place++;
    Field *field = recent[place];
    if (!field || !serves(field, gait, origin)) {
        field = fit(field, grid, gait);
        start(field, origin);
    }
    for (; place > 0; place--)
        recent[place] = recent[place - 1];
    return recent[0] = field;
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

// The grid and rings are copied, so that the compiler can keep them in registers.
static inline int spread(Field *field, Gait gait, const uint8_t *goal, int most_rings,
                         int most_tiles)
{
    const Grid grid = *field->grid;
    Ring ring = field->ring, spare = field->next_ring;
    int expansions = 0, rings = 0;
    for (; ring.count > 0 && !(*goal & REACHED) && rings < most_rings && expansions < most_tiles;
         rings++) {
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

int field_spread(Field *field, Tile tile, int most_steps, int most_tiles)
{
    const uint8_t *goal = &field->marks[grid_cell(field->grid, tile)];
    Mobility mobility = field->gait.mobility;
    int rings = most_steps - field->radius;
    return field->gait.diagonal ? spread(field, (Gait){mobility, true}, goal, rings, most_tiles)
                                : spread(field, (Gait){mobility, false}, goal, rings, most_tiles);
}

void field_route(const Field *field, Tile from, int max_steps, Route *route)
{
    route->count = 0;
    if (!(field->marks[grid_cell(field->grid, from)] & REACHED))
        return;
    route_append(route, from);
    while (route->count <= max_steps && !tile_equal(from, field->origin)) {
        from = tile_step(from, field->marks[grid_cell(field->grid, from)] & WAY_BACK);
        route_append(route, from);
    }
}
