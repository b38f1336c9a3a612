// Where the hero would be seen. Each tile is put to enemy_sees, the function that detects him.
#include "layers.h"

// Of each sort, nearest the hero. All-round sight is wider, and a crowd's soon merges into one.
enum { MOST_CONES = 200, MOST_CIRCLES = 24 };

typedef enum Watch { WATCH_NONE, WATCH_ALL_ROUND, WATCH_CONE, WATCH_ALERT_CONE } Watch;

static Watch watch_of(const Enemy *enemy)
{
    const EnemyMode *mode = enemy_mode(enemy);
    if (mode->sight_range == 0)
        return WATCH_NONE;
    if (!enemy_kind(enemy->kind)->has_cone)
        return WATCH_ALL_ROUND;
    return mode->mood == MOOD_ALERT ? WATCH_ALERT_CONE : WATCH_CONE;
}

static void add_sight(TileMask *mask, const Sim *sim, NearbyEnemy watcher)
{
    int range = enemy_mode(watcher.enemy)->sight_range;
    for (int y = watcher.tile.y - range; y <= watcher.tile.y + range; y++) {
        for (int x = watcher.tile.x - range; x <= watcher.tile.x + range; x++) {
            Tile tile = {x, y};
            if (tile_range_holds(mask->range, tile) && !mask_at(mask, tile) &&
                grid_contains(sim_grid(sim), tile) && enemy_sees(sim, watcher.enemy, tile))
                mask_add(mask, tile);
        }
    }
}

static void gather(TileMask *mask, const Canvas *canvas, const Sim *sim, const Nearby *nearby,
                   Watch watch)
{
    mask_begin(mask, canvas);
    int room = watch == WATCH_ALL_ROUND ? MOST_CIRCLES : MOST_CONES;
    for (int i = 0; i < nearby->count && room > 0; i++) {
        if (watch_of(nearby->entries[i].enemy) == watch) {
            add_sight(mask, sim, nearby->entries[i]);
            room--;
        }
    }
}

static void draw_cones(Canvas *canvas, const TileMask *mask, SDL_Color rim, uint8_t alpha)
{
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_RED, alpha));
    mask_pattern(mask, canvas, SHAPE_HATCH, colour_with_alpha(rim, 150));
    mask_outline(mask, canvas, RIM_SOLID, rim);
}

// Far out, a mask of the whole view is too large to clear, so each cone has one of its own. They
// are opaque, so that overlaps look no stronger.
static void draw_distant_cones(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask)
{
    for (int i = 0, room = MOST_CONES; i < nearby->count && room > 0; i++) {
        NearbyEnemy watcher = nearby->entries[i];
        if (watch_of(watcher.enemy) < WATCH_CONE)
            continue;
        mask_begin_around(mask, watcher.tile, enemy_mode(watcher.enemy)->sight_range);
        add_sight(mask, sim, watcher);
        mask_fill(mask, canvas, COLOUR_WINE);
        room--;
    }
}

void cones_draw(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask)
{
    if (canvas->tile_size < DETAIL_AREAS) {
        draw_distant_cones(canvas, sim, nearby, mask);
        return;
    }
    gather(mask, canvas, sim, nearby, WATCH_ALL_ROUND);
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_PINK, 32));
    mask_outline(mask, canvas, RIM_DASHED, colour_with_alpha(COLOUR_PINK, 215));

    gather(mask, canvas, sim, nearby, WATCH_CONE);
    draw_cones(canvas, mask, COLOUR_RED, 56);
    gather(mask, canvas, sim, nearby, WATCH_ALERT_CONE);
    draw_cones(canvas, mask, COLOUR_PINK, 96);
}
