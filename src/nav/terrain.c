#include "tiptoe/nav/terrain.h"

#include <stddef.h>

// The costs are for walking, walking with a key, shambling and flying.
// clang-format off
const TerrainKind terrain_kinds[TERRAIN_COUNT] = {
    [TERRAIN_FLOOR]   = {'.', "floor",         {1, 1, 1, 1}, OPACITY_CLEAR,
                         "Anyone can cross it, and see across it.", NULL},
    [TERRAIN_WALL]    = {'#', "wall",          {0, 0, 0, 0}, OPACITY_SOLID,
                         "Blocks feet, wings and sight.", "a wall blocks everyone"},
    [TERRAIN_SHALLOW] = {'~', "shallow water", {3, 3, 3, 1}, OPACITY_CLEAR,
                         "Three times as slow to cross, except for bats.", NULL},
    [TERRAIN_DEEP]    = {'=', "deep water",    {0, 0, 0, 1}, OPACITY_CLEAR,
                         "Only bats can cross it. Sight is clear.", "only bats cross deep water"},
    [TERRAIN_GRASS]   = {'%', "tall grass",    {1, 1, 1, 1}, OPACITY_CLEAR,
                         "Hides you from anyone not next to you.", NULL},
    [TERRAIN_DOOR]    = {'+', "door",          {1, 1, 0, 0}, OPACITY_UNLESS_OPEN,
                         "Blocks sight. Zombies, hounds and bats cannot pass.",
                         "zombies, hounds and bats cannot open doors"},
    [TERRAIN_LOCK]    = {'L', "locked door",   {0, 1, 0, 0}, OPACITY_SOLID,
                         "Spend a key, and it becomes a door.", "a locked door needs a key"},
    [TERRAIN_GATE]    = {'|', "gate",          {0, 0, 0, 0}, OPACITY_CLEAR,
                         "Bars everyone while closed. Sight is clear.",
                         "a closed gate blocks everyone"},
    [TERRAIN_OPEN_GATE] = {'-', "open gate",   {1, 1, 1, 1}, OPACITY_CLEAR,
                         "Closes when it is worked, but never on anyone.", NULL},
    [TERRAIN_PLATE]   = {'_', "plate",         {1, 1, 1, 1}, OPACITY_CLEAR,
                         "Works its gates while anyone stands on it.", NULL},
    [TERRAIN_LEVER]   = {'!', "lever",         {1, 1, 1, 1}, OPACITY_CLEAR,
                         "Step on it to throw it. Its gates stay as you leave them.", NULL},
    [TERRAIN_LAMP]    = {'I', "lamp",          {1, 1, 1, 1}, OPACITY_CLEAR,
                         "A step or a pebble puts it out, until a guard lights it.", NULL},
};
// clang-format on
