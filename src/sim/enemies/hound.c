// A hound trots to and fro along the longer of its row and its column. Once it crosses the hero's
// trail it follows his exact steps, with no short cuts, until water, a door or time breaks it.
// While it tracks, `road_step` is the number of the footprint that it is on.
#include "enemy.h"

enum { ROAM, TRACK, LOST, RETURN, MODE_COUNT };

static const EnemyMode modes[MODE_COUNT] = {
    [ROAM] = {"roam", "It has no scent, so it trots to and fro.", GUIDE_RULE, MOOD_CALM, .pace = 22,
              .about_turn_ticks = 24},
    [TRACK] = {"track", "It has the scent, and takes each step that the hero took.", GUIDE_RULE,
               MOOD_SEARCHING, .pace = 17},
    [LOST] = {"lost", "The scent ends here, so it sniffs about.", GUIDE_NONE, MOOD_DAZED,
              .ticks = 180},
    [RETURN] = {"return", "It takes the cheapest route home, too tired to follow a scent.",
                GUIDE_PLAN, MOOD_CALM, .pace = 22},
};

static bool can_enter(const Grid *grid, Tile tile)
{
    return can_stand(grid, MOBILITY_SHAMBLING, tile);
}

static int room_along(const Grid *grid, Tile from, Direction direction)
{
    int room = 0;
    for (int side = 0; side < 2; side++, direction = direction_opposite(direction))
        for (Tile tile = from; can_enter(grid, tile = tile_step(tile, direction));)
            room++;
    return room;
}

static bool keeps_to_row(const Sim *sim, const Enemy *hound)
{
    const Grid *drawn = &sim->level->grid;
    return room_along(drawn, hound->home, DIR_RIGHT) >= room_along(drawn, hound->home, DIR_DOWN);
}

// Others may push it there.
static bool is_off_its_line(const Sim *sim, const Enemy *hound)
{
    Tile here = hound->mover.to;
    return keeps_to_row(sim, hound) ? here.y != hound->home.y : here.x != hound->home.x;
}

static Direction roam(const Sim *sim, const Enemy *hound)
{
    Direction ahead = keeps_to_row(sim, hound) ? DIR_RIGHT : DIR_DOWN;
    if (hound->mover.facing == direction_opposite(ahead))
        ahead = hound->mover.facing;
    for (int side = 0; side < 2; side++, ahead = direction_opposite(ahead))
        if (can_enter(sim_grid(sim), tile_step(hound->mover.to, ahead)))
            return ahead;
    return DIR_NONE;
}

static Direction track(const Sim *sim, const Enemy *hound)
{
    Tile here = hound->mover.to, next = world_footprint(sim->world, hound->road_step + 1).tile;
    if (tile_is_none(next) || tile_distance_squared(here, next) > 2 || tile_equal(here, next))
        return DIR_NONE;
    Direction direction = direction_between(here, next);
    Step step = step_rule(sim_grid(sim), enemy_kind_gait(hound->kind, sim->level), here, direction);
    return step.refusal == REFUSAL_NONE ? direction : DIR_NONE;
}

static Direction next_step(const Sim *sim, const Enemy *hound)
{
    return hound->mode == TRACK ? track(sim, hound) : roam(sim, hound);
}

// It takes up the freshest footprint on its tile.
static void sniff(Sim *sim, Enemy *hound)
{
    int count = sim->world->footprint_count;
    for (int print = count - 1; print >= 0 && print >= count - MAX_FOOTPRINTS; print--) {
        if (tile_equal(world_footprint(sim->world, print).tile, hound->mover.to)) {
            enemy_set_mode(sim, hound, TRACK);
            hound->road_step = print;
            sim_emit(sim, EVENT_SCENT, hound->mover.to, hound);
            return;
        }
    }
}

static void think(Sim *sim, Enemy *hound, bool sees_hero)
{
    (void)sees_hero;
    if (mover_is_stepping(&hound->mover))
        return;
    Tile here = hound->mover.to;
    bool is_on_his_heels = hound->road_step + 1 == sim->world->footprint_count;
    if (hound->mode == TRACK && !is_on_his_heels && track(sim, hound) == DIR_NONE)
        enemy_set_mode(sim, hound, LOST);
    else if ((hound->mode == LOST && enemy_mode_is_over(hound)) ||
             (hound->mode == ROAM && is_off_its_line(sim, hound)))
        enemy_set_mode(sim, hound, RETURN);
    else if (hound->mode == RETURN && tile_equal(here, hound->home))
        enemy_set_mode(sim, hound, ROAM);
    if (hound->mode == ROAM)
        sniff(sim, hound);
    hound->goal = hound->home;
}

const EnemyKind hound_kind = {
    .name = "hound",
    .about = "Once it crosses your trail, follows your exact steps. Water or a door stops it.",
    .symbol = 'D',
    .mobility = MOBILITY_SHAMBLING,
    .chases = true,
    .algorithm = ALGORITHM_ASTAR,
    .follows_scent = true,
    .modes = modes,
    .mode_count = MODE_COUNT,
    .think = think,
    .next_step = next_step,
};
