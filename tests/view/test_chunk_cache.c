#include <math.h>

#include "easel.h"
#include "tiptoe/view/chunk_cache.h"

enum { WIDTH = 420, HEIGHT = 300, BACKGROUND = 0x123456 };

// A picture in which each pixel tells where it is.
typedef struct Pattern {
    uint32_t edition;
    ChunkContent content;
    bool holes, slow;
    int careful_jobs, hurried_jobs;
} Pattern;

static bool is_hole(const Pattern *pattern, int x, int y)
{
    return pattern->holes && ((x & 127) < 40 || (y & 63) > 50);
}

static uint32_t colour_at(const Pattern *pattern, int x, int y, int shrink)
{
    return ((uint32_t)x * 7919 + (uint32_t)y * 104729 + (uint32_t)shrink + pattern->edition) &
           0xffffff;
}

static ChunkContent paint(void *context, const ChunkJob *job)
{
    Pattern *pattern = context;
    *(job->hurried ? &pattern->hurried_jobs : &pattern->careful_jobs) += 1;
    if (job->hurried)
        return CHUNK_EMPTY;
    if (pattern->slow)
        SDL_Delay(3);
    uint32_t *pixels = job->surface->pixels;
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        int x = job->x / (1 << job->shrink) + i % CHUNK_SIDE;
        int y = job->y / (1 << job->shrink) + i / CHUNK_SIDE;
        if (!is_hole(pattern, x, y))
            pixels[i] = 0xff000000 | colour_at(pattern, x, y, job->shrink);
    }
    return pattern->content;
}

typedef struct Bench {
    Easel easel;
    Pattern pattern;
    ChunkCache *cache;
    Camera camera;
} Bench;

static void open_bench(Bench *bench, Pattern pattern)
{
    *bench = (Bench){.easel = easel_open(WIDTH, HEIGHT), .pattern = pattern};
    bench->cache = chunk_cache_new(bench->easel.renderer, !pattern.holes, paint, &bench->pattern);
    bench->camera = camera_new((SDL_Rect){0, 0, WIDTH, HEIGHT}, 4096, 4096, 24, 10);
    bench->camera.zoom = 1;
}

static void close_bench(Bench *bench)
{
    chunk_cache_free(bench->cache);
    easel_close(&bench->easel);
}

static void draw(Bench *bench)
{
    SDL_FillRect(bench->easel.surface, NULL, BACKGROUND);
    chunk_cache_draw(bench->cache, &bench->camera);
    SDL_RenderFlush(bench->easel.renderer);
}

static void catch_up(Bench *bench)
{
    do
        draw(bench);
    while (chunk_cache_is_behind(bench->cache));
}

static void assert_shows_pattern(const Bench *bench)
{
    SDL_Point origin = camera_origin(&bench->camera);
    double scale = fmax(bench->camera.zoom, 1);
    int shrink = (int)lround(log2(scale / bench->camera.zoom));
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            int across = (int)floor((x - origin.x) / scale);
            int down = (int)floor((y - origin.y) / scale);
            bool covered = SDL_PointInRect(&(SDL_Point){x, y}, &bench->camera.viewport) &&
                           !is_hole(&bench->pattern, across, down);
            assert_int_equal(surface_rgb(bench->easel.surface, x, y),
                             covered ? colour_at(&bench->pattern, across, down, shrink)
                                     : BACKGROUND);
        }
}

static void every_pixel_lands_in_its_place_for_any_camera(void **state)
{
    (void)state;
    static const double ZOOMS[] = {1, 2, 3, 5, 7, 12, 0.5, 0.25, 1.0 / 256};
    Dice dice = {1};
    for (int holes = 0; holes < 2; holes++) {
        Bench bench;
        open_bench(&bench, (Pattern){.content = CHUNK_STILL, .holes = holes});
        for (size_t round = 0; round < 4 * SDL_arraysize(ZOOMS); round++) {
            SDL_Rect *viewport = &bench.camera.viewport;
            viewport->x = dice_roll(&dice, 2) * dice_roll(&dice, 50);
            viewport->y = dice_roll(&dice, 2) * dice_roll(&dice, 50);
            viewport->w = WIDTH - viewport->x - dice_roll(&dice, 2) * dice_roll(&dice, 300);
            viewport->h = HEIGHT - viewport->y - dice_roll(&dice, 2) * dice_roll(&dice, 200);
            bench.camera.zoom = ZOOMS[round % SDL_arraysize(ZOOMS)];
            bench.camera.centre_x = dice_roll(&dice, 1000) / 97.0;
            bench.camera.centre_y = dice_roll(&dice, 1000) / 31.0;
            catch_up(&bench);
            assert_shows_pattern(&bench);
        }
        close_bench(&bench);
    }
}

// SDL may take a pixel of art from either side of an edge, but must leave no gap.
static void a_stretched_picture_has_no_seams(void **state)
{
    (void)state;
    static const double ZOOMS[] = {1.375, 2.9375, 0.9375, 0.53125, 0.3125};
    Bench bench;
    open_bench(&bench, (Pattern){.content = CHUNK_STILL});
    for (size_t round = 0; round < SDL_arraysize(ZOOMS); round++) {
        bench.camera.zoom = ZOOMS[round];
        bench.camera.centre_x = bench.camera.centre_y = 3.3 * (double)round;
        catch_up(&bench);
        SDL_Point origin = camera_origin(&bench.camera);
        int shrink = ZOOMS[round] < 0.5;
        double scale = ZOOMS[round] * (1 << shrink);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            int across = (int)floor((i % WIDTH - origin.x) / scale), y = i / WIDTH;
            int down = (int)floor((y - origin.y) / scale), matches = 0;
            for (int near = 0; near < 16; near++)
                matches +=
                    surface_rgb(bench.easel.surface, i % WIDTH, y) ==
                    colour_at(&bench.pattern, across + near % 4 - 1, down + near / 4 - 1, shrink);
            assert_int_equal(matches, 1);
        }
    }
    close_bench(&bench);
}

static void memory_follows_the_viewport_however_far_it_scrolls(void **state)
{
    (void)state;
    Bench bench;
    open_bench(&bench, (Pattern){.content = CHUNK_STILL});
    for (int step = 0; step < 100; step++) {
        bench.camera.centre_x = bench.camera.centre_y = step * 7;
        catch_up(&bench);
    }
    assert_in_range(chunk_cache_bytes(bench.cache), WIDTH * HEIGHT * 4,
                    (WIDTH + 3 * CHUNK_SIDE) * (HEIGHT + 3 * CHUNK_SIDE) * 4);
    close_bench(&bench);
}

static void empty_chunks_take_no_memory(void **state)
{
    (void)state;
    Bench bench;
    open_bench(&bench, (Pattern){.content = CHUNK_EMPTY});
    draw(&bench);
    assert_int_equal(chunk_cache_bytes(bench.cache), 0);
    assert_int_equal(surface_rgb(bench.easel.surface, 9, 9), BACKGROUND);
    close_bench(&bench);
}

static void only_what_is_invalid_or_animated_is_painted_again(void **state)
{
    (void)state;
    Bench bench;
    open_bench(&bench, (Pattern){.content = CHUNK_STILL});
    draw(&bench);
    uint32_t corner = surface_rgb(bench.easel.surface, 0, 0);
    uint32_t middle = surface_rgb(bench.easel.surface, 250, 200);
    SDL_Point origin = camera_origin(&bench.camera);
    bench.pattern = (Pattern){.edition = 1, .content = CHUNK_ANIMATED};
    chunk_cache_invalidate(bench.cache, (SDL_Rect){250 - origin.x, 200 - origin.y, 1, 1});
    catch_up(&bench);
    assert_int_equal(surface_rgb(bench.easel.surface, 250, 200), middle + 1);

    bench.pattern.edition = 2;
    chunk_cache_animate(bench.cache);
    catch_up(&bench);
    assert_int_equal(surface_rgb(bench.easel.surface, 250, 200), middle + 2);
    assert_int_equal(surface_rgb(bench.easel.surface, 0, 0), corner);
    close_bench(&bench);
}

static void a_slow_painter_is_hurried_except_after_a_reset(void **state)
{
    (void)state;
    Bench bench;
    open_bench(&bench, (Pattern){.content = CHUNK_STILL, .slow = true});
    draw(&bench);
    bench.pattern.careful_jobs = 0;
    bench.camera.centre_x += 1000;
    draw(&bench);
    assert_in_range(bench.pattern.careful_jobs, 0, 1);
    assert_true(bench.pattern.hurried_jobs > 0 && chunk_cache_is_behind(bench.cache));

    bench.pattern.edition = 1;
    chunk_cache_reset(bench.cache);
    assert_int_equal(chunk_cache_bytes(bench.cache), 0);
    draw(&bench);
    assert_false(chunk_cache_is_behind(bench.cache));
    assert_shows_pattern(&bench);
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_lands_in_its_place_for_any_camera),
        cmocka_unit_test(a_stretched_picture_has_no_seams),
        cmocka_unit_test(memory_follows_the_viewport_however_far_it_scrolls),
        cmocka_unit_test(empty_chunks_take_no_memory),
        cmocka_unit_test(only_what_is_invalid_or_animated_is_painted_again),
        cmocka_unit_test(a_slow_painter_is_hurried_except_after_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
