// The frame, and the one scale that everything is measured by.
#include <math.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/view/palette.h"
#include "ui_state.h"

Ui *ui_new(SDL_Renderer *renderer, Text *text, Atlas *atlas, Sound *sound)
{
    Ui *ui = memory_new(1, sizeof *ui);
    *ui = (Ui){.renderer = renderer, .text = text, .atlas = atlas, .sound = sound, .scale = 1};
    ui_reset(ui);
    return ui;
}

void ui_free(Ui *ui)
{
    if (!ui)
        return;
    free(ui->covered.items);
    free(ui->focus.stops.items);
    free(ui);
}

static double scale_for(int width, int height)
{
    double shrunk = fmin(width / 800.0, height / 600.0);
    double grown = fmin(width / 1080.0, height / 720.0);
    return shrunk < 1 ? fmax(shrunk, 0.25) : fmax(grown, 1);
}

void ui_begin(Ui *ui, int width, int height)
{
    ui->width = width;
    ui->height = height;
    ui->scale = scale_for(width, height);
    ui->in_frame = ui->live = true;
    ui->uses_keyboard = false;
    ui->covered.count = ui->focus.stops.count = ui->focus.preferred = 0;
    ui->tip.text[0] = '\0';
    ui->busy = !ui->settled;
    ui_next_input(ui);
    ui->settled = true;
}

// Text input is on only while a field wants it, or an input method would take the letter keys.
static void switch_text_input(Ui *ui)
{
    if (ui->focus.text_input_on == ui_is_typing(ui))
        return;
    ui->focus.text_input_on = ui_is_typing(ui);
    if (ui->focus.text_input_on)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

void ui_end(Ui *ui)
{
    if (ui->settled) {
        ui_move_focus(ui);
        ui_draw_tip(ui);
    }
    switch_text_input(ui);
    ui->input.pointer_moved = false;
    ui->in_frame = false;
}

void ui_reset(Ui *ui)
{
    UiInput *input = &ui->input;
    // When a widget changes the screen, what is queued came later, and is meant for the new one.
    if (!ui->in_frame)
        input->queued = 0;
    input->down = input->pressed = input->released = false;
    input->key.sym = SDLK_UNKNOWN;
    ui->focus.index = ui->focus.typing = -1;
    ui->focus.enter_held = false;
    ui->settled = ui->uses_keyboard = false;
}

bool ui_is_busy(const Ui *ui)
{
    return ui->busy || !ui->settled || ui->input.queued > 0;
}

void ui_ask_for_frame(Ui *ui)
{
    ui->busy = true;
}

void ui_set_live(Ui *ui, bool live)
{
    ui->live = live;
}

void ui_use_keyboard(Ui *ui)
{
    ui->uses_keyboard |= ui->live && ui->settled;
}

int ui_px(const Ui *ui, int units)
{
    return (int)lround(units * ui->scale);
}

SDL_Rect ui_window(const Ui *ui)
{
    return (SDL_Rect){0, 0, ui->width, ui->height};
}

int ui_art_scale(const Ui *ui)
{
    return SDL_max(1, (int)(2 * ui->scale));
}

TextStyle ui_style(const Ui *ui, UiFont font, UiInk ink)
{
    static const int sizes[] = {
        [UI_SMALL] = 13, [UI_BODY] = 16, [UI_STRONG] = 16, [UI_HEADING] = 22, [UI_TITLE] = 34};
    const SDL_Color colours[] = {[UI_INK] = COLOUR_WHITE,
                                 [UI_INK_DIM] = COLOUR_MIST,
                                 [UI_INK_ACCENT] = COLOUR_AMBER,
                                 [UI_INK_GOOD] = COLOUR_MINT,
                                 [UI_INK_DANGER] = COLOUR_RED};
    return (TextStyle){.size = ui_px(ui, sizes[font]),
                       .colour = colours[ink],
                       .weight = font >= UI_STRONG ? TEXT_HEAVY : TEXT_REGULAR};
}

void ui_label(Ui *ui, SDL_Rect box, UiFont font, UiInk ink, TextAlign align, const char *string)
{
    TextStyle style = ui_style(ui, font, ink);
    style.align = align;
    style.effect = font >= UI_HEADING ? TEXT_SHADOW : TEXT_PLAIN;
    text_draw_in(ui->text, style, box, string);
}

void ui_paragraph(Ui *ui, SDL_Rect *area, UiFont font, UiInk ink, const char *string)
{
    cut_top(area, text_draw_wrapped(ui->text, ui_style(ui, font, ink), *area, string));
}
