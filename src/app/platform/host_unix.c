// Linux, macOS and the like.
#include "host.h"

#include <signal.h>

int host_main(int (*run)(char **argv), char **argv)
{
    // A reader that goes away, or a limit on a file's size, is then an error and not a death.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return run(argv);
}

const char *host_way_to_data(void)
{
    return "../share/tiptoe";
}

bool host_can_pick_files(void)
{
    return false;
}

void host_pick_files(void)
{
}
