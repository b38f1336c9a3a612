#include "planning.h"

#include <math.h>

#include "preview.h"

enum {
    STEP_TICKS = TICKS_PER_SECOND / 10,
    CROWD_LOOK_TICKS = 3 * TICKS_PER_SECOND,
    SNAPSHOT_BYTES = 64 * 1024 * 1024,
    MOVES_BETWEEN_LOOKS = 2000, // of one enemy by one tick, between looks at the clock
    SCRUB_MOVES = 30000,        // in one frame
};

// After an order, the picture runs through it to the plan's new end in this time.
static const double TRAIL_SECONDS = 0.45;

static int present(const Planning *planning)
{
    return session_world(planning->session)->tick;
}

static int ticks_for(const Planning *planning, int moves)
{
    return MAX(1, moves / (session_world(planning->session)->enemy_count + 8));
}

void planning_reset(Planning *planning, bool with_foresight)
{
    future_free(planning->future);
    planning->future = with_foresight ? future_new(planning->session->game, SNAPSHOT_BYTES) : NULL;
    planning->rewinding = false;
    planning_return(planning);
}

void planning_free(Planning *planning)
{
    future_free(planning->future);
    plan_forget(&planning->history);
}

void planning_return(Planning *planning)
{
    planning->cursor = planning->selected = 0;
    planning->trail = 0;
}

int planning_cursor(const Planning *planning)
{
    return MAX(planning->cursor, present(planning));
}

bool planning_looks_ahead(const Planning *planning)
{
    return planning->cursor > present(planning);
}

FutureSpan planning_span(const Planning *planning)
{
    int now = present(planning);
    if (!planning->future)
        return (FutureSpan){now, now, now, true};
    future_advance(planning->future, 0);
    return future_span(planning->future);
}

// Stops early once `tick` is known.
static void foresee(Planning *planning, int tick, Deadline deadline)
{
    int ticks = ticks_for(planning, MOVES_BETWEEN_LOOKS);
    FutureSpan span = planning_span(planning);
    for (bool in_time = true; in_time && !span.finished && span.known < tick;
         in_time = !deadline_has_passed(deadline)) {
        future_advance(planning->future, MIN(ticks, tick - span.known));
        span = future_span(planning->future);
    }
    if (span.finished)
        planning->cursor = MIN(planning->cursor, span.end);
}

static void rewind_further(Planning *planning, Deadline deadline)
{
    Session *session = planning->session;
    // An edit cannot be planned, so it is made again at once.
    bool keeps_plan = session->watching || !game_was_edited(session->game);
    do
        planning->rewinding = !(keeps_plan ? game_seek : game_rewind)(
            session->game, planning->rewind_to, ticks_for(planning, MOVES_BETWEEN_LOOKS));
    while (planning->rewinding && !deadline_has_passed(deadline));
    scene_clear_effects(session->view.scene);
}

void planning_update(Planning *planning, double seconds, Deadline deadline)
{
    if (planning->rewinding)
        rewind_further(planning, deadline);
    // Each tick foreseen costs as much as one played, so a moving crowd is kept only just in view.
    const Session *session = planning->session;
    bool moving_crowd =
        session->pause == PAUSE_NONE && session_world(session)->enemy_count >= CROWD;
    foresee(planning, moving_crowd ? present(planning) + CROWD_LOOK_TICKS : INT_MAX, deadline);
    if (planning->trail > 0)
        planning->trail = fmax(0, planning->trail - planning->trail_speed * seconds);
    if (game_plan(planning->session->game).count == 0)
        planning->rewound = false;
}

static Situation situation_at(Planning *planning, int tick, int max_steps)
{
    if (planning_span(planning).known <= present(planning) || tick <= present(planning))
        return game_present(planning->session->game);
    return future_at(planning->future, tick, max_steps);
}

Situation planning_shown(Planning *planning)
{
    return situation_at(planning, planning->cursor - (int)planning->trail,
                        ticks_for(planning, SCRUB_MOVES));
}

bool planning_is_busy(const Planning *planning)
{
    return planning->trail > 0 || planning->rewinding || !planning_span(planning).finished;
}

void planning_look_at(Planning *planning, int tick)
{
    Session *session = planning->session;
    FutureSpan span = planning_span(planning);
    planning_return(planning);
    planning->rewind_to = MAX(tick, 0);
    planning->rewinding = planning->rewind_to < present(planning);
    planning->rewound |= planning->rewinding;
    planning->cursor = planning->rewinding ? 0 : MIN(tick, span.end);
    if (planning_looks_ahead(planning))
        session->pause = PAUSE_HELD;
    else if (session->pause == PAUSE_NONE)
        session->pause = PAUSE_UNTIL_ORDER;
    camera_resume_following(session->view.camera);
}

bool planning_replaces_plan(const Planning *planning, Command order)
{
    return order.kind == COMMAND_CLICK &&
           (planning->rewound || planning->session->pause != PAUSE_HELD);
}

void planning_begin_change(Planning *planning)
{
    plan_remember(&planning->history, planning->session->game, planning->cursor);
    planning->rewound = false;
}

// The next order most likely follows this one, so the cursor goes to where it ends, if he gets
// there.
static void go_to_end_of_walk(Planning *planning, int from)
{
    foresee(planning, INT_MAX, deadline_in(10));
    FutureSpan span = planning_span(planning);
    const Mark *capture = marks_next(future_marks(planning->future), MARK_CAUGHT, from);
    if (span.plan_end == span.known && (!span.finished || capture))
        return;
    planning->trail = span.plan_end - planning_cursor(planning);
    planning->trail_speed = planning->trail / TRAIL_SECONDS;
    planning->cursor = span.plan_end;
}

static void add_order(Planning *planning, Command order, bool drops_later, bool moves_on)
{
    Game *game = planning->session->game;
    planning_begin_change(planning);
    if (drops_later)
        plan_cut(game, order.tick);
    planning->selected = plan_add(game, order) + 1;
    if (moves_on && command_is_walk(order) && planning->selected == game_plan(game).count)
        go_to_end_of_walk(planning, order.tick);
}

bool planning_order(Planning *planning, Command order, Events *events)
{
    Session *session = planning->session;
    if (session->pause != PAUSE_HELD && game_plan(session->game).count == 0)
        return game_order(session->game, order, events);

    planning->trail = 0;
    foresee(planning, planning->cursor, NO_DEADLINE);
    order.tick = planning_cursor(planning);
    Sim trial = sim_copy(situation_at(planning, order.tick, INT_MAX).sim);
    bool taken = sim_command(&trial, order, events);
    sim_free(&trial);
    if (taken)
        add_order(planning, order, planning_replaces_plan(planning, order),
                  planning_looks_ahead(planning));
    return taken;
}

void planning_order_at(Planning *planning, Command walk)
{
    add_order(planning, walk, true, planning->session->pause == PAUSE_HELD);
}

void planning_clear(Planning *planning)
{
    if (game_plan(planning->session->game).count > 0)
        planning_begin_change(planning);
    plan_cut(planning->session->game, -1);
    planning_return(planning);
}

int planning_selected(const Planning *planning)
{
    Orders plan = game_plan(planning->session->game);
    if (plan.count == 0 || planning->session->watching)
        return -1;
    if (planning->selected > 0 && planning->selected <= plan.count)
        return planning->selected - 1;
    return MAX(0, orders_until(plan, planning_cursor(planning)).count - 1);
}

void planning_select(Planning *planning, int index)
{
    planning_return(planning);
    planning->selected = index + 1;
    planning->session->pause = PAUSE_HELD;
    if (planning->future)
        planning->cursor = game_plan(planning->session->game).items[index].tick;
}

void planning_move_order(Planning *planning, int tick, bool with_later)
{
    int index = planning_selected(planning);
    if (index >= 0 && planning->future)
        planning_select(planning, plan_move(planning->session->game, index, tick, with_later));
}

static void retrace(Planning *planning, bool (*step)(PlanHistory *, Game *, int *))
{
    int cursor = planning->cursor;
    if (planning->session->watching || !step(&planning->history, planning->session->game, &cursor))
        return;
    planning_return(planning);
    planning->cursor = planning->future ? cursor : 0;
    planning->rewound = false;
    planning->session->pause = PAUSE_HELD;
}

static void change_selected(Planning *planning, Action action, int step)
{
    Game *game = planning->session->game;
    int index = planning_selected(planning);
    if (index < 0)
        return;
    planning_begin_change(planning);
    int tick = game_plan(game).items[index].tick;
    if (action == ACTION_DELETE_ORDER) {
        planning_select(planning, index);
        plan_delete(game, index);
        planning->selected = 0;
    } else {
        planning_move_order(planning, tick + (action == ACTION_ORDER_LATER ? step : -step), false);
    }
}

void planning_act(Planning *planning, Action action, bool far)
{
    int step = far ? TICKS_PER_SECOND : STEP_TICKS, cursor = planning_cursor(planning);
    bool over = session_world(planning->session)->state != WORLD_PLAYING;
    switch (action) {
    case ACTION_STEP_BACK: // it stops at the present on its way
        planning_look_at(planning, planning_looks_ahead(planning)
                                       ? MAX(cursor - step, present(planning))
                                       : cursor - step);
        break;
    case ACTION_STEP_FORWARD:
        planning_look_at(planning, cursor + step);
        break;
    case ACTION_TO_START:
        planning_look_at(planning, present(planning));
        break;
    case ACTION_TO_END:
        foresee(planning, INT_MAX, deadline_in(10));
        planning_look_at(planning, planning_span(planning).plan_end);
        planning->session->pause = PAUSE_HELD;
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (!over)
            retrace(planning, action == ACTION_UNDO ? plan_undo : plan_redo);
        break;
    case ACTION_DELETE_ORDER:
    case ACTION_ORDER_EARLIER:
    case ACTION_ORDER_LATER:
        if (!over)
            change_selected(planning, action, step);
        break;
    default:
        break;
    }
}
