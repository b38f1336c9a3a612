// Hints from where the hero stands. Each press tells a little more: the level's idea, then the next
// place or thing that matters, and then the next order.
#pragma once

#include "playback.h"
#include "tiptoe/solver/hint.h"

typedef enum HintStep { HINT_CLOSED, HINT_IDEA, HINT_LANDMARK, HINT_ORDER } HintStep;

// Set `playback`, and leave the rest at zero.
typedef struct Hints {
    Playback *playback;
    HintStep step;
    bool has_told_idea;
    HintSearch *search;
    const Hint *hint;  // the search's, once it has finished
    Win latest;        // which the next hint keeps to if it can
    uint64_t revision; // of the game, when the hint was asked for
    int tick;          // the same
    bool has_revealed; // the landmark has been brought into view
    bool is_going_back;
} Hints;

void hints_press(Hints *hints);

// Call it before the game or its level is replaced. Returns whether a hint was showing.
bool hints_close(Hints *hints);
void hints_free(Hints *hints);

void hints_update(Hints *hints);
bool hints_are_busy(const Hints *hints);

// Over the map.
void hints_draw(Hints *hints);
