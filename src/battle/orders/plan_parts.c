/* Giving each order of a line the marks that belong to its part. */
#include "battle/orders/plan_marks_private.h"

#include "battle/conditions/condition_wording.h"
#include "battle/words/vocabulary.h"

/* The rule set's own order whose wording is "if" and then these two; or NULL. */
static Order *read_as_own(Reading condition, Reading deed, const Ints *units)
{
    g_autoptr(GArray) tokens = g_array_new(FALSE, FALSE, sizeof(Token));
    g_array_append_vals(tokens, &(Token){.text = (char *)"if"}, 1);
    vocabulary_take(&condition, SAYS_IT_IS, NULL);
    if (reading_take(&condition, "attacked"))
        g_array_append_vals(tokens, &(Token){.text = (char *)"charged"}, 1);
    g_array_append_vals(tokens, condition.tokens + condition.at, condition.end - condition.at);
    g_array_append_vals(tokens, deed.tokens + deed.at, deed.end - deed.at);
    return read_verb_on_trial(
        reading_begin(deed.position, deed.side, (const Token *)tokens->data, tokens->len), units);
}

/* The same by its standard wording, in which it will be saved and sent back. */
static Order *reword_as_own(const Reading *part, const Condition *condition, const Order *order)
{
    g_autofree char *when = condition_wording(condition, part->scenario);
    g_autofree char *what = order_deed_wording(order, part->scenario);
    g_autoptr(GArray) first = words_split(when), second = words_split(what);
    return read_as_own(reading_begin(part->position, part->side, (const Token *)first->data, first->len),
                       reading_begin(part->position, part->side, (const Token *)second->data, second->len),
                       &order->units);
}

/* "form square if attacked" is the rule set's own "if charged form square", where it has that. */
static bool reads_as_own(const PlanReader *plan, const PlanMark *mark, Reading part, Order *order)
{
    Reading opening = reading_begin(part.position, part.side, &(Token){.text = (char *)"if"}, 1);
    if (!reading_begins_verb(&opening, reading_is))
        return false;
    Reading words = plan->line;
    words.at = mark->first;
    words.end = mark->last;
    bool always = reading_take(&part, "always");
    Order *own = read_as_own(words, part, &order->units);
    if (!own && order->kind == ORDER_VERB && order->fate != FATE_REFUSED)
        own = reword_as_own(&part, mark->condition, order);
    if (!own)
        return false;
    own->standing = always || order->standing;
    own->gathered = order->gathered;
    own->site = order->site;
    own->player = order->player;
    own->text = g_steal_pointer(&order->text);
    own->plan = order->plan;
    order->plan = (Plan){0};
    Order general = *order;
    *order = *own;
    *own = general;
    order_free(own);
    return true;
}

static void add_clause(const PlanReader *plan, const PlanMark *mark, const Reading *part, Order *order)
{
    Condition **condition = &order->plan.conditions[mark->clause];
    if (*condition)
        order_refuse(order, g_strdup_printf("an order has one '%s': join its conditions with 'and' or 'or'",
                                            clause_word(mark->clause)));
    else if (mark->clause != CLAUSE_IF || !reads_as_own(plan, mark, *part, order))
        *condition = g_array_ref(mark->condition);
}

/* "countercharge" needs no "if charged". */
static void imply_blow(Order *order, Hostility blow)
{
    ConditionTest test = {blow == HOSTILE_FIRE ? TEST_FIRED_ON : TEST_ATTACKED, .subject = WHO_SELF,
                          .object = WHO_ENEMY};
    order->plan.conditions[CLAUSE_IF] = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof test), &test, 1);
}

static void aim_at_culprit(PlanReader *plan, Order *order, Hostility blow)
{
    if (!plan->has_culprit && blow && !order->plan.conditions[CLAUSE_IF]) {
        imply_blow(order, blow);
        plan->has_culprit = true;
    }
    int named = NOBODY;
    const Condition *condition = order->plan.conditions[CLAUSE_IF];
    for (guint i = 0; condition && i < condition->len; i++)
        if (entity_side(plan->line.scenario, MAX(condition_test(condition, i)->subject, NOBODY)) ==
            !order->side)
            named = condition_test(condition, i)->subject;
    for (int i = 0; i < order->targets.count; i++) {
        if (order->targets.items[i] != TARGET_NEAREST)
            continue;
        order->targets.items[i] = plan->has_culprit || named == NOBODY ? TARGET_CULPRIT : named;
        if (!plan->has_culprit && named == NOBODY)
            order_refuse(
                order,
                g_strdup("the condition does not say which enemy is meant: name him, or write 'nearest'"));
        return;
    }
}

void plan_reader_part(PlanReader *plan, const Reading *part, Order *order)
{
    size_t reach = 0;
    for (int i = part->at; i < part->end; i++)
        reach = MAX(reach, part->tokens[i].end);
    const PlanMark *culprit = NULL;
    bool apart = false;
    for (; plan->marks_used < plan->marks->len; plan->marks_used++) {
        const PlanMark *mark = &g_array_index(plan->marks, PlanMark, plan->marks_used);
        if (mark->anchor > reach)
            break;
        if (mark->condition)
            add_clause(plan, mark, part, order);
        if (mark->fault)
            order_refuse(order, g_strdup(mark->fault));
        culprit = mark->blow || mark->kind == MARK_CULPRIT ? mark : culprit;
        apart |= mark->kind == MARK_APART;
        order->standing |= mark->kind == MARK_ALWAYS;
        order->plan.then |= mark->kind == MARK_THEN;
    }
    order->plan.apart = apart;
    plan->has_culprit =
        (plan->has_culprit && !apart) || condition_has_culprit(order->plan.conditions[CLAUSE_IF]);
    if (culprit && order->fate != FATE_REFUSED)
        aim_at_culprit(plan, order, culprit->blow);
    plan->has_culprit |= condition_has_culprit(order->plan.conditions[CLAUSE_UNTIL]);
    /* A march goes on by itself, and ends when it arrives. */
    order->standing |= order->plan.conditions[CLAUSE_UNTIL] && order->destination == NOBODY;
    if (order->kind != ORDER_VERB && order->fate != FATE_REFUSED && order_has_condition(order))
        order_refuse(
            order,
            g_strdup("this cannot wait for a condition: to stop an order, give that order an 'until'"));
}

/* No order goes ahead without a condition that was meant for it. */
static void refuse_for_marks_left(const PlanReader *plan)
{
    GPtrArray *all = plan->sender->orders->all;
    for (guint i = plan->marks_used; i < plan->marks->len; i++) {
        const PlanMark *mark = &g_array_index(plan->marks, PlanMark, i);
        bool understood = false;
        for (guint j = plan->first_order; (mark->fault || mark->condition) && j < all->len; j++) {
            Order *order = all->pdata[j];
            if (mark->condition && order->fate != FATE_REFUSED)
                order_refuse(order, g_strdup("the condition has no order to go with it"));
            understood |= order->fate != FATE_REFUSED;
        }
        if (!mark->fault)
            continue;
        if (!understood)
            g_ptr_array_set_size(all, (gint)plan->first_order);
        order_refuse(sender_add_order(plan->sender, ORDER_UNREAD), g_strdup(mark->fault));
    }
}

void plan_reader_close(PlanReader *plan)
{
    refuse_for_marks_left(plan);
    orders_link_line(plan->sender->orders, plan->first_order, plan->line.scenario->rules);
    g_array_unref(plan->kept);
    g_array_unref(plan->marks);
    g_free(plan);
}
