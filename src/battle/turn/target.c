/* Choosing an order's target. */
#include "battle/turn/execute_private.h"

#include "battle/orders/cause_wording.h"
#include "battle/turn/lawful_private.h"

typedef struct {
    Battlefield *field;
    Questions *questions;
    OrderLists *lines;
    Order *order;
} Aim;

static Verdict try_target(const Aim *aim, int target, Cause **reason)
{
    Battlefield *field = aim->field;
    Order *order = aim->order;
    bool known = position_knows(field->position, order->side, target);
    if (!known || !position_in_play(field->position, target)) {
        if (reason)
            *reason = CAUSE(known ? CAUSE_TARGET_GONE : CAUSE_TARGET_UNSEEN, .a = target);
        return VERDICT_NO;
    }
    order->target = target = field->ground->aiming_point(field->position, target, order->units.items[0]);
    Verdict verdict = VERDICT_YES;
    for (int i = 0; verdict == VERDICT_YES && i < order->units.count; i++)
        if (book_takes_part(field->book, order, order->units.items[i]))
            verdict = lawful_try(field, aim->questions, order, order->units.items[i], target, reason);
    if (verdict == VERDICT_YES)
        book_aim(field->book, order, target);
    return verdict;
}

static Verdict ask_nearest(const Aim *aim, Cause **reason)
{
    Battlefield *field = aim->field;
    int unit = aim->order->units.items[0];
    Order *answer = umpire_lines_find(aim->lines, field->clock.bound, ORDER_NEAREST, unit, -1);
    if (answer) {
        answer->progress = FATE_DONE;
        return answer->object == NOBODY ? VERDICT_NO : try_target(aim, answer->object, reason);
    }
    /* The umpire is spared the question if no target at all would do. */
    *reason =
        lawful_precheck(field, field->clock.bound, true, aim->order, unit, entity_of_battle(field->scenario));
    if (*reason)
        return VERDICT_NO;
    Engagement engagement = engagement_of_order(field->rules, aim->order, unit, NOBODY);
    questions_add(aim->questions, question_for(&engagement, ASK_NEAREST));
    return VERDICT_UNKNOWN;
}

/* A unit that has no orders answers one that is aiming at it before looking for the nearest. */
static Verdict try_nearest(const Aim *aim, Cause **reason)
{
    Battlefield *field = aim->field;
    const Order *order = aim->order;
    const Verb *verb = order_verb(order, field->rules);
    int unit = order->units.items[0];
    g_auto(Query) query = query_begin(field, NULL);
    g_auto(Ints) near = {0};
    if (!field->ground->units_nearest(field->position, unit,
                                      query_value(&query, verb->reach, unit, NOBODY, 0, USUAL_REACH), &near))
        return ask_nearest(aim, reason);
    Verdict verdict = VERDICT_NO;
    for (int answering = order->unordered; answering >= 0; answering--) {
        for (int i = 0; verdict == VERDICT_NO && i < near.count; i++) {
            int other = near.items[i];
            if ((field->scenario->units[other].side == order->side) == (verb->target == TARGET_FRIEND) &&
                !ints_has(&order->units, other) &&
                (order->unordered && book_is_aimed_at(field->book, other, order->verb, unit)) == answering)
                verdict = try_target(aim, other, NULL);
        }
    }
    return verdict;
}

/* It goes ahead against as many of them as are lawful. */
static Verdict try_together(const Aim *aim, Cause **reason)
{
    Order *order = aim->order;
    g_auto(Ints) lawful = {0};
    g_autoptr(Cause) reasons = NULL;
    order->engaged.count = 0;
    for (int i = -1; i < order->also.count; i++) {
        int target = i < 0 ? order_target(order, 0) : order->also.items[i];
        Cause *why = NULL;
        Verdict verdict = try_target(aim, target, &why);
        if (verdict == VERDICT_YES)
            ints_add_once(&lawful, order->target);
        else if (verdict == VERDICT_NO)
            reasons = cause_join(reasons, CAUSE(CAUSE_MEMBER, .a = target, .next = why));
    }
    if (questions_waiting(aim->questions))
        return VERDICT_UNKNOWN;
    for (int i = 1; i < lawful.count; i++)
        ints_add(&order->engaged, lawful.items[i]);
    book_aim(aim->field->book, order, lawful.count ? lawful.items[0] : NOBODY);
    if (lawful.count == 0) {
        *reason = g_steal_pointer(&reasons);
        return VERDICT_NO;
    }
    g_autofree char *words = cause_wording(reasons, field_wording_for(aim->field, order->side));
    if (words)
        order_add_remark(order, "it left out %s", words);
    return VERDICT_YES;
}

Verdict target_choose(Battlefield *field, Questions *questions, OrderLists *lines, Order *order,
                      Cause **reason)
{
    const Aim aim = {field, questions, lines, order};
    if (order->targets.count == 0)
        return try_target(&aim, NOBODY, reason);
    if (order->also.count > 0 && !order->plan.reaction)
        return try_together(&aim, reason);
    order->engaged.count = 0;
    g_autoptr(Cause) reasons = NULL;
    for (int i = 0; i < (order->plan.reaction ? 1 : order->targets.count); i++) {
        int target = order_target(order, i);
        Cause *why = NULL;
        Verdict verdict = target == TARGET_NEAREST ? try_nearest(&aim, &why) : try_target(&aim, target, &why);
        if (verdict != VERDICT_NO)
            return verdict;
        reasons = cause_join(reasons, why ? why : CAUSE(i > 0 ? CAUSE_NO_OTHER_TARGET : CAUSE_NO_TARGET));
    }
    order->target = NOBODY;
    *reason = g_steal_pointer(&reasons);
    return VERDICT_NO;
}
