#include "threat.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"
#include "tiptoe/sim/piece.h"

enum { PASSES = 2, TICKS_BETWEEN_LOOKS = 10 };

Threat threat_new(const Level *level, int piece, const Win *win)
{
    return (Threat){.attempt = attempt_new(level, NULL, (WinRules){.seen = true}),
                    .win = win,
                    .piece = piece,
                    .trodden = memory_new((size_t)grid_cell_count(&level->grid), sizeof(bool)),
                    .passes = level_piece(level, piece).type == PIECE_ENEMY ? 0 : PASSES};
}

void threat_free(Threat *threat)
{
    attempt_free(&threat->attempt);
    free(threat->trodden);
}

// A level's pieces begin with its spawns, and go on with its patrols.
static int piece_of(const Level *level, const Enemy *enemy)
{
    return enemy->patrol >= 0 ? level->spawn_count + enemy->patrol
                              : level_spawn_at(level, enemy->home);
}

static bool covers_a_trodden_tile(Threat *threat, const Enemy *enemy)
{
    const Sim *sim = &threat->attempt.sim;
    const Grid *grid = &sim->level->grid;
    Tile eye = mover_tile(&enemy->mover);
    int range = enemy_mode(enemy)->sight_range;
    threat->attempt.spent += range * range;
    for (Tile tile = {0, eye.y - range}; tile.y <= eye.y + range; tile.y++)
        for (tile.x = eye.x - range; tile.x <= eye.x + range; tile.x++)
            if (grid_contains(grid, tile) && threat->trodden[grid_cell(grid, tile)] &&
                (tile_equal(tile, eye) || enemy_sees(sim, enemy, tile)))
                return true;
    return false;
}

static void look(Threat *threat)
{
    const Sim *sim = &threat->attempt.sim;
    threat->trodden[grid_cell(&sim->level->grid, sim->world->hero.mover.to)] = true;
    for (int i = 0; i < sim->world->enemy_count && threat->passes > 0; i++)
        if (piece_of(sim->level, &sim->world->enemies[i]) == threat->piece)
            threat->is_found |= covers_a_trodden_tile(threat, &sim->world->enemies[i]);
}

bool threat_advance(Threat *threat, Work slice)
{
    Attempt *attempt = &threat->attempt;
    const World *world = attempt->sim.world;
    attempt_allow(attempt, slice);
    while (threat->passes < PASSES && !threat->is_found) {
        if (!attempt_may_work(attempt))
            return false;
        attempt_follow(attempt, &threat->win->log, &threat->given);
        if (world->tick % TICKS_BETWEEN_LOOKS == 0)
            look(threat);
        if (attempt_step(attempt) != OUTCOME_OPEN || world->tick >= threat->win->end_tick) {
            attempt_restore(attempt, attempt->start);
            threat->given = 0;
            threat->passes++;
        }
    }
    return true;
}
