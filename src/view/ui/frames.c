// The look: boxes with notched corners and bevelled edges, in lines as thick as a pixel of art.
#include "frames.h"

#include "tiptoe/view/palette.h"

void ui_fill(Ui *ui, SDL_Rect box, SDL_Color colour)
{
    if (SDL_RectEmpty(&box))
        return;
    SDL_SetRenderDrawBlendMode(ui->renderer,
                               colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(ui->renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(ui->renderer, &box);
}

// Four edges that stop `notch` short of the corners.
static void draw_ring(Ui *ui, SDL_Rect box, int notch, Bevel colours)
{
    int line = ui_art_scale(ui);
    SDL_Rect across = rect_inset(box, notch, 0), down = rect_inset(box, 0, notch);
    ui_fill(ui, cut_left(&down, line), colours.side);
    ui_fill(ui, cut_right(&down, line), colours.side);
    ui_fill(ui, cut_top(&across, line), colours.top);
    ui_fill(ui, cut_bottom(&across, line), colours.bottom);
}

static void draw_corners(Ui *ui, SDL_Rect box, int width, int height, SDL_Color colour)
{
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? box.x + box.w - width : box.x;
        int y = corner & 2 ? box.y + box.h - height : box.y;
        ui_fill(ui, (SDL_Rect){x, y, width, height}, colour);
    }
}

void ui_bevel(Ui *ui, SDL_Rect box, Bevel bevel)
{
    int line = ui_art_scale(ui);
    if (box.w < 4 * line || box.h < 4 * line) {
        ui_fill(ui, box, bevel.face);
        return;
    }
    SDL_Rect rim = rect_inset(box, line, line);
    draw_ring(ui, box, 2 * line, (Bevel){COLOUR_VOID, COLOUR_VOID, COLOUR_VOID, COLOUR_VOID});
    draw_corners(ui, rim, line, line, COLOUR_VOID);
    draw_ring(ui, rim, line, bevel);
    ui_fill(ui, rect_inset(rim, line, line), bevel.face);
}

void ui_frame(Ui *ui, SDL_Rect box, UiFrame frame)
{
    const Bevel bevels[] = {
        [UI_PANEL] = {COLOUR_NIGHT, COLOUR_ASH, COLOUR_STONE, COLOUR_SLATE},
        [UI_WELL] = {COLOUR_INK, COLOUR_VOID, COLOUR_INK, COLOUR_INK},
        [UI_NOTICE] = {COLOUR_INK, COLOUR_AMBER, COLOUR_TAN, COLOUR_WOOD},
        [UI_ALARM] = {COLOUR_INK, COLOUR_RED, COLOUR_RED, COLOUR_WINE},
    };
    ui_bevel(ui, box, bevels[frame]);
    // Large panels have brass corners, like a chest.
    int line = ui_art_scale(ui);
    if (frame == UI_PANEL && SDL_min(box.w, box.h) > 64 * line) {
        draw_corners(ui, rect_inset(box, 2 * line, line), 5 * line, line, COLOUR_TAN);
        draw_corners(ui, rect_inset(box, line, 2 * line), line, 5 * line, COLOUR_TAN);
        draw_corners(ui, rect_inset(box, 2 * line, 2 * line), 2 * line, line, COLOUR_WOOD);
        draw_corners(ui, rect_inset(box, 2 * line, 2 * line), line, 2 * line, COLOUR_WOOD);
    }
}

void ui_panel(Ui *ui, SDL_Rect box, UiFrame frame)
{
    ui_cover(ui, box);
    ui_frame(ui, box, frame);
}

void ui_rule(Ui *ui, SDL_Rect box)
{
    ui_fill(ui, rect_centred(box, box.w, ui_art_scale(ui)), COLOUR_SLATE);
}

void ui_draw_focus(Ui *ui, SDL_Rect box, Interaction use)
{
    if (!use.focused || !ui->uses_keyboard || !ui->input.keys_lead)
        return;
    int line = ui_art_scale(ui);
    box = rect_inset(box, -line, -line);
    draw_corners(ui, box, 5 * line, line, COLOUR_WHITE);
    draw_corners(ui, box, line, 5 * line, COLOUR_WHITE);
}

void ui_sprite(Ui *ui, SDL_Rect box, Sprite sprite, int frame, SpriteStyle style)
{
    if (sprite.frame_count == 0)
        return;
    int scale = SDL_max(1, SDL_min(box.w / sprite.width, box.h / sprite.height));
    SDL_Rect to = rect_centred(box, sprite.width * scale, sprite.height * scale);
    if (!SDL_RectEmpty(&to))
        atlas_draw(ui->atlas, sprite, frame, to, style);
}

void ui_icon(Ui *ui, SDL_Rect box, const char *name)
{
    ui_sprite(ui, box, atlas_find(ui->atlas, name), 0, (SpriteStyle){0});
}
