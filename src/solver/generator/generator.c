// Drafts a level, and puts it through each check in turn. One that fails is thrown away.
#include "tiptoe/solver/generator.h"

#include <stdlib.h>

#include "draft.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/solver/influence.h"
#include "tiptoe/solver/lazy.h"

enum {
    SIFTING_WORK = WORK_PER_SECOND / 25,
    SOLVING_WORK = WORK_PER_SECOND / 4,
    PATIENCE = WORK_PER_SECOND,
    LAZY_WORK = WORK_PER_SECOND / 8,
};

typedef enum Phase {
    PHASE_DRAFT,
    PHASE_SIFT, // looks for any unseen win, which is much quicker than a fair one
    PHASE_SOLVE,
    PHASE_LAZY,
    PHASE_INFLUENCE,
    PHASE_MADE,
} Phase;

struct Generator {
    int difficulty;
    Dice dice;
    Work solving;   // and checking, for all the drafts so far
    Generated made; // so far
    Phase phase;
    int next; // the laziness or the piece to check
    LazyCheck *lazy;
    Solver *solver;
    InfluenceCheck *influence;
};

Recipe recipe_for_day(uint32_t day)
{
    static const int from_sunday[] = {4, 2, 2, 3, 3, 4, 5};
    return (Recipe){hash_add(HASH_START, day), from_sunday[day % 7]};
}

Generator *generator_new(Recipe recipe)
{
    Generator *generator = memory_new(1, sizeof *generator);
    generator->difficulty = recipe.difficulty;
    generator->dice.state = hash_add(hash_add(HASH_START, recipe.difficulty), (int64_t)recipe.seed);
    return generator;
}

static void end_checks(Generator *generator)
{
    lazy_check_free(generator->lazy);
    solver_free(generator->solver);
    influence_check_free(generator->influence);
    generator->lazy = NULL;
    generator->solver = NULL;
    generator->influence = NULL;
}

static void discard(Generator *generator)
{
    end_checks(generator);
    level_free(generator->made.level);
    win_free(&generator->made.win);
    generator->made.level = NULL;
    generator->phase = PHASE_DRAFT;
}

void generator_free(Generator *generator)
{
    if (generator)
        discard(generator);
    free(generator);
}

static void check_next_enemy(Generator *generator)
{
    const Generated *made = &generator->made;
    end_checks(generator);
    while (generator->next < level_piece_count(made->level) &&
           level_piece(made->level, generator->next).type != PIECE_ENEMY)
        generator->next++;
    generator->phase = PHASE_MADE;
    if (generator->next < level_piece_count(made->level)) {
        generator->influence =
            influence_check_new(made->level, generator->next++, &made->win, (WinRules){0}, 0);
        generator->phase = PHASE_INFLUENCE;
    }
}

static void check_next_laziness(Generator *generator)
{
    end_checks(generator);
    // Even the easiest level is not won by clicking straight through it.
    if (generator->next < (generator->difficulty == 1 ? LAZY_STRAIGHT + 1 : LAZINESS_COUNT)) {
        generator->lazy =
            lazy_check_new(generator->made.level, (Laziness)generator->next++, LAZY_WORK);
        generator->phase = PHASE_LAZY;
    } else {
        generator->next = 0;
        check_next_enemy(generator);
    }
}

static void begin_solving(Generator *generator, Phase phase)
{
    SolverOptions options = {.rules.fair = phase == PHASE_SOLVE,
                             .limit = phase == PHASE_SOLVE ? SOLVING_WORK : SIFTING_WORK};
    end_checks(generator);
    generator->solver = solver_new(generator->made.level, NULL, options);
    generator->phase = phase;
}

// After a run of bad luck it takes easier rooms, so that the player never waits long.
static void draft(Generator *generator)
{
    int easing = generator->solving < PATIENCE ? 0 : generator->solving < 4 * PATIENCE / 3 ? 1 : 3;
    int difficulty = generator->difficulty - easing;
    if (easing > 0 && difficulty < 2)
        difficulty = generator->difficulty < 2 ? 1 : 2;
    generator->made.level = draft_level(&generator->dice, difficulty);
    if (generator->made.level) {
        generator->made.drafts++;
        begin_solving(generator, PHASE_SIFT);
    }
}

static void finish_solving(Generator *generator)
{
    const Answer *answer = solver_answer(generator->solver);
    generator->solving += generator->phase == PHASE_SIFT ? answer->effort : answer->work;
    if (answer->verdict != VERDICT_WON) {
        discard(generator);
    } else if (generator->phase == PHASE_SIFT) {
        begin_solving(generator, PHASE_SOLVE);
    } else {
        generator->made.win = win_copy(&answer->win);
        generator->made.effort = answer->effort;
        generator->made.level->par = win_suggested_par(&answer->win);
        generator->solving += LAZY_WORK; // roughly what the checks take
        generator->next = 0;
        check_next_laziness(generator);
    }
}

// Returns whether it has said enough. A win that only sifts need not be tidied.
static bool advance_solver(Generator *generator, Work slice)
{
    if (generator->phase != PHASE_SIFT)
        return solver_advance(generator->solver, slice);
    return solver_advance(generator->solver,
                          slice < WORK_PER_MILLISECOND ? slice : WORK_PER_MILLISECOND) ||
           solver_answer(generator->solver)->verdict == VERDICT_WON;
}

// Works on one phase only, and so may do less than `slice`.
const Generated *generator_advance(Generator *generator, Work slice)
{
    if (generator->phase == PHASE_DRAFT) {
        draft(generator);
    } else if (generator->phase == PHASE_LAZY && lazy_check_advance(generator->lazy, slice)) {
        if (lazy_check_result(generator->lazy) == LAZY_LOSES)
            check_next_laziness(generator);
        else
            discard(generator);
    } else if (generator->solver && advance_solver(generator, slice)) {
        finish_solving(generator);
    } else if (generator->phase == PHASE_INFLUENCE &&
               influence_check_advance(generator->influence, slice)) {
        if (influence_check_result(generator->influence) != INFLUENCE_NONE)
            check_next_enemy(generator);
        else
            discard(generator);
    }
    return generator->phase == PHASE_MADE ? &generator->made : NULL;
}
