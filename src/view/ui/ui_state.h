// The toolkit's state. Its files use each other in this order, later ones using earlier: layout,
// style, input, focus, frames, tips, the widgets, ui.
#pragma once

#include "tiptoe/view/sound.h"
#include "tiptoe/view/ui.h"

enum { UI_TYPED_SIZE = 256, UI_TIP_SIZE = 256, UI_KEY_SIZE = 32 };

typedef struct RectList {
    SDL_Rect *items;
    int count, capacity;
} RectList;

// What has happened since the last frame: at most one click, one key or one run of typing.
typedef struct FreshInput {
    bool moved, pressed, released;
    float wheel;
    WidgetKey key; // a widget that uses it clears it
    char typed[UI_TYPED_SIZE];
} FreshInput;

typedef struct UiInput {
    FreshInput fresh;
    SDL_Point pointer, press_at, release_at;
    int clicks;
    bool pointer_inside;
    bool keys_lead; // they were used more recently than the pointer
    bool down;      // the primary button, which went down on the interface
    bool by_touch;  // the pointer is a finger
    bool accept_down, shift, ctrl;
} UiInput;

typedef struct UiFocus {
    RectList stops; // this frame's widgets, in order
    int index;      // -1 for none
    int preferred;
    bool moved;   // by a key, so it must be scrolled into view
    bool holding; // the accepting key went down on this widget
} UiFocus;

// The text field that has the keys. Places in its text are in bytes.
typedef struct UiField {
    int active, count; // its number among this frame's fields, or -1; and how many there are
    bool entering;     // by Tab, so it has yet to select its text
    int caret, anchor; // the ends of the selection
    int first_shown;
    char composing[UI_TYPED_SIZE];
    bool text_input_on;
} UiField;

typedef struct UiScroll {
    int *offset; // NULL outside a scrolling area
    SDL_Rect view;
    int first_stop;     // the number of widgets before it
    int hidden;         // the height that does not show
    int grabbed_offset; // as it was when the bar or the area was pressed
    bool dragged;       // by a finger, whose press is then no widget's
} UiScroll;

typedef struct UiTip {
    SDL_Rect owner;
    char text[UI_TIP_SIZE], key[UI_KEY_SIZE];
} UiTip;

struct Ui {
    SDL_Renderer *renderer;
    Text *text;
    Atlas *atlas;
    Sound *sound;
    int width, height;
    double scale, density;
    int percent;

    bool live, uses_keyboard, keys_lent;
    bool settled; // a whole frame has been drawn since the screen changed
    bool busy;
    RectList covered;
    UiInput input;
    UiFocus focus;
    UiField field;
    UiScroll scroll;
    UiTip tip;
};
