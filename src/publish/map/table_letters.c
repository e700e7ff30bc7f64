/* Open ground in letters, for mail and terminals: a sign for the ground under each character, and each unit's
 * id as near as may be to where it stands. Cairo does the sampling, on a picture whose pixels are characters.
 */
#include "publish/map/drawing_private.h"
#include "publish/mapmodel/features.h"

#include "base/text.h"

#include <math.h>

/* A character is twice as tall as it is wide. */
enum { MOST_COLUMNS = 72, MOST_ROWS = 32, ASPECT = 2, ROW_NUMBER = 3, WIDEST_ID = 6, FURTHEST_STRAY = 4 };

/* None of them can be part of an id. */
static const struct {
    const char *look;
    char sign;
} SIGNS[] = {{"field", ','},  {"wood", '*'},   {"rough", ':'}, {"marsh", '"'},
             {"water", '~'},  {"stream", '~'}, {"town", '#'},  {"fort", '%'},
             {"works", '%'},  {"rubble", ';'}, {"fire", '!'},  {"road", '='},
             {"bridge", '+'}, {"hedge", '&'},  {"wall", '|'},  {"ditch", '/'}};

typedef struct {
    int columns, rows;
    double across; /* characters to the rules' unit */
    gunichar signs[MOST_ROWS][MOST_COLUMNS];
    bool taken[MOST_ROWS][MOST_COLUMNS];
    int crowded_out;
    bool memories;
} Lettering;

static char sign_of(const Feature *feature)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNS); i++)
        if (g_strcmp0(SIGNS[i].look, feature->look) == 0)
            return SIGNS[i].sign;
    if (feature->rise == 0 && feature->look && !feature->line)
        return ' '; /* a clearing, or a hollow */
    return feature->rise > 1 ? '^' : feature->rise == 1 ? '.' : '\0';
}

static void trace(const Lettering *letters, cairo_t *cr, const Feature *feature)
{
    for (guint i = 0; i < feature->points->len; i++) {
        Point at = g_array_index(feature->points, Point, i);
        cairo_line_to(cr, at.x * letters->across, at.y * letters->across / ASPECT);
    }
    cairo_set_source_rgba(cr, 0, 0, 0, sign_of(feature) / 255.0);
    cairo_set_line_width(cr, MAX(1, feature->breadth * letters->across / ASPECT));
    if (feature->line)
        cairo_stroke(cr);
    else
        cairo_fill(cr);
}

static void sample_ground(Lettering *letters, const Features *features)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_A8, letters->columns, letters->rows);
    cairo_t *cr = cairo_create(image);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    for (int hills = 1; hills >= 0; hills--)
        for (guint i = 0; i < features->items->len; i++)
            if (sign_of(feature_at(features, i)) && map_look_is_hill(feature_at(features, i)->look) == hills)
                trace(letters, cr, feature_at(features, i));
    cairo_destroy(cr);
    cairo_surface_flush(image);
    const guchar *pixels = cairo_image_surface_get_data(image);
    for (int row = 0; row < letters->rows; row++, pixels += cairo_image_surface_get_stride(image))
        for (int column = 0; column < letters->columns; column++)
            letters->signs[row][column] = pixels[column] ? pixels[column] : ' ';
    cairo_surface_destroy(image);
}

/* It needs a space to each side. */
static bool write_at(Lettering *letters, int column, int row, const char *id)
{
    int end = column + (int)g_utf8_strlen(id, -1);
    if (column < 0 || end > letters->columns || row < 0 || row >= letters->rows)
        return false;
    int from = MAX(column - 1, 0), to = MIN(end + 1, letters->columns);
    for (int i = from; i < to; i++)
        if (letters->taken[row][i])
            return false;
    letters->signs[row][from] = letters->signs[row][to - 1] = ' ';
    for (int i = column; i < end; i++, id = g_utf8_next_char(id)) {
        letters->signs[row][i] = g_utf8_get_char(id);
        letters->taken[row][i] = true;
    }
    return true;
}

static void write_near(Lettering *letters, Point at, const char *id)
{
    int column = (int)lround(at.x * letters->across - (double)g_utf8_strlen(id, -1) / 2);
    int row = MIN((int)(at.y * letters->across / ASPECT), letters->rows - 1);
    for (int stray = 0; stray <= FURTHEST_STRAY; stray++) {
        for (int down = -stray / ASPECT; down <= stray / ASPECT; down++) {
            int aside = stray - ASPECT * abs(down);
            if (write_at(letters, column + aside, row + down, id) ||
                write_at(letters, column - aside, row + down, id))
                return;
        }
    }
    letters->crowded_out++;
}

/* A unit that is only remembered gives way to any other. */
static void write_units(Lettering *letters, const ReaderView *view, bool remembered)
{
    const Scenario *scenario = view->scenario;
    for (int i = 0; i < scenario->unit_count; i++) {
        const Unit *unit = &view->position->units[i];
        if (remembered ? unit->state != UNIT_UNKNOWN || unit->last_seen.turn == 0
                       : unit->state != UNIT_IN_PLAY)
            continue;
        bool whole = g_utf8_strlen(entity_id(scenario, i), -1) <= WIDEST_ID + 1;
        g_autofree char *start = g_utf8_substring(entity_id(scenario, i), 0, whole ? -1 : WIDEST_ID);
        g_autofree char *id = g_strconcat(start, whole ? "" : "…", remembered ? "?" : "", NULL);
        letters->memories |= remembered;
        write_near(letters,
                   features_point(scenario->open,
                                  open_point(scenario->open, remembered ? unit->last_seen.cell : unit->cell)),
                   id);
    }
}

/* Each letter and number is at the middle of its square, unless the last has left it no room. */
static void add_rows(Doc *doc, const Lettering *letters, const Features *features)
{
    Grid squares = {.width = (int)ceil(features->width / features->square), .height = 1};
    double pitch = features->square * letters->across;
    g_autoptr(GString) out = g_string_new(NULL);
    char name[CELL_NAME_SIZE];
    for (int square = 0; square < squares.width; square++)
        g_string_append_printf(
            out, "%*s",
            MAX(1, ROW_NUMBER + 1 + MIN((int)((square + 0.5) * pitch), letters->columns - 1) - (int)out->len),
            grid_column_name(&squares, square, name));
    for (int row = 0, square = 0; row < letters->rows; row++) {
        text_end_line(out);
        bool numbered = row + 1 > (square + 0.5) * pitch / ASPECT;
        g_snprintf(name, sizeof name, "%2d", square += numbered);
        g_string_append_printf(out, "%-*s", ROW_NUMBER, numbered ? name : "");
        for (int column = 0; column < letters->columns; column++)
            g_string_append_unichar(out, letters->signs[row][column]);
    }
    doc_preformatted(doc, g_strchomp(out->str));
}

static void add_key(Doc *doc, const Lettering *letters, const Features *features)
{
    DocText *text = doc_addf(doc_paragraph(doc), DOC_PLAIN,
                             "North is up. A square is %.10g %s across, so that B2 begins at %.10g,%.10g",
                             features->square, features->unit, features->square, features->square);
    bool told[G_MAXINT8 + 1] = {['\0'] = true, [' '] = true};
    for (guint i = 0; i < features->items->len; i++) {
        const Feature *feature = feature_at(features, i);
        if (!told[(int)sign_of(feature)])
            doc_addf(text, DOC_PLAIN, "; [%c] %s", sign_of(feature), feature->label);
        told[(int)sign_of(feature)] = true;
    }
    doc_add(text, DOC_PLAIN, letters->memories ? "; [?] after an id: last seen there." : ".");
    if (letters->crowded_out > 0)
        doc_addf(text, DOC_PLAIN, " There is no room for %d of the units.", letters->crowded_out);
}

void map_add_table_letters(Doc *doc, ReaderView *view)
{
    g_auto(Features) features = features_of(view);
    Lettering letters = {.across = MIN(MOST_COLUMNS / features.width, MOST_ROWS * ASPECT / features.depth)};
    letters.columns = (int)CLAMP(lround(features.width * letters.across), 1, MOST_COLUMNS);
    letters.rows = (int)CLAMP(lround(features.depth * letters.across / ASPECT), 1, MOST_ROWS);
    sample_ground(&letters, &features);
    write_units(&letters, view, false);
    write_units(&letters, view, true);
    add_rows(doc, &letters, &features);
    add_key(doc, &letters, &features);
}
