// `tiptoe render`: the frame that the window would show, drawn by the same screens into a PNG.
#include "console.h"
#include "inputs.h"
#include "platform/folders.h"
#include "platform/offscreen.h"
#include "platform/window.h"
#include "screens/play/play.h"
#include "screens/stack.h"
#include "tiptoe/view/scenery_view.h"
#include "tiptoe/view/terrain.h"

static bool step_screen(Game *game, void *screen)
{
    (void)game;
    play_screen_step(screen);
    return true;
}

// A recording that goes differently is still drawn, and fails with no error left to report.
static bool render_frame(const Options *options, Inputs *inputs, Offscreen *picture, GError **error)
{
    Session *session =
        session_new(&picture->display, g_steal_pointer(&inputs->map), &inputs->map_options, NULL);
    Profile profile = profile_blank();
    ScreenStack *screens = screens_new(&picture->display, &profile, &options->map);
    screens_start(screens, session);
    session->view.overlay = options->debug;

    Screen *play = screens_top(screens);
    bool faithful = inputs_play(inputs, session->game, options->ticks, step_screen, play);
    play_screen_settle(play, options->has_hover ? options->hover : NO_TILE);
    screens_draw(screens);

    screens_free(screens, NULL);
    profile_free(&profile);
    return offscreen_save(picture, options->image_path, error) && faithful;
}

static bool render_window(const Options *options, Inputs *inputs, GError **error)
{
    bool sized = options->window_width > 0;
    Offscreen picture;
    if (!offscreen_open(&picture, sized ? options->window_width : WINDOW_USUAL_WIDTH,
                        sized ? options->window_height : WINDOW_USUAL_HEIGHT, error))
        return false;
    bool saved = render_frame(options, inputs, &picture, error);
    offscreen_close(&picture);
    return saved;
}

static SDL_Surface *paint_art(const MapFile *map, const Atlas *atlas)
{
    if (!map->scenery)
        return terrain_paint_map(atlas, &map->level->grid, terrain_seed(map->level), 0);
    SceneryView *view = scenery_view_new(NULL, atlas, map->scenery, &map->level->grid);
    SDL_Surface *art = scenery_view_paint_map(view);
    scenery_view_free(view);
    return art;
}

static bool check_art_size(const MapFile *map, GError **error)
{
    const Scenery *scenery = map->scenery;
    long long width =
        (long long)map->level->grid.width * (scenery ? scenery->cell_width : ART_TILE);
    long long height =
        (long long)map->level->grid.height * (scenery ? scenery->cell_height : ART_TILE);
    if (MAX(width, height) <= SCENERY_MAX_IMAGE_SIDE)
        return true;
    g_set_error(error, IO_ERROR, IO_ERROR_LIMIT,
                "%s: its art is %lld x %lld pixels, and the limit for an image is %d a side; "
                "leave out --bare to draw one window of it",
                map->path, width, height, SCENERY_MAX_IMAGE_SIDE);
    return false;
}

static bool render_bare(const MapFile *map, const char *path, GError **error)
{
    if (!check_art_size(map, error))
        return false;
    g_autofree char *data = data_path("");
    Atlas *atlas = atlas_load(NULL, data);
    SDL_Surface *art = atlas ? paint_art(map, atlas) : NULL;
    bool saved =
        art ? surface_save(art, path, error) : fail_with_sdl_error(error, "cannot draw the map");
    SDL_FreeSurface(art);
    g_clear_pointer(&atlas, atlas_free);
    return saved;
}

int render_command(const Options *options)
{
    g_auto(Inputs) inputs = {0};
    if (!inputs_load_with_go(&inputs, options))
        return STATUS_WRONG;
    GError *error = NULL;
    bool saved = file_can_write(options->image_path, &error) &&
                 (options->bare ? render_bare(inputs.map, options->image_path, &error)
                                : render_window(options, &inputs, &error));
    if (error)
        return console_error(error);
    return saved ? STATUS_OK : STATUS_WRONG;
}
