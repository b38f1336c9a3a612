#include "showcase.h"

Session *showcase_open(Display *display, const char *path, GError **error)
{
    MapFile *file = map_load(path, NULL, error);
    if (!file)
        return NULL;
    g_ptr_array_set_size(file->warnings, 0);
    return session_new(display, file, &(MapOptions){0}, NULL);
}

static bool fills_viewport(const Camera *camera)
{
    SDL_Rect map = camera_map_rect(camera);
    return map.w >= camera->viewport.w && map.h >= camera->viewport.h;
}

Camera showcase_camera(const Session *session, SDL_Rect viewport, int least_zoom)
{
    Camera camera = scene_camera(session->scene, viewport);
    camera_fit_whole(&camera);
    while (camera.zoom < MAX(least_zoom, 1) || !fills_viewport(&camera)) {
        double before = camera.zoom;
        camera_zoom(&camera, 1, (SDL_Point){viewport.x, viewport.y});
        if (camera.zoom == before)
            break;
    }
    camera_look_at(&camera,
                   (Position){(camera.map_width - 1) / 2.0, (camera.map_height - 1) / 2.0});
    return camera;
}
