// Which part of a map shows in a viewport, and how large. This is the one place where pixels become
// tiles and tiles become pixels. Pixels are the renderer's own, from the window's top left.
//
// A Camera is plain data that may be copied. Read its fields freely; change them through the calls.
#pragma once

#include <SDL_rect.h>

#include "tiptoe/sim/mover.h"

typedef struct Camera {
    SDL_Rect viewport;
    int map_width, map_height;   // in tiles
    int cell_width, cell_height; // a tile, in pixels of art
    double zoom;               // pixels for each pixel of art; whole or halved, except to fit a map
    double centre_x, centre_y; // in tiles from the map's top left corner
    bool zoom_chosen;          // by the player, so that a resize keeps it
    bool following;            // until the player pans; see camera_follow
} Camera;

// Tiles from (left, top) up to but not including (right, bottom).
typedef struct TileRange {
    int left, top, right, bottom;
} TileRange;

// Already fitted, about the middle of the map.
Camera camera_new(SDL_Rect viewport, int map_width, int map_height, int cell_width,
                  int cell_height);

// The opening view. A map that fits is centred, as large as it can be; a larger one is shown at a
// comfortable zoom around `focus`.
void camera_fit(Camera *camera, Position focus);

// The whole map, however small that makes it.
void camera_fit_whole(Camera *camera);

// After a resize. The zoom is fitted afresh unless the player has chosen one. Cheap when nothing
// has changed, so it may be called each frame.
void camera_set_viewport(Camera *camera, SDL_Rect viewport);

// After an edit or a reload, keeping the view as far as it can.
void camera_set_map(Camera *camera, int map_width, int map_height, int cell_width, int cell_height);

// Zooms in by `steps`, or out if negative, keeping the point under `pixel` where it is.
void camera_zoom(Camera *camera, int steps, SDL_Point pixel);

// Drags the map by so many pixels, and stops following.
void camera_pan(Camera *camera, double right, double down);

// Jumps to a place, as for a click on the minimap, and stops following.
void camera_look_at(Camera *camera, Position place);

// Pans just enough to show a tile with a few beyond it. If that moves it, it stops following.
void camera_reveal(Camera *camera, Tile tile);

// Call when the hero is given an order.
void camera_resume_following(Camera *camera);

// Glides to keep `hero` near the middle, the same at any frame rate; INFINITY seconds jumps.
// Returns whether the camera still has some way to go.
bool camera_follow(Camera *camera, Position hero, double seconds);

bool camera_shows_whole_map(const Camera *camera);

// The side of a square in the viewport's bottom right that the minimap may cover, in pixels. The
// camera can go that far past the map's edge, so that no tile is stuck beneath it.
int camera_corner_room(const Camera *camera);

// The tile under a pixel, or NO_TILE off the map or outside the viewport.
Tile camera_tile_at(const Camera *camera, SDL_Point pixel);

// The place on the map that a pixel shows, whole at a tile's centre.
Position camera_position_at(const Camera *camera, SDL_Point pixel);

// Where the map's top left corner is drawn. All else is a whole number of pixels from here.
SDL_Point camera_origin(const Camera *camera);

// Neighbours meet exactly. Below a pixel a tile, some rectangles are empty.
SDL_Rect camera_tile_rect(const Camera *camera, Tile tile);
SDL_Rect camera_range_rect(const Camera *camera, TileRange range);
SDL_Rect camera_map_rect(const Camera *camera);

// The cell of something that may be between tiles.
SDL_Rect camera_position_rect(const Camera *camera, Position position);

// The tiles of the map that show, and `margin` more on each side.
TileRange camera_visible(const Camera *camera, int margin);

// A tile's size on screen, in pixels.
static inline double camera_tile_width(const Camera *camera)
{
    return camera->cell_width * camera->zoom;
}

static inline double camera_tile_height(const Camera *camera)
{
    return camera->cell_height * camera->zoom;
}

static inline Position position_of(Tile tile)
{
    return (Position){tile.x, tile.y};
}

static inline Position position_between(Position from, Position to, double share)
{
    return (Position){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline bool tile_range_holds(TileRange range, Tile tile)
{
    return tile.x >= range.left && tile.x < range.right && tile.y >= range.top &&
           tile.y < range.bottom;
}
