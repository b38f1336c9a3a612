#include "legend.h"

#include "tiptoe/sim/enemy_kind.h"

static void define(Legend *legend, char character, SymbolKind kind, int which)
{
    legend->by_byte[(uint8_t)character] = (Symbol){kind, which};
    legend->by_byte[(uint8_t)g_ascii_tolower(character)] = (Symbol){kind, which};
}

void legend_init(Legend *legend)
{
    *legend = (Legend){0};
    define(legend, ' ', SYMBOL_SPACE, 0);
    define(legend, '\t', SYMBOL_SPACE, 0);
    define(legend, HERO_SYMBOL, SYMBOL_HERO, 0);
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        define(legend, terrain_symbol((Terrain)terrain), SYMBOL_TERRAIN, terrain);
    for (int item = 0; item < ITEM_KIND_COUNT; item++)
        define(legend, item_symbol((ItemKind)item), SYMBOL_ITEM, item);
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        if (enemy_kind(kind)->symbol)
            define(legend, enemy_kind(kind)->symbol, SYMBOL_ENEMY, kind);
}

char *legend_describe(const Legend *legend)
{
    GString *text = g_string_new(NULL);
    for (SymbolKind kind = SYMBOL_TERRAIN; kind <= SYMBOL_ENEMY; kind++)
        for (int character = '!'; character <= '~'; character++)
            if (legend->by_byte[character].kind == kind && !g_ascii_islower(character))
                g_string_append_printf(text, "%s%c", text->len ? " " : "", character);
    return g_string_free(text, FALSE);
}
