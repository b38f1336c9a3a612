// The tiles drawn as watched, against sight worked out here with plane geometry.
#include <math.h>

#include "studio.h"

// How far the line between two centres runs inside a tile: 0 at a corner, negative for a miss.
static double depth_in(Tile from, Tile to, Tile tile)
{
    double enter = 0, leave = 1;
    const int starts[] = {from.x - tile.x, from.y - tile.y};
    const int spans[] = {to.x - from.x, to.y - from.y};
    for (int axis = 0; axis < 2; axis++) {
        if (spans[axis] == 0 && starts[axis] != 0)
            return -1;
        if (spans[axis] == 0)
            continue;
        double a = (-0.5 - starts[axis]) / spans[axis], b = (0.5 - starts[axis]) / spans[axis];
        enter = fmax(enter, fmin(a, b));
        leave = fmin(leave, fmax(a, b));
    }
    return leave - enter;
}

// A wall blocks the line that goes through it, and so do two whose corners meet on the line.
static bool is_hidden(const Grid *grid, Tile eye, Tile tile)
{
    int way_x = tile.x > eye.x ? 1 : -1, way_y = tile.y > eye.y ? 1 : -1;
    for (int y = SDL_min(eye.y, tile.y); y <= SDL_max(eye.y, tile.y); y++) {
        for (int x = SDL_min(eye.x, tile.x); x <= SDL_max(eye.x, tile.x); x++) {
            Tile wall = {x, y}, opposite = {x - way_x, y + way_y};
            if (grid_at(grid, wall) != TERRAIN_WALL)
                continue;
            double depth = depth_in(eye, tile, wall);
            if (depth > 1e-9 || (depth > -1e-9 && fabs(depth_in(eye, tile, opposite)) < 1e-9 &&
                                 grid_at(grid, opposite) == TERRAIN_WALL))
                return true;
        }
    }
    return false;
}

// Guards see 45° to either side, and zombies all round. Both see six tiles, and into tall grass
// only from beside it.
static bool sees(const Grid *grid, const Enemy *enemy, Tile tile)
{
    Tile eye = enemy->mover.to, ahead = direction_offset(enemy->mover.facing);
    double x = tile.x - eye.x, y = tile.y - eye.y, distance = hypot(x, y);
    if (distance > 6.001 || grid_at(grid, tile) == TERRAIN_WALL ||
        (grid_at(grid, tile) == TERRAIN_GRASS && distance > 1.5))
        return false;
    bool in_cone = x * ahead.x + y * ahead.y >= distance * sqrt(0.5) - 1e-9;
    return (in_cone || enemy->kind == enemy_kind_by_name("zombie")) && !is_hidden(grid, eye, tile);
}

static Studio open_crowd(Dice *dice, int width, int height, int percent, bool with_zombies)
{
    Level *level = level_new(width, height);
    level->start = (Tile){0, 0};
    for (int i = 1; i < width * height; i++) {
        Tile tile = {i % width, i / width};
        int roll = dice_roll(dice, 100);
        if (roll >= 80)
            grid_set(&level->grid, tile, roll >= 85 ? TERRAIN_WALL : TERRAIN_GRASS);
        else if (roll < percent && with_zombies && dice_roll(dice, 3) == 0)
            level_add_spawn(level, enemy_kind_by_name("zombie"), tile);
        else if (roll < percent)
            level_add_patrol(level, enemy_kind_by_name("guard"), &tile, 1)->facing =
                (Direction)dice_roll(dice, 4);
    }
    return studio_open(level);
}

// Returns how many tiles are watched.
static int check_picture(Studio *studio, double zoom)
{
    studio->camera.zoom = zoom;
    Frame frame = studio_frame(studio);
    studio_draw(studio, &frame, SCENE_DANGER);
    const Grid *grid = &studio->level->grid;
    const World *world = frame.sim->world;
    int watched = 0;
    for (int i = 0; i < grid->width * grid->height; i++) {
        Tile tile = {i % grid->width, i / grid->width};
        SDL_Rect cell = camera_tile_rect(&studio->camera, tile);
        if (SDL_RectEmpty(&cell))
            continue;
        bool seen = false;
        for (int e = 0; e < world->enemy_count && !seen; e++)
            seen = SDL_abs(world->enemies[e].mover.to.y - tile.y) <= 6 &&
                   sees(grid, &world->enemies[e], tile);
        if (seen != (studio_tile_centre(studio, tile) != 0))
            fail_msg("%d,%d should be drawn as %s", tile.x, tile.y, seen ? "watched" : "clear");
        watched += seen;
    }
    return watched;
}

static void the_tiles_drawn_as_watched_are_those_in_sight(void **state)
{
    (void)state;
    Dice dice = {1};
    int watched = 0;
    for (int round = 0; round < 30; round++) {
        Studio studio = open_crowd(&dice, 20, 12, 1 + round % 3, true);
        watched += check_picture(&studio, 2);
        studio_close(&studio);
    }
    assert_true(watched > 500);
}

static void every_cone_of_a_crowd_is_drawn_at_every_zoom(void **state)
{
    (void)state;
    Dice dice = {2};
    Studio studio = open_crowd(&dice, 160, 100, 4, true);
    assert_true(game_sim(studio.game)->world->enemy_count > 600);
    camera_fit_whole(&studio.camera);
    assert_true(check_picture(&studio, 1.0 / 4) > 5000);
    studio_close(&studio);

    studio = open_crowd(&dice, 160, 100, 3, false);
    camera_fit_whole(&studio.camera);
    assert_true(check_picture(&studio, 1.0 / 16) > 4000);
    assert_true(check_picture(&studio, 1.0 / 32) > 1000);
    studio_close(&studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tiles_drawn_as_watched_are_those_in_sight),
        cmocka_unit_test(every_cone_of_a_crowd_is_drawn_at_every_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
