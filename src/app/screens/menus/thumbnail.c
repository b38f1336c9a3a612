#include "thumbnail.h"

#include "tiptoe/view/palette.h"

enum { LARGEST_FILE = MEGABYTE, MAX_PASSES = 8 };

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
    Camera camera = scene_camera(session->view.scene, viewport);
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

// The middle of the map, at a whole zoom that suits the interface and leaves no margin, or else all
// of it.
static SDL_Texture *photograph(Display *display, const Session *session, SDL_Point size,
                               bool is_whole)
{
    SDL_Texture *picture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, size.x, size.y);
    if (!picture || SDL_SetRenderTarget(display->renderer, picture) != 0)
        return picture;
    Camera camera =
        showcase_camera(session, (SDL_Rect){0, 0, size.x, size.y}, ui_art_scale(display->ui) / 2);
    if (is_whole)
        camera_fit_whole(&camera);
    Frame frame = frame_of(game_sim(session->game), &camera);
    frame.reduced_motion = true;
    // The scene paints only so much ground at a time.
    for (int pass = 0;
         pass == 0 || (pass < MAX_PASSES && scene_has_effects(session->view.scene, 0)); pass++)
        scene_draw(session->view.scene, &frame);
    SDL_SetRenderTarget(display->renderer, NULL);
    return picture;
}

static void begin_loading(Thumbnail *thumbnail, const Display *display)
{
    SDL_Point size = thumbnail->wanted_size;
    thumbnail_clear(thumbnail);
    *thumbnail =
        (Thumbnail){.loaded = true, .size = size, .wanted_size = size, .resets = display->resets};
}

void thumbnail_show_level(Thumbnail *thumbnail, Display *display, const Level *level)
{
    begin_loading(thumbnail, display);
    MapFile *file = map_of_level(level_copy(level), &(MapOptions){0}, NULL);
    Session *session = session_new(display, file, &(MapOptions){0}, NULL);
    thumbnail->picture = photograph(display, session, thumbnail->size, true);
    session_free(session);
}

void thumbnail_load(Thumbnail *thumbnail, Display *display, const char *path)
{
    begin_loading(thumbnail, display);
    if (!file_check(path, LARGEST_FILE, NULL))
        return;
    g_autoptr(GError) error = NULL;
    Session *session = showcase_open(display, path, &error);
    if (!session) {
        thumbnail->problem = text_printable(error->message);
        return;
    }
    thumbnail->name = g_strdup(session->source.file->level->name);
    thumbnail->picture = photograph(display, session, thumbnail->size, false);
    session_free(session);
}

void thumbnail_clear(Thumbnail *thumbnail)
{
    g_free(thumbnail->name);
    g_free(thumbnail->problem);
    g_clear_pointer(&thumbnail->picture, SDL_DestroyTexture);
    *thumbnail = (Thumbnail){0};
}

bool thumbnail_is_ready(const Thumbnail *thumbnail, const Display *display)
{
    return thumbnail->loaded && thumbnail->resets == display->resets &&
           thumbnail->size.x == thumbnail->wanted_size.x &&
           thumbnail->size.y == thumbnail->wanted_size.y;
}

void thumbnail_draw(Thumbnail *thumbnail, Display *display, SDL_Rect box, bool dimmed)
{
    thumbnail->wanted_size = (SDL_Point){box.w, box.h};
    if (!thumbnail->picture) {
        ui_fill(display->ui, box, COLOUR_VOID);
        return;
    }
    SDL_Color light = dimmed ? COLOUR_STONE : (SDL_Color){255, 255, 255, 255};
    SDL_SetTextureColorMod(thumbnail->picture, light.r, light.g, light.b);
    SDL_RenderCopy(display->renderer, thumbnail->picture, NULL, &box);
}
