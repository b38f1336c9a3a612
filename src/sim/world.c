#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "rules.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"

// With every field one word wide there is no padding, so equal worlds are equal bytes.
static_assert(sizeof(Direction) == sizeof(int32_t) && _Alignof(World) == sizeof(int32_t),
              "a world is made of 32-bit words");

static size_t bit_words(const World *world)
{
    return words_for_bits(world->item_count) + words_for_bits(world->fixture_count);
}

size_t world_size(const World *world)
{
    return sizeof *world + (size_t)world->enemy_capacity * sizeof(Enemy) +
           bit_words(world) * sizeof(uint32_t) +
           (size_t)world->footprint_capacity * sizeof(Footprint);
}

World *world_allocate(const Level *level)
{
    World header = {.item_count = level->item_count,
                    .fixture_count = level->fixture_count,
                    .enemy_capacity = level->most_enemies};
    for (int i = 0; i < level->spawn_count; i++)
        if (enemy_kind(level->spawns[i].kind)->follows_scent)
            header.footprint_capacity = MAX_FOOTPRINTS;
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

uint32_t *world_item_bits(const World *world)
{
    return (uint32_t *)(world->enemies + world->enemy_capacity);
}

uint32_t *world_fixture_bits(const World *world)
{
    return world_item_bits(world) + words_for_bits(world->item_count);
}

bool world_item_is_taken(const World *world, int item)
{
    return world_item_bits(world)[item / 32] >> (item % 32) & 1;
}

bool world_fixture_is_changed(const World *world, int fixture)
{
    return world_fixture_bits(world)[fixture / 32] >> (fixture % 32) & 1;
}

void world_take_item(World *world, int item)
{
    world_item_bits(world)[item / 32] |= 1u << (item % 32);
}

Footprint *world_footprints(const World *world)
{
    return (Footprint *)(world_item_bits(world) + bit_words(world));
}

Footprint world_footprint(const World *world, int number)
{
    if (number < 0 || number >= world->footprint_count ||
        number < world->footprint_count - MAX_FOOTPRINTS)
        return (Footprint){NO_TILE, 0};
    Footprint print = world_footprints(world)[number % MAX_FOOTPRINTS];
    return world->tick - print.tick < SCENT_TICKS ? print : (Footprint){NO_TILE, 0};
}

// Stored recordings hold these hashes, so the lists below never change. A new field is hashed after
// them all, and only while it is in use.
#define HASH(hash, ...)                                                                            \
    hash_words(hash, (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}) / 4)
#define XY(tile) (tile).x, (tile).y

static uint64_t hash_words(uint64_t hash, const int32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = hash_add(hash, words[i]);
    return hash;
}

static uint64_t hash_mover(uint64_t hash, const Mover *mover)
{
    return HASH(hash, XY(mover->from), XY(mover->to), mover->elapsed, mover->duration,
                (int32_t)mover->facing);
}

static uint64_t hash_hero(uint64_t hash, const Hero *hero)
{
    hash = HASH(hash_mover(hash, &hero->mover), (int32_t)hero->algorithm);
    for (int i = 0; i < HERO_MAX_STOPS; i++)
        hash = HASH(hash, XY(hero->stops[i]));
    return HASH(hash, hero->stop_count, XY(hero->route_from), (int32_t)hero->route_mobility,
                hero->route_step, hero->gems, hero->keys, hero->pebbles);
}

static uint64_t hash_enemy(uint64_t hash, const Enemy *enemy)
{
    const Plan *plan = &enemy->plan;
    hash = HASH(hash, enemy->id, enemy->kind, enemy->mode, enemy->mode_ticks);
    return HASH(hash_mover(hash, &enemy->mover), XY(enemy->home), XY(enemy->goal),
                XY(enemy->last_known), enemy->sees_hero, enemy->patrol, enemy->road_step,
                XY(plan->from), XY(plan->to), (int32_t)plan->steps, plan->step_count,
                enemy->repath_in, enemy->repaths, enemy->still_ticks, enemy->blocked_ticks);
}

static uint64_t hash_newer_fields(uint64_t hash, const World *world)
{
    const Hero *hero = &world->hero;
    if (hero->treasures > 0 || hero->toys > 0 || hero->setbacks > 0)
        hash = HASH(hash, hero->treasures, hero->toys, hero->setbacks);
    for (int i = 0; i < world->toy_count; i++)
        hash = HASH(hash, XY(world->toys[i].tile), world->toys[i].ticks_left);
    for (int i = 0; i < world->footprint_capacity; i++) {
        Footprint print = world_footprints(world)[i];
        hash = HASH(hash, world->footprint_count, XY(print.tile), print.tick);
    }
    if (!tile_is_none(world->far_goal))
        hash = HASH(hash, XY(world->far_goal), XY(world->next_far_goal));
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (!tile_is_none(enemy->obstacle) || enemy->shoves > 0)
            hash = HASH(hash, i, XY(enemy->obstacle), enemy->shoves, XY(enemy->shoved_from));
    }
    return hash;
}

uint32_t world_hash(const World *world)
{
    uint64_t hash = HASH(HASH_START, world->tick, (int32_t)world->state, world->caught_by,
                         world->alerts, world->alerted_by);
    hash = hash_hero(hash, &world->hero);
    for (int i = 0; i < MAX_PEBBLES_IN_FLIGHT; i++) {
        const Pebble *pebble = &world->pebbles[i];
        hash = HASH(hash, XY(pebble->from), XY(pebble->to), pebble->ticks_left);
    }
    hash = HASH(hash, world->pebble_count, world->next_enemy_id, world->item_count,
                world->fixture_count, world->enemy_count, world->enemy_capacity);
    for (int i = 0; i < world->enemy_count; i++)
        hash = hash_enemy(hash, &world->enemies[i]);
    hash = hash_words(hash, (const int32_t *)world_item_bits(world), bit_words(world));
    return (uint32_t)hash_newer_fields(hash, world);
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
