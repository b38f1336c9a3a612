// Fits rooms together, door to door, into as small a map as it can, and draws the level.
#pragma once

#include "rooms.h"
#include "tiptoe/base/dice.h"

enum { MAX_ROOMS = 9 };

typedef struct PlacedRoom {
    const Room *room;
    int parent;  // the room that it is entered from, or -1 for the start
    char prize;  // what its '@' is
    Terrain way; // what its 'a' is

    // From layout_fit.
    Tile corner;
    int turn; // bits: 1 mirrors x, 2 mirrors y, and 4 swaps the axes first
} PlacedRoom;

// Each room comes after its parent.
typedef struct Layout {
    PlacedRoom rooms[MAX_ROOMS];
    int count;
} Layout;

// Returns false if it found no way to fit them within that size.
bool layout_fit(Layout *layout, Dice *dice, int max_width, int max_height);

// A finished level with no name, or NULL if it cannot be played.
Level *layout_draw(const Layout *layout, Dice *dice);

// Puts what a symbol of a text map stands for on a tile that holds only terrain.
void level_put_symbol(Level *level, Tile tile, char symbol);
