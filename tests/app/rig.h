// The whole game on SDL's dummy drivers, with a scratch home, driven by made-up events.
#pragma once

#include "app.h"
#include "support/unit.h"

typedef struct Rig {
    char *folder;
    Options options; // may be changed before rig_launch
    App app;
    bool launched;
} Rig;

#define FRAME_SECONDS (1.0 / TICKS_PER_SECOND)

// cmocka's set-up and tear-down. The state is a Rig.
int rig_set_up(void **state);
int rig_tear_down(void **state);
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_set_up, rig_tear_down)

// Writes a file in the scratch folder. Release the path with g_free.
char *rig_write(const Rig *rig, const char *name, const char *text);

// Opens the window on a text map, or with NULL on none, and draws a frame. No time passes.
void rig_launch(Rig *rig, const char *map);
int rig_quit(Rig *rig);

Session *rig_session(const Rig *rig);
const World *rig_world(const Rig *rig);
const char *rig_screen(const Rig *rig);
SDL_Point rig_middle_of(const Rig *rig, Tile tile);
uint32_t rig_pixel(const Rig *rig, SDL_Point at); // of the last frame, as 0xRRGGBB

// Each event goes straight in, with no frame after it.
void rig_send(Rig *rig, SDL_Event event);
void rig_move(Rig *rig, SDL_Point to);
void rig_button(Rig *rig, Uint8 button, bool down, SDL_Point at);
void rig_click(Rig *rig, SDL_Point at);
void rig_click_tile(Rig *rig, int x, int y);
void rig_key(Rig *rig, SDL_Keycode key, bool down);
void rig_press(Rig *rig, SDL_Keycode key);
void rig_chord(Rig *rig, SDL_Keycode key, Uint16 modifiers); // and keeps it held
void rig_finger(Rig *rig, SDL_EventType type, int finger, SDL_Point at);
void rig_tap(Rig *rig, SDL_Point at);
void rig_window_event(Rig *rig, SDL_WindowEventID change);
void rig_resize(Rig *rig, int width, int height);
void rig_drop(Rig *rig, const char *path);

// Draws so many frames, each a tick long.
void rig_frames(Rig *rig, int count);

// Plays about so many ticks, drawing only the last.
void rig_play(Rig *rig, int ticks);

#define assert_tile(tile, x, y) assert_true(tile_equal(tile, (Tile){x, y}))
