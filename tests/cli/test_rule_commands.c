/* list, show, check, table and gen, as a user runs them. */
#include "support/support.h"

#include <jansson.h>

#define BROKEN "<rules><fact id='f'/><table id='t'><row when='f' then='1'/></table></rules>"

TEST(what_show_prints_checks_as_a_file_of_ones_own)
{
    g_autofree char *list = shell_output("cd / && adjutant list");
    assert_true(g_str_has_prefix(list, "dbn "));
    g_autofree char *shown = shell_output("adjutant show dbn | tee $T/ours.xml");
    g_autofree char *file = read_file("rules-xml/dbn.xml");
    assert_string_equal(shown, file);
    g_autofree char *verdict = shell_output("cd $T && adjutant check ours.xml dbn-attrition");
    assert_contains(verdict, "ours.xml: ok. ");
    assert_contains(verdict, "\ndbn-attrition: ok. ");
    assert_contains(verdict, "proved free of gaps and overlaps");
}

TEST(check_reports_every_kind_of_fault_in_one_run)
{
    scratch_file("faults.xml", "<rules>\n"
                               "<fact id='uphill'/><fact id='hits' min='0' max='3' default='7'/>\n"
                               "<sum id='s'><row add='1' when='uphil'/></sum>\n"
                               "<sum id='dead'><row add='1' when='uphill and not uphill'/></sum>\n"
                               "<table id='t'><row when='uphill' then='1'/></table>\n"
                               "</rules>");
    g_autoptr(Ran) ran = shell("cd $T && adjutant check faults.xml missing.xml dbn");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "faults.xml:2:61: error: ");
    assert_contains(ran->err, "faults.xml:3:32: error: ");
    assert_contains(ran->err, "did you mean 'uphill'");
    assert_contains(ran->err, "faults.xml:4:16: warning: row '1' of sum 'dead' can never apply");
    assert_contains(ran->err, "faults.xml:5:1: error: table 't' has no row for not uphill");
    assert_contains(ran->err, "there is no file 'missing.xml'");
    assert_true(g_str_has_prefix(ran->out, "dbn: ok."));
}

TEST(check_knows_templates_and_scenarios_by_their_roots)
{
    g_autofree char *verdict = shell_output("adjutant check templates/default.xml");
    assert_contains(verdict, "ok. A template.");
    g_autofree char *battles =
        shell_output("adjutant check scenarios/vimeiro-table/scenario.xml scenarios/vimeiro-table");
    assert_contains(battles, "scenario.xml: ok. A battle of ");
    assert_contains(battles, "vimeiro-table: ok. A battle of ");
    g_autoptr(Ran) ran =
        shell("adjutant check %s", scratch_file("battle.xml", "<!-- <rules> --><scenario rules='dbm'/>"));
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "did you mean 'dbn'");
}

TEST(a_rule_set_that_fails_gives_no_output_of_any_kind)
{
    scratch_file("broken.xml", BROKEN);
    static const char *const commands[] = {"gen broken.xml -o made", "table broken.xml t",
                                           "show broken.xml --manual", "check broken.xml",
                                           "sheet broken.xml -o made"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Ran) ran = shell("cd $T && adjutant %s", commands[i]);
        assert_int_equal(ran->status, 1);
        assert_string_equal(ran->out, "");
        assert_contains(ran->err, "no row for not f");
        assert_false(g_file_test(scratch_path("made"), G_FILE_TEST_EXISTS));
    }
}

TEST(mistakes_are_named_with_a_suggestion)
{
    static const struct {
        const char *command;
        int status;
        const char *words;
    } cases[] = {
        {"show dbn-atrition", 1, "did you mean 'dbn-attrition'"},
        {"table dbn troop", 1, "did you mean 'troops'"},
        {"table dbn troops --format csv", 2, "text, tsv or json"},
        {"gen dbn", 2, "-o must name a folder"},
        {"gen dbn -o Makefile/c", 1, "cannot make this folder"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Ran) ran = shell("adjutant %s", cases[i].command);
        assert_int_equal(ran->status, cases[i].status);
        assert_contains(ran->err, cases[i].words);
    }
}

TEST(a_table_prints_as_text_and_json)
{
    g_autofree char *ids = shell_output("adjutant table dbn");
    assert_true(g_str_has_prefix(ids, "troops\n"));
    assert_contains(ids, "\nclose_factors\n");
    g_autofree char *text = shell_output("adjutant table dbn troops");
    assert_true(g_regex_match_simple("Foot artillery +1000 +200 +\\S+ +300 +\\+3 +\\+3", text, 0, 0));
    g_autofree char *json = shell_output("adjutant table dbn troops --format json");
    json_t *root = json_loads(json, 0, NULL), *guns = json_array_get(json_object_get(root, "rows"), 1);
    assert_string_equal(json_string_value(json_object_get(guns, "id")), "FA");
    assert_int_equal(json_integer_value(json_array_get(json_object_get(guns, "cells"), 0)), 1000);
    assert_string_equal(json_string_value(json_array_get(json_object_get(guns, "cells"), 2)), "-");
    json_decref(root);
}

TEST(no_field_of_tsv_is_a_formula)
{
    scratch_file("sly.xml",
                 "<rules><fact id='n' min='0' max='9'/><grid id='t' corner='=A1'><column key='@B2'/>"
                 "<row key='+C3' when='n=0' cells='-2'/><row key='x' when='n=1' cells='-n'/>"
                 "<row key='y' when='n>1' cells='-'/></grid></rules>");
    g_autofree char *tsv = shell_output("adjutant table $T/sly.xml t --format tsv");
    assert_string_equal(tsv, "'=A1\t'@B2\n'+C3\t-2\nx\t'-n\ny\t-\n");
}

TEST(the_manual_page_has_facts_orders_steps_and_rulings)
{
    scratch_file(
        "small.xml",
        "<rules title='Small'><ruling id='H1' kind='house' title='Rest'>None is given.</ruling>"
        "<fact id='tired' label='worn out' ruling='H1'/><effect id='recoil' action='push'/>"
        "<procedure id='rally' title='Rally' parties='1'><roll id='die' dice='1d6'/>"
        "<apply when='tired and die=1' then='recoil'/></procedure>"
        "<verb id='rally' say='rally [now]' phase='end' run='rally'/>"
        "<sequence><phase id='end' title='End'><orders/></phase></sequence>"
        "<example procedure='rally' facts='a.tired' dice='1' expect='a.recoil' ruling='H1'/></rules>");
    g_autofree char *page = shell_output("adjutant show $T/small.xml --manual");
    assert_contains(page, "| `tired` | worn out | yes or no (house rule H1) |");
    assert_contains(page, "| `rally [now]` | Carried out in End; resolved by Rally.");
    assert_contains(page, "2. If worn out and die is 1: recoil.");
    assert_contains(page, "| `H1` | house rule | **Rest.** None is given. |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_show_prints_checks_as_a_file_of_ones_own),
        cmocka_unit_test(check_reports_every_kind_of_fault_in_one_run),
        cmocka_unit_test(check_knows_templates_and_scenarios_by_their_roots),
        cmocka_unit_test(a_rule_set_that_fails_gives_no_output_of_any_kind),
        cmocka_unit_test(mistakes_are_named_with_a_suggestion),
        cmocka_unit_test(a_table_prints_as_text_and_json),
        cmocka_unit_test(no_field_of_tsv_is_a_formula),
        cmocka_unit_test(the_manual_page_has_facts_orders_steps_and_rulings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
