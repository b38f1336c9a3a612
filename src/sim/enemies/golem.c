// The golem always knows where the hero is, and is faster than he is. But he steps by the greedy
// rule and never plans, so a hollow traps him, and the hero steers him by where he stands.
#include "enemy.h"
#include "tiptoe/nav/greedy.h"

enum { CHASE, MODE_COUNT };

static const EnemyMode modes[MODE_COUNT] = {
    [CHASE] = {"chase", "He steps toward the hero, across before down, and stops when he cannot.",
               GUIDE_RULE, MOOD_CALM, .pace = 11},
};

static void think(Sim *sim, Enemy *golem, bool sees_hero)
{
    (void)sees_hero;
    golem->goal = golem->last_known = hero_tile(sim);
}

static Direction next_step(const Sim *sim, const Enemy *golem)
{
    return greedy_step(sim_grid(sim), MOBILITY_WALKING, golem->mover.to, hero_tile(sim));
}

const EnemyKind golem_kind = {
    .name = "golem",
    .about = "Outruns you, but only ever steps toward you, across first. A hollow traps him.",
    .symbol = 'G',
    .mobility = MOBILITY_WALKING,
    .chases = true,
    .algorithm = ALGORITHM_GREEDY,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
    .next_step = next_step,
};
