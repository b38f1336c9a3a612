#include "novelty.h"

#include <stdlib.h>

#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/piece.h"

enum { BUCKET = 4, NEAR_TILES = 9, LONGEST_PAUSE = 90, TICKS_PER_TIME = 8, MUCH_SOONER = 3 };

Novelty novelty_new(int size, int grain, bool prefers_early, bool is_narrow)
{
    return (Novelty){memory_new((size_t)size, sizeof(Tally)), (uint32_t)(size - BUCKET), grain,
                     prefers_early, is_narrow};
}

void novelty_free(Novelty *novelty)
{
    free(novelty->tallies);
}

static int64_t pack(Tile tile)
{
    return (int64_t)tile.y * 2 * GRID_MAX_SIDE + tile.x;
}

// Roughly where it is and what it is doing. Those sent out along one road count as the same.
static uint64_t enemy_state(const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    uint64_t hash = hash_add(HASH_START, pack(enemy->home) * 64 + enemy->kind);
    hash = hash_add(hash, (pack(enemy->mover.to) * 16 + enemy->mover.facing) * 64 + enemy->mode);
    if (mode->guide == GUIDE_PLAN && enemy_kind(enemy->kind)->hear)
        hash = hash_add(hash, pack((Tile){enemy->goal.x / 2, enemy->goal.y / 2}));
    return mode->ticks > 0 ? hash_add(hash, enemy->mode_ticks / 32) : hash;
}

// What else tells one moment of an enemy from the next.
static int64_t enemy_phase(const World *world, const Enemy *enemy, int grain)
{
    const EnemyMode *mode = enemy_mode(enemy);
    int64_t phase = enemy->mover.elapsed / grain;
    if (mode->ticks > 0)
        phase = phase * 512 + enemy->mode_ticks / grain;
    if (mode->guide == GUIDE_PLAN)
        phase = phase * 512 + enemy->repath_in / grain;
    if (mode->guide == GUIDE_ROAD)
        phase = phase * LEVEL_MAX_ROAD_TILES + enemy->road_step;
    if (enemy_kind(enemy->kind)->follows_scent && mode->mood == MOOD_SEARCHING)
        phase = phase * 512 + world->footprint_count - enemy->road_step;
    if (mode->about_turn_ticks > 0 && enemy->still_ticks < LONGEST_PAUSE)
        phase = phase * 512 + enemy->still_ticks / grain;
    return phase;
}

// The square of the distance within which there are few enough enemies to watch.
static int32_t watched_range(const World *world, Tile hero)
{
    int32_t range = INT32_MAX;
    for (int count = world->enemy_count; count > MAX_WATCHED && range > 2;) {
        range = range == INT32_MAX ? 4 * NEAR_TILES * NEAR_TILES : range / 2;
        count = 0;
        for (int i = 0; i < world->enemy_count; i++)
            count += tile_distance_squared(hero, world->enemies[i].mover.to) <= range;
    }
    return range;
}

static int count_footprints(const World *world)
{
    int count = 0;
    while (count < world->footprint_capacity &&
           !tile_is_none(world_footprint(world, world->footprint_count - 1 - count).tile))
        count++;
    return count;
}

void novelty_describe(const Novelty *novelty, Attempt *attempt, int salt, Features *features)
{
    const World *world = attempt->sim.world;
    const Level *level = attempt->sim.level;
    Tile hero = world->hero.mover.to;
    int time = (world->tick - attempt->start->tick) / TICKS_PER_TIME;
    features->time = time < UINT16_MAX ? (uint16_t)time : UINT16_MAX;
    features->stage = sim_lasting_key(&attempt->sim);
    features->tile = hash_add(features->stage, pack(hero));
    features->parts[0] = sim_passing_key(&attempt->sim);
    features->is_near[0] = true;
    features->part_count = 1;

    uint64_t whole =
        hash_add(features->tile + features->parts[0], salt * 32 + world->hero.stop_count);
    int32_t range = watched_range(world, hero);
    for (int i = 0; i < world->enemy_count && features->part_count < MAX_WATCHED; i++) {
        const Enemy *enemy = &world->enemies[i];
        int32_t distance = tile_distance_squared(hero, enemy->mover.to);
        if (distance > range)
            continue;
        uint64_t state = enemy_state(enemy);
        whole += hash_add(state, enemy_phase(world, enemy, novelty->grain));
        features->is_near[features->part_count] = distance <= NEAR_TILES * NEAR_TILES;
        features->parts[features->part_count++] = state;
    }
    for (int i = 0; i < level->patrol_count; i++)
        if (level->patrols[i].every > 0)
            whole = hash_add(whole, world->tick % level->patrols[i].every / novelty->grain);
    features->whole = hash_add(whole, count_footprints(world) / 2);
    attempt->spent += 8 + 4 * features->part_count + world->enemy_count + world->item_count / 8;
}

// The key's tally, or else the one that it would replace.
static Tally *find(const Novelty *novelty, uint64_t key)
{
    Tally *bucket = &novelty->tallies[key & novelty->mask], *rarest = bucket;
    for (Tally *tally = bucket; tally < bucket + BUCKET; tally++) {
        if (tally->check == (uint32_t)(key >> 32))
            return tally;
        if (tally->count < rarest->count)
            rarest = tally;
    }
    return rarest;
}

static bool is_known(const Novelty *novelty, const Tally *tally, uint64_t key, uint16_t time)
{
    return tally->check == (uint32_t)(key >> 32) &&
           !(novelty->prefers_early && time + MUCH_SOONER <= tally->time);
}

static int count_at(Novelty *novelty, uint64_t key, uint16_t time)
{
    Tally *tally = find(novelty, key);
    if (!is_known(novelty, tally, key, time))
        *tally = (Tally){.check = (uint32_t)(key >> 32), .time = time};
    return tally->count < UINT16_MAX ? tally->count++ : UINT16_MAX;
}

int novelty_count(Novelty *novelty, uint64_t key)
{
    return count_at(novelty, key, 0);
}

bool novelty_is_repeat(const Novelty *novelty, const Features *features)
{
    return is_known(novelty, find(novelty, features->whole), features->whole, features->time);
}

Familiarity novelty_record(Novelty *novelty, const Features *features)
{
    uint16_t time = features->time;
    count_at(novelty, features->whole, time);
    Familiarity known = {.stage = novelty_count(novelty, features->stage), .part = UINT16_MAX};
    known.tile = count_at(novelty, features->tile, time);
    known.has_new_pair = known.tile == 0;
    for (int i = 0; i < features->part_count; i++) {
        int64_t state = (int64_t)(features->parts[i] >> 1);
        int count = count_at(novelty, hash_add(features->stage, state), time);
        if (features->is_near[i] || !novelty->is_narrow)
            known.part = count < known.part ? count : known.part;
        if (features->is_near[i])
            known.has_new_pair |= count_at(novelty, hash_add(features->tile, state), time) == 0;
    }
    return known;
}
