// The menu over a level: its name, what there is to win on it, and the ways out.
#include "campaign/catalogue.h"
#include "menu.h"
#include "platform/host.h"

enum { PANEL_WIDTH = 340, PANEL_HEIGHT = 418, MEDALS_HEIGHT = 60 }; // in units

static void draw_medals(Menu *menu, SDL_Rect *page, const Level *level)
{
    Ui *ui = menu->display->ui;
    Standing best = catalogue_standing(menu->profile->progress, menu->session->source.path);
    SDL_Rect row = cut_top(page, ui_px(ui, 48));
    ui_frame(ui, row, UI_WELL);
    row = rect_inset(row, ui_px(ui, 12), ui_px(ui, 6));
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        SDL_Rect box = cut_left(&row, row.h);
        medal_draw(menu->display, box, medal, best.medals[medal]);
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
    return session->source.campaign_level >= 0;
}

static void draw_items(Menu *menu, SDL_Rect page)
{

    if (menu_item(menu, &page, (UiButton){.label = "Resume", .primary = true}))
        screen_go(&menu->screen, GO_BACK);
    if (menu_item(menu, &page, (UiButton){.label = "Restart"})) {
        session_restart(menu->session);
        screen_go(&menu->screen, GO_BACK);
    }
    if (menu_item(menu, &page, (UiButton){.label = "Levels"}))
        screen_go(&menu->screen, GO_LEVELS);
    if (menu_item(menu, &page, (UiButton){.label = "Help"}))
        screen_go(&menu->screen, GO_HELP);
    if (offers_solution(menu->session) &&
        menu_item(menu, &page, (UiButton){.label = "Watch a solution"})) {
        g_autofree char *solution = catalogue_solution_path(menu->session->source.path);
        screen_ask(&menu->screen, (ScreenRequest){GO_OPEN_FILE, .path = solution});
    }
    if (menu_item(menu, &page, (UiButton){.label = "Settings"}))
        screen_go(&menu->screen, GO_SETTINGS);
    if (menu_item(menu, &page, (UiButton){.label = "Title screen"}))
        screen_go(&menu->screen, GO_TITLE);
    if (host_can_quit() && menu_item(menu, &page, (UiButton){.label = "Quit"}))
        screen_go(&menu->screen, GO_QUIT);
}

static void draw(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (!menu_begin(menu))
        return;
    Ui *ui = menu->display->ui;
    const Session *session = menu->session;
    const Level *level = game_sim(session->game)->level;
    int height = PANEL_HEIGHT + (session->source.shipped ? MEDALS_HEIGHT : 0) +
                 (offers_solution(session) ? MENU_ITEM_HEIGHT : 0);
    SDL_Rect page = menu_panel(menu, PANEL_WIDTH, height);
    g_autofree char *caption = session->source.campaign_level >= 0
                                   ? g_strdup_printf("LEVEL %d", session->source.campaign_level + 1)
                                   : g_strdup("PAUSED");
    ui_label(ui, cut_top(&page, ui_px(ui, 18)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE, caption);
    ui_label(ui, cut_top(&page, ui_px(ui, 32)), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             level->name);
    cut_top(&page, ui_px(ui, 12));
    if (session->source.shipped)
        draw_medals(menu, &page, level);
    draw_items(menu, page);
}

Screen *pause_menu_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "menu", .handle = menu_handle, .draw = draw, .free = menu_free};
    return menu_new(sizeof(Menu), &type, context);
}
