/* What is remembered must be what the evaluator would give, however the world has changed since. */
#include "support/support.h"

#include "battle/memo.h"
#include "rules/names.h"
#include "support/battle.h"

enum { SIDE = 8, TRIALS = 4000 };

static void assert_memo_agrees(const char *cost)
{
    g_autofree char *rules = g_strdup_printf("<rules><board cost='%s'/></rules>", cost);
    g_autoptr(Position) position =
        drill_map(".w......\n..ww..H.\n....~...\n........\n.HH..w..\n........\n...w....\n........",
                  "<unit id='r' at='A8'/><unit id='s' at='B8' light='yes'/><unit id='t' at='C8' tail='r'/>",
                  "<unit id='x' at='A1'/><unit id='y' at='C1' speed='5'/><unit id='z' at='D1'/>", rules);
    const Scenario *scenario = position->scenario;
    const Expr *expr = scenario->rules->board->cost;
    int hits = NAMES_FIND(scenario->rules->facts, scenario->rules->fact_count, "hits");
    g_autoptr(Engine) engine = engine_new(position->scenario);
    g_autoptr(GRand) chance = g_rand_new_with_seed(1);
    World *world = engine_look_at(engine, position);
    Memo *memo = memo_new();
    for (int trial = 0; trial < TRIALS; trial++) {
        int changed = g_rand_int_range(chance, 0, scenario->unit_count);
        position_put(position, changed, UNIT_IN_PLAY, g_rand_int_range(chance, 0, SIDE * SIDE));
        position_set(position, changed, hits, g_rand_int_range(chance, 0, 3));
        int unit = g_rand_int_range(chance, 0, scenario->unit_count);
        int cell = entity_of_cell(scenario, g_rand_int_range(chance, 0, SIDE * SIDE));
        int amount = g_rand_int_range(chance, 0, 3);
        assert_int_equal(memo_value(memo, world, expr, unit, cell, amount),
                         eval_value(&(Eval){.world = world, .amount = amount}, expr, view_of(unit, cell)));
    }
    memo_free(memo);
}

TEST(facts_and_the_amount_are_asked_again)
{
    assert_memo_agrees("if(foe.ground=water, -, if(light, 1, foe.height + hits) + amount)");
}

TEST(members_of_lists_are_told_apart)
{
    assert_memo_agrees("sum(enemies(2), it.hits * it.speed) + 10 * first(tail.hits, 7)");
    assert_memo_agrees("count(friends(3), it=tail) + count(foe.occupants, it != self)");
}

TEST(an_evaluation_too_long_to_follow_is_made_afresh)
{
    assert_memo_agrees("count(places(3), it.ground=wood)");
    assert_memo_agrees("sum(units, sum(it.units, it.hits + steps(it)))");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(facts_and_the_amount_are_asked_again),
        cmocka_unit_test(members_of_lists_are_told_apart),
        cmocka_unit_test(an_evaluation_too_long_to_follow_is_made_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
