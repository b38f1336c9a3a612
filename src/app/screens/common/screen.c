#include "screen.h"

#include <glib.h>

static void set_on_top(Screen *screen, bool on_top)
{
    if (screen && screen->type->set_on_top)
        screen->type->set_on_top(screen, on_top);
}

static void close_top(ScreenStack *stack)
{
    g_assert(stack->closed_count < (int)G_N_ELEMENTS(stack->closed));
    stack->closed[stack->closed_count++] = stack->open[--stack->count];
}

void screens_push(ScreenStack *stack, Screen *screen)
{
    g_assert(stack->count < MAX_SCREENS);
    set_on_top(screens_top(stack), false);
    stack->open[stack->count++] = screen;
    set_on_top(screen, true);
}

void screens_pop(ScreenStack *stack)
{
    if (stack->count == 0)
        return;
    set_on_top(screens_top(stack), false);
    close_top(stack);
    set_on_top(screens_top(stack), true);
}

void screens_pop_all(ScreenStack *stack)
{
    set_on_top(screens_top(stack), false);
    while (stack->count > 0)
        close_top(stack);
}

void screens_sweep(ScreenStack *stack)
{
    for (int i = 0; i < stack->closed_count; i++)
        stack->closed[i]->type->free(stack->closed[i]);
    stack->closed_count = 0;
}

Screen *screens_top(const ScreenStack *stack)
{
    return stack->count > 0 ? stack->open[stack->count - 1] : NULL;
}
