#include <SDL_main.h>

#include "cli/console.h"
#include "cli/options.h"
#include "platform/host.h"

static int run(char **argv)
{
    return console_finish(arguments_run(argv));
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    return host_main(run, argv);
}
