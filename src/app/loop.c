// The desktop's main loop: a step, then a wait, until the player quits.
#include "app.h"

#include "platform/window.h"

// An idle game still looks this often for a saved map, and for toasts whose time is up.
enum { IDLE_WAKE_MILLISECONDS = 250 };

int window_command(const Options *options)
{
    App app;
    int status = app_open(&app, options);
    if (status != STATUS_OK)
        return status;
    while (app_step(&app)) {
        // Presenting has usually waited for the display already. This is for when it has not.
        double spent = (double)(g_get_monotonic_time() - app.last_frame) / G_USEC_PER_SEC;
        SDL_Delay((Uint32)(MAX(0, window_frame_seconds(app.window) - spent) * 1000));
        if (app_is_idle(&app))
            SDL_WaitEventTimeout(NULL, IDLE_WAKE_MILLISECONDS);
    }
    return app_close(&app);
}
