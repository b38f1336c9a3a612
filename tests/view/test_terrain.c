#include "easel.h"
#include "terrain/painter.h"
#include "tiptoe/view/terrain.h"

enum { COLUMNS = 26, ROWS = 20, WIDTH = COLUMNS * ART_TILE, HEIGHT = ROWS * ART_TILE, SEEDS = 12 };

static void scribble(Grid *grid, Dice *dice, int strokes)
{
    for (int i = 0; i < strokes; i++) {
        Terrain terrain =
            dice_roll(dice, 2) ? TERRAIN_WALL : (Terrain)dice_roll(dice, TERRAIN_COUNT);
        Direction direction = dice_roll(dice, 2) ? DIR_RIGHT : DIR_DOWN;
        Tile tile;
        tile.x = dice_roll(dice, grid->width);
        tile.y = dice_roll(dice, grid->height);
        for (int length = 1 + dice_roll(dice, 6); length > 0 && grid_contains(grid, tile);
             length--) {
            grid_set(grid, tile, terrain);
            tile = tile_step(tile, direction);
        }
    }
}

// Whether `part` shows what `whole` does from (left, top) on.
static bool matches(const SDL_Surface *part, const SDL_Surface *whole, int left, int top)
{
    for (int y = 0; y < part->h; y++)
        for (int x = 0; x < part->w; x++)
            if (surface_rgb(part, x, y) != surface_rgb(whole, left + x, top + y))
                return false;
    return true;
}

static void draw_settled(Easel *easel, TerrainView *view, const Grid *grid, uint32_t seed,
                         double zoom, uint32_t milliseconds)
{
    Camera camera = camera_new((SDL_Rect){0, 0, easel->surface->w, easel->surface->h}, grid->width,
                               grid->height, ART_TILE, ART_TILE);
    camera.zoom = zoom;
    do
        terrain_view_draw(view, grid, seed, &camera, milliseconds);
    while (terrain_view_is_behind(view));
    SDL_RenderFlush(easel->renderer);
}

static void a_tile_painted_alone_joins_its_neighbours(void **state)
{
    (void)state;
    Easel easel = easel_open(ART_TILE, ART_TILE);
    Dice dice = {3};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Grid grid = grid_new(COLUMNS, ROWS);
        scribble(&grid, &dice, 12 * (int)seed);
        SDL_Surface *whole = terrain_paint_map(easel.atlas, &grid, seed, 0);
        Painter painter = {.art = terrain_art(easel.atlas, seed), .grid = &grid};
        for (int y = 0; y < HEIGHT; y += ART_TILE)
            for (int x = 0; x < WIDTH; x += ART_TILE) {
                paint_in_full(&painter, &(ChunkJob){.surface = easel.surface, .x = x, .y = y});
                assert_true(matches(easel.surface, whole, x, y));
            }
        SDL_FreeSurface(whole);
        grid_free(&grid);
    }
    easel_close(&easel);
}

static void the_view_keeps_up_with_edits_new_seeds_and_resets(void **state)
{
    (void)state;
    Dice dice = {4};
    for (int shrink = 0; shrink <= 4; shrink += shrink == 1 ? 3 : 1) {
        Easel easel = easel_open(WIDTH >> shrink, HEIGHT >> shrink);
        TerrainView *view = terrain_view_new(easel.renderer, easel.atlas);
        Grid grid = grid_new(COLUMNS, ROWS);
        for (uint32_t round = 0; round < 40; round++) {
            scribble(&grid, &dice, 1);
            if (round == 25)
                terrain_view_reset(view);
            draw_settled(&easel, view, &grid, round / 15, 1.0 / (1 << shrink), 0);
            SDL_Surface *fresh = terrain_paint_map(easel.atlas, &grid, round / 15, shrink);
            assert_true(matches(easel.surface, fresh, 0, 0));
            SDL_FreeSurface(fresh);
        }
        grid_free(&grid);
        terrain_view_free(view);
        easel_close(&easel);
    }
}

static int brightness(const SDL_Surface *surface, int x, int y)
{
    return (int)(surface_rgb(surface, x, y) >> 8 & 0xff);
}

static void a_run_of_wall_has_one_unbroken_lip_and_casts_a_shadow(void **state)
{
    (void)state;
    Easel easel = easel_open(1, 1);
    Grid grid = grid_new(5, 3);
    SDL_Surface *open = terrain_paint_map(easel.atlas, &grid, 0, 0);
    for (int x = 1; x <= 2; x++) // too short for a torch, which would light the shadow
        grid_set(&grid, (Tile){x, 1}, TERRAIN_WALL);
    SDL_Surface *walled = terrain_paint_map(easel.atlas, &grid, 0, 0);
    for (int x = ART_TILE + 1; x < 3 * ART_TILE - 1; x++) {
        assert_true(brightness(walled, x, ART_TILE + 1) > 2 * brightness(walled, x, ART_TILE));
        assert_true(brightness(walled, x, 2 * ART_TILE) < brightness(open, x, 2 * ART_TILE));
    }
    SDL_FreeSurface(open);
    SDL_FreeSurface(walled);
    grid_free(&grid);
    easel_close(&easel);
}

static void both_waters_move(void **state)
{
    (void)state;
    for (Terrain water = TERRAIN_SHALLOW; water <= TERRAIN_DEEP; water++) {
        Easel easel = easel_open(2 * ART_TILE, 2 * ART_TILE);
        TerrainView *view = terrain_view_new(easel.renderer, easel.atlas);
        Grid grid = grid_new(1, 1);
        grid_set(&grid, (Tile){0, 0}, water);
        draw_settled(&easel, view, &grid, 0, 2, 0);
        SDL_Surface *before = SDL_DuplicateSurface(easel.surface);
        draw_settled(&easel, view, &grid, 0, 2, 1200);
        assert_false(matches(easel.surface, before, 0, 0));
        SDL_FreeSurface(before);
        grid_free(&grid);
        terrain_view_free(view);
        easel_close(&easel);
    }
}

// So that cones, paths and actors stand out in every theme.
static void floors_are_neither_bright_nor_black(void **state)
{
    (void)state;
    Easel easel = easel_open(1, 1);
    Grid grid = grid_new(COLUMNS, ROWS);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        SDL_Surface *floor = terrain_paint_map(easel.atlas, &grid, seed, 0);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_in_range(brightness(floor, x, y), 20, 130);
        SDL_FreeSurface(floor);
    }
    grid_free(&grid);
    easel_close(&easel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_painted_alone_joins_its_neighbours),
        cmocka_unit_test(the_view_keeps_up_with_edits_new_seeds_and_resets),
        cmocka_unit_test(a_run_of_wall_has_one_unbroken_lip_and_casts_a_shadow),
        cmocka_unit_test(both_waters_move),
        cmocka_unit_test(floors_are_neither_bright_nor_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
