#include "console.h"
#include "options.h"

int render_command(const Options *options G_GNUC_UNUSED)
{
    return console_fail("render is not built yet");
}
