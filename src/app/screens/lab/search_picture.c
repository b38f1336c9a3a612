#include "search_picture.h"

#include "form.h"
#include "platform/offscreen.h"
#include "search_card.h"
#include "tiptoe/view/atlas.h"

// In pixels. The interface is drawn as in a window of PLAIN_WINDOW, where a unit is a pixel.
enum { LARGEST_TILE = 48, LARGEST_MAPS = 1600, NARROWEST_CARD = 280, GAP = 8 };
static const SDL_Point PLAIN_WINDOW = {1280, 720};

// For one card, at the largest zoom that keeps the picture to a sensible size.
static Camera camera_for(const Grid *grid, int count)
{
    SDL_Rect room = {0, 0, MIN(grid->width * LARGEST_TILE, LARGEST_MAPS / count),
                     MIN(grid->height * LARGEST_TILE, LARGEST_MAPS)};
    Camera camera = camera_new(room, grid->width, grid->height, ART_TILE, ART_TILE);
    camera_fit_whole(&camera);
    SDL_Rect map = camera_map_rect(&camera);
    camera_set_viewport(&camera, (SDL_Rect){0, 0, MAX(map.w, NARROWEST_CARD), MAX(map.h, 1)});
    return camera;
}

static void draw_cards(Display *display, const Sim *sim, Camera camera, SearchTape *const *tapes,
                       int count)
{
    int most = 0;
    for (int i = 0; i < count; i++)
        most = MAX(most, tape_length(tapes[i]));
    Scene *scene = scene_new(display->renderer, display->atlas, display->text, sim->level, NULL);
    LabArt *art = lab_art_new(display->renderer, display->text);
    ui_begin(display->ui, PLAIN_WINDOW.x, PLAIN_WINDOW.y);
    ui_fill(display->ui, (SDL_Rect){0, 0, display->width, display->height}, COLOUR_VOID);
    for (int i = 0; i < count; i++) {
        SDL_Rect view = camera.viewport;
        camera_set_viewport(&camera,
                            (SDL_Rect){GAP + i * (view.w + GAP), GAP + CARD_TOP, view.w, view.h});
        Frame frame = frame_of(sim, &camera);
        SearchFrame search = {display, art, scene, &frame, tapes[i], most};
        // The ground of a large map is painted a share at a time.
        do
            search_frame_draw_card(&search, most);
        while (scene_has_effects(scene, frame.clock));
    }
    ui_end(display->ui);
    lab_art_free(art);
    scene_free(scene);
}

bool search_picture_save(const Level *level, const SearchQuery *queries, int count,
                         const char *path, GError **error)
{
    Camera camera = camera_for(&level->grid, count);
    Offscreen picture;
    if (!offscreen_open(&picture, GAP + count * (camera.viewport.w + GAP),
                        camera.viewport.h + CARD_TOP + CARD_BOTTOM + 2 * GAP, error))
        return false;
    Game *game = game_new(level, REWIND_BUDGET_NONE);
    SearchTape *tapes[GAME_ALGORITHM_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        tapes[i] = tape_new(&level->grid);
        tape_start(tapes[i], queries[i]);
        tape_record(tapes[i], INT_MAX);
    }
    draw_cards(&picture.display, game_sim(game), camera, tapes, count);
    bool saved = offscreen_save(&picture, path, error);
    for (int i = 0; i < count; i++)
        tape_free(tapes[i]);
    game_free(game);
    offscreen_close(&picture);
    return saved;
}
