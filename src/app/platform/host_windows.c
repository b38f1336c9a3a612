// Windows, where the game may be started with a console, from one, or with none at all.
#include "host.h"

#include <SDL_syswm.h>
#include <commdlg.h>
#include <fcntl.h>
#include <glib.h>
#include <io.h>
#include <stdio.h>

enum { LONGEST_COMPLAINT = 2000, LONGEST_PATH = 32768 };

static bool leads_somewhere(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

// freopen will not do, since Wine's refuses a stream that leads nowhere.
static bool lead_to(FILE *stream, const wchar_t *path, const wchar_t *mode)
{
    FILE *opened = path ? _wfopen(path, mode) : NULL;
    if (opened)
        *stream = *opened;
    return opened != NULL;
}

// Windows gives tiptoe.exe no console, even when it is started from one. tiptoe.com has its own.
static void join_console(void)
{
    bool has_output = leads_somewhere(stdout), has_errors = leads_somewhere(stderr);
    bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    if (!has_output)
        lead_to(stdout, attached ? L"CONOUT$" : L"NUL", L"w");
    if (!has_errors && attached)
        lead_to(stderr, L"CONOUT$", L"w");
}

// To a file that goes when the game ends.
static bool divert_errors(void)
{
    g_autofree char *path =
        g_strdup_printf("%s\\tiptoe-%lu", g_get_tmp_dir(), GetCurrentProcessId());
    g_autofree wchar_t *wide = g_utf8_to_utf16(path, -1, NULL, NULL, NULL);
    return lead_to(stderr, wide, L"w+bD");
}

static void show_diverted_errors(void)
{
    char text[LONGEST_COMPLAINT + 1] = "";
    if (fseek(stderr, 0, SEEK_SET) == 0 && fread(text, 1, LONGEST_COMPLAINT, stderr) > 0)
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tiptoe", text, NULL);
}

int host_main(int (*run)(char **argv), char **argv)
{
    join_console();
    bool diverted = !leads_somewhere(stderr) && divert_errors();
    // The same bytes as on other systems: UTF-8, with no carriage returns.
    FILE *streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++)
        if (leads_somewhere(streams[i]))
            _setmode(_fileno(streams[i]), _O_BINARY);
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    int status = run(argv);
    SetConsoleOutputCP(code_page);
    if (status != 0 && diverted)
        show_diverted_errors();
    return status;
}

const char *host_way_to_data(void)
{
    return "data";
}

bool host_can_pick_files(void)
{
    return true;
}

void host_pick_files(void)
{
    SDL_SysWMinfo about = {0};
    SDL_VERSION(&about.version);
    SDL_GetWindowWMInfo(SDL_GetKeyboardFocus(), &about);
    g_autofree wchar_t *wide = g_new0(wchar_t, LONGEST_PATH);
    OPENFILENAMEW dialog = {.lStructSize = sizeof dialog,
                            .hwndOwner = about.info.win.window,
                            .lpstrFilter = L"Maps, recordings and progress\0"
                                           L"*.txt;*.tmx;*.tmj;*.json;*.map;*.replay;*.progress\0"
                                           L"All files\0*\0",
                            .lpstrFile = wide,
                            .nMaxFile = LONGEST_PATH,
                            .Flags = OFN_FILEMUSTEXIST | OFN_HIDEREADONLY | OFN_NOCHANGEDIR};
    g_autofree char *path =
        GetOpenFileNameW(&dialog) ? g_utf16_to_utf8(wide, -1, NULL, NULL, NULL) : NULL;
    if (path)
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): the event takes over its path
