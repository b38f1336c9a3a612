#include "gamepad.h"

// Of an axis's 32767. It must come well back before it counts again, so that a tremor is one press.
enum { PRESSED_FROM = 18000, RELEASED_BELOW = 11000 };
static const double FIRST_REPEAT_SECONDS = 0.32, REPEAT_SECONDS = 0.07;

// A button, or one way of an axis.
typedef struct Control {
    int button; // an SDL_GameControllerButton, or with `way` an SDL_GameControllerAxis
    int way;
    Action action;
    WidgetKey key;
    bool ctrl;
} Control;

static const Control CONTROLS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0, ACTION_PAN_LEFT, WIDGET_KEY_LEFT, false},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0, ACTION_PAN_RIGHT, WIDGET_KEY_RIGHT, false},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, 0, ACTION_PAN_UP, WIDGET_KEY_UP, false},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0, ACTION_PAN_DOWN, WIDGET_KEY_DOWN, false},
    {SDL_CONTROLLER_AXIS_LEFTX, -1, ACTION_PAN_LEFT, WIDGET_KEY_LEFT, false},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, ACTION_PAN_RIGHT, WIDGET_KEY_RIGHT, false},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, ACTION_PAN_UP, WIDGET_KEY_UP, false},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, ACTION_PAN_DOWN, WIDGET_KEY_DOWN, false},
    {SDL_CONTROLLER_AXIS_RIGHTX, -1, ACTION_PAN_LEFT, WIDGET_KEY_OTHER, true},
    {SDL_CONTROLLER_AXIS_RIGHTX, 1, ACTION_PAN_RIGHT, WIDGET_KEY_OTHER, true},
    {SDL_CONTROLLER_AXIS_RIGHTY, -1, ACTION_PAN_UP, WIDGET_KEY_OTHER, true},
    {SDL_CONTROLLER_AXIS_RIGHTY, 1, ACTION_PAN_DOWN, WIDGET_KEY_OTHER, true},
    {SDL_CONTROLLER_BUTTON_A, 0, ACTION_CONFIRM, WIDGET_KEY_ACCEPT, false},
    {SDL_CONTROLLER_BUTTON_B, 0, ACTION_MENU, WIDGET_KEY_BACK, false},
    {SDL_CONTROLLER_BUTTON_X, 0, ACTION_THROW, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_Y, 0, ACTION_GO_WHEN_SAFE, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_START, 0, ACTION_PAUSE, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_BACK, 0, ACTION_BUTTONS, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0, ACTION_STEP_BACK, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0, ACTION_STEP_FORWARD, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, ACTION_REWIND, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, ACTION_FAST_FORWARD, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, 0, ACTION_ZOOM_OUT, WIDGET_KEY_OTHER, false},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, 0, ACTION_ZOOM_IN, WIDGET_KEY_OTHER, false},
};

const GamepadHelp GAMEPAD_HELP[] = {
    {"D-pad, left stick", "Move the cursor"},
    {"A", "Walk there, or choose"},
    {"B", "Menu, or go back"},
    {"Hold X", "Aim a pebble"},
    {"Y", "Go when safe"},
    {"Start", "Pause"},
    {"Select", "Use the buttons"},
    {"LB, RB", "Step through time"},
    {"LT", "Rewind"},
    {"RT", "Fast forward"},
    {"Right stick", "Look around"},
    {"Press a stick", "Zoom out or in"},
    {NULL, NULL},
};

void gamepads_start(Gamepads *gamepads)
{
    // If it fails, there are simply no gamepads.
    if (!gamepads->started)
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    gamepads->started = true;
}

static Intent intent_for(const Control *control, bool down)
{
    Intent intent = intent_of((Input){.kind = down ? INPUT_KEY_DOWN : INPUT_KEY_UP,
                                      .device = DEVICE_GAMEPAD,
                                      .key = control->key,
                                      .ctrl = control->ctrl});
    *(down ? &intent.action : &intent.ended) = control->action;
    return intent;
}

static Intent work_control(Gamepads *gamepads, int button, int way, bool down)
{
    for (int i = 0; i < (int)SDL_arraysize(CONTROLS); i++) {
        const Control *control = &CONTROLS[i];
        if (control->button != button || control->way != way)
            continue;
        if (down && action_info(control->action)->repeats && !control->ctrl) {
            gamepads->repeating = i + 1;
            gamepads->until_repeat = FIRST_REPEAT_SECONDS;
        } else if (!down && gamepads->repeating == i + 1) {
            gamepads->repeating = 0;
        }
        return intent_for(control, down);
    }
    return intent_of((Input){0});
}

static Intent read_axis(Gamepads *gamepads, int axis, int value)
{
    int before = gamepads->leaning[axis], now = before;
    if (SDL_abs(value) >= PRESSED_FROM)
        now = value < 0 ? -1 : 1;
    else if (value * before < RELEASED_BELOW)
        now = 0;
    gamepads->leaning[axis] = now;
    if (now == before)
        return intent_of((Input){0});
    // A flick may go from one side to the other in one event.
    Intent released = before ? work_control(gamepads, axis, before, false) : intent_of((Input){0});
    Intent intent = now ? work_control(gamepads, axis, now, true) : released;
    intent.ended = released.ended;
    return intent;
}

Intent gamepads_read(Gamepads *gamepads, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(event->cdevice.which);
        return intent_of((Input){0});
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *gamepads = (Gamepads){.started = true};
        return intent_of((Input){.kind = INPUT_CANCEL, .device = DEVICE_GAMEPAD});
    case SDL_CONTROLLERAXISMOTION:
        return event->caxis.axis < SDL_CONTROLLER_AXIS_MAX
                   ? read_axis(gamepads, event->caxis.axis, event->caxis.value)
                   : intent_of((Input){0});
    default:
        return work_control(gamepads, event->cbutton.button, 0,
                            event->type == SDL_CONTROLLERBUTTONDOWN);
    }
}

bool gamepads_repeat(Gamepads *gamepads, double seconds, Intent *intent)
{
    gamepads->until_repeat -= seconds;
    if (!gamepads->repeating || gamepads->until_repeat > 0)
        return false;
    gamepads->until_repeat = REPEAT_SECONDS;
    *intent = intent_for(&CONTROLS[gamepads->repeating - 1], true);
    intent->input.repeat = true;
    return true;
}
