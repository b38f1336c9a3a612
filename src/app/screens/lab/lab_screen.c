// The lab's screen: a bar of tabs, one view at a time, and a bar for that view's controls.
#include "lab_screen.h"

#include "common/edit_actions.h"
#include "common/form.h"
#include "lessons/lesson_player.h"
#include "lessons/lessons_view.h"
#include "views.h"

enum { TOP_BAR = 46, WORDS_ROW = 34, CONTROLS_ROW = 32 };
enum { LONGEST_STEP_TICKS = 120 * TICKS_PER_SECOND };

typedef struct LabScreen {
    Screen screen;
    Lab lab;
    ExperimentControls controls;
    View *views[VIEW_COUNT];
    ViewId view;
    LessonPlayer *lesson; // or NULL
    int resets;           // the display's count when the art's textures were made
    uint64_t revision;    // of the game, when the lab opened
    bool animating;
} LabScreen;

static const UiButton tabs[VIEW_COUNT] = {
    [VIEW_INSPECT] = {"Inspect", "icon.inspect", "What is each mover thinking?", "1"},
    [VIEW_SEARCH] = {"Search", "icon.route", "Watch a search spread", "2"},
    [VIEW_COMPARE] = {"Compare", "icon.compare", "Up to four searches side by side", "3"},
    [VIEW_EDIT] = {"Edit", "icon.pencil", "Change the level, and play on in it", "4"},
    [VIEW_LESSONS] = {"Lessons", "icon.book", "Short lessons, each with something to do", "5"},
};

static void enter_view(LabScreen *self, ViewId id)
{
    View *view = self->views[id];
    self->view = self->lab.wanted_view = id;
    self->lab.camera_control = (CameraControl){0};
    self->lab.own_camera = NULL;
    self->animating = true;
    if (view->type->enter)
        view->type->enter(view);
}

static void leave_view(LabScreen *self)
{
    View *view = self->views[self->view];
    if (view->type->leave)
        view->type->leave(view);
}

static void leave_lab(LabScreen *self)
{
    Lab *lab = &self->lab;
    ScreenRequest exit = lab->exit;
    lab->exit.to = GO_NOWHERE;
    leave_view(self);
    if (exit.to == GO_BACK && lab->session->source.is_being_made)
        session_test_from_start(lab->session);
    // Orders that the lab has stepped back over are dropped, but a plan that it left alone stays.
    if (exit.to == GO_BACK && !lab->session->watching &&
        game_revision(lab->session->game) != self->revision)
        game_drop_future(lab->session->game);
    session_refresh_scene(lab->session);
    screen_ask(&self->screen, exit);
}

// Sets the lab up as the lesson's step has it. The world is left alone unless `from_start`.
static void show_step(LabScreen *self, bool from_start)
{
    const LessonStep *step = lesson_player_step(self->lesson);
    enter_view(self, lesson_player_set_up(self->lesson, from_start));
    lesson_player_begin_step(self->lesson);
    if (self->view == VIEW_INSPECT && from_start && step->at != STEP_PLAYS)
        inspect_view_go_to(self->views[VIEW_INSPECT], MIN(step->at, LONGEST_STEP_TICKS));
}

// Before each event and frame, so that none goes to a view that the player has left.
static void switch_view_or_leave(LabScreen *self)
{
    if (self->lab.exit.to != GO_NOWHERE) {
        leave_lab(self);
    } else if (self->lesson && lesson_player_has_new_step(self->lesson)) {
        leave_view(self);
        show_step(self, true);
    } else if (self->lab.wanted_view != self->view) {
        leave_view(self);
        ui_reset(self->lab.display->ui);
        enter_view(self, self->lab.wanted_view);
        if (self->lesson)
            lesson_player_follow_view(self->lesson, self->view);
    }
}

static void handle(Screen *screen, const Intent *intent)
{
    LabScreen *self = (LabScreen *)screen;
    Lab *lab = &self->lab;
    View *view = self->views[self->view];
    Action action = intent->action;
    int tab = (int)action - ACTION_FIRST_TAB;
    if (action == ACTION_LAB || action == ACTION_MENU)
        lab->exit.to = GO_BACK;
    else if (action == ACTION_HELP)
        screen_go(screen, GO_HELP);
    else if (tab >= 0 && tab < VIEW_COUNT)
        lab->wanted_view = (ViewId)tab;
    else if (view->type->handle)
        view->type->handle(view, intent);
    switch_view_or_leave(self);
}

static void update(Screen *screen, double seconds)
{
    LabScreen *self = (LabScreen *)screen;
    View *view = self->views[self->view];
    self->animating = view->type->update && view->type->update(view, seconds);
    if (self->lesson)
        self->animating |= lesson_player_check(self->lesson, self->view);
    if (self->animating)
        self->lab.session->view.clock += seconds;
    switch_view_or_leave(self);
}

static void draw_top_bar(LabScreen *self, SDL_Rect bar)
{
    Lab *lab = &self->lab;
    Ui *ui = lab->display->ui;
    ui_panel(ui, bar, UI_PANEL);
    SDL_Rect row = rect_centred(bar, bar.w - 2 * ui_px(ui, UI_GAP), ui_px(ui, CONTROLS_ROW));
    for (ViewId id = 0; id < VIEW_COUNT; id++) {
        UiButton tab = tabs[id];
        tab.selected = id == self->view;
        if (tab.selected) // or it would cover the view that it has just opened
            tab.tip = tab.key = NULL;
        if (button_at_left(ui, &row, tab))
            lab->wanted_view = id;
    }
    UiButton play = {"Play on", "icon.play", "Leave the lab",
                     action_key_name(lab->profile->settings, ACTION_LAB), .primary = true};
    if (lab->session->source.is_being_made) {
        play.label = "Test from start";
        play.tip = "Play it, and come back to it as it is now";
    }
    if (button_at_right(ui, &row, play))
        lab->exit.to = GO_BACK;
    row = rect_inset(row, ui_px(ui, UI_GAP), 0);
    g_autofree char *title = g_strconcat("Path lab · ", lab_sim(lab)->level->name, NULL);
    bool fits = text_width(lab->display->text, ui_style(ui, UI_BODY, UI_INK_DIM), title) <= row.w;
    ui_label(ui, row, UI_BODY, UI_INK_DIM, TEXT_CENTRE, fits ? title : "Path lab");
}

static void draw(Screen *screen)
{
    LabScreen *self = (LabScreen *)screen;
    Lab *lab = &self->lab;
    Ui *ui = lab->display->ui;
    if (self->resets != lab->display->resets)
        lab_art_reset(lab->art);
    self->resets = lab->display->resets;
    session_refresh_scene(lab->session);

    screen->map_use =
        self->view == VIEW_COMPARE || self->view == VIEW_LESSONS ? MAP_UNUSED : MAP_DIRECT;
    screen->camera = lab->own_camera;
    Places places = {.body = ui_window(ui)};
    ui_fill(ui, places.body, COLOUR_VOID);
    draw_top_bar(self, cut_top(&places.body, ui_px(ui, TOP_BAR)));
    SDL_Rect bar = cut_bottom(&places.body, ui_px(ui, WORDS_ROW + CONTROLS_ROW + UI_GAP));
    ui_panel(ui, bar, UI_PANEL);
    bar = rect_inset(bar, ui_px(ui, UI_GAP), ui_px(ui, 2));
    places.words = rect_inset(cut_top(&bar, ui_px(ui, WORDS_ROW)), ui_px(ui, 4), 0);
    places.controls = cut_top(&bar, ui_px(ui, CONTROLS_ROW));
    if (self->lesson && self->view < VIEW_EDIT)
        lesson_player_draw(self->lesson, &places.body);
    else if (lab_offer_draft(lab, &places.body) && self->view == VIEW_EDIT)
        enter_view(self, VIEW_EDIT);
    self->views[self->view]->type->draw(self->views[self->view], places);
    if (self->lesson && (self->view == VIEW_INSPECT || self->view == VIEW_SEARCH))
        lesson_player_mark_answer(self->lesson,
                                  lab->own_camera ? lab->own_camera : lab->session->view.camera);
}

static bool is_animating(const Screen *screen)
{
    const LabScreen *self = (const LabScreen *)screen;
    const Lab *lab = &self->lab;
    return self->animating || (self->lesson && lesson_player_has_new_step(self->lesson)) ||
           lab->wanted_view != self->view || lab->exit.to != GO_NOWHERE ||
           (self->view != VIEW_LESSONS &&
            scene_has_effects(lab->session->view.scene, lab->session->view.clock));
}

static void set_on_top(Screen *screen, bool on_top)
{
    LabScreen *self = (LabScreen *)screen;
    self->lab.camera_control = (CameraControl){0};
    self->controls.held = END_NONE;
    // This is also how every way of quitting reaches the draft.
    if (!on_top)
        leave_view(self);
}

static void free_lab(Screen *screen)
{
    LabScreen *self = (LabScreen *)screen;
    for (int i = 0; i < VIEW_COUNT; i++) {
        if (self->views[i]->type->clear)
            self->views[i]->type->clear(self->views[i]);
        g_free(self->views[i]);
    }
    lesson_player_free(self->lesson);
    controls_clear(&self->controls);
    lab_art_free(self->lab.art);
    g_free(self);
}

static void describe(Screen *screen, GString *line)
{
    const LabScreen *self = (const LabScreen *)screen;
    const Camera *camera =
        self->lab.own_camera ? self->lab.own_camera : self->lab.session->view.camera;
    SDL_Point origin = camera_origin(camera);
    g_string_append_printf(line, " view=%s shown=%d,%d,%d", tabs[self->view].label, origin.x,
                           origin.y, (int)camera_tile_width(camera));
    if (self->lesson)
        lesson_player_describe(self->lesson, line);
}

Screen *lab_screen_new(ScreenContext context)
{
    Display *display = context.display;
    Session *session = context.session;
    static const ScreenType type = {.name = "lab",
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .set_on_top = set_on_top,
                                    .free = free_lab,
                                    .describe = describe};
    ViewId first = session->source.is_being_made ? VIEW_EDIT : VIEW_INSPECT;
    if (session->source.is_being_made)
        session_test_from_start(session);
    LabScreen *self = g_new0(LabScreen, 1);
    self->screen.type = &type;
    self->revision = game_revision(session->game);
    self->resets = display->resets;
    self->lab = (Lab){.display = display,
                      .profile = context.profile,
                      .session = session,
                      .art = lab_art_new(display->renderer, display->text),
                      .subject = inspect_first_subject(game_sim(session->game)),
                      .answer = NO_TILE};
    self->controls = (ExperimentControls){.lab = &self->lab, .experiment = experiment_new()};
    self->views[VIEW_INSPECT] = inspect_view_new(&self->lab);
    self->views[VIEW_SEARCH] = search_view_new(&self->controls);
    self->views[VIEW_COMPARE] = compare_view_new(&self->controls);
    self->views[VIEW_EDIT] = edit_view_new(&self->lab);
    self->views[VIEW_LESSONS] = lessons_view_new(&self->lab);
    scene_clear_effects(session->view.scene);
    self->lesson = lesson_player_new(&self->controls);
    if (self->lesson && first != VIEW_EDIT)
        show_step(self, context.request && context.request->to == GO_LESSON);
    else
        enter_view(self, first);
    return &self->screen;
}
