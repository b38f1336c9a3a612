// The card that opens a chapter, over its first level.
#include "campaign/story.h"
#include "menu.h"

static void draw_cast(Display *display, SDL_Rect row, const Chapter *chapter)
{
    int side = row.h;
    row = rect_centred(row, side * 6, side);
    for (const char *const *actor = chapter->cast; *actor; actor++) {
        Costume costume = atlas_costume(display->atlas, *actor, NULL);
        ui_sprite(display->ui, cut_left(&row, side), costume.side, 0, (SpriteStyle){0});
    }
    ui_sprite(display->ui, cut_right(&row, side), atlas_find(display->atlas, "gem"), 0,
              (SpriteStyle){0});
    ui_sprite(display->ui, cut_right(&row, side), atlas_costume(display->atlas, "hero", NULL).side,
              1, (SpriteStyle){0});
}

static void draw(Screen *screen)
{
    Menu *menu = (Menu *)screen;
    if (!menu_begin(menu))
        return;
    Ui *ui = menu->display->ui;
    int number = menu->session->source.campaign_level / CHAPTER_LENGTH;
    const Chapter *chapter = chapter_info(number);
    SDL_Rect page = menu_panel(menu, 560, 390);
    ui_label(ui, cut_top(&page, ui_px(ui, 18)), UI_SMALL, UI_INK_DIM, TEXT_CENTRE,
             format_words("CHAPTER %d", number + 1).text);
    ui_label(ui, cut_top(&page, ui_px(ui, 46)), UI_TITLE, UI_INK_ACCENT, TEXT_CENTRE,
             chapter->name);
    draw_cast(menu->display, cut_top(&page, ui_px(ui, 72)), chapter);
    ui_rule(ui, cut_top(&page, ui_px(ui, 20)));
    SDL_Rect button = cut_bottom(&page, ui_px(ui, UI_ROW));
    TextStyle style = ui_style(ui, UI_BODY, UI_INK);
    style.align = TEXT_CENTRE;
    int height = text_wrapped_size(menu->display->text, style, page.w, chapter->words).y;
    text_draw_wrapped(menu->display->text, style, rect_centred(page, page.w, height),
                      chapter->words);
    if (ui_button(ui, rect_centred(button, ui_px(ui, 200), button.h),
                  (UiButton){"Go on", .primary = true}))
        screen_go(screen, GO_BACK);
}

Screen *story_card_new(ScreenContext context)
{
    static const ScreenType type = {
        .name = "story", .handle = menu_handle, .draw = draw, .free = menu_free};
    return menu_new(sizeof(Menu), &type, context);
}
