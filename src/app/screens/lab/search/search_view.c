// One search, expansion by expansion, on the map as it stands.
#include "machinery.h"
#include "pseudocode.h"
#include "search_form.h"
#include "search_words.h"
#include "tiptoe/view/minimap.h"

// Above this many tiles the router may use its index, and not plain A*.
enum { PLAIN_MAP_TILES = 4096 };
enum { ROOMY_TILE = 40 }; // in pixels

typedef struct SearchView {
    View view;
    ExperimentControls *controls;
    Form form, machinery;
    Camera camera; // its own, so that framing a long search leaves the game's view alone
    bool framed;
} SearchView;

static void enter(View *view)
{
    SearchView *search = (SearchView *)view;
    controls_enter(search->controls, false);
    search->camera = *view->lab->session->view.camera;
    search->framed = false;
    view->lab->own_camera = &search->camera;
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

static void draw_story(Form *form, const Lab *lab, const Experiment *experiment)
{
    Algorithm algorithm = experiment->query.algorithm;
    if (!experiment->whose) {
        form_paragraph(form, UI_SMALL, UI_INK, search_story(experiment->query));
        return;
    }
    const char *note = "";
    if (algorithm == ALGORITHM_GREEDY)
        note = " It is one step at a time, with no frontier, and so not greedy best-first.";
    else if (algorithm == ALGORITHM_BFS)
        note = " It spreads from the quarry, so that a whole horde can share it.";
    else if (experiment->grid.width * experiment->grid.height > PLAIN_MAP_TILES)
        note = " On a map this large the game's index may pick another route, just as cheap.";
    else if (g_str_equal(experiment->whose, "hero"))
        note = " Where the greedy walk is just as cheap, he takes that.";
    const Level *level = lab_sim(lab)->level;
    bool may_differ = algorithm != ALGORITHM_GREEDY && level->fixture_count > level->lock_count;
    g_autofree char *story =
        g_strdup_printf("The %s's latest %s%s.%s", experiment->whose,
                        algorithm == ALGORITHM_GREEDY ? "walk" : "search",
                        may_differ ? ", with any gates as they are now" : "", note);
    form_paragraph(form, UI_SMALL, UI_INK_ACCENT, story);
}

static SDL_Rect cut_key_row(Form *form)
{
    return cut_top(&form->rest, ui_px(form->display->ui, KEY_ROW));
}

static void draw_sign(Form *form, SDL_Color colour, const char *sign, const char *meaning)
{
    draw_key(form->display, cut_key_row(form), colour, sign, meaning);
}

static void draw_legend(Form *form, const Camera *camera, SearchQuery query)
{
    bool estimates = algorithm_estimates(query.algorithm);
    int legible = estimates ? LAB_ALL_NUMBERS_FROM : LAB_F_FROM;
    form_heading(form, camera_tile_height(camera) < legible ? "Key (zoom in for numbers)" : "Key");
    SDL_Rect first_row = cut_key_row(form);
    draw_colour_key(form->display, first_row, cut_key_row(form));
    if (estimates) {
        draw_sign(form, COLOUR_CREAM, "g", "top left: cost from A");
        draw_sign(form, COLOUR_ICE, "h", "top right: estimate to B");
    }
    draw_sign(form, COLOUR_WHITE, priority_sign(query.algorithm),
              format_words("bottom: %s", priority_meaning(query).text).text);
    form_row(form, 0);
}

static void draw_score(Form *form, const Experiment *experiment)
{
    Ui *ui = form->display->ui;
    Score score = search_score(experiment, 0, experiment_at(experiment));
    ui_label(ui, form_row(form, 20), UI_STRONG, score.ink, TEXT_LEFT, score.verdict.text);
    ui_label(ui, form_row(form, 16), UI_SMALL, UI_INK, TEXT_LEFT,
             format_words("Expanded %s · steps %s · cost %s", count_words(score.expansions).text,
                          score.steps.text, score.cost.text)
                 .text);
}

static void draw_settings(SearchView *search, Form *form)
{
    ExperimentControls *controls = search->controls;
    SearchQuery query = controls->experiment.query;
    if (form_algorithm(form, &query))
        controls_ask(controls, query, true);
    draw_score(form, &controls->experiment);
    if (form_estimate(form, &query))
        controls_ask(controls, query, false);
    form_heading(form, "Mover");
    SDL_Rect movers = form_row(form, UI_ROW);
    controls_draw_gait(controls, movers, form_row(form, UI_SMALL_ROW));
    draw_story(form, search->view.lab, &controls->experiment);
}

// Returns the tile that the pointer is on in the frontier's list, or NO_TILE.
static Tile draw_panels(SearchView *search, SDL_Rect left, SDL_Rect right)
{
    static const char *const pages[] = {"Settings", "Machinery"};
    ExperimentControls *controls = search->controls;
    Display *display = search->view.lab->display;
    Tile listed = NO_TILE;
    if (left.w > 0) {
        form_begin(&search->machinery, display, left);
        listed = machinery_draw(&search->machinery, controls);
        draw_legend(&search->machinery, &search->camera, controls->experiment.query);
        form_end(&search->machinery);
    }
    Form *form = &search->form;
    form_begin(form, display, right);
    int page = controls->shows_machinery;
    if (left.w == 0 && ui_choice(display->ui, form_row(form, UI_SMALL_ROW), pages, 2, &page))
        controls->shows_machinery = page;
    if (left.w == 0 && controls->shows_machinery)
        listed = machinery_draw(form, controls);
    else
        draw_settings(search, form);
    if (left.w == 0)
        draw_legend(form, &search->camera, controls->experiment.query);
    form_end(form);
    return listed;
}

// The machinery gets a panel of its own if the whole map then still has room for all its numbers.
static SDL_Rect lay_out_map(SearchView *search, int panel_width)
{
    Camera *camera = &search->camera, trial = *search->view.lab->session->view.camera;
    SDL_Rect room = trial.viewport, rest = room, left = cut_left(&rest, panel_width);
    camera_set_viewport(&trial, rest);
    camera_fit_whole(&trial);
    bool has_room = camera_tile_height(&trial) >= ROOMY_TILE;
    camera_set_viewport(camera, has_room ? rest : room);
    if (!search->framed)
        frame_ends(camera, search->controls->experiment.query);
    search->framed = true;
    return has_room ? left : (SDL_Rect){0};
}

static void mark(const SearchView *search, Tile tile, SDL_Color colour)
{
    if (!tile_is_none(tile))
        lab_art_corners(search->view.lab->art, &search->camera,
                        camera_tile_rect(&search->camera, tile), colour);
}

static void draw(View *view, Places places)
{
    SearchView *search = (SearchView *)view;
    ExperimentControls *controls = search->controls;
    Lab *lab = view->lab;
    Camera *camera = &search->camera;
    SDL_Rect right = lab_split(lab, places.body), left = lay_out_map(search, right.w);
    Frame frame = lab_frame(lab, camera);
    SearchFrame shown = controls_search_frame(controls, &frame, 0);
    search_frame_draw_map(&shown, SCENE_ITEMS | SCENE_ACTORS);

    Tile hover = pointed_tile(lab->display, camera);
    mark(search, hover, COLOUR_CURSOR);
    mark(search, controls->guesses.missed, COLOUR_RED);
    mark(search, pseudocode_place(&controls->experiment).neighbour, COLOUR_CURSOR);
    lab_draw_map_controls(lab, camera);
    controls_draw_playback(controls, places.controls);
    Tile listed = draw_panels(search, left, right);
    mark(search, listed, COLOUR_CURSOR);
    controls_explain(controls, places.words, 0, tile_is_none(listed) ? hover : listed);
}

View *search_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .handle = handle, .update = update, .draw = draw};
    SearchView *search = g_new(SearchView, 1);
    *search = (SearchView){.view = {&type, controls->lab}, .controls = controls};
    return &search->view;
}
