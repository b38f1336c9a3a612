#include "orders.h"

// A press becomes steering when it lasts or when the hand moves. The tile under the pointer cannot
// decide it, since the camera may slide the map during a plain click.
static const double STEER_AFTER_SECONDS = 0.35;
enum { STEER_AFTER_PIXELS = 8 };

CommandKind orders_pending(const Orders *orders)
{
    if (orders->press == PRESS_AIMING)
        return COMMAND_PEBBLE;
    return orders->tool == COMMAND_CLICK && orders->shift ? COMMAND_QUEUE : orders->tool;
}

static bool order_at(Tile tile, CommandKind kind, Command *command)
{
    *command = (Command){.kind = kind, .tile = tile};
    return !tile_is_none(tile);
}

static bool press(Orders *orders, const SDL_MouseButtonEvent *button, Tile tile, Command *command)
{
    if (button->button == SDL_BUTTON_RIGHT)
        orders->press = PRESS_AIMING;
    if (button->button != SDL_BUTTON_LEFT)
        return false;
    if (orders->press == PRESS_AIMING) { // thinking better of the throw
        orders->press = PRESS_NONE;
        return false;
    }
    CommandKind kind = orders_pending(orders);
    orders->press = kind == COMMAND_CLICK && !tile_is_none(tile) ? PRESS_CLICKING : PRESS_NONE;
    orders->pressed_at = (SDL_Point){button->x, button->y};
    orders->held_seconds = 0;
    orders->last_target = tile;
    return order_at(tile, kind, command);
}

static bool release(Orders *orders, int button, Tile tile, Command *command)
{
    bool aiming = orders->press == PRESS_AIMING;
    if (button != (aiming ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT))
        return false;
    orders->press = PRESS_NONE;
    return aiming && order_at(tile, COMMAND_PEBBLE, command);
}

static void move(Orders *orders, const SDL_MouseMotionEvent *motion)
{
    int distance = abs(motion->x - orders->pressed_at.x) + abs(motion->y - orders->pressed_at.y);
    if (orders->press == PRESS_CLICKING && distance > STEER_AFTER_PIXELS)
        orders->press = PRESS_STEERING;
}

bool orders_event(Orders *orders, const SDL_Event *event, Tile tile, Command *command)
{
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        return press(orders, &event->button, tile, command);
    case SDL_MOUSEBUTTONUP:
        return release(orders, event->button.button, tile, command);
    case SDL_MOUSEMOTION:
        move(orders, &event->motion);
        return false;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        // SDL_GetModState is ahead of the events, and would miss a quick shift-click.
        orders->shift = event->key.keysym.mod & KMOD_SHIFT;
        return false;
    default:
        return false;
    }
}

bool orders_steer(Orders *orders, double seconds, Tile tile, Command *command)
{
    orders->held_seconds += seconds;
    if (orders->press == PRESS_CLICKING && orders->held_seconds >= STEER_AFTER_SECONDS)
        orders->press = PRESS_STEERING;
    if (orders->press != PRESS_STEERING || tile_equal(tile, orders->last_target))
        return false;
    orders->last_target = tile;
    return order_at(tile, COMMAND_CLICK, command);
}

bool orders_cancel(Orders *orders)
{
    bool had_aim = orders->tool != COMMAND_CLICK || orders->press == PRESS_AIMING;
    orders->tool = COMMAND_CLICK;
    orders->press = PRESS_NONE;
    return had_aim;
}
