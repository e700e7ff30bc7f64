/* Sharing out losses, repeats, dice rolled again and results that count at once, on losses.xml. */
#include "support/loading.h"

#define ROLL "adjutant roll tests/eval/losses.xml "

static void assert_result(const char *arguments, const char *expected)
{
    g_autofree char *text = shell_output(ROLL "%s", arguments);
    g_autofree char *line = g_strdup_printf("\nResult: %s\n", expected);
    assert_contains(text, line);
}

#define STACK                                                                                                \
    "b.stack.1.strength=4 b.stack.1.steps=2 b.stack.2.strength=1 b.stack.2.steps=3 b.stack.3.strength=2 "

TEST(the_cheapest_go_first_after_any_volunteer_and_the_rest_is_named)
{
    assert_result("cheapest points=2 " STACK, "b.stack.2: destroyed; b.stack.3: destroyed");
    assert_result("cheapest points=2 b.stack.1.volunteer " STACK,
                  "b.stack.1: destroyed; b.stack.2: destroyed");
    assert_result("cheapest points=3 b.stack.1.strength=1", "b: 2 hits; b.stack.1: destroyed");
    assert_result("cheapest points=0 " STACK, "no effect");
}

TEST(points_too_few_for_a_step_are_dropped_passed_on_or_made_up)
{
    assert_result("absorb points=7 " STACK, "b.stack.1: loses 1 step");
    assert_result("absorb points=10 " STACK, "b.stack.1: loses 2 steps; b.stack.2: loses 2 steps");
    assert_result("absorb_next points=7 " STACK, "b.stack.1: loses 1 step; b.stack.2: loses 3 steps");
    assert_result("absorb_up points=5 " STACK, "b.stack.1: loses 2 steps");
    assert_result("absorb_up points=4 " STACK, "b.stack.1: loses 1 step");
}

TEST(spread_evenly_none_takes_another_loss_until_all_have_one)
{
    assert_result("evenly points=4 " STACK,
                  "b.stack.1: loses 2 steps; b.stack.2: loses 1 step; b.stack.3: loses 1 step");
    assert_result("evenly points=99 " STACK,
                  "b.stack.1: loses 2 steps; b.stack.2: loses 3 steps; b.stack.3: loses 1 step");
}

TEST(an_exchange_covers_the_strength_with_least_to_spare)
{
#define ARMY " a.stack.1.strength=5 a.stack.2.strength=3 a.stack.3.strength=4"
    assert_result("exchange b.strength=7" ARMY, "b: destroyed; a.stack.2: destroyed; a.stack.3: destroyed");
    assert_result("exchange b.strength=6" ARMY, "b: destroyed; a.stack.2: destroyed; a.stack.3: destroyed");
    assert_result("exchange b.strength=1" ARMY, "b: destroyed; a.stack.2: destroyed");
    assert_result("exchange b.strength=20" ARMY,
                  "b: destroyed; a.stack.1: destroyed; a.stack.2: destroyed; a.stack.3: destroyed");
}

TEST(steps_within_an_allocate_run_for_each_share)
{
    assert_result("saves points=3 b.stack.1.strength=3 b.stack.2.strength=4 --dice '3 1 4'",
                  "b.stack.1: 2 hits; b.stack.2: 1 hit");
}

TEST(dice_that_are_rolled_again_follow_the_handful)
{
    assert_result("burst a.figures=3 --dice '6 6 1  5 6  2'", "b: 4 hits");
    assert_result("symbols a.figures=2 --dice 'hit+star blank  hit'", "b: 2 hits");
    g_autoptr(Ran) ran = shell(ROLL "burst a.figures=2 --dice '6 1'");
    assert_contains(ran->err, "too few dice: 2 given, but the roll 'hits' for a makes it 3 so far");
}

TEST(the_highest_die_is_worth_its_own_throws_alone)
{
    assert_result("aces --dice '4 4  1 1'", "no effect");
    assert_result("aces --dice '3 4  2'", "b: 1 hit");
}

TEST(the_dead_do_not_strike_back)
{
    assert_result("first_strike a.figures=2 b.figures=3 --dice '4 5  6'",
                  "a: loses 1 figure; b: loses 2 figures");
    assert_result("first_strike a.figures=2 b.figures=2 --dice '4 5'", "b: destroyed");
}

TEST(each_shot_is_settled_by_itself_and_a_repeat_stops_early)
{
    assert_result("shots a.figures=3 b.figures=5 --dice '3 1 3'", "b: loses 2 figures");
    assert_result("shots a.figures=3 b.figures=1 --dice '3'", "b: destroyed");
    assert_result("tries --dice '1 5'", "a: 2 hits");
    assert_result("volley --dice '1  5 6  4 5'", "a: 1 hit; b: 2 hits");
}

TEST(each_time_through_has_its_own_heading_and_dice_label)
{
    g_autofree char *text = shell_output(ROLL "shots a.figures=3 b.figures=9 --seed s --json");
    assert_int_equal(occurrences(text, "\"roll/shots/harm.a\""), 1);
    assert_contains(text, "\"roll/shots/harm.a#3\"");
    assert_contains(text, "\"Shot 3\"");
}

TEST(a_fight_that_nothing_can_end_stops)
{
    assert_result("battle", "no effect");
    g_autofree char *text = shell_output(ROLL "battle");
    assert_contains(text, "nothing ends it in 1,000 times");
    assert_true(occurrences(text, "\n") < 10);
}

#define PROCEDURE(steps)                                                                                     \
    "<fact id='men' min='0' max='9' default='1'/><role id='stack'/>"                                         \
    "<effect id='lost' change='men = men - amount'/><procedure id='p'>" steps "</procedure>"

TEST(slips_are_named_where_they_stand)
{
    assert_fault(PROCEDURE("^<repeat><apply then='lost'/></repeat>"), "needs 'times', 'over' or 'until'");
    assert_fault(PROCEDURE("^<repeat times='2'/>"), "holds the steps that it repeats");
    assert_fault(PROCEDURE("<repeat times='^1001'><apply then='lost'/></repeat>"), "limit of 1,000 times");
    assert_fault(PROCEDURE("<roll id='d' die='6'/><repeat until='^d=6'><apply then='lost'/></repeat>"),
                 "nothing that is repeated can alter this");
    assert_fault(PROCEDURE("<repeat times='2' total='all=^e'><roll id='d' die='6'/></repeat>"),
                 "no step within this <repeat> sets 'e'");
    assert_fault(PROCEDURE("<repeat times='2' for='both'><roll id='d' for='^a' die='6'/></repeat>"),
                 "already says whom it is for");
    assert_fault(PROCEDURE("<roll id='d' die='6' again='^7'/>"), "a D6 cannot show 7");
    assert_fault(PROCEDURE("<roll id='d' die='6' again='^1+'/>"), "would never end");
    assert_fault(PROCEDURE("<roll id='d' die='6' again='^1-6'/>"), "would never end");
    assert_fault(PROCEDURE("<roll id='d' die='6' again='^yes'/>"), "lists the faces that are rolled again");
    assert_fault(PROCEDURE("^<allocate amount='2'/>"), "needs the attribute 'then'");
    assert_fault(PROCEDURE("<allocate amount='1' absorbs='^0' then='lost'/>"), "at least 1 point");
    assert_fault(PROCEDURE("^<allocate amount='2' over='stack' then='lost'/>"),
                 "say how many of these losses");
    assert_warning(PROCEDURE("<allocate amount='1' over='stack' order='^men' then='lost'/>"), "write it.men");
    assert_warning(PROCEDURE("<allocate amount='1' over='stack' then='^foe.lost'/>"),
                   "the same party whoever");
}

#define COLUMN                                                                                               \
    "<rules><fact id='rank' min='0' max='9' default='5'/><role id='stack' max='2' label='other defenders'/>" \
    "<effect id='hits' label='# hit' plural='# hits'/><effect id='shaken'/>"                                 \
    "<effect id='back' label='retreats'/>"

/* What the command prints for rules that go on from COLUMN, with its lines joined. */
static char *output_for(const char *command, const char *rest, const char *arguments)
{
    g_autofree char *rules = g_strconcat(COLUMN, rest, "</rules>", NULL);
    return shell_output("{ adjutant %s %s %s; } 2>&1 | tr -s '\\n ' ' '", command,
                        scratch_file("column.xml", rules), arguments);
}

static void assert_shared(const char *step, const char *expected)
{
    g_autofree char *procedure = g_strconcat("<procedure id='p'>", step, "</procedure>", NULL);
    g_autofree char *text = output_for("roll", procedure, "p b.stack.rank=1");
    assert_contains(text, expected);
}

TEST(with_no_limit_the_first_takes_all_or_they_are_spread_evenly)
{
    assert_shared("<allocate amount='5' over='foe and foe.stack' up-to='all' then='hits'/>",
                  "Result: b: 5 hits ");
    assert_shared("<allocate amount='5' over='foe and foe.stack' spread='evenly' then='hits'/>",
                  "Result: b: 3 hits; b.stack.1: 2 hits ");
    assert_shared("<allocate amount='5' over='foe and foe.stack' spread='evenly' then='shaken'/>",
                  "3 left over");
}

TEST(every_member_takes_one_kind_before_any_takes_the_next_whatever_their_order)
{
    assert_shared("<allocate amount='3' over='foe and foe.stack' order='it.rank'>"
                  "<kind then='shaken'/><kind up-to='all' then='hits'/></allocate>",
                  "Result: b: shaken; b.stack.1: 1 hit, shaken ");
}

TEST(with_no_list_it_is_the_kinds_that_are_ranked)
{
    assert_shared(
        "<allocate amount='1'><kind order='rank' then='shaken'/><kind order='2' then='back'/></allocate>",
        "Result: a: retreats ");
}

TEST(the_sheet_says_who_takes_losses_and_says_a_shared_result_once)
{
    g_autofree char *text = output_for(
        "sheet",
        "<table id='t' gives='effects'><row when='rank>2' then='foe.back foe.stack.back'/>"
        "<row others='yes' then='foe.destroyed foe.stack.destroyed hits'/></table><procedure id='p'>"
        "<allocate amount='3' over='self and stack' order='-it.rank' up-to='it.rank' then='hits'/>"
        "<apply then='stack.shaken'/></procedure>",
        "-o $T/column.txt && cat $T/column.txt");
    assert_contains(text, "The enemy retreats, as do its other defenders");
    assert_contains(text, "The enemy is destroyed, as are its other defenders; 1 hit");
    assert_contains(text, "Each of the other defenders is shaken");
    assert_contains(text,
                    "Share out 3 losses among this unit and other defenders, in order of its rank (highest "
                    "first); each takes up to its rank: for each loss, it takes 1 hit.");
}

static int stale_warnings(const char *attributes, const char *between)
{
    g_autofree char *rules = g_strdup_printf(
        "<rules><fact id='men' min='0' max='9' default='1'/><effect id='lost' change='men = men - amount'/>"
        "<procedure id='fire'><roll id='hits' dice='men' at-least='4'/><apply "
        "then='foe.lost=hits'/></procedure>"
        "<procedure id='both'><call for='both' procedure='fire'/></procedure>"
        "<procedure id='p' %s><call procedure='fire'/>%s<call for='b' procedure='fire'/></procedure></rules>",
        attributes, between);
    g_autoptr(Ran) ran = shell("adjutant check %s", scratch_file("stale.xml", rules));
    assert_int_equal(ran->status, 0);
    return occurrences(ran->err, "this reads b.men as it was before the effects above");
}

TEST(check_warns_of_a_read_that_misses_an_effect)
{
    assert_int_equal(stale_warnings("", ""), 1);
    assert_int_equal(stale_warnings("", "<take-effect/>"), 0);
    assert_int_equal(stale_warnings("simultaneous='yes'", ""), 0);
}

static bool warns_of(const char *steps, const char *words)
{
    g_autofree char *rules = g_strdup_printf("<rules>" PROCEDURE("%s") "</rules>", steps);
    g_autofree char *text = shell_output("adjutant check %s 2>&1", scratch_file("warns.xml", rules));
    return occurrences(text, words) > 0;
}

TEST(so_it_does_the_second_time_through_and_after_losses_are_shared)
{
#define SHOT "<roll id='d' dice='foe.men'/><apply then='foe.lost=d'/>"
    assert_true(warns_of("<repeat times='2'>" SHOT "</repeat>", "effects of the last time through"));
    assert_false(warns_of("<repeat times='2'>" SHOT "<take-effect/></repeat>", "warning"));
    assert_false(warns_of("<repeat until='foe.men=0'>" SHOT "</repeat>", "warning"));
    assert_true(
        warns_of("<allocate amount='1' over='foe and foe.stack' then='lost'/>" SHOT, "this reads b.men"));
}

#define BANDS(rows, steps)                                                                                   \
    "<fact id='bonus' min='0' max='2' default='0'/>" rows "<procedure id='p'>" steps                         \
    "<let id='x' is='t'/></procedure>"

TEST(a_table_reads_a_step_and_must_cover_what_it_can_come_to)
{
    rules_unref(loading_clean(
        BANDS("<table id='t'><row when='total=2..7' then='1'/><row when='total=8..14' then='2'/></table>",
              "<roll id='die' dice='2d6'/><let id='total' is='die + bonus'/>")));
    assert_fault(
        BANDS("^<table id='t'><row when='total=2..7' then='1'/><row when='total=8..13' then='2'/></table>",
              "<roll id='die' dice='2d6'/><let id='total' is='die + bonus'/>"),
        "14");
}

#define D6_TABLE "<table id='t'><row when='die=1..3' then='1'/><row when='die=4..6' then='2'/></table>"

TEST(it_need_not_cover_a_namesake_that_it_never_reads_nor_a_roll_that_is_skipped_with_it)
{
    rules_unref(loading_clean(BANDS(D6_TABLE "<procedure id='q'><roll id='die' dice='2d10'/></procedure>",
                                    "<roll id='die' dice='1d6'/>")));
    rules_unref(loading_clean("<fact id='near'/>" D6_TABLE
                              "<procedure id='p'><roll id='die' when='near' dice='1d6'/>"
                              "<let id='x' when='near' is='t'/></procedure>"));
    assert_fault(BANDS("^" D6_TABLE, "<roll id='die' when='bonus>0' dice='1d6'/>"), "no row for die=0");
}

TEST(it_covers_what_a_call_gives_for_the_step)
{
#define GIVING(dice)                                                                                         \
    "<procedure id='q'><roll id='die' dice='" dice "'/><call procedure='p' with='die=die'/></procedure>"
    rules_unref(loading_clean(BANDS(D6_TABLE GIVING("1d6"), "")));
    assert_fault(BANDS("^" D6_TABLE GIVING("1d8"), ""), "no row for die=7..8");
}

TEST(the_whole_rule_files_in_the_manual_pass)
{
    g_autofree char *text = shell_output(
        "cat docs/losses.md docs/rules.md | awk -v T=$T '/^<rules id=\"[a-z]*\">/ { file = T \"/page\" ++n "
        "\".xml\" } "
        "file { print > file } /^<\\/rules>/ { file = \"\" }' && adjutant check $T/page*.xml 2>&1");
    assert_true(occurrences(text, "1 example passed") >= 8);
    assert_lacks(text, "warning");
}

TEST(a_roll_of_too_many_throws_is_refused_and_not_cut_short)
{
    /* Five faces in six are thrown again, so 1,000 dice make about 6,000 throws. */
    scratch_file("long.xml",
                 "<rules><effect id='hit'/><procedure id='p'><roll id='n' dice='1000' at-least='1' "
                 "again='2+'/><apply then='hit=n'/></procedure></rules>");
    g_autoptr(Ran) ran = shell("adjutant roll $T/long.xml p --seed a");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "over the limit of 4,000 throws");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cheapest_go_first_after_any_volunteer_and_the_rest_is_named),
        cmocka_unit_test(points_too_few_for_a_step_are_dropped_passed_on_or_made_up),
        cmocka_unit_test(spread_evenly_none_takes_another_loss_until_all_have_one),
        cmocka_unit_test(an_exchange_covers_the_strength_with_least_to_spare),
        cmocka_unit_test(steps_within_an_allocate_run_for_each_share),
        cmocka_unit_test(dice_that_are_rolled_again_follow_the_handful),
        cmocka_unit_test(the_highest_die_is_worth_its_own_throws_alone),
        cmocka_unit_test(the_dead_do_not_strike_back),
        cmocka_unit_test(each_shot_is_settled_by_itself_and_a_repeat_stops_early),
        cmocka_unit_test(each_time_through_has_its_own_heading_and_dice_label),
        cmocka_unit_test(a_fight_that_nothing_can_end_stops),
        cmocka_unit_test(slips_are_named_where_they_stand),
        cmocka_unit_test(with_no_limit_the_first_takes_all_or_they_are_spread_evenly),
        cmocka_unit_test(every_member_takes_one_kind_before_any_takes_the_next_whatever_their_order),
        cmocka_unit_test(with_no_list_it_is_the_kinds_that_are_ranked),
        cmocka_unit_test(the_sheet_says_who_takes_losses_and_says_a_shared_result_once),
        cmocka_unit_test(check_warns_of_a_read_that_misses_an_effect),
        cmocka_unit_test(so_it_does_the_second_time_through_and_after_losses_are_shared),
        cmocka_unit_test(a_table_reads_a_step_and_must_cover_what_it_can_come_to),
        cmocka_unit_test(it_need_not_cover_a_namesake_that_it_never_reads_nor_a_roll_that_is_skipped_with_it),
        cmocka_unit_test(it_covers_what_a_call_gives_for_the_step),
        cmocka_unit_test(the_whole_rule_files_in_the_manual_pass),
        cmocka_unit_test(a_roll_of_too_many_throws_is_refused_and_not_cut_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
