/* The rules that docs/architecture.md sets for the source tree, and the manual's links and generated pages.
 */
#include "support/support.h"

#include <string.h>

TEST(a_folder_includes_only_from_those_above_it)
{
    g_autofree char *listed = shell_output("sed -n 's/^| `\\([a-z]*\\)\\/` |.*/\\1/p' docs/architecture.md");
    g_auto(GStrv) folders = g_strsplit(g_strchomp(listed), "\n", -1);
    g_autofree char *present = shell_output("ls src | wc -l");
    assert_int_equal(g_strv_length(folders), g_ascii_strtoll(present, NULL, 10));
    for (char **upper = folders; *upper; upper++) {
        for (char **lower = upper + 1; *lower; lower++) {
            g_autoptr(Ran) found = shell("grep -rn '#include \"%s/' src/%s", *lower, *upper);
            assert_string_equal(found->out, "");
        }
    }
}

TEST(headers_include_each_other_in_no_cycle)
{
    g_autofree char *order = shell_output("cd src && grep -r '^#include \"' --include='*.h' . | "
                                          "sed 's/^..\\(.*\\):#include \"\\(.*\\)\"/\\1 \\2/' | tsort");
    assert_contains(order, "base/source.h");
}

TEST(no_game_is_named_in_the_source)
{
    g_autoptr(Ran) found =
        shell("grep -rniwE 'dbn|ecw|renaissance|napoleonic|muskets?|jagers?|pikes?|gendarmes?|hedgehog|"
              "gallopers?|cuirassiers?|petards?|old_guard|russians?|french|vimeiro' src");
    assert_string_equal(found->out, "");
}

TEST(every_link_in_the_manual_leads_to_a_file)
{
    g_autofree char *broken =
        shell_output("for page in README.md docs/*.md docs/systems/*.md; do "
                     "grep -o '](\\([^)#:]*\\)[)#]' $page | sed 's/^](//; s/.$//' | while read -r link; do "
                     "[ -e \"$(dirname $page)/$link\" ] || echo $page $link; done; done");
    assert_string_equal(broken, "");
}

TEST(the_system_pages_are_those_that_the_rules_make)
{
    g_autoptr(Ran) ran =
        shell("ADJUTANT=adjutant scripts/system-pages.sh $T/systems && diff -r docs/systems $T/systems");
    assert_string_equal(ran->out, "");
    assert_int_equal(ran->status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_includes_only_from_those_above_it),
        cmocka_unit_test(headers_include_each_other_in_no_cycle),
        cmocka_unit_test(no_game_is_named_in_the_source),
        cmocka_unit_test(every_link_in_the_manual_leads_to_a_file),
        cmocka_unit_test(the_system_pages_are_those_that_the_rules_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
