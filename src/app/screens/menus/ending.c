// The end of the campaign: a few words, and all that the player has won.
#include "dawn.h"
#include "menu.h"
#include "tiptoe/view/sound.h"

static const double STILL_MOMENT = 12; // seconds into the scene, for reduced motion

typedef struct Ending {
    Menu menu;
    Tally tally;
    double seconds;
} Ending;

static bool is_animating(const Screen *screen)
{
    return !((const Menu *)screen)->profile->settings->reduced_motion;
}

static void update(Screen *screen, double seconds)
{
    Ending *ending = (Ending *)screen;
    ending->seconds = is_animating(screen) ? ending->seconds + seconds : STILL_MOMENT;
}

// A line that fades in, `from` seconds into the scene.
static void say(Ending *ending, SDL_Rect row, UiFont font, double from, const char *words)
{
    Display *display = ending->menu.display;
    TextStyle style = ui_style(display->ui, font, font == UI_TITLE ? UI_INK_ACCENT : UI_INK);
    style.align = TEXT_CENTRE;
    style.effect = TEXT_SHADOW;
    style.colour.a = (uint8_t)(255 * CLAMP(ending->seconds - from, 0, 1));
    text_draw_in(display->text, style, row, words);
}

static const char *verdict(Tally tally)
{
    if (tally.medals == tally.medals_offered)
        return "Every medal, too. They will never be sure that you were there at all.";
    if (tally.of_kind[MEDAL_UNSEEN] * 2 >= tally.levels)
        return "Hardly anyone can say what you look like. Thank you for playing.";
    return "They will know you next time, so go back quietly. Thank you for playing.";
}

static void draw_tally(Ending *ending, SDL_Rect row)
{
    Display *display = ending->menu.display;
    Ui *ui = display->ui;
    ui_panel(ui, row, UI_PANEL);
    row = rect_inset(row, ui_px(ui, UI_PAD), ui_px(ui, UI_GAP));
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (ending->tally.offered_of_kind[medal] == 0)
            continue;
        SDL_Rect box = cut_left(&row, ui_px(ui, 108));
        ui_tip(ui, box, medal_info(medal)->rule, NULL);
        medal_draw(display, cut_left(&box, box.h), medal, true);
        g_autofree char *count = g_strdup_printf("%d / %d", ending->tally.of_kind[medal],
                                                 ending->tally.offered_of_kind[medal]);
        ui_label(ui, box, UI_STRONG, UI_INK, TEXT_LEFT, count);
    }
    ui_label(ui, cut_top(&row, row.h * 2 / 5), UI_SMALL, UI_INK_DIM, TEXT_RIGHT, "Best times");
    ui_label(ui, row, UI_STRONG, UI_INK, TEXT_RIGHT, time_text(ending->tally.ticks).text);
}

static void draw(Screen *screen)
{
    Ending *ending = (Ending *)screen;
    Menu *menu = &ending->menu;
    Ui *ui = menu->display->ui;
    dawn_draw(menu->display, ending->seconds);
    ui_use_keyboard(ui);
    if (menu->screen.covered)
        return;
    SDL_Rect page = ui_window(ui);
    cut_top(&page, page.h / 14);
    say(ending, cut_top(&page, ui_px(ui, 52)), UI_TITLE, 0, "Gone by morning");
    say(ending, cut_top(&page, ui_px(ui, 26)), UI_BODY, 1,
        "The Baron wakes to bare pedestals. The valley wakes to a gem on every doorstep.");
    say(ending, cut_top(&page, ui_px(ui, 26)), UI_BODY, 2.5, verdict(ending->tally));
    cut_top(&page, ui_px(ui, 20));
    page = rect_centred(page, ui_px(ui, ending->tally.offered_of_kind[MEDAL_TREASURE] ? 560 : 450),
                        page.h);
    draw_tally(ending, cut_top(&page, ui_px(ui, 56)));
    cut_top(&page, ui_px(ui, UI_GAP));
    SDL_Rect row = cut_top(&page, ui_px(ui, UI_ROW));
    if (ui_button(ui, rect_column(row, 0, 2, ui_px(ui, UI_GAP)), (UiButton){.label = "Levels"}))
        screen_go(&menu->screen, GO_LEVELS);
    ui_prefer_next(ui);
    if (ui_button(ui, rect_column(row, 1, 2, ui_px(ui, UI_GAP)),
                  (UiButton){.label = "Title screen", .primary = true}))
        screen_go(&menu->screen, GO_TITLE);
}

Screen *ending_screen_new(ScreenContext context)
{
    static const ScreenType type = {.name = "ending",
                                    .handle = menu_handle,
                                    .update = update,
                                    .draw = draw,
                                    .is_animating = is_animating,
                                    .free = menu_free};
    Ending *ending = menu_new(sizeof *ending, &type, context);
    ending->menu.screen.see_through = ending->menu.screen.dimmed = false;
    ending->tally = campaign_tally(context.profile->progress);
    sound_play(context.display->sound, CUE_FANFARE);
    return &ending->menu.screen;
}
