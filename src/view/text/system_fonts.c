#include "system_fonts.h"

#include <stdlib.h>
#include <string.h>

#ifdef TIPTOE_SYSTEM_FONTS

#include <fontconfig/fontconfig.h>
#include <fribidi.h>
#include <hb.h>

#include "tiptoe/base/memory.h"

struct SystemFonts {
    FcConfig *config;
    FcFontSet *candidates; // the likeliest first; NULL if there are none
    TTF_Font **opened;     // for each candidate, once it is needed
};

static SystemFonts *find_fonts(void)
{
    SystemFonts *fonts = memory_new(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted =
        FcNameParse((const FcChar8 *)"sans-serif:demibold:outline=true:color=false");
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    fonts->candidates = FcFontSort(fonts->config, wanted, FcTrue, NULL, &result);
    FcPatternDestroy(wanted);
    size_t count = fonts->candidates ? (size_t)fonts->candidates->nfont : 0;
    fonts->opened = memory_new(count + 1, sizeof(TTF_Font *));
    return fonts;
}

void system_fonts_free(SystemFonts *fonts)
{
    if (!fonts)
        return;
    for (int i = 0; fonts->candidates && i < fonts->candidates->nfont; i++)
        TTF_CloseFont(fonts->opened[i]);
    if (fonts->candidates)
        FcFontSetDestroy(fonts->candidates);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    free(fonts->opened);
    free(fonts);
}

// A font of fixed-size pictures, as some emoji are, cannot follow the size of the text.
static bool can_draw(const FcPattern *candidate, uint32_t character)
{
    FcCharSet *characters;
    FcBool outline;
    return FcPatternGetBool(candidate, FC_OUTLINE, 0, &outline) == FcResultMatch && outline &&
           FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

// NULL if no font has it.
static TTF_Font *font_with(SystemFonts *fonts, uint32_t character)
{
    for (int i = 0; fonts->candidates && i < fonts->candidates->nfont; i++) {
        const FcPattern *candidate = fonts->candidates->fonts[i];
        FcChar8 *path;
        int index = 0;
        if (!can_draw(candidate, character) ||
            FcPatternGetString(candidate, FC_FILE, 0, &path) != FcResultMatch)
            continue;
        FcPatternGetInteger(candidate, FC_INDEX, 0, &index);
        if (!fonts->opened[i])
            fonts->opened[i] = TTF_OpenFontIndex((const char *)path, 16, index);
        if (fonts->opened[i])
            return fonts->opened[i];
    }
    return NULL;
}

// Spaces, marks and punctuation stay with the segment before them if they can, so that an accent or
// a joiner is shaped with its letter.
static Segment segment_for(SystemFonts **fonts, TTF_Font *own, const Segment *before,
                           uint32_t character)
{
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    if (before &&
        (script == HB_SCRIPT_INHERITED || (script == HB_SCRIPT_COMMON && before->font != own &&
                                           TTF_GlyphIsProvided32(before->font, character))))
        return *before;
    Segment segment = {.font = own};
    if (TTF_GlyphIsProvided32(own, character))
        return segment;
    if (!*fonts)
        *fonts = find_fonts();
    TTF_Font *found = font_with(*fonts, character);
    if (found) {
        segment.font = found;
        hb_tag_to_string(hb_script_to_iso15924_tag(script), segment.script);
    }
    return segment;
}

// Unicode's rule L2: from the deepest level up, every stretch at that level or deeper is reversed.
static void put_in_visual_order(Segment *segments, int count, int deepest)
{
    for (int level = deepest; level > 0; level--) {
        for (int first = 0, past = 0; first < count; first = past + 1) {
            for (past = first; past < count && segments[past].level >= level;)
                past++;
            for (int left = first, right = past - 1; left < right; left++, right--) {
                Segment kept = segments[left];
                segments[left] = segments[right];
                segments[right] = kept;
            }
        }
    }
}

int system_fonts_split(SystemFonts **fonts, TTF_Font *own, const char *string,
                       Segment segments[RUN_MAX_BYTES])
{
    hb_buffer_t *decoded = hb_buffer_create();
    hb_buffer_add_utf8(decoded, string, -1, 0, -1);
    unsigned length;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(decoded, &length);
    FriBidiChar characters[RUN_MAX_BYTES] = {0};
    FriBidiLevel levels[RUN_MAX_BYTES] = {0};
    for (unsigned i = 0; i < length; i++)
        characters[i] = infos[i].codepoint;
    FriBidiParType direction = FRIBIDI_PAR_ON;
    int deepest =
        fribidi_log2vis(characters, (int)length, &direction, NULL, NULL, NULL, levels) - 1;

    int count = 0;
    for (unsigned i = 0; i < length; i++) {
        const Segment *last = count > 0 ? &segments[count - 1] : NULL;
        Segment next = segment_for(fonts, own, last, characters[i]);
        next.start = (int)infos[i].cluster;
        next.level = (unsigned char)levels[i];
        if (!last || last->font != next.font || last->level != next.level ||
            strcmp(last->script, next.script) != 0)
            segments[count++] = next;
        int end = (int)(i + 1 < length ? infos[i + 1].cluster : strlen(string));
        segments[count - 1].length = end - segments[count - 1].start;
    }
    hb_buffer_destroy(decoded);
    put_in_visual_order(segments, count, deepest);
    return count;
}

void segment_prepare_font(const Segment *segment)
{
    TTF_SetFontDirection(segment->font, segment->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    if (segment->script[0])
        TTF_SetFontScriptName(segment->font, segment->script);
}

#else

int system_fonts_split(SystemFonts **fonts, TTF_Font *own, const char *string,
                       Segment segments[RUN_MAX_BYTES])
{
    (void)fonts;
    segments[0] = (Segment){.font = own, .length = (int)strlen(string)};
    return 1;
}

void segment_prepare_font(const Segment *segment)
{
    (void)segment;
}

void system_fonts_free(SystemFonts *fonts)
{
    (void)fonts;
}

#endif
