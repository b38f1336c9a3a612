#include "task_check.h"

#include <math.h>

const char *change_title(Change change)
{
    static const char *const titles[CHANGE_COUNT] = {
        "the algorithm", "the heuristic", "the weight", "the mover",       "the diagonals",
        "where A is",    "where B is",    "the map",    "the repath timer"};
    return titles[change];
}

static unsigned search_changes(SearchQuery set, SearchQuery now)
{
    // A heuristic that was left to follow the diagonals or the algorithm has not been changed.
    SearchQuery unchanged = now;
    unchanged.heuristic = set.heuristic;
    unchanged.weight = set.weight;
    unchanged = search_query_resolve(unchanged);
    now = search_query_resolve(now);
    bool has_weight = now.algorithm == ALGORITHM_ASTAR && now.heuristic != HEURISTIC_NONE;
    return (unsigned)((set.algorithm != now.algorithm) << CHANGE_SEARCH |
                      (unchanged.heuristic != now.heuristic) << CHANGE_HEURISTIC |
                      (has_weight && unchanged.weight != now.weight) << CHANGE_WEIGHT |
                      (set.gait.mobility != now.gait.mobility) << CHANGE_MOVER |
                      (set.gait.diagonal != now.gait.diagonal) << CHANGE_DIAGONAL |
                      !tile_equal(set.start, now.start) << CHANGE_FROM |
                      !tile_equal(set.goal, now.goal) << CHANGE_TO);
}

unsigned attempt_changes(Attempt attempt)
{
    const Level *set = attempt.lesson->level;
    Level now = *attempt.sim->level;
    bool has_new_timer =
        now.repath_calm != set->repath_calm || now.repath_alert != set->repath_alert;
    // Neither the timer nor what the command line overrides is the map.
    now.repath_calm = set->repath_calm;
    now.repath_alert = set->repath_alert;
    now.hero = set->hero;
    now.diagonal = set->diagonal;
    unsigned changes = (unsigned)(has_new_timer << CHANGE_REPATH |
                                  (level_hash(&now) != level_hash(set)) << CHANGE_MAP);
    if (attempt.step->search_count == 0)
        return changes;
    return (changes & ~(1u << CHANGE_REPATH)) |
           search_changes(attempt.step->searches[0], attempt.experiment->query);
}

// To a tenth, as the lab shows it, except that no excess rounds to none.
static double shown_cost(Cost cost)
{
    return cost > 0 ? fmax(0.01, round(10 * cost_in_tiles(cost)) / 10) : 0;
}

// NAN for what a search that does not arrive lacks.
static double measure_of(Attempt attempt, Measure measure)
{
    if (measure >= MEASURE_CAUGHT)
        return attempt.sim->world->state == (measure == MEASURE_CAUGHT ? WORLD_CAUGHT : WORLD_WON);
    Outcome outcome = experiment_outcome(attempt.experiment, 0, INT_MAX);
    if (measure >= MEASURE_ARRIVES)
        return outcome.status == (measure == MEASURE_ARRIVES ? SEARCH_ARRIVED : SEARCH_FAILED);
    if (measure == MEASURE_EXPANSIONS && outcome.status != SEARCH_RUNNING)
        return outcome.expansions;
    if (outcome.excess == COST_UNKNOWN)
        return NAN;
    return measure == MEASURE_STEPS
               ? outcome.steps
               : shown_cost(measure == MEASURE_COST ? outcome.cost : outcome.excess);
}

bool attempt_meets_conditions(Attempt attempt)
{
    const Task *task = &attempt.step->task;
    for (int i = 0; i < task->condition_count; i++) {
        Condition wanted = task->conditions[i];
        double value = measure_of(attempt, wanted.measure);
        if (!((wanted.below && value < wanted.value) || (wanted.equal && value == wanted.value) ||
              (wanted.above && value > wanted.value)))
            return false;
    }
    return true;
}
