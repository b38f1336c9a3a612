#include "commentary.h"

#include "pseudocode.h"
#include "search_words.h"

// From the tile being expanded if it is a neighbour, since only then can a corner be cut.
static Step step_to(const Experiment *experiment, Tile current, Tile tile)
{
    if (tile_distance_squared(current, tile) > 2 || tile_equal(current, tile))
        return step_onto(&experiment->grid, experiment->query.gait.mobility, tile);
    return step_rule(&experiment->grid, experiment->query.gait, current,
                     direction_between(current, tile));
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
    if (tape_query(tape).algorithm == ALGORITHM_BFS)
        return g_strdup_printf("%s, in ring %s.", place.text, cost_words(node.g).text);
    return g_strdup_printf("%s, with %s.", place.text, node_words(tape_query(tape), node).text);
}

char *commentary_on_tile(const Experiment *experiment, int search, Tile tile, bool *refused)
{
    const SearchTape *tape = experiment->tapes[search];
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
    SearchQuery query = tape_query(tape);
    Tile tile = tape_current(tape, at);
    SearchNode node = tape_node(tape, tile, at);
    if (query.algorithm == ALGORITHM_GREEDY)
        return g_strdup_printf(
            "The walk is at %d,%d. It tries right, left, down and up for a step closer to B.",
            tile.x, tile.y);
    if (query.algorithm == ALGORITHM_BFS)
        return g_strdup_printf(
            "BFS expands %d,%d, in ring %s, since it has waited longest on the frontier.", tile.x,
            tile.y, cost_words(node.g).text);
    return g_strdup_printf("%s expands %d,%d, since nothing on the frontier has a lower %s: %s.",
                           search_title(query.algorithm), tile.x, tile.y,
                           priority_sign(query.algorithm), node_words(query, node).text);
}

static char *describe_neighbour(const Experiment *experiment, CodePlace place)
{
    const SearchTape *tape = place.moment.tape;
    SearchQuery query = tape_query(tape);
    Tile next = place.neighbour, tile = tape_current(tape, place.moment.at);
    SearchNode before = tape_node(tape, next, place.moment.at - 1);
    SearchNode after = tape_node(tape, next, place.moment.at);
    bool is_added = after.parent == direction_between(next, tile);
    if (query.algorithm == ALGORITHM_GREEDY)
        return g_strdup_printf("%d,%d is %s to B.", next.x, next.y,
                               is_added ? "closer" : "no closer");
    Cost here = tape_node(tape, tile, place.moment.at).g;
    Cost step =
        query.algorithm == ALGORITHM_BFS ? COST_STRAIGHT : step_to(experiment, tile, next).cost;
    if (place.line == CODE_COST)
        return g_strdup_printf("By way of %d,%d, the g of %d,%d would be %s + %s = %s.", tile.x,
                               tile.y, next.x, next.y, cost_words(here).text, cost_words(step).text,
                               cost_words(here + step).text);
    if (place.line == CODE_ADD)
        return g_strdup_printf("%d,%d now points to %d,%d, and waits with %s.", next.x, next.y,
                               tile.x, tile.y, node_words(query, after).text);
    if (before.visit == VISIT_UNSEEN)
        return g_strdup_printf("%d,%d is new.", next.x, next.y);
    return g_strdup_printf("%d,%d already waits with g %s, so this way is %s.", next.x, next.y,
                           cost_words(before.g).text, is_added ? "better" : "no better");
}

static char *describe_line(const Experiment *experiment, CodePlace place)
{
    Tile tile = tape_current(place.moment.tape, place.moment.at);
    if (!tile_is_none(place.neighbour))
        return describe_neighbour(experiment, place);
    if (place.line == CODE_ARRIVE)
        return g_strdup_printf("%d,%d is not B, so it goes on.", tile.x, tile.y);
    if (place.line == CODE_NEIGHBOURS)
        return g_strdup_printf("It looks at the tiles that it can step to from %d,%d.", tile.x,
                               tile.y);
    return describe_expansion(place.moment.tape, place.moment.at);
}

static void describe_outcome(GString *words, const Experiment *experiment, int search)
{
    Outcome outcome = experiment_outcome(experiment, search, INT_MAX);
    SearchQuery query = tape_query(experiment->tapes[search]);
    g_string_append(words, search_name(query).text);
    if (outcome.status == SEARCH_FAILED)
        g_string_append(words, query.algorithm == ALGORITHM_GREEDY ? " gets stuck. "
                                                                   : " finds no route. ");
    else if (outcome.excess > 0)
        g_string_append_printf(
            words, " pays %s more than the cheapest route (%.0f%%). ",
            excess_words(outcome.excess).text,
            MAX(1, 100.0 * (double)outcome.excess / (double)(outcome.cost - outcome.excess)));
    else if (search_query_is_optimal(query))
        g_string_append(words, " finds a cheapest route. ");
    else
        g_string_append(words,
                        outcome.excess == 0 ? " finds a cheapest route here. " : " arrives. ");
}

static char *describe_outcomes(const Experiment *experiment)
{
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < experiment_count(experiment); i++) {
        const SearchTape *tape = experiment->tapes[i];
        SearchStatus status = tape_status(tape, experiment_at(experiment));
        if (status == SEARCH_RUNNING)
            return NULL;
        if (status == SEARCH_FAILED && tape_query(tape).algorithm != ALGORITHM_GREEDY)
            return g_strdup("There is no way from A to B for this mover. Drag either end, or try "
                            "another mover.");
        describe_outcome(words, experiment, i);
    }
    return g_strconcat(words->str, "Drag A or B to ask again.", NULL);
}

char *commentary_on_moment(const Experiment *experiment)
{
    int at = experiment_at(experiment);
    if (!experiment->compares && experiment->lines_left > 0)
        return describe_line(experiment, pseudocode_place(experiment));
    if (at == experiment_length(experiment))
        return describe_outcomes(experiment);
    bool stepping = !experiment->compares && !experiment->playing && at > 0;
    return stepping ? describe_expansion(experiment->tapes[0], at) : NULL;
}

char *commentary_on_order(const SearchTape *tape, int at, Tile first, Tile second)
{
    const char *sign = priority_sign(tape_query(tape).algorithm);
    Words lowest = cost_words(tape_node(tape, first, at).priority);
    switch (tape_precedence(tape, at, first, second)) {
    case PRECEDENCE_OLDER:
        return g_strdup_printf("%d,%d is first, since it has waited longest.", first.x, first.y);
    case PRECEDENCE_LOWER:
        return g_strdup_printf("%d,%d is first, with the lowest %s, %s.", first.x, first.y, sign,
                               lowest.text);
    default:
        return g_strdup_printf("%d,%d and %d,%d tie at %s %s. A tie goes to the tile added last.",
                               first.x, first.y, second.x, second.y, sign, lowest.text);
    }
}

// Why a tile of the frontier must wait for `next`, without naming that.
static char *describe_wait(const SearchTape *tape, int at, Tile next, Tile tile)
{
    const char *sign = priority_sign(tape_query(tape).algorithm);
    Words own = cost_words(tape_node(tape, tile, at).priority);
    Words lowest = cost_words(tape_node(tape, next, at).priority);
    switch (tape_precedence(tape, at, next, tile)) {
    case PRECEDENCE_OLDER:
        return g_strdup("must wait: BFS takes the tile that was added first, and each expansion "
                        "adds right, left, down, then up");
    case PRECEDENCE_NEWER:
        return g_strdup_printf("ties for the lowest %s, %s, but a tie goes to the tile added last. "
                               "Each expansion adds right, left, down, then up",
                               sign, own.text);
    default:
        if (g_str_equal(own.text, lowest.text))
            return g_strdup_printf("has %s %s, but another tile's is lower before rounding", sign,
                                   own.text);
        return g_strdup_printf("has %s %s, but another tile on the frontier has only %s", sign,
                               own.text, lowest.text);
    }
}

char *commentary_on_guess(const Experiment *experiment, Tile tile, bool *is_right)
{
    const SearchTape *tape = experiment->tapes[0];
    int at = experiment_at(experiment);
    Tile next = tape_current(tape, at + 1);
    *is_right = tile_equal(tile, next);
    Refusal refusal = step_onto(&experiment->grid, experiment->query.gait.mobility, tile).refusal;
    Visit visit = tape_node(tape, tile, at).visit;
    g_autofree char *why =
        *is_right                 ? describe_expansion(tape, at + 1)
        : visit == VISIT_FRONTIER ? describe_wait(tape, at, next, tile)
        : visit == VISIT_EXPANDED
            ? g_strdup("has been expanded already, and no tile is expanded twice")
        : refusal != REFUSAL_NONE
            ? g_strdup_printf("is never expanded, since %s", refusal_text(refusal))
            : g_strdup("is not on the frontier, and only a tile that is can be expanded");
    return *is_right ? g_strconcat("Right. ", why, NULL)
                     : g_strdup_printf("No: %d,%d %s.", tile.x, tile.y, why);
}
