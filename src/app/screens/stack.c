#include "stack.h"

#include "campaign/replay_finder.h"
#include "screens/lab/lab_screen.h"
#include "screens/menus/menus.h"
#include "screens/play/play.h"
#include "tiptoe/view/ui.h"

struct Director {
    Display *display;
    Profile *profile;
    const MapOptions *options;
    ScreenStack screens;
    Session *session;
    GPtrArray *ended_sessions; // kept until the screens that borrowed them have been freed
    char *record_path, *record_map;
    bool recording;       // the session
    GError *record_error; // of the latest attempt
    bool top_is_new;      // and so has yet to be drawn
    bool quitting;
};

static void free_session(void *session)
{
    session_free(session);
}

Director *director_new(Display *display, Profile *profile, const MapOptions *options)
{
    Director *director = g_new(Director, 1);
    *director = (Director){.display = display,
                           .profile = profile,
                           .options = options,
                           .ended_sessions = g_ptr_array_new_with_free_func(free_session)};
    return director;
}

void director_record(Director *director, const char *record_path, const char *map_path)
{
    director->record_path = g_strdup(record_path);
    director->record_map = map_path ? g_canonicalize_filename(map_path, NULL) : NULL;
}

static void save_recording(Director *director, const Session *session)
{
    g_clear_error(&director->record_error);
    if (!replay_save(director->record_path, game_recording(session->game), &session->options,
                     &director->record_error))
        toasts_add(director->display->toasts, TOAST_PROBLEM, "%s", director->record_error->message);
}

static void close_all(Director *director)
{
    screens_pop_all(&director->screens);
    if (!director->session)
        return;
    if (director->recording)
        save_recording(director, director->session);
    g_ptr_array_add(director->ended_sessions, g_steal_pointer(&director->session));
}

static void sweep(Director *director)
{
    screens_sweep(&director->screens);
    g_ptr_array_set_size(director->ended_sessions, 0);
}

bool director_free(Director *director, GError **error)
{
    close_all(director);
    sweep(director);
    bool recorded = !director->record_error;
    if (!recorded)
        g_propagate_error(error, director->record_error);
    g_ptr_array_unref(director->ended_sessions);
    g_free(director->record_path);
    g_free(director->record_map);
    g_free(director);
    return recorded;
}

static void change_top(Director *director)
{
    ui_reset(director->display->ui);
    director->top_is_new = true;
}

void director_push(Director *director, Screen *screen)
{
    screens_push(&director->screens, screen);
    change_top(director);
}

void director_pop(Director *director)
{
    if (director->screens.count > 1)
        screens_pop(&director->screens);
    else
        director_show_title(director);
    change_top(director);
}

void director_show_title(Director *director)
{
    close_all(director);
    director_push(director, title_screen_new(director, director->display, director->profile));
}

void director_start(Director *director, Session *session)
{
    close_all(director);
    director->session = session;
    director->recording =
        director->record_path && session->path &&
        (!director->record_map || g_str_equal(director->record_map, session->path));
    director_push(director,
                  play_screen_new(director, director->display, director->profile, session));
    if (!session->watching)
        lab_notice_draft(director->display, director->profile, session);
}

// Takes over the map, or else the error that says why there is none. `replay` may be NULL.
static bool start_map(Director *director, MapFile *map, Replay *replay, GError *error)
{
    toasts_add_error(director->display->toasts, error);
    if (!map)
        return false;
    MapOptions options =
        replay ? replay_map_options(replay, director->options) : *director->options;
    director_start(director, session_new(director->display, map, &options, replay));
    return true;
}

bool director_play(Director *director, const char *map_path)
{
    GError *error = NULL;
    MapFile *map = map_load(map_path, director->options, &error);
    return start_map(director, map, NULL, error);
}

void director_play_level(Director *director, Level *level)
{
    MapFile *map = map_file_new("");
    map->level = level;
    start_map(director, map, NULL, NULL);
}

// With `map_path` the replay is for that map. Otherwise its map is looked for.
static bool watch(Director *director, Replay *replay, const char *map_path, GError *error)
{
    if (!map_path && director->session)
        map_path = director->session->path;
    MapFile *map = error ? NULL
                         : replay_find_map(replay, director->options, map_path,
                                           director->profile->folder, &error);
    return start_map(director, map, replay, error);
}

bool director_watch(Director *director, const char *map_path, const char *replay_text)
{
    GError *error = NULL;
    g_auto(Replay) replay = {0};
    replay_parse("The replay", replay_text, strlen(replay_text), &replay, &error);
    return watch(director, &replay, map_path, error);
}

bool director_open_file(Director *director, const char *path)
{
    if (!file_is_replay(path))
        return director_play(director, path);
    GError *error = NULL;
    g_auto(Replay) replay = {0};
    replay_load(path, &replay, &error);
    return watch(director, &replay, NULL, error);
}

Session *director_session(const Director *director)
{
    return director->session;
}

Screen *director_top(const Director *director)
{
    return screens_top(&director->screens);
}

void director_quit(Director *director)
{
    director->quitting = true;
}

bool director_is_quitting(const Director *director)
{
    return director->quitting;
}

void director_event(Director *director, const SDL_Event *event)
{
    Screen *top = director_top(director);
    if (top->type->event)
        top->type->event(top, event);
    sweep(director);
}

void director_update(Director *director, double seconds)
{
    sweep(director);
    Screen *top = director_top(director);
    if (top->type->update)
        top->type->update(top, seconds);
    sweep(director);
}

void director_draw(Director *director)
{
    Display *display = director->display;
    // A copy, since a button that is being drawn may open or close screens.
    ScreenStack screens = director->screens;
    int first = screens.count - 1;
    while (first > 0 && screens.open[first]->see_through)
        first--;
    if (director->session)
        session_refresh_scene(director->session);
    director->top_is_new = false;

    // What the last frame left is undefined, and shows at the rounded corners of panels.
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(display->renderer);
    ui_begin(display->ui, display->width, display->height);
    for (int i = first; i < screens.count; i++) {
        ui_set_live(display->ui, i == screens.count - 1);
        screens.open[i]->type->draw(screens.open[i]);
    }
    toasts_draw(display->toasts, display);
    ui_end(display->ui);
    sweep(director);
}

bool director_is_animating(const Director *director)
{
    const Screen *top = director_top(director);
    return director->top_is_new || ui_is_busy(director->display->ui) ||
           (top->type->is_animating && top->type->is_animating(top));
}
