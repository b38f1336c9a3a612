#include "tiptoe/sim/piece.h"

#include "rules.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/sim/gadget.h"

// The `index`th of the gadgets that the level hands out, or GADGET_COUNT.
static Gadget gadget_in_level(const Level *level, int index)
{
    Hero hero = {.pebbles = level->pebbles, .toys = level->toys};
    Gadget gadget = 0;
    while (gadget < GADGET_COUNT && (hero_gadgets_left(&hero, gadget) == 0 || index-- > 0))
        gadget++;
    return gadget;
}

int level_piece_count(const Level *level)
{
    int gadgets = 0;
    while (gadget_in_level(level, gadgets) < GADGET_COUNT)
        gadgets++;
    return level->spawn_count + level->patrol_count + level->fixture_count + gadgets;
}

Piece level_piece(const Level *level, int piece)
{
    if (piece < level->spawn_count) {
        Spawn spawn = level->spawns[piece];
        return (Piece){PIECE_ENEMY, enemy_kind(spawn.kind)->name, spawn.tile};
    }
    piece -= level->spawn_count;
    if (piece < level->patrol_count) {
        const Patrol *patrol = &level->patrols[piece];
        return (Piece){PIECE_ENEMY, enemy_kind(patrol->kind)->name, patrol->waypoints[0]};
    }
    piece -= level->patrol_count;
    if (piece < level->fixture_count) {
        Tile tile = level->fixtures[piece].tile;
        return (Piece){PIECE_FIXTURE, terrain_name(grid_at(&level->grid, tile)), tile};
    }
    Gadget gadget = gadget_in_level(level, piece - level->fixture_count);
    return (Piece){PIECE_GADGET, gadget_kinds[gadget].plural, NO_TILE};
}

Level *level_without_piece(const Level *level, int piece)
{
    Level *copy = level_copy(level);
    int patrol = piece - level->spawn_count, fixture = patrol - level->patrol_count;
    if (patrol < 0) {
        copy->spawns[piece] = copy->spawns[--copy->spawn_count];
    } else if (fixture < 0) {
        level_remove_patrol(copy, patrol);
    } else if (fixture < level->fixture_count) {
        grid_set(&copy->grid, level->fixtures[fixture].tile, TERRAIN_FLOOR);
        level_set_link(copy, level->fixtures[fixture].tile, 0);
    } else if (gadget_in_level(level, fixture - level->fixture_count) == GADGET_PEBBLE) {
        copy->pebbles = 0;
    } else {
        copy->toys = 0;
    }
    LevelProblem problem;
    if (level_finish(copy, &problem))
        return copy;
    level_free(copy);
    return NULL;
}

static uint64_t hash_changed_fixtures(uint64_t hash, const Sim *sim, bool lasts)
{
    const uint32_t *words = world_fixture_bits(sim->world);
    for (size_t word = 0; word < words_for_bits(sim->world->fixture_count); word++) {
        for (uint32_t bits = words[word]; bits != 0; bits &= bits - 1) {
            int fixture = (int)word * 32 + __builtin_ctz(bits);
            if (fixture_kind(sim->level->fixtures[fixture].kind)->lasts == lasts)
                hash = hash_add(hash, fixture);
        }
    }
    return hash;
}

uint64_t sim_lasting_key(const Sim *sim)
{
    const World *world = sim->world;
    uint64_t hash = hash_add(hash_add(HASH_START, world->hero.pebbles), world->hero.toys);
    for (size_t word = 0; word < words_for_bits(world->item_count); word++)
        hash = hash_add(hash, world_item_bits(world)[word]);
    return hash_changed_fixtures(hash, sim, true);
}

static uint64_t hash_noise(uint64_t hash, Tile tile, int ticks_left)
{
    return hash_add(hash_add(hash_add(hash, tile.x), tile.y), ticks_left / HERO_PACE);
}

uint64_t sim_passing_key(const Sim *sim)
{
    const World *world = sim->world;
    uint64_t hash = hash_changed_fixtures(HASH_START, sim, false);
    for (int i = 0; i < world->pebble_count; i++)
        hash = hash_noise(hash, world->pebbles[i].to, world->pebbles[i].ticks_left);
    for (int i = 0; i < world->toy_count; i++)
        hash = hash_noise(hash, world->toys[i].tile, world->toys[i].ticks_left);
    return hash;
}
