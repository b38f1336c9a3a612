// Makes the tilesets in maps/tiled from the atlas and the game's tables.
// People's maps refer to tiles by number, so a new tile must only ever go at the end.
#include <SDL_image.h>
#include <glib.h>

#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/sim/level.h"
#include "tiptoe/view/terrain.h"

enum { COLUMNS = 4, MAX_TILES = 64, ACTOR_SIDE = 24 };

typedef struct Sheet {
    const char *name;
    int side;
    Sprite sprites[MAX_TILES];
    int count;
    GString *tiles; // their XML
} Sheet;

static void add_terrain(Sheet *sheet, Sprite sprite, Terrain terrain)
{
    g_string_append_printf(sheet->tiles, " <tile id=\"%d\">\n  <properties>\n", sheet->count);
    if (terrain == TERRAIN_WALL)
        g_string_append(sheet->tiles,
                        "   <property name=\"collides\" type=\"bool\" value=\"true\"/>\n");
    g_string_append_printf(
        sheet->tiles, "   <property name=\"terrain\" value=\"%s\"/>\n  </properties>\n </tile>\n",
        terrain_name(terrain));
    sheet->sprites[sheet->count++] = sprite;
}

static void add_actor(Sheet *sheet, Sprite sprite, const char *class)
{
    g_string_append_printf(sheet->tiles, " <tile id=\"%d\" type=\"%s\"/>\n", sheet->count, class);
    sheet->sprites[sheet->count++] = sprite;
}

static int rows_of(const Sheet *sheet)
{
    return (sheet->count + COLUMNS - 1) / COLUMNS;
}

static bool save_picture(const Sheet *sheet, const Atlas *atlas, const char *folder)
{
    int side = sheet->side;
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, COLUMNS * side, rows_of(sheet) * side,
                                                          32, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(atlas_surface(atlas), SDL_BLENDMODE_NONE);
    for (int i = 0; i < sheet->count; i++) {
        SDL_Rect from = sprite_frame(sheet->sprites[i], 0);
        SDL_Rect slot = {i % COLUMNS * side, i / COLUMNS * side, side, side};
        SDL_Rect to = {slot.x + (side - from.w) / 2, slot.y + side - from.h, from.w, from.h};
        SDL_SetClipRect(picture, &slot);
        SDL_BlitSurface(atlas_surface(atlas), &from, picture, &to);
    }
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, sheet->name);
    bool saved = IMG_SavePNG(picture, path) == 0;
    SDL_FreeSurface(picture);
    return saved;
}

static bool save_tileset(const Sheet *sheet, const char *folder)
{
    int side = sheet->side, rows = rows_of(sheet);
    g_autofree char *text =
        g_strdup_printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                        "<tileset version=\"1.8\" name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" "
                        "tilecount=\"%d\" columns=\"%d\">\n"
                        " <tileoffset x=\"%d\" y=\"0\"/>\n"
                        " <properties>\n  <property name=\"tiptoe\" type=\"bool\" "
                        "value=\"true\"/>\n </properties>\n"
                        " <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n%s</tileset>\n",
                        sheet->name, side, side, rows * COLUMNS, COLUMNS, (ART_TILE - side) / 2,
                        sheet->name, COLUMNS * side, rows * side, sheet->tiles->str);
    g_autofree char *path = g_strdup_printf("%s/%s.tsx", folder, sheet->name);
    return g_file_set_contents(path, text, -1, NULL);
}

// Maps refer to tiles by number, and Tiled numbers a tileset on from the one before it. So the
// first two tilesets keep their tiles and their size for good, and all that is newer goes in two
// more.
enum { FIRST_TERRAINS = TERRAIN_LOCK + 1, FIRST_ITEMS = ITEM_COMPASS + 1, FIRST_ENEMIES = 5 };

static bool cut_terrain(const Atlas *atlas, const char *folder, bool is_first)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    Sheet sheet = {.name = is_first ? "terrain" : "fixtures", .side = ART_TILE, .tiles = tiles};
    if (is_first)
        add_terrain(&sheet, atlas_sprite(atlas, "wall.top"), TERRAIN_WALL);
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if ((terrain < FIRST_TERRAINS) == is_first)
            add_terrain(&sheet, terrain_sprite(atlas, (Terrain)terrain), (Terrain)terrain);
    return save_picture(&sheet, atlas, folder) && save_tileset(&sheet, folder);
}

static bool cut_cast(const Atlas *atlas, const char *folder, bool is_first)
{
    g_autoptr(GString) tiles = g_string_new(NULL);
    Sheet sheet = {.name = is_first ? "cast" : "more-cast", .side = ACTOR_SIDE, .tiles = tiles};
    if (is_first)
        add_actor(&sheet, atlas_costume(atlas, "hero", NULL).down, "hero");
    for (int item = 0; item < ITEM_KIND_COUNT; item++) {
        const char *name = item_name((ItemKind)item);
        if ((item < FIRST_ITEMS) == is_first)
            add_actor(&sheet, atlas_sprite(atlas, name), name);
    }
    for (int kind = 0; kind < enemy_kind_count(); kind++) {
        const char *name = enemy_kind(kind)->name;
        if ((kind < FIRST_ENEMIES) == is_first)
            add_actor(&sheet, atlas_costume(atlas, name, NULL).down, name);
    }
    return save_picture(&sheet, atlas, folder) && save_tileset(&sheet, folder);
}

int main(int count, char **arguments)
{
    Atlas *atlas = count == 3 ? atlas_load(NULL, arguments[1]) : NULL;
    bool done = atlas != NULL;
    for (int is_first = 0; done && is_first < 2; is_first++)
        done =
            cut_terrain(atlas, arguments[2], is_first) && cut_cast(atlas, arguments[2], is_first);
    if (!done)
        g_printerr("usage: cut_tilesets DATA_FOLDER WRITABLE_FOLDER\n");
    atlas_free(atlas);
    return done ? 0 : 2;
}
