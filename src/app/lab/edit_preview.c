#include "edit_preview.h"

#include "experiment.h"
#include "form.h"
#include "portrait.h"

enum {
    GHOST_FADE = 140,
    SMALLEST_MARKED_TILE = 8,  // pixels
    CHASER_EXPANSIONS = 50000, // for all chasers' routes together
};

void preview_clear(EditPreview *preview)
{
    reach_free(&preview->reach);
    route_free(&preview->hero);
    for (int i = 0; i < PREVIEW_MAX_CHASERS; i++)
        route_free(&preview->chasers[i]);
    *preview = (EditPreview){0};
}

static void measure_chasers(EditPreview *preview, const Sim *sim, TileRange in_view)
{
    int expansions = 0;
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

void preview_measure(EditPreview *preview, const Bench *bench)
{
    const Sim *sim = bench_sim(bench);
    preview_clear(preview);
    preview->reach = reach_measure(sim->level);
    for (int i = 0; i < sim->level->item_count; i++)
        preview->stranded += !reach_holds(&preview->reach, sim->level->items[i].tile);

    if (sim->world->hero.stop_count > 0) {
        hero_route(sim, &preview->hero);
    } else if (sim->level->item_count > 0) {
        Query query = experiment_default_query(sim);
        router_cheapest(sim_router(sim), query.gait, query.start, query.goal, &preview->hero);
    }
    measure_chasers(preview, sim, camera_visible(bench->session->camera, 0));
}

static void draw_ghost(const Bench *bench, TileRange in_view, const char *name, Tile tile)
{
    if (!tile_range_holds(in_view, tile))
        return;
    Sprite sprite = portrait_of(bench->stage, name);
    SDL_Rect box = sprite_standing_on(sprite, camera_tile_rect(bench->session->camera, tile));
    atlas_draw(bench->stage->atlas, sprite, 0, box, (SpriteStyle){.fade = GHOST_FADE});
}

// Whatever is still in its place is drawn over its ghost.
static void draw_ghosts(const Bench *bench, TileRange in_view)
{
    const Sim *sim = bench_sim(bench);
    const Level *level = sim->level;
    SDL_RenderSetClipRect(bench->stage->renderer, &bench->session->camera->viewport);
    if (!tile_equal(level->start, mover_tile(&sim->world->hero.mover)))
        draw_ghost(bench, in_view, "hero", level->start);
    for (int i = 0; i < level->item_count; i++)
        if (world_item_is_taken(sim->world, i))
            draw_ghost(bench, in_view, item_name(level->items[i].kind), level->items[i].tile);
    for (int i = 0; i < sim->world->enemy_count; i++) {
        const Enemy *enemy = &sim->world->enemies[i];
        if (enemy->patrol < 0 && !tile_equal(enemy->home, mover_tile(&enemy->mover)))
            draw_ghost(bench, in_view, enemy_kind(enemy->kind)->name, enemy->home);
    }
    SDL_RenderSetClipRect(bench->stage->renderer, NULL);
}

static void draw_waypoints(const Bench *bench, TileRange in_view, const Patrol *patrol,
                           SDL_Color colour)
{
    const Camera *camera = bench->session->camera;
    for (int i = 0; i < patrol->waypoint_count; i++) {
        if (!tile_range_holds(in_view, patrol->waypoints[i]))
            continue;
        SDL_Rect box = camera_tile_rect(camera, patrol->waypoints[i]);
        SDL_Rect corner = {box.x, box.y, box.w / 2, box.h / 2};
        lab_art_badge(bench->art, camera, corner, count_words(i + 1).text,
                      ui_px(bench->stage->ui, 11), colour);
    }
}

static void draw_stranded(const EditPreview *preview, const Bench *bench, TileRange in_view)
{
    const Level *level = bench_sim(bench)->level;
    const Camera *camera = bench->session->camera;
    for (int i = 0; i < level->item_count; i++) {
        Tile tile = level->items[i].tile;
        if (tile_range_holds(in_view, tile) && !reach_holds(&preview->reach, tile))
            lab_art_corners(bench->art, camera, camera_tile_rect(camera, tile), COLOUR_RED);
    }
}

void preview_draw(const EditPreview *preview, const Bench *bench, int patrol)
{
    const Camera *camera = bench->session->camera;
    const Level *level = bench_sim(bench)->level;
    Scene *scene = bench->session->scene;
    Frame frame = bench_frame(bench, camera);
    TileRange in_view = camera_visible(camera, 1);
    bool close_up = camera_tile_height(camera) >= SMALLEST_MARKED_TILE;

    scene_draw_parts(scene, &frame, SCENE_GROUND | SCENE_ROADS | SCENE_DANGER);
    lab_art_unreached(bench->art, camera, &preview->reach);
    for (int i = 0; i < preview->chaser_count; i++)
        lab_art_route(bench->art, camera, &preview->chasers[i], COLOUR_EMBER);
    lab_art_route(bench->art, camera, &preview->hero, COLOUR_PATH);
    if (patrol >= 0)
        lab_art_route(bench->art, camera, &level->patrols[patrol].road, COLOUR_MINT);
    if (close_up)
        draw_ghosts(bench, in_view);
    scene_draw_parts(scene, &frame, SCENE_ITEMS | SCENE_ACTORS);
    draw_stranded(preview, bench, in_view);
    for (int i = 0; i < level->patrol_count; i++)
        if (close_up || i == patrol)
            draw_waypoints(bench, in_view, &level->patrols[i],
                           i == patrol ? COLOUR_MINT : COLOUR_SILVER);
}
