// The debug overlay's tiles: what blocks the hero, each mover's path, and each target.
#include "layers.h"

// With few enemies each shows its whole route. In a crowd only the nearest do, and the next nearest
// show the steps that the world holds, which need no search.
enum { FEW_ENEMIES = 32, CROWD_WHOLE_ROUTES = 8, CROWD_SHORT_ROUTES = 500, MOST_TARGETS = 48 };

static void draw_blocked(Canvas *canvas, const Sim *sim, TileMask *mask)
{
    const Grid *grid = sim_grid(sim);
    Mobility mobility = hero_gait(sim).mobility;
    mask_begin(mask, canvas);
    for (int y = canvas->visible.top; y < canvas->visible.bottom; y++)
        for (int x = canvas->visible.left; x < canvas->visible.right; x++)
            if (!can_stand(grid, mobility, (Tile){x, y}))
                mask_add(mask, (Tile){x, y});
    mask_fill(mask, canvas, colour_with_alpha(COLOUR_VIOLET, 70));
    mask_pattern(mask, canvas, SHAPE_CROSS, OVERLAY_BLOCKED);
}

// The mask keeps a cell that two paths share from being drawn twice as strong.
static void draw_path(Canvas *canvas, TileMask *drawn, Route route)
{
    if (canvas->tile_size < DETAIL_AREAS) {
        trail_draw(canvas, &route, 0, route.count, (TrailStyle){.colour = OVERLAY_PATH});
        return;
    }
    int inset = SDL_max(1, canvas->tile_size * 3 / 16);
    for (int i = 0; route.count > 1 && i < route.count; i++) {
        Tile tile = route.tiles[i];
        if (!canvas_shows(canvas, tile) || mask_at(drawn, tile))
            continue;
        mask_add(drawn, tile);
        canvas_shade(canvas, rect_inset(camera_tile_rect(canvas->camera, tile), inset, inset),
                     OVERLAY_PATH);
    }
}

static void draw_enemy_paths(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *drawn,
                             RouteCache *routes)
{
    const World *world = sim->world;
    if (world->enemy_count <= FEW_ENEMIES) {
        for (int i = 0; i < world->enemy_count; i++)
            draw_path(canvas, drawn, route_cache_enemy(routes, sim, &world->enemies[i]));
        return;
    }
    for (int i = 0; i < SDL_min(nearby->count, CROWD_SHORT_ROUTES); i++) {
        const Enemy *enemy = nearby->entries[i].enemy;
        draw_path(canvas, drawn,
                  i < CROWD_WHOLE_ROUTES ? route_cache_enemy(routes, sim, enemy)
                                         : route_cache_next_steps(routes, sim, enemy));
    }
}

static void draw_target(Canvas *canvas, Tile target)
{
    if (!canvas_shows(canvas, target))
        return;
    int inset = canvas->tile_size >= DETAIL_SPRITES ? canvas->unit : -2;
    shape_brackets(canvas, rect_inset(camera_tile_rect(canvas->camera, target), inset, inset),
                   OVERLAY_TARGET);
}

void overlay_draw_cells(Canvas *canvas, const Sim *sim, const Nearby *nearby, TileMask *mask,
                        RouteCache *routes)
{
    // Further out, the map is already drawn as flat colours that show what blocks.
    if (canvas->tile_size >= DETAIL_SPRITES)
        draw_blocked(canvas, sim, mask);
    if (canvas->tile_size >= DETAIL_AREAS)
        mask_begin(mask, canvas);
    draw_path(canvas, mask, route_cache_hero(routes, sim));
    draw_enemy_paths(canvas, sim, nearby, mask, routes);

    Tile drawn = NO_TILE; // a crowd mostly has one target
    for (int i = 0; i < SDL_min(nearby->count, MOST_TARGETS); i++) {
        Tile target = enemy_target(sim, nearby->entries[i].enemy);
        if (!tile_equal(target, drawn))
            draw_target(canvas, target);
        drawn = target;
    }
    if (sim->world->hero.stop_count > 0)
        draw_target(canvas, sim->world->hero.stops[0]);
}
