// One map being played: its file, the game, its edits and the picture of it. The screen stack owns
// it, and lends it to the play screen and to those that open over play.
#pragma once

#include "campaign/medals.h"
#include "map_document.h"
#include "map_source.h"
#include "map_view.h"
#include "tiptoe/io/replay.h"

typedef enum Pause {
    PAUSE_NONE,
    PAUSE_UNTIL_ORDER, // the game stopped to let the player think, as after a rewind
    PAUSE_HELD,        // the player stopped it, and may give orders meanwhile
} Pause;

typedef struct Session {
    // A reload replaces what these hold, but only while play is the top screen.
    MapSource source;
    MapView view;
    Game *game;
    MapDocument *document; // the lab's edits and their undoing; NULL until it makes one
    bool unsaved_edits;    // the lab keeps this; while it is set, a changed file is not reloaded

    Replay replay; // how the replay should end; its commands are in the game
    bool watching; // a replay is playing, and the player has not taken over
    bool scripted; // some of this go came from a replay, so it earns nothing
    bool hinted;   // which counts as rewinding
    Pause pause;
    Command hint; // an order to suggest, at its tick, on the map and the timeline
    bool shows_hint;
    Award award; // for the latest win
} Session;

// Takes over `file` and the contents of `replay`, which may be NULL.
Session *session_new(Display *display, MapFile *file, const MapOptions *options, Replay *replay);
void session_free(Session *session);

static inline const World *session_world(const Session *session)
{
    return game_sim(session->game)->world;
}

// For a new session. `progress_id` is as for level_score, and NULL unless the level has no file.
void session_set_origin(Session *session, bool in_pack, const char *progress_id);

// Whether a win now would count for medals.
bool session_earns_medals(const Session *session);

// What there is to win on the level as it now is.
LevelScore session_score(const Session *session, const Progress *progress);

// Begins a new go on the level as edited. It is a level of its own, so a win on it counts.
void session_test_from_start(Session *session);

// Back to tick 0, as a new go, or to the start of the replay that is being watched.
void session_restart(Session *session);

// Stops the replay where it is, and lets the player go on from there.
void session_take_over(Session *session);

// Plays on in an edited level, which the game takes over, and brings the picture up to date.
void session_edit(Session *session, Level *edited);

// The level as edited has been written to `path`, which is this session's file from now on.
void session_saved_as(Session *session, const char *path);

// Brings the scene and the camera into line with the game's level, which changes at an edit in the
// log, and with the renderer, which may have lost its textures. Cheap if neither has happened.
void session_refresh_scene(Session *session);

// Loads the map again if any of its files has been saved, and returns whether one had.
bool session_reload_if_saved(Session *session);
