// The map as the Walls panel shows it: its art, with what blocks and the start drawn over it.
#pragma once

#include "session/map_view.h"

// `map` is the view's map, as read with the choice so far. Each tile whose topmost cell has the id
// `pointed_id` is marked, unless that is 0.
void walls_picture_draw(const MapView *view, const MapFile *map, uint32_t pointed_id);

// The hero, faded, on a tile that he might start on.
void walls_picture_draw_hero(const MapView *view, Tile tile, uint8_t fade);

void walls_picture_draw_cursor(const MapView *view, Tile tile);
