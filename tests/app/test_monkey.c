// Sends random events of every device through every screen. Under the sanitizers it finds memory
// faults; in any build it checks that whatever the monkey did replays to the same world.
//
// TIPTOE_MONKEY_EVENTS and TIPTOE_MONKEY_SEED choose another run.
#include "campaign/catalogue.h"
#include "rig.h"
#include "support/remove_tree.h"

enum { EVENTS_A_FRAME = 4, EVENTS_A_SCENE = 150, USUAL_EVENTS = 6000 };

static const char ZOO[] = "hero: greedy\nwalker: 1,1 10,1 every 2\nguard: 5,5 9,5 bounce\n"
                          "############\n"
                          "#..........#\n"
                          "#H*K#~~=%%V#\n"
                          "#.C.L..=...#\n"
                          "#T..#..#+###\n"
                          "#...#.....Z#\n"
                          "#...#B.....#\n"
                          "############\n";

static const char TILED[] =
    "<map orientation='orthogonal' width='3' height='2' tilewidth='24' tileheight='12'>"
    "<tileset firstgid='1' tilewidth='24' tileheight='12' tilecount='1' columns='1'>"
    "<image source='gone.png' width='24' height='12'/></tileset>"
    "<layer name='walls' width='3' height='2'><data "
    "encoding='csv'>1,0,0,0,0,1</data></layer></map>";

typedef struct Monkey {
    Rig *rig;
    Dice dice;
    SDL_Point pointer;
    GPtrArray *files;
} Monkey;

static int roll(Monkey *monkey, int sides)
{
    return dice_roll(&monkey->dice, sides);
}

static SDL_Point any_place(Monkey *monkey)
{
    const Display *display = &monkey->rig->app.display;
    int x = roll(monkey, display->width + 8) - 4;
    return (SDL_Point){x, roll(monkey, display->height + 8) - 4};
}

static void move(Monkey *monkey)
{
    monkey->pointer = any_place(monkey);
    rig_move(monkey->rig, monkey->pointer);
}

static void click(Monkey *monkey)
{
    move(monkey);
    rig_click(monkey->rig, monkey->pointer);
}

static void hold_or_release(Monkey *monkey)
{
    rig_button(monkey->rig, (Uint8)(1 + roll(monkey, 4)), roll(monkey, 2), monkey->pointer);
}

static void turn_wheel(Monkey *monkey)
{
    float notches = (float)(roll(monkey, 13) - 6) / 2;
    rig_send(monkey->rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                                .y = (Sint32)notches,
                                                .direction = (Uint32)roll(monkey, 2),
                                                .preciseY = notches}});
}

static void press_useful_key(Monkey *monkey)
{
    static const SDL_Keycode keys[] = {SDLK_SPACE,  SDLK_z,      SDLK_d,    SDLK_g,     SDLK_TAB,
                                       SDLK_RETURN, SDLK_ESCAPE, SDLK_LEFT, SDLK_RIGHT, SDLK_UP,
                                       SDLK_DOWN,   SDLK_t,      SDLK_w,    SDLK_y,     SDLK_F6,
                                       SDLK_COMMA,  SDLK_PERIOD};
    rig_press(monkey->rig, keys[roll(monkey, G_N_ELEMENTS(keys))]);
}

static void touch_any_key(Monkey *monkey)
{
    static const Uint16 modifiers[] = {KMOD_NONE, KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL};
    SDL_Scancode place = (SDL_Scancode)roll(monkey, SDL_SCANCODE_KP_0);
    SDL_Keysym keysym = {place, SDL_GetKeyFromScancode(place), modifiers[roll(monkey, 4)], 0};
    if (place != SDL_SCANCODE_F11) // a full screen makes every frame dear
        rig_send(monkey->rig, (SDL_Event){.key = {.type = roll(monkey, 2) ? SDL_KEYDOWN : SDL_KEYUP,
                                                  .repeat = roll(monkey, 5) == 0,
                                                  .keysym = keysym}});
}

static void push_gamepad(Monkey *monkey)
{
    Uint8 button = (Uint8)roll(monkey, SDL_CONTROLLER_BUTTON_MAX);
    rig_send(monkey->rig, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = button}});
    if (roll(monkey, 8) > 0)
        rig_send(monkey->rig, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = button}});
    if (roll(monkey, 100) == 0)
        rig_send(monkey->rig, (SDL_Event){.cdevice = {SDL_CONTROLLERDEVICEREMOVED, .which = 99}});
}

static void lean_stick(Monkey *monkey)
{
    Uint8 axis = (Uint8)roll(monkey, SDL_CONTROLLER_AXIS_MAX);
    Sint16 value = (Sint16)(roll(monkey, 2) * (roll(monkey, 65536) - 32768));
    rig_send(monkey->rig,
             (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = axis, .value = value}});
}

static void tap(Monkey *monkey)
{
    SDL_Point at = any_place(monkey);
    for (int taps = 1 + roll(monkey, 2); taps > 0; taps--)
        rig_tap(monkey->rig, at);
}

// Up to three, which land, move and lift in any order. They all lift at the end, so that taps work.
static void use_fingers(Monkey *monkey)
{
    static const SDL_EventType types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION,
                                          SDL_FINGERUP};
    int fingers = 1 + roll(monkey, 3);
    for (int i = 0; i < 8; i++) {
        SDL_EventType type = types[i == 0 ? 0 : roll(monkey, G_N_ELEMENTS(types))];
        int finger = roll(monkey, fingers);
        rig_finger(monkey->rig, type, finger, any_place(monkey));
    }
    for (int finger = 0; finger < fingers; finger++)
        rig_finger(monkey->rig, SDL_FINGERUP, finger, any_place(monkey));
}

static void type_text(Monkey *monkey)
{
    static const char *const texts[] = {"a", "é", "%s", "/", "..", "\"", "字", "س", ""};
    SDL_Event event = {.type = roll(monkey, 4) ? SDL_TEXTINPUT : SDL_TEXTEDITING};
    g_strlcpy(event.text.text, texts[roll(monkey, G_N_ELEMENTS(texts))], sizeof event.text.text);
    rig_send(monkey->rig, event);
}

static void disturb_window(Monkey *monkey)
{
    static const SDL_WindowEventID changes[] = {SDL_WINDOWEVENT_FOCUS_LOST,
                                                SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_LEAVE,
                                                SDL_WINDOWEVENT_MINIMIZED};
    rig_window_event(monkey->rig, changes[roll(monkey, G_N_ELEMENTS(changes))]);
    rig_window_event(monkey->rig, SDL_WINDOWEVENT_RESTORED);
    if (roll(monkey, 20) == 0)
        rig_send(monkey->rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

// Mostly small, which keeps frames cheap.
static void resize(Monkey *monkey)
{
    int most = roll(monkey, 12) == 0 ? 1300 : 400;
    rig_resize(monkey->rig, 1 + roll(monkey, most), 1 + roll(monkey, most * 3 / 4));
}

static void drop_file(Monkey *monkey)
{
    rig_drop(monkey->rig, g_ptr_array_index(monkey->files, roll(monkey, (int)monkey->files->len)));
}

static void do_something(Monkey *monkey)
{
    static const struct {
        void (*deed)(Monkey *);
        int share; // in a thousand
    } habits[] = {{move, 130},
                  {click, 220},
                  {push_gamepad, 80},
                  {lean_stick, 40},
                  {tap, 100},
                  {use_fingers, 30},
                  {hold_or_release, 100},
                  {turn_wheel, 50},
                  {press_useful_key, 100},
                  {touch_any_key, 110},
                  {type_text, 20},
                  {disturb_window, 12},
                  {resize, 5},
                  {drop_file, 3}};
    int left = roll(monkey, 1000), habit = 0;
    while (left >= habits[habit].share)
        left -= habits[habit++].share;
    habits[habit].deed(monkey);
}

// --- Ways to each screen. Chance alone would seldom reach some, so they are taken in turn. ---

enum { SHORT_MAP, ZOO_MAP, TILED_MAP };

static void go(Monkey *monkey, ScreenRequest request)
{
    screens_go(monkey->rig->app.screens, request);
}

static void play(Monkey *monkey, int file)
{
    go(monkey, (ScreenRequest){GO_PLAY, .path = g_ptr_array_index(monkey->files, file)});
}

static void open_lesson(Monkey *monkey)
{
    g_autoptr(GPtrArray) lessons = catalogue_lessons();
    const char *path = lessons->pdata[roll(monkey, (int)lessons->len)];
    go(monkey, (ScreenRequest){GO_LESSON, path, .lesson_step = roll(monkey, 4)});
}

static void watch_a_win(Monkey *monkey)
{
    go(monkey, (ScreenRequest){GO_WATCH, g_ptr_array_index(monkey->files, SHORT_MAP),
                               .replay = "0 click 2 0\n"});
    rig_play(monkey->rig, 120);
}

static void open_story(Monkey *monkey)
{
    g_autofree char *path = catalogue_campaign_path(1);
    go(monkey, (ScreenRequest){GO_PLAY, .path = path, .with_story = true});
}

static void watch_an_old_recording(Monkey *monkey)
{
    go(monkey, (ScreenRequest){GO_WATCH, g_ptr_array_index(monkey->files, TILED_MAP),
                               .replay = "tiptoe-replay 1\nlevel 00000001 art\n0 click 1 1\n"});
    rig_play(monkey->rig, 1);
}

// With a file in the way of the draft.
static void quit_with_edits(Monkey *monkey)
{
    Rig *rig = monkey->rig;
    go(monkey, (ScreenRequest){.to = GO_BLANK_MAP});
    rig_resize(rig, 400, 300);
    rig_frames(rig, 2);
    g_autofree char *drafts = g_build_filename(rig->app.profile.folder, "drafts", NULL);
    remove_tree(drafts);
    g_free(rig_write(rig, "tiptoe/drafts", ""));
    rig_press(rig, SDLK_RIGHT);
    rig_press(rig, SDLK_RETURN);
    screens_go(rig->app.screens, (ScreenRequest){.to = GO_QUIT});
    remove_tree(drafts);
}

static const struct {
    const char *screen;
    int file;       // played first, or -1 for the title
    Destination to; // opened over that
    void (*open)(Monkey *);
} SCENES[] = {
    {"title", -1, GO_NOWHERE, NULL},
    {"levels", -1, GO_LEVELS, NULL},
    {"help", -1, GO_HELP, NULL},
    {"settings", -1, GO_SETTINGS, NULL},
    {"ending", -1, GO_ENDING, NULL},
    {"series", -1, GO_DAILY, NULL},
    {"series", -1, GO_ENDLESS, NULL},
    {"solution", ZOO_MAP, GO_SOLUTION, NULL},
    {"play", ZOO_MAP, GO_NOWHERE, NULL},
    {"menu", ZOO_MAP, GO_PAUSE_MENU, NULL},
    {"lab", ZOO_MAP, GO_LAB, NULL},
    {"lab", ZOO_MAP, GO_EDITOR, NULL},
    {"walls", TILED_MAP, GO_WALLS, NULL},
    {"play", ZOO_MAP, GO_NOWHERE, NULL},
    {"lab", -1, GO_NOWHERE, open_lesson},
    {"results", -1, GO_NOWHERE, watch_a_win},
    {"story", -1, GO_NOWHERE, open_story},
    {"old-recording", -1, GO_NOWHERE, watch_an_old_recording},
    {"loss", -1, GO_NOWHERE, quit_with_edits},
};

static void change_scene(Monkey *monkey, size_t scene)
{
    // It may have given the keys that some of these use to other actions.
    monkey->rig->app.profile.settings->binding_count = 0;
    if (SCENES[scene].file < 0)
        go(monkey, (ScreenRequest){.to = GO_TITLE});
    else
        play(monkey, SCENES[scene].file);
    go(monkey, (ScreenRequest){.to = SCENES[scene].to});
    if (SCENES[scene].open)
        SCENES[scene].open(monkey);
}

static void check_that_it_replays(const Session *session)
{
    Recording recording = game_recording(session->game);
    g_autofree char *text = replay_format(recording, &session->source.options);
    g_auto(Replay) replay = {0};
    assert_true(replay_parse("the monkey's game", text, strlen(text), &replay, NULL));
    Game *again = game_new(recording.level, REWIND_BUDGET_NONE);
    game_load_script(again, &replay.log);
    for (int tick = 0; tick < recording.end_tick; tick++)
        game_step(again, NULL);
    assert_int_equal(world_hash(game_sim(again)->world), recording.end_hash);
    game_free(again);
}

static GPtrArray *write_files(const Rig *rig)
{
    static const char *const files[][2] = {
        {"short.txt", "H.T\n"}, {"zoo.txt", ZOO},
        {"art.tmx", TILED},     {"broken.txt", "H?\n"},
        {"empty.tmj", ""},      {"bad.replay", "1 jump\n"},
        {"one.txt", "."},       {"walk.replay", "0 click 2 2\n90 pebble 3 3\n"}};
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_ptr_array_add(paths, rig_write(rig, files[i][0], files[i][1]));
    g_ptr_array_add(paths, g_strdup(rig->folder));
    return paths;
}

static void a_monkey_breaks_nothing(void **state)
{
    Rig *rig = *state;
    const char *events_wanted = g_getenv("TIPTOE_MONKEY_EVENTS"),
               *seed = g_getenv("TIPTOE_MONKEY_SEED");
    int64_t events = events_wanted ? g_ascii_strtoll(events_wanted, NULL, 10) : USUAL_EVENTS;
    g_autoptr(GPtrArray) files = write_files(rig);
    g_autoptr(GHashTable) screens = g_hash_table_new(g_str_hash, g_str_equal);
    Monkey monkey = {rig, {seed ? g_ascii_strtoull(seed, NULL, 10) : 1}, {0, 0}, files};
    rig->options.window_width = 400;
    rig->options.window_height = 300;
    rig_launch(rig, ZOO);

    for (int64_t i = 0; i < events; i++) {
        if (i % EVENTS_A_SCENE == 0) {
            if (rig_session(rig))
                check_that_it_replays(rig_session(rig));
            change_scene(&monkey, (size_t)(i / EVENTS_A_SCENE) % G_N_ELEMENTS(SCENES));
        }
        g_hash_table_add(screens, (char *)rig_screen(rig));
        do_something(&monkey);
        if (roll(&monkey, EVENTS_A_FRAME) == 0)
            app_frame(&rig->app, roll(&monkey, 7) * FRAME_SECONDS);
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(SCENES); i++)
        if (!g_hash_table_contains(screens, SCENES[i].screen))
            fail_msg("it never reached the screen '%s'", SCENES[i].screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(a_monkey_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
