// Makes levels out of designed rooms, each built round one idea, and has the solver confirm them.
// Like the solver it works in slices, and a seed gives the same level in every build.
#pragma once

#include "tiptoe/solver/solver.h"

enum { MAX_DIFFICULTY = 5 };

typedef struct Recipe {
    uint64_t seed;
    int difficulty; // from 1
} Recipe;

// `day` counts from 1 for Monday, 1 January of the year 1. The week grows harder toward Saturday.
Recipe recipe_for_day(uint32_t day);

// The level has a name, a look, an idea and a par. From difficulty 2 no lazy strategy wins it, and
// each of its enemies makes a difference.
typedef struct Generated {
    Level *level;
    Win win;     // fair and unseen
    Work effort; // that the solver spent before finding it
    int drafts;  // that were laid out, this one included
} Generated;

typedef struct Generator Generator;

Generator *generator_new(Recipe recipe);
void generator_free(Generator *generator);

// Does about `slice` more work, and returns the level once it is made, or else NULL. It lasts as
// long as the generator.
const Generated *generator_advance(Generator *generator, Work slice);
