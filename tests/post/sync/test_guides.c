/* Follows docs/sync.md, with the test's own servers in place of those that it names. */
#include "support/servers.h"

TEST(the_guides_go_from_no_account_to_a_game_that_runs_itself)
{
    g_free(shell_output("cat docs/sync.md | sed -n '/^```sh/,/^```$/{/^```/!p}' | "
                        "sed \"s|^imap = .*|imap = $IMAPS|; s|^smtp = .*|smtp = $SMTPS\\ncertificate = "
                        "$M/good.pem|\" > $T/guide.sh"));
    postal_do("test $(grep -cE '^(imap|smtp) = 127.0.0.1:' guide.sh) = 2");
    g_autofree char *said =
        postal_output("nano() { cat config/adjutant/password > \"$1\"; }; unset XDG_CONFIG_HOME; "
                      "export HOME=$T/home; set -e; . ./guide.sh");
    g_autofree char *shown = shell_output("sed -n '/^No mail has come/,/^Sent start.french/p' docs/sync.md");
    assert_contains(said, shown);
    assert_contains(said, "Would send start.french.eml to ann@example.org.");
    assert_contains(said, "It runs turns unattended");
    assert_int_equal(servers_count("ann"), 3);
    g_autofree char *set = servers_mail("ann", 2), *moved = servers_mail("ann", 3);
    assert_contains(set, "\n\nDeadline for turn 1: Friday ");
    assert_contains(moved, "\n\nDeadline for turn 1: Sunday ");
    assert_contains(moved, ", 20:00 Europe/London (UTC+0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guides_go_from_no_account_to_a_game_that_runs_itself),
    };
    return cmocka_run_group_tests(tests, servers_start, servers_stop);
}
