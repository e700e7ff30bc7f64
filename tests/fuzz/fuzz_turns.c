/* An order file, read and played. */
#include "fuzz/order_file.h"

/* Its wording, less the ids and cells in it, and with only the length of each number. */
static char *shape_of(const Order *order, const Scenario *scenario)
{
    g_autofree char *wording = order->kind == ORDER_VERB ? order_wording(order, scenario) : g_strdup("");
    g_auto(GStrv) words = g_strsplit(wording, " ", -1);
    GString *shape = g_string_new(scenario->rules->id);
    g_string_append_c(shape, (char)('a' + order->kind));
    for (char **word = words; *word; word++)
        if (!g_ascii_isalpha(**word) || !strpbrk(*word, G_CSET_DIGITS))
            g_string_append(shape, g_strdelimit(*word, G_CSET_DIGITS, '9'));
    return g_string_free(shape, FALSE);
}

/* A turn costs hundreds of readings, and most inputs only spoil or repeat an order. So one is played only for
 * an order of a new shape. An input that is run by itself is always played. */
static bool has_new_order(const Orders *orders, const Scenario *scenario)
{
    static GHashTable *played;
    played = played ? played : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool found = false;
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        found |= order->fate == FATE_WAITING && g_hash_table_add(played, shape_of(order, scenario));
    }
    return found;
}

static void play(const Position *start, Orders *orders)
{
    g_autoptr(Position) position = has_new_order(orders, start->scenario) ? position_copy(start) : NULL;
    if (position)
        fuzz_play(position, orders);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_order_file(data, size, play);
}
