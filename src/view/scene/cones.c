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

static void add_sight(Stencil *stencil, const Sim *sim, RosterEntry watcher)
{
    int range = enemy_mode(watcher.enemy)->sight_range;
    for (int y = watcher.tile.y - range; y <= watcher.tile.y + range; y++) {
        for (int x = watcher.tile.x - range; x <= watcher.tile.x + range; x++) {
            Tile tile = {x, y};
            if (tile_range_holds(stencil->range, tile) && !stencil_at(stencil, tile) &&
                grid_contains(sim_grid(sim), tile) && enemy_sees(sim, watcher.enemy, tile))
                stencil_add(stencil, tile);
        }
    }
}

static void gather(Stencil *stencil, const Canvas *canvas, const Sim *sim, const Roster *roster,
                   Watch watch)
{
    stencil_begin(stencil, canvas);
    int room = watch == WATCH_ALL_ROUND ? MOST_CIRCLES : MOST_CONES;
    for (int i = 0; i < roster->count && room > 0; i++) {
        if (watch_of(roster->entries[i].enemy) == watch) {
            add_sight(stencil, sim, roster->entries[i]);
            room--;
        }
    }
}

static void draw_cones(Canvas *canvas, const Stencil *stencil, SDL_Color rim, uint8_t alpha)
{
    stencil_fill(stencil, canvas, colour_with_alpha(COLOUR_RED, alpha));
    stencil_pattern(stencil, canvas, SHAPE_HATCH, colour_with_alpha(rim, 150));
    stencil_outline(stencil, canvas, RIM_SOLID, rim);
}

// Far out, a stencil of the whole view is too large to clear, so each cone has one of its own. They
// are opaque, so that overlaps look no stronger.
static void draw_distant_cones(Canvas *canvas, const Sim *sim, const Roster *roster,
                               Stencil *stencil)
{
    for (int i = 0, room = MOST_CONES; i < roster->count && room > 0; i++) {
        RosterEntry watcher = roster->entries[i];
        if (watch_of(watcher.enemy) < WATCH_CONE)
            continue;
        stencil_begin_around(stencil, watcher.tile, enemy_mode(watcher.enemy)->sight_range);
        add_sight(stencil, sim, watcher);
        stencil_fill(stencil, canvas, COLOUR_WINE);
        room--;
    }
}

void cones_draw(Canvas *canvas, const Sim *sim, const Roster *roster, Stencil *stencil)
{
    if (canvas->tile_size < DETAIL_AREAS) {
        draw_distant_cones(canvas, sim, roster, stencil);
        return;
    }
    gather(stencil, canvas, sim, roster, WATCH_ALL_ROUND);
    stencil_fill(stencil, canvas, colour_with_alpha(COLOUR_PINK, 32));
    stencil_outline(stencil, canvas, RIM_DASHED, colour_with_alpha(COLOUR_PINK, 215));

    gather(stencil, canvas, sim, roster, WATCH_CONE);
    draw_cones(canvas, stencil, COLOUR_RED, 56);
    gather(stencil, canvas, sim, roster, WATCH_ALERT_CONE);
    draw_cones(canvas, stencil, COLOUR_PINK, 96);
}
