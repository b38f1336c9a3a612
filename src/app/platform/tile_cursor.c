#include "tile_cursor.h"

#include "tiptoe/view/minimap.h"

enum { TAP_SLACK = 12 }; // units that a finger may slip and still tap

static Intents only(Intent intent)
{
    return (Intents){{intent}, 1};
}

static void put_cursor(Pointer *pointer, const Camera *camera, Tile tile)
{
    pointer->tile = (Tile){SDL_clamp(tile.x, 0, camera->map_width - 1),
                           SDL_clamp(tile.y, 0, camera->map_height - 1)};
    pointer->on_tile = pointer->inside = true;
    pointer->at = rect_middle(camera_tile_rect(camera, pointer->tile));
}

// The same intent, as if a mouse had done it where the pointer is.
static Intent as_pointer(Intent intent, const Pointer *pointer, InputKind kind,
                         PointerButton button)
{
    intent.input = (Input){kind,   intent.input.device, pointer->at,
                           button, .clicks = 1,         .shift = intent.input.shift};
    return intent;
}

// --- Keys and gamepads ---

// Where the cursor is, unless that is out of sight.
static Tile starting_tile(const Pointer *pointer, MapInUse map)
{
    TileRange visible = camera_visible(map.camera, 0);
    if (pointer->on_tile && tile_range_holds(visible, pointer->tile))
        return pointer->tile;
    return tile_range_holds(visible, map.home)
               ? map.home
               : (Tile){(int)map.camera->centre_x, (int)map.camera->centre_y};
}

static Intents step_cursor(Pointer *pointer, MapInUse map, Intent intent)
{
    static const Direction ways[] = {DIR_LEFT, DIR_RIGHT, DIR_UP, DIR_DOWN};
    Tile tile = tile_step(starting_tile(pointer, map), ways[intent.action - ACTION_PAN_LEFT]);
    camera_reveal(map.camera, tile);
    put_cursor(pointer, map.camera, tile);
    intent.action = ACTION_NONE;
    return only(as_pointer(intent, pointer, INPUT_MOVE, BUTTON_PRIMARY));
}

static Intents translate_key(Pointer *pointer, MapInUse map, Intent intent)
{
    if (intent.action >= ACTION_PAN_LEFT && intent.action <= ACTION_PAN_DOWN && !intent.input.ctrl)
        return step_cursor(pointer, map, intent);
    bool down = intent.input.kind == INPUT_KEY_DOWN;
    Action action = down ? intent.action : intent.ended;
    if (pointer->on_tile)
        put_cursor(pointer, map.camera, pointer->tile); // the camera may have moved
    intent.input.at = pointer->at;
    if (action == ACTION_RESTART)
        pointer_drop_tile(pointer);
    // The throwing key serves the mouse too.
    if (action != ACTION_THROW && (action != ACTION_CONFIRM || !pointer->on_tile))
        return only(intent);
    intent.action = intent.ended = ACTION_NONE;
    return only(as_pointer(intent, pointer, down ? INPUT_PRESS : INPUT_RELEASE,
                           action == ACTION_THROW ? BUTTON_SECONDARY : BUTTON_PRIMARY));
}

// --- Fingers ---

static bool is_near(const Display *display, SDL_Point a, SDL_Point b, int units)
{
    return SDL_max(SDL_abs(a.x - b.x), SDL_abs(a.y - b.y)) <= ui_px(display->ui, units);
}

static Intents point_with_finger(Pointer *pointer, const Camera *camera, Intent intent)
{
    Tile tile = camera_tile_at(camera, intent.input.at);
    if (tile_is_none(tile))
        pointer_drop_tile(pointer);
    else
        put_cursor(pointer, camera, tile);
    return only(as_pointer(intent, pointer, INPUT_MOVE, BUTTON_PRIMARY));
}

// On tiles smaller than a fingertip, a second tap need only be close.
static bool taps_cursor(const Display *display, const Camera *camera, SDL_Point at)
{
    SDL_Rect cell = camera_tile_rect(camera, display->pointer.tile);
    return display->pointer.on_tile &&
           (SDL_PointInRect(&at, &cell) || is_near(display, at, rect_middle(cell), TAP_SLACK));
}

// A press where the finger landed, and then what it has done since.
static Intents press_late(const TileCursor *cursor, Pointer *pointer, MapInUse map, Intent intent)
{
    Intent press = intent;
    press.input.at = cursor->landed_at;
    if (map.use == MAP_DIRECT)
        point_with_finger(pointer, map.camera, press);
    else
        put_cursor(pointer, map.camera, pointer->tile);
    return (Intents){{as_pointer(press, pointer, INPUT_PRESS, BUTTON_PRIMARY),
                      as_pointer(intent, pointer, intent.input.kind, BUTTON_PRIMARY)},
                     2};
}

static Intents move_finger(TileCursor *cursor, Display *display, MapInUse map, Intent intent)
{
    if (cursor->finger == FINGER_LANDED) {
        if (is_near(display, intent.input.at, cursor->landed_at, TAP_SLACK))
            return (Intents){0};
        cursor->finger = map.use == MAP_DIRECT ? FINGER_PRESSING : FINGER_POINTING;
        if (cursor->finger == FINGER_PRESSING)
            return press_late(cursor, &display->pointer, map, intent);
    }
    return point_with_finger(&display->pointer, map.camera, intent);
}

static Intents lift_finger(TileCursor *cursor, Display *display, MapInUse map, Intent intent)
{
    FingerState was = cursor->finger;
    cursor->finger = FINGER_NONE;
    if (was == FINGER_PRESSING)
        return only(intent);
    if (was == FINGER_LANDED &&
        (map.use == MAP_DIRECT || taps_cursor(display, map.camera, cursor->landed_at)))
        return press_late(cursor, &display->pointer, map, intent);
    if (was == FINGER_LANDED)
        intent.input.at = cursor->landed_at;
    return point_with_finger(&display->pointer, map.camera, intent);
}

static Intents translate_finger(TileCursor *cursor, Display *display, MapInUse map, Intent intent)
{
    if (intent.input.kind == INPUT_PRESS) {
        SDL_Rect minimap = minimap_rect(map.camera);
        bool on_map = SDL_PointInRect(&intent.input.at, &map.camera->viewport) &&
                      !SDL_PointInRect(&intent.input.at, &minimap);
        *cursor = (TileCursor){on_map ? FINGER_LANDED : FINGER_NONE, intent.input.at};
        return on_map ? (Intents){0} : only(intent);
    }
    if (intent.pans || cursor->finger == FINGER_NONE) {
        cursor->finger = FINGER_NONE;
        return only(intent);
    }
    return intent.input.kind == INPUT_MOVE ? move_finger(cursor, display, map, intent)
                                           : lift_finger(cursor, display, map, intent);
}

Intents tile_cursor_translate(TileCursor *cursor, Display *display, MapInUse map, Intent intent)
{
    InputKind kind = intent.input.kind;
    if (map.use == MAP_UNUSED || kind == INPUT_CANCEL) {
        cursor->finger = FINGER_NONE;
        return only(intent);
    }
    if (kind == INPUT_KEY_DOWN || kind == INPUT_KEY_UP)
        return translate_key(&display->pointer, map, intent);
    return intent.input.device == DEVICE_TOUCH ? translate_finger(cursor, display, map, intent)
                                               : only(intent);
}
