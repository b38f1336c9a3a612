// The lab's screen: a bar of tabs, one view at a time, and a bar for that view's controls.
#include "lab.h"

#include "edit_actions.h"
#include "form.h"
#include "lessons.h"
#include "menus/menus.h"
#include "views.h"

enum { TOP_BAR = 46, WORDS_ROW = 34, CONTROLS_ROW = 32, BLANK_WIDTH = 16, BLANK_HEIGHT = 12 };

typedef struct Lab {
    Screen screen;
    Director *director;
    Desk desk;
    ExperimentControls controls;
    View *views[VIEW_COUNT];
    ViewId view;
    int lesson; // or -1
    int resets; // the stage's count when the art's textures were made
    bool animating;
} Lab;

static const UiButton tabs[VIEW_COUNT] = {
    [VIEW_INSPECT] = {"Inspect", "icon.inspect", "What is each mover thinking?", "1"},
    [VIEW_SEARCH] = {"Search", "icon.route", "Watch a search spread", "2"},
    [VIEW_COMPARE] = {"Compare", "icon.compare", "Three algorithms side by side", "3"},
    [VIEW_EDIT] = {"Edit", "icon.pencil", "Change the level, and play on in it", "4"},
    [VIEW_LESSONS] = {"Lessons", "icon.book", "Five short lessons", "5"},
};

static void enter_view(Lab *lab, ViewId id)
{
    View *view = lab->views[id];
    lab->view = lab->desk.wanted_view = id;
    lab->desk.camera_control = (CameraControl){0};
    lab->animating = true;
    if (view->type->enter)
        view->type->enter(view);
}

static void leave_view(Lab *lab)
{
    View *view = lab->views[lab->view];
    if (view->type->leave)
        view->type->leave(view);
}

static void run_errand(Lab *lab)
{
    Desk *desk = &lab->desk;
    Errand errand = desk->errand;
    desk->errand.kind = ERRAND_NONE;
    leave_view(lab);
    if (errand.kind != ERRAND_PLAY && !desk_may_leave_level(desk))
        return;
    if (errand.kind == ERRAND_LESSON) {
        lab_open_lesson(lab->director, desk->stage, desk->profile, errand.lesson);
    } else if (errand.kind == ERRAND_BLANK_MAP) {
        lab_open_blank(lab->director, desk->stage, desk->profile);
    } else {
        if (!desk->session->watching)
            game_drop_future(desk->session->game);
        session_refresh_scene(desk->session);
        director_pop(lab->director);
    }
}

// Before each event and frame, so that none goes to a view that the player has left.
static void follow_wishes(Lab *lab)
{
    if (lab->desk.errand.kind != ERRAND_NONE) {
        run_errand(lab);
    } else if (lab->desk.wanted_view != lab->view) {
        leave_view(lab);
        ui_reset(lab->desk.stage->ui);
        enter_view(lab, lab->desk.wanted_view);
    }
}

static void event(Screen *screen, const SDL_Event *input)
{
    Lab *lab = (Lab *)screen;
    Desk *desk = &lab->desk;
    View *view = lab->views[lab->view];
    Action action = action_pressed(desk->profile->settings, input);
    // By place, since some layouts need Shift for digits.
    int digit = plain_key(input) ? (int)input->key.keysym.scancode - SDL_SCANCODE_1 : -1;
    if (action == ACTION_LAB || action == ACTION_MENU)
        desk->errand.kind = ERRAND_PLAY;
    else if (action == ACTION_HELP)
        director_push(lab->director, help_screen_new(lab->director, desk->stage, desk->profile));
    else if (action == ACTION_NONE && digit >= 0 && digit < VIEW_COUNT)
        desk->wanted_view = (ViewId)digit;
    else if (view->type->event)
        view->type->event(view, input);
    follow_wishes(lab);
}

static void update(Screen *screen, double seconds)
{
    Lab *lab = (Lab *)screen;
    View *view = lab->views[lab->view];
    lab->animating = view->type->update && view->type->update(view, seconds);
    if (lab->animating)
        lab->desk.session->clock += seconds;
    follow_wishes(lab);
}

static void draw_top_bar(Lab *lab, SDL_Rect bar)
{
    Desk *desk = &lab->desk;
    Ui *ui = desk->stage->ui;
    ui_panel(ui, bar, UI_PANEL);
    SDL_Rect row = rect_centred(bar, bar.w - 2 * ui_px(ui, UI_GAP), ui_px(ui, CONTROLS_ROW));
    for (ViewId id = 0; id < VIEW_COUNT; id++) {
        UiButton tab = tabs[id];
        tab.selected = id == lab->view;
        if (tab.selected) // or it would cover the view that it has just opened
            tab.tip = tab.key = NULL;
        if (button_at_left(ui, &row, tab))
            desk->wanted_view = id;
    }
    UiButton play = {"Play on", "icon.play", "Leave the lab",
                     action_key_name(desk->profile->settings, ACTION_LAB), .primary = true};
    if (button_at_right(ui, &row, play))
        desk->errand.kind = ERRAND_PLAY;
    row = rect_inset(row, ui_px(ui, UI_GAP), 0);
    g_autofree char *title = g_strconcat("Path lab · ", desk_sim(desk)->level->name, NULL);
    bool fits = text_width(desk->stage->text, ui_style(ui, UI_BODY, UI_INK_DIM), title) <= row.w;
    ui_label(ui, row, UI_BODY, UI_INK_DIM, TEXT_CENTRE, fits ? title : "Path lab");
}

static void draw(Screen *screen)
{
    Lab *lab = (Lab *)screen;
    Desk *desk = &lab->desk;
    Ui *ui = desk->stage->ui;
    if (lab->resets != desk->stage->resets)
        lab_art_reset(desk->art);
    lab->resets = desk->stage->resets;
    session_refresh_scene(desk->session);

    Places places = {.body = ui_window(ui)};
    ui_fill(ui, places.body, COLOUR_VOID);
    draw_top_bar(lab, cut_top(&places.body, ui_px(ui, TOP_BAR)));
    SDL_Rect bar = cut_bottom(&places.body, ui_px(ui, WORDS_ROW + CONTROLS_ROW + UI_GAP));
    ui_panel(ui, bar, UI_PANEL);
    bar = rect_inset(bar, ui_px(ui, UI_GAP), ui_px(ui, 2));
    places.words = rect_inset(cut_top(&bar, ui_px(ui, WORDS_ROW)), ui_px(ui, 4), 0);
    places.controls = cut_top(&bar, ui_px(ui, CONTROLS_ROW));
    if (lab->lesson >= 0 && lab->view < VIEW_EDIT)
        lesson_draw_card(desk, lab->lesson, &places.body);
    else if (desk_offer_draft(desk, &places.body) && lab->view == VIEW_EDIT)
        enter_view(lab, VIEW_EDIT);
    lab->views[lab->view]->type->draw(lab->views[lab->view], places);
}

static bool is_animating(const Screen *screen)
{
    const Lab *lab = (const Lab *)screen;
    const Desk *desk = &lab->desk;
    return lab->animating || desk->wanted_view != lab->view || desk->errand.kind != ERRAND_NONE ||
           (lab->view != VIEW_LESSONS &&
            scene_has_effects(desk->session->scene, desk->session->clock));
}

static void set_on_top(Screen *screen, bool on_top)
{
    Lab *lab = (Lab *)screen;
    lab->desk.camera_control = (CameraControl){0};
    lab->controls.held = END_NONE;
    // This is also how every way of quitting reaches the draft.
    if (!on_top)
        leave_view(lab);
}

static void free_lab(Screen *screen)
{
    Lab *lab = (Lab *)screen;
    for (int i = 0; i < VIEW_COUNT; i++) {
        if (lab->views[i]->type->clear)
            lab->views[i]->type->clear(lab->views[i]);
        g_free(lab->views[i]);
    }
    experiment_clear(&lab->controls.experiment);
    lab_art_free(lab->desk.art);
    g_free(lab);
}

static Screen *lab_new(Director *director, Stage *stage, Profile *profile, Session *session,
                       ViewId first)
{
    static const ScreenType type = {"lab", event, update, draw, is_animating, set_on_top, free_lab};
    Lab *lab = g_new0(Lab, 1);
    lab->screen.type = &type;
    lab->director = director;
    lab->resets = stage->resets;
    lab->lesson = lesson_of_path(session->path);
    lab->desk = (Desk){.stage = stage,
                       .profile = profile,
                       .session = session,
                       .art = lab_art_new(stage->renderer, stage->text),
                       .subject = inspect_first_subject(game_sim(session->game))};
    lab->controls =
        (ExperimentControls){.desk = &lab->desk, .experiment.query.algorithm = ALGORITHM_ASTAR};
    lab->views[VIEW_INSPECT] = inspect_view_new(&lab->desk);
    lab->views[VIEW_SEARCH] = search_view_new(&lab->controls);
    lab->views[VIEW_COMPARE] = compare_view_new(&lab->controls);
    lab->views[VIEW_EDIT] = edit_view_new(&lab->desk);
    lab->views[VIEW_LESSONS] = lessons_view_new(&lab->desk);
    scene_clear_effects(session->scene);
    if (lab->lesson >= 0) {
        lab->controls.experiment.query.algorithm = lesson(lab->lesson)->algorithm;
        first = lesson(lab->lesson)->view;
    }
    enter_view(lab, first);
    return &lab->screen;
}

Screen *lab_screen_new(Director *director, Stage *stage, Profile *profile, Session *session)
{
    return lab_new(director, stage, profile, session, VIEW_INSPECT);
}

void lab_open_lesson(Director *director, Stage *stage, Profile *profile, int index)
{
    g_autofree char *path = lab_lesson_path(index);
    const char *script = lesson(index)->script;
    if (script ? director_watch(director, path, script) : director_play(director, path))
        director_push(director,
                      lab_screen_new(director, stage, profile, director_session(director)));
}

void lab_open_blank(Director *director, Stage *stage, Profile *profile)
{
    Level *level = level_new_room(BLANK_WIDTH, BLANK_HEIGHT);
    level_set_name(level, "My map");
    director_play_level(director, level);
    Session *session = director_session(director);
    if (session)
        director_push(director, lab_new(director, stage, profile, session, VIEW_EDIT));
}

void lab_notice_draft(Stage *stage, const Profile *profile, const Session *session)
{
    if (session->path && draft_exists(profile->folder, session->path))
        toasts_add(stage->toasts, TOAST_NOTE,
                   "The path lab (%s) has your unsaved edits of this map",
                   action_key_name(profile->settings, ACTION_LAB));
}
