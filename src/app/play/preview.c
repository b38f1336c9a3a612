#include "preview.h"

void preview_free(Preview *preview)
{
    g_clear_pointer(&preview->foresight, foresight_free);
    route_free(&preview->route);
}

void preview_clear(Preview *preview)
{
    preview->kind = PREVIEW_NONE;
}

// The order is given in a copy of the world, so that the route is the one that he would take.
static void find_plain_route(Preview *preview, const Sim *sim)
{
    preview->route.count = 0;
    if (preview->order.kind != COMMAND_CLICK)
        return;
    Sim trial = {sim->level, world_copy(sim->world), sim->scratch};
    sim_command(&trial, preview->order, NULL);
    hero_route(&trial, &preview->route);
    world_free(trial.world);
}

static PreviewKind begin(Preview *preview, const Sim *sim, bool with_foresight)
{
    Command order = preview->order;
    if (tile_is_none(order.tile) || sim->world->state != WORLD_PLAYING)
        return PREVIEW_NONE;
    if (order.kind == COMMAND_PEBBLE) {
        preview->refusal = hero_throw_refusal(sim, order.tile);
        if (preview->refusal)
            return PREVIEW_REFUSAL;
    } else if (!hero_can_stand(sim, order.tile)) {
        return PREVIEW_NONE;
    } else if (!with_foresight) {
        find_plain_route(preview, sim);
        return PREVIEW_PLAIN;
    }
    if (!preview->foresight)
        preview->foresight = foresight_new();
    foresight_begin(preview->foresight, sim, order);
    return PREVIEW_FORECAST;
}

void preview_update(Preview *preview, const Game *game, Command order, bool with_foresight,
                    Deadline deadline)
{
    bool same = preview->kind != PREVIEW_NONE && preview->game_changes == game_changes(game) &&
                preview->order.kind == order.kind && tile_equal(preview->order.tile, order.tile);
    if (!same) {
        preview->order = order;
        preview->game_changes = game_changes(game);
        preview->kind = begin(preview, game_sim(game), with_foresight);
    }
    if (preview->kind != PREVIEW_FORECAST)
        return;
    while (!foresight_advance(preview->foresight, 1) && !deadline_has_passed(deadline))
        continue;
    preview->forecast = foresight_forecast(preview->foresight);
}

bool preview_is_unfinished(const Preview *preview)
{
    return preview->kind == PREVIEW_FORECAST && !preview->forecast->finished;
}

void preview_show(const Preview *preview, Frame *frame)
{
    if (preview->kind == PREVIEW_NONE)
        return;
    const Forecast *forecast = preview->kind == PREVIEW_FORECAST ? preview->forecast : NULL;
    if (preview->order.kind == COMMAND_PEBBLE) {
        frame->pebble_aim = preview->order.tile;
        frame->pebble_forecast = forecast;
    } else {
        frame->forecast = forecast;
        frame->plain_route = preview->kind == PREVIEW_PLAIN ? &preview->route : NULL;
    }
}
