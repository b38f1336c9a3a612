// One line of editable UTF-8.
#include <string.h>

#include "tiptoe/view/palette.h"
#include "ui_state.h"

// The start of the character before or after `at`, by `way`. It stops at either end.
static int step_character(const char *buffer, int at, int way)
{
    do {
        if (way < 0 ? at == 0 : buffer[at] == '\0')
            break;
        at += way;
    } while ((buffer[at] & 0xc0) == 0x80);
    return at;
}

static bool replace(char *buffer, size_t size, int from, int to, const char *with)
{
    size_t added = strlen(with), tail = strlen(buffer + to) + 1;
    if ((from == to && added == 0) || (size_t)from + added + tail > size)
        return false;
    memmove(buffer + from + added, buffer + to, tail);
    for (size_t i = 0; i < added; i++)
        buffer[(size_t)from + i] = with[i];
    return true;
}

static bool edit(Ui *ui, char *buffer, size_t size)
{
    int length = (int)strlen(buffer), *caret = &ui->focus.caret;
    *caret = SDL_min(*caret, length);
    int way = ui_take_sideways(ui);
    if (way)
        *caret = step_character(buffer, *caret, way);
    if (ui_take_key(ui, SDLK_HOME))
        *caret = 0;
    if (ui_take_key(ui, SDLK_END))
        *caret = length;
    int from = ui_take_key(ui, SDLK_BACKSPACE) ? step_character(buffer, *caret, -1) : *caret;
    int to = ui_take_key(ui, SDLK_DELETE) ? step_character(buffer, *caret, 1) : *caret;
    if (!replace(buffer, size, from, to, ui->input.typed))
        return false;
    *caret = from + (int)strlen(ui->input.typed);
    return true;
}

static int width_between(Ui *ui, TextStyle style, char *buffer, int from, int to)
{
    char kept = buffer[to];
    buffer[to] = '\0';
    int width = text_width(ui->text, style, buffer + from);
    buffer[to] = kept;
    return width;
}

// The start of a long text slides out of sight, to keep the caret in it.
static void draw_with_caret(Ui *ui, SDL_Rect box, TextStyle style, char *buffer)
{
    int caret = ui->focus.caret, first = caret;
    while (first > 0) {
        int earlier = step_character(buffer, first, -1);
        if (width_between(ui, style, buffer, earlier, caret) > box.w - style.size)
            break;
        first = earlier;
    }
    text_draw_in(ui->text, style, box, buffer + first);
    cut_left(&box, width_between(ui, style, buffer, first, caret));
    SDL_Rect bar = cut_left(&box, ui_art_scale(ui));
    ui_fill(ui, rect_centred(bar, bar.w, text_line_height(style)), COLOUR_AMBER);
}

static bool ends_typing(Ui *ui, Touch touch)
{
    return (ui->input.pressed && !touch.held) || ui->input.key.sym == SDLK_TAB ||
           ui_take_key(ui, SDLK_RETURN) || ui_take_key(ui, SDLK_KP_ENTER) ||
           ui_take_key(ui, SDLK_ESCAPE);
}

bool ui_text_field(Ui *ui, SDL_Rect box, char *buffer, size_t size, const char *placeholder)
{
    UiFocus *focus = &ui->focus;
    int index = focus->stops.count;
    Touch touch = ui_touch(ui, box);
    if (touch.clicked) {
        focus->typing = index;
        focus->caret = (int)strlen(buffer);
    } else if (ui->live && focus->typing == index && ends_typing(ui, touch)) {
        focus->typing = -1;
    }
    bool typing = ui->live && focus->typing == index;
    bool changed = typing && edit(ui, buffer, size);

    ui_frame(ui, box, typing || touch.lit ? UI_NOTICE : UI_WELL);
    ui_draw_focus(ui, box, touch);
    box = rect_inset(box, ui_px(ui, UI_GAP), 0);
    TextStyle style = ui_style(ui, UI_BODY, typing || buffer[0] ? UI_INK : UI_INK_DIM);
    if (typing)
        draw_with_caret(ui, box, style, buffer);
    else
        text_draw_in(ui->text, style, box, buffer[0] ? buffer : placeholder);
    return changed;
}
