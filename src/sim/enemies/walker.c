// A walker keeps to its road and ignores the hero, who must keep out of its way.
#include "enemy.h"

enum { WALK, FINISHED, MODE_COUNT };

static const EnemyMode modes[MODE_COUNT] = {
    [WALK] = {"walk", "It keeps to its road, whatever the hero does.", GUIDE_ROAD, MOOD_CALM,
              .pace = 20},
    [FINISHED] = {"finished", "It has come to the end of its road.", GUIDE_NONE, MOOD_CALM,
                  .pace = 0},
};

static void finish_road(Sim *sim, Enemy *walker)
{
    enemy_set_mode(sim, walker, FINISHED);
}

const EnemyKind walker_kind = {
    .name = "walker",
    .about = "Keeps to its dotted road. Blind, but never touch it.",
    .default_repeat = REPEAT_ONCE,
    .mobility = MOBILITY_WALKING,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .finish_road = finish_road,
};
