#include "landmarks.h"

#include <stdlib.h>

#define UNREACHED INT64_MAX

// Corners wait in a ring of lists, one for each whole number of straight steps. No edge is shorter
// than one step, so the order within a list does not matter, and none is longer than the ring.
enum { RING_SIZE = 2 * GRID_MAX_SIDE };

typedef struct Entry {
    int32_t corner;
    int32_t next; // in the same list, or 0
    Cost cost;
} Entry;

typedef struct Survey {
    const Graph *graph;
    Bearings *bearings;
    Cost *costs;     // from the landmark in hand; UNREACHED between landmarks
    Cost *to_any;    // from the nearest landmark so far; UNREACHED in areas not yet surveyed
    CornerList area; // the corners that the last landmark reached
    int32_t *ring;   // the first entry of each list, or 0
    Entry *entries;  // from 1; each edge makes one at most
    int32_t entry_count;
} Survey;

static inline void reach(Survey *survey, int corner, Cost cost)
{
    int32_t *first = &survey->ring[(uint64_t)cost / COST_STRAIGHT % RING_SIZE];
    survey->costs[corner] = cost;
    survey->entries[++survey->entry_count] = (Entry){corner, *first, cost};
    *first = survey->entry_count;
}

static inline void settle(Survey *survey, int corner, Cost cost)
{
    const Graph *graph = survey->graph;
    const Edge *end = &graph->edges[graph->first_edges[corner + 1]];
    corner_list_append(&survey->area, corner);
    for (const Edge *edge = &graph->edges[graph->first_edges[corner]]; edge < end; edge++)
        if (cost + edge->cost < survey->costs[edge->to])
            reach(survey, edge->to, cost + edge->cost);
}

// Dijkstra's search, to every corner of the landmark's area.
static void measure_from(Survey *survey, int landmark)
{
    survey->area.count = survey->entry_count = 0;
    reach(survey, landmark, 0);
    for (int taken = 0, list = 0; taken < survey->entry_count; list = (list + 1) % RING_SIZE) {
        for (int32_t next = survey->ring[list]; next; taken++) {
            Entry entry = survey->entries[next];
            next = entry.next;
            if (entry.cost == survey->costs[entry.corner])
                settle(survey, entry.corner, entry.cost);
        }
        survey->ring[list] = 0;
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

Bearings *landmarks_survey(const Graph *graph, Corners *corners)
{
    int count = graph->corner_count;
    Survey survey = {
        .graph = graph,
        .bearings = memory_new((size_t)count, sizeof(Bearings)),
        .costs = memory_new((size_t)count, sizeof(Cost)),
        .to_any = memory_new((size_t)count, sizeof(Cost)),
        .ring = memory_new(RING_SIZE, sizeof(int32_t)),
        .entries = memory_new((size_t)graph->first_edges[count] + 2, sizeof(Entry)),
    };
    for (int corner = 0; corner < count; corner++)
        survey.costs[corner] = survey.to_any[corner] = UNREACHED;

    // An area's first corner is at its top edge, which is as good a start as any.
    for (int first = 0; first < count; first++) {
        if (survey.to_any[first] != UNREACHED)
            continue;
        for (int slot = 0, landmark = first; slot < LANDMARK_COUNT; slot++) {
            corners_promote(corners, landmark);
            measure_from(&survey, landmark);
            landmark = record_bearings(&survey, slot);
        }
    }
    free(survey.costs);
    free(survey.to_any);
    free(survey.area.items);
    free(survey.ring);
    free(survey.entries);
    return survey.bearings;
}
