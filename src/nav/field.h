// A distance field: one BFS that spreads from an origin and serves everyone who is heading there.
// Each tile keeps only the direction of its way back, and the rings spread no further than someone
// has asked. It finds the very routes that bfs.c finds.
#pragma once

#include "tiptoe/nav/route.h"

typedef struct Field Field;

// The grid is borrowed. The field is of no use once a tile has opened or closed to this mover.
Field *field_new(const Grid *grid, Gait gait);
void field_free(Field *field);

// Starts again. The mover need not be able to stand on `origin`.
void field_start(Field *field, Tile origin);

// Spreads until `tile` is reached or nothing is left. Returns the number of tiles expanded.
int field_spread_to(Field *field, Tile tile);

bool field_has_reached(const Field *field, Tile tile);

// Replaces `route` with at most `max_steps` of the way to the origin from a tile that is reached.
void field_route(const Field *field, Tile from, int max_steps, Route *route);
