#include "tiptoe/sim/mover.h"

Position mover_position(const Mover *mover, double ahead)
{
    double part = mover_is_stepping(mover) ? (mover->elapsed + ahead) / mover->duration : 0;
    return (Position){mover->from.x + (mover->to.x - mover->from.x) * part,
                      mover->from.y + (mover->to.y - mover->from.y) * part};
}

int step_duration(int pace, Cost cost)
{
    return (int)((2 * cost * pace + COST_STRAIGHT) / (2 * (Cost)COST_STRAIGHT));
}

void mover_begin_step(Mover *mover, Direction direction, int duration)
{
    mover->to = tile_step(mover->from, direction);
    mover->duration = duration;
    mover->facing = direction;
}

bool mover_advance(Mover *mover)
{
    if (!mover_is_stepping(mover) || ++mover->elapsed < mover->duration)
        return false;
    *mover = mover_at(mover->to, mover->facing);
    return true;
}

// One coordinate of a position, in units of 1 / `scale` of a tile, which the step's length divides.
static int64_t scaled(int32_t from, int32_t to, const Mover *mover, int64_t scale)
{
    int64_t walked = mover_is_stepping(mover) ? mover->elapsed * scale / mover->duration : 0;
    return from * scale + (to - from) * walked;
}

bool movers_touch(const Mover *a, const Mover *b)
{
    if (!tile_within(a->from, b->from, 3))
        return false;
    int64_t scale = (int64_t)(a->duration ? a->duration : 1) * (b->duration ? b->duration : 1);
    int64_t dx = scaled(a->from.x, a->to.x, a, scale) - scaled(b->from.x, b->to.x, b, scale);
    int64_t dy = scaled(a->from.y, a->to.y, a, scale) - scaled(b->from.y, b->to.y, b, scale);
    return 4 * (dx * dx + dy * dy) <= scale * scale;
}
