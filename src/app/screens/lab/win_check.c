#include "win_check.h"

#include "common/edit_actions.h"
#include "common/form.h"

enum { LAZY_WORK = WORK_PER_SECOND / 2, ROOM_FOR_LABELS = 430 };

void win_check_forget(WinCheck *check)
{
    solution_clear(&check->solution);
    lazy_check_free(check->lazy);
    level_free(check->level);
    route_free(&check->walk);
    *check = (WinCheck){.shows_walk = check->shows_walk};
}

void win_check_notice(WinCheck *check, const Level *level)
{
    if (check->level && level_hash(check->level) != level_hash(level))
        win_check_forget(check);
}

static void ask(WinCheck *check, WinQuestion question)
{
    static const SolverOptions searches[] = {
        [ASK_UNSEEN] = {.limit = 3 * (Work)WORK_PER_SECOND},
        [ASK_SEEN] = {.rules.seen = true, .limit = WORK_PER_SECOND},
        [ASK_PAR] = {.rules.fair = true, .best = true, .limit = WORK_PER_SECOND},
    };
    solution_clear(&check->solution);
    g_clear_pointer(&check->lazy, lazy_check_free);
    check->question = question;
    if (question == ASK_STRAIGHT || question == ASK_SAFE) {
        Laziness laziness = question == ASK_SAFE ? LAZY_SAFE : LAZY_STRAIGHT;
        check->lazy = lazy_check_new(check->level, laziness, LAZY_WORK);
    } else if (question != ASK_NOTHING) {
        SolverOptions options = searches[question];
        options.rules.seen |= check->is_seen;
        solution_begin(&check->solution, check->level, options);
    }
}

static void take_answer(WinCheck *check, const Answer *answer)
{
    if (answer->verdict == VERDICT_WON) {
        route_free(&check->walk);
        check->walk = check->solution.walk;
        check->solution.walk = (Route){0};
        check->ticks = answer->win.end_tick;
        check->is_seen |= check->question == ASK_SEEN;
    }
    if (check->question == ASK_PAR) {
        check->par = answer->verdict == VERDICT_WON ? win_suggested_par(&answer->win) : 0;
        ask(check, ASK_NOTHING);
        return;
    }
    check->verdict = answer->verdict;
    check->proof = answer->proof;
    if (answer->verdict == VERDICT_WON)
        ask(check, ASK_STRAIGHT);
    else
        ask(check, check->question == ASK_UNSEEN && !answer->proof ? ASK_SEEN : ASK_NOTHING);
}

static void try_laziness(WinCheck *check, Deadline deadline)
{
    while (!lazy_check_advance(check->lazy, FRAME_SLICE))
        if (deadline_has_passed(deadline))
            return;
    if (lazy_check_result(check->lazy) == LAZY_WINS)
        check->lazy_way = check->question == ASK_STRAIGHT ? "clicking straight at each goal"
                                                          : "always going when safe";
    ask(check, check->question == ASK_STRAIGHT && !check->lazy_way ? ASK_SAFE : ASK_PAR);
}

bool win_check_update(WinCheck *check, const Level *level)
{
    if (check->question == ASK_NOTHING || level->exit_count == 0)
        return false;
    Deadline deadline = deadline_in(SOLVING_MILLISECONDS);
    if (!check->level) {
        check->level = level_copy(level);
        ask(check, ASK_UNSEEN);
    } else if (check->lazy) {
        try_laziness(check, deadline);
    } else {
        const Answer *answer = solution_advance(&check->solution, check->level, deadline);
        if (answer)
            take_answer(check, answer);
    }
    return true;
}

void win_check_draw_walk(const WinCheck *check, const Lab *lab)
{
    if (check->shows_walk && check->walk.count > 1)
        lab_art_route(lab->art, lab->session->view.camera, &check->walk, COLOUR_LILAC);
}

static char *answer_words(const WinCheck *check, UiInk *ink)
{
    *ink = check->verdict == VERDICT_IMPOSSIBLE ? UI_INK_DANGER : UI_INK_DIM;
    if (check->verdict == VERDICT_IMPOSSIBLE)
        return g_strdup_printf("It cannot be won: %s", check->proof);
    if (check->verdict == VERDICT_UNKNOWN)
        return g_strdup(check->question == ASK_NOTHING ? "No win found, though there may be one"
                                                       : "Can it be won? Thinking…");
    *ink = check->lazy_way || check->is_seen ? UI_INK_ACCENT : UI_INK_GOOD;
    if (check->lazy_way)
        return g_strdup_printf("Too easy: %s wins", check->lazy_way);
    return g_strdup_printf("It can be won%s in %s", check->is_seen ? ", but seen," : " unseen",
                           seconds_words((double)check->ticks / TICKS_PER_SECOND).text);
}

static void set_par(Editor *editor, int par)
{
    Level *level = level_copy(editor_level(editor));
    level->par = par;
    editor_commit(editor, level);
    editor_end_stroke(editor);
}

void win_check_draw(WinCheck *check, Lab *lab, SDL_Rect row, const char *detail)
{
    Ui *ui = lab->display->ui;
    Words par = format_words("Par %d s", check->par / TICKS_PER_SECOND);
    if (check->par > 0 && check->par != editor_level(lab_editor(lab))->par &&
        button_at_right(
            ui, &row,
            (UiButton){par.text, .tip = "Set the par a little above the best fair win found"}))
        set_par(lab_editor(lab), check->par);
    UiButton show = {row.w >= ui_px(ui, ROOM_FOR_LABELS) ? "Show" : NULL, "icon.hint",
                     "Show the way that wins", .selected = check->shows_walk};
    if (check->verdict == VERDICT_WON && button_at_right(ui, &row, show))
        check->shows_walk = !check->shows_walk;
    UiInk ink;
    g_autofree char *words = answer_words(check, &ink);
    g_autofree char *tip = g_strdup_printf("%s · %s", words, detail);
    ui_label(ui, row, UI_SMALL, ink, TEXT_CENTRE, words);
    ui_tip(ui, row, tip, NULL);
}
