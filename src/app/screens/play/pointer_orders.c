#include "pointer_orders.h"

// A press becomes steering when it lasts or when the hand moves. The tile under the pointer cannot
// decide it, since the camera may slide the map during a plain click.
static const double STEER_AFTER_SECONDS = 0.35;
enum { STEER_AFTER_PIXELS = 8 };

CommandKind pointer_orders_pending(const PointerOrders *orders)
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

static bool press(PointerOrders *orders, const Input *input, Tile tile, Command *command)
{
    if (input->button == BUTTON_SECONDARY)
        orders->press = PRESS_AIMING;
    if (input->button != BUTTON_PRIMARY)
        return false;
    if (orders->press == PRESS_AIMING) { // thinking better of the throw
        orders->press = PRESS_NONE;
        return false;
    }
    CommandKind kind = pointer_orders_pending(orders);
    orders->press = kind == COMMAND_CLICK && !orders->when_safe && !tile_is_none(tile)
                        ? PRESS_CLICKING
                        : PRESS_NONE;
    orders->pressed_at = input->at;
    orders->held_seconds = 0;
    orders->last_target = tile;
    return order_at(tile, kind, command);
}

static bool release(PointerOrders *orders, PointerButton button, Tile tile, Command *command)
{
    bool aiming = orders->press == PRESS_AIMING;
    if (button != (aiming ? BUTTON_SECONDARY : BUTTON_PRIMARY))
        return false;
    orders->press = PRESS_NONE;
    return aiming && order_at(tile, COMMAND_PEBBLE, command);
}

static void move(PointerOrders *orders, SDL_Point to)
{
    int distance = abs(to.x - orders->pressed_at.x) + abs(to.y - orders->pressed_at.y);
    if (orders->press == PRESS_CLICKING && distance > STEER_AFTER_PIXELS)
        orders->press = PRESS_STEERING;
}

bool pointer_orders_handle(PointerOrders *orders, const Intent *intent, Tile tile, Command *command)
{
    const Input *input = &intent->input;
    orders->shift = input->shift;
    if (input->kind == INPUT_MOVE)
        move(orders, input->at);
    if (input->kind == INPUT_PRESS)
        return press(orders, input, tile, command);
    return input->kind == INPUT_RELEASE && release(orders, input->button, tile, command);
}

bool pointer_orders_steer(PointerOrders *orders, double seconds, Tile tile, Command *command)
{
    orders->held_seconds += seconds;
    if (orders->press == PRESS_CLICKING && orders->held_seconds >= STEER_AFTER_SECONDS)
        orders->press = PRESS_STEERING;
    if (orders->press != PRESS_STEERING || tile_equal(tile, orders->last_target))
        return false;
    orders->last_target = tile;
    return order_at(tile, COMMAND_CLICK, command);
}

bool pointer_orders_cancel(PointerOrders *orders)
{
    bool had_aim =
        orders->tool != COMMAND_CLICK || orders->when_safe || orders->press == PRESS_AIMING;
    orders->tool = COMMAND_CLICK;
    orders->when_safe = false;
    orders->press = PRESS_NONE;
    return had_aim;
}
