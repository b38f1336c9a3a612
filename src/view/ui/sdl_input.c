// From SDL's events to the input that widgets read.
#include "tiptoe/view/ui.h"

WidgetKey widget_key_of(SDL_Keycode key, bool ctrl)
{
    static const struct {
        SDL_Keycode key;
        WidgetKey meaning;
    } keys[] = {
        {SDLK_LEFT, WIDGET_KEY_LEFT},       {SDLK_RIGHT, WIDGET_KEY_RIGHT},
        {SDLK_UP, WIDGET_KEY_UP},           {SDLK_DOWN, WIDGET_KEY_DOWN},
        {SDLK_TAB, WIDGET_KEY_TAB},         {SDLK_RETURN, WIDGET_KEY_ACCEPT},
        {SDLK_KP_ENTER, WIDGET_KEY_ACCEPT}, {SDLK_SPACE, WIDGET_KEY_SPACE},
        {SDLK_ESCAPE, WIDGET_KEY_BACK},     {SDLK_HOME, WIDGET_KEY_HOME},
        {SDLK_END, WIDGET_KEY_END},         {SDLK_BACKSPACE, WIDGET_KEY_BACKSPACE},
        {SDLK_DELETE, WIDGET_KEY_DELETE},   {SDLK_a, WIDGET_KEY_SELECT_ALL},
        {SDLK_x, WIDGET_KEY_CUT},           {SDLK_c, WIDGET_KEY_COPY},
        {SDLK_v, WIDGET_KEY_PASTE},
    };
    for (size_t i = 0; i < SDL_arraysize(keys); i++)
        if (keys[i].key == key && (ctrl || keys[i].meaning < WIDGET_KEY_SELECT_ALL))
            return keys[i].meaning;
    return WIDGET_KEY_OTHER;
}

Input input_from_event(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        return (Input){.kind = INPUT_MOVE, .at = {event->motion.x, event->motion.y}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return (Input){.kind = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE,
                       .at = {event->button.x, event->button.y},
                       .button = event->button.button == SDL_BUTTON_LEFT    ? BUTTON_PRIMARY
                                 : event->button.button == SDL_BUTTON_RIGHT ? BUTTON_SECONDARY
                                                                            : BUTTON_MIDDLE,
                       .clicks = event->button.clicks,
                       .shift = SDL_GetModState() & KMOD_SHIFT};
    case SDL_MOUSEWHEEL:
        return (Input){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY};
    case SDL_KEYDOWN:
    case SDL_KEYUP: {
        bool ctrl = event->key.keysym.mod & KMOD_CTRL;
        return (Input){.kind = event->type == SDL_KEYDOWN ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                       .device = DEVICE_KEYBOARD,
                       .key = widget_key_of(event->key.keysym.sym, ctrl),
                       .repeat = event->key.repeat,
                       .shift = event->key.keysym.mod & KMOD_SHIFT,
                       .ctrl = ctrl};
    }
    case SDL_TEXTINPUT:
        return (Input){.kind = INPUT_TEXT, .device = DEVICE_KEYBOARD, .text = event->text.text};
    case SDL_TEXTEDITING:
        return (Input){.kind = INPUT_COMPOSE, .device = DEVICE_KEYBOARD, .text = event->edit.text};
    case SDL_WINDOWEVENT:
        return (Input){.kind = event->window.event == SDL_WINDOWEVENT_LEAVE        ? INPUT_LEAVE
                               : event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? INPUT_CANCEL
                                                                                   : INPUT_NONE};
    default:
        return (Input){0};
    }
}
