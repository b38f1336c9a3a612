// One search, expansion by expansion, on the map as it stands.
#include "form.h"
#include "views.h"

// Above this many tiles the router may use its index, and not plain A*.
enum { PLAIN_MAP_TILES = 4096 };

typedef struct SearchView {
    View view;
    ExperimentControls *controls;
    Form form;
} SearchView;

static void enter(View *view)
{
    controls_enter(((SearchView *)view)->controls, false);
}

static void event(View *view, const SDL_Event *input)
{
    Camera *camera = view->desk->session->camera;
    if (!desk_steer(view->desk, camera, input))
        controls_event(((SearchView *)view)->controls, camera, input);
}

static bool update(View *view, double seconds)
{
    Camera *camera = view->desk->session->camera;
    bool panning = camera_control_update(&view->desk->camera_control, camera, seconds);
    return controls_update(((SearchView *)view)->controls, camera, seconds) || panning;
}

static void draw_algorithms(Form *form, Experiment *experiment)
{
    const char *titles[ALGORITHM_COUNT];
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        titles[algorithm] = algorithm_title(algorithm);
    Query query = experiment->query;
    int chosen = (int)query.algorithm;
    if (ui_choice(form->stage->ui, form_row(form, UI_SMALL_ROW), titles, ALGORITHM_COUNT,
                  &chosen)) {
        query.algorithm = (Algorithm)chosen;
        experiment_ask(experiment, query, false);
        experiment_play_from_start(experiment);
    }
}

static void draw_story(Form *form, const Experiment *experiment)
{
    static const char *const stories[ALGORITHM_COUNT] = {
        [ALGORITHM_GREEDY] = "Takes the first step that leads closer to B, and never looks back.",
        [ALGORITHM_BFS] = "Spreads from A in rings, so it finds the fewest steps.",
        [ALGORITHM_ASTAR] = "Always expands the lowest f = g + h, so it finds a cheapest route.",
    };
    Algorithm algorithm = experiment->query.algorithm;
    if (!experiment->whose) {
        form_paragraph(form, UI_SMALL, UI_INK, stories[algorithm]);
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

static void draw_key(Form *form, SDL_Color colour, const char *sign, const char *meaning)
{
    Ui *ui = form->stage->ui;
    SDL_Rect row = form_row(form, 16), box = cut_left(&row, row.h);
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    style.colour = colour;
    style.align = TEXT_CENTRE;
    if (sign)
        text_draw_in(form->stage->text, style, box, sign);
    else
        ui_fill(form->stage->ui, rect_inset(box, ui_px(ui, 2), ui_px(ui, 2)), colour);
    cut_left(&row, ui_px(ui, UI_GAP));
    ui_label(ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, meaning);
}

static void draw_legend(Form *form, const Camera *camera, Algorithm algorithm)
{
    form_heading(form, camera_tile_height(camera) < LAB_ALL_NUMBERS_FROM
                           ? "Key (zoom in for numbers)"
                           : "Key");
    draw_key(form, COLOUR_FRONTIER, NULL, "frontier, waiting its turn");
    draw_key(form, COLOUR_LILAC, NULL, "expanded; arrows lead to A");
    if (algorithm != ALGORITHM_ASTAR) {
        draw_key(form, COLOUR_WHITE, "g",
                 algorithm == ALGORITHM_BFS ? "steps from A" : "cost from A");
        return;
    }
    draw_key(form, COLOUR_CREAM, "g", "top left: cost from A");
    draw_key(form, COLOUR_ICE, "h", "top right: estimate to B");
    draw_key(form, COLOUR_WHITE, "f", "bottom: g + h");
}

static void draw_panel(SearchView *search, SDL_Rect side, Score score)
{
    Desk *desk = search->view.desk;
    Experiment *experiment = &search->controls->experiment;
    Form *form = &search->form;
    form_begin(form, desk->stage, side);
    draw_algorithms(form, experiment);
    draw_story(form, experiment);
    ui_label(desk->stage->ui, form_row(form, 22), UI_STRONG, score.ink, TEXT_LEFT, score.verdict);
    form_fact(form, "Expansions", "%s", count_words(score.expansions).text);
    form_fact(form, "Steps", "%s", score.steps.text);
    form_fact(form, "Cost", "%s", score.cost.text);
    form_heading(form, "Mover");
    SDL_Rect movers = form_row(form, UI_ROW);
    controls_draw_gait(search->controls, movers, form_row(form, UI_SMALL_ROW));
    draw_legend(form, desk->session->camera, experiment->query.algorithm);
    form_end(form);
}

static void draw(View *view, Places places)
{
    SearchView *search = (SearchView *)view;
    Desk *desk = view->desk;
    Camera *camera = desk->session->camera;
    SDL_Rect side = desk_split(desk, places.body);
    Algorithm algorithm = search->controls->experiment.query.algorithm;
    Frame frame = desk_frame(desk, camera);
    Exhibit exhibit = controls_exhibit(search->controls, &frame, algorithm);
    exhibit_draw_map(&exhibit, SCENE_ITEMS | SCENE_ACTORS);

    Tile hover = desk_hover(desk, camera);
    if (!tile_is_none(hover))
        lab_art_corners(desk->art, camera, camera_tile_rect(camera, hover), COLOUR_CURSOR);
    desk_draw_map_controls(desk, camera);
    controls_explain(search->controls, places.words, algorithm, hover);
    controls_draw_playback(search->controls, places.controls);
    draw_panel(search, side, exhibit_score(&exhibit));
}

View *search_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .event = event, .update = update, .draw = draw};
    SearchView *search = g_new(SearchView, 1);
    *search = (SearchView){.view = {&type, controls->desk}, .controls = controls};
    return &search->view;
}
