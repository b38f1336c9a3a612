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
    Tally tally;
} Title;

// What follows Play and Levels, two to a row.
static const struct {
    UiButton button;
    Destination to;
} MORE[] = {
    {{"Daily", .icon = "icon.daily"}, GO_DAILY},
    {{"Endless", .icon = "icon.endless"}, GO_ENDLESS},
    {{.label = "Lessons"}, GO_LESSONS},
    {{.label = "Editor"}, GO_BLANK_MAP},
    {{.label = "Help"}, GO_HELP},
    {{.label = "Settings"}, GO_SETTINGS},
    {{.label = "Quit"}, GO_QUIT},
};

static int more_count(void)
{
    return (int)G_N_ELEMENTS(MORE) - !host_can_quit();
}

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

static void draw_items(Title *title, SDL_Rect page)
{
    Menu *menu = &title->menu;
    guint next = (guint)catalogue_next_to_win(title->campaign, menu->profile->progress);
    const char *level = next < title->campaign->len ? title->campaign->pdata[next] : NULL;
    Words label = !level ? format_words("The ending")
                  : title->tally.won == 0
                      ? format_words("Play")
                      : format_words("Continue: level %d", catalogue_campaign_index(level) + 1);
    if (menu_item(menu, &page, (UiButton){label.text, .primary = level != NULL}))
        screen_ask(&menu->screen,
                   (ScreenRequest){level ? GO_PLAY : GO_ENDING, level, .with_story = true});
    if (menu_item(menu, &page, (UiButton){"Levels", .primary = !level}))
        screen_go(&menu->screen, GO_LEVELS);
    UiButton buttons[G_N_ELEMENTS(MORE)];
    for (size_t i = 0; i < G_N_ELEMENTS(MORE); i++)
        buttons[i] = MORE[i].button;
    int chosen = menu_item_pairs(menu, &page, buttons, more_count());
    if (chosen >= 0)
        screen_go(&menu->screen, MORE[chosen].to);
}

static void draw_panel(Title *title)
{
    Ui *ui = title->menu.display->ui;
    int height = 240 + (2 + (more_count() + 1) / 2) * MENU_ITEM_HEIGHT;
    ui_fit(ui, UI_LEAST_WIDTH, height);
    SDL_Rect room = ui_window(ui);
    cut_left(&room, (room.w - ui_px(ui, 700)) / 8);
    SDL_Rect page =
        rect_centred(cut_left(&room, ui_px(ui, 330)), ui_px(ui, 330), ui_px(ui, height));
    ui_panel(ui, page, UI_PANEL);
    page = rect_inset(page, ui_px(ui, 12), ui_px(ui, UI_PAD));
    ui_icon(ui, cut_top(&page, ui_px(ui, 124)), "logo");
    ui_label(ui, cut_top(&page, ui_px(ui, 24)), UI_BODY, UI_INK_DIM, TEXT_CENTRE,
             "See the future. Then sneak past it.");
    page = rect_inset(page, ui_px(ui, UI_PAD), 0);
    ui_rule(ui, cut_top(&page, ui_px(ui, 30)));

    SDL_Rect footer = cut_bottom(&page, ui_px(ui, 24));
    g_autofree char *medals =
        g_strdup_printf("%d of %d medals", title->tally.medals, title->tally.medals_offered);
    ui_label(ui, footer, UI_SMALL, UI_INK_DIM, TEXT_LEFT, medals);
    ui_label(ui, footer, UI_SMALL, UI_INK_DIM, TEXT_RIGHT, "Version " TIPTOE_VERSION);
    draw_items(title, page);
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

static void set_on_top(Screen *screen, bool on_top)
{
    Title *title = (Title *)screen;
    if (on_top)
        title->tally = campaign_tally(title->menu.profile->progress);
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
                                    .set_on_top = set_on_top,
                                    .free = free_title};
    Title *title = menu_new(sizeof *title, &type, context);
    title->menu.screen.see_through = false;
    title->demo = title_demo_new(context.display);
    title->campaign = catalogue_campaign();
    return &title->menu.screen;
}
