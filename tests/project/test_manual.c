/* The manual's links, its generated pages, and the examples that no guide runs. */
#include "support/support.h"

#define PAGES "*.md docs/*.md docs/systems/*.md"

TEST(every_link_in_the_manual_leads_to_a_file)
{
    g_autofree char *broken =
        shell_output("for page in " PAGES "; do "
                     "grep -o '](\\([^)#:]*\\)[)#]' $page | sed 's/^](//; s/.$//' | while read -r link; do "
                     "[ -e \"$(dirname $page)/$link\" ] || echo $page $link; done; done");
    assert_string_equal(broken, "");
}

TEST(every_link_to_a_section_leads_to_a_heading)
{
    g_autofree char *broken = shell_output(
        "for page in " PAGES "; do "
        "grep -o ']([^):]*#[^)]*)' $page | sed 's/^](//; s/)$//' | while IFS='#' read -r file section; do "
        "sed -n 's/^##* //p' \"$(dirname $page)/${file:-$(basename $page)}\" | tr 'A-Z ' 'a-z-' | "
        "tr -cd 'a-z0-9_\\n-' | grep -qx -e \"$section\" || echo $page $file $section; done; done");
    assert_string_equal(broken, "");
}

TEST(the_readme_leads_to_every_page)
{
    g_autofree char *lost = shell_output(
        "for page in docs/*.md docs/systems/*.md; do grep -qF \"]($page\" README.md || echo $page; done");
    assert_string_equal(lost, "");
}

TEST(the_readmes_first_battle_is_played)
{
    g_autofree char *said =
        shell_output("grep '^adjutant ' README.md > $T/readme.sh && cd $T && sh -e readme.sh 2>&1");
    assert_lacks(said, "warning");
    assert_contains(said, "Turn 2 is resolved");
}

TEST(the_commands_for_odds_and_for_one_turn_run)
{
    g_autofree char *said = shell_output("grep -h '^adjutant ' docs/odds.md docs/reports.md > $T/pages.sh && "
                                         "mkdir $T/pages && cd $T/pages && sh -e ../pages.sh 2>&1");
    assert_lacks(said, "warning");
    assert_contains(said, "100 games");
    assert_contains(said, "Turn 1 is resolved");
}

TEST(the_sample_scenario_and_template_are_sound)
{
    g_autofree char *said =
        shell_output("sed -n '/^<scenario/,/^<.scenario/p' docs/scenarios.md > $T/ford.xml && "
                     "sed -n '/^<template/,/^<.template/p' docs/templates.md > $T/ours.xml && "
                     "adjutant check $T/ford.xml $T/ours.xml 2>&1");
    assert_lacks(said, "warning");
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
        cmocka_unit_test(every_link_in_the_manual_leads_to_a_file),
        cmocka_unit_test(every_link_to_a_section_leads_to_a_heading),
        cmocka_unit_test(the_readme_leads_to_every_page),
        cmocka_unit_test(the_readmes_first_battle_is_played),
        cmocka_unit_test(the_commands_for_odds_and_for_one_turn_run),
        cmocka_unit_test(the_sample_scenario_and_template_are_sound),
        cmocka_unit_test(the_system_pages_are_those_that_the_rules_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
