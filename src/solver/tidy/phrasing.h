// Turns the search's single steps into orders: each click goes as far as the hero would walk by
// those very steps, and a walk that does not pause is one click with its stops.
#pragma once

#include "search/move.h"

typedef struct Phrasing {
    Attempt *attempt;
    Move *moves;
    int count, next;
    int covered; // the moves that the commands so far stand for
    Sim given;   // as the latest order was given, for asking whether it would take a stop
    Route route;
    bool is_playing;
    MovePlay play;
    CommandLog log;
} Phrasing;

// Takes over the moves.
Phrasing phrasing_new(Attempt *attempt, Move *moves, int count);
void phrasing_free(Phrasing *phrasing);

// Returns whether `log` is complete.
bool phrasing_advance(Phrasing *phrasing);
