#include "profile.h"

#include "platform/folders.h"
#include "platform/host.h"
#include "tiptoe/io/bundle.h"

static Profile profile_new(const char *folder, Settings settings)
{
    return (Profile){.folder = g_strdup(folder),
                     .settings = g_memdup2(&settings, sizeof settings),
                     .saved_settings = g_memdup2(&settings, sizeof settings),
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
    if (settings_save(profile->settings, profile->saved_settings, profile->folder, &error))
        *profile->saved_settings = *profile->settings;
    toasts_add_error(toasts, error);
}

static bool has_folder(const Profile *profile, Toasts *toasts)
{
    if (!profile->folder)
        toasts_add(toasts, TOAST_PROBLEM, "There is no folder to keep progress in");
    return profile->folder != NULL;
}

void profile_export(const Profile *profile, Toasts *toasts)
{
    GError *error = NULL;
    g_autofree char *into = host_export_folder();
    g_autofree char *path = has_folder(profile, toasts) && progress_save(profile->progress, &error)
                                ? bundle_export(profile->folder, into, &error)
                                : NULL;
    toasts_add_error(toasts, error);
    if (path) {
        g_autofree char *where = host_offer_file(path);
        toasts_add(toasts, TOAST_NOTE, "%s", where);
    }
}

bool profile_import(const Profile *profile, const char *path, Toasts *toasts)
{
    GError *error = NULL, *trouble = NULL;
    int added = has_folder(profile, toasts) ? bundle_import(profile->folder, path, &error) : -1;
    progress_refresh(profile->progress, &trouble);
    toasts_add_error(toasts, error);
    toasts_add_error(toasts, trouble);
    if (added >= 0)
        toasts_add(toasts, TOAST_NOTE, "%s",
                   added > 0 ? "Those wins and maps have been added to yours"
                             : "You have all of those wins and maps already");
    return added >= 0;
}

void profile_free(Profile *profile)
{
    progress_save(profile->progress, NULL); // a last try for any win that a full disk refused
    g_clear_pointer(&profile->progress, progress_free);
    g_clear_pointer(&profile->settings, g_free);
    g_clear_pointer(&profile->saved_settings, g_free);
    g_clear_pointer(&profile->folder, g_free);
}
