// The graph of a map's corners. An edge joins two that can reach each other directly, and costs
// what that distance costs over bare floor.
#pragma once

#include "corners.h"

typedef struct Edge {
    int32_t to, cost;
} Edge;

typedef struct Graph {
    int corner_count;
    int *first_edges; // where each corner's edges begin, and where the last one's end
    Edge *edges;
} Graph;

// Returns false if the graph would take too long to build. That is judged by counting, so it
// depends on the terrain alone. Free it either way.
bool graph_build(Graph *graph, const Corners *corners, Look look, bool diagonal);
void graph_free(Graph *graph);
