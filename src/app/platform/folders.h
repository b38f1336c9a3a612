// Where the game's own files are, and the player's.
#pragma once

#include <stdbool.h>

// A path in the data folder, such as "maps/horde.txt", or "" for the folder. Release with g_free.
char *data_path(const char *name);

// Whether a file is one that came with the game, by whatever path it is named. An exact copy of a
// level under the same name counts too, such as the one in the source tree.
bool path_is_shipped(const char *path);

// The player's folder, made if need be, or NULL with the reason in SDL_GetError. Release with
// g_free.
char *save_folder(void);
