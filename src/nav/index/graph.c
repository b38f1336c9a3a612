#include "graph.h"

#include "step_rule.h"

#include <stdlib.h>

// These keep the set-up of the largest maps to a few tenths of a second.
enum { MAX_CORNERS = 400 * 1000, MAX_EDGES = 4 * 1000 * 1000, MAX_LOOKS = 20 * 1000 * 1000 };

static void weigh_edges(Graph *graph, const CornerList *ends, bool diagonal)
{
    const Tile *tiles = graph->corners.tiles;
    graph->edges = memory_new((size_t)ends->count, sizeof(Edge));
    for (int from = 0; from < graph->corners.count; from++) {
        for (int i = graph->first_edges[from]; i < graph->first_edges[from + 1]; i++) {
            int to = ends->items[i];
            graph->edges[i] =
                (Edge){to, (int32_t)open_floor_cost(diagonal, tiles[from], tiles[to])};
        }
    }
}

bool graph_build(Graph *graph, const Grid *grid, Gait gait)
{
    *graph = (Graph){0};
    Corners *corners = &graph->corners;
    if (!corners_find(corners, grid, gait.feet, MAX_CORNERS))
        return false;

    graph->first_edges = memory_new((size_t)corners->count + 1, sizeof(int));
    CornerList ends = {0};
    bool fits = true;
    for (int corner = 0, looks = 0; fits && corner < corners->count; corner++) {
        looks += corners_in_reach(corners, corners->tiles[corner], &ends);
        graph->first_edges[corner + 1] = ends.count;
        fits = looks <= MAX_LOOKS && ends.count <= MAX_EDGES;
    }
    if (fits)
        weigh_edges(graph, &ends, gait.diagonal);
    else
        graph_free(graph);
    free(ends.items);
    return fits;
}

void graph_free(Graph *graph)
{
    corners_free(&graph->corners);
    free(graph->first_edges);
    free(graph->edges);
    *graph = (Graph){0};
}
