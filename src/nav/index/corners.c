// Finds the corners, a word of tiles at a time. Looking from a tile is in look.c.
#include "corners.h"

#include "step_rule.h"
#include "tiptoe/nav/memory.h"

#include <stdlib.h>

static Word *words_new(int bit_count)
{
    return memory_new((size_t)bits_word_count(bit_count), sizeof(Word));
}

// A bit for each cell, from bit `margin` on.
static Word *find_open_cells(const Grid *grid, Feet feet, int margin)
{
    Word passable[TERRAIN_COUNT];
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        passable[terrain] = terrain_is_passable(feet, terrain);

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

static Word corner_word(const Word *open, int at, int stride)
{
    Word corners = 0;
    for (Direction direction = DIR_DOWN_RIGHT; direction < DIR_NONE; direction++) {
        int across = direction_offset(direction).x, down = direction_offset(direction).y * stride;
        corners |= bits_from(open, at + across) & bits_from(open, at + down) &
                   ~bits_from(open, at + across + down);
    }
    return corners & bits_from(open, at);
}

static Tile lowest_tile(const Grid *grid, int word_index, Word word)
{
    int cell = word_index * WORD_BITS + __builtin_ctzll(word);
    return (Tile){cell % grid->stride - 1, cell / grid->stride - 1};
}

static void record_stops(Corners *corners, const Word *open, int margin)
{
    const Grid *grid = &corners->grid;
    int cell_count = grid_cell_count(grid);
    corners->tiles = memory_new((size_t)corners->count, sizeof(Tile));
    corners->row_stops = words_new(cell_count);
    corners->column_stops = words_new(cell_count);
    for (int i = 0; i * WORD_BITS < cell_count; i++) {
        int at = margin + i * WORD_BITS, number = corners->count_before[i];
        for (Word left = corners->is_corner[i]; left; left &= left - 1)
            corners->tiles[number++] = lowest_tile(grid, i, left);
        corners->row_stops[i] = corners->is_corner[i] | ~bits_from(open, at);

        // A look along a column can only meet an obstacle's top or bottom.
        Word exposed = bits_from(open, at - grid->stride) | bits_from(open, at + grid->stride);
        for (Word left = corners->row_stops[i] & exposed; left; left &= left - 1)
            bits_set(corners->column_stops, column_cell(grid, lowest_tile(grid, i, left)));
    }
}

bool corners_find(Corners *corners, const Grid *grid, Feet feet, int most)
{
    int cell_count = grid_cell_count(grid);
    int margin = bits_word_count(grid->stride) * WORD_BITS; // so that every cell has neighbours
    Word *open = find_open_cells(grid, feet, margin);
    *corners = (Corners){
        .grid = grid_copy(grid),
        .feet = feet,
        .is_corner = words_new(cell_count),
        .count_before = memory_new((size_t)bits_word_count(cell_count), sizeof(int)),
    };
    for (int i = 0; i * WORD_BITS < cell_count; i++) {
        corners->is_corner[i] = corner_word(open, margin + i * WORD_BITS, grid->stride);
        corners->count_before[i] = corners->count;
        corners->count += __builtin_popcountll(corners->is_corner[i]);
    }
    bool fits = corners->count <= most;
    if (fits)
        record_stops(corners, open, margin);
    else
        corners_free(corners);
    free(open);
    return fits;
}

void corners_free(Corners *corners)
{
    grid_free(&corners->grid);
    free(corners->tiles);
    free(corners->is_corner);
    free(corners->count_before);
    free(corners->row_stops);
    free(corners->column_stops);
    *corners = (Corners){0};
}
