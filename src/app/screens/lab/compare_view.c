// Greedy, BFS and A* side by side, on the same two tiles and through the same camera.
#include "form.h"
#include "tiptoe/view/minimap.h"
#include "views.h"

enum {
    CARD_GAP = 6,
    MOVERS_WIDTH = 188,
    SWITCH_WIDTH = 150,
    LABEL_WIDTH = 56,
    KEY_WIDTH = 210,
    STORY_HEIGHT = 56,
    PANEL_LEAST_WIDTH = 520,
};

typedef struct CompareView {
    View view;
    ExperimentControls *controls;
    Camera camera; // its viewport is that of the card last pointed at
    bool zoomed;   // by the player; until then each card shows the whole map
    SDL_Rect maps[GAME_ALGORITHM_COUNT];
    Algorithm pointed_at;
} CompareView;

static void enter(View *view)
{
    CompareView *compare = (CompareView *)view;
    compare->camera = *view->lab->session->view.camera;
    compare->zoomed = false;
    controls_enter(compare->controls, true);
}

static void follow_pointer(CompareView *compare)
{
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++)
        if (SDL_PointInRect(&compare->view.lab->display->pointer.at, &compare->maps[algorithm]))
            compare->pointed_at = algorithm;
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

// Where everything goes. The cards stand in a row under the switches, or, if that shows the map
// larger, take three quarters of the room and leave the fourth for the rest.
typedef struct Layout {
    bool quarters;
    SDL_Rect maps[GAME_ALGORITHM_COUNT],
        stories[GAME_ALGORITHM_COUNT]; // a story's is empty if it has no room
    SDL_Rect switches, key, panel;
} Layout;

static double fitted_zoom(Camera camera, SDL_Rect room)
{
    camera_set_viewport(&camera, room);
    camera_fit_whole(&camera);
    return camera.zoom;
}

static bool shows_larger(Camera camera, const Layout *layout, const Layout *than)
{
    return fitted_zoom(camera, layout->maps[0]) > fitted_zoom(camera, than->maps[0]);
}

static Layout in_a_row(Ui *ui, SDL_Rect body, int story_height)
{
    int gap = ui_px(ui, CARD_GAP);
    Layout layout = {.switches = cut_top(&body, ui_px(ui, UI_ROW))};
    SDL_Rect rest = layout.switches;
    cut_right(&rest, ui_px(ui, 2 * UI_ROW));
    layout.key = cut_right(&rest, ui_px(ui, KEY_WIDTH));
    cut_top(&body, gap + ui_px(ui, CARD_TOP));
    SDL_Rect stories = cut_bottom(&body, ui_px(ui, story_height));
    cut_bottom(&body, ui_px(ui, CARD_BOTTOM));
    for (int i = 0; i < GAME_ALGORITHM_COUNT; i++) {
        layout.maps[i] = rect_column(body, i, GAME_ALGORITHM_COUNT, gap);
        layout.stories[i] = rect_column(stories, i, GAME_ALGORITHM_COUNT, gap);
    }
    return layout;
}

static Layout in_quarters(Ui *ui, SDL_Rect body)
{
    int gap = ui_px(ui, CARD_GAP);
    SDL_Rect rows[2] = {cut_top(&body, (body.h - gap) / 2)};
    rows[1] = cut_bottom(&body, rows[0].h);
    Layout layout = {.quarters = true, .panel = rect_column(rows[0], 0, 2, gap)};
    SDL_Rect rest = rect_inset(layout.panel, ui_px(ui, UI_GAP), ui_px(ui, UI_GAP));
    layout.switches = cut_top(&rest, ui_px(ui, UI_ROW));
    layout.key = rect_inset(cut_bottom(&rest, ui_px(ui, UI_ROW)), ui_px(ui, UI_GAP), 0);
    for (int i = 0; i < GAME_ALGORITHM_COUNT; i++) {
        layout.maps[i] = rect_column(rows[(i + 1) / 2], (i + 1) % 2, 2, gap);
        cut_left(&layout.maps[i], ui_px(ui, CARD_SIDE));
        layout.stories[i] = cut_top(&rest, rest.h / (GAME_ALGORITHM_COUNT - i));
    }
    return layout;
}

static Layout lay_out(CompareView *compare, SDL_Rect body)
{
    Ui *ui = compare->view.lab->display->ui;
    body = rect_inset(body, ui_px(ui, CARD_GAP), ui_px(ui, CARD_GAP));
    Layout best = in_a_row(ui, body, STORY_HEIGHT);
    Layout taller = in_a_row(ui, body, 0), quarters = in_quarters(ui, body);
    if (shows_larger(compare->camera, &taller, &best))
        best = taller;
    if (quarters.panel.w >= ui_px(ui, PANEL_LEAST_WIDTH) &&
        quarters.panel.h >= ui_px(ui, LOW_CARD_LEAST_HEIGHT) &&
        shows_larger(compare->camera, &quarters, &best))
        best = quarters;

    memcpy(compare->maps, best.maps, sizeof compare->maps);
    camera_set_viewport(&compare->camera, best.maps[compare->pointed_at]);
    if (!compare->zoomed)
        camera_fit_whole(&compare->camera);
    return best;
}

static void draw_switches(CompareView *compare, SDL_Rect row)
{
    Lab *lab = compare->view.lab;
    Ui *ui = lab->display->ui;
    cut_left(&row, ui_px(ui, UI_GAP));
    ui_label(ui, cut_left(&row, ui_px(ui, LABEL_WIDTH)), UI_SMALL, UI_INK_DIM, TEXT_LEFT, "Mover");
    SDL_Rect movers = cut_left(&row, ui_px(ui, MOVERS_WIDTH));
    cut_left(&row, ui_px(ui, UI_PAD));
    SDL_Rect diagonals = cut_left(&row, ui_px(ui, SWITCH_WIDTH));
    controls_draw_gait(compare->controls, movers,
                       rect_centred(diagonals, diagonals.w, ui_px(ui, UI_SMALL_ROW)));
    if (camera_control_draw_buttons(lab->display->ui, &compare->camera, row))
        compare->zoomed = !camera_shows_whole_map(&compare->camera);
}

static void draw_notes(Display *display, const Layout *layout)
{
    Ui *ui = display->ui;
    if (layout->quarters)
        ui_panel(ui, layout->panel, UI_PANEL);
    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT && layout->stories[0].h > 0;
         algorithm++) {
        SDL_Rect box = rect_inset(layout->stories[algorithm], ui_px(ui, UI_GAP), 0);
        if (layout->quarters)
            ui_label(ui, cut_left(&box, ui_px(ui, CARD_SIDE)), UI_STRONG, UI_INK, TEXT_LEFT,
                     algorithm_title(algorithm));
        say(display, box, UI_INK_DIM, "%s", algorithm_story(algorithm));
    }
    SDL_Rect key = rect_inset(layout->key, 0, ui_px(ui, 3));
    SDL_Rect first_row = cut_top(&key, ui_px(ui, KEY_ROW));
    draw_colour_key(display, first_row, cut_bottom(&key, first_row.h));
}

static void draw(View *view, Places places)
{
    CompareView *compare = (CompareView *)view;
    Lab *lab = view->lab;
    Layout layout = lay_out(compare, places.body);
    Tile hover = pointed_tile(lab->display, &compare->camera);

    for (Algorithm algorithm = 0; algorithm < GAME_ALGORITHM_COUNT; algorithm++) {
        Camera camera = compare->camera;
        camera_set_viewport(&camera, compare->maps[algorithm]);
        Frame frame = lab_frame(lab, &camera);
        SearchFrame search = controls_search_frame(compare->controls, &frame, algorithm);
        (layout.quarters ? search_frame_draw_low_card : search_frame_draw_card)(
            &search, experiment_length(&compare->controls->experiment));
        if (!tile_is_none(hover))
            lab_art_corners(lab->art, &camera, camera_tile_rect(&camera, hover), COLOUR_CURSOR);
        if (algorithm == compare->pointed_at)
            minimap_draw(lab->session->view.scene, &frame);
    }
    controls_explain(compare->controls, places.words, compare->pointed_at, hover);
    controls_draw_playback(compare->controls, places.controls);
    draw_notes(lab->display, &layout);
    draw_switches(compare, layout.switches);
}

View *compare_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .handle = handle, .update = update, .draw = draw};
    CompareView *compare = g_new(CompareView, 1);
    *compare = (CompareView){.view = {&type, controls->lab}, .controls = controls};
    return &compare->view;
}
