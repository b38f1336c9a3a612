// The search's moves: a step to a neighbour, a wait, or the use of a gadget.
//
// A search for a fair win plays each move in several worlds. The first is on time, and in the
// others the orders come early or late. A hero who stops walking stands for the leeway at least,
// so he takes the same steps in all of them.
#pragma once

#include "attempt.h"

enum { USUAL_TIMINGS = 5, MAX_TIMINGS = 7 };

// How many ticks late an order is in one of the timings. Timing 0 is on time; 1 and 2 move all the
// orders; 3 and 4 move every other one; 5 and 6 move them all by half as much.
int timing_shift(int timing, int order);

typedef enum MoveKind { MOVE_WAIT, MOVE_STEP, MOVE_GADGET } MoveKind;

typedef struct Move {
    int32_t begin, end; // ticks; a step's end is known once it has been played
    int16_t x, y;       // where he steps or aims
    uint16_t order;     // counts the orders so far, this one included
    uint8_t kind;       // a MoveKind
    uint8_t command;    // a CommandKind, unless it is a wait
} Move;

static inline Command move_command(Move move)
{
    return (Command){.tick = move.begin, .kind = move.command, .tile = {move.x, move.y}};
}

// Whether it carries on a walk, as a stop of the same order.
static inline bool move_continues(Move previous, Move move)
{
    return previous.kind == MOVE_STEP && move.kind == MOVE_STEP;
}

// A move being played in the attempt's world.
typedef struct MovePlay {
    Move move;
    int command_tick; // or -1 once it is given
    int last_tick;
    Outcome outcome;
} MovePlay;

MovePlay move_play_begin(Move previous, Move move, int timing);

// Returns whether the move is over.
bool move_play_advance(MovePlay *play, Attempt *attempt);
