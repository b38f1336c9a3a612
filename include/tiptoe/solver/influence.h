// What difference one enemy, fixture or gadget makes to a level, found by solving it without that
// piece. Leeway is not asked for, as that is several times slower.
#pragma once

#include "tiptoe/sim/piece.h"
#include "tiptoe/solver/solver.h"

typedef enum Influence {
    INFLUENCE_NONE,
    INFLUENCE_THREATENS, // it crosses or watches the way of the win, and so decides when to go
    INFLUENCE_HINDERS,   // without it there is a quicker or simpler win, which it spoils
    INFLUENCE_HELPS,     // without it the win that was found is longer
    INFLUENCE_NEEDED,    // without it no win was found
} Influence;

// "none", "threatens", "hinders", "helps" or "needed".
const char *influence_name(Influence influence);

typedef struct InfluenceCheck InfluenceCheck;

// Borrows the level and a win of it from tick 0. `limit` is on the search for a win without the
// piece, where the known one needs it. With 0 it asks only whether the piece makes any difference,
// and stops at the first sign that it does.
InfluenceCheck *influence_check_new(const Level *level, int piece, const Win *win, WinRules rules,
                                    Work limit);
void influence_check_free(InfluenceCheck *check);

// Does about `slice` more work, and returns whether it has finished.
bool influence_check_advance(InfluenceCheck *check, Work slice);

// Once it has finished. The ticks are those of the best win found without the piece, or 0.
Influence influence_check_result(const InfluenceCheck *check);
int influence_check_ticks(const InfluenceCheck *check);
