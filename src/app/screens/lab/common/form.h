// A side panel filled row by row, which scrolls if the window is too low for it, and the few
// compound widgets that the lab's views have in common.
#pragma once

#include "platform/display.h"
#include "tiptoe/view/lab_art.h"
#include "tiptoe/view/ui.h"

// Start from {0}, and keep it from frame to frame.
typedef struct Form {
    Display *display;
    SDL_Rect rest; // what is still to be filled
    int top, height, offset;
} Form;

void form_begin(Form *form, Display *display, SDL_Rect panel);
void form_end(Form *form);

// The next row, so many units high.
SDL_Rect form_row(Form *form, int units);

void form_heading(Form *form, const char *words);
void form_paragraph(Form *form, UiFont font, UiInk ink, const char *words);

// A name on the left and its value on the right.
void form_fact(Form *form, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

// A name, and a value between two buttons. Returns the change asked for: 0, ±1, or ±10 with Shift.
int form_stepper(Form *form, const char *name, const char *value);
int stepper(Ui *ui, SDL_Rect box, const char *value, const char *less, const char *more);

// A name, and a slider that stops at each of `stops`, which rise. Returns whether it has changed
// the value, which need not be one of them to begin with.
bool form_scale(Form *form, const char *name, const int *stops, int count, int *value);

// A button cut off one end of a row, as wide as it needs to be.
bool button_at_left(Ui *ui, SDL_Rect *row, UiButton button);
bool button_at_right(Ui *ui, SDL_Rect *row, UiButton button);

// The line of words in the bottom bar. Its first letter is made a capital.
void say(Display *display, SDL_Rect box, UiInk ink, const char *format, ...) G_GNUC_PRINTF(4, 5);

Words capitalised(const char *name);

// With commas between the thousands.
Words count_words(int count);

// The same, with a decimal unless it is whole.
Words cost_words(Cost cost);

// A bar that is `part` of `whole` full.
void meter(Ui *ui, SDL_Rect box, int part, int whole, SDL_Color colour);

// Of "hero", a kind of enemy or an item, by its name.
Sprite portrait_of(const Display *display, const char *name);

// A button with the picture in place of a label.
bool portrait_button(Display *display, SDL_Rect box, Sprite sprite, UiButton button);
