// The campaign's levels, with the replays that win them, out of the checkout at $TIPTOE_SOURCE.
#pragma once

#include "tiptoe/io/replay.h"
#include "tiptoe/solver/solver.h"

enum { CHAPTER_LENGTH = 12, MAX_CHAPTERS = 9 };

typedef struct CampaignLevel {
    int number; // from 1
    char *stem; // such as "01-first-steps"
    MapFile *map;
    Replay replay;
} CampaignLevel;

// Goes on to the next of maps/NN-*.txt, or frees the last and returns false. Start from {0}. Aborts
// if its replay is missing or is for another level. $TIPTOE_LEVELS, as "13" or "13-24", picks some.
bool campaign_next(CampaignLevel *level);

// From a folder under tests/, such as "replays/treasure". Aborts as campaign_next does.
Replay campaign_replay(const CampaignLevel *level, const char *folder);

// It borrows the replay's commands.
static inline Win replay_as_win(const Replay *replay)
{
    return (Win){replay->log, replay->end_tick};
}

static inline bool is_in_first_chapter(const CampaignLevel *level)
{
    return level->number <= CHAPTER_LENGTH;
}
