#include "mixer.h"

#include <math.h>
#include <stddef.h>

enum { RETRIGGER_SAMPLES = SAMPLE_RATE / 14 };

static float loudness(Stereo gain)
{
    return gain.left + gain.right;
}

void mixer_play(Mixer *mixer, const Tune *tune, Stereo gain)
{
    Voice *spare = NULL;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++) {
        if (voice->tune == tune && voice->played == 0 && loudness(gain) > loudness(voice->gain))
            voice->gain = gain;
        if (voice->tune == tune && voice->played < RETRIGGER_SAMPLES &&
            loudness(gain) <= 2 * loudness(voice->gain))
            return;
        if (!voice->tune)
            spare = voice;
    }
    if (spare)
        *spare = (Voice){.tune = tune, .gain = gain};
}

static void add_voice(Voice *voice, Stereo *frames, int count)
{
    for (int i = 0; i < count; i++) {
        float sample = tune_sample(voice->tune, voice->played++);
        frames[i].left += sample * voice->gain.left;
        frames[i].right += sample * voice->gain.right;
    }
    if (voice->played >= tune_length(voice->tune))
        voice->tune = NULL;
}

// Many sounds at once are compressed, not clipped. This is close to tanh, and far cheaper.
static float limit(float sample)
{
    return sample / sqrtf(1 + sample * sample);
}

void mixer_render(Mixer *mixer, Stereo *frames, int count)
{
    music_render(&mixer->music, frames, count);
    for (int i = 0; i < count; i++)
        frames[i] =
            (Stereo){frames[i].left * mixer->music_gain, frames[i].right * mixer->music_gain};
    for (Voice *voice = mixer->voices; voice < mixer->voices + MAX_VOICES; voice++)
        if (voice->tune)
            add_voice(voice, frames, count);
    for (int i = 0; i < count; i++)
        frames[i] =
            (Stereo){limit(frames[i].left * mixer->gain), limit(frames[i].right * mixer->gain)};
}
