#include "tiptoe/sim/reach.h"

static Reach measure_for(const Level *level, Mobility mobility)
{
    Reach reach = {.areas = areas_new(&level->grid, mobility)};
    reach.start_area = areas_at(reach.areas, level->start);
    reach.reachable = areas_size(reach.areas, reach.start_area);
    for (int area = 1; area <= areas_count(reach.areas); area++)
        reach.walkable += areas_size(reach.areas, area);
    return reach;
}

Reach reach_measure(const Level *level)
{
    Reach reach = measure_for(level, MOBILITY_WALKING);
    for (int i = 0; level->lock_count > 0 && i < level->item_count; i++) {
        if (level->items[i].kind == ITEM_KEY && reach_holds(&reach, level->items[i].tile)) {
            reach_free(&reach);
            return measure_for(level, MOBILITY_WITH_KEY);
        }
    }
    return reach;
}

void reach_free(Reach *reach)
{
    areas_free(reach->areas);
    reach->areas = NULL;
}
