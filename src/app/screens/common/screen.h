// A screen is one thing that fills the window or lies over another: the title, play, a menu, the
// lab. Each begins with a Screen, and its functions cast that back to the whole. Screens know
// nothing of each other: one asks for the next with a ScreenRequest, which stack.c carries out.
#pragma once

#include "platform/input.h"
#include "platform/tile_cursor.h"
#include "session/session.h"

typedef enum Destination {
    GO_NOWHERE,
    GO_BACK, // to the screen beneath
    GO_QUIT,
    // These open over the top screen.
    GO_LEVELS,  // or the pack at `path`
    GO_LESSONS, // level select, on that tab
    GO_DAILY,
    GO_ENDLESS,
    GO_SOLUTION, // looks for one to watch
    GO_HELP,
    GO_SETTINGS,
    GO_ENDING,
    GO_PAUSE_MENU,
    GO_RESULTS,
    GO_LAB,
    GO_EDITOR, // the same, on its Edit view, in place of any menu
    GO_WALLS,  // also in place of any menu
    // These close every screen. If a file cannot be used, the player is told and nothing closes.
    GO_TITLE,
    GO_PLAY,      // the map at `path`, or else `level`; `replay` is a ghost to race
    GO_WATCH,     // `replay`, on the map at `path`
    GO_OPEN_FILE, // a map, a replay, a pack or a share code, whichever is at `path`
    GO_PASTE,     // the share code on the clipboard
    GO_EDIT,      // the map at `path`
    GO_LESSON,    // the one at `path`
    GO_BLANK_MAP,
} Destination;

typedef struct ScreenRequest {
    Destination to;
    const char *path;
    const char *replay;      // its text
    int lesson_step;         // from 0
    const Level *level;      // one with no file
    const char *progress_id; // for that level, as for level_score
    bool in_pack;            // the rest of the map's folder follows it
    bool with_story;         // a chapter's card may come first
} ScreenRequest;

// A copy that owns its strings and its level.
ScreenRequest screen_request_copy(ScreenRequest request);
void screen_request_clear(ScreenRequest *request);

typedef struct Screen Screen;

// What a new screen is lent.
typedef struct ScreenContext {
    Display *display;
    Profile *profile;
    Session *session;             // or NULL
    const Screen *beneath;        // or NULL
    const ScreenRequest *request; // that opened it; only until it is made
} ScreenContext;

// Only the top screen gets intents and updates. All but `draw` and `free` may be NULL.
typedef struct ScreenType {
    const char *name;

    // A press that a widget took does not arrive, nor does an action that works everywhere, such as
    // mute. Every move and release does.
    void (*handle)(Screen *screen, const Intent *intent);
    void (*update)(Screen *screen, double seconds);
    void (*draw)(Screen *screen);
    // Whether the next frame would differ with no input. If not, the loop sleeps until an event.
    bool (*is_animating)(const Screen *screen);
    // It has come to the top, or left it. Keys and buttons held before then are not held now.
    void (*set_on_top)(Screen *screen, bool on_top);
    // Also on every way of quitting, so this is the place to save. Upper screens go first.
    void (*free)(Screen *screen);
    // Appends " NAME=VALUE" words for the debug log.
    void (*describe)(Screen *screen, GString *line);
} ScreenType;

struct Screen {
    const ScreenType *type;
    bool covered; // by another screen
    // The screen may change these at any time.
    bool see_through;      // the one beneath is drawn first, with widgets that do not respond
    bool dimmed;           // it shows a dimmed backdrop, which a menu over it can share
    bool wants_every_key;  // even mute, full screen and those that widgets would take
    MapUse map_use;        // of the session's map, for the tile cursor
    bool toasts_on_bar;    // over its top bar, and not below it
    Camera *camera;        // that shows it, if not the session's own
    ScreenRequest request; // a copy
};

// It is copied, and carried out once the screen's function has returned.
void screen_ask(Screen *screen, ScreenRequest request);

static inline void screen_go(Screen *screen, Destination to)
{
    screen_ask(screen, (ScreenRequest){.to = to});
}
