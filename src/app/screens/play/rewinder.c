#include "rewinder.h"

#include <math.h>

// Speeds are in times as fast as play.
static const double FIRST_SPEED = 1.5, TOP_SPEED = 120, SECONDS_TO_DOUBLE = 0.9, GLIDE_SPEED = 6;
enum { TAP_TICKS = 3 }; // so that a tap too short for any frame to see still goes back

void rewinder_hold(Rewinder *rewinder, Hold hold, bool held)
{
    if (held && !rewinder->holds) {
        rewinder->seconds = 0;
        rewinder->owed += TAP_TICKS;
    }
    rewinder->holds = held ? rewinder->holds | hold : rewinder->holds & ~(unsigned)hold;
}

void rewinder_glide(Rewinder *rewinder, int ticks)
{
    rewinder->glide = ticks;
}

bool rewinder_is_going(const Rewinder *rewinder)
{
    return rewinder->holds || rewinder->seeking || rewinder->glide > 0 || rewinder->owed >= 1;
}

static void run_up_debt(Rewinder *rewinder, double seconds)
{
    double glided = fmin(rewinder->glide, ceil(GLIDE_SPEED * seconds * TICKS_PER_SECOND));
    rewinder->glide -= glided;
    rewinder->owed += glided;
    if (!rewinder->holds)
        return;
    rewinder->seconds += seconds;
    double speed = fmin(TOP_SPEED, FIRST_SPEED * exp2(rewinder->seconds / SECONDS_TO_DOUBLE));
    rewinder->owed += speed * seconds * TICKS_PER_SECOND;
}

void rewinder_update(Rewinder *rewinder, Game *game, bool keep_future, double seconds,
                     Deadline deadline)
{
    run_up_debt(rewinder, seconds);
    if (!rewinder->seeking) {
        int tick = game_sim(game)->world->tick;
        rewinder->target = (int)fmax(0, tick - floor(rewinder->owed));
        rewinder->owed -= floor(rewinder->owed);
        rewinder->seeking = rewinder->target < tick;
    }
    // In a crowd one step back may take several frames. The debt grows meanwhile, so the picture
    // comes less often but the speed is kept.
    while (rewinder->seeking) {
        rewinder->seeking = !(keep_future ? game_seek : game_rewind)(game, rewinder->target, 1);
        if (deadline_has_passed(deadline))
            break;
    }
}
