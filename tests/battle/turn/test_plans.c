/* Conditions and plans, over several turns. A unit moves 3 and shoots 4, and every shot hits. */
#include "support/support.h"

#include "battle/xml/position_file.h"
#include "support/battle.h"

static char *carried_lines(const Position *position)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < position->standing->len; i++) {
        const Order *order = position->standing->pdata[i];
        g_autofree char *line = order_wording(order, position->scenario);
        if (order->side == 0)
            g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", line);
    }
    return g_string_free(lines, FALSE);
}

static void assert_carried(const Drill *turn, const char *wanted)
{
    g_autofree char *lines = carried_lines(turn->position);
    assert_string_equal(lines, wanted);
}

static Drill *play_lines(const Position *start, const char *red, const char *blue)
{
    g_autofree char *orders = g_strdup_printf("side red\n%s\nend\nside blue\n%s\nend", red, blue);
    return drill_play(start, orders, "s");
}

/* Where red has nothing new to say, his form sent back must come to the same as his silence. */
static Drill *play(const Position *start, const char *red, const char *blue)
{
    Drill *turn = play_lines(start, red, blue);
    g_autofree char *form = carried_lines(start);
    g_autoptr(Drill) returned = *red ? NULL : play_lines(start, form, blue);
    if (returned) {
        g_autofree char *one = position_xml(turn->position), *other = position_xml(returned->position);
        assert_string_equal(one, other);
    }
    return turn;
}

static Position *field(const char *extra)
{
    return drill_map(NULL, "<unit id='r' at='B6'/><unit id='s' at='D6'/>",
                     "<unit id='z' at='B1' facing='south'/>", extra);
}

static int conditions_met(const Drill *turn, int side)
{
    int count = 0;
    for (guint i = 0; i < turn->turn->events->len; i++) {
        const Event *event = turn->turn->events->pdata[i];
        count += event->kind == EVENT_CONDITION && event->seen_by[side];
    }
    return count;
}

TEST(an_order_waits_for_its_condition_and_then_is_carried_out_once)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first = play(start, "r if enemy within 3 shoot it", "z move 1");
    assert_string_equal(drill_fate(first, "shoot"), "continuing: it waits for its condition");
    assert_int_equal(drill_fact(first, "z", "hits"), 0); /* It is in range, at 4. */
    assert_carried(first, "r shoot at it if an enemy is within 3");
    g_autoptr(Drill) second = play(first->position, "", "z move 1");
    assert_int_equal(drill_fact(second, "z", "hits"), 1);
    assert_int_equal(conditions_met(second, 0), 1);
    assert_int_equal(conditions_met(second, 1), 0);
    assert_carried(second, "");
}

TEST(what_comes_too_late_for_this_turn_is_answered_in_the_next)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first =
        play(start, "r if fired on return fire\nr if fired on move 2 back", "z move 1 then shoot r");
    assert_int_equal(drill_fact(first, "z", "hits"), 0);
    assert_carried(first, "r shoot at z\nr move 2 back");
    g_autoptr(Drill) second = play(first->position, "", "z move 2");
    assert_string_equal(drill_cell(second, "r"), "B8 north");
    assert_int_equal(drill_fact(second, "z", "hits"), 1);
    assert_carried(second, "");
    g_autoptr(Drill) overruled = play(first->position, "r move 1 right", "");
    assert_string_equal(drill_cell(overruled, "r"), "C6 north");
}

TEST(a_standing_condition_is_armed_again)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first = play(start, "r always return fire", "z move 1 then shoot r");
    assert_carried(first, "r shoot at z\nr always shoot at the attacker if fired on");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_int_equal(drill_fact(second, "z", "hits"), 1);
    assert_carried(second, "r always shoot at the attacker if fired on");
}

TEST(a_plain_order_holds_until_the_condition_beside_it_is_met)
{
    g_autoptr(Position) start = drill_map(NULL, "<unit id='r' at='A8'/>", "<unit id='z' at='H1'/>", NULL);
    g_autoptr(Drill) first = play(start, "r move to A1 then face east\nr move 1 right on turn 2", "");
    assert_string_equal(drill_cell(first, "r"), "A5 north");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_string_equal(drill_cell(second, "r"), "B5 north");
    assert_string_equal(drill_fate(second, "move to"),
                        "failed: it is replaced by 'r move 1 right if turn 2'");
    assert_carried(second, "");
}

TEST(a_march_that_is_fired_on_gives_way_to_the_answer)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first =
        play(start, "r move to H1, but if fired on move 2 back", "z move 2 then shoot r");
    assert_int_equal(drill_fact(first, "r", "hits"), 1);
    assert_carried(first, "r move 2 back");
}

TEST(then_waits_for_a_march_to_end)
{
    g_autoptr(Position) start = drill_map(NULL, "<unit id='r' at='A8'/>", "<unit id='z' at='C4'/>", NULL);
    g_autoptr(Drill) first = play(start, "r move to A3 then shoot z then face east", "");
    assert_int_equal(drill_fact(first, "z", "hits"), 0);
    assert_string_equal(drill_fate(first, "move"), "continuing: it has reached A5");
    assert_carried(first, "r move to A3 then shoot at z then face east");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_string_equal(drill_cell(second, "r"), "A3 north");
    assert_int_equal(drill_fact(second, "z", "hits"), 1);
    assert_carried(second, "r face east");
    g_autoptr(Drill) third = play(second->position, "", "");
    assert_string_equal(drill_cell(third, "r"), "A3 east");
    assert_carried(third, "");
}

TEST(then_after_a_length_and_any_and_are_for_the_same_turn)
{
    static const char *const lines[] = {"r move 3 then shoot z", "r move to A3 and shoot z"};
    g_autoptr(Position) start = drill_map(NULL, "<unit id='r' at='A8'/>", "<unit id='z' at='C4'/>", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Drill) turn = play(start, lines[i], "");
        assert_string_equal(drill_cell(turn, "r"), "A5 north");
        assert_int_equal(drill_fact(turn, "z", "hits"), 1);
    }
}

TEST(a_groups_plan_is_kept_as_one_line)
{
    g_autoptr(Position) start =
        drill_map(NULL, "<unit id='r' at='A8'/><unit id='s' at='B8'/>", "<unit id='z' at='C1'/>", NULL);
    g_autoptr(Drill) first = play(start, "r s move to A3 then shoot z", "");
    assert_carried(first, "r s move to A3 then shoot at z");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_int_equal(drill_fact(second, "z", "hits"), 2);
    assert_carried(second, "");
}

TEST(until_repeats_an_order_and_then_lets_the_next_begin)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first = play(start, "r move 1 until enemy within 3, then shoot it", "");
    assert_carried(first, "r move 1 until an enemy is within 3 then shoot at it");
    assert_int_equal(drill_fact(first, "z", "hits"), 0);
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_string_equal(drill_cell(second, "r"), "B4 north");
    assert_int_equal(drill_fact(second, "z", "hits"), 1);
    assert_carried(second, "");
}

TEST(unless_and_otherwise_are_for_this_turn)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) turn =
        play(start, "r move 1 unless z is within 5\ns if r is destroyed move 1 back, otherwise move 1", "");
    assert_string_equal(drill_cell(turn, "r"), "B6 north");
    assert_string_equal(drill_fate(turn, "r move"), "failed: its 'unless' is met");
    assert_string_equal(drill_cell(turn, "s"), "D5 north");
    assert_carried(turn, "s move 1 back if r is destroyed");
}

TEST(any_order_may_stand)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) first = play(start, "r always move 1", "");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_string_equal(drill_cell(second, "r"), "B4 north");
    assert_carried(second, "r always move 1");
}

TEST(a_condition_outlasts_plain_orders_but_not_its_own_edit_or_cancel)
{
    g_autoptr(Position) start = field("<order side='red'>r move 1 back if enemy within 2</order>");
    g_autoptr(Drill) plain = play(start, "r move 1 right", "");
    assert_carried(plain, "r move 1 back if an enemy is within 2");
    g_autoptr(Drill) edited = play(start, "r move 1 back if enemy within 1", "");
    assert_carried(edited, "r move 1 back if an enemy is within 1");
    assert_string_equal(drill_fate(edited, "within 2"),
                        "failed: it is replaced by 'r move 1 back if an enemy is within 1'");
    g_autoptr(Drill) added =
        play(start, "r move 1 left if attacked\nr move 1 back if an enemy is within 2", "");
    assert_carried(added, "r move 1 left if attacked\nr move 1 back if an enemy is within 2");
    g_autoptr(Drill) cancelled = play(start, "r cancel", "");
    assert_carried(cancelled, "");
}

TEST(a_rule_set_may_allow_an_answer_within_the_turn)
{
    const char *rules =
        "<rules><sequence><phase id='fire'>"
        "<orders id='answers' reacts-to='fire' verbs='move' when='light'/></phase></sequence></rules>";
    g_autoptr(Position) start = drill_map(NULL, "<unit id='r' at='B4' light='yes'/><unit id='s' at='D4'/>",
                                          "<unit id='y' at='B1'/><unit id='z' at='D1'/>", rules);
    g_autoptr(Drill) turn =
        play(start, "r if fired on move 2 back\ns if fired on move 2 back", "y shoot r\nz shoot s");
    assert_string_equal(drill_cell(turn, "r"), "B6 north");
    assert_string_equal(drill_cell(turn, "s"), "D4 north");
    assert_carried(turn, "s move 2 back");
}

TEST(an_attack_is_answered_by_a_later_step_of_the_same_turn)
{
    g_autoptr(Position) start = drill_map(
        NULL, "<unit id='r' at='B4'/>", "<unit id='y' at='C4'/><unit id='z' at='B1' facing='south'/>", NULL);
    g_autoptr(Drill) turn = play(start, "r shoot y\nr if charged shoot at the attacker", "z charge r");
    assert_int_equal(drill_fact(turn, "z", "hits"), 1);
    assert_int_equal(drill_fact(turn, "y", "hits"), 0);
}

static Position *table(const char *attributes, const char *enemy)
{
    g_autofree char *body = g_strdup_printf(
        "<side id='red'><unit id='r'/></side><side id='blue'><unit id='z' %s/></side>", enemy);
    return drill_scenario(attributes, body, NULL);
}

TEST(on_a_table_the_umpire_is_asked_only_what_he_alone_can_tell)
{
    g_autoptr(Position) start = table("", "");
    g_autoptr(Drill) early = drill_play(start, "side red\nr move 1 if turn 2 and enemy within 5\nend", "s");
    assert_false(turn_paused(early->turn));
    g_autoptr(Drill) asked = drill_play(start, "side red\nr move 1 if enemy within 5\nend", "s");
    assert_int_equal(asked->turn->questions->len, 1);
    assert_int_equal(g_array_index(asked->turn->questions, Question, 0).kind, ASK_TEST);
    g_autoptr(Drill) yes = drill_play(
        start, "side red\nr move 1 if enemy within 5\nend\numpire\nr if an enemy is within 5: yes\nend", "s");
    assert_string_equal(drill_fate(yes, "move 1"), "done");
    g_autoptr(Drill) no = drill_play(
        start, "side red\nr move 1 if enemy within 5\nend\numpire\nr if an enemy is within 5: no\nend", "s");
    assert_string_equal(drill_fate(no, "move 1"), "continuing: it waits for its condition");
}

TEST(a_hidden_enemy_sets_nothing_off)
{
    const char *orders = "side red\nr move 1 if enemy within 5 or an enemy is light\nend\n"
                         "umpire\nr if an enemy is within 5: yes\nend";
    g_autoptr(Position) hidden = table("fog='yes'", "hidden='yes' light='yes'");
    g_autoptr(Drill) unseen = drill_play(hidden, orders, "s");
    assert_string_equal(drill_fate(unseen, "move 1"), "continuing: it waits for its condition");
    g_autoptr(Position) shown = table("fog='yes'", "light='yes'");
    g_autoptr(Drill) seen = drill_play(shown, orders, "s");
    assert_string_equal(drill_fate(seen, "move 1"), "done");
}

TEST(conditions_are_read_as_players_write_them_and_read_back_the_same)
{
    static const char *const lines[][2] = {
        {"If attacked, r move 2 back.", "r move 2 back if attacked"},
        {"r: when charged then move 2 back", "r move 2 back if attacked"},
        {"If r is charged, move 2 back", "r move 2 back if r is attacked"},
        {"r if charged countercharge", "r charge the attacker if attacked"},
        {"r always, if attacked, charge nearest", "r always charge nearest if attacked"},
        {"r counter-attack", "r charge the attacker if attacked"},
        {"r if z charges s, charge it", "r charge the attacker if s is attacked by z"},
        {"r whenever shot at, shoot back", "r always shoot at the attacker if fired on"},
        {"r shoot z if it is not timid and s has hits at least 2",
         "r shoot at z if it is not timid and s has hits at least 2"},
        {"r move 1 back if hits are over 2", "r move 1 back if it has hits at least 3"},
        {"r move 1 back if s is timid or engaged", "r move 1 back if s is timid or s is engaged"},
        {"r move 1 when no enemy is within two squares of s and turn 3",
         "r move 1 if no enemy is within 2 squares of s and turn 3"},
        {"r charge them as soon as the enemy reaches C4", "r charge it if an enemy is in C4"},
        {"r if z comes within 2, shoot it", "r shoot at z if z is within 2"},
        {"r wait until turn 3, then move 2", "r move 2 if turn 3"},
        {"r if attacked move 1 back and shoot at the attacker", "r move 1 back if attacked and shoot at it"},
        {"r always go loose_order if attacked", "r always if charged go loose_order"},
        {"r always if charged go firm until turn 4", "r if charged go firm until turn 4"},
    };
    g_autoptr(Position) start = field(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Drill) turn = play(start, lines[i][0], "");
        assert_carried(turn, lines[i][1]);
        g_autoptr(Drill) again = play(start, lines[i][1], "");
        assert_carried(again, lines[i][1]);
    }
}

TEST(no_order_goes_ahead_without_a_condition_that_is_not_understood)
{
    static const char *const lines[] = {"r move 1 if it looks like rain",
                                        "If it looks like rain, r move 1",
                                        "r move 1 if",
                                        "r move 1 until q7 is destroyed",
                                        "r move 1 if turn 1 or the moon is full",
                                        "r move 1 if turn 1 and the moon is full",
                                        "r move 1 if turn 1 if turn 1"};
    g_autoptr(Position) start = field(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Drill) turn = play(start, lines[i], "");
        assert_true(g_str_has_prefix(drill_fate(turn, "move 1"), "refused"));
        assert_string_equal(drill_cell(turn, "r"), "B6 north");
    }
}

TEST(the_umpire_mends_one_line_and_only_that_player_is_told)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) turn =
        drill_play(start, "umpire\nmend red 5: r move 2\nend\nside red\nr mvoe tow\ns move 1\nend", "s");
    assert_string_equal(drill_cell(turn, "r"), "B4 north");
    assert_string_equal(drill_cell(turn, "s"), "D5 north");
    assert_string_equal(drill_fate(turn, "mvoe"), "no such order");
    const Event *event = turn->turn->events->pdata[0];
    g_autofree char *words = cause_wording(event->cause, start->scenario);
    assert_int_equal(event->to, scenario_find_player(start->scenario, "red"));
    assert_string_equal(
        words,
        "I have mended line 5 of your orders. You wrote 'r mvoe tow', and it was played as 'r move 2'.");
}

TEST(a_mend_that_is_at_fault_leaves_the_line_as_it_was)
{
    g_autoptr(Position) start = field(NULL);
    g_autoptr(Drill) turn = drill_play(
        start, "side red\nr move 1\nend\numpire\nmend red 2: z move 2\nmend red 3: r move 3\nend", "s");
    assert_string_equal(drill_cell(turn, "r"), "B5 north");
    assert_string_equal(drill_fate(turn, "mend red 2"), "refused: z is an enemy unit");
    assert_string_equal(drill_fate(turn, "mend red 3"), "refused: red has no order on line 3");
}

TEST(a_sort_of_enemy_that_could_be_two_things_is_not_guessed_at)
{
    g_autoptr(Position) start =
        field("<rules><fact id='arms' default='bare'><option id='bare'/><option id='heavy'/></fact>"
              "<fact id='horse' default='pony'><option id='pony'/><option id='heavy'/></fact></rules>");
    g_autoptr(Drill) turn = play(start, "r move 1 if enemy heavy is within 9", "");
    assert_contains(drill_fate(turn, "move 1"), "refused: 'heavy' could be arms=heavy or horse=heavy");
}

TEST(fractions_in_an_order_that_waits_are_read_back_as_they_were_written)
{
    g_autoptr(Position) start =
        field("<rules><fact id='ammo' min='0' max='3' fractions='yes' default='1'/>"
              "<fact id='share' of='order' min='0.5' max='2'/>"
              "<verb id='spend' phase='move' say='spend {share}' then='nothing'/></rules>");
    g_autoptr(Drill) first =
        play(start, "r if ammo is over 1 spend 1.5\ns if ammo is at most 0.5 spend 1", "");
    g_autoptr(Drill) second = play(first->position, "", "");
    assert_carried(second, "r spend 1.5 if it has ammo over 1\ns spend 1 if it has ammo at most 0.5");
}

/* On the umpire's table as on a map, and only if the unit has something to lose. */
TEST(an_order_that_waits_says_when_it_stops_a_unit_from_acting_unbidden)
{
    g_autoptr(Position) start = drill_scenario(
        "",
        "<rules><verb id='shoot' unordered='light'/></rules>"
        "<side id='red'><unit id='r' light='yes'/><unit id='s'/></side><side id='blue'><unit id='z'/></side>",
        NULL);
    g_autoptr(Drill) turn = play_lines(start, "r shoot z if fired on\ns shoot z if fired on", "");
    const Order *light = turn->orders->all->pdata[0], *heavy = turn->orders->all->pdata[1];
    assert_string_equal(light->remark, "while this waits, the unit will not shoot without an order");
    assert_null(heavy->remark);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_order_waits_for_its_condition_and_then_is_carried_out_once),
        cmocka_unit_test(what_comes_too_late_for_this_turn_is_answered_in_the_next),
        cmocka_unit_test(a_standing_condition_is_armed_again),
        cmocka_unit_test(an_order_that_waits_says_when_it_stops_a_unit_from_acting_unbidden),
        cmocka_unit_test(a_plain_order_holds_until_the_condition_beside_it_is_met),
        cmocka_unit_test(a_march_that_is_fired_on_gives_way_to_the_answer),
        cmocka_unit_test(then_waits_for_a_march_to_end),
        cmocka_unit_test(then_after_a_length_and_any_and_are_for_the_same_turn),
        cmocka_unit_test(a_groups_plan_is_kept_as_one_line),
        cmocka_unit_test(until_repeats_an_order_and_then_lets_the_next_begin),
        cmocka_unit_test(unless_and_otherwise_are_for_this_turn),
        cmocka_unit_test(any_order_may_stand),
        cmocka_unit_test(a_condition_outlasts_plain_orders_but_not_its_own_edit_or_cancel),
        cmocka_unit_test(a_rule_set_may_allow_an_answer_within_the_turn),
        cmocka_unit_test(an_attack_is_answered_by_a_later_step_of_the_same_turn),
        cmocka_unit_test(on_a_table_the_umpire_is_asked_only_what_he_alone_can_tell),
        cmocka_unit_test(a_hidden_enemy_sets_nothing_off),
        cmocka_unit_test(conditions_are_read_as_players_write_them_and_read_back_the_same),
        cmocka_unit_test(no_order_goes_ahead_without_a_condition_that_is_not_understood),
        cmocka_unit_test(the_umpire_mends_one_line_and_only_that_player_is_told),
        cmocka_unit_test(a_mend_that_is_at_fault_leaves_the_line_as_it_was),
        cmocka_unit_test(a_sort_of_enemy_that_could_be_two_things_is_not_guessed_at),
        cmocka_unit_test(fractions_in_an_order_that_waits_are_read_back_as_they_were_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
