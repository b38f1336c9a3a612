// Turns the pointer into commands: a click, holding to steer, shift for a stop, and the pebble.
#pragma once

#include "platform/input.h"
#include "tiptoe/sim/command.h"

typedef enum Press {
    PRESS_NONE,
    PRESS_CLICKING, // the left button is down, but this may still be a plain click
    PRESS_STEERING,
    PRESS_AIMING, // the right button is down
} Press;

// Start from {0}.
typedef struct Orders {
    CommandKind tool; // what the left button gives, as chosen on the HUD
    bool shift;
    Press press;
    SDL_Point pressed_at;
    double held_seconds;
    Tile last_target;
} Orders;

// Both take the tile under the pointer, or NO_TILE, and return whether they filled in `command`.
bool orders_handle(Orders *orders, const Intent *intent, Tile tile, Command *command);
bool orders_steer(Orders *orders, double seconds, Tile tile, Command *command);

// The command that the player is about to give, for previewing.
CommandKind orders_pending(const Orders *orders);

// Puts down the tool and lets go of the buttons. Returns whether there was an aim to give up.
bool orders_cancel(Orders *orders);
