// Stacks the layers of the picture, and holds what they keep between frames.
#include "tiptoe/view/scene.h"

#include <stdlib.h>

#include "layers.h"
#include "tiptoe/base/memory.h"
#include "tiptoe/view/minimap.h"

struct Scene {
    Canvas canvas;
    SceneSprites sprites;
    Ground *ground;
    uint8_t *road_links;
    SDL_Texture *minimap_picture, *ghost_sheet;
    Effects effects;
    RouteCache routes;
    Nearby nearby;
    TileMask mask;
    int map_width, map_height;
    Tile start;
};

Scene *scene_new(SDL_Renderer *renderer, Atlas *atlas, Text *text, const Level *level,
                 SceneryView *scenery)
{
    Scene *scene = memory_new(1, sizeof(Scene));
    scene->canvas = (Canvas){.renderer = renderer, .atlas = atlas, .text = text};
    scene->sprites = sprites_load(atlas);
    scene->ground = ground_new(renderer, atlas, scenery, level);
    scene_set_level(scene, level);
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    canvas_drop_textures(&scene->canvas);
    texture_drop(&scene->ghost_sheet);
    sprites_free(&scene->sprites);
    ground_free(scene->ground);
    free(scene->road_links);
    texture_drop(&scene->minimap_picture);
    route_cache_free(&scene->routes);
    nearby_free(&scene->nearby);
    mask_free(&scene->mask);
    free(scene);
}

void scene_set_level(Scene *scene, const Level *level)
{
    scene->map_width = level->grid.width;
    scene->map_height = level->grid.height;
    scene->start = level->start;
    ground_set_level(scene->ground, level);
    sprites_set_look(&scene->sprites, scene->canvas.atlas, level);
    free(scene->road_links);
    scene->road_links = roads_link(level);
    texture_drop(&scene->minimap_picture);
    route_cache_free(&scene->routes);
}

void scene_reset_textures(Scene *scene)
{
    canvas_drop_textures(&scene->canvas);
    texture_drop(&scene->ghost_sheet);
    ground_reset_textures(scene->ground);
    texture_drop(&scene->minimap_picture);
}

Camera scene_camera(const Scene *scene, SDL_Rect viewport)
{
    SDL_Point cell = ground_cell(scene->ground);
    Camera camera = camera_new(viewport, scene->map_width, scene->map_height, cell.x, cell.y);
    camera_fit(&camera, position_of(scene->start));
    return camera;
}

SDL_Rect scene_legend_rect(Scene *scene, const Camera *camera)
{
    return legend_rect(scene->canvas.text, camera);
}

void scene_add_events(Scene *scene, const Events *events, double clock)
{
    effects_add(&scene->effects, events, clock);
}

void scene_clear_effects(Scene *scene)
{
    scene->effects.count = 0;
}

bool scene_has_effects(const Scene *scene, double clock)
{
    return effects_are_playing(&scene->effects, clock) || ground_is_behind(scene->ground) ||
           scene->routes.behind;
}

static void draw_underfoot(Scene *scene, const Frame *frame, unsigned parts)
{
    Canvas *canvas = &scene->canvas;
    const Sim *sim = frame->sim;
    if (parts & SCENE_GROUND) {
        ground_draw_below(scene->ground, canvas, sim);
        fixtures_draw_light(canvas, sim, &scene->mask);
        doors_draw(canvas, frame, &scene->sprites, &scene->nearby, &scene->mask,
                   ground_has_scenery(scene->ground));
        fixtures_draw(canvas, frame, &scene->sprites, &scene->effects);
    }
    if (parts & SCENE_ROADS)
        roads_draw(scene->road_links, canvas, &sim->level->grid);
    if (parts & SCENE_DANGER) {
        traces_draw_footprints(canvas, sim->world, &scene->sprites);
        cones_draw(canvas, sim, &scene->nearby, &scene->mask);
        dash_marks_draw(canvas, frame, &scene->nearby, &scene->routes);
    }
    if (parts & SCENE_OVERLAY)
        overlay_draw_cells(canvas, sim, &scene->nearby, &scene->mask, &scene->routes);
    if (parts & SCENE_ORDERS)
        orders_draw(canvas, frame, &scene->routes);
    if (parts & SCENE_FEEDBACK) {
        pebbles_draw_reach(canvas, frame, &scene->mask);
        preview_draw_trail(canvas, frame);
    }
}

static void draw_standing(Scene *scene, const Frame *frame, unsigned parts)
{
    Canvas *canvas = &scene->canvas;
    if (parts & SCENE_ITEMS) {
        items_draw(canvas, frame->sim, &scene->sprites);
        traces_draw_toys(canvas, frame->sim->world, &scene->sprites, &scene->mask);
    }
    if (parts & SCENE_ORDERS)
        orders_draw_numbers(canvas, frame);
    if (parts & SCENE_OVERLAY)
        overlay_draw_waypoints(canvas, frame->sim->level);
    if (parts & SCENE_ACTORS) {
        actors_draw(canvas, frame, &scene->sprites, &scene->nearby);
        ground_draw_above(scene->ground, canvas);
        actors_draw_covered_hero(canvas, frame, &scene->sprites, scene->ground);
        actors_draw_moods(canvas, frame, &scene->sprites, &scene->nearby);
        pebbles_draw_flying(canvas, frame, &scene->sprites);
    }
}

static void draw_feedback(Scene *scene, const Frame *frame)
{
    Canvas *canvas = &scene->canvas;
    if (frame->rewinding)
        lighting_draw_rewind(canvas);
    else if (frame->sim->world->state == WORLD_CAUGHT)
        lighting_draw_capture(canvas, frame,
                              effects_progress(&scene->effects, EVENT_CAUGHT, frame->clock));
    effects_draw(&scene->effects, canvas, frame, &scene->sprites);
    traces_draw_countdowns(canvas, frame->sim->world);
    fixtures_draw_links(canvas, frame);
    speech_draw(canvas, frame, &scene->nearby);
    ghosts_draw(&scene->ghost_sheet, canvas, frame, &scene->sprites);
    pebbles_draw_aim(canvas, frame, &scene->sprites, &scene->routes);
    orders_draw_hint(canvas, frame);
    orders_draw_warning(canvas, frame, &scene->sprites);
    preview_draw_ending(canvas, frame);
    preview_draw_warning(canvas, frame, &scene->sprites);
}

void scene_draw_parts(Scene *scene, const Frame *frame, unsigned parts)
{
    Canvas *canvas = &scene->canvas;
    if (!frame->overlay)
        parts &= ~(unsigned)SCENE_OVERLAY;
    canvas_begin(canvas, frame);
    nearby_find(&scene->nearby, canvas, frame->sim->world);
    route_cache_begin_frame(&scene->routes, frame->sim->level);

    draw_underfoot(scene, frame, parts);
    draw_standing(scene, frame, parts);
    if (parts & SCENE_FEEDBACK)
        draw_feedback(scene, frame);
    if (parts & SCENE_OVERLAY) {
        overlay_draw_labels(canvas, frame, &scene->nearby);
        legend_draw(canvas);
    }
    if (parts & SCENE_CURSOR)
        cursor_draw(canvas, frame);
    canvas_end(canvas);
}

void scene_draw(Scene *scene, const Frame *frame)
{
    scene_draw_parts(scene, frame, SCENE_ALL);
}

void minimap_draw(Scene *scene, const Frame *frame)
{
    canvas_begin(&scene->canvas, frame);
    minimap_draw_over(&scene->minimap_picture, &scene->canvas, frame, scene->ground);
    canvas_end(&scene->canvas);
}
