// The table of subcommands, with what --help says of each.
#pragma once

#include "options.h"

// Bits, so that a flag can say which subcommands take it.
typedef enum SubcommandId {
    FOR_WINDOW = 1 << 0,
    FOR_CHECK = 1 << 1,
    FOR_PATH = 1 << 2,
    FOR_RUN = 1 << 3,
    FOR_RENDER = 1 << 4,
    FOR_SHARE = 1 << 5,
    FOR_SOLVE = 1 << 6,
    FOR_GENERATE = 1 << 7,
    FOR_ALL = (1 << 8) - 1,
    FOR_MAPS = FOR_ALL & ~FOR_GENERATE,
} SubcommandId;

typedef struct Subcommand {
    SubcommandId id;
    const char *name;     // "" for the window
    const char *operands; // as the usage line shows them
    const char *summary, *details;
    int (*run)(const Options *options); // NULL for the window
} Subcommand;

// The window, if `word` is NULL or names no other.
const Subcommand *subcommand_named(const char *word);

// The name that `word` looks like a slip for, or NULL.
const char *subcommand_like(const char *word);

// "run and render", for example. Release with g_free.
char *subcommand_list(unsigned ids);
