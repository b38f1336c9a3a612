// Linux, macOS and the like.
#include "host.h"

bool host_can_pick_files(void)
{
    return false;
}

void host_pick_files(void)
{
}
