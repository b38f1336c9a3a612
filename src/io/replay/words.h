// The words of the replay format, which the reader and the writer share.
//
//     tiptoe-replay 2
//     rules 2
//     level 5be1c09a The toll road
//     option hero greedy
//     map {
//     ...a text map...
//     }
//     0 click 3 1
//     90 edit {
//     ...a text map...
//     }
//     240 end 9f2c41d0
#pragma once

#include "tiptoe/sim/command.h"

#define REPLAY_MAGIC "tiptoe-replay"

static inline const char *command_word(CommandKind kind)
{
    static const char *const words[] = {
        [COMMAND_CLICK] = "click", [COMMAND_QUEUE] = "queue", [COMMAND_PEBBLE] = "pebble",
        [COMMAND_TOY] = "toy",     [COMMAND_HERO] = "hero",   [COMMAND_EDIT] = "edit",
    };
    return words[kind];
}
