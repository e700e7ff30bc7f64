#include "base/wrap.h"
#include "support/support.h"

static void assert_wraps(const char *opening, const char *indent, int width, const char *text,
                         const char *expected)
{
    g_autoptr(GString) out = g_string_new(NULL);
    wrap_append(out, opening, indent, width, text);
    assert_string_equal(out->str, expected);
}

TEST(margins_count_towards_the_width_and_a_long_word_overruns)
{
    assert_wraps("# ", "#   ", 9, "one two six ten extraordinary",
                 "# one two\n#   six\n#   ten\n#   extraordinary\n");
    assert_wraps("- ", "  ", 9, "one\n\ntwo", "- one\n\n  two\n");
    assert_wraps("- ", "  ", 9, "", "");
}

TEST(a_tied_pair_and_an_empty_tick_box_stay_whole)
{
    assert_wraps("", "", 8, "at 200\u00A0mm", "at\n200 mm\n");
    assert_wraps("", "", 8, "[x][ ][ ]", "[x][ ]\n[ ]\n");
}

TEST(width_is_as_a_terminal_shows_it)
{
    assert_int_equal(wrap_width("Émigré"), 6);
    assert_int_equal(wrap_width("e\u0301"), 1);
    assert_int_equal(wrap_width("関ヶ原"), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(margins_count_towards_the_width_and_a_long_word_overruns),
        cmocka_unit_test(a_tied_pair_and_an_empty_tick_box_stay_whole),
        cmocka_unit_test(width_is_as_a_terminal_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
