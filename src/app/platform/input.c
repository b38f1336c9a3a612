#include "input.h"

#include <math.h>

#include "tiptoe/view/minimap.h"

// On a layout without Latin letters, a key goes by the letter at its place on a US one.
static SDL_Keycode key_of(const SDL_Keysym *keysym)
{
    bool on_letter_key = keysym->scancode >= SDL_SCANCODE_A && keysym->scancode <= SDL_SCANCODE_Z;
    bool foreign = keysym->sym == SDLK_UNKNOWN ||
                   (keysym->sym > SDLK_DELETE && !(keysym->sym & SDLK_SCANCODE_MASK));
    if (on_letter_key && foreign)
        return SDLK_a + (SDL_Keycode)(keysym->scancode - SDL_SCANCODE_A);
    // So do the keys that step. AZERTY has a comma, and beside it a full stop that needs Shift.
    if (keysym->scancode == SDL_SCANCODE_COMMA && (foreign || keysym->sym == SDLK_SEMICOLON))
        return foreign ? SDLK_COMMA : SDLK_PERIOD;
    if (keysym->scancode == SDL_SCANCODE_PERIOD && foreign)
        return SDLK_PERIOD;
    return keysym->sym == SDLK_KP_ENTER ? SDLK_RETURN : keysym->sym;
}

static Action action_of_press(const Settings *settings, const SDL_Keysym *keysym, Input input)
{
    Action action = action_of_key(settings, key_of(keysym), input.ctrl);
    // With Ctrl, the cursor's keys move the camera.
    Action plain = action_of_key(settings, key_of(keysym), false);
    if (plain >= ACTION_PAN_LEFT && plain <= ACTION_PAN_DOWN && action == ACTION_NONE)
        action = plain;
    // Digits go by place, since some layouts need Shift for them.
    int digit = (int)keysym->scancode - SDL_SCANCODE_1;
    if (action == ACTION_NONE && !input.ctrl && digit >= 0 &&
        digit <= ACTION_LAST_TAB - ACTION_FIRST_TAB)
        action = (Action)(ACTION_FIRST_TAB + digit);
    if (action == ACTION_NONE || (keysym->mod & KMOD_ALT) ||
        (input.repeat && !action_info(action)->repeats))
        return ACTION_NONE;
    return action == ACTION_UNDO && input.shift ? ACTION_REDO : action;
}

static void read_key(Intent *intent, const Settings *settings, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = key_of(&event->keysym);
    bool down = event->type == SDL_KEYDOWN, ctrl = event->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    intent->input = (Input){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                            .device = DEVICE_KEYBOARD,
                            .key = widget_key_of(key, ctrl),
                            .repeat = event->repeat,
                            .shift = event->keysym.mod & KMOD_SHIFT,
                            .ctrl = ctrl};
    intent->key = key;
    if (down)
        intent->action = action_of_press(settings, &event->keysym, intent->input);
    else
        intent->ended = action_of_key(settings, key, false);
}

// Floored, so that a point just outside the window stays outside.
SDL_Point point_to_pixel(SDL_Point point, SDL_Point points, SDL_Point pixels)
{
    return (SDL_Point){(int)floor((double)point.x * pixels.x / MAX(points.x, 1)),
                       (int)floor((double)point.y * pixels.y / MAX(points.y, 1))};
}

static void move_pointer(Intent *intent, const InputReader *reader, Display *display,
                         SDL_Point point)
{
    SDL_Point points, from = display->pointer.at;
    SDL_GetWindowSize(reader->window, &points.x, &points.y);
    SDL_Point at = point_to_pixel(point, points, (SDL_Point){display->width, display->height});
    // A drag goes on reporting positions after it has left the window.
    display->pointer.inside =
        SDL_PointInRect(&at, &(SDL_Rect){0, 0, display->width, display->height});
    display->pointer.at = at;
    display->pointer.on_tile = false;
    intent->pans = reader->middle_drag;
    intent->pan = (SDL_Point){at.x - from.x, at.y - from.y};
}

static void read_button(Intent *intent, InputReader *reader, Display *display,
                        const SDL_MouseButtonEvent *event)
{
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    move_pointer(intent, reader, display, (SDL_Point){event->x, event->y});
    if (event->button > SDL_BUTTON_RIGHT)
        return;
    intent->input.kind = down ? INPUT_PRESS : INPUT_RELEASE;
    intent->input.clicks = event->clicks;
    intent->input.button = event->button == SDL_BUTTON_LEFT    ? BUTTON_PRIMARY
                           : event->button == SDL_BUTTON_RIGHT ? BUTTON_SECONDARY
                                                               : BUTTON_MIDDLE;
    if (event->button == SDL_BUTTON_MIDDLE)
        reader->middle_drag = down && !ui_covers(display->ui, display->pointer.at);
}

// A touchpad sends many small fractions of a notch.
static void read_wheel(Intent *intent, InputReader *reader, const SDL_MouseWheelEvent *event)
{
    intent->input.kind = INPUT_WHEEL;
    intent->input.wheel = event->preciseY;
    // Natural scrolling suits a list, but a turn away from the player always zooms in.
    double notches =
        event->direction == SDL_MOUSEWHEEL_FLIPPED ? -event->preciseY : event->preciseY;
    if (notches * reader->wheel < 0)
        reader->wheel = 0;
    reader->wheel += notches;
    intent->zoom = (int)reader->wheel;
    reader->wheel -= intent->zoom;
}

static void read_window(Intent *intent, InputReader *reader, Display *display, int change)
{
    display_measure(display);
    if (change == SDL_WINDOWEVENT_MINIMIZED || change == SDL_WINDOWEVENT_HIDDEN)
        intent->system = SYSTEM_WINDOW_HIDDEN;
    else if (change == SDL_WINDOWEVENT_RESTORED || change == SDL_WINDOWEVENT_SHOWN ||
             change == SDL_WINDOWEVENT_MAXIMIZED)
        intent->system = SYSTEM_WINDOW_SHOWN;

    if (change == SDL_WINDOWEVENT_LEAVE) {
        intent->input.kind = INPUT_LEAVE;
        display->pointer.inside = display->pointer.on_tile;
    } else if (change == SDL_WINDOWEVENT_FOCUS_LOST || intent->system == SYSTEM_WINDOW_HIDDEN) {
        reader->fingers = (Fingers){0};
        reader->gamepads.repeating = 0;
        intent->input.kind = INPUT_CANCEL;
        reader->middle_drag = display->pointer.shift = false;
    }
}

static void read_system(Intent *intent, InputReader *reader, Display *display,
                        const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT) {
        read_window(intent, reader, display, event->window.event);
    } else if (event->type == SDL_QUIT) {
        // SDL sends the same event for a signal as for the close button, but announces the second.
        intent->action = ACTION_QUIT;
        intent->system = reader->close_pressed ? SYSTEM_NONE : SYSTEM_SIGNAL;
    } else if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        display_reset(display);
    } else if (event->type == SDL_CONTROLLERDEVICEADDED) {
        intent->system = SYSTEM_GAMEPAD_ADDED;
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        intent->system = event->type == SDL_DROPFILE ? SYSTEM_FILE_DROPPED : SYSTEM_TEXT_DROPPED;
        intent->dropped = event->drop.file;
    }
    reader->close_pressed =
        event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE;
}

// A finger that is on a button leaves the tile cursor where it is, for the button to act on.
static Intent read_finger(InputReader *reader, Display *display, const SDL_TouchFingerEvent *event)
{
    Intent intent =
        fingers_read(&reader->fingers, event, (SDL_Point){display->width, display->height});
    if (intent.input.kind == INPUT_NONE)
        return intent;
    display->pointer.at = intent.input.at;
    display->pointer.inside = display->pointer.on_tile;
    return intent;
}

Intent input_read(InputReader *reader, Display *display, const Settings *settings,
                  const SDL_Event *event)
{
    Intent intent = intent_of((Input){.shift = display->pointer.shift});
    if (event->type >= SDL_CONTROLLERAXISMOTION && event->type <= SDL_CONTROLLERDEVICEREMOVED)
        intent = gamepads_read(&reader->gamepads, event);
    switch (event->type) {
    case SDL_MOUSEMOTION:
        intent.input.kind = INPUT_MOVE;
        move_pointer(&intent, reader, display, (SDL_Point){event->motion.x, event->motion.y});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        read_button(&intent, reader, display, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        read_wheel(&intent, reader, &event->wheel);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        read_key(&intent, settings, &event->key);
        // SDL_GetModState is ahead of the events, and would miss a quick shift-click.
        display->pointer.shift = intent.input.shift;
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        intent = read_finger(reader, display, &event->tfinger);
        break;
    case SDL_TEXTINPUT:
        intent.input = (Input){INPUT_TEXT, DEVICE_KEYBOARD, .text = event->text.text};
        break;
    case SDL_TEXTEDITING:
        intent.input = (Input){INPUT_COMPOSE, DEVICE_KEYBOARD, .text = event->edit.text};
        break;
    default:
        break;
    }
    read_system(&intent, reader, display, event);
    InputKind kind = intent.input.kind;
    if (kind == INPUT_MOVE || kind == INPUT_PRESS || kind == INPUT_KEY_DOWN)
        display->pointer.device = intent.input.device;
    intent.input.at = display->pointer.at;
    intent.zoom += (intent.action == ACTION_ZOOM_IN) - (intent.action == ACTION_ZOOM_OUT);
    return intent;
}

void input_release(SDL_Event *event)
{
    if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT)
        SDL_free(event->drop.file);
}

Tile pointed_tile(const Display *display, const Camera *camera)
{
    Pointer pointer = display->pointer;
    if (pointer.on_tile)
        return pointer.tile.x < camera->map_width && pointer.tile.y < camera->map_height
                   ? pointer.tile
                   : NO_TILE;
    SDL_Rect minimap = minimap_rect(camera);
    bool covered = ui_covers(display->ui, pointer.at) || SDL_PointInRect(&pointer.at, &minimap);
    return pointer.inside && !covered ? camera_tile_at(camera, pointer.at) : NO_TILE;
}
