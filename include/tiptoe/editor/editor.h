// The level editor's model. It always holds a finished level: an edit is tried on a copy, and one
// that would make the level unplayable is refused with a sentence.
//
// Each edit returns whether it was accepted. Those between two calls of editor_end_stroke undo as
// one. Memory for undo is bounded: the oldest steps merge, so the start can always be reached.
#pragma once

#include "tiptoe/sim/level.h"

typedef struct Editor Editor;

// Copies a finished level.
Editor *editor_new(const Level *level);
void editor_free(Editor *editor);

// Lasts until the next edit, undo or redo.
const Level *editor_level(const Editor *editor);

// Names the level as it is now: 0 at the start, new after each change, and as before after undo.
int editor_revision(const Editor *editor);

// Why the latest edit was refused, in whole or in part, starting in lower case. NULL if it was not.
const char *editor_refusal(const Editor *editor);
void editor_forget_refusal(Editor *editor);

void editor_end_stroke(Editor *editor);
bool editor_can_undo(const Editor *editor);
bool editor_can_redo(const Editor *editor);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);
size_t editor_history_bytes(const Editor *editor);

// Any edit at all, such as of settings: change a level_copy, and hand it over.
bool editor_commit(Editor *editor, Level *changed);

// An empty room with the hero and an exit, finished. Each side is at least 5.
Level *level_new_room(int width, int height);

// What can be picked up, moved and removed.
typedef enum ThingType {
    THING_NONE,
    THING_HERO,
    THING_ITEM,
    THING_SPAWN,
    THING_WAYPOINT,
} ThingType;

typedef struct Thing {
    ThingType type;
    Tile tile;
    int patrol, waypoint; // of a waypoint
} Thing;

// The uppermost: a waypoint before whatever stands there.
Thing level_thing_at(const Level *level, Tile tile);

// Paints an unbroken line, `radius` tiles wider on each side, over any items and enemies. Tiles
// that cannot take it are left out. Both ends are on the map, as are the tiles below.
bool editor_paint(Editor *editor, Tile from, Tile to, int radius, Terrain terrain);

// The same for a rectangle between two corners, solid or only its edge, and for all the tiles of
// one terrain that join `tile`. They leave out the hero's tile, and waypoints' if they must.
bool editor_paint_rectangle(Editor *editor, Tile corner, Tile opposite, bool solid,
                            Terrain terrain);
bool editor_fill(Editor *editor, Tile tile, Terrain terrain);

// These clear the tile and floor it. A kind of enemy that has waypoints starts a patrol instead,
// which is the level's last.
bool editor_place_hero(Editor *editor, Tile tile);
bool editor_place_item(Editor *editor, ItemKind kind, Tile tile);
bool editor_place_enemy(Editor *editor, int kind, Tile tile);

// Gives a plate, a lever or a gate its number, from 0 to LEVEL_MAX_LINK.
bool editor_link(Editor *editor, Tile tile, int link);

// At the end of the patrol.
bool editor_add_waypoint(Editor *editor, int patrol, Tile tile);

// Keeps `thing` up to date, so that a drag can go on with it.
bool editor_move(Editor *editor, Thing *thing, Tile to);

// A patrol goes with its last waypoint.
bool editor_remove(Editor *editor, Thing thing);

// Adds floor, or cuts, on the right and at the bottom. What is cut off is removed.
// An edge that is all wall stays so.
bool editor_resize(Editor *editor, int width, int height);
