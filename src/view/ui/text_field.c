// One line of editable UTF-8, with a selection, the clipboard and an input method.
#include <limits.h>
#include <string.h>

#include "frames.h"
#include "tiptoe/view/palette.h"

typedef struct FieldText {
    char *text;
    size_t size;
    SDL_Rect box; // where the text goes
    TextStyle style;
} FieldText;

// The start of the character before or after `at`, by `way`. It stops at either end.
static int step_character(const char *text, int at, int way)
{
    do {
        if (way < 0 ? at == 0 : text[at] == '\0')
            break;
        at += way;
    } while ((text[at] & 0xc0) == 0x80);
    return at;
}

// Passes spaces, or else anything but spaces.
static int skip(const char *text, int at, int way, bool spaces)
{
    while (way < 0 ? at > 0 && (text[at - 1] == ' ') == spaces
                   : text[at] && (text[at] == ' ') == spaces)
        at += way;
    return at;
}

static int step(const Ui *ui, const char *text, int at, int way)
{
    return ui->input.ctrl ? skip(text, skip(text, at, way, true), way, false)
                          : step_character(text, at, way);
}

static int selection_start(const UiField *field)
{
    return SDL_min(field->caret, field->anchor);
}

static int selection_end(const UiField *field)
{
    return SDL_max(field->caret, field->anchor);
}

// Puts in as many whole characters as there is room for. Line breaks and tabs become spaces.
static bool replace_selection(UiField *field, FieldText line, const char *with)
{
    size_t from = (size_t)selection_start(field), to = (size_t)selection_end(field);
    size_t tail = strlen(line.text + to) + 1;
    size_t added = SDL_min(strlen(with), line.size - from - tail);
    while (added > 0 && (with[added] & 0xc0) == 0x80)
        added--;
    memmove(line.text + from + added, line.text + to, tail);
    for (size_t i = 0; i < added; i++)
        line.text[from + i] = (char)((unsigned char)with[i] < ' ' ? ' ' : with[i]);
    field->caret = field->anchor = (int)(from + added);
    return from != to || added > 0;
}

static void copy_selection(const UiField *field, char *text)
{
    int end = selection_end(field);
    char kept = text[end];
    text[end] = '\0';
    if (field->caret != field->anchor)
        SDL_SetClipboardText(text + selection_start(field));
    text[end] = kept;
}

static bool paste(UiField *field, FieldText line)
{
    char *pasted = SDL_GetClipboardText();
    for (size_t end = strlen(pasted); end > 0 && (unsigned char)pasted[end - 1] < ' '; end--)
        pasted[end - 1] = '\0';
    bool changed = pasted[0] && replace_selection(field, line, pasted);
    SDL_free(pasted);
    return changed;
}

static void select_all(UiField *field, const char *text)
{
    field->anchor = 0;
    field->caret = (int)strlen(text);
}

static void move_caret(Ui *ui, const char *text)
{
    UiField *field = &ui->field;
    int way = ui_take_sideways(ui);
    if (way && field->caret != field->anchor && !ui->input.shift)
        field->caret = way < 0 ? selection_start(field) : selection_end(field);
    else if (way)
        field->caret = step(ui, text, field->caret, way);
    else if (ui_take_key(ui, WIDGET_KEY_HOME))
        field->caret = 0;
    else if (ui_take_key(ui, WIDGET_KEY_END))
        field->caret = (int)strlen(text);
    else
        return;
    if (!ui->input.shift)
        field->anchor = field->caret;
}

static bool edit(Ui *ui, FieldText line)
{
    UiField *field = &ui->field;
    move_caret(ui, line.text);
    if (ui_take_key(ui, WIDGET_KEY_SELECT_ALL))
        select_all(field, line.text);
    bool cut = ui_take_key(ui, WIDGET_KEY_CUT);
    if (cut || ui_take_key(ui, WIDGET_KEY_COPY))
        copy_selection(field, line.text);
    if (ui_take_key(ui, WIDGET_KEY_PASTE))
        return paste(field, line);
    int erase = ui_take_key(ui, WIDGET_KEY_DELETE) - ui_take_key(ui, WIDGET_KEY_BACKSPACE);
    if (erase && field->caret == field->anchor)
        field->caret = step(ui, line.text, field->caret, erase);
    const char *typed = ui->input.fresh.typed;
    return (cut || erase || typed[0]) && replace_selection(field, line, typed);
}

static int x_of(Ui *ui, FieldText line, int at)
{
    int first = ui->field.first_shown;
    int x = text_caret_x(ui->text, line.style, line.text + first, SDL_max(0, at - first));
    return line.box.x + SDL_min(x, line.box.w);
}

// The gap between characters that is nearest the pointer. Left of the box, one that is out of
// sight.
static int place_at(Ui *ui, FieldText line, int x)
{
    int best = ui->field.first_shown, least = INT_MAX;
    if (x < line.box.x - line.style.size)
        return step_character(line.text, best, -1);
    for (int at = best;; at = step_character(line.text, at, 1)) {
        int distance = SDL_abs(x_of(ui, line, at) - x);
        if (distance < least) {
            least = distance;
            best = at;
        }
        if (!line.text[at])
            return best;
    }
}

// A press places the caret, and a drag selects. Two clicks select a word, and three all the text.
static void follow_pointer(Ui *ui, FieldText line)
{
    UiField *field = &ui->field;
    const UiInput *input = &ui->input;
    if (input->fresh.pressed && !input->shift)
        field->anchor = place_at(ui, line, input->press_at.x);
    if (input->clicks < 2) {
        field->caret = place_at(ui, line, ui_drag_point(ui).x);
    } else if (input->clicks > 2) {
        select_all(field, line.text);
    } else if (input->fresh.pressed) {
        field->caret = skip(line.text, field->anchor, 1, false);
        field->anchor = skip(line.text, field->anchor, -1, false);
    }
}

// The start of a long text slides out of sight, to keep the caret in the box.
static void keep_caret_shown(Ui *ui, FieldText line)
{
    UiField *field = &ui->field;
    int room = line.box.w - line.style.size, first = field->caret;
    char kept = line.text[field->caret];
    line.text[field->caret] = '\0';
    while (first > field->first_shown) {
        int earlier = step_character(line.text, first, -1);
        if (text_width(ui->text, line.style, line.text + earlier) > room)
            break;
        first = earlier;
    }
    line.text[field->caret] = kept;
    field->first_shown = text_width(ui->text, line.style, line.text) <= room ? 0 : first;
}

// So that its list of choices opens beside the caret. SDL wants points, not pixels.
static void tell_input_method(const Ui *ui, SDL_Rect caret)
{
    int points = ui->width;
    SDL_Window *window = SDL_GetKeyboardFocus();
    if (window)
        SDL_GetWindowSize(window, &points, NULL);
    int pixels = SDL_max(1, ui->width);
    SDL_SetTextInputRect(&(SDL_Rect){caret.x * points / pixels, caret.y * points / pixels, 1,
                                     caret.h * points / pixels});
}

// What an input method is composing lies underlined at the caret, over the text that follows.
static int draw_composition(Ui *ui, FieldText line, SDL_Rect row, int x)
{
    const char *composing = ui->field.composing;
    row.w = SDL_min(text_width(ui->text, line.style, composing), line.box.w);
    row.x = SDL_min(x, line.box.x + line.box.w - row.w);
    ui_fill(ui, row, COLOUR_SLATE);
    text_draw_in(ui->text, line.style, row, composing);
    ui_fill(ui, cut_bottom(&row, ui_px(ui, 1)), COLOUR_AMBER);
    return row.x + row.w;
}

static void draw_editing(Ui *ui, FieldText line)
{
    keep_caret_shown(ui, line);
    SDL_Rect row = rect_centred(line.box, line.box.w, text_line_height(line.style));
    int caret = x_of(ui, line, ui->field.caret), anchor = x_of(ui, line, ui->field.anchor);
    ui_fill(ui, (SDL_Rect){SDL_min(caret, anchor), row.y, SDL_abs(caret - anchor), row.h},
            COLOUR_TEAL);
    text_draw_in(ui->text, line.style, line.box, line.text + ui->field.first_shown);
    SDL_Rect bar = {draw_composition(ui, line, row, caret), row.y, ui_art_scale(ui), row.h};
    ui_fill(ui, bar, COLOUR_AMBER);
    tell_input_method(ui, bar);
}

static void begin_typing(UiField *field, int number, const char *text)
{
    *field =
        (UiField){.active = number, .count = field->count, .text_input_on = field->text_input_on};
    select_all(field, text);
}

static void leave_if_asked(Ui *ui, Interaction use)
{
    UiField *field = &ui->field;
    WidgetKey key = ui->input.fresh.key;
    if (ui_take_key(ui, WIDGET_KEY_TAB)) {
        field->active += ui->input.shift ? -1 : 1;
        field->entering = ui_is_typing(ui);
    } else if ((ui->input.fresh.pressed && !use.held) || key == WIDGET_KEY_UP ||
               key == WIDGET_KEY_DOWN || ui_take_key(ui, WIDGET_KEY_ACCEPT) ||
               ui_take_key(ui, WIDGET_KEY_BACK)) {
        field->active = -1;
    }
}

bool ui_text_field(Ui *ui, SDL_Rect box, char *buffer, size_t size, const char *placeholder)
{
    UiField *field = &ui->field;
    FieldText line = {buffer, size, rect_inset(box, ui_px(ui, UI_GAP), 0),
                      ui_style(ui, UI_BODY, UI_INK)};
    Interaction use = ui_interact(ui, box);
    int number = ui->live ? field->count++ : INT_MAX;
    if (field->active == number ? field->entering : use.held || use.entered) {
        begin_typing(field, number, buffer);
        ui->focus.index = ui->focus.stops.count - 1;
    } else if (field->active == number) {
        leave_if_asked(ui, use);
    }

    bool typing = field->active == number, changed = false;
    ui_frame(ui, box, typing || use.lit ? UI_NOTICE : UI_WELL);
    ui_draw_focus(ui, box, use);
    if (typing) {
        // The caller may have changed the text.
        int length = (int)strlen(buffer);
        if (selection_end(field) > length || field->first_shown > length)
            begin_typing(field, number, buffer);
        if (use.held)
            follow_pointer(ui, line);
        changed = edit(ui, line);
        draw_editing(ui, line);
    } else {
        line.style = ui_style(ui, UI_BODY, buffer[0] ? UI_INK : UI_INK_DIM);
        text_draw_in(ui->text, line.style, line.box, buffer[0] ? buffer : placeholder);
    }
    return changed;
}
