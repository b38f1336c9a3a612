#include "notices.h"

#include "tiptoe/io/files.h"

enum {
    MAX_TOASTS = 3,
    TOP_MARGIN = 106, // in units; leaves a screen's tabs and heading in view
    // A toast stays for long enough to notice it, and then to read it.
    NOTICE_MICROSECONDS = 2500 * 1000,
    LETTER_MICROSECONDS = 50 * 1000,
    MOST_LETTERS = 250,
};

typedef struct Toast {
    ToastKind kind;
    char *text;
    int64_t leaves_at;
} Toast;

struct Toasts {
    Toast items[MAX_TOASTS]; // oldest first
    int count;
    bool changed;
};

enum { WIDEST = 900, MOST_LINES = 5 };

SDL_Rect notice_place(const Ui *ui, SDL_Rect *area, NoticeEdge edge, int width, int height)
{
    SDL_Rect (*cut)(SDL_Rect *, int) = edge == NOTICE_AT_TOP ? cut_top : cut_bottom;
    cut(area, ui_px(ui, UI_GAP));
    return rect_centred(cut(area, height), width, height);
}

void notice_draw(Ui *ui, Text *text, SDL_Rect *area, NoticeEdge edge, UiFrame frame,
                 const char *words)
{
    TextStyle style = ui_style(ui, UI_BODY, UI_INK);
    int gap = ui_px(ui, UI_GAP), pad = ui_px(ui, UI_PAD);
    int room = MIN(ui_px(ui, WIDEST), area->w - 4 * pad);
    SDL_Point size = text_wrapped_size(text, style, room, words);
    int height = MIN(size.y, MOST_LINES * text_line_height(style)) + 2 * gap;

    SDL_Rect box = notice_place(ui, area, edge, size.x + 2 * pad, height);
    ui_frame(ui, box, frame);
    text_draw_wrapped(text, style, rect_inset(box, pad, gap), words);
}

Toasts *toasts_new(void)
{
    return g_new0(Toasts, 1);
}

static void remove_toast(Toasts *toasts, int index)
{
    g_free(toasts->items[index].text);
    toasts->count--;
    for (int i = index; i < toasts->count; i++)
        toasts->items[i] = toasts->items[i + 1];
    toasts->changed = true;
}

void toasts_free(Toasts *toasts)
{
    for (int i = 0; i < toasts->count; i++)
        g_free(toasts->items[i].text);
    g_free(toasts);
}

void toasts_add(Toasts *toasts, ToastKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *text = text_printable(raw);

    for (int i = toasts->count - 1; i >= 0; i--)
        if (g_str_equal(toasts->items[i].text, text))
            remove_toast(toasts, i);
    if (toasts->count == MAX_TOASTS)
        remove_toast(toasts, 0);

    int64_t stay = NOTICE_MICROSECONDS + LETTER_MICROSECONDS * g_utf8_strlen(text, MOST_LETTERS);
    toasts->items[toasts->count++] = (Toast){kind, text, g_get_monotonic_time() + stay};
    toasts->changed = true;
}

void toasts_add_error(Toasts *toasts, GError *error)
{
    if (!error)
        return;
    toasts_add(toasts, TOAST_PROBLEM, "%s", error->message);
    g_error_free(error);
}

bool toasts_expire(Toasts *toasts)
{
    for (int i = toasts->count - 1; i >= 0; i--)
        if (g_get_monotonic_time() >= toasts->items[i].leaves_at)
            remove_toast(toasts, i);
    bool changed = toasts->changed;
    toasts->changed = false;
    return changed;
}

void toasts_draw(const Toasts *toasts, Ui *ui, Text *text, bool at_very_top)
{
    SDL_Rect area = ui_window(ui);
    area.y += ui_px(ui, at_very_top ? -UI_GAP / 2 : TOP_MARGIN);
    for (int i = 0; i < toasts->count; i++) {
        const Toast *toast = &toasts->items[i];
        UiFrame frame = toast->kind == TOAST_PROBLEM ? UI_ALARM : UI_NOTICE;
        notice_draw(ui, text, &area, NOTICE_AT_TOP, frame, toast->text);
    }
}

const char *toasts_latest(const Toasts *toasts)
{
    return toasts->count > 0 ? toasts->items[toasts->count - 1].text : NULL;
}
