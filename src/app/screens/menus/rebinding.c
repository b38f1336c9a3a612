#include "rebinding.h"

#include "tiptoe/io/settings.h"
#include "tiptoe/view/ui.h"

static bool is_modifier(SDL_Keycode key)
{
    return key >= SDLK_LCTRL && key <= SDLK_RGUI;
}

static bool suits(Action action, SDL_Keycode key)
{
    // These two are heard on every screen, ahead of the widgets.
    bool works_everywhere = action == ACTION_MUTE || action == ACTION_FULL_SCREEN;
    if (key == SDLK_ESCAPE)
        return action == ACTION_MENU;
    return !(works_everywhere && ui_key_navigates(widget_key_of(key, false)));
}

const char *rebind(Settings *settings, Action action, SDL_Keycode key)
{
    if (is_modifier(key) || key == SDLK_UNKNOWN || SDL_GetKeyFromName(SDL_GetKeyName(key)) != key)
        return "That key cannot be used by itself.";
    if (!suits(action, key))
        return "The menus need that key.";
    SDL_Keycode old_key = action_key(settings, action);
    for (Action other = 0; other < ACTION_COUNT; other++) {
        if (other == action || action_key(settings, other) != key)
            continue;
        if (!suits(other, old_key))
            return "That key is in use. Change its action first.";
        settings_bind(settings, action_info(other)->name, SDL_GetKeyName(old_key));
    }
    settings_bind(settings, action_info(action)->name, SDL_GetKeyName(key));
    return NULL;
}
