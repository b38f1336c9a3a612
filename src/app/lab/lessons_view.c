// The list of lessons, and the card that tells one.
#include "form.h"
#include "lessons.h"
#include "views.h"

enum { LIST_WIDTH = 620, LIST_ROW = 60, HEADER = 76 };

static void open_lesson(Desk *desk, int index)
{
    desk->errand = (Errand){ERRAND_LESSON, index};
}

void lesson_draw_card(Desk *desk, int index, SDL_Rect *area)
{
    Stage *stage = desk->stage;
    Ui *ui = stage->ui;
    int pad = ui_px(ui, 12), gap = ui_px(ui, 6), row_height = ui_px(ui, UI_SMALL_ROW);
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    int story = text_wrapped_size(stage->text, style, area->w - 2 * pad, lesson(index)->story).y;
    SDL_Rect card = cut_top(area, row_height + story + 2 * gap + gap / 2);
    ui_panel(ui, card, UI_NOTICE);
    card = rect_inset(card, pad, gap);

    SDL_Rect row = cut_top(&card, row_height);
    bool last = index + 1 == LAB_LESSON_COUNT;
    if (button_at_right(ui, &row,
                        (UiButton){.label = last ? "Make a map" : "Next lesson", .primary = true}))
        desk->errand = (Errand){last ? ERRAND_BLANK_MAP : ERRAND_LESSON, index + 1};
    if (button_at_right(ui, &row, (UiButton){.icon = "icon.restart", .tip = "This lesson again"}))
        open_lesson(desk, index);
    if (button_at_right(
            ui, &row,
            (UiButton){.icon = "icon.back", .tip = "The lesson before", .disabled = index == 0}))
        open_lesson(desk, index - 1);
    ui_label(ui, row, UI_STRONG, UI_INK_ACCENT, TEXT_LEFT,
             format_words("Lesson %d of %d: %s", index + 1, LAB_LESSON_COUNT, lesson(index)->title)
                 .text);
    text_draw_wrapped(stage->text, style, card, lesson(index)->story);
}

static void draw_entry(Desk *desk, int index, SDL_Rect box)
{
    Ui *ui = desk->stage->ui;
    if (ui_card(ui, box, false))
        open_lesson(desk, index);
    box = rect_inset(box, ui_px(ui, UI_GAP), ui_px(ui, 6));
    ui_label(ui, cut_left(&box, box.h), UI_HEADING, UI_INK_ACCENT, TEXT_CENTRE,
             count_words(index + 1).text);
    cut_left(&box, ui_px(ui, UI_GAP));
    ui_label(ui, cut_top(&box, box.h * 11 / 20), UI_STRONG, UI_INK, TEXT_LEFT,
             lesson(index)->title);
    ui_label(ui, box, UI_SMALL, UI_INK_DIM, TEXT_LEFT, lesson(index)->teaser);
}

static void draw(View *view, Places places)
{
    Desk *desk = view->desk;
    Ui *ui = desk->stage->ui;

    SDL_Rect list = rect_centred(places.body, ui_px(ui, LIST_WIDTH),
                                 ui_px(ui, HEADER + LAB_LESSON_COUNT * LIST_ROW));
    ui_label(ui, cut_top(&list, ui_px(ui, HEADER)), UI_HEADING, UI_INK, TEXT_CENTRE,
             "How things find their way");
    for (int i = 0; i < LAB_LESSON_COUNT; i++)
        draw_entry(desk, i,
                   rect_inset(cut_top(&list, list.h / (LAB_LESSON_COUNT - i)), 0, ui_px(ui, 3)));
    say(desk->stage, places.words, UI_INK_DIM,
        "Each lesson takes a minute, on a small map of its own. Opening one leaves this level; "
        "unsaved edits are kept as a draft.");
    if (button_at_left(ui, &places.controls,
                       (UiButton){.label = "Start from a blank map", .icon = "icon.new"}))
        desk->errand = (Errand){ERRAND_BLANK_MAP, 0};
}

View *lessons_view_new(Desk *desk)
{
    static const ViewType type = {.draw = draw};
    View *view = g_new(View, 1);
    *view = (View){&type, desk};
    return view;
}
