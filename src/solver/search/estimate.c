#include "estimate.h"

#include <stdlib.h>
#include <string.h>

#include "tiptoe/base/memory.h"

enum { MAX_SITES = 24, MAX_CELLS_IN_ALL = 600 * 1000, REMEMBERED_STAGES = 256, FAR = UINT16_MAX };

// An item, or a fixture that he works once and for all.
typedef struct Site {
    Tile tile;
    int item, fixture; // one is -1
    uint16_t *steps;   // from each cell, with every lock and gate open
} Site;

typedef struct StageTours {
    uint64_t stage;
    int after[MAX_SITES]; // the steps that are left after each site, or -1 if it is not next
} StageTours;

struct Estimate {
    Attempt *attempt;
    Site sites[MAX_SITES];
    int site_count;
    StageTours tours[REMEMBERED_STAGES];
};

static uint16_t *measure_from(const Grid *grid, Tile origin)
{
    size_t cells = (size_t)grid_cell_count(grid);
    uint16_t *steps = memory_new(cells, sizeof *steps);
    Tile *queue = memory_new(cells, sizeof *queue);
    memset(steps, 0xff, cells * sizeof *steps);
    steps[grid_cell(grid, origin)] = 0;
    queue[0] = origin;
    for (int next = 0, count = 1; next < count; next++) {
        int further = steps[grid_cell(grid, queue[next])] + 1;
        for (Direction direction = DIR_RIGHT; direction <= DIR_UP && further < FAR; direction++) {
            Tile tile = tile_step(queue[next], direction);
            if (steps[grid_cell(grid, tile)] == FAR && can_stand(grid, MOBILITY_WITH_KEY, tile)) {
                steps[grid_cell(grid, tile)] = (uint16_t)further;
                queue[count++] = tile;
            }
        }
    }
    free(queue);
    return steps;
}

// Returns false if there is no room.
static bool add_site(Estimate *estimate, Site site)
{
    int cells = grid_cell_count(&estimate->attempt->sim.level->grid);
    if (estimate->site_count == MAX_SITES || estimate->site_count + 1 > MAX_CELLS_IN_ALL / cells)
        return false;
    estimate->sites[estimate->site_count++] = site;
    return true;
}

static bool list_sites(Estimate *estimate)
{
    const Level *level = estimate->attempt->sim.level;
    for (int i = 0; i < level->item_count; i++) {
        ItemKind kind = level->items[i].kind;
        bool matters =
            kind == ITEM_TREASURE ? estimate->attempt->rules.treasure : kind != ITEM_COMPASS;
        if (matters && !add_site(estimate, (Site){level->items[i].tile, i, -1, NULL}))
            return false;
    }
    for (int i = 0; i < level->active_count; i++) {
        const Fixture *fixture = &level->fixtures[level->active[i]];
        const FixtureKind *kind = fixture_kind(fixture->kind);
        if (kind->lasts && kind->is_linked &&
            !add_site(estimate, (Site){fixture->tile, -1, level->active[i], NULL}))
            return false;
    }
    return true;
}

Estimate *estimate_new(Attempt *attempt)
{
    Estimate *estimate = memory_new(1, sizeof *estimate);
    estimate->attempt = attempt;
    if (!list_sites(estimate)) {
        estimate->site_count = 0;
        return estimate;
    }
    Grid grid = level_grid_with_gates_open(attempt->sim.level);
    for (int i = 0; i < estimate->site_count; i++)
        estimate->sites[i].steps = measure_from(&grid, estimate->sites[i].tile);
    attempt->spent += estimate->site_count * grid_cell_count(&grid) / 2;
    grid_free(&grid);
    return estimate;
}

void estimate_free(Estimate *estimate)
{
    for (int i = 0; estimate && i < estimate->site_count; i++)
        free(estimate->sites[i].steps);
    free(estimate);
}

static int steps_to(const Estimate *estimate, int site, Tile from)
{
    return estimate->sites[site].steps[grid_cell(&estimate->attempt->sim.level->grid, from)];
}

// The nearest of the sites that have a bit in `among`, or -1.
static int nearest(const Estimate *estimate, uint32_t among, Tile from)
{
    int best = -1;
    for (int i = 0; i < estimate->site_count; i++)
        if (among >> i & 1 &&
            (best < 0 || steps_to(estimate, i, from) < steps_to(estimate, best, from)))
            best = i;
    return best;
}

static int tour_after(const Estimate *estimate, int site, uint32_t left, uint32_t exits)
{
    int steps = 0;
    for (left &= ~(1u << site); !(exits >> site & 1); left &= ~(1u << site)) {
        Tile from = estimate->sites[site].tile;
        site = nearest(estimate, left ? left : exits, from);
        if (site < 0)
            break;
        steps += steps_to(estimate, site, from);
    }
    return steps;
}

static void plan_tours(Estimate *estimate, StageTours *tours)
{
    const Sim *sim = &estimate->attempt->sim;
    Tile hero = sim->world->hero.mover.to;
    uint32_t left = 0, exits = 0, open = 0;
    for (int i = 0; i < estimate->site_count; i++) {
        const Site *site = &estimate->sites[i];
        if (steps_to(estimate, i, hero) == FAR)
            continue;
        if (site->item >= 0 && sim->level->items[site->item].kind == ITEM_EXIT)
            exits |= 1u << i;
        else if (site->item >= 0 ? !world_item_is_taken(sim->world, site->item)
                                 : !world_fixture_is_changed(sim->world, site->fixture))
            left |= 1u << i;
        open |= (uint32_t)router_connected(sim_router(sim), hero_gait(sim), hero, site->tile) << i;
    }
    uint32_t next = left & open ? left & open : left ? left : exits;
    for (int i = 0; i < estimate->site_count; i++)
        tours->after[i] = next >> i & 1 ? tour_after(estimate, i, left, exits) : -1;
    estimate->attempt->spent += 64 + estimate->site_count * estimate->site_count;
}

int estimate_steps(Estimate *estimate, uint64_t stage)
{
    StageTours *tours = &estimate->tours[stage % REMEMBERED_STAGES];
    if (tours->stage != stage && estimate->site_count > 0) {
        tours->stage = stage;
        plan_tours(estimate, tours);
    }
    int least = 0;
    for (int i = estimate->site_count - 1, count = 0; i >= 0; i--) {
        int steps =
            steps_to(estimate, i, estimate->attempt->sim.world->hero.mover.to) + tours->after[i];
        if (tours->after[i] >= 0 && (count++ == 0 || steps < least))
            least = steps;
    }
    return least;
}
