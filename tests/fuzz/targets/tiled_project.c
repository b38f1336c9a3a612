// The input is the project of sound maps that use its classes.
#include "tiled_input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const maps[] = {"classes.tmx", "classes.tmj"};
    put_on_disk("game.tiled-project", data, size);
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(MapFile) map = map_load(maps[i], NULL, &error);
        expect_result_or_error(map, error, "");
    }
    return 0;
}
