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
enum { LAB_ARROWS_FROM = 16, LAB_F_FROM = 32, LAB_ALL_NUMBERS_FROM = 48 };

typedef struct LabArt LabArt;

// Borrows both.
LabArt *lab_art_new(SDL_Renderer *renderer, Text *text);
void lab_art_free(LabArt *art);

// After the renderer has lost its textures.
void lab_art_reset(LabArt *art);

// The frontier and the expanded tiles after `at` expansions. Tiles that are large enough also get
// an arrow to their parent, then f, then g and h.
void lab_art_search(LabArt *art, const Camera *camera, const SearchTape *tape, int at);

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
