// A better estimate for A* over tiles of any cost. If a landmark is 100 from one tile and 30 from
// another, they are at least 70 apart, whatever walls and water lie between.
//
// Landmarks only make searches quicker, so they are measured when that has come to be worth it.
#pragma once

#include "step_rule.h"

// A tile's distance to each landmark. Two things differ from a plain cost:
//
// - A step is charged half to the tile left and half to the tile entered, which makes distances the
//   same both ways. The first slot holds that half for the tile itself, so that it can be put
//   right.
// - They wrap round. That can only make a difference look smaller, so estimates stay safe.
enum { DISTANCE_SLOTS = 16 };
typedef struct Distances {
    uint16_t slots[DISTANCE_SLOTS];
} Distances;

typedef struct TileLandmarks TileLandmarks;

// The grid is borrowed. No landmark is measured yet.
TileLandmarks *tile_landmarks_new(const Grid *grid, Gait gait);
void tile_landmarks_free(TileLandmarks *landmarks);

// Returns whether there were any left to measure.
bool tile_landmarks_measure_all(TileLandmarks *landmarks);

// Counts a search's work, and measures one more landmark if earlier searches have taken as long as
// that does. So terrain that is searched only once, between two brush strokes, gets none.
void tile_landmarks_count_work(TileLandmarks *landmarks, int expansions);

// Estimates stay safe when a tile gets dearer or closes. All are dropped if it becomes cheaper than
// it has ever been, so a gate that keeps opening and closing drops them once.
void tile_landmarks_tile_changed(TileLandmarks *landmarks, Tile tile);

// By cell, or NULL while there is no landmark.
const Distances *tile_landmarks_distances(const TileLandmarks *landmarks);

// Distances count in halves of a tile or, with diagonals, in twelfths: 17 / 12 is nearly √2.
enum { DIAGONAL_UNITS = 17 };
static inline int units_per_half_tile(bool diagonal)
{
    return diagonal ? 6 : 1;
}

// No route from the one tile to the other costs less than this.
static inline Cost distances_bound(const Distances *from, const Distances *to, bool diagonal)
{
    int16_t least = 0;
#pragma GCC unroll 1 // left as a loop, it is done with vector instructions
    for (int i = 0; i < DISTANCE_SLOTS; i++) {
        int16_t up = (int16_t)(to->slots[i] - from->slots[i]), down = (int16_t)-up;
        int16_t negative = (int16_t)(up < down ? up : down);
        least = (int16_t)(negative < least ? negative : least);
    }
    int two_units = diagonal ? 2 * COST_DIAGONAL / DIAGONAL_UNITS : COST_STRAIGHT;
    return (to->slots[0] - from->slots[0] - least) * two_units >> 1;
}
