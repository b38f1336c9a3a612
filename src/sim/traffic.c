// The enemies' moves, and who gives way to whom.
//
// A chaser claims the tile that it steps toward, and holds the one that it leaves until halfway.
// Nobody steps toward a claimed tile, so chasers never share one. Those that each want the next
// one's tile change places, and one that is kept waiting pushes past, so they never jam.
// Nobody pushes toward a place where another has already settled. Only one with no free tile to go
// to can bar a doorway, and the other then turns back or plans a way round.
#include <limits.h>

#include "enemy.h"
#include "level/road.h"
#include "workspace.h"

enum {
    PATIENCE_WITH_IDLER = 12,     // ticks, before pushing past one who is going nowhere
    PATIENCE_IN_QUEUE = 120,      // and past one who is held up too
    PATIENCE_WITH_OBSTACLE = 180, // before planning round one who cannot give way
    MOST_SHOVES = 4,              // on the way to one destination
    SETTLED_TICKS = 600,          // at it, after which earlier shoves are forgotten
    RING_CHECK_TICKS = 16,        // between looks for a ring of more than two
    LONGEST_SHUFFLE = 64,         // chasers who may be asked to make room
};

// Under the first rules two who had one destination changed places for ever, and one who could not
// get past waited for ever. Recordings made then must still end as they did.
static bool ends_jams(const Sim *sim)
{
    return sim->level->rules > RULES_1;
}

static void claim(Sim *sim, const Enemy *enemy, Tile tile)
{
    int index = (int)(enemy - sim->world->enemies);
    tile_marks_set(&sim->workspace->claims, grid_cell(&sim->level->grid, tile), index + 1);
}

static Enemy *claimant(const Sim *sim, Tile tile)
{
    int mark = sim->workspace->claims.values[grid_cell(&sim->level->grid, tile)];
    return mark > 0 ? &sim->world->enemies[mark - 1] : NULL;
}

static Step try_step(const Sim *sim, const Enemy *enemy, Direction direction)
{
    Gait gait = enemy_kind_gait(enemy->kind, sim->level);
    return step_rule(&sim->derived->grid, gait, enemy->mover.from, direction);
}

static int duration_of(const Sim *sim, const Enemy *enemy, Direction direction)
{
    return step_duration(enemy_mode(enemy)->pace, try_step(sim, enemy, direction).cost);
}

// The next step of its road, its plan or its rule, from a centre, or DIR_NONE.
static Direction guided_step(const Sim *sim, const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    if (mode->pace == 0)
        return DIR_NONE;
    if (mode->guide == GUIDE_RULE)
        return enemy_kind(enemy->kind)->next_step(sim, enemy);
    if (mode->guide != GUIDE_ROAD)
        return plan_peek(&enemy->plan);

    const Patrol *patrol = &sim->level->patrols[enemy->patrol];
    int next = road_next_step(patrol, enemy->road_step);
    return next < 0 ? DIR_NONE : direction_between(enemy->mover.from, patrol->road.tiles[next]);
}

bool enemy_is_barred(const Sim *sim, const Enemy *enemy)
{
    if (sim->level->active_count == 0 || mover_is_stepping(&enemy->mover))
        return false;
    Direction direction = guided_step(sim, enemy);
    return direction != DIR_NONE && try_step(sim, enemy, direction).refusal != REFUSAL_NONE;
}

static Direction next_step(const Sim *sim, const Enemy *enemy)
{
    return enemy_is_barred(sim, enemy) ? DIR_NONE : guided_step(sim, enemy);
}

// The step that it would like to take now, or DIR_NONE.
static Direction wish(const Sim *sim, const Enemy *enemy)
{
    Direction direction = next_step(sim, enemy);
    bool is_turning = enemy->still_ticks < enemy_mode(enemy)->about_turn_ticks &&
                      direction == direction_opposite(enemy->mover.facing);
    return is_turning ? DIR_NONE : direction;
}

static void set_off(Sim *sim, Enemy *enemy, Direction direction, int duration)
{
    mover_begin_step(&enemy->mover, direction, duration);
    enemy->still_ticks = enemy->blocked_ticks = 0;
    if (enemy_kind(enemy->kind)->chases)
        claim(sim, enemy, enemy->mover.to);
}

static void grant_wish(Sim *sim, Enemy *enemy, Direction direction, int duration)
{
    if (enemy_mode(enemy)->guide == GUIDE_ROAD)
        enemy->road_step = road_next_step(&sim->level->patrols[enemy->patrol], enemy->road_step);
    else if (enemy_mode(enemy)->guide == GUIDE_RULE)
        enemy->road_step++;
    else
        plan_pop(&enemy->plan);
    set_off(sim, enemy, direction, duration);
}

// Where it would stay once it got there, or NO_TILE for one that moves on.
static Tile destination(const Sim *sim, const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    if (enemy->patrol >= 0) {
        const Patrol *patrol = &sim->level->patrols[enemy->patrol];
        int last = patrol->road.count - 1;
        bool ends = mode->mood == MOOD_CALM && road_next_step(patrol, last) < 0;
        return ends ? patrol->road.tiles[last] : NO_TILE;
    }
    if (mode->guide != GUIDE_RULE)
        return mode->guide == GUIDE_PLAN ? enemy->plan.to : NO_TILE;
    Route *route = &sim->workspace->route;
    return enemy_follow_rule(sim, enemy, INT_MAX, route) ? route->tiles[route->count - 1] : NO_TILE;
}

static void count_shove(const Sim *sim, Enemy *enemy)
{
    Tile tile = destination(sim, enemy);
    bool had_settled = enemy_stands_on(enemy, tile) && enemy->still_ticks > SETTLED_TICKS;
    if (had_settled || !tile_equal(tile, enemy->shoved_from))
        enemy->shoves = 0;
    enemy->shoved_from = tile;
    enemy->shoves += !tile_is_none(tile);
}

static void shove(Sim *sim, Enemy *enemy, Direction direction, int duration)
{
    if (ends_jams(sim))
        count_shove(sim, enemy);
    enemy_halt(enemy);
    set_off(sim, enemy, direction, duration);
}

// Those who change places take equally long, so that they pass halfway on the same tick, and an odd
// number of ticks, so that they are never at the very same spot.
static int swap_duration(int longest)
{
    return longest | 1;
}

// Who is standing on the tile that it wants, or NULL.
static Enemy *standing_in_way(const Sim *sim, const Enemy *enemy)
{
    Enemy *other = claimant(sim, tile_step(enemy->mover.from, wish(sim, enemy)));
    return other && other != enemy && !mover_is_stepping(&other->mover) ? other : NULL;
}

// Follows who waits for whom, and returns one of a ring that this leads to, or NULL. A queue is
// followed only once a tick, however many in it ask.
static Enemy *find_ring(Sim *sim, Enemy *first)
{
    TileMarks *followed = &sim->workspace->queues;
    int mark = (int)(first - sim->world->enemies) + 1;
    for (Enemy *member = first; member; member = standing_in_way(sim, member)) {
        int cell = grid_cell(&sim->level->grid, member->mover.from);
        if (followed->values[cell] != 0)
            return followed->values[cell] == mark ? member : NULL;
        tile_marks_set(followed, cell, mark);
    }
    return NULL;
}

// All in a ring step at once. Two who meet head on are the smallest.
static void turn_ring(Sim *sim, Enemy *first)
{
    int size = 0, longest = 0;
    Enemy *member = first;
    do {
        int duration = duration_of(sim, member, wish(sim, member));
        longest = duration > longest ? duration : longest;
        member = standing_in_way(sim, member);
        size++;
    } while (member != first);

    while (size-- > 0) {
        Enemy *next = claimant(sim, tile_step(member->mover.from, wish(sim, member)));
        grant_wish(sim, member, wish(sim, member), swap_duration(longest));
        member = next;
    }
}

static bool is_dashing(const Enemy *enemy)
{
    return enemy_mode(enemy)->guide == GUIDE_MARKS;
}

static bool can_be_shoved(const Enemy *enemy)
{
    return !mover_is_stepping(&enemy->mover) && !is_dashing(enemy);
}

// For a blocker who cannot take the pusher's place, as a zombie cannot in a doorway. The nearest of
// those around it that has a free tile beside it steps there, and so the gap comes closer.
static void shuffle_aside(Sim *sim, const Enemy *pusher, Enemy *blocker)
{
    Enemy *asked[LONGEST_SHUFFLE] = {blocker};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (Direction direction = DIR_RIGHT; direction <= DIR_UP; direction++) {
            if (try_step(sim, asked[i], direction).refusal != REFUSAL_NONE)
                continue;
            Enemy *next = claimant(sim, tile_step(asked[i]->mover.from, direction));
            if (!next) {
                int duration = duration_of(sim, asked[i], direction);
                shove(sim, asked[i], direction, duration > 0 ? duration : HERO_PACE);
                return;
            }
            if (mover_is_stepping(&next->mover))
                return; // a gap may be on its way
            int known = 0;
            while (known < count && asked[known] != next)
                known++;
            if (known == count && count < LONGEST_SHUFFLE && next != pusher && can_be_shoved(next))
                asked[count++] = next;
        }
    }
}

// Those on one errand are each nearer its end than the one behind, so they just queue.
static bool share_an_errand(const Enemy *a, const Enemy *b)
{
    return a->kind == b->kind && tile_equal(a->goal, b->goal) &&
           enemy_mode(a)->guide == GUIDE_PLAN && enemy_mode(b)->guide == GUIDE_PLAN;
}

// Only a dash hurries the one whom it throws aside.
static void push_past(Sim *sim, Enemy *enemy, Direction direction, Enemy *blocker)
{
    Direction back = direction_opposite(direction);
    if (try_step(sim, blocker, back).refusal != REFUSAL_NONE) {
        shuffle_aside(sim, enemy, blocker);
        if (ends_jams(sim) && enemy->blocked_ticks > PATIENCE_WITH_OBSTACLE &&
            !mover_is_stepping(&blocker->mover))
            enemy->obstacle = blocker->mover.to;
        return;
    }
    int own = duration_of(sim, enemy, direction);
    int others = is_dashing(enemy) ? 0 : duration_of(sim, blocker, back);
    int duration = swap_duration(own > others ? own : others);
    grant_wish(sim, enemy, direction, duration);
    shove(sim, blocker, back, duration);
}

// Pushing gains nothing if another has settled at its destination, or if it is always pushed back.
static bool gives_up_pushing(const Sim *sim, const Enemy *enemy)
{
    Tile tile = destination(sim, enemy);
    if (enemy->shoves >= MOST_SHOVES && tile_equal(tile, enemy->shoved_from))
        return true;
    const Enemy *holder = tile_is_none(tile) ? NULL : claimant(sim, tile);
    return holder && holder != enemy && enemy_stands_on(holder, tile) &&
           tile_equal(destination(sim, holder), tile);
}

static void get_past(Sim *sim, Enemy *enemy, Direction direction, Enemy *blocker)
{
    enemy->blocked_ticks++;
    if (mover_is_stepping(&blocker->mover))
        return;
    Enemy *in_ring = wish(sim, blocker) == direction_opposite(direction) ? enemy : NULL;
    if (!in_ring && share_an_errand(enemy, blocker))
        return;
    if (!in_ring && enemy->blocked_ticks % RING_CHECK_TICKS == 0)
        in_ring = find_ring(sim, enemy);

    int patience = next_step(sim, blocker) == DIR_NONE ? PATIENCE_WITH_IDLER : PATIENCE_IN_QUEUE;
    if (in_ring)
        turn_ring(sim, in_ring);
    else if ((enemy->blocked_ticks >= patience || is_dashing(enemy)) && can_be_shoved(blocker) &&
             !(ends_jams(sim) && gives_up_pushing(sim, enemy)))
        push_past(sim, enemy, direction, blocker);
}

static void choose_step(Sim *sim, Enemy *enemy)
{
    Direction direction = wish(sim, enemy);
    if (direction == DIR_NONE) {
        enemy->blocked_ticks = 0;
        if (enemy_is_barred(sim, enemy))
            enemy_halt(enemy);
        return;
    }
    Enemy *blocker = enemy_kind(enemy->kind)->chases
                         ? claimant(sim, tile_step(enemy->mover.from, direction))
                         : NULL;
    if (blocker)
        get_past(sim, enemy, direction, blocker);
    else
        grant_wish(sim, enemy, direction, duration_of(sim, enemy, direction));
}

static void advance(Sim *sim, Enemy *enemy)
{
    if (!mover_is_stepping(&enemy->mover))
        enemy->still_ticks++;
    else if (!mover_advance(&enemy->mover))
        return;
    const EnemyKind *kind = enemy_kind(enemy->kind);
    if (kind->finish_road &&
        road_next_step(&sim->level->patrols[enemy->patrol], enemy->road_step) < 0)
        kind->finish_road(sim, enemy);
}

void enemies_move(Sim *sim)
{
    Enemy *begin = sim->world->enemies;
    Enemy *end = begin + sim->world->enemy_count;
    for (Enemy *enemy = begin; enemy < end; enemy++) {
        if (!enemy_kind(enemy->kind)->chases)
            continue;
        claim(sim, enemy, enemy->mover.to);
        if (2 * enemy->mover.elapsed < enemy->mover.duration)
            claim(sim, enemy, enemy->mover.from);
    }
    for (Enemy *enemy = begin; enemy < end; enemy++)
        if (!mover_is_stepping(&enemy->mover))
            choose_step(sim, enemy);
    for (Enemy *enemy = begin; enemy < end; enemy++)
        advance(sim, enemy);
    tile_marks_clear(&sim->workspace->claims);
    tile_marks_clear(&sim->workspace->queues);
}
