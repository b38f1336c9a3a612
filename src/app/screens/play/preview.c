#include "preview.h"

// One search cannot be spread over frames, and across a huge map of mixed ground it takes several.
// Once one has, distant tiles wait until the pointer and the world are still.
enum { FAR_TILES = 100, SLOW_MICROSECONDS = 8 * 1000, STILL_MICROSECONDS = 150 * 1000 };

// How much of a frame foresight may take. It gets more while the world is not using any.
enum { RUNNING_MILLISECONDS = 2, STILL_MILLISECONDS = 6 };

// Among so many, that time foresees about one step, and the next tick throws it away.
enum { OUTRUNNING_CROWD = 2500 };

void preview_free(Preview *preview)
{
    g_clear_pointer(&preview->foresight, foresight_free);
}

void preview_clear(Preview *preview)
{
    preview->kind = PREVIEW_NONE;
}

Deadline preview_allow_time(Preview *preview, const World *world, bool world_is_running)
{
    preview->is_outrun = world_is_running && world->enemy_count >= OUTRUNNING_CROWD;
    if (preview->is_outrun)
        return deadline_in(0);
    return deadline_in(world_is_running ? RUNNING_MILLISECONDS : STILL_MILLISECONDS);
}

// What kind of preview the order calls for.
static PreviewKind assess(Preview *preview, const Sim *sim, bool with_foresight)
{
    Command order = preview->order;
    if (tile_is_none(order.tile) || sim->world->state != WORLD_PLAYING)
        return PREVIEW_NONE;
    if (order.kind == COMMAND_PEBBLE) {
        preview->refusal = hero_throw_refusal(sim, order.tile);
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

static void begin(Preview *preview, const Sim *sim, bool with_foresight, Deadline deadline)
{
    preview->kind = assess(preview, sim, with_foresight);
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
    foresight_begin(preview->foresight, sim, preview->order);
    advance(preview, deadline);
    if (far)
        preview->far_is_slow = g_get_monotonic_time() - start > SLOW_MICROSECONDS;
}

void preview_update(Preview *preview, const Game *game, Command order, bool with_foresight,
                    Deadline deadline)
{
    bool same = preview->kind != PREVIEW_NONE && preview->game_changes == game_changes(game) &&
                preview->order.kind == order.kind && tile_equal(preview->order.tile, order.tile);
    if (!same) {
        preview->order = order;
        preview->game_changes = game_changes(game);
        preview->changed_at = g_get_monotonic_time();
    }
    if (!same || preview->kind == PREVIEW_PUT_OFF)
        begin(preview, game_sim(game), with_foresight, deadline);
    else if (preview->kind == PREVIEW_FORECAST)
        advance(preview, deadline);
}

bool preview_is_unfinished(const Preview *preview)
{
    return preview->kind == PREVIEW_PUT_OFF ||
           (preview->kind == PREVIEW_FORECAST && !preview->forecast->finished);
}

void preview_show(const Preview *preview, Frame *frame)
{
    if (preview->kind == PREVIEW_NONE || preview->kind == PREVIEW_PUT_OFF)
        return;
    const Forecast *forecast = preview->kind == PREVIEW_FORECAST ? preview->forecast : NULL;
    if (preview->order.kind == COMMAND_PEBBLE) {
        frame->pebble_aim = preview->order.tile;
        frame->pebble_forecast = forecast;
    } else {
        frame->forecast = forecast;
        frame->plain_route = preview->kind == PREVIEW_PLAIN ? &preview->forecast->route : NULL;
    }
}
