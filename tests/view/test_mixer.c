// What is heard, with no device. Given a folder, it also writes each place's music there as raw
// samples: 40 seconds calm, 10 of suspicion, 10 of chase, and calm again.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sound/mixer.h"
#include "support/unit.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/enemy_kind.h"

typedef struct Heard {
    double left, right; // root mean square
    float peak, largest_jump;
} Heard;

static Mixer *mixer_new(void)
{
    Mixer *mixer = memory_new(1, sizeof *mixer);
    mixer->gain = mixer->music_gain = 1;
    return mixer;
}

static Heard listen_to(Mixer *mixer, int seconds, FILE *copy)
{
    enum { BUFFER = SAMPLE_RATE / 50 };
    Heard heard = {0};
    Stereo frames[BUFFER];
    float last = NAN;
    for (int buffer = 0; buffer < 50 * seconds; buffer++) {
        mixer_render(mixer, frames, BUFFER);
        for (int i = 0; i < BUFFER; i++) {
            heard.left += frames[i].left * frames[i].left;
            heard.right += frames[i].right * frames[i].right;
            heard.peak = fmaxf(heard.peak, fmaxf(fabsf(frames[i].left), fabsf(frames[i].right)));
            heard.largest_jump = fmaxf(heard.largest_jump, fabsf(frames[i].left - last));
            last = frames[i].left;
        }
        if (copy)
            fwrite(frames, sizeof frames, 1, copy);
    }
    heard.left = sqrt(heard.left / (seconds * SAMPLE_RATE));
    heard.right = sqrt(heard.right / (seconds * SAMPLE_RATE));
    return heard;
}

static void every_bar_is_whole(void **state)
{
    (void)state;
    for (Place place = 0; place < PLACE_COUNT; place++) {
        const MusicScore *score = score_of(place);
        size_t steps = (size_t)score->steps_in_bar;
        for (int i = 0; i < MOST_PARTS && score->parts[i].instrument; i++)
            for (const char *bar = score->parts[i].bars; *bar; bar += steps + 1) {
                assert_int_equal(strspn(bar, ".0123456789abcdef"), steps);
                assert_int_equal(bar[steps], ' ');
            }
    }
}

static void music_grows_with_danger_never_clicks_and_ends_in_silence(void **state)
{
    (void)state;
    for (Place place = 0; place < PLACE_COUNT; place++) {
        Mixer *mixer = mixer_new();
        double before = 0.01;
        for (Danger danger = 0; danger < DANGER_COUNT; danger++) {
            music_set(&mixer->music, score_of(place), danger);
            Heard heard = listen_to(mixer, 10, NULL);
            assert_true(heard.left + heard.right > 1.1 * before);
            assert_true(heard.peak < 0.75f && heard.largest_jump < 0.1f);
            assert_true(mixer->music.tone_count < MOST_TONES);
            before = heard.left + heard.right;
        }
        music_set(&mixer->music, NULL, DANGER_CALM);
        assert_true(listen_to(mixer, 15, NULL).largest_jump < 0.1f);
        assert_true(listen_to(mixer, 1, NULL).peak == 0);
        free(mixer);
    }
}

static void music_has_its_own_volume(void **state)
{
    (void)state;
    Mixer *mixer = mixer_new();
    mixer->music_gain = 0;
    music_set(&mixer->music, score_of(PLACE_HOUSE), DANGER_CHASE);
    assert_true(listen_to(mixer, 1, NULL).peak == 0);
    mixer_play(mixer, &TUNE_DOOR, stereo_panned(0, 1));
    assert_true(listen_to(mixer, 1, NULL).peak > 0.05f);
    free(mixer);
}

// A corridor, with the hero at 20.
static Level *corridor(int zombie_x)
{
    Level *level = level_new(60, 1);
    level->start = (Tile){20, 0};
    level_add_spawn(level, enemy_kind_by_name("zombie"), (Tile){zombie_x, 0});
    LevelProblem problem;
    assert_true(level_finish(level, &problem));
    return level;
}

static Heard pebbles_at(const Sim *sim, int x, int count)
{
    Mixer *mixer = mixer_new();
    Events events = {.count = count};
    for (int i = 0; i < count; i++)
        events.items[i] = (Event){.kind = EVENT_PEBBLE, .tile = {x, 0}};
    mixer_play_events(mixer, sim, &events);
    Heard heard = listen_to(mixer, 1, NULL);
    free(mixer);
    return heard;
}

static void a_sound_comes_from_its_side_and_fades_with_distance(void **state)
{
    (void)state;
    Level *level = corridor(59);
    Workspace *workspace = workspace_new(level, ROUTER_NO_SETUP);
    Sim sim = sim_new(level, workspace);
    Heard here = pebbles_at(&sim, 20, 1), left = pebbles_at(&sim, 13, 1);
    Heard right = pebbles_at(&sim, 27, 1), far = pebbles_at(&sim, 50, 1);
    assert_true(here.left == here.right && here.left > right.right);
    assert_true(left.left > 2 * left.right && right.right > 2 * right.left);
    assert_true(far.right > 0 && far.right < right.right);
    assert_true(pebbles_at(&sim, 20, MAX_EVENTS).peak == here.peak);
    sim_free(&sim);
    workspace_free(workspace);
    level_free(level);
}

static void only_a_near_enemy_is_heard_and_is_a_danger(void **state)
{
    (void)state;
    for (int near = 0; near <= 1; near++) {
        Level *level = corridor(near ? 24 : 59);
        Workspace *workspace = workspace_new(level, ROUTER_NO_SETUP);
        Sim sim = sim_new(level, workspace);
        Mixer *mixer = mixer_new();
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
            sim_step(&sim, NULL);
            mixer_play_movers(mixer, &sim);
        }
        Heard heard = listen_to(mixer, 1, NULL);
        assert_true(near ? heard.right > heard.left : heard.peak == 0);
        assert_int_equal(sound_danger(&sim), near ? DANGER_CHASE : DANGER_CALM);
        free(mixer);
        sim_free(&sim);
        workspace_free(workspace);
        level_free(level);
    }
}

static int write_music(const char *folder)
{
    for (Place place = 0; place < PLACE_COUNT; place++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%s.f32", folder, place_name(place));
        FILE *file = fopen(path, "wb");
        if (!file) {
            perror(path);
            return 1;
        }
        Mixer *mixer = mixer_new();
        for (int part = 0; part <= DANGER_COUNT; part++) {
            music_set(&mixer->music, score_of(place), (Danger)(part % DANGER_COUNT));
            listen_to(mixer, part == 0 ? 40 : 10, file);
        }
        free(mixer);
        fclose(file);
    }
    return 0;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return write_music(argv[1]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bar_is_whole),
        cmocka_unit_test(music_grows_with_danger_never_clicks_and_ends_in_silence),
        cmocka_unit_test(music_has_its_own_volume),
        cmocka_unit_test(a_sound_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(only_a_near_enemy_is_heard_and_is_a_danger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
