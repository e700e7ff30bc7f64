/* An order file, read and played against each shipped scenario whose sides it names. */
#include "fuzz/fuzz.h"

static GPtrArray *load_scenarios(void)
{
    GPtrArray *positions = g_ptr_array_new();
    g_autoptr(GDir) folder = g_dir_open("scenarios", 0, NULL);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        g_autofree char *path = g_build_filename("scenarios", name, "scenario.xml", NULL);
        g_autoptr(Diag) diag = diag_new();
        Position *position = position_load(path, diag);
        if (position)
            g_ptr_array_add(positions, position);
    }
    g_assert(positions->len > 0);
    return positions;
}

static int count_understood(const Orders *orders, const Scenario *scenario)
{
    int count = 0;
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->kind == ORDER_VERB && order->fate == FATE_WAITING) {
            g_free(order_wording(order, scenario));
            count++;
        }
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static GPtrArray *positions;
    positions = positions ? positions : load_scenarios();
    g_autoptr(Source) source = fuzz_source("turn.orders", data, size);
    g_autoptr(Diag) diag = diag_new();
    diag_add_source(diag, source);
    /* Playing is slow, so only the battle that makes most sense of the orders is played. */
    g_autoptr(Orders) best = orders_new();
    const Position *chosen = NULL;
    int most = -1;
    for (guint i = 0; i < positions->len; i++) {
        const Position *position = positions->pdata[i];
        Orders *orders = orders_new();
        orders->by_mail = size % 8 == 0;
        int count = orders_read(orders, position, &source, 1, diag)
                        ? count_understood(orders, position->scenario)
                        : -1;
        orders_free(count > most ? best : orders);
        if (count > most) {
            best = orders;
            chosen = position;
            most = count;
        }
    }
    g_autoptr(Position) position = most > 0 ? position_copy(chosen) : NULL;
    if (position)
        fuzz_play(position, best);
    return fuzz_finish(diag);
}
