/* `adjutant odds`, as a user meets it. */
#include "support/pdf.h"

#include <jansson.h>
#include <string.h>

#define GAMES "adjutant odds tests/odds/dice_games.xml "
#define CORNERS " tests/odds/corners.xml "
#define DUEL GAMES "duel "

static void assert_fails(const char *command, int status, const char *message)
{
    g_autoptr(Ran) ran = shell("%s", command);
    assert_int_equal(ran->status, status);
    assert_contains(ran->err, message);
    assert_string_equal(ran->out, "");
}

TEST(text_gives_a_bar_for_each_outcome_and_a_summary)
{
    g_autofree char *text = shell_output(
        "adjutant odds tests/bench/attrition.xml round a.bases=2 a.to_hit=4 b.bases=1 b.to_hit=5");
    assert_string_equal(text, "Round of fire (Attrition), one round\n\n"
                              "  50.0% ████████████████████████ b: destroyed\n"
                              "  25.0% ████████████             a: 1 hit; b: destroyed\n"
                              "  16.7% ████████                 no effect\n"
                              "   8.3% ████                     a: 1 hit\n\n"
                              "a: hits 33.3%, mean 0.33\n"
                              "b: destroyed 75.0%\n"
                              "a wins 75.0%, b wins 0.0%, undecided 25.0%\n");
}

static char *packed_json(const char *command)
{
    return shell_output("%s --json | tr -d ' \\n'", command);
}

/* One base each: a hits with chance 1/2 and b with 1/3, so a round ends it with chance 2/3. */
TEST(a_fight_to_a_finish_says_who_wins_and_how_long_it_lasts)
{
    const char *command = "adjutant odds tests/bench/attrition.xml round a.bases=1 a.to_hit=4 b.bases=1 "
                          "b.to_hit=5 --rounds all";
    g_autofree char *json = packed_json(command);
    assert_contains(json, "\"wins\":{\"a\":\"1/2\",\"b\":\"1/4\",\"draw\":\"1/4\",\"undecided\":\"0/1\"}");
    assert_contains(json, "\"mean_rounds\":\"3/2\"");
    g_autofree char *text = shell_output("%s", command);
    assert_contains(text, "a wins 50.0%, b wins 25.0%, a draw 25.0%\nIt lasts 1.50 rounds on average.\n");
}

/* A round destroys b on two faces, and sends a away on one. */
TEST(a_party_that_gives_way_has_lost)
{
    g_autofree char *json = packed_json(DUEL "--vary a.kind=middling --of a.wins --of b.wins --rounds all");
    assert_contains(json, "\"of\":{\"a.wins\":\"2/3\",\"b.wins\":\"1/3\"}");
    assert_fails(DUEL "--vary a.kind --of a.wins=2", 1, "a.wins takes no amount");
}

/* The gambler's ruin from 2 of 5, at odds of 2 to 1 against, lasts 3 * (2 - 5 * 3/31) rounds. One that tires
 * fights a second round half the time, and is refused a third. */
TEST(mean_rounds_follows_cycles_and_leaves_out_a_refused_round)
{
    g_autofree char *ruin = packed_json(GAMES "ruin place=2 goal=5 --rounds all");
    assert_contains(ruin, "\"mean_rounds\":\"141/31\"");
    g_autofree char *tiring = packed_json(GAMES "tiring --rounds all");
    assert_contains(tiring, "\"mean_rounds\":\"3/2\"");
    g_autofree char *stuck = packed_json(GAMES "stuck --rounds all");
    assert_contains(stuck, "\"mean_rounds\":null");
}

#define VIMEIRO "adjutant odds scenarios/vimeiro-table close_combat "
#define OUTCOMES " --format tsv"

TEST(units_of_a_position_bring_their_facts_and_more_may_be_given)
{
    g_autofree char *by_id = shell_output(VIMEIRO "f12 B1 b.uphill" OUTCOMES);
    g_autofree char *described =
        shell_output("adjutant odds dbn close_combat a.type=HC b.type=Ms b.uphill" OUTCOMES);
    assert_string_equal(by_id, described);
    g_autofree char *changed = shell_output(VIMEIRO "f1 b1 a.type=HC b.uphill" OUTCOMES);
    assert_string_equal(changed, described);
    g_autofree char *json = packed_json(VIMEIRO "f12 b1");
    assert_contains(json, "\"units\":{\"a\":\"f12\",\"b\":\"b1\"}");
}

TEST(a_map_measures_the_range_and_supplies_the_units_in_roles)
{
    assert_fails("adjutant odds scenarios/vimeiro-map/scenario.xml fire f1 b1", 1, "not allowed");
    assert_fails("adjutant odds scenarios/vimeiro-table fire f1 b1", 1, "range is not given");
    g_autofree char *column =
        shell_output("adjutant odds scenarios/vimeiro-map close_combat f6 b1 a.column=no a.grade=militia");
    assert_contains(column, "a (f6) against b (b1), one round");
    assert_contains(column, "unit.f7: ");
}

TEST(a_wrong_id_is_named)
{
    assert_fails(VIMEIRO "f1 b99", 1, "this position has no unit 'b99'");
    assert_fails(VIMEIRO "f1 b.type=Ms", 1, "the ids of two units");
    assert_fails(VIMEIRO "f1 f1", 1, "f1 cannot engage itself");
    assert_fails("adjutant odds scenarios/vimeiro-map close_combat f10 b1", 1, "f10 is not in play");
}

TEST(a_long_list_keeps_the_likeliest_and_never_rounds_to_certainty)
{
    g_autofree char *text = shell_output(GAMES "sixes n=100");
    assert_contains(text, "61 rarer outcomes");
    assert_contains(text, " <0.1% ");
    assert_contains(text, "a: points >99.9%, mean 16.67\n");
}

TEST(json_gives_fractions_in_lowest_terms)
{
    g_autofree char *text = shell_output(DUEL "a.kind=middling --json");
    json_t *json = json_loads(text, 0, NULL);
    json_t *expected = json_pack("[{ss s{} s{si}} {ss s{} s{}} {ss s{si} s{}}]", "p", "1/3", "a", "b",
                                 "destroyed", 1, "p", "1/2", "a", "b", "p", "1/6", "a", "leaves", 1, "b");
    assert_true(json_equal(json_object_get(json, "outcomes"), expected));
    json_decref(expected);
    json_decref(json);
}

/* Fresh, the small destroy on 3 faces of 6 and later on 1, and leave on 1: 1/2 + 1/3 * 1/6 in two rounds. */
TEST(a_chart_in_json_has_typed_facts_and_the_chances_asked_for)
{
    g_autofree char *text =
        shell_output(DUEL "--vary a.fresh=yes --rounds 2 --of b.destroyed --json | tr -d ' \\n'");
    assert_contains(text, "{\"format\":1,\"cells\":[{\"facts\":{\"a.fresh\":true},"
                          "\"of\":{\"b.destroyed\":\"5/9\"},");
    assert_contains(text, "\"first_round_only\":[\"fresh\"]");
}

/* Keys that a rule set or a question supplies have a dot, or stand within a unit, `facts` or `of`. */
static void assert_keys_are_documented(json_t *json, const char *manual)
{
    for (size_t i = 0; i < json_array_size(json); i++)
        assert_keys_are_documented(json_array_get(json, i), manual);
    for (void *member = json_object_iter(json); member; member = json_object_iter_next(json, member)) {
        const char *key = json_object_iter_key(member);
        g_autofree char *quoted = g_strdup_printf("`%s`", key);
        if (strchr(key, '.'))
            continue;
        assert_contains(manual, quoted);
        if (strcmp(key, "a") != 0 && strcmp(key, "b") != 0 && strcmp(key, "facts") != 0)
            assert_keys_are_documented(json_object_iter_value(member), manual);
    }
}

TEST(every_json_key_is_documented)
{
    static const char *const commands[] = {
        "adjutant roll dbn close_combat a.type=HC b.type=Ms b.uphill --seed dawn",
        GAMES "fussy",
        VIMEIRO "f1 b1",
        DUEL "--vary a.kind --vary b.kind --rounds all",
    };
    g_autofree char *manual = shell_output("sed -n '/^## A report/q; p' docs/json.md");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *text = shell_output("%s --json", commands[i]);
        json_auto_t *json = json_loads(text, 0, NULL);
        assert_non_null(json);
        assert_keys_are_documented(json, manual);
    }
}

TEST(outcomes_go_to_a_spreadsheet)
{
    g_autofree char *text = shell_output(GAMES "fussy --format tsv");
    assert_string_equal(text,
                        "percent\tb.destroyed\trefused\n16.666667\t1\t0\n50.000000\t0\t0\n33.333333\t0\t1\n");
}

/* Fresh, it destroys on 3 faces of 6, and tired on 1; it leaves on 1. So 1/2 + 1/3 * 1/2 in all, or 3/4 if
 * kept. */
TEST(a_brief_fact_counts_in_the_first_round_unless_it_is_kept)
{
    g_autofree char *lapsed = shell_output(DUEL "a.fresh --rounds all");
    assert_contains(lapsed, "b: destroyed 66.7%");
    assert_contains(lapsed, "Counted in the first round only: fresh (--keep fresh");
    g_autofree char *kept = shell_output(DUEL "a.fresh --rounds all --keep fresh");
    assert_contains(kept, "b: destroyed 75.0%");
    assert_lacks(kept, "first round only");
}

TEST(how_a_fight_may_fail_to_end_is_said)
{
    g_autofree char *text = shell_output(GAMES "stuck --rounds all; " GAMES "tiring --rounds all; " GAMES
                                               "nagging --rounds all; " DUEL "--rounds 2");
    assert_contains(text, "In 50.0% of fights no further round can end it.");
    assert_contains(text,
                    "In 25.0% of fights the rules allow no further round, and it stops there: it is tired.");
    assert_contains(text, "'points' can come again without end");
    assert_contains(text, "In 44.4% of fights it is still going on after 2 rounds.");
}

TEST(one_varied_fact_gives_a_column_for_each_effect)
{
    g_autofree char *text = shell_output(DUEL "--vary a.kind=big --format tsv");
    assert_string_equal(
        text, "a.kind\tb.destroyed\ta.leaves\nmiddling\t33.3333\t16.6667\nlarge\t50.0000\t16.6667\n");
    g_autofree char *amounts =
        shell_output(GAMES "sixes --vary n=0..2/2,1 --of a.score=2.. --of a.score=0 --format tsv");
    assert_string_equal(
        amounts,
        "a.n\ta.score=2..\ta.score=0\n0\t0.0000\t100.0000\n2\t2.7778\t69.4444\n1\t0.0000\t83.3333\n");
}

TEST(two_varied_facts_give_a_grid_with_dashes_for_refusals)
{
    g_autofree char *tsv = shell_output(DUEL "--vary a.kind --vary 'b.kind=small|large' --format tsv");
    assert_string_equal(tsv, "b.destroyed: a.kind/b.kind\tsmall\tlarge\nsmall\t16.6667\t-\n"
                             "middling\t33.3333\t33.3333\nlarge\t50.0000\t50.0000\n");
    g_autofree char *text = shell_output(DUEL "--vary a.kind --vary b.kind | tr -s ' '");
    assert_contains(text, "\nsmall 17 - -\n");
    assert_contains(text, "add --of with a.leaves");
    assert_lacks(text, "destroyed outright");
    g_autofree char *lesser = shell_output(DUEL "--vary a.kind --vary b.kind --of b.score");
    assert_contains(lesser, "destroyed outright");
    g_autofree char *json = shell_output(DUEL "--vary a.kind --vary b.kind --json | tr -d ' \\n'");
    assert_contains(json,
                    "{\"facts\":{\"a.kind\":\"small\",\"b.kind\":\"large\"},\"refused\":\"itdarenot\"}");
}

TEST(a_chart_prints_as_a_sound_pdf)
{
    g_free(
        shell_output(DUEL "--vary a.kind --vary b.kind --rounds all -o $T/chart.pdf; " DUEL "-o $T/one.pdf"));
    g_autoptr(Pdf) chart = pdf_read(scratch_path("chart.pdf"));
    assert_pdf_sound(chart, 20);
    assert_contains(chart->text, "Middling 67 67 67 Large 75 75 75");
    g_autoptr(Pdf) one = pdf_read(scratch_path("one.pdf"));
    assert_contains(one->text, "no effect 66.7%");
}

TEST(questions_that_have_no_answer_say_why)
{
    assert_fails(GAMES "saved", 1, "b.armour is not given: it takes a number from 1 to 6");
    assert_fails(DUEL "b.kind=large", 1, "not allowed: it dare not");
    assert_fails(DUEL "b.kind=large --vary a.fresh", 1, "not allowed in any case");
    assert_fails(GAMES "wide n=1000", 1, "too large to work out exactly: it is over the limit of");
}

TEST(patience_is_offered_only_where_it_would_help)
{
    assert_fails(GAMES "contest a.n=1000 b.n=1000", 1,
                 "10 million cases to work through; ask about fewer dice or rounds, or allow");
    assert_fails(GAMES "contest --vary a.n=1000 b.n=1000", 1,
                 "fewer dice, rounds or values, or allow it some minutes with --patient");
    assert_fails(GAMES "ruin place=1 goal=500 --rounds all --patient", 1,
                 "each other; ask about fewer dice or rounds\n");
}

TEST(many_long_headings_are_numbered_and_keyed)
{
    scratch_file(
        "kinds.xml",
        "<rules><fact id='kind'><option id='alphas'/><option id='b'/><option id='c'/><option id='d'/>"
        "<option id='e'/><option id='f'/><option id='g'/></fact><procedure id='p'>"
        "<apply when='kind > foe.kind' then='b.destroyed'/></procedure></rules>");
    g_autofree char *text =
        shell_output("adjutant odds $T/kinds.xml p --vary a.kind=c..f --vary b.kind | tr -s ' '");
    assert_contains(text, "a.kind 1 2 3 4 5 6 7\n");
    assert_contains(text, "\n3 c 100 100 0 0 0 0 0\n");
    assert_contains(text, "1 alphas; 2 b; 7 g\n");
}

TEST(mistyped_charts_say_what_is_wrong)
{
    assert_fails(DUEL "--vary a.knid", 1, "did you mean 'kind'");
    assert_fails(DUEL "--vary a.kind=lrage", 1, "large");
    assert_fails(DUEL "--vary a.kind=", 1, "no values");
    assert_fails(DUEL "--vary n", 1, "limit of 100 values");
    assert_fails(DUEL "--vary n=$(seq -s, 1 101)", 1, "limit of 100 values: list those that you want\n");
    assert_fails(DUEL "--vary n=5..2", 1, "runs backwards");
    assert_fails(DUEL "--vary n=1..5/0", 1, "is not a range");
    assert_fails(DUEL "--vary n=/..", 1, "is not a range");
    assert_fails(DUEL "--vary kind --vary a.kind", 1, "varied twice");
    assert_fails(DUEL "a.kind=large --vary a.kind", 1, "both given and varied");
    assert_fails(DUEL "--vary kind --of b.destoyed", 1, "did you mean 'destroyed'");
    assert_fails(DUEL "--vary kind --of destroyed", 1, "a.destroyed or b.destroyed");
    assert_fails(DUEL "--vary kind --of a.onward", 1, "book-keeping");
    assert_fails(DUEL "--vary kind --of a.score=lots", 1, "is not an amount");
    assert_fails(DUEL "--vary kind --of a.score=", 1, "is not an amount");
    assert_fails("adjutant odds absent.xml duel", 1, "there is no file 'absent.xml'");
    assert_fails(DUEL "--rounds 2 --keep frsh", 1, "did you mean 'fresh'");
}

TEST(wrong_usage_has_status_2)
{
    assert_fails(DUEL "--rounds 0", 2, "--rounds takes");
    assert_fails(DUEL "--rounds 1001", 2, "limit of 1000");
    assert_fails(DUEL "--vary kind --vary b.kind --vary fresh", 2, "twice at most");
    assert_fails(DUEL "--of b.destroyed", 2, "needs --vary");
    assert_fails(DUEL "--format pdf", 2, "-o FILE.pdf");
    assert_fails(DUEL "--format csv", 2, "text, tsv, json, pdf or html");
    assert_fails(DUEL "--json -o $T/odds.pdf", 2, "to match its format");
}

TEST(a_fact_that_the_procedure_has_no_use_for_draws_a_warning)
{
    g_autoptr(Ran) idle = shell(DUEL "a.armour=2 b.armour=3 a.fresh");
    assert_int_equal(idle->status, 0);
    assert_string_equal(idle->err, "adjutant: warning: armour makes no difference to duel\n");
    g_autoptr(Ran) settled = shell("adjutant odds" CORNERS "batter b.armour=1");
    assert_string_equal(settled->err, "");
}

/* Of three dice, one or two are sixes in 75 + 15 of 216 rolls. */
TEST(a_printed_chart_of_one_fact_has_its_events_in_words_and_each_remark_once)
{
    g_autofree char *text = shell_output(GAMES "sixes --vary n=3,3 --of a.score=1..2 | tr -s ' '");
    assert_contains(text, "% chance\n");
    assert_contains(text, "1 to 2\n");
    assert_true(g_str_has_suffix(text, "-\n3 41.7\n"));
    g_autofree char *remarks =
        shell_output(GAMES "nagging --vary a.fresh --rounds all | grep -c 'without end'");
    assert_string_equal(remarks, "1\n");
    g_autofree char *json = shell_output(GAMES "nagging --rounds all --json | tr -d ' \\n'");
    assert_contains(json, "\"recurring\":[\"score\"]");
}

TEST(a_chart_in_which_nothing_can_happen_shows_noughts)
{
    g_autofree char *text = shell_output("adjutant odds" CORNERS "toss --vary dents=0,1 --format tsv");
    assert_string_equal(text, "a.dents\tb.destroyed\n0\t0.0000\n1\t0.0000\n");
}

/* A thousand-sided die apiece makes pools too large to keep from cell to cell. The mean of n is 500.5 n. */
TEST(cells_with_large_pools_are_each_right)
{
    g_autofree char *means = shell_output(GAMES "wide --vary n=14,2,1 --json | sed -n 's/.*\"mean\": //p'");
    assert_string_equal(means, "\"7007/1\"\n\"1001/1\"\n\"1001/2\"\n");
}

TEST(a_page_says_which_facts_lapse)
{
    g_free(shell_output(DUEL "a.fresh --rounds 2 -o $T/lapse.pdf"));
    g_autoptr(Pdf) page = pdf_read(scratch_path("lapse.pdf"));
    assert_contains(page->text, "Counted in the first round only: fresh");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_gives_a_bar_for_each_outcome_and_a_summary),
        cmocka_unit_test(a_fight_to_a_finish_says_who_wins_and_how_long_it_lasts),
        cmocka_unit_test(a_party_that_gives_way_has_lost),
        cmocka_unit_test(mean_rounds_follows_cycles_and_leaves_out_a_refused_round),
        cmocka_unit_test(units_of_a_position_bring_their_facts_and_more_may_be_given),
        cmocka_unit_test(a_map_measures_the_range_and_supplies_the_units_in_roles),
        cmocka_unit_test(a_wrong_id_is_named),
        cmocka_unit_test(a_long_list_keeps_the_likeliest_and_never_rounds_to_certainty),
        cmocka_unit_test(json_gives_fractions_in_lowest_terms),
        cmocka_unit_test(a_chart_in_json_has_typed_facts_and_the_chances_asked_for),
        cmocka_unit_test(every_json_key_is_documented),
        cmocka_unit_test(outcomes_go_to_a_spreadsheet),
        cmocka_unit_test(a_brief_fact_counts_in_the_first_round_unless_it_is_kept),
        cmocka_unit_test(how_a_fight_may_fail_to_end_is_said),
        cmocka_unit_test(one_varied_fact_gives_a_column_for_each_effect),
        cmocka_unit_test(two_varied_facts_give_a_grid_with_dashes_for_refusals),
        cmocka_unit_test(a_chart_prints_as_a_sound_pdf),
        cmocka_unit_test(questions_that_have_no_answer_say_why),
        cmocka_unit_test(patience_is_offered_only_where_it_would_help),
        cmocka_unit_test(many_long_headings_are_numbered_and_keyed),
        cmocka_unit_test(mistyped_charts_say_what_is_wrong),
        cmocka_unit_test(wrong_usage_has_status_2),
        cmocka_unit_test(a_fact_that_the_procedure_has_no_use_for_draws_a_warning),
        cmocka_unit_test(a_printed_chart_of_one_fact_has_its_events_in_words_and_each_remark_once),
        cmocka_unit_test(a_chart_in_which_nothing_can_happen_shows_noughts),
        cmocka_unit_test(cells_with_large_pools_are_each_right),
        cmocka_unit_test(a_page_says_which_facts_lapse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
