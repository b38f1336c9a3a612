// A small immediate-mode toolkit: between ui_begin and ui_end, a call draws a widget and says what
// the player did to it. Rectangles are in pixels; get their sizes from ui_px, so that they scale.
// Widgets have no ids: the pointer finds one by its place, and the keyboard by its order.
#pragma once

#include <stdbool.h>

#include "tiptoe/view/atlas.h"
#include "tiptoe/view/input.h"
#include "tiptoe/view/layout.h"
#include "tiptoe/view/text.h"

typedef struct Sound Sound;
typedef struct Ui Ui;

// Borrows all four. `sound` may be NULL.
Ui *ui_new(SDL_Renderer *renderer, Text *text, Atlas *atlas, Sound *sound);
void ui_free(Ui *ui);

// Widgets act on input as they are drawn, so a frame can take only one click, key or run of typing.
// While this is false, draw a frame before acting on the input in any way. Then nothing is dropped
// or overtaken, however fast it comes.
bool ui_can_take(const Ui *ui, const Input *input);

// Give it all input. True means that the interface has taken it: a press or wheel over a panel or
// widget, a key that moves the focus, or typing in a field.
bool ui_input(Ui *ui, const Input *input);

void ui_begin(Ui *ui, int width, int height);
void ui_end(Ui *ui);

// Whether to draw another frame though no event comes, as after a click has changed something.
bool ui_is_busy(const Ui *ui);
void ui_ask_for_frame(Ui *ui);

// Whether a pixel was under a panel or a widget in the last frame.
bool ui_covers(const Ui *ui, SDL_Point pixel);

// While false, widgets are drawn but do not respond, as beneath a menu. ui_begin makes it true.
void ui_set_live(Ui *ui, bool live);

// Call it in each frame in which the arrows, Tab and Enter should work the widgets.
void ui_use_keyboard(Ui *ui);
bool ui_uses_keyboard(const Ui *ui);
bool ui_key_navigates(WidgetKey key);

// The same for every frame until ui_reset or the next press, on a screen that does not ask for
// them.
void ui_lend_keys(Ui *ui, bool lent);
bool ui_keys_are_lent(const Ui *ui);

// Call it when the screen changes: it drops the focus, a press under way and any typing.
void ui_reset(Ui *ui);

// The next widget takes the focus if none has it. Otherwise that falls to the first.
void ui_prefer_next(Ui *ui);

// Whether a text field is taking the keys.
bool ui_is_typing(const Ui *ui);

// --- Sizes and text ---

// In units. A unit is a pixel from 800 x 500 to 1280 x 720, and grows with larger windows, denser
// displays and larger text, but there are always at least this many.
enum { UI_LEAST_WIDTH = 800, UI_LEAST_HEIGHT = 500 };
enum { UI_GAP = 8, UI_PAD = 16, UI_ROW = 40, UI_SMALL_ROW = 30 };

// How large the interface would be if there were room: `density` is the pixels to a window point,
// and `percent` the player's text size. Call it between frames.
void ui_set_magnification(Ui *ui, double density, int percent);

// Shrinks what is drawn in the rest of this frame, if the window has fewer units than that.
void ui_fit(Ui *ui, int width, int height);

int ui_px(const Ui *ui, int units);
SDL_Rect ui_window(const Ui *ui);

// The whole number of pixels to a pixel of art that suits the interface: 2 at 1280 x 720.
int ui_art_scale(const Ui *ui);

typedef enum UiFont { UI_SMALL, UI_BODY, UI_STRONG, UI_HEADING, UI_TITLE } UiFont;
typedef enum UiInk { UI_INK, UI_INK_DIM, UI_INK_ACCENT, UI_INK_GOOD, UI_INK_DANGER } UiInk;

// Left-aligned and plain. Change it as you like, and draw with text.h.
TextStyle ui_style(const Ui *ui, UiFont font, UiInk ink);

// One line, halfway down the box.
void ui_label(Ui *ui, SDL_Rect box, UiFont font, UiInk ink, TextAlign align, const char *string);

// Wraps text into the top of `*area`, and cuts that off.
void ui_paragraph(Ui *ui, SDL_Rect *area, UiFont font, UiInk ink, const char *string);

// --- Things to look at ---

typedef enum UiFrame {
    UI_PANEL,  // a window or a bar
    UI_WELL,   // sunk into a panel
    UI_NOTICE, // with a warm edge
    UI_ALARM,  // with a red one
} UiFrame;

// Opaque. Clicks on it go no further.
void ui_panel(Ui *ui, SDL_Rect box, UiFrame frame);

// The same, but clicks pass through.
void ui_frame(Ui *ui, SDL_Rect box, UiFrame frame);

void ui_fill(Ui *ui, SDL_Rect box, SDL_Color colour);

// A dividing line, halfway down the box.
void ui_rule(Ui *ui, SDL_Rect box);

// A sprite of the atlas by its name, in the middle of the box, at the largest whole scale that
// fits.
void ui_icon(Ui *ui, SDL_Rect box, const char *name);
void ui_sprite(Ui *ui, SDL_Rect box, Sprite sprite, int frame, SpriteStyle style);

// A key's name on a key cap, cut off the left of `*area`.
void ui_key_cap(Ui *ui, SDL_Rect *area, const char *key);

// Shows a tip while the pointer is in the box. `key` may be NULL. Both are copied.
void ui_tip(Ui *ui, SDL_Rect box, const char *tip, const char *key);

// --- Things to use ---

// Give a label, an icon or both; the rest is optional. In a low box the label is smaller.
typedef struct UiButton {
    const char *label;
    const char *icon; // a sprite's name
    const char *tip, *key;
    bool primary;  // the likeliest choice
    bool selected; // a tool in use, or a switch that is on
    bool disabled;
} UiButton;

// True when it is clicked.
bool ui_button(Ui *ui, SDL_Rect box, UiButton button);

// True for as long as it is held down, and for one frame at least.
bool ui_hold_button(Ui *ui, SDL_Rect box, UiButton button);

// A blank button to draw on.
bool ui_card(Ui *ui, SDL_Rect box, bool selected);

// The width that shows all of it, in a box of that height.
int ui_button_width(Ui *ui, UiButton button, int height);

// These return true when they have changed the value.
bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *value);
bool ui_choice(Ui *ui, SDL_Rect box, const char *const *labels, int count, int *chosen);
bool ui_slider(Ui *ui, SDL_Rect box, int *value, int least, int most);

// Edits UTF-8 in a buffer of `size` bytes, once it has been clicked. Enter or Esc ends the typing,
// and Tab goes on to the next field.
bool ui_text_field(Ui *ui, SDL_Rect box, char *buffer, size_t size, const char *placeholder);

// What is drawn between these two is clipped to `box`. Lay it out in the rectangle returned, which
// is `height` tall and has moved up by `*offset`. The wheel, the bar, a finger and the focus scroll
// it.
SDL_Rect ui_scroll_begin(Ui *ui, SDL_Rect box, int height, int *offset);
void ui_scroll_end(Ui *ui);
