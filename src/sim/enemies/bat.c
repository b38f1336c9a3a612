// A bat sleeps until the hero comes near. It is quicker than he is and flies over water, but it
// tires, and while it rests and flies home it notices nothing.
#include "enemy.h"

enum { SLEEP, WAKE, HUNT, REST, RETURN, MODE_COUNT };

static const EnemyMode modes[MODE_COUNT] = {
    [SLEEP] = {"sleep", "It sleeps until the hero comes within three tiles, in plain sight.",
               GUIDE_NONE, MOOD_ASLEEP, .sight_range = 3},
    [WAKE] = {"alert", "It has just woken, and is about to fly at the hero.", GUIDE_PLAN,
              MOOD_ALERT, .ticks = 30},
    [HUNT] = {"alert", "It flies at the hero by the shortest way, until it tires.", GUIDE_PLAN,
              MOOD_ALERT, .pace = 11, .ticks = 150},
    [REST] = {"tired", "It is worn out, and notices nothing.", GUIDE_NONE, MOOD_DAZED,
              .ticks = 150},
    [RETURN] = {"return", "It flies back to its roost, too tired to notice anything.", GUIDE_PLAN,
                MOOD_CALM, .pace = 24},
};

static void think(Sim *sim, Enemy *bat, bool sees_hero)
{
    if (sees_hero)
        enemy_set_mode(sim, bat, WAKE);
    else if (bat->mode == WAKE && enemy_mode_is_over(bat))
        enemy_set_mode(sim, bat, HUNT);
    else if (bat->mode == HUNT && enemy_mode_is_over(bat) && !mover_is_stepping(&bat->mover))
        enemy_set_mode(sim, bat, REST);
    else if (bat->mode == REST && enemy_mode_is_over(bat))
        enemy_set_mode(sim, bat, RETURN);
    else if (bat->mode == RETURN && enemy_stands_on(bat, bat->goal))
        enemy_set_mode(sim, bat, SLEEP);

    if (bat->mode == WAKE || bat->mode == HUNT)
        bat->goal = bat->last_known = hero_tile(sim);
    else if (bat->mode == REST)
        bat->goal = bat->home;
}

const EnemyKind bat_kind = {
    .name = "bat",
    .about = "Wakes within three tiles. Quick, and flies over water, but soon tires.",
    .symbol = 'V',
    .mobility = MOBILITY_FLYING,
    .always_diagonal = true,
    .chases = true,
    .algorithm = ALGORITHM_ASTAR,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
};
