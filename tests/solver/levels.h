// Levels for the solver's tests and benchmark. All are finished.
#pragma once

#include "tiptoe/base/dice.h"
#include "tiptoe/solver/solver.h"

// Rows of map symbols, separated by '/'. It has no pebbles.
Level *level_from_rows(const char *rows);

// With a guard who stands and faces one way.
void level_add_sentry(Level *level, Tile tile, Direction facing);

// Walls, cover, an exit, gems and enemies of every kind, scattered. It may well have no win.
Level *level_scattered(Dice *dice, int width, int height, int enemies);

// Solves it in slices of that size. Release the answer's win.
Answer solve_in_slices(const Level *level, SolverOptions options, Work slice);
