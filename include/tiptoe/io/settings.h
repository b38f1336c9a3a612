// The player's preferences, kept in settings.ini. Settings are a plain value: copy them freely.
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    SETTINGS_MIN_SPEED = 25,
    SETTINGS_MAX_SPEED = 200,
    SETTINGS_MAX_TEXT_SIZE = 200,
    SETTINGS_MAX_BINDINGS = 64,
    BINDING_NAME_SIZE = 32,
};

// The key that the player chose for an action, in place of its usual one. Both go by name.
typedef struct Binding {
    char action[BINDING_NAME_SIZE];
    char key[BINDING_NAME_SIZE];
} Binding;

typedef struct Settings {
    int volume, music_volume; // from 0 to 100
    int speed;                // of the game, in per cent
    int text_size;            // of the whole interface, in per cent
    bool muted, full_screen, foresight, reduced_motion;
    bool capture_warning; // pause once before standing still ends in capture
    Binding bindings[SETTINGS_MAX_BINDINGS];
    int binding_count;
} Settings;

Settings settings_default(void);

// Always gives usable settings. `error` is set when there is something to tell the player, such as
// that a damaged file was set aside. With a NULL folder nothing is read, and nothing is saved.
Settings settings_load(const char *folder, GError **error);

// Writes what differs from `before`, and leaves the rest of the file as another copy of the game
// or the player has made it. With a NULL `before` it writes everything.
//
// Atomic. A newer version's file is left alone, and a damaged one is set aside first: both count as
// failures, so that the player is told.
bool settings_save(const Settings *settings, const Settings *before, const char *folder,
                   GError **error);

// NULL if the action has its usual key.
const char *settings_key(const Settings *settings, const char *action);
void settings_bind(Settings *settings, const char *action, const char *key);
