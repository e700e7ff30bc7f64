#include "support/support.h"

#include "base/file.h"

TEST(a_failed_write_leaves_nothing_behind)
{
    scratch_file("kept/old.txt", "old");
    scratch_file("kept/blocked/inside", "");
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(Output) output = output_new();
    output_add_text(output, scratch_path("kept"), "old.txt", "new");
    output_add_text(output, scratch_path("kept/fresh/deeper"), "a.txt", "new");
    output_add_text(output, scratch_path("kept"), "blocked", "new");
    assert_false(output_commit(output, diag));

    g_autofree char *faults = diag_text(diag);
    assert_contains(faults, "blocked: error: cannot write this file");
    g_autofree char *left = shell_output("cd $T/kept && ls && cat old.txt");
    assert_string_equal(left, "blocked\nold.txt\nold");
}

TEST(a_file_over_the_limit_is_refused_unread)
{
    g_free(shell_output("truncate -s 65M $T/big"));
    g_autoptr(Diag) diag = diag_new();
    assert_null(file_read_text(scratch_path("big"), diag));
    g_autofree char *faults = diag_text(diag);
    assert_contains(faults, "size limit of 64 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_write_leaves_nothing_behind),
        cmocka_unit_test(a_file_over_the_limit_is_refused_unread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
