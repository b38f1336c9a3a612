// tiptoe solve: a recording that wins a map, or what a level's maker wants to know about it.
#include <SDL.h>
#include <jansson.h>
#include <stdio.h>

#include "console.h"
#include "inputs.h"
#include "tiptoe/io/files.h"
#include "tiptoe/io/share_code.h"
#include "tiptoe/solver/influence.h"
#include "tiptoe/solver/lazy.h"

// Without --seconds the limits are counts of work, so that the answer is always the same.
enum { USUAL_SECONDS = 20, BEST_SECONDS = 5 };
enum { SLICE = 10 * WORK_PER_MILLISECOND, MAX_PIECES = 100 };

// Tells a long job when to stop, and shows a terminal how it is going.
typedef struct Watch {
    gint64 began, shown; // microseconds
    double seconds;      // or 0 for no limit
    bool has_line;
} Watch;

static Watch watch_start(const Options *options)
{
    return (Watch){g_get_monotonic_time(), g_get_monotonic_time(), options->seconds, false};
}

static double watch_seconds(const Watch *watch)
{
    return (double)(g_get_monotonic_time() - watch->began) / G_USEC_PER_SEC;
}

// SDL turns Ctrl+C into a request to quit, which stays in its queue.
static bool watch_must_stop(const Watch *watch)
{
    return SDL_QuitRequested() || (watch->seconds > 0 && watch_seconds(watch) >= watch->seconds);
}

static void watch_show(Watch *watch, const char *text)
{
    if (g_get_monotonic_time() - watch->shown < G_USEC_PER_SEC / 2 ||
        !g_log_writer_supports_color(2))
        return;
    watch->shown = g_get_monotonic_time();
    watch->has_line = true;
    fprintf(stderr, "\r%.0f s: %s; Ctrl+C stops\033[K", watch_seconds(watch), text);
}

static void watch_end(const Watch *watch)
{
    if (watch->has_line)
        fputs("\r\033[K", stderr);
}

static double seconds_of(int ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

static WinRules rules_of(const Options *options)
{
    return (WinRules){.seen = options->seen, .fair = options->fair, .treasure = options->treasure};
}

static Solver *search(const Options *options, const Sim *sim)
{
    Work limit = (Work)WORK_PER_SECOND * (options->best ? BEST_SECONDS : USUAL_SECONDS);
    SolverOptions asked = {.rules = rules_of(options),
                           .best = options->best,
                           .limit = options->seconds > 0 ? WORK_UNLIMITED : limit};
    Solver *solver = solver_new(sim->level, sim->world, asked);
    Watch watch = watch_start(options);
    while (!solver_advance(solver, SLICE) && !watch_must_stop(&watch)) {
        const Answer *answer = solver_answer(solver);
        g_autofree char *text =
            answer->verdict == VERDICT_WON
                ? g_strdup_printf("the best win takes %.1f s", seconds_of(answer->win.end_tick))
                : g_strdup_printf("%d states, with up to %d of %d gems", answer->states,
                                  answer->most_gems, sim->level->gem_count);
        watch_show(&watch, text);
    }
    watch_end(&watch);
    return solver;
}

// Every win goes through the ordinary game before it is printed.
static bool play_win(Game *game, const Win *win)
{
    int next = 0;
    while (game_sim(game)->world->state == WORLD_PLAYING &&
           game_sim(game)->world->tick < win->end_tick) {
        while (next < win->log.count && win->log.commands[next].tick <= game_sim(game)->world->tick)
            game_order(game, win->log.commands[next++], NULL);
        game_step(game, NULL);
    }
    return game_sim(game)->world->state == WORLD_WON;
}

// The script and the solver's orders together.
static Win whole_win(const Game *game)
{
    Recording recording = game_recording(game);
    Win win = {.end_tick = recording.end_tick};
    for (int i = 0; i < recording.command_count; i++)
        if (recording.commands[i].kind != COMMAND_EDIT)
            command_log_append(&win.log, recording.commands[i]);
    return win;
}

static json_t *report_laziness(const Level *level, Watch *watch)
{
    json_t *report = json_object();
    for (Laziness laziness = 0; laziness < LAZINESS_COUNT; laziness++) {
        LazyCheck *check = lazy_check_new(level, laziness, 2 * (Work)WORK_PER_SECOND);
        while (!watch_must_stop(watch) && !lazy_check_advance(check, SLICE))
            watch_show(watch, "trying the lazy strategies");
        LazyResult result = lazy_check_result(check);
        json_object_set_new(report, laziness_name(laziness),
                            result == LAZY_UNDECIDED ? json_null()
                                                     : json_boolean(result == LAZY_WINS));
        lazy_check_free(check);
    }
    return report;
}

static void report_pieces(json_t *report, const Level *level, const Win *win, WinRules rules,
                          Work limit, Watch *watch)
{
    json_t *pieces = json_array(), *idle = json_array();
    for (int i = 0; i < level_piece_count(level) && i < MAX_PIECES; i++) {
        Piece piece = level_piece(level, i);
        g_autofree char *label =
            tile_is_none(piece.tile)
                ? g_strdup(piece.name)
                : g_strdup_printf("%s %d,%d", piece.name, piece.tile.x, piece.tile.y);
        InfluenceCheck *check = influence_check_new(level, i, win, rules, limit);
        bool is_known = false;
        while (!watch_must_stop(watch) && !(is_known = influence_check_advance(check, SLICE)))
            watch_show(watch, "taking away each piece");
        Influence influence = influence_check_result(check);
        int ticks = is_known ? influence_check_ticks(check) : 0;
        json_array_append_new(pieces, json_pack("{ss ss so}", "piece", label, "effect",
                                                is_known ? influence_name(influence) : "unknown",
                                                "ticks_without",
                                                ticks ? json_integer(ticks) : json_null()));
        if (is_known && influence == INFLUENCE_NONE)
            json_array_append_new(idle, json_string(label));
        influence_check_free(check);
    }
    json_object_set_new(report, "no_difference", idle);
    json_object_set_new(report, "pieces", pieces);
}

static void report_win(json_t *report, const Options *options, const Game *game,
                       const Answer *answer, Watch *watch)
{
    const Sim *sim = game_sim(game);
    Win win = whole_win(game);
    WinRules rules = rules_of(options);
    rules.fair = true;
    bool is_fair = (options->fair && !options->script_path) || win_holds(&win, sim->level, rules);
    json_object_update_new(report, json_pack("{si si si sb sb}", "ticks", win.end_tick, "par",
                                             win_suggested_par(&win) / TICKS_PER_SECOND, "orders",
                                             win_order_count(&win), "seen", sim->world->alerts > 0,
                                             "fair", is_fair));
    json_object_set_new(report, "lazy", report_laziness(sim->level, watch));
    Work limit = CLAMP(2 * answer->effort, WORK_PER_SECOND / 4, 2 * (Work)WORK_PER_SECOND);
    report_pieces(report, sim->level, &win, rules, limit, watch);
    win_free(&win);
}

static void print_json(const Options *options, const Game *game, const Answer *answer,
                       const char *recording)
{
    json_t *report = json_pack("{ss}", "result", verdict_name(answer->verdict));
    if (options->is_one_of_several) {
        g_autofree char *path = text_printable(options->map_path);
        json_object_set_new(report, "map", json_string(path));
    }
    Watch watch = watch_start(options);
    if (answer->verdict == VERDICT_WON)
        report_win(report, options, game, answer, &watch);
    else if (answer->verdict == VERDICT_IMPOSSIBLE)
        json_object_set_new(report, "reason", json_string(answer->proof));
    else
        json_object_set_new(report, "most_gems", json_integer(answer->most_gems));
    watch_end(&watch);
    json_object_set_new(report, "effort", json_integer(answer->effort / WORK_PER_MILLISECOND));
    if (recording)
        json_object_set_new(report, "recording", json_string(recording));
    json_dumpf(report, stdout, 0);
    putchar('\n');
    json_decref(report);
}

// On standard output, unless the recording is there.
static void print_summary(const Options *options, const Game *game, const Answer *answer)
{
    Win win = whole_win(game);
    int orders = win_order_count(&win);
    g_autofree char *text = NULL;
    if (answer->verdict == VERDICT_WON)
        text = g_strdup_printf("won %s in %.1f s with %d order%s; a par of %d would suit",
                               game_sim(game)->world->alerts > 0 ? "seen" : "unseen",
                               seconds_of(win.end_tick), orders, orders == 1 ? "" : "s",
                               win_suggested_par(&win) / TICKS_PER_SECOND);
    else if (answer->verdict == VERDICT_IMPOSSIBLE)
        text = g_strdup_printf("impossible: %s", answer->proof);
    else
        text = g_strdup_printf("no win found, which proves nothing; he held %d of %d gems at most",
                               answer->most_gems, game_sim(game)->level->gem_count);
    const char *given = options->map_path ? options->map_path : "-";
    g_autofree char *path = text_printable(share_code_is_in(given) ? SHARE_CODE_NAME : given);
    fprintf(options->is_one_of_several ? stdout : stderr, "%s: %s\n", path, text);
    win_free(&win);
}

static int solve_game(const Options *options, const Inputs *inputs, Game *game)
{
    if (game_sim(game)->world->alerts > 0 && !options->seen)
        console_warn("he is seen during the script; the rest is searched for without a new alert");
    Solver *solver = search(options, game_sim(game));
    const Answer *answer = solver_answer(solver);
    int status = answer->verdict == VERDICT_WON ? STATUS_OK : STATUS_NO;
    g_autofree char *recording = NULL;
    if (status == STATUS_OK && play_win(game, &answer->win))
        recording = replay_format(game_recording(game), &inputs->map_options);
    if (status == STATUS_OK && !recording) {
        status = console_fail("the solver's win fails in the game, which is a bug in Tiptoe");
    } else if (options->json) {
        print_json(options, game, answer, recording);
    } else {
        print_summary(options, game, answer);
        if (recording && !options->is_one_of_several)
            fputs(recording, stdout);
    }
    solver_free(solver);
    return status;
}

static int solve_map(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (SDL_QuitRequested())
        return STATUS_NO;
    if (!inputs_load(&inputs, options))
        return STATUS_WRONG;
    Game *game = game_new(inputs.map->level, REWIND_BUDGET_NONE);
    int status = inputs_play(&inputs, game, NO_TICK_LIMIT, NULL, NULL)
                     ? solve_game(options, &inputs, game)
                     : STATUS_WRONG;
    game_free(game);
    fflush(stdout);
    return status;
}

int solve_command(const Options *options)
{
    if (options->script_path && options->map_paths[0] && options->map_paths[1])
        return console_fail("--script is for one map; name just that one");
    SDL_Init(SDL_INIT_EVENTS);
    int status = inputs_for_each_map(options, solve_map);
    SDL_Quit();
    return status;
}
