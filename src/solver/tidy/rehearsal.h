// Plays lists of commands that differ little from each other. Each starts from the last snapshot
// that it shares with the latest plan.
#pragma once

#include "attempt.h"

enum { MAX_SNAPSHOTS = 256 };

typedef enum RehearsalKind {
    REHEARSE_VARIANT, // of the latest plan
    REHEARSE_PLAN,
    REHEARSE_NEAT_PLAN, // also lost if a command is refused, or a click cuts short its own walk
} RehearsalKind;

typedef struct Rehearsal {
    Attempt *attempt;
    CommandLog plan;
    World *snapshots[MAX_SNAPSHOTS]; // of `plan`, at even intervals from the start
    int snapshot_count, snapshot_limit, interval;

    const CommandLog *log;
    int given; // how many of its commands have been
    int deadline;
    RehearsalKind kind;
    Outcome outcome;
} Rehearsal;

// `length` is roughly the ticks that a list will take.
Rehearsal rehearsal_new(Attempt *attempt, int length);
void rehearsal_free(Rehearsal *rehearsal);

// A list is lost after the deadline, or when he stands still with no command to come. It is
// borrowed.
void rehearsal_begin(Rehearsal *rehearsal, const CommandLog *log, int deadline, RehearsalKind kind);

// Returns whether the outcome is known.
bool rehearsal_advance(Rehearsal *rehearsal);

// For logs without edits.
void command_log_assign(CommandLog *to, const CommandLog *from);

// The first tick at which they differ, or INT32_MAX.
int command_logs_part_at(const CommandLog *a, const CommandLog *b);
