#include "app.h"

#include "campaign/catalogue.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "platform/actions.h"
#include "platform/host.h"
#include "platform/window.h"
#include "tiptoe/io/bundle.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/sound.h"
#include "tiptoe/view/ui.h"

// After a stall the world moves on by no more than these seconds, so that it does not lurch.
static const double LONGEST_FRAME = 0.1;

// A pack or a file of progress is not a map, and is opened as if it had been dropped on the window.
static bool is_not_a_map(const char *path)
{
    return path && (g_file_test(path, G_FILE_TEST_IS_DIR) || g_str_has_suffix(path, BUNDLE_SUFFIX));
}

static void open_first_screen(App *app, const Options *options, Inputs *inputs)
{
    if (options->lesson_path) {
        screens_go(app->screens, (ScreenRequest){GO_LESSON, .path = options->lesson_path});
    } else if (!inputs->map && !options->map_path) {
        g_autofree char *first_level = app->profile.is_new ? catalogue_campaign_path(0) : NULL;
        if (first_level)
            screens_go(app->screens, (ScreenRequest){GO_PLAY, .path = first_level});
    } else if (!inputs->map || (inputs->script.is_shared && !options->script_path)) {
        screens_go(app->screens, (ScreenRequest){GO_OPEN_FILE, .path = options->map_path});
    } else {
        Replay *script = inputs->has_script ? &inputs->script : NULL;
        screens_start(app->screens, session_new(&app->display, g_steal_pointer(&inputs->map),
                                                &inputs->map_options, script));
    }
    if (!screens_top(app->screens))
        screens_go(app->screens, (ScreenRequest){.to = GO_TITLE});
    if (screens_session(app->screens))
        screens_session(app->screens)->view.overlay = options->debug;
}

static void apply_settings(App *app)
{
    const Settings *settings = app->profile.settings;
    int points;
    SDL_GetWindowSize(app->window, &points, NULL);
    ui_set_magnification(app->display.ui, (double)app->display.width / MAX(points, 1),
                         settings->text_size);
    sound_set_volume(app->display.sound, settings->muted ? 0 : settings->volume,
                     settings->music_volume);
    if (app->full_screen != settings->full_screen)
        host_set_full_screen(app->window, settings->full_screen);
    app->full_screen = settings->full_screen;
    const Session *session = screens_session(app->screens);
    window_set_title(app->window, session ? game_sim(session->game)->level->name : NULL);
}

// The menus have the dungeon's music. A pause is for thinking, so it is never a chase.
static void choose_music(App *app)
{
    const Session *session = screens_session(app->screens);
    Look look = {PLACE_DUNGEON, 0};
    Danger danger = DANGER_CALM;
    if (session) {
        look_parse(game_sim(session->game)->level->look, &look);
        danger = sound_danger(game_sim(session->game));
        if (danger == DANGER_CHASE && session->pause != PAUSE_NONE)
            danger = DANGER_SUSPICION;
    }
    sound_play_music(app->display.sound, look.place, danger);
}

int app_open(App *app, const Options *options)
{
    // Whatever can be refused is refused before a window appears.
    GError *error = NULL;
    g_auto(Inputs) inputs = {0};
    bool has_inputs =
        (options->map_path || options->script_path) && !is_not_a_map(options->map_path);
    if (has_inputs && !inputs_load_with_go(&inputs, options))
        return STATUS_WRONG;
    if (options->record_path && !file_can_write(options->record_path, &error))
        return console_error(error);

    *app = (App){.window = window_open(options->window_width, options->window_height, &error),
                 .stale = true};
    if (!app->window)
        return console_error(error);
    SDL_Renderer *renderer = SDL_CreateRenderer(app->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!display_open(&app->display, renderer, sound_new(), &error)) {
        window_close(app->window);
        return console_error(error);
    }
    app->input.window = app->window;
    app->profile = profile_load(app->display.toasts);
    app->profile.is_new &= !options->map_path && !options->script_path && !options->lesson_path;
    app->map_options = options->map;
    app->map_options.save_folder = app->profile.folder;
    app->screens = screens_new(&app->display, &app->profile, &app->map_options);
    screens_record(app->screens, options->record_path,
                   inputs.map && *inputs.map->path ? inputs.map->path : NULL);
    open_first_screen(app, options, &inputs);
    apply_settings(app);
    window_set_icon(app->window, app->display.atlas);
    SDL_ShowWindow(app->window);
    app->last_frame = g_get_monotonic_time();
    return STATUS_OK;
}

int app_close(App *app)
{
    GError *error = NULL;
    int status = screens_free(app->screens, &error) ? STATUS_OK : console_error(error);
    if (app->profile.is_new) // so that the next launch opens the title
        profile_save_settings(&app->profile, app->display.toasts);
    profile_free(&app->profile);
    display_close(&app->display);
    window_close(app->window);
    g_free(app->trace);
    return status;
}

static bool take_global_action(App *app, Action action)
{
    Settings *settings = app->profile.settings;
    if (action == ACTION_MUTE) {
        settings->muted = !settings->muted;
        toasts_add(app->display.toasts, TOAST_NOTE, "Sound %s", settings->muted ? "off" : "on");
    } else if (action == ACTION_FULL_SCREEN) {
        settings->full_screen = !settings->full_screen;
    } else {
        return false;
    }
    profile_save_settings(&app->profile, app->display.toasts);
    return true;
}

// Whether the intent stops short of the top screen. A move or a release never does, so that a drag
// which began on the map always ends.
static bool intercept(App *app, const Intent *intent)
{
    InputKind kind = intent->input.kind;
    if (screens_top(app->screens)->wants_every_key && kind == INPUT_KEY_DOWN)
        return false;
    if (!ui_is_typing(app->display.ui) && take_global_action(app, intent->action))
        return true;
    return ui_input(app->display.ui, &intent->input) && kind != INPUT_MOVE &&
           kind != INPUT_RELEASE && kind != INPUT_KEY_UP;
}

// Where widgets do not have the keys anyway, as in play, the player can move the keys to them and
// back. A gamepad's d-pad does so by itself when there is no map to point at.
static bool switch_keys(App *app, const Intent *intent)
{
    Ui *ui = app->display.ui;
    bool lent = ui_keys_are_lent(ui);
    if (ui_uses_keyboard(ui) != lent || ui_is_typing(ui) || intent->input.kind != INPUT_KEY_DOWN)
        return false;
    bool nowhere_else = screens_top(app->screens)->map_use == MAP_UNUSED &&
                        intent->input.device == DEVICE_GAMEPAD &&
                        intent->input.key >= WIDGET_KEY_LEFT &&
                        intent->input.key <= WIDGET_KEY_DOWN;
    bool asked = intent->action == ACTION_BUTTONS;
    if (!asked && !(lent ? intent->action == ACTION_MENU && app->buttons_asked : nowhere_else))
        return false;
    app->buttons_asked = asked;
    ui_lend_keys(ui, !lent);
    return true;
}

static void give_to_screen(App *app, const Intent *intent)
{
    const Screen *top = screens_top(app->screens);
    const Session *session = screens_session(app->screens);
    MapInUse map = {0};
    if (session)
        map = (MapInUse){top->map_use, top->camera ? top->camera : session->view.camera,
                         mover_tile(&session_world(session)->hero.mover)};
    Intents intents = tile_cursor_translate(&app->cursor, &app->display, map, *intent);
    for (int i = 0; i < intents.count; i++)
        screens_handle(app->screens, &intents.items[i]);
    if (map.use == MAP_CONFIRMS && intent->input.device == DEVICE_TOUCH &&
        app->display.pointer.on_tile && !app->touch_explained) {
        toasts_add(app->display.toasts, TOAST_NOTE, "Tap the same tile again to go there");
        app->touch_explained = true;
    }
}

static void dispatch(App *app, const Intent *intent)
{
    // Widgets act as they are drawn, and earlier input must not be overtaken.
    while (!ui_can_take(app->display.ui, &intent->input))
        screens_draw(app->screens);
    if (intent->action == ACTION_QUIT)
        screens_go(app->screens, (ScreenRequest){.to = GO_QUIT});
    else if (switch_keys(app, intent) || intercept(app, intent))
        return;
    else if (intent->input.kind == INPUT_KEY_DOWN && intent->input.key == WIDGET_KEY_PASTE &&
             !intent->input.repeat)
        screens_go(app->screens, (ScreenRequest){.to = GO_PASTE});
    else
        give_to_screen(app, intent);
}

// The window manager or the browser may end it, and the setting then follows.
static void follow_full_screen(App *app)
{
    bool is_full_screen = host_is_full_screen(app->window);
    if (app->was_full_screen && !is_full_screen && app->profile.settings->full_screen) {
        app->profile.settings->full_screen = false;
        profile_save_settings(&app->profile, app->display.toasts);
        app->stale = true;
    }
    app->was_full_screen = is_full_screen;
}

static void follow_system(App *app, const Intent *intent)
{
    SystemEvent event = intent->system;
    if (event == SYSTEM_SIGNAL)
        screens_quit_at_once(app->screens);
    else if (event == SYSTEM_WINDOW_HIDDEN || event == SYSTEM_WINDOW_SHOWN)
        app->minimised = event == SYSTEM_WINDOW_HIDDEN;
    else if (event == SYSTEM_GAMEPAD_ADDED)
        toasts_add(app->display.toasts, TOAST_NOTE,
                   "Gamepad: A walks, B goes back, Start pauses, Select reaches the buttons");
    else if (event == SYSTEM_FILE_DROPPED ||
             (event == SYSTEM_TEXT_DROPPED && replay_is_at(intent->dropped)))
        screens_go(app->screens, (ScreenRequest){GO_OPEN_FILE, .path = intent->dropped});
}

void app_event(App *app, SDL_Event *event)
{
    app->stale = true;
    Intent intent = input_read(&app->input, &app->display, app->profile.settings, event);
    follow_system(app, &intent);
    dispatch(app, &intent);
    input_release(event);
}

static void follow_devices(App *app, double seconds)
{
    Intent repeat;
    if (gamepads_repeat(&app->input.gamepads, seconds, &repeat)) {
        dispatch(app, &repeat);
        app->stale = true;
    }
    if (screens_top(app->screens)->map_use == MAP_UNUSED)
        pointer_drop_tile(&app->display.pointer);
    else if (!app->buttons_asked)
        ui_lend_keys(app->display.ui, false);
}

void app_frame(App *app, double seconds)
{
    if (!app->minimised) {
        follow_full_screen(app);
        display_measure(&app->display);
        follow_devices(app, MIN(seconds, LONGEST_FRAME));
        app->stale |= screens_are_animating(app->screens);
        screens_update(app->screens, MIN(seconds, LONGEST_FRAME));
        app->stale |= toasts_expire(app->display.toasts);
    }
    if (!app_is_idle(app)) {
        screens_draw(app->screens);
        SDL_RenderPresent(app->display.renderer);
        app->stale = false;
        apply_settings(app);
        choose_music(app);
    }
    if (app->minimised)
        sound_stop_music(app->display.sound);
    trace_frame(app);
}

bool app_step(App *app)
{
    int64_t now = g_get_monotonic_time();
    // Time spent idle is not owed to the world.
    double seconds = app_is_idle(app) ? 0 : (double)(now - app->last_frame) / G_USEC_PER_SEC;
    app->last_frame = now;
    SDL_Event event;
    while (SDL_PollEvent(&event))
        app_event(app, &event);
    app_frame(app, seconds);
    gamepads_start(&app->input.gamepads);
    return !screens_are_quitting(app->screens);
}

bool app_is_idle(const App *app)
{
    return app->minimised ||
           (!app->stale && !app->input.gamepads.repeating && !screens_are_animating(app->screens));
}
