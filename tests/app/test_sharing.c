// Codes, ghosts, packs, anyone's medals, and what --record may replace, in the whole game.
#include <glib/gstdio.h>

#include "campaign/catalogue.h"
#include "rig.h"
#include "session/sharing.h"
#include "tiptoe/io/tiled.h"

static const char HALL[] = "name: Hall\npar: 1.5\nH...T\n.....\n";

static const Progress *progress_of(const Rig *rig)
{
    return rig->app.profile.progress;
}

static void press(Rig *rig, SDL_Keycode key)
{
    rig_press(rig, key);
    rig_frames(rig, 4);
}

static void win(Rig *rig)
{
    rig_frames(rig, 1);
    rig_click_tile(rig, 4, 0);
    for (int i = 0; i < 20 && !g_str_equal(rig_screen(rig), "results"); i++)
        rig_play(rig, 30);
    assert_string_equal(rig_screen(rig), "results");
    rig_frames(rig, 2);
}

static void paste(Rig *rig, const char *text)
{
    SDL_SetClipboardText(text);
    SDL_Keysym keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    rig_send(rig, (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = true, .keysym = keysym}});
}

static char *contents(const Rig *rig, const char *name)
{
    g_autofree char *path = g_build_filename(rig->folder, name, NULL);
    return file_read(path, FILE_MAX_BYTES, NULL, NULL);
}

static void any_level_keeps_its_score_until_it_is_edited(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, HALL);
    win(rig);
    rig_quit(rig);

    rig_launch(rig, "name: Renamed\npar: 0.5\nH...T\n.....\n");
    LevelScore renamed = session_score(rig_session(rig), progress_of(rig));
    assert_true(renamed.best.won && renamed.best.medals[MEDAL_UNSEEN]);
    assert_in_range(renamed.best.ticks, 60, 62);
    assert_false(renamed.best.medals[MEDAL_PAR]);
    g_autofree char *same = rig_write(rig, "same.txt", HALL);
    g_autofree char *edited = rig_write(rig, "edited.txt", "H...T\n..#..\n");
    assert_true(level_score_in_file(progress_of(rig), same, NULL).best.medals[MEDAL_PAR]);
    LevelScore other = level_score_in_file(progress_of(rig), edited, NULL);
    assert_false(other.best.won || other.offers[MEDAL_PAR] || other.offers[MEDAL_TREASURE]);
}

static void a_tiled_map_is_scored_with_the_walls_that_the_player_chose(void **state)
{
    Rig *rig = *state;
    g_autofree char *path = rig_write(
        rig, "yard.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'/>"
        "<layer name='a'><data encoding='csv'>0,0,1</data></layer></map>");
    g_autoptr(MapChoice) choice = map_choice_new();
    map_choice_set(choice, CHOICE_LAYER, "a", CHOSEN_SOLID);
    choice->start = (Tile){0, 0};
    assert_true(map_choice_save(choice, rig->folder, path, NULL));
    g_autoptr(MapFile) played = map_load(path, &(MapOptions){.save_folder = rig->folder}, NULL);
    assert_non_null(played);
    Progress *progress = progress_new(NULL);
    LevelScore score = level_score(progress, played->level, NULL);
    progress_add(progress, score.id, (Standing){.won = true, .ticks = 60}, "", NULL);
    assert_true(level_score_in_file(progress, path, rig->folder).best.won);
    assert_false(level_score_in_file(progress, path, NULL).best.won);
    progress_free(progress);
}

static void treasure_has_a_medal_of_its_own(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, "H...T\n$....\n");
    win(rig);
    assert_false(rig_session(rig)->award.win.medals[MEDAL_TREASURE]);
    press(rig, SDLK_r);
    rig_click_tile(rig, 0, 1);
    rig_play(rig, 20);
    win(rig);
    rig_quit(rig);
    rig_launch(rig, "H...T\n$....\n");
    LevelScore score = session_score(rig_session(rig), progress_of(rig));
    assert_true(score.offers[MEDAL_TREASURE] && score.best.medals[MEDAL_TREASURE]);
}

static void a_pasted_win_is_raced_as_a_ghost(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, HALL);
    win(rig);
    int ticks = rig_world(rig)->tick;
    session_copy_code(rig_session(rig));
    char *code = SDL_GetClipboardText();
    g_autofree char *message = g_strconcat("Beat this: \"", code, "\"\n", NULL);
    code[strlen(code) - 3] = '\0';
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_TITLE});

    paste(rig, "hello");
    assert_non_null(strstr(toasts_latest(rig->app.display.toasts), "no share code"));
    paste(rig, code);
    assert_non_null(strstr(toasts_latest(rig->app.display.toasts), "cut short"));
    assert_string_equal(rig_screen(rig), "title");
    SDL_free(code);

    paste(rig, message);
    rig_play(rig, 30);
    Session *session = rig_session(rig);
    assert_false(session->watching);
    assert_int_equal(rig_world(rig)->tick, 0); // the ghost waits for the player
    assert_int_equal(ghost_winning_tick(session->source.ghost), ticks);
    assert_tile(mover_tile(ghost_at(session->source.ghost, ticks - 30)), 2, 0);
    win(rig);
    assert_true(session->award.counts);
    press(rig, SDLK_r);
    assert_true(rig_world(rig)->tick == 0 && session->source.ghost); // and waits again
}

static void a_pasted_level_waits_for_the_player(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, HALL);
    session_copy_code(rig_session(rig));
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_TITLE});
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_PASTE});
    rig_play(rig, 30);
    assert_null(rig_session(rig)->source.ghost);
    assert_int_equal(rig_world(rig)->tick, 0);
    win(rig);
}

static void a_pack_goes_on_in_natural_order(void **state)
{
    Rig *rig = *state;
    g_autofree char *pack = g_build_filename(rig->folder, "pack", NULL);
    g_mkdir(pack, 0700);
    g_free(rig_write(rig, "pack/10.txt", "H...T\n#....\n"));
    g_free(rig_write(rig, "pack/9.txt", "H...T\n"));
    g_free(rig_write(rig, "pack/9 notes.txt", "Two levels, of which this is neither.\n"));
    rig_launch(rig, NULL);
    rig_drop(rig, pack);
    rig_frames(rig, 4);
    press(rig, SDLK_RETURN);
    assert_string_equal(rig_session(rig)->source.file->level->name, "9");
    rig_play(rig, 30);
    assert_int_equal(rig_world(rig)->tick, 0);
    win(rig);
    press(rig, SDLK_RETURN);
    assert_string_equal(rig_session(rig)->source.file->level->name, "10");
    assert_null(source_next_path(&rig_session(rig)->source));

    rig_drop(rig, pack); // it starts on the first that is not won
    rig_frames(rig, 4);
    press(rig, SDLK_RETURN);
    assert_string_equal(rig_session(rig)->source.file->level->name, "10");
}

static void recording_never_costs_a_better_go(void **state)
{
    Rig *rig = *state;
    rig->options.record_path = g_build_filename(rig->folder, "go.replay", NULL);
    rig_launch(rig, HALL);
    win(rig);
    press(rig, SDLK_r);
    rig_quit(rig);
    g_autofree char *won = contents(rig, "go.replay");
    assert_non_null(strstr(won, "click 4 0"));

    rig_launch(rig, HALL); // no orders
    rig_play(rig, 10);
    rig_quit(rig);
    rig->options.script_path = g_strdup(rig->options.record_path);
    rig_launch(rig, NULL); // watched only in part, and with no map
    rig_play(rig, 20);
    assert_true(rig_session(rig)->watching);
    rig_quit(rig);
    g_autofree char *kept = contents(rig, "go.replay");
    assert_string_equal(kept, won);
    assert_null(contents(rig, "go.previous.replay"));

    g_clear_pointer(&rig->options.script_path, g_free);
    rig_launch(rig, HALL);
    rig_click_tile(rig, 1, 1);
    rig_play(rig, 10);
    rig_quit(rig);
    g_autofree char *latest = contents(rig, "go.replay");
    g_autofree char *previous = contents(rig, "go.previous.replay");
    assert_non_null(strstr(latest, "click 1 1"));
    assert_string_equal(previous, won);
}

static void the_save_folder_of_1_0_opens_with_its_medals_and_replays(void **state)
{
    Rig *rig = *state;
    g_autofree char *stored =
        g_build_filename(g_getenv("TIPTOE_SOURCE"), "tests/stored/1.0/save-folder", NULL);
    assert_true(settings_load(stored, NULL).muted);
    Progress *progress = progress_new(stored);
    progress_refresh(progress, NULL);
    Tally tally = campaign_tally(progress);
    assert_true(tally.won == 3 && tally.medals == 9 && tally.ticks == 704 + 1666 + 1408);

    rig_launch(rig, NULL);
    g_autofree char *path = catalogue_campaign_path(2);
    const char *best = progress_replay(progress, "03-night-watch.txt");
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_PLAY, path, .replay = best}));
    while (ghost_winning_tick(rig_session(rig)->source.ghost) == 0 &&
           !ghost_at(rig_session(rig)->source.ghost, 1408))
        continue;
    assert_int_equal(ghost_winning_tick(rig_session(rig)->source.ghost), 1408);
    assert_true(screens_go(rig->app.screens, (ScreenRequest){GO_WATCH, path, .replay = best}));
    for (int i = 0; i < 100000 && rig_world(rig)->state == WORLD_PLAYING; i++)
        screens_update(rig->app.screens, FRAME_SECONDS);
    assert_int_equal(world_hash(rig_world(rig)), 0xede282b9);
    progress_free(progress);
}

static void a_game_recorded_after_saving_in_the_lab_plays_on_that_map(void **state)
{
    Rig *rig = *state;
    rig->options.record_path = g_build_filename(rig->folder, "go.replay", NULL);
    rig_launch(rig, HALL);
    press(rig, SDLK_TAB);
    press(rig, SDLK_4);
    rig_click_tile(rig, 2, 0);
    rig_frames(rig, 2);
    const char *why_new;
    g_autofree char *saved = g_strdup(document_save(rig_session(rig)->document, &why_new, NULL));
    press(rig, SDLK_TAB);
    rig_click_tile(rig, 4, 1);
    rig_play(rig, 40);
    rig_quit(rig);

    g_auto(Replay) replay = {0};
    assert_true(replay_load(rig->options.record_path, &replay, NULL));
    g_autoptr(MapFile) map = replay_load_map(&replay, saved, NULL, NULL);
    assert_true(map && map->warnings->len == 0 && replay.log.count == 2);
    Game *game = game_new(map->level, REWIND_BUDGET_NONE);
    game_load_script(game, &replay.log);
    for (int tick = 0; tick < replay.end_tick; tick++)
        game_step(game, NULL);
    assert_int_equal(world_hash(game_sim(game)->world), replay.end_hash);
    game_free(game);
}

// A map that has been edited in the lab, with a file in the way of its drafts.
static void edit_with_no_room_for_a_draft(Rig *rig)
{
    rig_launch(rig, HALL);
    g_free(rig_write(rig, "tiptoe/drafts", ""));
    press(rig, SDLK_TAB);
    press(rig, SDLK_4);
    rig_click_tile(rig, 2, 1);
    rig_frames(rig, 2);
}

static void leaving_edits_that_have_no_draft_asks_first(void **state)
{
    Rig *rig = *state;
    edit_with_no_room_for_a_draft(rig);
    rig_window_event(rig, SDL_WINDOWEVENT_CLOSE);
    rig_send(rig, (SDL_Event){.type = SDL_QUIT});
    rig_frames(rig, 2);
    assert_string_equal(rig_screen(rig), "loss");
    press(rig, SDLK_RETURN);
    assert_string_equal(rig_screen(rig), "lab");
    assert_false(screens_go(rig->app.screens, (ScreenRequest){.to = GO_TITLE}));
    assert_false(screens_go(rig->app.screens, (ScreenRequest){.to = GO_QUIT}));
    assert_false(screens_are_quitting(rig->app.screens));

    rig_frames(rig, 2);
    press(rig, SDLK_DOWN);
    press(rig, SDLK_DOWN);
    press(rig, SDLK_RETURN);
    assert_true(screens_are_quitting(rig->app.screens));
    rig_quit(rig);
    assert_null(contents(rig, "recovered-hall.txt"));
}

static void on_a_signal_they_are_written_where_they_can_be(void **state)
{
    Rig *rig = *state;
    edit_with_no_room_for_a_draft(rig);
    rig_send(rig, (SDL_Event){.type = SDL_QUIT});
    assert_true(screens_are_quitting(rig->app.screens));
    rig_quit(rig);
    g_autofree char *recovered = contents(rig, "recovered-hall.txt");
    assert_string_equal(recovered, "name: Hall\npar: 1.5\nH...T\n..#..\n");
}

static void a_test_from_the_start_counts_and_leaves_the_level_unspent(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, NULL);
    g_autofree char *path = rig_write(rig, "mine.txt", "H.*.T\n.....\n");
    screens_go(rig->app.screens, (ScreenRequest){GO_EDIT, .path = path});
    rig_frames(rig, 2);
    rig_click_tile(rig, 2, 1);
    press(rig, SDLK_TAB);
    win(rig);
    assert_true(rig_session(rig)->award.counts);
    press(rig, SDLK_RETURN);
    assert_string_equal(rig_screen(rig), "lab");
    assert_true(rig_world(rig)->tick == 0 && rig_world(rig)->hero.gems == 0);
    const Level *level = game_sim(rig_session(rig)->game)->level;
    assert_int_equal(grid_at(&level->grid, (Tile){2, 1}), TERRAIN_WALL);
    assert_true(editor_can_undo(document_editor(rig_session(rig)->document)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_level_keeps_its_score_until_it_is_edited),
        RIG_TEST(a_tiled_map_is_scored_with_the_walls_that_the_player_chose),
        RIG_TEST(treasure_has_a_medal_of_its_own),
        RIG_TEST(a_pasted_win_is_raced_as_a_ghost),
        RIG_TEST(a_pasted_level_waits_for_the_player),
        RIG_TEST(a_pack_goes_on_in_natural_order),
        RIG_TEST(recording_never_costs_a_better_go),
        RIG_TEST(a_game_recorded_after_saving_in_the_lab_plays_on_that_map),
        RIG_TEST(the_save_folder_of_1_0_opens_with_its_medals_and_replays),
        RIG_TEST(leaving_edits_that_have_no_draft_asks_first),
        RIG_TEST(on_a_signal_they_are_written_where_they_can_be),
        RIG_TEST(a_test_from_the_start_counts_and_leaves_the_level_unspent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
