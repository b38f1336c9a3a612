// One search as a picture: on the map, and as a card with its name and its score. The Search and
// Compare views and `path --png` all draw with these.
#pragma once

#include "form.h"
#include "lab.h"

// A tape at one moment, and what it takes to draw it.
typedef struct SearchFrame {
    Display *display;
    LabArt *art;
    Scene *scene;
    const Frame *frame;
    const SearchTape *tape;
    int at;
} SearchFrame;

typedef struct Score {
    int expansions;
    Words steps, cost;   // a dash where there is no route
    const char *verdict; // such as "Arrived"
    UiInk ink;
} Score;

Score search_frame_score(const SearchFrame *search);

// Fills the camera's viewport. `standing` is the ScenePart of each thing to show on the ground.
void search_frame_draw_map(const SearchFrame *search, unsigned standing);

// What a card needs above and below its map, and a low card to the left of it, in units.
enum { CARD_TOP = 36, CARD_BOTTOM = 68, CARD_SIDE = 76, LOW_CARD_LEAST_HEIGHT = 216 };

// Round the camera's viewport. The bar of expansions is full at `most`.
void search_frame_draw_card(const SearchFrame *search, int most);
void search_frame_draw_low_card(const SearchFrame *search, int most);

enum { KEY_ROW = 16 };

// One line of a key: a sign in a colour, or if that is NULL a swatch, and what it means.
void draw_key(Display *display, SDL_Rect row, SDL_Color colour, const char *sign,
              const char *meaning);
void draw_colour_key(Display *display, SDL_Rect first_row, SDL_Rect second_row);
