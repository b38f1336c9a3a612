// The strip under the map: time from left to right, with the orders, what has happened and what
// will, and the safe moments to leave for the hovered tile.
#pragma once

#include "planning.h"
#include "platform/input.h"
#include "tiptoe/timeline/safe_moments.h"

typedef enum TimelineDrag { DRAG_NOTHING, DRAG_CURSOR, DRAG_ORDER } TimelineDrag;

// Start from {0}.
typedef struct TimelineBar {
    SDL_Rect track;  // as last drawn
    int first, span; // the ticks along it, which stay as they are during a drag
    TimelineDrag drag;
    int pressed_x, pressed_tick; // an order's own tick, or else the present's
    bool moved;
} TimelineBar;

// Returns whether the intent was for the bar.
bool timeline_bar_handle(TimelineBar *bar, Planning *planning, const Ui *ui, const Intent *intent);

// A drag that is held past the left end goes on rewinding.
void timeline_bar_update(TimelineBar *bar, Planning *planning, SDL_Point pointer, double seconds);

// `safe` may be NULL.
void timeline_bar_draw(TimelineBar *bar, Display *display, SDL_Rect track, Planning *planning,
                       const SafeMoments *safe);

int timeline_bar_x(const TimelineBar *bar, int tick);

// What the mouse can do where it points on the timeline, for the line under the map. May be NULL.
const char *timeline_bar_advice(const TimelineBar *bar, const Display *display,
                                const Planning *planning);
