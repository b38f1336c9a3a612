// Random questions for the property tests.
#pragma once

#include "reference.h"
#include "sample_maps.h"
#include "support/unit.h"

// A map of any family, with sides up to `most_side`, and usually some of every terrain.
Grid any_map(int most_side, Dice *dice);

Gait any_gait(Dice *dice);

// A tile on which the mover can stand, made so if need be.
Tile clear_a_tile(Grid *grid, Mobility mobility, Dice *dice);

void assert_same_route(const Route *one, const Route *other);
