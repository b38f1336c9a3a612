// tiptoe run: plays a script without a window, and prints the world as JSON.
#include "console.h"
#include "inputs.h"
#include "json_line.h"
#include "platform/clock.h"
#include "tiptoe/timeline/foresight.h"
#include "tiptoe/timeline/safe_moments.h"

typedef struct Run {
    const Options *options;
    GString *line;
    GArray *tick_us; // of double, with --time
} Run;

static void put_position(GString *line, const char *before, const Mover *mover)
{
    Position position = mover_position(mover, 0);
    json_put_decimal(line, before, position.x);
    json_put_decimal(line, ", \"y\": ", position.y);
}

// Leaves the object open.
static void put_world(GString *line, const World *world)
{
    json_put_int(line, "{\"tick\": ", world->tick);
    json_put_word(line, ", \"state\": ", world_state_name(world->state));
    json_put_int(line, ", \"seen\": ", world->alerts);
    put_position(line, ", \"hero\": {\"x\": ", &world->hero.mover);
    g_string_append(line, "}, \"enemies\": [");
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        json_put_word(line, i > 0 ? ", {\"kind\": " : "{\"kind\": ", enemy_kind(enemy->kind)->name);
        put_position(line, ", \"x\": ", &enemy->mover);
        json_put_word(line, ", \"mode\": ", enemy_mode(enemy)->name);
        json_put_int(line, ", \"repaths\": ", enemy->repaths);
        g_string_append_c(line, '}');
    }
    g_string_append_printf(line, "], \"hash\": \"%08x\"", world_hash(world));
}

static void put_tick(GString *line, const char *before, int tick)
{
    if (tick < 0)
        g_string_append_printf(line, "%snull", before);
    else
        json_put_int(line, before, tick);
}

// A click now would come after the script's orders for this tick, which are yet to be applied.
static void put_foresight(GString *line, Situation now, Tile tile)
{
    Sim sim = sim_copy(now.sim);
    if (sim.world->enemy_count > 0)
        sim_drop_sealed_off_enemies(&sim);
    Orders due = orders_until(now.orders, sim.world->tick);
    for (int i = 0; i < due.count; i++)
        sim_command(&sim, due.items[i], NULL);
    Foresight *foresight = foresight_new();
    foresight_begin(foresight, &sim, (Command){.kind = COMMAND_CLICK, .tile = tile});
    foresight_advance(foresight, INT_MAX);
    const Forecast *forecast = foresight_forecast(foresight);
    put_tick(line, ", \"foresight\": {\"seen\": ", forecast->seen.tick);
    put_tick(line, ", \"caught\": ", forecast->caught.tick);
    put_tick(line, ", \"arrives\": ", forecast->arrives.tick);
    bool safe_now =
        sim.world->state == WORLD_PLAYING && forecast->seen.tick < 0 && forecast->caught.tick < 0;
    Situation later = {&sim, orders_skip(now.orders, due.count)};
    int first_safe = safe_now ? sim.world->tick : safe_from(later, tile);
    if (first_safe == SAFE_UNKNOWN) {
        console_warn("\"safe_from\" is left out, as trying every tick among so many enemies would "
                     "take too long; try one with --ticks");
        g_string_append_c(line, '}');
    } else { // beside the forecast's other ticks, and on the line itself
        put_tick(line, ", \"safe_from\": ", first_safe);
        put_tick(line, "}, \"safe_from\": ", first_safe);
    }
    foresight_free(foresight);
    sim_free(&sim);
}

static int compare_times(const void *a, const void *b, G_GNUC_UNUSED void *data)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// By nearest rank.
static double percentile(const GArray *sorted, guint64 percent)
{
    return sorted->len > 0 ? g_array_index(sorted, double, (sorted->len * percent + 99) / 100 - 1)
                           : 0;
}

static void put_times(GString *line, GArray *tick_us)
{
    g_array_sort_with_data(tick_us, compare_times, NULL);
    json_put_decimal(line, ", \"tick_us\": {\"p50\": ", percentile(tick_us, 50));
    json_put_decimal(line, ", \"p99\": ", percentile(tick_us, 99));
    json_put_decimal(line, ", \"max\": ", percentile(tick_us, 100));
    g_string_append_c(line, '}');
}

static bool trace_and_step(Game *game, void *context)
{
    Run *run = context;
    if (run->options->trace) {
        put_world(run->line, game_sim(game)->world);
        json_end_line(run->line, "}");
    }
    Stopwatch stopwatch = stopwatch_start();
    game_step(game, NULL);
    if (run->options->time) {
        double us = stopwatch_us(stopwatch);
        g_array_append_val(run->tick_us, us);
    }
    return !console_is_broken();
}

static void print_last_line(Run *run, const Game *game)
{
    put_world(run->line, game_sim(game)->world);
    if (run->options->has_hover)
        put_foresight(run->line, game_present(game), run->options->hover);
    if (run->options->time)
        put_times(run->line, run->tick_us);
    json_end_line(run->line, "}");
}

int run_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load_with_go(&inputs, options))
        return STATUS_WRONG;
    g_autoptr(GString) line = g_string_new(NULL);
    g_autoptr(GArray) tick_us = g_array_new(FALSE, FALSE, sizeof(double));
    Run run = {options, line, tick_us};

    Game *game = game_new(inputs.map->level, REWIND_BUDGET_NONE);
    // As the window does before play, so that the ticks are the ones it would see.
    if (options->time)
        workspace_prepare(game_sim(game)->workspace, inputs.map->level);
    bool watches_ticks = options->trace || options->time;
    bool went_as_recorded =
        inputs_play(&inputs, game, options->ticks, watches_ticks ? trace_and_step : NULL, &run);
    print_last_line(&run, game);
    game_free(game);
    return went_as_recorded ? STATUS_OK : STATUS_WRONG;
}
