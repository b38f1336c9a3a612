#include "tiled_input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_map("input.tmj", data, size);
    return 0;
}
