/* Labels for the backs of bases, and counters to stand in for figures, to be printed at true size and cut
 * out. */
#include "publish/pack/kit_private.h"

#include "rules/wording/wording_prose.h"

#include <math.h>

static const double TABLE_BASE_MM = 40, MAP_BASE_MM = 25, LABEL_MM = 7, SHALLOWEST_MM = 15, CROP_MM = 2.5;
static const double SMALLEST_BASE_MM = 10, LARGEST_DESIGN_MM = 42;

/* In millimetres. */
typedef struct {
    double width, depth;
} CounterSize;

typedef struct {
    CounterSize size;
    guint face;
    Point corner; /* in its strip, in millimetres */
} Cutout;

/* Some rows of labels or counters, edge to edge, so that one cut serves two of them. */
typedef struct {
    GArray *faces;   /* of UnitFace, for all the strips */
    GArray *cutouts; /* those that are in this one */
    bool labels, has_front;
} Strip;

static void strip_free(gpointer data)
{
    g_array_unref(((Strip *)data)->faces);
    g_array_unref(((Strip *)data)->cutouts);
    g_free(data);
}

static void draw_label(const UnitFace *face, cairo_t *cr, DocPress *press, double width, double height)
{
    double needed =
        doc_label_width(press, &(DocLabel){DOC_FACE_TABLE, DOC_BOLD, 6, DOC_CENTRE, 0}, face->id) + MM;
    double tab = CLAMP(needed, MIN(0.22 * width, 10 * MM), 0.4 * width);
    face_paint_band(face, cr, tab, height);
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_BOLD, 10, DOC_CENTRE, tab - MM}, tab / 2,
              height / 2 + 3.5, face->id);
    paint_colour(cr, PAINT_INK, 1);
    face_paint_words(cr, press, (DocLabel){DOC_FACE_TABLE, DOC_BOLD, 9, DOC_LEFT, 0},
                     (Rectangle){tab + MM, 0.3 * MM, width - 0.6 * MM, height - 0.3 * MM}, face->name);
}

/* In a row, each beneath its label and with room in proportion to its need. */
static void draw_figures(const UnitFace *face, cairo_t *cr, DocPress *press, Rectangle box)
{
    double height = box.bottom - box.top, gap = 0.28 * height, need = 0;
    DocLabel value = {DOC_FACE_TABLE, DOC_BOLD, 0.62 * height, DOC_CENTRE, 0};
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 0.27 * height, DOC_CENTRE, 0};
    g_autofree double *widths = g_new0(double, face->profile.figures->len + 1);
    for (guint i = 0; i < face->profile.figures->len; i++) {
        const UnitFigure *figure = unit_figure(&face->profile, i);
        if (figure->brief)
            need += widths[i] = gap + MAX(doc_label_width(press, &value, figure->text),
                                          MIN(doc_label_width(press, &label, figure->brief), 1.5 * height));
    }
    double stretch = MIN((box.right - box.left) / MAX(need, 1), 1.7);
    double x = (box.left + box.right - stretch * need) / 2;
    value.size *= MIN(stretch, 1);
    for (guint i = 0; i < face->profile.figures->len; x += stretch * widths[i++]) {
        const UnitFigure *figure = unit_figure(&face->profile, i);
        if (!figure->brief)
            continue;
        label.widest = stretch * widths[i] - gap / 2;
        doc_label(press, cr, &label, x + stretch * widths[i] / 2, box.top + 0.31 * height, figure->brief);
        doc_label(press, cr, &value, x + stretch * widths[i] / 2, box.top + 0.62 * height + 0.36 * value.size,
                  figure->text);
    }
}

static bool has_figures(const UnitFace *face)
{
    for (guint i = 0; i < face->profile.figures->len; i++)
        if (unit_figure(&face->profile, i)->brief)
            return true;
    return false;
}

static void draw_counter(const UnitFace *face, cairo_t *cr, DocPress *press, double width, double height,
                         bool has_front)
{
    double unit = MIN(MIN(width, height), LARGEST_DESIGN_MM * MM) / 25; /* the design is 25 of these square */
    double band = 3.3 * unit, top = band + (height - 25 * unit) / 2, stripe = height - 5.2 * unit;
    double figures = has_figures(face) ? 8.2 * unit : 0;
    cairo_rectangle(cr, 0, 0, width, height);
    paint_wash(cr, paint_mix(face->colour, PAINT_WHITE, 0.9), 1);
    cairo_fill(cr);
    face_paint_band(face, cr, width, band);
    if (has_front) {
        cairo_move_to(cr, width / 2, 0.2 * band);
        cairo_line_to(cr, width / 2 + 0.7 * band, 0.8 * band);
        cairo_line_to(cr, width / 2 - 0.7 * band, 0.8 * band);
        cairo_fill(cr);
    }
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_BOLD, 2.9 * unit, DOC_LEFT, width / 2 - 4 * unit},
              unit, 0.8 * band, face->id);
    paint_colour(cr, PAINT_INK, 1);
    double bottom = top + 16.5 * unit;
    face_paint_words(cr, press, (DocLabel){DOC_FACE_TABLE, DOC_BOLD, 4.2 * unit, DOC_CENTRE, 0},
                     (Rectangle){0.8 * unit, top + 0.4 * unit, width - 0.8 * unit, bottom - figures},
                     face->name);
    draw_figures(face, cr, press, (Rectangle){0.4 * unit, bottom - figures, width - 0.4 * unit, bottom});
    face_paint_stripe(face, cr, press, (Rectangle){0, stripe, width, height});
}

static Rectangle place_of(const Cutout *cutout)
{
    Point corner = {(CROP_MM + cutout->corner.x) * MM, (CROP_MM + cutout->corner.y) * MM};
    return (Rectangle){corner.x, corner.y, corner.x + cutout->size.width * MM,
                       corner.y + cutout->size.depth * MM};
}

static void draw_strip(cairo_t *cr, DocPress *press, const void *data)
{
    const Strip *strip = data;
    const Cutout *first = &g_array_index(strip->cutouts, Cutout, 0), *end = first + strip->cutouts->len;
    paint_begin(cr, press);
    for (const Cutout *cutout = first; cutout < end; cutout++)
        face_add_cuts(cr, place_of(cutout), CROP_MM * MM);
    face_stroke_hairline(cr);
    for (const Cutout *cutout = first; cutout < end; cutout++) {
        const UnitFace *face = &g_array_index(strip->faces, UnitFace, cutout->face);
        double width = cutout->size.width * MM, height = cutout->size.depth * MM;
        cairo_save(cr);
        cairo_translate(cr, place_of(cutout).left, place_of(cutout).top);
        cairo_rectangle(cr, 0, 0, width, height);
        paint_colour(cr, PAINT_WHITE, 1);
        cairo_fill(cr);
        if (strip->labels)
            draw_label(face, cr, press, width, height);
        else
            draw_counter(face, cr, press, width, height, strip->has_front);
        cairo_rectangle(cr, 0, 0, width, height);
        face_stroke_hairline(cr);
        cairo_restore(cr);
    }
}

/* Moves from `waiting` as many as will go in a row at `top`, none deeper than the first. */
static void fill_row(Strip *strip, GArray *waiting, double top, double room)
{
    double left = 0;
    guint passed = 0;
    for (guint i = 0; i < waiting->len; i++) {
        Cutout cutout = g_array_index(waiting, Cutout, i);
        cutout.corner = (Point){left, top};
        if (left + cutout.size.width > room) {
            g_array_index(waiting, Cutout, passed++) = cutout;
            continue;
        }
        g_array_append_val(strip->cutouts, cutout);
        left += cutout.size.width;
    }
    g_array_set_size(waiting, passed);
}

/* Empties `waiting`, which has the deepest first. A strip is never broken, so each is at most two fifths of a
 * page, and little of a page is wasted. */
static void add_strips(Doc *doc, Strip model, GArray *waiting, CounterSize room)
{
    while (waiting->len > 0) {
        Strip *strip = g_memdup2(&model, sizeof model);
        g_array_ref(strip->faces);
        strip->cutouts = g_array_new(FALSE, FALSE, sizeof(Cutout));
        double depth = 0;
        while (waiting->len > 0) {
            double row = g_array_index(waiting, Cutout, 0).size.depth;
            if (depth > 0 && depth + row > 0.4 * room.depth)
                break;
            fill_row(strip, waiting, depth, room.width);
            depth += row;
        }
        g_autoptr(DocPicture) picture = doc_picture_new(
            (room.width + 2 * CROP_MM) * MM, (depth + 2 * CROP_MM) * MM, draw_strip, strip, strip_free);
        doc_picture(doc, picture, true);
    }
}

static int deepest_first(gconstpointer left, gconstpointer right)
{
    CounterSize a = ((const Cutout *)left)->size, b = ((const Cutout *)right)->size;
    double more = a.depth != b.depth ? b.depth - a.depth : b.width - a.width;
    return (more > 0) - (more < 0);
}

static void add_cutouts(Doc *doc, Strip model, GArray *cutouts, CounterSize room)
{
    g_array_sort(cutouts, deepest_first);
    Cutout *first = &g_array_index(cutouts, Cutout, 0), *end = first + cutouts->len;
    DocText *heading = doc_section(doc, 0, model.labels ? "Labels for bases" : "Counters"), *note = NULL;
    if (deepest_first(first, end - 1) == 0)
        doc_addf(heading, DOC_PLAIN, ", %.4g by %.4g mm", first->size.width, first->size.depth);
    else
        doc_add(heading, DOC_PLAIN, ", each the size of its unit");
    for (Cutout *cutout = first; cutout < end; cutout++) {
        CounterSize size = cutout->size;
        if (size.width <= room.width && size.depth <= room.depth)
            continue;
        note = note ? doc_add(note, DOC_PLAIN, "; ")
                    : doc_add(doc_paragraph(doc), DOC_PLAIN,
                              "These are cut short, to stick on card of their full size: ");
        doc_addf(note, DOC_PLAIN, "%s, %.4g by %.4g mm",
                 g_array_index(model.faces, UnitFace, cutout->face).id, size.width, size.depth);
        cutout->size = (CounterSize){MIN(size.width, room.width), MIN(size.depth, room.depth)};
    }
    add_strips(doc, model, cutouts, room);
}

static CounterSize usual_size(const Scenario *scenario, const HandoutOptions *options)
{
    double width = options->base_mm > 0 ? options->base_mm : scenario->map ? MAP_BASE_MM : TABLE_BASE_MM;
    if (scenario->map && options->cell_mm > 0)
        width = floor(2 * options->cell_mm * pack_share_of_cell(scenario) + 1e-6) / 2;
    return (CounterSize){width, scenario->map ? width : MAX(width / 2, SHALLOWEST_MM)};
}

/* Of a tick of open ground; 0 if there is none, or its size is not known. */
static double tick_millimetres(const ReaderView *view, const HandoutOptions *options)
{
    const OpenTable *table = view->scenario->open;
    if (!table || (options->base_mm > 0 && options->cell_mm == 0 && ruler_counts_cells(view->rules)))
        return 0;
    if (options->cell_mm > 0)
        return options->cell_mm / table->cell;
    double base = options->base_mm > 0 ? options->base_mm : table->base / 10.0;
    return ruler_of(view->rules, MEASURE_MM, base).millimetres / table->ticks;
}

static CounterSize size_of(const ReaderView *view, int unit, double tick, CounterSize usual)
{
    const Unit *base = &view->position->units[unit];
    CounterSize size = {round(2 * base->frontage * tick) / 2, round(2 * base->depth * tick) / 2};
    return tick > 0 ? (CounterSize){MAX(size.width, SMALLEST_BASE_MM), MAX(size.depth, SMALLEST_BASE_MM)}
                    : usual;
}

static void add_advice(Doc *doc, const Scenario *scenario, const HandoutOptions *options, CounterSize usual,
                       double room)
{
    DocText *text = doc_add(doc_paragraph(doc), DOC_PLAIN,
                            "Print this on one side of card, at 100% or “actual size” and not “fit to page”. "
                            "Before you cut, check the ruler against a real one.");
    if (scenario->map)
        doc_addf(text, DOC_PLAIN, " The counters fit %s of %.4g mm or more.",
                 wording_cell_word(scenario->rules, true),
                 options->cell_mm > 0 ? options->cell_mm : ceil(usual.width / pack_share_of_cell(scenario)));
    g_autoptr(DocPicture) ruler = paint_ruler_picture(room);
    doc_picture(doc, ruler, true);
}

Doc *counters_build(ReaderView *view, GArray *faces, const HandoutOptions *options, Diag *diag)
{
    const Scenario *scenario = view->scenario;
    double page_width = 0, page_height = 0, tick = tick_millimetres(view, options);
    doc_page_room(doc_press_template(options->press), &page_width, &page_height);
    CounterSize usual = usual_size(scenario, options),
                room = {page_width / MM - 2 * CROP_MM, page_height / MM - 2 * CROP_MM};
    if (usual.width > room.width || usual.depth > room.depth) {
        diag_error(diag, (Site){0},
                   "a counter of %g by %g mm does not fit this paper, which has room for %d by %d mm",
                   usual.width, usual.depth, (int)room.width, (int)room.depth);
        return NULL;
    }
    Doc *doc = doc_new(DOC_FLOWING, scenario->title);
    const char *reader = reader_player_name(scenario, view->player);
    g_autofree char *distances = profile_distances_caption(view);
    doc_add(&doc->subtitle, DOC_PLAIN, "Labels and counters");
    doc_addf(doc_add(&doc->corner, DOC_BOLD, "Secret"), DOC_PLAIN, "\nFor %s alone", reader);
    doc_addf(&doc->footer, DOC_PLAIN, "Labels and counters for %s%s%s", reader, distances ? ". " : "",
             distances ? distances : "");
    add_advice(doc, scenario, options, usual, page_width);
    for (int labels = 1; labels >= 0; labels--) {
        g_autoptr(GArray) cutouts = g_array_new(FALSE, FALSE, sizeof(Cutout));
        CounterSize label = {MAX(usual.width, COUNTERS_NARROWEST_MM), LABEL_MM};
        for (guint i = 0; i < faces->len; i++) {
            int unit = g_array_index(faces, UnitFace, i).unit;
            Cutout cutout = {.size = labels ? label : size_of(view, unit, tick, usual), .face = i};
            g_array_append_val(cutouts, cutout);
        }
        add_cutouts(doc,
                    (Strip){.faces = faces, .labels = labels, .has_front = scenario_has_facings(scenario)},
                    cutouts, room);
    }
    return doc;
}
