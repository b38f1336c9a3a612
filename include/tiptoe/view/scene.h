// A map on screen: its ground, all that stands on it, foresight, effects, the cursor and the debug
// overlay. Drawing changes nothing in the world, and the same Frame gives the same picture.
#pragma once

#include <SDL.h>

#include "tiptoe/sim/gadget.h"
#include "tiptoe/timeline/foresight.h"
#include "tiptoe/view/camera.h"

typedef struct Atlas Atlas;
typedef struct SceneryView SceneryView;
typedef struct Text Text;

// All that decides one picture. Only `sim` and `camera` are needed, and NO_TILE for the tiles:
// start from frame_of.
typedef struct Frame {
    const Sim *sim;
    const Camera *camera;
    double ahead; // the fraction of the next tick that has passed, from 0 to 1
    double clock; // seconds, for all that moves without the world, such as water and effects

    Tile hover; // under the pointer, or NO_TILE. The scene hides the cursor where he cannot stand.
    bool marks_hover; // with brackets, even on a wall, as there is no pointer to show where it is
    // At most one of these two previews a click on `hover`: with foresight, or without.
    const Forecast *forecast;
    const Route *plain_route;

    const char *advice; // on when that click would be safe, or NULL
    bool advice_is_good;
    Tile compass; // to point out when a walk would stop short, or NO_TILE

    const Forecast *plan; // of what he has been told, from this tick on; NULL without foresight
    Orders orders;        // all that are planned, to number them
    const Command *hint;  // an order to suggest, or NULL

    Tile pebble_aim;                 // while a throw is being aimed, or NO_TILE
    Gadget gadget;                   // that is being aimed
    const Forecast *pebble_forecast; // who would come; may be NULL

    bool overlay;
    bool reduced_motion;
    bool rewinding;
} Frame;

static inline Frame frame_of(const Sim *sim, const Camera *camera)
{
    return (Frame){
        .sim = sim, .camera = camera, .hover = NO_TILE, .compass = NO_TILE, .pebble_aim = NO_TILE};
}

// The name of the picture for an order other than a walk.
const char *order_sprite(Command order);

// From the bottom up. Draw some, then something of your own, then the rest.
typedef enum ScenePart {
    SCENE_GROUND = 1 << 0,   // the backdrop, terrain or scenery, and doors
    SCENE_ROADS = 1 << 1,    // of walkers and guards
    SCENE_DANGER = 1 << 2,   // cones, all-round sight and marked tiles
    SCENE_ORDERS = 1 << 3,   // the hero's route and stops
    SCENE_ITEMS = 1 << 4,    // gems, keys, the compass and the exit
    SCENE_ACTORS = 1 << 5,   // with the scenery that covers them
    SCENE_FEEDBACK = 1 << 6, // previews, effects, who caught him, and the look of rewinding
    SCENE_OVERLAY = 1 << 7,  // if the frame asks for it
    SCENE_CURSOR = 1 << 8,
    SCENE_ALL = (1 << 9) - 1,
} ScenePart;

typedef struct Scene Scene;

// Borrows the renderer, the atlas, the text and `scenery`, which is NULL for a map in our own art.
// Keeps no pointer to the level. It cannot fail.
Scene *scene_new(SDL_Renderer *renderer, Atlas *atlas, Text *text, const Level *level,
                 SceneryView *scenery);
void scene_free(Scene *scene);

// Call when the frames to come have another level: after an edit, or going back past one.
void scene_set_level(Scene *scene, const Level *level);

// Call when the renderer has lost its textures.
void scene_reset_textures(Scene *scene);

// A camera for this map and its size of cell, fitted around the hero's start.
Camera scene_camera(const Scene *scene, SDL_Rect viewport);

// Where the overlay's legend goes. It is a panel, so nothing is hovered beneath it.
SDL_Rect scene_legend_rect(Scene *scene, const Camera *camera);

// Starts the effects for a step's or an order's events, at the frame clock's time.
void scene_add_events(Scene *scene, const Events *events, double clock);

// For restarting and rewinding.
void scene_clear_effects(Scene *scene);

// Whether an effect is playing or painting was left undone, so that a paused game needs another
// frame.
bool scene_has_effects(const Scene *scene, double clock);

// Both keep within the camera's viewport. One scene may be drawn through many cameras.
void scene_draw(Scene *scene, const Frame *frame);
void scene_draw_parts(Scene *scene, const Frame *frame, unsigned parts);
