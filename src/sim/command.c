#include "tiptoe/sim/command.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

void command_log_append(CommandLog *log, Command command)
{
    log->commands = memory_reserve(log->commands, &log->capacity, log->count + 1, sizeof command);
    log->commands[log->count++] = command;
}

void command_log_truncate(CommandLog *log, int count)
{
    while (log->count > count)
        level_free(log->commands[--log->count].level);
}

void command_log_free(CommandLog *log)
{
    command_log_truncate(log, 0);
    free(log->commands);
    *log = (CommandLog){0};
}
