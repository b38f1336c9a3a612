#include "run_cache.h"

#include <stdlib.h>

#include "tiptoe/base/memory.h"

enum {
    SETS = 512,
    WAYS = 4,
    LEAST_BUDGET = 3 * 1024 * 1024, // bytes of texture
    MAX_SIZE = 512,
    BASELINE_PERCENT = 98, // of the em, from the top of the line
    MAX_RUN_WIDTH = 8192,
};

typedef struct TextRun {
    uint64_t hash; // of the face and the bytes; 0 marks a free slot
    uint64_t last_use;
    int width;
    int drop;             // that puts capitals halfway down the line, whatever margins the font has
    SDL_Texture *texture; // NULL until it is drawn
    SDL_Point texture_size;
} TextRun;

struct Text {
    SDL_Renderer *renderer;
    TTF_Font *fonts[2];
    Face font_faces[2]; // what each font is set to, since setting it drops its glyphs
    SystemFonts *system_fonts;
    TextRun runs[SETS * WAYS];
    uint64_t uses, uses_at_trim;
    size_t texture_bytes;
    int label_size;
};

Text *text_new(SDL_Renderer *renderer, const char *data_folder)
{
    static const char *const weights[] = {[TEXT_REGULAR] = "Semibold", [TEXT_HEAVY] = "Black"};
    if (TTF_Init() != 0)
        return NULL;
    Text *text = memory_new(1, sizeof *text);
    text->renderer = renderer;
    text->label_size = 14;
    for (int weight = 0; weight < 2; weight++) {
        char path[4096];
        SDL_snprintf(path, sizeof path, "%s/fonts/Lato-%s.ttf", data_folder, weights[weight]);
        text->fonts[weight] = TTF_OpenFont(path, 16);
        if (!text->fonts[weight]) {
            text_free(text);
            return NULL;
        }
        TTF_SetFontHinting(text->fonts[weight], TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return text;
}

void text_free(Text *text)
{
    if (!text)
        return;
    text_reset(text);
    system_fonts_free(text->system_fonts);
    TTF_CloseFont(text->fonts[TEXT_REGULAR]);
    TTF_CloseFont(text->fonts[TEXT_HEAVY]);
    TTF_Quit();
    free(text);
}

int text_label_size(const Text *text)
{
    return text->label_size;
}

void text_set_label_size(Text *text, int size)
{
    text->label_size = size;
}

static size_t bytes_of(SDL_Point size)
{
    return (size_t)size.x * (size_t)size.y * 4;
}

static void drop_texture(Text *text, TextRun *run)
{
    if (!run->texture)
        return;
    SDL_DestroyTexture(run->texture);
    run->texture = NULL;
    text->texture_bytes -= bytes_of(run->texture_size);
}

void text_reset(Text *text)
{
    for (int i = 0; i < SETS * WAYS; i++)
        drop_texture(text, &text->runs[i]);
}

// Past the budget, drops what has not been drawn since the last time. Text can fill no more than
// the window, so the budget is at least that.
static void trim(Text *text)
{
    SDL_Point window = {0};
    SDL_GetRendererOutputSize(text->renderer, &window.x, &window.y);
    size_t budget = SDL_max((size_t)LEAST_BUDGET, bytes_of(window));
    while (text->texture_bytes > budget) {
        for (int i = 0; i < SETS * WAYS; i++)
            if (text->runs[i].last_use <= text->uses_at_trim)
                drop_texture(text, &text->runs[i]);
        text->uses_at_trim = text->uses;
    }
}

static TTF_Font *font_for(Text *text, Face face)
{
    TTF_Font *font = text->fonts[face.weight];
    Face *current = &text->font_faces[face.weight];
    if (current->size != face.size)
        TTF_SetFontSize(font, SDL_clamp(face.size, 1, MAX_SIZE));
    if (current->outline != face.outline)
        TTF_SetFontOutline(font, face.outline);
    *current = face;
    return font;
}

// FNV-1a. With 64 bits, the chance that two runs on one screen collide is not worth a comparison.
static uint64_t hash_of(Face face, Substring span)
{
    const uint64_t prime = 0x100000001b3u;
    uint64_t hash = 0xcbf29ce484222325u;
    hash = (hash ^ (uint64_t)face.size) * prime;
    hash = (hash ^ (uint64_t)(face.outline * 2 + (int)face.weight)) * prime;
    for (int i = 0; i < span.length; i++)
        hash = (hash ^ (unsigned char)span.start[i]) * prime;
    return hash ? hash : 1;
}

// Control characters have no glyphs, and become spaces.
static void copy_printable(char string[RUN_MAX_BYTES + 1], const char *start, int length)
{
    length = SDL_min(length, RUN_MAX_BYTES);
    for (int i = 0; i < length; i++)
        string[i] = (char)((unsigned char)start[i] < ' ' ? ' ' : start[i]);
    string[length] = '\0';
}

// A lone digit or sign is one of a row, so it takes only its advance, without the margins of its
// ink.
static int measure(TTF_Font *font, const char *string)
{
    int width = 0;
    if (string[0] > 0 && !string[1])
        TTF_GlyphMetrics(font, (Uint16)string[0], NULL, NULL, NULL, NULL, &width);
    else
        TTF_SizeUTF8(font, string, &width, NULL);
    return width;
}

// A run as its segments, from left to right. Most have just one.
typedef struct SplitRun {
    Segment segments[RUN_MAX_BYTES];
    int widths[RUN_MAX_BYTES];
    int count, width, ascent, descent;
} SplitRun;

static int segment_width(Substring span, const Segment *segment, int length)
{
    char string[RUN_MAX_BYTES + 1];
    copy_printable(string, span.start + segment->start, length);
    segment_prepare_font(segment);
    return measure(segment->font, string);
}

static void split_run(Text *text, Face face, Substring span, SplitRun *split)
{
    char string[RUN_MAX_BYTES + 1];
    copy_printable(string, span.start, span.length);
    TTF_Font *own = font_for(text, face);
    split->count = system_fonts_split(&text->system_fonts, own, string, split->segments);
    split->width = split->ascent = split->descent = 0;
    for (int i = 0; i < split->count; i++) {
        TTF_Font *font = split->segments[i].font;
        if (font != own) {
            TTF_SetFontSize(font, SDL_clamp(face.size, 1, MAX_SIZE));
            TTF_SetFontOutline(font, face.outline);
        }
        split->widths[i] = segment_width(span, &split->segments[i], split->segments[i].length);
        split->width += split->widths[i];
        split->ascent = SDL_max(split->ascent, TTF_FontAscent(font));
        split->descent = SDL_max(split->descent, TTF_FontHeight(font) - TTF_FontAscent(font));
    }
}

static SDL_Surface *render_segment(Substring span, const Segment *segment)
{
    char string[RUN_MAX_BYTES + 1];
    copy_printable(string, span.start + segment->start, segment->length);
    segment_prepare_font(segment);
    return TTF_RenderUTF8_Blended(segment->font, string, (SDL_Color){255, 255, 255, 255});
}

// SDL2_ttf makes a surface taller for a letter that rises above the line, as Ẩ does.
static int ascent_of(const SDL_Surface *surface, TTF_Font *font, Face face)
{
    return TTF_FontAscent(font) + SDL_max(0, surface->h - TTF_FontHeight(font) - 2 * face.outline);
}

// Side by side on one baseline, at the places that they have without an outline.
static SDL_Surface *render_segments(Text *text, Face face, Substring span, SplitRun *split)
{
    SplitRun plain;
    split_run(text, (Face){face.size, face.weight, 0}, span, &plain);
    split_run(text, face, span, split);
    split->ascent += face.size / 2;
    SDL_Surface *all = SDL_CreateRGBSurfaceWithFormat(
        0, plain.width + face.size, split->ascent + split->descent + face.size / 2, 32,
        SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(all, NULL, 0xffffff);
    for (int i = 0, x = 0; i < split->count; x += plain.widths[i++]) {
        SDL_Surface *part = render_segment(span, &split->segments[i]);
        int y = part ? split->ascent - ascent_of(part, split->segments[i].font, face) : 0;
        SDL_BlitSurface(part, NULL, all, &(SDL_Rect){x, y, 0, 0});
        SDL_FreeSurface(part);
    }
    return all;
}

static TextRun *find_run(Text *text, Face face, Substring span)
{
    uint64_t hash = hash_of(face, span);
    TextRun *set = &text->runs[(hash ^ hash >> 32) % SETS * WAYS];
    TextRun *run = set;
    for (int way = 1; way < WAYS && run->hash != hash; way++)
        if (set[way].hash == hash || set[way].last_use < run->last_use)
            run = &set[way];
    if (run->hash != hash) {
        drop_texture(text, run);
        *run = (TextRun){.hash = hash};
        SplitRun split;
        split_run(text, face, span, &split);
        run->width = split.width;
    }
    run->last_use = ++text->uses;
    return run;
}

static void make_texture(Text *text, TextRun *run, Face face, Substring span)
{
    SplitRun split;
    split_run(text, face, span, &split);
    SDL_Surface *surface = split.count == 1 ? render_segment(span, split.segments)
                                            : render_segments(text, face, span, &split);
    if (!surface)
        return;
    run->texture = SDL_CreateTextureFromSurface(text->renderer, surface);
    int ascent = split.count == 1 ? ascent_of(surface, split.segments[0].font, face) : split.ascent;
    run->drop = (face.size * BASELINE_PERCENT + 50) / 100 - ascent;
    run->texture_size = (SDL_Point){surface->w, surface->h};
    if (run->texture)
        text->texture_bytes += bytes_of(run->texture_size);
    SDL_FreeSurface(surface);
}

int run_width(Text *text, Face face, Substring span)
{
    return span.length > 0 ? find_run(text, face, span)->width : 0;
}

int run_caret_x(Text *text, Face face, Substring span, int offset)
{
    SplitRun split;
    split_run(text, face, span, &split);
    int x = 0;
    for (int i = 0; i < split.count; x += split.widths[i++]) {
        const Segment *segment = &split.segments[i];
        int before = SDL_min(offset, span.length) - segment->start;
        if (before > segment->length || before < (segment->start > 0))
            continue;
        int width = segment_width(span, segment, before);
        return x + (segment->level % 2 ? split.widths[i] - width : width);
    }
    return x;
}

void run_draw(Text *text, Face face, Substring span, SDL_Color colour, int x, int y)
{
    if (span.length == 0)
        return;
    TextRun *run = find_run(text, face, span);
    if (!run->texture && run->width <= MAX_RUN_WIDTH) {
        trim(text);
        make_texture(text, run, face, span);
    }
    if (!run->texture)
        return;
    SDL_SetTextureColorMod(run->texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(run->texture, colour.a);
    SDL_Rect to = {x - face.outline, y + run->drop - face.outline, run->texture_size.x,
                   run->texture_size.y};
    SDL_RenderCopy(text->renderer, run->texture, NULL, &to);
}
