#include "console.h"
#include "options.h"

int window_command(const Options *options G_GNUC_UNUSED)
{
    return console_fail("window is not built yet");
}
