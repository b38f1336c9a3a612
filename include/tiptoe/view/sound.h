// Synthesised sounds and music. The device is opened when there is first something to play. No
// call fails without one: a later sound tries again.
#pragma once

#include "tiptoe/sim/look.h"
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

// Each adds a layer to the music.
typedef enum Danger { DANGER_CALM, DANGER_SUSPICION, DANGER_CHASE, DANGER_COUNT } Danger;

typedef struct Sound Sound;

// It starts silent, until the volume is set. The calls below do nothing when given NULL.
Sound *sound_new(void);
void sound_free(Sound *sound);

// Each from 0 to 100. The first applies to the music too.
void sound_set_volume(Sound *sound, int volume, int music_volume);

// A sound that has only just begun is not begun again, so a crowd is no louder than one enemy.
void sound_play(Sound *sound, Cue cue);

// These are heard from where the hero stands. The second is for after each tick: enemies'
// footsteps, and doors.
void sound_play_events(Sound *sound, const Sim *sim, const Events *events);
void sound_play_movers(Sound *sound, const Sim *sim);

// The music goes on by itself, and follows a change within a beat or two.
void sound_play_music(Sound *sound, Place place, Danger danger);
void sound_stop_music(Sound *sound);

// From the moods of the enemies near the hero.
Danger sound_danger(const Sim *sim);
