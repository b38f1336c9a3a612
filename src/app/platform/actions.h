// What the keys do. Each action has up to two keys, and the player may choose another first one.
#pragma once

#include "campaign/profile.h"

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
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

typedef struct ActionInfo {
    const char *name;  // in the settings file
    const char *label; // for the player
    SDL_Keycode key;
    SDL_Keycode spare_key; // works whatever the first is changed to; SDLK_UNKNOWN if there is none
} ActionInfo;

const ActionInfo *action_info(Action action);

// The first key as the player has it, and its name for showing, which lasts until the next call.
SDL_Keycode action_key(const Settings *settings, Action action);
const char *action_key_name(const Settings *settings, Action action);

// The key to go by. On a layout without Latin letters, it is the letter at that place on a US one.
SDL_Keycode key_of(const SDL_Keysym *keysym);

// The action of a key going down or up, repeats included. ACTION_NONE for any other event, and for
// a key pressed with Ctrl or Alt.
Action action_of(const Settings *settings, const SDL_Event *event);

// The same, but only as a key first goes down.
Action action_pressed(const Settings *settings, const SDL_Event *event);
