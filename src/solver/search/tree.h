// The states that a search has kept. A node holds only its move, and its worlds are played again
// from the nearest ancestor that is in a cache, so memory is bounded on any map.
#pragma once

#include "move.h"

typedef struct Node {
    Move move;
    int32_t parent; // -1 for the root, which is node 0
    int32_t slot;   // where its worlds were last cached, or -1
    uint32_t depth;
} Node;

// Worlds are cached in turn, so the oldest goes first.
typedef struct WorldRing {
    World **worlds; // one for each timing of each slot, made as they are needed
    int32_t *owners;
    int next;
} WorldRing;

typedef struct Tree {
    Attempt *attempt;
    int timings;
    Node *nodes;
    int count;
    WorldRing rings[2]; // the second has the nodes at every eighth depth, and so keeps them longer
    int slot_count;

    World *worlds[MAX_TIMINGS]; // of node `current`, once tree_advance has returned true
    int current;
    int32_t *path; // the nodes still to be played, the next one last
    int path_count, path_capacity;
    int timing;
    bool is_playing;
    MovePlay play;
} Tree;

void tree_init(Tree *tree, Attempt *attempt, int timings, int max_nodes);
void tree_free(Tree *tree);

int tree_add(Tree *tree, int parent, Move move);

// Begins to bring a node's worlds into `worlds`. tree_advance returns whether they are there.
void tree_seek(Tree *tree, int node);
bool tree_advance(Tree *tree);

// Makes `node` current, given its worlds, which are exchanged for those of the tree.
void tree_adopt(Tree *tree, int node, World *worlds[MAX_TIMINGS]);

static inline Move tree_latest_move(const Tree *tree)
{
    return tree->nodes[tree->current].move;
}
