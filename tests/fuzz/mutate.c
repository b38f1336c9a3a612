// A small stand-in for libFuzzer that any compiler can build. It gives a target each file named on
// the command line, and then the same seeded mutations of it on every run.
#include <stdio.h>

#include "target.h"
#include "tiptoe/base/dice.h"

enum { MUTANTS_A_SEED = 300, MAX_CHANGES = 4, MAX_RUN = 24 };

static void change(GString *text, Dice *dice)
{
    static const char *const awkward[] = {"-1", "0",  "4097", "2147483647", "99999999999", "1e308",
                                          "\n", "\r", ";",    "\"",         "\xff",        "é"};
    int at = dice_roll(dice, (int)text->len + 1);
    int run = dice_roll(dice, MIN(MAX_RUN, (int)text->len - at) + 1);
    switch (dice_roll(dice, 5)) {
    case 0:
        g_string_erase(text, at, run);
        break;
    case 1:
        g_string_insert_len(text, dice_roll(dice, (int)text->len + 1), text->str + at, run);
        break;
    case 2:
        g_string_insert(text, at, awkward[dice_roll(dice, G_N_ELEMENTS(awkward))]);
        break;
    case 3:
        g_string_overwrite_len(text, (gsize)at, &(char){(char)dice_roll(dice, 128)}, 1);
        break;
    default: // another of its own bytes, which often leaves the file valid
        g_string_overwrite_len(text, (gsize)at, &(char){text->str[at - MIN(at, run)]}, 1);
    }
}

// From a block of exactly its size, so that ASan sees a read past the end.
static void try_input(const char *bytes, size_t size)
{
    g_autofree uint8_t *copy = g_malloc(MAX(size, 1));
    memcpy(copy, bytes, size);
    LLVMFuzzerTestOneInput(copy, size);
}

static void try_seed(const char *seed, size_t size)
{
    Dice dice = {size};
    try_input(seed, size);
    for (int mutant = 0; mutant < MUTANTS_A_SEED; mutant++) {
        g_autoptr(GString) text = g_string_new_len(seed, (gssize)size);
        for (int changes = dice_roll(&dice, MAX_CHANGES); changes >= 0; changes--)
            change(text, &dice);
        if (dice_roll(&dice, 10) == 0)
            g_string_truncate(text, (gsize)dice_roll(&dice, (int)text->len + 1));
        try_input(text->str, text->len);
    }
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        size_t size;
        g_autoptr(GError) error = NULL;
        g_autofree char *seed = file_read(argv[i], FILE_MAX_BYTES, &size, &error);
        g_assert_no_error(error);
        fprintf(stderr, "%s\n", argv[i]); // the last one printed is the one that failed
        try_seed(seed, size);
    }
    return argc > 1 ? 0 : 1;
}
