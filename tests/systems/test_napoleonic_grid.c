/* Whole turns of the Napoleonic grid rules. Single volleys and melees are in the rule file's own casebook.
 * Dice rolled by hand must be exactly as many as the rules call for, so each list also checks a pool. */
#include "support/golden.h"
#include "support/trial.h"

#define BLUE(lines) "side blue\n" lines "\nend\n"
#define RED(lines) "side red\n" lines "\nend\n"
#define UMPIRE(lines) "umpire\n" lines "\nend\n"

/* A village at G3, and woods at A7. */
static json_t *on_map(const char *blue, const char *red, const char *orders)
{
    return trial_play(
        "napoleonic-grid",
        "<key letter='.'/><key letter='w' terrain='woods'/><key letter='v' terrain='village'/><rows>\n"
        "........\n........\n......v.\n........\n........\n........\nw.......\n........\n</rows>",
        blue, red, orders);
}

static const char BYSTANDER[] = "r1 infantry A1 south";
static const char HEAVY_GUNS[] = "b1 foot_guns D8 north calibre='12'";

TEST(ventosa_plays_as_worked)
{
    assert_golden_turns("ventosa-table", "ridge");
}

TEST(first_turns_resolve_under_any_seed)
{
    assert_first_turn_resolves("ventosa-table", 12);
    assert_first_turn_resolves("vimeiro-village-map", 6);
}

TEST(a_unit_far_from_a_leader_obeys_on_4)
{
    /* b1 is 4 spaces from him and needs no roll; b2 and b3 are 4 + 2 / 2 and 5. */
    g_autoptr(json_t) report =
        on_map("b0 leader B8 north; b1 infantry F8 north; b2 infantry F6 north; b3 infantry G8 north",
               BYSTANDER, BLUE("b1 move\nb2 move\nb3 move") UMPIRE("dice b2 obey 3\ndice b3 obey 4"));
    assert_unit(report, "b1", "F7 north");
    assert_fate(report, "b2 move", "failed", "did not obey");
    assert_unit(report, "b3", "G7 north");
}

TEST(a_change_of_formation_and_heavy_terrain_each_cost_a_space)
{
    g_autoptr(json_t) report =
        on_map("b0 leader B8 north; b1 infantry C8 north; b2 infantry A8 north formation='attack_column'",
               BYSTANDER, BLUE("b1 form march column then move\nb2 move"));
    assert_unit(report, "b1", "C6 north");
    assert_fact(report, "b1", "disordered", "false");
    assert_unit(report, "b2", "A7 north");
    assert_fact(report, "b2", "disordered", "true");
}

TEST(three_diagonals_are_four_spaces)
{
    g_autoptr(json_t) report =
        on_map("b0 leader B7 north; b1 light_cavalry B8 north", BYSTANDER, BLUE("b1 move to F4"));
    assert_unit(report, "b1", "E5 north");
}

TEST(the_map_finds_flank_crowd_and_screen)
{
    /* 4 dice, + 3 flank, + 2 for 24 + 13 figures, - 2 for the skirmishers in between. */
    g_autoptr(json_t) report = on_map(
        HEAVY_GUNS,
        "r1 infantry D3 east; r2 infantry D3 east figures='13'; r3 infantry D5 south formation='skirmish'",
        BLUE("b1 fire at r1") UMPIRE("dice b1 fire 5 5 5 1 1 1 6"));
    assert_fact(report, "r1", "lost", "4");
    assert_fact(report, "r2", "lost", "0");
}

TEST(a_formed_unit_blocks_the_shot_and_the_fallback_takes_it)
{
    g_autoptr(json_t) report = on_map(HEAVY_GUNS, "r1 infantry D3 south; r2 infantry D5 south",
                                      BLUE("b1 fire at r1 else r2") UMPIRE("dice b1 fire 5 1 1 1"));
    assert_fact(report, "r1", "lost", "0");
    assert_fact(report, "r2", "lost", "1");
}

TEST(unlimbering_guns_fire_with_three_dice_fewer)
{
    g_autoptr(json_t) report =
        trial_play("napoleonic-grid", NULL, "b1 foot_guns calibre='12' limbered='yes'", "r1 infantry",
                   BLUE("b1 unlimber then fire at r1") UMPIRE("b1 r1 range=6\ndice b1 fire 6"));
    assert_fact(report, "r1", "lost", "1");
}

TEST(a_square_fires_from_two_different_sides)
{
    const char *square = "b1 infantry D5 north formation='square'";
    const char *around = "r1 infantry D4 south; r2 infantry C4 south; r3 infantry E5 west";
    g_autoptr(json_t) flank = on_map(square, around, BLUE("b1 fire at r1\nb1 also fire at r3"));
    assert_fate(flank, "b1 also fire at r3", "done", "");
    g_autoptr(json_t) front = on_map(square, around, BLUE("b1 fire at r1\nb1 also fire at r2"));
    assert_fate(front, "b1 also fire at r2", "failed", "that side has fired already");
}

TEST(a_line_over_two_sides_fires_to_its_flank_with_half_its_dice)
{
    g_autoptr(json_t) report = on_map("b0 leader D8 north; b1 infantry D5 north", "r1 infantry E5 west",
                                      BLUE("b1 extend then fire at r1") UMPIRE("dice b1 fire 6 6"));
    assert_fact(report, "r1", "lost", "2");
}

TEST(a_burning_village_is_left_next_turn_and_stays_closed)
{
    /* 4 - 3 is one die; then 11 for fire and 7 for rubble. */
    g_autoptr(json_t) first =
        on_map("b1 foot_guns G7 north calibre='12'", "r0 leader F1 south; r1 infantry G3 south",
               UMPIRE("dice b1 fire 1 5 6 3 4"));
    assert_unit(first, "r1", "G3 south");
    g_autoptr(json_t) second = trial_go_on(BLUE("b1 always hold fire"));
    assert_unit(second, "r1", "G2 south");
    g_autoptr(json_t) third = trial_go_on(RED("r1 move"));
    assert_unit(third, "r1", "G2 south");
}

TEST(a_leader_in_the_space_is_at_risk)
{
    /* Three casualties kill him on 9. */
    g_autoptr(json_t) report =
        on_map(HEAVY_GUNS, "r0 leader D4 south; r1 infantry D4 south", UMPIRE("dice b1 fire 5 5 5 1 4 5"));
    assert_fact(report, "r1", "lost", "3");
    assert_unit(report, "r0", "destroyed");
}

static json_t *cavalry_charges(const char *orders)
{
    g_autofree char *all = g_strconcat(BLUE("b1 charge r1"), orders, NULL);
    return on_map("b0 leader C8 north; b1 heavy_cavalry D8 north", "r1 infantry D4 south", all);
}

TEST(a_square_formed_in_time_throws_back_cavalry)
{
    /* The square fires 1 die. In the melee the cavalry has 1 and the square 3; the cavalry then rolls 12. */
    g_autoptr(json_t) report = cavalry_charges(RED("r1 if charged form square") UMPIRE(
        "dice r1 form_square 4\ndice r1 fire 1\ndice b1 melee 1 6 1 1 6 6"));
    assert_fact(report, "r1", "formation", "\"square\"");
    assert_fact(report, "b1", "status", "\"fall_back\"");
    assert_unit(report, "b1", "D6 north");
}

TEST(a_line_that_holds_its_fire_is_ridden_down_and_loses_its_ground)
{
    /* 6 + 2 dice against 4; then 3 on the morale dice is a retreat. */
    g_autoptr(json_t) report =
        cavalry_charges(RED("r1 hold fire") UMPIRE("dice b1 melee 5 5 1 1 1 1 1 1 1 1 1 1 1 2"));
    assert_fact(report, "r1", "status", "\"retreat\"");
    assert_unit(report, "r1", "D2 south");
    assert_unit(report, "b1", "D4 north");
    assert_fact(report, "b1", "lost", "0");
    assert_fact(report, "b1", "disordered", "true");
}

TEST(losses_from_the_defenders_volley_weaken_the_charge)
{
    /* The line's 3 dice kill 2, so the cavalry has 6 + 2 - 1 against 4. It is a tie, and they part. */
    g_autoptr(json_t) report = cavalry_charges(
        UMPIRE("dice r1 fire 5 5 1\ndice b1 melee 1 1 1 1 1 1 1 1 1 1 1\ndice b1 morale 3 3"));
    assert_fact(report, "b1", "lost", "2");
    assert_unit(report, "b1", "D5 north");
    assert_int_equal(json_array_size(json_object_get(json_find(report, "units", "id", "b1"), "engaged")), 0);
}

TEST(a_quiet_turn_ends_disorder_and_routers_run_before_they_rally)
{
    g_autoptr(json_t) report =
        on_map("b1 infantry B8 north disordered='yes'; b2 infantry D4 north status='rout'", BYSTANDER,
               UMPIRE("dice b2 rally 3 4"));
    assert_fact(report, "b1", "disordered", "false");
    assert_unit(report, "b2", "D7 north");
    assert_fact(report, "b2", "status", "\"retreat\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ventosa_plays_as_worked),
        cmocka_unit_test(first_turns_resolve_under_any_seed),
        cmocka_unit_test(a_unit_far_from_a_leader_obeys_on_4),
        cmocka_unit_test(a_change_of_formation_and_heavy_terrain_each_cost_a_space),
        cmocka_unit_test(three_diagonals_are_four_spaces),
        cmocka_unit_test(the_map_finds_flank_crowd_and_screen),
        cmocka_unit_test(a_formed_unit_blocks_the_shot_and_the_fallback_takes_it),
        cmocka_unit_test(unlimbering_guns_fire_with_three_dice_fewer),
        cmocka_unit_test(a_square_fires_from_two_different_sides),
        cmocka_unit_test(a_line_over_two_sides_fires_to_its_flank_with_half_its_dice),
        cmocka_unit_test(a_burning_village_is_left_next_turn_and_stays_closed),
        cmocka_unit_test(a_leader_in_the_space_is_at_risk),
        cmocka_unit_test(a_square_formed_in_time_throws_back_cavalry),
        cmocka_unit_test(a_line_that_holds_its_fire_is_ridden_down_and_loses_its_ground),
        cmocka_unit_test(losses_from_the_defenders_volley_weaken_the_charge),
        cmocka_unit_test(a_quiet_turn_ends_disorder_and_routers_run_before_they_rally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
