/* Reads an order file in the shipped scenario that its first line names: "# vimeiro-map". */
#pragma once

#include "fuzz/fuzz.h"

#include "base/text.h"

/* No input is wasted: a spoilt name stands for the scenario with which it has most letters in common. */
static inline const Position *fuzz_scenario_named(const char *text)
{
    static GPtrArray *lines, *positions;
    if (!lines) {
        lines = g_ptr_array_new();
        g_autoptr(GDir) folder = g_dir_open("scenarios", 0, NULL);
        for (const char *name = g_dir_read_name(folder); name; name = g_dir_read_name(folder))
            if (!strchr(name, '.'))
                g_ptr_array_add(lines, g_strconcat("# ", name, NULL));
        g_ptr_array_sort(lines, text_compare);
        positions = g_ptr_array_new();
        g_ptr_array_set_size(positions, (gint)lines->len);
    }
    guint best = 0;
    for (guint i = 0, most = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];
        guint same = 0;
        for (size_t at = 0; line[at] && text[at]; at++)
            same += line[at] == text[at];
        best = same > most ? i : best;
        most = MAX(most, same);
    }
    if (!positions->pdata[best]) {
        g_autofree char *path = g_build_filename("scenarios", (char *)lines->pdata[best] + 2, NULL);
        g_autoptr(Diag) diag = diag_new();
        positions->pdata[best] = position_load(path, diag);
        g_assert(positions->pdata[best]);
    }
    return positions->pdata[best];
}

/* A spoilt heading is no reason to waste the lines under it. They are read as a mail's stray lines are. */
static inline void fuzz_read_loose_lines(Orders *orders, const Position *position, const Source *source)
{
    const Side *sides = position->scenario->sides;
    int side = strstr(source->text, sides[0].id)   ? 0
               : strstr(source->text, sides[1].id) ? 1
                                                   : (int)(source->length % 2);
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    g_ptr_array_set_size(orders->all, 0);
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = text_line(lines[i]);
        if (*line && *line != '#' && strcmp(line, "end") != 0)
            orders_read_line(orders, position, side, -1, &(BlockLine){{source->name, i + 1, 1}, line});
    }
}

static inline int fuzz_order_file(const uint8_t *data, size_t size,
                                  void (*use)(const Position *position, Orders *orders))
{
    g_autoptr(Source) source = fuzz_source("turn.orders", data, size);
    const Position *position = fuzz_scenario_named(source->text);
    g_autoptr(Diag) diag = diag_new();
    diag_add_source(diag, source);
    g_autoptr(Orders) orders = orders_new();
    orders->by_mail = size % 8 == 0;
    if (!orders_read(orders, position, &source, 1, diag) || orders->all->len == 0)
        fuzz_read_loose_lines(orders, position, source);
    use(position, orders);
    return fuzz_finish(diag);
}
