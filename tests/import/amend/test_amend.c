/* A table that is saved, changed in a spreadsheet and brought back as a club's rules. */
#include "support/support.h"

#include "builtin/rulesets.h"
#include "import/import.h"
#include "publish/sheet/table.h"

#include <string.h>

#define DATA "tests/import/amend/data/"
#define FEN DATA "fen.xml"

/* The messages, and then any XML. */
static char *amended(const char *rules, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(Diag) diag = diag_new();
    g_autofree char *xml = import_file(name, bytes, &(ImportOptions){.amend = rules}, diag);
    g_autofree char *messages = diag_text(diag);
    return g_strconcat(messages, xml, NULL);
}

static void assert_changes(const char *text, const char *changes)
{
    g_autofree char *result = amended(FEN, "s.csv", text);
    g_autofree char *expected =
        g_strdup_printf("%s<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<rules format=\"1\" extends=\"" FEN
                        "\">\n%s</rules>\n",
                        *changes ? "" : "s.csv: warning: there are no differences from fen\n", changes);
    assert_string_equal(result, expected);
}

static void assert_refused(const char *text, const char *message)
{
    g_autofree char *result = amended(FEN, "s.csv", text);
    assert_contains(result, message);
    assert_lacks(result, "<rules");
}

TEST(every_shipped_table_comes_back_with_no_differences)
{
    for (const Ruleset *const *each = builtin_rulesets; *each; each++) {
        const Ruleset *rules = *each;
        for (int i = 0; i < rules->table_count + rules->sum_count; i++) {
            const Table *table = i < rules->table_count ? &rules->tables[i] : NULL;
            const Sum *sum = table ? NULL : &rules->sums[i - rules->table_count];
            g_autofree char *saved = table_tsv(rules, table, sum);
            g_autofree char *result = amended(rules->id, table ? table->id : sum->id, saved);
            assert_contains(result, "there are no differences");
            assert_contains(result, "\">\n</rules>\n");
        }
    }
}

TEST(sorting_and_a_spreadsheets_spelling_make_no_difference)
{
    assert_changes("Our troops;;\nType;Cost;Move\nSpear;1,5;2\nbow;1,33333333;3.0\nsling;1;+4\n", "");
    assert_changes("add,id,when\n-1,wet,wet and type=bow\n1,uphill,uphill\n", "");
    assert_changes("range,bow,sling|spear\n1,3+,4\n02-Mar,4,5\n04/09/26,6,–\n", "");
    assert_changes("id,when,then,others\nspear,type = spear,5,FALSE\nrest,,3,TRUE\n", "");
}

TEST(a_grid_gives_only_its_changed_cells_rows_and_columns)
{
    assert_changes("range,bow,sling|spear\n1,2,4\n2-3,4,5\n4-6,6,-\n7-9,-,-\n",
                   "  <grid id=\"fire\">\n    <row key=\"4-9\" remove=\"yes\"/>\n"
                   "    <cell row=\"1\" column=\"bow\" is=\"2+\"/>\n"
                   "    <row key=\"4-6\" cells=\"6+ -\" after=\"2-3\"/>\n"
                   "    <row key=\"7-9\" cells=\"- -\" after=\"4-6\"/>\n  </grid>\n");
    assert_changes(
        "type,wade,move\nbow,1,3\nsling,1 + 1,4\nspear,0,2\n",
        "  <grid id=\"troops\">\n    <column key=\"cost\" remove=\"yes\"/>\n"
        "    <column key=\"wade\" before=\"move\"/>\n    <cell row=\"bow\" column=\"wade\" is=\"1\"/>\n"
        "    <cell row=\"sling\" column=\"wade\" is=\"1 + 1\"/>\n"
        "    <cell row=\"spear\" column=\"wade\" is=\"0\"/>\n  </grid>\n");
}

TEST(a_list_gives_only_its_changed_rows_and_names_new_ones)
{
    assert_changes(
        "id,when,add,per,over,caption\n,type=sling,+1,,,Slingers\nuphill,uphill,2,,,\nuphill,wet,1,,,\n",
        "  <sum id=\"bonus\">\n    <row id=\"wet\" remove=\"yes\"/>\n"
        "    <row id=\"club\" when=\"type=sling\" add=\"+1\" caption=\"Slingers\" before=\"uphill\"/>\n"
        "    <row id=\"uphill\" add=\"2\"/>\n"
        "    <row id=\"uphill_2\" when=\"wet\" add=\"1\" after=\"uphill\"/>\n  </sum>\n");
    assert_changes("id,when,then,unless,instead\nspear,type=spear,5,,\nrest,,3,,\n",
                   "  <table id=\"nerve\">\n    <row id=\"spear\" unless=\"\" instead=\"\"/>\n  </table>\n");
}

TEST(a_change_that_breaks_the_rules_is_refused_at_its_row)
{
    assert_refused("id,when,add\nuphill,uphil,1\n", "s.csv:2:1: error: ");
    assert_refused("range,bow,sling|spear\n1,3,4\n4-9,6,-\n", "range=2..3");
    assert_refused("range,bow,sling|spear\n1,,4\n2-3,4,5\n4-9,6,-\n",
                   "in row 2, the cell under 'bow' is empty");
    assert_refused("range,bow,sling|spear\n1,3,4\n2-Apr,4,5\n5-9,6,-\n", "'2-Apr' looks like a date");
    assert_refused("type,move,cost\nbow,3,1\nbow,4,1\nsling,4,1\nspear,2,1\n",
                   "in row 3, 'bow' is there already");
    assert_refused("id,when,add\nuphill,uphill,(1)\n", "'(1)' may be a negative number");
    assert_refused("id,when,add\n", "this is not like any table of fen");
    assert_refused("name,age\nAnn,40\n", "this is not like any table of fen");
}

TEST(a_workbook_of_changed_tables_passes_check_and_plays_so)
{
    static const char *const files[] = {"ours.xlsx", "ours.ods"};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *xml =
            shell_output("mkdir -p $T/club && cp " FEN " $T && adjutant import " DATA
                         "%s --amend $T/fen.xml --title Wisbech "
                         "-o $T/club/ours.xml | grep -qx \"Wrote $T/club/ours.xml\" && "
                         "adjutant check $T/club/ours.xml >&2 && tail -n +2 $T/club/ours.xml",
                         files[i]);
        assert_string_equal(
            xml, "<rules format=\"1\" extends=\"../fen.xml\" club=\"Wisbech\">\n"
                 "  <grid id=\"fire\">\n    <cell row=\"2-3\" column=\"bow\" is=\"5+\"/>\n  </grid>\n"
                 "  <sum id=\"bonus\">\n    <row id=\"uphill\" add=\"3\"/>\n  </sum>\n</rules>\n");
    }
    /* A 2, and 3 for the hill, now reach the 5 that is needed; a 4 alone no longer does. */
    static const char roll[] =
        "adjutant roll $T/%s shoot a.type=bow range=2 %s | grep -q hit && echo hit || echo miss";
    static const char *const cases[][3] = {{"fen.xml", "a.uphill --dice 2", "miss\n"},
                                           {"club/ours.xml", "a.uphill --dice 2", "hit\n"},
                                           {"fen.xml", "--dice 4", "hit\n"},
                                           {"club/ours.xml", "--dice 4", "miss\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *hits = shell_output(roll, cases[i][0], cases[i][1]);
        assert_string_equal(hits, cases[i][2]);
    }
    g_autoptr(Ran) ran =
        shell("adjutant import " DATA "ours.ods --amend $T/club/ours.xml -o $T/club/ours.xml");
    assert_contains(ran->err, "the changes extend this file, so they need another");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_table_comes_back_with_no_differences),
        cmocka_unit_test(sorting_and_a_spreadsheets_spelling_make_no_difference),
        cmocka_unit_test(a_grid_gives_only_its_changed_cells_rows_and_columns),
        cmocka_unit_test(a_list_gives_only_its_changed_rows_and_names_new_ones),
        cmocka_unit_test(a_change_that_breaks_the_rules_is_refused_at_its_row),
        cmocka_unit_test(a_workbook_of_changed_tables_passes_check_and_plays_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
