#include "battle/effects/presets.h"

#include "battle/field/query.h"
#include "battle/orders/choice_words.h"

enum { EVERY_CHOICE = -1 };

struct Presets {
    Battlefield *field;
    GPtrArray *all;     /* of Order */
    GHashTable *in_use; /* see key_of() */
};

/* A holder is a unit, or after those a player. What cancels holds EVERY_CHOICE. */
static gpointer key_of(const Presets *presets, int holder, int choice, bool standing)
{
    return GSIZE_TO_POINTER(((gsize)holder * (presets->field->rules->choice_count + 1) + choice + 1) * 2 +
                            standing);
}

static Order *held_by(const Presets *presets, int holder, int choice, bool standing)
{
    return g_hash_table_lookup(presets->in_use, key_of(presets, holder, choice, standing));
}

static int holder_of(const Presets *presets, const Order *order, int index)
{
    return order->units.count ? order->units.items[index]
                              : presets->field->scenario->unit_count + order->player;
}

/* The first to come keeps its place. Returns an order that has kept this one from all of its own, or NULL. */
static const Order *enter(Presets *presets, Order *order)
{
    const Order *rival = NULL;
    bool entered = false, cancels = order->choice == EVERY_CHOICE;
    for (int i = 0; i < MAX(order->units.count, 1); i++) {
        int holder = holder_of(presets, order, i);
        rival = held_by(presets, holder, order->choice, order->standing || cancels);
        rival = rival || !order->carried ? rival : held_by(presets, holder, EVERY_CHOICE, true);
        if (!rival)
            g_hash_table_insert(presets->in_use,
                                key_of(presets, holder, order->choice, order->standing || cancels), order);
        entered |= !rival;
    }
    return entered ? NULL : rival;
}

static void admit(Presets *presets, Order *order)
{
    const Order *rival = enter(presets, order);
    if (order->kind == ORDER_CANCEL)
        return;
    if (rival && order->choice != EVERY_CHOICE) {
        order_settle(order, FATE_FAILED,
                     CAUSE(CAUSE_REPLACED,
                           .text = choice_wording(rival, field_wording_for(presets->field, rival->side))));
        return;
    }
    g_ptr_array_add(presets->all, order);
    if (order->carried)
        order_settle(order, FATE_CONTINUING, NULL);
}

static bool is_to_be_admitted(const Order *order)
{
    return order->fate == FATE_WAITING &&
           (order->kind == ORDER_CHOICE ||
            (order->kind == ORDER_CANCEL && !order->stays && !order_has_condition(order)));
}

/* The form prints those that stand, so one may come back beside its replacement. */
static void bring_in_standing(const Position *position, Orders *orders)
{
    g_autoptr(GHashTable) sent = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; position->choices->len > 0 && i < orders->all->len; i++) {
        Order *order = orders->all->pdata[i];
        if (order->kind == ORDER_CHOICE && order->fate == FATE_WAITING)
            g_hash_table_insert(sent, choice_wording(order, position->scenario), order);
    }
    for (guint i = 0; i < position->choices->len; i++) {
        g_autofree char *wording = choice_wording(position->choices->pdata[i], position->scenario);
        Order *order = g_hash_table_lookup(sent, wording);
        if (!order) {
            g_ptr_array_add(orders->all, order = order_copy(position->choices->pdata[i]));
            order->text = g_steal_pointer(&wording);
        }
        order->carried = true;
    }
}

Presets *presets_new(Battlefield *field, Orders *orders)
{
    Presets *presets = g_new(Presets, 1);
    *presets = (Presets){field, g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    bring_in_standing(field->position, orders);
    for (int carried = 0; field->rules->choice_count > 0 && carried < 2; carried++)
        for (guint i = 0; i < orders->all->len; i++)
            if (is_to_be_admitted(orders->all->pdata[i]) &&
                ((Order *)orders->all->pdata[i])->carried == carried)
                admit(presets, orders->all->pdata[i]);
    return presets;
}

void presets_free(Presets *presets)
{
    g_ptr_array_unref(presets->all);
    g_hash_table_unref(presets->in_use);
    g_free(presets);
}

/* Of spots equally near, the rules' own order decides. */
static int nearest_to(Battlefield *field, const Ints *spots, int goal)
{
    g_auto(Query) query = query_begin(field, NULL);
    int best = VALUE_UNSET;
    for (int i = 0, least = INT_MAX; i < spots->count; i++) {
        int distance = field->ground->measure(&query, ENGINE_DISTANCE, spots->items[i], goal);
        if (distance != VALUE_NONE && distance < least) {
            least = distance;
            best = spots->items[i];
        }
    }
    return best;
}

/* VALUE_UNSET if it asks for nothing that is offered. */
static int pick_of(const Presets *presets, const Order *order, int holder, const Ints *among)
{
    const Position *position = presets->field->position;
    for (int i = 0; i < order->picks.count; i++)
        if (ints_has(among, order->picks.items[i]))
            return order->picks.items[i];
    if (order->destination != NOBODY)
        return position_knows(position, order->side, order->destination) &&
                       position_in_play(position, order->destination)
                   ? nearest_to(presets->field, among, order->destination)
                   : VALUE_UNSET;
    if (presets->field->rules->choices[order->choice].kind == CHOOSE_NUMBER)
        return CLAMP(order->picks.items[0], among->items[0], among->items[among->count - 1]);
    return order->picks.count == 0 && ints_has(among, holder) ? holder : VALUE_UNSET;
}

static bool try_holder(const Presets *presets, int holder, bool standing, Decision *decision)
{
    Order *order = held_by(presets, holder, decision->choice, standing);
    int pick = order ? pick_of(presets, order, holder, &decision->among) : VALUE_UNSET;
    if (pick == VALUE_UNSET)
        return false;
    order->progress = FATE_DONE;
    decision->value = pick;
    decision->how = DECIDED_BY_ORDER;
    return true;
}

bool presets_settle(Presets *presets, int player, const Ints *fellows, Decision *decision)
{
    const Scenario *scenario = presets->field->scenario;
    if (presets->all->len == 0)
        return false;
    g_auto(Ints) units = {0};
    ints_add(&units, decision->chooser);
    for (int i = 0; fellows && i < fellows->count; i++)
        ints_add(&units, fellows->items[i]);
    for (int i = 0;
         scenario->rules->choices[decision->choice].kind == CHOOSE_UNIT && i < decision->among.count; i++)
        ints_add(&units, decision->among.items[i]);
    /* What is said for this turn comes before what stands, and then what is said of units. */
    for (int standing = 0; standing < 2; standing++) {
        for (int i = 0; i < units.count; i++)
            if (entity_is_unit(scenario, units.items[i]) &&
                scenario->units[units.items[i]].side == scenario->players[player].side &&
                try_holder(presets, units.items[i], standing, decision))
                return true;
        if (try_holder(presets, scenario->unit_count + player, standing, decision))
            return true;
    }
    return false;
}

static bool can_be_named(const Position *position, int side, int entity)
{
    return entity < 0 || (position_knows(position, side, entity) && position_in_play(position, entity));
}

/* The copy that the position keeps, or NULL if nothing is left of it. */
static Order *carried_on(const Presets *presets, const Order *order)
{
    const Position *position = presets->field->position;
    bool of_units = position->scenario->rules->choices[order->choice].kind == CHOOSE_UNIT;
    Order *next = order_new(ORDER_CHOICE, order->side);
    next->player = order->player;
    next->choice = order->choice;
    next->standing = true;
    next->destination = can_be_named(position, order->side, order->destination) ? order->destination : NOBODY;
    for (int i = 0; i < order->units.count; i++)
        if (position_in_play(position, order->units.items[i]) &&
            held_by(presets, order->units.items[i], order->choice, true) == order)
            ints_add(&next->units, order->units.items[i]);
    for (int i = 0; i < order->picks.count; i++)
        if (!of_units || can_be_named(position, order->side, order->picks.items[i]))
            ints_add(&next->picks, order->picks.items[i]);
    bool says = next->picks.count || next->destination != NOBODY || (of_units && !order->picks.count);
    if (says && !position->over && (next->units.count || !order->units.count))
        return next;
    order_free(next);
    return NULL;
}

void presets_close_turn(Presets *presets)
{
    Position *position = presets->field->position;
    g_ptr_array_set_size(position->choices, 0);
    for (guint i = 0; i < presets->all->len; i++) {
        Order *order = presets->all->pdata[i];
        Order *next = order->standing ? carried_on(presets, order) : NULL;
        if (next)
            g_ptr_array_add(position->choices, next);
        Cause *reason = next || position->over || order->choice == EVERY_CHOICE ? NULL
                        : order->standing
                            ? CAUSE(position->scenario->fog ? CAUSE_LAPSED_IN_FOG : CAUSE_LAPSED)
                        : order->progress != FATE_DONE ? CAUSE(CAUSE_CHOICE_UNUSED)
                                                       : NULL;
        order_settle(order, next ? FATE_CONTINUING : FATE_DONE, reason);
    }
}
