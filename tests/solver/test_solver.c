// The solver's wins hold in the plain game, and its answers agree with an exhaustive search.
#include <stdlib.h>

#include "leeway.h"
#include "levels.h"
#include "support/unit.h"
#include "tiptoe/base/memory.h"

enum { BRIEFLY = WORK_PER_SECOND / 50, AMPLY = 2 * WORK_PER_SECOND };

static Answer solve(const Level *level, WinRules rules, Work limit)
{
    return solve_in_slices(level, (SolverOptions){.rules = rules, .limit = limit}, WORK_UNLIMITED);
}

static void every_win_holds_by_the_rules_that_were_asked_for(void **state)
{
    Dice dice = {13};
    int wins[3] = {0};
    for (int i = 0; i < 90; i++) {
        Level *level = level_scattered(&dice, 14, 9, 2);
        level->diagonal = i % 4 == 0;
        level->hero = i % 5 == 0 ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
        WinRules rules = {.seen = i % 3 == 1, .fair = i % 3 == 2};
        Answer answer = solve(level, rules, BRIEFLY);
        if (answer.verdict == VERDICT_WON) {
            wins[i % 3]++;
            assert_true(commands_win(level, &answer.win.log, rules.seen));
            assert_int_equal(win_holds(&answer.win, level, (WinRules){.fair = true}),
                             commands_win_with_leeway(level, &answer.win.log));
            assert_true(!rules.fair || win_holds(&answer.win, level, rules));
        }
        win_free(&answer.win);
        level_free(level);
    }
    assert_true(wins[0] >= 5 && wins[1] >= 5 && wins[2] >= 5);
}

static void the_answer_is_the_same_however_it_is_sliced(void **state)
{
    Dice dice = {14};
    for (int i = 0; i < 24; i++) {
        Level *level = level_scattered(&dice, 16, 10, 3);
        SolverOptions options = {.rules.fair = i % 2, .best = i % 3 == 0, .limit = BRIEFLY};
        Answer whole = solve_in_slices(level, options, WORK_UNLIMITED);
        Answer sliced = solve_in_slices(level, options, 1 + dice_roll(&dice, 100));
        assert_int_equal(sliced.verdict, whole.verdict);
        assert_int_equal(sliced.work, whole.work);
        assert_int_equal(sliced.win.end_tick, whole.win.end_tick);
        assert_int_equal(sliced.win.log.count, whole.win.log.count);
        win_free(&whole.win);
        win_free(&sliced.win);
        level_free(level);
    }
}

// Breadth first, tick by tick: a hero at rest may step any way at any tick. Only worlds that are
// the same in every field are merged.
enum { HORIZON = 6 * TICKS_PER_SECOND, MAX_WORLDS = 1500 };

typedef struct Generation {
    World *worlds[MAX_WORLDS];
    uint32_t hashes[MAX_WORLDS];
    int count;
    bool has_overflowed, has_won;
} Generation;

static void add_successor(Generation *next, Sim *sim, const World *from, Direction direction)
{
    sim_restore(sim, from);
    Command step = {.kind = COMMAND_CLICK, .tile = tile_step(from->hero.mover.to, direction)};
    if (direction != DIR_NONE && !sim_command(sim, step, NULL))
        return;
    sim_step(sim, NULL);
    if (sim->world->alerts > 0 || sim->world->state == WORLD_CAUGHT)
        return;
    next->has_won |= sim->world->state == WORLD_WON;
    uint32_t hash = world_hash(sim->world);
    for (int i = 0; i < next->count; i++)
        if (next->hashes[i] == hash)
            return;
    next->has_overflowed |= next->count == MAX_WORLDS;
    if (next->count < MAX_WORLDS) {
        next->hashes[next->count] = hash;
        next->worlds[next->count++] = world_copy(sim->world);
    }
}

// Impossible means that every way of playing is lost. Unknown means that some go on.
static Verdict search_exhaustively(const Level *level)
{
    Workspace *workspace = workspace_new(level, ROUTER_INDEXED);
    Sim sim = sim_new(level, workspace);
    Generation *now = memory_new(1, sizeof *now);
    now->worlds[now->count++] = world_copy(sim.world);
    for (int tick = 0; tick < HORIZON && !now->has_won && !now->has_overflowed; tick++) {
        Generation *next = memory_new(1, sizeof *next);
        for (int i = 0; i < now->count; i++) {
            add_successor(next, &sim, now->worlds[i], DIR_NONE);
            for (Direction way = 0; way <= DIR_UP && hero_stands_still(&now->worlds[i]->hero);
                 way++)
                add_successor(next, &sim, now->worlds[i], way);
            world_free(now->worlds[i]);
        }
        free(now);
        now = next;
    }
    Verdict verdict = now->has_won ? VERDICT_WON
                      : now->count ? VERDICT_UNKNOWN
                                   : VERDICT_IMPOSSIBLE;
    for (int i = 0; i < now->count; i++)
        world_free(now->worlds[i]);
    free(now);
    sim_free(&sim);
    workspace_free(workspace);
    return verdict;
}

static void on_tiny_maps_it_agrees_with_an_exhaustive_search(void **state)
{
    Dice dice = {15};
    int counts[3] = {0};
    for (int i = 0; i < 120; i++) {
        Level *level = level_scattered(&dice, 5, 3, 1);
        level->pebbles = 0;
        Verdict truth = search_exhaustively(level);
        Answer answer = solve(level, (WinRules){0}, truth == VERDICT_WON ? AMPLY : BRIEFLY);
        counts[truth]++;
        if (truth != VERDICT_UNKNOWN && (answer.verdict == VERDICT_WON) != (truth == VERDICT_WON)) {
            for (int cell = 0; cell < 15; cell++)
                print_error(cell % 5 < 4 ? "%c" : "%c\n",
                            level_symbol_at(level, (Tile){cell % 5, cell / 5}));
            fail_msg("map %d is %s, not %s", i, verdict_name(truth), verdict_name(answer.verdict));
        }
        win_free(&answer.win);
        level_free(level);
    }
    print_message("%d won, %d lost, %d undecided\n", counts[VERDICT_WON],
                  counts[VERDICT_IMPOSSIBLE], counts[VERDICT_UNKNOWN]);
    assert_true(counts[VERDICT_WON] >= 20 && counts[VERDICT_IMPOSSIBLE] >= 10);
}

static void it_says_impossible_only_on_a_proof(void **state)
{
    static const struct {
        const char *rows;
        bool treasure;
        Verdict verdict;
    } cases[] = {
        {"H.K.L.L.T", false, VERDICT_IMPOSSIBLE}, {"HKKL.L.T", false, VERDICT_WON},
        {"H.|.T", false, VERDICT_IMPOSSIBLE},     {"!H|.T", false, VERDICT_WON},
        {"_.H.|.T", false, VERDICT_UNKNOWN},      {"H.G.T", false, VERDICT_UNKNOWN},
        {"H..*", false, VERDICT_IMPOSSIBLE},      {"$#H.T", true, VERDICT_IMPOSSIBLE},
        {"H.T$", true, VERDICT_UNKNOWN},          {"$.H.T", true, VERDICT_WON},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Level *level = level_from_rows(cases[i].rows);
        Answer answer = solve(level, (WinRules){.treasure = cases[i].treasure}, AMPLY);
        assert_string_equal(verdict_name(answer.verdict), verdict_name(cases[i].verdict));
        win_free(&answer.win);
        level_free(level);
    }
}

static void a_plain_walk_is_one_click(void **state)
{
    Level *level = level_from_rows("H..#..../.#.#.##./.#...#T.");
    Answer answer = solve(level, (WinRules){0}, AMPLY);
    assert_int_equal(answer.win.log.count, 1);
    assert_int_equal(answer.win.end_tick, 14 * HERO_PACE);
    win_free(&answer.win);
    level_free(level);
}

static void it_uses_whichever_gadget_he_has(void **state)
{
    for (int gadget = 0; gadget < 3; gadget++) {
        Level *level = level_from_rows("H%%%%%%.##/%#####%.##/%%%%%%%..T");
        level->pebbles = gadget == 1;
        level->toys = gadget == 2;
        level_add_sentry(level, (Tile){8, 2}, DIR_LEFT);
        Answer answer = solve(level, (WinRules){0}, AMPLY);
        assert_int_equal(answer.verdict, gadget > 0 ? VERDICT_WON : VERDICT_UNKNOWN);
        win_free(&answer.win);
        level_free(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_win_holds_by_the_rules_that_were_asked_for),
        cmocka_unit_test(the_answer_is_the_same_however_it_is_sliced),
        cmocka_unit_test(on_tiny_maps_it_agrees_with_an_exhaustive_search),
        cmocka_unit_test(it_says_impossible_only_on_a_proof),
        cmocka_unit_test(a_plain_walk_is_one_click),
        cmocka_unit_test(it_uses_whichever_gadget_he_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
