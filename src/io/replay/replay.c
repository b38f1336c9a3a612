// Holding a game to what its recording says.
#include "tiptoe/io/replay.h"

#include <string.h>

void replay_clear(Replay *replay)
{
    g_free(replay->file);
    g_free(replay->level_name);
    g_free((char *)replay->options.solid_layer);
    command_log_free(&replay->log);
    *replay = (Replay){0};
}

MapOptions replay_map_options(const Replay *replay, const MapOptions *given)
{
    MapOptions options = replay->options;
    if (!given)
        return options;
    if (given->has_hero) {
        options.has_hero = true;
        options.hero = given->hero;
    }
    if (given->diagonal)
        options.diagonal = true;
    if (given->solid_layer)
        options.solid_layer = given->solid_layer;
    return options;
}

bool replay_check_level(const Replay *replay, const Level *level, GError **error)
{
    if (!replay->level_name || replay->level_hash == level_hash(level))
        return true;
    g_autofree char *name = text_printable(level->name);
    if (strcmp(replay->level_name, name) != 0)
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s: it was recorded on another map, '%s', and this is '%s'; give the map "
                    "that it was made for",
                    replay->file, replay->level_name, name);
    else
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s: it was recorded on a different version of the map '%s', or with other "
                    "options; use those, or delete its 'level' and 'end' lines to play it anyway",
                    replay->file, name);
    return false;
}

bool replay_check_world(const Replay *replay, const World *world, GError **error)
{
    if (!replay->has_end || world->tick > replay->end_tick)
        return true;
    bool agrees = world->tick == replay->end_tick ? world_hash(world) == replay->end_hash
                                                  : world->state == WORLD_PLAYING;
    if (!agrees)
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s: the replay went differently: it was recorded ending at tick %d with hash "
                    "%08x, but at tick %d the state is '%s' and the hash %08x; record it again, "
                    "or delete its 'end' line",
                    replay->file, replay->end_tick, replay->end_hash, world->tick,
                    world_state_name(world->state), world_hash(world));
    return agrees;
}
