// Short, soft, synthesised sounds. The device is opened when there is first something to play. No
// call fails without one: a later sound tries again.
#pragma once

#include "tiptoe/sim/sim.h"

// Sounds other than the world's events.
typedef enum Cue {
    CUE_FOCUS,
    CUE_PRESS,
    CUE_REFUSE,
    CUE_REWIND, // a tick of the clock; ask for it on every frame of a rewind
    CUE_MEDAL,
    CUE_FANFARE,
} Cue;

typedef struct Sound Sound;

// It starts silent, until the volume is set. The calls below do nothing when given NULL.
Sound *sound_new(void);
void sound_free(Sound *sound);

// From 0 to 100.
void sound_set_volume(Sound *sound, int volume, bool muted);

// A sound that has only just begun is not begun again, so a crowd is no louder than one enemy.
void sound_play(Sound *sound, Cue cue);
void sound_play_events(Sound *sound, const Events *events);
