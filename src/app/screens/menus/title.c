// The title: the game's name and the main menu, over a level that plays itself.
#include "campaign/catalogue.h"
#include "menu.h"
#include "platform/host.h"
#include "tiptoe/view/palette.h"
#include "title_demo.h"

typedef struct Title {
    Menu menu;
    TitleDemo *demo; // may be NULL
    GPtrArray *campaign;
} Title;

static bool is_animating(const Screen *screen)
{
    const Title *title = (const Title *)screen;
    return title->demo &&
           (!title->menu.profile->settings->reduced_motion || title_demo_is_painting(title->demo));
}

static void update(Screen *screen, double seconds)
{
    Title *title = (Title *)screen;
    if (title->demo && !title->menu.profile->settings->reduced_motion)
        title_demo_update(title->demo, seconds);
}

static void draw_items(Title *title, SDL_Rect page, Tally tally)
{
    Menu *menu = &title->menu;
    int next = catalogue_next_to_win(title->campaign, menu->profile->progress);
    bool finished = next == tally.levels;
    g_autofree char *label =
        tally.won == 0 ? g_strdup("Play") : g_strdup_printf("Continue: level %d", next + 1);
    if (!finished && menu_item(menu, &page, (UiButton){label, .primary = true}))
        screen_ask(&menu->screen, (ScreenRequest){GO_PLAY, .path = title->campaign->pdata[next]});
    if (menu_item(menu, &page, (UiButton){"Levels", .primary = finished}))
        screen_go(&menu->screen, GO_LEVELS);
    if (finished && menu_item(menu, &page, (UiButton){.label = "The ending"}))
        screen_go(&menu->screen, GO_ENDING);
    if (menu_item(menu, &page, (UiButton){.label = "Help"}))
        screen_go(&menu->screen, GO_HELP);
    if (menu_item(menu, &page, (UiButton){.label = "Settings"}))
        screen_go(&menu->screen, GO_SETTINGS);
    if (host_can_quit() && menu_item(menu, &page, (UiButton){.label = "Quit"}))
        screen_go(&menu->screen, GO_QUIT);
}

static void draw_panel(Title *title)
{
    Ui *ui = title->menu.display->ui;
    SDL_Rect room = ui_window(ui);
    cut_left(&room, (room.w - ui_px(ui, 700)) / 8);
    SDL_Rect page = rect_centred(cut_left(&room, ui_px(ui, 330)), ui_px(ui, 330), ui_px(ui, 470));
    ui_panel(ui, page, UI_PANEL);
    page = rect_inset(page, ui_px(ui, 12), ui_px(ui, UI_PAD));
    ui_icon(ui, cut_top(&page, ui_px(ui, 124)), "logo");
    ui_label(ui, cut_top(&page, ui_px(ui, 24)), UI_BODY, UI_INK_DIM, TEXT_CENTRE,
             "See the future. Then sneak past it.");
    page = rect_inset(page, ui_px(ui, UI_PAD), 0);
    ui_rule(ui, cut_top(&page, ui_px(ui, 30)));

    Tally tally = catalogue_tally(title->campaign, title->menu.profile->progress);
    SDL_Rect footer = cut_bottom(&page, ui_px(ui, 24));
    g_autofree char *medals =
        g_strdup_printf("%d of %d medals", tally.medals, tally.levels * MEDAL_COUNT);
    ui_label(ui, footer, UI_SMALL, UI_INK_DIM, TEXT_LEFT, medals);
    ui_label(ui, footer, UI_SMALL, UI_INK_DIM, TEXT_RIGHT, "Version " TIPTOE_VERSION);
    draw_items(title, page, tally);
}

static void draw(Screen *screen)
{
    Title *title = (Title *)screen;
    Ui *ui = title->menu.display->ui;
    if (title->demo)
        title_demo_draw(title->demo);
    else
        ui_fill(ui, ui_window(ui), COLOUR_VOID);
    ui_use_keyboard(ui);
    if (!title->menu.screen.covered)
        draw_panel(title);
}

// There is nothing to go back to, so Esc does nothing.
static void handle(Screen *screen, const Intent *intent)
{
    if (intent->action != ACTION_MENU)
        menu_handle(screen, intent);
}

static void free_title(Screen *screen)
{
    Title *title = (Title *)screen;
    g_clear_pointer(&title->demo, title_demo_free);
    g_ptr_array_unref(title->campaign);
    menu_free(screen);
}

Screen *title_screen_new(ScreenContext context)
{
    static const ScreenType type = {.name = "title",
                                    .handle = handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = free_title};
    Title *title = menu_new(sizeof *title, &type, context);
    title->menu.screen.see_through = false;
    title->demo = title_demo_new(context.display);
    title->campaign = catalogue_campaign();
    return &title->menu.screen;
}
