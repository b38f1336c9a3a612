#include <SDL_main.h>

#include "cli/console.h"
#include "cli/options.h"
#include "platform/window.h"

int main(int argc G_GNUC_UNUSED, char **argv)
{
    ignore_broken_pipes();
    return console_finish(arguments_run(argv));
}
