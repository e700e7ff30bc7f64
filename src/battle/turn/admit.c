#include "battle/turn/admit_private.h"

#include "battle/cards/dealer.h"
#include "battle/field/witness.h"
#include "battle/orders/cause_wording.h"
#include "battle/orders/order_wording.h"
#include "battle/turn/lawful_private.h"
#include "battle/words/verb_sense.h"

typedef enum { DROPS_NOTHING, DROPS_MOVES, DROPS_ALL } Dropping;

/* Each table is laid out like the book's slots. */
typedef struct {
    Battlefield *field;
    Orders *orders;
    const PlanIntake *plans;
    Order **standing;  /* this turn's new standing orders */
    Order **old;       /* standing orders from earlier turns, under their first unit, */
    Order **under_way; /* and likewise unfinished moves */
    Order **fresh[2];  /* this turn's orders that are no renewals, lawful or not: ordinary, then standing */
    Dropping *cancelled;
} Admission;

static Order **slot_in(const Admission *admission, Order **table, int unit, const Order *order)
{
    const Battlefield *field = admission->field;
    return &table[(gsize)unit * field->rules->verb_count + order_verb(order, field->rules)->slot];
}

/* Whether a player has only sent back an order that already stands. */
static bool is_renewal(const Admission *admission, const Order *order)
{
    const Order *old = *slot_in(admission, order->standing ? admission->old : admission->under_way,
                                order->units.items[0], order);
    return old && order_renews(order, old, admission->field->scenario);
}

/* The order of its own kind, standing or not, that already has its place among the unit's orders. */
static const Order *rival_of(const Admission *admission, const Order *order, int unit)
{
    const Order *other = *slot_in(
        admission, order->standing ? admission->standing : admission->field->book->slots, unit, order);
    return other && other->standing == order->standing ? other : NULL;
}

static Cause *clash(const Admission *admission, const Order *order)
{
    for (int i = 0; i < order->units.count; i++) {
        const Order *other = rival_of(admission, order, order->units.items[i]);
        if (other)
            return CAUSE(CAUSE_ALREADY_ORDERED, .a = order->units.items[i],
                         .text = admit_wording(admission->field, other));
    }
    return NULL;
}

/* As things stand, and by what its own side knows. */
static bool would_act_unordered(Battlefield *field, const Order *order)
{
    const Expr *unordered = order_verb(order, field->rules)->unordered;
    if (!unordered)
        return false;
    g_auto(Query) query = query_begin(field, NULL);
    g_auto(Witness) witness = witness_begin(&query, order->side);
    bool would = false;
    for (int i = 0; i < order->units.count; i++)
        would |=
            eval_holds(&(Eval){.world = &witness.world}, unordered, view_of(order->units.items[i], NOBODY));
    return would || witness.asked_secret;
}

/* By its time much may have changed, so what would refuse it now is only pointed out. */
static void admit_waiting(const Admission *admission, Order *order)
{
    Battlefield *field = admission->field;
    g_autoptr(Cause) doubt = order->carried || order->after ? NULL : lawful_precheck_order(field, order);
    g_autofree char *words = cause_wording(doubt, field_wording_for(field, order->side));
    if (words)
        order_add_remark(order, "as things stand it could not: %s", words);
    const Verb *verb = order_verb(order, field->rules);
    if (order->plan.conditions[CLAUSE_IF] && !order->carried && would_act_unordered(field, order))
        order_add_remark(order, "while this waits, the unit will not %s without an order", verb->label);
    order->target = NOBODY;
    plan_intake_admit(admission->plans, order);
}

static void admit_new(Admission *admission, Order *order)
{
    Battlefield *field = admission->field;
    const Scenario *scenario = field->scenario;
    if (order->claims)
        measures_add(field->measures, order, order->units.items[0], order_first_target(order));
    for (int i = 1; order->claims && order->targets.count == 0 && i < order->units.count; i++)
        measures_add(field->measures, order, order->units.items[i], NOBODY);
    Cause *fault = order_verb(order, field->rules)->actor == ACTOR_UNIT ? clash(admission, order) : NULL;
    if (!fault && !order->standing && !order->carried && !scenario->both_bounds &&
        !order_acts_in(order, field->rules, field->clock.bound))
        fault = CAUSE(CAUSE_OTHER_BOUND, .a = entity_of_side(scenario, field->clock.bound));
    if (!fault && !order->carried)
        fault = cards_refuse_order(field, order);
    if (!fault && !order->carried)
        fault = lawful_precheck_order(field, order);
    if (fault) {
        order_settle(order, FATE_REFUSED, fault);
        return;
    }
    for (int i = 0; order->standing && i < order->units.count; i++)
        *slot_in(admission, admission->standing, order->units.items[i], order) = order;
    book_enter(field->book, order);
}

/* A standing order gives way only to another; an unfinished move, to any order for its phase. */
static bool is_replaced(const void *data, const Order *old, int unit)
{
    const Admission *admission = data;
    const Battlefield *field = admission->field;
    const Verb *verb = order_verb(old, field->rules);
    if (admission->cancelled[unit] >
            (old->standing && !verb_goes_somewhere(field->rules, verb) ? DROPS_MOVES : DROPS_NOTHING) ||
        !position_in_play(field->position, unit) || *slot_in(admission, admission->standing, unit, old))
        return true;
    for (int slot = 0; !old->standing && slot < field->rules->verb_count; slot++) {
        const Order *other = book_slots(field->book, unit)[slot];
        if (other && !other->standing &&
            (slot == verb->slot || order_verb(other, field->rules)->phase == verb->phase))
            return true;
    }
    return false;
}

static void mark_renewals(const Admission *admission)
{
    const GPtrArray *all = admission->orders->all;
    for (guint i = 0; i < all->len; i++) {
        Order *order = all->pdata[i];
        if (order->kind != ORDER_VERB || order->fate != FATE_WAITING ||
            order_verb(order, admission->field->rules)->actor != ACTOR_UNIT)
            continue;
        if (order->plan.waits) {
            order->carried |= order->after && order->after->carried;
            continue;
        }
        order->carried = is_renewal(admission, order);
        for (int j = 0; !order->carried && j < order->units.count; j++)
            *slot_in(admission, admission->fresh[order->standing], order->units.items[j], order) = order;
    }
}

/* The form prints what carries on, so a player may well leave that line in beside its replacement. */
static bool is_leftover(const Admission *admission, const Order *order)
{
    for (int i = 0; order->carried && !order->plan.waits && i < order->units.count; i++)
        if (*slot_in(admission, admission->fresh[order->standing], order->units.items[i], order))
            return true;
    return false;
}

static bool has_rival(const void *admission, const Order *order, int unit)
{
    return rival_of(admission, order, unit) != NULL;
}

/* It holds only for the units that no new order has taken. */
static void admit_leftover(Admission *admission, Order *order)
{
    const Order *rival = rival_of(admission, order, order->units.items[0]);
    int count = order->units.count;
    if (order_keep_units(order, has_rival, admission)) {
        admit_new(admission, order);
        return;
    }
    order->units.count = count;
    order_settle(order, FATE_FAILED, CAUSE(CAUSE_REPLACED, .text = admit_wording(admission->field, rival)));
}

static int by_player(gconstpointer left, gconstpointer right)
{
    return (*(Order *const *)left)->player - (*(Order *const *)right)->player;
}

static bool is_superseded(const void *data, const Order *old, int unit)
{
    const Admission *admission = data;
    return admission->cancelled[unit] == DROPS_ALL || !position_in_play(admission->field->position, unit) ||
           plan_intake_successor(admission->plans, old, unit);
}

/* A condition outlasts plain orders. The player is told if a new one has taken its place. */
static void renew_conditional(const Admission *admission, Order *old)
{
    const Battlefield *field = admission->field;
    int count = old->units.count;
    const Order *newer = plan_intake_successor(admission->plans, old, old->units.items[0]);
    if (order_keep_units(old, is_superseded, admission)) {
        orders_add_carried(admission->orders, old, field->rules);
    } else if (newer) {
        old->units.count = count;
        order_settle(old, FATE_FAILED, CAUSE(CAUSE_REPLACED, .text = admit_wording(field, newer)));
        g_ptr_array_add(admission->orders->all, order_copy(old));
    }
}

static void admit_old(const Admission *admission)
{
    Battlefield *field = admission->field;
    GPtrArray *all = admission->orders->all;
    guint first = all->len;
    for (guint i = 0; i < field->position->standing->len; i++) {
        const Order *old = field->position->standing->pdata[i];
        Order *order = order_copy(old);
        if (!old->plan.conditions[CLAUSE_IF] && order_keep_units(order, is_replaced, admission))
            orders_add_carried(admission->orders, order, field->rules);
        else if (old->plan.conditions[CLAUSE_IF] && !plan_intake_is_renewed(admission->plans, old))
            renew_conditional(admission, order);
        order_free(order);
    }
    for (guint i = first; i < all->len; i++) {
        Order *order = all->pdata[i];
        order->text = admit_wording(field, order);
        if (order->fate == FATE_WAITING)
            (order->plan.waits ? book_hold : book_enter)(field->book, order);
    }
}

static bool is_second_order(const Order *order)
{
    return order->fate == FATE_REFUSED && order->reason && order->reason->kind == CAUSE_ALREADY_ORDERED;
}

/* Nothing is lost when an order that is given twice is taken once, so nobody is told of it as a fault. */
static void mark_repeats(const Orders *orders, const Scenario *scenario)
{
    guint end = orders->all->len;
    while (end > 0 && !is_second_order(orders->all->pdata[end - 1]))
        end--;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < end; i++) {
        Order *order = orders->all->pdata[i];
        g_autofree char *wording = order->after ? NULL : order_line_wording(order, scenario);
        const Order *first = wording ? g_hash_table_lookup(taken, wording) : NULL;
        if (wording && order->fate != FATE_REFUSED)
            g_hash_table_insert(taken, g_steal_pointer(&wording), order);
        else if (first && first->site.line != order->site.line && is_second_order(order))
            for (; order; order = order->plan.next)
                order->repeats = first->site.line;
    }
}

void admit_orders(Battlefield *field, Orders *orders, bool played)
{
    const Scenario *scenario = field->scenario;
    GPtrArray *all = orders->all;
    gsize slots = (gsize)scenario->unit_count * field->rules->verb_count;
    g_autofree Order **tables = g_new0(Order *, 5 * slots + 1);
    g_autofree Dropping *cancelled = g_new0(Dropping, scenario->unit_count + 1);
    formations_thin(field, orders);
    g_autoptr(PlanIntake) plans = plan_intake_new(field, all);
    Admission admission = {.field = field,
                           .orders = orders,
                           .plans = plans,
                           .standing = tables,
                           .old = tables + slots,
                           .under_way = tables + 2 * slots,
                           .fresh = {tables + 3 * slots, tables + 4 * slots},
                           .cancelled = cancelled};
    for (guint i = 0; i < field->position->standing->len; i++) {
        Order *old = field->position->standing->pdata[i];
        if (!old->plan.conditions[CLAUSE_IF])
            *slot_in(&admission, old->standing ? admission.old : admission.under_way, old->units.items[0],
                     old) = old;
    }
    mark_renewals(&admission);
    for (guint i = 0; i < all->len; i++) {
        Order *order = all->pdata[i];
        if (order->fate != FATE_WAITING || order_is_the_umpires(order) || order->kind == ORDER_CHOICE ||
            order->kind == ORDER_REPLY)
            continue;
        if (order->kind == ORDER_VERB) {
            order->player =
                order->player < 0 ? scenario_player_of(scenario, order->units.items[0]) : order->player;
            if (order->plan.waits)
                admit_waiting(&admission, order);
            else if (!is_leftover(&admission, order))
                admit_new(&admission, order);
            continue;
        }
        for (int j = 0; j < order->units.count; j++)
            cancelled[order->units.items[j]] =
                MAX(cancelled[order->units.items[j]], order->stays ? DROPS_MOVES : DROPS_ALL);
        if (played)
            order_settle(order, FATE_DONE, NULL);
    }
    for (guint i = 0; i < all->len; i++) {
        Order *order = all->pdata[i];
        if (order->fate == FATE_WAITING && is_leftover(&admission, order))
            admit_leftover(&admission, order);
    }
    mark_repeats(orders, scenario);
    if (played)
        admit_old(&admission);
    g_ptr_array_sort(field->book->queue, by_player);
    g_ptr_array_sort(field->book->planned, by_player);
}
