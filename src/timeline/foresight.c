#include "tiptoe/timeline/foresight.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

// Long enough for a lured guard to come, which is the danger in a throw.
enum { PEBBLE_LINGER_TICKS = 360 };

struct Foresight {
    Forecast forecast;
    Sim future;
    World *sighting; // the world as he is first seen
    bool order_taken;
    int landing_tick; // of the pebble, or -1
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
    sim_free(&foresight->future);
    world_free(foresight->sighting);
    route_free(&foresight->forecast.route);
    route_free(&foresight->leg);
    free(foresight->forecast.lures);
    free(foresight);
}

static Moment moment_now(const Foresight *foresight, int enemy)
{
    const Route *route = &foresight->forecast.route;
    return (Moment){foresight->future.world->tick, route->tiles[route->count - 1], route->count - 1,
                    enemy};
}

// Notes where the hero has got to, and whether there is any more to see.
static void take_stock(Foresight *foresight)
{
    Forecast *forecast = &foresight->forecast;
    const World *world = foresight->future.world;
    Tile tile = mover_tile(&world->hero.mover);
    if (!route_ends_at(&forecast->route, tile))
        route_append(&forecast->route, tile);
    forecast->known = forecast->route.count;

    if (foresight->last_tick < 0 && hero_stands_still(&world->hero)) {
        foresight->last_tick = world->tick + FORESIGHT_LINGER_TICKS;
        if (foresight->landing_tick >= 0)
            foresight->last_tick = world->tick + PEBBLE_LINGER_TICKS;
        else if (foresight->order_taken && tile_equal(tile, forecast->order.tile))
            forecast->arrives = moment_now(foresight, -1);
    }
    if (world->state == WORLD_CAUGHT) {
        forecast->caught = moment_now(foresight, world->caught_by);
        forecast->ghosts = world;
    }
    forecast->wins = world->state == WORLD_WON;
    forecast->finished = world->state != WORLD_PLAYING || world->tick == foresight->last_tick;
}

void foresight_begin(Foresight *foresight, const Sim *sim, Command order)
{
    Forecast *forecast = &foresight->forecast;
    *forecast = (Forecast){.order = order,
                           .route = {forecast->route.tiles, 0, forecast->route.capacity},
                           .seen = NEVER,
                           .caught = NEVER,
                           .arrives = NEVER,
                           .lures = forecast->lures};
    sim_free(&foresight->future);
    foresight->future = sim_copy(sim);

    foresight->order_taken = sim_command(&foresight->future, order, NULL);
    bool throws = foresight->order_taken && order.kind == COMMAND_PEBBLE;
    foresight->landing_tick = throws ? sim->world->tick + PEBBLE_FLIGHT_TICKS : -1;
    foresight->last_tick = -1;
    hero_drop_spent_stops(&foresight->future);
    take_stock(foresight);
}

static void note_lures(Foresight *foresight, const Events *events)
{
    Forecast *forecast = &foresight->forecast;
    const Sim *future = &foresight->future;
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        if (event.kind != EVENT_HEARD ||
            !tile_within(event.tile, forecast->order.tile, PEBBLE_EARSHOT))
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
    const World *world = foresight->future.world;
    int alerts = world->alerts;
    Events events;
    events.count = 0;
    sim_step(&foresight->future, &events);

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
    for (int i = 0; i < ticks && !forecast->finished; i++)
        play_tick(foresight);
    return forecast->finished;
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
    const Sim *future = &foresight->future;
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
