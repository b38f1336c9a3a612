// What the pointer does to the map in the Edit view.
#pragma once

#include "tiptoe/editor/editor.h"
#include "tiptoe/sim/world.h"

typedef enum ToolKind {
    TOOL_MOVE,
    TOOL_REMOVE,
    TOOL_PAINT, // `which` is a Terrain
    TOOL_HERO,
    TOOL_ITEM,  // an ItemKind
    TOOL_ENEMY, // a kind of enemy
    TOOL_LINK,  // a group of plates, levers and gates, from 1
} ToolKind;

typedef struct Tool {
    ToolKind kind;
    int which;
} Tool;

static inline bool tool_equal(Tool a, Tool b)
{
    return a.kind == b.kind && a.which == b.which;
}

// How terrain is put down.
typedef enum PaintShape { PAINT_BRUSH, PAINT_RECTANGLE, PAINT_FILL } PaintShape;

typedef enum Stroke {
    STROKE_NONE,
    STROKE_PAINT,
    STROKE_RECTANGLE,
    STROKE_CARRY,
    STROKE_REMOVE
} Stroke;

typedef struct ToolState {
    Tool tool;
    PaintShape shape;
    int is_solid;    // of a rectangle; otherwise it is an outline
    bool has_corner; // a rectangle is dragged, or made by a click on each of two corners
    Tile corner;
    int radius;    // of the brush
    int patrol;    // being drawn, or -1; clicks then add its waypoints, whatever the tool
    Stroke stroke; // while a button is down
    Tile last;
    Thing carried;
} ToolState;

// With the left button, or with the right, which removes whatever the tool. A mover of the world
// stands in for the place where the level puts it.
void tool_press(ToolState *tools, Editor *editor, const World *world, Tile tile, bool right);

// `tile` may be NO_TILE, which breaks a line of paint.
void tool_drag(ToolState *tools, Editor *editor, const World *world, Tile tile);
void tool_release(ToolState *tools, Editor *editor);

// The name of what a tool places or paints, or NULL.
const char *tool_subject(Tool tool);

// What that subject does in the game.
const char *tool_note(Tool tool);
