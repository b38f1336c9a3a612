// The main loop: events, then a frame, then a wait, until the player quits.
#include "app.h"

#include "platform/window.h"

// An idle game still looks this often for a saved map, and for toasts whose time is up.
enum { IDLE_WAKE_MILLISECONDS = 250 };

static double now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

// Presenting has usually waited for the display already. This is for when it has not.
static void wait_until(double time)
{
    double seconds = time - now();
    if (seconds > 0)
        SDL_Delay((Uint32)(seconds * 1000));
}

static void run(App *app)
{
    double last_frame = now();
    while (!director_is_quitting(app->director)) {
        if (app_is_idle(app)) {
            SDL_WaitEventTimeout(NULL, IDLE_WAKE_MILLISECONDS);
            last_frame = now(); // time spent asleep is not owed to the world
        }
        SDL_Event event;
        while (SDL_PollEvent(&event))
            app_event(app, &event);

        double this_frame = now();
        app_frame(app, this_frame - last_frame);
        last_frame = this_frame;
        wait_until(this_frame + window_frame_seconds(app->window));
    }
}

int window_command(const Options *options)
{
    App app;
    int status = app_open(&app, options);
    if (status != STATUS_OK)
        return status;
    run(&app);
    return app_close(&app);
}
