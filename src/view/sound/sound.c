// The audio device, which SDL feeds from the mixer.
#include <SDL.h>
#include <stdlib.h>

#include "mixer.h"
#include "tiptoe/base/memory.h"

enum { BUFFER_FRAMES = 1024, RETRY_MS = 2000 };

struct Sound {
    SDL_AudioDeviceID device; // 0 until there is something to play; its lock guards the mixer
    Uint64 next_try;
    Mixer mixer;
};

static void fill_buffer(void *mixer, Uint8 *stream, int bytes)
{
    mixer_render(mixer, (Stereo *)stream, bytes / (int)sizeof(Stereo));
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
                          .channels = 2,
                          .samples = BUFFER_FRAMES,
                          .callback = fill_buffer,
                          .userdata = &sound->mixer};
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

// The ear hears the square as more even steps.
static float gain_of(int volume)
{
    float level = (float)SDL_clamp(volume, 0, 100) / 100;
    return level * level;
}

void sound_set_volume(Sound *sound, int volume, int music_volume)
{
    if (!sound)
        return;
    SDL_LockAudioDevice(sound->device);
    sound->mixer.gain = gain_of(volume);
    sound->mixer.music_gain = gain_of(music_volume);
    SDL_UnlockAudioDevice(sound->device);
}

// This is called on every frame, so only a change of score tries to open the device.
static void set_score(Sound *sound, const MusicScore *score, Danger danger)
{
    if (!sound)
        return;
    if (sound->mixer.gain == 0 || sound->mixer.music_gain == 0)
        score = NULL;
    if (score && score != sound->mixer.music.score)
        open_device(sound);
    SDL_LockAudioDevice(sound->device);
    music_set(&sound->mixer.music, score, danger);
    SDL_UnlockAudioDevice(sound->device);
}

void sound_play_music(Sound *sound, Place place, Danger danger)
{
    set_score(sound, score_of(place), danger);
}

void sound_stop_music(Sound *sound)
{
    set_score(sound, NULL, DANGER_CALM);
}

// Locks the mixer, unless nothing would be heard.
static bool lock_to_play(Sound *sound)
{
    if (!sound || sound->mixer.gain == 0 || !open_device(sound))
        return false;
    SDL_LockAudioDevice(sound->device);
    return true;
}

void sound_play(Sound *sound, Cue cue)
{
    if (!lock_to_play(sound))
        return;
    mixer_play(&sound->mixer, tune_of_cue(cue), stereo_panned(0, 1));
    SDL_UnlockAudioDevice(sound->device);
}

void sound_play_events(Sound *sound, const Sim *sim, const Events *events)
{
    if (events->count == 0 || !lock_to_play(sound))
        return;
    mixer_play_events(&sound->mixer, sim, events);
    SDL_UnlockAudioDevice(sound->device);
}

// This is called on every tick, so it leaves opening the device to the others.
void sound_play_movers(Sound *sound, const Sim *sim)
{
    if (!sound || !sound->device || !lock_to_play(sound))
        return;
    mixer_play_movers(&sound->mixer, sim);
    SDL_UnlockAudioDevice(sound->device);
}
