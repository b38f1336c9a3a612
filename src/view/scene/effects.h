// Short animations that answer events. Each is a function of its age alone.
#pragma once

#include "canvas.h"
#include "sprites.h"

enum { MOST_EFFECTS = 32 };

typedef struct Effect {
    Event event;
    double start; // by the frame's clock
} Effect;

// Start from {0}.
typedef struct Effects {
    Effect playing[MOST_EFFECTS];
    int count;
} Effects;

void effects_add(Effects *effects, const Events *events, double clock);
bool effects_are_playing(const Effects *effects, double clock);

// Whether such an event has happened there since the clock read `since`.
bool effects_began_since(const Effects *effects, EventKind kind, Tile tile, double since);

// How far the effect of an event has got, from 0 to 1; 1 if there is none.
double effects_progress(const Effects *effects, EventKind kind, double clock);

void effects_draw(const Effects *effects, Canvas *canvas, const Frame *frame,
                  const SceneSprites *sprites);
