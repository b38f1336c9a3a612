// Counting keys against locks, checked against a search of every tile and set of open locks.
#include <string.h>

#include "levels.h"
#include "support/unit.h"
#include "tiptoe/sim/reach.h"

enum { WIDTH = 7, HEIGHT = 4, STRIDE = WIDTH + 1, CELLS = STRIDE * HEIGHT, MAX_LOCKS = 7 };

typedef struct Truth {
    const char *rows;
    int locks[CELLS]; // a bit for each lock
    bool tried[1 << MAX_LOCKS], ever_reached[CELLS];
    bool can_win;
} Truth;

static void flood(const Truth *truth, int open, int cell, bool *reached)
{
    if (cell < 0 || cell >= CELLS - 1 || reached[cell] || strchr("#/", truth->rows[cell]))
        return;
    reached[cell] = true;
    static const int sides[] = {1, -1, STRIDE, -STRIDE};
    for (int i = 0; i < 4 && (truth->locks[cell] & ~open) == 0; i++)
        flood(truth, open, cell + sides[i], reached);
}

static void try_locks(Truth *truth, int open, int spent)
{
    bool reached[CELLS] = {0}, has_all = true;
    truth->tried[open] = true;
    flood(truth, open, (int)strcspn(truth->rows, "H"), reached);
    int keys = -spent;
    for (int cell = 0; cell < CELLS - 1; cell++) {
        keys += reached[cell] && truth->rows[cell] == 'K';
        has_all &= reached[cell] || !strchr("*T", truth->rows[cell]);
        truth->ever_reached[cell] |= reached[cell] && (truth->locks[cell] & ~open) == 0;
    }
    truth->can_win |= has_all;
    for (int cell = 0; cell < CELLS - 1 && keys > 0; cell++)
        if (reached[cell] && !truth->tried[open | truth->locks[cell]])
            try_locks(truth, open | truth->locks[cell], spent + 1);
}

static void it_agrees_with_trying_every_order(void **state)
{
    Dice dice = {10};
    int verdicts[REACH_TOO_FEW_KEYS + 1] = {0};
    for (int round = 0; round < 10000; round++) {
        char rows[CELLS] = {0};
        for (int cell = 0; cell < CELLS - 1; cell++)
            rows[cell] = (char)(cell % STRIDE == WIDTH ? '/' : "..#"[dice_roll(&dice, 3)]);
        for (const char *symbol = "LLLLLLLKK*TH"; *symbol; symbol++) {
            int row = dice_roll(&dice, HEIGHT);
            rows[row * STRIDE + dice_roll(&dice, WIDTH)] = *symbol;
        }
        Truth truth = {.rows = rows};
        for (int cell = 0, count = 0; cell < CELLS; cell++)
            truth.locks[cell] = rows[cell] == 'L' ? 1 << count++ : 0;
        try_locks(&truth, 0, 0);

        Level *level = level_from_rows(rows);
        Reach reach = reach_measure(level);
        verdicts[reach.verdict]++;
        assert_int_equal(reach.verdict == REACH_ALL, truth.can_win);
        for (Tile tile = {0, 0}; tile.y < HEIGHT; tile.y++)
            for (tile.x = 0; tile.x < WIDTH; tile.x++)
                assert_int_equal(reach_holds(&reach, tile),
                                 truth.ever_reached[tile.y * STRIDE + tile.x]);
        reach_free(&reach);
        level_free(level);
    }
    assert_true(verdicts[REACH_ALL] > 100 && verdicts[REACH_TOO_FEW_KEYS] > 100);
    assert_int_equal(verdicts[REACH_UNDECIDED], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(it_agrees_with_trying_every_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
