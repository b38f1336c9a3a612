// The table of flags, and GLib's parser over it. All are parsed wherever they stand, so that one
// given to the wrong subcommand can be told where it belongs.
#pragma once

#include "subcommands.h"

// The command line as it was typed. It owns its strings, those in `options` too.
typedef struct Typed {
    Options options; // as far as flags can be taken as they are
    char *hero, *algorithm, *heuristic, *weight, *ticks, *seconds, *hover, *window, *lesson, *step;
    gboolean diagonal, help, version;
    char **solid_layers; // ends with NULL, or is NULL
    char **operands;     // ends with NULL, or is NULL
} Typed;

// These report what is wrong on standard error.
bool flags_parse(Typed *typed, char **argv);
bool flags_suit(const Typed *typed, const Subcommand *subcommand);

void flags_print_help(const Subcommand *subcommand);

void typed_clear(Typed *typed);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Typed, typed_clear)
