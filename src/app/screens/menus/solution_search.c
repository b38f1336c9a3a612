// "Watch a solution" on a map that came with none: looks for one, and then shows it.
#include "menu.h"
#include "session/solution.h"

// Each is tried if the one before finds nothing.
static const SolverOptions TRIES[] = {
    {.rules.fair = true, .limit = WORK_PER_SECOND},
    {.limit = 10 * (Work)WORK_PER_SECOND},
    {.rules.seen = true, .limit = 5 * (Work)WORK_PER_SECOND},
};

typedef struct SolutionSearch {
    Menu menu;
    Solution solution;
    size_t tries;  // begun
    char *outcome; // once it has finished
} SolutionSearch;

static void watch(SolutionSearch *search)
{
    const Session *session = search->menu.session;
    bool is_as_saved = !game_was_edited(session->game) && !session->source.tested;
    g_autofree char *replay = replay_format(game_recording(search->solution.game), NULL);
    screen_ask(&search->menu.screen,
               (ScreenRequest){GO_WATCH, is_as_saved ? session->source.path : NULL, replay,
                               .progress_id = is_as_saved ? session->source.progress_id : NULL});
}

static void update(Screen *screen, double seconds)
{
    (void)seconds;
    SolutionSearch *search = (SolutionSearch *)screen;
    const Level *level = game_sim(search->menu.session->game)->level;
    if (search->outcome)
        return;
    if (!search->solution.solver)
        solution_begin(&search->solution, level, TRIES[search->tries++]);
    const Answer *answer =
        solution_advance(&search->solution, level, deadline_in(SOLVING_MILLISECONDS));
    if (!answer)
        return;
    if (answer->verdict == VERDICT_WON) {
        watch(search);
        search->outcome = g_strdup("A solution was found."); // if the player stays to keep edits
    } else if (answer->verdict == VERDICT_IMPOSSIBLE) {
        search->outcome = g_strdup_printf("This level cannot be won: %s.", answer->proof);
    } else if (search->tries == G_N_ELEMENTS(TRIES)) {
        search->outcome = g_strdup("No win was found, though there may be one.");
    }
    solution_clear(&search->solution);
}

static bool is_animating(const Screen *screen)
{
    return !((const SolutionSearch *)screen)->outcome;
}

static void draw(Screen *screen)
{
    SolutionSearch *search = (SolutionSearch *)screen;
    if (!menu_begin(&search->menu))
        return;
    Ui *ui = search->menu.display->ui;
    SDL_Rect page = menu_panel(&search->menu, 560, 140);
    ui_label(ui, cut_top(&page, ui_px(ui, 44)), UI_BODY, UI_INK, TEXT_CENTRE,
             search->outcome ? search->outcome : "Looking for a solution…");
    if (ui_button(ui, rect_centred(page, ui_px(ui, 160), ui_px(ui, UI_ROW)),
                  (UiButton){search->outcome ? "Back" : "Cancel", .key = "Esc"}))
        screen_go(screen, GO_BACK);
}

static void free_search(Screen *screen)
{
    solution_clear(&((SolutionSearch *)screen)->solution);
    g_free(((SolutionSearch *)screen)->outcome);
    menu_free(screen);
}

Screen *solution_search_new(ScreenContext context)
{
    static const ScreenType type = {.name = "solution",
                                    .handle = menu_handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_search};
    return menu_new(sizeof(SolutionSearch), &type, context);
}
