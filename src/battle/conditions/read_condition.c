#include "battle/conditions/read_condition.h"

#include "battle/conditions/traits.h"
#include "battle/phrases/verb_parts.h"
#include "battle/words/distance.h"
#include "battle/words/short_names.h"
#include "battle/words/vocabulary.h"
#include "rules/model/names.h"

#include <string.h>

enum { MOST_TESTS = 8, MOST_STATES_LISTED = 5, LONGEST_TRAIT_IN_WORDS = 4 };

static bool take_count(Reading *reading, int *count)
{
    Reading ahead = *reading;
    bool there = distance_take_number(&ahead, count) && *count <= PLAIN_DISTANCE.max;
    *reading = there ? ahead : *reading;
    return there;
}

/* "hits at least 2", "state is shaken" or "state=shaken". */
static bool take_comparison(Reading *reading, Trait *trait)
{
    const Ruleset *rules = reading->scenario->rules;
    g_auto(GStrv) parts = g_strsplit(*reading_peek(reading) ? reading_peek(reading) : "?", "=", 2);
    *trait = (Trait){TRAIT_IS, NAMES_FIND(rules->facts, rules->fact_count, parts[0]), 0};
    if (trait->fact < 0 || !trait_can_name(&rules->facts[trait->fact]))
        return false;
    const Fact *fact = &rules->facts[trait->fact],
               *choice = &rules->facts[fact->type == TYPE_CHOICE ? fact->choice : trait->fact];
    Reading ahead = *reading;
    ahead.at++;
    bool stated = parts[1] || vocabulary_take(&ahead, SAYS_IS, NULL);
    int step = 0;
    if (!parts[1] && fact->type == TYPE_NUMBER)
        trait->kind = vocabulary_take(&ahead, SAYS_AT_LEAST, &step)  ? TRAIT_AT_LEAST
                      : vocabulary_take(&ahead, SAYS_AT_MOST, &step) ? TRAIT_AT_MOST
                                                                     : TRAIT_IS;
    if (!parts[1] && (ahead.at == ahead.end || (!stated && trait->kind == TRAIT_IS)))
        return false;
    const char *value = parts[1] ? parts[1] : ahead.tokens[ahead.at++].text;
    g_autofree char *fault = names_read_value(rules, fact, value, &trait->value);
    if (fault)
        *trait = (Trait){TRAIT_AMONG, trait->fact, NAMES_FIND(choice->classes, choice->class_count, value)};
    if (fault ? trait->value < 0 : trait->value + step < fact->min || (step > 0 && trait->value == fact->max))
        return false;
    trait->value += step;
    *reading = ahead;
    return true;
}

/* False if no state comes next. One that could be two things is taken, with a fault. */
static bool take_trait(Reading *reading, Trait *trait, char **fault)
{
    const Ruleset *rules = reading->scenario->rules;
    if (take_comparison(reading, trait))
        return true;
    *trait = (Trait){0};
    for (int span = MIN(LONGEST_TRAIT_IN_WORDS, reading->end - reading->at); span > 0; span--) {
        g_autofree char *words = reading_words(reading, span);
        Trait found[2];
        int count = trait_find(rules, words, found);
        if (count == 0)
            continue;
        if (count > 1 && !*fault) {
            g_autofree char *one = trait_wording(rules, found[0]), *other = trait_wording(rules, found[1]);
            *fault = g_strdup_printf("'%s' could be %s or %s: write one of those", words, one, other);
        }
        *trait = found[0];
        reading->at += span;
        return true;
    }
    return false;
}

/* A sort of unit is told from a state by what follows it. */
static bool take_sort(Reading *reading, Trait *sort, bool last, char **fault)
{
    Reading ahead = *reading;
    Trait trait = {0};
    g_autofree char *doubt = NULL;
    if (!take_trait(&ahead, &trait, &doubt) || reading->scenario->rules->facts[trait.fact].of != OF_UNIT)
        return false;
    vocabulary_take(&ahead, SAYS_UNITS, NULL);
    Reading next = ahead;
    if (!last && !vocabulary_take(&next, SAYS_DOES, NULL))
        return false;
    *reading = ahead;
    *sort = trait;
    *fault = *fault ? *fault : g_steal_pointer(&doubt);
    return true;
}

/* "the enemy", "no enemy horse", "b2" or "cavalry". */
static bool take_party(Reading *reading, ConditionTest *test, int *who, bool last, char **fault)
{
    Reading ahead = *reading;
    bool none = reading_take(&ahead, "no");
    bool article = none || vocabulary_take(&ahead, SAYS_ANY, NULL);
    if (vocabulary_take(&ahead, SAYS_FOE, NULL)) {
        *who = WHO_ENEMY;
        if (!reading_try_entity(&ahead, WANT_ENEMY, who) && !vocabulary_take(&ahead, SAYS_UNITS, NULL))
            take_sort(&ahead, &test->sort, last, fault);
    } else {
        bool is_sort = (last || article) && take_sort(&ahead, &test->sort, last, fault);
        if (!is_sort && reading_try_entity(reading, WANT_UNIT, who))
            return true;
        if (!is_sort && !take_sort(&ahead, &test->sort, last, fault)) {
            g_autofree char *unknown = short_names_entity(reading, WANT_UNIT, who);
            return !unknown;
        }
        *who = WHO_ENEMY;
    }
    test->negated ^= none;
    *reading = ahead;
    return true;
}

static bool take_any_enemy(Reading *reading)
{
    Reading ahead = *reading;
    vocabulary_take(&ahead, SAYS_ANY, NULL);
    bool there = vocabulary_take(&ahead, SAYS_FOE, NULL);
    *reading = there ? ahead : *reading;
    return there;
}

static char *read_distance(Reading *reading, ConditionTest *test)
{
    const Scenario *scenario = reading->scenario;
    Reading ahead = *reading;
    char *fault = NULL;
    if (take_count(&ahead, &test->amount) && scenario->map && vocabulary_take(&ahead, SAYS_CELLS, NULL)) {
        test->kind = TEST_STEPS;
        *reading = ahead;
    } else {
        test->kind = TEST_WITHIN;
        Distance distance = {0};
        fault = distance_take(reading, &distance)
                    ? distance_value(scenario, distance, &PLAIN_DISTANCE, &test->amount)
                    : reading_value(reading, &PLAIN_DISTANCE, &test->amount);
    }
    if (fault || !vocabulary_take(reading, SAYS_OF, NULL) || vocabulary_take(reading, SAYS_SELF, NULL))
        return fault;
    if (test->subject != WHO_ENEMY && take_any_enemy(reading)) {
        test->object = test->subject;
        test->subject = WHO_ENEMY;
        return NULL;
    }
    return short_names_entity(reading, WANT_UNIT | WANT_PLACE | WANT_CELL, &test->object);
}

static bool follows_a_friend(Reading reading)
{
    int unit = NOBODY;
    reading.end = reading.at;
    for (reading.at = 0; reading.at < reading.end; reading.at++)
        if (reading_try_entity(&reading, WANT_FRIEND, &unit))
            return true;
    return false;
}

/* "is charged by b2", or the other way about, "b2 charges". */
static bool take_blow(Reading *reading, int side, ConditionTest *test, char **fault)
{
    bool by_enemy = test->subject == WHO_ENEMY ||
                    (test->subject >= 0 && entity_side(reading->scenario, test->subject) != side);
    int kind = 0;
    if (!vocabulary_take(reading, by_enemy ? SAYS_STRIKES : SAYS_STRUCK, &kind))
        return false;
    test->kind = kind;
    test->object = by_enemy ? test->subject : WHO_ENEMY;
    if (by_enemy) {
        test->subject = WHO_SELF;
        bool aimed = vocabulary_take(reading, SAYS_AT, NULL);
        Reading ahead = *reading;
        /* In "if b2 charges f1 fall back", the unit is the one that has the order. */
        if (!vocabulary_take(reading, SAYS_SELF, NULL) &&
            reading_try_entity(&ahead, WANT_FRIEND, &test->subject)) {
            bool has_order = !aimed && read_is_verb(&ahead) && !follows_a_friend(*reading);
            test->subject = has_order ? WHO_SELF : test->subject;
            *reading = has_order ? *reading : ahead;
        }
    } else if (vocabulary_take(reading, SAYS_BY, NULL) &&
               !take_party(reading, test, &test->object, true, fault)) {
        *fault = short_names_entity(reading, WANT_ENEMY, &test->object);
    }
    if (!*fault && entity_side(reading->scenario, MAX(test->object, NOBODY)) == side)
        *fault = g_strdup_printf("%s is on your own side", entity_id(reading->scenario, test->object));
    return true;
}

static bool take_place(Reading *reading, ConditionTest *test, char **fault)
{
    Reading ahead = *reading;
    if (!vocabulary_take(&ahead, SAYS_ENTERS, NULL))
        return false;
    Reading state = ahead;
    if (reading_try_entity(&ahead, WANT_SPOT, &test->object)) {
        /* To be in a lettered square is to be within half its width of its middle. */
        const OpenTable *table = reading->scenario->open;
        bool is_square =
            reading_is_square(reading->scenario, test->object) && g_ascii_isalpha(*reading_peek(&state));
        test->kind = is_square ? TEST_WITHIN : TEST_AT;
        test->amount = is_square ? open_units(table, table->square / 2) : test->amount;
        *reading = ahead;
        return true;
    }
    vocabulary_take(&state, SAYS_ANY, NULL);
    test->kind = TEST_STATE;
    if (take_trait(&state, &test->state, fault)) {
        *reading = state;
    } else if (!*fault && !(*fault = short_names_entity(&ahead, WANT_SPOT, &test->object))) {
        test->kind = TEST_AT;
        *reading = ahead;
    }
    return true;
}

static bool take_predicate(Reading *reading, int side, ConditionTest *test, char **fault)
{
    int kind = 0;
    if (take_blow(reading, side, test, fault))
        return true;
    if (vocabulary_take(reading, SAYS_WITHIN, NULL)) {
        *fault = *fault ? *fault : read_distance(reading, test);
    } else if (scenario_is_mapped(reading->scenario) && vocabulary_take(reading, SAYS_ADJACENT, NULL)) {
        test->kind = TEST_STEPS;
        test->amount = 1;
    } else if (vocabulary_take(reading, SAYS_PLIGHT, &kind)) {
        test->kind = kind;
    } else if (take_trait(reading, &test->state, fault)) {
        test->kind = TEST_STATE;
    } else {
        return take_place(reading, test, fault);
    }
    return true;
}

static bool take_turn(Reading *reading, ConditionTest *test)
{
    Reading ahead = *reading;
    if (!vocabulary_take(&ahead, SAYS_TURN_IS, NULL) || !take_count(&ahead, &test->amount))
        return false;
    vocabulary_take(&ahead, SAYS_HAS_COME, NULL);
    test->kind = TEST_TURN;
    *reading = ahead;
    return true;
}

/* The options of the short choices that play can change, such as morale and formation. */
static char *states_of(const Ruleset *rules)
{
    g_auto(Ints) facts = {0};
    for (const Effect *effect = rules->effects; effect < rules->effects + rules->effect_count; effect++)
        for (int i = 0; i < effect->change_count; i++)
            ints_add_once(&facts, effect->changes[i].fact);
    GString *states = g_string_new(NULL);
    for (int i = 0; i < facts.count; i++) {
        const Fact *fact = &rules->facts[facts.items[i]];
        bool listed = fact->of == OF_UNIT && trait_can_name(fact) && fact->option_count <= MOST_STATES_LISTED;
        for (int j = 0; listed && j < fact->option_count; j++)
            g_string_append_printf(states, "%s%s", states->len ? ", " : ": ", fact->options[j].id);
    }
    return g_string_free(states, FALSE);
}

static char *not_understood(const Reading *reading)
{
    const char *word = reading_peek(reading);
    int unit = NOBODY;
    Reading ahead = *reading;
    if (g_ascii_isalpha(*word) && strpbrk(word, "0123456789") &&
        !reading_try_entity(&ahead, WANT_UNIT, &unit))
        return reading_entity(&ahead, WANT_UNIT, &unit);
    g_autofree char *fault = *word ? g_strdup_printf("'%s' is not understood in a condition", word)
                                   : g_strdup("the condition stops short");
    g_autofree char *states = reading->terse ? NULL : states_of(reading->scenario->rules);
    return g_strconcat(fault,
                       "; write one such as 'attacked', 'fired on', 'enemy within DISTANCE', 'enemy in "
                       "PLACE' or 'turn 3', or a state in these rules",
                       states, NULL);
}

/* What follows the subject, after any small words. */
static bool take_rest(Reading *reading, int side, ConditionTest *test, char **fault)
{
    for (bool more = true; more;) {
        bool negative = vocabulary_take(reading, SAYS_IS_NOT, NULL);
        test->negated ^= negative;
        more = negative || vocabulary_take(reading, SAYS_BECOMES, NULL);
    }
    return take_predicate(reading, side, test, fault);
}

static char *why_senseless(const ConditionTest *test)
{
    if (test->subject == WHO_ENEMY && test->kind == TEST_GONE)
        return g_strdup("name the unit that is to be destroyed");
    if (test->subject == WHO_SELF && (test->kind == TEST_SEEN || test->kind == TEST_GONE))
        return g_strdup_printf("say who is to be %s", test->kind == TEST_SEEN ? "in sight" : "destroyed");
    return NULL;
}

char *read_test(Reading *reading, int side, ConditionTest *test)
{
    *test = (ConditionTest){.negated = reading_take(reading, "not"), .subject = WHO_SELF, .object = WHO_SELF};
    if (take_turn(reading, test))
        return NULL;
    vocabulary_take(reading, SAYS_THERE_IS, NULL);
    const ConditionTest blank = *test;
    Reading ahead = *reading;
    char *fault = NULL;
    bool own = vocabulary_take(&ahead, SAYS_SELF, NULL);
    bool named = own || take_party(&ahead, test, &test->subject, false, &fault);
    bool taken = take_rest(&ahead, side, test, &fault);
    if (!taken && named && !own) {
        /* "routing" may be a state, though it is also a part of a unit's name. */
        Reading again = *reading;
        *test = blank;
        taken = take_rest(&again, side, test, &fault);
        ahead = taken ? again : ahead;
    }
    if (fault || !taken)
        return fault ? fault : not_understood(&ahead);
    /* In "if within 200", and "until within 200", it is the enemy who is meant. */
    if ((test->kind == TEST_WITHIN || test->kind == TEST_STEPS) && test->subject == test->object)
        test->subject = WHO_ENEMY;
    *reading = ahead;
    return why_senseless(test);
}

/* In "if f2 is shaken or routing", the second test is about f2 as well. */
static char *read_further_test(Reading *reading, const ConditionTest *before, ConditionTest *test)
{
    *test = (ConditionTest){.subject = before->subject, .object = WHO_SELF};
    Reading ahead = *reading, subject = *reading;
    char *fault = NULL;
    Trait sort = {0};
    bool bare = !take_sort(&subject, &sort, false, &fault) && before->subject >= 0 &&
                !test_is_of_a_blow(before) && take_rest(&ahead, reading->side, test, &fault) && !fault &&
                !test_is_of_a_blow(test);
    g_free(fault);
    if (!bare)
        return read_test(reading, reading->side, test);
    *reading = ahead;
    return NULL;
}

char *read_condition(Reading *reading, Condition **condition)
{
    ConditionTest test;
    char *fault = read_test(reading, reading->side, &test);
    g_autoptr(GArray) tests = g_array_new(FALSE, FALSE, sizeof test);
    while (!fault) {
        g_array_append_val(tests, test);
        Reading ahead = *reading;
        bool alternative = vocabulary_take(&ahead, SAYS_OR_IF, NULL);
        if (!alternative &&
            (!vocabulary_take(&ahead, SAYS_BESIDES, NULL) || reading_begins_verb(&ahead, reading_is)))
            break;
        fault = read_further_test(&ahead, condition_test(tests, tests->len - 1), &test);
        if (fault && !alternative) {
            g_clear_pointer(&fault, g_free); /* The "and" joins two orders. */
            break;
        }
        if (!fault && tests->len == MOST_TESTS)
            fault = g_strdup_printf("a condition has at most %d parts", MOST_TESTS);
        test.alternative = alternative;
        *reading = ahead;
    }
    *condition = fault ? NULL : g_steal_pointer(&tests);
    return fault;
}
