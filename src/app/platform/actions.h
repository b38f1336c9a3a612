// What the player can ask for by name, and the keys that do it. Each action has up to two keys.
#pragma once

#include <SDL.h>

#include "tiptoe/io/settings.h"
#include "tiptoe/view/ui.h"

typedef enum Action {
    ACTION_PAUSE,
    ACTION_REWIND,
    ACTION_RESTART,
    ACTION_OVERLAY,
    ACTION_HERO_MODE,
    ACTION_LAB,
    ACTION_HELP,
    ACTION_MUTE,
    ACTION_FULL_SCREEN,
    ACTION_MENU,
    ACTION_PAN_LEFT,
    ACTION_PAN_RIGHT,
    ACTION_PAN_UP,
    ACTION_PAN_DOWN,
    ACTION_FAST_FORWARD,
    ACTION_GO_WHEN_SAFE,
    ACTION_HINT,
    ACTION_THROW,
    ACTION_BUTTONS,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_TOY,
    ACTION_REBINDABLE_COUNT, // the player may choose another first key for those above
    ACTION_CONFIRM = ACTION_REBINDABLE_COUNT,
    ACTION_STEP_BACK,
    ACTION_STEP_FORWARD,
    ACTION_TO_START,
    ACTION_TO_END,
    ACTION_ORDER_EARLIER,
    ACTION_ORDER_LATER,
    ACTION_DELETE_ORDER,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_QUIT,
    ACTION_FIRST_TAB, // the digits 1 to 9
    ACTION_LAST_TAB = ACTION_FIRST_TAB + 8,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

typedef struct ActionInfo {
    const char *name;  // in the settings file
    const char *label; // for the player
    SDL_Keycode key;
    SDL_Keycode spare_key; // works whatever the first is changed to; SDLK_UNKNOWN if there is none
    bool with_ctrl, repeats;
} ActionInfo;

const ActionInfo *action_info(Action action);

// The first key as the player has it, and its name for showing, which lasts until the next call.
SDL_Keycode action_key(const Settings *settings, Action action);
const char *action_key_name(const Settings *settings, Action action);

// The action of a key pressed with or without Ctrl, or ACTION_NONE.
Action action_of_key(const Settings *settings, SDL_Keycode key, bool with_ctrl);

WidgetKey widget_key_of(SDL_Keycode key, bool ctrl);

// Gives `action` the key. Another action that had it gets the old key in exchange. Returns NULL, or
// else why nothing was changed: no two actions share a key, and the menus stay usable.
const char *rebind(Settings *settings, Action action, SDL_Keycode key);
