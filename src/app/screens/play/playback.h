// Time during play: forward by fixed ticks, backward by rewinding, or standing still. Each event of
// the world goes from here to the scene, the sound and the tips.
#pragma once

#include "campaign/profile.h"
#include "platform/clock.h"
#include "rewinder.h"
#include "session/session.h"
#include "tips.h"

// Set the first three, which are borrowed, and leave the rest at zero.
typedef struct Playback {
    Display *display;
    Session *session;
    const Settings *settings;

    Ticker ticker;
    Rewinder rewinder;
    Tips tips;
    int first_alert, last_alert; // the ticks of the latest run of alarms
} Playback;

void playback_update(Playback *playback, double seconds);

// One tick forward.
void playback_step(Playback *playback);

// Returns whether the game took the order.
bool playback_order(Playback *playback, Command command);

// After a capture: glides back to before the trouble began.
void playback_go_back(Playback *playback);

void playback_restart(Playback *playback);

// Whether the world is going forward.
bool playback_is_running(const Playback *playback);
