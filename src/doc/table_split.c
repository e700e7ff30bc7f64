#include "doc/table_split.h"

#include <stdlib.h>

/* Column 0 is in every part, besides these. */
typedef struct {
    int first_column, end_column, first_row, end_row;
} TablePart;

static int columns_within(TablePart part, int first, int count)
{
    return (first == 0) + MAX(0, MIN(first + count, part.end_column) - MAX(first, part.first_column));
}

static void copy_row(DocTable *copy, const DocRow *row, TablePart part)
{
    doc_row(copy, row->kind);
    for (guint i = 0, at = 0; i < row->cells->len; i++) {
        const DocCell *cell = row->cells->pdata[i];
        int span = columns_within(part, at, cell->span);
        at += cell->span;
        if (span == 0)
            continue;
        DocCell *twin = doc_cell(copy, NULL);
        *twin = (DocCell){.span = span,
                          .indent = cell->indent,
                          .shade = cell->shade,
                          .harm = cell->harm,
                          .accent = cell->accent};
        doc_add_text(&twin->text, &cell->text);
    }
}

static void copy_part(Doc *into, const DocTable *table, TablePart part)
{
    DocTable *copy = doc_table(into, NULL);
    copy->banded = table->banded;
    copy->even = table->even;
    copy->to_fill_in = table->to_fill_in;
    doc_add_text(&copy->title, &table->title);
    if (part.first_column == 1 && part.first_row == 0)
        doc_add_text(&copy->lead, &table->lead);
    else if (table->title.count > 0)
        doc_add(&copy->title, DOC_MUTED, " (continued)");
    for (int i = 0; i < part.end_column; i = MAX(i + 1, part.first_column)) {
        const DocColumn *column = table->columns->pdata[i];
        doc_add_text(doc_column(copy, column->align, NULL), &column->heading);
    }
    for (guint i = 0; i < table->spanners->len; i++) {
        const DocSpanner *spanner = table->spanners->pdata[i];
        int count = columns_within(part, spanner->first, spanner->count);
        int first = spanner->first == 0 ? 0 : MAX(spanner->first - part.first_column, 0) + 1;
        if (count > 0)
            doc_add_text(doc_spanner(copy, first, count, NULL), &spanner->heading);
    }
    for (int i = part.first_row; i < part.end_row; i++)
        copy_row(copy, table->rows->pdata[i], part);
    if (part.end_column == (int)table->columns->len && part.end_row == (int)table->rows->len)
        for (guint i = 0; i < table->footnotes->len; i++)
            doc_add_text(doc_footnote(copy, NULL), table->footnotes->pdata[i]);
}

/* Near the middle, and between merged headings if that can be. */
static int column_to_split_at(const DocTable *table, TablePart part)
{
    int best = 0, best_cost = G_MAXINT, count = part.end_column - part.first_column;
    for (int at = part.first_column + 1; at < part.end_column; at++) {
        int cost = abs(2 * at - part.first_column - part.end_column);
        for (guint i = 0; i < table->spanners->len; i++) {
            const DocSpanner *spanner = table->spanners->pdata[i];
            if (spanner->first < at && at < spanner->first + spanner->count)
                cost += spanner->level == 1 ? count : count / 3;
        }
        if (cost < best_cost) {
            best = at;
            best_cost = cost;
        }
    }
    return best;
}

static void add_parts(Doc *into, const DocTable *table, TablePart part, TableSplitTest test, void *data)
{
    copy_part(into, table, part);
    TableSplit split = test(doc_last_block(into), data);
    TablePart first = part, second = part;
    if (split == SPLIT_COLUMNS && part.end_column - part.first_column > 1) {
        first.end_column = second.first_column = column_to_split_at(table, part);
    } else if (split == SPLIT_ROWS && part.end_row - part.first_row > 2) {
        int at = (part.first_row + part.end_row + 1) / 2;
        at -= ((const DocRow *)table->rows->pdata[at - 1])->kind == DOC_ROW_GROUP;
        first.end_row = second.first_row = at;
    } else {
        return;
    }
    g_ptr_array_remove_index(into->blocks, into->blocks->len - 1);
    add_parts(into, table, first, test, data);
    add_parts(into, table, second, test, data);
}

void table_split(Doc *into, const DocBlock *block, TableSplitTest test, void *data)
{
    into->accent = block->accent;
    add_parts(into, block->table, (TablePart){1, block->table->columns->len, 0, block->table->rows->len},
              test, data);
}
