/* A map that is drawn in a spreadsheet, a letter to a cell, with its key beside or below it. */
#include "import/map/terrain_private.h"

#include "base/text.h"
#include "rules/model/names.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_LETTERS = 6, LEAST_RULER = 3 };

/* Its arrays hold the sheet's own cells. */
typedef struct {
    GPtrArray *letters; /* and any rulers: short cells that are no part of the key */
    GPtrArray *entries; /* the first cell of each line of the key */
    GPtrArray *prose;
    const ReadCell *end;
    Site site;
    int left, top, right, bottom; /* of the map; the last two are just past it */
    Ints columns, rows;           /* of the sheet, that the map has */
} LetterSheet;

static bool is_letter(const char *text)
{
    return *text && !*g_utf8_next_char(text);
}

static bool is_short(const char *text)
{
    return is_letter(text) || !text[strspn(text, G_CSET_DIGITS)] ||
           (strlen(text) == 2 && !text[strspn(text, G_CSET_A_2_Z)]);
}

/* Whether the next cell is just to the right of this one. */
static bool runs_on(const LetterSheet *sheet, const ReadCell *cell)
{
    return cell + 1 < sheet->end && cell[1].row == cell->row &&
           cell[1].column == cell->column + MAX(cell->column_span, 1);
}

/* The words of "w = wood" or "w: wood", or NULL. */
static const char *words_within(const char *text)
{
    const char *sign = g_utf8_next_char(text) + strspn(g_utf8_next_char(text), " ");
    return *sign && strchr("=:", *sign) && sign[1] ? sign + 1 + strspn(sign + 1, " ") : NULL;
}

static void sheet_clear(LetterSheet *sheet)
{
    g_ptr_array_unref(sheet->letters);
    g_ptr_array_unref(sheet->entries);
    g_ptr_array_unref(sheet->prose);
    ints_clear(&sheet->columns);
    ints_clear(&sheet->rows);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LetterSheet, sheet_clear)

static LetterSheet sort_cells(const GArray *cells)
{
    const ReadCell *first = (const ReadCell *)cells->data;
    LetterSheet sheet = {g_ptr_array_new(),  g_ptr_array_new(), g_ptr_array_new(),
                         first + cells->len, .left = G_MAXINT,  .top = G_MAXINT};
    for (const ReadCell *cell = first; cell < sheet.end; cell++) {
        bool stands_apart = cell == first || !runs_on(&sheet, cell - 1);
        bool is_entry =
            stands_apart && is_letter(cell->text) && runs_on(&sheet, cell) && !is_short(cell[1].text);
        g_ptr_array_add(is_entry || words_within(cell->text) ? sheet.entries
                        : is_short(cell->text)               ? sheet.letters
                                                             : sheet.prose,
                        (gpointer)cell);
        while (is_entry && runs_on(&sheet, cell))
            cell++;
    }
    return sheet;
}

bool letters_are_map(const GArray *cells, const ImportOptions *options)
{
    if (options->kind != IMPORT_GUESS || options->id)
        return options->kind == IMPORT_MAP;
    g_auto(LetterSheet) sheet = sort_cells(cells);
    bool names_ground = options->rules != NULL;
    for (guint i = 0; !names_ground && i < sheet.entries->len; i++) {
        const ReadCell *entry = sheet.entries->pdata[i];
        names_ground = g_regex_match_simple(
            "^(open|clear|wood|forest|hill|road|river|marsh|town|village|field)",
            words_within(entry->text) ? words_within(entry->text) : entry[1].text, G_REGEX_CASELESS, 0);
    }
    return names_ground && sheet.letters->len >= LEAST_LETTERS && sheet.letters->len > 2 * sheet.prose->len;
}

/* What a heading such as "C" or "3" counts to, or -1. */
static int count_of(const char *text, bool across)
{
    int number = -1;
    g_autofree char *name = g_strconcat(text, "1", NULL);
    if (text_to_int(text, &number))
        return number;
    return across && grid_read_cell(&(Grid){.width = GRID_MAX_SIDE, .height = 1}, name, &number) ? number
                                                                                                 : -1;
}

/* If the top row or the left column counts along it, as A, B, C or as 1, 2, 3: the places that it heads. */
static void find_ruler(const LetterSheet *sheet, bool across, Ints *places)
{
    int start = 0;
    for (guint i = 0; i < sheet->letters->len; i++) {
        const ReadCell *cell = sheet->letters->pdata[i];
        if (across ? cell->row != sheet->top : cell->column != sheet->left)
            continue;
        int number = count_of(cell->text, across);
        start = places->count == 0 ? number : start;
        if (number < 0 || number - places->count != start) {
            places->count = 0;
            return;
        }
        ints_add(places, across ? cell->column : cell->row);
    }
}

/* With no ruler, they run from the first letter to the last. */
static void fill_places(Ints *places, int first, int end)
{
    for (int place = first, wanted = places->count == 0;
         wanted && place < end && places->count <= GRID_MAX_SIDE; place++)
        ints_add(places, place);
}

static void find_bounds(LetterSheet *sheet)
{
    for (guint i = 0; i < sheet->letters->len; i++) {
        const ReadCell *cell = sheet->letters->pdata[i];
        sheet->left = MIN(sheet->left, cell->column);
        sheet->top = MIN(sheet->top, cell->row);
        sheet->right = MAX(sheet->right, cell->column + MAX(cell->column_span, 1));
        sheet->bottom = MAX(sheet->bottom, cell->row + MAX(cell->row_span, 1));
    }
    find_ruler(sheet, true, &sheet->columns);
    find_ruler(sheet, false, &sheet->rows);
    if (MAX(sheet->columns.count, sheet->rows.count) < LEAST_RULER || sheet->columns.count < 2)
        sheet->columns.count = 0;
    if (sheet->rows.count < (sheet->columns.count ? 2 : LEAST_RULER))
        sheet->rows.count = 0;
    sheet->top += sheet->columns.count > 0;
    sheet->left += sheet->rows.count > 0;
    fill_places(&sheet->columns, sheet->left, sheet->right);
    fill_places(&sheet->rows, sheet->top, sheet->bottom);
}

/* The map's cell at that place in the sheet, or NO_CELL. */
static int cell_at(const LetterSheet *sheet, int row, int column)
{
    const int *x = bsearch(&column, sheet->columns.items, sheet->columns.count, sizeof(int), ints_compare);
    const int *y = bsearch(&row, sheet->rows.items, sheet->rows.count, sizeof(int), ints_compare);
    return x && y ? (int)((y - sheet->rows.items) * sheet->columns.count + (x - sheet->columns.items))
                  : NO_CELL;
}

static bool is_on_map(const LetterSheet *sheet, const ReadCell *cell)
{
    return cell_at(sheet, cell->row, cell->column) != NO_CELL;
}

/* The fact that heads a column of the key, or -1. */
static int fact_above(const TerrainReader *reader, const LetterSheet *sheet, const ReadCell *cell)
{
    int row = ((const ReadCell *)sheet->entries->pdata[0])->row - 1;
    for (guint i = 0; i < sheet->prose->len; i++) {
        const ReadCell *heading = sheet->prose->pdata[i];
        if (heading->row == row && heading->column == cell->column)
            return terrain_find_fact(reader, heading->text, SCOPES_PLACE);
    }
    return -1;
}

static int read_entry(TerrainReader *reader, const LetterSheet *sheet, const ReadCell *cell)
{
    g_autofree int *values = terrain_new_values(reader);
    const char *within = words_within(cell->text), *label = NULL;
    do {
        const char *words = within ? within : (++cell)->text;
        int fact = within ? -1 : fact_above(reader, sheet, cell);
        if (terrain_read_words(reader, words, SCOPES_PLACE, values) ||
            (fact >= 0 && terrain_read_value(reader, fact, words, cell->site, values)))
            continue;
        label = label ? label : words;
        g_autofree char *complaint =
            g_strdup_printf("'%.60s' gives its letter no facts: change it, or fill in the <key>", words);
        if (fact < 0)
            terrain_warn_of_words(reader, cell->site, complaint, SCOPES_PLACE);
    } while (!within && runs_on(sheet, cell));
    return terrain_kind(reader, values, label);
}

/* From each letter to its kind. */
static GHashTable *read_key(TerrainReader *reader, const LetterSheet *sheet)
{
    GHashTable *kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < sheet->entries->len && diag_errors(reader->diag) == 0; i++) {
        const ReadCell *entry = sheet->entries->pdata[i];
        if (!g_hash_table_insert(kinds, GUINT_TO_POINTER(g_utf8_get_char(entry->text)),
                                 GINT_TO_POINTER(read_entry(reader, sheet, entry))))
            diag_error(reader->diag, entry->site, "this letter is in the key already");
    }
    return kinds;
}

static int kind_of_letter(TerrainReader *reader, GHashTable *kinds, const ReadCell *cell)
{
    gpointer letter = GUINT_TO_POINTER(g_utf8_get_char(cell->text));
    if (!g_hash_table_contains(kinds, letter) && strcmp(cell->text, ".") != 0) {
        g_autofree int *values = terrain_new_values(reader);
        g_autofree char *label = g_strconcat("Ground ", cell->text, NULL);
        g_autofree char *complaint = g_strdup_printf(
            "the letter '%s' is not in the key, so it has no facts: add a line such as '%s = wood'",
            cell->text, cell->text);
        terrain_warn_of_words(reader, cell->site, complaint, SCOPES_PLACE);
        g_hash_table_insert(kinds, letter, GINT_TO_POINTER(terrain_kind(reader, values, label)));
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(kinds, letter));
}

static void write_map(TerrainReader *reader, const LetterSheet *sheet, const Grid *grid, XmlDraft *draft)
{
    g_autoptr(GHashTable) kinds = read_key(reader, sheet);
    g_autoptr(GHashTable) letters = g_hash_table_new(NULL, NULL);
    g_autofree int *cells = g_new0(int, grid_cell_count(grid));
    for (guint i = 0; i < sheet->letters->len; i++) {
        const ReadCell *cell = sheet->letters->pdata[i];
        if (!is_on_map(sheet, cell))
            continue;
        int kind = kind_of_letter(reader, kinds, cell);
        g_hash_table_insert(letters, GINT_TO_POINTER(kind), GUINT_TO_POINTER(g_utf8_get_char(cell->text)));
        for (int row = cell->row; row < cell->row + MAX(cell->row_span, 1); row++)
            for (int column = cell->column; column < cell->column + MAX(cell->column_span, 1); column++)
                if (cell_at(sheet, row, column) != NO_CELL)
                    cells[cell_at(sheet, row, column)] = kind;
    }
    terrain_write_map(reader, grid, cells, letters, sheet->site, draft);
    draft_line(draft, sheet->site, "  </map>");
}

/* What follows the name in "numbers = 0101", or NULL. */
static const char *setting_in(const ReadCell *cell, const char *name)
{
    size_t length = strlen(name);
    return g_ascii_strncasecmp(cell->text, name, length) == 0 && strspn(cell->text + length, " =:") > 0
               ? cell->text + length + strspn(cell->text + length, " =:")
               : NULL;
}

static void read_stagger(TerrainReader *reader, const ReadCell *cell, Grid *grid)
{
    g_autofree char *name = g_strdelimit(g_ascii_strdown(setting_in(cell, "stagger"), -1), " ", '-');
    for (grid->stagger = 0; GRID_STAGGERS[grid->stagger]; grid->stagger++)
        if (strcmp(GRID_STAGGERS[grid->stagger], name) == 0)
            return;
    g_autofree char *list = text_list(GRID_STAGGERS, "or");
    diag_error(reader->diag, cell->site, "the stagger is %s", list);
    grid->stagger = 0;
}

/* Returns the title, which is the first cell of words above the map; or NULL. */
static const char *read_prose(TerrainReader *reader, const LetterSheet *sheet, Grid *grid)
{
    const char *title = NULL;
    int key_row = sheet->entries->len ? ((const ReadCell *)sheet->entries->pdata[0])->row : -1;
    for (guint i = 0; i < sheet->prose->len; i++) {
        const ReadCell *cell = sheet->prose->pdata[i];
        if (g_str_has_prefix(cell->text, "```"))
            continue;
        if (setting_in(cell, "numbers"))
            terrain_number(reader, grid, setting_in(cell, "numbers"), cell->site);
        else if (setting_in(cell, "stagger"))
            read_stagger(reader, cell, grid);
        else if (cell->row == key_row - 1 && (cell->row >= sheet->top || cell->column >= sheet->right ||
                                              NAMES_AMONG(cell->text, "key legend")))
            continue;
        else if (!title && cell->row < sheet->top)
            title = cell->text;
        else
            diag_warning(reader->diag, cell->site,
                         "'%.60s' is no part of the map or its key, and is left out", cell->text);
    }
    return title;
}

static char *write_scenario(TerrainReader *reader, const void *data)
{
    const LetterSheet *sheet = data;
    Grid grid = {
        .hex = reader->rules->board->hex, .width = sheet->columns.count, .height = sheet->rows.count};
    const char *title = read_prose(reader, sheet, &grid);
    g_autoptr(XmlDraft) draft = terrain_begin(reader, title, sheet->site);
    draft_append(draft, ">");
    write_map(reader, sheet, &grid, draft);
    draft_line(draft, sheet->site, "  <side id=\"blue\"/>");
    draft_line(draft, sheet->site, "  <side id=\"red\"/>");
    return terrain_finish(reader, draft, sheet->site);
}

static void check_cells(const LetterSheet *sheet, const GArray *cells, Diag *diag)
{
    for (const ReadCell *cell = (const ReadCell *)cells->data; cell < sheet->end; cell++)
        if (is_on_map(sheet, cell) && !is_letter(cell->text))
            diag_error(diag, cell->site,
                       "'%.60s' is on the map, where a cell has one letter: keep the key apart from it",
                       cell->text);
    for (guint i = 0; i < sheet->letters->len; i++) {
        const ReadCell *cell = sheet->letters->pdata[i];
        if (cell->row >= sheet->top && cell->column >= sheet->left && !is_on_map(sheet, cell))
            diag_error(diag, cell->site,
                       "'%.60s' is in a row or column with no heading: give it one, or if it is in the key, "
                       "a meaning",
                       cell->text);
    }
}

char *import_letters(const GArray *cells, const ImportOptions *options, Diag *diag)
{
    g_auto(LetterSheet) sheet = sort_cells(cells);
    sheet.site = (Site){cells->len ? g_array_index(cells, ReadCell, 0).site.file : NULL, 0, 0};
    find_bounds(&sheet);
    if (sheet.columns.count == 0 || sheet.rows.count == 0)
        diag_error(diag, sheet.site, "there is no map here: put one letter in each cell");
    else if (MAX(sheet.columns.count, sheet.rows.count) > GRID_MAX_SIDE)
        diag_error(diag, sheet.site, "over the limit of a map of 1,000 by 1,000 cells");
    else
        check_cells(&sheet, cells, diag);
    return diag_errors(diag) == 0
               ? terrain_import(options->rules, options, write_scenario, &sheet, sheet.site, diag)
               : NULL;
}
