// One search as a picture: on the map, and as a card with its name and its score. The Search and
// Compare views and `path --png` all draw with these.
#pragma once

#include "experiment.h"
#include "screens/lab/common/form.h"
#include "screens/lab/common/lab.h"

// One search of an experiment at one moment, and what it takes to draw it.
typedef struct SearchFrame {
    Display *display;
    LabArt *art;
    Scene *scene;
    const Frame *frame;
    const Experiment *experiment;
    int search;
    SearchMoment moment;
} SearchFrame;

typedef struct Score {
    int expansions;
    Words steps, cost; // a dash where there is no route
    Words verdict;     // such as "Cheapest route"
    UiInk ink;
} Score;

Score search_score(const Experiment *experiment, int search, int at);

// Leaves `route` alone if the search has failed and so has none.
void route_to_show(const SearchTape *tape, int at, Route *route);

// Fills the camera's viewport. `standing` is the ScenePart of each thing to show on the ground.
void search_frame_draw_map(const SearchFrame *search, unsigned standing);

// What a card needs above and below its map, and a low card to the left of it, in units.
enum { CARD_TOP = 38, CARD_BOTTOM = 66, CARD_SIDE = 168, LOW_CARD_LEAST_HEIGHT = 150 };

// Round the camera's viewport. Each returns the place that it has left for the search's name.
SDL_Rect search_frame_draw_card(const SearchFrame *search);
SDL_Rect search_frame_draw_low_card(const SearchFrame *search);

enum { KEY_ROW = 16 };

// One line of a key: a sign in a colour, or if that is NULL a swatch, and what it means.
void draw_key(Display *display, SDL_Rect row, SDL_Color colour, const char *sign,
              const char *meaning);
void draw_colour_key(Display *display, SDL_Rect first_row, SDL_Rect second_row);
