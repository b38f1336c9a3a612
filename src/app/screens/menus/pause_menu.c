// The menu over a level: its name, what there is to win on it, and the ways out.
#include "campaign/catalogue.h"
#include "menu.h"
#include "platform/host.h"
#include "session/sharing.h"
#include "session/solution.h"

enum { PANEL_WIDTH = 380, PANEL_HEIGHT = 160 }; // in units, without the items

typedef struct PauseMenu {
    Menu menu;
    LevelScore score;
} PauseMenu;

static void draw_medals(Menu *menu, SDL_Rect *page, const Level *level)
{
    Ui *ui = menu->display->ui;
    SDL_Rect row = cut_top(page, ui_px(ui, 48));
    ui_frame(ui, row, UI_WELL);
    score_draw(menu->display, rect_inset(row, ui_px(ui, 12), ui_px(ui, 6)),
               &((PauseMenu *)menu)->score, level->par);
    cut_top(page, ui_px(ui, 12));
}

static bool offers_solution(const Session *session)
{
    return game_sim(session->game)->level->exit_count > 0;
}

static void watch_solution(Menu *menu)
{
    Win known = session_known_win(menu->session);
    g_autofree char *path =
        known.end_tick > 0 ? catalogue_solution_path(menu->session->source.path) : NULL;
    screen_ask(&menu->screen, (ScreenRequest){path ? GO_OPEN_FILE : GO_SOLUTION, .path = path});
    win_free(&known);
}

// A ghost can be watched, and without one the best go can be raced.
static void draw_sharing(Menu *menu, SDL_Rect *page)
{
    const Session *session = menu->session;
    const Ghost *ghost = session->source.ghost;
    const char *best = session->source.tested ? NULL
                                              : progress_replay(menu->profile->progress,
                                                                ((PauseMenu *)menu)->score.id);
    UiButton buttons[] = {
        {copy_code_label(), .tip = "The level as a line of text, to send to a friend"},
        {.label = ghost ? "Watch the ghost" : "Race your best"}};
    bool has_go = (ghost || best) && !game_was_edited(session->game);
    int chosen = menu_item_pairs(menu, page, buttons, has_go ? 2 : 1);
    if (chosen == 0)
        session_copy_code(session);
    else if (chosen == 1 && ghost)
        screen_ask(&menu->screen,
                   (ScreenRequest){GO_WATCH, session->source.path, .replay = ghost_replay(ghost)});
    else if (chosen == 1)
        menu_play_again(menu, best);
}

static void draw_items(Menu *menu, SDL_Rect page)
{
    if (menu_item(menu, &page, (UiButton){.label = "Resume", .primary = true}))
        screen_go(&menu->screen, GO_BACK);
    const Session *session = menu->session;
    UiButton buttons[] = {{.label = "Restart"},
                          {"Walls", .tip = "Choose what blocks, and where he starts",
                           .disabled = session->unsaved_edits}};
    int chosen = menu_item_pairs(menu, &page, buttons, session->source.file->tiled ? 2 : 1);
    if (chosen == 0)
        session_restart(menu->session);
    if (chosen >= 0)
        screen_go(&menu->screen, chosen == 0 ? GO_BACK : GO_WALLS);
    if (menu_item(menu, &page, (UiButton){.label = "Levels"}))
        screen_go(&menu->screen, GO_LEVELS);
    if (menu_item(menu, &page, (UiButton){.label = "Help"}))
        screen_go(&menu->screen, GO_HELP);
    if (offers_solution(menu->session) &&
        menu_item(menu, &page, (UiButton){.label = "Watch a solution"}))
        watch_solution(menu);
    draw_sharing(menu, &page);
    if (menu_item(menu, &page, (UiButton){.label = "Settings"}))
        screen_go(&menu->screen, GO_SETTINGS);
    static const UiButton ways_out[] = {{.label = "Title screen"}, {.label = "Quit"}};
    int way = menu_item_pairs(menu, &page, ways_out, host_can_quit() ? 2 : 1);
    if (way >= 0)
        screen_go(&menu->screen, way == 0 ? GO_TITLE : GO_QUIT);
}

static void draw(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (!menu_begin(menu))
        return;
    Ui *ui = menu->display->ui;
    const Session *session = menu->session;
    const Level *level = game_sim(session->game)->level;
    int height = PANEL_HEIGHT + (7 + offers_solution(session)) * MENU_ITEM_HEIGHT;
    SDL_Rect page = menu_panel(menu, PANEL_WIDTH, height);
    g_autofree char *caption = session->source.campaign_level >= 0
                                   ? g_strdup_printf("LEVEL %d", session->source.campaign_level + 1)
                               : *level->author ? g_strconcat("By ", level->author, NULL)
                                                : g_strdup("PAUSED");
    ui_label(ui, cut_top(&page, ui_px(ui, 18)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE, caption);
    ui_label(ui, cut_top(&page, ui_px(ui, 32)), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             level->name);
    cut_top(&page, ui_px(ui, 12));
    draw_medals(menu, &page, level);
    draw_items(menu, page);
}

Screen *pause_menu_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "menu", .handle = menu_handle, .draw = draw, .free = menu_free};
    PauseMenu *pause = menu_new(sizeof *pause, &type, context);
    pause->score = session_score(context.session, context.profile->progress);
    return &pause->menu.screen;
}
