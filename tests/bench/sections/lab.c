// Frames of the path lab at 1280 × 720 with the software renderer, while the pointer scrubs, drags
// or paints. They are drawn in memory; the window section adds the cost of showing them.
#include "app.h"
#include "bench.h"
#include "nav/sample_maps.h"
#include "tiptoe/editor/editor.h"
#include "tiptoe/io/text_map.h"

enum { LARGE = 512, SMALL = 24, FRAMES = 400, SETTLING_FRAMES = 60, FRAME_TARGET_MS = 8 };

// Where the slider and the first card of Compare are.
static const SDL_Rect SLIDER = {170, 698, 580, 1}, CARD = {100, 230, 220, 220};

static const SDL_Point MACHINERY_PAGE = {1200, 69};

typedef enum Gesture { SCRUB, DRAG_AN_END, PAINT } Gesture;

typedef struct Trial {
    const char *label;
    SDL_Scancode view;
    int zoom; // steps in from the whole map
    Gesture gesture;
    bool shows_machinery;
} Trial;

static int expansions_across(const Level *level)
{
    Search *search = search_new(&level->grid);
    search_start(
        search,
        (SearchQuery){.algorithm = ALGORITHM_ASTAR, (Gait){0}, level->start, level->items[0].tile});
    search_finish(search);
    int expansions = search_expansions(search);
    search_free(search);
    bench_detail("%d expansions", expansions);
    return expansions;
}

// Pools of water keep A* from going straight, so that it expands most of the map.
static char *write_marsh(const Bench *bench, int side)
{
    Dice dice = {7};
    g_autoptr(Level) level = level_new_room(side, side);
    sprinkle(&level->grid, TERRAIN_WALL, 10, &dice);
    sprinkle(&level->grid, TERRAIN_SHALLOW, 45, &dice);
    level->start = (Tile){1, 1};
    level->items[0].tile = (Tile){side - 2, side - 2};
    for (int i = 1; i < side - 1; i++)
        grid_set(&level->grid, (Tile){i, i}, TERRAIN_FLOOR);
    LevelProblem problem;
    if (!level_finish(level, &problem))
        bench_fail("%s", problem.text);
    if (side == LARGE && expansions_across(level) < 100000)
        bench_fail("the search is too short to be a fair trial");
    g_autoptr(GString) text = g_string_new(NULL);
    for (int y = 0; y < side; y++) {
        text_map_append_row(text, level, y);
        g_string_append_c(text, '\n');
    }
    g_autofree char *name = g_strdup_printf("marsh-%d.txt", side);
    return bench_write(bench, name, text);
}

static void press_key(App *app, SDL_Scancode key)
{
    SDL_Keysym keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)};
    app_event(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    app_frame(app, 0);
}

static void use_button(App *app, SDL_EventType type, SDL_Point at)
{
    app_event(app, &(SDL_Event){
                       .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
}

static SDL_Point pointer_at(const App *app, Gesture gesture, int frame)
{
    SDL_Rect box = gesture == SCRUB ? SLIDER : CARD;
    if (gesture == PAINT) {
        box = camera_map_rect(screens_session(app->screens)->view.camera);
        return (SDL_Point){box.x + box.w / 2 + frame % 100 * box.w / 250,
                           box.y + box.h / 10 + frame / 100 * box.h / 12};
    }
    return (SDL_Point){box.x + frame * 37 % box.w, box.y + frame * 23 % box.h};
}

static void time_trial(Bench *bench, const char *map, int side, Trial trial)
{
    Options options = {.map_path = (char *)map, .window_width = 1280, .window_height = 720};
    App app;
    if (app_open(&app, &options) != STATUS_OK)
        bench_fail("cannot play %s", map);
    press_key(&app, SDL_SCANCODE_TAB);
    Camera *camera = screens_session(app.screens)->view.camera;
    camera_fit_whole(camera);
    camera_zoom(camera, trial.zoom, (SDL_Point){500, 340});
    press_key(&app, trial.view);
    if (trial.shows_machinery) {
        use_button(&app, SDL_MOUSEBUTTONDOWN, MACHINERY_PAGE);
        use_button(&app, SDL_MOUSEBUTTONUP, MACHINERY_PAGE);
    }
    for (int i = 0; i < SETTLING_FRAMES; i++)
        app_frame(&app, 1.0 / TICKS_PER_SECOND);

    SDL_Point at = pointer_at(&app, trial.gesture, 0);
    use_button(&app, SDL_MOUSEBUTTONDOWN, at);
    double samples[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        double start = bench_cpu_ms();
        at = pointer_at(&app, trial.gesture, i);
        app_event(&app, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
        app_frame(&app, 1.0 / TICKS_PER_SECOND);
        samples[i] = bench_cpu_ms() - start;
    }
    if (trial.gesture == PAINT && !screens_session(app.screens)->unsaved_edits)
        bench_fail("nothing was painted");
    app_close(&app);
    bench_detail("median %.2f ms", bench_percentile(samples, FRAMES, 50));
    bench_row(bench, AT_MOST(FRAME_TARGET_MS), bench_percentile(samples, FRAMES, 99), "ms",
              "Lab frame, p99: %d × %d, %s", side, side, trial.label);
}

void bench_lab(Bench *bench)
{
    static const Trial trials[] = {
        {.label = "scrubbing", SDL_SCANCODE_2, 0, SCRUB},
        {.label = "scrubbing, with arrows", SDL_SCANCODE_2, 4, SCRUB},
        {.label = "scrubbing, with f", SDL_SCANCODE_2, 5, SCRUB},
        {.label = "scrubbing, with g, h and f", SDL_SCANCODE_2, 6, SCRUB},
        {.label = "scrubbing, with the frontier listed", SDL_SCANCODE_2, 6, SCRUB, true},
        {.label = "scrubbing Compare", SDL_SCANCODE_3, 0, SCRUB},
        {.label = "dragging in Compare", SDL_SCANCODE_3, 0, DRAG_AN_END},
        {.label = "an edit in each", SDL_SCANCODE_4, 0, PAINT},
    };
    g_setenv("XDG_DATA_HOME", bench->scratch, true);
    g_setenv("SDL_VIDEODRIVER", "dummy", true);
    g_setenv("SDL_AUDIODRIVER", "dummy", true);
    g_setenv("SDL_RENDER_DRIVER", "software", true);
    g_setenv("SDL_RENDER_VSYNC", "0", true);
    g_autofree char *large = write_marsh(bench, LARGE);
    for (size_t i = 0; i < G_N_ELEMENTS(trials); i++)
        time_trial(bench, large, LARGE, trials[i]);
    g_autofree char *small = write_marsh(bench, SMALL);
    time_trial(bench, small, SMALL, trials[6]);
    time_trial(bench, small, SMALL, trials[7]);
}
