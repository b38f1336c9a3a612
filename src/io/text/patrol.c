// The setting that gives an enemy its route.
#include "syntax.h"
#include "tiptoe/sim/enemy_kind.h"

static const char *const facing_names[] = {
    [DIR_RIGHT] = "right", [DIR_LEFT] = "left", [DIR_DOWN] = "down", [DIR_UP] = "up"};

int patrol_kind_by_key(Span key)
{
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        if (!enemy_kind(kind)->symbol && span_is(key, enemy_kind(kind)->name))
            return kind;
    return -1;
}

static bool take_waypoint(Span *rest, Tile *tile)
{
    return span_take_pair(rest, true, &tile->x, &tile->y);
}

static bool read_facing(const Source *source, Span word, Patrol *patrol)
{
    for (size_t facing = 0; facing < G_N_ELEMENTS(facing_names); facing++) {
        if (span_is(word, facing_names[facing])) {
            patrol->facing = (Direction)facing;
            return true;
        }
    }
    return source_expected(source, word, "up, down, left or right");
}

static bool read_repeat(const Source *source, Span word, Patrol *patrol)
{
    for (Repeat repeat = REPEAT_ONCE; repeat <= REPEAT_BOUNCE; repeat++) {
        if (span_is(word, repeat_name(repeat))) {
            patrol->repeat = repeat;
            return true;
        }
    }
    return source_expected(source, word,
                           "waypoints such as 3,1 and then once, loop, bounce, every or facing");
}

bool patrol_read_manner(const Source *source, Span rest, Patrol *patrol)
{
    int repeats = 0, intervals = 0, facings = 0;
    for (Span word = span_take_word(&rest); !span_is_empty(word); word = span_take_word(&rest)) {
        bool is_read;
        int *times;
        if (span_is(word, "every")) {
            is_read = seconds_read(source, span_take_word(&rest), &patrol->every);
            times = &intervals;
        } else if (span_is(word, "facing")) {
            is_read = read_facing(source, span_take_word(&rest), patrol);
            times = &facings;
        } else {
            is_read = read_repeat(source, word, patrol);
            times = &repeats;
        }
        if (!is_read)
            return false;
        if (++*times > 1)
            return source_fail(source, word.at, "'%.*s' clashes with an earlier word; keep one",
                               source_quote_length(word), word.at);
    }
    return true;
}

static bool can_face(const Patrol *patrol)
{
    return patrol->waypoint_count == 1 && enemy_kind(patrol->kind)->has_cone;
}

const char *patrol_find_word(Span value, const char *wanted)
{
    Span word = span_take_word(&value);
    while (!span_is_empty(word) && !span_is(word, wanted))
        word = span_take_word(&value);
    return span_is_empty(word) ? NULL : word.at;
}

bool patrol_read(const Source *source, Span value, int kind, Level *level)
{
    g_autoptr(GArray) waypoints = g_array_new(FALSE, FALSE, sizeof(Tile));
    for (Tile tile; take_waypoint(&value, &tile);) {
        if (waypoints->len == LEVEL_MAX_ROAD_TILES)
            return source_fail_limit(source, value.at,
                                     "the route is past the limit of %d tiles; shorten it",
                                     LEVEL_MAX_ROAD_TILES);
        g_array_append_val(waypoints, tile);
    }
    if (waypoints->len == 0)
        return source_expected(source, value, "a waypoint, as column and row, such as 3,1");
    const Tile *tiles = &g_array_index(waypoints, Tile, 0);
    Patrol *patrol = level_add_patrol(level, kind, tiles, (int)waypoints->len);
    if (!patrol_read_manner(source, value, patrol))
        return false;
    return patrol->facing == DIR_NONE || can_face(patrol) ||
           source_fail(source, patrol_find_word(value, "facing"),
                       "'facing' turns only a guard who has one waypoint; remove it");
}

const char *patrol_find_waypoint(Span value, int waypoint)
{
    Tile skipped;
    for (int index = 0; index < waypoint; index++)
        take_waypoint(&value, &skipped);
    return span_trim(value).at;
}

char *patrol_format(const Patrol *patrol)
{
    const EnemyKind *kind = enemy_kind(patrol->kind);
    GString *text = g_string_new(kind->name);
    g_string_append_c(text, ':');
    for (int i = 0; i < patrol->waypoint_count; i++)
        g_string_append_printf(text, " %d,%d", patrol->waypoints[i].x, patrol->waypoints[i].y);
    if (patrol->repeat != kind->default_repeat)
        g_string_append_printf(text, " %s", repeat_name(patrol->repeat));
    if (patrol->every > 0)
        seconds_write(g_string_append(text, " every "), patrol->every);
    if (patrol->facing < G_N_ELEMENTS(facing_names) && can_face(patrol))
        g_string_append_printf(text, " facing %s", facing_names[patrol->facing]);
    return g_string_free(text, FALSE);
}
