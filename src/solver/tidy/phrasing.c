#include "phrasing.h"

#include <stdlib.h>

Phrasing phrasing_new(Attempt *attempt, Move *moves, int count)
{
    attempt_restore(attempt, attempt->start);
    return (Phrasing){
        .attempt = attempt, .moves = moves, .count = count, .given = sim_copy(&attempt->sim)};
}

void phrasing_free(Phrasing *phrasing)
{
    free(phrasing->moves);
    sim_free(&phrasing->given);
    route_free(&phrasing->route);
    command_log_free(&phrasing->log);
    *phrasing = (Phrasing){0};
}

// Whether one click would take him by the next `length` moves.
static bool is_one_walk(Phrasing *phrasing, int length)
{
    const Sim *sim = &phrasing->attempt->sim;
    const Move *moves = &phrasing->moves[phrasing->next];
    if (phrasing->next + length > phrasing->count)
        return false;
    for (int i = 1; i < length; i++) {
        // What he picks up may change his way, so a walk ends there.
        int item = level_item_at(sim->level, move_command(moves[i - 1]).tile);
        if (moves[i].kind != MOVE_STEP || (item >= 0 && !world_item_is_taken(sim->world, item)))
            return false;
    }
    Route *route = &phrasing->route;
    router_walk(sim_router(sim), sim->world->hero.algorithm, hero_gait(sim),
                sim->world->hero.mover.to, move_command(moves[length - 1]).tile, route);
    phrasing->attempt->spent += 8 + length;
    bool is_same = route->count == length + 1;
    for (int i = 0; i < length && is_same; i++)
        is_same = tile_equal(route->tiles[i + 1], move_command(moves[i]).tile);
    return is_same;
}

static int longest_walk(Phrasing *phrasing)
{
    int length = 1, stride = 1;
    for (; is_one_walk(phrasing, length + stride); stride *= 2)
        length += stride;
    for (stride /= 2; stride > 0; stride /= 2)
        length += is_one_walk(phrasing, length + stride) ? stride : 0;
    return length;
}

static void add_command(Phrasing *phrasing, Move previous)
{
    Sim *sim = &phrasing->attempt->sim;
    Move move = phrasing->moves[phrasing->next];
    phrasing->covered += move.kind == MOVE_STEP ? longest_walk(phrasing) : 1;
    if (move.kind == MOVE_WAIT)
        return;
    Command command = move_command(phrasing->moves[phrasing->covered - 1]);
    Command stop = {.kind = COMMAND_QUEUE, .tile = command.tile};
    if (move_continues(previous, move) && sim_command(&phrasing->given, stop, NULL)) {
        stop.tick = phrasing->log.commands[phrasing->log.count - 1].tick;
        command_log_append(&phrasing->log, stop);
        return;
    }
    command.tick = move.begin;
    command_log_append(&phrasing->log, command);
    sim_restore(&phrasing->given, sim->world);
    sim_command(&phrasing->given, command, NULL);
}

bool phrasing_advance(Phrasing *phrasing)
{
    for (; phrasing->next < phrasing->count; phrasing->next++) {
        if (!phrasing->is_playing) {
            Move move = phrasing->moves[phrasing->next];
            Move previous = phrasing->next > 0 ? phrasing->moves[phrasing->next - 1] : (Move){0};
            if (phrasing->next == phrasing->covered)
                add_command(phrasing, previous);
            phrasing->play = move_play_begin(previous, move, 0);
        }
        phrasing->is_playing = !move_play_advance(&phrasing->play, phrasing->attempt);
        if (phrasing->is_playing)
            return false;
    }
    return true;
}
