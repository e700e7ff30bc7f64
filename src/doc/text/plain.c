/* A document as plain text, for mail and terminals. */
#include "doc/text/text.h"

#include "base/text.h"
#include "base/wrap.h"
#include "doc/table_split.h"

enum { PLAIN_WIDTH = 78, GAP = 2, INDENT = 2, NEVER_WRAPPED = 14 };

/* Rows below 0 are headings: this one, and before it each level of those over several columns. */
enum { COLUMN_HEADINGS = -1 };

typedef struct {
    const DocText *text;
    int first, span, indent;
    DocAlign align;
} PlainCell;

typedef struct {
    int least, width;
    int body; /* enough for every cell below the headings */
} PlainColumn;

typedef struct {
    const DocTable *table;
    int count, levels;
    PlainColumn *columns;
} PlainTable;

/* Marks made of letters or figures are put in brackets. */
static bool is_bracketed(const DocRun *run)
{
    switch (doc_run_kind(run)) {
    case DOC_RUN_MARK:
        return g_unichar_isalnum(g_utf8_get_char(run->text));
    case DOC_RUN_WORDS:
    case DOC_RUN_CODE:
    case DOC_RUN_DIE:
    case DOC_RUN_BOX:
        break;
    }
    return false;
}

static char *plain_string(const DocText *text)
{
    GString *out = g_string_new(NULL);
    for (int i = 0; i < text->count; i++)
        if (is_bracketed(&text->runs[i]))
            g_string_append_printf(out, "(%s)", text->runs[i].text);
        else
            g_string_append(out, text->runs[i].text);
    return g_string_free(out, FALSE);
}

static GPtrArray *wrap(const DocText *text, int width)
{
    g_autofree char *whole = plain_string(text);
    return wrap_lines(whole, width);
}

static void repeat(GString *out, char letter, int count)
{
    while (count-- > 0)
        g_string_append_c(out, letter);
}

static void append_text(GString *out, const char *opening, const DocText *text)
{
    g_autofree char *whole = plain_string(text), *indent = g_strnfill(wrap_width(opening), ' ');
    wrap_append(out, opening, indent, PLAIN_WIDTH, whole);
}

static int widest_line(const DocText *text, int width)
{
    g_autoptr(GPtrArray) lines = wrap(text, width);
    int widest = 0;
    for (guint i = 0; i < lines->len; i++)
        widest = MAX(widest, wrap_width(lines->pdata[i]));
    return widest;
}

static GArray *cells_of(const PlainTable *grid, int row)
{
    const DocTable *table = grid->table;
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(PlainCell));
    for (int at = 0, next = 0; at < grid->count; at++) {
        const DocColumn *column = table->columns->pdata[at];
        PlainCell cell = {row == COLUMN_HEADINGS ? &column->heading : NULL, at, 1, 0, column->align};
        const DocSpanner *spanner =
            row < COLUMN_HEADINGS ? doc_spanner_over(table, at, COLUMN_HEADINGS - row) : NULL;
        if (spanner)
            cell = (PlainCell){&spanner->heading, at, spanner->count, 0, DOC_CENTRE};
        const DocRow *source = row >= 0 ? table->rows->pdata[row] : NULL;
        if (source && next < (int)source->cells->len) {
            const DocCell *given = source->cells->pdata[next++];
            cell =
                (PlainCell){&given->text, at, CLAMP(given->span, 1, grid->count - at), INDENT * given->indent,
                            source->kind == DOC_ROW_GROUP && at == 0 ? DOC_LEFT : column->align};
        }
        if (cell.text)
            g_array_append_val(cells, cell);
        at += cell.span - 1;
    }
    return cells;
}

static int span_width(const PlainTable *grid, int first, int span)
{
    int width = GAP * (span - 1);
    for (int i = first; i < first + span; i++)
        width += grid->columns[i].width;
    return width;
}

static int least_width(const PlainCell *cell)
{
    return MIN(cell->indent + widest_line(cell->text, 1), PLAIN_WIDTH / 2);
}

static void measure_cell(PlainTable *grid, const PlainCell *cell, bool heading)
{
    PlainColumn *column = &grid->columns[cell->first];
    if (cell->span == 1) {
        int whole = cell->indent + widest_line(cell->text, G_MAXINT);
        column->least = MAX(column->least, heading ? 0 : MIN(whole, NEVER_WRAPPED));
        column->width = MAX(column->width, whole);
        if (whole > column->least)
            column->least = MAX(column->least, least_width(cell));
        return;
    }
    int least = least_width(cell) - GAP * (cell->span - 1);
    for (int i = 0; i < cell->span; i++)
        least -= column[i].least;
    for (int i = 0; least > 0; least--, i = (i + 1) % cell->span) {
        column[i].least++;
        column[i].width = MAX(column[i].width, column[i].least);
    }
}

/* The widest of the columns that can wrap gives way, a character at a time. */
static void narrow(PlainTable *grid)
{
    for (int i = 0; i < grid->count; i++)
        grid->columns[i].width = MIN(grid->columns[i].width, PLAIN_WIDTH);
    for (int excess = span_width(grid, 0, grid->count) - PLAIN_WIDTH; excess > 0; excess--) {
        PlainColumn *chosen = NULL;
        for (PlainColumn *column = grid->columns; column < grid->columns + grid->count; column++) {
            bool heading_wraps = column->width > MAX(column->body, column->least);
            bool chosen_wraps = chosen && chosen->width > MAX(chosen->body, chosen->least);
            if (column->width > column->least &&
                (!chosen || heading_wraps > chosen_wraps ||
                 (heading_wraps == chosen_wraps && column->width > chosen->width)))
                chosen = column;
        }
        if (!chosen)
            return;
        chosen->width--;
    }
}

static PlainTable plain_table_new(const DocTable *table)
{
    PlainTable grid = {table, table->columns->len, doc_heading_levels(table),
                       g_new0(PlainColumn, table->columns->len + 1)};
    for (int row = table->rows->len - 1; row >= -grid.levels; row--) {
        for (int i = 0; row == COLUMN_HEADINGS && i < grid.count; i++)
            grid.columns[i].body = grid.columns[i].width;
        g_autoptr(GArray) cells = cells_of(&grid, row);
        for (guint i = 0; i < cells->len; i++)
            measure_cell(&grid, &g_array_index(cells, PlainCell, i), row < 0);
    }
    narrow(&grid);
    return grid;
}

static void plain_table_clear(PlainTable *grid)
{
    g_free(grid->columns);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PlainTable, plain_table_clear)

/* Pads the line that is being written, of which `used` columns are full, and adds `words` in the cell's
 * place. Returns how many are then full. */
static int append_in_cell(GString *out, int used, const PlainTable *grid, const PlainCell *cell,
                          const char *words)
{
    int spare = MAX(span_width(grid, cell->first, cell->span) - wrap_width(words), 0);
    int start = span_width(grid, 0, cell->first) + GAP;
    start += cell->align == DOC_LEFT ? cell->indent : cell->align == DOC_CENTRE ? spare / 2 : spare;
    start = MAX(start, used + (used > 0));
    repeat(out, ' ', start - used);
    g_string_append(out, words);
    return start + wrap_width(words);
}

/* Headings stand at the foot of their row, and those over several columns are underlined. */
static void append_row(GString *out, const PlainTable *grid, int row)
{
    g_autoptr(GArray) cells = cells_of(grid, row);
    g_autoptr(GPtrArray) wrapped = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    int height = 0;
    for (guint i = 0; i < cells->len; i++) {
        const PlainCell *cell = &g_array_index(cells, PlainCell, i);
        bool whole_row = cell->span == grid->count && row >= 0;
        int room = whole_row ? PLAIN_WIDTH : span_width(grid, cell->first, cell->span);
        GPtrArray *lines = wrap(cell->text, room - cell->indent);
        g_ptr_array_add(wrapped, lines);
        height = MAX(height, (int)lines->len);
    }
    for (int line = 0; line < height + (row < COLUMN_HEADINGS); line++) {
        int used = 0;
        for (guint i = 0; i < cells->len; i++) {
            const PlainCell *cell = &g_array_index(cells, PlainCell, i);
            const GPtrArray *lines = wrapped->pdata[i];
            int index = row < 0 ? line - (height - (int)lines->len) : line;
            g_autofree char *underline = line == height && lines->len > 0
                                             ? g_strnfill(span_width(grid, cell->first, cell->span), '-')
                                             : NULL;
            const char *words = index >= 0 && index < (int)lines->len ? lines->pdata[index] : underline;
            if (words)
                used = append_in_cell(out, used, grid, cell, words);
        }
        text_end_line(out);
    }
}

static void append_rule(GString *out, const PlainTable *grid)
{
    for (int i = 0; i < grid->count; i++) {
        repeat(out, '-', grid->columns[i].width);
        repeat(out, ' ', GAP);
    }
    text_end_line(out);
}

static void append_grid(GString *out, const PlainTable *grid)
{
    const DocTable *table = grid->table;
    append_text(out, "", &table->title);
    append_text(out, "", &table->lead);
    for (int row = -grid->levels; row < (int)table->rows->len; row++) {
        DocRowKind kind = row >= 0 ? ((const DocRow *)table->rows->pdata[row])->kind : DOC_ROW_BODY;
        if (kind == DOC_ROW_TOTAL)
            append_rule(out, grid);
        else if (kind == DOC_ROW_GROUP && row > 0)
            text_end_line(out);
        append_row(out, grid, row);
        if (row == COLUMN_HEADINGS)
            append_rule(out, grid);
    }
    for (guint i = 0; i < table->footnotes->len; i++)
        append_text(out, "  ", table->footnotes->pdata[i]);
}

static TableSplit how_to_split(const DocBlock *block, G_GNUC_UNUSED void *data)
{
    g_auto(PlainTable) grid = plain_table_new(block->table);
    return span_width(&grid, 0, grid.count) > PLAIN_WIDTH ? SPLIT_COLUMNS : SPLIT_NOT;
}

static void append_table(GString *out, const DocBlock *block)
{
    g_auto(PlainTable) whole = plain_table_new(block->table);
    if (span_width(&whole, 0, whole.count) <= PLAIN_WIDTH) {
        append_grid(out, &whole);
        return;
    }
    g_autoptr(Doc) parts = doc_new(DOC_FLOWING, NULL);
    table_split(parts, block, how_to_split, NULL);
    for (guint i = 0; i < parts->blocks->len; i++) {
        g_auto(PlainTable) part = plain_table_new(((const DocBlock *)parts->blocks->pdata[i])->table);
        append_grid(g_string_append(out, i ? "\n" : ""), &part);
    }
}

static void leave_blank_line(GString *out)
{
    if (out->len > 0 && !g_str_has_suffix(out->str + MAX(out->len, 2) - 2, "\n\n"))
        g_string_append_c(out, '\n');
}

static void append_underlined(GString *out, const DocText *text, char rule)
{
    int width = widest_line(text, PLAIN_WIDTH);
    append_text(out, "", text);
    repeat(out, rule, width);
    g_string_append(out, width > 0 ? "\n" : "");
}

static void append_list(GString *out, const DocList *list)
{
    append_text(out, "", &list->title);
    int digits = list->items->len < 10 ? 1 : list->items->len < 100 ? 2 : 3;
    for (guint i = 0; i < list->items->len; i++) {
        const DocItem *item = list->items->pdata[i];
        int indent = 3 * item->depth;
        g_autofree char *label =
            item->number >= 0 ? g_strdup_printf("%*d. ", indent + digits, item->number)
                              : g_strdup_printf("%*s ", indent + 1, item->number == DOC_BULLET ? "-" : "");
        append_text(out, label, &item->text);
    }
}

static void append_preformatted(GString *out, const DocText *text)
{
    g_autofree char *whole = doc_text_string(text);
    g_auto(GStrv) lines = g_strsplit(whole, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(out, "%s%s\n", **line ? "    " : "", *line);
}

static void append_block(GString *out, const DocBlock *block)
{
    leave_blank_line(out);
    switch (block->kind) {
    case DOC_HEADING:
        append_underlined(out, &block->text, block->level == 1 ? '=' : '-');
        break;
    case DOC_LIST:
        append_list(out, block->list);
        break;
    case DOC_TABLE:
        append_table(out, block);
        break;
    case DOC_PREFORMATTED:
        append_preformatted(out, &block->text);
        break;
    case DOC_PARAGRAPH:
    case DOC_NOTE:
    case DOC_PICTURE:
    case DOC_PAGE_BREAK:
        append_text(out, "", &block->title);
        append_text(out, block->kind == DOC_NOTE ? "  " : "", &block->text);
    }
}

static void append_doc(GString *out, const Doc *doc)
{
    leave_blank_line(out);
    append_underlined(out, &doc->title, '#');
    append_text(out, "", &doc->subtitle);
    append_text(out, "", &doc->corner);
    for (guint i = 0; i < doc->blocks->len; i++)
        append_block(out, doc->blocks->pdata[i]);
    leave_blank_line(out);
    append_text(out, "", &doc->footer);
    for (guint i = 0; i < doc->annexes->len; i++)
        append_doc(out, doc->annexes->pdata[i]);
}

char *doc_plain(const Doc *doc)
{
    GString *out = g_string_new(NULL);
    append_doc(out, doc);
    if (g_str_has_suffix(out->str, "\n\n"))
        g_string_truncate(out, out->len - 1);
    return g_string_free(out, FALSE);
}
