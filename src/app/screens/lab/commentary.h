// An experiment in words. The caller frees each sentence.
#pragma once

#include "experiment.h"

// What the step rule and one algorithm make of a tile.
char *commentary_on_tile(const Experiment *experiment, Algorithm algorithm, Tile tile,
                         bool *refused);

// Why the latest expansion was chosen, or what a finished comparison shows. NULL at other times.
char *commentary_on_moment(const Experiment *experiment);
