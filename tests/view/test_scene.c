#include "studio.h"

#include <limits.h>

#include "tiptoe/view/minimap.h"

enum { PATH_YELLOW = 0xffd93d, DANGER_RED = 0xe5404a };

// The hero starts at 1,1 in an empty room, at 32 pixels a tile.
static Level *empty_room(void)
{
    Level *level = level_new(20, 12);
    level->start = (Tile){1, 1};
    return level;
}

static void assert_near(uint32_t pixel, int red, int green, int blue)
{
    assert_in_range(SDL_abs((int)(pixel >> 16) - red), 0, 2);
    assert_in_range(SDL_abs((int)(pixel >> 8 & 0xff) - green), 0, 2);
    assert_in_range(SDL_abs((int)(pixel & 0xff) - blue), 0, 2);
}

static void the_cursor_is_yellow_at_35_percent_and_inset_a_pixel(void **state)
{
    (void)state;
    Studio studio = studio_open(empty_room());
    Frame frame = studio_frame(&studio);
    frame.hover = (Tile){5, 4};
    studio_draw(&studio, &frame, SCENE_CURSOR);
    SDL_Rect lit = {5 * 32 + 1, 8 + 4 * 32 + 1, 30, 30};
    for (int y = 0; y < STUDIO_HEIGHT; y++) {
        for (int x = 0; x < STUDIO_WIDTH; x++) {
            int level = SDL_PointInRect(&(SDL_Point){x, y}, &lit) ? 89 : 0;
            assert_near(studio_pixel(&studio, x, y), level, level, 0);
        }
    }
    studio_close(&studio);
}

static void the_cursor_leaves_the_hero_clear_and_shuns_what_blocks_him(void **state)
{
    (void)state;
    Level *level = empty_room();
    grid_set(&level->grid, (Tile){3, 3}, TERRAIN_WALL);
    grid_set(&level->grid, (Tile){4, 3}, TERRAIN_DEEP);
    grid_set(&level->grid, (Tile){5, 3}, TERRAIN_LOCK);
    Studio studio = studio_open(level);
    Frame frame = studio_frame(&studio);
    studio_draw(&studio, &frame, SCENE_ALL);
    uint32_t plain = studio_checksum(&studio), hero = studio_tile_centre(&studio, level->start);
    for (frame.hover = (Tile){3, 3}; frame.hover.x <= 5; frame.hover.x++) {
        studio_draw(&studio, &frame, SCENE_ALL);
        assert_int_equal(studio_checksum(&studio), plain);
    }
    frame.hover = level->start;
    studio_draw(&studio, &frame, SCENE_ALL);
    assert_int_equal(studio_tile_centre(&studio, level->start), hero);
    assert_int_not_equal(studio_checksum(&studio), plain);
    studio_close(&studio);
}

static bool anyone_marks_a_dash(const World *world)
{
    for (int i = 0; i < world->enemy_count; i++)
        if (enemy_mode(&world->enemies[i])->guide == GUIDE_MARKS)
            return true;
    return false;
}

static void the_marked_tiles_are_those_that_the_boss_dashes_over(void **state)
{
    (void)state;
    Level *level = empty_room();
    level->start = (Tile){1, 5};
    level_add_spawn(level, enemy_kind_by_name("boss"), (Tile){6, 5});
    Studio studio = studio_open(level);
    while (!anyone_marks_a_dash(game_sim(studio.game)->world))
        game_step(studio.game, NULL);
    Frame frame = studio_frame(&studio);
    studio_draw(&studio, &frame, SCENE_DANGER);

    bool crossed[20] = {false};
    const Enemy *boss = &frame.sim->world->enemies[0];
    int start = boss->mover.to.x;
    game_order(studio.game, (Command){.kind = COMMAND_CLICK, .tile = {1, 11}}, NULL);
    while (anyone_marks_a_dash(frame.sim->world) && frame.sim->world->state == WORLD_PLAYING) {
        game_step(studio.game, NULL);
        crossed[boss->mover.to.x] = boss->mover.to.x != start;
    }
    assert_true(crossed[1]);
    for (int x = 0; x < 20; x++)
        assert_int_equal(studio_tile_centre(&studio, (Tile){x, 5}) != 0, crossed[x]);
    studio_close(&studio);
}

// The guard looks up at the middle of the hero's walk along row 1.
static Studio open_guarded_room(void)
{
    Level *level = empty_room();
    level_add_patrol(level, enemy_kind_by_name("guard"), &(Tile){12, 6}, 1)->facing = DIR_UP;
    return studio_open(level);
}

static void draw_forecast(Studio *studio, Tile target, int ticks)
{
    Foresight *foresight = foresight_new();
    Frame frame = studio_frame(studio);
    foresight_begin(foresight, frame.sim, (Command){.kind = COMMAND_CLICK, .tile = target});
    foresight_advance(foresight, ticks);
    frame.forecast = foresight_forecast(foresight);
    frame.reduced_motion = true;
    studio_draw(studio, &frame, SCENE_FEEDBACK);
    foresight_free(foresight);
}

static void the_route_turns_red_where_he_would_be_seen(void **state)
{
    (void)state;
    Studio studio = open_guarded_room();
    draw_forecast(&studio, (Tile){18, 1}, INT_MAX);
    // The cone's tip reaches row 1 from column 9, where his ghost stands.
    for (int x = 2; x < 9; x++)
        assert_int_equal(studio_tile_centre(&studio, (Tile){x, 1}), PATH_YELLOW);
    assert_int_equal(studio_tile_centre(&studio, (Tile){10, 1}), DANGER_RED);
    assert_int_equal(studio_tile_centre(&studio, (Tile){11, 1}), DANGER_RED);
    studio_close(&studio);
}

static void a_caption_keeps_off_the_route(void **state)
{
    (void)state;
    Level *level = empty_room();
    level->start = (Tile){8, 11};
    level_add_patrol(level, enemy_kind_by_name("guard"), &(Tile){13, 2}, 1)->facing = DIR_LEFT;
    Studio studio = studio_open(level);
    draw_forecast(&studio, (Tile){8, 5}, INT_MAX);
    // He comes from below, where a caption would go first, and is seen at his last step.
    assert_true(
        enemy_sees(game_sim(studio.game), game_sim(studio.game)->world->enemies, (Tile){8, 5}));
    for (int y = 6; y <= 10; y++)
        assert_int_equal(studio_tile_centre(&studio, (Tile){8, y}), PATH_YELLOW);
    studio_close(&studio);
}

static void steps_not_yet_foreseen_are_not_shown_as_safe(void **state)
{
    (void)state;
    Studio studio = open_guarded_room();
    draw_forecast(&studio, (Tile){18, 1}, 3 * HERO_PACE);
    for (int x = 2; x <= 18; x++)
        assert_int_equal(studio_tile_centre(&studio, (Tile){x, 1}) == PATH_YELLOW, x <= 4);
    studio_close(&studio);
}

static void the_overlay_shows_path_cells_as_inset_squares(void **state)
{
    (void)state;
    Level *level = empty_room();
    level_add_patrol(level, enemy_kind_by_name("walker"), (Tile[]){{10, 1}, {5, 1}}, 2);
    Studio studio = studio_open(level);
    game_order(studio.game, (Command){.kind = COMMAND_CLICK, .tile = {8, 1}}, NULL);
    Frame frame = studio_frame(&studio);
    studio_draw(&studio, &frame, SCENE_OVERLAY);
    assert_int_equal(studio_tile_centre(&studio, (Tile){3, 1}), 0);

    frame.overlay = true;
    studio_draw(&studio, &frame, SCENE_OVERLAY);
    // The hero's cell, a cell of both, and the walker's.
    for (int x = 3; x <= 9; x += 3) {
        SDL_Rect cell = camera_tile_rect(&studio.camera, (Tile){x, 1});
        assert_near(studio_tile_centre(&studio, (Tile){x, 1}), 89, 76, 21);
        assert_int_equal(studio_pixel(&studio, cell.x + 1, cell.y + cell.h / 2), 0);
    }
    studio_close(&studio);
}

static void assert_black_outside(const Studio *studio, SDL_Rect view)
{
    for (int y = 0; y < STUDIO_HEIGHT; y++)
        for (int x = 0; x < STUDIO_WIDTH; x++)
            if (!SDL_PointInRect(&(SDL_Point){x, y}, &view) && studio_pixel(studio, x, y) != 0)
                fail_msg("drew at %d,%d", x, y);
}

// Draws until nothing is left undone.
static uint32_t settled_checksum(Studio *studio, const Frame *frame)
{
    do
        studio_draw(studio, frame, SCENE_ALL);
    while (scene_has_effects(studio->scene, 1e9));
    return studio_checksum(studio);
}

static void drawing_is_repeatable_stays_in_its_viewport_and_changes_nothing(void **state)
{
    (void)state;
    Dice dice = {2};
    Foresight *foresight = foresight_new();
    for (int round = 0; round < 24; round++) {
        int side = round % 2 ? 150 : 24;
        Studio studio = studio_open(studio_random_level(&dice, side, side, side * side / 30));
        SDL_Rect view = round == 0 ? (SDL_Rect){9, 9, 1, 1} : (SDL_Rect){31, 17, 500, 333};
        camera_set_viewport(&studio.camera, view);
        camera_zoom(&studio.camera, round / 2 % 8 - 5, (SDL_Point){280, 180});
        Events events = {0};
        for (int tick = 0; tick < 10 * round; tick++)
            game_step(studio.game, &events);
        scene_add_events(studio.scene, &events, 1);

        Frame frame = studio_frame(&studio);
        frame.hover = frame.pebble_aim = tile_step(studio.level->start, DIR_DOWN_RIGHT);
        foresight_begin(foresight, frame.sim, (Command){.kind = COMMAND_CLICK, .tile = {9, 9}});
        foresight_advance(foresight, 200);
        frame.forecast = foresight_forecast(foresight);
        frame.overlay = true;
        frame.rewinding = round % 5 == 0;
        frame.clock = 1.2;
        uint32_t hash = world_hash(frame.sim->world), picture = settled_checksum(&studio, &frame);
        assert_int_equal(settled_checksum(&studio, &frame), picture);
        assert_int_equal(world_hash(frame.sim->world), hash);
        assert_black_outside(&studio, view);
        studio_close(&studio);
    }
    foresight_free(foresight);
}

static void the_minimap_shows_the_hero_where_a_click_would_find_him(void **state)
{
    (void)state;
    Level *level = level_new(300, 200);
    level->start = (Tile){240, 50};
    Studio studio = studio_open(level);
    Frame frame = studio_frame(&studio);
    studio_draw(&studio, &frame, 0);
    minimap_draw(studio.scene, &frame);
    SDL_RenderFlush(studio.renderer);

    SDL_Rect box = minimap_rect(&studio.camera);
    SDL_Point hero = {box.x + box.w * 4 / 5, box.y + box.h / 4};
    assert_int_equal(studio_pixel(&studio, hero.x, hero.y), 0xf6f3ea);
    Position place = minimap_place_at(&studio.camera, hero);
    assert_true(tile_within((Tile){(int)place.x, (int)place.y}, level->start, 4));

    Tile corner = {299, 199};
    camera_look_at(&studio.camera, (Position){corner.x, corner.y});
    SDL_Rect cell = camera_tile_rect(&studio.camera, corner);
    assert_false(SDL_HasIntersection(&cell, &box));

    camera_fit_whole(&studio.camera);
    box = minimap_rect(&studio.camera);
    assert_true(SDL_RectEmpty(&box));
    studio_close(&studio);
}

static void solid_rock_is_darker_than_floor_on_the_minimap(void **state)
{
    (void)state;
    Level *level = level_new(300, 200);
    for (int cell = 0; cell < 150 * 200; cell++)
        grid_set(&level->grid, (Tile){cell % 150, cell / 150}, TERRAIN_WALL);
    level->start = (Tile){290, 10};
    Studio studio = studio_open(level);
    Frame frame = studio_frame(&studio);
    minimap_draw(studio.scene, &frame);
    SDL_RenderFlush(studio.renderer);

    SDL_Rect box = minimap_rect(&studio.camera);
    int y = box.y + box.h * 3 / 4;
    assert_true(studio_pixel(&studio, box.x + box.w / 4, y) <
                studio_pixel(&studio, box.x + box.w * 3 / 4, y));
    studio_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_is_yellow_at_35_percent_and_inset_a_pixel),
        cmocka_unit_test(the_cursor_leaves_the_hero_clear_and_shuns_what_blocks_him),
        cmocka_unit_test(the_marked_tiles_are_those_that_the_boss_dashes_over),
        cmocka_unit_test(the_route_turns_red_where_he_would_be_seen),
        cmocka_unit_test(a_caption_keeps_off_the_route),
        cmocka_unit_test(steps_not_yet_foreseen_are_not_shown_as_safe),
        cmocka_unit_test(the_overlay_shows_path_cells_as_inset_squares),
        cmocka_unit_test(drawing_is_repeatable_stays_in_its_viewport_and_changes_nothing),
        cmocka_unit_test(the_minimap_shows_the_hero_where_a_click_would_find_him),
        cmocka_unit_test(solid_rock_is_darker_than_floor_on_the_minimap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
