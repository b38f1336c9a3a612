#include "edit_tool.h"

#include "tiptoe/sim/enemy_kind.h"

const char *tool_subject(Tool tool)
{
    switch (tool.kind) {
    case TOOL_PAINT:
        return terrain_name((Terrain)tool.which);
    case TOOL_HERO:
        return "hero";
    case TOOL_ITEM:
        return item_name((ItemKind)tool.which);
    case TOOL_ENEMY:
        return enemy_kind(tool.which)->name;
    default:
        return NULL;
    }
}

const char *tool_note(Tool tool)
{
    switch (tool.kind) {
    case TOOL_PAINT:
        return terrain_about((Terrain)tool.which);
    case TOOL_ITEM:
        return item_about((ItemKind)tool.which);
    case TOOL_ENEMY:
        return enemy_kind(tool.which)->about;
    default:
        return "Where the level starts.";
    }
}

static Thing thing_under(const Level *level, const World *world, Tile tile)
{
    Thing thing = level_thing_at(level, tile);
    if (thing.type != THING_NONE)
        return thing;
    if (tile_equal(tile, mover_tile(&world->hero.mover)))
        return (Thing){THING_HERO, level->start, -1, -1};
    for (int i = 0; i < world->enemy_count; i++)
        if (tile_equal(tile, mover_tile(&world->enemies[i].mover)))
            return level_thing_at(level, world->enemies[i].home);
    return thing;
}

static void carry(ToolState *tools, Thing thing)
{
    tools->carried = thing;
    tools->stroke = thing.type == THING_NONE ? STROKE_NONE : STROKE_CARRY;
    if (thing.type == THING_WAYPOINT)
        tools->patrol = thing.patrol;
}

static void remove_thing(ToolState *tools, Editor *editor, Thing thing)
{
    int patrols = editor_level(editor)->patrol_count;
    editor_remove(editor, thing);
    if (editor_level(editor)->patrol_count != patrols)
        tools->patrol = -1;
}

static void extend_patrol(ToolState *tools, Editor *editor, Tile tile)
{
    Thing thing = level_thing_at(editor_level(editor), tile);
    bool own = thing.type == THING_WAYPOINT && thing.patrol == tools->patrol;
    int count = editor_level(editor)->patrols[tools->patrol].waypoint_count;
    if (own)
        carry(tools, thing);
    else if (editor_add_waypoint(editor, tools->patrol, tile))
        carry(tools, (Thing){THING_WAYPOINT, tile, tools->patrol, count});
}

static void place_enemy(ToolState *tools, Editor *editor, Tile tile)
{
    int patrols = editor_level(editor)->patrol_count;
    editor_place_enemy(editor, tools->tool.which, tile);
    if (editor_level(editor)->patrol_count > patrols)
        carry(tools, (Thing){THING_WAYPOINT, tile, patrols, 0});
}

static void toggle_link(Editor *editor, Tile tile, int link)
{
    const Level *level = editor_level(editor);
    int fixture = level_fixture_at(level, tile);
    editor_link(editor, tile, fixture >= 0 && level->fixtures[fixture].link == link ? 0 : link);
}

static void finish_rectangle(ToolState *tools, Editor *editor, Tile other_corner)
{
    const Grid *grid = &editor_level(editor)->grid;
    if (grid_contains(grid, tools->corner) && grid_contains(grid, other_corner))
        editor_paint_rectangle(editor, tools->corner, other_corner, tools->is_solid,
                               (Terrain)tools->tool.which);
    tools->has_corner = false;
}

static void begin_painting(ToolState *tools, Editor *editor, Tile tile)
{
    if (tools->shape == PAINT_FILL) {
        editor_fill(editor, tile, (Terrain)tools->tool.which);
    } else if (tools->shape == PAINT_BRUSH) {
        tools->stroke = STROKE_PAINT;
        editor_paint(editor, tile, tile, tools->radius, (Terrain)tools->tool.which);
    } else if (tools->has_corner) {
        finish_rectangle(tools, editor, tile);
    } else {
        tools->stroke = STROKE_RECTANGLE;
        tools->has_corner = true;
        tools->corner = tile;
    }
}

void tool_press(ToolState *tools, Editor *editor, const World *world, Tile tile, bool right)
{
    tool_release(tools, editor);
    tools->last = tile;
    if (right && tools->has_corner) {
        tools->has_corner = false;
        return;
    }
    Thing thing = thing_under(editor_level(editor), world, tile);
    if (!right && tools->patrol >= 0) {
        extend_patrol(tools, editor, tile);
        return;
    }
    switch (right ? TOOL_REMOVE : tools->tool.kind) {
    case TOOL_MOVE:
        carry(tools, thing);
        break;
    case TOOL_REMOVE:
        tools->stroke = STROKE_REMOVE;
        remove_thing(tools, editor, thing);
        break;
    case TOOL_PAINT:
        begin_painting(tools, editor, tile);
        break;
    case TOOL_HERO:
        editor_place_hero(editor, tile);
        break;
    case TOOL_ITEM:
        editor_place_item(editor, (ItemKind)tools->tool.which, tile);
        break;
    case TOOL_ENEMY:
        place_enemy(tools, editor, tile);
        break;
    case TOOL_LINK:
        toggle_link(editor, tile, tools->tool.which);
        break;
    }
}

void tool_drag(ToolState *tools, Editor *editor, const World *world, Tile tile)
{
    if (tools->stroke == STROKE_RECTANGLE && tile_is_none(tile))
        return; // it keeps its size when the pointer overshoots the map
    Tile from = tile_is_none(tools->last) ? tile : tools->last;
    bool moved = !tile_equal(tile, tools->last);
    tools->last = tile;
    if (!moved || tile_is_none(tile))
        return;
    if (tools->stroke == STROKE_PAINT) {
        editor_paint(editor, from, tile, tools->radius, (Terrain)tools->tool.which);
    } else if (tools->stroke == STROKE_CARRY) {
        editor_move(editor, &tools->carried, tile);
    } else if (tools->stroke == STROKE_REMOVE) {
        Thing thing = thing_under(editor_level(editor), world, tile);
        if (thing.type != THING_NONE)
            remove_thing(tools, editor, thing);
    }
}

void tool_release(ToolState *tools, Editor *editor)
{
    if (tools->stroke == STROKE_RECTANGLE && !tile_equal(tools->last, tools->corner))
        finish_rectangle(tools, editor, tools->last);
    tools->stroke = STROKE_NONE;
    editor_end_stroke(editor);
}
