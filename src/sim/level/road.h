// A patrol's road: every tile from waypoint to waypoint, laid once, before play.
#pragma once

#include "tiptoe/nav/router.h"
#include "tiptoe/sim/level.h"

// A router over one of the level's grids that chooses routes as the level's rules do.
Router *level_router_new(const Level *level, const Grid *grid, RouterSetup setup);

// The step after `step`, or -1 at the end of a road that does not go on.
static inline int road_next_step(const Patrol *patrol, int step)
{
    if (step + 1 < patrol->road.count)
        return step + 1;
    return patrol->repeat == REPEAT_ONCE || patrol->road.count == 1 ? -1 : 0;
}

// The next step that is on the same tile, which is the way back, or else `step` itself.
int road_next_visit(const Patrol *patrol, int step);

// The way that an enemy faces when it starts, or stands at its post.
Direction road_first_facing(const Patrol *patrol);
