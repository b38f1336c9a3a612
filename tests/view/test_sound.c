#include <SDL.h>
#include <math.h>
#include <stdio.h>

#include "sound/tunes.h"
#include "support/unit.h"
#include "tiptoe/sim/enemy_kind.h"

static const char RECORDING[] = "test_sound.raw";

static void assert_short_and_soft(const Tune *tune)
{
    int length = tune_length(tune);
    assert_in_range(length, SAMPLE_RATE / 50, SAMPLE_RATE * 3);
    float peak = 0, last = 0;
    for (int i = 0; i <= length + 1; i++) {
        float sample = tune_sample(tune, i);
        assert_true(fabsf(sample - last) < 0.15f); // a jump would be heard as a click
        peak = fmaxf(peak, fabsf(sample));
        last = sample;
    }
    assert_true(peak > 0.02f && peak < 0.8f && last == 0);
}

static void every_sound_is_short_and_soft(void **state)
{
    (void)state;
    for (EventKind kind = 0; kind <= EVENT_WON; kind++)
        assert_short_and_soft(tune_of_event(kind));
    for (Cue cue = 0; cue <= CUE_FANFARE; cue++)
        assert_short_and_soft(tune_of_cue(cue));
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        assert_short_and_soft(tune_of_footstep(enemy_kind(kind)->name));
    assert_short_and_soft(&TUNE_DOOR);
    assert_short_and_soft(&TUNE_SPLASH);
}

// The loudest sample that the device has been given, or -1 if it was never opened.
static float recorded_peak(void)
{
    FILE *file = fopen(RECORDING, "rb");
    if (!file)
        return -1;
    float peak = 0;
    for (float sample; fread(&sample, sizeof sample, 1, file) == 1;)
        peak = fmaxf(peak, fabsf(sample));
    fclose(file);
    return peak;
}

static Sound *sound_through(const char *driver, bool muted)
{
    remove(RECORDING);
    SDL_setenv("SDL_AUDIODRIVER", driver, true);
    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, true);
    Sound *sound = sound_new();
    sound_set_volume(sound, muted ? 0 : 100, 100);
    for (int i = 0; i < 100; i++)
        sound_play(sound, CUE_MEDAL);
    if (muted)
        sound_play_music(sound, PLACE_GARDEN, DANGER_CHASE);
    return sound;
}

// Plays `cue` now and then, if it is given. The limit is only so that broken audio fails the test.
static void wait_until_heard(Sound *sound, const Cue *cue)
{
    for (int tries = 0; recorded_peak() <= 0; tries++) {
        assert_true(tries < 3000);
        if (cue)
            sound_play(sound, *cue);
        SDL_Delay(10);
    }
}

static void a_crowd_is_heard_as_one(void **state)
{
    (void)state;
    Sound *sound = sound_through("disk", false);
    wait_until_heard(sound, NULL);
    sound_free(sound);
    assert_true(recorded_peak() < 0.4f);
}

static void music_reaches_the_device(void **state)
{
    (void)state;
    Sound *sound = sound_through("disk", true);
    sound_set_volume(sound, 100, 100);
    sound_play_music(sound, PLACE_GARDEN, DANGER_CALM);
    wait_until_heard(sound, NULL);
    sound_free(sound);
}

static void a_device_that_failed_is_tried_again(void **state)
{
    (void)state;
    Sound *sound = sound_through("no-such-driver", false);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "no-such-folder/sound.raw", true);
    Sound *unopened = sound_new(); // its driver starts, and then its device fails
    sound_set_volume(unopened, 100, 100);
    sound_play(unopened, CUE_PRESS);
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));

    SDL_setenv("SDL_DISKAUDIOFILE", RECORDING, true);
    wait_until_heard(sound, &(Cue){CUE_PRESS});
    sound_free(sound);
    remove(RECORDING);
    wait_until_heard(unopened, &(Cue){CUE_PRESS});
    sound_free(unopened);
}

static void no_device_is_opened_when_muted_or_needed_at_all(void **state)
{
    (void)state;
    sound_free(sound_through("disk", true));
    assert_true(recorded_peak() < 0);
    sound_free(sound_through("no-such-driver", false));
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sound_is_short_and_soft),
        cmocka_unit_test(a_crowd_is_heard_as_one),
        cmocka_unit_test(music_reaches_the_device),
        cmocka_unit_test(a_device_that_failed_is_tried_again),
        cmocka_unit_test(no_device_is_opened_when_muted_or_needed_at_all),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
