// A pack is a folder of maps.
#pragma once

#include "tiptoe/io/map_file.h"

// The paths of the folder's maps in natural order, so that 2 comes before 10. The array owns them,
// and is empty if there is no such folder.
GPtrArray *pack_list_maps(const char *folder);

// The same for the folders within it that hold a map.
GPtrArray *pack_list_packs(const char *folder);
