// Key caps, and the tip that names a button and its key.
#include "frames.h"
#include "tiptoe/view/palette.h"

enum { CAP_HEIGHT = 26, TIP_WIDTH = 300, TIP_PAD = 10 };

static TextStyle cap_style(const Ui *ui)
{
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    style.weight = TEXT_HEAVY;
    style.colour = COLOUR_INK;
    style.align = TEXT_CENTRE;
    return style;
}

static int cap_width(Ui *ui, const char *key)
{
    int width = text_width(ui->text, cap_style(ui), key) + ui_px(ui, 16);
    return SDL_max(width, ui_px(ui, CAP_HEIGHT));
}

void ui_key_cap(Ui *ui, SDL_Rect *area, const char *key)
{
    SDL_Rect cap = cut_left(area, cap_width(ui, key));
    cap = rect_centred(cap, cap.w, ui_px(ui, CAP_HEIGHT));
    ui_bevel(ui, cap, (Bevel){COLOUR_SILVER, COLOUR_WHITE, COLOUR_SILVER, COLOUR_ASH});
    cut_bottom(&cap, ui_px(ui, 1));
    text_draw_in(ui->text, cap_style(ui), cap, key);
}

void ui_set_tip(Ui *ui, SDL_Rect owner, const char *tip, const char *key)
{
    if (!tip)
        return;
    ui->tip.owner = owner;
    SDL_utf8strlcpy(ui->tip.text, tip, sizeof ui->tip.text);
    SDL_utf8strlcpy(ui->tip.key, key ? key : "", sizeof ui->tip.key);
}

void ui_tip(Ui *ui, SDL_Rect box, const char *tip, const char *key)
{
    if (ui_points_at(ui, box))
        ui_set_tip(ui, box, tip, key);
}

// Below its owner if there is room, or else above, and always within the window.
static SDL_Rect place_tip(const Ui *ui, int width, int height)
{
    SDL_Rect owner = ui->tip.owner;
    int gap = ui_px(ui, 4);
    SDL_Rect box = {owner.x + (owner.w - width) / 2, owner.y + owner.h + gap, width, height};
    if (box.y + height > ui->height)
        box.y = SDL_max(0, owner.y - gap - height);
    box.x = SDL_max(gap, SDL_min(box.x, ui->width - gap - width));
    return box;
}

void ui_draw_tip(Ui *ui)
{
    const UiTip *tip = &ui->tip;
    if (!tip->text[0] || (ui->input.down && !ui->input.by_touch))
        return;
    TextStyle style = ui_style(ui, UI_SMALL, UI_INK);
    SDL_Point size = text_wrapped_size(ui->text, style, ui_px(ui, TIP_WIDTH), tip->text);
    int pad = ui_px(ui, TIP_PAD);
    int key_width = tip->key[0] ? pad + cap_width(ui, tip->key) : 0;
    int height = SDL_max(size.y + 2 * pad, ui_px(ui, UI_ROW));
    SDL_Rect box = place_tip(ui, size.x + key_width + 2 * pad, height);
    ui_frame(ui, box, UI_NOTICE);

    box = rect_inset(box, pad, 0);
    text_draw_wrapped(ui->text, style, rect_centred(cut_left(&box, size.x), size.x, size.y),
                      tip->text);
    cut_left(&box, pad);
    if (tip->key[0])
        ui_key_cap(ui, &box, tip->key);
}
