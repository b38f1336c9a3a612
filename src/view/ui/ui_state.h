// What the toolkit's own files share.
#pragma once

#include "tiptoe/view/sound.h"
#include "tiptoe/view/ui.h"

enum { UI_MAX_QUEUED = 64, UI_TIP_SIZE = 256, UI_KEY_SIZE = 32 };

typedef struct RectList {
    SDL_Rect *items;
    int count, capacity;
} RectList;

// Events wait in a queue, and a frame acts on one click or key at most. So none is lost, and each
// meets the widgets that the one before it left.
typedef struct UiInput {
    SDL_Event queue[UI_MAX_QUEUED];
    int queued;
    bool owns_button; // the left button went down on the interface

    SDL_Point pointer;
    bool pointer_inside, pointer_moved;
    bool keys_lead; // they were used more recently than the pointer
    bool down;
    SDL_Point press_at, release_at;

    // This frame's.
    bool pressed, released;
    float wheel;
    SDL_Keysym key; // a widget that uses it clears it
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} UiInput;

typedef struct UiFocus {
    RectList stops; // this frame's widgets, in order
    int index;      // -1 for none
    int preferred;
    bool moved; // by a key, so it must be scrolled into view
    int typing; // the text field that has the keys, or -1
    int caret;  // in bytes
    bool text_input_on;
    bool enter_held;
} UiFocus;

typedef struct UiScroll {
    int *offset; // NULL outside a scrolling area
    SDL_Rect view;
    int grabbed_offset; // as it was when the bar was pressed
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
    double scale;

    bool in_frame, live, uses_keyboard;
    bool settled; // a whole frame has been drawn since the screen changed
    bool busy;
    RectList covered;
    UiInput input;
    UiFocus focus;
    UiScroll scroll;
    UiTip tip;
};

// What the player is doing to a widget.
typedef struct Touch {
    bool focused;
    bool lit;  // pointed at, or showing the keyboard's focus
    bool held; // a press began on it, wherever the pointer is now
    bool clicked;
    bool entered; // clicked by the keyboard
} Touch;

// Every widget calls this once. It makes the box a stop for the focus.
Touch ui_touch(Ui *ui, SDL_Rect box);

// The same for something that only the pointer works.
Touch ui_touch_by_pointer(Ui *ui, SDL_Rect box);

// Uses up this frame's key, if it is that one.
bool ui_take_key(Ui *ui, SDL_Keycode key);

// -1 for the left arrow, 1 for the right, and otherwise 0.
int ui_take_sideways(Ui *ui);

// Where the pointer is, or where it let go in this frame.
SDL_Point ui_drag_point(const Ui *ui);

bool ui_points_at(const Ui *ui, SDL_Rect box);
void ui_cover(Ui *ui, SDL_Rect box);
void ui_next_input(Ui *ui);
void ui_move_focus(Ui *ui);
void ui_scroll_to(Ui *ui, SDL_Rect box);
void ui_set_tip(Ui *ui, SDL_Rect owner, const char *tip, const char *key);
void ui_draw_tip(Ui *ui);

// Corner brackets round the widget that the keyboard is on.
void ui_draw_focus(Ui *ui, SDL_Rect box, Touch touch);

// The colours of a box with notched corners, lit from above.
typedef struct Bevel {
    SDL_Color face, top, side, bottom;
} Bevel;

void ui_bevel(Ui *ui, SDL_Rect box, Bevel bevel);
