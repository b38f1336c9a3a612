#include "support/unit.h"

#include <math.h>

#include "tiptoe/view/camera.h"

enum { ROUNDS = 400 };

static const SDL_Rect BETWEEN_BARS = {0, 44, 1280, 632};

static SDL_Point random_pixel(Dice *dice, SDL_Rect view)
{
    int x = dice_roll(dice, view.w);
    return (SDL_Point){view.x + x, view.y + dice_roll(dice, view.h)};
}

static Camera random_camera(Dice *dice)
{
    int size[8];
    const int most[8] = {90, 90, 2000, 1200, 600, 600, 64, 64};
    for (int i = 0; i < 8; i++)
        size[i] = 1 + dice_roll(dice, most[i]);
    SDL_Rect view = {size[0], size[1], size[2], size[3]};
    Camera camera = camera_new(view, size[4], size[5], size[6], size[7]);
    int steps = dice_roll(dice, 13) - 6;
    camera_zoom(&camera, steps, random_pixel(dice, view));
    SDL_Point drag = random_pixel(dice, view);
    camera_pan(&camera, drag.x - view.w / 2.0, drag.y - view.h / 2.0);
    return camera;
}

static void a_pixel_belongs_to_the_tile_that_is_drawn_over_it(void **state)
{
    (void)state;
    Dice dice = {1};
    for (int round = 0; round < ROUNDS; round++) {
        Camera camera = random_camera(&dice);
        SDL_Rect map = camera_map_rect(&camera);
        for (int i = 0; i < 50; i++) {
            SDL_Point pixel = random_pixel(&dice, camera.viewport);
            Tile tile = camera_tile_at(&camera, pixel);
            assert_int_equal(!tile_is_none(tile), SDL_PointInRect(&pixel, &map));
            if (tile_is_none(tile))
                continue;
            SDL_Rect cell = camera_tile_rect(&camera, tile);
            assert_true(SDL_PointInRect(&pixel, &cell));
            assert_true(tile_range_holds(camera_visible(&camera, 0), tile));

            SDL_Rect next = camera_tile_rect(&camera, tile_step(tile, DIR_DOWN_RIGHT));
            assert_int_equal(next.x, cell.x + cell.w);
            assert_int_equal(next.y, cell.y + cell.h);
        }
    }
}

static void just_outside_the_map_is_not_its_first_tile(void **state)
{
    (void)state;
    Camera camera = camera_new(BETWEEN_BARS, 10, 10, 16, 16);
    SDL_Point corner = camera_origin(&camera);
    assert_true(tile_equal(camera_tile_at(&camera, corner), (Tile){0, 0}));
    assert_true(tile_is_none(camera_tile_at(&camera, (SDL_Point){corner.x - 1, corner.y})));
    assert_true(tile_is_none(camera_tile_at(&camera, (SDL_Point){corner.x, corner.y - 1})));
}

static void a_campaign_level_is_centred_at_three_times(void **state)
{
    (void)state;
    Camera camera = camera_new(BETWEEN_BARS, 26, 13, 16, 16);
    camera_fit(&camera, (Position){1, 1});
    SDL_Rect expected = {16, 48, 26 * 48, 13 * 48}, map = camera_map_rect(&camera);
    assert_memory_equal(&map, &expected, sizeof map);
}

static double share_filled(SDL_Rect view, int width, int height, int cell)
{
    Camera camera = camera_new(view, width, height, cell, cell);
    SDL_Rect map = camera_map_rect(&camera);
    return fmax((double)map.w / view.w, (double)map.h / view.h);
}

static void a_map_fills_the_window_at_every_size(void **state)
{
    (void)state;
    for (int width = 700; width <= 3840; width += 31) {
        for (int height = 380; height <= SDL_min(width, 2160); height += 23) {
            SDL_Rect view = {0, 44, width, height};
            double level = share_filled(view, 26, 13, 16);
            // Tiles of 32 pixels, which in a usual window only nearly fit.
            double tiled = share_filled(view, 31, 21, 32);
            assert_true(level > 0.94 && level < 1.05);
            assert_true(tiled > 0.94 && tiled < 1.05);
        }
    }
    Camera camera = camera_new((SDL_Rect){0, 44, 1280, 600}, 26, 13, 16, 16);
    assert_true(camera.zoom == 3);
}

static void a_tiny_map_is_not_blown_up_unless_the_player_zooms(void **state)
{
    (void)state;
    Camera camera = camera_new(BETWEEN_BARS, 4, 1, 16, 16);
    assert_true(camera.zoom == 5);
    camera_zoom(&camera, 1, (SDL_Point){600, 300});
    camera_set_viewport(&camera, BETWEEN_BARS);
    assert_true(camera.zoom == 6);
    camera_zoom(&camera, -9, (SDL_Point){600, 300});
    assert_true(camera.zoom == 5);
}

static void zooms_are_whole_or_halved_and_reach_the_whole_map(void **state)
{
    (void)state;
    Dice dice = {2};
    for (int round = 0; round < ROUNDS; round++) {
        Camera camera = random_camera(&dice);
        double whole = camera.zoom >= 1 ? camera.zoom : log2(camera.zoom);
        assert_true(whole == floor(whole) || camera_shows_whole_map(&camera));

        camera_zoom(&camera, -100, random_pixel(&dice, camera.viewport));
        SDL_Rect map = camera_map_rect(&camera), both;
        SDL_UnionRect(&map, &camera.viewport, &both);
        assert_true(SDL_RectEquals(&both, &camera.viewport));
        assert_true(camera_shows_whole_map(&camera));
    }
}

static void zooming_in_keeps_the_tile_under_the_pointer(void **state)
{
    (void)state;
    Dice dice = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Camera camera = camera_new(BETWEEN_BARS, 4096, 4096, 16, 24);
        Tile tile = camera_tile_at(&camera, random_pixel(&dice, BETWEEN_BARS));
        SDL_Rect whole = camera_tile_rect(&camera, tile), cell;
        SDL_IntersectRect(&BETWEEN_BARS, &whole, &cell);
        SDL_Point pointer = {cell.x + cell.w / 2, cell.y + cell.h / 2};
        camera_zoom(&camera, 1 + dice_roll(&dice, 8), pointer);
        assert_true(tile_equal(camera_tile_at(&camera, pointer), tile));
    }
}

static Camera follow_for_half_a_second(int frames)
{
    Camera camera = camera_new(BETWEEN_BARS, 512, 512, 16, 16);
    camera_fit(&camera, (Position){100, 100});
    for (int frame = 0; frame < frames; frame++)
        camera_follow(&camera, (Position){130, 120}, 0.5 / frames);
    return camera;
}

static void following_is_the_same_at_any_frame_rate(void **state)
{
    (void)state;
    Camera slow = follow_for_half_a_second(15), fast = follow_for_half_a_second(72);
    assert_true(slow.centre_x > 110);
    assert_true(fabs(slow.centre_x - fast.centre_x) < 1e-6);
    assert_true(fabs(slow.centre_y - fast.centre_y) < 1e-6);
    assert_false(camera_follow(&slow, (Position){130, 120}, INFINITY));
}

static void panning_holds_until_following_is_resumed(void **state)
{
    (void)state;
    Camera camera = follow_for_half_a_second(1);
    camera_pan(&camera, -3000, 0);
    camera_follow(&camera, (Position){130, 120}, 10);
    assert_false(tile_range_holds(camera_visible(&camera, 0), (Tile){130, 120}));
    camera_resume_following(&camera);
    camera_follow(&camera, (Position){130, 120}, 10);
    assert_true(tile_range_holds(camera_visible(&camera, 0), (Tile){130, 120}));
}

static void a_resize_refits_unless_the_player_chose_the_zoom(void **state)
{
    (void)state;
    Camera camera = camera_new(BETWEEN_BARS, 26, 13, 16, 16);
    camera_set_viewport(&camera, (SDL_Rect){0, 0, 0, 0});
    camera_set_viewport(&camera, (SDL_Rect){0, 0, 1920, 1000});
    assert_true(camera.zoom == 4.5625);
    camera_zoom(&camera, 1, (SDL_Point){900, 500});
    camera_set_viewport(&camera, BETWEEN_BARS);
    assert_true(camera.zoom == 5);
}

static void following_passes_the_edge_only_to_clear_the_minimap(void **state)
{
    (void)state;
    Camera camera = camera_new((SDL_Rect){0, 0, 1280, 640}, 100, 100, 16, 16);
    camera_follow(&camera, (Position){10, 99}, INFINITY);
    assert_int_equal(camera_tile_at(&camera, (SDL_Point){640, 639}).y, 99);

    camera_follow(&camera, (Position){99, 99}, INFINITY);
    SDL_Rect hero = camera_tile_rect(&camera, (Tile){99, 99});
    assert_true(hero.x + hero.w <= 1280 - camera_corner_room(&camera));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_belongs_to_the_tile_that_is_drawn_over_it),
        cmocka_unit_test(just_outside_the_map_is_not_its_first_tile),
        cmocka_unit_test(a_campaign_level_is_centred_at_three_times),
        cmocka_unit_test(a_map_fills_the_window_at_every_size),
        cmocka_unit_test(a_tiny_map_is_not_blown_up_unless_the_player_zooms),
        cmocka_unit_test(zooms_are_whole_or_halved_and_reach_the_whole_map),
        cmocka_unit_test(zooming_in_keeps_the_tile_under_the_pointer),
        cmocka_unit_test(following_is_the_same_at_any_frame_rate),
        cmocka_unit_test(following_passes_the_edge_only_to_clear_the_minimap),
        cmocka_unit_test(panning_holds_until_following_is_resumed),
        cmocka_unit_test(a_resize_refits_unless_the_player_chose_the_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
