// Tiled's reader follows links from file to file, so its input has to be on disk.
#pragma once

#include <stdio.h>

#include "target.h"
#include "tiptoe/io/map_file.h"

// Not file_write, whose wait for the disk would take all the time.
static inline void put_on_disk(const char *path, const void *bytes, size_t size)
{
    remove(path); // truncating in place makes some file systems wait too
    FILE *file = fopen(path, "wb");
    g_assert(file);
    fwrite(bytes, 1, size, file);
    fclose(file);
}

static inline void try_map(const char *path, const void *bytes, size_t size)
{
    put_on_disk(path, bytes, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(MapFile) map = map_load(path, NULL, &error);
    expect_result_or_error(map, error, ""); // the fault may be in a file that the map refers to
    g_assert(!map || can_stand(&map->level->grid, MOBILITY_WALKING, map->level->start));
}
