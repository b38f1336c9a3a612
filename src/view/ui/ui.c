// Beginning and ending a frame.
#include <math.h>
#include <stdlib.h>

#include "frames.h"
#include "tiptoe/base/memory.h"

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
    ui->live = true;
    ui->uses_keyboard = false;
    ui->covered.count = ui->focus.stops.count = ui->focus.preferred = ui->field.count = 0;
    ui->tip.text[0] = '\0';
    ui->busy = !ui->settled || input_is_unseen(&ui->input);
    ui->settled = true;
}

// Text input is on only while a field wants it, or an input method would take the letter keys.
static void switch_text_input(Ui *ui)
{
    if (ui->field.text_input_on == ui_is_typing(ui))
        return;
    ui->field.text_input_on = ui_is_typing(ui);
    if (ui->field.text_input_on)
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
    ui->input.fresh = (FreshInput){0};
}

void ui_reset(Ui *ui)
{
    ui->input.fresh = (FreshInput){0};
    ui->input.down = ui->input.accept_down = false;
    ui->focus.index = ui->field.active = -1;
    ui->field.entering = false;
    ui->settled = ui->uses_keyboard = false;
}

bool ui_is_busy(const Ui *ui)
{
    return ui->busy || !ui->settled || input_is_unseen(&ui->input);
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
