#include "window.h"

#include <signal.h>

#include "display.h"
#include "tiptoe/io/files.h"
#include "tiptoe/view/atlas.h"

enum { USUAL_REFRESH_RATE = 60, LONGEST_TITLE = 200, BARS_HEIGHT = 80 };

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Tiptoe");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // older headers have no name for it
}

// With no display SDL quietly picks a driver that shows nothing.
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool unseen = g_str_equal(driver, "offscreen") || g_str_equal(driver, "dummy");
    return !unseen || (asked && *asked);
}

// The usual size, or a whole multiple of it on a large display, but no more than there is room for.
static SDL_Point size_for_display(void)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return (SDL_Point){WINDOW_USUAL_WIDTH, WINDOW_USUAL_HEIGHT};
    int times = MAX(1, MIN((room.w - 1) / WINDOW_USUAL_WIDTH, (room.h - 1) / WINDOW_USUAL_HEIGHT));
    return (SDL_Point){MIN(times * WINDOW_USUAL_WIDTH, room.w),
                       MIN(times * WINDOW_USUAL_HEIGHT, room.h)};
}

// Wayland does not say how much of the display is free, and no system counts the title bar.
static bool is_tight_fit(SDL_Point size)
{
    SDL_Rect room;
    return SDL_GetDisplayUsableBounds(0, &room) == 0 && size.y + BARS_HEIGHT > room.h;
}

#ifdef SIGHUP
static void end_politely(int hang_up)
{
    (void)hang_up;
    raise(SIGTERM);
}
#endif

// SDL turns SIGINT and SIGTERM into a request to quit. Closing the terminal should save as they do.
static void claim_signals(void)
{
    signal(SIGINT, SIG_DFL); // SDL leaves it alone if a shell has set it to be ignored
#ifdef SIGHUP
    if (signal(SIGHUP, end_politely) == SIG_IGN) // under nohup
        signal(SIGHUP, SIG_IGN);
#endif
}

SDL_Window *window_open(int width, int height, GError **error)
{
    claim_signals();
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        g_set_error(error, IO_ERROR, IO_ERROR_ACCESS,
                    "there is no display to open a window on; the subcommands check, path, run "
                    "and render work without one (see tiptoe --help)");
        SDL_Quit();
        return NULL;
    }
    SDL_StopTextInput(); // or an input method would take the letter keys

    SDL_Point size = width > 0 ? (SDL_Point){width, height} : size_for_display();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
    if (width == 0 && is_tight_fit(size))
        flags |= SDL_WINDOW_MAXIMIZED;
    SDL_Window *window = SDL_CreateWindow("Tiptoe", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.x, size.y, flags);
    if (!window) {
        fail_with_sdl_error(error, "cannot open a window");
        SDL_Quit();
    }
    return window;
}

void window_close(SDL_Window *window)
{
    SDL_DestroyWindow(window);
    SDL_Quit();
}

void window_set_title(SDL_Window *window, const char *level_name)
{
    g_autofree char *raw = level_name ? g_strdup_printf("%.*s - Tiptoe", LONGEST_TITLE, level_name)
                                      : g_strdup("Tiptoe");
    g_autofree char *title = text_printable(raw);
    if (!g_str_equal(title, SDL_GetWindowTitle(window)))
        SDL_SetWindowTitle(window, title);
}

void window_set_icon(SDL_Window *window, const Atlas *atlas)
{
    SDL_Rect from = sprite_frame(atlas_find(atlas, "app_icon"), 0);
    const SDL_Surface *sheet = atlas_surface(atlas);
    if (SDL_RectEmpty(&from))
        return;
    Uint8 *corner = (Uint8 *)sheet->pixels + from.y * sheet->pitch + from.x * (int)sizeof(Uint32);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(corner, from.w, from.h, 32, sheet->pitch,
                                                           sheet->format->format);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

double window_frame_seconds(SDL_Window *window)
{
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return 1.0 / (known ? mode.refresh_rate : USUAL_REFRESH_RATE);
}
