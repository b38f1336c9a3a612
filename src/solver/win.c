#include "tidy/tidying.h"

Win win_copy(const Win *win)
{
    Win copy = {.end_tick = win->end_tick};
    for (int i = 0; i < win->log.count; i++)
        command_log_append(&copy.log, win->log.commands[i]);
    return copy;
}

void win_free(Win *win)
{
    command_log_free(&win->log);
    *win = (Win){0};
}

int win_order_count(const Win *win)
{
    int count = 0;
    for (int i = 0; i < win->log.count; i++)
        count += i == 0 || win->log.commands[i].tick != win->log.commands[i - 1].tick;
    return count;
}

int win_suggested_par(const Win *win)
{
    int least = (win->end_tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    int generous = win->end_tick / 5 * 6 / TICKS_PER_SECOND;
    return (generous > least ? generous : least) * TICKS_PER_SECOND;
}

bool win_holds(const Win *win, const Level *level, WinRules rules)
{
    Attempt attempt = attempt_new(level, NULL, rules);
    attempt_allow(&attempt, WORK_UNLIMITED);
    Tidying *tidying = tidying_new(&attempt, &win->log, win->end_tick, AIM_CHECK);
    tidying_advance(tidying);
    bool holds = tidying_win(tidying) != NULL;
    tidying_free(tidying);
    attempt_free(&attempt);
    return holds;
}

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {"unknown", "won", "impossible"};
    return names[verdict];
}
