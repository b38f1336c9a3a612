// From the mouse to a tile, and from a tile to an order.

#include "rig.h"
#include "tiptoe/view/minimap.h"

static const char ROOM[] = "H.........\n"
                           "....#.....\n"
                           "..........\n"
                           "..........\n";

static void launch_field(Rig *rig)
{
    g_autoptr(GString) map = g_string_new(NULL);
    for (int y = 0; y < 200; y++)
        for (int x = 0; x <= 200; x++)
            g_string_append_c(map, x == 200 ? '\n' : x == 100 && y == 100 ? 'H' : '.');
    rig_launch(rig, map->str);
}

static Tile target(const Rig *rig)
{
    const Hero *hero = &rig_world(rig)->hero;
    return hero->stop_count > 0 ? hero->stops[0] : NO_TILE;
}

static int orders_given(Rig *rig)
{
    rig_frames(rig, 2); // a recording holds only the commands of ticks that are over
    return game_recording(rig_session(rig)->game).command_count;
}

static void points_become_pixels_on_a_dense_display(void **state)
{
    (void)state;
    SDL_Point pixel =
        point_to_pixel((SDL_Point){101, -1}, (SDL_Point){800, 600}, (SDL_Point){1200, 900});
    assert_int_equal(pixel.x, 151);
    assert_int_equal(pixel.y, -2);
}

static void a_click_lands_on_its_tile_at_any_size(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    static const SDL_Point sizes[] = {{1280, 720}, {333, 777}, {1921, 1081}};
    for (int i = 0; i < 3; i++) {
        rig_resize(rig, sizes[i].x, sizes[i].y);
        rig_frames(rig, 1);
        assert_int_equal(rig->app.display.width, sizes[i].x);
        rig_click_tile(rig, 9 - i, 3);
        assert_tile(target(rig), 9 - i, 3);
    }
}

static void a_click_just_off_the_map_does_nothing(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, "....\n.H..\n....\n....\n....\n");
    SDL_Rect map = camera_map_rect(rig_session(rig)->view.camera);
    rig_click(rig, (SDL_Point){map.x - 1, map.y + 1});
    rig_click(rig, (SDL_Point){map.x + 1, map.y - 1});
    assert_int_equal(orders_given(rig), 0);
    rig_click(rig, (SDL_Point){map.x, map.y});
    assert_tile(target(rig), 0, 0);
}

static void a_click_goes_where_it_is_and_not_to_the_last_hover(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_move(rig, rig_middle_of(rig, (Tile){2, 2}));
    rig_frames(rig, 1);
    rig_click_tile(rig, 7, 0);
    assert_tile(target(rig), 7, 0);
}

static void a_click_on_a_wall_leaves_the_walk_alone(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_click_tile(rig, 3, 0);
    rig_play(rig, 7);
    rig_click_tile(rig, 4, 1);
    rig_play(rig, 45);
    assert_true(hero_stands_still(&rig_world(rig)->hero));
    assert_tile(rig_world(rig)->hero.mover.to, 3, 0);
}

static void the_cursor_shows_only_where_a_click_would_count(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_press(rig, SDLK_SPACE);
    rig_frames(rig, 1);
    SDL_Point floor = rig_middle_of(rig, (Tile){8, 2}), wall = rig_middle_of(rig, (Tile){4, 1});
    floor.x += 20; // clear of the route's dots
    floor.y += 20;
    uint32_t plain_floor = rig_pixel(rig, floor), plain_wall = rig_pixel(rig, wall);

    rig_move(rig, floor);
    rig_frames(rig, 1);
    int red = (int)(plain_floor >> 16), expected = red + (255 - red) * 35 / 100;
    assert_in_range(rig_pixel(rig, floor) >> 16, expected - 3, expected + 3);

    rig_window_event(rig, SDL_WINDOWEVENT_LEAVE);
    rig_frames(rig, 1);
    assert_int_equal(rig_pixel(rig, floor), plain_floor);

    rig_move(rig, wall);
    rig_frames(rig, 1);
    assert_int_equal(rig_pixel(rig, wall), plain_wall);
}

static void the_hover_follows_the_camera_under_a_still_pointer(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    SDL_Point pointer = rig_middle_of(rig, (Tile){102, 100});
    rig_move(rig, pointer);
    rig_chord(rig, SDLK_RIGHT, KMOD_LCTRL);
    rig_frames(rig, 10);
    assert_true(rig_session(rig)->view.hover.x > 103);
    assert_true(tile_equal(rig_session(rig)->view.hover,
                           camera_tile_at(rig_session(rig)->view.camera, pointer)));
}

static void buttons_and_the_minimap_keep_their_clicks(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    SDL_Rect minimap = minimap_rect(rig_session(rig)->view.camera);
    rig_click(rig, (SDL_Point){minimap.x + 5, minimap.y + 5});
    assert_true(rig_session(rig)->view.camera->centre_x < 30);
    assert_int_equal(orders_given(rig), 0);
    assert_true(tile_is_none(rig_session(rig)->view.hover));

    rig_click(rig, (SDL_Point){20, 580}); // pause
    rig_frames(rig, 1);
    assert_int_equal(rig_session(rig)->pause, PAUSE_HELD);
    assert_int_equal(rig_world(rig)->hero.stop_count, 0);
    assert_true(SDL_GetHintBoolean(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, SDL_FALSE));
}

static void holding_steers_once_for_each_tile(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_button(rig, SDL_BUTTON_LEFT, true, rig_middle_of(rig, (Tile){9, 0}));
    rig_play(rig, 40);
    rig_move(rig, rig_middle_of(rig, (Tile){9, 3}));
    rig_play(rig, 10);
    assert_tile(target(rig), 9, 3);
    rig_button(rig, SDL_BUTTON_LEFT, false, rig_middle_of(rig, (Tile){9, 3}));
    rig_move(rig, rig_middle_of(rig, (Tile){0, 3}));
    assert_int_equal(orders_given(rig), 2);
}

static void a_moving_camera_does_not_turn_a_click_into_steering(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    SDL_Point pointer = rig_middle_of(rig, (Tile){108, 100});
    rig_button(rig, SDL_BUTTON_LEFT, true, pointer);
    rig_chord(rig, SDLK_DOWN, KMOD_LCTRL);
    rig_frames(rig, 10);
    assert_true(rig_session(rig)->view.hover.y > 100);
    rig_button(rig, SDL_BUTTON_LEFT, false, pointer);
    assert_int_equal(orders_given(rig), 1);
}

static void shift_adds_stops_and_orders_wait_while_paused(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    rig_press(rig, SDLK_SPACE);
    rig_click_tile(rig, 2, 0);
    rig_key(rig, SDLK_LSHIFT, true);
    rig_click_tile(rig, 2, 2);
    rig_key(rig, SDLK_LSHIFT, false);
    rig_play(rig, 30);
    assert_int_equal(rig_world(rig)->tick, 0);
    assert_int_equal(rig_world(rig)->hero.stop_count, 2);
    rig_press(rig, SDLK_SPACE);
    rig_play(rig, 65);
    assert_tile(rig_world(rig)->hero.mover.from, 2, 2);
}

static void a_pebble_flies_on_release_or_says_why_not(void **state)
{
    Rig *rig = *state;
    rig_launch(rig, ROOM);
    SDL_Point near = rig_middle_of(rig, (Tile){2, 2}), far = rig_middle_of(rig, (Tile){9, 3});
    rig_button(rig, SDL_BUTTON_RIGHT, true, near);
    rig_frames(rig, 2);
    rig_button(rig, SDL_BUTTON_RIGHT, false, far);
    assert_int_equal(rig_world(rig)->hero.pebbles, LEVEL_DEFAULT_PEBBLES);
    assert_non_null(strstr(toasts_latest(rig->app.display.toasts), "far"));

    rig_button(rig, SDL_BUTTON_RIGHT, true, far);
    rig_button(rig, SDL_BUTTON_RIGHT, false, near);
    assert_tile(rig_world(rig)->pebbles[0].to, 2, 2);
}

static void turn_wheel(Rig *rig, float notches, Uint32 direction)
{
    rig_send(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL,
                                        .y = (Sint32)notches,
                                        .direction = direction,
                                        .preciseY = notches}});
}

static void the_wheel_zooms_about_the_pointer(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    const Camera *camera = rig_session(rig)->view.camera;
    double zoom = camera->zoom;
    SDL_Point pointer = rig_middle_of(rig, (Tile){95, 97});
    rig_move(rig, pointer);
    for (int i = 0; i < 4; i++)
        turn_wheel(rig, 0.25f, SDL_MOUSEWHEEL_NORMAL);
    assert_true(camera->zoom == zoom + 1);
    assert_tile(camera_tile_at(camera, pointer), 95, 97);
    turn_wheel(rig, 1, SDL_MOUSEWHEEL_FLIPPED);
    assert_true(camera->zoom == zoom);
}

static void buttons_zoom_a_map_that_does_not_fit(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    const Camera *camera = rig_session(rig)->view.camera;
    double zoom = camera->zoom;
    rig_click(rig, (SDL_Point){camera->viewport.w - 16, camera->viewport.y + 16});
    rig_frames(rig, 1);
    assert_true(camera->zoom > zoom);
    assert_int_equal(orders_given(rig), 0);
}

static void the_middle_button_drags_the_map(void **state)
{
    Rig *rig = *state;
    launch_field(rig);
    SDL_Point from = rig_middle_of(rig, (Tile){100, 100}), to = {from.x - 150, from.y + 70};
    rig_button(rig, SDL_BUTTON_MIDDLE, true, from);
    rig_move(rig, to);
    rig_button(rig, SDL_BUTTON_MIDDLE, false, to);
    rig_move(rig, from);
    rig_frames(rig, 3);
    assert_tile(camera_tile_at(rig_session(rig)->view.camera, to), 100, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_become_pixels_on_a_dense_display),
        RIG_TEST(a_click_lands_on_its_tile_at_any_size),
        RIG_TEST(a_click_just_off_the_map_does_nothing),
        RIG_TEST(a_click_goes_where_it_is_and_not_to_the_last_hover),
        RIG_TEST(a_click_on_a_wall_leaves_the_walk_alone),
        RIG_TEST(the_cursor_shows_only_where_a_click_would_count),
        RIG_TEST(the_hover_follows_the_camera_under_a_still_pointer),
        RIG_TEST(buttons_and_the_minimap_keep_their_clicks),
        RIG_TEST(holding_steers_once_for_each_tile),
        RIG_TEST(a_moving_camera_does_not_turn_a_click_into_steering),
        RIG_TEST(shift_adds_stops_and_orders_wait_while_paused),
        RIG_TEST(a_pebble_flies_on_release_or_says_why_not),
        RIG_TEST(the_wheel_zooms_about_the_pointer),
        RIG_TEST(buttons_zoom_a_map_that_does_not_fit),
        RIG_TEST(the_middle_button_drags_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
