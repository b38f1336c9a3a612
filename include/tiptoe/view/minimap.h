// A small picture of a whole map, with who is where and what the camera shows. Clicking it looks
// there. It sits in the bottom right of the camera's viewport, and only while some of the map is
// out of view.
#pragma once

#include "tiptoe/view/scene.h"

// Where it is, in pixels; empty while it is hidden.
SDL_Rect minimap_rect(const Camera *camera);

// The place on the map that a pixel stands for, for camera_look_at. A pixel outside the minimap,
// as in a drag, gives the nearest place.
Position minimap_place_at(const Camera *camera, SDL_Point pixel);

// Call after scene_draw.
void minimap_draw(Scene *scene, const Frame *frame);
