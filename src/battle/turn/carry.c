#include "battle/turn/carry_private.h"

#include "battle/turn/admit_private.h"
#include "battle/turn/plans_private.h"

typedef struct {
    Battlefield *field;
    GHashTable
        *claims; /* from claim_key() to the Order that has waited for that slot, and has it next turn */
} Carrier;

static gpointer claim_key(const Battlefield *field, int unit, const Order *order, bool standing)
{
    return GSIZE_TO_POINTER(
        ((gsize)unit * field->rules->verb_count + order_verb(order, field->rules)->slot) * 2 + standing);
}

static bool is_conditional(const Order *order)
{
    return order->plan.conditions[CLAUSE_IF] != NULL;
}

/* Its time has come, but not its step. */
static bool is_due(const Order *order)
{
    return order->plan.held && !order->plan.ended && order->plan.is_next &&
           (order->plan.met || !is_conditional(order));
}

/* Those whose conditions were met come first. */
static void claim_slots(const Carrier *carrier)
{
    const Battlefield *field = carrier->field;
    for (guint i = 0; i < 2 * field->book->planned->len; i++) {
        Order *order = field->book->planned->pdata[i % field->book->planned->len];
        bool stands = order->standing && !is_conditional(order);
        bool begun = stands && order->plan.waits && !order->plan.held && !order->plan.ended;
        if (is_conditional(order) != (i < field->book->planned->len) || !(begun || is_due(order)))
            continue;
        for (int j = 0; j < order->units.count; j++) {
            gpointer key = claim_key(field, order->units.items[j], order, stands);
            if (!g_hash_table_contains(carrier->claims, key))
                g_hash_table_insert(carrier->claims, key, order);
        }
    }
}

/* The order that takes this one's place with a unit next turn, or NULL. */
static const Order *successor(const Carrier *carrier, const Order *order, bool standing, int unit)
{
    const Order *claimant =
        g_hash_table_lookup(carrier->claims, claim_key(carrier->field, unit, order, standing));
    return claimant == order ? NULL : claimant;
}

typedef struct {
    const Carrier *carrier;
    const Order *order;
} Carrying;

static bool drops_out(const void *data, const Order *next, int unit)
{
    const Carrying *carrying = data;
    const Battlefield *field = carrying->carrier->field;
    if (!position_in_play(field->position, unit))
        return true;
    return !is_conditional(next) && (successor(carrying->carrier, carrying->order, next->standing, unit) ||
                                     (!next->standing && !carrying->order->plan.held &&
                                      !book_takes_part(field->book, carrying->order, unit)));
}

static bool is_in_reach(const Position *position, const Order *order, int entity)
{
    return entity < 0 ||
           (position_in_play(position, entity) && position_knows(position, order->side, entity));
}

/* A condition may be waiting for just that unit to be destroyed. */
static bool can_be_judged(const Position *position, const Order *order, const Condition *condition)
{
    bool of_loss = false;
    for (guint i = 0; condition && i < condition->len; i++)
        of_loss |= condition_test(condition, i)->kind == TEST_GONE;
    g_auto(Ints) names = {0};
    condition_names(condition, &names);
    for (int i = 0; i < names.count; i++)
        if (!position_knows(position, order->side, names.items[i]) ||
            (!of_loss && entity_is_unit(position->scenario, names.items[i]) &&
             position->units[names.items[i]].state == UNIT_GONE))
            return false;
    return true;
}

/* Drops the targets that are gone or out of sight. False if the order cannot do without what it names. */
static bool prune(const Position *position, Order *order)
{
    int named = order->targets.count;
    order->targets.count = 0;
    for (int i = 0; i < named; i++)
        if (is_in_reach(position, order, order->targets.items[i]))
            order->targets.items[order->targets.count++] = order->targets.items[i];
    int also = order->also.count;
    order->also.count = 0;
    for (int i = 0; i < also; i++)
        if (is_in_reach(position, order, order->also.items[i]))
            ints_add(order->targets.count ? &order->also : &order->targets, order->also.items[i]);
    bool whole = (order->targets.count > 0 || named == 0) && is_in_reach(position, order, order->destination);
    for (int i = 0; i < order->links.count; i += 2)
        whole &= position_in_play(position, order->links.items[i + 1]);
    for (int clause = 0; clause < CLAUSE_COUNT; clause++)
        whole &= can_be_judged(position, order, order->plan.conditions[clause]);
    return whole;
}

/* Puts a copy in the position, if anything is left of it: `afresh`, or as far as it has got. */
static bool carry_over(const Carrier *carrier, const Order *order, bool afresh)
{
    Position *position = carrier->field->position;
    Order *next =
        afresh ? order_carried(order, position->scenario) : order_under_way(order, position->scenario);
    if (position->over || !order_keep_units(next, drops_out, &(Carrying){carrier, order}) ||
        !prune(position, next)) {
        order_free(next);
        return false;
    }
    for (Order *part = next; part->plan.sequel; part = part->plan.sequel) {
        if (!prune(position, part->plan.sequel)) {
            g_clear_pointer(&part->plan.sequel, order_free);
            break;
        }
    }
    g_ptr_array_add(position->standing, next);
    return true;
}

static void note_lapse(const Battlefield *field, Order *order)
{
    if (!field->position->over && order_has_survivor(order, field->position))
        order->reason =
            cause_join(order->reason, CAUSE(field->scenario->fog ? CAUSE_LAPSED_IN_FOG : CAUSE_LAPSED));
}

/* It goes on with the order before it, as part of that one's line. */
static void close_follower(const Battlefield *field, Order *order)
{
    Order *trial = order_carried(order, field->scenario);
    bool whole = prune(field->position, trial);
    order_free(trial);
    if (order->after->fate != FATE_CONTINUING)
        order_settle(order, FATE_FAILED, CAUSE(CAUSE_EARLIER_FAILED));
    else
        order_settle(order, whole ? FATE_CONTINUING : FATE_FAILED, whole ? CAUSE(CAUSE_FOLLOWS) : NULL);
    if (!whole)
        note_lapse(field, order);
}

static bool carry_on(const Carrier *carrier, const Order *order)
{
    const Battlefield *field = carrier->field;
    bool again = is_conditional(order) && (order->standing || !order->plan.met);
    bool under_way = order->plan.held ? is_due(order) : order_goes_on(order, field->rules);
    /* A standing condition that is still so next turn will set the order going again by itself. */
    if (again && !order->plan.held)
        under_way = order->unfinished && condition_has_blow(order->plan.conditions[CLAUSE_IF], false);
    bool kept = under_way && carry_over(carrier, order, false);
    return (again && carry_over(carrier, order, true)) || kept;
}

static void close_verb(const Carrier *carrier, Order *order)
{
    const Battlefield *field = carrier->field;
    bool waits = order->progress == FATE_WAITING && order->fate == FATE_WAITING;
    bool stands = order->plan.held || order_goes_on(order, field->rules);
    const Order *other =
        stands && (order->plan.met || !is_conditional(order))
            ? successor(carrier, order, order->standing && !is_conditional(order), order->units.items[0])
            : NULL;
    if (stands && carry_on(carrier, order)) {
        order->fate = FATE_CONTINUING;
        if (order->plan.held)
            order_settle(order, FATE_CONTINUING, CAUSE(is_due(order) ? CAUSE_DUE : CAUSE_NOT_YET));
    } else if (stands && other && !field->position->over) {
        order_settle(order, waits ? FATE_FAILED : order->fate,
                     cause_join(g_steal_pointer(&order->reason),
                                CAUSE(CAUSE_REPLACED, .text = admit_wording(field, other))));
    } else {
        bool gone = !position_in_play(field->position, order->units.items[0]);
        if (waits && (order->plan.held || order_verb(order, field->rules)->phase >= 0))
            order_settle(order, FATE_FAILED, CAUSE(gone ? CAUSE_DESTROYED_FIRST : CAUSE_NO_MOMENT));
        else if (waits)
            order->fate = FATE_DONE;
        if (stands)
            note_lapse(field, order);
    }
}

static Cause *why_dice_unused(const Ruleset *rules, const Order *dice)
{
    return dice->object == NOBODY ? CAUSE(CAUSE_DICE_UNUSED)
                                  : CAUSE(CAUSE_DICE_MISNAMED, .a = dice->object,
                                          .text = g_strdup(rules->procedures[dice->procedure].id));
}

void carry_orders(Battlefield *field, const Orders *orders)
{
    g_autoptr(GHashTable) claims = g_hash_table_new(NULL, NULL);
    const Carrier carrier = {field, claims};
    /* Found before any fate is changed, since it turns on them. */
    for (guint i = 0; i < field->book->planned->len; i++) {
        Order *order = field->book->planned->pdata[i];
        order->plan.is_next = plans_is_next(order, field->rules) == VERDICT_YES;
    }
    claim_slots(&carrier);
    g_ptr_array_set_size(field->position->standing, 0);
    for (guint i = 0; i < field->book->queue->len; i++) {
        Order *order = field->book->queue->pdata[i];
        if (order->plan.held && !order->plan.is_next)
            close_follower(field, order);
        else if (!order->unordered && !order->plan.ended)
            close_verb(&carrier, order);
        if (order->remark)
            order->reason = cause_join(order->reason, CAUSE(CAUSE_WORDS, .text = g_strdup(order->remark)));
    }
    for (guint i = 0; i < orders->all->len; i++) {
        Order *order = orders->all->pdata[i];
        if (order->kind == ORDER_DICE && order->fate == FATE_WAITING)
            order_settle(order, FATE_FAILED, why_dice_unused(field->rules, order));
    }
}
