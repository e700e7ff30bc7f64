/* Whole turns of DBN: the worked turns of Vimeiro, and the house rules on a map and on a table. */
#include "support/golden.h"
#include "support/trial.h"

/* A road runs up file B, with a wood astride it at A6:C6. H4 is a hill and I7 a village. */
static const char field[] = "<key letter='.' terrain='open'/><key letter='w' terrain='wood'/>"
                            "<key letter='=' road='yes'/><key letter='R' terrain='wood' road='yes'/>"
                            "<key letter='h' height='1'/><key letter='T' terrain='town'/><rows>\n"
                            ".=..............\n"
                            ".=..............\n"
                            ".=..............\n"
                            ".=.....h........\n"
                            ".=..............\n"
                            "wRw.............\n"
                            ".=......T.......\n"
                            ".=..............\n"
                            ".=..............\n"
                            ".=..............\n</rows>";

/* Each side has a commander behind its line. Blue has six command points. */
static json_t *play(const char *blue, const char *red, const char *orders, const char *dice)
{
    g_autofree char *blues = g_strconcat("b0 GEN F10 north; ", blue, NULL);
    g_autofree char *reds = g_strconcat("r0 GEN P1 south; ", red, NULL);
    g_autofree char *file =
        g_strdup_printf("side blue\n%s\nend\numpire\ndice blue command 6\n%s\nend\n", orders, dice);
    return trial_play("dbn", field, blues, reds, file);
}

TEST(vimeiro_gives_its_three_worked_reports)
{
    assert_golden_turns("vimeiro-table", "vimeiro");
}

TEST(the_first_turns_of_vimeiro_need_no_umpire)
{
    assert_first_turn_resolves("vimeiro-table", 20);
    assert_first_turn_resolves("vimeiro-map", 10);
}

TEST(the_ground_sets_the_rate)
{
    g_autoptr(json_t) report =
        play("b1 Ms B9 north; b2 Ms D9 north; b3 LC C7 north; b4 FA A7 north; b5 LC E9 north",
             "r1 BT O1 south", "b1 move 900\nb2 move 900\nb3 move 900\nb4 move 100\nb5 move to F6", "");
    assert_unit(report, "b1", "B5 north"); /* 400 by road, even through the wood */
    assert_unit(report, "b2", "D7 north");
    assert_unit(report, "b3", "C5 north"); /* 200, once it has touched the wood */
    assert_unit(report, "b4", "A7 north");
    assert_unit(report, "b5", "F6 north"); /* 100 + 100 + 150 */
}

TEST(orders_lapse_when_the_points_run_out)
{
    g_autoptr(json_t) report = trial_play(
        "dbn", field, "b0 GEN A10 north; b1 Ms D9 north; b2 Ms E9 north; b3 Ms P9 north; b4 Ms G9 north",
        "r0 GEN P1 south",
        "side blue\nb1 b2 move 200\nb3 move 200\nb4 move 200\nend\numpire\ndice blue command 3\nend\n");
    assert_unit(report, "b2", "E7 north");
    assert_unit(report, "b3", "P7 north"); /* 15 squares from its commander, so it takes two of the three */
    assert_fate(report, "b4 move 200", "failed", "it needs 1, with 0 left");
}

TEST(a_unit_before_an_enemy_may_only_close_or_back_off)
{
    const char *red = "r1 HC E4 south";
    g_autoptr(json_t) aside = play("b1 LC E6 east", red, "b1 move 300", "");
    assert_unit(aside, "b1", "E6 east");
    g_autoptr(json_t) back = play("b1 LC E6 north", red, "b1 move 200 back", "");
    assert_unit(back, "b1", "E8 north");
}

TEST(a_unit_with_an_enemy_looking_at_its_flank_may_still_recoil)
{
    g_autoptr(json_t) report =
        play("b1 Ms E6 north", "r1 FA E1 south; r2 HC G6 west", "", "dice r1 fire 4 2");
    assert_unit(report, "b1", "E7 north");
}

TEST(fire_needs_arc_sight_and_guns_at_rest)
{
    g_autoptr(json_t) report = play(
        "b1 FA G9 north; b2 FA H9 north; b3 FA E9 north; b4 FA D9 north", "r1 HC E2 south; r2 HC H2 south",
        "b1 fire at r1\nb2 fire at r2\nb3 move 100\nb3 fire at r1\nb4 shoot at r1", "dice b4 fire 4 3");
    assert_fate(report, "b1 fire at r1", "failed", "arc");
    assert_fate(report, "b2 fire at r2", "failed", "sight");
    assert_fate(report, "b3 fire at r1", "failed", "just moved");
    assert_unit(report, "r1", "E1 south"); /* 3+4 against 3+3 */
}

TEST(the_nearest_shooter_rolls_and_two_more_support_it)
{
    /* 4+1 against 3-2+4 is a draw, and one pip more wins. */
    const char *blue = "b1 Ms E6 north; b2 Jg D7 north; b3 Jg F7 north";
    g_autoptr(json_t) drawn = play(blue, "r1 HC E4 south", "", "dice b1 fire 1 4");
    assert_unit(drawn, "r1", "E4 south");
    g_autoptr(json_t) won = play(blue, "r1 HC E4 south", "", "dice b1 fire 2 4");
    assert_unit(won, "r1", "E3 south");
}

TEST(each_side_of_a_combat_gives_one_support)
{
    /* b2 overlaps behind b3, who is on the flank, and b4 overlaps on the other side: 4+1 against 4-2+3. */
    const char *blue = "b1 Ms E5 north; b2 LC D5 north; b3 LC D4 east; b4 LC F5 north";
    g_autoptr(json_t) drawn = play(blue, "r1 Ms E4 south", "", "dice b1 close_combat 1 3");
    assert_unit(drawn, "b1", "E5 north");
    assert_unit(drawn, "r1", "E4 south");
    g_autoptr(json_t) won = play(blue, "r1 Ms E4 south", "", "dice b1 close_combat 2 3");
    assert_unit(won, "r1", "destroyed"); /* only beaten, but it cannot recoil with an enemy on its flank */
}

TEST(a_unit_attacked_in_flank_turns_and_fights_on)
{
    /* 4+1+2 against 4+3, and then 4+2 against 4+3 with no flank. */
    g_autoptr(json_t) first =
        play("b1 Ms E6 north", "r1 Ms E4 east", "b1 attack r1", "dice b1 close_combat 2 3");
    assert_unit(first, "r1", "E4 south");
    g_autoptr(json_t) second = trial_go_on("umpire\ndice b1 close_combat 2 3\nend\n");
    assert_unit(second, "b1", "E6 north");
}

TEST(the_map_finds_slope_cover_and_commander)
{
    /* Up the hill: 4+4 against 4+1+3. At the village, beside the commander: 4+1+4 against 4+4-2+3. */
    g_autoptr(json_t) report =
        play("b1 Ms H5 north; b2 Ms I8 north; b3 GEN I9 north", "r1 Ms H4 south; r2 Ms I7 south", "",
             "dice b1 close_combat 4 3\ndice b2 close_combat 4 3");
    assert_unit(report, "r1", "H4 south");
    assert_unit(report, "b1", "H5 north");
    assert_unit(report, "r2", "I7 south");
    assert_unit(report, "b2", "I8 north");
}

TEST(a_recoil_pushes_friends_or_is_fatal)
{
    const char *dice = "dice b1 close_combat 4 3";
    g_autoptr(json_t) pushed = play("b1 Ms E5 north", "r1 Ms E4 south; r2 LC E3 south", "", dice);
    assert_unit(pushed, "r1", "E3 south");
    assert_unit(pushed, "r2", "E2 south");
    g_autoptr(json_t) blocked = play("b1 Ms E5 north", "r1 Ms E4 south; r2 LC E3 east", "", dice);
    assert_unit(blocked, "r1", "destroyed");
    g_autoptr(json_t) at_edge = play("b1 Ms E2 north", "r1 Ms E1 south", "", dice);
    assert_unit(at_edge, "r1", "destroyed");
}

TEST(skirmishers_flee_through_friends_or_off_the_board)
{
    const char *dice = "dice b1 close_combat 6 1";
    g_autoptr(json_t) fled = play("b1 Ms E9 north", "r1 LI E8 south; r2 LC E6 south", "", dice);
    assert_unit(fled, "r1", "E2 north");
    assert_unit(fled, "r2", "E6 south");
    g_autoptr(json_t) gone = play("b1 Ms E5 north", "r1 LI E4 south", "", dice);
    assert_unit(gone, "r1", "destroyed");
}

TEST(a_column_moves_as_one_and_is_lost_as_one)
{
    const char *blue = "b1 Ms E6 north grade='militia'; b2 Ms E7 north";
    const char *orders = "b1 column with b2\nb1 attack r1";
    g_autoptr(json_t) won = play(blue, "r1 Ms E4 south", orders, "dice b1 close_combat 3 3"); /* 4+2-1+3 */
    assert_unit(won, "b2", "E6 north");
    assert_unit(won, "r1", "E3 south");
    g_autoptr(json_t) lost =
        play(blue, "r1 LC E4 south", orders, "dice b1 close_combat 1 5"); /* 4-1+1, 3+5 */
    assert_unit(lost, "b1", "destroyed");
    assert_unit(lost, "b2", "destroyed");
}

TEST(an_attack_that_falls_short_says_so)
{
    g_autoptr(json_t) report = play("b1 Ms E8 north", "r1 HC E4 south", "b1 attack r1", "");
    assert_unit(report, "b1", "E6 north");
    assert_fate(report, "b1 attack r1", "failed", "did not reach");
}

static json_t *play_on_table(const char *rules, const char *red, const char *orders)
{
    g_autofree char *file = g_strconcat("umpire\ndice blue command 6\nend\n", orders, NULL);
    return trial_play(rules, NULL, "b0 GEN; b1 Ms; b2 Ms; b3 FA", red, file);
}

TEST(on_a_table_a_unit_held_in_flank_cannot_recoil)
{
    g_autoptr(json_t) report = play_on_table(
        "dbn", "r0 GEN; r1 Ms; r2 Ms; r3 Ms",
        "side blue\nb1 attack r1\nb2 attack r1 b.flanked\nend\numpire\ndice b1 close_combat 3 3\nend\n");
    assert_unit(report, "r1", "destroyed");
    assert_false(json_is_true(json_object_get(report, "over"))); /* one of four */
}

TEST(a_support_that_marches_off_is_no_longer_counted)
{
    /* 4+2 against 4-1+3, and two bounds later 4+2 against 4+3. */
    g_autoptr(json_t) first = play_on_table(
        "dbn", "r0 GEN; r1 Ms",
        "side blue\nb1 attack r1 supported by b2\nend\numpire\ndice b1 close_combat 2 3\nend\n");
    assert_fate(first, "b1 attack r1 supported by b2", "done", "");
    g_autoptr(json_t) second = trial_go_on("umpire\ndice b1 close_combat 2 3\nend\n");
    assert_int_equal(json_array_size(json_object_get(json_find(second, "units", "id", "b1"), "engaged")), 1);
    g_autoptr(json_t) third =
        trial_go_on("side blue\nb2 move 200 back\nend\numpire\ndice b1 close_combat 2 3\nend\n");
    assert_int_equal(json_array_size(json_object_get(json_find(third, "units", "id", "b1"), "engaged")), 0);
}

TEST(baggage_counts_double_and_the_chief_is_everything)
{
    const char *red = "r0 GEN; r1 BT; r2 Ms; r3 Ms; r4 Ms; r5 Ms";
    g_autoptr(json_t) baggage =
        play_on_table("dbn", red, "side blue\nb1 attack r1\nend\numpire\ndice b1 close_combat 6 1\nend\n");
    assert_string_equal(json_text(baggage, "winner"), "blue");
    g_autoptr(json_t) one =
        play_on_table("dbn", red, "side blue\nb1 attack r2\nend\numpire\ndice b1 close_combat 6 1\nend\n");
    assert_string_equal(json_text(one, "winner"), "");
    g_autoptr(json_t) chief =
        play_on_table("dbn", red, "side blue\nb1 attack r0\nend\numpire\ndice b1 close_combat 6 1\nend\n");
    assert_string_equal(json_text(chief, "winner"), "blue");
}

TEST(hits_add_up_from_turn_to_turn)
{
    g_autoptr(json_t) first = play_on_table(
        "dbn-attrition", "r0 GEN; r1 LC; r2 Ms; r3 Ms",
        "side blue\nb3 always fire at r1\nend\numpire\nb3 r1 range=500\ndice b3 fire 5 1\nend\n");
    assert_fact(first, "r1", "hits", "2");                                     /* 3+5 doubles 3+1 */
    g_autoptr(json_t) second = trial_go_on("umpire\ndice b3 fire 3 3\nend\n"); /* 3+3 beats 3-1+3 */
    assert_unit(second, "r1", "destroyed");
}

TEST(the_milder_result_for_a_worse_defeat_is_found_and_accepted)
{
    g_autofree char *listed = shell_output("adjutant check --accepted dbn-attrition 2>&1");
    assert_contains(listed, "(reading D10): table 'close_results' falls from 'destroyed' to 'hits flee=600'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vimeiro_gives_its_three_worked_reports),
        cmocka_unit_test(the_first_turns_of_vimeiro_need_no_umpire),
        cmocka_unit_test(the_ground_sets_the_rate),
        cmocka_unit_test(orders_lapse_when_the_points_run_out),
        cmocka_unit_test(a_unit_before_an_enemy_may_only_close_or_back_off),
        cmocka_unit_test(a_unit_with_an_enemy_looking_at_its_flank_may_still_recoil),
        cmocka_unit_test(fire_needs_arc_sight_and_guns_at_rest),
        cmocka_unit_test(the_nearest_shooter_rolls_and_two_more_support_it),
        cmocka_unit_test(each_side_of_a_combat_gives_one_support),
        cmocka_unit_test(a_unit_attacked_in_flank_turns_and_fights_on),
        cmocka_unit_test(the_map_finds_slope_cover_and_commander),
        cmocka_unit_test(a_recoil_pushes_friends_or_is_fatal),
        cmocka_unit_test(skirmishers_flee_through_friends_or_off_the_board),
        cmocka_unit_test(a_column_moves_as_one_and_is_lost_as_one),
        cmocka_unit_test(an_attack_that_falls_short_says_so),
        cmocka_unit_test(on_a_table_a_unit_held_in_flank_cannot_recoil),
        cmocka_unit_test(a_support_that_marches_off_is_no_longer_counted),
        cmocka_unit_test(baggage_counts_double_and_the_chief_is_everything),
        cmocka_unit_test(hits_add_up_from_turn_to_turn),
        cmocka_unit_test(the_milder_result_for_a_worse_defeat_is_found_and_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
