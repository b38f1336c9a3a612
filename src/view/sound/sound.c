// The mixer and the audio device.
#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tunes.h"

enum {
    MAX_VOICES = 12,
    BUFFER_SAMPLES = 512,
    RETRIGGER_SAMPLES = SAMPLE_RATE / 14,
    RETRY_MS = 2000,
};

typedef struct Voice {
    const Tune *tune; // NULL when free
    int played;       // samples
} Voice;

struct Sound {
    SDL_AudioDeviceID device; // 0 until there is something to play; its lock guards the voices
    Uint64 next_try;
    Voice voices[MAX_VOICES];
    float gain;
};

static void mix(void *context, Uint8 *stream, int bytes)
{
    Sound *sound = context;
    float *samples = (float *)stream;
    int count = bytes / (int)sizeof *samples;
    SDL_memset(stream, 0, (size_t)bytes);
    for (Voice *voice = sound->voices; voice < sound->voices + MAX_VOICES; voice++) {
        if (!voice->tune)
            continue;
        for (int i = 0; i < count; i++)
            samples[i] += sound->gain * tune_sample(voice->tune, voice->played++);
        if (voice->played >= tune_length(voice->tune))
            voice->tune = NULL;
    }
    // Many sounds at once are squeezed, not clipped.
    for (int i = 0; i < count; i++)
        samples[i] = tanhf(samples[i]);
}

static void close_device(Sound *sound)
{
    if (!sound->device)
        return;
    SDL_CloseAudioDevice(sound->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    sound->device = 0;
}

// A device that could not be opened, or has been unplugged, is tried again after a while.
static bool open_device(Sound *sound)
{
    if (sound->device && SDL_GetAudioDeviceStatus(sound->device) != SDL_AUDIO_STOPPED)
        return true;
    close_device(sound);
    if (SDL_GetTicks64() < sound->next_try)
        return false;
    SDL_AudioSpec spec = {.freq = SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 1,
                          .samples = BUFFER_SAMPLES,
                          .callback = mix,
                          .userdata = sound};
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
        if (sound->device)
            SDL_PauseAudioDevice(sound->device, 0);
        else
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    sound->next_try = SDL_GetTicks64() + RETRY_MS;
    return sound->device != 0;
}

Sound *sound_new(void)
{
    return memory_new(1, sizeof(Sound));
}

void sound_free(Sound *sound)
{
    if (sound)
        close_device(sound);
    free(sound);
}

void sound_set_volume(Sound *sound, int volume, bool muted)
{
    if (!sound)
        return;
    // The ear hears the square as more even steps.
    float level = muted ? 0 : (float)SDL_clamp(volume, 0, 100) / 100;
    SDL_LockAudioDevice(sound->device);
    sound->gain = level * level;
    SDL_UnlockAudioDevice(sound->device);
}

// NULL if all are busy, or the tune has only just begun.
static Voice *voice_for(Sound *sound, const Tune *tune)
{
    Voice *found = NULL;
    for (Voice *voice = sound->voices; voice < sound->voices + MAX_VOICES; voice++) {
        if (voice->tune == tune && voice->played < RETRIGGER_SAMPLES)
            return NULL;
        if (!voice->tune)
            found = voice;
    }
    return found;
}

static void play(Sound *sound, const Tune *tune)
{
    if (!sound || sound->gain == 0 || !open_device(sound))
        return;
    SDL_LockAudioDevice(sound->device);
    Voice *voice = voice_for(sound, tune);
    if (voice)
        *voice = (Voice){.tune = tune};
    SDL_UnlockAudioDevice(sound->device);
}

void sound_play(Sound *sound, Cue cue)
{
    play(sound, tune_of_cue(cue));
}

void sound_play_events(Sound *sound, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        play(sound, tune_of_event(events->items[i].kind));
}
