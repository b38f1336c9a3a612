// Small changes to a list of commands, any of which may make a win tidier, quicker or fairer.
#pragma once

#include "tiptoe/sim/command.h"

typedef enum EditUse {
    EDIT_TIDIES = 1 << 0,
    EDIT_HASTENS = 1 << 1, // seldom helps, so it is kept for when the best win is wanted
    EDIT_MENDS = 1 << 2,   // may give an order the leeway that it lacks
} EditUse;

int edit_count(void);
bool edit_has_use(int edit, unsigned uses);

// Changes the log at command `index`. Returns false if the edit means nothing there, or would put
// the commands out of order or before `first_tick`.
bool edit_apply(int edit, CommandLog *log, int index, int first_tick);

// The index after the last command of the order that command `index` belongs to.
int order_end(const CommandLog *log, int index);
