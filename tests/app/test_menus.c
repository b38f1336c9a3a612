// The menus, the catalogue and the medals, in the whole game.
#include <glib/gstdio.h>

#include "campaign/catalogue.h"
#include "platform/actions.h"
#include "rig.h"
#include "screens/lab/lessons/lessons.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/terrain.h"

enum { EMPTY_LESSON = 1, LONGEST_WIN = 600 };

static void settle(Rig *rig)
{
    rig_frames(rig, 4);
}

static void press(Rig *rig, SDL_Keycode key, int times)
{
    for (int i = 0; i < times; i++) {
        rig_press(rig, key);
        settle(rig);
    }
}

static void open_title(Rig *rig)
{
    rig_launch(rig, NULL);
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_TITLE});
    settle(rig);
}

static void credit(Progress *progress, const char *path)
{
    g_autofree char *level = catalogue_level_id(path);
    assert_true(progress_add(progress, level, (Standing){.won = true, .ticks = 600}, "", NULL));
}

// A shipped map in which nothing stands between the hero and the exit.
static Standing start_easy_level(Rig *rig)
{
    g_autofree char *path = lesson_path(EMPTY_LESSON);
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_PLAY, .path = path}));
    settle(rig);
    return catalogue_standing(rig->app.profile.progress, path);
}

static void await_results(Rig *rig)
{
    for (int i = 0; i < LONGEST_WIN / 30 && !g_str_equal(rig_screen(rig), "results"); i++)
        rig_play(rig, 30);
    assert_string_equal(rig_screen(rig), "results");
    settle(rig);
}

static Standing win(Rig *rig)
{
    Tile exit = rig_session(rig)->source.file->level->items[0].tile;
    rig_click_tile(rig, exit.x, exit.y);
    await_results(rig);
    return catalogue_standing(rig->app.profile.progress, rig_session(rig)->source.path);
}

static void medals_are_earned_kept_and_the_best_run_replays(void **state)
{
    Rig *rig = *state;
    open_title(rig);
    start_easy_level(rig);
    rig_play(rig, 60);
    game_rewind(rig_session(rig)->game, 50, INT_MAX);
    Standing first = win(rig);
    assert_true(first.won && first.medals[MEDAL_UNSEEN]);
    assert_false(first.medals[MEDAL_NO_REWIND] || first.medals[MEDAL_PAR]);

    press(rig, SDLK_r, 1);
    Standing second = win(rig);
    uint32_t hash = world_hash(rig_world(rig));
    assert_true(second.medals[MEDAL_NO_REWIND] && second.ticks < first.ticks);
    rig_quit(rig);

    open_title(rig);
    assert_int_equal(start_easy_level(rig).ticks, second.ticks);
    g_autofree char *path = lesson_path(EMPTY_LESSON);
    g_autofree char *level = catalogue_level_id(path);
    screens_go(rig->app.screens,
               (ScreenRequest){GO_WATCH, path,
                               .replay = progress_replay(rig->app.profile.progress, level)});
    await_results(rig);
    assert_int_equal(world_hash(rig_world(rig)), hash);
}

static void par_is_met_to_the_tick(void **state)
{
    Rig *rig = *state;
    open_title(rig);
    start_easy_level(rig);
    int ticks = win(rig).ticks;
    for (int par = ticks - 1; par <= ticks; par++) {
        rig_session(rig)->source.file->level->par = par;
        Award award = award_win(&rig->app.profile, rig_session(rig)->game, false, false, NULL,
                                rig->app.display.toasts);
        assert_int_equal(award.win.medals[MEDAL_PAR], par == ticks);
    }
    // The top bar and the result card show a time over the par only when it is missed.
    for (int time = 84; time <= 96; time++)
        assert_int_equal(strcmp(time_text(time).text, time_text(90).text) <= 0, time <= 90);
}

static void edits_replays_and_other_rules_earn_nothing(void **state)
{
    Rig *rig = *state;
    open_title(rig);
    start_easy_level(rig);
    session_edit(rig_session(rig), level_copy(rig_session(rig)->source.file->level));
    assert_false(win(rig).won);

    g_autofree char *path = lesson_path(EMPTY_LESSON);
    g_autofree char *replay = replay_format(game_recording(rig_session(rig)->game), NULL);
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_WATCH, path, .replay = replay}));
    await_results(rig);
    assert_false(start_easy_level(rig).won);
    rig_quit(rig);

    rig->options.map.diagonal = true;
    open_title(rig);
    start_easy_level(rig);
    assert_false(win(rig).won);
}

static void one_level_may_be_skipped_but_not_two(void **state)
{
    (void)state;
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    g_autoptr(GPtrArray) campaign = g_ptr_array_new();
    for (int i = 0; i < 5; i++)
        g_ptr_array_add(campaign, (char *)names[i]);
    Progress *progress = progress_new(NULL);
    assert_true(catalogue_is_open(campaign, progress, 1));
    assert_false(catalogue_is_open(campaign, progress, 2));
    credit(progress, "b");
    credit(progress, "e");
    assert_true(catalogue_is_open(campaign, progress, 2));
    assert_false(catalogue_is_open(campaign, progress, 3));
    assert_true(catalogue_is_open(campaign, progress, 4));
    assert_int_equal(catalogue_next_to_win(campaign, progress), 0);
    progress_free(progress);
}

static void a_locked_level_opens_only_when_chosen_twice(void **state)
{
    Rig *rig = *state;
    open_title(rig);
    press(rig, SDLK_DOWN, 1);
    press(rig, SDLK_RETURN, 1);
    press(rig, SDLK_RIGHT, 2);
    press(rig, SDLK_RETURN, 1);
    assert_string_equal(rig_screen(rig), "levels");
    press(rig, SDLK_RETURN, 1);
    assert_int_equal(rig_session(rig)->source.campaign_level, 2);
}

static void results_lead_to_the_next_level_and_at_last_to_the_ending(void **state)
{
    Rig *rig = *state;
    App *app = &rig->app;
    rig_launch(rig, NULL);
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    for (guint i = 0; i < campaign->len; i++) {
        int level = rig_session(rig)->source.campaign_level;
        assert_int_equal(level, catalogue_campaign_index(campaign->pdata[i]));
        rig_session(rig)->award.counts = true;
        screens_go(app->screens, (ScreenRequest){.to = GO_RESULTS});
        rig_frames(rig, 1);
        press(rig, SDLK_RETURN, 1);
        bool opens_chapter =
            level == 0 || (i + 1 < campaign->len &&
                           catalogue_campaign_index(campaign->pdata[i + 1]) / CHAPTER_LENGTH >
                               level / CHAPTER_LENGTH);
        assert_int_equal(g_str_equal(rig_screen(rig), "story"), opens_chapter);
        if (opens_chapter)
            press(rig, SDLK_ESCAPE, 1);
    }
    assert_string_equal(rig_screen(rig), "ending");
    press(rig, SDLK_RETURN, 1);
    assert_string_equal(rig_screen(rig), "title");
}

static void the_menu_shows_each_levels_solution_which_earns_nothing(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    for (int level = 0; level < (int)campaign->len; level++) {
        assert_true(
            screens_go(rig->app.screens, (ScreenRequest){GO_PLAY, .path = campaign->pdata[level]}));
        rig_frames(rig, 1);
        press(rig, SDLK_ESCAPE, 1);
        press(rig, SDLK_DOWN, 4);
        press(rig, SDLK_RETURN, 1);
        assert_true(rig_session(rig)->watching);
        assert_int_equal(rig_session(rig)->source.campaign_level,
                         catalogue_campaign_index(campaign->pdata[level]));
    }
    rig_play(rig, rig_session(rig)->replay.end_tick);
    await_results(rig);
    assert_int_equal(campaign_tally(rig->app.profile.progress).won, 0);
    press(rig, SDLK_RETURN, 1);
    assert_false(rig_session(rig)->watching);
    assert_int_equal(rig_session(rig)->source.campaign_level,
                     catalogue_campaign_index(campaign->pdata[campaign->len - 1]));
}

static void the_players_maps_are_listed_past_a_broken_one(void **state)
{
    Rig *rig = *state;
    open_title(rig);
    g_autofree char *folder = g_build_filename(rig->app.profile.folder, "maps", NULL);
    g_mkdir(folder, 0700);
    g_free(rig_write(rig, "tiptoe/maps/a \xff broken.txt", "##\n#?\n##"));
    g_free(rig_write(rig, "tiptoe/maps/aa notes.md", "H.T"));
    g_free(rig_write(rig, "tiptoe/maps/b.TXT", "name: Mine %s\nH.T"));
    rig_drop(rig, folder);
    settle(rig);
    press(rig, SDLK_RIGHT, 1);
    press(rig, SDLK_RETURN, 1);
    assert_non_null(rig_session(rig));
    assert_string_equal(rig_session(rig)->source.file->level->name, "Mine %s");
}

static void a_key_is_rebound_at_once_and_for_good(void **state)
{
    Rig *rig = *state;
    App *app = &rig->app;
    open_title(rig);
    screens_go(app->screens, (ScreenRequest){.to = GO_SETTINGS});
    settle(rig);
    press(rig, SDLK_LEFT, 2);
    press(rig, SDLK_TAB, 10);
    press(rig, SDLK_RETURN, 1);
    press(rig, SDLK_m, 1);
    assert_false(app->profile.settings->muted);
    rig_quit(rig);

    open_title(rig);
    assert_int_equal(action_key(app->profile.settings, ACTION_REWIND), SDLK_m);
    assert_int_equal(action_key(app->profile.settings, ACTION_MUTE), SDLK_z);
    assert_int_equal(app->profile.settings->volume, settings_default().volume - 10);
}

static void no_run_of_rebindings_shares_a_key_or_breaks_the_menus(void **state)
{
    (void)state;
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_RETURN, SDLK_LEFT, SDLK_TAB, SDLK_LSHIFT,
                                       SDLK_m,      SDLK_F11,    SDLK_z,    SDLK_x,   SDLK_r};
    Settings settings = settings_default();
    Dice dice = {11};
    for (int i = 0; i < 500; i++) {
        Action action = (Action)dice_roll(&dice, ACTION_REBINDABLE_COUNT);
        SDL_Keycode key = keys[dice_roll(&dice, G_N_ELEMENTS(keys))];
        if (!rebind(&settings, action, key))
            assert_int_equal(action_key(&settings, action), key);
        for (Action each = 0; each < ACTION_REBINDABLE_COUNT; each++) {
            assert_int_equal(action_of_key(&settings, action_key(&settings, each), false), each);
        }
        assert_int_equal(action_of_key(&settings, SDLK_ESCAPE, false), ACTION_MENU);
        assert_int_not_equal(action_key(&settings, ACTION_MUTE), SDLK_RETURN);
    }
}

static void every_menu_comes_to_rest_at_any_size(void **state)
{
    static const Destination menus[] = {GO_TITLE, GO_LEVELS, GO_HELP, GO_SETTINGS, GO_ENDING};
    static const SDL_Point sizes[] = {{1, 1}, {30, 700}, {800, 600}};
    Rig *rig = *state;
    App *app = &rig->app;
    open_title(rig);
    app->profile.settings->reduced_motion = true;
    for (size_t menu = 0; menu < G_N_ELEMENTS(menus); menu++) {
        screens_go(app->screens, (ScreenRequest){.to = menus[menu]});
        for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
            rig_resize(rig, sizes[size].x, sizes[size].y);
            rig_frames(rig, 40);
            assert_true(app_is_idle(app));
        }
        screens_go(app->screens, (ScreenRequest){.to = GO_BACK});
    }
}

static void each_level_of_the_first_chapter_has_walls_of_its_own(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    g_autoptr(GPtrArray) campaign = catalogue_chapter(0);
    g_autoptr(GHashTable) colours = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    for (unsigned i = 0; i < campaign->len; i++) {
        g_autoptr(MapFile) map = map_load(g_ptr_array_index(campaign, i), NULL, NULL);
        Grid grid = grid_new(2, 1);
        grid_set(&grid, (Tile){0, 0}, TERRAIN_WALL);
        // At a pixel a tile, a wall is its theme's colour alone.
        SDL_Surface *flat =
            terrain_paint_map(rig->app.display.atlas, &grid, terrain_seed(map->level), 4);
        assert_true(g_hash_table_add(colours, g_memdup2(flat->pixels, sizeof(int))));
        SDL_FreeSurface(flat);
        grid_free(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(medals_are_earned_kept_and_the_best_run_replays),
        RIG_TEST(par_is_met_to_the_tick),
        RIG_TEST(edits_replays_and_other_rules_earn_nothing),
        cmocka_unit_test(one_level_may_be_skipped_but_not_two),
        RIG_TEST(a_locked_level_opens_only_when_chosen_twice),
        RIG_TEST(results_lead_to_the_next_level_and_at_last_to_the_ending),
        RIG_TEST(the_menu_shows_each_levels_solution_which_earns_nothing),
        RIG_TEST(the_players_maps_are_listed_past_a_broken_one),
        RIG_TEST(a_key_is_rebound_at_once_and_for_good),
        cmocka_unit_test(no_run_of_rebindings_shares_a_key_or_breaks_the_menus),
        RIG_TEST(each_level_of_the_first_chapter_has_walls_of_its_own),
        RIG_TEST(every_menu_comes_to_rest_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
