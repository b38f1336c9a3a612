#include "inputs.h"

#include "console.h"

static bool load_files(Inputs *inputs, const Options *options, GError **error)
{
    if (options->script_path && !replay_load(options->script_path, &inputs->script, error))
        return false;
    if (options->script_path && inputs->script.log.count == 0 && !inputs->script.has_end)
        console_warn("%s: the script has no commands", options->script_path);
    inputs->map_options = replay_map_options(&inputs->script, &options->map);
    inputs->map = map_load(options->map_path, &inputs->map_options, error);
    if (!inputs->map)
        return false;
    for (guint i = 0; i < inputs->map->warnings->len; i++)
        console_warn("%s", (const char *)g_ptr_array_index(inputs->map->warnings, i));
    return replay_check_level(&inputs->script, inputs->map->level, error);
}

bool inputs_load(Inputs *inputs, const Options *options)
{
    *inputs = (Inputs){0};
    GError *error = NULL;
    if (!load_files(inputs, options, &error))
        console_error(error);
    else if (!options->has_hover || inputs_check_tile(inputs, "--hover", options->hover))
        return true;
    inputs_clear(inputs);
    return false;
}

void inputs_clear(Inputs *inputs)
{
    map_file_free(inputs->map);
    replay_clear(&inputs->script);
    *inputs = (Inputs){0};
}

bool inputs_check_tile(const Inputs *inputs, const char *what, Tile tile)
{
    const Grid *grid = &inputs->map->level->grid;
    if (grid_contains(grid, tile))
        return true;
    console_fail("%s %d,%d is off the map; give a tile from 0,0 to %d,%d", what, tile.x, tile.y,
                 grid->width - 1, grid->height - 1);
    return false;
}

static bool is_over(const Game *game, const Replay *script, int ticks)
{
    const World *world = game_sim(game)->world;
    if (world->state != WORLD_PLAYING)
        return true;
    if (ticks != NO_TICK_LIMIT)
        return world->tick >= ticks;
    if (script->has_end)
        return world->tick >= script->end_tick;
    return !game_has_future(game) && hero_stands_still(&world->hero);
}

bool inputs_play(Inputs *inputs, Game *game, int ticks, PlayStep step, void *context)
{
    game_load_script(game, &inputs->script.log);
    GError *error = NULL;
    while (replay_check_world(&inputs->script, game_sim(game)->world, &error)) {
        if (is_over(game, &inputs->script, ticks))
            return true;
        if (!step)
            game_step(game, NULL);
        else if (!step(game, context))
            return true;
    }
    console_error(error);
    return false;
}
