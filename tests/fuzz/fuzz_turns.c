/* An order file, read and played in the shipped scenario that its first line names: "# vimeiro-map". */
#include "fuzz/fuzz.h"

#include "battle/xml/position_file.h"

/* Of Position, by first line. */
static GHashTable *load_scenarios(void)
{
    GHashTable *positions = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GDir) folder = g_dir_open("scenarios", 0, NULL);
    for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder)) {
        g_autofree char *path = g_build_filename("scenarios", name, "scenario.xml", NULL);
        g_autoptr(Diag) diag = diag_new();
        Position *position = position_load(path, diag);
        if (position)
            g_hash_table_insert(positions, g_strconcat("# ", name, NULL), position);
    }
    g_assert(g_hash_table_size(positions) > 0);
    return positions;
}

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static GHashTable *positions;
    positions = positions ? positions : load_scenarios();
    g_autoptr(Source) source = fuzz_source("turn.orders", data, size);
    g_autofree char *first_line = g_strndup(source->text, strcspn(source->text, "\n"));
    const Position *start = g_hash_table_lookup(positions, first_line);
    if (!start)
        return 0;
    g_autoptr(Diag) diag = diag_new();
    diag_add_source(diag, source);
    g_autoptr(Orders) orders = orders_new();
    orders->by_mail = size % 8 == 0;
    if (orders_read(orders, start, &source, 1, diag) && has_new_order(orders, start->scenario)) {
        g_autoptr(Position) position = position_copy(start);
        fuzz_play(position, orders);
    }
    return fuzz_finish(diag);
}
