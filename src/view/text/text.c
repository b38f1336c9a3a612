// Lines and paragraphs, made of cached runs.
#include <math.h>
#include <string.h>

#include "run_cache.h"
#include "tiptoe/view/palette.h"

enum { MAX_MEASURED_LINES = 200 };

static const Substring ellipsis = {"…", sizeof "…" - 1};

static Face face_of(TextStyle style)
{
    return (Face){.size = style.size, .weight = style.weight};
}

// The longest start of a span within `length` bytes that does not split a character.
static Substring whole_characters(Substring span, int length)
{
    if (length >= span.length)
        return span;
    while (length > 0 && (span.start[length] & 0xc0) == 0x80)
        length--;
    return (Substring){span.start, length};
}

static Substring span_of(const char *string)
{
    Substring span = {string ? string : "", 0};
    while (span.length <= RUN_MAX_BYTES && span.start[span.length])
        span.length++;
    return whole_characters(span, RUN_MAX_BYTES);
}

static bool is_number(Substring span)
{
    for (int i = 0; i < span.length; i++)
        if (!strchr("0123456789.,:/-+% ", span.start[i]))
            return false;
    return true;
}

// How many bytes to take at a time. Digits are all as wide as each other and need no kerning.
static int run_length(Substring span)
{
    return is_number(span) ? 1 : span.length;
}

static int span_width(Text *text, TextStyle style, Substring span)
{
    int width = 0, step = run_length(span);
    for (int i = 0; i < span.length; i += step)
        width += run_width(text, face_of(style), (Substring){span.start + i, step});
    return width;
}

static void draw_layer(Text *text, TextStyle style, int outline, int x, int y, Substring span)
{
    Face face = face_of(style), drawn = face;
    drawn.outline = outline;
    int step = run_length(span);
    for (int i = 0; i < span.length; i += step) {
        Substring run = {span.start + i, step};
        run_draw(text, drawn, run, style.colour, x, y);
        x += run_width(text, face, run);
    }
}

static void draw_span(Text *text, TextStyle style, int x, int y, Substring span)
{
    TextStyle dark = style;
    dark.colour = colour_with_alpha(COLOUR_VOID, style.colour.a);
    int depth = SDL_max(1, style.size / 12);
    if (style.effect == TEXT_SHADOW)
        draw_layer(text, dark, 0, x, y + depth, span);
    if (style.effect == TEXT_OUTLINE)
        draw_layer(text, dark, depth, x, y, span);
    draw_layer(text, style, 0, x, y, span);
}

// Where something `width` wide starts, within `room` from `x`.
static int aligned(TextStyle style, int x, int room, int width)
{
    return x + (room - width) * (int)style.align / 2;
}

static Substring longest_fit(Text *text, TextStyle style, Substring span, int width)
{
    int fits = 0, too_long = span.length + 1;
    while (too_long - fits > 1) {
        int middle = (fits + too_long) / 2;
        if (span_width(text, style, whole_characters(span, middle)) <= width)
            fits = middle;
        else
            too_long = middle;
    }
    return whole_characters(span, fits);
}

// Draws at the top of `box`. `cut` asks for an ellipsis even if the span fits.
static void draw_line(Text *text, TextStyle style, SDL_Rect box, Substring span, bool cut)
{
    int width = span_width(text, style, span);
    if (!cut && width <= box.w) {
        draw_span(text, style, aligned(style, box.x, box.w, width), box.y, span);
        return;
    }
    int dots = span_width(text, style, ellipsis);
    if (dots > box.w)
        return;
    span = longest_fit(text, style, span, box.w - dots);
    width = span_width(text, style, span);
    int x = aligned(style, box.x, box.w, width + dots);
    draw_span(text, style, x, box.y, span);
    draw_span(text, style, x + width, box.y, ellipsis);
}

// Takes the next line off `*rest`. A word wider than the line, such as a path, is broken anywhere.
static Substring take_line(Text *text, TextStyle style, int width, const char **rest)
{
    Substring all = span_of(*rest), line = {all.start, 0};
    const char *newline = memchr(all.start, '\n', (size_t)all.length);
    if (newline)
        all.length = (int)(newline - all.start);
    for (int end = 1; end <= all.length; end++) {
        if (end < all.length && all.start[end] != ' ')
            continue;
        if (span_width(text, style, (Substring){all.start, end}) > width)
            break;
        line.length = end;
    }
    if (line.length == 0 && all.start[0] != '\n') {
        line = longest_fit(text, style, all, width);
        line.length = SDL_max(line.length, 1);
    }
    *rest += line.length;
    if (**rest == ' ' || **rest == '\n')
        ++*rest;
    return line;
}

// Wrapped lines stand a little further apart than the font asks, which is easier to read.
static int line_pitch(TextStyle style)
{
    return text_line_height(style) + style.size / 8;
}

int text_line_height(TextStyle style)
{
    return SDL_max(1, (style.size * 6 + 4) / 5);
}

int text_width(Text *text, TextStyle style, const char *string)
{
    return span_width(text, style, span_of(string));
}

int text_caret_x(Text *text, TextStyle style, const char *string, int offset)
{
    Substring span = span_of(string);
    return is_number(span) ? span_width(text, style, whole_characters(span, offset))
                           : run_caret_x(text, face_of(style), span, offset);
}

void text_draw(Text *text, TextStyle style, int x, int y, const char *string)
{
    Substring span = span_of(string);
    draw_span(text, style, aligned(style, x, 0, span_width(text, style, span)), y, span);
}

void text_draw_in(Text *text, TextStyle style, SDL_Rect box, const char *string)
{
    box.y += (box.h - text_line_height(style)) / 2;
    draw_line(text, style, box, span_of(string), false);
}

int text_draw_wrapped(Text *text, TextStyle style, SDL_Rect box, const char *string)
{
    int used = 0, height = text_line_height(style);
    for (int y = 0; string && *string && y + height <= box.h; y += line_pitch(style)) {
        Substring line = take_line(text, style, box.w, &string);
        bool last_to_fit = y + line_pitch(style) + height > box.h;
        draw_line(text, style, (SDL_Rect){box.x, box.y + y, box.w, height}, line,
                  last_to_fit && *string);
        used = y + height;
    }
    return used;
}

SDL_Point text_wrapped_size(Text *text, TextStyle style, int width, const char *string)
{
    SDL_Point size = {0};
    for (int i = 0; string && *string && i < MAX_MEASURED_LINES; i++) {
        int line_width = span_width(text, style, take_line(text, style, width, &string));
        size.x = SDL_max(size.x, line_width);
        size.y = i * line_pitch(style) + text_line_height(style);
    }
    return size;
}

Words format_words(const char *format, ...)
{
    Words words;
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Words seconds_words(double seconds)
{
    int tenths = (int)lround(fmax(0, seconds) * 10);
    return format_words("%d.%d s", tenths / 10, tenths % 10);
}
