#include "timeline_bar.h"

#include <math.h>

#include "tiptoe/view/palette.h"

enum { // in ticks
    PAST_SHOWN = 10 * TICKS_PER_SECOND,
    LEAST_SPAN = 42 * TICKS_PER_SECOND,
    SPAN_STEP = 14 * TICKS_PER_SECOND,
    EDGE_REWIND_RATE = 20 * TICKS_PER_SECOND, // a second
};
enum { CHIP = 20, SNAP = 5, LEAST_DRAG = 3, LABEL_SPACING = 110 }; // in units

// The track without its rounded ends, so that a chip at either end is whole.
static SDL_Rect scale_of(const TimelineBar *bar)
{
    return rect_inset(bar->track, MIN(bar->track.h / 2, bar->track.w / 4), 0);
}

int timeline_bar_x(const TimelineBar *bar, int tick)
{
    SDL_Rect scale = scale_of(bar);
    return scale.x + (int)lround((double)(tick - bar->first) * scale.w / MAX(bar->span, 1));
}

static int tick_at(const TimelineBar *bar, int x)
{
    SDL_Rect scale = scale_of(bar);
    x = CLAMP(x, scale.x, scale.x + scale.w);
    return bar->first + (int)lround((double)(x - scale.x) * bar->span / MAX(scale.w, 1));
}

// Where an order's chip goes, given the one before it. Chips that would overlap stand in a row.
static SDL_Rect next_chip(const TimelineBar *bar, const Ui *ui, SDL_Rect before, int tick)
{
    int side = ui_px(ui, CHIP), x = timeline_bar_x(bar, tick) - side / 2;
    return (SDL_Rect){MAX(x, before.x + before.w), bar->track.y + ui_px(ui, 2), side, side};
}

static int chip_at(const TimelineBar *bar, const Ui *ui, Orders plan, int x)
{
    SDL_Rect chip = {0};
    for (int i = 0; i < plan.count; i++) {
        chip = next_chip(bar, ui, chip, plan.items[i].tick);
        if (x >= chip.x && x < chip.x + chip.w)
            return i;
    }
    return -1;
}

// --- Input ---

static void drag_cursor(TimelineBar *bar, Planning *planning, const Ui *ui, int x)
{
    Game *game = planning->session->game;
    bool near_present = abs(x - timeline_bar_x(bar, bar->pressed_tick)) <= ui_px(ui, SNAP);
    int tick = near_present ? bar->pressed_tick : tick_at(bar, x);
    // Going too far left and coming back is one rewind, to where the drag ends.
    while (game_sim(game)->world->tick < MIN(tick, bar->pressed_tick) &&
           game_sim(game)->world->state == WORLD_PLAYING)
        game_step(game, NULL);
    planning_look_at(planning, tick);
}

static void drag_order(TimelineBar *bar, Planning *planning, const Ui *ui, const Input *input)
{
    if (!bar->moved && abs(input->at.x - bar->pressed_x) < ui_px(ui, LEAST_DRAG))
        return;
    if (!bar->moved)
        planning_begin_change(planning);
    bar->moved = true;
    int shift = tick_at(bar, input->at.x) - tick_at(bar, bar->pressed_x);
    planning_move_order(planning, bar->pressed_tick + shift, input->shift);
}

static void press(TimelineBar *bar, Planning *planning, const Ui *ui, const Input *input)
{
    const Session *session = planning->session;
    Orders plan = game_plan(session->game);
    int chip = session->watching ? -1 : chip_at(bar, ui, plan, input->at.x);
    if (chip >= 0)
        planning_select(planning, chip);
    if (chip >= 0 && input->button == BUTTON_SECONDARY)
        planning_act(planning, ACTION_DELETE_ORDER, false);
    if (input->button != BUTTON_PRIMARY)
        return;
    bar->drag = chip >= 0 ? DRAG_ORDER : DRAG_CURSOR;
    bar->moved = false;
    bar->pressed_x = input->at.x;
    bar->pressed_tick = chip >= 0 ? plan.items[chip].tick : session_world(session)->tick;
    if (chip < 0)
        drag_cursor(bar, planning, ui, input->at.x);
}

bool timeline_bar_handle(TimelineBar *bar, Planning *planning, const Ui *ui, const Intent *intent)
{
    const Input *input = &intent->input;
    SDL_Rect reach = rect_inset(bar->track, 0, -ui_px(ui, LEAST_DRAG));
    bool inside = SDL_PointInRect(&input->at, &reach);
    if (bar->drag == DRAG_CURSOR && input->kind == INPUT_MOVE)
        drag_cursor(bar, planning, ui, input->at.x);
    else if (bar->drag == DRAG_ORDER && input->kind == INPUT_MOVE)
        drag_order(bar, planning, ui, input);
    else if (bar->drag != DRAG_NOTHING && is_release(intent, BUTTON_PRIMARY))
        bar->drag = DRAG_NOTHING;
    else if (inside && input->kind == INPUT_PRESS)
        press(bar, planning, ui, input);
    else if (inside && input->kind == INPUT_WHEEL)
        planning_look_at(planning,
                         MAX(planning_cursor(planning) - intent->zoom * TICKS_PER_SECOND / 10,
                             session_world(planning->session)->tick));
    else
        return false;
    return true;
}

void timeline_bar_update(TimelineBar *bar, Planning *planning, SDL_Point pointer, double seconds)
{
    if (bar->drag != DRAG_CURSOR || pointer.x > scale_of(bar).x || bar->first == 0)
        return;
    bar->first = MAX(0, bar->first - (int)ceil(EDGE_REWIND_RATE * seconds));
    planning_look_at(planning, bar->first);
}

// --- Drawing ---

// What the parts of one drawing share.
typedef struct Strip {
    const TimelineBar *bar;
    Display *display;
    Ui *ui;
    SDL_Rect inside;
    int line; // a thin line's width
    int now;
    Orders plan;
} Strip;

// The strip's full height between two ticks, as far as they are on it.
static SDL_Rect between(const Strip *strip, int from, int to)
{
    int left = timeline_bar_x(strip->bar, from);
    SDL_Rect box = {left, strip->inside.y, timeline_bar_x(strip->bar, to) - left, strip->inside.h};
    return SDL_IntersectRect(&box, &strip->inside, &box) ? box : (SDL_Rect){0};
}

static SDL_Rect upright(const Strip *strip, int tick, int width)
{
    return (SDL_Rect){timeline_bar_x(strip->bar, tick) - width / 2, strip->inside.y, width,
                      strip->inside.h};
}

static bool shows(const Strip *strip, int tick)
{
    return tick >= strip->bar->first && tick <= strip->bar->first + strip->bar->span;
}

static void choose_scale(TimelineBar *bar, const Planning *planning)
{
    const Session *session = planning->session;
    int first = MAX(0, session_world(session)->tick - PAST_SHOWN);
    // While play runs, each click would change the scale.
    FutureSpan span = planning_span(planning);
    int end = session->pause == PAUSE_NONE ? span.plan_end : span.end + TICKS_PER_SECOND / 2;
    bar->first = first;
    bar->span = MAX(LEAST_SPAN, (end - first + SPAN_STEP - 1) / SPAN_STEP * SPAN_STEP);
}

static void draw_seconds(const Strip *strip)
{
    const TimelineBar *bar = strip->bar;
    int every = 5 * TICKS_PER_SECOND;
    while (timeline_bar_x(bar, every) - timeline_bar_x(bar, 0) < ui_px(strip->ui, LABEL_SPACING) &&
           every < bar->span)
        every *= 2;
    TextStyle style = ui_style(strip->ui, UI_SMALL, UI_INK_DIM);
    style.colour = COLOUR_ASH;
    for (int tick = (bar->first / every + 1) * every; shows(strip, tick + every / 3);
         tick += every) {
        SDL_Rect rule = upright(strip, tick, MAX(1, strip->line / 2));
        ui_fill(strip->ui, rule, COLOUR_STONE);
        int seconds = tick / TICKS_PER_SECOND;
        SDL_Rect box = {rule.x + 2 * strip->line, rule.y, ui_px(strip->ui, LABEL_SPACING), rule.h};
        text_draw_in(strip->display->text, style, box,
                     format_words("%d:%02d", seconds / 60, seconds % 60).text);
    }
}

static void draw_safe_moments(const Strip *strip, const SafeMoments *safe, int from)
{
    int last = from + SAFE_WAIT_TICKS;
    // Quietly, if there is no need to wait.
    bool needed = !safe_moments_look_safe(safe, from);
    for (int tick = from; tick <= last; tick++) {
        int start = tick;
        while (tick <= last && safe_moments_look_safe(safe, tick))
            tick++;
        if (tick == start || !shows(strip, start))
            continue;
        SDL_Rect box = between(strip, start, tick);
        box = (SDL_Rect){timeline_bar_x(strip->bar, start), strip->inside.y, MAX(box.w, 1),
                         strip->inside.h};
        ui_fill(strip->ui, box, needed ? COLOUR_MOSS : COLOUR_PINE);
        ui_fill(strip->ui, cut_top(&box, strip->line), needed ? COLOUR_MINT : COLOUR_LEAF);
    }
}

// Along the foot, as on the map: blue while the plan goes well, and red once he is seen.
static void draw_plan_line(const Strip *strip, const Planning *planning, FutureSpan span)
{
    const Mark *seen = marks_next(future_marks(planning->future), MARK_SEEN, strip->now);
    SDL_Rect plan = between(strip, strip->now, span.plan_end);
    ui_fill(strip->ui, cut_bottom(&plan, 2 * strip->line), COLOUR_SKY);
    SDL_Rect trouble = between(strip, seen ? seen->tick : span.plan_end, span.plan_end);
    ui_fill(strip->ui, cut_bottom(&trouble, 2 * strip->line), COLOUR_RED);
}

static void draw_marks(const Strip *strip, const Marks *marks, int after, int until)
{
    static const struct {
        const char *sprite, *tip;
    } looks[] = {[MARK_PICKUP] = {NULL, "Picked up"},
                 [MARK_SEEN] = {"mark.seen", "Seen"},
                 [MARK_CAUGHT] = {"mark.caught", "Caught"},
                 [MARK_WON] = {"exit.open", "Escapes"}};
    int free_from = INT_MIN;
    for (int i = 0; i < marks->count; i++) {
        Mark mark = marks->items[i];
        SDL_Rect box = upright(strip, mark.tick, strip->inside.h);
        bool crowded = mark.kind == MARK_SEEN && box.x < free_from;
        if (mark.tick <= after || mark.tick > until || !shows(strip, mark.tick) ||
            mark.kind == MARK_REFUSED || crowded)
            continue;
        if (mark.kind == MARK_SEEN)
            free_from = box.x + box.w;
        if (mark.kind == MARK_SEEN || mark.kind == MARK_CAUGHT)
            ui_fill(strip->ui, upright(strip, mark.tick, strip->line), COLOUR_RED);
        // It stands on any order that would hide it.
        if (chip_at(strip->bar, strip->ui, strip->plan, box.x + box.w / 4) >= 0 ||
            chip_at(strip->bar, strip->ui, strip->plan, box.x + box.w * 3 / 4) >= 0)
            box.y -= box.h - 2 * strip->line;
        ui_icon(strip->ui, box,
                mark.kind == MARK_PICKUP ? item_name((ItemKind)mark.subject)
                                         : looks[mark.kind].sprite);
        if (SDL_PointInRect(&strip->display->pointer.at, &box))
            ui_tip(strip->ui, box,
                   format_words("%s at %s", looks[mark.kind].tip, time_text(mark.tick).text).text,
                   NULL);
    }
}

static void draw_past_orders(const Strip *strip, Orders past)
{
    for (int i = past.count - 1; i >= 0 && shows(strip, past.items[i].tick); i--) {
        SDL_Rect stem = upright(strip, past.items[i].tick, strip->line);
        ui_fill(strip->ui, cut_bottom(&stem, stem.h / 2), COLOUR_MIST);
    }
}

// A walk wears its number, and any other order its picture.
static void draw_chip(const Strip *strip, SDL_Rect chip, Command order, const char *label,
                      SDL_Color edge)
{
    Ui *ui = strip->ui;
    SDL_Rect stem = upright(strip, order.tick, strip->line);
    ui_fill(ui, cut_bottom(&stem, stem.h / 2), edge);
    ui_fill(ui, chip, edge);
    ui_fill(ui, rect_inset(chip, strip->line, strip->line), COLOUR_NAVY);
    if (command_is_walk(order))
        ui_label(ui, rect_inset(chip, -chip.w, 0), UI_SMALL, UI_INK, TEXT_CENTRE, label);
    else
        ui_icon(ui, chip, order_sprite(order));
}

static bool is_refused(const Planning *planning, Command order)
{
    const Marks *marks = planning->future ? future_marks(planning->future) : &(Marks){0};
    for (int i = 0; i < marks->count; i++)
        if (marks->items[i].kind == MARK_REFUSED && marks->items[i].tick == order.tick &&
            tile_equal(marks->items[i].tile, order.tile))
            return true;
    return false;
}

static void draw_orders(const Strip *strip, const Planning *planning, FutureSpan span)
{
    const Session *session = planning->session;
    Orders plan = game_plan(session->game);
    int selected = session->pause == PAUSE_NONE ? -1 : planning_selected(planning), walks = 0;
    SDL_Rect chip = {0};
    for (int i = 0; i < plan.count && shows(strip, plan.items[i].tick); i++) {
        Command order = plan.items[i];
        chip = next_chip(strip->bar, strip->ui, chip, order.tick);
        if (chip.x + chip.w > strip->bar->track.x + strip->bar->track.w)
            break;
        walks += command_is_walk(order);
        bool refused = is_refused(planning, order),
             too_late = span.finished && order.tick > span.end;
        SDL_Color edge = refused         ? COLOUR_RED
                         : i == selected ? COLOUR_CREAM
                         : too_late      ? COLOUR_ASH
                                         : COLOUR_SKY;
        draw_chip(strip, chip, order, format_words("%d", walks).text, edge);
    }
    const Command *hint = &session->hint;
    if (session->shows_hint && shows(strip, hint->tick))
        draw_chip(strip, next_chip(strip->bar, strip->ui, (SDL_Rect){0}, hint->tick), *hint, "?",
                  COLOUR_LILAC);
}

// A line with a handle above and below, which show even behind a chip.
static void draw_playhead(const Strip *strip, int tick, SDL_Color colour)
{
    SDL_Rect line = rect_inset(upright(strip, tick, strip->line), 0, -2 * strip->line);
    ui_fill(strip->ui, line, colour);
    for (int row = 0; row < 2; row++) {
        SDL_Rect handle = rect_inset(line, -(2 - row) * strip->line, row * strip->line);
        ui_fill(strip->ui, cut_top(&handle, strip->line), colour);
        ui_fill(strip->ui, cut_bottom(&handle, strip->line), colour);
    }
}

const char *timeline_bar_advice(const TimelineBar *bar, const Display *display,
                                const Planning *planning)
{
    Pointer pointer = display->pointer;
    if (bar->drag != DRAG_NOTHING || !pointer.inside || pointer.device == DEVICE_TOUCH ||
        !SDL_PointInRect(&pointer.at, &bar->track))
        return NULL;
    Orders plan = game_plan(planning->session->game);
    int chip = chip_at(bar, display->ui, plan, pointer.at.x);
    if (chip >= 0)
        return is_refused(planning, plan.items[chip])
                   ? "He could not do this then. Drag it, or delete it."
                   : "Drag to move this order; Shift takes the later ones too. Right click deletes "
                     "it.";
    if (planning_looks_ahead(planning))
        return NULL;
    return planning->future ? "Drag right to look ahead, or left to rewind."
                            : "Drag left to rewind.";
}

void timeline_bar_draw(TimelineBar *bar, Display *display, SDL_Rect track, Planning *planning,
                       const SafeMoments *safe)
{
    const Game *game = planning->session->game;
    Ui *ui = display->ui;
    bar->track = track;
    if (SDL_RectEmpty(&track))
        return;
    if (bar->drag == DRAG_NOTHING)
        choose_scale(bar, planning);
    int line = ui_art_scale(ui), shown = planning_shown(planning).sim->world->tick;
    Strip strip = {bar,
                   display,
                   ui,
                   rect_inset(track, line, line),
                   line,
                   game_sim(game)->world->tick,
                   game_plan(game)};
    FutureSpan span = planning_span(planning);

    ui_fill(ui, between(&strip, 0, strip.now), COLOUR_STONE);
    ui_fill(ui, between(&strip, strip.now, span.known), COLOUR_ABYSS);
    if (safe)
        draw_safe_moments(&strip, safe, shown);
    draw_seconds(&strip);
    draw_past_orders(&strip, game_past(game));
    draw_marks(&strip, game_marks(game), -1, strip.now);
    if (planning->future)
        draw_plan_line(&strip, planning, span);
    draw_playhead(&strip, strip.now, shown > strip.now ? COLOUR_ASH : COLOUR_WHITE);
    if (shown > strip.now && shows(&strip, shown))
        draw_playhead(&strip, shown, COLOUR_LILAC);
    if (planning->future)
        draw_marks(&strip, future_marks(planning->future), strip.now, span.end);
    draw_orders(&strip, planning, span);
}
