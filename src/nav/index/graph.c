#include "graph.h"

#include "step_rule.h"

#include <stdlib.h>

// These keep the set-up of the largest maps to a few tenths of a second.
enum { MAX_EDGES = 4 * 1000 * 1000, MAX_WORK = 12 * 1000 * 1000 };

static void weigh_edges(Graph *graph, const Tile *tiles, const CornerList *ends, bool diagonal)
{
    graph->edges = memory_new((size_t)ends->count, sizeof(Edge));
    for (int i = 0, from = 0; i < ends->count; i++) {
        while (i == graph->first_edges[from + 1])
            from++;
        int to = ends->items[i];
        graph->edges[i] = (Edge){to, (int32_t)open_floor_cost(diagonal, tiles[from], tiles[to])};
    }
}

bool graph_build(Graph *graph, const Corners *corners, Look look, bool diagonal)
{
    *graph = (Graph){corners->count, memory_new((size_t)corners->count + 1, sizeof(int)), NULL};
    CornerList ends = {0};
    bool fits = true;
    for (int corner = 0, work = 0; fits && corner < corners->count; corner++) {
        work += corners_in_reach(corners, corners->tiles[corner], look, &ends);
        graph->first_edges[corner + 1] = ends.count;
        fits = work <= MAX_WORK && ends.count <= MAX_EDGES;
    }
    if (fits)
        weigh_edges(graph, corners->tiles, &ends, diagonal);
    free(ends.items);
    return fits;
}

void graph_free(Graph *graph)
{
    free(graph->first_edges);
    free(graph->edges);
}
