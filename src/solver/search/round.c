#include "round.h"

#include <stdlib.h>

#include "novelty.h"
#include "tiptoe/base/dice.h"
#include "tiptoe/base/hash.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/gadget.h"
#include "tiptoe/sim/piece.h"
#include "tree.h"

enum { MAX_GADGET_CHOICES = 22, MAX_CHOICES = MAX_GADGET_CHOICES + 10, MAX_TALLIES = 1 << 22 };

// These were tuned on the campaign. Priorities are in sixteenths of a doubling.
enum { FIRST_THROWS = 12, LATER_THROWS = 2, NARROW_RANGE = 7 };
enum {
    PERCENT_WAITING_RUNS = 40,
    PERCENT_AIMLESS_RUNS = 40,
    MAX_RUN_WAITS = 40,
    MAX_STALE_STEPS = 12
};
enum { RARE_PART_BONUS = 16, OLD_PAIR_PENALTY = 32 };

typedef enum Phase { PHASE_CHOOSE, PHASE_SEEK, PHASE_PLAY } Phase;

struct Round {
    Attempt *attempt;
    Estimate *estimate;
    RoundStyle style;
    Dice dice;
    Tree tree;
    Novelty novelty;
    uint64_t *heap; // priority and then node, the least first
    int heap_count;
    Phase phase;
    int most_gems;

    // The moves still to try from the tree's current node, and then the run.
    Move choices[MAX_CHOICES];
    int choice_count;
    Route run;
    int run_waits, run_step, stale_steps;

    // The move being tried, in each timing in turn.
    Move move;
    bool is_running;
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
    round->dice.state = style.seed;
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
    route_free(&round->run);
    free(round->heap);
    free(round);
}

static Move previous_move(const Round *round)
{
    return round->tree.nodes[round->tree.current].move;
}

static Move make_move(const Round *round, MoveKind kind, CommandKind command, Tile tile)
{
    Move previous = previous_move(round);
    Move move = {.begin = previous.end,
                 .x = (int16_t)tile.x,
                 .y = (int16_t)tile.y,
                 .kind = (uint8_t)kind,
                 .command = (uint8_t)command};
    bool is_order = kind != MOVE_WAIT && !move_continues(previous, move);
    move.order = (uint16_t)(previous.order + is_order);
    if (is_order && round->attempt->rules.fair &&
        (previous.kind == MOVE_STEP || round->tree.current == 0))
        move.begin += LEEWAY_TICKS;
    return move;
}

static Move make_wait(Round *round)
{
    Move wait = make_move(round, MOVE_WAIT, COMMAND_CLICK, NO_TILE);
    int length = round->style.grain;
    if (round->attempt->rules.fair)
        length = LEEWAY_TICKS + (length < HERO_PACE ? dice_roll(&round->dice, HERO_PACE) : 0);
    wait.end = wait.begin + length;
    return wait;
}

static void offer_steps(Round *round)
{
    const Sim *sim = &round->attempt->sim;
    const Hero *hero = &sim->world->hero;
    for (Direction direction = DIR_RIGHT; direction <= DIR_NONE; direction++) {
        Tile tile = tile_step(hero->mover.to, direction);
        bool is_possible =
            direction == DIR_NONE
                ? hero->stop_count > 0 // he can halt a walk that he began with
                : step_rule(sim_grid(sim), hero_gait(sim), hero->mover.to, direction).refusal ==
                      REFUSAL_NONE;
        if (is_possible && !(round->run_waits == 0 && round->run.count > 1 &&
                             tile_equal(tile, round->run.tiles[1])))
            round->choices[round->choice_count++] =
                make_move(round, MOVE_STEP, COMMAND_CLICK, tile);
    }
}

static bool would_be_heard(const World *world, Tile tile, int earshot)
{
    for (int i = 0; i < world->enemy_count; i++)
        if (enemy_kind(world->enemies[i].kind)->hear &&
            tile_within(world->enemies[i].mover.to, tile, earshot))
            return true;
    return false;
}

static void offer_gadget(Round *round, Gadget gadget, Tile tile)
{
    if (round->choice_count == MAX_GADGET_CHOICES ||
        hero_gadget_refusal(&round->attempt->sim, gadget, tile))
        return;
    Move move = make_move(round, MOVE_GADGET, gadget_kinds[gadget].command, tile);
    move.end = move.begin + (round->attempt->rules.fair ? 2 * LEEWAY_TICKS : PEBBLE_FLIGHT_TICKS);
    round->choices[round->choice_count++] = move;
}

// There are too many throws to try them all from every state, so each gets a few at random.
static void offer_throws(Round *round, Gadget gadget, int tries)
{
    const Sim *sim = &round->attempt->sim;
    const GadgetKind *kind = &gadget_kinds[gadget];
    Tile hero = sim->world->hero.mover.to;
    for (int i = 0; i < sim->level->active_count; i++) {
        const Fixture *fixture = &sim->level->fixtures[sim->level->active[i]];
        if (fixture_kind(fixture->kind)->hit && dice_roll(&round->dice, 8) < tries)
            offer_gadget(round, gadget, fixture->tile);
    }
    for (int i = 0; i < tries; i++) {
        Tile tile = hero;
        tile.x += dice_roll(&round->dice, 2 * kind->range + 1) - kind->range;
        tile.y += dice_roll(&round->dice, 2 * kind->range + 1) - kind->range;
        round->attempt->spent += 1 + sim->world->enemy_count / 4;
        if (would_be_heard(sim->world, tile, kind->earshot + 1))
            offer_gadget(round, gadget, tile);
    }
}

static void offer_gadgets(Round *round)
{
    const Sim *sim = &round->attempt->sim;
    Tile hero = sim->world->hero.mover.to;
    uint64_t place = hash_add(hash_add(sim_lasting_key(sim), hero.x), hero.y);
    int tries = novelty_count(&round->novelty, place) == 0 ? FIRST_THROWS : LATER_THROWS;
    for (Gadget gadget = 0; gadget < GADGET_COUNT; gadget++) {
        const GadgetKind *kind = &gadget_kinds[gadget];
        if (hero_gadgets_left(&sim->world->hero, gadget) == 0)
            continue;
        if (kind->range > 0)
            offer_throws(round, gadget, tries);
        else if (dice_roll(&round->dice, 6) < tries &&
                 would_be_heard(sim->world, hero, kind->earshot + kind->delay / (2 * HERO_PACE)))
            offer_gadget(round, gadget, hero);
    }
}

// Somewhere near, or somewhere that he has stepped before. It may be NO_TILE.
static Tile choose_anywhere(Round *round)
{
    const Sim *sim = &round->attempt->sim;
    for (int i = 0; i < 8 && round->style.bias.is_narrow; i++) {
        Tile tile = sim->world->hero.mover.to;
        tile.x += dice_roll(&round->dice, 2 * NARROW_RANGE + 1) - NARROW_RANGE;
        tile.y += dice_roll(&round->dice, 2 * NARROW_RANGE + 1) - NARROW_RANGE;
        if (hero_can_stand(sim, tile))
            return tile;
    }
    Move earlier = round->tree.nodes[dice_roll(&round->dice, round->tree.count)].move;
    return earlier.kind == MOVE_STEP ? move_command(earlier).tile : NO_TILE;
}

// The nearer of two, or NO_TILE if there is none.
static Tile choose_goal(Round *round)
{
    Tile goals[MAX_GOALS];
    int count = attempt_goals(round->attempt, goals);
    if (count == 0)
        return NO_TILE;
    int first = dice_roll(&round->dice, count), second = dice_roll(&round->dice, count);
    return goals[first < second ? first : second];
}

// A run is perhaps a wait, and then the way that a click would take him.
static void plan_run(Round *round)
{
    const Sim *sim = &round->attempt->sim;
    round->run.count = round->stale_steps = round->run_waits = 0;
    round->run_step = 1;
    if (dice_roll(&round->dice, 100) < PERCENT_WAITING_RUNS)
        round->run_waits =
            1 + dice_roll(&round->dice, MAX_RUN_WAITS / (round->style.bias.is_narrow ? 2 : 1));
    Tile destination = dice_roll(&round->dice, 100) < PERCENT_AIMLESS_RUNS ? choose_anywhere(round)
                                                                           : choose_goal(round);
    if (tile_is_none(destination))
        return;
    router_walk(sim_router(sim), ALGORITHM_ASTAR, hero_gait(sim), sim->world->hero.mover.to,
                destination, &round->run);
    round->attempt->spent += 16 + 3 * round->run.count;
}

static void list_choices(Round *round)
{
    attempt_restore(round->attempt, round->tree.worlds[0]);
    round->choice_count = 0;
    plan_run(round);
    offer_gadgets(round);
    offer_steps(round);
    if (round->run_waits == 0)
        round->choices[round->choice_count++] = make_wait(round);
}

static void play_timing(Round *round, int timing)
{
    round->timing = timing;
    attempt_restore(round->attempt, round->tree.worlds[timing]);
    round->play = move_play_begin(previous_move(round), round->move, timing);
    round->phase = PHASE_PLAY;
}

static void try_next_move(Round *round)
{
    round->is_running = round->choice_count == 0;
    if (!round->is_running) {
        round->move = round->choices[--round->choice_count];
    } else if (round->run_waits > 0) {
        round->run_waits--;
        round->stale_steps = 0;
        round->move = make_wait(round);
    } else if (round->run_step < round->run.count && round->stale_steps <= MAX_STALE_STEPS) {
        Tile tile = round->run.tiles[round->run_step++];
        round->move = make_move(round, MOVE_STEP, COMMAND_CLICK, tile);
    } else {
        round->phase = PHASE_CHOOSE;
        return;
    }
    play_timing(round, 0);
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
    if (round->is_running) {
        round->stale_steps = known.has_new_pair ? 0 : round->stale_steps + 1;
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
    if (!is_alive && round->is_running)
        round->run.count = round->run_waits = 0;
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
            list_choices(round);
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
