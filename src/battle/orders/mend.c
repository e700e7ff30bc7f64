/* The umpire's `mend`: one line of a player's, written again for him. */
#include "battle/orders/reading_private.h"

#include "battle/field/view.h"

#include <string.h>

static bool is_of_line(const Order *order, const Order *first)
{
    return order->side == first->side && order->site.line == first->site.line &&
           order->site.file == first->site.file &&
           (order->player == first->player || order->text == first->text ||
            strcmp(order->text, first->text) == 0);
}

/* Where the orders of the line begin. Without mail, one file may hold the orders of a whole side. */
static char *find_line(const Orders *orders, const Scenario *scenario, const Order *mend, guint *start)
{
    const Player *player = &scenario->players[mend->to];
    for (int whole_side = 0; whole_side <= !orders->by_mail; whole_side++) {
        const Order *first = NULL;
        for (guint i = 0; i < orders->all->len; i++) {
            const Order *order = orders->all->pdata[i];
            if (order->side != player->side || order->site.line != mend->number ||
                (!whole_side && order->player != mend->to))
                continue;
            if (first && !is_of_line(order, first))
                return g_strdup_printf("%s has a line %d in two files", player->id, mend->number);
            *start = first ? *start : i;
            first = first ? first : order;
        }
        while (first && *start > 0 && is_of_line(orders->all->pdata[*start - 1], first))
            --*start;
        if (first)
            return NULL;
    }
    return g_strdup_printf("%s has no order on line %d", player->id, mend->number);
}

static char *why_no_better(const Orders *mended, const Scenario *scenario)
{
    for (guint i = 0; i < mended->all->len; i++) {
        const Order *order = mended->all->pdata[i];
        if (order->fate == FATE_REFUSED)
            return cause_wording(order->reason, scenario);
        if (order->kind == ORDER_LUCK)
            return g_strdup("words for the dice are the player's alone");
    }
    return NULL;
}

static char *mend_line(Orders *orders, const Position *position, Order *mend)
{
    guint start = 0;
    char *fault = find_line(orders, position->scenario, mend, &start);
    if (fault)
        return fault;
    const Order *first = orders->all->pdata[start];
    if (first->as_written)
        return strcmp(first->text, mend->words) == 0 ? NULL : g_strdup("that line has been mended already");
    /* The player is shown the new line, so it must name no stranger by what he has yet to learn. */
    g_autoptr(Position) view = position_view_for_reading(position, first->side);
    g_autoptr(Orders) mended = orders_new();
    read_players_line(&(Sender){mended, &(BlockLine){first->site, mend->words}, first->side, mend->to,
                                .whole_side = !orders->by_mail},
                      view ? view : position);
    if ((fault = why_no_better(mended, position->scenario)))
        return fault;
    guint count = 1;
    while (start + count < orders->all->len && is_of_line(orders->all->pdata[start + count], first))
        count++;
    mend->as_written = g_strdup(first->text);
    g_ptr_array_remove_range(orders->all, start, count);
    while (mended->all->len > 0) {
        Order *order = g_ptr_array_steal_index(mended->all, mended->all->len - 1);
        order->as_written = g_strdup(mend->as_written);
        order_add_remark(order, "the umpire mended this line");
        g_ptr_array_insert(orders->all, (gint)start, order);
    }
    return NULL;
}

void orders_mend(Orders *orders, const Position *position)
{
    g_autoptr(GPtrArray) mends = g_ptr_array_new();
    for (guint i = 0; i < orders->all->len; i++)
        if (((Order *)orders->all->pdata[i])->kind == ORDER_MEND)
            g_ptr_array_add(mends, orders->all->pdata[i]);
    for (guint i = 0; i < mends->len; i++) {
        char *fault = mend_line(orders, position, mends->pdata[i]);
        if (fault)
            order_refuse(mends->pdata[i], fault);
    }
}
