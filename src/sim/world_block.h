// The layout of a world's block, for the code that fills it in.
#pragma once

#include "tiptoe/sim/world.h"

// Zeroed, with room for all that the level can hold.
World *world_allocate(const Level *level);

void world_take_item(World *world, int item);
void world_open_lock(World *world, int lock);

// The bits of the locks, 32 to a word.
const uint32_t *world_lock_bits(const World *world);

static inline size_t words_for_bits(int bits)
{
    return ((size_t)bits + 31) / 32;
}
