/* What players are told that they can do. Figures for tests/battle/data/rush.xml are worked by hand; those
 * for the shipped battles are held against `odds` and against turns that are played. */
#include "support/battles.h"
#include "support/postal.h"

#include "battle/xml/position_file.h"
#include "publish/roster/prospects.h"

#include <string.h>

/* North is up. There are trees at C7 and C6. */
static void write_battle(const char *attributes, const char *red, const char *blue)
{
    g_autofree char *rules = read_file("tests/battle/data/rush.xml");
    scratch_file("rush.xml", rules);
    g_autofree char *text = g_strdup_printf(
        "<scenario rules='rush.xml' title='Rush' %s>%s<side id='red'>%s</side><side "
        "id='blue'>%s</side></scenario>",
        attributes,
        strstr(red, "at=")
            ? "<map><key letter='.'/><key letter='t' trees='yes'/><rows>\n........\n........\n"
              "........\n........\n........\n..t.....\n..t.....\n........\n........\n</rows></map>"
            : "",
        red, blue);
    scratch_file("battle.xml", text);
}

static Position *load(const char *path)
{
    g_autoptr(Diag) diag = diag_new();
    Position *position = position_load(path, diag);
    assert_non_null(position);
    return position;
}

static void assert_first_unit_can(const char *path, const char *wanted)
{
    g_autoptr(Position) position = load(scratch_path(path));
    g_autoptr(ReaderView) view = reader_view_new(position, 0);
    g_autofree char *line = prospects_line(view, 0, 200);
    assert_string_equal(line, wanted);
}

TEST(a_unit_is_told_its_move_its_shots_and_its_charges)
{
    /* u is 5 squares ahead: a dash of 4 or more gets there. With 1 more skill, 21 rolls of 36 win the brawl
     * and 10 lose it, and a shot hits on 4 to 6. v is 8 squares off, which is too far for either. */
    write_battle("", "<unit id='me' skill='1' at='F9' facing='north'/>",
                 "<unit id='u' at='F4' facing='south'/><unit id='v' at='H1' facing='south'/>");
    assert_first_unit_can("battle.xml", "walk 30 yards (3 squares); trek 20 yards (2 squares); "
                                        "storm u 58%/28% [50%]; loose u 50%");
}

TEST(slow_ground_and_trees_in_the_way_count)
{
    /* The second step ahead, into the trees, costs 20. */
    write_battle("", "<unit id='me' at='C9' facing='north'/>", "<unit id='u' at='C4' facing='south'/>");
    g_autoptr(Position) position = load(scratch_path("battle.xml"));
    g_autoptr(ReaderView) view = reader_view_new(position, 0);
    g_autofree char *line = prospects_line(view, 0, 200);
    assert_contains(
        line, "walk 30 yards (3 squares, 2 ahead); trek 20 yards (2 squares, 1 ahead); storm u 42%/42%");
    assert_lacks(line, "loose");
}

TEST(an_unseen_enemy_changes_nothing_that_is_told)
{
    /* A friend beside u spoils a shot at it by 1, but v is beyond the sight of 5 squares. */
    const char *red = "<unit id='me' at='F9' facing='north'/>";
    const char *blue = "<unit id='u' at='F4' facing='south'/><unit id='v' at='F3' facing='south'/>";
    write_battle("fog='yes' visibility='5'", red, blue);
    assert_first_unit_can("battle.xml", "walk 30 yards (3 squares); trek 20 yards (2 squares); "
                                        "storm u 42%/42% [50%]; loose u 33%");
    write_battle("", red, blue);
    g_autoptr(Position) position = load(scratch_path("battle.xml"));
    g_autoptr(ReaderView) view = reader_view_new(position, 0);
    g_autofree char *line = prospects_line(view, 0, 200);
    assert_contains(line, "loose u 17%");
}

TEST(on_a_table_he_is_told_the_limits_and_the_chances_at_what_has_been_measured)
{
    write_battle("", "<unit id='me'/>", "<unit id='u'/><unit id='v'/>");
    scratch_file("measured.orders", "umpire\nme v apart=40\nend\n");
    postal_do("adjutant resolve battle.xml measured.orders --seed a --text-only -o measured");
    g_autofree char *form = postal_prose("measured/red.orders");
    assert_contains(form, "walk 30 yards;");
    /* A shot's chances turn on who is beside the target, and the umpire has not been asked that. */
    assert_contains(form, "loose within # 50 yards, v # Chances");
}

static char *receipt_for(const char *lines)
{
    postal_do("rm -rf g && adjutant game new battle.xml g --name test --seed test --text-only");
    g_autofree char *block = postal_block("red", 1, lines);
    scratch_file("red.orders", block);
    postal_do("adjutant game submit g red.orders && cat g/inbox/turn-1/red.1/receipt* > receipt");
    return postal_prose("receipt");
}

TEST(a_receipt_says_whether_range_arc_or_sight_is_at_fault)
{
    write_battle("",
                 "<unit id='far' at='F9' facing='north'/><unit id='askew' at='H5' facing='south'/>"
                 "<unit id='blind' at='C8' facing='north'/><unit id='lost' at='C9' facing='south'/>"
                 "<unit id='good' at='F5' facing='north'/><unit id='eager' at='G8' facing='north'/>",
                 "<unit id='u' at='C4' facing='south'/><unit id='v' at='G2' facing='south'/>");
    g_autofree char *receipt =
        receipt_for("far loose at v\naskew loose at v\nblind loose at u\nlost loose at u\n"
                    "good loose at u else v\neager walk 20 then loose at v");
    assert_contains(receipt, "'far loose at v' cannot succeed (range is at fault): no shot.");
    assert_contains(receipt, "'askew loose at v' cannot succeed (arc is at fault)");
    assert_contains(receipt, "'blind loose at u' cannot succeed (sight is at fault)");
    assert_contains(receipt, "'lost loose at u' cannot succeed (arc and sight are at fault)");
    assert_int_equal(occurrences(receipt, "cannot"), 4);
    assert_contains(strstr(receipt, "Understood"), "far loose at v");
    assert_lacks(receipt, "To put right");
}

TEST(a_receipt_warns_of_a_charge_or_move_that_cannot_get_there)
{
    write_battle("",
                 "<unit id='far' at='H9' facing='north'/><unit id='lucky' at='G8' facing='north'/>"
                 "<unit id='slow' at='C8' facing='north'/><unit id='long' at='A9' facing='north'/>"
                 "<unit id='rear' at='E9' facing='north'/><unit id='van' at='E8' facing='north'/>",
                 "<unit id='u' at='H1' facing='south'/><unit id='v' at='G1' facing='south'/>");
    g_autofree char *receipt =
        receipt_for("far storm u\nlucky storm v\nslow walk 30\nlong trek to A1\nvan walk 20\nrear walk 20");
    assert_contains(receipt, "'far storm u' cannot reach its target: it can go 6 squares at most.");
    assert_contains(receipt, "stops short: it can go 1 square at most.");
    assert_contains(receipt, "cannot get there this turn, and will carry on: it can go 2 squares at most.");
    assert_int_equal(occurrences(receipt, "at most"), 3);
}

TEST(an_order_that_waits_for_a_march_is_not_judged_from_where_the_march_begins)
{
    write_battle("", "<unit id='me' at='H9' facing='north'/>", "<unit id='u' at='H1' facing='south'/>");
    g_autofree char *receipt = receipt_for("me trek to H4 then loose at u");
    assert_contains(strstr(receipt, "Understood"), "loose at u");
    assert_lacks(receipt, "cannot succeed");
}

TEST(the_chances_of_an_attack_are_those_that_odds_gives)
{
    scratch_file("duel.xml",
                 "<scenario rules='dbn'><map><key letter='.'/><rows>\n...\n...\n...\n...\n</rows></map>"
                 "<side id='red'><unit id='a' type='LC' at='B4' facing='north'/></side>"
                 "<side id='blue'><unit id='b' type='Ms' at='B1' facing='south'/></side></scenario>");
    postal_do("adjutant resolve duel.xml --seed a --text-only -o duel && "
              "adjutant odds dbn close_combat a.type=LC b.type=Ms --json > odds.json");
    g_autoptr(json_t) report = scratch_json("duel/red.json"), odds = scratch_json("odds.json");
    json_t *attack = json_find(json_find(report, "units", "id", "a"), "can", "verb", "attack");
    assert_string_equal(json_text(attack, "target"), "b");
    assert_true(json_is_false(json_object_get(attack, "now")));
    assert_true(json_equal(json_object_get(attack, "summary"), json_object_get(odds, "summary")));
    assert_null(json_object_get(json_find(report, "units", "id", "b"), "can"));
}

/* Plays the one order, and says whether it came to blows and how many cells the unit went. False if it was
 * not paid for. */
static bool play_alone(const Position *start, int unit, int verb, int target, const char *seed, bool *fought,
                       int *cells)
{
    g_autoptr(Position) position = position_copy(start);
    g_autoptr(Engine) engine = engine_new(position->scenario);
    g_autoptr(Orders) orders = orders_new();
    Order *order = orders_add(orders, ORDER_VERB, position->scenario->units[unit].side);
    order->verb = verb;
    ints_add(&order->units, unit);
    if (target != NOBODY)
        ints_add(&order->targets, target);
    g_autoptr(Turn) turn = turn_play(engine, position, orders, &(TurnOptions){.seed = seed});
    *fought = false;
    *cells = 0;
    for (guint i = 0; i < turn->events->len; i++) {
        const Event *event = turn->events->pdata[i];
        if (event->kind == EVENT_MOVE && event->order == order && event->a == unit &&
            event->action == ACTION_MOVE)
            *cells += event->path.count - 1;
        *fought |= event->kind == EVENT_CONTACT && event->a == unit && event->b == target;
    }
    return !order->reason || order->reason->kind != CAUSE_CANNOT_PAY;
}

TEST(shipped_units_move_and_reach_as_far_as_they_are_told)
{
    static const char *const battles[] = {"vimeiro-map", "cheriton-map", "guilford-map", "ceresole-map"};
    int charges = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(battles); i++) {
        g_free(shell_output("adjutant resolve scenarios/%s/scenario.xml scenarios/%s/turn-1.orders --seed a "
                            "--text-only -o $T/next%zu",
                            battles[i], battles[i], i));
        g_autofree char *path = g_strdup_printf("next%zu/position.xml", i);
        g_autoptr(Position) position = load(scratch_path(path));
        g_ptr_array_set_size(position->standing, 0);
        const Scenario *scenario = position->scenario;
        int player = 0, moves = 0;
        while (scenario->players[player].side != MAX(position_leading_side(position), 0))
            player++;
        g_autoptr(GPtrArray) all = advice_prospects(position, player);
        for (int unit = 0; unit < scenario->unit_count; unit++) {
            const GArray *prospects = all->pdata[unit];
            for (guint j = 0; prospects && j < prospects->len; j++) {
                const Prospect *told = &g_array_index(prospects, Prospect, j);
                bool fought = false;
                int cells = 0;
                if (told->effect < 0 || mpq_cmp_ui(told->chance, 1, 1) != 0 ||
                    !play_alone(position, unit, told->verb, told->target, entity_id(scenario, unit), &fought,
                                &cells))
                    continue;
                if (cells < told->steps.low || cells > told->steps.high)
                    fail_msg("%s: %s goes %d cells by '%s' %d, not %d", battles[i], entity_id(scenario, unit),
                             cells, scenario->rules->verbs[told->verb].id, told->target, told->steps.low);
                moves += told->target == NOBODY;
                charges += fought;
                if (told->target != NOBODY && strcmp(scenario->rules->id, "renaissance") == 0)
                    assert_true(fought);
            }
        }
        assert_true(moves > 0);
    }
    assert_true(charges > 0);
}

TEST(a_charge_gets_there_in_play_only_from_where_it_is_said_to)
{
    /* From 2 to 8 squares off, a dash gets there on a roll of at least 1 less than that. */
    for (int squares = 2; squares <= 8; squares++) {
        g_autofree char *blue = g_strdup_printf("<unit id='u' at='F%d' facing='south'/>", 9 - squares);
        write_battle("", "<unit id='me' at='F9' facing='north'/>", blue);
        g_autoptr(Position) position = load(scratch_path("battle.xml"));
        g_autoptr(GPtrArray) all = advice_prospects(position, 0);
        const GArray *prospects = all->pdata[0];
        int storm = 2, told = 0, played = 0;
        for (guint i = 0; i < prospects->len; i++)
            if (g_array_index(prospects, Prospect, i).verb == storm)
                told = (int)(6 * mpq_get_d(g_array_index(prospects, Prospect, i).chance) + 0.5);
        assert_int_equal(told, 8 - squares);
        for (int seed = 0; seed < 120; seed++) {
            g_autofree char *text = g_strdup_printf("%d", seed);
            bool fought = false;
            int cells = 0;
            play_alone(position, 0, storm, 1, text, &fought, &cells);
            played += fought;
        }
        assert_true(abs(played - 20 * told) <= (told % 6 ? 20 : 0));
    }
}

static char *receipt_on_the_field(const char *lines)
{
    return shell_output(
        "cd $T && (grep -E '^(turn|side|password)' field/start/french.orders; printf '%s\\nend\\n') > "
        "sent.txt && adjutant game submit field sent.txt",
        lines);
}

TEST(a_units_orders_are_rehearsed_in_the_order_in_which_they_are_written)
{
    /* f2 stands behind f1 until f1 moves. */
    g_free(shell_output(
        "cd $T && adjutant scenario vimeiro-field && adjutant game new vimeiro-field field --text-only"));
    g_autofree char *before = receipt_on_the_field("f1 column with f2\\nf1 move 200 ahead");
    g_autofree char *after = receipt_on_the_field("f1 move 200 ahead\\nf1 column with f2");
    assert_null(strstr(before, "cannot succeed"));
    assert_contains(before, ": f1 move 200 ahead\n- Distances are in paces.\n");
    g_autofree char *other_words = receipt_on_the_field("f1 advance 200");
    assert_contains(other_words, ": f1 move 200 paces");
    assert_contains(after, "'f1 column with f2' cannot succeed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_is_told_its_move_its_shots_and_its_charges),
        cmocka_unit_test(slow_ground_and_trees_in_the_way_count),
        cmocka_unit_test(an_unseen_enemy_changes_nothing_that_is_told),
        cmocka_unit_test(on_a_table_he_is_told_the_limits_and_the_chances_at_what_has_been_measured),
        cmocka_unit_test(a_receipt_says_whether_range_arc_or_sight_is_at_fault),
        cmocka_unit_test(a_receipt_warns_of_a_charge_or_move_that_cannot_get_there),
        cmocka_unit_test(an_order_that_waits_for_a_march_is_not_judged_from_where_the_march_begins),
        cmocka_unit_test(the_chances_of_an_attack_are_those_that_odds_gives),
        cmocka_unit_test(shipped_units_move_and_reach_as_far_as_they_are_told),
        cmocka_unit_test(a_charge_gets_there_in_play_only_from_where_it_is_said_to),
        cmocka_unit_test(a_units_orders_are_rehearsed_in_the_order_in_which_they_are_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
