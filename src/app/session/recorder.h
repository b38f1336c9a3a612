// Writes the file that --record names, without ever costing the player a better recording.
#pragma once

#include "session.h"

// Start from {0}, which records nothing.
typedef struct Recorder {
    char *path;
    char *map_path;   // absolute; NULL to record whichever map is played last
    bool is_on;       // for the session under way
    bool may_discard; // the file holds an unfinished go from this launch
    GError *error;    // of the latest attempt
} Recorder;

// Either path may be NULL.
Recorder recorder_new(const char *path, const char *map_path);

// Returns false if the last attempt failed.
bool recorder_clear(Recorder *recorder, GError **error);

void recorder_begin(Recorder *recorder, const Session *session);

// Call it at a win, so that playing again cannot lose it, and with `is_last` as the session ends.
void recorder_save(Recorder *recorder, const Session *session, bool is_last);
