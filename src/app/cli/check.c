// tiptoe check: what a map holds, and whether the hero can get to all of it.
#include <stdio.h>

#include "console.h"
#include "inputs.h"
#include "json_line.h"
#include "tiptoe/io/lesson.h"
#include "tiptoe/io/text_map.h"
#include "tiptoe/io/tiled.h"
#include "tiptoe/sim/reach.h"

enum { MAX_WARNINGS_A_KIND = 10 };

typedef struct ItemCounts {
    int items[ITEM_KIND_COUNT];
    int out_of_reach[ITEM_KIND_COUNT];
} ItemCounts;

static ItemCounts warn_of_items(const MapFile *map, const Reach *reach)
{
    ItemCounts tally = {0};
    for (int i = 0; i < map->level->item_count; i++) {
        Item item = map->level->items[i];
        tally.items[item.kind]++;
        if (!reach_holds(reach, item.tile) &&
            ++tally.out_of_reach[item.kind] <= MAX_WARNINGS_A_KIND)
            console_warn("%s: the %s at %d,%d is out of reach; open a way to it, or move it",
                         map->path, item_name(item.kind), item.tile.x, item.tile.y);
    }
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        if (tally.out_of_reach[kind] > MAX_WARNINGS_A_KIND)
            console_warn("%s: the same goes for %d more of that kind (%s)", map->path,
                         tally.out_of_reach[kind] - MAX_WARNINGS_A_KIND, item_name(kind));
    if (reach->verdict == REACH_TOO_FEW_KEYS)
        console_warn("%s: the keys do not suffice; add a key, or take away a lock", map->path);
    if (reach->verdict == REACH_UNDECIDED)
        console_warn("%s: there are too many ways to spend the keys to tell whether they suffice",
                     map->path);
    return tally;
}

static void add_count(GString *list, const char *name, int count)
{
    if (count > 0)
        g_string_append_printf(list, "%s%d %s%s%s", list->len ? ", " : "", count, name,
                               count > 1 && g_str_has_suffix(name, "s") ? "e" : "",
                               count > 1 ? "s" : "");
}

static void print_contents(const Level *level, const ItemCounts *tally)
{
    g_autoptr(GString) items = g_string_new(NULL);
    for (ItemKind kind = 0; kind < ITEM_KIND_COUNT; kind++)
        add_count(items, item_name(kind), tally->items[kind]);
    add_count(items, terrain_name(TERRAIN_LOCK), level->lock_count);
    console_say("  Items      %s", items->len ? items->str : "none");

    g_autoptr(GString) enemies = g_string_new(NULL);
    for (int kind = 0; kind < enemy_kind_count(); kind++) {
        int count = 0;
        for (int i = 0; i < level->spawn_count; i++)
            count += level->spawns[i].kind == kind;
        for (int i = 0; i < level->patrol_count; i++)
            count += level->patrols[i].kind == kind;
        add_count(enemies, enemy_kind(kind)->name, count);
    }
    console_say("  Enemies    %s", enemies->len ? enemies->str : "none");
}

static void print_summary(const MapFile *map, const Reach *reach, const ItemCounts *tally)
{
    static const char *const formats[] = {[MAP_TEXT] = "text",
                                          [MAP_TILED] = "Tiled",
                                          [MAP_MOVING_AI] = "Moving AI",
                                          [MAP_HELD] = "shared"};
    const Level *level = map->level;
    console_say("%s (%s map)", level->name, formats[map->format]);
    console_say("  Size       %d x %d", level->grid.width, level->grid.height);
    console_say("  Hero       starts at %d,%d; %s, in %s directions", level->start.x,
                level->start.y, algorithm_name(level->hero), level->diagonal ? "eight" : "four");
    console_say("  Tiles      %d walkable, %d reachable", reach->walkable, reach->reachable);
    print_contents(level, tally);
    if (map->note)
        console_say("  Blocking   %s", map->note);
    if (map->tiled && map->tiled->passed_over && !map->tiled->marks_nothing)
        console_say("  Passed over, as not marked: %s. Add any with --solid LAYER.",
                    map->tiled->passed_over);

    if (reach_fault(reach->verdict))
        console_say("Not playable to the end: %s.", reach_fault(reach->verdict));
    else if (reach->verdict == REACH_UNDECIDED)
        console_say("Undecided: there are too many ways to spend the keys to try them all.");
    else if (level->exit_count == 0)
        console_say("Free play: the map has no exit.");
    else
        console_say("The exit%s can be reached.", level->gem_count > 0 ? " and every gem" : "");
}

static void print_json(const Options *options, const Level *level, const Reach *reach)
{
    g_autoptr(GString) line = g_string_new(NULL);
    json_put_int(line, "{\"width\": ", level->grid.width);
    json_put_int(line, ", \"height\": ", level->grid.height);
    json_put_tile(line, ", \"start\": ", level->start);
    json_put_int(line, ", \"walkable\": ", reach->walkable);
    json_put_int(line, ", \"reachable\": ", reach->reachable);
    if (options->is_one_of_several)
        json_put_text(line, ", \"map\": ", options->map_path);
    json_end_line(line, "}");
}

static void print_grid(const Level *level)
{
    g_autoptr(GString) row = g_string_new(NULL);
    for (int y = 0; y < level->grid.height && !console_is_broken(); y++) {
        text_map_append_row(g_string_truncate(row, 0), level, y);
        puts(row->str);
    }
}

static int check_map(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load(&inputs, options))
        return STATUS_WRONG;
    const char *text = inputs.map->text;
    GError *error = NULL;
    if (lesson_is_in(text))
        lesson_free(lesson_parse(inputs.map->path, text, strlen(text), &error));
    if (error)
        return console_error(error);
    const Level *level = inputs.map->level;
    Reach reach = reach_measure(level);
    ItemCounts tally = warn_of_items(inputs.map, &reach);
    if (options->is_one_of_several && !options->json)
        console_say("%s%s", options->grid ? "; " : "==> ", options->map_path);
    if (options->json)
        print_json(options, level, &reach);
    else if (options->grid)
        print_grid(level);
    else
        print_summary(inputs.map, &reach, &tally);
    int status = reach_fault(reach.verdict) ? STATUS_NO : STATUS_OK;
    reach_free(&reach);
    return status;
}

int check_command(const Options *options)
{
    return inputs_for_each_map(options, check_map);
}
