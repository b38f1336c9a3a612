// From two to four searches side by side, on the same two tiles and through the same camera.
#include "experiment_controls.h"
#include "search_form.h"
#include "search_words.h"
#include "tiptoe/view/minimap.h"

enum {
    CARD_GAP = 6,
    MOVERS_WIDTH = 172,
    SWITCH_WIDTH = 124,
    KEY_WIDTH = 210,
    STORY_WIDTH = 260,
    STORY_HEIGHT = 56,
};

typedef struct CompareView {
    View view;
    ExperimentControls *controls;
    Camera camera; // its viewport is that of the card last pointed at
    bool zoomed;   // by the player; until then each card shows the whole map
    SDL_Rect maps[MAX_COMPARED];
    int pointed_at;
    int edited; // the search whose settings are open, or -1
    Form form;
} CompareView;

static void enter(View *view)
{
    CompareView *compare = (CompareView *)view;
    compare->camera = *view->lab->session->view.camera;
    compare->zoomed = false;
    compare->pointed_at = 0;
    compare->edited = -1;
    controls_enter(compare->controls, true);
}

static void follow_pointer(CompareView *compare)
{
    for (int i = 0; i < compare->controls->experiment.compared_count; i++)
        if (SDL_PointInRect(&compare->view.lab->display->pointer.at, &compare->maps[i]))
            compare->pointed_at = i;
    camera_set_viewport(&compare->camera, compare->maps[compare->pointed_at]);
}

static void handle(View *view, const Intent *intent)
{
    CompareView *compare = (CompareView *)view;
    if (!view->lab->camera_control.on_minimap && !intent->pans &&
        compare->controls->held == END_NONE)
        follow_pointer(compare);
    if (camera_control_handle(&view->lab->camera_control, &compare->camera, intent))
        compare->zoomed = !camera_shows_whole_map(&compare->camera);
    else
        controls_handle(compare->controls, &compare->camera, intent);
}

static bool update(View *view, double seconds)
{
    CompareView *compare = (CompareView *)view;
    bool panning = camera_control_update(&view->lab->camera_control, &compare->camera, seconds);
    return controls_update(compare->controls, &compare->camera, seconds) || panning;
}

// The cards stand in a row, or two by two if that shows the map larger.
typedef struct Layout {
    bool quarters;
    SDL_Rect maps[MAX_COMPARED], stories[MAX_COMPARED]; // a story's is empty if it has no room
    SDL_Rect spare;                                     // a quarter with no card, or empty
} Layout;

static double fitted_zoom(Camera camera, const Layout *layout)
{
    camera_set_viewport(&camera, layout->maps[0]);
    camera_fit_whole(&camera);
    return camera.zoom;
}

static Layout in_a_row(Ui *ui, SDL_Rect body, int count, int story_height)
{
    int gap = ui_px(ui, CARD_GAP);
    Layout layout = {0};
    cut_top(&body, ui_px(ui, CARD_TOP));
    SDL_Rect stories = cut_bottom(&body, ui_px(ui, story_height));
    cut_bottom(&body, ui_px(ui, CARD_BOTTOM));
    for (int i = 0; i < count; i++) {
        layout.maps[i] = rect_column(body, i, count, gap);
        layout.stories[i] = rect_inset(rect_column(stories, i, count, gap), ui_px(ui, UI_GAP), 0);
    }
    return layout;
}

static Layout in_quarters(Ui *ui, SDL_Rect body, int count)
{
    int gap = ui_px(ui, CARD_GAP);
    SDL_Rect rows[2] = {cut_top(&body, (body.h - gap) / 2)};
    rows[1] = cut_bottom(&body, rows[0].h);
    Layout layout = {.quarters = true};
    if (count < MAX_COMPARED)
        layout.spare = rect_column(rows[1], 1, 2, gap);
    for (int i = 0; i < count; i++) {
        SDL_Rect *map = &layout.maps[i];
        *map = rect_column(rows[i / 2], i % 2, 2, gap);
        SDL_Rect side = rect_inset(cut_left(map, ui_px(ui, CARD_SIDE)), ui_px(ui, 10), 0);
        cut_top(&side, ui_px(ui, CARD_TOP));
        cut_bottom(&side, ui_px(ui, CARD_BOTTOM + UI_GAP));
        layout.stories[i] = side.h >= ui_px(ui, 2 * STORY_HEIGHT) ? side : (SDL_Rect){0};
    }
    return layout;
}

static Layout lay_out(CompareView *compare, SDL_Rect body)
{
    Ui *ui = compare->view.lab->display->ui;
    int count = compare->controls->experiment.compared_count;
    bool has_stories = body.w >= count * ui_px(ui, STORY_WIDTH);
    Layout best = in_a_row(ui, body, count, has_stories ? STORY_HEIGHT : 0);
    Layout taller = in_a_row(ui, body, count, 0), quarters = in_quarters(ui, body, count);
    if (fitted_zoom(compare->camera, &taller) > fitted_zoom(compare->camera, &best))
        best = taller;
    if (count > LEAST_COMPARED && quarters.maps[0].h >= ui_px(ui, LOW_CARD_LEAST_HEIGHT) &&
        fitted_zoom(compare->camera, &quarters) > fitted_zoom(compare->camera, &best))
        best = quarters;

    memcpy(compare->maps, best.maps, sizeof compare->maps);
    camera_set_viewport(&compare->camera, best.maps[compare->pointed_at]);
    if (!compare->zoomed)
        camera_fit_whole(&compare->camera);
    return best;
}

// One that is not there yet, as far as there is any.
static void add_search(CompareView *compare)
{
    static const Algorithm likeliest[] = {ALGORITHM_ASTAR, ALGORITHM_DIJKSTRA, ALGORITHM_BEST_FIRST,
                                          ALGORITHM_BFS};
    Experiment *experiment = &compare->controls->experiment;
    unsigned shown = 0;
    for (int i = 0; i < experiment->compared_count; i++)
        shown |= 1u << experiment->compared[i].algorithm;
    const Algorithm *algorithm = likeliest;
    while (shown >> *algorithm & 1)
        algorithm++;
    compare->edited = experiment->compared_count++;
    experiment->compared[compare->edited] = (SearchQuery){.algorithm = *algorithm};
    controls_ask(compare->controls, experiment->query, false);
}

static void remove_edited_search(CompareView *compare)
{
    Experiment *experiment = &compare->controls->experiment;
    experiment->compared_count--;
    for (int i = compare->edited; i < experiment->compared_count; i++)
        experiment->compared[i] = experiment->compared[i + 1];
    compare->edited = -1;
    compare->pointed_at = 0;
    controls_ask(compare->controls, experiment->query, false);
}

static void draw_switches(CompareView *compare, SDL_Rect row)
{
    Display *display = compare->view.lab->display;
    Ui *ui = display->ui;
    if (camera_control_draw_buttons(ui, &compare->camera, row))
        compare->zoomed = !camera_shows_whole_map(&compare->camera);
    cut_right(&row, ui_px(ui, 2 * UI_ROW));
    SDL_Rect add = rect_centred(row, row.w, ui_px(ui, UI_SMALL_ROW));
    bool is_full = compare->controls->experiment.compared_count == MAX_COMPARED;
    if (button_at_left(ui, &add, (UiButton){"Add a search", "icon.plus", .disabled = is_full}))
        add_search(compare);
    cut_left(&row, add.x - row.x + ui_px(ui, UI_GAP));
    SDL_Rect movers = cut_left(&row, ui_px(ui, MOVERS_WIDTH));
    cut_left(&row, ui_px(ui, UI_PAD));
    SDL_Rect diagonals = cut_left(&row, ui_px(ui, SWITCH_WIDTH));
    controls_draw_gait(compare->controls, movers,
                       rect_centred(diagonals, diagonals.w, ui_px(ui, UI_SMALL_ROW)));
    if (row.w < ui_px(ui, KEY_WIDTH + UI_GAP))
        return;
    SDL_Rect key = rect_inset(cut_right(&row, ui_px(ui, KEY_WIDTH)), 0, ui_px(ui, 3));
    SDL_Rect first_row = cut_top(&key, ui_px(ui, KEY_ROW));
    draw_colour_key(display, first_row, cut_bottom(&key, first_row.h));
}

static void draw_settings(CompareView *compare, SDL_Rect side)
{
    Ui *ui = compare->view.lab->display->ui;
    Experiment *experiment = &compare->controls->experiment;
    SearchQuery *query = &experiment->compared[compare->edited];
    Form *form = &compare->form;
    form_begin(form, compare->view.lab->display, side);
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    bool done = button_at_right(ui, &row, (UiButton){"Done", .primary = true});
    bool removes = button_at_right(
        ui, &row, (UiButton){"Remove", .disabled = experiment->compared_count == LEAST_COMPARED});
    ui_label(ui, row, UI_STRONG, UI_INK, TEXT_LEFT,
             format_words("Search %d", compare->edited + 1).text);
    bool changed = form_algorithm(form, query);
    if (form_estimate(form, query) || changed)
        controls_ask(compare->controls, experiment->query, false);
    form_paragraph(form, UI_SMALL, UI_INK, search_story(*query));
    form_end(form);
    if (removes)
        remove_edited_search(compare);
    else if (done)
        compare->edited = -1;
}

static void draw_card(CompareView *compare, const Layout *layout, int index, Tile hover)
{
    Lab *lab = compare->view.lab;
    Camera camera = compare->camera;
    camera_set_viewport(&camera, layout->maps[index]);
    Frame frame = lab_frame(lab, &camera);
    SearchFrame search = controls_search_frame(compare->controls, &frame, index);
    SearchQuery query = tape_query(search.moment.tape);
    SDL_Rect title =
        (layout->quarters ? search_frame_draw_low_card : search_frame_draw_card)(&search);
    if (!tile_is_none(hover))
        lab_art_corners(lab->art, &camera, camera_tile_rect(&camera, hover), COLOUR_CURSOR);
    if (index == compare->pointed_at)
        minimap_draw(lab->session->view.scene, &frame);
    if (layout->stories[index].h > 0)
        say(lab->display, layout->stories[index], UI_INK_DIM, "%s", search_story(query));
    Words name = search_name(query);
    UiButton button = {name.text, layout->quarters ? NULL : "icon.pencil", "Change this search",
                       .selected = index == compare->edited};
    if (ui_button(lab->display->ui, title, button))
        compare->edited = button.selected ? -1 : index;
}

static void draw(View *view, Places places)
{
    CompareView *compare = (CompareView *)view;
    Lab *lab = view->lab;
    Ui *ui = lab->display->ui;
    if (compare->edited >= 0)
        draw_settings(compare, cut_right(&places.body, ui_px(ui, SIDE_PANEL_WIDTH)));
    SDL_Rect body = rect_inset(places.body, ui_px(ui, CARD_GAP), ui_px(ui, 2));
    draw_switches(compare, cut_top(&body, ui_px(ui, UI_ROW)));
    cut_top(&body, ui_px(ui, 2));
    Layout layout = lay_out(compare, body);
    Tile hover = pointed_tile(lab->display, &compare->camera);
    for (int i = 0; i < compare->controls->experiment.compared_count; i++)
        draw_card(compare, &layout, i, hover);
    if (layout.spare.w > 0) {
        ui_frame(ui, layout.spare, UI_WELL);
        if (ui_button(ui, rect_centred(layout.spare, ui_px(ui, MOVERS_WIDTH), ui_px(ui, UI_ROW)),
                      (UiButton){"Add a search", .icon = "icon.plus"}))
            add_search(compare);
    }
    controls_explain(compare->controls, places.words, compare->pointed_at, hover);
    controls_draw_playback(compare->controls, places.controls);
}

View *compare_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .handle = handle, .update = update, .draw = draw};
    CompareView *compare = g_new(CompareView, 1);
    *compare = (CompareView){.view = {&type, controls->lab}, .controls = controls};
    return &compare->view;
}
