// Share codes survive chat and mail, and one that does not says what happened to it.
#include "support/unit.h"

#include <string.h>

#include "replay/code_text.h"
#include "tiptoe/io/share_code.h"
#include "tiptoe/io/text_map.h"

static const char map[] = "name: Zürich\nauthor: Me\nguard: 1,1 5,1\nH..#..*\n.......\n..~~..T\n";

static Command orders[] = {{0, COMMAND_CLICK, .tile = {6, 0}},
                           {0, COMMAND_QUEUE, .tile = {-1, 4096}},
                           {200, COMMAND_HERO, .algorithm = ALGORITHM_GREEDY},
                           {70000, COMMAND_PEBBLE, .tile = {2, 1}}};

static char *code_of(const char *text)
{
    g_autoptr(Level) level = text_map_parse("m", text, strlen(text), NULL);
    return share_code_format(level, &(Recording){level, orders, 4, 70001, 0xfedcba98},
                             &(bool){false});
}

static void assert_refused(const char *text, const char *cause)
{
    g_autoptr(GError) error = NULL;
    Replay replay;
    assert_false(share_code_parse("c", text, strlen(text), &replay, &error));
    assert_non_null(strstr(error->message, cause));
    assert_null(replay.level);
}

static void a_code_is_read_through_what_chat_adds(void **state G_GNUC_UNUSED)
{
    g_autofree char *code = code_of(map);
    static const char *const wrappings[][3] = {
        {"", "", ""},
        {"Try this tiptoe: “", " ", "”. Good luck!"},
        {"> `", "\r\n> ", "`\n> -- \n> Me"},
        {"https://example.org/play/#", "\xe2\x80\x8b", "&x=1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(wrappings); i++) {
        g_autoptr(GString) text = g_string_new(code);
        for (size_t at = text->len - 1; at >= strlen(CODE_PREFIX); at -= 5)
            g_string_insert(text, (gssize)at, wrappings[i][1]);
        g_string_append(g_string_prepend(text, wrappings[i][0]), wrappings[i][2]);
        g_auto(Replay) replay = {0};
        assert_true(share_code_parse("c", text->str, text->len, &replay, NULL));

        g_autofree char *read = text_map_format(replay.level, map);
        assert_string_equal(read, map);
        assert_true(replay.end_tick == 70001 && replay.end_hash == 0xfedcba98);
        assert_int_equal(replay.log.count, 4);
        for (int order = 0; order < 4; order++) {
            Command got = replay.log.commands[order], given = orders[order];
            assert_true(got.tick == given.tick && got.kind == given.kind);
            assert_true(got.kind == COMMAND_HERO ? got.algorithm == given.algorithm
                                                 : tile_equal(got.tile, given.tile));
        }
    }
}

static void every_cut_and_every_changed_character_is_named(void **state G_GNUC_UNUSED)
{
    g_autofree char *code = code_of(map);
    for (size_t at = strlen(CODE_PREFIX); code[at]; at++) {
        g_autofree char *cut = g_strndup(code, at);
        assert_refused(cut, "cut short");
        g_autofree char *changed = g_strdup(code);
        changed[at] = code[at] == 'x' ? '7' : 'x';
        assert_refused(changed, "damaged");
    }
}

static void a_newer_code_says_so(void **state G_GNUC_UNUSED)
{
    static const guint8 starts[][2] = {{2, 0}, {1, RULES_CURRENT + 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GByteArray) bytes = g_byte_array_append(g_byte_array_new(), starts[i], 2);
        g_autofree char *code = code_text_format(bytes);
        assert_refused(code, "newer Tiptoe");
    }
}

static void a_code_cannot_unpack_past_the_limit(void **state G_GNUC_UNUSED)
{
    g_autoptr(Level) level = text_map_parse("m", map, strlen(map), NULL);
    g_autofree char *hint = g_strnfill(21 * (size_t)MEGABYTE, 'a');
    level_set_hint(level, hint);
    g_autofree char *code = share_code_format(level, NULL, NULL);
    assert_refused(code, "past the limit");
}

static void the_idea_is_left_out_only_to_keep_a_code_short(void **state G_GNUC_UNUSED)
{
    Dice dice = {3};
    g_autoptr(GString) text = g_string_append(g_string_new(map), "idea: ");
    for (int letters = 1; letters <= 700; letters++) {
        g_string_append_c(text, (char)('a' + dice_roll(&dice, 26)));
        if (letters != 100 && letters != 700)
            continue;
        g_autofree char *code = code_of(text->str);
        g_auto(Replay) replay = {0};
        assert_true(strlen(code) <= 600 &&
                    share_code_parse("c", code, strlen(code), &replay, NULL));
        assert_int_equal(strlen(replay.level->idea), letters == 100 ? 100 : 0);
    }
}

static void its_words_are_only_text(void **state G_GNUC_UNUSED)
{
    g_autofree char *code = code_of("name: a\033[2J\nauthor: \xe2\x80\xae\xe2\x80\xac%n\nH.");
    g_auto(Replay) replay = {0};
    assert_true(share_code_parse("c", code, strlen(code), &replay, NULL));
    assert_string_equal(replay.level->name, "a\xef\xbf\xbd[2J");
    assert_string_equal(replay.level->author, "\xef\xbf\xbd\xef\xbf\xbd%n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_is_read_through_what_chat_adds),
        cmocka_unit_test(every_cut_and_every_changed_character_is_named),
        cmocka_unit_test(a_newer_code_says_so),
        cmocka_unit_test(a_code_cannot_unpack_past_the_limit),
        cmocka_unit_test(the_idea_is_left_out_only_to_keep_a_code_short),
        cmocka_unit_test(its_words_are_only_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
