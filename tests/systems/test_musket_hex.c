/* Whole turns of musket-hex: the worked turns of Guilford Courthouse, and the house rules on a map. */
#include "support/golden.h"
#include "support/trial.h"

/* Even rows lie half a hex to the right, so a unit at D5 facing north has C4 and D4 to its front. There is a
 * wood at B4, a hill at G4, and a hedge in front of G7. */
static const char field[] = "<key letter='.' terrain='open'/><key letter='w' terrain='wood'/>"
                            "<key letter='h' height='1'/><rows>\n"
                            ". . . . . . . . . .\n"
                            " . . . . . . . . . .\n"
                            ". . . . . . . . . .\n"
                            " . w . . . . h . . .\n"
                            ". . . . . . . . . .\n"
                            " . . . . . . . . . .\n"
                            ". . . . . . . . . .\n"
                            " . . . . . . . . . .\n"
                            ". . . . . . . . . .\n"
                            "</rows><edge between='G7/F6 G7/G6' crossing='hedge'/>";

/* Blue's headquarters commands the middle of the field, but is beside nobody. */
static json_t *play(const char *blue, const char *red, const char *orders, const char *red_orders,
                    const char *dice)
{
    g_autofree char *blues =
        g_strconcat("b0 hq E8 north; b9 cavalry A9 north; b8 cavalry B9 north; ", blue, NULL);
    g_autofree char *reds =
        g_strconcat("r0 hq J1 south; r9 cavalry I1 south; r8 cavalry J2 south; ", red, NULL);
    g_autofree char *file =
        g_strdup_printf("side blue\n%s\nend\nside red\n%s\nend\numpire\n%s\nend\n", orders, red_orders, dice);
    return trial_play("musket-hex", field, blues, reds, file);
}

TEST(guilford_gives_its_three_worked_reports)
{
    assert_golden_turns("guilford-table", "guilford");
}

TEST(the_first_turns_of_guilford_need_no_umpire)
{
    assert_first_turn_resolves("guilford-table", 20);
    assert_first_turn_resolves("guilford-map", 10);
}

TEST(formation_and_ground_set_the_move)
{
    g_autoptr(json_t) report =
        play("b1 infantry D7 north; b2 infantry E7 north; b3 infantry G7 north; b4 artillery C7 north",
             "r1 hq A1 south", "b1 move ahead\nb2 form column then move ahead\nb3 move ahead\nb4 move ahead",
             "", "");
    assert_unit(report, "b1", "D5 north");
    assert_unit(report, "b2", "E4 north"); /* 4 points, less 1 for forming */
    assert_unit(report, "b3", "G6 north"); /* 2 to cross the hedge */
    assert_unit(report, "b4", "C7 north"); /* unlimbered */
}

TEST(a_unit_stops_in_front_of_an_enemy)
{
    g_autoptr(json_t) report =
        play("b1 cavalry D7 north", "r1 cavalry E3 southwest", "b1 move ahead", "", "");
    assert_unit(report, "b1", "D4 north");
}

TEST(far_from_a_headquarters_a_move_needs_a_check)
{
    g_autoptr(json_t) report = play("b1 infantry J7 north; b2 infantry A5 north", "r1 hq A1 south",
                                    "b1 move 2\nb2 move 2", "", "dice b1 march 3\ndice b2 march 4");
    assert_unit(report, "b1", "J5 north");
    assert_fate(report, "b2 move 2", "failed", "out of command");
}

TEST(the_defender_fires_first)
{
    /* 2+6 is D/P, and the check fails. */
    g_autoptr(json_t) report =
        play("b1 infantry D5 north", "r1 infantry D4 south", "b1 fire at r1", "", "dice r1 fire 6 4");
    assert_fact(report, "b1", "state", "\"panicked\"");
    assert_unit(report, "b1", "C7 north");
    assert_fate(report, "b1 fire at r1", "failed", "Panicked");
}

TEST(fire_that_shakes_a_charger_stops_it)
{
    g_autoptr(json_t) report =
        play("b1 cavalry D7 north", "r1 infantry D4 south", "b1 charge r1", "", "dice r1 fire 4");
    assert_fate(report, "b1 charge r1", "failed", "no longer steady");
    assert_unit(report, "r1", "D4 south");
}

TEST(a_winner_takes_the_hex_unless_told_to_halt)
{
    /* Die 5 is D and R. */
    g_autoptr(json_t) taken =
        play("b1 cavalry D5 north", "r1 cavalry D4 south", "b1 charge r1", "", "dice b1 charge 5");
    assert_unit(taken, "r1", "E3 south");
    assert_unit(taken, "b1", "D4 north");
    g_autoptr(json_t) halted =
        play("b1 cavalry D5 north", "r1 cavalry D4 south", "b1 charge r1 and halt", "", "dice b1 charge 5");
    assert_unit(halted, "b1", "D5 north");
}

TEST(the_map_finds_the_charge_modifiers)
{
    /* On a flank 3+2 is row 5, D and R. Up the hill 4-1 and into the wood 5-2 are row 3, R and D. */
    g_autoptr(json_t) report = play("b1 cavalry D5 north; b2 cavalry G5 north; b3 cavalry C5 north",
                                    "r1 cavalry D4 southeast; r2 cavalry G4 south; r3 cavalry B4 south",
                                    "b1 charge r1\nb2 charge r2\nb3 charge r3", "",
                                    "dice b1 charge 3\ndice b2 charge 4\ndice b3 charge 5");
    assert_unit(report, "r1", "E3 southeast");
    assert_unit(report, "b2", "F6 north");
    assert_fact(report, "r2", "state", "\"shaken\"");
    assert_unit(report, "b3", "C6 north");
    assert_fact(report, "r3", "state", "\"shaken\"");
}

TEST(a_unit_with_no_way_back_is_lost)
{
    g_autoptr(json_t) report = play("b1 cavalry D2 north; b2 hq D4 north", "r1 cavalry D1 south",
                                    "b1 charge r1", "", "dice b1 charge 5");
    assert_unit(report, "r1", "destroyed");
}

TEST(guns_are_shielded_by_their_escort_and_may_run_from_fire)
{
    g_autoptr(json_t) escorted = play("b1 artillery D7 north", "r1 artillery D3 south; r2 cavalry D3 south",
                                      "b1 fire at r1", "r1 hold fire", "");
    assert_fate(escorted, "b1 fire at r1", "failed", "attacked first");
    /* 2+6 is D/P, and the check fails. */
    g_autoptr(json_t) alone =
        play("b1 artillery E6 north", "r1 artillery D4 south", "", "r1 hold fire", "dice b1 fire 6 5");
    assert_unit(alone, "r1", "C2 south");
}

TEST(on_a_table_a_charge_must_be_within_a_move)
{
    g_autoptr(json_t) report =
        trial_play("musket-hex", NULL, "b1 infantry; b2 infantry", "r1 cavalry; r2 cavalry",
                   "side blue\nb1 charge r1 gap=2\nb2 charge r2 gap=3\nend\n");
    assert_fate(report, "b1 charge r1 gap=2", "done", "");
    assert_fate(report, "b2 charge r2 gap=3", "refused", "needs 3 move points");
}

TEST(guns_limber_and_move_on_what_is_left)
{
    g_autoptr(json_t) report =
        play("b1 artillery D7 north", "r1 hq A1 south", "b1 limber then advance", "", "");
    assert_fact(report, "b1", "formation", "\"limbered\"");
    assert_unit(report, "b1", "D5 north"); /* 3 points, less 1 for limbering */
}

TEST(units_rally_only_away_from_the_enemy)
{
    g_autoptr(json_t) report = play("b1 cavalry D5 north state='shaken'; b2 cavalry G6 north state='shaken';"
                                    "b3 cavalry I5 north state='panicked'",
                                    "r1 cavalry D4 south", "", "", "dice b2 rally 2\ndice b3 rally 2");
    assert_fact(report, "b1", "state", "\"shaken\"");
    assert_fact(report, "b2", "state", "\"steady\"");
    assert_unit(report, "b3", "I7 north");
}

TEST(an_army_breaks_when_half_of_it_is_running)
{
    /* Cavalry on Shaken cavalry is +1: die 6 is DR, which makes two of the four Panicked. */
    g_autoptr(json_t) report = play(
        "b1 cavalry D5 north", "r1 cavalry D4 south state='shaken'; r2 cavalry A1 south state='panicked'",
        "b1 charge r1", "", "dice b1 charge 6");
    assert_string_equal(json_text(report, "winner"), "blue");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guilford_gives_its_three_worked_reports),
        cmocka_unit_test(the_first_turns_of_guilford_need_no_umpire),
        cmocka_unit_test(formation_and_ground_set_the_move),
        cmocka_unit_test(a_unit_stops_in_front_of_an_enemy),
        cmocka_unit_test(far_from_a_headquarters_a_move_needs_a_check),
        cmocka_unit_test(the_defender_fires_first),
        cmocka_unit_test(fire_that_shakes_a_charger_stops_it),
        cmocka_unit_test(a_winner_takes_the_hex_unless_told_to_halt),
        cmocka_unit_test(the_map_finds_the_charge_modifiers),
        cmocka_unit_test(a_unit_with_no_way_back_is_lost),
        cmocka_unit_test(guns_are_shielded_by_their_escort_and_may_run_from_fire),
        cmocka_unit_test(on_a_table_a_charge_must_be_within_a_move),
        cmocka_unit_test(guns_limber_and_move_on_what_is_left),
        cmocka_unit_test(units_rally_only_away_from_the_enemy),
        cmocka_unit_test(an_army_breaks_when_half_of_it_is_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
