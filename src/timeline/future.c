#include "tiptoe/timeline/future.h"

#include <stdlib.h>

#include "branch.h"
#include "snapshots.h"
#include "tiptoe/base/memory.h"

struct Future {
    const Game *game;
    uint64_t revision; // of the game, when this began
    Branch front;      // at the last known tick
    Branch viewer;     // at the tick last asked for, if it has a world
    Snapshots snapshots;
    Marks marks;
    Route route;
    int *route_ticks; // when he comes onto each of its tiles
    int route_ticks_capacity;
    int plan_end; // or -1 until it is known
};

Future *future_new(const Game *game, size_t budget)
{
    Future *future = memory_new(1, sizeof *future);
    *future = (Future){.game = game, .front.marks = &future->marks, .snapshots.budget = budget};
    return future;
}

void future_free(Future *future)
{
    if (!future)
        return;
    branch_free(&future->front);
    branch_free(&future->viewer);
    snapshots_free(&future->snapshots);
    route_free(&future->route);
    free(future->marks.items);
    free(future->route_ticks);
    free(future);
}

static int present_tick(const Future *future)
{
    return game_sim(future->game)->world->tick;
}

static void note_tick(Future *future)
{
    const Sim *sim = &future->front.sim;
    const World *world = sim->world;
    Tile tile = mover_tile(&world->hero.mover);
    if (!route_ends_at(&future->route, tile)) {
        route_append(&future->route, tile);
        future->route_ticks = memory_reserve(future->route_ticks, &future->route_ticks_capacity,
                                             future->route.count, sizeof(int));
        future->route_ticks[future->route.count - 1] = world->tick;
    }
    if (future->plan_end < 0 && (branch_is_done(&future->front) || world->state != WORLD_PLAYING))
        future->plan_end = world->tick;
    snapshots_offer(&future->snapshots, (Snapshot){sim->level, sim->world, future->front.applied},
                    present_tick(future));
}

static void start_afresh(Future *future)
{
    future->revision = game_revision(future->game);
    future->marks.count = future->route.count = 0;
    future->plan_end = -1;
    sim_free(&future->viewer.sim);
    snapshots_drop_after(&future->snapshots, -1);
    branch_begin(&future->front, game_present(future->game));
    note_tick(future);
}

static int larger(int a, int b)
{
    return a > b ? a : b;
}

FutureSpan future_span(const Future *future)
{
    const World *world = future->front.sim.world;
    FutureSpan span = {.known = world->tick};
    span.plan_end =
        larger(future->plan_end < 0 ? span.known : future->plan_end, present_tick(future));
    span.end = world->state == WORLD_PLAYING ? span.plan_end + FUTURE_TICKS : span.known;
    span.finished = span.known >= span.end;
    return span;
}

bool future_advance(Future *future, int ticks)
{
    const World *front = future->front.sim.world;
    if (!front || future->revision != game_revision(future->game) ||
        front->tick < present_tick(future))
        start_afresh(future);
    for (int i = 0; i < ticks && !future_span(future).finished; i++) {
        branch_step(&future->front, NULL);
        note_tick(future);
    }
    return future_span(future).finished;
}

const Marks *future_marks(const Future *future)
{
    return &future->marks;
}

Situation future_at(Future *future, int tick, int max_steps)
{
    Branch *viewer = &future->viewer;
    if (tick >= future->front.sim.world->tick)
        return branch_situation(&future->front);
    if (!viewer->sim.world) {
        branch_begin(viewer, (Situation){.sim = &future->front.sim});
        orders_append_to(&viewer->orders, orders_of(&future->front.orders));
        viewer->applied = future->front.applied;
    }
    const Snapshot *snapshot = snapshots_latest(&future->snapshots, tick);
    if (viewer->sim.world->tick > tick || viewer->sim.world->tick < snapshot->world->tick) {
        sim_restore(&viewer->sim, snapshot->world);
        viewer->applied = snapshot->commands_applied;
    }
    for (int i = 0; i < max_steps && viewer->sim.world->tick < tick; i++)
        branch_step(viewer, NULL);
    return branch_situation(viewer);
}

// The index of the tile that he is on at `tick`.
static int route_step_at(const Future *future, int tick)
{
    int step = 0;
    while (step + 1 < future->route.count && future->route_ticks[step + 1] <= tick)
        step++;
    return step;
}

// `first_step` is where the forecast's route begins.
static Moment next_moment(const Future *future, MarkKind kind, int tick, int first_step)
{
    const Mark *mark = marks_next(&future->marks, kind, tick);
    if (!mark)
        return (Moment){.tick = -1, .tile = NO_TILE, .enemy = -1};
    int step = route_step_at(future, kind == MARK_SEEN ? mark->tick - 1 : mark->tick);
    return (Moment){mark->tick, mark->tile, step - first_step, mark->subject};
}

Forecast future_forecast(const Future *future, int tick)
{
    int first = route_step_at(future, tick), count = future->route.count - first;
    Tile *tiles = future->route.tiles + first;
    return (Forecast){.finished = future_span(future).finished,
                      .route = {.tiles = tiles, .count = count},
                      .known = count,
                      .known_tick = future_span(future).known,
                      .seen = next_moment(future, MARK_SEEN, tick, first),
                      .caught = next_moment(future, MARK_CAUGHT, tick, first),
                      .arrives = {future->plan_end, tiles[count - 1], count - 1, -1},
                      .wins = future->front.sim.world->state == WORLD_WON};
}
