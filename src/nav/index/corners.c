// Finds the corners, a word of tiles at a time. Looking from a tile is in graph.c.
#include "corners.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <stdlib.h>

static Word *words_new(int bit_count)
{
    return memory_new((size_t)bits_word_count(bit_count), sizeof(Word));
}

// A bit for each cell, from bit `margin` on.
static Word *find_open_cells(const Grid *grid, Mobility mobility, int margin)
{
    Word passable[TERRAIN_COUNT];
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        passable[terrain] = terrain_is_passable(mobility, terrain);

    int count = grid_cell_count(grid);
    Word *open = words_new(margin + count + margin);
    for (int first = 0; first < count; first += WORD_BITS) {
        Word word = 0;
        for (int cell = first + WORD_BITS < count ? first + WORD_BITS : count; cell-- > first;)
            word = 2 * word + passable[grid->cells[cell]];
        open[(margin + first) / WORD_BITS] = word;
    }
    return open;
}

// The cells, of the 64 from `at`, whose only obstacle toward `diagonal` is the diagonal one.
static Word corners_toward(const Word *open, int at, int stride, Direction diagonal)
{
    int across = direction_offset(diagonal).x, down = direction_offset(diagonal).y * stride;
    return bits_from(open, at) & bits_from(open, at + across) & bits_from(open, at + down) &
           ~bits_from(open, at + across + down);
}

static void count_corners(Corners *corners, const Word *open, int margin)
{
    int cell_count = grid_cell_count(&corners->grid), stride = corners->grid.stride;
    for (int i = 0; i * WORD_BITS < cell_count; i++) {
        int at = margin + i * WORD_BITS;
        Word falling = corners_toward(open, at, stride, DIR_DOWN_LEFT) |
                       corners_toward(open, at, stride, DIR_UP_RIGHT);
        Word rising = corners_toward(open, at, stride, DIR_DOWN_RIGHT) |
                      corners_toward(open, at, stride, DIR_UP_LEFT);
        corners->stops[SLANT_FALLING].corners[i] = falling;
        corners->stops[SLANT_RISING].corners[i] = rising;
        corners->stops[SLANT_EITHER].corners[i] = falling | rising;
        corners->count_before[i] = corners->count;
        corners->count += __builtin_popcountll(falling | rising);
    }
}

static Tile lowest_tile(const Grid *grid, int word_index, Word word)
{
    return grid_tile(grid, word_index * WORD_BITS + __builtin_ctzll(word));
}

static void list_tiles(Corners *corners)
{
    corners->tiles = memory_new((size_t)corners->count, sizeof(Tile));
    for (int i = 0, number = 0; number < corners->count; i++)
        for (Word left = corners->stops[SLANT_EITHER].corners[i]; left; left &= left - 1)
            corners->tiles[number++] = lowest_tile(&corners->grid, i, left);
}

static void record_stops(Stops *stops, const Grid *grid, const Word *open, int margin)
{
    for (int i = 0; i * WORD_BITS < grid_cell_count(grid); i++) {
        int at = margin + i * WORD_BITS;
        stops->rows[i] = stops->corners[i] | ~bits_from(open, at);

        // A look along a column can only meet an obstacle's top or bottom.
        Word exposed = bits_from(open, at - grid->stride) | bits_from(open, at + grid->stride);
        for (Word left = stops->rows[i] & exposed; left; left &= left - 1)
            bits_set(stops->columns, column_cell(grid, lowest_tile(grid, i, left)));
    }
}

bool corners_find(Corners *corners, const Grid *grid, Mobility mobility, int most)
{
    int cells = grid_cell_count(grid);
    *corners = (Corners){.grid = grid_copy(grid),
                         .mobility = mobility,
                         .count_before = memory_new((size_t)bits_word_count(cells), sizeof(int))};
    for (Slant slant = 0; slant < SLANT_COUNT; slant++)
        corners->stops[slant] = (Stops){words_new(cells), words_new(cells), words_new(cells)};

    int margin = bits_word_count(grid->stride) * WORD_BITS; // so that every cell has neighbours
    Word *open = find_open_cells(grid, mobility, margin);
    count_corners(corners, open, margin);
    bool fits = corners->count <= most;
    if (fits) {
        list_tiles(corners);
        for (Slant slant = 0; slant < SLANT_COUNT; slant++)
            record_stops(&corners->stops[slant], grid, open, margin);
    }
    free(open);
    return fits;
}

void corners_free(Corners *corners)
{
    grid_free(&corners->grid);
    free(corners->tiles);
    free(corners->count_before);
    for (Slant slant = 0; slant < SLANT_COUNT; slant++) {
        free(corners->stops[slant].corners);
        free(corners->stops[slant].rows);
        free(corners->stops[slant].columns);
    }
}

void corners_promote(Corners *corners, int corner)
{
    const Grid *grid = &corners->grid;
    Tile tile = corners->tiles[corner];
    for (Slant slant = 0; slant < SLANT_COUNT; slant++) {
        bits_set(corners->stops[slant].corners, grid_cell(grid, tile));
        bits_set(corners->stops[slant].rows, grid_cell(grid, tile));
        bits_set(corners->stops[slant].columns, column_cell(grid, tile));
    }
}
