/* Moves on open ground. Every figure is worked by hand: a line is 12 cm by 4 and may spend 20 cm. */
#include "support/support.h"

#include "support/paces.h"

#define WOOD_BELT "<area ground='wood' points='0,20 100,20 100,40 0,40'/>"
#define RIVER "<line ground='water' width='6' points='0,30 120,30'/>"
#define THREE_ABREAST "<unit id='r' at='30,60'/><unit id='s' at='42,60'/><unit id='t' at='54,60'/>"

TEST(a_unit_goes_ahead_back_and_sideways_at_any_angle)
{
    g_autoptr(Position) start = paces_field(
        NULL,
        "<unit id='r' at='20,50' facing='30'/><unit id='s' at='50,50' facing='30'/><unit id='t' at='80,50'/>",
        NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move 10\ns move 10 back\nt move 10 left", NULL);
    assert_stands(turn, "r", 25, 41.34, 30);   /* 10 sin 30 east, and 10 cos 30 north */
    assert_stands(turn, "s", 47.5, 54.33, 30); /* at double cost */
    assert_stands(turn, "t", 75, 50, 0);
}

TEST(each_stretch_of_ground_is_paid_for_at_its_own_rate)
{
    g_autoptr(Position) start = paces_field(
        WOOD_BELT, "<unit id='r' at='20,45'/><unit id='s' at='50,23'/><unit id='t' at='70,45' facing='60'/>",
        NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move\ns move\nt move", NULL);
    assert_stands(turn, "r", 20, 32.5, 0);     /* 5, and 7.5 at double */
    assert_stands(turn, "s", 50, 6, 0);        /* 3 at double, and 14 */
    assert_stands(turn, "t", 82.99, 37.5, 60); /* 10 to the edge on the slant, and 5 at double */
}

TEST(a_line_that_is_crossed_is_paid_for_once)
{
    g_autoptr(Position) start =
        paces_field("<line hedge='yes' points='0,50 100,50'/><line hedge='yes' points='40,45 60,45'/>",
                    "<unit id='r' at='20,58'/><unit id='s' at='50,58'/><unit id='t' at='80,68'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move\ns move\nt move", NULL);
    assert_stands(turn, "r", 20, 41, 0);
    assert_stands(turn, "s", 50, 44, 0);
    assert_stands(turn, "t", 80, 50, 0); /* with 2 left of the 3 that the hedge costs */
    g_autoptr(Drill) next = paces_play(turn->position, "t move", NULL);
    assert_stands(next, "t", 80, 33, 0);
}

TEST(a_unit_halts_with_its_front_at_a_bank_a_friend_or_the_edge)
{
    g_autoptr(Position) start =
        paces_field(RIVER,
                    "<unit id='r' at='20,45'/><unit id='s' at='50,70'/><unit id='t' at='58,55'/>"
                    "<unit id='u' at='80,10'/>",
                    NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move\ns move\nu move", NULL);
    assert_stands(turn, "r", 20, 35, 0);
    assert_contains(drill_fate(turn, "r move"), "cannot enter the ground beyond");
    assert_stands(turn, "s", 50, 59, 0);
    assert_contains(drill_fate(turn, "s move"), "t is in the way");
    assert_stands(turn, "u", 80, 2, 0);
    assert_contains(drill_fate(turn, "u move"), "edge");
}

/* The middle is (-6, 2) from the front right corner, and is turned about that. */
TEST(a_wheel_is_on_a_front_corner_and_costs_the_arc_of_the_other)
{
    g_autoptr(Position) start = paces_field(
        NULL, "<unit id='r' at='20,50'/><unit id='s' at='50,50'/><unit id='t' at='80,50' speed='6'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r wheel right 30\ns wheel left 90\nt wheel right 90", NULL);
    assert_stands(turn, "r", 19.80, 46.73, 30);
    assert_stands(turn, "s", 46, 42, 270);
    assert_stands(turn, "t", 79.76, 46.95, 28); /* 6 cm on a radius of 12 is 28.6 degrees */
    assert_contains(drill_fate(turn, "t wheel"), "as far as its move allowed");
}

TEST(a_wheel_and_an_advance_share_one_move)
{
    g_autoptr(Position) start = paces_field(
        NULL, "<unit id='r' at='20,50'/><unit id='s' at='50,50'/><unit id='t' at='80,50'/>", NULL);
    g_autoptr(Drill) turn = paces_play(
        start,
        "r wheel right 30 and advance 10\ns wheel right 30 and advance\nt advance 10 and wheel right 30",
        NULL);
    assert_stands(turn, "r", 24.80, 38.07, 30);
    assert_stands(turn, "s", 56.66, 34.85, 30); /* 20 less 6.28 */
    assert_stands(turn, "t", 79.80, 36.73, 30);
}

TEST(a_turn_on_the_spot_has_its_own_price_and_the_cheaper_way_is_taken)
{
    g_autoptr(Position) start =
        paces_field(NULL,
                    "<unit id='r' at='20,50' clumsy='yes'/><unit id='s' at='50,50' clumsy='yes'/>"
                    "<unit id='t' at='90,50'/>",
                    NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move east\ns move bearing 30\nt face 200", NULL);
    assert_stands(turn, "r", 30, 50, 90);       /* 10 to turn, where a wheel would be 18.8 */
    assert_stands(turn, "s", 56.66, 34.85, 30); /* 6.28 to wheel */
    assert_stands(turn, "t", 90, 50, 200);
}

TEST(a_group_keeps_its_line_at_the_pace_of_the_slowest)
{
    g_autoptr(Position) start =
        paces_field("<area ground='wood' points='50,40 60,40 60,50 50,50'/>", THREE_ABREAST, NULL);
    g_autoptr(Drill) turn = paces_play(start, "r s t move", NULL);
    assert_stands(turn, "r", 30, 45, 0);
    assert_stands(turn, "t", 54, 45, 0);
}

/* The pivot is at 24,58, and the middles are 6, 18 and 30 along from it and 2 behind. */
TEST(a_group_wheels_as_one_line)
{
    g_autoptr(Position) start = paces_field(NULL, THREE_ABREAST, NULL);
    g_autoptr(Drill) turn = paces_play(start, "r s t wheel left 30", NULL);
    assert_stands(turn, "r", 30.20, 56.73, 330);
    assert_stands(turn, "s", 40.59, 50.73, 330);
    assert_stands(turn, "t", 50.98, 44.73, 330);
    g_autoptr(Drill) about = paces_play(start, "r s t turn about", NULL);
    assert_stands(about, "r", 30, 60, 180);
    assert_stands(about, "t", 54, 60, 180);
}

TEST(a_line_may_wheel_to_and_fro_for_a_whole_battle)
{
    g_autoptr(Position) start = paces_field(NULL, THREE_ABREAST, NULL);
    Drill *turn = paces_play(start, "r s t wheel left 3", NULL);
    for (int i = 0; i < 20; i++) {
        Drill *next = paces_play(turn->position, i % 2 ? "r s t wheel left 7" : "r s t wheel right 7", NULL);
        assert_string_equal(drill_fate(next, "wheel"), "done");
        drill_free(turn);
        turn = next;
    }
    drill_free(turn);
}

TEST(one_of_a_packed_line_can_wheel_out_of_it_but_not_stay_across_a_neighbour)
{
    g_autoptr(Position) start = paces_field(NULL, THREE_ABREAST, NULL);
    g_autoptr(Drill) out = paces_play(start, "s wheel right 10 and advance 10", NULL);
    assert_stands(out, "s", 43.48, 49.08, 10);
    g_autoptr(Drill) stuck = paces_play(start, "s wheel right 10", NULL);
    assert_contains(drill_fate(stuck, "wheel"), "r is in the way");
}

TEST(a_move_to_a_point_faces_its_way_and_carries_on)
{
    g_autoptr(Position) start = paces_field(NULL, "<unit id='r' at='20,70'/>", NULL);
    g_autoptr(Drill) first = paces_play(start, "r move to 38,46 facing west", NULL);
    assert_stands(first, "r", 32, 54, 37);
    assert_contains(drill_fate(first, "38,46"), "continuing");
    g_autoptr(Drill) second = paces_play(first->position, "", NULL);
    assert_stands(second, "r", 38, 46, 270);
    assert_int_equal(second->position->standing->len, 0);
}

TEST(a_move_goes_by_its_waypoints_into_a_named_place)
{
    g_autoptr(Position) start = paces_field("<area id='farm' points='50,40 70,40 70,60 50,60'/>",
                                            "<unit id='r' at='20,70' speed='60'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move to the farm via 20,50", NULL);
    assert_stands(turn, "r", 52, 50, 90);
    assert_string_equal(drill_fate(turn, "farm"), "done");
}

/* Its front stops 2 mm short, so as not to be across it. */
TEST(a_hedge_is_marched_up_to)
{
    g_autoptr(Position) start = paces_field("<line id='fence' hedge='yes' points='10,40 110,40'/>",
                                            "<unit id='r' at='30,55'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move to the fence", NULL);
    assert_stands(turn, "r", 30, 42.2, 0);
    assert_string_equal(drill_fate(turn, "fence"), "done");
}

TEST(the_way_goes_round_a_wood_only_when_that_is_cheaper)
{
    /* Through is 20 + 2 * 20; round either end is under 52. */
    g_autoptr(Position) small = paces_field("<area ground='wood' points='47,30 53,30 53,50 47,50'/>",
                                            "<unit id='r' at='50,60' speed='52'/>", NULL);
    g_autoptr(Drill) round = paces_play(small, "r move to 50,20 facing north", NULL);
    assert_stands(round, "r", 50, 20, 0);
    g_autoptr(Position) wide = paces_field(WOOD_BELT, "<unit id='r' at='50,50'/>", NULL);
    g_autoptr(Drill) through = paces_play(wide, "r move to 50,10", NULL);
    assert_stands(through, "r", 50, 35, 0);
}

TEST(a_road_is_taken_when_it_saves_time)
{
    /* Across country is 70; by the road, 5 + 35 + 5 at most. */
    g_autoptr(Position) start = paces_field("<line road='yes' width='2' points='0,40 120,40'/>",
                                            "<unit id='r' at='10,45' speed='45'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move to 80,45 facing east", NULL);
    assert_stands(turn, "r", 80, 45, 90);
}

TEST(a_river_is_crossed_by_its_bridge_or_ford)
{
    const char *const crossings[] = {RIVER "<line road='yes' width='3' points='80,25 84,35'/>",
                                     RIVER "<area ground='open' points='80,26 84,26 84,34 80,34'/>",
                                     ("<area ground='water' points='0,27 120,27 120,33 0,33'/>"
                                      "<line road='yes' width='2' points='70,80 90,0'/>")};
    for (size_t i = 0; i < G_N_ELEMENTS(crossings); i++) {
        g_autoptr(Position) start = paces_field(crossings[i], "<unit id='r' at='50,45' speed='99'/>", NULL);
        g_autoptr(Drill) turn = paces_play(start, "r move to 50,15 facing north", NULL);
        assert_stands(turn, "r", 50, 15, 0);
    }
}

static void assert_read_as(const Position *position, const char *line, const char *expected)
{
    g_autoptr(Orders) orders = orders_new();
    orders_read_line(orders, position, 0, -1, &(BlockLine){.typed = (char *)line});
    const Order *order = orders->all->pdata[orders->all->len - 1];
    g_autofree char *read = order->fate == FATE_REFUSED ? cause_wording(order->reason, position->scenario)
                                                        : order_wording(order, position->scenario);
    assert_contains(read, expected);
}

/* Half a base's depth is 2 cm, and it stands a few millimetres clear. */
TEST(to_cross_a_bridge_or_hedge_is_to_stand_just_beyond_it)
{
    g_autoptr(Position) start = paces_field(
        "<line name='Avon' ground='water' width='6' points='0,30 60,30 70,70 120,70'/>"
        "<line name='Mill Bridge' ground='open' width='14' points='30,36 30,24'/>"
        "<line hedge='yes' width='2' points='0,60 40,60'/><area name='Copse' ground='wood' points='0,0 9,0 "
        "9,9'/>",
        "<unit id='r' at='30,44'/><unit id='s' at='30,10'/><unit id='t' at='90,50'/><unit id='u' at='30,28'/>"
        "<unit id='v' at='20,70'/>",
        NULL);
    assert_read_as(start, "r cross the bridge", "r move to 30,21.");
    assert_read_as(start, "s will march over Mill Bridge", "s move to 30,38.");
    assert_read_as(start, "t cross the bridge",
                   "t move to 30,38."); /* the nearer end, but on the other bank */
    assert_read_as(start, "u cross the bridge", "u move to 30,21."); /* it is on it, and facing north */
    assert_read_as(start, "v cross the hedge", "v move to 20,56.");
    assert_read_as(start, "r cross the Avon", "straight across, or by a bridge or ford");
    assert_read_as(start, "r cross the Copse", "say where it is to end up");
}

TEST(with_no_way_over_it_comes_as_near_as_it_can_and_then_gives_up)
{
    g_autoptr(Position) start = paces_field(RIVER, "<unit id='r' at='50,45'/>", NULL);
    g_autoptr(Drill) first = paces_play(start, "r move to 50,15", NULL);
    assert_stands(first, "r", 50, 35, 0);
    g_autoptr(Drill) second = paces_play(first->position, "", NULL);
    assert_int_equal(second->position->standing->len, 0);
}

TEST(the_way_goes_round_friends_and_waits_for_one_who_stands_at_its_end)
{
    g_autoptr(Position) start = paces_field(
        NULL, "<unit id='r' at='42,70' speed='90'/><unit id='s' at='36,50'/><unit id='t' at='48,50'/>", NULL);
    g_autoptr(Drill) round = paces_play(start, "r move to 42,30 facing north", NULL);
    assert_stands(round, "r", 42, 30, 0);
    g_autoptr(Drill) waits = paces_play(start, "r move to 42,50", NULL);
    assert_stands(waits, "r", 42, 54, 0);
    assert_contains(drill_fate(waits, "42,50"), "no room");
    g_autoptr(Drill) later = paces_play(waits->position, "s t move 10", NULL);
    assert_stands(later, "r", 42, 50, 0);
}

TEST(only_some_pass_through_friends_and_only_some_stay_with_them)
{
    g_autoptr(Position) start = paces_field(
        NULL,
        "<unit id='r' at='20,60' light='yes'/><unit id='s' at='20,50'/><unit id='t' at='50,60' light='yes'/>"
        "<unit id='u' at='50,50'/><unit id='v' at='80,60' officer='yes'/><unit id='w' at='80,50'/>",
        NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move 15\nt move 12\nv move 10", NULL);
    assert_stands(turn, "r", 20, 45, 0);
    assert_stands(turn, "t", 50, 54, 0);
    assert_stands(turn, "v", 80, 50, 0);
}

TEST(a_follower_keeps_behind_through_moves_and_turns)
{
    g_autoptr(Position) start = paces_field(NULL, "<unit id='r' at='50,50'/><unit id='s' at='50,54'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r tow s then move 10", NULL);
    assert_stands(turn, "s", 50, 44, 0);
    g_autoptr(Drill) turned = paces_play(turn->position, "r face east", NULL);
    assert_stands(turned, "r", 50, 40, 90);
    assert_stands(turned, "s", 46, 40, 90);
}

TEST(a_move_ends_just_where_the_rules_halt_it)
{
    g_autoptr(Position) start =
        paces_field(NULL, "<unit id='r' at='50,41' wary='yes'/>", "<unit id='z' at='50,20'/>");
    g_autoptr(Drill) turn = paces_play(start, "r move", NULL);
    assert_stands(turn, "r", 50, 30.1, 0); /* the tape forgives a tenth of a cm */
    assert_contains(drill_fate(turn, "r move"), "halt");
}

TEST(units_in_file_move_together_whichever_is_listed_first)
{
    g_autoptr(Position) start = paces_field(
        NULL, "<unit id='r' at='50,58'/><unit id='s' at='50,54'/><unit id='t' at='50,50'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move\ns move\nt move", NULL);
    assert_stands(turn, "r", 50, 38, 0);
    assert_stands(turn, "t", 50, 30, 0);
}

TEST(of_two_friends_who_cross_the_one_with_priority_goes_first)
{
    g_autoptr(Position) start =
        paces_field(NULL, "<unit id='r' at='50,60'/><unit id='s' at='40,50' facing='east' dash='1'/>", NULL);
    g_autoptr(Drill) turn = paces_play(start, "r move\ns move", NULL);
    assert_stands(turn, "s", 60, 50, 90);
    assert_stands(turn, "r", 50, 40, 0);
}

TEST(a_way_is_planned_only_round_enemies_that_can_be_seen)
{
    const char *red = "<unit id='r' at='50,70' speed='90'/>", *blue = "<unit id='z' at='50,40'/>";
    g_autoptr(Position) clear = paces_field(NULL, red, blue);
    g_autoptr(Drill) round = paces_play(clear, "r move to 50,10 facing north", NULL);
    assert_stands(round, "r", 50, 10, 0);
    g_autoptr(Position) foggy = paces_field_with("fog='yes' visibility='2'", NULL, red, blue);
    g_autoptr(Drill) blind = paces_play(foggy, "r move to 50,10 facing north", NULL);
    assert_stands(blind, "r", 50, 44, 0);
    assert_contains(drill_fate(blind, "50,10"), "z is in the way");
}

TEST(a_change_of_formation_finds_room_or_is_refused)
{
    g_autoptr(Position) start =
        paces_field(NULL,
                    "<unit id='r' at='20,50' column='yes'/><unit id='s' at='50,50' column='yes'/>"
                    "<unit id='a' at='50,42'/><unit id='d' at='50,58'/><unit id='b' at='46,50' column='yes'/>"
                    "<unit id='c' at='54,50' column='yes'/>",
                    NULL);
    g_autoptr(Drill) turn = paces_play(start, "r form line\ns form line", NULL);
    assert_stands(turn, "r", 20, 46, 0); /* its front stays where it was */
    assert_contains(drill_fate(turn, "s form"), "failed: there is no room");
    assert_int_equal(drill_fact(turn, "s", "column"), true);
    assert_stands(turn, "s", 50, 50, 0);
}

TEST(a_move_to_within_a_distance_ends_with_its_front_just_inside_it)
{
    g_autoptr(Position) start =
        paces_field("<area id='farm' points='80,10 100,10 100,20 80,20'/>",
                    "<unit id='r' at='50,40'/><unit id='s' at='90,40'/><unit id='t' at='20,20'/>",
                    "<unit id='z' at='50,10'/>");
    g_autoptr(Drill) turn =
        paces_play(start,
                   "r move to within 10cm of z\ns advance to within 2 inches of the farm\n"
                   "t move to within 30 of z",
                   NULL);
    assert_in_range(10 * paces_y(turn, "r"), 235,
                    240); /* His front is at 12, and its own middle 2 from its front. */
    assert_in_range(10 * paces_y(turn, "s"), 265, 270);
    assert_string_equal(drill_fate(turn, "t move"), "refused: it is as near as that already");
}

TEST(a_name_on_the_map_is_somewhere_to_go_though_it_has_no_id)
{
    g_autoptr(Position) start =
        paces_field("<area name='The Pines' points='10,40 30,40 30,50 10,50'/>"
                    "<line name='Mill Lane' points='40,50 120,50'/><area name='Ambush' side='blue' "
                    "secret='yes' points='0,0 9,0 9,9'/>",
                    "<unit id='r' at='20,60'/><unit id='s' at='60,60'/><unit id='t' at='90,60'/>", NULL);
    g_autoptr(Drill) turn =
        paces_play(start, "r move to the Pines\ns advance to the lane\nt move to Ambush", NULL);
    assert_stands(turn, "r", 20, 45, 0);
    assert_in_range(10 * paces_y(turn, "s"), 500, 520);
    assert_contains(drill_fate(turn, "t move"), "refused: there is no");
}

TEST(a_square_that_is_named_like_a_unit_is_pointed_out_by_that_name)
{
    g_autoptr(Position) start =
        paces_field(NULL, "<unit id='r' at='25,60'/><unit id='c5' at='90,60'/>", NULL);
    g_autoptr(Drill) small = paces_play(start, "r move to c5", NULL),
                     capital = paces_play(start, "r move to C5", NULL);
    assert_contains(drill_fate(small, "r move"), "C5 is the square: for the unit, write \"c5\"");
    assert_lacks(drill_fate(capital, "r move"), "for the unit");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_goes_ahead_back_and_sideways_at_any_angle),
        cmocka_unit_test(each_stretch_of_ground_is_paid_for_at_its_own_rate),
        cmocka_unit_test(a_line_that_is_crossed_is_paid_for_once),
        cmocka_unit_test(a_unit_halts_with_its_front_at_a_bank_a_friend_or_the_edge),
        cmocka_unit_test(a_wheel_is_on_a_front_corner_and_costs_the_arc_of_the_other),
        cmocka_unit_test(a_wheel_and_an_advance_share_one_move),
        cmocka_unit_test(a_turn_on_the_spot_has_its_own_price_and_the_cheaper_way_is_taken),
        cmocka_unit_test(a_group_keeps_its_line_at_the_pace_of_the_slowest),
        cmocka_unit_test(a_group_wheels_as_one_line),
        cmocka_unit_test(a_line_may_wheel_to_and_fro_for_a_whole_battle),
        cmocka_unit_test(one_of_a_packed_line_can_wheel_out_of_it_but_not_stay_across_a_neighbour),
        cmocka_unit_test(a_move_to_a_point_faces_its_way_and_carries_on),
        cmocka_unit_test(a_move_goes_by_its_waypoints_into_a_named_place),
        cmocka_unit_test(a_hedge_is_marched_up_to),
        cmocka_unit_test(the_way_goes_round_a_wood_only_when_that_is_cheaper),
        cmocka_unit_test(a_road_is_taken_when_it_saves_time),
        cmocka_unit_test(a_river_is_crossed_by_its_bridge_or_ford),
        cmocka_unit_test(to_cross_a_bridge_or_hedge_is_to_stand_just_beyond_it),
        cmocka_unit_test(with_no_way_over_it_comes_as_near_as_it_can_and_then_gives_up),
        cmocka_unit_test(the_way_goes_round_friends_and_waits_for_one_who_stands_at_its_end),
        cmocka_unit_test(only_some_pass_through_friends_and_only_some_stay_with_them),
        cmocka_unit_test(a_follower_keeps_behind_through_moves_and_turns),
        cmocka_unit_test(a_move_ends_just_where_the_rules_halt_it),
        cmocka_unit_test(units_in_file_move_together_whichever_is_listed_first),
        cmocka_unit_test(of_two_friends_who_cross_the_one_with_priority_goes_first),
        cmocka_unit_test(a_way_is_planned_only_round_enemies_that_can_be_seen),
        cmocka_unit_test(a_change_of_formation_finds_room_or_is_refused),
        cmocka_unit_test(a_move_to_within_a_distance_ends_with_its_front_just_inside_it),
        cmocka_unit_test(a_name_on_the_map_is_somewhere_to_go_though_it_has_no_id),
        cmocka_unit_test(a_square_that_is_named_like_a_unit_is_pointed_out_by_that_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
