// The player's place on the timeline, and what he does to the plan from there. The cursor is the
// tick that he is looking at: the present, or a later one at which orders can be given.
#pragma once

#include "platform/actions.h"
#include "platform/clock.h"
#include "session/session.h"
#include "tiptoe/timeline/future.h"
#include "tiptoe/timeline/planner.h"

// Set `session`, and leave the rest at zero.
typedef struct Planning {
    Session *session;
    Future *future; // NULL while foresight is off
    PlanHistory history;
    int cursor;   // the present, if that is later
    double trail; // ticks by which the picture is still behind the cursor
    double trail_speed;
    int rewind_to;  // while `rewinding`
    bool rewinding; // a drag into the past has further to go
    bool rewound;   // the plan is what was rewound over, which a new walk replaces
    int selected;   // one more than the index of the order that was last touched, or 0
} Planning;

// Back to the present, with the future worked out afresh. Call it when the game may be another.
void planning_reset(Planning *planning, bool with_foresight);
void planning_free(Planning *planning);

// Foresees, and moves the picture towards the cursor. INFINITY seconds jumps.
void planning_update(Planning *planning, double seconds, Deadline deadline);
bool planning_is_busy(const Planning *planning);

// What is on screen. It lasts until the next call on the planning.
Situation planning_shown(Planning *planning);

int planning_cursor(const Planning *planning);
bool planning_looks_ahead(const Planning *planning);
FutureSpan planning_span(const Planning *planning);

// Pauses, and looks at a later tick, or rewinds to an earlier one and keeps its orders as the plan.
void planning_look_at(Planning *planning, int tick);
void planning_return(Planning *planning);

// A player who walks off in the heat of play has given up the plan. One who has paused adds to it.
bool planning_replaces_plan(const Planning *planning, Command order);

// Gives an order at the cursor. Returns false if the hero could not carry it out then.
bool planning_order(Planning *planning, Command order, Events *events);

// Plans a walk at its own tick, in place of all later orders.
void planning_order_at(Planning *planning, Command walk);

// Deletes the whole plan, in a way that can be undone.
void planning_clear(Planning *planning);

// The index in the plan of the order last touched, or else of the latest up to the cursor. -1 if
// there is none, or if the plan is a replay's.
int planning_selected(const Planning *planning);
void planning_select(Planning *planning, int index);

// Moves the selected order, and the cursor with it. Call planning_begin_change first, once a drag.
void planning_begin_change(Planning *planning);
void planning_move_order(Planning *planning, int tick, bool with_later);

// Does one of the timeline's actions, and passes over any other. With `far`, steps are seconds.
void planning_act(Planning *planning, Action action, bool far);
