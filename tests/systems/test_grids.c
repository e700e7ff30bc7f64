/* Each file data/SYSTEM/TABLE.tsv holds the figures of a printed grid. */
#include "support/support.h"

#include <string.h>

static int check_system(const char *system)
{
    g_autofree char *folder = g_build_filename("tests/systems/data", system, NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(files)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *printed = read_file(path);
        g_autofree char *ours =
            shell_output("adjutant table %s %.*s --format tsv", system, (int)strcspn(name, "."), name);
        assert_string_equal(ours, printed);
    }
    return count;
}

TEST(every_grid_has_the_printed_keys_and_figures)
{
    assert_int_equal(check_system("dbn"), 1);
    assert_int_equal(check_system("ecw"), 7);
    assert_int_equal(check_system("napoleonic-grid"), 3);
    assert_int_equal(check_system("renaissance"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_grid_has_the_printed_keys_and_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
