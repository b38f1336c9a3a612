#include "values.h"

#include <math.h>
#include <string.h>

static int find_name(Span word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (span_is(word, names[i]))
            return i;
    return -1;
}

bool value_take_name(const Source *source, Span *rest, const char *const *names, int count,
                     int *chosen)
{
    Span word = span_take_word(rest);
    *chosen = find_name(word, names, count);
    if (*chosen >= 0)
        return true;
    g_autoptr(GString) wanted = g_string_new(names[0]);
    for (int i = 1; i < count; i++)
        g_string_append_printf(wanted, "%s%s", i + 1 < count ? ", " : " or ", names[i]);
    return source_expected(source, word, wanted->str);
}

bool value_read_tiles(const Source *source, Span value, const Grid *grid, int most, TileList *list)
{
    list->count = 0;
    do {
        Tile tile;
        const char *at = span_trim(value).at;
        if (!span_take_pair(&value, true, &tile.x, &tile.y))
            return source_expected(source, value, "a tile, such as 3,4");
        if (!grid_contains(grid, tile))
            return source_fail(source, at, "%d,%d is off the map, which ends at %d,%d", tile.x,
                               tile.y, grid->width - 1, grid->height - 1);
        if (list->count == most)
            return source_fail_limit(source, at, "more tiles than the limit of %d; remove some",
                                     most);
        list->tiles[list->count++] = tile;
    } while (!span_is_empty(span_trim(value)));
    return true;
}

static bool read_estimate(const Source *source, Span rest, SearchQuery *query)
{
    const char *names[HEURISTIC_COUNT] = {"weight"}; // in the default's place
    for (Heuristic heuristic = HEURISTIC_DEFAULT + 1; heuristic < HEURISTIC_COUNT; heuristic++)
        names[heuristic] = heuristic_name(heuristic);
    while (!span_is_empty(rest = span_trim(rest))) {
        int chosen;
        if (!algorithm_estimates(query->algorithm))
            return source_fail(source, rest.at,
                               "%s takes no heuristic or weight; put a comma between searches",
                               algorithm_name(query->algorithm));
        if (!value_take_name(source, &rest, names, HEURISTIC_COUNT, &chosen))
            return false;
        if (chosen != HEURISTIC_DEFAULT) {
            query->heuristic = (Heuristic)chosen;
            continue;
        }
        Span word = span_take_word(&rest);
        double weight;
        if (!span_to_decimal(word, &weight) || weight * WEIGHT_ONE < 1 ||
            weight * WEIGHT_ONE > WEIGHT_MAX)
            return source_expected(source, word, "a weight from 0.001 to 100, such as 1.5");
        query->weight = (int)lround(weight * WEIGHT_ONE);
    }
    return true;
}

bool value_read_searches(const Source *source, Span value, LessonStep *step)
{
    const char *names[ALGORITHM_COUNT];
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        names[algorithm] = algorithm_name(algorithm);
    for (step->search_count = 0;; value.at++) {
        if (step->search_count == LESSON_MAX_SEARCHES)
            return source_fail_limit(source, value.at,
                                     "more searches than the limit of %d; remove one",
                                     LESSON_MAX_SEARCHES);
        Span one = span_before(value, ',');
        value.at = one.end;
        int algorithm;
        if (!value_take_name(source, &one, names, ALGORITHM_COUNT, &algorithm))
            return false;
        SearchQuery *query = &step->searches[step->search_count++];
        query->algorithm = (Algorithm)algorithm;
        query->heuristic = HEURISTIC_DEFAULT;
        query->weight = 0;
        if (!read_estimate(source, one, query))
            return false;
        if (span_is_empty(value))
            return true;
    }
}

static bool take_condition(const Source *source, Span *rest, Condition *condition)
{
    static const char *const measures[MEASURE_COUNT] = {
        "cost", "steps", "expansions", "excess", "arrives", "fails", "caught", "escapes"};
    static const char *const signs[] = {"<", "<=", "=", ">=", ">"};
    int measure, sign;
    if (!value_take_name(source, rest, measures, MEASURE_COUNT, &measure))
        return false;
    *condition = (Condition){(Measure)measure, .equal = true, .value = 1};
    if (measure >= MEASURE_ARRIVES)
        return true;
    if (!value_take_name(source, rest, signs, (int)G_N_ELEMENTS(signs), &sign))
        return false;
    condition->below = strchr(signs[sign], '<');
    condition->equal = strchr(signs[sign], '=');
    condition->above = strchr(signs[sign], '>');
    Span word = span_take_word(rest);
    return span_to_decimal(word, &condition->value) ||
           source_expected(source, word, "a number, such as 12");
}

// Such as "heuristic weight until excess = 0 and expansions < 30".
static bool read_change(const Source *source, Span rest, Task *task)
{
    static const char *const names[CHANGE_COUNT + 1] = {"search",   "heuristic", "weight", "mover",
                                                        "diagonal", "from",      "to",     "map",
                                                        "repath",   "until"};
    static const char *const joint[] = {"and"};
    for (int change = 0; change != CHANGE_COUNT;) {
        if (!value_take_name(source, &rest, names, CHANGE_COUNT + (task->changes != 0), &change))
            return false;
        task->changes |= change < CHANGE_COUNT ? 1u << change : 0;
    }
    for (int unused;;) {
        if (task->condition_count == LESSON_MAX_CONDITIONS)
            return source_fail_limit(source, rest.at,
                                     "more conditions than the limit of %d; remove one",
                                     LESSON_MAX_CONDITIONS);
        if (!take_condition(source, &rest, &task->conditions[task->condition_count++]))
            return false;
        if (span_is_empty(span_trim(rest)))
            return true;
        if (!value_take_name(source, &rest, joint, 1, &unused))
            return false;
    }
}

bool value_read_task(const Source *source, Span value, const Grid *grid, Task *task)
{
    enum { MAX_GUESSES = 1000 };
    static const char *const kinds[] = {"click", "guess", "change"};
    int kind;
    if (!value_take_name(source, &value, kinds, (int)G_N_ELEMENTS(kinds), &kind))
        return false;
    *task = (Task){.kind = (TaskKind)(TASK_CLICK + kind)};
    if (task->kind == TASK_CLICK)
        return value_read_tiles(source, value, grid, LESSON_MAX_TILES, &task->answers);
    if (task->kind == TASK_CHANGE)
        return read_change(source, value, task);
    Span word = span_take_word(&value);
    return span_to_int(word, 1, MAX_GUESSES, &task->guesses)
               ? source_expect_end(source, value)
               : source_expected(source, word, "how many expansions to guess, from 1 to 1000");
}
