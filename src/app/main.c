// The program: a subcommand, or the window's loop of a step and a wait until the player quits.
#include <SDL_main.h>

#include "app.h"
#include "cli/console.h"
#include "platform/host.h"
#include "platform/window.h"

// An idle game still looks this often for a saved map, and for toasts whose time is up.
enum { IDLE_WAKE_MILLISECONDS = 250 };

static bool step(void *app)
{
    return app_step(app);
}

static void wait_for_frame(void *context)
{
    const App *app = context;
    // Presenting has usually waited for the display already. This is for when it has not.
    double spent = (double)(g_get_monotonic_time() - app->last_frame) / G_USEC_PER_SEC;
    SDL_Delay((Uint32)(MAX(0, window_frame_seconds(app->window) - spent) * 1000));
    if (app_is_idle(app))
        SDL_WaitEventTimeout(NULL, IDLE_WAKE_MILLISECONDS);
}

static int close_app(void *app)
{
    return app_close(app);
}

static int run_window(const Options *options)
{
    App app;
    int status = app_open(&app, options);
    return status == STATUS_OK ? host_run(&(HostLoop){&app, step, wait_for_frame, close_app})
                               : status;
}

static int run(char **argv)
{
    return console_finish(arguments_run(argv, run_window));
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    return host_main(run, argv);
}
