#include "map_files.h"

#include "tiptoe/io/text_map.h"
#include "tiptoe/nav/areas.h"
#include "tiptoe/sim/enemy_kind.h"

static const char *const layer_names[] = {"ground", "details", "above", "collision"};
enum { LAYERS = G_N_ELEMENTS(layer_names) };

static bool is_wall(const Level *level, int x, int y)
{
    return grid_at(&level->grid, (Tile){x, y}) == TERRAIN_WALL;
}

char *write_text_map(const Bench *bench, const Level *level)
{
    g_autofree char *text = text_map_format(level, NULL);
    return bench_write(bench, "map.txt", &(GString){.str = text, .len = strlen(text)});
}

char *write_moving_ai_map(const Bench *bench, const Level *level)
{
    const Grid *grid = &level->grid;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++)
            g_string_append_c(text, is_wall(level, x, y) ? '@' : '.');
        g_string_append_c(text, '\n');
    }
    return bench_write(bench, "map.map", text);
}

static void append_layer(GString *text, const Level *level, int layer)
{
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            int id = layer < LAYERS - 1 ? (x + y * layer) % 2 : is_wall(level, x, y);
            g_string_append(text, id ? "1," : "0,");
        }
    }
    g_string_truncate(text, text->len - 1);
}

// Any image will do for a tileset of one tile, and the game's own atlas is always there.
static char *tileset_image(const Bench *bench)
{
    return g_build_filename(bench->data, "atlas.png", NULL);
}

char *write_tmx_map(const Bench *bench, const Level *level)
{
    int width = level->grid.width, height = level->grid.height;
    g_autofree char *image = tileset_image(bench);
    g_autofree char *head = g_markup_printf_escaped(
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='one' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
        "<image source='%s' width='16' height='16'/></tileset>\n",
        width, height, image);
    g_autoptr(GString) text = g_string_new(head);
    for (int layer = 0; layer < LAYERS; layer++) {
        g_string_append_printf(text,
                               "<layer name='%s' width='%d' height='%d'><data encoding='csv'>",
                               layer_names[layer], width, height);
        append_layer(text, level, layer);
        g_string_append(text, "</data></layer>\n");
    }
    g_string_append(text, "</map>\n");
    return bench_write(bench, "map.tmx", text);
}

char *write_json_map(const Bench *bench, const Level *level)
{
    int width = level->grid.width, height = level->grid.height;
    g_autofree char *image = tileset_image(bench);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": %d, "
                    "\"height\": %d, \"tilewidth\": 16, \"tileheight\": 16, \"tilesets\": [{"
                    "\"firstgid\": 1, \"name\": \"one\", \"tilewidth\": 16, \"tileheight\": 16, "
                    "\"tilecount\": 1, \"columns\": 1, \"image\": \"%s\"}], \"layers\": [",
                    width, height, image);
    for (int layer = 0; layer < LAYERS; layer++) {
        g_string_append_printf(text,
                               "{\"type\": \"tilelayer\", \"name\": \"%s\", \"width\": %d, "
                               "\"height\": %d, \"data\": [",
                               layer_names[layer], width, height);
        append_layer(text, level, layer);
        g_string_append(text, layer < LAYERS - 1 ? "]},\n" : "]}]}\n");
    }
    return bench_write(bench, "map.tmj", text);
}

// The floor tile of the area that is nearest to `cursor` in reading order, going `way`.
static Tile next_floor(const Grid *grid, const Areas *areas, int area, int *cursor, int way)
{
    for (;; *cursor += way) {
        Tile tile = {*cursor % grid->width, *cursor / grid->width};
        if (grid_at(grid, tile) == TERRAIN_FLOOR && areas_at(areas, tile) == area) {
            *cursor += way;
            return tile;
        }
    }
}

Level *level_across(Grid grid, bool with_enemies, Tile *exit)
{
    Areas *areas = areas_new(&grid, MOBILITY_SHAMBLING);
    int largest = 1, first = 0, last = grid.width * grid.height - 1;
    for (int area = 2; area <= areas_count(areas); area++)
        if (areas_size(areas, area) > areas_size(areas, largest))
            largest = area;

    Level *level = level_new(1, 1);
    grid_free(&level->grid);
    level->grid = grid;
    level->start = next_floor(&grid, areas, largest, &first, 1);
    *exit = next_floor(&grid, areas, largest, &last, -1);
    level_add_item(level, ITEM_EXIT, *exit);
    for (int kind = 0; with_enemies && kind < enemy_kind_count(); kind++) {
        Tile tile = next_floor(&grid, areas, largest, &last, -1);
        if (enemy_kind(kind)->symbol)
            level_add_spawn(level, kind, tile);
        else
            level_add_patrol(level, kind, &tile, 1);
    }
    areas_free(areas);
    LevelProblem problem;
    if (!level_finish(level, &problem))
        bench_fail("a generated level is wrong: %s", problem.text);
    return level;
}
