#include "peer.h"

#include <glib.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>

struct Peer {
    const Grid *grid;
    TCOD_map_t map;
    TCOD_path_t path;
    TCOD_dijkstra_t field;
};

static Terrain terrain_at(const Grid *grid, int x, int y)
{
    return grid->cells[grid_cell(grid, (Tile){x, y})];
}

// Left to itself, libtcod cuts corners. A cost of 0 forbids a step.
static float step_cost(int from_x, int from_y, int x, int y, void *data)
{
    const Grid *grid = ((const Peer *)data)->grid;
    if (terrain_at(grid, x, y) == TERRAIN_WALL)
        return 0;
    if (x != from_x && y != from_y &&
        (terrain_at(grid, from_x, y) == TERRAIN_WALL ||
         terrain_at(grid, x, from_y) == TERRAIN_WALL))
        return 0;
    return terrain_at(grid, x, y) == TERRAIN_SHALLOW ? 3 : 1;
}

Peer *peer_new(const Grid *grid, bool diagonal, bool has_water)
{
    Peer *peer = g_new0(Peer, 1);
    peer->grid = grid;
    peer->map = TCOD_map_new(grid->width, grid->height);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            TCOD_map_set_properties(peer->map, x, y, true, terrain_at(grid, x, y) != TERRAIN_WALL);
    peer->path = diagonal || has_water
                     ? TCOD_path_new_using_function(grid->width, grid->height, step_cost, peer,
                                                    diagonal ? sqrtf(2) : 0)
                     : TCOD_path_new_using_map(peer->map, 0);
    peer->field = TCOD_dijkstra_new(peer->map, 0);
    return peer;
}

void peer_free(Peer *peer)
{
    TCOD_dijkstra_delete(peer->field);
    TCOD_path_delete(peer->path);
    TCOD_map_delete(peer->map);
    g_free(peer);
}

void peer_route(Peer *peer, Tile from, Tile to, Route *route)
{
    route->count = 0;
    if (!TCOD_path_compute(peer->path, from.x, from.y, to.x, to.y))
        return;
    route_append(route, from);
    for (int x, y; TCOD_path_walk(peer->path, &x, &y, false);)
        route_append(route, (Tile){x, y});
}

void peer_fill_field(Peer *peer, Tile origin)
{
    TCOD_dijkstra_compute(peer->field, origin.x, origin.y);
}

int peer_distance(Peer *peer, Tile tile)
{
    return (int)lroundf(TCOD_dijkstra_get_distance(peer->field, tile.x, tile.y));
}
