// What the player does. A level and its log of commands decide the whole game.
#pragma once

#include "tiptoe/sim/level.h"

typedef enum CommandKind {
    COMMAND_CLICK,
    COMMAND_QUEUE,
    COMMAND_PEBBLE,
    COMMAND_TOY, // he sets one down where he is
    COMMAND_HERO,
    COMMAND_EDIT, // play goes on in an edited level
} CommandKind;

// It is applied before the step from `tick` to the next.
typedef struct Command {
    int32_t tick;
    CommandKind kind;
    Tile tile;           // click, queue and pebble; may be off the map
    Algorithm algorithm; // hero
    Level *level;        // edit; finished, and owned by the log
} Command;

static inline bool command_is_walk(Command command)
{
    return command.kind == COMMAND_CLICK || command.kind == COMMAND_QUEUE;
}

// Commands in order of their ticks. Start from {0}.
typedef struct CommandLog {
    Command *commands;
    int count, capacity;
} CommandLog;

void command_log_append(CommandLog *log, Command command);

// Drops all but the first `count`.
void command_log_truncate(CommandLog *log, int count);

void command_log_free(CommandLog *log);
