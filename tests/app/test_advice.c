// What the play screen tells the player: the forecast in words, and tips.
#include "rig.h"
#include "screens/play/readout.h"
#include "screens/play/tips.h"

typedef struct Trial {
    MapFile *map;
    Game *game;
} Trial;

static Trial begin_trial(const Rig *rig, const char *text)
{
    g_autofree char *path = rig_write(rig, "trial.txt", text);
    MapFile *map = map_load(path, NULL, NULL);
    assert_non_null(map);
    return (Trial){map, game_new(map->level, REWIND_BUDGET_NONE)};
}

static void end_trial(Trial trial)
{
    game_free(trial.game);
    map_file_free(trial.map);
}

static PreviewRequest request_for(Trial trial, CommandKind kind, Tile tile)
{
    return (PreviewRequest){game_present(trial.game), .order = {.kind = kind, .tile = tile},
                            .with_foresight = true};
}

static void expect_readout(const Rig *rig, const char *map, CommandKind kind, Tile tile,
                           const char *start)
{
    Trial trial = begin_trial(rig, map);
    Preview preview = {0};
    preview_finish(&preview, request_for(trial, kind, tile));
    Readout readout = readout_of(&preview, game_sim(trial.game)->world);
    readout.words[strlen(start)] = '\0';
    assert_string_equal(readout.words, start);
    preview_free(&preview);
    end_trial(trial);
}

static void the_forecast_is_read_out(void **state)
{
    expect_readout(*state, "H......\n", COMMAND_CLICK, (Tile){6, 0}, "Safe: there in 1.5 s");
    expect_readout(*state, "H.T\n", COMMAND_CLICK, (Tile){2, 0}, "Safe all the way out");
    expect_readout(*state, "H.#.\n", COMMAND_CLICK, (Tile){3, 0}, "Safe, but he stops short");
    expect_readout(*state, "H...Z\n", COMMAND_CLICK, (Tile){2, 0}, "Caught by the zombie in");
    expect_readout(*state, "H...ZZ\n", COMMAND_CLICK, (Tile){2, 0}, "Caught by a zombie in");
    expect_readout(*state, "H.\n", COMMAND_CLICK, (Tile){0, 0}, "Safe here for now");
    expect_readout(*state, "guard: 8,0 facing left\nH....=...\n", COMMAND_CLICK, (Tile){3, 0},
                   "Seen by the guard in 0.4 s, but gets away");
    expect_readout(*state, "guard: 8,0 facing right\nH........\n", COMMAND_PEBBLE, (Tile){5, 0},
                   "Caught by the guard in");
    expect_readout(*state, "guard: 8,0 facing right\nH=.......\n", COMMAND_PEBBLE, (Tile){5, 0},
                   "Seen by the guard in");
    expect_readout(*state, "guard: 8,0 facing right\nH......#.\n", COMMAND_PEBBLE, (Tile){1, 0},
                   "Nobody would come");
}

static void expect_advice(const Rig *rig, const char *map, Tile tile, const char *advice)
{
    Trial trial = begin_trial(rig, map);
    Preview preview = {0};
    preview_finish(&preview, request_for(trial, COMMAND_CLICK, tile));
    assert_string_equal(readout_of(&preview, game_sim(trial.game)->world).advice.text, advice);
    preview_free(&preview);
    end_trial(trial);
}

static void an_unsafe_walk_is_told_when_it_would_be_safe(void **state)
{
    expect_advice(*state, "H....\n", (Tile){4, 0}, "");
    expect_advice(*state, "guard: 8,0 facing left\nH....=...\n", (Tile){3, 0},
                  "Safe? Not in the next 30 s");
    expect_advice(*state, "walker: 1,0 1,2\n#.\nH.\n#.\n", (Tile){1, 1}, "Safe in 0.3 s");
}

static void a_moving_crowd_is_foreseen_for_two_seconds(void **state)
{
    g_autofree char *crowd = g_strnfill(3000, 'Z');
    g_autofree char *map = g_strconcat("H....#", crowd, NULL);
    Trial trial = begin_trial(*state, map);
    const World *world = game_sim(trial.game)->world;
    Preview preview = {0};
    PreviewRequest request = request_for(trial, COMMAND_CLICK, (Tile){4, 0});
    request.running = true;
    preview_finish(&preview, request);
    request.running = false;
    assert_string_equal(readout_of(&preview, world).words, "Safe for the first 2.0 s");
    preview_update(&preview, request);
    while (!preview.forecast->finished)
        preview_update(&preview, request);
    assert_string_equal(readout_of(&preview, world).words, "Safe: there in 1.0 s");
    preview_free(&preview);
    end_trial(trial);
}

static void without_foresight_only_the_route_shows(void **state)
{
    Trial trial = begin_trial(*state, "H...Z\n");
    Preview preview = {0};
    PreviewRequest request = request_for(trial, COMMAND_CLICK, (Tile){3, 0});
    request.with_foresight = false;
    preview_finish(&preview, request);
    Frame frame = frame_of(game_sim(trial.game), NULL);
    preview_show(&preview, &frame);
    assert_null(frame.forecast);
    assert_true(route_ends_at(frame.plain_route, request.order.tile));
    assert_string_equal(readout_of(&preview, frame.sim->world).words, "");
    preview_free(&preview);
    end_trial(trial);
}

static void expect_tip(const Rig *rig, const char *map, int column, int ticks, const char *words)
{
    Trial trial = begin_trial(rig, map);
    Settings settings = settings_default();
    Tips tips = {0};
    game_order(trial.game, (Command){.kind = COMMAND_CLICK, .tile = {column, 0}}, NULL);
    for (int i = 0; i < ticks; i++) {
        Events events = {0};
        game_step(trial.game, &events);
        tips_notice(&tips, game_sim(trial.game), &events, (Controls){&settings, DEVICE_MOUSE});
    }
    if (*words ? !strstr(tips.words, words) : *tips.words)
        fail_msg("the tip is \"%s\", not about \"%s\"", tips.words, words);
    end_trial(trial);
}

static void tips_follow_what_happens(void **state)
{
    expect_tip(*state, "hero: greedy\nH.#.\n", 3, 60, "wall");
    expect_tip(*state, "hero: greedy\nHC..\n", 3, 60, "compass");
    expect_tip(*state, "hero: greedy\nHC..\n", 3, 420, "Press D");
    expect_tip(*state, "HT.*\n", 1, 60, "shut");
    expect_tip(*state, "H.L.\n", 3, 60, "key");
    expect_tip(*state, "H...\n", 3, 3600, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_forecast_is_read_out),
        RIG_TEST(an_unsafe_walk_is_told_when_it_would_be_safe),
        RIG_TEST(a_moving_crowd_is_foreseen_for_two_seconds),
        RIG_TEST(without_foresight_only_the_route_shows),
        RIG_TEST(tips_follow_what_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
