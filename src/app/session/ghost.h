// An earlier go at the level, run beside the player's. It is only a picture: it plays in a world of
// its own, and nobody in the player's world notices it.
#pragma once

#include "platform/display.h"
#include "tiptoe/io/replay.h"
#include "tiptoe/view/scene.h"

typedef struct Ghost Ghost;

// From a recording of `level`, whose orders it takes over.
Ghost *ghost_new(const Level *level, Replay *replay);
void ghost_free(Ghost *ghost);

// Where it is at a tick. NULL once its go has ended, or if the tick is too far on to reach at once.
const Mover *ghost_at(Ghost *ghost, int tick);

// The tick at which it wins, or 0 if it does not, or would take too long to tell.
int ghost_winning_tick(Ghost *ghost);

// Its go as a recording, for watching. It belongs to the ghost.
const char *ghost_replay(const Ghost *ghost);

// Over a drawn scene. `ghost` may be NULL.
void ghost_draw(Ghost *ghost, Display *display, const Frame *frame);
