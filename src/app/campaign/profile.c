#include "profile.h"

#include "platform/folders.h"

static Profile profile_new(const char *folder, Settings settings)
{
    return (Profile){.folder = g_strdup(folder),
                     .settings = g_memdup2(&settings, sizeof settings),
                     .progress = progress_new(folder)};
}

Profile profile_blank(void)
{
    return profile_new(NULL, settings_default());
}

static bool holds_nothing(const char *folder)
{
    g_autoptr(GDir) listing = folder ? g_dir_open(folder, 0, NULL) : NULL;
    return !listing || !g_dir_read_name(listing);
}

Profile profile_load(Toasts *toasts)
{
    g_autofree char *folder = save_folder();
    if (!folder)
        toasts_add(toasts, TOAST_PROBLEM, "Progress will not be kept: %s", SDL_GetError());
    bool is_new = holds_nothing(folder);

    GError *settings_trouble = NULL, *progress_trouble = NULL;
    Profile profile = profile_new(folder, settings_load(folder, &settings_trouble));
    profile.is_new = is_new;
    progress_refresh(profile.progress, &progress_trouble);
    toasts_add_error(toasts, settings_trouble);
    toasts_add_error(toasts, progress_trouble);

    return profile;
}

void profile_save_settings(const Profile *profile, Toasts *toasts)
{
    GError *error = NULL;
    settings_save(profile->settings, profile->folder, &error);
    toasts_add_error(toasts, error);
}

void profile_free(Profile *profile)
{
    progress_save(profile->progress, NULL); // a last try for any win that a full disk refused
    g_clear_pointer(&profile->progress, progress_free);
    g_clear_pointer(&profile->settings, g_free);
    g_clear_pointer(&profile->folder, g_free);
}
