#include "thumbnail.h"

#include "tiptoe/view/palette.h"
#include "tiptoe/view/ui.h"

// The picture is in pixels of art, and large enough for the widest card.
enum { PICTURE_WIDTH = 384, PICTURE_HEIGHT = 192, LARGEST_FILE = MEGABYTE };

Session *session_for_show(Stage *stage, const char *path, GError **error)
{
    MapFile *file = map_load(path, NULL, error);
    if (!file)
        return NULL;
    g_ptr_array_set_size(file->warnings, 0);
    return session_new(stage, file, &(MapOptions){0}, NULL, error);
}

void zoom_to(Camera *camera, int zoom)
{
    for (double before = 0; camera->zoom != zoom && camera->zoom != before;) {
        bool in = camera->zoom < zoom;
        before = camera->zoom;
        camera_zoom(camera, in ? 1 : -1, (SDL_Point){0, 0});
        if (in != (camera->zoom < zoom))
            break;
    }
}

static SDL_Texture *photograph(Stage *stage, const Session *session)
{
    SDL_Texture *picture =
        SDL_CreateTexture(stage->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                          PICTURE_WIDTH, PICTURE_HEIGHT);
    if (!picture || SDL_SetRenderTarget(stage->renderer, picture) != 0)
        return picture;
    const Sim *sim = game_sim(session->game);
    Camera camera = scene_camera(session->scene, (SDL_Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT});
    zoom_to(&camera, 1);
    camera_look_at(&camera,
                   (Position){(camera.map_width - 1) / 2.0, (camera.map_height - 1) / 2.0});
    Frame frame = frame_of(sim, &camera);
    frame.reduced_motion = true;
    scene_draw(session->scene, &frame);
    SDL_SetRenderTarget(stage->renderer, NULL);
    return picture;
}

void thumbnail_load(Thumbnail *thumbnail, Stage *stage, const char *path)
{
    thumbnail_clear(thumbnail);
    *thumbnail = (Thumbnail){.loaded = true, .resets = stage->resets};
    if (!file_check(path, LARGEST_FILE, NULL))
        return;
    g_autoptr(GError) error = NULL;
    Session *session = session_for_show(stage, path, &error);
    if (!session) {
        thumbnail->problem = text_printable(error->message);
        return;
    }
    thumbnail->name = g_strdup(session->file->level->name);
    thumbnail->par = session->file->level->par;
    thumbnail->picture = photograph(stage, session);
    session_free(session);
}

void thumbnail_clear(Thumbnail *thumbnail)
{
    g_free(thumbnail->name);
    g_free(thumbnail->problem);
    g_clear_pointer(&thumbnail->picture, SDL_DestroyTexture);
    *thumbnail = (Thumbnail){0};
}

bool thumbnail_is_ready(const Thumbnail *thumbnail, const Stage *stage)
{
    return thumbnail->loaded && thumbnail->resets == stage->resets;
}

void thumbnail_draw(const Thumbnail *thumbnail, Stage *stage, SDL_Rect box, bool dimmed)
{
    ui_fill(stage->ui, box, COLOUR_VOID);
    if (!thumbnail->picture)
        return;
    int zoom = MAX(1, ui_art_scale(stage->ui) / 2);
    SDL_Rect part =
        rect_centred((SDL_Rect){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, box.w / zoom, box.h / zoom);
    SDL_Rect to = rect_centred(box, part.w * zoom, part.h * zoom);
    SDL_Color light = dimmed ? COLOUR_STONE : (SDL_Color){255, 255, 255, 255};
    SDL_SetTextureColorMod(thumbnail->picture, light.r, light.g, light.b);
    SDL_RenderCopy(stage->renderer, thumbnail->picture, &part, &to);
}
