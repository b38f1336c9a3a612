#include "search_words.h"

const char *search_title(Algorithm algorithm)
{
    return algorithm == ALGORITHM_GREEDY ? "Greedy walk" : algorithm_title(algorithm);
}

const char *heuristic_title(Heuristic heuristic)
{
    static const char *const titles[HEURISTIC_COUNT] = {"", "Manhattan", "Octile", "Euclidean",
                                                        "None"};
    return titles[heuristic];
}

Words weight_words(int weight)
{
    Words words;
    g_ascii_formatd(words.text, sizeof words.text, "%g", (double)weight / WEIGHT_ONE);
    return words;
}

// Such as "2 × ", or nothing for a weight of one.
static Words factor_words(SearchQuery query)
{
    int weight = search_query_resolve(query).weight;
    return weight == WEIGHT_ONE ? (Words){""} : format_words("%s × ", weight_words(weight).text);
}

Words search_name(SearchQuery query)
{
    SearchQuery used = search_query_resolve(query);
    if (!algorithm_estimates(query.algorithm) ||
        (query.heuristic == HEURISTIC_DEFAULT && used.weight == WEIGHT_ONE))
        return format_words("%s", search_title(query.algorithm));
    return format_words("%s · %s%s", search_title(query.algorithm), factor_words(query).text,
                        used.heuristic == HEURISTIC_NONE ? "no estimate"
                                                         : heuristic_title(used.heuristic));
}

static const char *astar_story(SearchQuery query)
{
    if (query.heuristic == HEURISTIC_NONE)
        return "With no estimate, f is g alone, so this is Dijkstra's search.";
    if (query.gait.diagonal && query.heuristic == HEURISTIC_MANHATTAN)
        return "With diagonals Manhattan can be too high, so the route may not be a cheapest one.";
    if (query.weight > WEIGHT_ONE)
        return "The weight hurries it toward B. The route may cost up to that many times the "
               "least.";
    return "Expands the lowest f. Its estimate is never too high, so it finds a cheapest route.";
}

const char *search_story(SearchQuery query)
{
    static const char *const stories[ALGORITHM_COUNT] = {
        [ALGORITHM_GREEDY] = "The hero's walk: any step closer to B. It is not greedy best-first, "
                             "which keeps a frontier and so can back out.",
        [ALGORITHM_BFS] =
            "Spreads from A in rings, so it finds the fewest steps, whatever they cost.",
        [ALGORITHM_DIJKSTRA] =
            "Expands the lowest g, the cost from A, so it finds a cheapest route. "
            "It cannot tell where B is.",
        [ALGORITHM_BEST_FIRST] = "Expands the lowest h, whatever the way there cost. Unlike the "
                                 "hero's greedy walk, it backs out of dead ends.",
    };
    return stories[query.algorithm] ? stories[query.algorithm]
                                    : astar_story(search_query_resolve(query));
}

const char *priority_sign(Algorithm algorithm)
{
    return algorithm == ALGORITHM_ASTAR ? "f" : algorithm == ALGORITHM_BEST_FIRST ? "h" : "g";
}

Words priority_meaning(SearchQuery query)
{
    if (query.algorithm == ALGORITHM_ASTAR)
        return format_words("g + %sh", factor_words(query).text);
    if (query.algorithm == ALGORITHM_BEST_FIRST)
        return format_words("%sthe estimate alone", factor_words(query).text);
    return format_words("%s from A", query.algorithm == ALGORITHM_BFS ? "steps" : "cost");
}

Words node_words(SearchQuery query, SearchNode node)
{
    if (query.algorithm == ALGORITHM_ASTAR)
        return format_words("g %s + %sh %s = f %s", cost_words(node.g).text,
                            factor_words(query).text, cost_words(node.h).text,
                            cost_words(node.priority).text);
    return format_words("%s %s", priority_sign(query.algorithm), cost_words(node.priority).text);
}

Words excess_words(Cost excess)
{
    return 20 * excess < COST_STRAIGHT ? format_words("under 0.1") : cost_words(excess);
}
