// A question to the index: link both ends to the corners in their reach, run A* from corner to
// corner, and list the tiles of each leg.
#include "index.h"

#include "heap.h"
#include "landmarks.h"
#include "step_rule.h"

enum { NO_CORNER = -1 };

// What the question in hand knows of a corner.
typedef struct Visit {
    Cost g;
    uint64_t question; // all else is stale unless this is the index's
    int32_t h;
    int32_t parent;
    bool reaches_goal;
} Visit;

struct Index {
    Graph graph;
    bool diagonal;
    Bearings *bearings;

    Visit *visits;
    uint64_t question;
    Tile goal;
    Bearings goal_bearings;
    CornerList links;
    Heap heap;
};

Index *index_new(const Grid *grid, Gait gait)
{
    Graph graph;
    if (!graph_build(&graph, grid, gait))
        return NULL;
    Index *index = memory_new(1, sizeof *index);
    index->graph = graph;
    index->diagonal = gait.diagonal;
    index->bearings = landmarks_survey(&graph);
    index->visits = memory_new((size_t)graph.corners.count, sizeof(Visit));
    return index;
}

void index_free(Index *index)
{
    if (!index)
        return;
    graph_free(&index->graph);
    free(index->bearings);
    free(index->visits);
    free(index->links.items);
    heap_free(&index->heap);
    free(index);
}

static inline Cost leg_cost(const Index *index, int corner, Tile tile)
{
    return open_floor_cost(index->diagonal, index->graph.corners.tiles[corner], tile);
}

static inline Visit *visit(Index *index, int corner)
{
    Visit *known = &index->visits[corner];
    if (known->question != index->question) {
        int32_t by_floor = (int32_t)leg_cost(index, corner, index->goal);
        int32_t by_landmarks = bearings_gap(&index->bearings[corner], &index->goal_bearings);
        *known = (Visit){.g = INT64_MAX,
                         .question = index->question,
                         .h = by_floor > by_landmarks ? by_floor : by_landmarks};
    }
    return known;
}

static inline void reach(Index *index, int corner, int parent, Cost g)
{
    Visit *known = visit(index, corner);
    if (g < known->g) {
        known->g = g;
        known->parent = parent;
        heap_push(&index->heap, corner, g + known->h);
    }
}

static void find_links(Index *index, Tile tile)
{
    int corner = corners_at(&index->graph.corners, tile);
    index->links.count = 0;
    if (corner == NO_CORNER)
        corners_in_reach(&index->graph.corners, tile, &index->links);
    else
        corner_list_append(&index->links, corner);
}

static void link_goal(Index *index, Tile goal)
{
    find_links(index, goal);
    const CornerList *links = &index->links;
    Bearings bearings;
    for (int slot = 0; slot < LANDMARK_COUNT; slot++)
        bearings.costs[slot] = BEARING_LIMIT;
    for (int i = 0; i < links->count; i++) {
        int32_t leg = (int32_t)leg_cost(index, links->items[i], goal);
        for (int slot = 0; slot < LANDMARK_COUNT; slot++) {
            int32_t cost = leg + index->bearings[links->items[i]].costs[slot];
            bearings.costs[slot] = cost < bearings.costs[slot] ? cost : bearings.costs[slot];
        }
    }
    index->goal = goal;
    index->goal_bearings = bearings;
    for (int i = 0; i < links->count; i++)
        visit(index, links->items[i])->reaches_goal = true;
}

// Returns the last corner of a cheapest route. From one that reaches the goal h is exact, so the
// first of those to be taken ends the search.
static int search_corners(Index *index, Tile start, int *expansions)
{
    const Graph *graph = &index->graph;
    heap_clear(&index->heap);
    find_links(index, start);
    for (int i = 0; i < index->links.count; i++) {
        int corner = index->links.items[i];
        reach(index, corner, NO_CORNER, leg_cost(index, corner, start));
    }
    for (;;) {
        int corner = heap_pop(&index->heap);
        Visit here = index->visits[corner];
        if (here.g + here.h < index->heap.priority)
            continue; // it has been reached more cheaply since
        ++*expansions;
        if (here.reaches_goal)
            return corner;
        for (int i = graph->first_edges[corner], end = graph->first_edges[corner + 1]; i < end; i++)
            reach(index, graph->edges[i].to, corner, here.g + graph->edges[i].cost);
    }
}

// Extends the route by the leg to `to`. In four directions each diagonal step becomes two.
static void list_leg(Route *route, bool diagonal, Tile to)
{
    Tile at = route->tiles[route->count - 1];
    int across = abs(to.x - at.x), down = abs(to.y - at.y);
    int diagonals = across < down ? across : down, straights = abs(across - down);
    Tile *next = route_extend(route, straights + (diagonal ? 1 : 2) * diagonals);
    Tile way = {to.x > at.x ? 1 : -1, to.y > at.y ? 1 : -1};
    for (int i = 0; i < diagonals; i++) {
        if (!diagonal)
            *next++ = (Tile){at.x + way.x, at.y};
        at = (Tile){at.x + way.x, at.y + way.y};
        *next++ = at;
    }
    way = across > down ? (Tile){way.x, 0} : (Tile){0, way.y};
    for (int i = 0; i < straights; i++) {
        at = (Tile){at.x + way.x, at.y + way.y};
        *next++ = at;
    }
}

int index_route(Index *index, Tile from, Tile to, Route *route)
{
    int expansions = 0;
    route->count = 0;
    route_append(route, from);
    if (!corners_leg_is_open(&index->graph.corners, from, to)) {
        // Searching backward leaves each corner pointing at the next one of the route.
        index->question++;
        link_goal(index, from);
        int corner = search_corners(index, to, &expansions);
        for (; corner != NO_CORNER; corner = index->visits[corner].parent)
            list_leg(route, index->diagonal, index->graph.corners.tiles[corner]);
    }
    list_leg(route, index->diagonal, to);
    return expansions;
}
