// The menu over a level: its name, what there is to win on it, and the ways out.
#include "campaign/catalogue.h"
#include "medal_art.h"
#include "menu.h"
#include "platform/actions.h"

enum { PANEL_WIDTH = 340, PANEL_HEIGHT = 418, MEDALS_HEIGHT = 60 }; // in units

typedef struct PauseMenu {
    Menu menu;
    Session *session;
} PauseMenu;

static void draw_medals(PauseMenu *pause, SDL_Rect *page, const Level *level)
{
    Ui *ui = pause->menu.display->ui;
    Standing best = catalogue_standing(pause->menu.profile->progress, pause->session->path);
    SDL_Rect row = cut_top(page, ui_px(ui, 48));
    ui_frame(ui, row, UI_WELL);
    row = rect_inset(row, ui_px(ui, 12), ui_px(ui, 6));
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        SDL_Rect box = cut_left(&row, row.h);
        medal_draw(pause->menu.display, box, medal, best.medals[medal]);
        ui_tip(ui, box, medal_info(medal)->rule, NULL);
    }
    g_autofree char *par = g_strconcat("Par ", level->par ? time_text(level->par).text : "–", NULL);
    g_autofree char *time = g_strconcat("Best ", best.won ? time_text(best.ticks).text : "–", NULL);
    ui_label(ui, cut_top(&row, row.h / 2), UI_SMALL, UI_INK_DIM, TEXT_RIGHT, par);
    ui_label(ui, row, UI_SMALL, UI_INK, TEXT_RIGHT, time);
    cut_top(page, ui_px(ui, 12));
}

static bool offers_solution(const Session *session)
{
    return session->campaign_level >= 0;
}

static void draw_items(PauseMenu *pause, SDL_Rect page)
{
    Menu *menu = &pause->menu;
    if (menu_item(menu, &page, (UiButton){.label = "Resume", .primary = true}))
        director_pop(menu->director);
    if (menu_item(menu, &page, (UiButton){.label = "Restart"})) {
        session_restart(pause->session);
        director_pop(menu->director);
    }
    if (menu_item(menu, &page, (UiButton){.label = "Levels"}))
        menu_open(menu, level_select_new);
    if (menu_item(menu, &page, (UiButton){.label = "Help"}))
        menu_open(menu, help_screen_new);
    if (offers_solution(pause->session) &&
        menu_item(menu, &page, (UiButton){.label = "Watch a solution"})) {
        g_autofree char *solution = catalogue_solution_path(pause->session->path);
        director_open_file(menu->director, solution);
    }
    if (menu_item(menu, &page, (UiButton){.label = "Settings"}))
        menu_open(menu, settings_screen_new);
    if (menu_item(menu, &page, (UiButton){.label = "Title screen"}))
        director_show_title(menu->director);
    if (menu_item(menu, &page, (UiButton){.label = "Quit"}))
        director_quit(menu->director);
}

static void draw(Screen *screen)
{
    PauseMenu *pause = (PauseMenu *)screen;
    if (!menu_begin(&pause->menu))
        return;
    Ui *ui = pause->menu.display->ui;
    const Session *session = pause->session;
    const Level *level = game_sim(session->game)->level;
    int height = PANEL_HEIGHT + (session->shipped ? MEDALS_HEIGHT : 0) +
                 (offers_solution(session) ? MENU_ITEM_HEIGHT : 0);
    SDL_Rect page = menu_panel(&pause->menu, PANEL_WIDTH, height);
    g_autofree char *caption = session->campaign_level >= 0
                                   ? g_strdup_printf("LEVEL %d", session->campaign_level + 1)
                                   : g_strdup("PAUSED");
    ui_label(ui, cut_top(&page, ui_px(ui, 18)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE, caption);
    ui_label(ui, cut_top(&page, ui_px(ui, 32)), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             level->name);
    cut_top(&page, ui_px(ui, 12));
    if (session->shipped)
        draw_medals(pause, &page, level);
    draw_items(pause, page);
}

Screen *pause_menu_new(Director *director, Display *display, Profile *profile, Session *session)
{
    static const ScreenType type = {.name = "menu",
                                    .event = menu_event,
                                    .draw = draw,
                                    .set_on_top = menu_set_on_top,
                                    .free = menu_free};
    PauseMenu *pause = menu_new(sizeof *pause, &type, director, display, profile);
    pause->session = session;
    return &pause->menu.screen;
}
