#include "commentary.h"

#include "form.h"

// From the tile being expanded if it is a neighbour, since only then can a corner be cut.
static Step step_to(const Experiment *experiment, Tile current, Tile tile)
{
    if (tile_distance_squared(current, tile) > 2 || tile_equal(current, tile))
        return step_onto(&experiment->grid, experiment->query.gait.mobility, tile);
    return step_rule(&experiment->grid, experiment->query.gait, current,
                     direction_between(current, tile));
}

static Words sum_words(SearchNode node)
{
    return format_words("g %s + h %s = f %s", cost_words(node.g).text, cost_words(node.h).text,
                        cost_words(node.g + node.h).text);
}

static char *describe_node(const SearchTape *tape, Tile tile, int at)
{
    SearchNode node = tape_node(tape, tile, at);
    if (node.visit == VISIT_UNSEEN)
        return g_strdup("The search has not seen it.");
    Words place = node.visit == VISIT_FRONTIER
                      ? format_words("It waits on the frontier")
                      : format_words("It was expansion %s",
                                     count_words(tape_times(tape, tile).expanded).text);
    switch (tape_query(tape).algorithm) {
    case ALGORITHM_ASTAR:
        return g_strdup_printf("%s, with %s.", place.text, sum_words(node).text);
    case ALGORITHM_BFS:
        return g_strdup_printf("%s, in ring %s.", place.text, cost_words(node.g).text);
    default:
        return g_strdup_printf("%s, at a cost of %s from A.", place.text, cost_words(node.g).text);
    }
}

char *commentary_on_tile(const Experiment *experiment, Algorithm algorithm, Tile tile,
                         bool *refused)
{
    const SearchTape *tape = experiment->tapes[algorithm];
    int at = experiment_at(experiment);
    Tile current = tape_current(tape, at);
    Step onto = step_onto(&experiment->grid, experiment->query.gait.mobility, tile);
    Refusal refusal = step_to(experiment, current, tile).refusal;
    *refused = onto.refusal || refusal;
    if (onto.refusal)
        return g_strdup_printf("No step onto %d,%d: %s.", tile.x, tile.y,
                               refusal_text(onto.refusal));
    g_autofree char *node = describe_node(tape, tile, at);
    if (refusal)
        return g_strdup_printf("No step from %d,%d to %d,%d: %s. %s", current.x, current.y, tile.x,
                               tile.y, refusal_text(refusal), node);
    return g_strdup_printf("%s at %d,%d costs %s to enter. %s",
                           terrain_name(grid_at(&experiment->grid, tile)), tile.x, tile.y,
                           cost_words(onto.cost).text, node);
}

static char *describe_expansion(const SearchTape *tape, int at)
{
    Tile tile = tape_current(tape, at);
    SearchNode node = tape_node(tape, tile, at);
    switch (tape_query(tape).algorithm) {
    case ALGORITHM_ASTAR:
        return g_strdup_printf("A* expands %d,%d, since nothing on the frontier has a lower f: %s.",
                               tile.x, tile.y, sum_words(node).text);
    case ALGORITHM_BFS:
        return g_strdup_printf(
            "BFS expands %d,%d, in ring %s, since it has waited longest on the frontier.", tile.x,
            tile.y, cost_words(node.g).text);
    default:
        return g_strdup_printf(
            "Greedy is at %d,%d. It tries right, left, down and up for a step closer to B.", tile.x,
            tile.y);
    }
}

static Cost final_cost(const Experiment *experiment, Algorithm algorithm)
{
    Route route = {0};
    tape_route(experiment->tapes[algorithm], INT_MAX, &route);
    Cost cost = route_cost(&route, &experiment->grid, experiment->query.gait);
    route_free(&route);
    return cost;
}

static char *describe_comparison(const Experiment *experiment)
{
    SearchStatus ends[GAME_ALGORITHM_COUNT];
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++) {
        ends[algorithm] = tape_status(experiment->tapes[algorithm], experiment_at(experiment));
        if (ends[algorithm] == SEARCH_RUNNING)
            return NULL;
    }
    if (ends[ALGORITHM_ASTAR] == SEARCH_FAILED)
        return g_strdup(
            "There is no way from A to B for this mover. Drag either end, or try another mover.");

    Cost least = final_cost(experiment, ALGORITHM_ASTAR);
    Cost excess = final_cost(experiment, ALGORITHM_BFS) - least;
    const char *greedy = ends[ALGORITHM_GREEDY] == SEARCH_FAILED            ? "gets stuck"
                         : final_cost(experiment, ALGORITHM_GREEDY) > least ? "overpays"
                                                                            : "is lucky";
    Words saving = excess ? format_words("costs %s less than", cost_words(excess).text)
                          : format_words("is as cheap as");
    int bfs_work = MAX(1, tape_length(experiment->tapes[ALGORITHM_BFS]));
    int percent = (100 * tape_length(experiment->tapes[ALGORITHM_ASTAR]) + bfs_work / 2) / bfs_work;
    return g_strdup_printf(
        "Greedy %s. A* %s BFS, with %d%% of its expansions. Drag A or B to ask again.", greedy,
        saving.text, MAX(percent, 1));
}

char *commentary_on_moment(const Experiment *experiment)
{
    if (experiment->compares)
        return describe_comparison(experiment);
    const SearchTape *tape = experiment->tapes[experiment->query.algorithm];
    int at = experiment_at(experiment);
    bool stepping = !experiment->playing && at > 0 && at < tape_length(tape);
    return stepping ? describe_expansion(tape, at) : NULL;
}
