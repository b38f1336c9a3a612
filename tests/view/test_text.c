#include <stdlib.h>

#include "studio.h"
#include "tiptoe/view/text.h"

static const TextStyle STYLE = {.size = 16, .colour = {255, 255, 255, 255}};

static void clear(Studio *studio)
{
    SDL_SetRenderDrawColor(studio->renderer, 0, 0, 0, 255);
    SDL_RenderClear(studio->renderer);
}

// The box round all that is not black.
static SDL_Rect ink(Studio *studio)
{
    SDL_RenderFlush(studio->renderer);
    SDL_Rect all = {0};
    for (int y = 0; y < STUDIO_HEIGHT; y++)
        for (int x = 0; x < STUDIO_WIDTH; x++)
            if (studio_pixel(studio, x, y))
                SDL_UnionRect(&all, &(SDL_Rect){x, y, 1, 1}, &all);
    clear(studio);
    return all;
}

static void assert_within(SDL_Rect inner, SDL_Rect outer)
{
    assert_false(SDL_RectEmpty(&inner));
    assert_in_range(inner.x, outer.x - 1, outer.x + outer.w + 1 - inner.w);
    assert_in_range(inner.y, outer.y, outer.y + outer.h + 1 - inner.h);
}

static void ink_lands_where_it_was_measured_to(void **state)
{
    Studio *studio = *state;
    static const char *const strings[] = {"HOTEL", "1:08.9", "NAÏVE CAFÉ"};
    for (int i = 0; i < 9; i++) {
        TextStyle style = STYLE;
        style.align = (TextAlign)(i % 3);
        int width = text_width(studio->text, style, strings[i / 3]);
        text_draw(studio->text, style, 300, 100, strings[i / 3]);
        SDL_Rect drawn = ink(studio);
        assert_within(drawn, (SDL_Rect){300 - width * (i % 3) / 2, 100, width, 20});
        assert_in_range(drawn.w, width - 5, width + 1);
    }
}

static void capitals_are_halfway_down_their_box(void **state)
{
    Studio *studio = *state;
    for (TextStyle style = STYLE; style.size < 100; style.size += 13) {
        text_draw_in(studio->text, style, (SDL_Rect){0, 100, 600, 200}, "HE");
        SDL_Rect drawn = ink(studio);
        assert_in_range(drawn.y + drawn.h / 2, 198, 203);
    }
}

static void long_text_keeps_to_its_box(void **state)
{
    Studio *studio = *state;
    const char *words =
        "a few words,\n\nthen /one/that/is/far/too/long/for/any/of/these/lines, été";
    for (int width = 40; width < 300; width += 37) {
        SDL_Rect box = {50, 50, width, 70};
        text_draw_in(studio->text, STYLE, box, words);
        assert_within(ink(studio), box);
        text_draw_wrapped(studio->text, STYLE, box, words);
        assert_within(ink(studio), box);
    }
}

static void the_measured_size_is_enough_to_wrap_in(void **state)
{
    Studio *studio = *state;
    const char *words = "The quick guard walks round the shallow water, and the zombie wades.";
    for (int width = 70; width < 600; width += 11) {
        SDL_Point size = text_wrapped_size(studio->text, STYLE, width, words);
        assert_in_range(size.x, 1, width);
        SDL_Rect box = {0, 0, size.x, STUDIO_HEIGHT};
        assert_int_equal(text_draw_wrapped(studio->text, STYLE, box, words), size.y);
    }
    clear(studio);
}

static void any_bytes_are_safe(void **state)
{
    Studio *studio = *state;
    text_draw(studio->text, STYLE, 10, 10, "");
    text_draw_in(studio->text, STYLE, (SDL_Rect){0, 0, 99, 99}, NULL);
    assert_int_equal(ink(studio).w, 0);

    enum { LENGTH = 1000000 };
    Dice dice = {3};
    char *noise = calloc(LENGTH + 1, 1);
    for (int i = 0; i < LENGTH; i++)
        noise[i] = (char)(1 + dice_roll(&dice, 255));
    for (int i = 0; i < 40; i++) {
        TextStyle style = {dice_roll(&dice, 40), STYLE.colour, .effect = (TextEffect)(i % 3)};
        const char *string = i == 0 ? noise : noise + LENGTH - dice_roll(&dice, 60);
        SDL_Rect box = {9, 9, dice_roll(&dice, 200) - 20, dice_roll(&dice, 80) - 20};
        text_draw(studio->text, style, 9, 9, string);
        text_draw_in(studio->text, style, box, string);
        assert_true(text_draw_wrapped(studio->text, style, box, string) <= SDL_max(box.h, 0));
    }
    free(noise);
    clear(studio);
}

static uint32_t picture_of_greeting(Studio *studio)
{
    clear(studio);
    text_draw(studio->text, STYLE, 10, 10, "Hello");
    SDL_RenderFlush(studio->renderer);
    return studio_checksum(studio);
}

static void text_is_the_same_after_being_forgotten(void **state)
{
    Studio *studio = *state;
    uint32_t first = picture_of_greeting(studio);
    text_reset(studio->text);
    assert_int_equal(picture_of_greeting(studio), first);
    for (int i = 0; i < 3000; i++) {
        char label[20];
        SDL_snprintf(label, sizeof label, "label %d", i);
        text_draw(studio->text, STYLE, 10, 10, label);
    }
    assert_int_equal(picture_of_greeting(studio), first);
}

int main(void)
{
    Studio studio = studio_open(level_new(4, 4));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(ink_lands_where_it_was_measured_to, &studio),
        cmocka_unit_test_prestate(capitals_are_halfway_down_their_box, &studio),
        cmocka_unit_test_prestate(long_text_keeps_to_its_box, &studio),
        cmocka_unit_test_prestate(the_measured_size_is_enough_to_wrap_in, &studio),
        cmocka_unit_test_prestate(any_bytes_are_safe, &studio),
        cmocka_unit_test_prestate(text_is_the_same_after_being_forgotten, &studio),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    studio_close(&studio);
    return failures;
}
