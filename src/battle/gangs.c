/* Orders that meet: several on one target, and two units that aim at each other. */
#include "battle/engine.h"

/* The orders of one verb on one target, the one that leads first. */
typedef struct {
    GPtrArray *orders;
    Ints helpers;
    bool fought;
} Gang;

static void gang_free(gpointer data)
{
    Gang *gang = data;
    g_ptr_array_unref(gang->orders);
    ints_clear(&gang->helpers);
    g_free(gang);
}

static gpointer gang_key(const Engine *engine, int verb, int side, int target)
{
    return GSIZE_TO_POINTER(((gsize)(target + 1) * engine->rules->verb_count + verb) * SIDE_COUNT + side);
}

static bool is_answered(const Engine *engine, GHashTable *gangs, const Order *order)
{
    const Gang *other =
        verb_of(engine, order)->mutual && entity_is_unit(engine->scenario, order->target)
            ? g_hash_table_lookup(gangs, gang_key(engine, order->verb, !order->side, order->units.items[0]))
            : NULL;
    for (guint i = 0; other && i < other->orders->len; i++)
        if (((Order *)other->orders->pdata[i])->units.items[0] == order->target)
            return true;
    return false;
}

static void rank_gang(Engine *engine, GHashTable *gangs, Gang *gang)
{
    g_auto(Ints) ranked = {0};
    g_autoptr(GPtrArray) orders = g_ptr_array_copy(gang->orders, NULL, NULL);
    for (guint i = 0; i < orders->len; i++) {
        Order *order = orders->pdata[i];
        Engagement engagement = carry_engagement(engine, order, order->units.items[0], order->target);
        Eval eval = {.world = &engine->world};
        engine->in_hand = order;
        int rank = orders->len > 1
                       ? eval_or(&eval, verb_of(engine, order)->rank, view_of(engagement.a, engagement.b), 0)
                       : 0;
        engine->in_hand = NULL;
        engage_asks(engine, &eval.trouble, &engagement);
        ints_add_pair(&ranked,
                      is_answered(engine, gangs, order) ? INT_MIN
                      : rank == VALUE_NONE              ? INT_MAX
                                                        : rank,
                      engagement.a);
        ints_add(&ranked, (int)i);
    }
    if (ranked.count > 3)
        qsort(ranked.items, orders->len, 3 * sizeof(int), ints_compare_pairs);
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = gang->orders->pdata[i] = orders->pdata[ranked.items[3 * i + 2]];
        for (int j = i == 0; j < order->units.count; j++)
            ints_add(&gang->helpers, order->units.items[j]);
    }
}

static void fight_gang(Engine *engine, GHashTable *gangs, Gang *gang)
{
    Order *lead = gang->orders->pdata[0];
    Engagement engagement = carry_engagement(engine, lead, lead->units.items[0], lead->target);
    Gang *both[] = {gang,
                    is_answered(engine, gangs, lead)
                        ? g_hash_table_lookup(gangs, gang_key(engine, lead->verb, !lead->side, engagement.a))
                        : NULL};
    /* Of an exchange, the umpire's dice may name either unit, and its own then come first. */
    int procedure = engagement.procedure;
    if (both[1] && !answers_find(engine, ORDER_DICE, engagement.a, procedure) &&
        answers_find(engine, ORDER_DICE, engagement.b, procedure)) {
        both[0] = both[1];
        both[1] = gang;
        lead = both[0]->orders->pdata[0];
        engagement = carry_engagement(engine, lead, lead->units.items[0], lead->target);
    }
    engagement.reply = both[1] ? both[1]->orders->pdata[0] : NULL;
    engine->combine = verb_of(engine, lead)->combine;
    for (int i = 0; i < 2; i++) {
        engine->leads[i] = i ? engagement.b : engagement.a;
        engine->helpers[i] = both[i] ? &both[i]->helpers : NULL;
    }
    bool present = engine_in_play(engine, engagement.a) && engine_in_play(engine, engagement.b);
    g_autofree char *reason = present ? NULL : g_strdup("one of the two was destroyed first");
    Verdict verdict = present ? engage(engine, &engagement, &reason) : VERDICT_NO;
    engine->combine = -1;
    for (int i = 0; i < 2 && both[i]; i++) {
        both[i]->fought = true;
        for (guint j = 0; j < both[i]->orders->len; j++) {
            Order *order = both[i]->orders->pdata[j];
            carry_conclude(engine, order, verdict, reason);
            if (j > 0 && verdict == VERDICT_YES && engine->recording)
                order_settle(order, FATE_DONE,
                             g_strdup_printf("it joined %s against %s",
                                             entity_id(engine->scenario, engine->leads[i]),
                                             entity_id(engine->scenario, order->target)));
        }
    }
}

void gangs_fight(Engine *engine, const GPtrArray *ready, bool simultaneous)
{
    g_autoptr(GHashTable) gangs = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(gang_free);
    for (guint i = 0; i < ready->len; i++) {
        Order *order = ready->pdata[i];
        /* Where orders are not combined, each is a gang of one, found by its target only if it is answered.
         */
        gpointer key = gang_key(engine, order->verb, order->side, order->target);
        bool joins = verb_of(engine, order)->combine >= 0 ||
                     (entity_is_unit(engine->scenario, order->target) &&
                      target_is_aimed_at(engine, order->target, order->verb, order->units.items[0]));
        Gang *gang = joins ? g_hash_table_lookup(gangs, key) : NULL;
        if (!gang) {
            gang = g_new0(Gang, 1);
            gang->orders = g_ptr_array_new();
            g_ptr_array_add(in_order, gang);
            if (joins)
                g_hash_table_insert(gangs, key, gang);
        }
        g_ptr_array_add(gang->orders, order);
    }
    for (guint i = 0; i < in_order->len; i++)
        rank_gang(engine, gangs, in_order->pdata[i]);
    for (guint i = 0; i < in_order->len; i++) {
        if (!((Gang *)in_order->pdata[i])->fought)
            fight_gang(engine, gangs, in_order->pdata[i]);
        if (!simultaneous)
            actions_flush(engine);
    }
}
