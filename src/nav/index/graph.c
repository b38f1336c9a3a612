// The graph of corners. From a tile it looks for those that can be reached directly: along its row
// and column, and then from each tile of its four diagonals, outward.
#include "corners.h"

#include "step_rule.h"

#include <stdlib.h>

static inline bool is_corner(const Corners *corners, const Stops *stops, Tile tile)
{
    return bits_get(stops->corners, grid_cell(&corners->grid, tile));
}

int corners_at(const Corners *corners, Tile tile)
{
    const Word *all = corners->stops[SLANT_EITHER].corners;
    int cell = grid_cell(&corners->grid, tile);
    if (!bits_get(all, cell))
        return -1;
    Word earlier = all[cell / WORD_BITS] & (((Word)1 << cell % WORD_BITS) - 1);
    return corners->count_before[cell / WORD_BITS] + __builtin_popcountll(earlier);
}

// The steps in a straight direction to the first corner or obstacle.
static inline int steps_to_stop(const Corners *corners, const Stops *stops, Tile tile, Tile way)
{
    const Word *bits = way.x ? stops->rows : stops->columns;
    int at = way.x ? grid_cell(&corners->grid, tile) : column_cell(&corners->grid, tile);
    return way.x + way.y > 0 ? bits_distance_up(bits, at) : bits_distance_down(bits, at);
}

static inline bool can_step_diagonally(const Corners *corners, Tile tile, Direction direction)
{
    const Grid *grid = &corners->grid;
    Gait gait = {corners->mobility, true};
    return step_cost(grid, gait, grid_cell(grid, tile), direction) > 0;
}

// Lists the corner that ends a straight look, if it is nearer than `limit` steps. Returns the limit
// for the next look alongside: what lies further is shadowed by whatever stopped this one.
static inline int look_along(const Corners *corners, const Stops *stops, Tile tile, Tile way,
                             int limit, CornerList *list)
{
    int steps = steps_to_stop(corners, stops, tile, way);
    if (steps >= limit)
        return limit;
    Tile stop = {tile.x + steps * way.x, tile.y + steps * way.y};
    if (is_corner(corners, stops, stop))
        corner_list_append(list, corners_at(corners, stop));
    return steps;
}

// Looks into the quarter between two straight directions. Returns how far its diagonal went.
__attribute__((always_inline)) static inline int look_between(const Corners *corners,
                                                              const Stops *stops, Tile tile,
                                                              Direction diagonal, CornerList *list)
{
    if (!can_step_diagonally(corners, tile, diagonal))
        return 0;
    Tile across = {direction_offset(diagonal).x, 0}, down = {0, direction_offset(diagonal).y};
    int across_limit = steps_to_stop(corners, stops, tile, across);
    int down_limit = steps_to_stop(corners, stops, tile, down);
    int steps = 0;
    do {
        tile = tile_step(tile, diagonal);
        steps++;
        if (is_corner(corners, stops, tile)) {
            corner_list_append(list, corners_at(corners, tile));
            break;
        }
        across_limit = look_along(corners, stops, tile, across, across_limit, list);
        down_limit = look_along(corners, stops, tile, down, down_limit, list);
    } while (can_step_diagonally(corners, tile, diagonal));
    return steps;
}

int corners_in_reach(const Corners *corners, Tile tile, CornerScan scan, CornerList *list)
{
    const Stops *all = &corners->stops[SLANT_EITHER];
    int work = 1;
#pragma GCC unroll 4
    for (Direction straight = DIR_RIGHT; straight <= DIR_UP; straight++)
        look_along(corners, all, tile, direction_offset(straight), INT32_MAX, list);
#pragma GCC unroll 4
    for (Direction diagonal = DIR_DOWN_RIGHT; diagonal < DIR_NONE; diagonal++) {
        const Stops *stops = scan == SCAN_ALL ? all : &corners->stops[slant_of(diagonal)];
        if (scan != SCAN_BRUSHING_BOTH || is_corner(corners, stops, tile))
            work += look_between(corners, stops, tile, diagonal, list);
    }
    return work;
}

bool corners_leg_is_open(const Corners *corners, Tile from, Tile to)
{
    Direction diagonal = direction_between(from, to);
    while (from.x != to.x && from.y != to.y) {
        if (!can_step_diagonally(corners, from, diagonal))
            return false;
        from = tile_step(from, diagonal);
    }
    int steps = abs(to.x - from.x) + abs(to.y - from.y);
    Tile way = direction_offset(direction_between(from, to));
    const Stops *stops = &corners->stops[slant_of(diagonal)];
    return steps == 0 || steps <= steps_to_stop(corners, stops, from, way);
}

// These keep the set-up of the largest maps to a few tenths of a second.
enum { MAX_EDGES = 4 * 1000 * 1000, MAX_WORK = 12 * 1000 * 1000 };

static void weigh_edges(Graph *graph, const Tile *tiles, const CornerList *ends, bool diagonal)
{
    graph->edges = memory_new((size_t)ends->count, sizeof(Edge));
    for (int i = 0, from = 0; i < ends->count; i++) {
        while (i == graph->first_edges[from + 1])
            from++;
        int to = ends->items[i];
        graph->edges[i] = (Edge){to, (int32_t)open_floor_cost(diagonal, tiles[from], tiles[to])};
    }
}

bool graph_build(Graph *graph, const Corners *corners, CornerScan scan, bool diagonal)
{
    *graph = (Graph){corners->count, memory_new((size_t)corners->count + 1, sizeof(int)), NULL};
    CornerList ends = {0};
    bool fits = true;
    for (int corner = 0, work = 0; fits && corner < corners->count; corner++) {
        work += corners_in_reach(corners, corners->tiles[corner], scan, &ends);
        graph->first_edges[corner + 1] = ends.count;
        fits = work <= MAX_WORK && ends.count <= MAX_EDGES;
    }
    if (fits)
        weigh_edges(graph, corners->tiles, &ends, diagonal);
    free(ends.items);
    return fits;
}

void graph_free(Graph *graph)
{
    free(graph->first_edges);
    free(graph->edges);
}
