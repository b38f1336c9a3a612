#include "experiment.h"

#include <glib.h>

enum {
    RECORDING_MICROSECONDS = 2000, // in one frame
    RECORDING_BATCH = 512,         // expansions between looks at the clock
    PLAYBACK_SECONDS = 10,         // at most, unless the player slows it
    SLOWEST_UNCHOSEN = 2,
};

static const int rates[] = {1, 2, 5, 10, 20, 50, 100, 250, 1000, 2500, 10000, 25000, 100000};

Experiment experiment_new(void)
{
    Experiment experiment = {.query.algorithm = ALGORITHM_ASTAR,
                             .compared_count = GAME_ALGORITHM_COUNT};
    for (int i = 0; i < GAME_ALGORITHM_COUNT; i++)
        experiment.compared[i].algorithm = (Algorithm)i;
    return experiment;
}

void experiment_clear(Experiment *experiment)
{
    for (int i = 0; i < MAX_COMPARED; i++)
        g_clear_pointer(&experiment->tapes[i], tape_free);
    g_clear_pointer(&experiment->reference, search_free);
    grid_free(&experiment->grid);
}

void experiment_set_grid(Experiment *experiment, const Grid *grid)
{
    experiment_clear(experiment);
    experiment->grid = grid_copy(grid);
}

int experiment_count(const Experiment *experiment)
{
    return experiment->compares ? experiment->compared_count : 1;
}

// The first that is sure to find a cheapest route, or -1.
static int optimal_search(const Experiment *experiment)
{
    for (int i = 0; i < experiment_count(experiment); i++)
        if (search_query_is_optimal(tape_query(experiment->tapes[i])))
            return i;
    return -1;
}

// Returns whether there is more to record.
static bool record_a_batch(Experiment *experiment)
{
    bool more = false;
    for (int i = 0; i < experiment_count(experiment); i++) {
        tape_record(experiment->tapes[i], RECORDING_BATCH);
        more |= tape_is_recording(experiment->tapes[i]);
    }
    if (optimal_search(experiment) >= 0)
        return more;
    for (int i = 0; i < RECORDING_BATCH; i++)
        if (search_advance(experiment->reference) != SEARCH_RUNNING)
            return more;
    return true;
}

void experiment_ask(Experiment *experiment, SearchQuery query, bool compares)
{
    experiment->query = query;
    experiment->compares = compares;
    experiment->whose = NULL;
    experiment_stop_at(experiment, INT_MAX);
    for (SearchQuery *other = experiment->compared; other < experiment->compared + MAX_COMPARED;
         other++)
        *other = (SearchQuery){other->algorithm, query.gait,       query.start,
                               query.goal,       other->heuristic, other->weight};
    for (int i = 0; i < experiment_count(experiment); i++) {
        if (!experiment->tapes[i])
            experiment->tapes[i] = tape_new(&experiment->grid);
        tape_start(experiment->tapes[i], compares ? experiment->compared[i] : query);
    }
    if (optimal_search(experiment) < 0) {
        if (!experiment->reference)
            experiment->reference = search_new(&experiment->grid);
        search_start(
            experiment->reference,
            (SearchQuery){.algorithm = ALGORITHM_ASTAR, query.gait, query.start, query.goal});
    }
    record_a_batch(experiment);
}

SearchQuery experiment_default_query(const Sim *sim)
{
    const Level *level = sim->level;
    SearchQuery query = {.algorithm = ALGORITHM_ASTAR, hero_gait(sim), hero_tile(sim), NO_TILE};
    for (int i = 0; i < level->item_count; i++)
        if (tile_is_none(query.goal) || level->items[i].kind == ITEM_EXIT)
            query.goal = level->items[i].tile;
    // An exit behind a lock would show only that there is no route.
    for (int i = 0; i < level->item_count; i++)
        if (level->items[i].kind == ITEM_KEY &&
            !router_connected(sim_router(sim), query.gait, query.start, query.goal) &&
            router_connected(sim_router(sim), query.gait, query.start, level->items[i].tile))
            query.goal = level->items[i].tile;
    if (tile_is_none(query.goal)) {
        Tile far_corner = {2 * query.start.x < level->grid.width ? level->grid.width - 1 : 0,
                           2 * query.start.y < level->grid.height ? level->grid.height - 1 : 0};
        query.goal = router_nearest(sim_router(sim), query.gait, query.start, far_corner);
    }
    return query;
}

void experiment_finish(Experiment *experiment)
{
    while (record_a_batch(experiment))
        continue;
}

static void suit_speed(Experiment *experiment)
{
    experiment->speed = SLOWEST_UNCHOSEN;
    while (experiment->speed + 1 < (int)G_N_ELEMENTS(rates) &&
           experiment_rate(experiment) * PLAYBACK_SECONDS < experiment_length(experiment))
        experiment->speed++;
}

bool experiment_update(Experiment *experiment, double seconds)
{
    gint64 deadline = g_get_monotonic_time() + RECORDING_MICROSECONDS;
    bool recording = true;
    while (recording && g_get_monotonic_time() < deadline)
        recording = record_a_batch(experiment);
    if (!experiment->speed_chosen)
        suit_speed(experiment);
    if (experiment->playing) {
        experiment->at += seconds * experiment_rate(experiment);
        experiment->at = MIN(experiment->at, experiment_length(experiment));
        experiment->playing = recording || experiment->at < experiment_length(experiment);
    }
    return recording || experiment->playing;
}

void experiment_stop_at(Experiment *experiment, int at)
{
    experiment->at = at;
    experiment->lines_left = 0;
    experiment->playing = false;
}

void experiment_play_from_start(Experiment *experiment)
{
    experiment_stop_at(experiment, 0);
    experiment->playing = true;
}

int experiment_length(const Experiment *experiment)
{
    int length = 0;
    for (int i = 0; i < experiment_count(experiment); i++)
        length = MAX(length, tape_length(experiment->tapes[i]));
    return length;
}

Cost experiment_least_cost(const Experiment *experiment)
{
    int optimal = optimal_search(experiment);
    Tile goal = experiment->query.goal;
    if (optimal < 0)
        return search_status(experiment->reference) == SEARCH_ARRIVED
                   ? search_node(experiment->reference, goal).g
                   : COST_UNKNOWN;
    const SearchTape *tape = experiment->tapes[optimal];
    return tape_status(tape, INT_MAX) == SEARCH_ARRIVED ? tape_node(tape, goal, INT_MAX).g
                                                        : COST_UNKNOWN;
}

Outcome experiment_outcome(const Experiment *experiment, int search, int at)
{
    const SearchTape *tape = experiment->tapes[search];
    Route route = {0};
    tape_route(tape, at, &route);
    Outcome outcome = {tape_status(tape, at), MIN(at, tape_length(tape)), route.count - 1,
                       route_cost(&route, &experiment->grid, experiment->query.gait), COST_UNKNOWN};
    route_free(&route);
    Cost least = experiment_least_cost(experiment);
    if (outcome.status == SEARCH_ARRIVED && least != COST_UNKNOWN)
        outcome.excess = outcome.cost - least;
    return outcome;
}

int experiment_at(const Experiment *experiment)
{
    return MIN((int)experiment->at, experiment_length(experiment));
}

int experiment_rate(const Experiment *experiment)
{
    return rates[experiment->speed];
}

void experiment_change_speed(Experiment *experiment, int change)
{
    experiment->speed = CLAMP(experiment->speed + change, 0, (int)G_N_ELEMENTS(rates) - 1);
    experiment->speed_chosen = true;
}
