#include "random_edits.h"

#include "screens/lab/edit_tool.h"
#include "tiptoe/timeline/game.h"

static Tile tile_in(const Editor *editor, Dice *dice)
{
    const Grid *grid = &editor_level(editor)->grid;
    return (Tile){dice_roll(dice, grid->width), dice_roll(dice, grid->height)};
}

static void use_a_tool(Editor *editor, Dice *dice)
{
    const int choices[] = {[TOOL_MOVE] = 1,
                           [TOOL_REMOVE] = 1,
                           [TOOL_PAINT] = TERRAIN_COUNT,
                           [TOOL_HERO] = 1,
                           [TOOL_ITEM] = ITEM_KIND_COUNT,
                           [TOOL_ENEMY] = enemy_kind_count()};
    ToolState tools = {.tool.kind = (ToolKind)dice_roll(dice, TOOL_ENEMY + 1), .patrol = -1};
    tools.tool.which = dice_roll(dice, choices[tools.tool.kind]);
    tools.radius = dice_roll(dice, 8) == 0;
    Level *level = level_copy(editor_level(editor));
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    const World *world = game_sim(game)->world;
    do {
        tool_press(&tools, editor, world, tile_in(editor, dice), dice_roll(dice, 10) == 0);
        for (int moves = dice_roll(dice, 3); moves > 0; moves--)
            tool_drag(&tools, editor, world, tile_in(editor, dice));
        tool_release(&tools, editor);
    } while (tools.patrol >= 0 && dice_roll(dice, 3));
    game_free(game);
    level_free(level);
}

static void change_settings(Editor *editor, Dice *dice)
{
    static const char *const words[] = {"Café; «100%s»", "name: #1", "A", "###"};
    Level *level = level_copy(editor_level(editor));
    level_set_name(level, words[dice_roll(dice, 4)]);
    level_set_hint(level, dice_roll(dice, 2) ? words[dice_roll(dice, 4)] : "");
    level->diagonal = dice_roll(dice, 2);
    level->hero = dice_roll(dice, 2) ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
    level->pebbles = dice_roll(dice, 6);
    if (level->patrol_count > 0) {
        Patrol *patrol = &level->patrols[dice_roll(dice, level->patrol_count)];
        patrol->repeat = (Repeat)dice_roll(dice, REPEAT_BOUNCE + 1);
        if (!enemy_kind(patrol->kind)->chases)
            patrol->every = dice_roll(dice, 4) * TICKS_PER_SECOND;
        else if (patrol->waypoint_count == 1)
            patrol->facing = (Direction)dice_roll(dice, DIR_DOWN_RIGHT);
    }
    editor_commit(editor, level);
}

void random_stroke(Editor *editor, Dice *dice)
{
    int roll = dice_roll(dice, 12);
    if (roll == 0) {
        int width = dice_roll(dice, 14);
        editor_resize(editor, width, dice_roll(dice, 14));
    } else if (roll == 1) {
        change_settings(editor, dice);
    } else {
        use_a_tool(editor, dice);
    }
    editor_end_stroke(editor);
}

#define assert_lists_equal(a, b, items, count)                                                     \
    do {                                                                                           \
        assert_int_equal((a)->count, (b)->count);                                                  \
        assert_memory_equal((a)->items, (b)->items, (size_t)(a)->count * sizeof *(a)->items);      \
    } while (0)

void assert_levels_equal(const Level *a, const Level *b)
{
    assert_int_equal(a->grid.width, b->grid.width);
    assert_int_equal(a->grid.height, b->grid.height);
    assert_memory_equal(a->grid.cells, b->grid.cells, (size_t)grid_cell_count(&a->grid));
    assert_true(tile_equal(a->start, b->start));
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->hint, b->hint);
    assert_true(a->hero == b->hero && a->diagonal == b->diagonal);
    assert_true(a->pebbles == b->pebbles && a->par == b->par);
    assert_lists_equal(a, b, items, item_count);
    assert_lists_equal(a, b, spawns, spawn_count);
    assert_int_equal(a->patrol_count, b->patrol_count);
    for (int i = 0; i < a->patrol_count; i++) {
        const Patrol *p = &a->patrols[i], *q = &b->patrols[i];
        assert_true(p->kind == q->kind && p->repeat == q->repeat);
        assert_true(p->every == q->every && p->facing == q->facing);
        assert_lists_equal(p, q, waypoints, waypoint_count);
        assert_lists_equal(p, q, road.tiles, road.count);
    }
}
