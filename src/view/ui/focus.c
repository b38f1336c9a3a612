#include "focus.h"

#include <limits.h>
#include <stdlib.h>

#include "tiptoe/base/memory.h"

static void append(RectList *list, SDL_Rect rect)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof rect);
    list->items[list->count++] = rect;
}

// Widgets after the one that changed the screen belong to a screen that has gone.
static bool responds(const Ui *ui)
{
    return ui->live && ui->settled;
}

static SDL_Rect visible_part(const Ui *ui, SDL_Rect box)
{
    SDL_Rect part = box;
    if (ui->scroll.offset && !SDL_IntersectRect(&box, &ui->scroll.view, &part))
        return (SDL_Rect){0};
    return part;
}

void ui_cover(Ui *ui, SDL_Rect box)
{
    append(&ui->covered, visible_part(ui, box));
}

bool ui_points_at(const Ui *ui, SDL_Rect box)
{
    box = visible_part(ui, box);
    const UiInput *input = &ui->input;
    bool dragging_another = input->down && !SDL_PointInRect(&input->press_at, &box);
    return responds(ui) && input->pointer_inside && !input->keys_lead && !dragging_another &&
           SDL_PointInRect(&input->pointer, &box);
}

Interaction ui_interact_by_pointer(Ui *ui, SDL_Rect box)
{
    ui_cover(ui, box);
    if (!responds(ui) || (ui->scroll.dragged && (ui->input.down || ui->input.fresh.released)))
        return (Interaction){0};
    const UiInput *input = &ui->input;
    SDL_Rect part = visible_part(ui, box);
    bool held = (input->down || input->fresh.released) && SDL_PointInRect(&input->press_at, &part);
    return (Interaction){.lit = ui_points_at(ui, box),
                         .held = held,
                         .clicked = held && input->fresh.released &&
                                    SDL_PointInRect(&input->release_at, &part)};
}

static void scroll_into_view(Ui *ui, SDL_Rect box)
{
    if (!ui->scroll.offset)
        return;
    SDL_Rect view = ui->scroll.view;
    int below = box.y + box.h - (view.y + view.h), above = view.y - box.y;
    *ui->scroll.offset += above > 0 ? -above : SDL_max(below, 0);
    ui->busy = true;
}

Interaction ui_interact(Ui *ui, SDL_Rect box)
{
    Interaction use = ui_interact_by_pointer(ui, box);
    if (!responds(ui))
        return use;
    UiFocus *focus = &ui->focus;
    int index = focus->stops.count;
    append(&focus->stops, box);
    if (focus->index != index && (use.held || (use.lit && ui->input.fresh.moved))) {
        focus->index = index;
        ui->busy = true; // the widget that had it may have been drawn already
    }
    use.focused = focus->index == index;
    if (!use.focused || !ui->uses_keyboard)
        return use;

    use.lit |= ui->input.keys_lead;
    if (focus->moved)
        scroll_into_view(ui, box);
    use.entered = !ui_is_typing(ui) &&
                  (ui_take_key(ui, WIDGET_KEY_ACCEPT) || ui_take_key(ui, WIDGET_KEY_SPACE));
    use.clicked |= use.entered;
    return use;
}

void ui_prefer_next(Ui *ui)
{
    if (responds(ui))
        ui->focus.preferred = ui->focus.stops.count;
}

static SDL_Rect transposed(SDL_Rect rect)
{
    return (SDL_Rect){rect.y, rect.x, rect.h, rect.w};
}

// How far `to` is from `from`, going down the screen if `way` is 1 and up if it is -1. Straying
// sideways counts for more. INT_MAX if it does not lie that way.
static int distance_ahead(SDL_Rect from, SDL_Rect to, int way)
{
    int ahead = way > 0 ? to.y - (from.y + from.h) : from.y - (to.y + to.h);
    if (ahead < 0)
        return INT_MAX;
    int aside = SDL_max(to.x - (from.x + from.w), from.x - (to.x + to.w));
    return 16 * (ahead + 2 * SDL_max(aside, 0)) + abs(to.x - from.x) / 4;
}

// The nearest stop in the arrow's direction, or -1.
static int stop_towards(const UiFocus *focus, bool sideways, int way)
{
    SDL_Rect from = focus->stops.items[focus->index];
    int best = -1, least = INT_MAX;
    for (int i = 0; i < focus->stops.count; i++) {
        SDL_Rect to = focus->stops.items[i];
        int distance = sideways ? distance_ahead(transposed(from), transposed(to), way)
                                : distance_ahead(from, to, way);
        if (i != focus->index && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

static int stop_after_key(Ui *ui)
{
    const UiFocus *focus = &ui->focus;
    int count = focus->stops.count;
    if (ui_take_key(ui, WIDGET_KEY_TAB))
        return (focus->index + (ui->input.shift ? count - 1 : 1)) % count;
    int across = ui_take_sideways(ui);
    int down = ui_take_key(ui, WIDGET_KEY_DOWN) - ui_take_key(ui, WIDGET_KEY_UP);
    if (across == 0 && down == 0)
        return focus->index;
    int stop = stop_towards(focus, across != 0, across + down);
    if (stop >= 0)
        return stop;
    // Off the top or bottom it comes round to the other end.
    return across ? focus->index : down > 0 ? 0 : count - 1;
}

void ui_move_focus(Ui *ui)
{
    UiFocus *focus = &ui->focus;
    focus->moved = false;
    if (ui->field.active >= ui->field.count)
        ui->field.active = -1;
    ui->field.entering &= ui_is_typing(ui);
    if (!ui->uses_keyboard || focus->stops.count == 0)
        return;
    bool lost = focus->index < 0 || focus->index >= focus->stops.count;
    int next = lost ? SDL_min(focus->preferred, focus->stops.count - 1) : stop_after_key(ui);
    if (next == focus->index)
        return;
    if (!lost)
        sound_play(ui->sound, CUE_FOCUS);
    focus->index = next;
    focus->moved = ui->busy = true;
}
