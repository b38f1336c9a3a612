// The mixer, and the thread that keeps the device open only while there is something to hear.
#include <SDL.h>
#include <math.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tunes.h"

enum {
    MAX_VOICES = 12,
    BUFFER_SAMPLES = 512,
    RETRIGGER_SAMPLES = SAMPLE_RATE / 14,
    CLOSE_AFTER_MS = 4000,
};

typedef struct Voice {
    const Tune *tune; // NULL when free
    int played;       // samples
} Voice;

struct Sound {
    SDL_Thread *keeper; // started by the first sound
    SDL_mutex *lock;    // for all that follows
    SDL_cond *wake;
    Voice voices[MAX_VOICES];
    float gain;
    bool wanted; // a sound has begun since the keeper last looked
    bool quitting;
};

static void mix(void *context, Uint8 *stream, int bytes)
{
    Sound *sound = context;
    float *samples = (float *)stream;
    int count = bytes / (int)sizeof *samples;
    SDL_memset(stream, 0, (size_t)bytes);
    SDL_LockMutex(sound->lock);
    for (Voice *voice = sound->voices; voice < sound->voices + MAX_VOICES; voice++) {
        if (!voice->tune)
            continue;
        for (int i = 0; i < count; i++)
            samples[i] += sound->gain * tune_sample(voice->tune, voice->played++);
        if (voice->played >= tune_length(voice->tune))
            voice->tune = NULL;
    }
    SDL_UnlockMutex(sound->lock);
    // Many sounds at once are squeezed, not clipped.
    for (int i = 0; i < count; i++)
        samples[i] = tanhf(samples[i]);
}

// Returns false if it is time to quit, or if no sound has begun within the time.
static bool wait_for_sound(Sound *sound, Uint32 milliseconds)
{
    SDL_LockMutex(sound->lock);
    int status = 0;
    while (!sound->wanted && !sound->quitting && status == 0)
        status = SDL_CondWaitTimeout(sound->wake, sound->lock, milliseconds);
    bool wanted = sound->wanted && !sound->quitting;
    sound->wanted = false;
    SDL_UnlockMutex(sound->lock);
    return wanted;
}

static int keep_device(void *context)
{
    Sound *sound = context;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return 0;
    SDL_AudioSpec spec = {.freq = SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 1,
                          .samples = BUFFER_SAMPLES,
                          .callback = mix,
                          .userdata = sound};
    while (wait_for_sound(sound, SDL_MUTEX_MAXWAIT)) {
        SDL_AudioDeviceID device = SDL_OpenAudioDevice(NULL, 0, &spec, NULL, 0);
        if (!device)
            break;
        SDL_PauseAudioDevice(device, 0);
        while (wait_for_sound(sound, CLOSE_AFTER_MS))
            continue;
        SDL_CloseAudioDevice(device);
    }
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return 0;
}

Sound *sound_new(void)
{
    Sound *sound = memory_new(1, sizeof *sound);
    sound->lock = SDL_CreateMutex();
    sound->wake = SDL_CreateCond();
    return sound;
}

void sound_free(Sound *sound)
{
    if (!sound)
        return;
    SDL_LockMutex(sound->lock);
    sound->quitting = true;
    SDL_CondSignal(sound->wake);
    SDL_UnlockMutex(sound->lock);
    SDL_WaitThread(sound->keeper, NULL);
    SDL_DestroyCond(sound->wake);
    SDL_DestroyMutex(sound->lock);
    free(sound);
}

void sound_set_volume(Sound *sound, int volume, bool muted)
{
    if (!sound)
        return;
    // The ear hears the square as more even steps.
    float level = muted ? 0 : (float)SDL_clamp(volume, 0, 100) / 100;
    SDL_LockMutex(sound->lock);
    sound->gain = level * level;
    SDL_UnlockMutex(sound->lock);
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
    if (!sound)
        return;
    SDL_LockMutex(sound->lock);
    Voice *voice = sound->gain > 0 ? voice_for(sound, tune) : NULL;
    if (voice) {
        *voice = (Voice){.tune = tune};
        sound->wanted = true;
        SDL_CondSignal(sound->wake);
    }
    SDL_UnlockMutex(sound->lock);
    if (voice && !sound->keeper)
        sound->keeper = SDL_CreateThread(keep_device, "sound", sound);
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
