#include "battle/turn/judge_private.h"

#include "battle/field/witness.h"

typedef struct {
    const Engager *engager;
    Battlefield *field;
    const Order *order;
    int unit;
    bool ask;
    int culprit;
} Judge;

static Verdict either(Verdict one, Verdict other)
{
    return one == VERDICT_YES || other == VERDICT_NO ? one : other;
}

static Engagement occasion_of(const Judge *judge)
{
    return (Engagement){judge->unit, NOBODY, -1,
                        .title = order_verb(judge->order, judge->field->rules)->label};
}

static bool is_in_sight(const Judge *judge, int entity)
{
    return position_in_play(judge->field->position, entity) &&
           position_knows(judge->field->position, judge->order->side, entity);
}

static bool value_fits(const Ruleset *rules, Trait trait, int value)
{
    if (value == VALUE_NONE || value == VALUE_UNSET)
        return false;
    if (trait.kind == TRAIT_AMONG) {
        const Class *class = &rules->facts[rules->facts[trait.fact].choice].classes[trait.value];
        return ints_among(class->options, class->option_count, value);
    }
    return value == trait.value || trait.kind == (value > trait.value ? TRAIT_AT_LEAST : TRAIT_AT_MOST);
}

/* Whether every type of troops that appears in this guise has the trait, as a body of horse is horse. */
static bool guise_fits(const Ruleset *rules, Trait trait, const Guise *guise)
{
    const Fact *fact = &rules->facts[trait.fact];
    bool any = false;
    for (int i = 0; guise->look && i < fact->option_count; i++) {
        if (guise_of(fact->options[i].look) != guise)
            continue;
        if (!value_fits(rules, trait, i))
            return false;
        any = true;
    }
    return any;
}

/* What rests on a secret is not known to be so. */
static Verdict has_trait(const Judge *judge, int unit, Trait trait)
{
    if (trait.kind == TRAIT_NONE)
        return VERDICT_YES;
    g_auto(Query) query = query_begin(judge->field, NULL);
    if (position_is_unlearnt(judge->field->position, judge->order->side, unit, trait.fact))
        return verdict_of(guise_fits(judge->field->rules, trait, guise_of(query_look(&query, unit))));
    if (judge->field->scenario->fog) {
        g_auto(Witness) witness = witness_begin(&query, judge->order->side);
        eval_fact(&(Eval){.world = &witness.world}, trait.fact, view_of(unit, NOBODY));
        if (witness.asked_secret)
            return VERDICT_NO;
    }
    Eval eval = {.world = &query.world};
    int value = eval_fact(&eval, trait.fact, view_of(unit, NOBODY));
    if (eval.error.kind != EVAL_MISSING && !query_awaits_umpire(&query))
        return verdict_of(value_fits(judge->field->rules, trait, value));
    Engagement occasion = occasion_of(judge);
    if (judge->ask)
        questions_raise(judge->engager->questions, &query, &eval.error, &occasion);
    return VERDICT_UNKNOWN;
}

static int named(const Judge *judge, int who)
{
    return who == WHO_SELF ? judge->unit : who;
}

/* Whether the ground shows that a unit stands as a test has it. */
static Verdict stands_so(const Judge *judge, const ConditionTest *test, int unit)
{
    const Battlefield *field = judge->field;
    int object = named(judge, test->object);
    if (!is_in_sight(judge, object))
        return VERDICT_NO;
    if (test->kind == TEST_AT && field->ground->whereabouts(field->position, unit) == object)
        return VERDICT_YES;
    g_auto(Query) query = query_begin(judge->field, NULL);
    int apart = field->ground->measure(&query, test->kind == TEST_WITHIN ? ENGINE_DISTANCE : ENGINE_STEPS,
                                       unit, object);
    if (apart != VALUE_NONE)
        return verdict_of(apart <= test->amount);
    return position_contact(field->position, unit, object) ? VERDICT_YES : VERDICT_UNKNOWN;
}

static bool is_about_ground(const ConditionTest *test)
{
    return test->kind == TEST_WITHIN || test->kind == TEST_STEPS || test->kind == TEST_AT;
}

/* Those of whom the test may be true: for a blow, those who dealt one. */
static void gather_suspects(const Judge *judge, const ConditionTest *test, Ints *units)
{
    const Battlefield *field = judge->field;
    int object = named(judge, test->object);
    if (test_is_of_a_blow(test)) {
        blows_on(field->blows, test->kind == TEST_ATTACKED ? HOSTILE_ATTACK : HOSTILE_FIRE,
                 named(judge, test->subject), units);
    } else if (test->subject != WHO_ENEMY) {
        ints_add(units, named(judge, test->subject));
    } else if (is_about_ground(test) && entity_is_unit(field->scenario, object)) {
        if (is_in_sight(judge, object) &&
            !field->ground->units_nearest(field->position, object, test_reach(test, field->rules), units))
            position_units_in_play(field->position, object, units);
    } else {
        position_units_in_play(field->position, NOBODY, units);
    }
}

static Verdict is_true_of(const Judge *judge, const ConditionTest *test, int unit)
{
    const Position *position = judge->field->position;
    if (test_is_of_a_blow(test))
        return test->object != WHO_ENEMY  ? verdict_of(unit == test->object)
               : is_in_sight(judge, unit) ? has_trait(judge, unit, test->sort)
                                          : verdict_of(test->sort.kind == TRAIT_NONE);
    if (test->kind == TEST_GONE)
        return verdict_of(position_knows(position, judge->order->side, unit) &&
                          position->units[unit].state == UNIT_GONE);
    if (!is_in_sight(judge, unit) ||
        (test->subject == WHO_ENEMY && position->scenario->units[unit].side == judge->order->side))
        return VERDICT_NO;
    Verdict sort = has_trait(judge, unit, test->sort);
    if (sort != VERDICT_YES)
        return sort;
    if (is_about_ground(test))
        return stands_so(judge, test, unit);
    return test->kind == TEST_ENGAGED ? verdict_of(position_engaged(position, unit))
                                      : has_trait(judge, unit, test->state);
}

/* His word is for the test as it stands alone, with no "not". */
static Verdict ask_umpire(const Judge *judge, ConditionTest test)
{
    test.negated = test.alternative = false;
    const Order *answer =
        umpire_lines_answer(judge->engager->lines, judge->field->clock.bound, judge->unit, &test);
    if (answer)
        return verdict_of(answer->is_so);
    Engagement occasion = occasion_of(judge);
    Question question = question_for(&occasion, ASK_TEST);
    question.test = test;
    if (judge->ask)
        questions_add(judge->engager->questions, question);
    return VERDICT_UNKNOWN;
}

static Verdict judge_test(Judge *judge, const ConditionTest *test)
{
    const Scenario *scenario = judge->field->scenario;
    if (test->kind == TEST_TURN)
        return verdict_of((judge->field->position->turn >= test->amount) != test->negated);
    g_auto(Ints) suspects = {0};
    gather_suspects(judge, test, &suspects);
    Verdict verdict = VERDICT_NO;
    for (int i = 0; verdict != VERDICT_YES && i < suspects.count; i++) {
        int unit = suspects.items[i];
        verdict = either(verdict, is_true_of(judge, test, unit));
        if (verdict == VERDICT_YES && !test->negated && judge->culprit == NOBODY &&
            scenario->units[unit].side != judge->order->side)
            judge->culprit = unit;
    }
    if (verdict == VERDICT_UNKNOWN && is_about_ground(test))
        verdict = ask_umpire(judge, *test);
    return verdict == VERDICT_UNKNOWN ? verdict : verdict_of((verdict == VERDICT_YES) != test->negated);
}

/* The tests from `*at` that are joined by "and". */
static Verdict judge_all(Judge *judge, const Condition *condition, guint *at)
{
    Verdict verdict = VERDICT_YES;
    judge->culprit = NOBODY;
    do {
        Verdict own = verdict == VERDICT_NO ? VERDICT_NO : judge_test(judge, condition_test(condition, *at));
        verdict = own == VERDICT_YES ? verdict : own;
    } while (++*at < condition->len && !condition_test(condition, *at)->alternative);
    return verdict;
}

/* The umpire is asked only about alternatives that nothing else has ruled out. */
static Verdict judge_any(Judge *judge, const Condition *condition, bool ask)
{
    Verdict verdict = VERDICT_NO;
    for (guint at = 0; verdict != VERDICT_YES && at < condition->len;) {
        guint start = at;
        Verdict own = judge_all(judge, condition, &at);
        judge->ask = ask && own == VERDICT_UNKNOWN;
        if (judge->ask)
            judge_all(judge, condition, &start);
        judge->ask = false;
        verdict = either(verdict, own);
    }
    return verdict;
}

Verdict judge_condition(const Engager *engager, const Order *order, Clause clause, bool ask, int *culprit)
{
    const Condition *condition = order->plan.conditions[clause];
    Verdict verdict = VERDICT_NO;
    for (int asking = 0; condition && asking <= (ask && verdict == VERDICT_UNKNOWN); asking++) {
        for (int i = 0; verdict != VERDICT_YES && i < order->units.count; i++) {
            Judge judge = {engager, engager->field, order, order->units.items[i], false, NOBODY};
            if (position_in_play(engager->field->position, judge.unit))
                verdict = either(verdict, judge_any(&judge, condition, asking));
            *culprit = judge.culprit;
        }
    }
    return verdict;
}
