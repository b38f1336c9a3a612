// What Windows and the Unix desktops have in common.
#include "host.h"

#include <glib.h>

int host_run(HostLoop *loop)
{
    while (loop->step(loop->context))
        loop->wait(loop->context);
    return loop->close(loop->context);
}

void host_set_full_screen(SDL_Window *window, bool wanted)
{
    SDL_SetWindowFullscreen(window, wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// SDL's flag says only what was last asked for.
bool host_is_full_screen(SDL_Window *window)
{
    SDL_Rect display;
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) &&
           SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display) == 0 &&
           size.x == display.w && size.y == display.h;
}

bool host_can_quit(void)
{
    return true;
}

char *host_offer_file(const char *path)
{
    return g_strdup_printf("Saved as %s", path);
}

char *host_export_folder(void)
{
    const char *downloads = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD);
    bool exists = downloads && g_file_test(downloads, G_FILE_TEST_IS_DIR);
    return g_strdup(exists ? downloads : g_get_home_dir());
}

char *host_share_text(const char *code)
{
    return g_strdup(code);
}

bool host_shares_links(void)
{
    return false;
}
