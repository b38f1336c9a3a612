#include "tiptoe/nav/search_tape.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

// A way to a tile. A cheaper one may turn up later, so each tile has a short chain of these. They
// are made in the order in which the search adds tiles to its frontier.
typedef struct Way {
    Cost g;
    int32_t made;    // at this expansion
    int32_t earlier; // the way that it replaced, from 1, or 0
    int32_t cell;
    Direction parent;
} Way;

// All zero for a tile that the search has not seen.
typedef struct TileRecord {
    int32_t way; // the latest, from 1
    TileTimes times;
} TileRecord;

struct SearchTape {
    const Grid *grid;
    Search *search;
    SearchQuery query;
    TileRecord *records; // by grid_cell
    Way *ways;
    int way_count, way_capacity;
    Route visits; // search_current at each `at`
};

SearchTape *tape_new(const Grid *grid)
{
    SearchTape *tape = memory_new(1, sizeof *tape);
    tape->grid = grid;
    tape->search = search_new(grid);
    tape->records = memory_new((size_t)grid_cell_count(grid), sizeof *tape->records);
    return tape;
}

void tape_free(SearchTape *tape)
{
    if (!tape)
        return;
    search_free(tape->search);
    route_free(&tape->visits);
    free(tape->records);
    free(tape->ways);
    free(tape);
}

// Writes down whatever is new about one tile.
static void note_tile(SearchTape *tape, Tile tile)
{
    SearchNode node = search_node(tape->search, tile);
    if (node.visit == VISIT_UNSEEN)
        return;
    int now = tape_length(tape), cell = grid_cell(tape->grid, tile);
    TileRecord *record = &tape->records[cell];
    if (!record->way)
        record->times = (TileTimes){now, INT32_MAX};
    if (node.visit == VISIT_EXPANDED && record->times.expanded > now)
        record->times.expanded = now;

    const Way *last = record->way ? &tape->ways[record->way - 1] : NULL;
    if (last && last->g == node.g && last->parent == node.parent)
        return;
    tape->ways = memory_reserve(tape->ways, &tape->way_capacity, tape->way_count + 1, sizeof(Way));
    tape->ways[tape->way_count++] = (Way){node.g, now, record->way, cell, node.parent};
    record->way = tape->way_count;
}

// An expansion changes only the tile expanded and its neighbours.
static void note_expansion(SearchTape *tape)
{
    Tile current = search_current(tape->search);
    route_append(&tape->visits, current);
    note_tile(tape, current);
    Direction end = tape->query.gait.diagonal ? DIR_NONE : DIR_DOWN_RIGHT;
    for (Direction direction = 0; direction < end; direction++) {
        Tile next = tile_step(current, direction);
        if (grid_contains(tape->grid, next) && tape_times(tape, next).expanded == INT32_MAX)
            note_tile(tape, next);
    }
}

void tape_start(SearchTape *tape, SearchQuery query)
{
    for (int i = 0; i < tape->way_count; i++)
        tape->records[tape->ways[i].cell] = (TileRecord){0};
    tape->way_count = 0;
    tape->visits.count = 0;
    tape->query = query;
    search_start(tape->search, query);
    note_expansion(tape);
}

void tape_record(SearchTape *tape, int expansions)
{
    for (; expansions > 0 && tape_is_recording(tape); expansions--) {
        search_advance(tape->search);
        if (search_expansions(tape->search) > tape_length(tape))
            note_expansion(tape);
    }
}

bool tape_is_recording(const SearchTape *tape)
{
    return search_status(tape->search) == SEARCH_RUNNING && tape_length(tape) < TAPE_MAX_EXPANSIONS;
}

SearchQuery tape_query(const SearchTape *tape)
{
    return tape->query;
}

int tape_length(const SearchTape *tape)
{
    return tape->visits.count - 1;
}

SearchStatus tape_status(const SearchTape *tape, int at)
{
    return at < tape_length(tape) ? SEARCH_RUNNING : search_status(tape->search);
}

Tile tape_current(const SearchTape *tape, int at)
{
    return tape->visits.tiles[at < tape_length(tape) ? at : tape_length(tape)];
}

TileTimes tape_times(const SearchTape *tape, Tile tile)
{
    const TileRecord *record = &tape->records[grid_cell(tape->grid, tile)];
    return record->way ? record->times : (TileTimes){INT32_MAX, INT32_MAX};
}

// The tile's way as it was then, or NULL if it had not been seen.
static const Way *way_at(const SearchTape *tape, Tile tile, int at)
{
    int way = tape->records[grid_cell(tape->grid, tile)].way;
    while (way && tape->ways[way - 1].made > at)
        way = tape->ways[way - 1].earlier;
    return way ? &tape->ways[way - 1] : NULL;
}

SearchNode tape_node(const SearchTape *tape, Tile tile, int at)
{
    SearchNode node = {.parent = DIR_NONE, .h = search_node(tape->search, tile).h};
    const Way *way = way_at(tape, tile, at);
    if (way) {
        int32_t expanded = tape_times(tape, tile).expanded;
        node.visit = expanded != INT32_MAX && expanded <= at ? VISIT_EXPANDED : VISIT_FRONTIER;
        node.parent = way->parent;
        node.g = way->g;
        node.priority = search_priority(tape->search, node.g, node.h);
    }
    return node;
}

Precedence tape_precedence(const SearchTape *tape, int at, Tile first, Tile second)
{
    if (tape->query.algorithm == ALGORITHM_BFS)
        return PRECEDENCE_OLDER;
    return tape_node(tape, first, at).priority < tape_node(tape, second, at).priority
               ? PRECEDENCE_LOWER
               : PRECEDENCE_NEWER;
}

int tape_frontier(const SearchTape *tape, int at, int most, Route *tiles)
{
    int count = tiles->count = 0;
    for (int i = 0; i < tape->way_count && tape->ways[i].made <= at; i++) {
        int cell = tape->ways[i].cell;
        int32_t expanded = tape->records[cell].times.expanded;
        if (expanded != INT32_MAX && expanded <= at)
            continue;
        Tile tile = grid_tile(tape->grid, cell);
        if (way_at(tape, tile, at) != &tape->ways[i])
            continue;
        count++;
        route_append(tiles, tile); // it is the newest so far
        for (Tile *place = &tiles->tiles[tiles->count - 1];
             place > tiles->tiles && tape_precedence(tape, at, place[-1], tile) == PRECEDENCE_NEWER;
             place--) {
            place[0] = place[-1];
            place[-1] = tile;
        }
        if (tiles->count > most)
            tiles->count = most;
    }
    return count;
}

void tape_route(const SearchTape *tape, int at, Route *route)
{
    // Nothing on the way to an expanded tile changes afterwards, so the search itself still knows.
    bool arrived = tape_status(tape, at) == SEARCH_ARRIVED;
    search_route(tape->search, arrived ? tape->query.goal : tape_current(tape, at), route);
}
