#include "support/pdf.h"

#include <string.h>

static const char skirmish[] =
    "<rules id='skirmish' title='Skirmish' credit='By us.'>\n"
    "<scale unit='paces' short='p' frontage='160'/>\n"
    "<fact id='type'><option id='foot' label='Foot'/><option id='horse' label='Horse'/>"
    "<option id='camel' label='Camels'/><class id='riders' label='riders' is='horse camel'/></fact>\n"
    "<fact id='tired' label='tired'/><fact id='proud' label='proud'/><fact id='uphill' of='situation' "
    "label='uphill'/>\n"
    "<fact id='frightening' is='type=camel and foe.type=horse'/>\n"
    "<grid id='moves' title='Moves' rows='type' columns='foe.type' distance='yes' corner-label='Mover'>\n"
    "<column key='foot'/><column key='horse'/><column key='camel'/>\n"
    "<row key='foot' cells='200 100 -'/><row key='horse' cells='400 300 1000'/><row key='camel' cells='320 "
    "320 320'/></grid>\n"
    "<note id='sight' title='Sight' phase='melee'>Woods hide at 100-200 paces, for 2 turns.</note>\n"
    "<sum id='factors' title='Factors' phase='melee'>\n"
    "<row id='tired' add='-1' when='tired'/><row id='uphill' add='+1' when='uphill' ruling='R1'/>\n"
    "<row id='smell' add='+2' when='frightening' caption='Smell of camels' ruling='H1'/>"
    "<row id='proud' add='+1' when='proud'/></sum>\n"
    "<effect id='flee' label='flee #' distance='yes' change='tired = yes'/>\n"
    "<table id='result' title='Results' gives='effects' phase='melee'>\n"
    "<row id='rest' others='yes' then='destroyed'/>\n"
    "<row id='riders' when='type=riders' then='flee=600' unless='foe.type=camel' instead='destroyed'/>\n"
    "<row id='tired' when='tired' then='nothing' overrides='riders'/></table>\n"
    "<procedure id='melee' title='Melee' phase='melee'><roll id='die' for='both' dice='1d6'/>\n"
    "<let id='total' for='both' is='die + factors'/><apply for='both' when='foe.total > total' "
    "then='result'/></procedure>\n"
    "<sequence><phase id='move' title='Move'/><phase id='melee' title='Melee' summary='All "
    "fight.'/></sequence>\n"
    "<ruling id='R1' kind='reading' title='Slopes'>Any slope counts.</ruling>\n"
    "<ruling id='H1' kind='house' title='Camels'>Horses hate them.</ruling>\n"
    "<example ruling='R1 H1' facts='a.type=camel b.type=horse a.uphill' that='factors=3'/>\n"
    "</rules>";

/* The sheet as text with single spaces. `arguments` may name skirmish.xml. */
static char *text_of(const char *arguments)
{
    scratch_file("skirmish.xml", skirmish);
    return shell_output("cd $T && adjutant sheet %s -o sheet.txt >/dev/null && tr -s ' ' < sheet.txt",
                        arguments);
}

TEST(modifiers_are_sorted_and_marked_and_the_marks_have_a_key)
{
    g_autofree char *text = text_of("skirmish.xml");
    assert_contains(text, "Factors\n+2 Smell of camels‡\n+1 Uphill†\n+1 Proud\n−1 Tired\n");
    assert_contains(text, "† Our reading of the source.");
    assert_contains(text, "‡ House rule.");
    assert_lacks(text, "§");
    assert_contains(text, "Proved free of gaps and overlaps:");
}

TEST(a_row_stands_above_those_that_it_overrides)
{
    g_autofree char *text = text_of("skirmish.xml");
    assert_contains(
        text,
        "Results\nTired No effect\nRiders Flee 600 paces; destroyed against Camels\nOtherwise Destroyed\n"
        " Use the first row that applies.\n");
    assert_contains(text, "Riders: horse, camels\n");
    assert_contains(text, "1 Move\n2 Melee All fight.\n");
}

TEST(the_first_row_that_applies_is_right_through_a_chain_and_across_groups)
{
    scratch_file(
        "chain.xml",
        "<rules><fact id='n' min='1' max='4'/><table id='t' title='Chain'>"
        "<row id='low' when='n=1..2' then='1' group='One' caption='Low (1, 2)'/>"
        "<row id='high' when='n=3..4' then='3' group='One' caption='High (3, 4)' overrides='middle'/>"
        "<row id='middle' when='n=2..3' then='2' group='Two' caption='Middle (2, 3)' overrides='low'/>"
        "</table></rules>");
    g_autofree char *text = text_of("chain.xml");
    assert_contains(text, "Chain\nOne\nHigh (3, 4) 3\n\nTwo\nMiddle (2, 3) 2\n\nOne\nLow (1, 2) 1\n");
}

TEST(a_class_that_two_facts_share_is_listed_once)
{
    scratch_file("twice.xml",
                 "<rules><fact id='x'><option id='oak'/><option id='elm'/><option id='rock'/>"
                 "<class id='trees' is='oak elm'/></fact><fact id='y'><option id='oak'/><option id='elm'/>"
                 "<option id='bog'/><class id='trees' is='oak elm'/></fact>"
                 "<sum id='s'><row add='1' when='x=trees'/></sum></rules>");
    g_autofree char *text = text_of("twice.xml");
    assert_contains(text, "Who counts as what\nTrees: oak, elm\n\n");
}

TEST(distances_are_converted_in_cells_results_and_notes)
{
    /* 160 paces to 60 mm, so 200 is 75 mm; to 40 mm, 200 is 50 mm or 1.97 inches, and 1000 is 9.84. */
    g_autofree char *metric = text_of("skirmish.xml --base 6cm"),
                    *imperial = text_of("skirmish.xml --distances inches");
    assert_contains(metric, "Distances in mm, for 60 mm bases");
    assert_contains(metric, "Foot 75 38 –\nHorse 150 113 375\n");
    assert_contains(metric, "Woods hide at 38–75 mm, for 2 turns.");
    assert_contains(metric, "Flee 225 mm;");
    assert_contains(imperial, "Foot 2 1 –\nHorse 4 3 9¾\n");
    assert_lacks(imperial, "paces");
}

TEST(a_length_is_converted_whole_or_not_at_all)
{
    /* 100 paces to 50 mm. */
    const char *const cases[][2] = {{"Guns reach 1,200 paces.", "Guns reach 600 mm."},
                                    {"Move 100, 200 or 300 paces.", "Move 50, 100 or 150 mm."},
                                    {"On a 6, 300 paces.", "On a 6, 150 mm."},
                                    {"Range 200/400 paces.", "Range 100/200 mm."},
                                    {"Flee D6 + 50 paces.", "Flee D6 + 50 paces."},
                                    {"Flee 2d6+50 paces.", "Flee 2d6+50 paces."},
                                    {"Flee D6 x 50 paces.", "Flee D6 x 25 mm."},
                                    {"Keep 11 1/2 paces or 2,5 paces off.", "Keep 6 mm or 2,5 paces off."},
                                    {"A gap of 12.5 paces.", "A gap of 6 mm."}};
    g_autoptr(GString) xml = g_string_new("<rules><scale unit='paces' frontage='100'/>");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_string_append_printf(xml, "<note id='n%zu'>%s</note>", i, cases[i][0]);
    scratch_file("lengths.xml", g_string_append(xml, "</rules>")->str);
    g_autofree char *text = text_of("lengths.xml --base 50mm");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(text, cases[i][1]);
}

TEST(inches_are_converted_however_they_are_written)
{
    scratch_file("inches.xml",
                 "<rules><scale unit='inches'/><note id='a'>Go 1½ inches, or 1 1/2 inches, or ½ inch. "
                 "Shoot 6\" or 2 to 2½″. Hold \"Hill 60\" with 3 in reserve.</note></rules>");
    g_autofree char *text = text_of("inches.xml --distances mm");
    g_strdelimit(text, "\n", ' ');
    assert_contains(
        text,
        "Go 38 mm, or 38 mm, or 13 mm. Shoot 152 mm or 51 to 64 mm. Hold \"Hill 60\" with 3 in reserve.");
}

TEST(a_sheet_for_nobody_in_particular_does_not_tell_of_reinforcements)
{
    scratch_file("late.xml",
                 "<scenario rules='dbn'><side id='blue'><unit id='f1' type='Ms'/></side><side id='red'>"
                 "<unit id='b1' type='Ms'/><unit id='b2' type='CR' arrives='3'/></side></scenario>");
    g_autofree char *open = text_of("--scenario late.xml"),
                    *umpires = text_of("--scenario late.xml --for umpire");
    assert_contains(umpires, "ockets");
    assert_lacks(umpires, "Heavy cavalry");
    g_free(shell_output("sed -i s/CR/HC/ $T/late.xml"));
    g_autofree char *other = text_of("--scenario late.xml");
    assert_string_equal(open, other);
    assert_contains(open, "ockets");
}

TEST(a_ruler_length_changes_only_its_unit_and_a_space_cannot_be_converted)
{
    /* 9 to 15 cm is 3.54 to 5.91 inches. */
    g_autofree char *text = text_of("ecw --distances inches");
    assert_contains(text, "2 3½–6 ");
    assert_contains(text, "Infantry 1D6 pips 2D6 pips +5 pips\n");
    g_autoptr(Ran) ran =
        shell("adjutant sheet napoleonic-grid --distances mm -o $T/none.pdf; ls $T/none.pdf");
    assert_contains(ran->err, "has no <scale> with a frontage");
    assert_string_equal(ran->out, "");
}

TEST(a_clubs_sheet_has_its_name_and_its_changes)
{
    scratch_file("skirmish.xml", skirmish);
    scratch_file("club.xml", "<rules extends='skirmish.xml' club='Rye &amp; &lt;b>Ωμέγα&lt;/b> Клуб'>"
                             "<grid id='moves'><cell row='foot' column='foot' is='250'/></grid></rules>");
    g_free(shell_output("adjutant sheet $T/club.xml -o $T/club.pdf"));
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("club.pdf"));
    assert_contains(pdf->text, "Rye & <b>Ωμέγα</b> Клуб");
    assert_contains(pdf->text, "§ Club rule.");
    g_autofree char *tables = pdf_tables(pdf);
    assert_contains(tables, "Rule\tWas\tNow\t\n");
    assert_contains(tables, "\t200 paces\t250 paces\t\n");
    assert_contains(tables, "Foot\t250§\t100\t");
}

static char *battle_text(const char *first, const char *second, const char *special_rules)
{
    g_autofree char *xml = g_strdup_printf("<scenario rules='skirmish.xml' title='The Oasis'>%s"
                                           "<side id='red'><unit id='r1' %s/></side>"
                                           "<side id='blue'><unit id='b1' %s/></side></scenario>",
                                           special_rules, first, second);
    scratch_file("battle.xml", xml);
    return text_of("--scenario battle.xml --for umpire");
}

TEST(a_battles_sheet_leaves_out_only_what_its_troops_cannot_use)
{
    g_autofree char *text = battle_text("type='foot'", "type='horse'",
                                        "<rules><note id='heat' title='Heat'>Nobody runs.</note></rules>");
    assert_contains(text, "The Oasis");
    assert_contains(text, "Foot 200 100\nHorse 400 300\n\n");
    assert_lacks(text, "amels");
    assert_lacks(text, "Proud");
    /* Nobody starts tired, but play can make them so. */
    assert_contains(text, "Factors\n+1 Uphill†\n−1 Tired\n");
    assert_contains(text, "Special rules of this battle");
    assert_contains(text, "Heat§ Nobody runs.");

    g_autofree char *late = battle_text("type='horse' proud='yes'", "type='camel' arrives='3'", "");
    assert_contains(late, "+2 Smell of camels‡\n+1 Uphill†\n+1 Proud\n");
    assert_lacks(late, "Foot");
}

TEST(the_chart_of_chances_has_exact_figures)
{
    /* Level dice lose 15 times in 36, which is 42%; a horse at 2 down loses 26, which is 72%. */
    g_autofree char *text = text_of("skirmish.xml --odds");
    assert_contains(text, "Chances\n");
    assert_contains(text, " 42 72 42\n");
}

TEST(the_audit_gives_exact_conditions_origins_and_reasons)
{
    g_autofree char *text = text_of("skirmish.xml --audit");
    assert_contains(text, "smell Smell of camels +2 house rule H1\n frightening\n");
    assert_contains(text, " type=riders instead destroyed\n unless foe.type=camel\n");
    assert_contains(text, "R1 Slopes (reading) Any slope counts.");
}

TEST(a_score_keeps_its_plus)
{
    scratch_file("score.xml", "<rules><fact id='grade'><option id='raw'/><option id='old'/></fact>"
                              "<fact id='range' of='situation' min='1' max='2'/>"
                              "<grid id='hit' rows='grade' columns='range'><column key='1'/><column key='2'/>"
                              "<row key='raw' cells='5+ 6'/><row key='old' cells='3+ 4+'/></grid></rules>");
    g_autofree char *text = text_of("score.xml");
    assert_contains(text, "Raw 5+ 6\nOld 3+ 4+\n");
}

TEST(a_modifier_that_varies_says_what_it_adds)
{
    scratch_file("vary.xml",
                 "<rules><constant id='toll' value='2'/><fact id='hits' label='hits' min='0' max='3'/>"
                 "<sum id='s' title='Sum'><row add='-hits'/><row add='-toll' caption='Toll'/></sum>"
                 "</rules>");
    g_autofree char *text = text_of("vary.xml");
    assert_contains(text, "Sum\n−2 Toll\n − Hits\n");
}

TEST(the_audit_gives_the_ruling_on_a_cell_and_the_oddities_that_are_kept)
{
    g_autofree char *text = text_of("ecw --audit"), *errata = text_of("ecw-errata --audit");
    assert_contains(text, "Oddities kept as they are\n- ");
    assert_true(g_regex_match_simple("informal.downhill:[^:]*reading E2\n", errata, 0, 0));
}

TEST(a_template_orders_sections_and_blocks)
{
    scratch_file("order.xml", "<template><sheet block-order='result * sight facters' "
                              "section-order='melee result'/></template>");
    g_autofree char *text = text_of("skirmish.xml --template order.xml 2>said");
    const char *const order[] = {"2 Melee\n=", "Results\n", "Factors\n", "Sight ", "General\n", "Moves\n"};
    const char *rest = text;
    for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
        assert_non_null(rest = strstr(rest, order[i]));
    g_autofree char *said = read_file(scratch_path("said"));
    assert_contains(said, "order.xml:1:31: warning: the sheet of skirmish has no block called 'facters'");
    assert_contains(said, "has no section called 'result'");
    assert_contains(said, "did you mean 'factors'");
}

TEST(a_sheet_is_the_same_alone_among_others_and_in_any_locale)
{
    g_free(shell_output(
        "cd $T && adjutant sheet ecw dbn -o many && TZ=Asia/Tokyo LC_ALL=C adjutant sheet dbn -o one.pdf && "
        "cmp one.pdf many/dbn.pdf"));
}

TEST(a_fault_is_named_and_nothing_is_written)
{
    scratch_file("gap.xml", "<rules><fact id='x'/><table id='t'><row when='x' then='1'/></table></rules>");
    scratch_file("duel.xml", "<scenario rules='dbn'><side id='red'><unit id='r1' type='Ms'/></side>"
                             "<side id='blue'><unit id='b1' type='Ms'/></side></scenario>");
    const struct {
        const char *arguments, *message;
        int status;
    } cases[] = {
        {"dbn gap.xml -o no", "gap.xml:1:", 1},
        {"dbn dbn -o no", "two of the rule sets have the id 'dbn'", 1},
        {"dbn -o no --template nothing.xml", "nothing.xml", 1},
        {"dbn ecw -o no/one.pdf", "2 sheets cannot go in one file", 2},
        {"dbn", "-o FILE.pdf", 2},
        {"dbn --audit --odds", "--audit shows the rules as written", 2},
        {"ecw --scenario duel.xml -o no", "this battle is played with dbn, not with ecw", 1},
        {"dbn -o no --paper a9", "--paper takes a4, letter", 2},
        {"dbn -o no --distances cubits", "--distances takes inches, cm or mm", 2},
        {"dbn -o no --base 0", "--base takes the width of a base", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Ran) ran = shell("cd $T && adjutant sheet %s", cases[i].arguments);
        assert_int_equal(ran->status, cases[i].status);
        assert_contains(ran->err, cases[i].message);
        assert_false(g_file_test(scratch_path("no"), G_FILE_TEST_EXISTS));
    }
}

TEST(an_extension_takes_its_usual_range_from_the_examples_of_its_base)
{
    const char *club = scratch_file("plain-club.xml", "<rules extends='dbn'/>");
    g_free(shell_output("adjutant sheet %s --odds -o $T/club.txt && adjutant sheet dbn --odds -o $T/base.txt",
                        club));
    g_autofree char *base = shell_output("grep 'Range: ' $T/base.txt");
    g_autofree char *extended = shell_output("grep 'Range: ' $T/club.txt");
    assert_string_equal(extended, base);
}

TEST(a_sheet_and_a_turn_report_carry_the_same_fingerprint)
{
    g_autofree char *on_report =
        shell_output("adjutant resolve scenarios/vimeiro-table scenarios/vimeiro-table/turn-1.orders "
                     "--seed 1 | tail -n 3 | grep -oE '[0-9a-f]{12}'");
    g_autofree char *sheet = shell_output("adjutant sheet dbn -o $T/print.pdf && pdftotext $T/print.pdf -");
    assert_contains(sheet, g_strchomp(on_report));
}

TEST(a_battles_own_words_for_victory_do_not_hide_how_a_side_is_beaten)
{
    scratch_file("base.xml",
                 "<rules><fact id='tired'/><victory loses='count(army, it.gone) >= 3'>Losing 3 units "
                 "loses the battle.</victory></rules>");
    scratch_file("ford.xml",
                 "<scenario rules='base.xml' turns='3'><side id='a'><unit id='a1'/></side><side id='b'>"
                 "<unit id='b1'/></side><rules><victory score='2 * objectives'>Objectives count 2 "
                 "times over.</victory></rules></scenario>");
    g_autofree char *words =
        shell_output("cd $T && adjutant sheet base.xml --scenario ford.xml -o ford.txt && "
                     "adjutant handout ford.xml --text -o packs && cat ford.txt packs/a.txt | tr '\\n' ' '");
    assert_int_equal(occurrences(words, "Objectives count 2 times over. Also, a side loses if"), 2);
    assert_int_equal(occurrences(words, "destroyed is 3 or more"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(modifiers_are_sorted_and_marked_and_the_marks_have_a_key),
        cmocka_unit_test(a_row_stands_above_those_that_it_overrides),
        cmocka_unit_test(the_first_row_that_applies_is_right_through_a_chain_and_across_groups),
        cmocka_unit_test(a_class_that_two_facts_share_is_listed_once),
        cmocka_unit_test(distances_are_converted_in_cells_results_and_notes),
        cmocka_unit_test(a_length_is_converted_whole_or_not_at_all),
        cmocka_unit_test(inches_are_converted_however_they_are_written),
        cmocka_unit_test(a_sheet_for_nobody_in_particular_does_not_tell_of_reinforcements),
        cmocka_unit_test(a_ruler_length_changes_only_its_unit_and_a_space_cannot_be_converted),
        cmocka_unit_test(a_clubs_sheet_has_its_name_and_its_changes),
        cmocka_unit_test(a_battles_sheet_leaves_out_only_what_its_troops_cannot_use),
        cmocka_unit_test(the_chart_of_chances_has_exact_figures),
        cmocka_unit_test(the_audit_gives_exact_conditions_origins_and_reasons),
        cmocka_unit_test(a_score_keeps_its_plus),
        cmocka_unit_test(a_modifier_that_varies_says_what_it_adds),
        cmocka_unit_test(the_audit_gives_the_ruling_on_a_cell_and_the_oddities_that_are_kept),
        cmocka_unit_test(a_template_orders_sections_and_blocks),
        cmocka_unit_test(a_sheet_is_the_same_alone_among_others_and_in_any_locale),
        cmocka_unit_test(a_fault_is_named_and_nothing_is_written),
        cmocka_unit_test(an_extension_takes_its_usual_range_from_the_examples_of_its_base),
        cmocka_unit_test(a_sheet_and_a_turn_report_carry_the_same_fingerprint),
        cmocka_unit_test(a_battles_own_words_for_victory_do_not_hide_how_a_side_is_beaten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
