#include "actions.h"

#include "tiptoe/io/settings.h"

static const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_PAUSE] = {"pause", "Pause", SDLK_SPACE, SDLK_PAUSE},
    [ACTION_REWIND] = {"rewind", "Rewind", SDLK_z, SDLK_BACKSPACE},
    [ACTION_RESTART] = {"restart", "Restart", SDLK_r, SDLK_UNKNOWN},
    [ACTION_OVERLAY] = {"overlay", "Path overlay", SDLK_d, SDLK_F3},
    [ACTION_HERO_MODE] = {"hero-mode", "Greedy or A*", SDLK_g, SDLK_UNKNOWN},
    [ACTION_LAB] = {"lab", "Path lab", SDLK_TAB, SDLK_UNKNOWN},
    [ACTION_HELP] = {"help", "Help", SDLK_F1, SDLK_UNKNOWN},
    [ACTION_MUTE] = {"mute", "Mute", SDLK_m, SDLK_UNKNOWN},
    [ACTION_FULL_SCREEN] = {"full-screen", "Full screen", SDLK_F11, SDLK_UNKNOWN},
    [ACTION_MENU] = {"menu", "Menu", SDLK_ESCAPE, SDLK_ESCAPE},
    [ACTION_PAN_LEFT] = {"pan-left", "Look left", SDLK_LEFT, SDLK_UNKNOWN},
    [ACTION_PAN_RIGHT] = {"pan-right", "Look right", SDLK_RIGHT, SDLK_UNKNOWN},
    [ACTION_PAN_UP] = {"pan-up", "Look up", SDLK_UP, SDLK_UNKNOWN},
    [ACTION_PAN_DOWN] = {"pan-down", "Look down", SDLK_DOWN, SDLK_UNKNOWN},
};

const ActionInfo *action_info(Action action)
{
    return &ACTIONS[action];
}

SDL_Keycode action_key(const Settings *settings, Action action)
{
    const char *name = settings_key(settings, ACTIONS[action].name);
    SDL_Keycode chosen = name ? SDL_GetKeyFromName(name) : SDLK_UNKNOWN;
    return chosen != SDLK_UNKNOWN ? chosen : ACTIONS[action].key;
}

const char *action_key_name(const Settings *settings, Action action)
{
    SDL_Keycode key = action_key(settings, action);
    // SDL's name lasts only until its next call.
    return key == SDLK_ESCAPE ? "Esc" : g_intern_string(SDL_GetKeyName(key));
}

SDL_Keycode key_of(const SDL_Keysym *keysym)
{
    bool on_letter_key = keysym->scancode >= SDL_SCANCODE_A && keysym->scancode <= SDL_SCANCODE_Z;
    bool foreign = keysym->sym == SDLK_UNKNOWN ||
                   (keysym->sym > SDLK_DELETE && !(keysym->sym & SDLK_SCANCODE_MASK));
    if (on_letter_key && foreign)
        return SDLK_a + (SDL_Keycode)(keysym->scancode - SDL_SCANCODE_A);
    return keysym->sym;
}

Action action_of(const Settings *settings, const SDL_Event *event)
{
    bool pressed = event->type == SDL_KEYDOWN && !(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT));
    if (!pressed && event->type != SDL_KEYUP)
        return ACTION_NONE;
    SDL_Keycode key = key_of(&event->key.keysym);
    if (key == SDLK_UNKNOWN)
        return ACTION_NONE;

    Action spare = ACTION_NONE;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (key == action_key(settings, action))
            return action;
        if (key == ACTIONS[action].spare_key)
            spare = action;
    }
    return spare;
}

Action action_pressed(const Settings *settings, const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat ? action_of(settings, event)
                                                            : ACTION_NONE;
}
