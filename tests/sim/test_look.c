#include "support/unit.h"
#include "tiptoe/sim/look.h"

static void assert_reads_as(const char *text, Place place, int variant)
{
    Look look;
    assert_true(look_parse(text, &look));
    assert_int_equal(look.place, place);
    assert_int_equal(look.variant, variant);
}

static void looks_are_read_as_people_type_them(void **state)
{
    (void)state;
    assert_reads_as("", PLACE_DUNGEON, 0);
    assert_reads_as("garden", PLACE_GARDEN, 0);
    assert_reads_as(" Foundry\t 3 ", PLACE_FOUNDRY, 3);
    assert_reads_as("HOUSE6", PLACE_HOUSE, 6);
    for (Place place = 0; place < PLACE_COUNT; place++)
        for (int variant = 0; variant <= place_variant_count(place); variant++)
            assert_reads_as(look_text((Look){place, variant}).text, place, variant);
}

static void unknown_looks_are_refused(void **state)
{
    (void)state;
    const char *const texts[] = {"beach",      "gardens",         "gard", "garden 0",
                                 "garden 7",   "house -1",        "3",    "house 2 3",
                                 "dungeon 13", "house 4294967297"};
    Look look;
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        assert_false(look_parse(texts[i], &look));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_are_read_as_people_type_them),
        cmocka_unit_test(unknown_looks_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
