// Trying other periods for the repath timer. A trial changes the game and never the map's file.
#pragma once

#include "form.h"
#include "lab.h"

// Plays on with these periods, in ticks, keeping the hero's orders. In a lesson the go starts
// again, so that its outcome depends on the periods alone.
void repath_trial_set(Lab *lab, int calm, int alert);

// Two sliders, and the searches a second. Returns whether it has set new periods.
bool repath_trial_draw(Form *form, Lab *lab);
