/* An order file, read, worded back, read again and checked as for a receipt. fuzz_turns.c plays it. */
#include "fuzz/order_file.h"

/* The order as a saved position would keep it. */
static char *kept_wording(const Order *order, const Scenario *scenario)
{
    Order *kept = order->kind == ORDER_VERB ? order_carried(order, scenario) : order_copy(order);
    char *wording = order_wording(kept, scenario);
    order_free(kept);
    return wording;
}

/* Receipts, forms and saved positions all rest on this. */
static void require_reads_back(const Position *position, const Order *order)
{
    const Scenario *scenario = position->scenario;
    g_autofree char *wording = kept_wording(order, scenario);
    g_autoptr(Orders) again = orders_new();
    orders_read_line(again, position, order->side, -1, &(BlockLine){order->site, wording});
    const Order *first = again->all->pdata[0];
    g_autofree char *second =
        first->fate == FATE_REFUSED ? cause_wording(first->reason, scenario) : kept_wording(first, scenario);
    if (strcmp(wording, second) != 0)
        g_error("'%s' is worded '%s', which reads back as: %s", order->text, wording, second);
}

static void word_back(const Position *position, Orders *orders)
{
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        g_autofree char *reason = cause_wording(order->reason, position->scenario);
        g_assert(reason ? g_utf8_validate(reason, -1, NULL) : order->fate != FATE_REFUSED);
        if (order->fate == FATE_WAITING && !order->after &&
            (order->kind == ORDER_VERB || order->kind == ORDER_CANCEL || order->kind == ORDER_CHOICE))
            require_reads_back(position, order);
    }
    turn_check(position, orders);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_order_file(data, size, word_back);
}
