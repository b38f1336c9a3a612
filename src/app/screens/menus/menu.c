#include "menu.h"

#include "tiptoe/view/palette.h"

void *menu_new(size_t size, const ScreenType *type, ScreenContext context)
{
    Menu *menu = g_malloc0(size);
    bool over_menu = context.beneath && context.beneath->dimmed;
    *menu = (Menu){.screen = {.type = type, .see_through = true, .dimmed = over_menu},
                   .display = context.display,
                   .profile = context.profile,
                   .session = context.session,
                   .over_menu = over_menu};
    return menu;
}

// Dimming the whole window takes half a frame without a GPU, so it is done once and kept.
static void take_backdrop(Menu *menu)
{
    Display *display = menu->display;
    ui_fill(display->ui, ui_window(display->ui), colour_with_alpha(COLOUR_VOID, 170));
    g_clear_pointer(&menu->backdrop, SDL_DestroyTexture);
    menu->backdrop =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          display->width, display->height);
    void *pixels;
    int pitch;
    if (!menu->backdrop || SDL_LockTexture(menu->backdrop, NULL, &pixels, &pitch) != 0)
        return;
    SDL_Rect window = ui_window(display->ui);
    SDL_RenderReadPixels(display->renderer, &window, SDL_PIXELFORMAT_RGB888, pixels, pitch);
    SDL_UnlockTexture(menu->backdrop);
    menu->backdrop_size = (SDL_Point){display->width, display->height};
    menu->backdrop_resets = display->resets;
    menu->screen.see_through = false;
    menu->screen.dimmed = true;
}

static void draw_backdrop(Menu *menu)
{
    const Display *display = menu->display;
    if (menu->screen.see_through) {
        take_backdrop(menu);
        return;
    }
    SDL_RenderCopy(display->renderer, menu->backdrop, NULL, NULL);
    if (menu->backdrop_size.x != display->width || menu->backdrop_size.y != display->height ||
        menu->backdrop_resets != display->resets) {
        menu->screen.see_through = true;
        ui_ask_for_frame(display->ui);
    }
}

bool menu_begin(Menu *menu)
{
    if (!menu->over_menu)
        draw_backdrop(menu);
    ui_use_keyboard(menu->display->ui);
    return !menu->screen.covered;
}

SDL_Rect menu_panel(Menu *menu, int width, int height)
{
    Ui *ui = menu->display->ui;
    ui_fit(ui, width + 2 * UI_GAP, height + 2 * UI_GAP);
    int gap = ui_px(ui, UI_GAP), pad = ui_px(ui, 20);
    SDL_Rect panel =
        rect_centred(rect_inset(ui_window(ui), gap, gap), ui_px(ui, width), ui_px(ui, height));
    ui_panel(ui, panel, UI_PANEL);
    return rect_inset(panel, pad, pad);
}

SDL_Rect menu_scrolling_panel(Menu *menu, int width, int height)
{
    int room = menu->display->height * 1000 / (ui_px(menu->display->ui, 1000) + 1) - 2 * UI_GAP;
    return menu_panel(menu, width, MIN(height, room));
}

SDL_Rect menu_header(Menu *menu, SDL_Rect *page, const char *title)
{
    Ui *ui = menu->display->ui;
    SDL_Rect row = cut_top(page, ui_px(ui, UI_ROW));
    ui_rule(ui, cut_top(page, ui_px(ui, 20)));
    UiButton back = {.icon = "icon.back", .tip = "Back", .key = "Esc"};
    if (ui_button(ui, cut_left(&row, row.h), back))
        screen_go(&menu->screen, GO_BACK);
    cut_left(&row, ui_px(ui, 12));
    int width = text_width(menu->display->text, ui_style(ui, UI_HEADING, UI_INK), title);
    ui_label(ui, cut_left(&row, width + ui_px(ui, UI_PAD)), UI_HEADING, UI_INK_ACCENT, TEXT_LEFT,
             title);
    return row;
}

static SDL_Rect cut_item_row(const Ui *ui, SDL_Rect *column)
{
    SDL_Rect row = cut_top(column, ui_px(ui, UI_ROW));
    cut_top(column, ui_px(ui, MENU_ITEM_HEIGHT - UI_ROW));
    return row;
}

static bool draw_item(Menu *menu, SDL_Rect box, UiButton button)
{
    Ui *ui = menu->display->ui;
    SDL_Point last = menu->last_item;
    if (last.y ? last.x == box.x && last.y == box.y : button.primary)
        ui_prefer_next(ui);
    bool chosen = ui_button(ui, box, button);
    if (chosen)
        menu->last_item = (SDL_Point){box.x, box.y};
    return chosen;
}

bool menu_item(Menu *menu, SDL_Rect *column, UiButton button)
{
    return draw_item(menu, cut_item_row(menu->display->ui, column), button);
}

int menu_item_pairs(Menu *menu, SDL_Rect *column, const UiButton *buttons, int count)
{
    Ui *ui = menu->display->ui;
    int chosen = -1, gap = ui_px(ui, MENU_ITEM_HEIGHT - UI_ROW);
    for (int first = 0; first < count; first += 2) {
        SDL_Rect row = cut_item_row(ui, column);
        int across = MIN(2, count - first);
        for (int i = 0; i < across; i++)
            if (draw_item(menu, rect_column(row, i, across, gap), buttons[first + i]))
                chosen = first + i;
    }
    return chosen;
}

void menu_play_again(Menu *menu, const char *ghost)
{
    const MapSource *source = &menu->session->source;
    screen_ask(&menu->screen,
               (ScreenRequest){GO_PLAY, source->path, ghost,
                               .level = source->path ? NULL : source->file->level,
                               .progress_id = source->progress_id, .in_pack = source->in_pack});
}

void medals_draw(Display *display, SDL_Rect row, const LevelScore *score)
{
    int offered = 0;
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        offered += score->offers[medal];
    // They overlap before they shrink, since the art has only whole sizes.
    int side = MIN(row.h, ART_TILE * ui_art_scale(display->ui));
    int pitch = CLAMP((row.w - side) / MAX(offered - 1, 1), 0, side);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (!score->offers[medal])
            continue;
        SDL_Rect box = {row.x, row.y, side, row.h};
        medal_draw(display, box, medal, score->best.medals[medal]);
        ui_tip(display->ui, cut_left(&row, pitch), medal_info(medal)->rule, NULL);
    }
}

void score_draw(Display *display, SDL_Rect row, const LevelScore *score, int par)
{
    Standing best = score->best;
    medals_draw(display, cut_left(&row, row.w / 2), score);
    ui_label(display->ui, cut_top(&row, row.h / 2), UI_SMALL, UI_INK_DIM, TEXT_RIGHT,
             format_words("Par %s", par ? time_text(par).text : "–").text);
    ui_label(display->ui, row, UI_SMALL, UI_INK, TEXT_RIGHT,
             format_words("Best %s", best.won ? time_text(best.ticks).text : "–").text);
}

void menu_handle(Screen *screen, const Intent *intent)
{
    Menu *menu = (Menu *)screen;
    Action action = intent->action;
    if (action == ACTION_MENU)
        screen_go(&menu->screen, GO_BACK);
    else if (action == ACTION_HELP)
        screen_go(&menu->screen, GO_HELP);
}

void medal_draw(Display *display, SDL_Rect box, Medal medal, bool won)
{
    ui_sprite(display->ui, box, atlas_find(display->atlas, medal_info(medal)->sprite), won,
              (SpriteStyle){0});
}

void menu_free(Screen *screen)
{
    g_clear_pointer(&((Menu *)screen)->backdrop, SDL_DestroyTexture);
    g_free(screen);
}
