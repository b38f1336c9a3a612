#include "tiptoe/nav/search_tape.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

// A tile's way home. A* may find a cheaper one later, so each tile has a short chain of these.
typedef struct Link {
    Cost g;
    int32_t made;    // at this expansion
    int32_t earlier; // the link that it replaced, from 1, or 0
    int32_t cell;
    Direction parent;
} Link;

// All zero for a tile that the search has not seen.
typedef struct Mark {
    int32_t link; // the latest, from 1
    TileTimes times;
} Mark;

struct SearchTape {
    const Grid *grid;
    Search *search;
    SearchQuery query;
    Mark *marks; // by grid_cell
    Link *links;
    int link_count, link_capacity;
    Route visits; // search_current at each `at`
};

SearchTape *tape_new(const Grid *grid)
{
    SearchTape *tape = memory_new(1, sizeof *tape);
    tape->grid = grid;
    tape->search = search_new(grid);
    tape->marks = memory_new((size_t)grid_cell_count(grid), sizeof *tape->marks);
    return tape;
}

void tape_free(SearchTape *tape)
{
    if (!tape)
        return;
    search_free(tape->search);
    route_free(&tape->visits);
    free(tape->marks);
    free(tape->links);
    free(tape);
}

// Writes down whatever is new about one tile.
static void note_tile(SearchTape *tape, Tile tile)
{
    SearchNode node = search_node(tape->search, tile);
    if (node.visit == VISIT_UNSEEN)
        return;
    int now = tape_length(tape), cell = grid_cell(tape->grid, tile);
    Mark *mark = &tape->marks[cell];
    if (!mark->link)
        mark->times = (TileTimes){now, INT32_MAX};
    if (node.visit == VISIT_EXPANDED && mark->times.expanded > now)
        mark->times.expanded = now;

    const Link *last = mark->link ? &tape->links[mark->link - 1] : NULL;
    if (last && last->g == node.g && last->parent == node.parent)
        return;
    tape->links =
        memory_reserve(tape->links, &tape->link_capacity, tape->link_count + 1, sizeof(Link));
    tape->links[tape->link_count++] = (Link){node.g, now, mark->link, cell, node.parent};
    mark->link = tape->link_count;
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
    for (int i = 0; i < tape->link_count; i++)
        tape->marks[tape->links[i].cell] = (Mark){0};
    tape->link_count = 0;
    tape->visits.count = 0;
    tape->query = query;
    search_start(tape->search, query.algorithm, query.gait, query.start, query.goal);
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
    const Mark *mark = &tape->marks[grid_cell(tape->grid, tile)];
    return mark->link ? mark->times : (TileTimes){INT32_MAX, INT32_MAX};
}

// The tile's link as it was then, or NULL if it had not been seen.
static const Link *link_at(const SearchTape *tape, Tile tile, int at)
{
    int link = tape->marks[grid_cell(tape->grid, tile)].link;
    while (link && tape->links[link - 1].made > at)
        link = tape->links[link - 1].earlier;
    return link ? &tape->links[link - 1] : NULL;
}

SearchNode tape_node(const SearchTape *tape, Tile tile, int at)
{
    SearchNode node = {.parent = DIR_NONE, .h = search_node(tape->search, tile).h};
    const Link *link = link_at(tape, tile, at);
    if (link) {
        int32_t expanded = tape_times(tape, tile).expanded;
        node.visit = expanded != INT32_MAX && expanded <= at ? VISIT_EXPANDED : VISIT_FRONTIER;
        node.parent = link->parent;
        node.g = link->g;
    }
    return node;
}

void tape_route(const SearchTape *tape, int at, Route *route)
{
    // Nothing on the way to an expanded tile changes afterwards, so the search itself still knows.
    bool arrived = tape_status(tape, at) == SEARCH_ARRIVED;
    search_route(tape->search, arrived ? tape->query.goal : tape_current(tape, at), route);
}
