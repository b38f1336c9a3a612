// Things that are dragged: sliders and scrolling areas.
#include <math.h>

#include "frames.h"
#include "tiptoe/view/palette.h"

enum { KEY_STEPS = 20, KNOB_WIDTH = 16, BAR_WIDTH = 14, WHEEL_STEP = 64, DRAG_FROM = 12 };

static void draw_knob(Ui *ui, SDL_Rect knob, Interaction use)
{
    ui_bevel(ui, knob,
             use.lit || use.held ? (Bevel){COLOUR_AMBER, COLOUR_CREAM, COLOUR_AMBER, COLOUR_EMBER}
                                 : (Bevel){COLOUR_MIST, COLOUR_SILVER, COLOUR_MIST, COLOUR_ASH});
}

bool ui_slider(Ui *ui, SDL_Rect box, int *value, int least, int most)
{
    Interaction use = ui_interact(ui, box);
    int knob_width = ui_px(ui, KNOB_WIDTH), travel = SDL_max(1, box.w - knob_width);
    double range = fmax(1, (double)most - least), wanted = *value;
    // A finger that lands on it may be about to scroll.
    bool undecided = ui->input.by_touch && ui->input.down &&
                     SDL_abs(ui->input.pointer.x - ui->input.press_at.x) < ui_px(ui, DRAG_FROM);
    if (use.held && !undecided)
        wanted = least + range * (ui_drag_point(ui).x - box.x - knob_width / 2.0) / travel;
    else if (use.focused && ui->uses_keyboard)
        wanted += ui_take_sideways(ui) * ceil(range / KEY_STEPS);
    int shown = (int)lround(fmax(least, fmin(wanted, most)));
    bool changed = wanted != *value && shown != *value;
    if (changed)
        *value = shown;

    int along = (int)lround(travel * ((double)shown - least) / range), line = ui_art_scale(ui);
    SDL_Rect track = rect_centred(box, box.w, 7 * line);
    ui_frame(ui, track, UI_WELL);
    track = rect_inset(track, 2 * line, 2 * line);
    ui_fill(ui, cut_left(&track, along), COLOUR_MINT);
    SDL_Rect knob = {box.x + along, box.y, knob_width, box.h};
    draw_knob(ui, rect_centred(knob, knob.w, ui_px(ui, 26)), use);
    ui_draw_focus(ui, box, use);
    return changed;
}

static void work_scroll_bar(Ui *ui, SDL_Rect bar, int height, int *offset)
{
    int hidden = height - bar.h;
    int length = SDL_max((int)((double)bar.h * bar.h / height), SDL_min(bar.h, 2 * bar.w));
    double per_pixel = (double)hidden / SDL_max(1, bar.h - length);
    Interaction use = ui_interact_by_pointer(ui, bar);
    int press = ui->input.press_at.y - bar.y;
    if (use.held && ui->input.fresh.pressed) {
        // A press beside the knob brings its middle under the pointer.
        double centred = (press - length / 2.0) * per_pixel;
        bool on_knob = fabs(centred - *offset) <= length / 2.0 * per_pixel;
        ui->scroll.grabbed_offset = on_knob ? *offset : (int)centred;
    }
    if (use.held)
        *offset =
            ui->scroll.grabbed_offset + (int)((ui_drag_point(ui).y - bar.y - press) * per_pixel);
    *offset = SDL_clamp(*offset, 0, hidden);
    ui_frame(ui, bar, UI_WELL);
    draw_knob(ui, (SDL_Rect){bar.x, bar.y + (int)(*offset / per_pixel), bar.w, length}, use);
}

// Only a move that is mostly up or down scrolls, so that a finger can still work a slider.
static void follow_finger(Ui *ui, SDL_Rect area, int *offset)
{
    const UiInput *input = &ui->input;
    if (!ui->live || !input->by_touch || !(input->down || input->fresh.released) ||
        !SDL_PointInRect(&input->press_at, &area))
        return;
    SDL_Point at = ui_drag_point(ui);
    int down = at.y - input->press_at.y, across = at.x - input->press_at.x;
    if (!ui->scroll.dragged && SDL_abs(down) > SDL_max(SDL_abs(across), ui_px(ui, DRAG_FROM))) {
        ui->scroll.dragged = true;
        ui->scroll.grabbed_offset = *offset;
    }
    if (ui->scroll.dragged)
        *offset = ui->scroll.grabbed_offset - down;
}

SDL_Rect ui_scroll_begin(Ui *ui, SDL_Rect box, int height, int *offset)
{
    ui_cover(ui, box);
    if (ui->live && SDL_PointInRect(&ui->input.pointer, &box))
        *offset -=
            (int)(SDL_clamp(ui->input.fresh.wheel, -100, 100) * (float)ui_px(ui, WHEEL_STEP));
    if (height > box.h) {
        SDL_Rect bar = cut_right(&box, ui_px(ui, BAR_WIDTH));
        follow_finger(ui, box, offset);
        work_scroll_bar(ui, bar, height, offset);
        cut_right(&box, ui_px(ui, UI_GAP));
    } else {
        *offset = 0;
    }
    ui->scroll.offset = offset;
    ui->scroll.view = box;
    ui->scroll.first_stop = ui->focus.stops.count;
    ui->scroll.hidden = height - box.h;
    // The focus's brackets stand just outside a widget.
    SDL_Rect clip = rect_inset(box, -ui_art_scale(ui), -ui_art_scale(ui));
    SDL_RenderSetClipRect(ui->renderer, &clip);
    return (SDL_Rect){box.x, box.y - *offset, box.w, height};
}

void ui_scroll_end(Ui *ui)
{
    // With no widget in it for the focus to visit, the arrows scroll it.
    if (ui->live && ui->scroll.hidden > 0 && ui->scroll.first_stop == ui->focus.stops.count) {
        int way = ui_take_key(ui, WIDGET_KEY_DOWN) - ui_take_key(ui, WIDGET_KEY_UP);
        *ui->scroll.offset += way * ui_px(ui, WHEEL_STEP);
    }
    ui->scroll.offset = NULL;
    SDL_RenderSetClipRect(ui->renderer, NULL);
}
