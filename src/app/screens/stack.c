#include "stack.h"

#include "campaign/story.h"
#include "platform/host.h"
#include "screens/lab/lab_screen.h"
#include "screens/menus/menu.h"
#include "screens/play/play.h"
#include "screens/walls/walls_screen.h"
#include "session/recorder.h"
#include "tiptoe/io/bundle.h"
#include "tiptoe/io/lesson.h"
#include "tiptoe/io/share_code.h"

enum { MAX_SCREENS = 16, BLANK_WIDTH = 16, BLANK_HEIGHT = 12 };

typedef Screen *ScreenMaker(ScreenContext context);

static ScreenMaker *const OPENS_OVER[] = {
    [GO_DAILY] = series_menu_new,        [GO_ENDLESS] = series_menu_new,
    [GO_SOLUTION] = solution_search_new, [GO_LEVELS] = level_select_new,
    [GO_HELP] = help_screen_new,         [GO_SETTINGS] = settings_screen_new,
    [GO_ENDING] = ending_screen_new,     [GO_PAUSE_MENU] = pause_menu_new,
    [GO_RESULTS] = results_screen_new,   [GO_LAB] = lab_screen_new,
    [GO_LESSONS] = level_select_new,
};

struct ScreenStack {
    Display *display;
    Profile *profile;
    const MapOptions *options;
    Screen *open[MAX_SCREENS];
    int count;
    Session *session;
    Recorder recorder;
    const ScreenRequest *request; // being carried out
    bool top_is_new;              // and so has yet to be drawn
    bool quitting;
    bool session_is_new; // and so has yet to be updated
};

ScreenStack *screens_new(Display *display, Profile *profile, const MapOptions *options)
{
    ScreenStack *screens = g_new(ScreenStack, 1);
    *screens = (ScreenStack){.display = display, .profile = profile, .options = options};
    return screens;
}

void screens_record(ScreenStack *screens, const char *record_path, const char *map_path)
{
    screens->recorder = recorder_new(record_path, map_path);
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
    pointer_drop_tile(&screens->display->pointer);
    screens->top_is_new = true;
}

static void push(ScreenStack *screens, ScreenMaker *make)
{
    if (screens->count == MAX_SCREENS)
        return;
    set_on_top(screens, false);
    Screen *screen = make((ScreenContext){screens->display, screens->profile, screens->session,
                                          screens_top(screens), screens->request});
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
    recorder_save(&screens->recorder, screens->session, true);
    g_clear_pointer(&screens->session, session_free);
}

bool screens_free(ScreenStack *screens, GError **error)
{
    close_down_to(screens, 0);
    bool recorded = recorder_clear(&screens->recorder, error);
    g_free(screens);
    return recorded;
}

void screens_start(ScreenStack *screens, Session *session)
{
    close_down_to(screens, 0);
    screens->session = session;
    screens->session_is_new = true;
    const char *path = session->source.path;
    recorder_begin(&screens->recorder, session);
    push(screens, play_screen_new);
    if (!session->watching && path && draft_exists(screens->profile->folder, path))
        toasts_add(screens->display->toasts, TOAST_NOTE,
                   "The path lab (%s) has your unsaved edits of this map",
                   action_key_name(screens->profile->settings, ACTION_LAB));
}

// Takes over the map, or else the error that says why there is none. `replay` may be NULL.
static Session *open_session(ScreenStack *screens, MapFile *map, Replay *replay, GError *error)
{
    toasts_add_error(screens->display->toasts, error);
    MapOptions options = replay ? replay_map_options(replay, screens->options) : *screens->options;
    return map ? session_new(screens->display, map, &options, replay) : NULL;
}

static bool start(ScreenStack *screens, Session *session)
{
    if (session)
        screens_start(screens, session);
    return session != NULL;
}

static void add_ghost(Session *session, Replay *go)
{
    const Level *level = session->source.file->level;
    if (!go->has_end || !replay_check_level(go, level, NULL))
        return;
    session->source.ghost = ghost_new(level, go);
    session->pause = PAUSE_UNTIL_ORDER; // so that it gets no head start
    toasts_add(session->view.display->toasts, TOAST_NOTE,
               "Race the ghost: it sets off when you do");
}

static bool play(ScreenStack *screens, ScreenRequest request)
{
    GError *error = NULL;
    MapFile *map = request.path ? map_load(request.path, screens->options, &error)
                                : map_of_level(level_copy(request.level), screens->options, &error);
    Session *session = open_session(screens, map, NULL, error);
    if (!session)
        return false;
    session_set_origin(session, request.in_pack, request.path ? NULL : request.progress_id);
    g_auto(Replay) go = {0};
    if (request.replay && replay_parse("", request.replay, strlen(request.replay), &go, NULL))
        add_ghost(session, &go);
    screens_start(screens, session);
    int level = session->source.campaign_level;
    if (request.with_story && level >= 0 && story_is_due(level, screens->profile->progress))
        push(screens, story_card_new);
    return true;
}

// Plays a replay's text on the map at `path`, which may be NULL if the replay holds its level. A
// best time from 1.0 may be for a level that has since moved to another file.
static bool watch(ScreenStack *screens, const char *path, const char *text)
{
    GError *error = NULL;
    g_auto(Replay) replay = {0};
    MapFile *map = replay_parse("The replay", text, strlen(text), &replay, &error)
                       ? replay_find_map(&replay, screens->options, path, NULL, &error)
                       : NULL;
    return start(screens, open_session(screens, map, &replay, error));
}

// A recording is watched, and a share code's go is raced.
static bool open_replay(ScreenStack *screens, const char *path)
{
    GError *error = NULL;
    g_auto(Replay) replay = {0};
    const char *current = screens->session ? screens->session->source.path : NULL;
    MapFile *map = NULL;
    if (replay_load(path, &replay, &error))
        map = replay.is_shared
                  ? map_of_level(g_steal_pointer(&replay.level), screens->options, &error)
                  : replay_find_map(&replay, screens->options, current, screens->profile->folder,
                                    &error);
    Session *session = open_session(screens, map, replay.is_shared ? NULL : &replay, error);
    if (session && replay.is_shared)
        add_ghost(session, &replay);
    return start(screens, session);
}

static bool open_lesson(ScreenStack *screens, const char *path, int step)
{
    GError *error = NULL;
    g_autoptr(Lesson) lesson = lesson_load(path, &error);
    toasts_add_error(screens->display->toasts, error);
    if (!lesson || !play(screens, (ScreenRequest){.path = path}))
        return false;
    screens->session->source.lesson_step = step;
    push(screens, lab_screen_new);
    return true;
}

static bool open_file(ScreenStack *screens, const char *path)
{
    if (g_str_has_suffix(path, BUNDLE_SUFFIX))
        return profile_import(screens->profile, path, screens->display->toasts);
    if (file_is_lesson(path))
        return screens_go(screens, (ScreenRequest){GO_LESSON, .path = path});
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return file_is_replay(path) ? open_replay(screens, path)
                                    : play(screens, (ScreenRequest){.path = path});
    g_autofree char *folder = g_canonicalize_filename(path, NULL);
    if (screens->count == 0)
        push(screens, title_screen_new);
    close_down_to(screens, 1);
    return screens_go(screens, (ScreenRequest){GO_LEVELS, .path = folder});
}

static bool paste(ScreenStack *screens)
{
    char *text = SDL_GetClipboardText();
    bool has_code = share_code_is_in(text);
    if (!has_code)
        toasts_add(screens->display->toasts, TOAST_NOTE,
                   "There is no share code on the clipboard. One starts with “tiptoe:”.");
    bool opened = has_code && screens_go(screens, (ScreenRequest){GO_OPEN_FILE, .path = text});
    SDL_free(text);
    return opened;
}

// On the map at `path`, or with NULL on a blank one.
static bool open_editor(ScreenStack *screens, const char *path)
{
    g_autoptr(Level) blank = level_new_room(BLANK_WIDTH, BLANK_HEIGHT);
    level_set_name(blank, "My map");
    level_set_look(blank, "dungeon 1");
    if (!play(screens, (ScreenRequest){.path = path, .level = blank}))
        return false;
    screens->session->source.is_being_made = true;
    push(screens, lab_screen_new);
    return true;
}

// Whether leaving the level now would lose edits.
static bool has_edits_at_risk(ScreenStack *screens)
{
    if (!screens->session || !screens->session->document)
        return false;
    set_on_top(screens, false); // which finishes any edit under way
    set_on_top(screens, true);
    document_keep_draft(screens->session->document, NULL);
    return document_is_at_risk(screens->session->document);
}

static bool carry_out(ScreenStack *screens, ScreenRequest request)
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
        return play(screens, request);
    case GO_WATCH:
        if (!watch(screens, request.path, request.replay))
            return false;
        if (!request.path)
            session_set_origin(screens->session, false, request.progress_id);
        break;
    case GO_OPEN_FILE:
        return open_file(screens, request.path);
    case GO_PASTE:
        return paste(screens);
    case GO_LESSON:
        return open_lesson(screens, request.path, request.lesson_step);
    case GO_EDIT:
    case GO_BLANK_MAP:
        return open_editor(screens, request.path);
    case GO_EDITOR:
    case GO_WALLS:
        close_down_to(screens, 1);
        push(screens, request.to == GO_WALLS ? walls_screen_new : lab_screen_new);
        break;
    case GO_RESULTS:
        recorder_save(&screens->recorder, screens->session, false);
        push(screens, OPENS_OVER[request.to]);
        break;
    default:
        push(screens, OPENS_OVER[request.to]);
    }
    return true;
}

bool screens_go(ScreenStack *screens, ScreenRequest request)
{
    bool leaves_level = request.to == GO_QUIT || (request.to >= GO_TITLE && request.to != GO_PASTE);
    bool must_ask = leaves_level && has_edits_at_risk(screens);
    if (must_ask && g_str_equal(screens_top(screens)->type->name, "loss"))
        close_down_to(screens, screens->count - 1);
    screens->request = &request;
    if (must_ask)
        push(screens, loss_warning_new);
    bool is_done = !must_ask && carry_out(screens, request);
    screens->request = NULL;
    return is_done;
}

void screens_quit_at_once(ScreenStack *screens)
{
    screens->quitting = true;
}

static void follow_request(ScreenStack *screens)
{
    Screen *top = screens_top(screens);
    ScreenRequest request = top->request;
    top->request = (ScreenRequest){0};
    screens_go(screens, request);
    screen_request_clear(&request);
}

void screens_handle(ScreenStack *screens, const Intent *intent)
{
    Screen *top = screens_top(screens);
    if (top->type->handle)
        top->type->handle(top, intent);
    follow_request(screens);
}

// Some maps raise a question before play begins. `render` never updates, and so is never asked.
static void ask_about_map(ScreenStack *screens)
{
    const Session *session = screens->session;
    if (!screens->session_is_new || !session)
        return;
    screens->session_is_new = false;
    if (session->source.file->differs_from_recording)
        push(screens, old_recording_new);
    else if (walls_screen_is_needed(session))
        push(screens, walls_screen_new);
}

void screens_update(ScreenStack *screens, double seconds)
{
    ask_about_map(screens);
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
    toasts_draw(display->toasts, display->ui, display->text, screens_top(screens)->toasts_on_bar);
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
