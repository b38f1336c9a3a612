// When to go: the ticks at which a click on some tile would be forecast neither seen nor caught,
// with the hero unseen and free until then. He follows his plan until he leaves, and drops the rest
// of it. Each tick is tried by playing it.
#pragma once

#include "tiptoe/timeline/orders.h"

// How long he may wait.
enum { SAFE_WAIT_TICKS = 30 * TICKS_PER_SECOND };

enum { SAFE_NEVER = -1, SAFE_UNKNOWN = -2 };

// The first such tick from now to SAFE_WAIT_TICKS on, or SAFE_NEVER. Among hundreds of enemies that
// could take hours, so after a set amount of work it gives SAFE_UNKNOWN.
int safe_from(Situation now, Tile tile);

// The same for every tick, with the work spread over frames. It tries each fifth of a second first,
// and then the ticks between. The level and the workspace are borrowed.
typedef struct SafeMoments SafeMoments;

SafeMoments *safe_moments_new(Situation now, Tile tile);
void safe_moments_free(SafeMoments *moments);

// Whether it can answer for a hero who begins to wait at `tick` of the same plan.
bool safe_moments_cover(const SafeMoments *moments, int tick);

typedef enum SafeProgress { SAFE_BEGUN, SAFE_OUTLINED, SAFE_FINISHED } SafeProgress;

// Plays at most `steps` ticks more of the trials from `tick` to SAFE_WAIT_TICKS on.
SafeProgress safe_moments_advance(SafeMoments *moments, int tick, int steps);

// Whether a tick is safe or, until it is tried, lies between two that are.
bool safe_moments_look_safe(const SafeMoments *moments, int tick);

// The first tick that is tried and safe, from `tick` to SAFE_WAIT_TICKS on, or -1.
int safe_moments_first(const SafeMoments *moments, int tick);
