// Buttons, and the switches that are made of them.
#include "frames.h"
#include "tiptoe/view/palette.h"

enum { ICON_GAP = 6 };

static Bevel bevel_of(UiButton button, bool lit)
{
    if (button.disabled)
        return (Bevel){COLOUR_NIGHT, COLOUR_SLATE, COLOUR_SLATE, COLOUR_SLATE};
    if (button.selected)
        return (Bevel){COLOUR_TEAL, lit ? COLOUR_ICE : COLOUR_MINT, COLOUR_MINT, COLOUR_MINT};
    if (button.primary)
        return lit ? (Bevel){COLOUR_CREAM, COLOUR_WHITE, COLOUR_CREAM, COLOUR_AMBER}
                   : (Bevel){COLOUR_AMBER, COLOUR_CREAM, COLOUR_AMBER, COLOUR_EMBER};
    return lit ? (Bevel){COLOUR_STONE, COLOUR_AMBER, COLOUR_TAN, COLOUR_WOOD}
               : (Bevel){COLOUR_SLATE, COLOUR_ASH, COLOUR_STONE, COLOUR_INK};
}

static bool is_low(const Ui *ui, int height)
{
    return height < ui_px(ui, UI_ROW - 4);
}

static TextStyle label_style(const Ui *ui, UiButton button, int height)
{
    TextStyle style = ui_style(ui, is_low(ui, height) ? UI_SMALL : UI_STRONG, UI_INK);
    style.align = TEXT_CENTRE;
    if (button.disabled)
        style.colour = COLOUR_ASH;
    else if (button.primary && !button.selected)
        style.colour = COLOUR_UMBER;
    return style;
}

static int icon_side(const Ui *ui, UiButton button, int height)
{
    int scale = SDL_clamp((height - 2 * ui_art_scale(ui)) / ART_TILE, 1, ui_art_scale(ui));
    return button.icon ? ART_TILE * scale : 0;
}

static int content_width(Ui *ui, UiButton button, int height)
{
    int gap = button.icon && button.label ? ui_px(ui, ICON_GAP) : 0;
    return icon_side(ui, button, height) + gap +
           text_width(ui->text, label_style(ui, button, height), button.label);
}

int ui_button_width(Ui *ui, UiButton button, int height)
{
    int pad = ui_px(ui, is_low(ui, height) ? 10 : UI_PAD);
    return button.label ? content_width(ui, button, height) + 2 * pad : height;
}

static void draw_content(Ui *ui, SDL_Rect box, UiButton button)
{
    TextStyle style = label_style(ui, button, box.h);
    int margin = ui_art_scale(ui) * (button.label ? 2 : 1);
    box = rect_centred(rect_inset(box, margin, 0), content_width(ui, button, box.h), box.h);
    if (button.icon) {
        SDL_Rect place = cut_left(&box, icon_side(ui, button, box.h));
        bool tinted = button.disabled || button.primary;
        ui_sprite(ui, place, atlas_find(ui->atlas, button.icon), 0,
                  (SpriteStyle){.tint = tinted ? style.colour : (SDL_Color){0}});
        cut_left(&box, ui_px(ui, ICON_GAP));
    }
    text_draw_in(ui->text, style, box, button.label);
}

static void draw_button(Ui *ui, SDL_Rect box, UiButton button, Interaction use)
{
    Bevel bevel = bevel_of(button, use.lit);
    SDL_Rect content = box;
    if (use.held && use.lit && !button.disabled) {
        bevel = (Bevel){bevel.face, bevel.bottom, bevel.side, bevel.face};
        content.y += ui_art_scale(ui);
    }
    ui_bevel(ui, box, bevel);
    draw_content(ui, content, button);
    if (use.lit)
        ui_set_tip(ui, box, button.tip ? button.tip : button.key ? button.label : NULL, button.key);
}

static Interaction work_button(Ui *ui, SDL_Rect box, UiButton button)
{
    Interaction use = ui_interact(ui, box);
    draw_button(ui, box, button, use);
    ui_draw_focus(ui, box, use);
    return use;
}

bool ui_button(Ui *ui, SDL_Rect box, UiButton button)
{
    bool clicked = work_button(ui, box, button).clicked;
    if (clicked)
        sound_play(ui->sound, button.disabled ? CUE_REFUSE : CUE_PRESS);
    return clicked && !button.disabled;
}

bool ui_hold_button(Ui *ui, SDL_Rect box, UiButton button)
{
    Interaction use = work_button(ui, box, button);
    if (use.focused)
        ui->focus.holding = (ui->focus.holding || use.entered) && ui->input.accept_down;
    return !button.disabled && (use.held || use.entered || (use.focused && ui->focus.holding));
}

bool ui_toggle(Ui *ui, SDL_Rect box, const char *label, bool *value)
{
    Interaction use = ui_interact(ui, box);
    if (use.clicked) {
        *value = !*value;
        sound_play(ui->sound, CUE_PRESS);
    }
    ui_draw_focus(ui, box, use);
    UiFont font = is_low(ui, box.h) ? UI_SMALL : UI_BODY;
    SDL_Rect track = rect_centred(cut_right(&box, ui_px(ui, 52)), ui_px(ui, 52), ui_px(ui, 26));
    ui_label(ui, box, font, use.lit ? UI_INK_ACCENT : UI_INK, TEXT_LEFT, label);

    SDL_Color inside = *value ? COLOUR_TEAL : COLOUR_INK;
    ui_bevel(ui, track, (Bevel){inside, *value ? COLOUR_PINE : COLOUR_VOID, inside, inside});
    SDL_Rect knob = *value ? cut_right(&track, track.h) : cut_left(&track, track.h);
    ui_bevel(ui, knob,
             *value ? (Bevel){COLOUR_MINT, COLOUR_ICE, COLOUR_MINT, COLOUR_TEAL}
                    : (Bevel){COLOUR_ASH, COLOUR_MIST, COLOUR_ASH, COLOUR_STONE});
    return use.clicked;
}

bool ui_choice(Ui *ui, SDL_Rect box, const char *const *labels, int count, int *chosen)
{
    int before = *chosen;
    Interaction whole = ui_interact(ui, box);
    if (whole.entered)
        *chosen = (*chosen + 1) % count;
    if (whole.focused && ui->uses_keyboard) {
        int next = *chosen + ui_take_sideways(ui);
        *chosen = next == *chosen ? next : SDL_clamp(next, 0, count - 1);
    }
    for (int i = 0; i < count; i++) {
        // Neighbours share an outline, and so read as one control.
        SDL_Rect part = rect_column(box, i, count, -ui_art_scale(ui));
        Interaction use = ui_interact_by_pointer(ui, part);
        if (use.clicked)
            *chosen = i;
        draw_button(ui, part, (UiButton){.label = labels[i], .selected = i == *chosen}, use);
    }
    ui_draw_focus(ui, box, whole);
    if (*chosen != before)
        sound_play(ui->sound, CUE_PRESS);
    return *chosen != before;
}

bool ui_card(Ui *ui, SDL_Rect box, bool selected)
{
    Interaction use = ui_interact(ui, box);
    Bevel bevel = bevel_of((UiButton){.selected = selected && !use.lit}, use.lit);
    bevel.face = use.lit ? COLOUR_STONE : COLOUR_SLATE;
    ui_bevel(ui, box, bevel);
    ui_draw_focus(ui, box, use);
    if (use.clicked)
        sound_play(ui->sound, CUE_PRESS);
    return use.clicked;
}
