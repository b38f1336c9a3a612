#include "easel.h"
#include "terrain/painter.h"
#include "tiptoe/view/terrain.h"

enum { COLUMNS = 26, ROWS = 20, WIDTH = COLUMNS * ART_TILE, HEIGHT = ROWS * ART_TILE };
enum { SEEDS = DUNGEON_VARIANTS + (PLACE_COUNT - 1) * PLACE_VARIANTS };

// Every variant of every place in turn.
static TerrainSeed nth_seed(uint32_t n)
{
    Place place =
        n < DUNGEON_VARIANTS ? PLACE_DUNGEON : 1 + (n - DUNGEON_VARIANTS) / PLACE_VARIANTS;
    return (TerrainSeed){.place = place, .hash = n};
}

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

static void draw_settled(Easel *easel, TerrainView *view, const Grid *grid, TerrainSeed seed,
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
        scribble(&grid, &dice, 12 * (int)(seed % 12));
        SDL_Surface *whole = terrain_paint_map(easel.atlas, &grid, nth_seed(seed), 0);
        Painter painter = {.art = terrain_art(easel.atlas, nth_seed(seed)), .grid = &grid};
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
            draw_settled(&easel, view, &grid, nth_seed(round / 10 * 8), 1.0 / (1 << shrink), 0);
            SDL_Surface *fresh =
                terrain_paint_map(easel.atlas, &grid, nth_seed(round / 10 * 8), shrink);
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
    SDL_Surface *open = terrain_paint_map(easel.atlas, &grid, nth_seed(0), 0);
    for (int x = 1; x <= 2; x++) // too short for a torch, which would light the shadow
        grid_set(&grid, (Tile){x, 1}, TERRAIN_WALL);
    SDL_Surface *walled = terrain_paint_map(easel.atlas, &grid, nth_seed(0), 0);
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
        draw_settled(&easel, view, &grid, nth_seed(0), 2, 0);
        SDL_Surface *before = SDL_DuplicateSurface(easel.surface);
        draw_settled(&easel, view, &grid, nth_seed(0), 2, 1200);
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
        int bright = 0;
        SDL_Surface *floor = terrain_paint_map(easel.atlas, &grid, nth_seed(seed), 0);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++) {
                assert_true(brightness(floor, x, y) >= 20);
                bright += brightness(floor, x, y) > 130;
            }
        // Fireflies, sparks and petals are the only bright things.
        assert_in_range(bright, 0, seed < DUNGEON_VARIANTS ? 0 : WIDTH * HEIGHT / 500);
        SDL_FreeSurface(floor);
    }
    grid_free(&grid);
    easel_close(&easel);
}

static void a_look_picks_the_place_and_variant_whatever_the_name(void **state)
{
    (void)state;
    Easel easel = easel_open(1, 1);
    Level *level = level_new(1, 1);
    level_set_name(level, "The Marsh");
    assert_string_equal(terrain_art(easel.atlas, terrain_seed(level)).theme->word, "marsh");
    for (Place place = 0; place < PLACE_COUNT; place++)
        for (int variant = 1; variant <= place_variant_count(place); variant++) {
            level_set_look(level, look_text((Look){place, variant}).text);
            TerrainSeed seed = terrain_seed(level);
            assert_int_equal(seed.place, place);
            assert_int_equal(terrain_art(easel.atlas, seed).variant, variant - 1);
            assert_true(terrain_cover_front(easel.atlas, seed).frame_count > 0);
        }
    level_free(level);
    easel_close(&easel);
}

// The mean of each channel over a tile.
static void mean_colour(const SDL_Surface *surface, Tile tile, int mean[3])
{
    for (int channel = 0; channel < 3; channel++) {
        int sum = 0;
        for (int y = tile.y * ART_TILE; y < (tile.y + 1) * ART_TILE; y++)
            for (int x = tile.x * ART_TILE; x < (tile.x + 1) * ART_TILE; x++)
                sum += (int)(surface_rgb(surface, x, y) >> 8 * channel & 0xff);
        mean[channel] = sum / (ART_TILE * ART_TILE);
    }
}

// Stripes three tiles wide, of which the middles are compared; a wall is measured at its side.
static void terrains_differ_in_colour_in_every_look(void **state)
{
    (void)state;
    enum { KINDS = TERRAIN_GRASS + 1, LEAST_DIFFERENCE = 24 };
    Easel easel = easel_open(1, 1);
    Grid grid = grid_new(3 * KINDS, 3);
    for (int i = 0; i < grid.width * 3; i++)
        grid_set(&grid, (Tile){i / 3, i % 3}, (Terrain)(i / 9));
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        SDL_Surface *map = terrain_paint_map(easel.atlas, &grid, nth_seed(seed), 0);
        int means[KINDS][3];
        for (int a = 0; a < KINDS; a++) {
            mean_colour(map, (Tile){3 * a + (a == TERRAIN_WALL ? 2 : 1), 1}, means[a]);
            for (int b = 0; b < a; b++)
                if (abs(means[a][0] - means[b][0]) + abs(means[a][1] - means[b][1]) +
                        abs(means[a][2] - means[b][2]) <
                    LEAST_DIFFERENCE)
                    fail_msg("terrains %d and %d look alike with seed %u", a, b, seed);
        }
        SDL_FreeSurface(map);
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
        cmocka_unit_test(a_look_picks_the_place_and_variant_whatever_the_name),
        cmocka_unit_test(terrains_differ_in_colour_in_every_look),
        cmocka_unit_test(both_waters_move),
        cmocka_unit_test(floors_are_neither_bright_nor_black),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
