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

TEST(a_built_in_set_gives_the_same_c_as_its_file)
{
    for (const Ruleset *const *rules = builtin_rulesets; *rules; rules++)
        g_free(shell_output(
            "id=%s; adjutant gen $id -o $T/built-in && adjutant gen rules-xml/$id.xml -o $T/file",
            (*rules)->id));
    g_free(shell_output("diff -r $T/built-in $T/file"));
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
        "tests/gen/awkward.xml", "static",
        "static_effect_list blow = static_blow(3);\n"
        "assert(blow.count == 3 && blow.effects[0].effect == STATIC_EFFECT_HITS && blow.effects[0].amount "
        "== 3);\n"
        "assert(!*blow.effects[0].on && !strcmp(blow.effects[1].on, \"foe\") && !strcmp(blow.effects[2].on, "
        "\"rear\"));\n"
        "assert(static_blow(0).count == 0 && static_blow(-1).count == STATIC_NONE);\n"
        "assert(static_blow(-2).effects[0].amount == 2 && static_blow(-3).count == STATIC_INVALID);\n"
        "assert(static_blow(21).count == STATIC_INVALID);\n"
        "int dice = static_fingerprint_(1);\n"
        "assert(STATIC_DICE_COUNT(dice) == 2 && STATIC_DICE_SIDES(dice) == 6 && "
        "STATIC_DICE_BONUS(dice) == 1);\n"
        "assert(static_bands(STATIC_INT_A_B_1, 6) == STATIC_INT_A_C && static_bands(0, 10) == "
        "STATIC_NONE);\n"
        "assert(static_factors((static_factors_facts){.result = 1, .int_ = 1, .foe_row = 3}) == -1);\n"
        "puts(static_int_labels[0]);");
    assert_string_equal(label, "say \"hi\" \\ ?\?! é\n");
}

/* The program writes its answers as examples, which the evaluator must agree with. */
TEST(worked_out_cells_agree_with_the_evaluator)
{
    g_autofree char *examples =
        run_with("tests/gen/awkward.xml", "static",
                 "puts(\"<rules extends='awkward.xml'>\");\n"
                 "for (int at = 0; at < 3 * 2 * 15 * 7; at++) {\n"
                 "    int kind = at % 3, flag = at / 3 % 2, x = at / 6 % 15 - 7, y = at / 90 - 3;\n"
                 "    int value = static_assert_(kind, x, flag, y);\n"
                 "    printf(\"<example facts='a.int=%s a.result=%d a.long=%d a.row=%d' \", "
                 "static_int_ids[kind], flag, x, y);\n"
                 "    value == STATIC_NONE ? puts(\"that='not has(assert)'/>\") : "
                 "printf(\"that='assert=%d'/>\\n\", value);\n"
                 "}\n"
                 "puts(\"</rules>\");");
    scratch_file("answers.xml", examples);
    g_autofree char *verdict = shell_output("cp tests/gen/awkward.xml $T && adjutant check $T/answers.xml");
    assert_contains(verdict, "630 examples passed");
}

TEST(a_sum_starts_from_the_defaults_and_wants_the_rest)
{
    const char *rules = scratch_file(
        "usual.xml",
        "<rules id='usual'><constant id='full' value='4'/><role id='rear'/>"
        "<fact id='grade' default='line'><option id='raw'/><option id='line'/></fact>"
        "<fact id='shaken'/><fact id='formed' default='not shaken'/><fact id='steady' default='grade=line'/>"
        "<fact id='bases' min='0' max='6' default='full'/><fact id='ranks' min='0' max='3'/>"
        "<sum id='melee'><row id='raw' add='-10' when='grade=raw'/><row id='formed' add='+100' "
        "when='formed'/>"
        "<row id='steady' add='+20' when='steady'/><row id='backed' add='+500' when='rear.grade=raw'/>"
        "<row id='bases' add='+1' per='bases'/><row id='deep' add='+1000' "
        "when='foe.ranks=0'/></sum></rules>");
    g_autofree char *printed =
        run_with(rules, "usual",
                 "usual_melee_facts facts = usual_melee_default_facts;\n"
                 "assert(facts.steady == USUAL_INVALID && facts.foe_ranks == USUAL_INVALID);\n"
                 "facts.foe_ranks = 2;\n"
                 "assert(usual_melee(facts) == USUAL_INVALID);\n"
                 "facts.steady = 1;\n"
                 "printf(\"%d\", usual_melee(facts));");
    assert_string_equal(printed, "124");
}

TEST(the_program_in_the_manual_prints_what_it_says)
{
    g_autofree char *printed = shell_output("mkdir $T/manual && sed -n '/^```c$/,/^```$/{/```/!p}' "
                                            "docs/c-tables.md > $T/manual/main.c && cd $T/manual && "
                                            "adjutant gen dbn -o tables > log && " STRICT_CC
                                            " -Itables main.c tables/dbn.c && ./a.out");
    assert_string_equal(printed, "Muskets fire 200 paces\n+2\n");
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
                 "printf(\"%d\", rows_t_());");
    assert_string_equal(printed, "7");
}

TEST(effects_may_hang_on_a_condition)
{
    const char *rules = scratch_file(
        "iff.xml",
        "<rules><fact id='raw'/><effect id='hits'/><effect id='recoil'/>"
        "<table id='blow' gives='effects'><row then='if(raw, hits=2 recoil, hits)'/></table>"
        "<table id='struck' gives='effects'><row then='foe.blow if(raw, recoil)'/></table></rules>");
    g_autofree char *printed = run_with(
        rules, "iff",
        "for (int raw = 0; raw < 2; raw++) {\n"
        "    iff_effect_list list = iff_struck(raw, !raw);\n"
        "    for (const iff_effect_item *item = list.effects; item < list.effects + list.count; item++)\n"
        "        printf(\"%s.%s=%d \", item->on, iff_effect_ids[item->effect], item->amount);\n"
        "    puts(\"\");\n"
        "}");
    assert_string_equal(printed, "foe.hits=2 foe.recoil=1 \nfoe.hits=1 .recoil=1 \n");
}

TEST(a_flag_or_an_option_may_be_counted_as_a_number)
{
    const char *rules = scratch_file(
        "rank.xml",
        "<rules><fact id='raw'/><fact id='grade'><option id='poor'/><option id='good'/></fact>"
        "<constant id='edge' value='5'/>"
        "<table id='worth'><row then='number(grade) * 10 + number(raw) + -edge'/></table></rules>");
    g_autofree char *printed = run_with(
        rules, "rank", "printf(\"%d %d\", rank_worth(RANK_GRADE_GOOD, 1), rank_worth(RANK_GRADE_POOR, 0));");
    assert_string_equal(printed, "6 -5");
}

TEST(a_flag_of_an_empty_role_is_not_a_no)
{
    const char *rules =
        scratch_file("gap.xml", "<rules><fact id='raw'/><role id='rear'/><table id='help'>"
                                "<row when='rear.raw=no' then='0'/><row when='rear.raw' then='1'/>"
                                "<row others='yes' then='2'/></table></rules>");
    g_autofree char *printed = run_with(
        rules, "gap", "printf(\"%d %d %d\", gap_help(0, GAP_NONE), gap_help(1, 1), gap_help(1, 0));");
    assert_string_equal(printed, "2 1 0");
}

/* The table 'odd' is left out, with a warning, and what remains still compiles. */
static void assert_left_out(GString *body, const char *why)
{
    g_autofree char *rules = g_strdup_printf("<rules>%s\n</rules>", body->str);
    g_string_free(body, TRUE);
    g_autoptr(Ran) ran = shell("adjutant gen %s -o $T/odd && cd $T/odd && " STRICT_CC " -c *.c && cat *.h",
                               scratch_file("left.xml", rules));
    g_autofree char *warning = g_strconcat("warning: 'odd' is left out of the C: ", why, NULL);
    assert_contains(ran->err, warning);
    assert_int_equal(ran->status, 0);
    assert_contains(ran->out, "/* left_odd is left out: ");
}

static GString *repeated(const char *before, const char *piece, int count, const char *after)
{
    GString *text = g_string_new(before);
    for (int i = 0; i < count; i++)
        g_string_append(text, piece);
    return g_string_append(text, after);
}

TEST(what_c_cannot_say_is_left_out_with_its_reason)
{
    assert_left_out(
        g_string_new("<role id='rear'/><table id='blow' gives='effects'><row then='destroyed'/></table>"
                     "<table id='odd' gives='effects'><row then='rear.blow'/></table>"),
        "it takes effects from a table as another party reads it");
    assert_left_out(g_string_new("<fact id='f'/><effect id='hit'/><table id='blow' gives='effects'>"
                                 "<row then='hit' unless='f' instead='hit if(f, foe.hit)'/></table>"
                                 "<table id='odd' gives='effects'><row then='foe.blow'/></table>"),
                    "it takes effects from a table as another party reads it");
    assert_left_out(
        repeated("<fact id='n' min='0' max='1'/><table id='odd'><row then='n", "+n", 450, "'/></table>"),
        "its definitions, written out, are too long");
    assert_left_out(repeated("<fact id='n' min='0' max='1'/><sum id='odd'><row add='deep'/></sum>"
                             "<table id='deep'><row then='n",
                             "+n", 450, "'/></table>"),
                    "it reads a table that is left out");
    GString *many = repeated("<effect id='hit'/><table id='blow' gives='effects'><row then='", "hit ", 40,
                             "'/></table><table id='odd' gives='effects'><row then='");
    for (int i = 0; i < 30; i++)
        g_string_append(many, "blow ");
    assert_left_out(g_string_append(many, "'/></table>"), "it can give more than 1,000 effects at once");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_set_compiles_alone),
        cmocka_unit_test(a_built_in_set_gives_the_same_c_as_its_file),
        cmocka_unit_test(a_small_program_reads_the_printed_troop_table),
        cmocka_unit_test(awkward_names_and_every_kind_of_cell_come_through),
        cmocka_unit_test(worked_out_cells_agree_with_the_evaluator),
        cmocka_unit_test(a_sum_starts_from_the_defaults_and_wants_the_rest),
        cmocka_unit_test(the_program_in_the_manual_prints_what_it_says),
        cmocka_unit_test(a_rule_set_with_nothing_in_it_compiles),
        cmocka_unit_test(a_rule_set_may_be_named_like_a_variable_of_the_generated_code),
        cmocka_unit_test(effects_may_hang_on_a_condition),
        cmocka_unit_test(a_flag_or_an_option_may_be_counted_as_a_number),
        cmocka_unit_test(a_flag_of_an_empty_role_is_not_a_no),
        cmocka_unit_test(what_c_cannot_say_is_left_out_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
