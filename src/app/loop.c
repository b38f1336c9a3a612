// The main loop: a step, then a wait, until the player quits.
#include "app.h"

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

int window_command(const Options *options)
{
    App app;
    int status = app_open(&app, options);
    return status == STATUS_OK ? host_run(&(HostLoop){&app, step, wait_for_frame, close_app})
                               : status;
}
