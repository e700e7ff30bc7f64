/* Admitting orders that wait for a condition. */
#include "battle/turn/admit_private.h"

#include "battle/orders/order_wording.h"

struct PlanIntake {
    Battlefield *field;
    OrderLists *fresh;   /* each unit's new conditional orders */
    GHashTable *renewed; /* of the position's orders */
};

static void list_under(OrderLists *lists, int unit, Order *order)
{
    const GPtrArray *list = order_lists_get(lists, unit);
    if (!list || list->len <= MOST_WAITING_ORDERS)
        order_lists_add(lists, unit, order);
}

static bool heads_a_plan(const Order *order)
{
    return order->kind == ORDER_VERB && order->plan.conditions[CLAUSE_IF] && !order->after;
}

PlanIntake *plan_intake_new(Battlefield *field, const GPtrArray *all)
{
    PlanIntake *intake = g_new(PlanIntake, 1);
    *intake = (PlanIntake){field, order_lists_new(), g_hash_table_new(NULL, NULL)};
    g_autoptr(GHashTable) old = order_lists_new();
    for (guint i = 0; i < field->position->standing->len; i++) {
        Order *order = field->position->standing->pdata[i];
        if (heads_a_plan(order))
            list_under(old, order->units.items[0], order);
    }
    for (guint i = 0; i < all->len; i++) {
        Order *order = all->pdata[i];
        if (!heads_a_plan(order) || order->fate != FATE_WAITING)
            continue;
        const GPtrArray *earlier = order_lists_get(old, order->units.items[0]);
        for (guint j = 0; earlier && !order->carried && j < earlier->len; j++)
            order->carried = order_renews(order, earlier->pdata[j], field->scenario) &&
                             g_hash_table_add(intake->renewed, earlier->pdata[j]);
        for (int j = 0; !order->carried && j < order->units.count; j++)
            list_under(intake->fresh, order->units.items[j], order);
    }
    return intake;
}

void plan_intake_free(PlanIntake *intake)
{
    g_hash_table_unref(intake->fresh);
    g_hash_table_unref(intake->renewed);
    g_free(intake);
}

/* In how many ways two orders are alike, of their condition and their slot. */
static int likeness(const Ruleset *rules, const Order *one, const Order *other)
{
    return condition_equal(one->plan.conditions[CLAUSE_IF], other->plan.conditions[CLAUSE_IF]) +
           (order_verb(one, rules)->slot == order_verb(other, rules)->slot);
}

static const Order *first_like(const PlanIntake *intake, const GPtrArray *list, const Order *order, int ways)
{
    for (guint i = 0; list && i < list->len; i++) {
        const Order *other = list->pdata[i];
        if (heads_a_plan(other) && likeness(intake->field->rules, order, other) >= ways)
            return other;
    }
    return NULL;
}

void plan_intake_admit(const PlanIntake *intake, Order *order)
{
    const Battlefield *field = intake->field;
    int unit = order->units.items[0];
    const GPtrArray *admitted = order_lists_get(field->book->planned_for, unit);
    const GPtrArray *fresh = order_lists_get(intake->fresh, unit);
    const Order *newer = heads_a_plan(order) && order->carried ? first_like(intake, fresh, order, 2) : NULL;
    const Order *rival = heads_a_plan(order) ? first_like(intake, admitted, order, 2) : NULL;
    if (newer)
        order_settle(order, FATE_FAILED, CAUSE(CAUSE_REPLACED, .text = admit_wording(field, newer)));
    else if (rival)
        order_settle(order, FATE_REFUSED,
                     CAUSE(CAUSE_ALREADY_ORDERED, .a = unit, .text = admit_wording(field, rival)));
    else if (admitted && admitted->len >= MOST_WAITING_ORDERS)
        order_settle(order, FATE_REFUSED,
                     CAUSE(CAUSE_TOO_MANY_WAIT, .a = unit, .amount = MOST_WAITING_ORDERS));
    else if (order->after && order->after->fate >= FATE_FAILED)
        order_settle(order, order->after->fate, CAUSE(CAUSE_EARLIER_FAILED));
    else
        book_hold(field->book, order);
}

bool plan_intake_is_renewed(const PlanIntake *intake, const Order *old)
{
    return g_hash_table_contains(intake->renewed, old);
}

/* The player is taken to have edited the line, in its condition or in its order. */
const Order *plan_intake_successor(const PlanIntake *intake, const Order *old, int unit)
{
    const Order *newer = first_like(intake, order_lists_get(intake->fresh, unit), old, 1);
    return newer && newer->fate != FATE_REFUSED ? newer : NULL;
}
