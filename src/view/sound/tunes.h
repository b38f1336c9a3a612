// What each sound is made of: a few gliding notes, and how to work out their samples.
#pragma once

#include "tiptoe/view/sound.h"

enum { SAMPLE_RATE = 44100, TUNE_MAX_NOTES = 8 };

typedef struct Stereo {
    float left, right;
} Stereo;

// The gain of each side, for `pan` from -1, left, to 1. The power is the same wherever it is.
Stereo stereo_panned(float pan, float loudness);

typedef enum Timbre { TIMBRE_PURE, TIMBRE_BELL, TIMBRE_REED, TIMBRE_NOISE } Timbre;

typedef struct Note {
    int start, length;    // in milliseconds
    int pitch, end_pitch; // in hertz
    int loudness;         // from 0 to 100
    Timbre timbre;
} Note;

typedef struct Tune {
    Note notes[TUNE_MAX_NOTES];
} Tune;

extern const Tune TUNE_DOOR, TUNE_SPLASH;
const Tune *tune_of_footstep(const char *enemy_kind_name);
const Tune *tune_of_event(EventKind kind);
const Tune *tune_of_cue(Cue cue);

// In samples.
int tune_length(const Tune *tune);

// From -1 to 1. It is 0 at both ends, so that nothing clicks.
float tune_sample(const Tune *tune, int index);
