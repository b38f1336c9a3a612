#include "choices.h"

#include "tiptoe/base/hash.h"
#include "tiptoe/sim/gadget.h"
#include "tiptoe/sim/piece.h"

// These were tuned on the campaign.
enum { FIRST_THROWS = 12, LATER_THROWS = 2, NARROW_RANGE = 7 };
enum { PERCENT_WAITING_RUNS = 40, PERCENT_AIMLESS_RUNS = 40 };
enum { MAX_RUN_WAITS = 40, MAX_STALE_STEPS = 12 };

void choices_free(Choices *choices)
{
    route_free(&choices->run);
}

static Move make_move(const Choices *choices, MoveKind kind, CommandKind command, Tile tile)
{
    Move previous = tree_latest_move(choices->tree);
    Move move = {.begin = previous.end,
                 .x = (int16_t)tile.x,
                 .y = (int16_t)tile.y,
                 .kind = (uint8_t)kind,
                 .command = (uint8_t)command};
    bool is_order = kind != MOVE_WAIT && !move_continues(previous, move);
    move.order = (uint16_t)(previous.order + is_order);
    if (is_order && choices->attempt->rules.fair &&
        (previous.kind == MOVE_STEP || choices->tree->current == 0))
        move.begin += LEEWAY_TICKS;
    return move;
}

static Move make_wait(Choices *choices)
{
    Move wait = make_move(choices, MOVE_WAIT, COMMAND_CLICK, NO_TILE);
    int length = choices->grain;
    if (choices->attempt->rules.fair)
        length = LEEWAY_TICKS + (length < HERO_PACE ? dice_roll(&choices->dice, HERO_PACE) : 0);
    wait.end = wait.begin + length;
    return wait;
}

static void offer_steps(Choices *choices)
{
    const Sim *sim = &choices->attempt->sim;
    const Hero *hero = &sim->world->hero;
    for (Direction direction = DIR_RIGHT; direction <= DIR_NONE; direction++) {
        Tile tile = tile_step(hero->mover.to, direction);
        bool is_possible =
            direction == DIR_NONE
                ? hero->stop_count > 0 // he can halt a walk that he began with
                : step_rule(sim_grid(sim), hero_gait(sim), hero->mover.to, direction).refusal ==
                      REFUSAL_NONE;
        if (is_possible && !(choices->run_waits == 0 && choices->run.count > 1 &&
                             tile_equal(tile, choices->run.tiles[1])))
            choices->moves[choices->count++] = make_move(choices, MOVE_STEP, COMMAND_CLICK, tile);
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

static void offer_gadget(Choices *choices, Gadget gadget, Tile tile)
{
    if (choices->count == MAX_GADGET_CHOICES ||
        hero_gadget_refusal(&choices->attempt->sim, gadget, tile))
        return;
    Move move = make_move(choices, MOVE_GADGET, gadget_kinds[gadget].command, tile);
    move.end = move.begin + (choices->attempt->rules.fair ? 2 * LEEWAY_TICKS : PEBBLE_FLIGHT_TICKS);
    choices->moves[choices->count++] = move;
}

// There are too many throws to try them all from every state, so each gets a few at random.
static void offer_throws(Choices *choices, Gadget gadget, int tries)
{
    const Sim *sim = &choices->attempt->sim;
    const GadgetKind *kind = &gadget_kinds[gadget];
    Tile hero = sim->world->hero.mover.to;
    for (int i = 0; i < sim->level->active_count; i++) {
        const Fixture *fixture = &sim->level->fixtures[sim->level->active[i]];
        if (fixture_kind(fixture->kind)->hit && dice_roll(&choices->dice, 8) < tries)
            offer_gadget(choices, gadget, fixture->tile);
    }
    for (int i = 0; i < tries; i++) {
        Tile tile = hero;
        tile.x += dice_roll(&choices->dice, 2 * kind->range + 1) - kind->range;
        tile.y += dice_roll(&choices->dice, 2 * kind->range + 1) - kind->range;
        choices->attempt->spent += 1 + sim->world->enemy_count / 4;
        if (would_be_heard(sim->world, tile, kind->earshot + 1))
            offer_gadget(choices, gadget, tile);
    }
}

static void offer_gadgets(Choices *choices)
{
    const Sim *sim = &choices->attempt->sim;
    Tile hero = sim->world->hero.mover.to;
    uint64_t place = hash_add(hash_add(sim_lasting_key(sim), hero.x), hero.y);
    int tries = novelty_count(choices->novelty, place) == 0 ? FIRST_THROWS : LATER_THROWS;
    for (Gadget gadget = 0; gadget < GADGET_COUNT; gadget++) {
        const GadgetKind *kind = &gadget_kinds[gadget];
        if (hero_gadgets_left(&sim->world->hero, gadget) == 0)
            continue;
        if (kind->range > 0)
            offer_throws(choices, gadget, tries);
        else if (dice_roll(&choices->dice, 6) < tries &&
                 would_be_heard(sim->world, hero, kind->earshot + kind->delay / (2 * HERO_PACE)))
            offer_gadget(choices, gadget, hero);
    }
}

// Somewhere near, or somewhere that he has stepped before. It may be NO_TILE.
static Tile choose_anywhere(Choices *choices)
{
    const Sim *sim = &choices->attempt->sim;
    for (int i = 0; i < 8 && choices->is_narrow; i++) {
        Tile tile = sim->world->hero.mover.to;
        tile.x += dice_roll(&choices->dice, 2 * NARROW_RANGE + 1) - NARROW_RANGE;
        tile.y += dice_roll(&choices->dice, 2 * NARROW_RANGE + 1) - NARROW_RANGE;
        if (hero_can_stand(sim, tile))
            return tile;
    }
    Move earlier = choices->tree->nodes[dice_roll(&choices->dice, choices->tree->count)].move;
    return earlier.kind == MOVE_STEP ? move_command(earlier).tile : NO_TILE;
}

// The nearer of two, or NO_TILE if there is none.
static Tile choose_goal(Choices *choices)
{
    Tile goals[MAX_GOALS];
    int count = attempt_goals(choices->attempt, goals);
    if (count == 0)
        return NO_TILE;
    int first = dice_roll(&choices->dice, count), second = dice_roll(&choices->dice, count);
    return goals[first < second ? first : second];
}

// A run is perhaps a wait, and then the way that a click would take him.
static void plan_run(Choices *choices)
{
    const Sim *sim = &choices->attempt->sim;
    choices->run.count = choices->stale_steps = choices->run_waits = 0;
    choices->run_step = 1;
    if (dice_roll(&choices->dice, 100) < PERCENT_WAITING_RUNS)
        choices->run_waits =
            1 + dice_roll(&choices->dice, MAX_RUN_WAITS / (choices->is_narrow ? 2 : 1));
    Tile destination = dice_roll(&choices->dice, 100) < PERCENT_AIMLESS_RUNS
                           ? choose_anywhere(choices)
                           : choose_goal(choices);
    if (tile_is_none(destination))
        return;
    router_walk(sim_router(sim), ALGORITHM_ASTAR, hero_gait(sim), sim->world->hero.mover.to,
                destination, &choices->run);
    choices->attempt->spent += 16 + 3 * choices->run.count;
}

void choices_list(Choices *choices)
{
    attempt_restore(choices->attempt, choices->tree->worlds[0]);
    choices->count = 0;
    plan_run(choices);
    offer_gadgets(choices);
    offer_steps(choices);
    if (choices->run_waits == 0)
        choices->moves[choices->count++] = make_wait(choices);
}

bool choices_next(Choices *choices, Move *move)
{
    choices->is_running = choices->count == 0;
    if (!choices->is_running) {
        *move = choices->moves[--choices->count];
    } else if (choices->run_waits > 0) {
        choices->run_waits--;
        choices->stale_steps = 0;
        *move = make_wait(choices);
    } else if (choices->run_step < choices->run.count && choices->stale_steps <= MAX_STALE_STEPS) {
        *move =
            make_move(choices, MOVE_STEP, COMMAND_CLICK, choices->run.tiles[choices->run_step++]);
    } else {
        return false;
    }
    return true;
}

void choices_run_on(Choices *choices, bool is_fresh)
{
    choices->stale_steps = is_fresh ? 0 : choices->stale_steps + 1;
}

void choices_end_run(Choices *choices)
{
    choices->run.count = choices->run_waits = 0;
}
