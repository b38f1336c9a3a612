#include "preview.h"

// One search cannot be spread over frames, and across a huge map of mixed ground it takes several.
// Once one has, distant tiles wait until the pointer and the world are still.
enum { FAR_TILES = 100, SLOW_MICROSECONDS = 8 * 1000, STILL_MICROSECONDS = 150 * 1000 };

// How much of a frame foresight may take. It gets more while the world is not using any.
enum { RUNNING_MILLISECONDS = 2, STILL_MILLISECONDS = 6 };

// The safe moments get most while the pointer rests, and are given up where they would take
// minutes.
enum {
    RESTING_MILLISECONDS = 5,
    MOVING_MILLISECONDS = 1,
    FIND_MILLISECONDS = 400,
    SAFE_MICROSECONDS = 3 * G_USEC_PER_SEC
};
enum { SAFE_MOVES_BETWEEN_LOOKS = 2000 }; // of one enemy by one tick, between looks at the clock

void preview_free(Preview *preview)
{
    preview_clear(preview);
    g_clear_pointer(&preview->foresight, foresight_free);
}

void preview_clear(Preview *preview)
{
    preview->kind = PREVIEW_NONE;
    g_clear_pointer(&preview->safe, safe_moments_free);
}

// What kind of preview the order calls for.
static PreviewKind assess(Preview *preview, const Sim *sim, bool with_foresight)
{
    Command order = preview->order;
    if (tile_is_none(order.tile) || sim->world->state != WORLD_PLAYING)
        return PREVIEW_NONE;
    if (!command_is_walk(order)) {
        preview->refusal = hero_gadget_refusal(sim, gadget_of_command(order.kind), order.tile);
        return preview->refusal ? PREVIEW_REFUSAL : PREVIEW_FORECAST;
    }
    if (!hero_can_stand(sim, order.tile))
        return PREVIEW_NONE;
    return with_foresight ? PREVIEW_FORECAST : PREVIEW_PLAIN;
}

// A forecast that is never played still knows the route, which is all that a plain preview shows.
static void advance(Preview *preview, Deadline deadline)
{
    while (preview->kind == PREVIEW_FORECAST && !foresight_advance(preview->foresight, 1) &&
           !deadline_has_passed(deadline))
        continue;
    preview->forecast = foresight_forecast(preview->foresight);
}

static bool is_moving_crowd(PreviewRequest request)
{
    return request.running && request.situation.sim->world->enemy_count >= CROWD;
}

static void begin(Preview *preview, PreviewRequest request, Deadline deadline)
{
    const Sim *sim = request.situation.sim;
    preview->kind = assess(preview, sim, request.with_foresight);
    if (preview->kind == PREVIEW_NONE || preview->kind == PREVIEW_REFUSAL)
        return;
    int64_t start = g_get_monotonic_time();
    bool far = !tile_within(sim->world->hero.mover.to, preview->order.tile, FAR_TILES);
    if (far && preview->far_is_slow && start - preview->changed_at < STILL_MICROSECONDS) {
        preview->kind = PREVIEW_PUT_OFF;
        return;
    }
    if (!preview->foresight)
        preview->foresight = foresight_new();
    preview->is_nearby = is_moving_crowd(request);
    (preview->is_nearby ? foresight_begin_nearby : foresight_begin_in_plan)(
        preview->foresight, request.situation, preview->order);
    advance(preview, deadline);
    if (far)
        preview->far_is_slow = g_get_monotonic_time() - start > SLOW_MICROSECONDS;
}

static void update_forecast(Preview *preview, PreviewRequest request, Deadline deadline)
{
    Command order = request.order;
    order.tick = request.situation.sim->world->tick;
    if (request.replaces_plan)
        request.situation.orders = orders_until(request.situation.orders, order.tick);
    bool same_question = preview->revision == request.revision &&
                         preview->order.kind == order.kind &&
                         tile_equal(preview->order.tile, order.tile);
    bool same = preview->kind != PREVIEW_NONE && same_question &&
                preview->order.tick == order.tick &&
                preview->later_orders == request.situation.orders.count &&
                preview->is_nearby == is_moving_crowd(request);
    if (!same_question || (preview->safe && !safe_moments_cover(preview->safe, order.tick)))
        g_clear_pointer(&preview->safe, safe_moments_free);
    if (!same) {
        preview->order = order;
        preview->revision = request.revision;
        preview->later_orders = request.situation.orders.count;
        preview->changed_at = g_get_monotonic_time();
        preview->safe_microseconds = 0;
    }
    if (!same || preview->kind == PREVIEW_PUT_OFF)
        begin(preview, request, deadline);
    else if (preview->kind == PREVIEW_FORECAST)
        advance(preview, deadline);
}

static bool wants_safe_moments(const Preview *preview)
{
    return preview->kind == PREVIEW_FORECAST && preview->order.kind == COMMAND_CLICK &&
           preview->forecast->finished && !preview->is_nearby &&
           preview->safe_microseconds < SAFE_MICROSECONDS;
}

// Returns whether there is more to do.
static bool try_moments(Preview *preview, Situation situation)
{
    if (!wants_safe_moments(preview))
        return false;
    int64_t start = g_get_monotonic_time();
    if (!preview->safe)
        preview->safe = safe_moments_new(situation, preview->order.tile);
    int steps = MAX(1, SAFE_MOVES_BETWEEN_LOOKS / (situation.sim->world->enemy_count + 8));
    preview->safe_progress = safe_moments_advance(preview->safe, preview->order.tick, steps);
    preview->safe_microseconds += g_get_monotonic_time() - start;
    return preview->safe_progress != SAFE_FINISHED;
}

void preview_update(Preview *preview, PreviewRequest request)
{
    Deadline deadline =
        deadline_in(request.pointer_rests ? RESTING_MILLISECONDS : MOVING_MILLISECONDS);
    bool same_tile = tile_equal(preview->order.tile, request.order.tile);
    update_forecast(preview, request,
                    deadline_in(request.running ? RUNNING_MILLISECONDS : STILL_MILLISECONDS));
    // A tile that the pointer only sweeps over is not worth them.
    while (same_tile && try_moments(preview, request.situation) && !deadline_has_passed(deadline))
        continue;
}

void preview_finish(Preview *preview, PreviewRequest request)
{
    update_forecast(preview, request, NO_DEADLINE);
    while (try_moments(preview, request.situation))
        continue;
}

int preview_find_safe_tick(Preview *preview, PreviewRequest request)
{
    Deadline deadline = deadline_in(FIND_MILLISECONDS);
    update_forecast(preview, request, deadline);
    int tick = -1;
    for (bool more = true; more && tick < 0 && !deadline_has_passed(deadline);) {
        more = try_moments(preview, request.situation);
        tick = preview->safe ? safe_moments_first(preview->safe, preview->order.tick) : -1;
    }
    return tick;
}

bool preview_is_unfinished(const Preview *preview)
{
    return preview->kind == PREVIEW_PUT_OFF ||
           (preview->kind == PREVIEW_FORECAST && !preview->forecast->finished) ||
           (wants_safe_moments(preview) &&
            (!preview->safe || preview->safe_progress != SAFE_FINISHED));
}

void preview_show(const Preview *preview, Frame *frame)
{
    if (preview->kind == PREVIEW_NONE || preview->kind == PREVIEW_PUT_OFF)
        return;
    const Forecast *forecast = preview->kind == PREVIEW_FORECAST ? preview->forecast : NULL;
    if (!command_is_walk(preview->order)) {
        frame->gadget = gadget_of_command(preview->order.kind);
        frame->pebble_aim = preview->order.tile;
        frame->pebble_forecast = forecast;
    } else {
        frame->forecast = forecast;
        frame->plain_route = preview->kind == PREVIEW_PLAIN ? &preview->forecast->route : NULL;
    }
}
