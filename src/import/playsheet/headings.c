/* Tells a table's headings from its body. */
#include "import/playsheet/playsheet_private.h"

#include "base/text.h"

enum { MOST_LEVELS = 4 };

const ReadCell *matrix_at(const Matrix *table, int row, int column)
{
    bool is_within = row >= 0 && row < table->height && column >= 0 && column < table->width;
    return is_within ? table->cells[row * table->width + column] : NULL;
}

const char *matrix_text(const Importer *importer, const Matrix *table, int row, int column)
{
    const ReadCell *cell = matrix_at(table, row, column);
    return cell ? importer_line(importer, cell->text) : "";
}

bool matrix_is_lone(const Matrix *table, int row)
{
    for (int column = 1; column < table->width; column++)
        if (matrix_at(table, row, column) && matrix_at(table, row, column) != matrix_at(table, row, 0))
            return false;
    return true;
}

bool matrix_holds_figures(const Importer *importer, const Matrix *table, int column, int first_row)
{
    int balance = 0;
    for (int row = first_row; row < table->height; row++) {
        const char *text = importer_plain(importer, matrix_text(importer, table, row, column));
        if (*text && !cells_is_dash(text) && !matrix_is_lone(table, row))
            balance += importer_is_figure(importer, text) ? 1 : -1;
    }
    return balance > 0;
}

static bool is_marked(const Matrix *table, int row)
{
    for (int column = 0; column < table->width; column++)
        if (matrix_at(table, row, column) && !matrix_at(table, row, column)->is_heading)
            return false;
    return true;
}

/* Figures can be headings if they are bands or odds over cells that are not, or if the corner says so. */
static bool are_keys(const Importer *importer, const Matrix *table, int row)
{
    static const char band[] = "\\d\\D*(:|-|to) ?\\d";
    bool has_bands = false, has_bands_below = false;
    for (int column = 1; column < table->width; column++) {
        has_bands |= importer_match(importer, band, matrix_text(importer, table, row, column));
        has_bands_below |= importer_match(importer, band, matrix_text(importer, table, row + 1, column));
    }
    return table->width > 2 &&
           ((has_bands && !has_bands_below) || importer_match(importer, ROLL_WORDS "|\\b(dice|range)\\b|\\\\",
                                                              matrix_text(importer, table, row, 0)));
}

/* Whether the row differs in kind from those below it. */
static bool heads_the_rest(const Importer *importer, const Matrix *table, int row)
{
    int differing = 0, alike = 0;
    for (int column = 0; column < table->width; column++) {
        const char *text = importer_plain(importer, matrix_text(importer, table, row, column));
        bool is_figure = importer_is_figure(importer, text) &&
                         !(column == 0 && importer_match(importer, "^\\d?d\\d+$", text));
        bool over_figures = matrix_holds_figures(importer, table, column, row + 1);
        bool is_key = column == 0 && over_figures && importer_match(importer, "\\b\\d+\\b", text);
        if (is_key)
            return false;
        differing += *text && !cells_is_dash(text) && is_figure != over_figures;
        alike += is_figure && over_figures;
    }
    bool over_keys = matrix_holds_figures(importer, table, 0, row + 1);
    bool names_itself = importer_match(importer, "^(results?|effects?|outcomes?|notes?|meaning|description)$",
                                       matrix_text(importer, table, row, table->width - 1));
    return !matrix_at(table, row, 0) || names_itself || differing > alike || (differing && over_keys) ||
           (alike && are_keys(importer, table, row));
}

/* Whether any of its headings is shared among columns, or is missing. */
static bool is_upper(const Matrix *table, int row)
{
    for (int column = 1; column < table->width; column++)
        if (!matrix_at(table, row, column) ||
            matrix_at(table, row, column) == matrix_at(table, row, column - 1))
            return true;
    return false;
}

/* A row with no key is more headings, unless it has figures and the rows below have no keys either. */
static bool is_lower(const Importer *importer, const Matrix *table, int row)
{
    bool has_figures = false;
    for (int column = 1; column < table->width; column++)
        has_figures |= importer_is_figure(importer, matrix_text(importer, table, row, column));
    return !has_figures || matrix_at(table, row + 1, 0);
}

int headings_count(const Importer *importer, const Matrix *table)
{
    int count = 0;
    bool is_all_bold = is_marked(table, table->height - 1) && is_marked(table, table->height / 2);
    for (int row = 0; row < MIN(table->height - 1, MOST_LEVELS); row++) {
        bool lacks_key =
            !matrix_at(table, row, 0) || matrix_at(table, row, 0) == matrix_at(table, row - 1, 0);
        bool may_be = row == 0 || (is_upper(table, row - 1) && !matrix_is_lone(table, row));
        if (!is_all_bold && is_marked(table, row) && count == row &&
            (row == 0 || !matrix_is_lone(table, row)))
            count++;
        else if (!may_be)
            break;
        else if (row > 0 && lacks_key ? is_lower(importer, table, row) : heads_the_rest(importer, table, row))
            count = row + 1;
    }
    return count;
}

static bool has_spans(const Matrix *table, int count)
{
    for (int i = 0; i < count * table->width; i++)
        if (table->cells[i] && table->cells[i]->column_span > 1)
            return true;
    return false;
}

/* Text keeps no merged cells: a heading is left in the first of its columns, and the others are empty. */
static const ReadCell *over_from_left(const Matrix *table, int row, int column)
{
    while (column > 1 && !matrix_at(table, row, column) && !matrix_at(table, row - 1, column))
        column--;
    return matrix_at(table, row + 1, column) ? matrix_at(table, row, column) : NULL;
}

bool headings_join(Importer *importer, const Matrix *table, int count, GPtrArray *headings)
{
    bool is_exact = is_marked(table, count - 1) ? has_spans(table, count) || table->is_guessed
                                                : has_spans(table, count) && !table->is_guessed;
    for (int column = 0; column < table->width; column++) {
        g_autoptr(GString) joined = g_string_new(NULL);
        for (int row = 0; row < count; row++) {
            const ReadCell *cell = matrix_at(table, row, column);
            bool is_hole = !cell && column > 0 && matrix_at(table, row + 1, column) && row + 1 < count;
            if (is_hole && !is_exact) {
                cell = table->is_guessed ? NULL : over_from_left(table, row, column);
                if (!cell)
                    return importer_doubt(importer, "it is not clear which columns its upper headings cover");
                importer_remark(importer, "an upper heading covers the empty cells to its right");
            }
            if (!cell || cell == matrix_at(table, row - 1, column) ||
                (column > 0 && cell == matrix_at(table, row, 0)))
                continue;
            g_autoptr(GString) level = g_string_new(importer_line(importer, cell->text));
            g_string_replace(level, " / ", column ? "/" : " / ", 0);
            text_append_item(joined, " / ", level->str);
        }
        g_ptr_array_add(headings, (gpointer)importer_printf(importer, "%s", joined->str));
    }
    return count == 1 || is_exact || !table->is_guessed ||
           importer_doubt(importer, "it is not clear which columns its upper headings cover");
}
