#include "lazy.h"

#include "tiptoe/timeline/foresight.h"

enum { LONGEST_WAIT = 25 * TICKS_PER_SECOND, TICKS_BETWEEN_LOOKS = 7 };

static void let_pass(Sim *sim, int ticks)
{
    for (int i = 0; i < ticks; i++)
        sim_step(sim, NULL);
}

static bool wait_until_safe(Sim *sim, Foresight *foresight, Laziness laziness, Command click)
{
    for (int waited = 0; waited < LONGEST_WAIT && sim->world->state == WORLD_PLAYING;
         waited += TICKS_BETWEEN_LOOKS) {
        foresight_begin(foresight, sim, click);
        foresight_advance(foresight, INT_MAX);
        const Forecast *forecast = foresight_forecast(foresight);
        if (!forecast->wins && !route_ends_at(&forecast->route, click.tile))
            return false; // locked away, and waiting will not open it
        if (forecast->caught.tick < 0 && (laziness == LAZY_BOLD || forecast->seen.tick < 0))
            return true;
        let_pass(sim, TICKS_BETWEEN_LOOKS);
    }
    return false;
}

static bool walk_to(Sim *sim, Command click)
{
    sim_command(sim, click, NULL);
    while (sim->world->state == WORLD_PLAYING && !hero_stands_still(&sim->world->hero))
        sim_step(sim, NULL);
    return sim->world->state == WORLD_WON || tile_equal(sim->world->hero.mover.to, click.tile);
}

static bool wins_from(Sim *sim, Foresight *foresight, Laziness laziness)
{
    if (sim->world->state != WORLD_PLAYING)
        return sim->world->state == WORLD_WON;
    Tile goals[MAX_GOALS];
    int count = sim_goals(sim, goals);
    World *start = world_copy(sim->world);
    bool wins = false;
    for (int i = 0; i < count && !wins; i++) {
        sim_restore(sim, start);
        Command click = {.kind = COMMAND_CLICK, .tile = goals[i]};
        wins = (laziness == LAZY_STRAIGHT || wait_until_safe(sim, foresight, laziness, click)) &&
               walk_to(sim, click) && wins_from(sim, foresight, laziness);
    }
    world_free(start);
    return wins;
}

bool laziness_wins(const Level *level, Laziness laziness, int delay)
{
    Sim sim = sim_start(level);
    Foresight *foresight = foresight_new();
    let_pass(&sim, delay);
    bool wins = wins_from(&sim, foresight, laziness);
    foresight_free(foresight);
    sim_end(&sim);
    return wins;
}
