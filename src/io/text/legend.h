// What each character of a grid means, gathered from the tables of terrain, items and enemies.
#pragma once

#include <glib.h>
#include <stdint.h>

typedef enum SymbolKind {
    SYMBOL_UNKNOWN,
    SYMBOL_SPACE,
    SYMBOL_TERRAIN,
    SYMBOL_HERO,
    SYMBOL_ITEM,
    SYMBOL_ENEMY,
} SymbolKind;

typedef struct Symbol {
    SymbolKind kind;
    int which; // the Terrain, the ItemKind or the enemy's kind
} Symbol;

typedef struct Legend {
    Symbol by_byte[UINT8_MAX + 1]; // in either letter case
} Legend;

void legend_init(Legend *legend);

static inline Symbol legend_symbol(const Legend *legend, char character)
{
    return legend->by_byte[(uint8_t)character];
}

// Every symbol, for a message. Release with g_free.
char *legend_describe(const Legend *legend);
