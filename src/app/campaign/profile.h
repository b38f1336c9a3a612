// What is kept of the player from one launch to the next, and where.
#pragma once

#include "platform/notices.h"
#include "tiptoe/io/progress.h"
#include "tiptoe/io/settings.h"

typedef struct Profile {
    char *folder; // the only place that the game writes unasked; NULL if there is none
    Settings *settings;
    Settings *saved_settings; // as they were when last read or written
    Progress *progress;
    bool is_new; // nothing had been saved before this launch
} Profile;

// Never fails: it tells the player of any trouble, and goes on with defaults.
Profile profile_load(Toasts *toasts);

// Defaults with no folder, so nothing is read or written.
Profile profile_blank(void);

// A failure is told to the player, and play goes on.
void profile_save_settings(const Profile *profile, Toasts *toasts);

// Wins and maps, to and from a file that another computer or a browser can take. Each tells the
// player how it went.
void profile_export(const Profile *profile, Toasts *toasts);
bool profile_import(const Profile *profile, const char *path, Toasts *toasts);

void profile_free(Profile *profile);
