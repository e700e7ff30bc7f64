#include "battle/effects/questions.h"

/* Only so many are searched for a repeat, which keeps a huge battle's form quick to write. */
enum { LATEST_QUESTIONS = 500 };

Question question_for(const Engagement *engagement, QuestionKind kind)
{
    return (Question){kind, engagement->a, engagement->b,         engagement->a,     engagement->b,
                      -1,   VALUE_UNSET,   engagement->procedure, engagement->title, .reason = NULL};
}

static Question fact_question(const Engagement *engagement, int self, int foe, int fact)
{
    Question question = question_for(engagement, ASK_FACT);
    question.self = self;
    question.foe = foe;
    question.fact = fact;
    return question;
}

void questions_add(Questions *questions, Question question)
{
    GArray *asked = questions->asked;
    if (questions_for_player(asked)) {
        g_free(question.reason);
        return;
    }
    const Fact *fact = question.kind == ASK_FACT ? &questions->field->rules->facts[question.fact] : NULL;
    bool of_pair = fact && fact->of == OF_PAIR;
    bool personal = fact && !of_pair && fact->of != OF_SITUATION;
    for (guint i = MAX(asked->len, LATEST_QUESTIONS) - LATEST_QUESTIONS; i < asked->len; i++) {
        const Question *old = &g_array_index(asked, Question, i);
        bool same = old->self == question.self && (personal || old->foe == question.foe);
        if (old->kind == question.kind && old->fact == question.fact && old->radius == question.radius &&
            test_equal(&old->test, &question.test) &&
            (same || (of_pair && old->self == question.foe && old->foe == question.self))) {
            g_free(question.reason);
            return;
        }
    }
    g_array_append_val(asked, question);
}

static void list_fellows(const Engagement *engagement, Ints *units)
{
    const Helpers *helpers = engagement ? engagement->helpers : NULL;
    const Ints *lists[] = {helpers ? helpers->helpers[0] : NULL, helpers ? helpers->helpers[1] : NULL,
                           helpers ? helpers->targets : NULL};
    if (engagement)
        ints_add_pair(units, engagement->a, engagement->b);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        for (int j = 0; lists[i] && j < lists[i]->count; j++)
            ints_add(units, lists[i]->items[j]);
}

/* While the umpire is being asked, the turn may not yet be as it will, so no player is. */
static bool ask_player(Decider *decider, Decision *decision)
{
    const Asker *asker = (const Asker *)decider;
    Questions *questions = asker->questions;
    g_auto(Ints) fellows = {0};
    list_fellows(asker->engagement, &fellows);
    int number = questions->choices ? choices_settle(questions->choices, &fellows, decision) : 0;
    if (number == 0 && asker->made) {
        g_array_append_val(asker->made, *decision);
        g_array_index(asker->made, Decision, asker->made->len - 1).among = (Ints){0};
    }
    if (number == 0 || questions_waiting(questions))
        return number == 0;
    Question question = question_for(
        asker->engagement ? asker->engagement : &(Engagement){decision->subject, NOBODY, .procedure = -1},
        ASK_CHOICE);
    question.decision = *decision;
    question.decision.among = ints_copy(&decision->among);
    question.player = choices_player(questions->field->scenario, decision->chooser);
    question.number = number;
    g_array_append_val(questions->asked, question);
    return false;
}

Asker questions_asker(Questions *questions, const Engagement *engagement, GArray *made)
{
    return (Asker){{ask_player}, questions, engagement, made};
}

static void note_assumptions(Questions *questions, Query *query, const Engagement *engagement)
{
    const Procedure *procedure = &query->world.rules->procedures[engagement->procedure];
    for (int i = 0; i < procedure->fact_count; i++) {
        const Fact *fact = &query->world.rules->facts[procedure->facts[i]];
        if (!query->field->ground->judged[fact->of] || !fact->fallback || fact->quiet)
            continue;
        for (int party = 0; party < (fact->of == OF_PAIR || engagement->b == NOBODY ? 1 : 2); party++) {
            Question assumed = fact_question(engagement, party ? engagement->b : engagement->a,
                                             party ? engagement->a : engagement->b, procedure->facts[i]);
            assumed.claimed =
                eval_fact(&(Eval){.world = &query->world}, assumed.fact, view_of(assumed.self, assumed.foe));
            if (assumed.claimed != VALUE_NONE)
                g_array_append_val(questions->assumed, assumed);
        }
    }
}

/* All of an order's claims are put to the umpire together, so that he is not stopped once for each. */
static void ask_to_confirm(Questions *questions, const Query *query, const Engagement *engagement)
{
    Measures *measures = query->field->measures;
    g_auto(Ints) claims = {0};
    measures_claims_beside(measures, query->unconfirmed, &claims);
    for (int i = 0; i < claims.count; i += 3) {
        Question question =
            fact_question(engagement, claims.items[i], claims.items[i + 1], claims.items[i + 2]);
        Measured given = measures_get(measures, &query->occasion, question.self, question.foe, question.fact);
        question.claimed = given.value;
        if (given.unconfirmed != NO_CLAIM)
            questions_add(questions, question);
    }
}

static void ask_who_is_near(Questions *questions, Vicinity vicinity, const Engagement *engagement)
{
    Question question = question_for(engagement, ASK_WITHIN);
    question.a = entity_is_unit(questions->field->scenario, question.a) ? question.a : vicinity.centre;
    question.self = vicinity.centre;
    question.foe = NOBODY;
    question.radius = vicinity.radius;
    questions_add(questions, question);
}

bool questions_raise(Questions *questions, Query *query, const EvalError *error, const Engagement *engagement)
{
    if (error->kind != EVAL_MISSING && !query_awaits_umpire(query))
        return false;
    guint before = questions->asked->len;
    if (query->unmeasured.centre != NOBODY)
        ask_who_is_near(questions, query->unmeasured, engagement);
    if (query->unconfirmed != NO_CLAIM)
        ask_to_confirm(questions, query, engagement);
    if (error->kind == EVAL_MISSING)
        questions_add(questions, fact_question(engagement, error->self, error->foe, error->fact));
    if (questions->asked->len > before && engagement->procedure >= 0)
        note_assumptions(questions, query, engagement);
    return true;
}

bool questions_allow(Questions *questions, Query *query, const Expr *condition, const Engagement *engagement)
{
    Eval eval = {.world = &query->world};
    bool holds = eval_holds(&eval, condition, view_of(engagement->a, engagement->b));
    return !questions_raise(questions, query, &eval.error, engagement) && holds;
}
