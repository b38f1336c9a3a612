// libtcod, the yardstick for routes, called as its manual says.
#pragma once

#include "tiptoe/nav/route.h"

typedef struct Peer Peer;

// The grid is borrowed, and holds floor, wall and, if `has_water`, shallow water.
Peer *peer_new(const Grid *grid, bool diagonal, bool has_water);
void peer_free(Peer *peer);

// Replaces `route` with the one that libtcod finds, or empties it.
void peer_route(Peer *peer, Tile from, Tile to, Route *route);

// Fills a whole distance field in four directions, which peer_distance then reads, in steps.
void peer_fill_field(Peer *peer, Tile origin);
int peer_distance(Peer *peer, Tile tile);
