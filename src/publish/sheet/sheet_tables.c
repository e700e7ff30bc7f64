/* Grids and lists of results, as the playsheet shows them. */
#include "publish/sheet/sheet_private.h"

#include "rules/model/numbers.h"
#include "rules/wording/wording.h"

#include <string.h>

enum { LONGEST_CENTRED = 16 }; /* characters in a grid's cell */
enum { EVERY_PHASE = -2 };

bool sheet_is_number(const Ruleset *rules, const Expr *expr, int *value)
{
    return expr->type == TYPE_NUMBER && wording_is_figure(rules, expr, value);
}

static bool is_none(const Expr *expr)
{
    return expr->kind == EXPR_LITERAL && expr->value == VALUE_NONE;
}

static bool is_about_distance(const Ruleset *rules, const Expr *when)
{
    while (when && (when->kind == EXPR_IN || when->kind == EXPR_VIEW))
        when = when->kind == EXPR_IN ? when->x : when->z;
    return when && when->kind == EXPR_FACT && rules->facts[when->index].is_distance;
}

void sheet_number(const Sheet *sheet, DocText *text, unsigned style, SheetNumber number)
{
    g_autofree char *plain = numbers_text(number.scale, number.value);
    bool as_typed = numbers_is_notation(number.typed);
    bool plus = number.is_signed && number.value > 0 && (!as_typed || strchr(number.typed, '.'));
    g_autofree char *figure = g_strconcat(plus ? "+" : "", as_typed ? number.typed : plain, NULL);
    sheet_say(sheet, text, style, number.is_distance ? SAY_DISTANCES : 0, figure);
}

void sheet_say_expr(const Sheet *sheet, DocText *text, unsigned style, unsigned how, const Expr *expr)
{
    g_autofree char *words = wording_expr(sheet->rules, expr);
    sheet_say(sheet, text, style, how, words);
}

static void say_cell(Sheet *sheet, DocText *text, unsigned style, unsigned how, const Table *table,
                     const Column *column, const Cell *cell)
{
    const Ruleset *rules = sheet->rules;
    const Expr *value = cell->value;
    bool in_pips = column->is_distance && pips_in_table(&sheet->ruler, table);
    int number;
    if (cell->is_coded) {
        doc_add(text, style, strcmp(cell->text, "-") == 0 ? "–" : cell->text);
    } else if (table->found_fact >= 0 && strcmp(cell->text, "-") != 0) {
        sheet_say(sheet, text, style, rules->facts[table->found_fact].is_distance ? SAY_DISTANCES : 0,
                  cell->text);
    } else if (table->found_fact >= 0 ||
               (table->is_grid && (is_none(value) || value->kind == EXPR_NOTHING))) {
        doc_add(text, style | DOC_MUTED, "–");
    } else if (value->kind == EXPR_CONSTANT && table->is_grid) {
        doc_add(text, style, rules->constants[value->index].id);
    } else if (sheet_is_number(rules, value, &number)) {
        sheet_number(sheet, text, style,
                     (SheetNumber){number, value->choice, cell->text, column->is_distance && !in_pips,
                                   column->is_signed});
    } else {
        sheet_say_expr(sheet, text, style, how, value);
    }
    if (in_pips && (value->type == TYPE_DICE || sheet_is_number(rules, value, &number)) && !is_none(value))
        doc_add(text, style, "\u00A0" PIPS);
}

static bool repeats_banner(const Sheet *sheet, const char *title)
{
    const GPtrArray *blocks = sheet->doc->blocks;
    const DocBlock *above = blocks->len ? blocks->pdata[blocks->len - 1] : NULL;
    g_auto(DocText) said = {0};
    sheet_say(sheet, &said, DOC_PLAIN, SAY_CAPITAL, title);
    return above && above->level == 1 && above->text.count == 1 && said.count == 1 &&
           strcmp(above->text.runs->text, said.runs->text) == 0;
}

DocTable *sheet_start_table(Sheet *sheet, const char *title, const Provenance *mark)
{
    title = repeats_banner(sheet, title) ? NULL : title;
    DocTable *out = doc_table(sheet->doc, NULL);
    sheet_mark(sheet, sheet_say(sheet, &out->title, DOC_PLAIN, SAY_CAPITAL, title), mark, NULL);
    return out;
}

void sheet_footnotes(Sheet *sheet, DocTable *out, const Footnote *footnotes, int count,
                     const Provenance *within)
{
    for (int i = 0; i < count; i++)
        if (sheet_shows(sheet, &footnotes[i].mark))
            sheet_mark(sheet, sheet_say(sheet, doc_footnote(out, NULL), DOC_PLAIN, 0, footnotes[i].text),
                       &footnotes[i].mark, within);
}

/* Starts a row, under a heading if it is the first of its group. */
void sheet_start_row(const Sheet *sheet, DocTable *out, const char *group, const char **open_group)
{
    if (g_strcmp0(group, *open_group) != 0)
        sheet_say(sheet, doc_group(out, NULL), DOC_PLAIN, SAY_CAPITAL, group ? group : "Also");
    *open_group = group;
    doc_row(out, DOC_ROW_BODY);
}

static bool share_headings(const Column *one, const Column *other, int depth)
{
    if (MIN(one->heading_count, other->heading_count) <= depth + 1)
        return false;
    for (int i = 0; i <= depth; i++)
        if (strcmp(one->headings[i], other->headings[i]) != 0)
            return false;
    return true;
}

/* Over the last of the columns that `out` has. */
static void add_spanners(const Sheet *sheet, DocTable *out, const Table *table, const Ints *columns)
{
    int levels = 0, start = (int)out->columns->len - columns->count;
    for (int i = 0; i < columns->count; i++)
        levels = MAX(levels, table->columns[columns->items[i]].heading_count);
    for (int depth = levels - 2; depth >= 0; depth--)
        for (int first = 0, end; first < columns->count; first = MAX(end, first + 1)) {
            const Column *column = &table->columns[columns->items[first]];
            for (end = first;
                 end < columns->count && share_headings(column, &table->columns[columns->items[end]], depth);)
                end++;
            if (end > first)
                sheet_say(sheet, doc_spanner(out, start + first, end - first, NULL), DOC_PLAIN, SAY_CAPITAL,
                          column->headings[depth]);
        }
}

static glong longest_cell(const DocTable *out, guint column)
{
    glong longest = 0;
    for (guint r = 0; r < out->rows->len; r++) {
        const GPtrArray *cells = ((const DocRow *)out->rows->pdata[r])->cells;
        g_autofree char *words = column < cells->len && ((DocCell *)cells->pdata[column])->span == 1
                                     ? doc_text_string(&((DocCell *)cells->pdata[column])->text)
                                     : NULL;
        longest = MAX(longest, words ? g_utf8_strlen(words, -1) : 0);
    }
    return longest;
}

/* Figures are aligned and codes centred. If any cell is a phrase, all words go to the left. */
static void choose_alignments(DocTable *out, const Table *table, const Ints *columns)
{
    bool phrases = !table->is_grid;
    guint start = out->columns->len - columns->count;
    for (int c = 0; c < columns->count; c++)
        phrases |= longest_cell(out, start + c) > LONGEST_CENTRED;
    for (int c = 0; c < columns->count && phrases; c++) {
        Type type = table->fields[table->columns[columns->items[c]].field].type;
        if ((type != TYPE_NUMBER && type != TYPE_DICE) || longest_cell(out, start + c) > LONGEST_CENTRED)
            ((DocColumn *)out->columns->pdata[start + c])->align = DOC_LEFT;
    }
}

static void say_row(Sheet *sheet, DocText *text, const Table *table, const Row *row)
{
    g_autofree char *words = wording_row(sheet->rules, row);
    bool bare = table->is_grid && is_about_distance(sheet->rules, row->when);
    sheet_say(sheet, text, DOC_PLAIN, SAY_CAPITAL | (bare ? SAY_DISTANCES : 0), words);
    sheet_mark(sheet, text, &row->mark, &table->mark);
}

static void add_exception(Sheet *sheet, DocText *text, const Table *table, const Column *column,
                          const Row *row)
{
    if (!row->unless || !sheet_shows_figures(sheet, row->instead.value) ||
        !row_filter_allows(sheet->filter, row->when, row->unless))
        return;
    say_cell(sheet, doc_add(text, DOC_PLAIN, "; "), DOC_BOLD, 0, table, column, &row->instead);
    g_autofree char *when = wording_expr(sheet->rules, row->unless),
                    *first = g_strndup(when, strcspn(when, " "));
    const char *const prepositions[] = {"against", "at", "by", "in", "on", "under", "within", "beyond", NULL};
    sheet_say(sheet, doc_add(text, DOC_PLAIN, g_strv_contains(prepositions, first) ? " " : " if "), DOC_PLAIN,
              0, when);
    sheet_mark(sheet, text, &row->instead.mark, &row->mark);
}

static void add_columns(Sheet *sheet, DocTable *out, const Table *table, const Ints *columns)
{
    for (int i = 0; i < columns->count; i++) {
        const Column *column = &table->columns[columns->items[i]];
        DocText *heading = doc_column(out, DOC_FIGURES, NULL);
        if (!table->is_grid || column->heading_count == 0)
            continue;
        unsigned how = SAY_CAPITAL | (is_about_distance(sheet->rules, column->when) ? SAY_DISTANCES : 0);
        sheet_say(sheet, heading, DOC_PLAIN, how, column->headings[column->heading_count - 1]);
        sheet_mark(sheet, heading, &column->mark, &table->mark);
    }
    if (table->is_grid)
        add_spanners(sheet, out, table, columns);
}

/* A cell that has only the mark of its table goes by its row, which may have one of its own. */
static bool cell_is_shown(const Sheet *sheet, const Table *table, const Row *row, int index)
{
    const Cell *cell = &row->cells[index];
    bool inherited = cell->mark.origin == table->mark.origin && cell->mark.ruling_count == 0 &&
                     table->columns[index].mark.ruling_count == 0;
    return sheet_shows(sheet, inherited ? &row->mark : &cell->mark) &&
           sheet_shows_figures(sheet, cell->value);
}

static bool column_is_used(const Sheet *sheet, const Table *table, const Ints *rows, int index)
{
    for (int i = 0; i < rows->count; i++) {
        const Row *row = &table->rows[rows->items[i]];
        bool blank = sheet->filter && table->is_grid && !table->shift && is_none(row->cells[index].value);
        if (!blank && cell_is_shown(sheet, table, row, index) &&
            row_filter_allows(sheet->filter, table->shift ? NULL : table->columns[index].when, row->when))
            return true;
    }
    return false;
}

static void choose_columns(const Sheet *sheet, const Table *table, const Ints *rows, int phase, Ints *columns)
{
    for (int i = 0; table && i < table->column_count; i++)
        if ((phase == EVERY_PHASE || table->columns[i].phase == phase) &&
            column_is_used(sheet, table, rows, i))
            ints_add(columns, i);
}

static bool has_option(const Expr *expr, int choice, int option)
{
    return expr && (expr->kind == EXPR_LITERAL
                        ? expr->type == TYPE_CHOICE && expr->choice == choice && expr->value == option
                        : expr->kind != EXPR_IF &&
                              (has_option(expr->x, choice, option) || has_option(expr->y, choice, option)));
}

/* A row that is named for a state need not say that it puts a unit in that state. NULL if it does no more. */
static const Expr *beyond_its_name(const Ruleset *rules, const Row *row, const Expr *effects)
{
    const Expr *when = row->when, *first = effects->kind == EXPR_BOTH ? effects->x : effects;
    if (first->kind != EXPR_EFFECT || first->x || first->y || !when || when->kind != EXPR_IN ||
        when->x->type != TYPE_CHOICE || when->span_count != 1 || when->spans->low != when->spans->high)
        return effects;
    const Effect *effect = &rules->effects[first->index];
    for (int i = 0; effect->action == ACTION_NONE && i < effect->change_count; i++)
        if (has_option(effect->changes[i].value, when->x->choice, when->spans->low))
            return first == effects ? NULL : effects->y;
    return effects;
}

static void add_cells(Sheet *sheet, DocTable *out, const Table *table, const Row *row, const Ints *columns)
{
    for (int c = 0; c < columns->count; c++) {
        const Column *column = &table->columns[columns->items[c]];
        Cell cell = row->cells[columns->items[c]];
        DocCell *shown = doc_cell(out, NULL);
        if (!cell_is_shown(sheet, table, row, columns->items[c]))
            continue;
        shown->harm = table->found_fact < 0 ? harm_of(sheet->harm, cell.value) : 0;
        cell.value = table->is_grid ? cell.value : beyond_its_name(sheet->rules, row, cell.value);
        if (cell.value)
            say_cell(sheet, &shown->text, table->is_grid ? DOC_PLAIN : DOC_BOLD, SAY_CAPITAL, table, column,
                     &cell);
        else
            doc_add(&shown->text, DOC_BOLD, "Nothing more");
        doc_add(&shown->text, DOC_MARK, cell.footnote);
        if (cell.mark.origin != column->mark.origin)
            sheet_mark(sheet, &shown->text, &cell.mark, &row->mark);
        add_exception(sheet, &shown->text, table, column, row);
    }
}

/* Within a sentence, a dash is no word. */
static void say_code(Sheet *sheet, DocText *text, const Row *row, const Cell *cell)
{
    g_autofree char *code = wording_expr(sheet->rules, cell->value);
    bool dash = strcmp(code, "–") == 0 || strcmp(code, "-") == 0 || is_none(cell->value);
    sheet_say(sheet, text, DOC_BOLD, 0, dash ? "no effect" : code);
    sheet_mark(sheet, text, &cell->mark, &row->mark);
}

/* Each code that turns into others, as a row across the table that explains those. */
static void add_checks(Sheet *sheet, DocTable *out, const Table *checks)
{
    g_auto(Ints) rows = {0}, columns = {0};
    const char *group = NULL;
    sheet_order_rows(sheet, checks, &rows);
    choose_columns(sheet, checks, &rows, EVERY_PHASE, &columns);
    for (int r = 0; r < rows.count; r++) {
        const Row *row = &checks->rows[rows.items[r]];
        sheet_start_row(sheet, out, checks->title, &group);
        say_row(sheet, &doc_cell(out, NULL)->text, checks, row);
        DocCell *cell = doc_cell(out, NULL);
        cell->span = (int)out->columns->len - 1;
        for (int c = 0; c < columns.count; c++) {
            const Column *column = &checks->columns[columns.items[c]];
            if (!cell_is_shown(sheet, checks, row, columns.items[c]))
                continue;
            for (int i = 0; i < column->heading_count; i++)
                doc_add(sheet_say(sheet, &cell->text, DOC_PLAIN, SAY_CAPITAL, column->headings[i]), DOC_PLAIN,
                        ": ");
            say_code(sheet, &cell->text, row, &row->cells[columns.items[c]]);
            doc_add(&cell->text, DOC_PLAIN, c + 1 < columns.count ? ".  " : ".");
        }
    }
    sheet_footnotes(sheet, out, checks->footnotes, checks->footnote_count, &checks->mark);
}

static void add_exceptions(Sheet *sheet, DocTable *out, const Table *exceptions)
{
    g_auto(Ints) rows = {0};
    DocText *text = NULL;
    sheet_order_rows(sheet, exceptions, &rows);
    for (int r = 0; r < rows.count; r++) {
        const Row *row = &exceptions->rows[rows.items[r]];
        if (sheet_row_passes_on(row))
            continue;
        text = text ? text
                    : sheet_say(sheet, doc_footnote(out, NULL), DOC_BOLD | DOC_ACCENT, SAY_CAPITAL,
                                exceptions->title);
        say_row(sheet, doc_add(text, DOC_PLAIN, "  "), exceptions, row);
        say_code(sheet, doc_add(text, DOC_PLAIN, ": "), row, row->cells);
        doc_add(text, DOC_PLAIN, ".");
    }
    if (text)
        sheet_footnotes(sheet, out, exceptions->footnotes, exceptions->footnote_count, &exceptions->mark);
}

/* Shades that are all alike tell nothing. */
static void drop_even_shades(DocTable *out)
{
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    for (guint r = 0; r < out->rows->len; r++) {
        const GPtrArray *cells = ((const DocRow *)out->rows->pdata[r])->cells;
        for (guint c = 1; c < cells->len; c++)
            g_ptr_array_add(results, cells->pdata[c]);
    }
    for (guint i = 1; i < results->len; i++)
        if (((DocCell *)results->pdata[i])->harm != ((DocCell *)results->pdata[0])->harm)
            return;
    for (guint i = 0; i < results->len; i++)
        ((DocCell *)results->pdata[i])->harm = 0;
}

static void add_key(Sheet *sheet, DocTable *out, const Table *table)
{
    for (const Code *code = table->codes; code < table->codes + table->code_count; code++) {
        if (!sheet_shows(sheet, &code->mark))
            continue;
        g_autofree char *words = wording_code(sheet->rules, code);
        DocText *text =
            doc_add(doc_footnote(out, NULL), DOC_BOLD, strcmp(code->id, "-") == 0 ? "–" : code->id);
        sheet_say(sheet, doc_add(text, DOC_PLAIN, "  "), DOC_PLAIN, SAY_CAPITAL, words);
        sheet_mark(sheet, text, &code->mark, &table->mark);
    }
    g_autofree char *entry = wording_entry(sheet->rules, table);
    if (*entry)
        doc_add(sheet_say(sheet, doc_footnote(out, NULL), DOC_ITALIC, SAY_CAPITAL, entry), DOC_ITALIC, ".");
}

static void add_table(Sheet *sheet, const Table *table, int phase, Companions with)
{
    g_auto(Ints) rows = {0}, columns = {0}, leading = {0};
    bool ranked = sheet_order_rows(sheet, table, &rows);
    choose_columns(sheet, table, &rows, phase, &columns);
    choose_columns(sheet, with.chooser, &rows, EVERY_PHASE, &leading);
    if (columns.count == 0)
        return;
    DocTable *out = sheet_start_table(sheet, table->title, &table->mark);
    sheet_say(sheet, doc_column(out, DOC_LEFT, NULL), DOC_PLAIN, SAY_CAPITAL,
              table->is_grid && strcmp(table->corner_label, "-") != 0 ? table->corner_label : NULL);
    if (with.chooser && leading.count > 0) {
        add_columns(sheet, out, with.chooser, &leading);
        sheet_say(sheet, doc_spanner(out, 1, leading.count, NULL), DOC_PLAIN, SAY_CAPITAL,
                  with.chooser->title);
        sheet_footnotes(sheet, out, with.chooser->footnotes, with.chooser->footnote_count, &table->mark);
    }
    add_columns(sheet, out, table, &columns);
    const char *group = NULL;
    for (int r = 0; r < rows.count; r++) {
        const Row *row = &table->rows[rows.items[r]];
        sheet_start_row(sheet, out, row->group, &group);
        say_row(sheet, &doc_cell(out, NULL)->text, table, row);
        if (with.chooser && leading.count > 0)
            add_cells(sheet, out, with.chooser, &with.chooser->rows[rows.items[r]], &leading);
        add_cells(sheet, out, table, row, &columns);
    }
    choose_alignments(out, table, &columns);
    drop_even_shades(out);
    add_key(sheet, out, table);
    if (ranked)
        doc_add(doc_footnote(out, NULL), DOC_ITALIC | DOC_MUTED, "Use the first row that applies.");
    if (phase == EVERY_PHASE || phase == table->phase)
        sheet_footnotes(sheet, out, table->footnotes, table->footnote_count, &table->mark);
    if (with.checks)
        add_checks(sheet, out, with.checks);
    if (with.exceptions)
        add_exceptions(sheet, out, with.exceptions);
}

void sheet_table(Sheet *sheet, const Table *table)
{
    add_table(sheet, table, EVERY_PHASE, (Companions){0});
}

void sheet_table_part(Sheet *sheet, const Table *table, int phase)
{
    add_table(sheet, table, phase,
              phase == table->phase ? sheet_companions(sheet->rules, table) : (Companions){0});
}

void sheet_add_table(Doc *doc, const Ruleset *rules, const Table *table, const Sum *sum)
{
    Sheet sheet = {.doc = doc, .rules = rules, .ruler = ruler_of(rules, MEASURE_AS_WRITTEN, 0)};
    if (table)
        sheet_table(&sheet, table);
    else
        sheet_sum(&sheet, sum);
    /* Outside a sheet there is no footer to hold the key. */
    if (sheet.origins)
        sheet_add_key(&sheet,
                      doc_footnote(((DocBlock *)doc->blocks->pdata[doc->blocks->len - 1])->table, NULL));
}
