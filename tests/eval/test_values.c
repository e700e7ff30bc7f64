/* Expressions, each tried as the `that` of an example laid over workbench.xml. */
#include "support/support.h"

#include "base/text.h"

#include <stdio.h>

typedef struct {
    const char *facts, *that;
} Claim;

/* Each claim must hold and its opposite must not, which shows that the example was really tried. */
static void assert_claims(const Claim *claims, size_t count)
{
    g_autofree char *workbench = read_file("tests/eval/workbench.xml");
    scratch_file("workbench.xml", workbench);
    for (int denied = 0; denied < 2; denied++) {
        g_autoptr(GString) xml = g_string_new("<rules id=\"claims\" extends=\"workbench.xml\">\n");
        for (size_t i = 0; i < count; i++) {
            g_string_append_printf(xml, "<example facts=\"%s\" that=\"%s(", claims[i].facts,
                                   denied ? "not " : "");
            text_append_xml(xml, claims[i].that);
            g_string_append(xml, ")\"/>\n");
        }
        scratch_file("claims.xml", g_string_append(xml, "</rules>\n")->str);
        g_autoptr(Ran) ran = shell("adjutant check $T/claims.xml");
        assert_int_equal(remove(scratch_path("claims.xml")), 0);
        if (!denied && ran->status != 0)
            fail_msg("%s", ran->err);
        g_auto(GStrv) failures = g_strsplit(ran->err, "does not hold", -1);
        if (denied)
            assert_int_equal(g_strv_length(failures), count + 1);
    }
}

TEST(division_rounds_as_it_is_told)
{
    static const Claim claims[] = {
        {"x=7 y=2", "x / y = 3 and up(x / y) = 4 and round(x / y) = 4 and x % y = 1"},
        {"x=-7 y=2", "x / y = -4 and up(x / y) = -3 and round(x / y) = -3 and x % y = 1"},
        {"x=7 y=-2", "x / y = -4 and up(x / y) = -3 and round(x / y) = -3 and x % y = -1"},
        {"x=7 y=3", "round(x / y) = 2 and round((x + 1) / y) = 3"},
        {"x=6 y=3", "x / y = 2 and up(x / y) = 2"},
        {"x=7 y=0", "not has(x / y) and not has(x % y)"},
    };
    assert_claims(claims, G_N_ELEMENTS(claims));
}

TEST(arithmetic_binds_as_usual_and_stops_at_its_bounds)
{
    static const Claim claims[] = {
        {"x=2 y=3", "x + y * 4 = 14 and (x + y) * 4 = 20 and x - y - 1 = -2 and -x * y = -6"},
        {"x=2 y=-3", "min(x, y, 0) = -3 and max(x, y, 5) = 5 and abs(y) = 3"},
        {"x=1000000000", "x * x = x and x + x = x and -x - x = -x"},
        {"x=1", "x=1 or y=1 and ready"},
        {"x=1", "if(ready, 5, 6) = 6 and number(not ready) = 1"},
        {"x=300", "x=0..300 and x=300.. and x != 1|2 and x ≠ 299"},
    };
    assert_claims(claims, G_N_ELEMENTS(claims));
}

TEST(no_value_spreads_through_arithmetic_and_fails_comparisons)
{
    static const Claim claims[] = {
        {"kind=small", "not has(kinds.reach + 1) and not has(max(kinds.reach, 1))"},
        {"kind=small", "not kinds.reach > 0 and not kinds.reach <= 0 and not kinds.reach != 0"},
        {"kind=small", "first(kinds.reach, 4) = 4 and first(kinds.power, 4) = 1"},
        {"x=1", "not has(second.x) and not second.ready"},
    };
    assert_claims(claims, G_N_ELEMENTS(claims));
}

TEST(names_are_read_from_a_party_s_view)
{
    static const Claim claims[] = {
        {"a.kind=large b.kind=small",
         "kind=big and foe.kind != big and kind > foe.kind and number(kind) = 2"},
        {"a.kind=large b.kind=middling", "kinds.power = 3 and foe.kinds.power = 2"},
        {"a.x=2 b.x=1", "stronger and not foe.stronger"},
        {"a.x=3", "not has(stronger(second))"},
        {"gap=5", "gap = 5 and foe.gap = 5"},
        {"b.second.x=4", "foe.second.x = 4 and not has(second)"},
        {"a.x=3 a.second.x=4", "second.first_line.x = 3 and second.first_line = self"},
        {"a.x=3 b.x=5 a.second.x=4", "second.stronger(self) and not second.stronger"},
    };
    assert_claims(claims, G_N_ELEMENTS(claims));
}

TEST(lists_are_counted_searched_and_summed)
{
    static const char three[] =
        "a.x=4 helpers.1.x=5 helpers.2.x=2 helpers.2.y=1 helpers.3.x=2 helpers.3.ready";
    static const Claim claims[] = {
        {three, "count(helpers) = 3 and count(helpers, it.x = 2) = 2 and any(helpers, it.ready)"},
        {three, "sum(helpers, it.x) = 9 and sum(helpers, it.x, not it.ready) = 7"},
        {three, "least(helpers, it.x) = 2 and most(helpers, it.x) = 5 and count(helpers, stronger(it)) = 2"},
        {three, "sum(pick(helpers, it.x), it.y) = 1 and count(filter(helpers, it.x > 2)) = 1"},
        {three, "sum(helpers, 6 / it.y) = 6"},
        {"x=1", "count(helpers) = 0 and sum(helpers, it.x) = 0 and not has(least(helpers, it.x))"},
        {"ready wounds=3 helpers.1.x=5 helpers.2.x=2", "factors = 6 and foe.factors = 0"},
    };
    assert_claims(claims, G_N_ELEMENTS(claims));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_rounds_as_it_is_told),
        cmocka_unit_test(arithmetic_binds_as_usual_and_stops_at_its_bounds),
        cmocka_unit_test(no_value_spreads_through_arithmetic_and_fails_comparisons),
        cmocka_unit_test(names_are_read_from_a_party_s_view),
        cmocka_unit_test(lists_are_counted_searched_and_summed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
