// What the path lab draws over a map: searches, routes, and marks on tiles. Everything keeps within
// the camera's viewport.
#pragma once

#include "tiptoe/nav/search_tape.h"
#include "tiptoe/sim/reach.h"
#include "tiptoe/view/camera.h"
#include "tiptoe/view/palette.h"
#include "tiptoe/view/text.h"

#define COLOUR_FRONTIER COLOUR_LIME
#define COLOUR_EXPANDED_FIRST COLOUR_VIOLET
#define COLOUR_EXPANDED_LAST COLOUR_PINK

// The size of tile, in pixels, from which a search shows each thing.
enum { LAB_ARROWS_FROM = 16, LAB_F_FROM = 32, LAB_ALL_NUMBERS_FROM = 34 };

typedef struct LabArt LabArt;

// Borrows both.
LabArt *lab_art_new(SDL_Renderer *renderer, Text *text);
void lab_art_free(LabArt *art);

// After the renderer has lost its textures.
void lab_art_reset(LabArt *art);

// A search after `at` expansions, or part of the way through the last of them.
typedef struct SearchMoment {
    const SearchTape *tape;
    int at;
    unsigned unvisited; // a bit for each Direction in which that has yet to look
} SearchMoment;

SearchNode moment_node(SearchMoment moment, Tile tile);

// The frontier and the expanded tiles, bluer where they are costly. Tiles that are large enough
// also get an arrow to their parent.
void lab_art_search(LabArt *art, const Camera *camera, const Grid *grid, SearchMoment moment);

// On each tile that the search has seen, as far as there is room: its priority, then g and h.
void lab_art_numbers(LabArt *art, const Camera *camera, SearchMoment moment, bool on_paper);

// A and B, clear of the numbers.
void lab_art_ends(LabArt *art, const Camera *camera, SearchQuery query, int size, bool on_paper);

#define PAPER_WHITE COLOUR_HEX(0xffffff)
#define PAPER_BLACK COLOUR_HEX(0x000000)

// For printing: the terrain and a search in greys and patterns, with no numbers. The tape may be
// NULL.
void lab_art_paper(LabArt *art, const Camera *camera, const Grid *grid, Mobility mobility,
                   SearchMoment moment);

// How a tile looks on paper, for a legend. A cost of 0 is a tile that cannot be entered.
void lab_art_paper_sample(LabArt *art, SDL_Rect box, int cost, Visit visit, Direction parent);

// Darkens the tiles that the hero could stand on and cannot get to.
void lab_art_unreached(LabArt *art, const Camera *camera, const Grid *grid, const Reach *reach);

// A line through the middles of the tiles.
void lab_art_route(LabArt *art, const Camera *camera, const Route *route, SDL_Color colour);

// Four corners round a box of pixels, which grows if it would be too small to see.
void lab_art_corners(LabArt *art, const Camera *camera, SDL_Rect box, SDL_Color colour);

// A label on a plate, about the middle of a box of pixels. `size` is that of the text.
void lab_art_badge(LabArt *art, const Camera *camera, SDL_Rect box, const char *label, int size,
                   SDL_Color colour);

// A cost in tiles, with a decimal only if it needs one: "12" or "12.4".
Words cost_text(Cost cost);
