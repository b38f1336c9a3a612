// Maps and replays that are dropped, saved again or played back.
#include "campaign/catalogue.h"
#include "platform/folders.h"
#include "rig.h"

static const char ROOM[] = "name: Café %s\nH.........\n..........\n";

static const char *toast(const Rig *rig)
{
    const char *latest = toasts_latest(rig->app.display.toasts);
    return latest ? latest : "";
}

// Saves the map, and plays until the game has noticed.
static void save_map(Rig *rig, const char *text)
{
    g_free(rig_write(rig, "map.txt", text));
    for (int i = 0; !session_reload_if_saved(rig_session(rig)); i++) {
        assert_true(i < 3000);
        SDL_Delay(10);
    }
    // Play lets go of the old game when it reloads a map itself, or comes back to the top.
    Screen *play = screens_top(rig->app.screens);
    play->type->set_on_top(play, true);
    rig_frames(rig, 1);
}

static void a_dropped_map_opens_and_a_bad_one_is_explained(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, "H.\n");
    g_autofree char *good = rig_write(rig, "à côté.txt", ROOM);
    g_autofree char *bad = rig_write(rig, "bad.txt", "H.?\n");
    rig_drop(rig, good);
    rig_frames(rig, 1);
    assert_string_equal(SDL_GetWindowTitle(rig->app.window), "Café %s - Tiptoe");
    rig_drop(rig, bad);
    assert_non_null(strstr(toast(rig), "bad.txt:1:3"));
    rig_drop(rig, rig->folder);
    assert_string_equal(rig_session(rig)->source.path, good);
}

static void a_saved_map_is_reloaded_unless_it_is_broken(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    camera_zoom(rig_session(rig)->view.camera, 2, (SDL_Point){700, 300});
    Camera before = *rig_session(rig)->view.camera;
    save_map(rig, "H........#\n....");
    assert_non_null(strstr(rig_session(rig)->source.load_error, "map.txt:2"));
    assert_true(hero_can_stand(game_sim(rig_session(rig)->game), (Tile){9, 0}));

    save_map(rig, "H........#\n..........\n");
    assert_null(rig_session(rig)->source.load_error);
    assert_false(hero_can_stand(game_sim(rig_session(rig)->game), (Tile){9, 0}));
    const Camera *after = rig_session(rig)->view.camera;
    assert_true(after->zoom == before.zoom && after->centre_x == before.centre_x);
}

static void a_save_that_changes_no_rule_keeps_the_game(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_play(rig, 100);
    save_map(rig, "name: Renamed\nH.........\n..........\n");
    assert_true(rig_world(rig)->tick >= 99);
    assert_string_equal(SDL_GetWindowTitle(rig->app.window), "Renamed - Tiptoe");
}

static void unsaved_edits_outlast_a_save_from_outside(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_session(rig)->unsaved_edits = true;
    save_map(rig, "H.\n");
    assert_int_equal(game_sim(rig_session(rig)->game)->level->grid.width, 10);
    assert_non_null(strstr(toast(rig), "unsaved"));
}

static void an_exact_copy_of_a_campaign_level_counts_as_one(void **state)
{
    Rig *rig = *state;
    g_autofree char *original = catalogue_campaign_path(1), *name = g_path_get_basename(original);
    g_autofree char *text = file_read(original, FILE_MAX_BYTES, NULL, NULL);
    g_autofree char *copy = rig_write(rig, name, text);
    rig_launch(rig, ROOM);
    rig_drop(rig, copy);
    assert_int_equal(rig_session(rig)->source.campaign_level, 1);
    assert_string_equal(rig_session(rig)->source.progress_id, name);
    g_free(rig_write(rig, name, "HT\n"));
    rig_drop(rig, copy);
    assert_null(rig_session(rig)->source.progress_id);
}

static void a_copy_of_a_lesson_is_shipped_too(void **state)
{
    Rig *rig = *state;
    g_autofree char *original = data_path("maps/lessons/4-cost.txt");
    g_autofree char *text = file_read(original, FILE_MAX_BYTES, NULL, NULL);
    g_autofree char *copy = rig_write(rig, "4-cost.txt", text);
    assert_true(path_is_shipped(copy));
    g_free(rig_write(rig, "4-cost.txt", "HT\n"));
    assert_false(path_is_shipped(copy));
}

static void a_best_go_at_the_first_horde_still_plays(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    g_autofree char *path = data_path("maps/extra/horde.txt");
    const char *go = "tiptoe-replay 1\nlevel c1272714 The Horde\n60 queue 163 40\n";
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_WATCH, path, .replay = go}));
    assert_int_equal(rig_world(rig)->enemy_count, 10000);
}

static void edit_to(Rig *rig, const char *text)
{
    g_autofree char *path = rig_write(rig, "edited.txt", text);
    g_autoptr(MapFile) edited = map_load(path, NULL, NULL);
    session_edit(rig_session(rig), g_steal_pointer(&edited->level));
    rig_play(rig, 2);
}

static bool shows_green(const Rig *rig, int x)
{
    return rig_pixel(rig, rig_middle_of(rig, (Tile){x, 0})) == 0x00ff00;
}

static void an_edit_is_patched_over_a_maps_own_art(void **state)
{
    Rig *rig = *state;
    g_autofree char *image = g_build_filename(rig->folder, "green.bmp", NULL);
    SDL_Surface *green = SDL_CreateRGBSurfaceWithFormat(0, 16, 16, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(green, NULL, SDL_MapRGB(green->format, 0, 255, 0));
    SDL_SaveBMP(green, image);
    SDL_FreeSurface(green);
    g_autofree char *lawn = rig_write(
        rig, "lawn.tmx",
        "<map orientation='orthogonal' width='7' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
        "<image source='green.bmp' width='16' height='16'/></tileset>"
        "<layer name='ground' width='7' height='1'><data encoding='csv'>1,1,1,1,1,1,1</data>"
        "</layer></map>");
    rig_launch(rig, ROOM);
    rig_drop(rig, lawn);
    rig_play(rig, 1);
    rig_press(rig, SDLK_ESCAPE); // the panel that asks what blocks
    rig_play(rig, 2);

    edit_to(rig, "...H.#.\n");
    assert_true(shows_green(rig, 6) && !shows_green(rig, 5));
    edit_to(rig, "...H.#..\n");
    assert_false(shows_green(rig, 6));
    edit_to(rig, "...H..#\n");
    assert_true(shows_green(rig, 5) && !shows_green(rig, 6));
}

static char *record_a_walk(Rig *rig)
{
    rig->options.record_path = g_build_filename(rig->folder, "a walk.txt", NULL);
    rig_launch(rig, ROOM);
    rig_play(rig, 20);
    rig_click_tile(rig, 4, 1);
    rig_play(rig, 100);
    assert_int_equal(rig_quit(rig), STATUS_OK);
    return g_steal_pointer(&rig->options.record_path);
}

static void a_replay_takes_no_orders_and_stops_at_its_end(void **state)
{
    Rig *rig = *state;
    g_autofree char *recording = record_a_walk(rig);
    rig_launch(rig, ROOM);
    rig_drop(rig, recording);
    rig_play(rig, 10);
    rig_click_tile(rig, 9, 0);
    rig_play(rig, 300);
    assert_in_range(rig_world(rig)->tick, 118, 120);
    assert_tile(rig_world(rig)->hero.mover.to, 4, 1);
    assert_string_equal(toast(rig), "The replay ends here.");
    rig_click_tile(rig, 9, 0);
    assert_int_equal(rig_world(rig)->hero.stop_count, 1);
}

static void a_replay_that_goes_differently_says_so(void **state)
{
    Rig *rig = *state;
    g_autofree char *recording = record_a_walk(rig);
    g_autofree char *text = file_read(recording, FILE_MAX_BYTES, NULL, NULL);
    strstr(text, "click 4 1")[strlen("click ")] = '3';
    rig->options.script_path = rig_write(rig, "changed.replay", text);
    rig_launch(rig, ROOM);
    rig_play(rig, 300);
    assert_non_null(strstr(toast(rig), "changed.replay"));
}

static void a_dropped_replay_brings_its_map_or_says_which_it_needs(void **state)
{
    Rig *rig = *state;
    g_autofree char *recording = record_a_walk(rig);
    rig_launch(rig, "H..\n");
    g_autofree char *old = rig_write(rig, "old.replay", "tiptoe-replay 1\nlevel 00000000 Café\n");
    rig_drop(rig, old);
    assert_non_null(strstr(toast(rig), "Café"));
    assert_false(rig_session(rig)->watching);
    rig_drop(rig, recording);
    assert_true(rig_session(rig)->watching);
    assert_string_equal(game_sim(rig_session(rig)->game)->level->name, "Café %s");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_dropped_map_opens_and_a_bad_one_is_explained),
        RIG_TEST(a_saved_map_is_reloaded_unless_it_is_broken),
        RIG_TEST(a_save_that_changes_no_rule_keeps_the_game),
        RIG_TEST(unsaved_edits_outlast_a_save_from_outside),
        RIG_TEST(an_exact_copy_of_a_campaign_level_counts_as_one),
        RIG_TEST(a_copy_of_a_lesson_is_shipped_too),
        RIG_TEST(a_best_go_at_the_first_horde_still_plays),
        RIG_TEST(an_edit_is_patched_over_a_maps_own_art),
        RIG_TEST(a_replay_takes_no_orders_and_stops_at_its_end),
        RIG_TEST(a_replay_that_goes_differently_says_so),
        RIG_TEST(a_dropped_replay_brings_its_map_or_says_which_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
