// Whether an enemy ever stands on, or sees, a tile that the hero treads in a win. The win is played
// twice: once to mark his tiles, and once to watch the enemy.
#pragma once

#include "attempt.h"

typedef struct Threat {
    Attempt attempt;
    const Win *win;
    int piece;
    bool *trodden; // by grid_cell
    int passes, given;
    bool is_found;
} Threat;

// Borrows the level, and a win from tick 0. Only a piece that is an enemy can be a threat.
Threat threat_new(const Level *level, int piece, const Win *win);
void threat_free(Threat *threat);

// Returns whether `is_found` is final.
bool threat_advance(Threat *threat, Work slice);
