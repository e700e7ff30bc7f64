/* Every order's fate, with its reason and how it was understood. */
#include "publish/report/report_private.h"

#include "base/text.h"

#include <string.h>

char *report_understood(const Order *order, const Scenario *scenario)
{
    return order->kind == ORDER_VERB || order->kind == ORDER_CANCEL || order->kind == ORDER_CHOICE
               ? order_wording(order, scenario)
               : NULL;
}

/* An old order that gave way to a new one did as its player meant. */
bool report_went_wrong(const Order *order)
{
    bool replaced = order->carried && order->reason && order->reason->kind == CAUSE_REPLACED;
    return !replaced && !order->repeats && (order->fate == FATE_REFUSED || order->fate == FATE_FAILED);
}

/* A remark in quotes is no part of the wording. */
static bool same_words(const char *typed, const char *understood)
{
    g_autofree char *squeezed = text_squeeze(typed);
    size_t length = strlen(understood);
    return g_ascii_strncasecmp(squeezed, understood, length) == 0 &&
           (!squeezed[length] || g_str_has_prefix(squeezed + length, " \""));
}

static bool on_one_line(const Order *order, const Order *other)
{
    return other && order->site.line > 0 && order->site.line == other->site.line &&
           g_strcmp0(order->site.file, other->site.file) == 0;
}

/* A line that holds several orders is quoted once, and each order then has a row of its own. */
static void add_order(Writer *writer, DocTable *table, const Order *order, const Order *previous,
                      const Order *next)
{
    g_autofree char *understood = report_understood(order, writer->view->scenario);
    g_autofree char *typed = text_printable(order->text ? order->text : understood ? understood : "");
    bool shared = on_one_line(order, previous) || on_one_line(order, next);
    if (!on_one_line(order, previous)) {
        doc_row(table, DOC_ROW_BODY);
        DocText *line = &doc_cell(table, NULL)->text;
        if (order->site.line > 0)
            doc_number(line, DOC_MUTED, order->site.line, false);
        DocText *words = &doc_cell(table, typed)->text;
        if (order->site.line == 0 && order->kind != ORDER_REPLY)
            doc_add(words, DOC_ITALIC | DOC_MUTED, " (from an earlier turn)");
        else if (!shared && understood && !same_words(typed, understood))
            doc_addf(words, DOC_ITALIC | DOC_MUTED, "\nread as: %s", understood);
    }
    if (shared) {
        doc_row(table, DOC_ROW_BODY);
        doc_cell(table, NULL);
        DocCell *part = doc_cell(table, NULL);
        part->indent = 1;
        doc_add(&part->text, DOC_ITALIC, understood ? understood : "the rest");
    }
    DocCell *fate = doc_cell(table, NULL);
    if (order->repeats) {
        doc_addf(&fate->text, DOC_PLAIN, "as on line %d, and taken once", order->repeats);
        return;
    }
    bool amiss = order->fate == FATE_REFUSED || order->fate == FATE_FAILED;
    fate->shade = order->fate == FATE_REFUSED ? 0.6 : amiss ? 0.3 : 0;
    doc_add(&fate->text, amiss ? DOC_BOLD : DOC_PLAIN, fate_name(order->fate));
    g_autofree char *reason = cause_wording(order->reason, writer->view->scenario);
    if (reason)
        doc_addf(&fate->text, DOC_PLAIN, ": %s", reason);
}

static void add_table(Writer *writer, const char *title, const GPtrArray *orders)
{
    DocTable *table = doc_table(writer->doc, title);
    table->even = true;
    doc_column(table, DOC_RIGHT, "Line");
    doc_column(table, DOC_LEFT, "Order");
    doc_column(table, DOC_LEFT, "Fate");
    for (guint i = 0; i < orders->len; i++)
        add_order(writer, table, orders->pdata[i], i > 0 ? orders->pdata[i - 1] : NULL,
                  i + 1 < orders->len ? orders->pdata[i + 1] : NULL);
}

/* Of a line that holds several orders, only the one at fault is named. */
void report_add_troubles(Writer *writer)
{
    const GPtrArray *orders = writer->report->orders;
    const Scenario *scenario = writer->view->scenario;
    DocList *list = NULL;
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (!report_went_wrong(order))
            continue;
        if (!list) {
            doc_section(writer->doc, 3, "Orders that went wrong");
            list = doc_list(writer->doc, NULL, false);
        }
        bool shared = (i > 0 && on_one_line(order, orders->pdata[i - 1])) ||
                      (i + 1 < orders->len && on_one_line(order, orders->pdata[i + 1]));
        g_autofree char *understood = report_understood(order, scenario);
        const char *words = understood && (shared || !order->text) ? understood : order->text;
        g_autofree char *typed = text_printable(words ? words : "");
        g_autofree char *reason = cause_wording(order->reason, scenario);
        DocText *text = doc_addf(doc_item(list), DOC_PLAIN, "“%s” ", typed);
        doc_add(text, DOC_BOLD, order->fate == FATE_REFUSED ? "was refused" : "failed");
        doc_addf(text, DOC_PLAIN, "%s%s%s", reason ? ": " : "", reason ? reason : "",
                 reason ? text_full_stop(reason) : ".");
    }
}

void report_add_orders(Writer *writer)
{
    const GPtrArray *all = writer->report->orders;
    const Scenario *scenario = writer->view->scenario;
    bool umpire = writer->view->player == UMPIRE;
    doc_section(writer->doc, 3, umpire ? "Orders" : "Your orders");
    if (all->len == 0) {
        doc_add(doc_paragraph(writer->doc), DOC_PLAIN, "None were given.");
        return;
    }
    if (!umpire) {
        add_table(writer, NULL, all);
        return;
    }
    for (int side = 0; side <= SIDE_COUNT; side++) {
        g_autoptr(GPtrArray) orders = g_ptr_array_new();
        for (guint i = 0; i < all->len; i++)
            if (((const Order *)all->pdata[i])->side == (side < SIDE_COUNT ? side : NO_SIDE))
                g_ptr_array_add(orders, all->pdata[i]);
        bool stray = false;
        for (guint i = 0; i < orders->len; i++)
            stray |= ((const Order *)orders->pdata[i])->kind == ORDER_UNREAD;
        if (orders->len > 0)
            add_table(writer,
                      side < SIDE_COUNT ? scenario->sides[side].name
                      : stray           ? "The umpire's and other lines"
                                        : "The umpire's lines",
                      orders);
    }
}
