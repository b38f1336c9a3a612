#include "landmarks.h"

#include "heap.h"

typedef struct Survey {
    const Graph *graph;
    Bearings *bearings;
    Cost *costs;     // from the landmark in hand; UNREACHED between landmarks
    Cost *to_any;    // from the nearest landmark so far; UNREACHED in areas not yet surveyed
    CornerList area; // the corners that the last landmark reached
    Heap heap;
} Survey;

#define UNREACHED INT64_MAX

// Dijkstra's search, to every corner of the landmark's area.
static void measure_from(Survey *survey, int landmark)
{
    const Graph *graph = survey->graph;
    Heap *heap = &survey->heap;
    Cost *costs = survey->costs;
    survey->area.count = 0;
    costs[landmark] = 0;
    heap_clear(heap);
    heap_push(heap, landmark, 0);
    while (!heap_is_empty(heap)) {
        int corner = heap_pop(heap);
        Cost here = heap->priority;
        if (here > costs[corner])
            continue;
        corner_list_append(&survey->area, corner);
        for (int i = graph->first_edges[corner]; i < graph->first_edges[corner + 1]; i++) {
            Edge edge = graph->edges[i];
            if (here + edge.cost < costs[edge.to]) {
                costs[edge.to] = here + edge.cost;
                heap_push(heap, edge.to, here + edge.cost);
            }
        }
    }
}

// Files what was measured, and returns the corner furthest from all landmarks so far.
static int record_bearings(Survey *survey, int slot)
{
    int furthest = survey->area.items[0];
    for (int i = 0; i < survey->area.count; i++) {
        int corner = survey->area.items[i];
        Cost cost = survey->costs[corner];
        survey->costs[corner] = UNREACHED;
        survey->bearings[corner].costs[slot] = cost < BEARING_LIMIT ? (int32_t)cost : BEARING_LIMIT;
        if (cost < survey->to_any[corner])
            survey->to_any[corner] = cost;
        if (survey->to_any[corner] > survey->to_any[furthest])
            furthest = corner;
    }
    return furthest;
}

Bearings *landmarks_survey(const Graph *graph)
{
    int count = graph->corners.count;
    Survey survey = {
        .graph = graph,
        .bearings = memory_new((size_t)count, sizeof(Bearings)),
        .costs = memory_new((size_t)count, sizeof(Cost)),
        .to_any = memory_new((size_t)count, sizeof(Cost)),
    };
    for (int corner = 0; corner < count; corner++)
        survey.costs[corner] = survey.to_any[corner] = UNREACHED;

    // An area's first corner is at its top edge, which is as good a start as any.
    for (int first = 0; first < count; first++) {
        if (survey.to_any[first] != UNREACHED)
            continue;
        for (int slot = 0, landmark = first; slot < LANDMARK_COUNT; slot++) {
            measure_from(&survey, landmark);
            landmark = record_bearings(&survey, slot);
        }
    }
    free(survey.costs);
    free(survey.to_any);
    free(survey.area.items);
    heap_free(&survey.heap);
    return survey.bearings;
}
