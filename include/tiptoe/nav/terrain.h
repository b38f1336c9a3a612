// What a tile can be made of. All that the game knows of a terrain, its art aside, is one row of
// the table in terrain.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Terrain {
    TERRAIN_FLOOR,
    TERRAIN_WALL,
    TERRAIN_SHALLOW,
    TERRAIN_DEEP,
    TERRAIN_GRASS,
    TERRAIN_DOOR,
    TERRAIN_LOCK,
    TERRAIN_GATE, // closed
    TERRAIN_OPEN_GATE,
    TERRAIN_PLATE,
    TERRAIN_LEVER,
    TERRAIN_LAMP,
    TERRAIN_COUNT,
} Terrain;

// How a mover meets the terrain.
typedef enum Mobility {
    MOBILITY_WALKING,   // wades, and opens doors
    MOBILITY_WITH_KEY,  // the same, and passes locks
    MOBILITY_SHAMBLING, // wades, and cannot open doors
    MOBILITY_FLYING,    // crosses any water at the cost of floor, and cannot open doors
    MOBILITY_COUNT,
} Mobility;

// What a terrain does to a line of sight that crosses it.
typedef enum Opacity { OPACITY_CLEAR, OPACITY_SOLID, OPACITY_UNLESS_OPEN } Opacity;

typedef struct TerrainKind {
    char symbol;                   // in a text map
    const char *name;              // in a sentence
    uint8_t costs[MOBILITY_COUNT]; // to enter, in tiles; 0 where the mover cannot
    Opacity opacity;
    const char *about;   // a sentence or two for the player
    const char *refusal; // a clause that says why a mover cannot enter; NULL if all can
} TerrainKind;

extern const TerrainKind terrain_kinds[TERRAIN_COUNT];

static inline char terrain_symbol(Terrain terrain)
{
    return terrain_kinds[terrain].symbol;
}

static inline const char *terrain_name(Terrain terrain)
{
    return terrain_kinds[terrain].name;
}

static inline const char *terrain_about(Terrain terrain)
{
    return terrain_kinds[terrain].about;
}

static inline int terrain_cost(Mobility mobility, Terrain terrain)
{
    return terrain_kinds[terrain].costs[mobility];
}

static inline bool terrain_is_passable(Mobility mobility, Terrain terrain)
{
    return terrain_cost(mobility, terrain) != 0;
}
