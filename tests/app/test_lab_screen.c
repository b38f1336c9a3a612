// The lab as a player works it, in a window of 1280 × 720.
#include "campaign/catalogue.h"
#include "rig.h"
#include "session/map_document.h"
#include "tiptoe/io/lesson.h"
#include "tiptoe/view/palette.h"

static const char hall[] = ".........\n.........\nH.......T\n.........\n........Z\n";

// Where some buttons are.
static const SDL_Point EDIT_TAB = {322, 23}, LESSONS_TAB = {390, 23}, FOURTH_LESSON = {300, 470},
                       INSPECT_TAB = {50, 23}, COMPARE_TAB = {260, 23}, WATCH_SEARCH = {1148, 272},
                       GUARD_TOOL = {1128, 402}, MAP_PAGE = {1148, 69}, BLANK_MAP = {1100, 698},
                       NAME_FIELD = {1200, 127}, WIDER = {1253, 584};

static void click(Rig *rig, SDL_Point at)
{
    rig_click(rig, at);
    rig_frames(rig, 3);
}

static void click_tile(Rig *rig, int x, int y)
{
    click(rig, rig_middle_of(rig, (Tile){x, y}));
}

static void press(Rig *rig, SDL_Keycode key)
{
    rig_press(rig, key);
    rig_frames(rig, 2);
}

static void press_with_ctrl(Rig *rig, SDL_Keycode key)
{
    rig_send(rig,
             (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = KMOD_LCTRL}}});
    rig_frames(rig, 2);
}

static void open_lab(Rig *rig, SDL_Point tab)
{
    rig->options.window_width = 1280;
    rig->options.window_height = 720;
    rig_launch(rig, hall);
    rig_play(rig, 10);
    press(rig, SDLK_TAB);
    assert_string_equal(rig_screen(rig), "lab");
    click(rig, tab);
}

static const Level *level_of(const Rig *rig)
{
    return game_sim(rig_session(rig)->game)->level;
}

static bool is_route_colour(const Rig *rig, SDL_Point at)
{
    SDL_Color path = COLOUR_PATH;
    return rig_pixel(rig, at) == (uint32_t)(path.r << 16 | path.g << 8 | path.b);
}

static void the_world_is_frozen_and_steps_both_ways(void **state)
{
    Rig *rig = *state;
    open_lab(rig, INSPECT_TAB);
    int tick = rig_world(rig)->tick;
    uint32_t hash = world_hash(rig_world(rig));
    rig_frames(rig, 20);
    assert_true(app_is_idle(&rig->app));
    press(rig, SDLK_PERIOD);
    assert_int_equal(rig_world(rig)->tick, tick + 1);
    press(rig, SDLK_COMMA);
    assert_int_equal(world_hash(rig_world(rig)), hash);
    press(rig, SDLK_HOME);
    rig_press(rig, SDLK_TAB);
    assert_string_equal(rig_screen(rig), "play");
    assert_int_equal(rig_world(rig)->tick, 0);
}

static void a_zombie_s_search_ends_in_the_route_that_it_walks(void **state)
{
    Rig *rig = *state;
    open_lab(rig, INSPECT_TAB);
    Route route = {0};
    enemy_route(game_sim(rig_session(rig)->game), &rig_world(rig)->enemies[0], &route);
    Tile on_the_way = route.tiles[route.count / 2];
    route_free(&route);
    assert_true(is_route_colour(rig, rig_middle_of(rig, on_the_way)));
    click(rig, WATCH_SEARCH);
    assert_false(is_route_colour(rig, rig_middle_of(rig, on_the_way)));
    press(rig, SDLK_END);
    const Camera *camera = screens_top(rig->app.screens)->camera;
    assert_true(is_route_colour(rig, rect_middle(camera_tile_rect(camera, on_the_way))));
}

// The cards stand two by two, and a tile is 51 pixels.
static SDL_Point in_card(int card, int x, int y)
{
    static const SDL_Point middles[GAME_ALGORITHM_COUNT] = {{406, 227}, {1043, 227}, {406, 507}};
    return (SDL_Point){middles[card].x + (x - 4) * 51, middles[card].y + (y - 2) * 51};
}

static void all_three_cards_follow_a_dragged_end(void **state)
{
    Rig *rig = *state;
    open_lab(rig, COMPARE_TAB);
    rig_button(rig, SDL_BUTTON_LEFT, true, in_card(1, 8, 2));
    rig_move(rig, in_card(1, 0, 0));
    rig_frames(rig, 1);
    for (int card = 0; card < GAME_ALGORITHM_COUNT; card++) {
        assert_true(is_route_colour(rig, in_card(card, 0, 1)));
        assert_false(is_route_colour(rig, in_card(card, 4, 2)));
    }
}

static void a_patrol_is_drawn_and_undo_outlasts_play(void **state)
{
    Rig *rig = *state;
    open_lab(rig, EDIT_TAB);
    click(rig, GUARD_TOOL);
    click_tile(rig, 6, 0);
    click_tile(rig, 8, 0);
    click_tile(rig, 8, 1);
    assert_int_equal(level_of(rig)->patrols[0].waypoint_count, 3);
    press(rig, SDLK_TAB);
    assert_int_equal(rig_world(rig)->enemy_count, 2);
    assert_true(game_was_edited(rig_session(rig)->game));

    press(rig, SDLK_TAB);
    click(rig, EDIT_TAB);
    for (int i = 0; i < 3; i++)
        press_with_ctrl(rig, SDLK_z);
    assert_int_equal(rig_world(rig)->enemy_count, 1);
    assert_false(rig_session(rig)->unsaved_edits);
}

static void quitting_in_the_middle_of_typing_loses_nothing(void **state)
{
    Rig *rig = *state;
    open_lab(rig, EDIT_TAB);
    click(rig, MAP_PAGE);
    click(rig, WIDER);
    click(rig, NAME_FIELD);
    rig_send(rig, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = " né"}});
    rig_frames(rig, 2);
    g_autofree char *path = g_strdup(rig_session(rig)->source.path);
    g_autofree char *folder = g_strdup(rig->app.profile.folder);
    rig_quit(rig);

    g_autoptr(MapFile) map = map_load(path, NULL, NULL);
    MapDocument *document = document_new(map->level, path, map->text, folder);
    assert_true(document_restore_draft(document, NULL));
    assert_int_equal(editor_level(document_editor(document))->grid.width, 10);
    assert_true(g_str_has_suffix(editor_level(document_editor(document))->name, " né"));
    document_free(document);
}

static void edits_that_no_draft_can_take_are_not_left_unawares(void **state)
{
    Rig *rig = *state;
    open_lab(rig, EDIT_TAB);
    g_autofree char *obstacle = g_build_filename(rig->app.profile.folder, "drafts", NULL);
    assert_true(g_file_set_contents(obstacle, "a file where the folder should be", -1, NULL));
    click_tile(rig, 4, 0);
    click(rig, BLANK_MAP);
    assert_int_equal(grid_at(&level_of(rig)->grid, (Tile){4, 0}), TERRAIN_WALL);
    assert_string_equal(rig_screen(rig), "loss");
    static const SDL_Keycode leave[] = {SDLK_DOWN, SDLK_DOWN, SDLK_RETURN};
    for (size_t i = 0; i < G_N_ELEMENTS(leave); i++) {
        rig_frames(rig, 3);
        rig_press(rig, leave[i]);
    }
    rig_frames(rig, 3);
    assert_string_equal(level_of(rig)->name, "My map");
}

static void a_lesson_opens_from_the_list(void **state)
{
    Rig *rig = *state;
    open_lab(rig, LESSONS_TAB);
    click(rig, FOURTH_LESSON);
    assert_true(g_str_has_suffix(rig_session(rig)->source.path, "4-cost.txt"));
}

static void every_step_of_every_lesson_opens_and_plays_in_any_window(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, hall);
    g_autoptr(GPtrArray) paths = catalogue_lessons();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(Lesson) lesson = lesson_load(paths->pdata[i], NULL);
        for (int step = 0; step < lesson->step_count; step++) {
            screens_go(rig->app.screens,
                       (ScreenRequest){GO_LESSON, paths->pdata[i], .lesson_step = step});
            for (int side = 1; side < 1000; side *= 30) {
                rig_resize(rig, side, side);
                press(rig, SDLK_END);
            }
            assert_string_equal(rig_screen(rig), "lab");
        }
    }
}

static void another_timer_is_tried_without_touching_the_map(void **state)
{
    Rig *rig = *state;
    open_lab(rig, INSPECT_TAB);
    Command later = {.tick = rig_world(rig)->tick + 5, COMMAND_CLICK, {0, 0}};
    game_set_plan(rig_session(rig)->game, (Orders){&later, 1});
    click(rig, (SDL_Point){1128, 332}); // the left end of the slider for Calm
    assert_int_equal(level_of(rig)->repath_calm, 1);
    assert_int_equal(game_plan(rig_session(rig)->game).count, 1);
    assert_false(rig_session(rig)->unsaved_edits);
    click(rig, EDIT_TAB);
    assert_int_equal(level_of(rig)->repath_calm, REPATH_TICKS);
}

static bool lab_says(Rig *rig, const char *words)
{
    Screen *lab = screens_top(rig->app.screens);
    g_autoptr(GString) line = g_string_new(NULL);
    lab->type->describe(lab, line);
    return strstr(line->str, words);
}

static void a_dropped_lesson_takes_its_answer_from_a_finger(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, hall);
    g_autofree char *path =
        rig_write(rig, "own.txt", "H....\n....T\nstep: Which?\nsearch: bfs\ntask: click 3,1\n");
    rig_drop(rig, path);
    rig_frames(rig, 3);
    const Camera *camera = screens_top(rig->app.screens)->camera;
    for (int x = 2; x <= 3; x++) {
        rig_tap(rig, rect_middle(camera_tile_rect(camera, (Tile){x, 1})));
        rig_frames(rig, 3);
        assert_true(lab_says(rig, x == 3 ? "task=done" : "task=wrong"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_world_is_frozen_and_steps_both_ways),
        RIG_TEST(a_zombie_s_search_ends_in_the_route_that_it_walks),
        RIG_TEST(all_three_cards_follow_a_dragged_end),
        RIG_TEST(a_patrol_is_drawn_and_undo_outlasts_play),
        RIG_TEST(quitting_in_the_middle_of_typing_loses_nothing),
        RIG_TEST(edits_that_no_draft_can_take_are_not_left_unawares),
        RIG_TEST(a_lesson_opens_from_the_list),
        RIG_TEST(every_step_of_every_lesson_opens_and_plays_in_any_window),
        RIG_TEST(another_timer_is_tried_without_touching_the_map),
        RIG_TEST(a_dropped_lesson_takes_its_answer_from_a_finger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
