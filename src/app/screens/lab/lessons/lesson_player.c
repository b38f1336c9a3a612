#include "lesson_player.h"

#include "lessons.h"
#include "screens/lab/common/repath_trial.h"
#include "task_check.h"
#include "tiptoe/view/sound.h"

typedef enum Verdict { VERDICT_OPEN, VERDICT_WRONG, VERDICT_OFF_LIMITS, VERDICT_DONE } Verdict;

struct LessonPlayer {
    ExperimentControls *controls;
    Lab *lab;
    Lesson *lesson;
    int number;      // among the game's own, from 1, or 0
    char *next_path; // of the game's next, or NULL
    int step, wanted_step;
    Verdict verdict;
    Change off_limits; // for that verdict
    Tile answer;       // the latest click, or NO_TILE
    int scrolled;
    Command orders[LESSON_MAX_TILES];
};

enum { CARD_PAD = 12, CARD_GAP = 6, LARGE_TEXT_FROM = 1100 };

LessonPlayer *lesson_player_new(ExperimentControls *controls)
{
    Lab *lab = controls->lab;
    const MapSource *source = &lab->session->source;
    const char *text = source->file->text;
    if (!source->path || !lesson_is_in(text))
        return NULL;
    GError *error = NULL;
    g_autofree char *name = g_filename_display_basename(source->path);
    Lesson *lesson = lesson_parse(name, text, strlen(text), &error);
    toasts_add_error(lab->display->toasts, error);
    if (!lesson)
        return NULL;
    int number = lesson_of_path(source->path) + 1;
    int step = MIN(source->lesson_step, lesson->step_count - 1);
    lab->in_lesson = true;
    LessonPlayer player = {
        controls, lab,  lesson,           number, number ? lesson_path(number) : NULL,
        step,     step, .answer = NO_TILE};
    return g_memdup2(&player, sizeof player);
}

void lesson_player_free(LessonPlayer *player)
{
    if (!player)
        return;
    lesson_free(player->lesson);
    g_free(player->next_path);
    g_free(player);
}

const LessonStep *lesson_player_step(const LessonPlayer *player)
{
    return &player->lesson->steps[player->wanted_step];
}

bool lesson_player_has_new_step(const LessonPlayer *player)
{
    return player->wanted_step != player->step;
}

static ViewId view_of(const LessonStep *step)
{
    return step->search_count == 0   ? VIEW_INSPECT
           : step->search_count == 1 ? VIEW_SEARCH
                                     : VIEW_COMPARE;
}

static void start_world(const LessonPlayer *player, const LessonStep *step)
{
    Session *session = player->lab->session;
    const Level *level = player->lesson->level;
    session_take_over(session);
    session_restart(session);
    session->pause = PAUSE_UNTIL_ORDER;
    const Level *now = lab_sim(player->lab)->level;
    if (now->repath_calm != level->repath_calm || now->repath_alert != level->repath_alert)
        repath_trial_set(player->lab, level->repath_calm, level->repath_alert);
    game_set_plan(session->game, player->lab->lesson_orders);
    session->scripted = step->walk.count > 0;
    session_refresh_scene(session);
}

ViewId lesson_player_set_up(LessonPlayer *player, bool from_start)
{
    Lab *lab = player->lab;
    Experiment *experiment = &player->controls->experiment;
    const LessonStep *step = lesson_player_step(player);
    lab->session->source.lesson_step = player->step = player->wanted_step;
    for (int i = 0; i < step->walk.count; i++)
        player->orders[i] = (Command){
            .tick = step->walk_tick, i ? COMMAND_QUEUE : COMMAND_CLICK, step->walk.tiles[i]};
    lab->lesson_orders = (Orders){player->orders, step->walk.count};
    if (from_start) {
        start_world(player, step);
        inspect_pick(lab_sim(lab), position_of(step->subject), 1, &lab->subject);
    }
    lab->subject_fresh = false;
    if (step->search_count > 0) {
        experiment_set_grid(experiment, sim_grid(lab_sim(lab)));
        experiment->query = step->searches[0];
    }
    if (step->search_count >= LEAST_COMPARED) {
        memcpy(experiment->compared, step->searches, sizeof experiment->compared);
        experiment->compared_count = step->search_count;
    }
    return view_of(step);
}

void lesson_player_begin_step(LessonPlayer *player)
{
    const LessonStep *step = lesson_player_step(player);
    ExperimentControls *controls = player->controls;
    player->verdict = VERDICT_OPEN;
    player->answer = NO_TILE;
    player->scrolled = 0;
    player->lab->wants_answer = step->task.kind == TASK_CLICK;
    if (step->search_count == 0)
        return;
    controls->shows_machinery = step->shows_machinery;
    if (step->at != STEP_PLAYS) {
        experiment_finish(&controls->experiment);
        experiment_stop_at(&controls->experiment, step->at);
    }
    controls_set_guessing(controls, step->task.kind == TASK_GUESS);
}

void lesson_player_follow_view(LessonPlayer *player, ViewId view)
{
    const LessonStep *step = lesson_player_step(player);
    player->lab->wants_answer = false;
    if (view == view_of(step) && step->task.kind != TASK_NONE && player->verdict != VERDICT_DONE)
        lesson_player_begin_step(player);
}

static Verdict judge_click(LessonPlayer *player, const Task *task)
{
    Lab *lab = player->lab;
    if (tile_is_none(lab->answer))
        return player->verdict;
    player->answer = lab->answer;
    lab->answer = NO_TILE;
    for (int i = 0; i < task->answers.count; i++)
        if (tile_equal(task->answers.tiles[i], player->answer))
            return VERDICT_DONE;
    return VERDICT_WRONG;
}

static Verdict judge(LessonPlayer *player, ViewId view)
{
    const LessonStep *step = lesson_player_step(player);
    const ExperimentControls *controls = player->controls;
    if (step->task.kind == TASK_CLICK)
        return judge_click(player, &step->task);
    if (step->task.kind == TASK_NONE || view != view_of(step) || controls->held != END_NONE)
        return player->verdict;

    Attempt attempt = {player->lesson, step, lab_sim(player->lab), &controls->experiment};
    unsigned changes = attempt_changes(attempt), forbidden = changes & ~step->task.changes;
    if (forbidden) {
        player->off_limits = (Change)g_bit_nth_lsf(forbidden, -1);
        return VERDICT_OFF_LIMITS;
    }
    if (step->task.kind == TASK_CHANGE)
        return attempt_meets_conditions(attempt) ? VERDICT_DONE
               : changes                         ? VERDICT_WRONG
                                                 : VERDICT_OPEN;
    if (controls->guesses.right >= step->task.guesses)
        return VERDICT_DONE;
    return tile_is_none(controls->guesses.missed) ? VERDICT_OPEN : VERDICT_WRONG;
}

bool lesson_player_check(LessonPlayer *player, ViewId view)
{
    Verdict before = player->verdict;
    if (before == VERDICT_DONE || lesson_player_has_new_step(player))
        return false;
    player->verdict = judge(player, view);
    if (player->verdict == VERDICT_DONE) {
        player->lab->wants_answer = false;
        sound_play(player->lab->display->sound, CUE_MEDAL);
    }
    return player->verdict != before;
}

void lesson_player_mark_answer(const LessonPlayer *player, const Camera *camera)
{
    if (!tile_is_none(player->answer))
        lab_art_corners(player->lab->art, camera, camera_tile_rect(camera, player->answer),
                        player->verdict == VERDICT_DONE ? COLOUR_MINT : COLOUR_RED);
}

void lesson_player_describe(const LessonPlayer *player, GString *line)
{
    static const char *const verdicts[] = {"open", "wrong", "off-limits", "done"};
    g_string_append_printf(line, " lesson=%d step=%d task=%s", player->number, player->step + 1,
                           verdicts[player->verdict]);
}

// --- The card ---

// The line below a step's text, or NULL.
static char *feedback_on(const LessonPlayer *player, const LessonStep *step, Verdict verdict)
{
    if (step->task.kind == TASK_NONE)
        return NULL;
    if (verdict == VERDICT_DONE)
        return g_strconcat("Right. ", step->answer, NULL);
    if (verdict == VERDICT_OFF_LIMITS)
        return g_strdup_printf("This task keeps %s as it was. Put that back, or press Reset.",
                               change_title(player->off_limits));
    if (verdict == VERDICT_WRONG)
        return g_strconcat("Not yet. ", step->clue, NULL);
    if (step->task.kind == TASK_GUESS && !player->controls->guesses.is_on)
        return g_strdup("To go on, turn on “Guess the next tile” in Search, or press Reset.");
    if (step->task.kind == TASK_GUESS)
        return g_strdup_printf("Your turn: %d of %d so far.", player->controls->guesses.right,
                               step->task.guesses);
    return g_strdup("Your turn.");
}

static TextStyle text_style(Ui *ui, UiInk ink)
{
    return ui_style(ui, ui_window(ui).w >= ui_px(ui, LARGE_TEXT_FROM) ? UI_BODY : UI_SMALL, ink);
}

static int height_of(Display *display, int width, const char *words)
{
    return words ? text_wrapped_size(display->text, text_style(display->ui, UI_INK), width, words).y
                 : 0;
}

// With its longest feedback, so that the map does not move under the pointer.
static int text_height(const LessonPlayer *player, const LessonStep *step, int width)
{
    int feedback = 0;
    for (Verdict verdict = 0; verdict <= VERDICT_DONE; verdict++) {
        g_autofree char *words = feedback_on(player, step, verdict);
        feedback = MAX(feedback, height_of(player->lab->display, width, words));
    }
    return height_of(player->lab->display, width, step->text) + feedback;
}

static void draw_buttons(LessonPlayer *player, SDL_Rect *row)
{
    Lab *lab = player->lab;
    Ui *ui = lab->display->ui;
    bool is_last = player->step + 1 == player->lesson->step_count;
    bool has_task = player->lesson->steps[player->step].task.kind != TASK_NONE;
    UiButton next = {!is_last            ? "Next"
                     : player->next_path ? "Next lesson"
                                         : "All lessons",
                     .primary = !has_task || player->verdict == VERDICT_DONE};
    // As wide in every step, so that the buttons stay under the pointer.
    int width = ui_button_width(ui, (UiButton){.label = "Next lesson"}, row->h);
    if (ui_button(ui, cut_right(row, width), next)) {
        if (!is_last)
            player->wanted_step = player->step + 1;
        else if (player->next_path)
            lab->exit = (ScreenRequest){GO_LESSON, .path = player->next_path};
        else
            lab->wanted_view = VIEW_LESSONS;
    }
    cut_right(row, ui_px(ui, 4));
    if (button_at_right(ui, row, (UiButton){"Back", .disabled = player->step == 0}))
        player->wanted_step = player->step - 1;
    if (button_at_right(
            ui, row,
            (UiButton){"Reset",
                       .tip = "Read the lesson's file again, and set this step up afresh"}))
        lab->exit =
            (ScreenRequest){GO_LESSON, lab->session->source.path, .lesson_step = player->step};
}

static void draw_header(LessonPlayer *player, SDL_Rect row)
{
    Ui *ui = player->lab->display->ui;
    draw_buttons(player, &row);
    cut_right(&row, ui_px(ui, UI_GAP));
    ui_label(ui, cut_right(&row, ui_px(ui, 100)), UI_SMALL, UI_INK_DIM, TEXT_RIGHT,
             format_words("Step %d of %d", player->step + 1, player->lesson->step_count).text);
    Words number = player->number ? format_words("Lesson %d: ", player->number) : (Words){""};
    g_autofree char *title = g_strconcat(number.text, lab_sim(player->lab)->level->name, NULL);
    ui_label(ui, row, UI_STRONG, UI_INK_ACCENT, TEXT_LEFT, title);
}

void lesson_player_draw(LessonPlayer *player, SDL_Rect *area)
{
    Display *display = player->lab->display;
    Ui *ui = display->ui;
    const LessonStep *step = &player->lesson->steps[player->step];
    int pad = ui_px(ui, CARD_PAD), gap = ui_px(ui, CARD_GAP), header = ui_px(ui, UI_SMALL_ROW);
    int height = text_height(player, step, area->w - 2 * pad), room = MIN(height, area->h / 4);
    if (room < height) // the scroll bar narrows it
        height = text_height(player, step, area->w - 2 * pad - ui_px(ui, UI_SMALL_ROW));
    SDL_Rect card = cut_top(area, header + room + 2 * gap + gap / 2);
    ui_panel(ui, card, UI_NOTICE);
    card = rect_inset(card, pad, gap);
    draw_header(player, cut_top(&card, header));

    SDL_Rect text = ui_scroll_begin(ui, card, height, &player->scrolled);
    cut_top(&text, text_draw_wrapped(display->text, text_style(ui, UI_INK), text, step->text));
    g_autofree char *feedback = feedback_on(player, step, player->verdict);
    UiInk ink = player->verdict == VERDICT_DONE ? UI_INK_GOOD : UI_INK_ACCENT;
    text_draw_wrapped(display->text, text_style(ui, ink), text, feedback);
    ui_scroll_end(ui);
}
