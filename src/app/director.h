// How a screen moves the player on: to another screen, a level, a replay, or out of the game.
#pragma once

#include "profile.h"
#include "screen.h"
#include "stage.h"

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
typedef struct Level Level;
void director_play_level(Director *director, Level *level);

// What is being played, beneath whatever screens are over it, or NULL.
typedef struct Session Session;
Session *director_session(const Director *director);

// The loop ends after this frame, and every screen is freed.
void director_quit(Director *director);
