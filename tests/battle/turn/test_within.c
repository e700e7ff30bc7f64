/* A list with a radius, on the umpire's table. A shot does one hit, and one more for each friend beside it.
 */
#include "support/support.h"

#include "support/battle.h"

static Position *table(const char *rules)
{
    g_autofree char *body =
        g_strdup_printf("<rules>%s</rules><side id='red'><unit id='r1'/><unit id='r2'/><unit id='r3'/></side>"
                        "<side id='blue'><unit id='b1'/><unit id='b2'/></side>",
                        rules);
    return drill_scenario("", body, NULL);
}

#define SUPPORTED                                                                                            \
    "<verb id='shoot' run='volley'/><procedure id='volley'><apply "                                          \
    "then='b.hits=1+count(friends(1))'/></procedure>"

static Drill *shoot(const char *rules, const char *umpire)
{
    g_autoptr(Position) start = table(rules);
    g_autofree char *orders =
        g_strdup_printf("side red\nr1 shoot b1\nend\numpire\nr1 b1 range=1\n%s\nend", umpire);
    return drill_play(start, orders, "s");
}

static void assert_asks(const Drill *turn, const char *unit, int radius)
{
    assert_true(turn->turn->questions->len > 0);
    const Question *question = &g_array_index(turn->turn->questions, Question, 0);
    assert_int_equal(question->kind, ASK_WITHIN);
    assert_int_equal(question->self, drill_unit(turn, unit));
    assert_int_equal(question->radius, radius);
}

TEST(only_those_that_the_umpire_names_are_near)
{
    static const struct {
        const char *answer;
        int hits;
    } cases[] = {{"r1 within 1: none", 1},
                 {"r1 within 1: r2", 2},
                 {"R1 Within 1: r3, b2 and r2", 3},
                 {"r1 within 1 r1 r2 r2", 2},
                 {"r1 within 1: r2\nr1 within 1: r2", 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Drill) turn = shoot(SUPPORTED, cases[i].answer);
        assert_int_equal(turn->turn->questions->len, 0);
        assert_int_equal(drill_fact(turn, "b1", "hits"), cases[i].hits);
    }
}

TEST(he_is_asked_until_he_has_said_it_of_that_unit_and_radius)
{
    static const char *const others[] = {"", "r1 within 1: ?", "r1 within 2: r2", "r2 within 1: r1"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(Drill) turn = shoot(SUPPORTED, others[i]);
        assert_asks(turn, "r1", 1);
    }
}

TEST(he_is_asked_wherever_the_rules_read_it)
{
    static const char *const cases[][2] = {
        {"<verb id='shoot'><require that='not any(enemies(2))' else='pinned'/></verb>", "r1"},
        {"<effect id='hits' change='hits = hits + count(friends(2))'/>", "b1"},
        {"<settle id='alone' when='hits > 0 and not any(friends(2))' then='destroyed'/>", "b1"},
        {"<victory loses='any(army, it.hits > 0 and it.cut_off)'/><fact id='cut_off' is='any(enemies(2))'/>",
         "b1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Drill) turn = shoot(cases[i][0], "");
        assert_asks(turn, cases[i][1], 2);
    }
}

TEST(a_line_that_is_empty_or_gainsays_another_is_refused)
{
    g_autoptr(Drill) turn = shoot(SUPPORTED, "r1 within 1: r2\nr1 within 1: r3\nr2 within 1:");
    assert_string_equal(drill_fate(turn, "1: r3"),
                        "refused: that is already given otherwise, in 'r1 within 1: r2'");
    assert_string_equal(drill_fate(turn, "r2 within"),
                        "refused: name the units that are so near, or write 'none'");
    assert_int_equal(drill_fact(turn, "b1", "hits"), 2);
}

TEST(a_fact_of_the_same_name_keeps_its_meaning)
{
    g_autoptr(Drill) turn = shoot("<fact id='within' of='situation' min='0' max='9'/><verb id='shoot' "
                                  "run='volley'/><procedure id='volley'>"
                                  "<apply then='b.hits=within+count(friends(1))'/></procedure>",
                                  "r1 within 3\nr1 within 1: r2");
    assert_int_equal(drill_fact(turn, "b1", "hits"), 4);
}

TEST(the_form_asks_it_and_takes_the_answer)
{
    scratch_file("ford.xml", "<scenario rules='drill.xml'><rules>" SUPPORTED "</rules>"
                             "<side id='red'><unit id='r1'/><unit id='r2'/><unit id='r3'/></side>"
                             "<side id='blue'><unit id='b1'/></side></scenario>");
    scratch_file("orders.txt", "side red\nr1 shoot b1 range=1\nend\n");
    g_autofree char *form =
        shell_output("cp tests/battle/data/drill.xml $T && cd $T && "
                     "! adjutant resolve ford.xml orders.txt --seed s -o out > log 2>&1 && "
                     "cat out/*questions*");
    assert_contains(form,
                    "r1 within 1: ?               # every unit of either side within 1 square, or none\n");
    g_autofree char *position =
        shell_output("cd $T && sed 's/: ?/: r3/' out/*questions* > answers.txt && "
                     "adjutant resolve ford.xml orders.txt answers.txt -o done --text-only "
                     "> log && cat done/*.xml");
    assert_contains(position, "hits=\"2\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_those_that_the_umpire_names_are_near),
        cmocka_unit_test(he_is_asked_until_he_has_said_it_of_that_unit_and_radius),
        cmocka_unit_test(he_is_asked_wherever_the_rules_read_it),
        cmocka_unit_test(a_line_that_is_empty_or_gainsays_another_is_refused),
        cmocka_unit_test(a_fact_of_the_same_name_keeps_its_meaning),
        cmocka_unit_test(the_form_asks_it_and_takes_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
