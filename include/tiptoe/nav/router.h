// Answers the game's questions about routes, as fast as the map allows. Behind it are the searches
// of search.h, connected areas, shared distance fields and, on large maps, an index.
//
// Every answer is exactly optimal, and depends only on the terrain, the mover and the two ends:
// never on earlier questions or on router_prepare. Replays and rewind rely on that. All ends are on
// the map.
#pragma once

#include "tiptoe/nav/search.h"

typedef struct Router Router;

// On any other map, the plain searches are quick enough.
static inline bool grid_is_large(const Grid *grid)
{
    return grid->width * grid->height > 4096;
}

// How long a router may take to index a large map. It uses the index while the terrain is as it
// began.
typedef enum RouterSetup {
    ROUTER_INDEXED,     // up to a few tenths of a second
    ROUTER_BRIEF_SETUP, // a few milliseconds, for terrain that is being edited
    ROUTER_NO_SETUP,
} RouterSetup;

// The grid's cells are borrowed, and must not change. router_set_terrain changes a copy.
Router *router_new(const Grid *grid, RouterSetup setup);
void router_free(Router *router);

// Makes it choose between equally cheap routes as release 1.0 did: wherever the index does not
// serve, as plain A* does. On a large map that is slow. Call it before the first question.
void router_break_ties_as_astar(Router *router);

const Grid *router_grid(const Router *router);

// Changes one tile, as when a lock opens or rewind closes it. It is cheap, and holds at once.
void router_set_terrain(Router *router, Tile tile, Terrain terrain);

// Does now the set-up that the first question about this gait would otherwise wait for.
void router_prepare(Router *router, Gait gait);

// Whether the mover can stand on both tiles, and get from one to the other.
bool router_connected(Router *router, Gait gait, Tile from, Tile to);

// The reachable tile nearest to `to` in a straight line, the cheaper one on a tie. It never floods
// the map. The mover can stand on `from`.
Tile router_nearest(Router *router, Gait gait, Tile from, Tile to);

// Replaces `route` with a cheapest one, or empties it and returns false. On a map of up to
// 4,096 tiles, it is the route that ALGORITHM_ASTAR finds.
bool router_cheapest(Router *router, Gait gait, Tile from, Tile to, Route *route);

// The same for the fewest steps, listing only the first `max_steps`. The BFS spreads from `to`, so
// that all who chase one tile share it: the route is ALGORITHM_BFS's from `to` to `from`, reversed.
// `to` need not be a tile that the mover can stand on.
bool router_fewest_steps(Router *router, Gait gait, Tile from, Tile to, int max_steps,
                         Route *route);

// Whether router_fewest_steps would find a way, and one of more than `steps`. The BFS spreads no
// further than that.
bool router_is_far(Router *router, Gait gait, Tile from, Tile to, int steps);

// Does now the work of router_fewest_steps, but stops after about `most_tiles` expansions. Returns
// how many it made.
int router_spread_ahead(Router *router, Gait gait, Tile from, Tile to, int most_tiles);

// The same as router_cheapest for the route of any one search, run with no short cut.
bool router_search(Router *router, SearchQuery query, Route *route);

// Replaces `route` with the walk of a hero who uses `algorithm`, and returns whether it arrives.
// Greedy may stop short. The others go to router_nearest of a tile out of reach, and A* takes the
// greedy walk where that is a cheapest route. The mover can stand on `from`.
bool router_walk(Router *router, Algorithm algorithm, Gait gait, Tile from, Tile to, Route *route);

// Expansions made for the last answer, of tiles or of the index's nodes.
int router_expansions(const Router *router);
