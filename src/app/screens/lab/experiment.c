#include "experiment.h"

#include <glib.h>

enum {
    RECORDING_MICROSECONDS = 2000, // in one frame
    RECORDING_BATCH = 512,         // expansions between looks at the clock
    PLAYBACK_SECONDS = 10,         // at most, unless the player slows it
    SLOWEST_UNCHOSEN = 2,
};

static const int rates[] = {1, 2, 5, 10, 20, 50, 100, 250, 1000, 2500, 10000, 25000, 100000};

const char *algorithm_story(Algorithm algorithm)
{
    static const char *const stories[GAME_ALGORITHM_COUNT] = {
        [ALGORITHM_GREEDY] = "Takes the first step that leads closer to B, and never looks back.",
        [ALGORITHM_BFS] = "Spreads from A in rings, so it finds the fewest steps.",
        [ALGORITHM_ASTAR] = "Always expands the lowest f = g + h, so it finds a cheapest route.",
    };
    return stories[algorithm];
}

void experiment_clear(Experiment *experiment)
{
    for (int i = 0; i < GAME_ALGORITHM_COUNT; i++)
        g_clear_pointer(&experiment->tapes[i], tape_free);
    grid_free(&experiment->grid);
}

void experiment_set_grid(Experiment *experiment, const Grid *grid)
{
    experiment_clear(experiment);
    experiment->grid = grid_copy(grid);
}

static bool is_shown(const Experiment *experiment, Algorithm algorithm)
{
    return experiment->compares || algorithm == experiment->query.algorithm;
}

void experiment_ask(Experiment *experiment, SearchQuery query, bool compares)
{
    experiment->query = query;
    experiment->compares = compares;
    experiment->at = INT_MAX;
    experiment->playing = false;
    experiment->whose = NULL;
    for (query.algorithm = 0; query.algorithm < GAME_ALGORITHM_COUNT; query.algorithm++) {
        SearchTape **tape = &experiment->tapes[query.algorithm];
        if (!is_shown(experiment, query.algorithm))
            continue;
        if (!*tape)
            *tape = tape_new(&experiment->grid);
        tape_start(*tape, query);
        tape_record(*tape, RECORDING_BATCH);
    }
}

SearchQuery experiment_default_query(const Sim *sim)
{
    const Level *level = sim->level;
    SearchQuery query = {
        .algorithm = ALGORITHM_ASTAR, hero_gait(sim), mover_tile(&sim->world->hero.mover), NO_TILE};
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

// Returns whether any tape has more to record.
static bool record_a_batch(Experiment *experiment)
{
    bool more = false;
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++)
        if (is_shown(experiment, algorithm)) {
            tape_record(experiment->tapes[algorithm], RECORDING_BATCH);
            more |= tape_is_recording(experiment->tapes[algorithm]);
        }
    return more;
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

void experiment_play_from_start(Experiment *experiment)
{
    experiment->at = 0;
    experiment->playing = true;
}

int experiment_length(const Experiment *experiment)
{
    int length = 0;
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++)
        if (is_shown(experiment, algorithm))
            length = MAX(length, tape_length(experiment->tapes[algorithm]));
    return length;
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
