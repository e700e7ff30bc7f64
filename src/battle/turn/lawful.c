#include "battle/turn/lawful_private.h"

#include "battle/turn/retell_private.h"

static bool is_unmet(Eval *eval, const Requirement *need, int unit, int target)
{
    View view = view_of(unit, target);
    return eval_holds(eval, need->when, view) && !eval_holds(eval, need->that, view);
}

static Cause *own_words(Eval *eval, const Requirement *need, int unit, int target)
{
    return CAUSE(CAUSE_WORDS, .text = eval_phrase(eval, &need->reason, view_of(unit, target)));
}

Verdict lawful_try(Battlefield *field, Questions *questions, Order *order, int unit, int target,
                   Cause **reason)
{
    const Verb *verb = order_verb(order, field->rules);
    Engagement engagement = engagement_of_order(field->rules, order, unit, target);
    g_auto(Query) query = query_begin(field, order);
    for (int i = 0; i < verb->requirement_count; i++) {
        Eval eval = {.world = &query.world};
        bool unmet = is_unmet(&eval, &verb->requirements[i], unit, target);
        if (questions_raise(questions, &query, &eval.error, &engagement))
            return VERDICT_UNKNOWN;
        if (unmet && reason)
            *reason = order_cause_for(order, unit,
                                      field->scenario->secrets
                                          ? retell_unmet(&query, &engagement)
                                          : own_words(&eval, &verb->requirements[i], unit, target));
        if (unmet)
            return VERDICT_NO;
    }
    return VERDICT_YES;
}

bool lawful_at_a_glance(Battlefield *field, Order *order, int unit, int target)
{
    const Verb *verb = order_verb(order, field->rules);
    g_auto(Query) query = query_begin(field, order);
    Eval eval = {.world = &query.world};
    for (int i = 0; i < verb->requirement_count; i++)
        if (is_unmet(&eval, &verb->requirements[i], unit, target) || eval.error.kind)
            return false;
    return true;
}

Cause *lawful_precheck(Battlefield *field, int bound, bool measures_may_change, Order *order, int unit,
                       int target)
{
    const Verb *verb = order_verb(order, field->rules);
    Engagement engagement = engagement_of_order(field->rules, order, unit, target);
    for (int i = 0; i < verb->requirement_count; i++) {
        const Requirement *need = &verb->requirements[i];
        g_auto(Query) query = query_begin(field, order);
        query.occasion = (Occasion){bound, order, .prechecking = true};
        query.measures_may_change = measures_may_change;
        Eval eval = {.world = &query.world};
        if (need->late || !is_unmet(&eval, need, unit, target) || eval.error.kind || query.read_mutable)
            continue;
        /* Nor must a refusal turn on a secret. */
        g_autoptr(Cause) cause = field->scenario->secrets ? retell_plainly_unmet(&query, need, &engagement)
                                                          : own_words(&eval, need, unit, target);
        if (cause && !(field->scenario->secrets && query.read_mutable))
            return order_cause_for(order, unit, g_steal_pointer(&cause));
    }
    return NULL;
}

Cause *lawful_precheck_order(Battlefield *field, Order *order)
{
    bool both_bounds = field->scenario->both_bounds;
    bool again = order->standing || (both_bounds && order_verb(order, field->rules)->either_bound);
    g_autoptr(Cause) first = NULL;
    for (int i = 0; i < MAX(order->targets.count, 1); i++) {
        int target = order->targets.count > 0 ? order->targets.items[i] : NOBODY;
        order->target = MAX(target, NOBODY);
        g_autoptr(Cause) reason = NULL;
        for (int k = -1; k < order->also.count; k++) {
            int named = k < 0 ? target : order->also.items[k];
            for (int j = 0; !reason && j < order->units.count; j++)
                reason = lawful_precheck(field, both_bounds ? order->side : field->clock.bound, again, order,
                                         order->units.items[j],
                                         named <= TARGET_NEAREST ? entity_of_battle(field->scenario) : named);
        }
        if (!reason)
            return NULL;
        if (!first)
            first = g_steal_pointer(&reason);
    }
    return g_steal_pointer(&first);
}
