// The real window on a display of its own, with the software renderer: frames, launch, memory and
// idling. A frame is timed whole, from the events to presenting.
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "app.h"
#include "bench.h"
#include "campaign/catalogue.h"
#include "platform/folders.h"
#include "platform/window.h"
#include "tiptoe/base/dice.h"

enum { FRAMES = 600, LAUNCHES = 7, IDLE_SECONDS = 4, FRAME_TARGET_MS = 8 };

typedef struct Child {
    GPid pid;
    FILE *output;
} Child;

static void end_with_parent(void *unused)
{
    (void)unused;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static Child spawn(const char *const *arguments)
{
    Child child;
    int output;
    GSpawnFlags flags =
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL;
    if (!g_spawn_async_with_pipes(NULL, (char **)arguments, NULL, flags, end_with_parent, NULL,
                                  &child.pid, NULL, &output, NULL, NULL))
        bench_fail("cannot start %s", arguments[0]);
    child.output = fdopen(output, "r");
    return child;
}

static void stop(Child child)
{
    kill(child.pid, SIGTERM);
    fclose(child.output);
    waitpid(child.pid, NULL, 0);
}

static Child start_display(const Bench *bench)
{
    Child server = spawn((const char *[]){"Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24",
                                          "-nolisten", "tcp", "-noreset", NULL});
    char display[16] = ":";
    if (!fgets(display + 1, sizeof display - 1, server.output))
        bench_fail("Xvfb did not start");
    g_setenv("DISPLAY", g_strchomp(display), true);
    g_setenv("XDG_DATA_HOME", bench->scratch, true);
    g_setenv("SDL_VIDEODRIVER", "x11", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_setenv("SDL_RENDER_DRIVER", "software", true);
    g_setenv("SDL_RENDER_VSYNC", "0", true);
    g_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    return server;
}

// --- The game as a process ---

static void wait_for_line(Child game, const char *words)
{
    char line[512] = "";
    while (!strstr(line, words))
        if (!fgets(line, sizeof line, game.output))
            bench_fail("the game never showed %s", words);
}

static double cpu_ms_of(Child child)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(child.pid, &clock) == 0)
        clock_gettime(clock, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static double peak_mb_of(Child child)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/status", child.pid), *status = NULL;
    const char *line =
        g_file_get_contents(path, &status, NULL, NULL) ? strstr(status, "VmHWM:") : NULL;
    if (!line)
        bench_fail("cannot read %s", path);
    return g_ascii_strtod(line + strlen("VmHWM:"), NULL) / 1024;
}

static void time_launch(Bench *bench, const char *map)
{
    double wall[LAUNCHES], cpu[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        int64_t start = g_get_monotonic_time();
        Child game = spawn((const char *[]){bench->game, map, NULL});
        wait_for_line(game, "screen=play");
        wall[i] = (double)(g_get_monotonic_time() - start) / 1000;
        cpu[i] = cpu_ms_of(game);
        stop(game);
    }
    bench_row(bench, AT_MOST(100), bench_percentile(wall, LAUNCHES, 50), "ms",
              "Launch to first frame");
    bench_row(bench, NO_TARGET, bench_percentile(cpu, LAUNCHES, 50), "ms",
              "The same, processor time");
}

static double percent_of_core(Child game)
{
    g_usleep(G_USEC_PER_SEC);
    double before = cpu_ms_of(game);
    g_usleep(IDLE_SECONDS * G_USEC_PER_SEC);
    return (cpu_ms_of(game) - before) / (IDLE_SECONDS * 10);
}

// With no window manager, minimising is unmapping.
static void measure_minimised(Bench *bench, const char *map)
{
    Child game = spawn((const char *[]){bench->game, map, NULL});
    wait_for_line(game, "screen=play");
    Child tool = spawn((const char *[]){"xdotool", "search", "--sync", "--onlyvisible", "--name",
                                        "Tiptoe", "windowunmap", NULL});
    wait_for_line(game, "minimised=1");
    stop(tool);
    bench_row(bench, AT_MOST(1), percent_of_core(game), "%", "Minimised during play, of a core");
    stop(game);
}

// A recording pauses at its end, so one of a few seconds plays the level and then leaves it idle.
static void measure_idle(Bench *bench, const char *map_path)
{
    g_autoptr(MapFile) map = map_load(map_path, NULL, NULL);
    if (!map)
        bench_fail("cannot load %s", map_path);
    g_autofree char *script = g_build_filename(bench->scratch, "idle.replay", NULL);
    Game *played = game_new(map->level, REWIND_BUDGET_NONE);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++)
        game_step(played, NULL);
    replay_save(script, game_recording(played), NULL, NULL);
    game_free(played);

    Child game =
        spawn((const char *[]){bench->game, map_path, "--script", script, "--debug", NULL});
    wait_for_line(game, "paused=1");
    bench_row(bench, AT_MOST(1), percent_of_core(game), "%",
              "Paused with a still pointer, of a core");
    bench_row(bench, AT_MOST(40), peak_mb_of(game), "MB", "Memory in the last level, overlay on");
    stop(game);
}

// --- Frames ---

typedef enum View { VIEW_PLAIN, VIEW_OVERLAY, VIEW_SCROLLING, VIEW_ZOOMING } View;

// The pointer never rests, so foresight starts again on every frame.
static void stir(App *app, View view, int frame)
{
    Session *session = screens_session(app->screens);
    if (session_world(session)->state != WORLD_PLAYING)
        session_restart(session);
    session->pause = PAUSE_NONE;
    if (view == VIEW_SCROLLING)
        camera_pan(session->view.camera, frame < FRAMES / 2 ? -14 : 14, -6);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    SDL_Event motion = {.motion = {.type = SDL_MOUSEMOTION,
                                   .x = 100 + frame * 13 % 1000,
                                   .y = 100 + frame * 7 % 500}};
    app_event(app, &motion);
}

// The 99th percentile.
static double time_frames(App *app, const char *map, View view, int frames)
{
    double samples[FRAMES];
    for (int i = 0; i < frames; i++) {
        double start = bench_cpu_ms();
        stir(app, view, i);
        app_frame(app, 1.0 / TICKS_PER_SECOND);
        samples[i] = bench_cpu_ms() - start;
    }
    double p99 = bench_percentile(samples, frames, 99);
    bench_detail("%s, view %d, zoom %g: median %.2f ms, 99th %.2f ms", map, view,
                 screens_session(app->screens)->view.camera->zoom,
                 bench_percentile(samples, frames, 50), p99);
    return p99;
}

// From the whole map to the nearest view, a notch at a time, with the hero in the middle.
static double time_slowest_zoom(App *app, const char *map)
{
    Session *session = screens_session(app->screens);
    camera_fit_whole(session->view.camera);
    double worst = 0, zoom;
    do {
        zoom = session->view.camera->zoom;
        session_restart(session);
        worst = fmax(worst, time_frames(app, map, VIEW_ZOOMING, FRAMES / 3));
        camera_zoom(session->view.camera, 1,
                    (SDL_Point){WINDOW_USUAL_WIDTH / 2, WINDOW_USUAL_HEIGHT / 2});
    } while (session->view.camera->zoom > zoom);
    return worst;
}

static double time_view(const char *map, View view, int frames)
{
    Options options = {.map_path = (char *)map,
                       .window_width = WINDOW_USUAL_WIDTH,
                       .window_height = WINDOW_USUAL_HEIGHT,
                       .debug = view != VIEW_PLAIN};
    App app;
    if (app_open(&app, &options) != STATUS_OK)
        bench_fail("cannot play %s", map);
    app_frame(&app, 0);
    double p99 =
        view == VIEW_ZOOMING ? time_slowest_zoom(&app, map) : time_frames(&app, map, view, frames);
    app_close(&app);
    return p99;
}

static void time_campaign(Bench *bench, const GPtrArray *campaign, View view, const char *label)
{
    double worst = 0;
    for (unsigned i = 0; i < campaign->len; i++) {
        double p99 = time_view(g_ptr_array_index(campaign, i), view, FRAMES / 2);
        worst = MAX(worst, p99);
    }
    bench_row(bench, AT_MOST(FRAME_TARGET_MS), worst, "ms", "A frame, p99: slowest level, %s",
              label);
}

// --- The timeline ---

static void open_with_plan(App *app, Options *options, const char *map)
{
    *options = (Options){.map_path = (char *)map,
                         .window_width = WINDOW_USUAL_WIDTH,
                         .window_height = WINDOW_USUAL_HEIGHT};
    g_autofree char *solution = catalogue_solution_path(map);
    g_auto(Replay) replay = {0};
    if (app_open(app, options) != STATUS_OK || !replay_load(solution, &replay, NULL))
        bench_fail("cannot play %s", map);
    game_set_plan(screens_session(app->screens)->game, orders_of(&replay.log));
    screens_session(app->screens)->pause = PAUSE_HELD;
    while (!app_is_idle(app))
        app_frame(app, 1.0 / TICKS_PER_SECOND);
}

static int play_fact(const App *app, const char *name)
{
    g_autoptr(GString) line = g_string_new(NULL);
    screens_top(app->screens)->type->describe(screens_top(app->screens), line);
    return (int)g_ascii_strtoll(strstr(line->str, name) + strlen(name), NULL, 10);
}

static double time_frame_pointing_at(App *app, SDL_Point at)
{
    double start = bench_cpu_ms();
    app_event(app, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
    app_frame(app, 1.0 / TICKS_PER_SECOND);
    return bench_cpu_ms() - start;
}

// To and fro over the level's whole solution. The 99th percentile.
static double time_scrubbing(App *app)
{
    SDL_Rect map = screens_session(app->screens)->view.camera->viewport;
    SDL_Point at = {map.w - 200, map.y + map.h + 16};
    SDL_Event button = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
    app_event(app, &button);
    if (play_fact(app, "cursor=") == 0)
        bench_fail("the press missed the timeline");
    double samples[FRAMES / 2];
    for (int i = 0; i < FRAMES / 2; i++)
        samples[i] = time_frame_pointing_at(app, (SDL_Point){20 + abs(i * 23 % 1400 - 700), at.y});
    button.type = SDL_MOUSEBUTTONUP;
    app_event(app, &button);
    return bench_percentile(samples, FRAMES / 2, 99);
}

// From the start of the level, the longest wait over some tiles, on a display of 60 frames a
// second.
static double time_safe_moments(App *app)
{
    Session *session = screens_session(app->screens);
    app_event(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = SDLK_r}});
    const Sim *sim = game_sim(session->game);
    Dice dice = {9};
    double worst = 0;
    for (int hovers = 0; hovers < 8;) {
        Tile tile = {dice_roll(&dice, sim->level->grid.width),
                     dice_roll(&dice, sim->level->grid.height)};
        SDL_Rect cell = camera_tile_rect(session->view.camera, tile);
        SDL_Point at = {cell.x + cell.w / 2, cell.y + cell.h / 2};
        double frame = time_frame_pointing_at(app, at), wait = 0;
        if (!tile_equal(session->view.hover, tile) || !hero_can_stand(sim, tile))
            continue;
        while (!play_fact(app, "safe_moments=")) {
            wait += fmax(frame, 1000.0 / 60);
            frame = time_frame_pointing_at(app, at);
        }
        worst = fmax(worst, wait + frame);
        hovers++;
    }
    return worst;
}

static void time_timeline(Bench *bench, const GPtrArray *campaign)
{
    double scrubbing = 0, safe_moments = 0;
    for (unsigned i = 0; i < campaign->len; i++) {
        App app;
        Options options;
        open_with_plan(&app, &options, campaign->pdata[i]);
        double frame = time_scrubbing(&app), wait = time_safe_moments(&app);
        bench_detail("level %u: scrubbing %.2f ms, safe moments %.0f ms", i + 1, frame, wait);
        scrubbing = fmax(scrubbing, frame);
        safe_moments = fmax(safe_moments, wait);
        app_close(&app);
    }
    bench_row(bench, AT_MOST(FRAME_TARGET_MS), scrubbing, "ms",
              "A frame, p99: slowest level, scrubbing");
    bench_row(bench, AT_MOST(100), safe_moments, "ms", "From a hover to its safe moments, worst");
}

// Scattered walls, water and grass, with a clearing for the hero in the middle.
static char *write_wilderness(const Bench *bench, int side, int zombies)
{
    Dice dice = {5};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            bool clearing = tile_within((Tile){x, y}, (Tile){side / 2, side / 2}, 12);
            char ground = "##~%................"[dice_roll(&dice, 20)];
            if (dice_roll(&dice, side * side) < zombies)
                ground = 'Z';
            if (clearing)
                ground = x == side / 2 && y == side / 2 ? 'H' : '.';
            g_string_append_c(text, ground);
        }
        g_string_append_c(text, '\n');
    }
    g_autofree char *name = g_strdup_printf("wilderness-%d.txt", side);
    return bench_write(bench, name, text);
}

static void time_wilderness(Bench *bench, int side, int zombies)
{
    static const char *const views[] = {[VIEW_OVERLAY] = "overlay",
                                        [VIEW_SCROLLING] = "scrolling",
                                        [VIEW_ZOOMING] = "slowest zoom"};
    g_autofree char *map = write_wilderness(bench, side, zombies);
    for (View view = VIEW_OVERLAY; view <= VIEW_ZOOMING; view++)
        bench_row(bench, AT_MOST(FRAME_TARGET_MS), time_view(map, view, FRAMES), "ms",
                  "A frame, p99: %d × %d, %d zombies, %s", side, side, zombies, views[view]);
}

void bench_window(Bench *bench)
{
    Child display = start_display(bench);
    g_autoptr(GPtrArray) campaign = catalogue_campaign();
    g_setenv("G_MESSAGES_DEBUG", "tiptoe", true);
    time_launch(bench, g_ptr_array_index(campaign, 0));
    measure_minimised(bench, g_ptr_array_index(campaign, 0));
    measure_idle(bench, g_ptr_array_index(campaign, campaign->len - 1));
    g_unsetenv("G_MESSAGES_DEBUG");

    time_campaign(bench, campaign, VIEW_PLAIN, "in play");
    time_campaign(bench, campaign, VIEW_OVERLAY, "overlay");
    time_timeline(bench, campaign);
    g_autofree char *graveyard = data_path("maps/extra/graveyard.txt");
    bench_row(bench, AT_MOST(FRAME_TARGET_MS),
              time_view(g_ptr_array_index(campaign, campaign->len - 1), VIEW_ZOOMING, FRAMES), "ms",
              "A frame, p99: the last level, slowest zoom");
    bench_row(bench, AT_MOST(FRAME_TARGET_MS), time_view(graveyard, VIEW_ZOOMING, FRAMES), "ms",
              "A frame, p99: The Graveyard, slowest zoom");
    time_wilderness(bench, 4096, 0);
    time_wilderness(bench, 512, 10000);
    stop(display);
}
