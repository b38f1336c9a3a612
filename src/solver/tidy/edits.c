#include "edits.h"

#include <string.h>

#include "tiptoe/sim/gadget.h"

static bool begins_order(const CommandLog *log, int index)
{
    return index == 0 || log->commands[index - 1].tick != log->commands[index].tick;
}

int order_end(const CommandLog *log, int index)
{
    while (++index < log->count && !begins_order(log, index))
        continue;
    return index;
}

static void shift(CommandLog *log, int first, int end, int ticks)
{
    for (int i = first; i < end; i++)
        log->commands[i].tick += ticks;
}

static bool drop(CommandLog *log, int index, int count)
{
    if (index + count > log->count)
        return false;
    log->count -= count;
    memmove(&log->commands[index], &log->commands[index + count],
            (size_t)(log->count - index) * sizeof(Command));
    return true;
}

// What follows takes the place in time of what is dropped.
static bool cut(CommandLog *log, int index, int count)
{
    int tick = log->commands[index].tick;
    if (!drop(log, index, count) || index == log->count || log->commands[index].tick == tick)
        return false;
    shift(log, index, order_end(log, index), tick - log->commands[index].tick);
    return true;
}

// The order becomes stops of the one before it.
static bool join(CommandLog *log, int index, int unused)
{
    (void)unused;
    if (index == 0 || !begins_order(log, index) || !command_is_walk(log->commands[index]) ||
        !command_is_walk(log->commands[index - 1]))
        return false;
    shift(log, index, order_end(log, index),
          log->commands[index - 1].tick - log->commands[index].tick);
    return true;
}

static bool move_order(CommandLog *log, int index, int ticks)
{
    int end = order_end(log, index);
    if (!begins_order(log, index) || end == log->count)
        return false;
    shift(log, index, end, ticks);
    return true;
}

static bool move_rest(CommandLog *log, int index, int ticks)
{
    if (!begins_order(log, index))
        return false;
    shift(log, index, log->count, ticks);
    return true;
}

static bool nudge(CommandLog *log, int index, int direction)
{
    log->commands[index].tile = tile_step(log->commands[index].tile, (Direction)direction);
    Gadget gadget = gadget_of_command(log->commands[index].kind);
    return index + 1 < log->count && (gadget == GADGET_COUNT || gadget_kinds[gadget].range > 0);
}

enum { TIDIES = EDIT_TIDIES | EDIT_HASTENS, HASTENS = EDIT_HASTENS, MENDS = EDIT_MENDS };

// A wait may end only when a patrol has come round, so it is tried at each of many lengths.
enum { WAIT_CUTS = 48, WAIT_CUT_TICKS = 15 };

typedef struct Edit {
    bool (*apply)(CommandLog *log, int index, int amount);
    int amount;
    unsigned uses;
} Edit;

static const Edit edits[] = {
    {drop, 8, TIDIES},
    {drop, 4, TIDIES},
    {drop, 2, TIDIES},
    {drop, 1, TIDIES},
    {cut, 3, TIDIES},
    {cut, 2, TIDIES},
    {cut, 1, TIDIES},
    {join, 0, TIDIES},
    {move_order, -120, HASTENS},
    {move_order, -30, HASTENS},
    {move_order, -8, HASTENS | MENDS},
    {move_rest, -4, HASTENS | MENDS},
    {move_order, 8, MENDS},
    {move_rest, 4, MENDS},
    {move_rest, 15, MENDS},
    {move_order, -15, MENDS},
    {move_order, 15, MENDS},
    {move_rest, 36, MENDS},
    {nudge, DIR_RIGHT, HASTENS | MENDS},
    {nudge, DIR_LEFT, HASTENS | MENDS},
    {nudge, DIR_DOWN, HASTENS | MENDS},
    {nudge, DIR_UP, HASTENS | MENDS},
};

enum { LISTED_EDITS = sizeof edits / sizeof edits[0] };

int edit_count(void)
{
    return LISTED_EDITS + WAIT_CUTS;
}

static Edit edit_at(int edit)
{
    return edit < LISTED_EDITS ? edits[edit]
                               : (Edit){move_rest, (edit - edit_count()) * WAIT_CUT_TICKS, TIDIES};
}

bool edit_has_use(int edit, unsigned uses)
{
    return edit_at(edit).uses & uses;
}

bool edit_apply(int edit, CommandLog *log, int index, int first_tick)
{
    if (!edit_at(edit).apply(log, index, edit_at(edit).amount))
        return false;
    for (int i = 0; i < log->count; i++) {
        Command *command = &log->commands[i];
        if (command->tick < (i == 0 ? first_tick : command[-1].tick))
            return false;
        if (command_is_walk(*command))
            command->kind = begins_order(log, i) || !command_is_walk(command[-1]) ? COMMAND_CLICK
                                                                                  : COMMAND_QUEUE;
    }
    return true;
}
