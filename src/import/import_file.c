/* Tells from a file's bytes which reader is to have it. */
#include "import/import.h"

#include "base/array.h"
#include "import/amend/amend.h"
#include "import/forces/forces.h"
#include "import/grid/grid.h"
#include "import/map/map.h"
#include "import/office/office.h"
#include "import/playsheet/playsheet.h"
#include "import/text_kind.h"

#include <string.h>

static char *import_text(const Source *source, const ImportOptions *options, Diag *diag)
{
    g_autoptr(Diag) unheard = diag_new();
    int errors = diag_errors(diag);
    g_autoptr(Spreadsheet) sheet =
        cells_read_in_place(source, options->kind == IMPORT_MAP ? diag : unheard, diag);
    if (diag_errors(diag) > errors)
        return NULL;
    g_autoptr(GArray) cells = sheet ? text_kind_cells(sheet) : NULL;
    if (cells && letters_are_map(cells, options))
        return import_letters(cells, options, diag);
    g_clear_pointer(&cells, g_array_unref);
    g_clear_pointer(&sheet, cells_free);
    return options->kind == IMPORT_MAP ? NULL : import_xml(source, options, diag);
}

/* The first table, or NULL. `others` counts the blocks beside it that are not headings. */
static const ReadBlock *first_table(const Manuscript *manuscript, int *others)
{
    const ReadBlock *table = NULL;
    for (guint i = 0; i < manuscript->blocks->len; i++) {
        const ReadBlock *block = manuscript_block(manuscript, i);
        table = !table && block->cells ? block : table;
        *others += block != table && block->kind != READ_HEADING;
    }
    return table;
}

static char *import_one_grid(const ReadBlock *table, const ImportOptions *options, Diag *diag)
{
    g_autoptr(Spreadsheet) sheet = cells_of_table(table, MERGED_BOTH_WAYS, diag);
    if (sheet && sheet->rows->len == 0)
        diag_error(diag, table->site, "this table is empty");
    return sheet && sheet->rows->len ? import_grid(sheet, options, diag) : NULL;
}

static char *import_manuscript(const Manuscript *manuscript, const ImportOptions *options, Diag *diag)
{
    if (options->kind == IMPORT_PLAYSHEET)
        return import_playsheet(manuscript, options, diag);
    int others = 0;
    const ReadBlock *table = first_table(manuscript, &others);
    bool is_guess = options->kind == IMPORT_GUESS && !options->id;
    bool is_map =
        table && (others == 0 || options->rules || !is_guess) && letters_are_map(table->cells, options);
    if (!is_map &&
        (options->kind == IMPORT_FORCES || (is_guess && (options->rules || import_holds_forces(manuscript)))))
        return import_forces_tables(manuscript, options, diag);
    if (!is_map && is_guess)
        return import_playsheet(manuscript, options, diag);
    Site whole = {manuscript->name, 0, 0};
    if (!table) {
        diag_error(diag, whole, "this has no table");
        return NULL;
    }
    if (others > 0)
        diag_warning(diag, whole, "only its first table is read, and the rest is left out");
    return is_map ? import_letters(table->cells, options, diag) : import_one_grid(table, options, diag);
}

static void edited_clear(gpointer table)
{
    cells_free(((EditedTable *)table)->sheet);
}

/* Takes `sheet`, which may be NULL. */
static void add_edited(GArray *tables, Spreadsheet *sheet, const char *name)
{
    EditedTable table = {sheet, name};
    if (sheet && sheet->rows->len > 0)
        g_array_append_val(tables, table);
    else if (sheet)
        cells_free(sheet);
}

/* Each table goes by the heading over it, or else by the file's name. */
static char *import_edited(const char *name, GBytes *bytes, const ImportOptions *options, Diag *diag)
{
    int errors = diag_errors(diag);
    g_autofree char *stem = g_path_get_basename(name);
    stem[strcspn(stem, ".")] = '\0';
    g_autoptr(GArray) tables = array_new(sizeof(EditedTable), edited_clear);
    bool is_packed = office_recognises(bytes);
    g_autoptr(Manuscript) manuscript = is_packed ? office_read(name, bytes, diag) : NULL;
    g_autoptr(Source) source = is_packed ? NULL : diag_decode(diag, name, bytes, NULL);
    add_edited(tables, source ? cells_read(source, diag) : NULL, stem);
    const char *title = stem;
    for (guint i = 0; manuscript && i < manuscript->blocks->len; i++) {
        const ReadBlock *block = manuscript_block(manuscript, i);
        if (block->cells)
            add_edited(tables, cells_of_table(block, MERGED_BOTH_WAYS, diag), title);
        else if (block->kind != READ_HEADING)
            diag_warning(diag, block->site, "this is left out, since it is not in a table: %.60s",
                         block->text);
        title = block->kind == READ_HEADING ? block->text : "";
    }
    if (tables->len == 0 && diag_errors(diag) == errors)
        diag_error(diag, (Site){name, 0, 0}, "this has no table");
    return diag_errors(diag) == errors ? import_amendment(tables, options, diag) : NULL;
}

char *import_file(const char *name, GBytes *bytes, const ImportOptions *options, Diag *diag)
{
    if (options->amend)
        return import_edited(name, bytes, options, diag);
    if (office_recognises(bytes)) {
        g_autoptr(Manuscript) manuscript = office_read(name, bytes, diag);
        return manuscript ? import_manuscript(manuscript, options, diag) : NULL;
    }
    if (tmx_recognises(name, bytes))
        return import_tmx(name, bytes, options, diag);
    g_autoptr(Source) source = diag_decode(diag, name, bytes, NULL);
    return source ? import_text(source, options, diag) : NULL;
}
