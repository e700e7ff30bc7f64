/* The C that `gen` writes, compiled alone and called from small programs. */
#include "builtin/rulesets.h"
#include "support/support.h"

#define STRICT_CC "${CC:-cc} -std=c11 -Wall -Wextra -pedantic -Werror"

/* Runs `body` as the main function of a program that uses the tables, and returns what it prints. */
static char *run_with(const char *rules, const char *stem, const char *body)
{
    g_autofree char *program =
        g_strdup_printf("#include \"%s.h\"\n#include <assert.h>\n#include <stdio.h>\n#include <string.h>\n"
                        "int main(void)\n{\n%s\nreturn 0;\n}\n",
                        stem, body);
    scratch_file("c/main.c", program);
    return shell_output("adjutant gen %s -o $T/c >/dev/null && cd $T/c && " STRICT_CC
                        " -o main main.c %s.c && rm main.c && ./main",
                        rules, stem);
}

TEST(every_built_in_set_compiles_alone)
{
    for (const Ruleset *const *rules = builtin_rulesets; *rules; rules++) {
        const char *id = (*rules)->id;
        g_autoptr(Ran) ran =
            shell("adjutant gen %s -o $T/%s && cd $T/%s && " STRICT_CC " -c *.c", id, id, id);
        assert_string_equal(ran->err, "");
        assert_int_equal(ran->status, 0);
    }
}

TEST(a_small_program_reads_the_printed_troop_table)
{
    g_autofree char *printed = run_with(
        "dbn", "dbn",
        "for (int type = 0; type < DBN_TYPE_COUNT; type++) {\n"
        "    int cells[] = {dbn_troops_range(type), dbn_troops_move_good(type), dbn_troops_move_bad(type),\n"
        "                   dbn_troops_move_road(type), dbn_troops_vs_foot(type), "
        "dbn_troops_vs_mounted(type)};\n"
        "    printf(\"%s\", dbn_type_ids[type]);\n"
        "    for (int i = 0; i < 6; i++)\n"
        "        cells[i] == DBN_NONE ? printf(\"\\t-\") : printf(\"\\t%d\", cells[i]);\n"
        "    printf(\"\\n\");\n"
        "}\n"
        "assert(dbn_troops_range(-1) == DBN_INVALID && dbn_troops_range(DBN_TYPE_COUNT) == DBN_INVALID);\n"
        "assert(dbn_troops_range(2147483647) == DBN_INVALID && dbn_troops_range(DBN_NONE) == DBN_INVALID);");
    g_autofree char *source = shell_output("tail -n +2 tests/systems/data/dbn/troops.tsv");
    assert_string_equal(printed, source);
}

TEST(awkward_names_and_every_kind_of_cell_come_through)
{
    g_autofree char *label = run_with(
        "tests/gen/awkward.xml", "static_2",
        "static_2_result blow = static_2_blow(3);\n"
        "assert(blow.count == 3 && blow.effects[0].effect == STATIC_2_EFFECT_HITS && blow.effects[0].amount "
        "== 3);\n"
        "assert(!*blow.effects[0].on && !strcmp(blow.effects[1].on, \"foe\") && !strcmp(blow.effects[2].on, "
        "\"rear\"));\n"
        "assert(static_2_blow(0).count == 0 && static_2_blow(-1).count == STATIC_2_NONE);\n"
        "assert(static_2_blow(-2).effects[0].amount == 2 && static_2_blow(-3).count == STATIC_2_INVALID);\n"
        "assert(static_2_blow(21).count == STATIC_2_INVALID);\n"
        "int dice = static_2_fingerprint_2(1);\n"
        "assert(STATIC_2_DICE_COUNT(dice) == 2 && STATIC_2_DICE_SIDES(dice) == 6 && "
        "STATIC_2_DICE_BONUS(dice) == 1);\n"
        "assert(static_2_bands(STATIC_2_INT_A_B, 6) == STATIC_2_INT_A_C && static_2_bands(0, 10) == "
        "STATIC_2_NONE);\n"
        "assert(static_2_factors((static_2_factors_facts){.result = 1, .int_2 = 1, .foe_row = 3}) == -1);\n"
        "puts(static_2_int_labels[0]);");
    assert_string_equal(label, "say \"hi\" \\ ?\?! é\n");
}

/* The program writes its answers as examples, which the evaluator must agree with. */
TEST(worked_out_cells_agree_with_the_evaluator)
{
    g_autofree char *examples =
        run_with("tests/gen/awkward.xml", "static_2",
                 "puts(\"<rules extends='awkward.xml'>\");\n"
                 "for (int at = 0; at < 3 * 2 * 15 * 7; at++) {\n"
                 "    int kind = at % 3, flag = at / 3 % 2, x = at / 6 % 15 - 7, y = at / 90 - 3;\n"
                 "    int value = static_2_assert(kind, flag, x, y);\n"
                 "    printf(\"<example facts='a.int=%s a.result=%d a.long=%d a.row=%d' \", "
                 "static_2_int_ids[kind], flag, x, y);\n"
                 "    value == STATIC_2_NONE ? puts(\"that='not has(assert)'/>\") : "
                 "printf(\"that='assert=%d'/>\\n\", value);\n"
                 "}\n"
                 "puts(\"</rules>\");");
    scratch_file("answers.xml", examples);
    g_autofree char *verdict = shell_output("cp tests/gen/awkward.xml $T && adjutant check $T/answers.xml");
    assert_contains(verdict, "630 examples passed");
}

TEST(a_rule_set_with_nothing_in_it_compiles)
{
    g_autofree char *printed =
        run_with(scratch_file("1066.xml", "<rules/>"), "rules_1066", "puts(rules_1066_effect_ids[0]);");
    assert_string_equal(printed, "destroyed\n");
}

TEST(a_rule_set_may_be_named_like_a_variable_of_the_generated_code)
{
    g_autofree char *printed =
        run_with(scratch_file("rows.xml", "<rules><table id='t'><row then='7'/></table></rules>"), "rows",
                 "printf(\"%d\", rows_t());");
    assert_string_equal(printed, "7");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_set_compiles_alone),
        cmocka_unit_test(a_small_program_reads_the_printed_troop_table),
        cmocka_unit_test(awkward_names_and_every_kind_of_cell_come_through),
        cmocka_unit_test(worked_out_cells_agree_with_the_evaluator),
        cmocka_unit_test(a_rule_set_with_nothing_in_it_compiles),
        cmocka_unit_test(a_rule_set_may_be_named_like_a_variable_of_the_generated_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
