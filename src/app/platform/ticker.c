#include "ticker.h"

#include "tiptoe/sim/level.h"

int ticker_advance(Ticker *ticker, double seconds)
{
    ticker->ahead += seconds * TICKS_PER_SECOND;
    int due = (int)ticker->ahead;
    ticker->ahead -= due;
    return due;
}
