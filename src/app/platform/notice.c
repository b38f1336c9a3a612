#include "notice.h"

enum { WIDEST = 900, MOST_LINES = 5 };

SDL_Rect notice_place(const Display *display, SDL_Rect *area, NoticeEdge edge, int width,
                      int height)
{
    SDL_Rect (*cut)(SDL_Rect *, int) = edge == NOTICE_AT_TOP ? cut_top : cut_bottom;
    cut(area, ui_px(display->ui, UI_GAP));
    return rect_centred(cut(area, height), width, height);
}

void notice_draw(Display *display, SDL_Rect *area, NoticeEdge edge, UiFrame frame,
                 const char *words)
{
    Ui *ui = display->ui;
    TextStyle style = ui_style(ui, UI_BODY, UI_INK);
    int gap = ui_px(ui, UI_GAP), pad = ui_px(ui, UI_PAD);
    int room = MIN(ui_px(ui, WIDEST), area->w - 4 * pad);
    SDL_Point size = text_wrapped_size(display->text, style, room, words);
    int height = MIN(size.y, MOST_LINES * text_line_height(style)) + 2 * gap;

    SDL_Rect box = notice_place(display, area, edge, size.x + 2 * pad, height);
    ui_frame(ui, box, frame);
    text_draw_wrapped(display->text, style, rect_inset(box, pad, gap), words);
}
