#include "actions.h"

static const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_PAUSE] = {"pause", "Pause", .key = SDLK_SPACE, .spare_key = SDLK_PAUSE},
    [ACTION_REWIND] = {"rewind", "Rewind", .key = SDLK_z, .spare_key = SDLK_BACKSPACE},
    [ACTION_RESTART] = {"restart", "Restart", .key = SDLK_r},
    [ACTION_OVERLAY] = {"overlay", "Path overlay", .key = SDLK_d, .spare_key = SDLK_F3},
    [ACTION_HERO_MODE] = {"hero-mode", "Greedy or A*", .key = SDLK_g},
    [ACTION_LAB] = {"lab", "Path lab", .key = SDLK_TAB},
    [ACTION_HELP] = {"help", "Help", .key = SDLK_F1},
    [ACTION_MUTE] = {"mute", "Mute", .key = SDLK_m},
    [ACTION_FULL_SCREEN] = {"full-screen", "Full screen", .key = SDLK_F11},
    [ACTION_MENU] = {"menu", "Menu", .key = SDLK_ESCAPE, .spare_key = SDLK_ESCAPE},
    [ACTION_PAN_LEFT] = {"pan-left", "Cursor left", .key = SDLK_LEFT, .repeats = true},
    [ACTION_PAN_RIGHT] = {"pan-right", "Cursor right", .key = SDLK_RIGHT, .repeats = true},
    [ACTION_PAN_UP] = {"pan-up", "Cursor up", .key = SDLK_UP, .repeats = true},
    [ACTION_PAN_DOWN] = {"pan-down", "Cursor down", .key = SDLK_DOWN, .repeats = true},
    [ACTION_FAST_FORWARD] = {"fast-forward", "Fast forward", .key = SDLK_f},
    [ACTION_GO_WHEN_SAFE] = {"go-when-safe", "Go when safe", .key = SDLK_w},
    [ACTION_HINT] = {"hint", "Hint", .key = SDLK_h},
    [ACTION_THROW] = {"throw", "Aim a pebble", .key = SDLK_t},
    [ACTION_BUTTONS] = {"buttons", "Use the buttons", .key = SDLK_F6},
    [ACTION_ZOOM_IN] = {"zoom-in", "Zoom in", .key = SDLK_EQUALS, .spare_key = SDLK_KP_PLUS},
    [ACTION_ZOOM_OUT] = {"zoom-out", "Zoom out", .key = SDLK_MINUS, .spare_key = SDLK_KP_MINUS},
    [ACTION_CONFIRM] = {"confirm", "Choose", .key = SDLK_RETURN},
    [ACTION_TOY] = {"toy", "Set down a toy", .key = SDLK_y},
    [ACTION_STEP_BACK] = {"step-back", "Step back", .key = SDLK_COMMA, .spare_key = SDLK_PAGEUP,
                          .repeats = true},
    [ACTION_STEP_FORWARD] = {"step-on", "Step on", .key = SDLK_PERIOD, .spare_key = SDLK_PAGEDOWN,
                             .repeats = true},
    [ACTION_TO_START] = {"to-start", "To the start", .key = SDLK_HOME},
    [ACTION_TO_END] = {"to-end", "To the end", .key = SDLK_END},
    [ACTION_ORDER_EARLIER] = {"order-earlier", "Order earlier", .key = SDLK_LEFTBRACKET,
                              .repeats = true},
    [ACTION_ORDER_LATER] = {"order-later", "Order later", .key = SDLK_RIGHTBRACKET,
                            .repeats = true},
    [ACTION_DELETE_ORDER] = {"delete-order", "Delete order", .key = SDLK_DELETE},
    [ACTION_UNDO] = {"undo", "Undo", .key = SDLK_z, .with_ctrl = true, .repeats = true},
    [ACTION_REDO] = {"redo", "Redo", .key = SDLK_y, .with_ctrl = true, .repeats = true},
    [ACTION_SAVE] = {"save", "Save", .key = SDLK_s, .with_ctrl = true},
    [ACTION_QUIT] = {"quit", "Quit", .key = SDLK_q, .with_ctrl = true},
};

const ActionInfo *action_info(Action action)
{
    return &ACTIONS[action];
}

SDL_Keycode action_key(const Settings *settings, Action action)
{
    const char *name = settings_key(settings, ACTIONS[action].name);
    SDL_Keycode chosen = name ? SDL_GetKeyFromName(name) : SDLK_UNKNOWN;
    if (chosen == SDLK_KP_ENTER) // the two are one key
        return SDLK_RETURN;
    return chosen != SDLK_UNKNOWN ? chosen : ACTIONS[action].key;
}

const char *action_key_name(const Settings *settings, Action action)
{
    SDL_Keycode key = action_key(settings, action);
    // SDL's name lasts only until its next call.
    return key == SDLK_ESCAPE ? "Esc" : g_intern_string(SDL_GetKeyName(key));
}

// A key that the player chose beats a usual key, which a later version may have given to a new
// action, and that beats a spare one.
Action action_of_key(const Settings *settings, SDL_Keycode key, bool with_ctrl)
{
    Action usual = ACTION_NONE, spare = ACTION_NONE;
    for (Action action = 0; action < ACTION_FIRST_TAB && key != SDLK_UNKNOWN; action++) {
        if (ACTIONS[action].with_ctrl != with_ctrl)
            continue;
        if (key == action_key(settings, action) && settings_key(settings, ACTIONS[action].name))
            return action;
        if (key == action_key(settings, action))
            usual = action;
        if (key == ACTIONS[action].spare_key)
            spare = action;
    }
    return usual != ACTION_NONE ? usual : spare;
}

WidgetKey widget_key_of(SDL_Keycode key, bool ctrl)
{
    static const struct {
        SDL_Keycode key;
        WidgetKey meaning;
    } keys[] = {
        {SDLK_LEFT, WIDGET_KEY_LEFT},
        {SDLK_RIGHT, WIDGET_KEY_RIGHT},
        {SDLK_UP, WIDGET_KEY_UP},
        {SDLK_DOWN, WIDGET_KEY_DOWN},
        {SDLK_TAB, WIDGET_KEY_TAB},
        {SDLK_RETURN, WIDGET_KEY_ACCEPT},
        {SDLK_SPACE, WIDGET_KEY_SPACE},
        {SDLK_ESCAPE, WIDGET_KEY_BACK},
        {SDLK_HOME, WIDGET_KEY_HOME},
        {SDLK_END, WIDGET_KEY_END},
        {SDLK_BACKSPACE, WIDGET_KEY_BACKSPACE},
        {SDLK_DELETE, WIDGET_KEY_DELETE},
        {SDLK_a, WIDGET_KEY_SELECT_ALL},
        {SDLK_x, WIDGET_KEY_CUT},
        {SDLK_c, WIDGET_KEY_COPY},
        {SDLK_v, WIDGET_KEY_PASTE},
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++)
        if (keys[i].key == key && (ctrl || keys[i].meaning < WIDGET_KEY_SELECT_ALL))
            return keys[i].meaning;
    return WIDGET_KEY_OTHER;
}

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
    for (Action other = 0; other < ACTION_REBINDABLE_COUNT; other++) {
        if (other == action || action_key(settings, other) != key)
            continue;
        if (!suits(other, old_key))
            return "That key is in use. Change its action first.";
        settings_bind(settings, action_info(other)->name, SDL_GetKeyName(old_key));
    }
    settings_bind(settings, action_info(action)->name, SDL_GetKeyName(key));
    return NULL;
}
