#include "campaign.h"

#include <stdlib.h>

static int number_of(const char *name)
{
    bool is_level = g_ascii_isdigit(name[0]) && g_str_has_suffix(name, ".txt");
    return is_level ? (int)strtol(name, NULL, 10) : 0;
}

static bool is_picked(int number)
{
    const char *picked = g_getenv("TIPTOE_LEVELS");
    if (!picked || !*picked)
        return true;
    char *rest;
    long first = strtol(picked, &rest, 10);
    return number >= first && number <= (*rest == '-' ? strtol(rest + 1, NULL, 10) : first);
}

static char *name_after(const char *maps, int number)
{
    g_autoptr(GDir) folder = g_dir_open(maps, 0, NULL);
    if (!folder)
        g_error("cannot read %s; set TIPTOE_SOURCE to the checkout", maps);
    char *next = NULL;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (next && number_of(name) == number_of(next))
            g_error("%s and %s have the same number", name, next);
        if (number_of(name) > number && is_picked(number_of(name)) &&
            (!next || number_of(name) < number_of(next))) {
            g_free(next);
            next = g_strdup(name);
        }
    }
    return next;
}

Replay campaign_replay(const CampaignLevel *level, const char *folder)
{
    g_autofree char *path =
        g_strdup_printf("%s/tests/%s/%s.replay", g_getenv("TIPTOE_SOURCE"), folder, level->stem);
    GError *error = NULL;
    Replay replay = {0};
    if (!replay_load(path, &replay, &error) ||
        !replay_check_level(&replay, level->map->level, &error))
        g_error("%s", error->message);
    if (!replay.has_end)
        g_error("%s is a script; make a recording of it with 'tiptoe solve --script'", path);
    return replay;
}

bool campaign_next(CampaignLevel *level)
{
    g_autofree char *maps = g_build_filename(g_getenv("TIPTOE_SOURCE"), "maps", NULL);
    g_autofree char *name = name_after(maps, level->number);
    g_free(level->stem);
    map_file_free(level->map);
    replay_clear(&level->replay);
    *level = (CampaignLevel){0};
    if (!name)
        return false;

    g_autofree char *path = g_build_filename(maps, name, NULL);
    GError *error = NULL;
    *level = (CampaignLevel){.number = number_of(name),
                             .stem = g_strndup(name, strlen(name) - strlen(".txt")),
                             .map = map_load(path, NULL, &error)};
    if (!level->map)
        g_error("%s", error->message);
    level->replay = campaign_replay(level, "replays");
    return true;
}
