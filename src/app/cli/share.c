// tiptoe share: a level, and any go at it, as one line to send to a friend.
#include <stdio.h>

#include "console.h"
#include "inputs.h"
#include "tiptoe/io/share_code.h"

static int print_code(const Level *level, const Recording *go)
{
    bool lacks_idea;
    g_autofree char *code = share_code_format(level, go, &lacks_idea);
    if (lacks_idea)
        console_warn("the level's idea is left out, to keep the code within 600 characters");
    puts(code);
    return STATUS_OK;
}

int share_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load_with_go(&inputs, options))
        return STATUS_WRONG;
    const Level *level = inputs.map->level;
    if (inputs.map->scenery)
        console_warn("a code holds the level but not the map's own art");
    if (!inputs.has_script)
        return print_code(level, NULL);

    Game *game = game_new(level, REWIND_BUDGET_NONE);
    int status = inputs_play(&inputs, game, NO_TICK_LIMIT, NULL, NULL) ? STATUS_OK : STATUS_WRONG;
    Recording go = game_recording(game);
    if (status == STATUS_OK)
        status = share_code_can_hold(&go)
                     ? print_code(level, &go)
                     : console_fail("the level was edited during this go; save the map, and record "
                                    "a go on it from the start");
    game_free(game);
    return status;
}
