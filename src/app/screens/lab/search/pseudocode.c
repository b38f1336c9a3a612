#include "pseudocode.h"

// Three lines for each of eight neighbours, and four more.
enum { MOST_LINES_RUN = 3 * DIR_NONE + 4 };

typedef struct LineRun {
    CodeLine line;
    Direction direction; // of the neighbour, or DIR_NONE
} LineRun;

typedef struct Run {
    LineRun lines[MOST_LINES_RUN];
    int count;
} Run;

const char *pseudocode_text(Algorithm algorithm, CodeLine line)
{
    static const char *const common[CODE_LINE_COUNT] = {
        [CODE_START] = "put A on the frontier",
        [CODE_LOOP] = "while the frontier has tiles:",
        [CODE_ARRIVE] = "if it is B: follow the arrows",
        [CODE_NEIGHBOURS] = "for each unexpanded neighbour:",
        [CODE_COST] = "g = this tile's g + step's cost",
        [CODE_TEST] = "if it is new, or g is lower:",
        [CODE_ADD] = "point it here, and add it",
        [CODE_FAIL] = "there is no route",
    };
    static const char *const own[ALGORITHM_COUNT][CODE_LINE_COUNT] = {
        [ALGORITHM_GREEDY] = {"choose A", "while a tile is chosen:", "step onto it",
                              "if it is B: stop", "for right, left, down, up, if open:", NULL,
                              "if it is closer to B:", "choose it; try no more", "it is stuck"},
        [ALGORITHM_BFS] = {[CODE_TAKE] = "take the one that is oldest",
                           [CODE_COST] = "g = this tile's g + 1",
                           [CODE_TEST] = "if it is new:"},
        [ALGORITHM_ASTAR] = {[CODE_TAKE] = "take the one with the lowest f"},
        [ALGORITHM_DIJKSTRA] = {[CODE_TAKE] = "take the one with the lowest g"},
        [ALGORITHM_BEST_FIRST] = {[CODE_TAKE] = "take the one with the lowest h"},
    };
    return own[algorithm][line] || algorithm == ALGORITHM_GREEDY ? own[algorithm][line]
                                                                 : common[line];
}

int pseudocode_depth(CodeLine line)
{
    static const int depths[CODE_LINE_COUNT] = {0, 0, 1, 1, 1, 2, 2, 3, 0};
    return depths[line];
}

static void add_line(Run *run, CodeLine line, Direction direction)
{
    run->lines[run->count++] = (LineRun){line, direction};
}

static void run_neighbours(Run *run, const Experiment *experiment, int at)
{
    const SearchTape *tape = experiment->tapes[0];
    SearchQuery query = tape_query(tape);
    bool is_walk = query.algorithm == ALGORITHM_GREEDY;
    query.gait.diagonal &= !is_walk;
    Tile tile = tape_current(tape, at);
    for (Direction direction = 0; direction < DIR_NONE; direction++) {
        Tile next = tile_step(tile, direction);
        if (step_rule(&experiment->grid, query.gait, tile, direction).refusal != REFUSAL_NONE ||
            (!is_walk && tape_node(tape, next, at).visit == VISIT_EXPANDED))
            continue;
        if (!is_walk)
            add_line(run, CODE_COST, direction);
        add_line(run, CODE_TEST, direction);
        if (tape_node(tape, next, at).parent != direction_opposite(direction))
            continue;
        add_line(run, CODE_ADD, direction);
        if (is_walk)
            return;
    }
}

// The lines that expansion `at` runs, or for 0 those before the first.
static Run run_of(const Experiment *experiment, int at)
{
    Run run = {0};
    SearchStatus status = tape_status(experiment->tapes[0], at);
    add_line(&run, at == 0 ? CODE_START : CODE_TAKE, DIR_NONE);
    if (at > 0)
        add_line(&run, CODE_ARRIVE, DIR_NONE);
    if (at == 0 || status == SEARCH_ARRIVED)
        return run;
    add_line(&run, CODE_NEIGHBOURS, DIR_NONE);
    run_neighbours(&run, experiment, at);
    add_line(&run, status == SEARCH_FAILED ? CODE_FAIL : CODE_LOOP, DIR_NONE);
    return run;
}

CodePlace pseudocode_place(const Experiment *experiment)
{
    int at = experiment_at(experiment);
    Run run = run_of(experiment, at);
    int index = MAX(run.count - 1 - experiment->lines_left, 0);
    LineRun now = run.lines[index];
    CodePlace place = {now.line, NO_TILE, {experiment->tapes[0], at, 0}};
    if (now.direction != DIR_NONE)
        place.neighbour = tile_step(tape_current(experiment->tapes[0], at), now.direction);
    for (int later = index + 1; later < run.count; later++)
        if (run.lines[later].line == CODE_ADD)
            place.moment.unvisited |= 1u << run.lines[later].direction;
    return place;
}

void pseudocode_step(Experiment *experiment, int lines)
{
    int at = experiment_at(experiment), left = experiment->lines_left - lines;
    if (left < 0 && at < experiment_length(experiment)) {
        left = run_of(experiment, ++at).count - 1;
    } else if (left >= run_of(experiment, at).count) {
        at = MAX(at - 1, 0);
        left = 0;
    }
    experiment_stop_at(experiment, at);
    experiment->lines_left = MAX(left, 0);
}
