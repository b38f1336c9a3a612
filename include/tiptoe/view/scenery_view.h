// Draws a Tiled map in its own art. Tiles whose image is missing or broken get the game's art for
// the terrain that they became.
#pragma once

#include "tiptoe/nav/grid.h"
#include "tiptoe/scenery/scenery.h"
#include "tiptoe/view/atlas.h"
#include "tiptoe/view/camera.h"

typedef struct SceneryView SceneryView;

// Decodes the images. One that will not decode is logged as a warning, so this never fails. The
// scenery and the atlas must outlast the view; `grid` is the terrain as loaded, and is copied.
// Without a renderer the view can paint and give colours, but not draw.
SceneryView *scenery_view_new(SDL_Renderer *renderer, const Atlas *atlas, const Scenery *scenery,
                              const Grid *grid);
void scenery_view_free(SceneryView *view);

// After the renderer has lost its textures.
void scenery_view_reset(SceneryView *view);

// A tile's size, in pixels of art.
SDL_Point scenery_view_cell(const SceneryView *view);

// What lies under the actors. It covers the camera's viewport. Animated tiles move with
// `milliseconds`; hold it still to still them.
void scenery_view_draw_below(SceneryView *view, const Camera *camera, uint32_t milliseconds);

// The layers that cover the actors, at the time given to scenery_view_draw_below.
void scenery_view_draw_above(SceneryView *view, const Camera *camera);

// Whether those layers hide a third or more of an actor who stands at `position`.
bool scenery_view_covers(SceneryView *view, Position position);

// Whether the last draw left painting undone, so that another frame should follow.
bool scenery_view_is_behind(const SceneryView *view);

// One opaque colour that stands for a tile of the map, as on a minimap.
SDL_Color scenery_view_colour(SceneryView *view, Tile tile);

// The whole map as Tiled would export it, in a new ARGB8888 surface. NULL if a side would pass
// SCENERY_MAX_IMAGE_SIDE or SDL cannot make it, with the reason in SDL_GetError().
SDL_Surface *scenery_view_paint_map(SceneryView *view);
