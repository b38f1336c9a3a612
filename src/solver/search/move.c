#include "move.h"

int timing_shift(int timing, int order)
{
    static const int halves[MAX_TIMINGS][4] = {{0, 0, 0, 0},    {2, 2, 2, 2},  {-2, -2, -2, -2},
                                               {0, 2, 0, -2},   {0, -2, 0, 2}, {1, 1, 1, 1},
                                               {-1, -1, -1, -1}};
    return halves[timing][order % 4] * LEEWAY_TICKS / 2;
}

MovePlay move_play_begin(Move previous, Move move, int timing)
{
    MovePlay play = {.move = move, .command_tick = -1};
    if (move.kind != MOVE_WAIT)
        play.command_tick =
            move_continues(previous, move) ? 0 : move.begin + timing_shift(timing, move.order);
    // The other timings stop short, as their next order may be early.
    if (move.kind != MOVE_STEP)
        play.last_tick = move.end - (timing > 0 ? LEEWAY_TICKS : 0);
    return play;
}

static bool is_over(const MovePlay *play, const World *world)
{
    return play->outcome != OUTCOME_OPEN ||
           (play->command_tick < 0 && world->tick >= play->last_tick &&
            (play->move.kind != MOVE_STEP || hero_stands_still(&world->hero)));
}

bool move_play_advance(MovePlay *play, Attempt *attempt)
{
    const World *world = attempt->sim.world;
    while (!is_over(play, world)) {
        if (!attempt_may_work(attempt))
            return false;
        if (play->command_tick >= 0 && world->tick >= play->command_tick) {
            play->command_tick = -1;
            if (!attempt_command(attempt, move_command(play->move))) {
                play->outcome = OUTCOME_LOST;
                break;
            }
        }
        play->outcome = attempt_step(attempt);
    }
    return true;
}
