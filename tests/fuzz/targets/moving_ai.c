#include "tiptoe/io/moving_ai.h"
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Level) level = moving_ai_parse("input", (const char *)data, size, &error);
    expect_result_or_error(level, error, "input:");
    g_assert(!level || can_stand(&level->grid, MOBILITY_WALKING, level->start));
    return 0;
}
