// One search, expansion by expansion, on the map as it stands.
#include "form.h"
#include "tiptoe/view/minimap.h"
#include "views.h"

// Above this many tiles the router may use its index, and not plain A*.
enum { PLAIN_MAP_TILES = 4096 };

typedef struct SearchView {
    View view;
    ExperimentControls *controls;
    Form form;
    Camera camera; // its own, so that framing a long search leaves the game's view alone
    bool framed;
} SearchView;

static void enter(View *view)
{
    SearchView *search = (SearchView *)view;
    controls_enter(search->controls, false);
    search->camera = *view->lab->session->view.camera;
    search->framed = false;
}

static void handle(View *view, const Intent *intent)
{
    SearchView *search = (SearchView *)view;
    if (!camera_control_handle(&view->lab->camera_control, &search->camera, intent))
        controls_handle(search->controls, &search->camera, intent);
}

static bool update(View *view, double seconds)
{
    SearchView *search = (SearchView *)view;
    bool panning = camera_control_update(&view->lab->camera_control, &search->camera, seconds);
    return controls_update(search->controls, &search->camera, seconds) || panning;
}

static bool shows(const Camera *camera, Tile tile)
{
    SDL_Rect box = camera_tile_rect(camera, tile), minimap = minimap_rect(camera);
    SDL_Point middle = {box.x + box.w / 2, box.y + box.h / 2};
    return SDL_PointInRect(&middle, &camera->viewport) && !SDL_HasIntersection(&box, &minimap);
}

static bool shows_both_ends(const Camera *camera, SearchQuery query)
{
    return shows(camera, query.start) && shows(camera, query.goal);
}

// A search that runs off the screen is nothing to watch.
static void frame_ends(Camera *camera, SearchQuery query)
{
    SDL_Rect view = camera->viewport;
    Position middle = {(query.start.x + query.goal.x) / 2.0, (query.start.y + query.goal.y) / 2.0};
    for (double before = 0; camera->zoom != before && !shows_both_ends(camera, query);) {
        before = camera->zoom;
        camera_look_at(camera, middle);
        if (!shows_both_ends(camera, query))
            camera_zoom(camera, -1, (SDL_Point){view.x + view.w / 2, view.y + view.h / 2});
    }
}

static void draw_algorithms(Form *form, Experiment *experiment)
{
    const char *titles[GAME_ALGORITHM_COUNT];
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++)
        titles[algorithm] = algorithm_title(algorithm);
    SearchQuery query = experiment->query;
    int chosen = (int)query.algorithm;
    if (ui_choice(form->display->ui, form_row(form, UI_SMALL_ROW), titles, GAME_ALGORITHM_COUNT,
                  &chosen)) {
        query.algorithm = (Algorithm)chosen;
        experiment_ask(experiment, query, false);
        experiment_play_from_start(experiment);
    }
}

static void draw_story(Form *form, const Experiment *experiment)
{
    Algorithm algorithm = experiment->query.algorithm;
    if (!experiment->whose) {
        form_paragraph(form, UI_SMALL, UI_INK, algorithm_story(algorithm));
        return;
    }
    const char *note = "";
    if (algorithm == ALGORITHM_BFS)
        note = " It spreads from the quarry, so that a whole horde can share it.";
    else if (algorithm == ALGORITHM_ASTAR &&
             experiment->grid.width * experiment->grid.height > PLAIN_MAP_TILES)
        note = " On a map this large the game's index may pick another route, just as cheap.";
    else if (algorithm == ALGORITHM_ASTAR && g_str_equal(experiment->whose, "hero"))
        note = " Where the greedy walk is just as cheap, he takes that.";
    g_autofree char *story = g_strdup_printf("The %s's latest search.%s", experiment->whose, note);
    form_paragraph(form, UI_SMALL, UI_INK_ACCENT, story);
}

static void draw_sign(Form *form, SDL_Color colour, const char *sign, const char *meaning)
{
    draw_key(form->display, form_row(form, KEY_ROW), colour, sign, meaning);
}

static void draw_legend(Form *form, const Camera *camera, Algorithm algorithm)
{
    int legible = algorithm == ALGORITHM_ASTAR ? LAB_ALL_NUMBERS_FROM : LAB_F_FROM;
    form_heading(form, camera_tile_height(camera) < legible ? "Key (zoom in for numbers)" : "Key");
    SDL_Rect first_row = form_row(form, KEY_ROW);
    draw_colour_key(form->display, first_row, form_row(form, KEY_ROW));
    if (algorithm != ALGORITHM_ASTAR) {
        draw_sign(form, COLOUR_WHITE, "g",
                  algorithm == ALGORITHM_BFS ? "steps from A" : "cost from A");
        return;
    }
    draw_sign(form, COLOUR_CREAM, "g", "top left: cost from A");
    draw_sign(form, COLOUR_ICE, "h", "top right: estimate to B");
    draw_sign(form, COLOUR_WHITE, "f", "bottom: g + h");
}

static void draw_panel(SearchView *search, SDL_Rect side, Score score)
{
    Lab *lab = search->view.lab;
    Experiment *experiment = &search->controls->experiment;
    Form *form = &search->form;
    form_begin(form, lab->display, side);
    draw_algorithms(form, experiment);
    draw_story(form, experiment);
    ui_label(lab->display->ui, form_row(form, 22), UI_STRONG, score.ink, TEXT_LEFT, score.verdict);
    form_fact(form, "Expansions", "%s", count_words(score.expansions).text);
    form_fact(form, "Steps", "%s", score.steps.text);
    form_fact(form, "Cost", "%s", score.cost.text);
    form_heading(form, "Mover");
    SDL_Rect movers = form_row(form, UI_ROW);
    controls_draw_gait(search->controls, movers, form_row(form, UI_SMALL_ROW));
    draw_legend(form, &search->camera, experiment->query.algorithm);
    form_end(form);
}

static void draw(View *view, Places places)
{
    SearchView *search = (SearchView *)view;
    Lab *lab = view->lab;
    Camera *camera = &search->camera;
    SDL_Rect side = lab_split(lab, places.body);
    camera_set_viewport(camera, lab->session->view.camera->viewport);
    if (!search->framed)
        frame_ends(camera, search->controls->experiment.query);
    search->framed = true;
    Algorithm algorithm = search->controls->experiment.query.algorithm;
    Frame frame = lab_frame(lab, camera);
    SearchFrame shown = controls_search_frame(search->controls, &frame, algorithm);
    search_frame_draw_map(&shown, SCENE_ITEMS | SCENE_ACTORS);

    Tile hover = pointed_tile(lab->display, camera);
    if (!tile_is_none(hover))
        lab_art_corners(lab->art, camera, camera_tile_rect(camera, hover), COLOUR_CURSOR);
    lab_draw_map_controls(lab, camera);
    controls_explain(search->controls, places.words, algorithm, hover);
    controls_draw_playback(search->controls, places.controls);
    draw_panel(search, side, search_frame_score(&shown));
}

View *search_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .handle = handle, .update = update, .draw = draw};
    SearchView *search = g_new(SearchView, 1);
    *search = (SearchView){.view = {&type, controls->lab}, .controls = controls};
    return &search->view;
}
