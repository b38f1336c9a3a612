// Beginning and ending a frame.
#include <math.h>
#include <stdlib.h>

#include "frames.h"
#include "tiptoe/base/memory.h"

enum { LABEL_SIZE = 14, SMALLEST_LABEL = 11 }; // in units, and in pixels

Ui *ui_new(SDL_Renderer *renderer, Text *text, Atlas *atlas, Sound *sound)
{
    Ui *ui = memory_new(1, sizeof *ui);
    *ui = (Ui){.renderer = renderer,
               .text = text,
               .atlas = atlas,
               .sound = sound,
               .scale = 1,
               .density = 1,
               .percent = 100};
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

static double scale_that_fits(const Ui *ui, int width, int height)
{
    return fmax(0.25, fmin((double)ui->width / width, (double)ui->height / height));
}

static double usual_scale(const Ui *ui)
{
    double wanted = fmax(ui->density, scale_that_fits(ui, 1080, 720)) * ui->percent / 100;
    return fmin(wanted, scale_that_fits(ui, UI_LEAST_WIDTH, UI_LEAST_HEIGHT));
}

void ui_set_magnification(Ui *ui, double density, int percent)
{
    ui->busy |= ui->density != density || ui->percent != percent;
    ui->density = density;
    ui->percent = percent;
    ui->scale = usual_scale(ui);
}

void ui_fit(Ui *ui, int width, int height)
{
    ui->scale = fmin(ui->scale, scale_that_fits(ui, width, height));
}

void ui_begin(Ui *ui, int width, int height)
{
    ui->width = width;
    ui->height = height;
    ui->scale = usual_scale(ui);
    text_set_label_size(ui->text, SDL_max(SMALLEST_LABEL, ui_px(ui, LABEL_SIZE)));
    ui->live = true;
    ui->uses_keyboard = ui->keys_lent;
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
    ui->scale = usual_scale(ui);
    ui->input.fresh = (FreshInput){0};
}

void ui_reset(Ui *ui)
{
    ui->input.fresh = (FreshInput){0};
    ui->input.down = ui->input.accept_down = false;
    ui->focus.index = ui->field.active = -1;
    ui->field.entering = false;
    ui->settled = ui->uses_keyboard = ui->keys_lent = false;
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
bool ui_uses_keyboard(const Ui *ui)
{
    return ui->uses_keyboard;
}

void ui_lend_keys(Ui *ui, bool lent)
{
    if (ui->keys_lent == lent)
        return;
    ui->keys_lent = lent;
    ui->input.keys_lead = true;
    ui->settled = false;
}

bool ui_keys_are_lent(const Ui *ui)
{
    return ui->keys_lent;
}
