// What the map is made of: our own terrain, or a Tiled map's scenery. Scenery cannot show an edit,
// so each tile that differs from the map as loaded is patched with our own art.
#pragma once

#include "canvas.h"

typedef struct Ground Ground;

// Borrows `scenery`, which may be NULL. `level` is the map as loaded.
Ground *ground_new(SDL_Renderer *renderer, const Atlas *atlas, SceneryView *scenery,
                   const Level *level);
void ground_free(Ground *ground);

void ground_set_level(Ground *ground, const Level *level);
void ground_reset_textures(Ground *ground);

void ground_draw_below(Ground *ground, Canvas *canvas, const Sim *sim);
void ground_draw_above(Ground *ground, Canvas *canvas);

// Whether ground_draw_above hides much of an actor there.
bool ground_covers(Ground *ground, Position position);

// A tile, in pixels of art.
SDL_Point ground_cell(const Ground *ground);

bool ground_has_scenery(const Ground *ground);

// Whether painting was left undone, so that another frame should follow.
bool ground_is_behind(const Ground *ground);

// The colour that stands for a tile of the level's grid.
SDL_Color ground_colour(const Ground *ground, const Grid *grid, Tile tile);
