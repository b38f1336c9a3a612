// Adds the music and the sounds under way into one stream. It knows nothing of devices.
#pragma once

#include "music.h"

enum { MAX_VOICES = 16 };

typedef struct Voice {
    const Tune *tune; // NULL when free
    int played;       // samples
    Stereo gain;
} Voice;

// All zero is silence.
typedef struct Mixer {
    float gain, music_gain; // the first applies to the music too
    Voice voices[MAX_VOICES];
    Music music;
} Mixer;

// A tune that has only just begun is not begun again, unless this time it is much louder.
void mixer_play(Mixer *mixer, const Tune *tune, Stereo gain);

void mixer_render(Mixer *mixer, Stereo *frames, int count);

// These start the sounds that the hero hears, each from its own side and distance.
void mixer_play_events(Mixer *mixer, const Sim *sim, const Events *events);
void mixer_play_movers(Mixer *mixer, const Sim *sim);
