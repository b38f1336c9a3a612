// Patrols dotted on the ground: plainly for those who never leave their road, and faintly for the
// beats of those who may. They are laid out by tile once, so that drawing costs only what shows.
#pragma once

#include "canvas.h"

typedef struct Roads {
    uint8_t *links; // for each grid_cell, or NULL if the level has no patrols
} Roads;

Roads roads_new(const Level *level);
void roads_free(Roads *roads);
void roads_draw(const Roads *roads, Canvas *canvas, const Grid *grid);
