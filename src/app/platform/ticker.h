// Turns the uneven time between frames into whole ticks, so that the world keeps the same pace on
// any display.
#pragma once

// Start from {0}.
typedef struct Ticker {
    double ahead; // the fraction of the next tick that has passed
} Ticker;

// How many ticks fall due in `seconds` of the game's time.
int ticker_advance(Ticker *ticker, double seconds);
