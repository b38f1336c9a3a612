// The browser. assets/packaging/web/page/page.js is the other end.
#include "host.h"

#include <emscripten.h>
#include <glib.h>

// clang-format off
EM_JS(void, page_copy, (const char *text), { Module.page.copy(UTF8ToString(text)); })
EM_JS(void, page_download, (const char *path), { Module.page.download(UTF8ToString(path)); })
EM_JS(void, page_pick_files, (void), { Module.page.pickFiles(); })
EM_JS(void, page_set_full_screen, (bool wanted), { Module.page.setFullScreen(Boolean(wanted)); })
EM_JS(bool, page_is_full_screen, (void), { return Boolean(document.fullscreenElement); })
EM_JS(void, page_end_frame, (bool is_typing), { Module.page.endFrame(Boolean(is_typing)); })
EM_JS(void, page_on_leaving, (HostLoop *loop), { Module.page.onLeaving(() => _host_leave(loop)); })
// clang-format on

// The page calls these.
EMSCRIPTEN_KEEPALIVE void host_leave(HostLoop *loop);
EMSCRIPTEN_KEEPALIVE void host_drop_file(const char *path);
EMSCRIPTEN_KEEPALIVE void host_paste(const char *text);
EMSCRIPTEN_KEEPALIVE void host_type(const char *letter);

// SDL's clipboard is here only a string of its own, so the linker sends calls that set it this way.
int set_sdl_clipboard(const char *text) __asm__("__real_SDL_SetClipboardText");
int set_both_clipboards(const char *text) __asm__("__wrap_SDL_SetClipboardText");

int set_both_clipboards(const char *text)
{
    page_copy(text);
    return set_sdl_clipboard(text);
}

// A page may read the clipboard only as the user pastes, so the keys are pressed afterwards.
void host_paste(const char *text)
{
    set_sdl_clipboard(text);
    SDL_Keysym keys = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keys}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keys}});
}

void host_type(const char *letter)
{
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    g_strlcpy(event.text.text, letter, sizeof event.text.text);
    SDL_PushEvent(&event);
}

void host_drop_file(const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

int host_main(int (*run)(char **argv), char **argv)
{
    return run(argv);
}

const char *host_way_to_data(void)
{
    return "share/tiptoe";
}

static void step(void *context)
{
    const HostLoop *loop = context;
    loop->step(loop->context);
    page_end_frame(SDL_IsTextInputActive());
}

int host_run(HostLoop *loop)
{
    page_on_leaving(loop);
    emscripten_set_main_loop_arg(step, loop, 0, true);
    g_assert_not_reached();
}

void host_leave(HostLoop *loop)
{
    emscripten_cancel_main_loop();
    loop->close(loop->context);
}

// SDL's own way takes the canvas alone, which would hide the page's notices.
void host_set_full_screen(G_GNUC_UNUSED SDL_Window *window, bool wanted)
{
    page_set_full_screen(wanted);
}

bool host_is_full_screen(G_GNUC_UNUSED SDL_Window *window)
{
    return page_is_full_screen();
}

bool host_can_quit(void)
{
    return false;
}

bool host_can_pick_files(void)
{
    return true;
}

void host_pick_files(void)
{
    page_pick_files();
}

char *host_offer_file(const char *path)
{
    page_download(path);
    g_autofree char *name = g_path_get_basename(path);
    return g_strdup_printf("Downloaded %s", name);
}

char *host_export_folder(void)
{
    return g_dir_make_tmp(NULL, NULL);
}

char *host_share_text(const char *code)
{
    return g_strconcat(g_getenv("TIPTOE_ADDRESS"), "#", code, NULL);
}

bool host_shares_links(void)
{
    return true;
}
