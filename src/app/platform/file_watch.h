// Notices when any of some files is saved. It looks at them now and then, which works on every
// system and file system, and for editors that save by renaming.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct FileWatch FileWatch;

// The files need not exist.
FileWatch *file_watch_new(char *const *paths, unsigned count);
void file_watch_free(FileWatch *watch);

// True once for each change, when the files have stopped changing. Call it as often as you like.
bool file_watch_poll(FileWatch *watch);
