// Pointing at the map without a mouse. Arrows, a gamepad or a finger move a cursor from tile to
// tile, and then Enter, a button or a second tap presses on it. A screen sees only moves and
// presses.
#pragma once

#include "display.h"
#include "intent.h"
#include "tiptoe/view/camera.h"

typedef enum MapUse {
    MAP_UNUSED,   // there is no map, or it takes no clicks
    MAP_CONFIRMS, // a tap only points, and a second on the same tile presses
    MAP_DIRECT,   // a finger presses and drags at once, as in the editor
} MapUse;

typedef struct MapInUse {
    MapUse use;
    Camera *camera;
    Tile home; // where the cursor starts
} MapInUse;

typedef enum FingerState {
    FINGER_NONE,
    FINGER_LANDED,   // on the map, and may yet be a tap, a drag or half of a pinch
    FINGER_POINTING, // it drags the cursor
    FINGER_PRESSING, // the screen has had its press
} FingerState;

// Start from {0}. The cursor's tile is kept in the display's pointer.
typedef struct TileCursor {
    FingerState finger;
    SDL_Point landed_at;
} TileCursor;

typedef struct Intents {
    Intent items[2];
    int count;
} Intents;

// For an intent that the widgets have left: what the screen should get in its place.
Intents tile_cursor_translate(TileCursor *cursor, Display *display, MapInUse map, Intent intent);
