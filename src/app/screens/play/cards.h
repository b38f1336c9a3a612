// What floats at the edges of the map: the offer after a capture or a win, the error in a saved
// map, and the border that says that time is not running.
#pragma once

#include "session/session.h"
#include "tiptoe/io/settings.h"

typedef enum CardChoice {
    CHOICE_NONE,
    CHOICE_GO_BACK,
    CHOICE_RETRY,
    CHOICE_RESULTS,
    CHOICE_NEXT_LEVEL,
} CardChoice;

typedef struct Cards {
    const Session *session;
    const Settings *settings;
    SDL_Color border;    // clear for none
    bool results_closed; // the player has come back from them to the level that was won
    bool has_next_level;
} Cards;

CardChoice cards_draw(Display *display, const Cards *cards);
