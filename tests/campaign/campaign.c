#include "campaign.h"

Chapter chapter_load(int number)
{
    g_autofree char *maps = g_build_filename(g_getenv("TIPTOE_SOURCE"), "maps", NULL);
    g_autofree char *prefix = g_strdup_printf("%02d-", number);
    g_autoptr(GDir) folder = g_dir_open(maps, 0, NULL);
    const char *name = NULL;
    while (folder && (name = g_dir_read_name(folder)) && !g_str_has_prefix(name, prefix))
        continue;
    if (!name)
        g_error("there is no level %d in %s", number, maps);

    g_autofree char *map = g_build_filename(maps, name, NULL);
    g_autofree char *replay =
        g_strdup_printf("%s/../tests/replays/%.*s.replay", maps, (int)strcspn(name, "."), name);
    GError *error = NULL;
    Chapter chapter = {.map = map_load(map, NULL, &error)};
    if (!chapter.map || !replay_load(replay, &chapter.replay, &error) ||
        !replay_check_level(&chapter.replay, chapter.map->level, &error))
        g_error("%s", error->message);
    chapter.map->level->rules = RULES_1;
    return chapter;
}

void chapter_free(Chapter *chapter)
{
    map_file_free(chapter->map);
    replay_clear(&chapter->replay);
}

Sim sim_start(const Level *level)
{
    Workspace *workspace = workspace_new(level, ROUTER_INDEXED);
    return sim_new(level, workspace);
}

void sim_end(Sim *sim)
{
    workspace_free(sim->workspace);
    sim_free(sim);
}

void sim_play(Sim *sim, const Command *commands, int count)
{
    Sim fresh = sim_new(sim->level, sim->workspace);
    sim_restore(sim, fresh.world);
    sim_free(&fresh);
    const World *world = sim->world;
    int next = 0;
    while (world->state == WORLD_PLAYING && (next < count || !hero_stands_still(&world->hero))) {
        while (next < count && commands[next].tick <= world->tick)
            sim_command(sim, commands[next++], NULL);
        sim_step(sim, NULL);
    }
}

int sim_goals(const Sim *sim, Tile goals[MAX_GOALS])
{
    int count = 0;
    for (int i = 0; i < sim->level->item_count && count < MAX_GOALS; i++) {
        Item item = sim->level->items[i];
        bool is_goal = item.kind == ITEM_EXIT ? sim->world->hero.gems == sim->level->gem_count
                                              : !world_item_is_taken(sim->world, i);
        if (is_goal)
            goals[count++] = item.tile;
    }
    return count;
}
