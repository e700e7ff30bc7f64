/* The umpire's lines for this turn, found by whom they are about. */
#include "battle/engine.h"

GPtrArray *answers_about(const Engine *engine, int subject)
{
    return g_hash_table_lookup(engine->answers_of, GINT_TO_POINTER(subject));
}

void answers_add(Engine *engine, Order *order)
{
    GPtrArray *answers = answers_about(engine, order->subject);
    if (!answers) {
        answers = g_ptr_array_new();
        g_hash_table_insert(engine->answers_of, GINT_TO_POINTER(order->subject), answers);
    }
    g_ptr_array_add(answers, order);
}

Order *answers_find(const Engine *engine, OrderKind kind, int subject, int procedure)
{
    const GPtrArray *answers = answers_about(engine, subject);
    Order *general = NULL;
    for (guint i = 0; answers && i < answers->len; i++) {
        Order *answer = answers->pdata[i];
        if (answer->kind != kind || answer->procedure != procedure ||
            (kind == ORDER_DICE && answer->fate != FATE_WAITING))
            continue;
        if (answer->bound == engine->bound)
            return answer;
        if (answer->bound == NO_SIDE && !general)
            general = answer;
    }
    return general;
}

void answers_close_bound(Engine *engine)
{
    const GPtrArray *all = engine->orders->all;
    for (guint i = 0; i < all->len; i++) {
        Order *answer = all->pdata[i];
        if (answer->kind == ORDER_NEAREST && answer->progress == FATE_DONE)
            g_ptr_array_remove(answers_about(engine, answer->subject), answer);
    }
}
