// The step rule: whether a mover may take a step, and what it costs. Walking, every search, the
// hover cursor and map checking all get their answer here.
#pragma once

#include "tiptoe/nav/grid.h"

// Costs are whole numbers, so that every build agrees. 8119 / 5741 is √2 to eight digits.
typedef int64_t Cost;
enum { COST_STRAIGHT = 5741, COST_DIAGONAL = 8119 };

typedef struct Gait {
    Mobility mobility;
    bool diagonal;
} Gait;

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_OFF_MAP,
    REFUSAL_NO_DIAGONALS,
    REFUSAL_CORNER,
    REFUSAL_TERRAIN, // and one more for each further terrain: see refusal_by
} Refusal;

static inline Refusal refusal_by(Terrain terrain)
{
    return (Refusal)(REFUSAL_TERRAIN + (int)terrain);
}

typedef struct Step {
    Refusal refusal;
    Cost cost; // 0 when refused
} Step;

// Standing on `tile`, which may be off the map: the cost is that of a straight step onto it.
Step step_onto(const Grid *grid, Mobility mobility, Tile tile);

// One step from a tile of the map. What `from` itself holds plays no part.
Step step_rule(const Grid *grid, Gait gait, Tile from, Direction direction);

// A clause for a person, such as "a diagonal step may not cut a corner".
const char *refusal_text(Refusal refusal);

static inline bool can_stand(const Grid *grid, Mobility mobility, Tile tile)
{
    return step_onto(grid, mobility, tile).refusal == REFUSAL_NONE;
}

static inline double cost_in_tiles(Cost cost)
{
    return (double)cost / COST_STRAIGHT;
}
