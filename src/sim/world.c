#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"
#include "world_block.h"

// With every field one word wide there is no padding, so equal worlds are equal bytes.
static_assert(sizeof(Direction) == sizeof(int32_t) && _Alignof(World) == sizeof(int32_t),
              "a world is made of 32-bit words");

static size_t bit_words(const World *world)
{
    return words_for_bits(world->item_count) + words_for_bits(world->lock_count);
}

size_t world_size(const World *world)
{
    return sizeof *world + (size_t)world->enemy_capacity * sizeof(Enemy) +
           bit_words(world) * sizeof(uint32_t);
}

World *world_allocate(const Level *level)
{
    World header = {.item_count = level->item_count,
                    .lock_count = level->lock_count,
                    .enemy_capacity = level->most_enemies};
    World *world = memory_new(1, world_size(&header));
    *world = header;
    return world;
}

World *world_copy(const World *world)
{
    return memory_copy(world, 1, world_size(world));
}

void world_free(World *world)
{
    free(world);
}

static uint32_t *item_bits(const World *world)
{
    return (uint32_t *)(world->enemies + world->enemy_capacity);
}

static uint32_t *lock_bits(const World *world)
{
    return item_bits(world) + words_for_bits(world->item_count);
}

const uint32_t *world_lock_bits(const World *world)
{
    return lock_bits(world);
}

bool world_item_is_taken(const World *world, int item)
{
    return item_bits(world)[item / 32] >> (item % 32) & 1;
}

bool world_lock_is_open(const World *world, int lock)
{
    return lock_bits(world)[lock / 32] >> (lock % 32) & 1;
}

void world_take_item(World *world, int item)
{
    item_bits(world)[item / 32] |= 1u << (item % 32);
}

void world_open_lock(World *world, int lock)
{
    lock_bits(world)[lock / 32] |= 1u << (lock % 32);
}

static uint64_t hash_words(uint64_t hash, const void *block, size_t bytes)
{
    for (size_t offset = 0; offset < bytes; offset += sizeof(int32_t)) {
        int32_t word;
        memcpy(&word, (const char *)block + offset, sizeof word);
        hash = hash_add(hash, word);
    }
    return hash;
}

uint32_t world_hash(const World *world)
{
    size_t in_use = sizeof *world + (size_t)world->enemy_count * sizeof(Enemy);
    uint64_t hash = hash_words(HASH_START, world, in_use);
    return (uint32_t)hash_words(hash, item_bits(world), bit_words(world) * sizeof(uint32_t));
}

const Enemy *world_enemy_by_id(const World *world, int id)
{
    for (int i = 0; i < world->enemy_count; i++)
        if (world->enemies[i].id == id)
            return &world->enemies[i];
    return NULL;
}

const char *world_state_name(WorldState state)
{
    static const char *const names[] = {"playing", "won", "caught"};
    return names[state];
}
