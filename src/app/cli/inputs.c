#include "inputs.h"

#include "campaign/catalogue.h"
#include "console.h"
#include "tiptoe/io/pack.h"

static bool load_script(Inputs *inputs, const char *path, GError **error)
{
    inputs->has_script = replay_load(path, &inputs->script, error);
    if (inputs->has_script && inputs->script.log.count == 0 && !inputs->script.has_end)
        console_warn("%s: the script has no commands", path);
    return inputs->has_script;
}

static void warn_of_map(const MapFile *map)
{
    for (guint i = 0; i < map->warnings->len; i++)
        console_warn("%s", (const char *)g_ptr_array_index(map->warnings, i));
}

// With no MAP. A recording in format 1 holds none, but may be of one that comes with the game.
static MapFile *find_map(const Replay *replay, const MapOptions *given, GError **error)
{
    MapFile *shipped = replay->level ? NULL : replay_find_map(replay, given, NULL, NULL, NULL);
    return shipped ? shipped : replay_load_map(replay, NULL, given, error);
}

// Standard input may also be a text map, which is then held as a recording holds one.
static bool load_holder(const char *path, Replay *holder, GError **error)
{
    if (!g_str_equal(path, "-"))
        return replay_load(path, holder, error);
    size_t length;
    g_autofree char *text = file_read_stream(path, FILE_MAX_BYTES, &length, error);
    if (text && replay_is_in(text, length))
        return replay_parse(path, text, length, holder, error);
    g_autoptr(MapFile) map = text ? map_of_text(path, text, length, error) : NULL;
    if (!map)
        return false;
    warn_of_map(map);
    *holder = (Replay){.file = g_strdup(path), .level = g_steal_pointer(&map->level)};
    return true;
}

// MAP is a recording, a share code or standard input.
static MapFile *load_held_map(Inputs *inputs, const Options *options, bool takes_go, GError **error)
{
    g_auto(Replay) holder = {0};
    if (!load_holder(options->map_path, &holder, error))
        return NULL;
    if (takes_go && !inputs->has_script) {
        inputs->has_script = holder.has_end || holder.log.count > 0;
        inputs->script = holder;
        holder = (Replay){0};
        return find_map(&inputs->script, &options->map, error);
    }
    MapOptions as_scripted = replay_map_options(&inputs->script, &options->map);
    g_autoptr(MapFile) map = holder.level
                                 ? map_of_level(g_steal_pointer(&holder.level), &as_scripted, error)
                                 : find_map(&holder, &options->map, error);
    return map && replay_check_level(&inputs->script, map->level, error) ? g_steal_pointer(&map)
                                                                         : NULL;
}

static bool load_files(Inputs *inputs, const Options *options, bool takes_go, GError **error)
{
    if (options->script_path && !load_script(inputs, options->script_path, error))
        return false;
    if (!options->map_path)
        inputs->map = find_map(&inputs->script, &options->map, error);
    else if (g_str_equal(options->map_path, "-") || replay_is_at(options->map_path))
        inputs->map = load_held_map(inputs, options, takes_go, error);
    else
        inputs->map = replay_load_map(&inputs->script, options->map_path, &options->map, error);
    if (!inputs->map)
        return false;
    inputs->map_options = replay_map_options(&inputs->script, &options->map);
    warn_of_map(inputs->map);
    if (inputs->map->differs_from_recording)
        console_warn("%s was recorded by Tiptoe 1.0, which found other walls or another start in "
                     "%s, unless the map has changed since; it is played on the map as it is read "
                     "now, and may end differently",
                     inputs->script.file, inputs->map->path);
    return true;
}

static bool spares_map_files(const MapFile *map, const char *image_path)
{
    for (guint i = 0; image_path && i < map->files->len; i++) {
        if (file_is_same(image_path, g_ptr_array_index(map->files, i))) {
            console_fail("the picture would replace '%s', which the map uses; choose another name",
                         image_path);
            return false;
        }
    }
    return true;
}

static bool load(Inputs *inputs, const Options *options, bool takes_go)
{
    *inputs = (Inputs){0};
    GError *error = NULL;
    if (!load_files(inputs, options, takes_go, &error))
        console_error(error);
    else if (spares_map_files(inputs->map, options->image_path) &&
             (!options->has_hover || inputs_check_tile(inputs, "--hover", options->hover)))
        return true;
    inputs_clear(inputs);
    return false;
}

bool inputs_load(Inputs *inputs, const Options *options)
{
    return load(inputs, options, false);
}

bool inputs_load_with_go(Inputs *inputs, const Options *options)
{
    return load(inputs, options, true);
}

void inputs_clear(Inputs *inputs)
{
    map_file_free(inputs->map);
    replay_clear(&inputs->script);
    *inputs = (Inputs){0};
}

int inputs_for_each_map(const Options *options, int (*command)(const Options *options))
{
    int worst = STATUS_OK;
    for (char **given = options->map_paths; *given; given++) {
        bool is_pack = g_file_test(*given, G_FILE_TEST_IS_DIR);
        g_autoptr(GPtrArray) paths = is_pack ? pack_list_maps(*given) : g_ptr_array_new();
        if (!is_pack)
            g_ptr_array_add(paths, *given);
        if (paths->len == 0)
            worst = console_fail("%s: it is a folder with no maps in it", *given);
        for (guint i = 0; i < paths->len && !console_is_broken(); i++) {
            Options one = *options;
            one.map_path = g_ptr_array_index(paths, i);
            one.is_one_of_several = is_pack || options->map_paths[1];
            int status = command(&one);
            worst = MAX(worst, status);
        }
    }
    return worst;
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
