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
typedef struct PointerOrders {
    CommandKind tool; // what the left button gives, as chosen on the HUD
    bool when_safe;   // a click is to wait until it is safe, as chosen there too
    bool shift;
    Press press;
    SDL_Point pressed_at;
    double held_seconds;
    Tile last_target;
} PointerOrders;

// Both take the tile under the pointer, or NO_TILE, and return whether they filled in `command`.
bool pointer_orders_handle(PointerOrders *orders, const Intent *intent, Tile tile,
                           Command *command);
bool pointer_orders_steer(PointerOrders *orders, double seconds, Tile tile, Command *command);

// The command that the player is about to give, for previewing.
CommandKind pointer_orders_pending(const PointerOrders *orders);

// Puts down the tool and lets go of the buttons. Returns whether there was an aim to give up.
bool pointer_orders_cancel(PointerOrders *orders);
