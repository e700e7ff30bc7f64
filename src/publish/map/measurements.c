/* The measurements for laying out a table. */
#include "publish/map/map.h"
#include "publish/mapmodel/features.h"

#include <math.h>

static void add_kind(DocText *text, const Scenario *scenario, const Feature *feature)
{
    if (feature->side != NO_SIDE && !feature->look)
        doc_addf(text, DOC_PLAIN, "Deployment: %s", scenario->sides[feature->side].name);
    else
        doc_add(text, DOC_PLAIN, feature->label);
    doc_add(text, DOC_MUTED, feature->secret ? " (secret)" : NULL);
}

/* Cells are counted, and all else is measured by the tape if there is one. */
static Ruler tape_for(const ReaderView *view)
{
    Ruler tape = view->ruler;
    tape.converts =
        tape.tape && (ruler_follows_bases(view->rules) || ruler_unit_named(view->rules->distance_unit));
    return tape;
}

static void add_point(DocText *text, const Ruler *tape, const char *opening, Point pair, const char *between,
                      const char *closing)
{
    g_autofree char *first = ruler_figure(tape, tape->converts ? pair.x : round(pair.x));
    g_autofree char *second = ruler_figure(tape, tape->converts ? pair.y : round(pair.y));
    doc_addf(text, DOC_PLAIN, "%s%s%s%s%s", opening, first, between, second, closing);
}

static void add_extent(DocText *text, const Ruler *tape, const Feature *feature, bool terse)
{
    const Rectangle *box = &feature->extent;
    if (!feature->line) {
        add_point(text, tape, "", (Point){box->left, box->right}, terse ? "–" : " to ",
                  terse ? ", " : " east, ");
        add_point(text, tape, "", (Point){box->top, box->bottom}, terse ? "–" : " to ",
                  terse ? "" : " south");
    }
    for (guint i = 0; feature->line && i < feature->points->len; i++)
        add_point(text, tape, i ? " – (" : "(", g_array_index(feature->points, Point, i), ",\u00A0", ")");
}

static void add_in_full(DocTable *table, const Scenario *scenario, const Features *features,
                        const Ruler *tape)
{
    doc_column(table, DOC_LEFT, "Feature");
    doc_column(table, DOC_LEFT, "Kind");
    doc_addf(doc_column(table, DOC_LEFT, NULL), DOC_PLAIN, "In %s east and south of the north-west corner",
             features->unit);
    for (guint i = 0; i < features->items->len; i++) {
        const Feature *feature = feature_at(features, i);
        doc_row(table, DOC_ROW_BODY);
        doc_add(&doc_cell(table, NULL)->text, DOC_BOLD, feature->name);
        add_kind(&doc_cell(table, NULL)->text, scenario, feature);
        add_extent(&doc_cell(table, NULL)->text, tape, feature, false);
    }
}

/* The plan shows what kind of thing a named feature is. */
static void add_tersely(DocTable *table, const Scenario *scenario, const Features *features,
                        const Ruler *tape)
{
    enum { ABREAST = 2 };
    for (int i = 0; i < 2 * ABREAST; i++)
        doc_column(table, DOC_LEFT, NULL);
    for (guint i = 0; i < features->items->len; i++) {
        const Feature *feature = feature_at(features, i);
        if (i % ABREAST == 0)
            doc_row(table, DOC_ROW_BODY);
        DocText *name = doc_add(&doc_cell(table, NULL)->text, DOC_BOLD, feature->name);
        if (!feature->name)
            add_kind(name, scenario, feature);
        add_extent(&doc_cell(table, NULL)->text, tape, feature, true);
    }
    doc_addf(doc_footnote(table, NULL), DOC_PLAIN, "In %s east, and then south, of the north-west corner.",
             features->unit);
}

void sketch_add_measurements(Doc *doc, ReaderView *view, int accent, bool terse)
{
    g_auto(Features) features = features_of(view);
    if (features.items->len == 0)
        return;
    Ruler tape = tape_for(view);
    features.unit = tape.converts ? ruler_unit_name(&tape) : features.unit;
    doc_section(doc, accent, "Laying out the table");
    (terse ? add_tersely : add_in_full)(doc_table(doc, NULL), view->scenario, &features, &tape);
}
