// The input is a file that a sound map refers to: as its tileset, its template and its image.
#include "tiled_input.h"

static void try_map_with(const char *content)
{
    g_autofree char *map = g_strdup_printf("<map orientation='orthogonal' width='4' height='2' "
                                           "tilewidth='16' tileheight='16'>%s</map>",
                                           content);
    try_map("input.tmx", map, strlen(map));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    put_on_disk("part", data, size);
    try_map_with("<tileset firstgid='1' source='part'/><layer width='4' height='2'>"
                 "<data encoding='csv'>1,2,3,4,8,0,0,0</data></layer>");
    try_map_with("<objectgroup><object template='part' x='8' y='24'/></objectgroup>");
    try_map_with("<imagelayer><image source='part'/></imagelayer>");
    return 0;
}
