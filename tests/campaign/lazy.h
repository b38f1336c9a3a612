// Ways to play without thinking, which a level should defeat. Each clicks only on goals, and is
// tried with the goals in every order.
#pragma once

#include "campaign.h"

typedef enum Laziness {
    LAZY_STRAIGHT, // clicks the next goal at once
    LAZY_PATIENT,  // waits until foresight shows that he would get there unseen
    LAZY_BOLD,     // waits only until it shows that he would not be caught
} Laziness;

// `delay` is the ticks that pass before he starts.
bool laziness_wins(const Level *level, Laziness laziness, int delay);
