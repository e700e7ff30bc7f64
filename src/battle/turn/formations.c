/* Orders that were given to a formation by its name. */
#include "battle/turn/admit_private.h"

#include "battle/orders/orders.h"
#include "battle/turn/lawful_private.h"
#include "battle/words/verb_sense.h"

enum { MOST_REMARKS = 8 };

/* For each unit, its own order in each slot; then its own order to stay. */
typedef struct {
    const Ruleset *rules;
    const Order **own;
} OwnOrders;

static const Order **own_order(const OwnOrders *orders, int unit, const Order *order)
{
    int slots = orders->rules->verb_count;
    return &orders->own[(gsize)unit * (slots + 1) + (order ? order_verb(order, orders->rules)->slot : slots)];
}

static bool is_for_now(const Order *order)
{
    return order->kind == ORDER_VERB && order->fate == FATE_WAITING && !order->plan.waits;
}

static Cause *why_left_out(Battlefield *field, const OwnOrders *orders, Order *order, int unit)
{
    const Order *own = *own_order(orders, unit, order);
    own = own && own->standing == order->standing ? own : NULL;
    if (!own && *own_order(orders, unit, NULL) &&
        verb_goes_somewhere(field->rules, order_verb(order, field->rules)))
        own = *own_order(orders, unit, NULL);
    if (own)
        return CAUSE(CAUSE_WORDS, .text = g_strdup("it has an order of its own"));
    Order alone = *order;
    alone.units = (Ints){&unit, 1, 1};
    return lawful_precheck_order(field, &alone);
}

static void thin(Battlefield *field, const OwnOrders *orders, Order *order)
{
    g_autoptr(Cause) first = NULL;
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_auto(Ints) kept = {0};
    for (int i = 0; i < order->units.count; i++) {
        int unit = order->units.items[i];
        g_autoptr(Cause) cause = why_left_out(field, orders, order, unit);
        if (!cause) {
            ints_add(&kept, unit);
            continue;
        }
        g_autofree char *words = cause_wording(cause, field_wording_for(field, order->side));
        if (i - kept.count < MOST_REMARKS)
            g_string_append_printf(remarks, "; %s is left out, as %s", entity_id(field->scenario, unit),
                                   words);
        first = first ? first : g_steal_pointer(&cause);
    }
    if (kept.count == 0) {
        order_fail(order, g_steal_pointer(&first));
    } else if (first) {
        order_add_remark(order, "%s", remarks->str + 2);
        ints_clear(&order->units);
        order->units = ints_copy(&kept);
    }
}

void formations_thin(Battlefield *field, const Orders *orders)
{
    const GPtrArray *all = orders->all;
    guint first = 0;
    while (first < all->len && !((const Order *)all->pdata[first])->gathered)
        first++;
    if (first == all->len)
        return;
    g_autofree const Order **table =
        g_new0(const Order *, (gsize)field->scenario->unit_count *(field->rules->verb_count + 1));
    OwnOrders own = {field->rules, table};
    for (guint i = 0; i < all->len; i++) {
        const Order *order = all->pdata[i];
        bool stays = order->stays && order->fate == FATE_WAITING;
        bool counts = (stays || is_for_now(order)) && entity_is_unit(field->scenario, order->units.items[0]);
        for (int j = 0; !order->gathered && counts && j < order->units.count; j++)
            *own_order(&own, order->units.items[j], stays ? NULL : order) = order;
    }
    for (guint i = first; i < all->len; i++) {
        Order *order = all->pdata[i];
        if (order->gathered && is_for_now(order))
            thin(field, &own, order);
    }
}
