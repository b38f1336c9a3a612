// A question to the index: link both ends to the corners in their reach, run A* from corner to
// corner, and list the tiles of each leg.
#include "index.h"

#include "heap.h"
#include "landmarks.h"
#include "step_rule.h"

// Values of g.
#define UNSEEN INT64_MAX
#define EXPANDED (-1)

typedef struct Visit {
    Cost g;
    int32_t parent; // a corner, or ~i for the first leg from end number i
    bool reaches_goal;
} Visit;

struct Index {
    Corners corners;
    Graph graph;
    bool diagonal;
    Bearings *bearings;

    // For the question in hand.
    Tile goal;
    Bearings goal_bearings;
    Visit *visits;
    CornerList touched; // whose visits must be cleared afterwards
    CornerList links;
    Heap heap;
};

// Bearings must be true even for a corner that a route would not bend at, so they are taken on a
// fuller graph than the one that is searched.
static bool take_bearings(Index *index)
{
    Graph full;
    if (graph_build(&full, &index->corners, SCAN_ALL, index->diagonal))
        index->bearings = landmarks_survey(&full, &index->corners);
    graph_free(&full);
    return index->bearings != NULL;
}

Index *index_new(const Grid *grid, Gait gait, int most_corners)
{
    Index *index = memory_new(1, sizeof *index);
    index->diagonal = gait.diagonal;
    if (!corners_find(&index->corners, grid, gait.mobility, most_corners) ||
        !take_bearings(index) ||
        !graph_build(&index->graph, &index->corners, SCAN_BRUSHING_BOTH, gait.diagonal)) {
        index_free(index);
        return NULL;
    }
    index->visits = memory_new((size_t)index->corners.count, sizeof(Visit));
    for (int corner = 0; corner < index->corners.count; corner++)
        index->visits[corner].g = UNSEEN;
    return index;
}

void index_free(Index *index)
{
    if (!index)
        return;
    corners_free(&index->corners);
    graph_free(&index->graph);
    free(index->bearings);
    free(index->visits);
    free(index->touched.items);
    free(index->links.items);
    heap_free(&index->heap);
    free(index);
}

static inline Cost leg_cost(const Index *index, int corner, Tile tile)
{
    return open_floor_cost(index->diagonal, index->corners.tiles[corner], tile);
}

static void find_links(Index *index, Tile tile)
{
    int corner = corners_at(&index->corners, tile);
    index->links.count = 0;
    corners_in_reach(&index->corners, tile, SCAN_BRUSHED, &index->links);
    if (corner >= 0)
        corner_list_append(&index->links, corner);
}

static void link_goal(Index *index, Tile goal)
{
    find_links(index, goal);
    Bearings bearings;
    for (int slot = 0; slot < LANDMARK_COUNT; slot++)
        bearings.costs[slot] = BEARING_LIMIT;
    for (int i = 0; i < index->links.count; i++) {
        int corner = index->links.items[i];
        bearings_improve(&bearings, &index->bearings[corner], leg_cost(index, corner, goal));
        index->visits[corner].reaches_goal = true;
        corner_list_append(&index->touched, corner);
    }
    index->goal = goal;
    index->goal_bearings = bearings;
}

static inline void reach(Index *index, int corner, int parent, Cost g)
{
    Cost by_floor = leg_cost(index, corner, index->goal);
    Cost by_landmarks = bearings_gap(&index->bearings[corner], &index->goal_bearings);
    index->visits[corner].g = g;
    index->visits[corner].parent = parent;
    heap_push(&index->heap, corner, g + (by_floor > by_landmarks ? by_floor : by_landmarks));
}

// The processor cannot predict which edges give a cheaper way, so those are listed first, with no
// branch.
static void expand(Index *index, int corner)
{
    const Edge *edges = index->graph.edges;
    int first = index->graph.first_edges[corner], end = index->graph.first_edges[corner + 1];
    Cost g = index->visits[corner].g;
    index->visits[corner].g = EXPANDED;

    int *better = corner_list_reserve(&index->touched, end - first), count = 0;
    for (int i = first; i < end; i++) {
        better[count] = i;
        count += g + edges[i].cost < index->visits[edges[i].to].g;
    }
    for (int i = 0; i < count; i++) {
        Edge edge = edges[better[i]];
        better[i] = edge.to;
        reach(index, edge.to, corner, g + edge.cost);
    }
    index->touched.count += count;
}

static void start_from(Index *index, Tile end, int number)
{
    find_links(index, end);
    for (int i = 0; i < index->links.count; i++) {
        int corner = index->links.items[i];
        Cost g = leg_cost(index, corner, end);
        if (g < index->visits[corner].g)
            reach(index, corner, ~number, g);
        corner_list_append(&index->touched, corner);
    }
}

// Returns the last corner of a cheapest route. From one that reaches the goal the estimate is
// exact, so the first of those to be taken ends the search.
static int search_corners(Index *index, int *expansions)
{
    for (;;) {
        int corner = heap_pop(&index->heap);
        if (index->visits[corner].g == EXPANDED)
            continue;
        ++*expansions;
        if (index->visits[corner].reaches_goal)
            return corner;
        expand(index, corner);
    }
}

static void clear_visits(Index *index)
{
    for (int i = 0; i < index->touched.count; i++)
        index->visits[index->touched.items[i]] = (Visit){.g = UNSEEN};
    index->touched.count = 0;
    heap_clear(&index->heap);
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

int index_route(Index *index, Tile from, const Route *ends, Route *route)
{
    route->count = 0;
    route_append(route, from);

    // An end in plain view needs no search. Searching backward from the others leaves each corner
    // pointing at the next one of the route.
    Tile end = NO_TILE;
    Cost cost = UNSEEN;
    for (int i = 0; i < ends->count; i++) {
        Cost direct = open_floor_cost(index->diagonal, from, ends->tiles[i]);
        if (direct >= cost)
            continue;
        if (corners_leg_is_open(&index->corners, from, ends->tiles[i])) {
            end = ends->tiles[i];
            cost = direct;
            continue;
        }
        if (index->touched.count == 0)
            link_goal(index, from);
        start_from(index, ends->tiles[i], i);
    }

    int expansions = 0;
    if (index->touched.count > 0) {
        int corner = search_corners(index, &expansions);
        if (index->visits[corner].g + leg_cost(index, corner, from) < cost) {
            for (; corner >= 0; corner = index->visits[corner].parent)
                list_leg(route, index->diagonal, index->corners.tiles[corner]);
            end = ends->tiles[~corner];
        }
        clear_visits(index);
    }
    list_leg(route, index->diagonal, end);
    return expansions;
}
