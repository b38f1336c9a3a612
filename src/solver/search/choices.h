// The moves to try from a state: a wait, each step, a few uses of a gadget, and last a run, which
// is many moves in a row.
#pragma once

#include "novelty.h"
#include "tiptoe/base/dice.h"
#include "tree.h"

enum { MAX_GADGET_CHOICES = 22, MAX_CHOICES = MAX_GADGET_CHOICES + 10 };

// Set the first six, of which the pointers are borrowed, and leave the rest at zero.
typedef struct Choices {
    Attempt *attempt;
    const Tree *tree;
    Novelty *novelty;
    int grain;      // the length of a wait
    bool is_narrow; // runs are short
    Dice dice;

    Move moves[MAX_CHOICES];
    int count;
    bool is_running; // the latest move is part of the run, which goes on from where it leads
    Route run;
    int run_waits, run_step, stale_steps;
} Choices;

void choices_free(Choices *choices);

// For the tree's current node.
void choices_list(Choices *choices);

// Returns false when there are no more.
bool choices_next(Choices *choices, Move *move);

// After a move of the run. It ends when too many in a row lead to nothing fresh.
void choices_run_on(Choices *choices, bool is_fresh);
void choices_end_run(Choices *choices);
