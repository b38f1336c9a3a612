// Greedy, BFS and A* side by side, on the same two tiles and through the same camera.
#include "form.h"
#include "tiptoe/view/minimap.h"
#include "views.h"

enum { CARD_GAP = 6, MOVERS_WIDTH = 188, SWITCH_WIDTH = 150, LABEL_WIDTH = 56 };

typedef struct CompareView {
    View view;
    ExperimentControls *controls;
    Camera camera; // its viewport is that of the card last pointed at
    bool zoomed;   // by the player; until then each card shows the whole map
    SDL_Rect maps[ALGORITHM_COUNT];
    Algorithm pointed_at;
} CompareView;

static void enter(View *view)
{
    CompareView *compare = (CompareView *)view;
    compare->camera = *view->desk->session->camera;
    compare->zoomed = false;
    controls_enter(compare->controls, true);
}

static void follow_pointer(CompareView *compare)
{
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        if (SDL_PointInRect(&compare->view.desk->stage->pointer.at, &compare->maps[algorithm]))
            compare->pointed_at = algorithm;
    camera_set_viewport(&compare->camera, compare->maps[compare->pointed_at]);
}

static void event(View *view, const SDL_Event *input)
{
    CompareView *compare = (CompareView *)view;
    if (view->desk->camera_control.drag == DRAG_NONE && compare->controls->held == END_NONE)
        follow_pointer(compare);
    if (desk_steer(view->desk, &compare->camera, input))
        compare->zoomed = !camera_shows_whole_map(&compare->camera);
    else
        controls_event(compare->controls, &compare->camera, input);
}

static bool update(View *view, double seconds)
{
    CompareView *compare = (CompareView *)view;
    bool panning = camera_control_update(&view->desk->camera_control, &compare->camera, seconds);
    return controls_update(compare->controls, &compare->camera, seconds) || panning;
}

// Returns the row for the switches.
static SDL_Rect lay_out(CompareView *compare, SDL_Rect body)
{
    Ui *ui = compare->view.desk->stage->ui;
    int gap = ui_px(ui, CARD_GAP), top = ui_px(ui, CARD_TOP), bottom = ui_px(ui, CARD_BOTTOM);
    body = rect_inset(body, gap, gap);
    SDL_Rect switches = cut_top(&body, ui_px(ui, UI_ROW));
    cut_top(&body, gap + top);
    cut_bottom(&body, bottom);

    camera_set_viewport(&compare->camera, rect_column(body, 0, ALGORITHM_COUNT, gap));
    if (!compare->zoomed)
        camera_fit_whole(&compare->camera);
    for (int i = 0; i < ALGORITHM_COUNT; i++)
        compare->maps[i] = rect_column(body, i, ALGORITHM_COUNT, gap);
    camera_set_viewport(&compare->camera, compare->maps[compare->pointed_at]);
    return switches;
}

static void draw_switches(CompareView *compare, SDL_Rect row)
{
    Desk *desk = compare->view.desk;
    Ui *ui = desk->stage->ui;
    cut_left(&row, ui_px(ui, UI_GAP));
    ui_label(ui, cut_left(&row, ui_px(ui, LABEL_WIDTH)), UI_SMALL, UI_INK_DIM, TEXT_LEFT, "Mover");
    SDL_Rect movers = cut_left(&row, ui_px(ui, MOVERS_WIDTH));
    cut_left(&row, ui_px(ui, UI_PAD));
    SDL_Rect diagonals = cut_left(&row, ui_px(ui, SWITCH_WIDTH));
    controls_draw_gait(compare->controls, movers,
                       rect_centred(diagonals, diagonals.w, ui_px(ui, UI_SMALL_ROW)));
    if (desk_draw_zoom_buttons(desk, &compare->camera, row))
        compare->zoomed = !camera_shows_whole_map(&compare->camera);
}

static void draw(View *view, Places places)
{
    CompareView *compare = (CompareView *)view;
    Desk *desk = view->desk;
    SDL_Rect switches = lay_out(compare, places.body);
    Tile hover = desk_hover(desk, &compare->camera);

    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        Camera camera = compare->camera;
        camera_set_viewport(&camera, compare->maps[algorithm]);
        Frame frame = desk_frame(desk, &camera);
        Exhibit exhibit = controls_exhibit(compare->controls, &frame, algorithm);
        exhibit_draw_card(&exhibit, experiment_length(&compare->controls->experiment));
        if (!tile_is_none(hover))
            lab_art_corners(desk->art, &camera, camera_tile_rect(&camera, hover), COLOUR_CURSOR);
        if (algorithm == compare->pointed_at)
            minimap_draw(desk->session->scene, &frame);
    }
    controls_explain(compare->controls, places.words, compare->pointed_at, hover);
    controls_draw_playback(compare->controls, places.controls);
    draw_switches(compare, switches);
}

View *compare_view_new(ExperimentControls *controls)
{
    static const ViewType type = {.enter = enter, .event = event, .update = update, .draw = draw};
    CompareView *compare = g_new(CompareView, 1);
    *compare = (CompareView){.view = {&type, controls->desk}, .controls = controls};
    return &compare->view;
}
