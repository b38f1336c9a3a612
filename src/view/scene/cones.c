// Where the hero would be seen. Each tile is put to enemy_sees, the function that detects him.
#include "layers.h"

enum {
    DENSE_FROM = 40, // tiles for each enemy
    CROWD = 1000,
};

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

// The mask's cells that the watcher's sight might reach. A cone never reaches behind him.
static TileRange cells_in_reach(const TileMask *mask, NearbyEnemy watcher, Watch watch)
{
    int range = enemy_mode(watcher.enemy)->sight_range, stride = mask->stride;
    Tile eye = watcher.tile;
    Tile ahead = watch >= WATCH_CONE ? direction_offset(watcher.enemy->mover.facing) : (Tile){0};
    return (TileRange){
        SDL_max(mask->range.left, (eye.x - (ahead.x > 0 ? 0 : range)) / stride),
        SDL_max(mask->range.top, (eye.y - (ahead.y > 0 ? 0 : range)) / stride),
        SDL_min(mask->range.right, (eye.x + (ahead.x < 0 ? 0 : range)) / stride + 1),
        SDL_min(mask->range.bottom, (eye.y + (ahead.y < 0 ? 0 : range)) / stride + 1)};
}

// In a crowd most tiles are already known to be seen, so the cost follows the area and not the
// count.
static void add_sight(TileMask *mask, const Sim *sim, NearbyEnemy watcher, Watch watch)
{
    int range = enemy_mode(watcher.enemy)->sight_range;
    TileRange cells = cells_in_reach(mask, watcher, watch);
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = mask_find(mask, y, cells.left, cells.right, 0); x < cells.right; x++) {
            Tile tile = {x * mask->stride, y * mask->stride};
            if (!mask->values[mask_index(mask, (Tile){x, y})] &&
                tile_within(watcher.tile, tile, range) && enemy_sees(sim, watcher.enemy, tile))
                mask_add(mask, (Tile){x, y});
        }
    }
}

// Nobody is ever seen in a wall, so a crowd would ask about it again and again. While they look,
// such tiles hold `value` in place of 0.
static void set_unseeable(TileMask *mask, const Sim *sim, uint8_t value)
{
    for (int y = mask->range.top; y < mask->range.bottom; y++)
        for (int x = mask->range.left; x < mask->range.right; x++)
            if (grid_at(sim_grid(sim), (Tile){x * mask->stride, y * mask->stride}) == TERRAIN_WALL)
                mask->values[mask_index(mask, (Tile){x, y})] = value;
}

// Of all whose watch is from `least` to `most`. False if there are none.
static bool gather(TileMask *mask, const Canvas *canvas, const Sim *sim, const Nearby *nearby,
                   Watch least, Watch most)
{
    TileRange view = canvas->visible;
    bool is_dense =
        nearby->count > (view.right - view.left) * (view.bottom - view.top) / DENSE_FROM;
    bool any = false;
    for (int i = 0; i < nearby->count; i++) {
        Watch watch = watch_of(nearby->entries[i].enemy);
        if (watch < least || watch > most)
            continue;
        if (!any)
            mask_begin(mask, canvas);
        if (!any && is_dense)
            set_unseeable(mask, sim, 1);
        any = true;
        add_sight(mask, sim, nearby->entries[i], watch);
    }
    if (any && is_dense)
        set_unseeable(mask, sim, 0);
    return any;
}

static void draw_cones(Canvas *canvas, const TileMask *mask, SDL_Color rim, uint8_t alpha)
{
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_RED, alpha));
    mask_pattern(mask, canvas, SHAPE_HATCH, colour_with_alpha(rim, 150));
    mask_outline(mask, canvas, RIM_SOLID, rim);
}

void cones_draw(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask)
{
    if (canvas->tile_size < DETAIL_AREAS) {
        if (gather(mask, canvas, sim, nearby, WATCH_CONE, WATCH_ALERT_CONE))
            mask_fill(mask, canvas, COLOUR_WINE);
        return;
    }
    // Far out, the all-round sight of a crowd would only tint the whole map.
    bool is_far_crowd = canvas->tile_size < ART_TILE && nearby->count > CROWD;
    if (!is_far_crowd && gather(mask, canvas, sim, nearby, WATCH_ALL_ROUND, WATCH_ALL_ROUND)) {
        mask_fill(mask, canvas, colour_with_alpha(COLOUR_PINK, 32));
        mask_outline(mask, canvas, RIM_DASHED, colour_with_alpha(COLOUR_PINK, 215));
    }
    if (gather(mask, canvas, sim, nearby, WATCH_CONE, WATCH_CONE))
        draw_cones(canvas, mask, COLOUR_RED, 56);
    if (gather(mask, canvas, sim, nearby, WATCH_ALERT_CONE, WATCH_ALERT_CONE))
        draw_cones(canvas, mask, COLOUR_PINK, 96);
}
