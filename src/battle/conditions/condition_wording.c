#include "battle/conditions/condition_wording.h"

#include "battle/conditions/traits.h"
#include "battle/words/distance.h"
#include "battle/words/reading.h"

static void append_name(GString *text, const Scenario *scenario, int entity, bool may_be_spot)
{
    bool quoted = may_be_spot && reading_needs_quotes(scenario, entity);
    g_string_append_printf(text, quoted ? " \"%s\"" : " %s", entity_id(scenario, entity));
}

static void append_trait(GString *text, const Ruleset *rules, Trait trait)
{
    g_autofree char *words = trait.kind == TRAIT_NONE ? NULL : trait_wording(rules, trait);
    if (words)
        g_string_append_printf(text, " %s", words);
}

static void append_subject(GString *text, const ConditionTest *test, const Scenario *scenario)
{
    if (test->subject == WHO_ENEMY) {
        g_string_append(text, test->negated                   ? " no enemy"
                              : test->sort.kind == TRAIT_NONE ? " an enemy"
                                                              : " enemy");
        append_trait(text, scenario->rules, test->sort);
    } else if (test->subject != WHO_SELF) {
        append_name(text, scenario, test->subject, false);
    } else if (!test_is_of_a_blow(test)) {
        g_string_append(text, " it");
    }
    bool counted = test->kind == TEST_STATE && scenario->rules->facts[test->state.fact].type == TYPE_NUMBER;
    bool negated = test->negated && test->subject != WHO_ENEMY;
    if (text->len > 0)
        g_string_append(text, counted ? " has" : " is");
    g_string_append(text, negated ? " not" : "");
}

static void append_distance(GString *text, const ConditionTest *test, const Scenario *scenario)
{
    g_autofree char *length =
        test->kind == TEST_STEPS
            ? distance_cells_wording(scenario->rules, test->amount)
            : distance_wording(scenario->rules, &(Fact){.is_distance = true, .choice = SCALE_WHOLE},
                               test->amount);
    g_string_append_printf(text, " within %s", length);
    if (test->object != WHO_SELF)
        append_name(g_string_append(text, " of"), scenario, test->object, true);
}

char *test_wording(const ConditionTest *test, const Scenario *scenario)
{
    if (test->kind == TEST_TURN)
        return g_strdup_printf("%sturn %d", test->negated ? "not " : "", test->amount);
    g_autoptr(GString) text = g_string_new(NULL);
    append_subject(text, test, scenario);
    if (test_is_of_a_blow(test)) {
        g_string_append(text, test->kind == TEST_ATTACKED ? " attacked" : " fired on");
        if (test->object != WHO_ENEMY)
            append_name(g_string_append(text, " by"), scenario, test->object, false);
        else if (test->sort.kind != TRAIT_NONE)
            append_trait(g_string_append(text, " by"), scenario->rules, test->sort);
    } else if (test->kind == TEST_AT) {
        append_name(g_string_append(text, " in"), scenario, test->object, true);
    } else if (test->kind == TEST_STATE) {
        append_trait(text, scenario->rules, test->state);
    } else if (test->kind == TEST_WITHIN || test->kind == TEST_STEPS) {
        append_distance(text, test, scenario);
    } else {
        g_string_append(text, test->kind == TEST_SEEN   ? " in sight"
                              : test->kind == TEST_GONE ? " destroyed"
                                                        : " engaged");
    }
    return g_strdup(text->str + 1);
}

char *condition_wording(const Condition *condition, const Scenario *scenario)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < condition->len; i++) {
        const ConditionTest *test = condition_test(condition, i);
        g_autofree char *words = test_wording(test, scenario);
        g_string_append_printf(text, "%s%s", i == 0 ? "" : test->alternative ? " or " : " and ", words);
    }
    return g_string_free(text, FALSE);
}
