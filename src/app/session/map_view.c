#include "map_view.h"

#include "tiptoe/view/scenery_view.h"

static void drop_scene(MapView *view)
{
    g_clear_pointer(&view->scene, scene_free);
    g_clear_pointer(&view->scenery, scenery_view_free);
}

// NULL for a map that is drawn in ours.
static const Scenery *art_of(const MapFile *file)
{
    return file->scenery && !file->scenery->is_built_in ? file->scenery : NULL;
}

// `art` may be NULL.
static void make_scene(MapView *view, const Level *level, const Scenery *art)
{
    const Display *display = view->display;
    drop_scene(view);
    if (art)
        view->scenery = scenery_view_new(display->renderer, display->atlas, art, &level->grid);
    view->scene = scene_new(display->renderer, display->atlas, display->text, level, view->scenery);
    view->level = level;
    view->resets = display->resets;
}

static void fit_camera_to_scene(MapView *view)
{
    Camera fresh = scene_camera(view->scene, view->camera->viewport);
    camera_set_map(view->camera, fresh.map_width, fresh.map_height, fresh.cell_width,
                   fresh.cell_height);
}

void map_view_open(MapView *view, const MapFile *file)
{
    make_scene(view, file->level, art_of(file));
    if (view->camera) {
        fit_camera_to_scene(view);
        view->camera->following = false; // until the next order, so that the view stays put
    } else {
        Camera camera = scene_camera(view->scene, ui_window(view->display->ui));
        view->camera = g_memdup2(&camera, sizeof camera);
    }
}

void map_view_set_level(MapView *view, const MapFile *file, const Level *level)
{
    // Edits are patched over a map's own art, unless a new size has left the art behind.
    bool art_fits = level->grid.width == file->level->grid.width &&
                    level->grid.height == file->level->grid.height;
    const Scenery *art = art_fits ? art_of(file) : NULL;
    if (!art != !view->scenery)
        make_scene(view, file->level, art);
    scene_set_level(view->scene, level);
    view->level = level;
    fit_camera_to_scene(view);
}

void map_view_clear(MapView *view)
{
    drop_scene(view);
    g_free(view->camera);
}
