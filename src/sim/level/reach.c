// Locks divide a map into areas. Both are nodes of a graph, which a depth-first search walks by
// opening one lock at a time. Nothing closes again, so the set of open locks is its whole state.
#include "tiptoe/sim/reach.h"

#include <stdlib.h>

#include "parts.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"

enum { MAX_STATES = 1 << 16, TRIED_SLOTS = 2 * MAX_STATES, MAX_LOCK_VISITS = 8 * 1000 * 1000 };

typedef struct Haul {
    int keys, gems, exits;
} Haul;

typedef struct Node {
    Haul haul;
    int depth;    // of the search as it entered, from 1, or 0 if he has not got here
    int sides[4]; // the nodes beside a lock; 0 is where he cannot stand
} Node;

// One more lock has been opened.
typedef struct Opening {
    int lock, next_lock;
    uint64_t set; // a hash of all that are open
    Haul haul;
} Opening;

typedef struct KeySearch {
    Reach *reach;
    Node *nodes;
    int first_lock; // the node of lock 0
    Haul wanted;
    uint64_t *tried;
    int tried_count;
    bool has_won;
} KeySearch;

static int node_at(const Reach *reach, Tile tile)
{
    int area = areas_at(reach->areas, tile);
    if (area > 0)
        return area;
    int lock = reading_order_find(reach->locks, reach->lock_count, sizeof(Tile), tile);
    return lock < 0 ? 0 : areas_count(reach->areas) + 1 + lock;
}

bool reach_holds(const Reach *reach, Tile tile)
{
    return reach->holds[node_at(reach, tile)];
}

static void mark(Reach *reach, int node)
{
    if (!reach->holds[node])
        reach->reachable += node > areas_count(reach->areas) ? 1 : areas_size(reach->areas, node);
    reach->holds[node] = true;
}

// `locks` is taken over.
static Reach reach_new(const Grid *grid, Mobility mobility, Tile start, Tile *locks, int lock_count)
{
    Reach reach = {.areas = areas_new(grid, mobility), .locks = locks, .lock_count = lock_count};
    int area_count = areas_count(reach.areas);
    reach.holds = memory_new((size_t)area_count + 1 + (size_t)lock_count, sizeof(bool));
    for (int area = 1; area <= area_count; area++)
        reach.walkable += areas_size(reach.areas, area);
    mark(&reach, areas_at(reach.areas, start));
    return reach;
}

static void add_item(Haul *haul, const Level *level, const World *world, int item)
{
    if (world && world_item_is_taken(world, item))
        return;
    haul->keys += level->items[item].kind == ITEM_KEY;
    haul->gems += level->items[item].kind == ITEM_GEM;
    haul->exits += level->items[item].kind == ITEM_EXIT;
}

static Haul haul_within(const Reach *reach, const Level *level, const World *world)
{
    Haul haul = {.keys = world ? world->hero.keys : 0};
    for (int i = 0; i < level->item_count; i++)
        if (reach_holds(reach, level->items[i].tile))
            add_item(&haul, level, world, i);
    return haul;
}

static ReachVerdict judge(Haul haul, Haul wanted)
{
    if (wanted.exits > 0 && haul.exits == 0)
        return REACH_NOT_EXIT;
    return haul.gems < wanted.gems ? REACH_NOT_GEM : REACH_ALL;
}

static void build_graph(KeySearch *search, const Level *level, const World *world)
{
    const Reach *reach = search->reach;
    search->first_lock = areas_count(reach->areas) + 1;
    search->nodes =
        memory_new((size_t)search->first_lock + (size_t)reach->lock_count, sizeof(Node));
    for (int i = 0; i < level->item_count; i++)
        add_item(&search->nodes[node_at(reach, level->items[i].tile)].haul, level, world, i);
    for (int area = 1; area < search->first_lock; area++)
        search->nodes[area].depth = reach->holds[area];
    for (int lock = 0; lock < reach->lock_count; lock++) {
        for (Direction side = DIR_RIGHT; side <= DIR_UP; side++) {
            Tile tile = tile_step(reach->locks[lock], side);
            if (grid_contains(&level->grid, tile))
                search->nodes[search->first_lock + lock].sides[side] = node_at(reach, tile);
        }
    }
}

// Whether he can get to this closed lock, and it leads somewhere new.
static bool is_worth_opening(KeySearch *search, int lock)
{
    const Node *node = &search->nodes[search->first_lock + lock];
    bool is_near = false, leads_on = false;
    for (int side = 0; side < 4 && node->depth == 0; side++) {
        is_near |= search->nodes[node->sides[side]].depth > 0;
        leads_on |= node->sides[side] > 0 && search->nodes[node->sides[side]].depth == 0;
    }
    if (is_near)
        mark(search->reach, search->first_lock + lock);
    return is_near && leads_on;
}

// Notes the set, and returns whether it is new.
static bool is_untried(KeySearch *search, uint64_t set)
{
    size_t slot = set % TRIED_SLOTS;
    while (search->tried[slot] != 0 && search->tried[slot] != set)
        slot = (slot + 1) % TRIED_SLOTS;
    if (search->tried[slot] == set)
        return false;
    search->tried[slot] = set;
    search->tried_count++;
    return true;
}

static void open_lock(KeySearch *search, Opening *opening, int depth)
{
    Node *lock = &search->nodes[search->first_lock + opening->lock];
    lock->depth = depth;
    opening->haul.keys--;
    for (int side = 0; side < 4; side++) {
        int area = lock->sides[side];
        Node *node = &search->nodes[area];
        if (area == 0 || area >= search->first_lock || node->depth > 0)
            continue;
        node->depth = depth;
        mark(search->reach, area);
        opening->haul.keys += node->haul.keys;
        opening->haul.gems += node->haul.gems;
        opening->haul.exits += node->haul.exits;
    }
    search->has_won |= judge(opening->haul, search->wanted) == REACH_ALL;
}

static void close_lock(KeySearch *search, int lock, int depth)
{
    Node *node = &search->nodes[search->first_lock + lock];
    node->depth = 0;
    for (int side = 0; side < 4; side++)
        if (search->nodes[node->sides[side]].depth == depth)
            search->nodes[node->sides[side]].depth = 0;
}

// Stops once he has won and been to `most` tiles. Returns false if it gave up before that.
static bool spend_keys(KeySearch *search, Haul haul, int most)
{
    int lock_count = search->reach->lock_count, depth = 1;
    Opening *stack = memory_new((size_t)lock_count + 2, sizeof(Opening));
    stack[1] = (Opening){.haul = haul};
    bool is_done = false;
    for (int visits = 0; !is_done && visits < MAX_LOCK_VISITS && search->tried_count < MAX_STATES;
         visits++) {
        Opening *top = &stack[depth];
        if (top->haul.keys > 0 && top->next_lock < lock_count) {
            int lock = top->next_lock++;
            uint64_t set = top->set + hash_add(hash_add(HASH_START, lock), lock);
            if (is_worth_opening(search, lock) && is_untried(search, set)) {
                stack[++depth] = (Opening){.lock = lock, .set = set, .haul = top->haul};
                open_lock(search, &stack[depth], depth);
            }
        } else if (depth > 1) {
            close_lock(search, top->lock, depth--);
        } else {
            is_done = true;
        }
        is_done |= search->has_won && search->reach->reachable == most;
    }
    free(stack);
    return is_done;
}

// `reach` holds the hero's own area. `grid` is the terrain that it was measured on.
static Reach count_keys(Reach reach, const Grid *grid, Tile start, const Level *level,
                        const World *world, Haul wanted)
{
    Reach unlocked = reach_new(grid, MOBILITY_WITH_KEY, start, NULL, 0);
    Haul haul = haul_within(&reach, level, world);
    KeySearch search = {.reach = &reach,
                        .wanted = wanted,
                        .tried = memory_new(TRIED_SLOTS, sizeof(uint64_t)),
                        .has_won = reach.verdict == REACH_ALL};
    build_graph(&search, level, world);
    bool is_complete = spend_keys(&search, haul, unlocked.reachable);
    free(search.nodes);
    free(search.tried);

    ReachVerdict verdict = judge(haul_within(&unlocked, level, world), wanted);
    if (verdict == REACH_ALL && !search.has_won)
        verdict = is_complete ? REACH_TOO_FEW_KEYS : REACH_UNDECIDED;
    reach.verdict = unlocked.verdict = verdict;
    reach.walkable = unlocked.walkable;
    reach_free(is_complete ? &unlocked : &reach);
    return is_complete ? reach : unlocked;
}

Reach reach_measure_from(const Level *level, const World *world)
{
    Grid grid = level_grid_with_gates_open(level);
    Tile *locks = memory_new((size_t)level->lock_count, sizeof(Tile));
    int lock_count = 0;
    for (int i = 0; i < level->fixture_count; i++) {
        Tile tile = level->fixtures[i].tile;
        if (grid_at(&grid, tile) != TERRAIN_LOCK)
            continue;
        if (world && world_fixture_is_changed(world, i))
            grid_set(&grid, tile, TERRAIN_DOOR);
        else
            locks[lock_count++] = tile;
    }
    Haul wanted = {0};
    for (int i = 0; i < level->item_count; i++)
        add_item(&wanted, level, world, i);

    Tile start = world ? world->hero.mover.to : level->start;
    Reach reach = reach_new(&grid, MOBILITY_WALKING, start, locks, lock_count);
    Haul haul = haul_within(&reach, level, world);
    reach.verdict = judge(haul, wanted);
    if (lock_count > 0 && haul.keys > 0)
        reach = count_keys(reach, &grid, start, level, world, wanted);
    grid_free(&grid);
    return reach;
}

Reach reach_measure(const Level *level)
{
    return reach_measure_from(level, NULL);
}

void reach_free(Reach *reach)
{
    areas_free(reach->areas);
    free(reach->locks);
    free(reach->holds);
    *reach = (Reach){0};
}

const char *reach_fault(ReachVerdict verdict)
{
    static const char *const faults[] = {
        [REACH_NOT_EXIT] = "the exit is out of reach",
        [REACH_NOT_GEM] = "a gem is out of reach",
        [REACH_TOO_FEW_KEYS] = "the keys do not suffice for the locks",
    };
    return faults[verdict];
}
