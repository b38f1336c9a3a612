// Finding a recording's map, and checking that the game goes as it was recorded.
#include "tiptoe/io/replay.h"

#include <string.h>

#include "tiptoe/scenery/scenery.h"

void replay_clear(Replay *replay)
{
    g_free(replay->file);
    level_free(replay->level);
    g_free(replay->level_name);
    g_free((char *)replay->options.solid_layers);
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
    if (given->solid_layers)
        options.solid_layers = given->solid_layers;
    if (replay->level || !replay->level_name) // format 1 is older than the player's choices
        options.save_folder = given->save_folder;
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
                    "that it was made for%s",
                    replay->file, replay->level_name, name, replay->level ? ", or none" : "");
    else
        g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                    "%s: it was recorded on a different version of the map '%s', or with other "
                    "options; use those, or delete its 'level' and 'end' lines to play it anyway",
                    replay->file, name);
    return false;
}

static MapFile *load_held_map(const Replay *replay, const MapOptions *options, GError **error)
{
    if (!replay->level) {
        g_set_error(error, IO_ERROR, IO_ERROR_MISSING,
                    "%s: it does not hold its map%s%s%s; give that too, as in 'MAP --script %s'",
                    replay->file, replay->level_name ? ", '" : "",
                    replay->level_name ? replay->level_name : "", replay->level_name ? "'" : "",
                    replay->file);
        return NULL;
    }
    g_autoptr(MapFile) map = map_of_level(level_copy(replay->level), options, error);
    if (!map || !replay->level_name || level_hash(map->level) == level_hash(replay->level))
        return g_steal_pointer(&map);
    g_set_error(error, IO_ERROR, IO_ERROR_FORMAT,
                "%s: it was recorded with other options; leave out --hero and --diagonal",
                replay->file);
    return NULL;
}

// How well a map matches any level in a recording: that of its start, and those of its edits.
typedef enum Match { MATCH_NONE, MATCH_NAME_ONLY, MATCH_EXACT } Match;

static Match match_of(const Replay *replay, const Level *level)
{
    uint32_t hash = level_hash(level);
    Match match = MATCH_NONE;
    for (int i = -1; i < replay->log.count; i++) {
        const Level *recorded = i < 0 ? replay->level : replay->log.commands[i].level;
        if (recorded && level_hash(recorded) == hash)
            return MATCH_EXACT;
        if (recorded && g_str_equal(recorded->name, level->name))
            match = MATCH_NAME_ONLY;
    }
    return match;
}

// The held level is drawn in the map's own art, unless the size has changed.
static void take_art(MapFile *map, MapFile *held)
{
    if (map->level->grid.width != held->level->grid.width ||
        map->level->grid.height != held->level->grid.height)
        g_clear_pointer(&map->scenery, scenery_free);
    held->scenery = g_steal_pointer(&map->scenery);
    g_ptr_array_extend_and_steal(held->files, g_steal_pointer(&map->files));
}

// Tiptoe 1.0 had narrower rules for Tiled maps, and its recordings do not hold their level.
static bool is_read_differently(const Replay *replay, const MapFile *map)
{
    g_autofree char *name = text_printable(map->level->name);
    return !replay->level && map->format == MAP_TILED && g_str_equal(replay->level_name, name);
}

MapFile *replay_load_map(const Replay *replay, const char *path, const MapOptions *given,
                         GError **error)
{
    MapOptions options = replay_map_options(replay, given);
    if (!path)
        return load_held_map(replay, &options, error);
    g_autoptr(MapFile) map = map_load(path, &options, error);
    if (!map || replay_check_level(replay, map->level, NULL))
        return g_steal_pointer(&map);
    if (is_read_differently(replay, map)) {
        map->differs_from_recording = true;
        return g_steal_pointer(&map);
    }
    Match match = replay->level ? match_of(replay, map->level) : MATCH_NONE;
    if (match == MATCH_NONE) {
        replay_check_level(replay, map->level, error);
        return NULL;
    }
    MapFile *held = load_held_map(replay, &options, error);
    if (held)
        take_art(map, held);
    if (held && match == MATCH_NAME_ONLY)
        g_ptr_array_add(
            held->warnings,
            g_strdup_printf(
                "%s has changed since %s was recorded, which is played on "
                "the map as it was; delete its 'level' and 'end' lines to try the new one",
                path, replay->file));
    return held;
}

static const char *why_different(const Replay *replay)
{
    if (replay->level && replay->level_name && level_hash(replay->level) != replay->level_hash)
        return "the map that it holds has been changed since";
    if (!replay->level_name)
        return "it names no level, so it may be for another map, or its orders have been changed";
    if (replay->options.rules == RULES_1)
        return "it is played by the rules in Tiptoe 1.0, as it was made, so its orders or its end "
               "have been changed since, or its Tiled map is now read differently";
    return "its orders, its rules or its end have been changed since";
}

bool replay_check_world(const Replay *replay, const World *world, GError **error)
{
    if (!replay->has_end || world->tick > replay->end_tick)
        return true;
    bool agrees = world->tick == replay->end_tick ? world_hash(world) == replay->end_hash
                                                  : world->state == WORLD_PLAYING;
    if (!agrees)
        g_set_error(
            error, IO_ERROR, IO_ERROR_FORMAT,
            "%s: the replay went differently: it was recorded ending at tick %d with hash "
            "%08x, but at tick %d the state is '%s' and the hash %08x; %s; record it again, "
            "or delete its 'end' line",
            replay->file, replay->end_tick, replay->end_hash, world->tick,
            world_state_name(world->state), world_hash(world), why_different(replay));
    return agrees;
}
