// The designed rooms that generated levels are made of. A room is drawn with its walls, in the
// symbols of a text map and these:
//
//   a  the way in          ?  a pillar, or in other levels floor
//   b  a way on            ,  shallow water, or in other levels floor
//   c  a way to a vault    @  a prize: a gem, or in a vault perhaps a key or a lever
//
// The ways that a level does not use are wall. Any change here changes the daily levels.
#pragma once

#include "tiptoe/sim/level.h"

typedef enum RoomRole {
    ROOM_START,
    ROOM_PASSAGE,
    ROOM_LANDING, // where the way turns back on itself, which keeps a level on one screen
    ROOM_VAULT,   // a dead end, off a passage
    ROOM_EXIT,
} RoomRole;

enum { ROOM_MAX_HEIGHT = 10, ROOM_MAX_ROUTES = 3, ROOM_MAX_WAYPOINTS = 4 };

// What waypoints are walked by, or where a sentry stands.
typedef struct RoomRoute {
    const char *enemy;
    Tile waypoints[ROOM_MAX_WAYPOINTS]; // up to the first that is 0,0
    Repeat repeat;
    int every;
    Direction facing; // of a sentry
} RoomRoute;

typedef struct Room {
    RoomRole role;
    int tier;         // 0 needs timing or care, 1 an idea, and 2 a harder one
    const char *noun; // for a level's name
    const char *idea; // the first hint
    const char *rows[ROOM_MAX_HEIGHT];
    RoomRoute routes[ROOM_MAX_ROUTES];
    int pebbles, toys;
    bool keeps_axes; // it may be mirrored but not turned, as a golem steps across first
} Room;

extern const Room passages[], dead_ends[];
extern const int passage_count, dead_end_count;

static inline int room_count(void)
{
    return passage_count + dead_end_count;
}

static inline const Room *room_at(int index)
{
    return index < passage_count ? &passages[index] : &dead_ends[index - passage_count];
}
