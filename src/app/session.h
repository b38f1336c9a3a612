// One map being played: its file, the game, and the picture of it. The play screen owns it, and
// lends it to the screens that open over play, such as the menu, the results and the lab.
#pragma once

#include "stage.h"
#include "tiptoe/sim/game.h"

typedef struct MapFile MapFile;
typedef struct Scene Scene;
typedef struct Camera Camera;

typedef struct Session {
    char *path; // absolute; NULL for a level with no file
    MapFile *file;
    // A reload replaces the file, the game and the scene, but only while play is the top screen.
    Game *game;
    Scene *scene;
    Camera *camera;

    int campaign_level; // from 0, or -1 for any other map, or one played under other rules
    bool shipped;       // the file came with the game
    bool watching;      // a replay is playing, and the player has not taken over
    bool scripted;      // some of this go came from a replay, so it earns nothing
    bool paused;
    bool overlay;
    bool unsaved_edits; // the lab keeps this; while it is set, a changed file is not reloaded
} Session;

// Whether a win now would count for medals.
bool session_earns_medals(const Session *session);

// Back to tick 0, as a new go.
void session_restart(Session *session);

// Plays on in an edited level, which the game takes over, and brings the picture up to date.
void session_edit(Session *session, Level *edited);

// The level as edited has been written to `path`, which is this session's file from now on.
void session_saved_as(Session *session, const char *path);
