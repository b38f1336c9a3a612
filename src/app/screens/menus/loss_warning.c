// Asks before leaving a level whose edits are in no file and no draft.
#include "menu.h"
#include "session/sharing.h"

typedef struct LossWarning {
    Menu menu;
    ScreenRequest wanted;
} LossWarning;

static void draw(Screen *screen)
{
    LossWarning *warning = (LossWarning *)screen;
    Menu *menu = &warning->menu;
    if (!menu_begin(menu))
        return;
    Ui *ui = menu->display->ui;
    SDL_Rect page = menu_panel(menu, 460, 320);
    ui_label(ui, cut_top(&page, ui_px(ui, 36)), UI_HEADING, UI_INK_DANGER, TEXT_LEFT,
             "Your edits would be lost");
    SDL_Rect buttons = cut_bottom(&page, ui_px(ui, 3 * MENU_ITEM_HEIGHT - 6));
    ui_paragraph(ui, &page, UI_BODY, UI_INK,
                 "They are not saved, and no draft of them could be written. The disk may be full "
                 "or read-only. A code holds the whole level, and can be pasted anywhere.");
    if (menu_item(menu, &buttons, (UiButton){"Stay", .primary = true}))
        screen_go(screen, GO_BACK);
    if (menu_item(menu, &buttons, (UiButton){"Copy the level as a code", .icon = "icon.share"}))
        session_copy_code(menu->session);
    if (menu_item(menu, &buttons, (UiButton){.label = "Leave without them"})) {
        document_abandon(menu->session->document);
        screen_ask(screen, warning->wanted);
    }
}

static void free_warning(Screen *screen)
{
    screen_request_clear(&((LossWarning *)screen)->wanted);
    menu_free(screen);
}

Screen *loss_warning_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "loss", .handle = menu_handle, .draw = draw, .free = free_warning};
    LossWarning *warning = menu_new(sizeof *warning, &type, context);
    warning->wanted = screen_request_copy(*context.request);
    return &warning->menu.screen;
}
