// A way to win from where the player stands or, failing that, from the latest earlier moment from
// which one is found. It takes about two seconds at most, unless it must solve the whole level.
#pragma once

#include "tiptoe/solver/solver.h"

typedef enum LandmarkKind {
    LANDMARK_TAKE, // an item
    LANDMARK_WORK, // a fixture
    LANDMARK_USE,  // a gadget, on that tile
    LANDMARK_WAIT,
    LANDMARK_EXIT,
} LandmarkKind;

// The first place or thing that matters on the way to a win.
typedef struct Landmark {
    LandmarkKind kind;
    Tile tile;
    const char *name; // of the item, fixture or gadget; static
} Landmark;

typedef struct Hint {
    bool is_found;
    int from_tick; // the present, or the moment to go back to
    bool is_seen;  // no way was found in which nobody turns alert
    Win win;       // the orders from `from_tick` on; none if he need only go on as he is
    Landmark landmark;
} Hint;

// All but the level is copied.
typedef struct HintQuery {
    const Level *level;
    const World *now;
    const CommandLog *past; // that led here from tick 0, or NULL if the level has been edited since
    const Win *earlier;     // the latest hint's, which is kept to while it holds; or NULL
    const Win *solution;    // from tick 0, or NULL
} HintQuery;

typedef struct HintSearch HintSearch;

HintSearch *hint_search_new(HintQuery query);
void hint_search_free(HintSearch *search);

// Does about `slice` more work, and returns the hint once it has finished, or else NULL. It lasts
// as long as the search.
const Hint *hint_search_advance(HintSearch *search, Work slice);
