// The picture of a map: its scene, the camera on it, and what the player has chosen to see.
#pragma once

#include "platform/display.h"
#include "tiptoe/io/map_file.h"
#include "tiptoe/view/scene.h"

// Set `display`, and leave the rest at zero.
typedef struct MapView {
    Display *display;
    SceneryView *scenery; // NULL for a map in the game's own art
    Scene *scene;
    const Level *level; // the one that the scene was last told of
    int resets;         // the display's count when the scene's textures were made

    Camera *camera;
    double clock; // for the scene's frames, in seconds
    Tile hover;   // under the pointer during play, or NO_TILE
    bool overlay;
} MapView;

// Shows a file that has just been loaded. After the first, the camera keeps its place.
void map_view_open(MapView *view, const MapFile *file);

// Shows `level`, which is the file's or an edit of it.
void map_view_set_level(MapView *view, const MapFile *file, const Level *level);

void map_view_clear(MapView *view);
