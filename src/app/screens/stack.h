// How a screen moves the player on: to another screen, a level, a replay, or out of the game.
#pragma once

#include "campaign/profile.h"
#include "screens/common/screen.h"
#include "session/session.h"

typedef struct Director Director;

// Each takes effect at once, but a screen that closes itself lives until its function returns.
void director_push(Director *director, Screen *screen);
void director_pop(Director *director);

// Closes every screen, and opens the title.
void director_show_title(Director *director);

// These close every screen and start play. If a file cannot be used they tell the player why,
// leave the screens as they are, and return false.
bool director_play(Director *director, const char *map_path);
bool director_watch(Director *director, const char *map_path, const char *replay_text);

// The same for a level with no file, such as a blank map. It takes over the finished level.
void director_play_level(Director *director, Level *level);

// What is being played, beneath whatever screens are over it, or NULL.
Session *director_session(const Director *director);

// Opens a map or a replay, whichever the file is. A replay's map is looked for among the one being
// played and those in level select.
bool director_open_file(Director *director, const char *path);

// The loop ends after this frame, and every screen is freed.
void director_quit(Director *director);

// --- For the loop and for `render` ---

// Borrows all three. `options` apply to every map that is played.
Director *director_new(Display *display, Profile *profile, const MapOptions *options);

// Returns false if the recording could not be written.
bool director_free(Director *director, GError **error);

// Records the last go on a map, or with NULL on whichever is played last.
void director_record(Director *director, const char *record_path, const char *map_path);

// Closes every screen, and plays a session, which it takes over.
void director_start(Director *director, Session *session);

// NULL before the first has opened.
Screen *director_top(const Director *director);
bool director_is_quitting(const Director *director);

void director_event(Director *director, const SDL_Event *event);
void director_update(Director *director, double seconds);
void director_draw(Director *director);
bool director_is_animating(const Director *director);
