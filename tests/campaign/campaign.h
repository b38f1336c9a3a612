// The campaign's levels with the replays that win them, and playing a list of commands.
#pragma once

#include "tiptoe/io/replay.h"

enum { CAMPAIGN_LENGTH = 12 };

typedef struct Chapter {
    MapFile *map;
    Replay replay;
} Chapter;

// Level `number`, from 1, out of the checkout named by $TIPTOE_SOURCE. Aborts if it is missing.
Chapter chapter_load(int number);
void chapter_free(Chapter *chapter);

// A world of its own, at tick 0.
Sim sim_start(const Level *level);
void sim_end(Sim *sim);

// Plays from tick 0 until the game is over, or the hero stands still with no command to come.
void sim_play(Sim *sim, const Command *commands, int count);

// The gems, keys and compasses that are left, or else the exit. Returns how many.
enum { MAX_GOALS = 16 };
int sim_goals(const Sim *sim, Tile goals[MAX_GOALS]);
