#include "search_picture.h"

#include "handout.h"
#include "platform/offscreen.h"
#include "search_card.h"
#include "search_words.h"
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

static void draw_cards(Display *display, SearchPicture picture, Camera camera)
{
    const Level *level = picture.sim->level;
    Scene *scene = scene_new(display->renderer, display->atlas, display->text, level, NULL);
    LabArt *art = lab_art_new(display->renderer, display->text);
    ui_begin(display->ui, PLAIN_WINDOW.x, PLAIN_WINDOW.y);
    ui_fill(display->ui, (SDL_Rect){0, 0, display->width, display->height}, COLOUR_VOID);
    for (int i = 0; i < experiment_count(picture.experiment); i++) {
        SDL_Rect view = camera.viewport, title;
        camera_set_viewport(&camera,
                            (SDL_Rect){GAP + i * (view.w + GAP), GAP + CARD_TOP, view.w, view.h});
        Frame frame = frame_of(picture.sim, &camera);
        const SearchTape *tape = picture.experiment->tapes[i];
        SearchFrame search = {
            display, art, scene, &frame, picture.experiment, i, {tape, picture.at, 0}};
        // The ground of a large map is painted a share at a time.
        do
            title = search_frame_draw_card(&search);
        while (scene_has_effects(scene, frame.clock));
        ui_label(display->ui, title, UI_STRONG, UI_INK, TEXT_CENTRE,
                 search_name(tape_query(tape)).text);
    }
    ui_end(display->ui);
    lab_art_free(art);
    scene_free(scene);
}

static bool save_cards(SearchPicture picture, const char *path, GError **error)
{
    int count = experiment_count(picture.experiment);
    Camera camera = camera_for(&picture.experiment->grid, count);
    Offscreen offscreen;
    if (!offscreen_open(&offscreen, GAP + count * (camera.viewport.w + GAP),
                        camera.viewport.h + CARD_TOP + CARD_BOTTOM + 2 * GAP, error))
        return false;
    draw_cards(&offscreen.display, picture, camera);
    bool saved = offscreen_save(&offscreen, path, error);
    offscreen_close(&offscreen);
    return saved;
}

char *search_picture_answer_path(const char *path)
{
    const char *extension = strrchr(path, '.');
    int stem = (int)(extension ? (size_t)(extension - path) : strlen(path));
    return g_strdup_printf("%.*s-answer%s", stem, path, path + stem);
}

bool search_picture_save(SearchPicture picture, const char *path, GError **error)
{
    if (picture.style == PICTURE_DARK)
        return save_cards(picture, path, error);
    Handout handout = {picture.sim, picture.experiment, picture.at};
    if (picture.style == PICTURE_LIGHT)
        return handout_save(handout, SHEET_HANDOUT, path, error);
    g_autofree char *answer = search_picture_answer_path(path);
    return handout_save(handout, SHEET_QUESTION, path, error) &&
           handout_save(handout, SHEET_ANSWER, answer, error);
}
