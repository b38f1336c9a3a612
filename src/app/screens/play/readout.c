#include "readout.h"

#include <math.h>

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

static bool has_trouble(const Forecast *forecast)
{
    return forecast->caught.tick >= 0 || forecast->seen.tick >= 0;
}

static Readout read_trouble(const Forecast *forecast, const World *world)
{
    bool caught = forecast->caught.tick >= 0;
    Moment moment = caught ? forecast->caught : forecast->seen;
    const World *then = forecast->ghosts ? forecast->ghosts : world;
    Readout trouble =
        in_time(done_by(caught ? "Caught" : "Seen", then, moment.enemy), moment, world);
    return caught || !forecast->finished ? trouble
                                         : say(UI_INK_ACCENT, "%s, but gets away", trouble.words);
}

static void add_advice(Readout *readout, const Preview *preview)
{
    if (!preview->safe || !has_trouble(preview->forecast))
        return;
    int now = preview->order.tick, tick = safe_moments_first(preview->safe, now);
    readout->safe_later = tick > now;
    if (tick > now) // rounded up, so that it never reads as nought
        readout->advice = format_words(
            "Safe in %s", seconds_words(ceil((tick - now) * 10.0 / TICKS_PER_SECOND) / 10).text);
    else if (tick < 0 && preview->safe_progress != SAFE_BEGUN)
        readout->advice =
            format_words("Safe? Not in the next %d s", SAFE_WAIT_TICKS / TICKS_PER_SECOND);
}

static Readout read_so_far(const Forecast *forecast, const World *world)
{
    int tenths = (forecast->known_tick - world->tick) * 10 / TICKS_PER_SECOND;
    if (tenths == 0)
        return say(UI_INK_DIM, "Still looking ahead...");
    return say(UI_INK, "Safe for the first %d.%d s", tenths / 10, tenths % 10);
}

static Readout read_walk(const Forecast *forecast, const World *world)
{
    if (has_trouble(forecast))
        return read_trouble(forecast, world);
    if (!forecast->finished)
        return read_so_far(forecast, world);
    if (forecast->wins)
        return say(UI_INK_GOOD, "Safe all the way out");
    if (forecast->continues)
        return say(UI_INK_GOOD, "Safe, with the rest of the plan");
    if (forecast->arrives.tick < 0 || !route_ends_at(&forecast->route, forecast->order.tile))
        return say(UI_INK_ACCENT, "Safe, but he stops short");
    if (forecast->arrives.tick <= world->tick)
        return say(UI_INK_GOOD, "Safe here for now");
    return in_time(say(UI_INK_GOOD, "Safe: there"), forecast->arrives, world);
}

static Readout read_throw(const Forecast *forecast, const World *world)
{
    if (has_trouble(forecast))
        return read_trouble(forecast, world);
    if (!forecast->finished)
        return read_so_far(forecast, world);
    if (forecast->lure_count == 0)
        return say(UI_INK_DIM, "Nobody would come");
    const Enemy *first = world_enemy_by_id(world, forecast->lures[0].enemy);
    if (forecast->lure_count == 1 && first)
        return say(UI_INK_GOOD, "One %s would come", enemy_kind(first->kind)->name);
    return say(UI_INK_GOOD, "%d would come", forecast->lure_count);
}

Readout readout_of(const Preview *preview, const World *world)
{
    if (preview->kind == PREVIEW_REFUSAL)
        return say(UI_INK_ACCENT, "%s", preview->refusal);
    if (preview->kind == PREVIEW_PUT_OFF)
        return say(UI_INK_DIM, "Pause to look so far ahead");
    if (preview->kind != PREVIEW_FORECAST)
        return (Readout){0};

    Readout readout =
        (command_is_walk(preview->order) ? read_walk : read_throw)(preview->forecast, world);
    add_advice(&readout, preview);
    return readout;
}

Readout readout_of_plan(const Forecast *plan, const World *world, bool in_full)
{
    bool standing = plan->arrives.tick >= 0 && plan->arrives.tick <= world->tick;
    if (has_trouble(plan)) {
        Readout trouble = read_trouble(plan, world);
        Moment first = plan->seen.tick >= 0 ? plan->seen : plan->caught;
        if (standing)
            trouble.advice = format_words("if he stays where he is");
        else if (plan->arrives.tick >= 0 && first.tick > plan->arrives.tick)
            trouble.advice = format_words("if he stays where the plan ends");
        return trouble;
    }
    if (!in_full || !plan->finished)
        return (Readout){0};
    if (plan->wins)
        return in_time(say(UI_INK_GOOD, "The plan escapes unseen"), plan->arrives, world);
    return say(UI_INK_GOOD, "%s", standing ? "Safe to wait here" : "The plan is safe");
}

Readout readout_of_capture(const World *world)
{
    return done_by("Caught", world, world->caught_by);
}
