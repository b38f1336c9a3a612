#include "studio.h"

static const Tile LAMP = {8, 5}, PLATE = {1, 3}, GATE = {17, 9}, OTHER_GATE = {17, 2};

static Studio open_room(void)
{
    Level *level = level_new(20, 12);
    level->start = (Tile){1, 1};
    grid_set(&level->grid, LAMP, TERRAIN_LAMP);
    grid_set(&level->grid, PLATE, TERRAIN_PLATE);
    grid_set(&level->grid, GATE, TERRAIN_GATE);
    grid_set(&level->grid, OTHER_GATE, TERRAIN_GATE);
    level_set_link(level, PLATE, 1);
    level_set_link(level, GATE, 1);
    return studio_open(level);
}

static void walk_to(Studio *studio, Tile tile)
{
    assert_true(game_order(studio->game, (Command){.kind = COMMAND_CLICK, .tile = tile}, NULL));
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
        game_step(studio->game, NULL);
}

// The sum of the green in a tile.
static int brightness(const Studio *studio, Tile tile)
{
    SDL_Rect cell = camera_tile_rect(&studio->camera, tile);
    int sum = 0;
    for (int y = cell.y; y < cell.y + cell.h; y++)
        for (int x = cell.x; x < cell.x + cell.w; x++)
            sum += (int)(studio_pixel(studio, x, y) >> 8 & 0xff);
    return sum;
}

static void draw(Studio *studio, unsigned parts, Tile hover)
{
    Frame frame = studio_frame(studio);
    frame.hover = hover;
    studio_draw(studio, &frame, parts);
}

static void putting_out_a_lamp_darkens_its_reach_and_nothing_else(void **state)
{
    (void)state;
    enum { RIGHT = 15 };
    Studio studio = open_room();
    int before[RIGHT];
    draw(&studio, SCENE_GROUND, NO_TILE);
    for (int x = 0; x < RIGHT; x++)
        before[x] = brightness(&studio, (Tile){x, 7});
    walk_to(&studio, LAMP);
    draw(&studio, SCENE_GROUND, NO_TILE);
    for (int x = 0; x < RIGHT; x++) {
        int after = brightness(&studio, (Tile){x, 7});
        assert_true(x >= 5 && x <= 11 ? after < before[x] * 2 / 3 : after == before[x]);
    }
    studio_close(&studio);
}

static void a_plate_shows_and_opens_its_own_gate_only(void **state)
{
    (void)state;
    Studio studio = open_room();
    draw(&studio, SCENE_FEEDBACK, PLATE);
    assert_true(brightness(&studio, GATE) > 0);
    assert_int_equal(brightness(&studio, OTHER_GATE), 0);

    draw(&studio, SCENE_GROUND, NO_TILE);
    int shut = brightness(&studio, GATE), other = brightness(&studio, OTHER_GATE);
    walk_to(&studio, PLATE);
    draw(&studio, SCENE_GROUND, NO_TILE);
    assert_true(brightness(&studio, GATE) < shut);
    assert_int_equal(brightness(&studio, OTHER_GATE), other);
    studio_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(putting_out_a_lamp_darkens_its_reach_and_nothing_else),
        cmocka_unit_test(a_plate_shows_and_opens_its_own_gate_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
