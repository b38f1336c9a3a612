#include <SDL_main.h>
#include <signal.h>

#include "cli/arguments.h"
#include "cli/console.h"

int main(int argc G_GNUC_UNUSED, char **argv)
{
#ifdef SIGPIPE
    // A reader that goes away must not kill a game that has files to save.
    signal(SIGPIPE, SIG_IGN);
#endif
    return console_finish(arguments_run(argv));
}
