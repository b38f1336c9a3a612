// Plays a score. A layer fades by starting its notes more softly, so every change falls on the beat
// and a note that has begun always rings to its end.
#pragma once

#include "scores.h"
#include "tunes.h"

enum { MOST_TONES = 96, ECHO_FRAMES = SAMPLE_RATE * 3 / 8 };

// One partial of a note: a point that circles the origin and closes in on it. That takes four
// multiplications a sample, and no call to sin or exp.
typedef struct Tone {
    float x, y, turn_x, turn_y;
    float muffle, unmuffle; // the attack: from 1 down to 0, by a factor each sample
    Stereo gain;
} Tone;

// All zero is silence.
typedef struct Music {
    const MusicScore *score; // NULL lets the last notes die away
    Danger danger;
    float layers[DANGER_COUNT]; // the loudness of each, from 0 to 1
    int step, frames_to_step;
    Tone tones[MOST_TONES];
    int tone_count;
    Stereo echo[ECHO_FRAMES], echo_level;
    int echo_at, echo_frames_left;
} Music;

// A score other than the one that is playing starts from its beginning.
void music_set(Music *music, const MusicScore *score, Danger danger);

// Overwrites `frames`.
void music_render(Music *music, Stereo *frames, int count);
