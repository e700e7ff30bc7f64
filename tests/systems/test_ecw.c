/* Whole turns of the English Civil War rules. Single rolls are in the rule file's own casebook.
 * Units have 6 MP and no command bonus unless a test says otherwise. */
#include "support/golden.h"
#include "support/trial.h"

#define BLUE(lines) "side blue\n" lines "\nend\n"
#define RED(lines) "side red\n" lines "\nend\n"
#define UMPIRE(lines) "umpire\n" lines "\nend\n"

/* A road up column A, a wood at C6 to C8, a hill at E5, a battered house at G3, and a hedge south of E4. */
static const char MAP[] =
    "<key letter='.'/><key letter='=' road='yes'/><key letter='w' terrain='wood'/>"
    "<key letter='H' height='1'/><key letter='b' terrain='buildings' damage='2'/><rows>\n"
    "=.......\n=.......\n=.....b.\n=.......\n=...H...\n"
    "=.w.....\n=.w.....\n=.w.....\n=.......\n</rows>"
    "<edge between='E4/E5' boundary='hedge'/>";

static json_t *on_table(const char *blue, const char *red, const char *orders)
{
    return trial_play("ecw", NULL, blue, red, orders);
}

static json_t *on_map(const char *blue, const char *red, const char *orders)
{
    return trial_play("ecw", MAP, blue, red, orders);
}

TEST(edgehill_plays_as_worked)
{
    assert_golden_turns("edgehill-table", "kineton");
}

TEST(first_turns_resolve_under_any_seed)
{
    assert_first_turn_resolves("edgehill-table", 12);
    assert_first_turn_resolves("cheriton-map", 6);
}

TEST(the_errata_change_only_the_two_rows_that_hold_their_cells)
{
    g_autofree char *changed = shell_output("adjutant table ecw melee --format tsv > \"$T\"/printed && "
                                            "adjutant table ecw-errata melee --format tsv | "
                                            "grep -vxFf \"$T\"/printed | cut -f 1,5-10");
    assert_string_equal(changed, "p1m3\t1\t0\t3\t0\t0\t1\nclubmen\t2\t0\t4\t0\t0\t0\n");
}

TEST(five_cells_break_the_slope_trend_and_the_errata_leave_three)
{
    g_autofree char *counts =
        shell_output("for rules in ecw ecw-errata; do adjutant check --accepted $rules 2>&1 | "
                     "grep -c 'from level to downhill'; done");
    assert_string_equal(counts, "5\n3\n");
}

#define CHARGE_AT_WARY_PIKES BLUE("b1 charge r1") RED("r1 if charged form hedgehog\nr1 move 5")

TEST(a_hedgehog_formed_in_time_stops_the_charge_and_costs_the_move)
{
    /* It forms on twice 6. The gallopers then need 3 + 3 - 15. */
    g_autoptr(json_t) report =
        on_table("b1 gallopers", "r1 p1m2",
                 CHARGE_AT_WARY_PIKES UMPIRE("dice r1 form_hedgehog 12\ndice b1 charge_test 2"));
    assert_fact(report, "r1", "formation", "\"hedgehog\"");
    assert_fate(report, "b1 charge r1", "failed", "will not charge");
    assert_fate(report, "r1 move 5", "failed", "done for this turn");
}

TEST(pikes_too_slow_to_form_are_caught_in_line_and_fire_once)
{
    /* The gallopers need 14 + 3 - 8, and cover 6 + 15 + 3. 1P:2M hit horse on 11. */
    g_autoptr(json_t) report =
        on_table("b1 gallopers", "r1 p1m2",
                 CHARGE_AT_WARY_PIKES UMPIRE(
                     "b1 r1 gap=24\ndice r1 form_hedgehog 13\ndice b1 charge_test 9\n"
                     "dice b1 charge_move 1 1 1\ndice r1 defensive_fire 11\ndice b1 melee 20 20"));
    assert_fact(report, "r1", "formation", "\"line\"");
    assert_fate(report, "r1 move 5", "failed", "in a melee");
    assert_fact(report, "b1", "mp", "5");
}

TEST(pikes_do_not_form_hedgehog_against_foot)
{
    g_autoptr(json_t) report =
        on_table("b1 p3m1", "r1 p1m2", CHARGE_AT_WARY_PIKES UMPIRE("dice b1 charge_test 20"));
    assert_fact(report, "r1", "formation", "\"line\"");
    assert_fate(report, "r1 move 5", "done", "");
}

static void assert_guns_overrun(const char *orders, const char *chargers_mp)
{
    g_autofree char *all =
        g_strconcat(BLUE("b1 charge r1") UMPIRE("b1 r1 gap=10\ndice b1 charge_test 1"), orders, NULL);
    g_autoptr(json_t) report = on_table("b1 trotters", "r1 light_gun", all);
    assert_unit(report, "r1", "destroyed");
    assert_fact(report, "b1", "mp", chargers_mp);
}

TEST(guns_fire_point_blank_at_a_charge_unless_flanked_or_holding_fire)
{
    assert_guns_overrun(UMPIRE("dice b1 morale 1"), "4");
    assert_guns_overrun(RED("r1 hold fire"), "6");
    assert_guns_overrun(UMPIRE("b1 r1 b.flanked"), "6");
}

TEST(a_charge_that_falls_short_makes_no_contact)
{
    /* 6 + 5 + 4 is one short. */
    g_autoptr(json_t) report =
        on_table("b1 p2m1", "r1 p1m2",
                 BLUE("b1 charge r1") RED("r1 move 5")
                     UMPIRE("b1 r1 gap=16\ndice b1 charge_test 1\ndice b1 charge_move 4"));
    assert_fate(report, "b1 charge r1", "failed", "falls short");
    g_autofree char *text = json_dumps(report, 0);
    assert_contains(text, "moves 15 cm (towards r1)");
    assert_fate(report, "r1 move 5", "done", "");
}

TEST(mutual_chargers_meet_half_way_and_both_have_impact)
{
    /* Each covers 24 of 48. 19 - 2 just makes the gallopers' 17, and 15 - 1 the trotters' 14. */
    g_autoptr(json_t) report =
        on_table("b1 gallopers", "r1 trotters",
                 BLUE("b1 charge r1") RED("r1 charge b1") UMPIRE(
                     "b1 r1 gap=48\ndice b1 charge_test 2\ndice r1 charge_test 2\ndice b1 charge_move 1 1 1\n"
                     "dice r1 charge_move 1 1 1\ndice b1 melee 19 15"));
    assert_fact(report, "b1", "mp", "5");
    assert_fact(report, "r1", "mp", "5");
}

TEST(fire_falls_back_on_the_first_target_that_it_has_a_chance_at)
{
    /* r1 is out of range; at extreme range 2P:1M have 0 against guns, and 4 against a line. */
    g_autoptr(json_t) report =
        on_table("b1 p2m1", "r1 p1m1; r2 light_gun; r3 p1m1",
                 BLUE("b1 fire at r1 else r2 else r3")
                     UMPIRE("b1 r1 range=21\nb1 r2 range=9\nb1 r3 range=20\ndice b1 fire 4"));
    assert_fact(report, "r1", "mp", "6");
    assert_fact(report, "r2", "mp", "6");
    assert_fact(report, "r3", "mp", "5");
}

TEST(guns_that_move_or_unlimber_cannot_fire)
{
    g_autoptr(json_t) report = on_table("b1 light_gun; b2 light_gun limbered='yes'", "r1 p1m1",
                                        BLUE("b1 move 2\nb1 fire at r1\nb2 unlimber\nb2 fire at r1")
                                            UMPIRE("b1 r1 range=5\nb2 r1 range=5"));
    assert_fate(report, "b1 fire at r1", "failed", "guns that moved cannot fire");
    assert_fate(report, "b2 fire at r1", "failed", "done for this turn");
    assert_fact(report, "r1", "mp", "6");
}

TEST(on_a_table_a_rout_waits_for_the_umpire_to_name_the_friends_nearby)
{
    /* AUTO leaves r1 4 MP, and 13 misses 8 by 5. */
    json_decref(on_table("b1 light_gun", "r1 clubmen; r2 clubmen", ""));
    scratch_file("rout.orders", BLUE("b1 fire at r1") UMPIRE("b1 r1 range=8\ndice r1 morale 13"));
    g_autoptr(Ran) ran = shell("cd \"$T\" && adjutant resolve trial.xml rout.orders --seed 1");
    assert_int_equal(ran->status, 3);
    assert_contains(ran->out, "r1 friends_near=?");
}

TEST(on_a_map_a_road_doubles_a_column_and_a_wood_halves_a_line)
{
    /* (6 + 6) doubled is six squares, and (6 + 6 + 4) halved is two. */
    g_autoptr(json_t) report =
        on_map("b1 p1m1 A9 north formation='march_column'; b2 foot_dragoons C9 north", "r1 wagons H1 south",
               BLUE("b1 move ahead\nb2 move ahead") UMPIRE("dice b1 move 3 3\ndice b2 move 6 4"));
    assert_unit(report, "b1", "A3 north");
    assert_unit(report, "b2", "C7 north");
}

TEST(on_a_map_the_command_bonus_reaches_15_cm)
{
    /* b1 is 4 + 4 + 6 from him, and b2 is 16. With a 4, b1 has 12 cm and b2 has 10. */
    g_autoptr(json_t) report = on_map(
        "b0 commander D9 north ability='good'; b1 clubmen G8 north; b2 clubmen H9 north",
        "r1 wagons A1 south", BLUE("b1 move ahead\nb2 move ahead") UMPIRE("dice b1 move 4\ndice b2 move 4"));
    assert_unit(report, "b1", "G5 north");
    assert_unit(report, "b2", "H7 north");
}

static void assert_melee_across_the_hedge(const char *dice, const char *mp_of_both)
{
    g_autofree char *orders =
        g_strdup_printf(BLUE("b1 charge r1") UMPIRE("dice b1 charge_test 9\ndice b1 melee %s"), dice);
    g_autoptr(json_t) report = on_map("b1 highlanders E5 north", "r1 clubmen E4 south", orders);
    assert_fact(report, "b1", "mp", mp_of_both);
    assert_fact(report, "r1", "mp", mp_of_both);
}

TEST(on_a_map_the_hill_and_the_hedge_choose_the_melee_columns)
{
    /* Highlanders downhill have 6 + 3, with 2 impact. Clubmen uphill, at the same hedge, have 0 + 3. */
    assert_melee_across_the_hedge("11 3", "5");
    assert_melee_across_the_hedge("12 4", "6");
}

TEST(on_a_map_a_flanked_unit_strikes_as_a_column_and_then_turns)
{
    /* The trotters have 3 + 3 and no shot. In the next round they have their 11 + 3. */
    g_autoptr(json_t) first =
        on_map("b1 gallopers B2 east", "r1 trotters E2 south",
               BLUE("b1 charge r1") UMPIRE("dice b1 charge_test 2\ndice b1 melee 20 7"));
    assert_fact(first, "b1", "mp", "6");
    assert_unit(first, "r1", "E2 west");
    g_autoptr(json_t) second = trial_go_on(UMPIRE("dice b1 melee 17 14"));
    assert_fact(second, "b1", "mp", "5");
}

TEST(on_a_map_a_rout_shakes_friends_within_10_cm)
{
    /* AUTO leaves r1 4 MP, and 13 misses 8 by 5. r2 is 8 cm off and misses 12 by 1. r3, at 12 cm, is too
     * frail to pass a test, but takes none. */
    g_autoptr(json_t) report = on_map("b1 light_gun D4 north",
                                      "r1 clubmen D2 south; r2 clubmen B2 south; r3 clubmen G2 south mp='1'",
                                      BLUE("b1 fire at r1") UMPIRE("dice r1 morale 13\ndice r2 morale 13"));
    assert_fact(report, "r1", "state", "\"routing\"");
    assert_fact(report, "r2", "state", "\"withdrawing\"");
    assert_fact(report, "r3", "state", "\"steady\"");
}

TEST(on_a_map_a_withdrawal_ends_steady_and_a_rout_leaves_the_field)
{
    /* (6 + 2) doubled is four squares. (6 + 1) trebled is five, with only two to the edge. */
    g_autoptr(json_t) report =
        on_map("b1 clubmen H3 north state='withdrawing'; b2 clubmen F7 north state='routing'",
               "r1 wagons A1 south", UMPIRE("dice b1 retreat 2\ndice b2 retreat 1"));
    assert_unit(report, "b1", "H7 north");
    assert_fact(report, "b1", "state", "\"steady\"");
    assert_unit(report, "b2", "destroyed");
    assert_string_equal(json_text(report, "winner"), "red");
}

TEST(on_a_map_a_third_hit_on_a_house_lowers_its_cover)
{
    /* At 24 cm heavy guns need 13 against the house, and then 8, not 6, against the line in it. */
    g_autoptr(json_t) first = on_map("b1 heavy_gun G9 north", "r1 clubmen G3 south",
                                     BLUE("b1 fire at G3") UMPIRE("dice b1 fire 13"));
    assert_fact(first, "r1", "mp", "6");
    g_autoptr(json_t) second = trial_go_on(UMPIRE("dice b1 fire 8"));
    assert_fact(second, "r1", "mp", "5");
}

TEST(on_a_map_a_commander_is_lost_with_the_unit_in_his_square)
{
    g_autoptr(json_t) report =
        on_map("b1 light_gun D4 north", "r0 commander D2 south; r1 clubmen D2 south mp='2'", "");
    assert_unit(report, "r1", "destroyed");
    assert_unit(report, "r0", "destroyed");
}

TEST(on_a_table_every_rout_is_looked_round)
{
    /* r1 routs as above, and r2 beside it misses 12 by 8. */
    json_decref(on_table("b1 light_gun", "r1 clubmen; r2 clubmen; r3 clubmen", ""));
    scratch_file("rout.orders",
                 BLUE("b1 fire at r1") UMPIRE("b1 r1 range=8\ndice r1 morale 13\n"
                                              "r1 friends_near=1\nr2 near_rout\ndice r2 morale 20"));
    g_autoptr(Ran) ran = shell("cd \"$T\" && adjutant resolve trial.xml rout.orders --seed 1");
    assert_int_equal(ran->status, 3);
    assert_contains(ran->out, "r2 friends_near=?");
    assert_contains(ran->out, "routs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edgehill_plays_as_worked),
        cmocka_unit_test(first_turns_resolve_under_any_seed),
        cmocka_unit_test(the_errata_change_only_the_two_rows_that_hold_their_cells),
        cmocka_unit_test(five_cells_break_the_slope_trend_and_the_errata_leave_three),
        cmocka_unit_test(a_hedgehog_formed_in_time_stops_the_charge_and_costs_the_move),
        cmocka_unit_test(pikes_too_slow_to_form_are_caught_in_line_and_fire_once),
        cmocka_unit_test(pikes_do_not_form_hedgehog_against_foot),
        cmocka_unit_test(guns_fire_point_blank_at_a_charge_unless_flanked_or_holding_fire),
        cmocka_unit_test(a_charge_that_falls_short_makes_no_contact),
        cmocka_unit_test(mutual_chargers_meet_half_way_and_both_have_impact),
        cmocka_unit_test(fire_falls_back_on_the_first_target_that_it_has_a_chance_at),
        cmocka_unit_test(guns_that_move_or_unlimber_cannot_fire),
        cmocka_unit_test(on_a_table_a_rout_waits_for_the_umpire_to_name_the_friends_nearby),
        cmocka_unit_test(on_a_map_a_road_doubles_a_column_and_a_wood_halves_a_line),
        cmocka_unit_test(on_a_map_the_command_bonus_reaches_15_cm),
        cmocka_unit_test(on_a_map_the_hill_and_the_hedge_choose_the_melee_columns),
        cmocka_unit_test(on_a_map_a_flanked_unit_strikes_as_a_column_and_then_turns),
        cmocka_unit_test(on_a_map_a_rout_shakes_friends_within_10_cm),
        cmocka_unit_test(on_a_map_a_withdrawal_ends_steady_and_a_rout_leaves_the_field),
        cmocka_unit_test(on_a_map_a_third_hit_on_a_house_lowers_its_cover),
        cmocka_unit_test(on_a_map_a_commander_is_lost_with_the_unit_in_his_square),
        cmocka_unit_test(on_a_table_every_rout_is_looked_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
