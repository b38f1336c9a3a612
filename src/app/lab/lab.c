// The lab's screen: a bar of tabs, one view at a time, and a bar for that view's controls.
#include "lab.h"

#include "edit_actions.h"
#include "form.h"
#include "lessons.h"
#include "menus/menus.h"
#include "views.h"

enum { TOP_BAR = 46, WORDS_ROW = 34, CONTROLS_ROW = 32, BLANK_WIDTH = 21, BLANK_HEIGHT = 13 };

typedef struct Lab {
    Screen screen;
    Director *director;
    Bench bench;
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
    lab->view = lab->bench.wanted_view = id;
    lab->bench.camera_control = (CameraControl){0};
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
    Bench *bench = &lab->bench;
    Errand errand = bench->errand;
    bench->errand.kind = ERRAND_NONE;
    if (errand.kind == ERRAND_LESSON) {
        lab_open_lesson(lab->director, bench->stage, bench->profile, errand.lesson);
    } else if (errand.kind == ERRAND_BLANK_MAP) {
        lab_open_blank(lab->director, bench->stage, bench->profile);
    } else {
        if (!bench->session->watching)
            game_drop_future(bench->session->game);
        session_refresh_scene(bench->session);
        director_pop(lab->director);
    }
}

// Before each event and frame, so that none goes to a view that the player has left.
static void follow_wishes(Lab *lab)
{
    if (lab->bench.errand.kind != ERRAND_NONE) {
        run_errand(lab);
    } else if (lab->bench.wanted_view != lab->view) {
        leave_view(lab);
        ui_reset(lab->bench.stage->ui);
        enter_view(lab, lab->bench.wanted_view);
    }
}

static void event(Screen *screen, const SDL_Event *input)
{
    Lab *lab = (Lab *)screen;
    Bench *bench = &lab->bench;
    View *view = lab->views[lab->view];
    Action action = action_pressed(bench->profile->settings, input);
    // By place, since some layouts need Shift for digits.
    int digit = plain_key(input) ? (int)input->key.keysym.scancode - SDL_SCANCODE_1 : -1;
    if (action == ACTION_LAB || action == ACTION_MENU)
        bench->errand.kind = ERRAND_PLAY;
    else if (action == ACTION_HELP)
        director_push(lab->director, help_screen_new(lab->director, bench->stage, bench->profile));
    else if (action == ACTION_NONE && digit >= 0 && digit < VIEW_COUNT)
        bench->wanted_view = (ViewId)digit;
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
        lab->bench.session->clock += seconds;
    follow_wishes(lab);
}

static void draw_top_bar(Lab *lab, SDL_Rect bar)
{
    Bench *bench = &lab->bench;
    Ui *ui = bench->stage->ui;
    ui_panel(ui, bar, UI_PANEL);
    SDL_Rect row = rect_centred(bar, bar.w - 2 * ui_px(ui, UI_GAP), ui_px(ui, CONTROLS_ROW));
    for (ViewId id = 0; id < VIEW_COUNT; id++) {
        UiButton tab = tabs[id];
        tab.selected = id == lab->view;
        if (button_at_left(ui, &row, tab))
            bench->wanted_view = id;
    }
    UiButton play = {"Play on", "icon.play", "Leave the lab",
                     action_key_name(bench->profile->settings, ACTION_LAB), .primary = true};
    if (button_at_right(ui, &row, play))
        bench->errand.kind = ERRAND_PLAY;
    row = rect_inset(row, ui_px(ui, UI_GAP), 0);
    g_autofree char *title = g_strconcat("Path lab · ", bench_sim(bench)->level->name, NULL);
    bool fits = text_width(bench->stage->text, ui_style(ui, UI_BODY, UI_INK_DIM), title) <= row.w;
    ui_label(ui, row, UI_BODY, UI_INK_DIM, TEXT_CENTRE, fits ? title : "Path lab");
}

static void draw(Screen *screen)
{
    Lab *lab = (Lab *)screen;
    Bench *bench = &lab->bench;
    Ui *ui = bench->stage->ui;
    if (lab->resets != bench->stage->resets)
        lab_art_reset(bench->art);
    lab->resets = bench->stage->resets;
    session_refresh_scene(bench->session);

    Places places = {.body = ui_window(ui)};
    draw_top_bar(lab, cut_top(&places.body, ui_px(ui, TOP_BAR)));
    SDL_Rect bar = cut_bottom(&places.body, ui_px(ui, WORDS_ROW + CONTROLS_ROW + UI_GAP));
    ui_panel(ui, bar, UI_PANEL);
    bar = rect_inset(bar, ui_px(ui, UI_GAP), ui_px(ui, 2));
    places.words = rect_inset(cut_top(&bar, ui_px(ui, WORDS_ROW)), ui_px(ui, 4), 0);
    places.controls = cut_top(&bar, ui_px(ui, CONTROLS_ROW));
    if (lab->lesson >= 0 && lab->view < VIEW_EDIT)
        lesson_draw_card(bench, lab->lesson, &places.body);
    else if (bench_offer_draft(bench, &places.body) && lab->view == VIEW_EDIT)
        enter_view(lab, VIEW_EDIT);
    lab->views[lab->view]->type->draw(lab->views[lab->view], places);
}

static bool is_animating(const Screen *screen)
{
    const Lab *lab = (const Lab *)screen;
    const Bench *bench = &lab->bench;
    return lab->animating || bench->wanted_view != lab->view || bench->errand.kind != ERRAND_NONE ||
           (lab->view != VIEW_LESSONS &&
            scene_has_effects(bench->session->scene, bench->session->clock));
}

static void set_on_top(Screen *screen, bool on_top)
{
    Lab *lab = (Lab *)screen;
    lab->bench.camera_control = (CameraControl){0};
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
    lab_art_free(lab->bench.art);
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
    lab->bench = (Bench){.stage = stage,
                         .profile = profile,
                         .session = session,
                         .art = lab_art_new(stage->renderer, stage->text),
                         .subject = inspect_first_subject(game_sim(session->game)),
                         .subject_fresh = true};
    lab->controls =
        (ExperimentControls){.bench = &lab->bench, .experiment.query.algorithm = ALGORITHM_ASTAR};
    lab->views[VIEW_INSPECT] = inspect_view_new(&lab->bench);
    lab->views[VIEW_SEARCH] = search_view_new(&lab->controls);
    lab->views[VIEW_COMPARE] = compare_view_new(&lab->controls);
    lab->views[VIEW_EDIT] = edit_view_new(&lab->bench);
    lab->views[VIEW_LESSONS] = lessons_view_new(&lab->bench);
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
                   "You left unsaved edits of this map. Press %s to get them back.",
                   action_key_name(profile->settings, ACTION_LAB));
}
