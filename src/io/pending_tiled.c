#include "tiptoe/io/tiled.h"

bool tiled_read(const char *path, const MapOptions *options G_GNUC_UNUSED,
                MapFile *map G_GNUC_UNUSED, GError **error)
{
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT, "%s: Tiled maps cannot be read yet", path);
    return false;
}
