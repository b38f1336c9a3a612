// The key to the debug overlay: one low strip, so that it covers little but the map's bottom wall.
#include "layers.h"

static void draw_path(Canvas *canvas, SDL_Rect box)
{
    canvas_rect(canvas, box, COLOUR_STONE);
    canvas_rect(canvas, box, OVERLAY_PATH);
}

static void draw_blocked(Canvas *canvas, SDL_Rect box)
{
    canvas_rect(canvas, box, COLOUR_PLUM);
    shape_draw(canvas, SHAPE_CROSS, rect_middle(box), OVERLAY_BLOCKED);
}

static void draw_target(Canvas *canvas, SDL_Rect box)
{
    shape_brackets(canvas, box, OVERLAY_TARGET);
}

static void draw_waypoint(Canvas *canvas, SDL_Rect box)
{
    canvas_label(canvas, box, OVERLAY_WAYPOINT, "1");
    canvas_outline(canvas, box, canvas->text_size / 12, OVERLAY_WAYPOINT);
}

static void draw_timer(Canvas *canvas, SDL_Rect box)
{
    SDL_Rect bar = rect_centred(box, box.w, box.h / 4);
    canvas_rect(canvas, bar, COLOUR_SLATE);
    canvas_rect(canvas, cut_left(&bar, bar.w * 2 / 3), OVERLAY_TIMER);
}

static const struct {
    void (*draw)(Canvas *canvas, SDL_Rect box);
    const char *meaning;
} ENTRIES[] = {
    {draw_path, "Path"},
    {draw_blocked, "Blocked"},
    {draw_target, "Target"},
    {draw_waypoint, "Waypoint"},
    {draw_timer, "Mode, and time to the next plan"},
};

static int words_width(Text *text, int size, size_t entry)
{
    return text_width(text, (TextStyle){.size = size}, ENTRIES[entry].meaning) + size;
}

SDL_Rect legend_rect(Text *text, const Camera *camera)
{
    int size = text_label_size(text), gap = size / 2;
    int swatch = text_line_height((TextStyle){.size = size}), width = gap;
    for (size_t i = 0; i < SDL_arraysize(ENTRIES); i++)
        width += swatch + words_width(text, size, i) + gap;
    SDL_Rect view = rect_inset(camera->viewport, gap, gap);
    SDL_Rect strip = cut_bottom(&view, swatch + 2 * gap);
    return cut_left(&strip, width);
}

void legend_draw(Canvas *canvas)
{
    TextStyle style = canvas_text_style(canvas, COLOUR_SILVER);
    int gap = canvas->text_size / 2;
    SDL_Rect strip = legend_rect(canvas->text, canvas->camera);
    canvas_rect(canvas, strip, COLOUR_INK);
    canvas_outline(canvas, strip, canvas->text_size / 12, COLOUR_STONE);

    // The swatches follow the size of the text, whatever the zoom.
    int map_unit = canvas->unit;
    canvas->unit = canvas->text_size / 6;
    strip = rect_inset(strip, gap, gap);
    for (size_t i = 0; i < SDL_arraysize(ENTRIES); i++) {
        ENTRIES[i].draw(canvas, cut_left(&strip, strip.h));
        canvas_flush(canvas);
        SDL_Rect words = cut_left(&strip, words_width(canvas->text, style.size, i));
        text_draw_in(canvas->text, style, words, ENTRIES[i].meaning);
        cut_left(&strip, gap);
    }
    canvas->unit = map_unit;
}
