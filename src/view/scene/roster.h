// The enemies that bear on what is on screen, those nearest the hero first. A layer bounds its work
// in a crowd by taking only the first so many.
#pragma once

#include "canvas.h"

typedef struct RosterEntry {
    const Enemy *enemy;
    Tile tile;
} RosterEntry;

// Start from {0}.
typedef struct Roster {
    RosterEntry *entries, *unsorted;
    int count, capacity, unsorted_capacity;
} Roster;

// Takes in those who are off screen but could see onto it.
void roster_call(Roster *roster, const Canvas *canvas, const World *world);
void roster_free(Roster *roster);
