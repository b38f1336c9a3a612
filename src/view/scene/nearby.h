// The enemies on screen, or near enough to see onto it, sorted by distance from the hero. In a
// crowd a layer may draw only the nearest.
#pragma once

#include "canvas.h"

typedef struct NearbyEnemy {
    const Enemy *enemy;
    Tile tile;
} NearbyEnemy;

// Start from {0}.
typedef struct Nearby {
    NearbyEnemy *entries, *unsorted;
    int count, capacity, unsorted_capacity;
} Nearby;

void nearby_find(Nearby *nearby, const Canvas *canvas, const World *world);
void nearby_free(Nearby *nearby);
