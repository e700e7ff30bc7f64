/* A file that is just over a limit is refused with that limit's name and figure. tests/bench/bench_limits.sh
 * measures what the refusals cost. */
#include "support/support.h"

TEST(each_limit_is_refused_by_name)
{
    const char *const limits[][2] = {
        {"file-size", "size limit of 64 MiB"},
        {"elements", "limit of 1,000,000 XML elements"},
        {"element-depth", "limit of 200 elements inside one another"},
        {"table-cases", "limit of 1,000,000 cases"},
        {"table-cells", "limit of 1,000,000 cells"},
        {"nesting", "nested more than 64 deep"},
        {"dice", "limit of 1,000 dice"},
        {"map-1001x1000", "limit of a map of 1,000 by 1,000"},
        {"map-1000x1001", "limit of a map of 1,000 by 1,000"},
        {"units", "limit of 100,000 units"},
    };
    g_free(shell_output("tests/bench/over_limits.sh \"$T\""));
    for (size_t i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autoptr(Ran) ran = shell("adjutant check \"$T/%s.xml\"", limits[i][0]);
        assert_contains(ran->err, limits[i][1]);
        assert_int_equal(ran->status, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_limit_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
