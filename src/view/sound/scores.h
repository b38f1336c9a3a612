// The music of each place, as repeating parts for a few instruments.
#pragma once

#include "tiptoe/view/sound.h"

enum { PARTIALS = 3, MOST_PARTS = 8, SCALE_NOTES = 7 };

// A sine wave that dies away.
typedef struct Partial {
    float ratio;   // to the note's pitch
    float level;   // at the start
    float seconds; // to fall to about a third
} Partial;

typedef struct Instrument {
    float attack_seconds;
    Partial partials[PARTIALS];
} Instrument;

typedef enum Pitching {
    PITCH_MELODY, // degrees count from the key note; it rests every third time through
    PITCH_CHORD,  // degrees count from the root of the bar's chord
    PITCH_FIXED,  // degrees count from the key note
} Pitching;

typedef struct Part {
    Danger layer;
    const Instrument *instrument; // NULL after the last part
    Pitching pitching;
    int octave;   // above the key note's
    int loudness; // from 0 to 100
    int pan;      // from -100, left, to 100
    // Bars with a space after each. A step is a dot for a rest, or a degree of the scale as a
    // hexadecimal digit.
    const char *bars;
} Part;

typedef struct MusicScore {
    int step_milliseconds, steps_in_bar;
    int key;                // hertz
    int scale[SCALE_NOTES]; // semitones above the key note
    const char *chords;     // the degree of each bar's root
    Part parts[MOST_PARTS];
} MusicScore;

const MusicScore *score_of(Place place);
