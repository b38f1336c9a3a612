// Asks what to do with a recording from Tiptoe 1.0, whose Tiled map is no longer read the same way.
#include "menu.h"

enum { PANEL_WIDTH = 440, PANEL_HEIGHT = 270 }; // in units

static void draw(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (!menu_begin(menu))
        return;
    Ui *ui = menu->display->ui;
    SDL_Rect page = menu_panel(menu, PANEL_WIDTH, PANEL_HEIGHT);
    ui_label(ui, cut_top(&page, ui_px(ui, 36)), UI_HEADING, UI_INK_ACCENT, TEXT_LEFT,
             "This recording no longer fits");
    SDL_Rect items = cut_bottom(&page, ui_px(ui, 2 * MENU_ITEM_HEIGHT));
    ui_paragraph(ui, &page, UI_BODY, UI_INK,
                 "It was made with Tiptoe 1.0, which found other walls or another start in this "
                 "map, unless the map has changed since. The same clicks may now end differently.");
    if (menu_item(menu, &items,
                  (UiButton){.label = "Play it on the map as it is now", .primary = true}))
        screen_go(screen, GO_BACK);
    if (menu_item(menu, &items, (UiButton){.label = "Just open the map"}))
        screen_ask(screen, (ScreenRequest){GO_PLAY, .path = menu->session->source.path});
}

Screen *old_recording_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "old-recording", .handle = menu_handle, .draw = draw, .free = menu_free};
    return menu_new(sizeof(Menu), &type, context);
}
