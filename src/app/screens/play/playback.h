// Time during play: forward by fixed ticks, backward by rewinding, or standing still. Each event of
// the world goes from here to the scene, the sound and the tips.
#pragma once

#include "campaign/profile.h"
#include "planning.h"
#include "rewinder.h"
#include "session/session.h"
#include "tips.h"

// Set the first four, which are borrowed, and leave the rest at zero.
typedef struct Playback {
    Display *display;
    Session *session;
    const Settings *settings;
    Planning *planning;

    Ticker ticker;
    Rewinder rewinder;
    Tips tips;
    unsigned fast_holds; // by a key and by a button, as for rewinding
    bool was_rewinding;
    bool halt_after_rewind;
    int warned_until;            // the tick before which a capture brings no second warning
    bool warning;                // the game is paused for one
    int pause_at;                // a tick at which to wait for an order, or 0
    int first_alert, last_alert; // the ticks of the latest run of alarms
} Playback;

void playback_update(Playback *playback, double seconds);

// One tick forward.
void playback_step(Playback *playback);

// Returns whether the game took the order.
bool playback_order(Playback *playback, Command command);

// Plans a click for the tick that it has.
void playback_order_later(Playback *playback, Command click);

// After a capture: glides back to before the trouble began, and stops the walk that led to it.
void playback_go_back(Playback *playback);

void playback_restart(Playback *playback);

// Whether the world is going forward.
bool playback_is_running(const Playback *playback);
