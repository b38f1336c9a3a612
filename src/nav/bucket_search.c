#include "bucket_search.h"

#include "step_rule.h"
#include "tiptoe/base/memory.h"

#include <string.h>

// In one step f rises by the tile's cost, give or take one, so a ring of this many stacks is enough
// for costs up to 6.
enum { BUCKETS = 8 };

// A record is the search's base, plus g above the direction entered and a flag for expanded. Those
// below the base were left by earlier searches.
typedef uint32_t Record;
enum { RECORD_DIRECTION = 3, RECORD_EXPANDED = 4, RECORD_ONE_TILE = 8 };

typedef struct Bucket {
    uint32_t *tiles; // each a row, above 16 bits of column
    int count, capacity;
} Bucket;

struct BucketSearch {
    const Grid *grid;
    Record *records; // by cell
    Record base;
    Bucket buckets[BUCKETS];
};

BucketSearch *bucket_search_new(const Grid *grid)
{
    BucketSearch *search = memory_new(1, sizeof *search);
    search->grid = grid;
    search->records = memory_new((size_t)grid_cell_count(grid), sizeof(Record));
    search->base = RECORD_ONE_TILE;
    return search;
}

void bucket_search_free(BucketSearch *search)
{
    if (!search)
        return;
    for (int i = 0; i < BUCKETS; i++)
        free(search->buckets[i].tiles);
    free(search->records);
    free(search);
}

__attribute__((cold, noinline)) static void grow(Bucket *bucket)
{
    bucket->tiles =
        memory_reserve(bucket->tiles, &bucket->capacity, bucket->count + 1, sizeof(uint32_t));
}

static inline void push(Bucket *bucket, Tile tile)
{
    if (bucket->count == bucket->capacity)
        grow(bucket);
    bucket->tiles[bucket->count++] = (uint32_t)(tile.y * 0x10000 + tile.x);
}

static inline Tile pop(Bucket *bucket)
{
    uint32_t packed = bucket->tiles[--bucket->count];
    return (Tile){(int32_t)(packed & 0xffff), (int32_t)(packed >> 16)};
}

static inline bool leads_toward(Direction direction, Tile from, Tile to)
{
    Tile way = direction_offset(direction);
    return way.x * (to.x - from.x) + way.y * (to.y - from.y) > 0;
}

static Tile expand_until(BucketSearch *search, Mobility mobility, Tile goal, int slack, int *count)
{
    const Grid grid = *search->grid;
    const Record base = search->base;
    Record *records = search->records;
    int expansions = 0;
    for (unsigned f = 0;; f++) {
        for (Bucket *lowest = &search->buckets[f % BUCKETS]; lowest->count > 0;) {
            Tile tile = pop(lowest);
            int cell = grid_cell(&grid, tile);
            Record *here = &records[cell];
            if (*here & RECORD_EXPANDED)
                continue;
            Record g = (*here - base) & ~(Record)RECORD_DIRECTION;
            *here |= RECORD_EXPANDED;
            expansions++;
            if (tile_distance_squared(tile, goal) <= slack) {
                *count = expansions;
                return tile;
            }
#pragma GCC unroll 4
            for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++) {
                int offset = cell_offset(&grid, direction);
                unsigned cost = (unsigned)terrain_cost(mobility, (&grid.cells[cell])[offset]);
                Record next = g + cost * RECORD_ONE_TILE;
                if (cost == 0 || here[offset] - base < next + RECORD_ONE_TILE)
                    continue;
                here[offset] = base + next + direction;
                if (!leads_toward(direction, tile, goal))
                    push(&search->buckets[(f + cost + 1) % BUCKETS], tile_step(tile, direction));
                else if (cost > 1)
                    push(&search->buckets[(f + cost - 1) % BUCKETS], tile_step(tile, direction));
                else
                    push(lowest, tile_step(tile, direction));
            }
        }
    }
}

// Raises the base above every record of a search that ended on `last`, `short_by` tiles from its
// goal. No g is more than a step above the last f.
static void forget_records(BucketSearch *search, Record last, int short_by)
{
    search->base = (last / RECORD_ONE_TILE + (Record)short_by + BUCKETS) * RECORD_ONE_TILE;
    size_t cell_count = (size_t)grid_cell_count(search->grid);
    if (search->base / RECORD_ONE_TILE > 16 * cell_count) { // seldom, and well before overflow
        memset(search->records, 0, cell_count * sizeof(Record));
        search->base = RECORD_ONE_TILE;
    }
    for (int i = 0; i < BUCKETS; i++)
        search->buckets[i].count = 0;
}

int bucket_search_route(BucketSearch *search, Mobility mobility, Tile from, Tile to, int slack,
                        Route *route)
{
    const Grid *grid = search->grid;
    search->records[grid_cell(grid, from)] = search->base;
    push(&search->buckets[0], from);
    int expansions;
    Tile end = expand_until(search, mobility, to, slack, &expansions);

    route->count = 0;
    route_append(route, end);
    for (Tile tile = end; !tile_equal(tile, from); route_append(route, tile)) {
        Direction entered = search->records[grid_cell(grid, tile)] & RECORD_DIRECTION;
        tile = tile_step(tile, direction_opposite(entered));
    }
    route_reverse(route);
    forget_records(search, search->records[grid_cell(grid, end)],
                   abs(to.x - end.x) + abs(to.y - end.y));
    return expansions;
}
