#include "tree.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

enum { RING_BYTES = 40 * 1024 * 1024, MAX_SLOTS = 1 << 16, LASTING_DEPTHS = 8 };

void tree_init(Tree *tree, Attempt *attempt, int timings, int max_nodes)
{
    size_t slots = RING_BYTES / (world_size(attempt->start) * (size_t)timings);
    *tree = (Tree){.attempt = attempt,
                   .timings = timings,
                   .nodes = memory_new((size_t)max_nodes, sizeof(Node)),
                   .slot_count = slots > MAX_SLOTS ? MAX_SLOTS : (int)slots};
    for (int i = 0; i < 2; i++) {
        size_t count = (size_t)tree->slot_count;
        tree->rings[i].worlds = memory_new(count * (size_t)timings, sizeof(World *));
        tree->rings[i].owners = memory_new(count, sizeof(int32_t));
    }
    for (int i = 0; i < timings; i++)
        tree->worlds[i] = world_copy(attempt->start);
    int tick = attempt->start->tick;
    tree_add(tree, -1, (Move){.begin = tick, .end = tick, .kind = MOVE_WAIT});
}

void tree_free(Tree *tree)
{
    for (int i = 0; i < 2; i++) {
        World **worlds = tree->rings[i].worlds;
        for (int j = 0; j < tree->slot_count * tree->timings && worlds[j]; j++)
            world_free(worlds[j]);
        free(worlds);
        free(tree->rings[i].owners);
    }
    for (int i = 0; i < tree->timings; i++)
        world_free(tree->worlds[i]);
    free(tree->nodes);
    free(tree->path);
}

int tree_add(Tree *tree, int parent, Move move)
{
    uint32_t depth = parent < 0 ? 0 : tree->nodes[parent].depth + 1;
    tree->nodes[tree->count] = (Node){move, parent, .slot = -1, .depth = depth};
    return tree->count++;
}

static bool is_lasting(const Tree *tree, int node)
{
    return tree->nodes[node].depth % LASTING_DEPTHS == 0;
}

static World **cached_worlds(const Tree *tree, int node)
{
    const WorldRing *ring = &tree->rings[is_lasting(tree, node)];
    int slot = tree->nodes[node].slot;
    return slot >= 0 && ring->owners[slot] == node ? &ring->worlds[slot * tree->timings] : NULL;
}

static void cache_current(Tree *tree)
{
    if (tree->slot_count == 0)
        return;
    WorldRing *ring = &tree->rings[is_lasting(tree, tree->current)];
    int slot = ring->next;
    ring->next = (slot + 1) % tree->slot_count;
    ring->owners[slot] = tree->current;
    tree->nodes[tree->current].slot = slot;
    World **worlds = &ring->worlds[slot * tree->timings];
    for (int i = 0; i < tree->timings; i++) {
        if (worlds[i])
            world_assign(worlds[i], tree->worlds[i]);
        else
            worlds[i] = world_copy(tree->worlds[i]);
    }
    tree->attempt->spent += 16 * tree->timings;
}

void tree_seek(Tree *tree, int node)
{
    tree->path_count = 0;
    for (; node > 0 && node != tree->current && !cached_worlds(tree, node);
         node = tree->nodes[node].parent) {
        tree->path =
            memory_reserve(tree->path, &tree->path_capacity, tree->path_count + 1, sizeof(int32_t));
        tree->path[tree->path_count++] = node;
    }
    for (int i = 0; i < tree->timings && node != tree->current; i++)
        world_assign(tree->worlds[i],
                     node == 0 ? tree->attempt->start : cached_worlds(tree, node)[i]);
    tree->current = node;
}

bool tree_advance(Tree *tree)
{
    while (tree->path_count > 0) {
        int next = tree->path[tree->path_count - 1];
        if (!tree->is_playing) {
            attempt_restore(tree->attempt, tree->worlds[tree->timing]);
            tree->play = move_play_begin(tree->nodes[tree->current].move, tree->nodes[next].move,
                                         tree->timing);
        }
        tree->is_playing = !move_play_advance(&tree->play, tree->attempt);
        if (tree->is_playing)
            return false;
        world_assign(tree->worlds[tree->timing], tree->attempt->sim.world);
        if (++tree->timing < tree->timings)
            continue;
        tree->timing = 0;
        tree->current = next;
        if (--tree->path_count == 0 || is_lasting(tree, next))
            cache_current(tree);
    }
    return true;
}

void tree_adopt(Tree *tree, int node, World *worlds[MAX_TIMINGS])
{
    for (int i = 0; i < tree->timings; i++) {
        World *spare = tree->worlds[i];
        tree->worlds[i] = worlds[i];
        worlds[i] = spare;
    }
    tree->current = node;
    if (is_lasting(tree, node))
        cache_current(tree);
}
