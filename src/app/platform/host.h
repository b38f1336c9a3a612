// What differs between the systems that the game runs on. The build takes host_unix.c or
// host_windows.c, each with host_desktop.c, or else host_web.c.
//
// The rest needs no call here. On the web too, the save folder keeps what is written to it, SDL's
// clipboard is the user's, files arrive as dropped ones, and the address gives the arguments.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Makes the standard streams and signals fit for use, around a call of `run`. Returns its status.
int host_main(int (*run)(char **argv), char **argv);

// The way from the program's own folder to the game's data.
const char *host_way_to_data(void);

typedef struct HostLoop {
    void *context;
    bool (*step)(void *context); // does a frame with no waiting; false once the player has quit
    void (*wait)(void *context); // until the next is due; a browser does its own waiting
    int (*close)(void *context); // saves, and gives the exit status
} HostLoop;

// Steps until the player quits or leaves the page, and then closes. In a browser it does not
// return, and what is on the caller's stack stays there.
int host_run(HostLoop *loop);

// The user can leave full screen without asking the game, so the second tells what is so.
void host_set_full_screen(SDL_Window *window, bool wanted);
bool host_is_full_screen(SDL_Window *window);

// False in a browser, where there is nothing to quit to.
bool host_can_quit(void);

// Asks the user for files, which then arrive as if they had been dropped on the window. Where there
// is no dialog for it, ask for a drop instead.
bool host_can_pick_files(void);
void host_pick_files(void);

// Call it when the user has asked for a file and it has been written. A browser downloads it.
// Returns a sentence that says where the user will find it. Release with g_free.
char *host_offer_file(const char *path);

// Where to write a file that the user will take elsewhere. Release with g_free.
char *host_export_folder(void);

// What to copy for a friend: the share code itself, or on the web a link that opens it. Release
// with g_free.
char *host_share_text(const char *code);
bool host_shares_links(void);
