#include "app.h"

#include "campaign/catalogue.h"
#include "cli/console.h"
#include "cli/inputs.h"
#include "platform/actions.h"
#include "platform/window.h"
#include "tiptoe/io/settings.h"
#include "tiptoe/view/sound.h"
#include "tiptoe/view/ui.h"
#include "trace.h"

// After a stall the world moves on by no more than these seconds, so that it does not lurch.
static const double LONGEST_FRAME = 0.1;

static void open_first_screen(App *app, const Options *options, Inputs *inputs)
{
    if (inputs->map) {
        Replay *script = options->script_path ? &inputs->script : NULL;
        director_start(app->director, session_new(&app->display, g_steal_pointer(&inputs->map),
                                                  &inputs->map_options, script));
    } else {
        g_autofree char *first_level = app->profile.is_new ? catalogue_campaign_path(0) : NULL;
        if (!first_level || !director_play(app->director, first_level))
            director_show_title(app->director);
    }
    if (director_session(app->director))
        director_session(app->director)->overlay = options->debug;
}

static void apply_settings(App *app)
{
    const Settings *settings = app->profile.settings;
    sound_set_volume(app->display.sound, settings->volume, settings->muted);
    if (app->full_screen != settings->full_screen)
        SDL_SetWindowFullscreen(app->window,
                                settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    app->full_screen = settings->full_screen;
    const Session *session = director_session(app->director);
    window_set_title(app->window, session ? game_sim(session->game)->level->name : NULL);
}

int app_open(App *app, const Options *options)
{
    // Whatever can be refused is refused before a window appears.
    GError *error = NULL;
    g_auto(Inputs) inputs = {0};
    if (options->map_path && !inputs_load(&inputs, options))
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
    app->profile = profile_load(app->display.toasts);
    app->profile.is_new &= !options->map_path;
    app->director = director_new(&app->display, &app->profile, &options->map);
    director_record(app->director, options->record_path, options->map_path);
    open_first_screen(app, options, &inputs);
    apply_settings(app);
    window_set_icon(app->window, app->display.atlas);
    SDL_ShowWindow(app->window);
    return STATUS_OK;
}

int app_close(App *app)
{
    GError *error = NULL;
    int status = director_free(app->director, &error) ? STATUS_OK : console_error(error);
    if (app->profile.is_new) // so that the next launch opens the title
        profile_save_settings(&app->profile, app->display.toasts);
    profile_free(&app->profile);
    display_close(&app->display);
    window_close(app->window);
    g_free(app->trace);
    return status;
}

static bool is_quit(const SDL_Event *event)
{
    return event->type == SDL_QUIT ||
           (event->type == SDL_KEYDOWN && (event->key.keysym.mod & KMOD_CTRL) &&
            key_of(&event->key.keysym) == SDLK_q);
}

static bool take_global_key(App *app, const SDL_Event *event)
{
    Settings *settings = app->profile.settings;
    Action action = ui_is_typing(app->display.ui) ? ACTION_NONE : action_pressed(settings, event);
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

// Whether the event stops short of the top screen. A motion or a release never does, so that a drag
// which began on the map always ends.
static bool intercept(App *app, const SDL_Event *event)
{
    if (director_top(app->director)->wants_every_key && event->type == SDL_KEYDOWN)
        return false;
    if (take_global_key(app, event))
        return true;
    Input input = input_from_event(event);
    return ui_input(app->display.ui, &input) && event->type != SDL_MOUSEMOTION &&
           event->type != SDL_MOUSEBUTTONUP && event->type != SDL_KEYUP;
}

static void follow_window(App *app, SDL_WindowEventID change)
{
    if (change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_HIDDEN)
        app->minimised = true;
    else if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_SHOWN ||
             change == SDL_WINDOWEVENT_MAXIMIZED)
        app->minimised = false;
    display_measure(&app->display);
}

void app_event(App *app, SDL_Event *event)
{
    SDL_Point points;
    SDL_GetWindowSize(app->window, &points.x, &points.y);
    window_normalise_event(event, points, (SDL_Point){app->display.width, app->display.height});
    Input input = input_from_event(event);
    while (!ui_can_take(app->display.ui, &input))
        director_draw(app->director);
    display_event(&app->display, event);
    app->stale = true;
    if (event->type == SDL_WINDOWEVENT)
        follow_window(app, event->window.event);

    if (is_quit(event))
        director_quit(app->director);
    else if (event->type == SDL_DROPFILE)
        director_open_file(app->director, event->drop.file);
    else if (!intercept(app, event))
        director_event(app->director, event);

    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

void app_frame(App *app, double seconds)
{
    if (!app->minimised) {
        display_measure(&app->display);
        app->stale |= director_is_animating(app->director);
        director_update(app->director, MIN(seconds, LONGEST_FRAME));
        app->stale |= toasts_expire(app->display.toasts);
    }
    if (!app_is_idle(app)) {
        director_draw(app->director);
        SDL_RenderPresent(app->display.renderer);
        app->stale = false;
        apply_settings(app);
    }
    trace_frame(app);
}

bool app_is_idle(const App *app)
{
    return app->minimised || (!app->stale && !director_is_animating(app->director));
}
