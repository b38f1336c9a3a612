// Sizes and text styles, all by one scale.
#include <math.h>

#include "tiptoe/view/palette.h"
#include "ui_state.h"

int ui_px(const Ui *ui, int units)
{
    return (int)lround(units * ui->scale);
}

SDL_Rect ui_window(const Ui *ui)
{
    return (SDL_Rect){0, 0, ui->width, ui->height};
}

int ui_art_scale(const Ui *ui)
{
    return SDL_max(1, (int)(2 * ui->scale));
}

TextStyle ui_style(const Ui *ui, UiFont font, UiInk ink)
{
    static const int sizes[] = {
        [UI_SMALL] = 13, [UI_BODY] = 16, [UI_STRONG] = 16, [UI_HEADING] = 22, [UI_TITLE] = 34};
    const SDL_Color colours[] = {[UI_INK] = COLOUR_WHITE,
                                 [UI_INK_DIM] = COLOUR_MIST,
                                 [UI_INK_ACCENT] = COLOUR_AMBER,
                                 [UI_INK_GOOD] = COLOUR_MINT,
                                 [UI_INK_DANGER] = COLOUR_RED};
    return (TextStyle){.size = ui_px(ui, sizes[font]),
                       .colour = colours[ink],
                       .weight = font >= UI_STRONG ? TEXT_HEAVY : TEXT_REGULAR};
}

void ui_label(Ui *ui, SDL_Rect box, UiFont font, UiInk ink, TextAlign align, const char *string)
{
    TextStyle style = ui_style(ui, font, ink);
    style.align = align;
    style.effect = font >= UI_HEADING ? TEXT_SHADOW : TEXT_PLAIN;
    text_draw_in(ui->text, style, box, string);
}

void ui_paragraph(Ui *ui, SDL_Rect *area, UiFont font, UiInk ink, const char *string)
{
    cut_top(area, text_draw_wrapped(ui->text, ui_style(ui, font, ink), *area, string));
}
