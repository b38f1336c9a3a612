#include "edit_preview.h"

#include "common/form.h"
#include "search/experiment.h"

enum {
    GHOST_FADE = 140,
    MOST_LIVE_TILES = 1024 * 1024,
    SMALLEST_MARKED_TILE = 8,  // pixels
    CHASER_EXPANSIONS = 50000, // for all chasers' routes together
};

void edit_preview_clear(EditPreview *preview)
{
    reach_free(&preview->reach);
    route_free(&preview->hero);
    for (int i = 0; i < PREVIEW_MAX_CHASERS; i++)
        route_free(&preview->chasers[i]);
}

static void measure_chasers(EditPreview *preview, const Sim *sim, TileRange in_view)
{
    int expansions = 0;
    preview->chaser_count = 0;
    for (int i = 0; i < sim->world->enemy_count; i++) {
        const Enemy *enemy = &sim->world->enemies[i];
        if (enemy_mode(enemy)->guide != GUIDE_PLAN || !tile_range_holds(in_view, enemy->mover.to))
            continue;
        enemy_route(sim, enemy, &preview->chasers[preview->chaser_count++]);
        expansions += router_expansions(sim_router(sim));
        if (preview->chaser_count == PREVIEW_MAX_CHASERS || expansions > CHASER_EXPANSIONS)
            return;
    }
}

static void measure_reach(EditPreview *preview, const Level *level)
{
    reach_free(&preview->reach);
    preview->reach = reach_measure(level);
    preview->stranded = 0;
    for (int i = 0; i < level->item_count; i++)
        preview->stranded += !reach_holds(&preview->reach, level->items[i].tile);
}

static void measure_routes(EditPreview *preview, const Sim *sim, TileRange in_view)
{
    preview->hero.count = 0;
    if (sim->world->hero.stop_count > 0) {
        hero_route(sim, &preview->hero);
    } else if (sim->level->item_count > 0) {
        SearchQuery query = experiment_default_query(sim);
        router_cheapest(sim_router(sim), query.gait, query.start, query.goal, &preview->hero);
    }
    measure_chasers(preview, sim, in_view);
}

void edit_preview_update(EditPreview *preview, const Lab *lab, bool in_stroke)
{
    const Sim *sim = lab_sim(lab);
    if (in_stroke && sim->level->grid.width * sim->level->grid.height > MOST_LIVE_TILES)
        return;
    preview->reach_turn = !preview->reach_turn;
    if (!preview->reach_known && (preview->reach_turn || !in_stroke)) {
        measure_reach(preview, sim->level);
        preview->reach_known = true;
    }
    if (!preview->routes_known && (!preview->reach_turn || !in_stroke)) {
        measure_routes(preview, sim, camera_visible(lab->session->view.camera, 0));
        preview->routes_known = true;
    }
}

void edit_preview_forget(EditPreview *preview)
{
    preview->reach_known = preview->routes_known = false;
}

bool edit_preview_is_stale(const EditPreview *preview)
{
    return !preview->reach_known || !preview->routes_known;
}

static void draw_ghost(const Lab *lab, TileRange in_view, const char *name, Tile tile)
{
    if (!tile_range_holds(in_view, tile))
        return;
    Sprite sprite = portrait_of(lab->display, name);
    SDL_Rect box = sprite_standing_on(sprite, camera_tile_rect(lab->session->view.camera, tile));
    atlas_draw(lab->display->atlas, sprite, 0, box, (SpriteStyle){.fade = GHOST_FADE});
}

// Whatever is still in its place is drawn over its ghost.
static void draw_ghosts(const Lab *lab, TileRange in_view)
{
    const Sim *sim = lab_sim(lab);
    const Level *level = sim->level;
    SDL_RenderSetClipRect(lab->display->renderer, &lab->session->view.camera->viewport);
    if (!tile_equal(level->start, hero_tile(sim)))
        draw_ghost(lab, in_view, "hero", level->start);
    for (int i = 0; i < level->item_count; i++)
        if (world_item_is_taken(sim->world, i))
            draw_ghost(lab, in_view, item_name(level->items[i].kind), level->items[i].tile);
    for (int i = 0; i < sim->world->enemy_count; i++) {
        const Enemy *enemy = &sim->world->enemies[i];
        if (enemy->patrol < 0 && !tile_equal(enemy->home, mover_tile(&enemy->mover)))
            draw_ghost(lab, in_view, enemy_kind(enemy->kind)->name, enemy->home);
    }
    SDL_RenderSetClipRect(lab->display->renderer, NULL);
}

static void draw_waypoints(const Lab *lab, TileRange in_view, const Patrol *patrol,
                           SDL_Color colour)
{
    const Camera *camera = lab->session->view.camera;
    for (int i = 0; i < patrol->waypoint_count; i++) {
        if (!tile_range_holds(in_view, patrol->waypoints[i]))
            continue;
        SDL_Rect box = camera_tile_rect(camera, patrol->waypoints[i]);
        SDL_Rect corner = {box.x, box.y, box.w / 2, box.h / 2};
        lab_art_badge(lab->art, camera, corner, count_words(i + 1).text,
                      ui_px(lab->display->ui, 11), colour);
    }
}

static void draw_stranded(const EditPreview *preview, const Lab *lab, TileRange in_view)
{
    const Level *level = lab_sim(lab)->level;
    const Camera *camera = lab->session->view.camera;
    for (int i = 0; i < level->item_count; i++) {
        Tile tile = level->items[i].tile;
        if (tile_range_holds(in_view, tile) && !reach_holds(&preview->reach, tile))
            lab_art_corners(lab->art, camera, camera_tile_rect(camera, tile), COLOUR_RED);
    }
}

void edit_preview_draw(const EditPreview *preview, const Lab *lab, int patrol)
{
    const Camera *camera = lab->session->view.camera;
    const Level *level = lab_sim(lab)->level;
    Scene *scene = lab->session->view.scene;
    Frame frame = lab_frame(lab, camera);
    TileRange in_view = camera_visible(camera, 1);
    bool close_up = camera_tile_height(camera) >= SMALLEST_MARKED_TILE;

    scene_draw_parts(scene, &frame, SCENE_GROUND | SCENE_ROADS | SCENE_DANGER);
    lab_art_unreached(lab->art, camera, &level->grid, &preview->reach);
    for (int i = 0; i < preview->chaser_count; i++)
        lab_art_route(lab->art, camera, &preview->chasers[i], COLOUR_EMBER);
    lab_art_route(lab->art, camera, &preview->hero, COLOUR_PATH);
    if (patrol >= 0)
        lab_art_route(lab->art, camera, &level->patrols[patrol].road, COLOUR_MINT);
    if (close_up)
        draw_ghosts(lab, in_view);
    scene_draw_parts(scene, &frame, SCENE_ITEMS | SCENE_ACTORS);
    draw_stranded(preview, lab, in_view);
    for (int i = 0; i < level->patrol_count; i++)
        if (close_up || i == patrol)
            draw_waypoints(lab, in_view, &level->patrols[i],
                           i == patrol ? COLOUR_MINT : COLOUR_SILVER);
}
