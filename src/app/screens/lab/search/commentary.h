// An experiment in words. The caller frees each sentence.
#pragma once

#include "experiment.h"

// What the step rule and one of the searches make of a tile.
char *commentary_on_tile(const Experiment *experiment, int search, Tile tile, bool *refused);

// What the latest line or expansion did, or how the finished searches fared. NULL at other times.
char *commentary_on_moment(const Experiment *experiment);

// Why the first tile of the frontier goes before the second, after `at` expansions.
char *commentary_on_order(const SearchTape *tape, int at, Tile first, Tile second);

// Whether `tile` is the next to be expanded, and why or why not. The search must have one more.
char *commentary_on_guess(const Experiment *experiment, Tile tile, bool *is_right);
