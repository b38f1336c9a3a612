#include "round.h"

#include <stdlib.h>

#include "choices.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/gadget.h"

enum { MAX_TALLIES = 1 << 22 };

// In sixteenths of a doubling, as tuned on the campaign.
enum { RARE_PART_BONUS = 16, OLD_PAIR_PENALTY = 32 };

typedef enum Phase { PHASE_CHOOSE, PHASE_SEEK, PHASE_PLAY } Phase;

struct Round {
    Attempt *attempt;
    Estimate *estimate;
    RoundStyle style;
    Tree tree;
    Novelty novelty;
    Choices choices;
    uint64_t *heap; // priority and then node, the least first
    int heap_count;
    Phase phase;
    int most_gems;

    // The move being tried, in each timing in turn.
    Move move;
    int timing;
    MovePlay play;
    Features features;
    int progress;
    bool wins;
    World *worlds[MAX_TIMINGS];
};

static void heap_push(Round *round, int priority, int node)
{
    uint64_t entry = (uint64_t)priority << 32 | (uint32_t)node;
    int place = round->heap_count++;
    for (; place > 0 && round->heap[(place - 1) / 2] > entry; place = (place - 1) / 2)
        round->heap[place] = round->heap[(place - 1) / 2];
    round->heap[place] = entry;
}

static int heap_pop(Round *round)
{
    uint64_t *heap = round->heap, first = heap[0], last = heap[--round->heap_count];
    int place = 0;
    for (int child = 1; child < round->heap_count; place = child, child = 2 * child + 1) {
        child += child + 1 < round->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return (int)(uint32_t)first;
}

Round *round_new(Attempt *attempt, Estimate *estimate, RoundStyle style)
{
    Round *round = memory_new(1, sizeof *round);
    round->attempt = attempt;
    round->estimate = estimate;
    round->style = style;
    round->choices = (Choices){.attempt = attempt,
                               .tree = &round->tree,
                               .novelty = &round->novelty,
                               .grain = style.grain,
                               .is_narrow = style.bias.is_narrow,
                               .dice = {style.seed}};
    tree_init(&round->tree, attempt, style.timings, style.max_nodes);
    int tallies = 1024;
    while (tallies < MAX_TALLIES && tallies < 4 * style.max_nodes)
        tallies *= 2;
    round->novelty = novelty_new(tallies, style.grain, style.deadline > 0, style.bias.is_narrow);
    round->heap = memory_new((size_t)style.max_nodes, sizeof(uint64_t));
    heap_push(round, 0, 0);
    for (int i = 0; i < style.timings; i++)
        round->worlds[i] = world_copy(attempt->start);
    return round;
}

void round_free(Round *round)
{
    if (!round)
        return;
    for (int i = 0; i < round->style.timings; i++)
        world_free(round->worlds[i]);
    tree_free(&round->tree);
    novelty_free(&round->novelty);
    choices_free(&round->choices);
    free(round->heap);
    free(round);
}

static void play_timing(Round *round, int timing)
{
    round->timing = timing;
    attempt_restore(round->attempt, round->tree.worlds[timing]);
    round->play = move_play_begin(tree_latest_move(&round->tree), round->move, timing);
    round->phase = PHASE_PLAY;
}

static void try_next_move(Round *round)
{
    if (choices_next(&round->choices, &round->move))
        play_timing(round, 0);
    else
        round->phase = PHASE_CHOOSE;
}

// Sixteen times the logarithm to base 2, roughly, of a number from 1.
static int doublings(int number)
{
    int whole = 0;
    while (number >> (whole + 1))
        whole++;
    return 16 * whole + (number << 4 >> whole) - 16;
}

// A state that would be tried half as often as another is 16 further back.
static int priority(const Round *round, Familiarity known)
{
    int by_tile = doublings(known.tile + 1), by_part = doublings(known.part + 1) - RARE_PART_BONUS;
    // A stage that has had much work may be one that cannot be won.
    int crowding = round->style.bias.haste > 0 ? doublings(known.stage / 64 + 1) / 2 : 0;
    int rarity = by_tile < by_part ? by_tile : by_part;
    return (1 << 28) + rarity + (known.has_new_pair ? 0 : OLD_PAIR_PENALTY) + crowding -
           round->progress;
}

static int measure_progress(const Round *round)
{
    const World *world = round->attempt->sim.world;
    int taken = round->attempt->rules.treasure ? 0 : -world->hero.treasures;
    for (int i = 0; i < world->item_count; i++)
        taken += world_item_is_taken(world, i);
    int progress =
        taken * round->style.bias.greed -
        estimate_steps(round->estimate, round->features.stage) * round->style.bias.haste / 10;
    for (Gadget gadget = 0; gadget < GADGET_COUNT; gadget++)
        progress += hero_gadgets_left(&world->hero, gadget) * round->style.bias.thrift;
    return progress;
}

// Whether he could still win before the deadline, if nothing were in his way.
static bool has_time(const Round *round)
{
    const Sim *sim = &round->attempt->sim;
    if (round->style.deadline == 0)
        return true;
    Tile hero = sim->world->hero.mover.to;
    int to_exit = INT32_MAX, to_gem = 0;
    for (int i = 0; i < sim->level->item_count; i++) {
        Item item = sim->level->items[i];
        int dx = abs(item.tile.x - hero.x), dy = abs(item.tile.y - hero.y);
        int steps = !sim->level->diagonal ? dx + dy : dx > dy ? dx : dy;
        if (item.kind == ITEM_EXIT && steps < to_exit)
            to_exit = steps;
        if (item.kind == ITEM_GEM && steps > to_gem && !world_item_is_taken(sim->world, i))
            to_gem = steps;
    }
    return sim->world->tick + HERO_PACE * (to_gem > to_exit ? to_gem : to_exit) <
           round->style.deadline;
}

// Whether the move, just played on time, led somewhere worth keeping.
static bool is_promising(Round *round)
{
    const World *world = round->attempt->sim.world;
    round->move.end = round->move.kind == MOVE_STEP ? world->tick : round->move.end;
    round->wins = round->play.outcome == OUTCOME_WON;
    if (round->play.outcome == OUTCOME_LOST || !has_time(round))
        return false;
    if (round->wins)
        return true;
    bool walks_on = round->attempt->rules.fair && round->move.kind == MOVE_STEP;
    novelty_describe(&round->novelty, round->attempt, walks_on, &round->features);
    round->progress = measure_progress(round);
    return !novelty_is_repeat(&round->novelty, &round->features);
}

// Whether it went the same way in another timing.
static bool agrees(const Round *round)
{
    Tile tile = round->attempt->sim.world->hero.mover.to;
    return round->play.outcome != OUTCOME_LOST &&
           (round->move.kind != MOVE_STEP || tile_equal(tile, round->worlds[0]->hero.mover.to));
}

static void keep(Round *round)
{
    int node = tree_add(&round->tree, round->tree.current, round->move);
    if (round->wins)
        return;
    if (round->worlds[0]->hero.gems > round->most_gems)
        round->most_gems = round->worlds[0]->hero.gems;
    Familiarity known = novelty_record(&round->novelty, &round->features);
    heap_push(round, priority(round, known), node);
    if (round->choices.is_running) {
        choices_run_on(&round->choices, known.has_new_pair);
        tree_adopt(&round->tree, node, round->worlds);
    }
}

// Returns whether it has found a win.
static bool finish_timing(Round *round)
{
    bool is_alive = round->timing == 0 ? is_promising(round) : agrees(round);
    if (is_alive)
        world_assign(round->worlds[round->timing], round->attempt->sim.world);
    if (is_alive && round->timing + 1 < round->style.timings) {
        play_timing(round, round->timing + 1);
        return false;
    }
    if (is_alive)
        keep(round);
    if (is_alive && round->wins) {
        round->phase = PHASE_CHOOSE;
        return true;
    }
    if (!is_alive && round->choices.is_running)
        choices_end_run(&round->choices);
    try_next_move(round);
    return false;
}

RoundStatus round_advance(Round *round)
{
    while (attempt_may_work(round->attempt)) {
        if (round->tree.count == round->style.max_nodes)
            return ROUND_FULL;
        if (round->phase == PHASE_CHOOSE) {
            if (round->heap_count == 0)
                return ROUND_EXHAUSTED;
            round->attempt->spent += 16;
            tree_seek(&round->tree, heap_pop(round));
            round->phase = PHASE_SEEK;
        } else if (round->phase == PHASE_SEEK) {
            if (!tree_advance(&round->tree))
                break;
            choices_list(&round->choices);
            try_next_move(round);
        } else if (move_play_advance(&round->play, round->attempt) && finish_timing(round)) {
            return ROUND_WON;
        }
    }
    return ROUND_PAUSED;
}

Move *round_moves(const Round *round, int *count)
{
    const Node *nodes = round->tree.nodes;
    int last = round->tree.count - 1;
    *count = (int)nodes[last].depth;
    Move *moves = memory_new((size_t)*count, sizeof(Move));
    for (int node = last; node > 0; node = nodes[node].parent)
        moves[nodes[node].depth - 1] = nodes[node].move;
    return moves;
}

int round_states(const Round *round)
{
    return round->tree.count;
}

int round_most_gems(const Round *round)
{
    return round->most_gems;
}
