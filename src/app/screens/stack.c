#include "stack.h"

#include "campaign/catalogue.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "screens/menus/menu.h"
#include "screens/play/play.h"
#include "tiptoe/io/bundle.h"

enum { MAX_SCREENS = 16, BLANK_WIDTH = 16, BLANK_HEIGHT = 12 };

typedef Screen *ScreenMaker(ScreenContext context);

static ScreenMaker *const OPENS_OVER[] = {
    [GO_LEVELS] = level_select_new,      [GO_HELP] = help_screen_new,
    [GO_SETTINGS] = settings_screen_new, [GO_ENDING] = ending_screen_new,
    [GO_PAUSE_MENU] = pause_menu_new,    [GO_RESULTS] = results_screen_new,
    [GO_LAB] = lab_screen_new,
};

struct ScreenStack {
    Display *display;
    Profile *profile;
    const MapOptions *options;
    Screen *open[MAX_SCREENS];
    int count;
    Session *session;
    char *record_path, *record_map;
    bool recording;       // the session
    GError *record_error; // of the latest attempt
    bool top_is_new;      // and so has yet to be drawn
    bool quitting;
};

ScreenStack *screens_new(Display *display, Profile *profile, const MapOptions *options)
{
    ScreenStack *screens = g_new(ScreenStack, 1);
    *screens = (ScreenStack){.display = display, .profile = profile, .options = options};
    return screens;
}

void screens_record(ScreenStack *screens, const char *record_path, const char *map_path)
{
    screens->record_path = g_strdup(record_path);
    screens->record_map = map_path ? g_canonicalize_filename(map_path, NULL) : NULL;
}

static void save_recording(ScreenStack *screens, const Session *session)
{
    g_clear_error(&screens->record_error);
    if (!replay_save(screens->record_path, game_recording(session->game), &session->source.options,
                     &screens->record_error))
        toasts_add(screens->display->toasts, TOAST_PROBLEM, "%s", screens->record_error->message);
}

Screen *screens_top(const ScreenStack *screens)
{
    return screens->count > 0 ? screens->open[screens->count - 1] : NULL;
}

Session *screens_session(const ScreenStack *screens)
{
    return screens->session;
}

static void set_on_top(ScreenStack *screens, bool on_top)
{
    Screen *top = screens_top(screens);
    if (!top)
        return;
    top->covered = !on_top;
    if (top->type->set_on_top)
        top->type->set_on_top(top, on_top);
    ui_reset(screens->display->ui);
    screens->top_is_new = true;
}

static void push(ScreenStack *screens, ScreenMaker *make)
{
    if (screens->count == MAX_SCREENS)
        return;
    set_on_top(screens, false);
    Screen *screen = make((ScreenContext){screens->display, screens->profile, screens->session,
                                          screens_top(screens)});
    screens->open[screens->count++] = screen;
    set_on_top(screens, true);
}

// Closes screens until `count` are left. The session goes with the last.
static void close_down_to(ScreenStack *screens, int count)
{
    set_on_top(screens, false);
    while (screens->count > count) {
        Screen *screen = screens->open[--screens->count];
        screen->type->free(screen);
    }
    set_on_top(screens, true);
    if (count > 0 || !screens->session)
        return;
    if (screens->recording)
        save_recording(screens, screens->session);
    g_clear_pointer(&screens->session, session_free);
}

bool screens_free(ScreenStack *screens, GError **error)
{
    close_down_to(screens, 0);
    bool recorded = !screens->record_error;
    if (!recorded)
        g_propagate_error(error, screens->record_error);
    g_free(screens->record_path);
    g_free(screens->record_map);
    g_free(screens);
    return recorded;
}

void screens_start(ScreenStack *screens, Session *session)
{
    close_down_to(screens, 0);
    screens->session = session;
    const char *path = session->source.path;
    screens->recording = screens->record_path && path &&
                         (!screens->record_map || g_str_equal(screens->record_map, path));
    push(screens, play_screen_new);
    if (!session->watching && path && draft_exists(screens->profile->folder, path))
        toasts_add(screens->display->toasts, TOAST_NOTE,
                   "The path lab (%s) has your unsaved edits of this map",
                   action_key_name(screens->profile->settings, ACTION_LAB));
}

// Takes over the map, or else the error that says why there is none. `replay` may be NULL.
static bool start_map(ScreenStack *screens, MapFile *map, Replay *replay, GError *error)
{
    toasts_add_error(screens->display->toasts, error);
    if (!map)
        return false;
    MapOptions options = replay ? replay_map_options(replay, screens->options) : *screens->options;
    screens_start(screens, session_new(screens->display, map, &options, replay));
    return true;
}

static bool play(ScreenStack *screens, const char *path)
{
    GError *error = NULL;
    MapFile *map = map_load(path, screens->options, &error);
    return start_map(screens, map, NULL, error);
}

// Plays `text` on the map at `path`. With no text the replay is at `path`, and its map is looked
// for among the one being played and those in level select.
static bool watch(ScreenStack *screens, const char *path, const char *text)
{
    GError *error = NULL;
    g_auto(Replay) replay = {0};
    bool read = text ? replay_parse("The replay", text, strlen(text), &replay, &error)
                     : replay_load(path, &replay, &error);
    if (!text)
        path = screens->session ? screens->session->source.path : NULL;
    MapFile *map =
        read ? replay_find_map(&replay, screens->options, path, screens->profile->folder, &error)
             : NULL;
    return start_map(screens, map, &replay, error);
}

static bool open_lesson(ScreenStack *screens, int index)
{
    g_autofree char *path = lesson_path(index);
    const char *script = lesson(index)->script;
    if (!(script ? watch(screens, path, script) : play(screens, path)))
        return false;
    push(screens, lab_screen_new);
    return true;
}

static void open_blank_map(ScreenStack *screens)
{
    MapFile *map = map_file_new("");
    map->level = level_new_room(BLANK_WIDTH, BLANK_HEIGHT);
    level_set_name(map->level, "My map");
    start_map(screens, map, NULL, NULL);
    push(screens, lab_editor_new);
}

bool screens_go(ScreenStack *screens, ScreenRequest request)
{
    switch (request.to) {
    case GO_NOWHERE:
        break;
    case GO_QUIT:
        screens->quitting = host_can_quit();
        break;
    case GO_BACK:
    case GO_TITLE:
        close_down_to(screens, request.to == GO_BACK ? screens->count - 1 : 0);
        if (screens->count == 0)
            push(screens, title_screen_new);
        break;
    case GO_PLAY:
        return play(screens, request.path);
    case GO_WATCH:
        return watch(screens, request.path, request.replay);
    case GO_OPEN_FILE:
        if (g_str_has_suffix(request.path, BUNDLE_SUFFIX))
            return profile_import(screens->profile, request.path, screens->display->toasts);
        return file_is_replay(request.path) ? watch(screens, request.path, NULL)
                                            : play(screens, request.path);
    case GO_LESSON:
        return open_lesson(screens, request.lesson);
    case GO_BLANK_MAP:
        open_blank_map(screens);
        break;
    default:
        push(screens, OPENS_OVER[request.to]);
    }
    return true;
}

static void follow_request(ScreenStack *screens)
{
    Screen *top = screens_top(screens);
    ScreenRequest request = top->request;
    top->request = (ScreenRequest){0};
    screens_go(screens, request);
    g_free((char *)request.path);
    g_free((char *)request.replay);
}

void screens_handle(ScreenStack *screens, const Intent *intent)
{
    Screen *top = screens_top(screens);
    if (top->type->handle)
        top->type->handle(top, intent);
    follow_request(screens);
}

void screens_update(ScreenStack *screens, double seconds)
{
    Screen *top = screens_top(screens);
    if (top->type->update)
        top->type->update(top, seconds);
    follow_request(screens);
}

void screens_draw(ScreenStack *screens)
{
    Display *display = screens->display;
    int first = screens->count - 1;
    while (first > 0 && screens->open[first]->see_through)
        first--;
    if (screens->session)
        session_refresh_scene(screens->session);
    screens->top_is_new = false;

    // What the last frame left is undefined, and shows at the rounded corners of panels.
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(display->renderer);
    ui_begin(display->ui, display->width, display->height);
    for (int i = first; i < screens->count; i++) {
        ui_set_live(display->ui, i == screens->count - 1);
        screens->open[i]->type->draw(screens->open[i]);
    }
    toasts_draw(display->toasts, display->ui, display->text);
    ui_end(display->ui);
    follow_request(screens);
}

bool screens_are_animating(const ScreenStack *screens)
{
    const Screen *top = screens_top(screens);
    return screens->top_is_new || ui_is_busy(screens->display->ui) ||
           (top->type->is_animating && top->type->is_animating(top));
}

bool screens_are_quitting(const ScreenStack *screens)
{
    return screens->quitting;
}
