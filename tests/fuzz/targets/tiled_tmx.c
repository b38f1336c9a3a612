#include "tiled_input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_map("input.tmx", data, size);
    return 0;
}
