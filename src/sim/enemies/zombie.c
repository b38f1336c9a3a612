// A zombie smells the hero from anywhere, and shambles after him by the fewest steps.
#include "enemy.h"

enum { CHASE, ALERT, MODE_COUNT };
enum { PACE = 2 * HERO_PACE, SIGHT = 6 };

static const EnemyMode modes[MODE_COUNT] = {
    [CHASE] = {"chase", "It takes the fewest steps, wet or dry, to where it last smelt the hero.",
               GUIDE_PLAN, MOOD_CALM, .pace = PACE, .sight_range = SIGHT},
    [ALERT] = {"alert", "It sees the hero, so it looks for the fewest steps to him more often.",
               GUIDE_PLAN, MOOD_ALERT, .pace = PACE, .sight_range = SIGHT},
};

static void think(Sim *sim, Enemy *zombie, bool sees_hero)
{
    enemy_set_mode(sim, zombie, sees_hero ? ALERT : CHASE);
    zombie->goal = hero_tile(sim);
    if (enemy_is_about_to_plan(zombie))
        zombie->last_known = zombie->goal;
}

const EnemyKind zombie_kind = {
    .name = "zombie",
    .about = "Slow, and smells you anywhere. Wades through water; cannot open doors.",
    .symbol = 'Z',
    .mobility = MOBILITY_SHAMBLING,
    .chases = true,
    .algorithm = ALGORITHM_BFS,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
};
