// Scripts that the game's font lacks. Each test skips where the system has no font for it.
#include "studio.h"
#include "tiptoe/view/text.h"

#ifdef TIPTOE_SYSTEM_FONTS
#include <fontconfig/fontconfig.h>
#endif

static const TextStyle STYLE = {.size = 40, .colour = {255, 255, 255, 255}};

static void need_font(const char *pattern_text)
{
    int count = 0;
#ifdef TIPTOE_SYSTEM_FONTS
    FcPattern *pattern = FcNameParse((const FcChar8 *)pattern_text);
    FcConfig *config = FcInitLoadConfigAndFonts();
    FcFontSet *fonts = FcFontList(config, pattern, NULL);
    count = fonts->nfont;
    FcFontSetDestroy(fonts);
    FcPatternDestroy(pattern);
    FcConfigDestroy(config);
#endif
    if (count == 0) {
        print_message("no font for %s\n", pattern_text);
        skip();
    }
}

static uint32_t picture_of(Studio *studio, const char *string)
{
    SDL_SetRenderDrawColor(studio->renderer, 0, 0, 0, 255);
    SDL_RenderClear(studio->renderer);
    text_draw(studio->text, STYLE, 20, 100, string);
    SDL_RenderFlush(studio->renderer);
    return studio_checksum(studio);
}

static int width_of(Studio *studio, const char *string)
{
    return text_width(studio->text, STYLE, string);
}

// Boxes would all look alike.
static void chinese_characters_differ_from_each_other(void **state)
{
    need_font(":charset=5ead 9580");
    assert_int_not_equal(picture_of(*state, "a庭"), picture_of(*state, "a門"));
    assert_in_range(width_of(*state, "庭門"), 76, 84);
}

static void arabic_letters_join(void **state)
{
    need_font(":charset=633");
    assert_true(width_of(*state, "سسس") < 3 * width_of(*state, "س") * 9 / 10);
}

static void hindi_consonants_combine(void **state)
{
    need_font(":charset=915");
    assert_true(width_of(*state, "क्ष") < (width_of(*state, "क") + width_of(*state, "ष")) * 3 / 4);
}

static void hebrew_runs_from_right_to_left_among_latin_words(void **state)
{
    need_font(":charset=5d0");
    Studio *studio = *state;
    static const char line[] = "ab אב גד cd";
    int after_alef = text_caret_x(studio->text, STYLE, line, 5);
    int after_gimel = text_caret_x(studio->text, STYLE, line, 10);
    assert_true(width_of(studio, "ab ") < after_gimel);
    assert_true(after_gimel < after_alef);
    assert_true(after_alef < width_of(studio, line) - width_of(studio, "cd"));
    assert_int_equal(text_caret_x(studio->text, STYLE, line, sizeof line - 1),
                     width_of(studio, line));
}

static int open_studio(void **state)
{
    Studio *studio = *state = test_malloc(sizeof *studio);
    *studio = studio_open(level_new(4, 4));
    return 0;
}

static int close_studio(void **state)
{
    studio_close(*state);
    test_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chinese_characters_differ_from_each_other),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(hindi_consonants_combine),
        cmocka_unit_test(hebrew_runs_from_right_to_left_among_latin_words),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
