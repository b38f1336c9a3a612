// What floats at the edges of the map: the badge of a paused, rewinding or replayed game, the offer
// after a capture, tips, and the error in a saved map.
#pragma once

#include "session/session.h"
#include "tiptoe/io/settings.h"

typedef enum CardChoice {
    CHOICE_NONE,
    CHOICE_GO_BACK,
    CHOICE_RETRY,
    CHOICE_TAKE_OVER,
    CHOICE_RESULTS,
    CHOICE_NEXT_LEVEL,
} CardChoice;

typedef struct Cards {
    const Session *session;
    const Settings *settings;
    const char *tip; // may be empty
    bool rewinding;
    bool results_closed; // the player has come back from them to the level that was won
    bool has_next_level;
} Cards;

CardChoice cards_draw(Display *display, const Cards *cards);
