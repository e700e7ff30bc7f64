#include "battle/words/verb_sense.h"

int verb_first_fact(const Ruleset *rules, const Verb *verb, bool (*test)(const Fact *fact))
{
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        for (const Word *word = form->words; word < form->words + form->word_count; word++)
            if (word->kind == WORD_FACT && test(&rules->facts[word->index]))
                return word->index;
    return -1;
}

static bool is_direction(const Fact *fact)
{
    return fact->engine == ENGINE_DIRECTION;
}

static bool is_number(const Fact *fact)
{
    return fact->type == TYPE_NUMBER;
}

int verb_direction_fact(const Ruleset *rules, const Verb *verb)
{
    return verb_first_fact(rules, verb, is_direction);
}

static unsigned actions_in(const Ruleset *rules, const Expr *expr)
{
    if (!expr)
        return 0;
    unsigned own = expr->kind == EXPR_EFFECT ? 1U << rules->effects[expr->index].action : 0;
    return own | actions_in(rules, expr->x) | actions_in(rules, expr->y) | actions_in(rules, expr->z);
}

static unsigned actions_of_procedure(const Ruleset *rules, int procedure)
{
    unsigned actions = 0;
    for (int i = 0; procedure >= 0 && i < rules->procedures[procedure].step_count; i++) {
        const Step *step = &rules->procedures[procedure].steps[i];
        actions |= step->kind == STEP_CALL
                       ? actions_of_procedure(rules, step->procedure)
                       : actions_in(rules, step->value) | actions_in(rules, step->otherwise);
    }
    return actions;
}

bool verb_may_cause(const Ruleset *rules, const Verb *verb, Action action)
{
    unsigned actions = actions_in(rules, verb->then) | actions_of_procedure(rules, verb->procedure);
    for (const Phase *phase = rules->sequence.phases;
         phase < rules->sequence.phases + rules->sequence.phase_count; phase++)
        for (const Each *step = phase->steps; step < phase->steps + phase->step_count; step++)
            if (step->kind == EACH_ORDER && step_has_verb(step, (int)(verb - rules->verbs)))
                actions |= actions_in(rules, step->then) | actions_of_procedure(rules, step->procedure);
    return actions & 1U << action;
}

bool verb_goes_somewhere(const Ruleset *rules, const Verb *verb)
{
    if (verb_has_word(verb, WORD_DESTINATION))
        return true;
    return !verb_has_word(verb, WORD_TARGET) &&
           (verb_direction_fact(rules, verb) >= 0 || verb_first_fact(rules, verb, is_number) >= 0) &&
           verb_may_cause(rules, verb, ACTION_MOVE);
}

int verb_length_fact(const Ruleset *rules, const Verb *verb)
{
    int fact = verb_first_fact(rules, verb, is_number);
    return fact >= 0 && verb_goes_somewhere(rules, verb) ? fact : -1;
}

static bool goes_by(const Verb *verb, Meaning meaning)
{
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        for (int i = 0; i < form->words[0].spelling_count; i++)
            if (vocabulary_row(meaning, form->words[0].spellings[i]))
                return true;
    return false;
}

static bool reads_occupants(const Ruleset *rules, const Expr *expr)
{
    return expr && ((expr->kind == EXPR_ROLE && rules->roles[expr->index].engine == ENGINE_OCCUPANTS) ||
                    reads_occupants(rules, expr->x) || reads_occupants(rules, expr->y));
}

static bool is_only_for_tables(const Ruleset *rules, const Verb *verb)
{
    for (const Requirement *need = verb->requirements; need < verb->requirements + verb->requirement_count;
         need++)
        if (!need->when && need->that->kind == EXPR_NOT && need->that->x->kind == EXPR_FACT &&
            rules->facts[need->that->x->index].engine == ENGINE_ON_MAP)
            return true;
    return false;
}

bool verb_joins_by_standing(const Ruleset *rules, const Verb *verb)
{
    const Word *last = &verb->forms[0].words[verb->forms[0].word_count - 1];
    return last->kind == WORD_ROLE && !verb_has_word(verb, WORD_TARGET) &&
           (reads_occupants(rules, rules->roles[last->index].map) ||
            (goes_by(verb, SAYS_JOIN) && is_only_for_tables(rules, verb)));
}

/* With no word to go by, only a verb that may stand or that has a reach is taken to be one that shoots. */
static bool does(const Ruleset *rules, const Verb *verb, Meaning meaning, bool by_name)
{
    switch (meaning) {
    case SAYS_MOVE:
        return verb_goes_somewhere(rules, verb);
    case SAYS_TURN:
        return verb_has_word(verb, WORD_FACING) && (by_name || !verb_has_word(verb, WORD_DESTINATION) ||
                                                    verb_may_cause(rules, verb, ACTION_FACE));
    case SAYS_CHARGE:
        return verb_aims_at_enemy(verb) && (by_name || verb_may_cause(rules, verb, ACTION_ENGAGE));
    case SAYS_SHOOT:
        return verb_aims_at_enemy(verb) &&
               (by_name ||
                (verb->procedure >= 0 && (verb->standing || verb->reach) && !goes_by(verb, SAYS_CHARGE) &&
                 !verb_may_cause(rules, verb, ACTION_ENGAGE) && !verb_may_cause(rules, verb, ACTION_MOVE)));
    default:
        return by_name || verb_joins_by_standing(rules, verb);
    }
}

void verbs_for(const Ruleset *rules, Meaning meaning, Ints *verbs)
{
    for (int i = 0; i < rules->verb_count; i++) {
        if (goes_by(&rules->verbs[i], meaning) && does(rules, &rules->verbs[i], meaning, true)) {
            ints_add(verbs, i);
            return;
        }
    }
    for (int i = 0; i < rules->verb_count; i++)
        if (does(rules, &rules->verbs[i], meaning, false))
            ints_add(verbs, i);
}
