#include "readout.h"

G_GNUC_PRINTF(2, 3) static Readout say(UiInk ink, const char *format, ...)
{
    Readout readout = {.ink = ink};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(readout.words, sizeof readout.words, format, arguments);
    va_end(arguments);
    return readout;
}

static bool is_one_of_a_kind(const World *world, const Enemy *enemy)
{
    for (int i = 0; i < world->enemy_count; i++)
        if (world->enemies[i].kind == enemy->kind && world->enemies[i].id != enemy->id)
            return false;
    return true;
}

static Readout done_by(const char *deed, const World *world, int id)
{
    const Enemy *enemy = world_enemy_by_id(world, id);
    const char *name = enemy ? enemy_kind(enemy->kind)->name : "enemy";
    const char *article = enemy && is_one_of_a_kind(world, enemy) ? "the"
                          : strchr("aeiou", *name)                ? "an"
                                                                  : "a";
    return say(UI_INK_DANGER, "%s by %s %s", deed, article, name);
}

static Readout in_time(Readout what, Moment moment, const World *world)
{
    int tenths = ((moment.tick - world->tick) * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    return say(what.ink, "%s in %d.%d s", what.words, tenths / 10, tenths % 10);
}

static Readout read_trouble(const Forecast *forecast, const World *world)
{
    bool caught = forecast->caught.tick >= 0;
    Moment moment = caught ? forecast->caught : forecast->seen;
    const World *then = forecast->ghosts ? forecast->ghosts : world;
    return in_time(done_by(caught ? "Caught" : "Seen", then, moment.enemy), moment, world);
}

static Readout read_walk(const Forecast *forecast, const World *world)
{
    if (forecast->caught.tick >= 0 || forecast->seen.tick >= 0)
        return read_trouble(forecast, world);
    if (!forecast->finished)
        return say(UI_INK_DIM, "Still looking ahead...");
    if (forecast->wins)
        return say(UI_INK_GOOD, "Safe all the way out");
    if (forecast->arrives.tick < 0 || !route_ends_at(&forecast->route, forecast->order.tile))
        return say(UI_INK_ACCENT, "Safe, but he stops short");
    if (forecast->arrives.tick <= world->tick)
        return say(UI_INK_GOOD, "Safe here for now");
    return in_time(say(UI_INK_GOOD, "Safe: there"), forecast->arrives, world);
}

static Readout read_throw(const Forecast *forecast)
{
    if (forecast->lure_count == 1)
        return say(UI_INK_GOOD, "One guard would come");
    if (forecast->lure_count > 1)
        return say(UI_INK_GOOD, "%d guards would come", forecast->lure_count);
    return say(UI_INK_DIM, "%s",
               forecast->finished ? "Nobody would come" : "Still looking ahead...");
}

Readout readout_of(const Preview *preview, const World *world)
{
    if (preview->kind == PREVIEW_REFUSAL)
        return say(UI_INK_ACCENT, "%s", preview->refusal);
    if (preview->kind == PREVIEW_PUT_OFF)
        return say(UI_INK_DIM, "Pause to look so far ahead");
    if (preview->kind != PREVIEW_FORECAST)
        return (Readout){0};
    if (preview->is_outrun && !preview->forecast->finished)
        return say(UI_INK_DIM, "Pause to foresee such a crowd");
    return preview->order.kind == COMMAND_PEBBLE ? read_throw(preview->forecast)
                                                 : read_walk(preview->forecast, world);
}

Readout readout_of_capture(const World *world)
{
    return done_by("Caught", world, world->caught_by);
}
