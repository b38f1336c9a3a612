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
} ToolKind;

typedef struct Tool {
    ToolKind kind;
    int which;
} Tool;

static inline bool tool_equal(Tool a, Tool b)
{
    return a.kind == b.kind && a.which == b.which;
}

typedef enum Grip { GRIP_NONE, GRIP_PAINT, GRIP_CARRY, GRIP_REMOVE } Grip;

typedef struct Hand {
    Tool tool;
    int radius; // of the brush
    int patrol; // being drawn, or -1; clicks then add its waypoints, whatever the tool
    Grip grip;  // while a button is down
    Tile last;
    Thing carried;
} Hand;

// With the left button, or with the right, which removes whatever the tool. A mover of the world
// stands in for the place where the level puts it.
void hand_press(Hand *hand, Editor *editor, const World *world, Tile tile, bool right);

// `tile` may be NO_TILE, which breaks a line of paint.
void hand_drag(Hand *hand, Editor *editor, const World *world, Tile tile);
void hand_release(Hand *hand, Editor *editor);

// The name of what a tool places or paints, or NULL.
const char *tool_subject(Tool tool);

// What that subject does in the game.
const char *tool_note(Tool tool);
