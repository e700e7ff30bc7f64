/* A playsheet's table as a grid, if it is one beyond doubt. */
#include "import/playsheet/playsheet_private.h"

#include "base/text.h"

#include <string.h>

#define UNIT "(?<=[\\d½¼¾]) ?(\"|''|″|%|(?:cm|mm|in|inches|paces|yards|yds)\\b)"

typedef struct {
    Importer *importer;
    const Entry *entry;
    const Matrix *table;
    int top, left;       /* the first row below the headings, and the column of the keys */
    GPtrArray *headings; /* for every column */
    GArray *body;        /* the rows that are neither headings nor groups */
    GridLook look;
    Spreadsheet *sheet; /* the keys and cells, with no unit or mark */
    GPtrArray *signs;   /* for each cell, its footnote's or NULL */
} LookupDraft;

static void lookup_clear(LookupDraft *lookup)
{
    GPtrArray *arrays[] = {lookup->headings, lookup->signs, lookup->look.rows, lookup->look.columns,
                           lookup->look.groups};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_ptr_array_unref(arrays[i]);
    g_array_unref(lookup->body);
    g_array_unref(lookup->look.are_signed);
    cells_free(lookup->sheet);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LookupDraft, lookup_clear)

static const char *text_at(const LookupDraft *lookup, guint index, int column)
{
    return matrix_text(lookup->importer, lookup->table, g_array_index(lookup->body, int, index), column);
}

static bool repeats_headings(const LookupDraft *lookup, int row)
{
    for (int i = 0; i < lookup->table->width; i++)
        if (strcmp(matrix_text(lookup->importer, lookup->table, row, i),
                   matrix_text(lookup->importer, lookup->table, lookup->top - 1, i)) != 0)
            return false;
    return true;
}

static bool is_filled(const LookupDraft *lookup, int row)
{
    Importer *importer = lookup->importer;
    for (int i = 0; i < lookup->table->width; i++) {
        const ReadCell *cell = matrix_at(lookup->table, row, i);
        if (!cell)
            return importer_doubt(importer, "it has empty cells, which may have been merged ones");
        if (cell->type == STORED_DATE || cell->type == STORED_ERROR)
            return importer_doubt(importer,
                                  importer_printf(importer, "the spreadsheet holds '%s' as %s", cell->text,
                                                  cell->type == STORED_DATE ? "a date" : "an error"));
        if (cell->column_span > 1 && lookup->table->is_guessed)
            return importer_doubt(importer, "its columns do not line up");
    }
    return true;
}

/* A lone cell heads the rows below it, and so does one that is merged down the first column. */
static bool find_body(LookupDraft *lookup)
{
    const Matrix *table = lookup->table;
    const char *group = NULL;
    for (int row = lookup->top + 1; row < table->height && table->width > 2; row++)
        lookup->left |= matrix_at(table, row, 0) && matrix_at(table, row, 0) == matrix_at(table, row - 1, 0);
    for (int row = lookup->top; row < table->height; row++) {
        bool is_lone = matrix_is_lone(table, row);
        if (lookup->left || is_lone)
            group = matrix_text(lookup->importer, table, row, 0);
        if (is_lone && (lookup->left || row + 1 == table->height || matrix_is_lone(table, row + 1)))
            return importer_doubt(lookup->importer, "it has a row with nothing beside its heading");
        if (is_lone && matrix_at(table, row, 0)->column_span == 1)
            importer_remark(lookup->importer, "a row with one cell heads the rows below it");
        if (is_lone || (lookup->top > 0 && repeats_headings(lookup, row)))
            continue;
        if (!is_filled(lookup, row))
            return false;
        g_array_append_val(lookup->body, row);
        g_ptr_array_add(lookup->look.groups, (gpointer)group);
    }
    return lookup->body->len > 0 || importer_doubt(lookup->importer, "it has nothing but headings");
}

static bool holds_sentences(const Importer *importer, const Matrix *table, int first_row)
{
    for (int row = first_row; row < table->height; row++)
        for (int column = 1; column < table->width && !matrix_is_lone(table, row); column++)
            if (importer_match(importer, "^(\\S+ ){4}", matrix_text(importer, table, row, column)))
                return true;
    return false;
}

/* Names that come again after the figures may begin a second table, and sentences are no values. */
static bool is_one_lookup(const LookupDraft *lookup)
{
    Importer *importer = lookup->importer;
    bool has_figures = false, follows_words = false;
    for (int i = lookup->left; i < lookup->table->width; i++) {
        bool figures = matrix_holds_figures(importer, lookup->table, i, lookup->top);
        bool has_words = false;
        for (guint row = 0; i > lookup->left && row < lookup->body->len; row++)
            has_words |= importer_match(importer, "\\pL{4}", text_at(lookup, row, i));
        if (figures && follows_words && lookup->table->is_guessed)
            return importer_doubt(importer, "it may be two tables side by side");
        follows_words |= has_figures && !figures && has_words;
        has_figures |= figures;
    }
    if (lookup->body->len == 1 && importer_is_figure(importer, text_at(lookup, 0, lookup->left)))
        return importer_doubt(importer, "its one row has no name");
    return has_figures || !holds_sentences(importer, lookup->table, lookup->top) ||
           importer_doubt(importer, "its cells are sentences");
}

static const char *without_unit(const Importer *importer, const char *text)
{
    const GRegex *unit = cells_pattern(importer->scratch, UNIT);
    if (!importer_is_figure(importer, text))
        return text;
    return importer_take(importer,
                         g_regex_replace_literal(unit, importer_plain(importer, text), -1, 0, "", 0, NULL));
}

/* The unit that all the texts have, dashes apart; "" if none has one; NULL if they differ. */
static const char *unit_of(const Importer *importer, const GPtrArray *texts)
{
    const char *unit = NULL;
    for (guint i = 0; i < texts->len; i++) {
        const char *text = importer_plain(importer, texts->pdata[i]);
        g_auto(GStrv) groups =
            importer_is_figure(importer, text) ? importer_groups(importer, UNIT, text) : NULL;
        const char *own = !groups                         ? ""
                          : strchr("\"'\xe2", *groups[1]) ? "inches"
                                                          : importer_printf(importer, "%s", groups[1]);
        if (cells_is_dash(text) || strcmp(text, "0") == 0)
            continue;
        if (unit && g_ascii_strcasecmp(unit, own) != 0)
            return NULL;
        unit = own;
    }
    return unit ? unit : "";
}

static void drop_unit(const Importer *importer, GPtrArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        texts->pdata[i] = (gpointer)without_unit(importer, texts->pdata[i]);
}

/* Keys such as "37mm" and "75mm" are names, but bands of them are measurements. */
static void drop_unit_of_keys(const Importer *importer, GPtrArray *keys)
{
    bool has_bands = false;
    for (guint i = 0; i < keys->len; i++)
        has_bands |= importer_match(importer, "[-+<>≤≥]|\\b(to|or|over|under)\\b", keys->pdata[i]);
    if (has_bands && unit_of(importer, keys))
        drop_unit(importer, keys);
}

/* As percentile dice are read: "01-10" and "96-00". */
static const char *without_noughts(const Importer *importer, const char *key)
{
    g_auto(GStrv) ends = importer_groups(importer, "^0?(\\d\\d?) ?- ?(?:(00)|0?(\\d\\d?))$", key);
    return ends ? importer_printf(importer, "%s-%s", ends[1], *ends[2] ? "100" : ends[3]) : key;
}

/* Columns under one upper heading are told apart by their own. The caller unrefs the array. */
static GPtrArray *column_keys(const LookupDraft *lookup)
{
    GPtrArray *keys = g_ptr_array_new();
    const char *first = lookup->headings->pdata[lookup->left + 1], *last = g_strrstr(first, " / ");
    size_t shared = last ? last + strlen(" / ") - first : 0;
    for (guint i = lookup->left + 1; i < lookup->headings->len; i++)
        shared = strncmp(first, lookup->headings->pdata[i], shared) == 0 ? shared : 0;
    for (guint i = lookup->left + 1; i < lookup->headings->len; i++)
        g_ptr_array_add(keys, (char *)lookup->headings->pdata[i] + shared);
    drop_unit_of_keys(lookup->importer, keys);
    return keys;
}

/* Fills one column of `cells`, which are the body's. A unit goes into the heading, unless these are keys. */
static void read_column(LookupDraft *lookup, int column, SheetCell *cells)
{
    const Importer *importer = lookup->importer;
    guint width = lookup->table->width - lookup->left, at = column - lookup->left;
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    bool is_signed = false;
    for (guint row = 0; row < lookup->body->len; row++) {
        const char *text = text_at(lookup, row, column);
        if (at > 0)
            text = footnotes_strip(importer, text, lookup->entry->key,
                                   (const char **)&lookup->signs->pdata[row * width + at]);
        else
            g_ptr_array_add(lookup->look.rows, (gpointer)without_noughts(importer, text));
        is_signed |= *text == '+';
        g_ptr_array_add(texts, (gpointer)text);
    }
    const char *unit = unit_of(importer, texts), *heading = lookup->headings->pdata[column];
    if (at == 0)
        drop_unit_of_keys(importer, texts);
    else if (unit)
        drop_unit(importer, texts);
    for (guint row = 0; row < texts->len; row++) {
        const ReadCell *cell = matrix_at(lookup->table, g_array_index(lookup->body, int, row), column);
        cells[row * width + at] = (SheetCell){.text = texts->pdata[row], .site = cell->site};
    }
    if (at == 0)
        return;
    g_array_append_val(lookup->look.are_signed, is_signed);
    g_ptr_array_add(
        lookup->look.columns,
        (gpointer)(unit && *unit ? importer_printf(importer, "%s (%s)", heading, unit) : heading));
}

static void fill_sheet(LookupDraft *lookup)
{
    int width = lookup->table->width - lookup->left;
    g_autofree SheetCell *cells = g_new0(SheetCell, (gsize)(lookup->body->len + 1) * width);
    g_autoptr(GPtrArray) keys = column_keys(lookup);
    g_autoptr(GString) corner = g_string_new(lookup->headings->pdata[0]);
    if (lookup->left && strcmp(corner->str, lookup->headings->pdata[1]) != 0)
        text_append_item(corner, " / ", lookup->headings->pdata[1]);
    g_ptr_array_set_size(lookup->signs, (int)lookup->body->len * width);
    for (int i = 0; i < width; i++) {
        cells[i] = (SheetCell){.text = i ? keys->pdata[i - 1] : corner->str, .site = lookup->entry->site};
        read_column(lookup, lookup->left + i, cells + width);
    }
    for (guint row = 0; row <= lookup->body->len; row++)
        cells_add_row(lookup->sheet, cells + (size_t)row * width, width);
    ranges_read_double_zeros(lookup->sheet);
}

/* Bands that follow on along a row are its own ranges, and choose no row. And where the columns are keys, all
 * must give one kind of value. */
static bool are_results(const LookupDraft *lookup, const GridFrame *frame)
{
    Span one, two;
    int width = (int)frame->columns->len;
    g_autofree char *first = ranges_read(lookup->sheet, grid_frame_cell(frame, 0, 0), &one);
    g_autofree char *second = ranges_read(lookup->sheet, grid_frame_cell(frame, 0, 1), &two);
    if (first && second && one.low < one.high && two.low >= one.high)
        return true;
    bool has_codes = false;
    for (int i = 0; i < width; i++) {
        if (!importer_is_figure(lookup->importer, g_array_index(frame->columns, SheetCell, i).text))
            return false;
        for (int row = 0; row < (int)frame->rows->len; row++) {
            const char *text = grid_frame_cell(frame, row, i).text;
            has_codes |= !cells_is_dash(text) && !importer_is_figure(lookup->importer, text);
        }
    }
    return has_codes;
}

static void expect_rows(const LookupDraft *lookup, const GridFrame *frame, Trial *trial)
{
    const Importer *importer = lookup->importer;
    int width = (int)frame->columns->len + 1;
    g_autofree const char **cells = g_new0(const char *, width + 1);
    cells[0] = frame->corner.text;
    for (int i = 1; i < width; i++) {
        const char *label = lookup->look.columns->pdata[i - 1], *last = g_strrstr(label, " / ");
        cells[i] = last ? last + strlen(" / ") : label;
    }
    trial_expect(trial, cells);
    for (int row = 0; row < (int)lookup->body->len; row++) {
        cells[0] = lookup->look.rows->pdata[row];
        for (int i = 1; i < width; i++) {
            const char *sign = lookup->signs->pdata[row * width + i];
            cells[i] =
                importer_printf(importer, "%s%s", grid_frame_cell(frame, row, i - 1).text, sign ? sign : "");
        }
        trial_expect(trial, cells);
    }
}

/* Each code stands for an effect that is named as the playsheet explains it. `thens` gains what each line of
 * the key gives. */
static GridValues *declare_codes(const LookupDraft *lookup, const GridFrame *frame, XmlDraft *draft,
                                 GPtrArray *thens)
{
    const Importer *importer = lookup->importer;
    guint width = frame->columns->len;
    GridValues *values = g_new(GridValues, 1);
    *values =
        (GridValues){.gives = g_new(const char *, width), .cells = g_ptr_array_new_with_free_func(g_free)};
    for (guint i = 0; i < width * frame->rows->len; i++) {
        values->gives[i % width] = "effects";
        g_ptr_array_add(values->cells,
                        g_strdup(grid_frame_cell(frame, (int)(i / width), (int)(i % width)).text));
    }
    for (guint i = 0; i < lookup->entry->key->len; i++) {
        const KeyLine *line = &g_array_index(lookup->entry->key, KeyLine, i);
        bool is_effect = line->is_code && !importer_match(importer, "^no (effect|result)\\.?$", line->text);
        const char *id = is_effect ? importer_id(importer, line->text, "result") : "nothing";
        g_ptr_array_add(thens,
                        (gpointer)importer_printf(importer, "%s%s", id,
                                                  is_effect && strchr(line->sign, '#') ? "=amount" : ""));
        if (!is_effect)
            continue;
        draft_line(draft, line->site, "  <effect");
        draft_attribute(draft, "id", id);
        draft_attribute(draft, "label", line->text);
        draft_append(draft, " severity=\"0\"/>"); /* nothing says which results are the worse */
    }
    return values;
}

static void write_codes(const GArray *key, const GPtrArray *thens, XmlDraft *draft)
{
    for (guint i = 0; i < thens->len; i++) {
        const KeyLine *line = &g_array_index(key, KeyLine, i);
        if (!line->is_code)
            continue;
        draft_line(draft, line->site, "    <code");
        draft_attribute(draft, "key", line->sign);
        draft_attribute(draft, "then", thens->pdata[i]);
        draft_attribute(draft, "caption", line->text);
        draft_append(draft, "/>");
    }
}

static void write_signs(const LookupDraft *lookup, const GridKeysWritten *written, XmlDraft *draft)
{
    guint width = written->columns->len + 1;
    for (guint i = 0; i < lookup->signs->len; i++) {
        if (!lookup->signs->pdata[i])
            continue;
        draft_line(draft, lookup->entry->site, "    <cell");
        draft_attribute(draft, "row", written->rows->pdata[i / width]);
        draft_attribute(draft, "column", written->columns->pdata[i % width - 1]);
        draft_attribute(draft, "footnote", lookup->signs->pdata[i]);
        draft_append(draft, "/>");
    }
}

static bool try_grid(LookupDraft *lookup, bool is_coded)
{
    Importer *importer = lookup->importer;
    g_auto(Trial) trial = trial_new();
    g_autoptr(GridFrame) frame = grid_frame_find(lookup->sheet, trial.diag);
    if (!trial_is_sound(importer, &trial))
        return false;
    if (frame->rows->len != lookup->body->len || frame->columns->len != lookup->look.columns->len)
        return importer_doubt(importer, "its headings cannot be told from its rows");
    lookup->look.are_results = are_results(lookup, frame);
    frame->look = &lookup->look;
    g_autoptr(GPtrArray) thens = g_ptr_array_new();
    g_autoptr(GridValues) values = is_coded
                                       ? declare_codes(lookup, frame, trial.draft, thens)
                                       : grid_values_read(frame, trial.draft, importer->names, trial.diag);
    if (!trial_is_sound(importer, &trial))
        return false;
    ImportOptions naming = {.id = lookup->entry->id, .title = lookup->entry->title};
    g_auto(GridKeysWritten) written =
        grid_write(frame, values, trial.draft, importer->names, &naming, trial.diag);
    if (written.has_gaps)
        importer_remark(importer, "the numbers between its headings never come up");
    if (written.has_odds)
        importer_remark(importer, "odds are rounded for the defender");
    write_signs(lookup, &written, trial.draft);
    write_codes(lookup->entry->key, thens, trial.draft);
    footnotes_write(importer, trial.draft, lookup->entry->key, !is_coded);
    draft_line(trial.draft, lookup->entry->site, "  </grid>");
    expect_rows(lookup, frame, &trial);
    return trial_passes(importer, &trial);
}

/* A column of names beside one of figures needs no headings. */
static bool find_headings(LookupDraft *lookup)
{
    Importer *importer = lookup->importer;
    const Matrix *table = lookup->table;
    lookup->top = headings_count(importer, table);
    if (lookup->top > 0)
        return headings_join(importer, table, lookup->top, lookup->headings);
    bool keys_are_figures = matrix_holds_figures(importer, table, 0, 0);
    if (table->width != 2 || table->height < 2 ||
        keys_are_figures == matrix_holds_figures(importer, table, 1, 0) ||
        importer_match(importer, "^\\d+$", matrix_text(importer, table, 0, 0)))
        return importer_doubt(importer, holds_sentences(importer, table, 0)
                                            ? "its cells are sentences"
                                            : "no row of headings was found in it");
    g_ptr_array_add(lookup->headings, "");
    g_ptr_array_add(lookup->headings, keys_are_figures ? "Result" : "Value");
    importer_remark(importer, "it has no row of headings");
    return true;
}

bool lookup_import(Importer *importer, const Entry *entry, const Matrix *table)
{
    g_auto(LookupDraft) lookup = {.importer = importer,
                                  .entry = entry,
                                  .table = table,
                                  .headings = g_ptr_array_new(),
                                  .body = g_array_new(FALSE, FALSE, sizeof(int)),
                                  .look = {g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(),
                                           g_array_new(FALSE, FALSE, sizeof(bool)), false},
                                  .sheet = cells_new(),
                                  .signs = g_ptr_array_new()};
    if (table->width < 2)
        return importer_doubt(importer, "it has only one column");
    if (!find_headings(&lookup) || !find_body(&lookup) || !is_one_lookup(&lookup))
        return false;
    fill_sheet(&lookup);
    bool has_codes = false;
    for (guint i = 0; i < entry->key->len; i++)
        has_codes |= g_array_index(entry->key, KeyLine, i).is_code;
    return (has_codes && try_grid(&lookup, true)) || try_grid(&lookup, false);
}
