// One search as a picture: on the map, and as a card with its name and its score. The Search and
// Compare views and `path --png` all draw with these.
#pragma once

#include "desk.h"
#include "form.h"

// A tape at one moment, and what it takes to draw it.
typedef struct Exhibit {
    Stage *stage;
    LabArt *art;
    Scene *scene;
    const Frame *frame;
    const SearchTape *tape;
    int at;
} Exhibit;

typedef struct Score {
    int expansions;
    Words steps, cost;   // a dash where there is no route
    const char *verdict; // such as "Arrived"
    UiInk ink;
} Score;

Score exhibit_score(const Exhibit *exhibit);

// Fills the camera's viewport. `standing` is the ScenePart of each thing to show on the ground.
void exhibit_draw_map(const Exhibit *exhibit, unsigned standing);

// What a card needs above and below its map, and a low card to the left of it, in units.
enum { CARD_TOP = 36, CARD_BOTTOM = 68, CARD_SIDE = 76, LOW_CARD_LEAST_HEIGHT = 216 };

// Round the camera's viewport. The bar of expansions is full at `most`.
void exhibit_draw_card(const Exhibit *exhibit, int most);
void exhibit_draw_low_card(const Exhibit *exhibit, int most);

enum { KEY_ROW = 16 };

// One line of a key: a sign in a colour, or if that is NULL a swatch, and what it means.
void draw_key(Stage *stage, SDL_Rect row, SDL_Color colour, const char *sign, const char *meaning);
void draw_colour_key(Stage *stage, SDL_Rect first_row, SDL_Rect second_row);
