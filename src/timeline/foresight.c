#include "tiptoe/timeline/foresight.h"

#include <limits.h>
#include <stdlib.h>

#include "branch.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/sim/gadget.h"

// Long enough for a lured guard to come, which is the danger in a throw.
enum { LURE_LINGER_TICKS = 360 };
// Long enough for a chase to end one way or the other.
enum { CHASE_LINGER_TICKS = 600 };
enum { NEAR_TILES = 40 };

struct Foresight {
    Forecast forecast;
    Branch branch;
    World *sighting; // the world as he is first seen
    bool order_taken;
    int limit;        // the tick at which it stops, finished or not
    int chase_ticks;  // to look past `last_tick` once he is seen
    int landing_tick; // at which the gadget sounds, or -1
    int last_tick;    // to look at, or -1 while he is still walking
    int lure_capacity;
    Route leg;
};

static const Moment NEVER = {.tick = -1, .tile = {-1, -1}, .enemy = -1};

Foresight *foresight_new(void)
{
    return memory_new(1, sizeof(Foresight));
}

void foresight_free(Foresight *foresight)
{
    if (!foresight)
        return;
    branch_free(&foresight->branch);
    world_free(foresight->sighting);
    route_free(&foresight->forecast.route);
    route_free(&foresight->leg);
    free(foresight->forecast.lures);
    free(foresight);
}

static Moment moment_now(const Foresight *foresight, int enemy)
{
    const Route *route = &foresight->forecast.route;
    return (Moment){foresight->branch.sim.world->tick, route->tiles[route->count - 1],
                    route->count - 1, enemy};
}

// Notes where the hero has got to, and whether there is any more to see.
static void take_stock(Foresight *foresight)
{
    Forecast *forecast = &foresight->forecast;
    const World *world = foresight->branch.sim.world;
    Tile tile = mover_tile(&world->hero.mover);
    if (!route_ends_at(&forecast->route, tile))
        route_append(&forecast->route, tile);
    forecast->known = forecast->route.count;
    forecast->known_tick = world->tick;

    if (foresight->last_tick < 0 && branch_is_done(&foresight->branch)) {
        foresight->last_tick = world->tick + FORESIGHT_LINGER_TICKS;
        if (foresight->landing_tick >= 0)
            foresight->last_tick =
                (world->tick > foresight->landing_tick ? world->tick : foresight->landing_tick) +
                LURE_LINGER_TICKS;
        else if (foresight->order_taken && tile_equal(tile, forecast->order.tile))
            forecast->arrives = moment_now(foresight, -1);
    }
    if (world->state == WORLD_CAUGHT) {
        forecast->caught = moment_now(foresight, world->caught_by);
        forecast->ghosts = world;
    }
    forecast->wins = world->state == WORLD_WON;
    int chase = forecast->seen.tick >= 0 ? foresight->chase_ticks : 0;
    forecast->finished = world->state != WORLD_PLAYING ||
                         (foresight->last_tick >= 0 && world->tick >= foresight->last_tick + chase);
}

static void begin(Foresight *foresight, Situation from, Command order, int chase_ticks)
{
    Forecast *forecast = &foresight->forecast;
    *forecast = (Forecast){.order = order,
                           .route = {forecast->route.tiles, 0, forecast->route.capacity},
                           .seen = NEVER,
                           .caught = NEVER,
                           .arrives = NEVER,
                           .lures = forecast->lures};
    branch_begin(&foresight->branch, from);
    forecast->continues = branch_situation(&foresight->branch).orders.count > 0;
    foresight->chase_ticks = chase_ticks;
    foresight->limit = INT_MAX;

    foresight->order_taken = sim_command(&foresight->branch.sim, order, NULL);
    Gadget gadget = gadget_of_command(order.kind);
    bool throws = foresight->order_taken && gadget != GADGET_COUNT;
    foresight->landing_tick = throws ? from.sim->world->tick + gadget_kinds[gadget].delay : -1;
    foresight->last_tick = -1;
    hero_drop_spent_stops(&foresight->branch.sim);
    take_stock(foresight);
}

void foresight_begin(Foresight *foresight, const Sim *sim, Command order)
{
    begin(foresight, (Situation){.sim = sim}, order, 0);
}

void foresight_begin_in_plan(Foresight *foresight, Situation from, Command order)
{
    begin(foresight, from, order, CHASE_LINGER_TICKS);
}

void foresight_begin_nearby(Foresight *foresight, Situation from, Command order)
{
    foresight_begin_in_plan(foresight, from, order);
    sim_drop_distant_enemies(&foresight->branch.sim, NEAR_TILES);
    foresight->limit = from.sim->world->tick + FORESIGHT_NEAR_TICKS;
}

static void note_lures(Foresight *foresight, const Events *events)
{
    Forecast *forecast = &foresight->forecast;
    const Sim *future = &foresight->branch.sim;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        if (event.kind != EVENT_HEARD ||
            !tile_within(event.tile, forecast->order.tile,
                         gadget_kinds[gadget_of_command(forecast->order.kind)].earshot))
            continue;
        const Enemy *enemy = world_enemy_by_id(future->world, event.enemy);
        int known = 0;
        while (known < forecast->lure_count && forecast->lures[known].enemy != enemy->id)
            known++;
        if (known < forecast->lure_count)
            continue;
        Tile goal = router_nearest(sim_router(future), enemy_kind_gait(enemy->kind, future->level),
                                   enemy->mover.to, forecast->order.tile);
        forecast->lures = memory_reserve(forecast->lures, &foresight->lure_capacity,
                                         forecast->lure_count + 1, sizeof(Lure));
        forecast->lures[forecast->lure_count++] = (Lure){enemy->id, goal};
    }
}

static void play_tick(Foresight *foresight)
{
    Forecast *forecast = &foresight->forecast;
    const World *world = foresight->branch.sim.world;
    int alerts = world->alerts;
    Events events;
    events.count = 0;
    branch_step(&foresight->branch, &events);

    // Sight comes before moves, so he was seen on the tile that the route ended on until now.
    if (forecast->seen.tick < 0 && world->alerts > alerts) {
        forecast->seen = moment_now(foresight, world->alerted_by);
        world_free(foresight->sighting);
        forecast->ghosts = foresight->sighting = world_copy(world);
    }
    if (world->tick == foresight->landing_tick)
        note_lures(foresight, &events);
    take_stock(foresight);
}

bool foresight_advance(Foresight *foresight, int ticks)
{
    Forecast *forecast = &foresight->forecast;
    forecast->route.count = forecast->known;
    for (int i = 0; i < ticks && !forecast->finished && forecast->known_tick < foresight->limit;
         i++)
        play_tick(foresight);
    return forecast->finished || forecast->known_tick >= foresight->limit;
}

static void extend(Route *route, const Route *leg)
{
    for (int i = 0; i < leg->count; i++)
        if (!route_ends_at(route, leg->tiles[i]))
            route_append(route, leg->tiles[i]);
}

const Forecast *foresight_forecast(Foresight *foresight)
{
    Forecast *forecast = &foresight->forecast;
    Route *route = &forecast->route;
    const Sim *future = &foresight->branch.sim;
    if (!future->world || forecast->wins || route->count > forecast->known)
        return forecast;

    // What has not been played, as he was caught or time ran out, is shown as he would plan it.
    const Hero *hero = &future->world->hero;
    hero_route(future, &foresight->leg);
    extend(route, &foresight->leg);
    for (int stop = 1; stop < hero->stop_count; stop++) {
        router_walk(sim_router(future), hero->algorithm, hero_gait(future),
                    route->tiles[route->count - 1], hero->stops[stop], &foresight->leg);
        extend(route, &foresight->leg);
    }
    return forecast;
}
