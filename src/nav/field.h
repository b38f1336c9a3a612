// Distance fields. Each is one BFS that spreads from an origin and serves everyone who is heading
// there. A tile keeps only the direction of its way back, and the rings spread no further than
// someone has asked. It finds the very routes that bfs.c finds.
#pragma once

#include "tiptoe/nav/route.h"

typedef struct Field Field;

// The fields of the last few origins: chasers near and far head for different tiles, and foresight
// takes turns between the present and a future. Start from {0}.
enum { FIELDS_KEPT = 6 };
typedef struct Fields {
    Field *recent[FIELDS_KEPT]; // the last used comes first; NULL until needed
} Fields;

void fields_free(Fields *fields);

// The grid is borrowed, and the same in every call. The mover need not be able to stand on
// `origin`. The field lasts until the next call.
Field *fields_get(Fields *fields, const Grid *grid, Gait gait, Tile origin);

// Sets up all their memory now.
void fields_prepare(Fields *fields, const Grid *grid, Gait gait);

// Call when this mover can stand on `tile` and could not before, or the reverse.
void fields_tile_changed(Fields *fields, Mobility mobility, Tile tile);

// Spreads until it reaches `tile`, or is `most_steps` wide, or has expanded
// `most_tiles` more, or can go no further. Returns the number of tiles expanded.
int field_spread(Field *field, Tile tile, int most_steps, int most_tiles);

// Replaces `route` with at most `max_steps` of the way to the origin, or empties it if the field
// has not reached `from`.
void field_route(const Field *field, Tile from, int max_steps, Route *route);
