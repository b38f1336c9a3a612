#include "device_words.h"

Controls controls_in_use(const Display *display, const Settings *settings)
{
    Pointer pointer = display->pointer;
    bool keys_assist = pointer.device == DEVICE_KEYBOARD && !pointer.on_tile;
    return (Controls){settings, keys_assist ? DEVICE_MOUSE : pointer.device};
}

const char *control_name(Controls controls, Action action)
{
    static const struct {
        const char *gamepad, *touch;
    } names[ACTION_COUNT] = {[ACTION_PAUSE] = {"Start", "Play"},
                             [ACTION_REWIND] = {"LT", "Rewind"},
                             [ACTION_GO_WHEN_SAFE] = {"Y", NULL},
                             [ACTION_THROW] = {"X", NULL},
                             [ACTION_OVERLAY] = {"the grid button", "the grid button"}};
    return controls.device == DEVICE_GAMEPAD ? names[action].gamepad
           : controls.device == DEVICE_TOUCH ? names[action].touch
                                             : action_key_name(controls.settings, action);
}

// In the order of InputDevice. NULL keeps the mouse's words.
static const char *const PHRASES[][DEVICE_TOUCH + 1] = {
    {"Click a tile to walk there", "Point with the arrows, and press Enter to walk",
     "Point with the d-pad, and press A to walk", "Tap a tile twice to walk there"},
    {"Point at a tile to see what would happen, and click to walk there",
     "Point with the arrows to see what would happen, and press Enter to walk",
     "Point with the d-pad to see what would happen, and press A to walk",
     "Tap a tile to see what would happen, and again to walk there"},
    {"Hover before you click", "Point before you walk", "Point before you walk",
     "Tap once, and look before you tap again"},
    {"Shift-click to add stops", "Press Shift+Enter to add stops", "The pin button adds stops",
     "The pin button adds stops"},
    {"Hold the right button to see who would come to a pebble. Let go to throw it", NULL, NULL,
     "Tap the pebble button, then a tile to see who would come. Tap it again to throw"},
    {"for your click", "for the cursor", "for the cursor", "for your tap"},
    {"Drag the timeline to look ahead", "Comma and full stop step through time",
     "LB and RB step through time", NULL},
};

char *words_for_controls(Controls controls, const char *advice)
{
    GString *words = g_string_new(advice);
    for (size_t i = 0; i < G_N_ELEMENTS(PHRASES); i++)
        if (PHRASES[i][controls.device])
            g_string_replace(words, PHRASES[i][DEVICE_MOUSE], PHRASES[i][controls.device], 0);
    const char *throw = control_name(controls, ACTION_THROW);
    if (throw &&controls.device != DEVICE_MOUSE)
        g_string_replace(words, "Hold the right button", format_words("Hold %s", throw).text, 0);
    g_string_replace(words, "Press Space",
                     controls.device == DEVICE_TOUCH
                         ? "Press Pause"
                         : format_words("Press %s", control_name(controls, ACTION_PAUSE)).text,
                     0);
    return g_string_free(words, FALSE);
}
