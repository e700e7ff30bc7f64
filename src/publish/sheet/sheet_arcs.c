/* Arcs and flanks, drawn and worded from the angles that a rule compares `bearing` or `angle` with. */
#include "publish/sheet/sheet_private.h"

#include "doc/pdf/pdf.h"
#include "rules/model/reads.h"
#include "rules/wording/wording.h"

#include <math.h>

enum { HALF_TURN = 180, MOST_SECTORS = 6, SILENT = VALUE_UNSET };

/* In ems. */
static const double RADIUS = 2.1, HEIGHT = 4.6, LABEL_ROOM = 1.9;

/* A condition or choice, read at one angle. Whatever else it asks is left aside. */
typedef struct {
    const Ruleset *rules;
    const Expr *measure; /* the first that it compares */
    int degrees;
    bool asks_more;
    const Expr *variant; /* an if() that gives another angle for some units */
} Reading;

/* From `from` to `to` degrees, both included, on either hand. */
typedef struct {
    int from, to, value;
} Sector;

typedef struct {
    Sector sectors[MOST_SECTORS];
    int count;
    bool is_choice;
} Fan;

static EngineFact measure_of(const Ruleset *rules, const Expr *expr)
{
    const Expr *fact = expr_viewed(expr);
    EngineFact engine = fact && fact->kind == EXPR_FACT ? rules->facts[fact->index].engine : ENGINE_NO_FACT;
    return engine == ENGINE_BEARING || engine == ENGINE_ANGLE ? engine : ENGINE_NO_FACT;
}

static bool is_foes(const Expr *measure)
{
    return measure->kind == EXPR_VIEW && expr_is_party(measure->x, PARTY_FOE);
}

static bool is_the_measure(Reading *reading, const Expr *expr)
{
    if (!measure_of(reading->rules, expr))
        return false;
    reading->measure = reading->measure ? reading->measure : expr;
    return expr_viewed(expr)->index == expr_viewed(reading->measure)->index &&
           is_foes(expr) == is_foes(reading->measure);
}

static int angle_in(Reading *reading, const Expr *expr)
{
    int value = SILENT;
    if (expr->kind == EXPR_IF && wording_is_figure(reading->rules, expr->y, &value)) {
        reading->variant = expr;
        expr = expr->z;
    }
    return expr && wording_is_figure(reading->rules, expr, &value) ? value : SILENT;
}

static int compare(Reading *reading, const Expr *test)
{
    if (operators[test->kind].class == CLASS_MATCH && is_the_measure(reading, test->x)) {
        bool within = false;
        for (int i = 0; i < test->span_count; i++)
            within |= test->spans[i].low <= reading->degrees && reading->degrees <= test->spans[i].high;
        return within == (test->kind == EXPR_IN);
    }
    if (operators[test->kind].class != CLASS_COMPARISON)
        return SILENT;
    bool first = is_the_measure(reading, test->x);
    int angle =
        first || is_the_measure(reading, test->y) ? angle_in(reading, first ? test->y : test->x) : SILENT;
    return angle == SILENT
               ? SILENT
               : operator_apply(first ? test->kind : operators[test->kind].mirror, reading->degrees, angle);
}

static int value_at(Reading *reading, const Expr *expr)
{
    if (expr->kind == EXPR_LITERAL)
        return expr->value;
    if (expr->kind == EXPR_NOT || expr->kind == EXPR_AND || expr->kind == EXPR_OR) {
        int x = value_at(reading, expr->x), y = expr->y ? value_at(reading, expr->y) : SILENT;
        if (x == SILENT || y == SILENT)
            return x == SILENT ? y : expr->kind == EXPR_NOT ? !x : x;
        return expr->kind == EXPR_AND ? x && y : x || y;
    }
    if (expr->kind == EXPR_IF && expr->z) {
        int holds = value_at(reading, expr->x);
        return value_at(reading, holds == SILENT || !holds ? expr->z : expr->y);
    }
    int value = compare(reading, expr);
    reading->asks_more |= value == SILENT;
    return value;
}

/* False unless the answer turns on the angle, and over more than a single degree. A choice must turn on
 * nothing else, or one name would be given to a sector that has two. */
static bool read_fan(Reading *reading, const Expr *expr, Fan *fan)
{
    *fan = (Fan){.is_choice = expr && expr->type == TYPE_CHOICE};
    if (!expr || (expr->type != TYPE_FLAG && !fan->is_choice))
        return false;
    for (reading->degrees = 0; reading->degrees <= HALF_TURN; reading->degrees++) {
        int value = value_at(reading, expr);
        if (value < 0 || !reading->measure)
            return false;
        if (fan->count == 0 || fan->sectors[fan->count - 1].value != value) {
            if (fan->count == MOST_SECTORS)
                return false;
            fan->sectors[fan->count++] = (Sector){.from = reading->degrees, .value = value};
        }
        fan->sectors[fan->count - 1].to = reading->degrees;
    }
    for (int i = 0; i < fan->count; i++)
        if (fan->sectors[i].from == fan->sectors[i].to)
            return false;
    return fan->count > 1 && !(fan->is_choice && reading->asks_more);
}

/* The rounder of the two degrees that meet there is the one that its author thought of. */
static int edge_after(const Sector *sector)
{
    return (sector->to + 1) % 5 == 0 ? sector->to + 1 : sector->to;
}

static void trace_sector(cairo_t *cr, double from, double to, int hand)
{
    double one = -G_PI_2 + hand * from * G_PI / HALF_TURN, other = -G_PI_2 + hand * to * G_PI / HALF_TURN;
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, RADIUS, MIN(one, other), MAX(one, other));
    cairo_close_path(cr);
}

/* Where ink is to be saved, rings take the place of a tint. */
static void shade_sector(cairo_t *cr, const DocTemplate *look, double from, double to, double depth)
{
    cairo_save(cr);
    trace_sector(cr, from, to, 1);
    trace_sector(cr, from, to, -1);
    cairo_clip(cr);
    if (look->fills)
        cairo_paint_with_alpha(cr, 0.36 * depth);
    for (int ring = 1; !look->fills && ring * 0.24 / depth < RADIUS; ring++) {
        cairo_arc(cr, 0, 0, ring * 0.24 / depth, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}

static void draw_edge(cairo_t *cr, DocPress *press, int degrees, int hand_of_label)
{
    double x = sin(degrees * G_PI / HALF_TURN), y = -cos(degrees * G_PI / HALF_TURN);
    cairo_move_to(cr, -RADIUS * x, RADIUS * y);
    cairo_line_to(cr, 0, 0);
    cairo_line_to(cr, RADIUS * x, RADIUS * y);
    cairo_stroke(cr);
    g_autofree char *figure = g_strdup_printf("%d°", degrees);
    DocLabel label = {.face = DOC_FACE_TABLE, .style = DOC_BOLD, .size = 1, .align = DOC_CENTRE};
    doc_label(press, cr, &label,
              hand_of_label * (RADIUS * x + 0.3 + doc_label_width(press, &label, figure) / 2),
              (RADIUS - 0.1) * y + 0.35, figure);
}

/* A unit, facing up the page. */
static void draw_unit(cairo_t *cr)
{
    cairo_rectangle(cr, -0.75, -0.02, 1.5, 0.5);
    cairo_move_to(cr, -0.3, -0.12);
    cairo_line_to(cr, 0, -0.62);
    cairo_line_to(cr, 0.3, -0.12);
    cairo_fill(cr);
}

/* Angles are written to the right and left by turns. */
static double centre_of(const Fan *fan)
{
    return RADIUS + (fan->count > 2 ? LABEL_ROOM : 0.1);
}

static void draw_fan(cairo_t *cr, DocPress *press, const void *data)
{
    const Fan *fan = data;
    cairo_translate(cr, centre_of(fan), HEIGHT / 2);
    cairo_set_line_width(cr, 0.04);
    for (int i = 0; i < fan->count; i++) {
        const Sector *sector = &fan->sectors[i];
        double depth = fan->is_choice ? (double)i / (fan->count - 1) : sector->value;
        if (depth > 0)
            shade_sector(cr, doc_press_template(press), i ? edge_after(sector - 1) : 0,
                         i + 1 < fan->count ? edge_after(sector) : HALF_TURN, depth);
    }
    cairo_arc(cr, 0, 0, RADIUS, 0, 2 * G_PI);
    cairo_stroke(cr);
    cairo_set_line_width(cr, 0.09);
    for (int i = 0; i + 1 < fan->count; i++)
        draw_edge(cr, press, edge_after(&fan->sectors[i]), i % 2 ? -1 : 1);
    draw_unit(cr);
}

static void say_sector(DocText *text, const Sector *sector)
{
    bool opens = sector->from == 0, closes = sector->to == HALF_TURN;
    int from = opens ? 0 : edge_after(sector - 1);
    if (!opens)
        doc_addf(text, DOC_PLAIN, from == sector->from ? "%d° or more" : "over %d°", from);
    doc_add(text, DOC_PLAIN, opens || closes ? NULL : ", but ");
    if (!closes)
        doc_addf(text, DOC_PLAIN, edge_after(sector) == sector->to ? "up to %d°" : "under %d°",
                 edge_after(sector));
}

static void say_fan(const Sheet *sheet, DocText *text, const Reading *reading, const Fan *fan,
                    const Expr *expr)
{
    const char *joint = fan->is_choice || !reading->asks_more ? "" : "as a rule, ";
    for (const Sector *sector = fan->sectors; sector < fan->sectors + fan->count; sector++) {
        if (!fan->is_choice && !sector->value)
            continue;
        doc_add(text, DOC_PLAIN, joint);
        if (fan->is_choice)
            doc_add(sheet_say(sheet, text, DOC_PLAIN, 0,
                              sheet->rules->facts[expr->choice].options[sector->value].label),
                    DOC_PLAIN, ": ");
        say_sector(text, sector);
        if (!*joint || *joint == 'a')
            doc_add(text, DOC_PLAIN,
                    measure_of(sheet->rules, reading->measure) == ENGINE_ANGLE ? " between the two facings"
                    : is_foes(reading->measure)                                ? " from the enemy’s front"
                                                                               : " from straight ahead");
        joint = fan->is_choice ? "; " : ", or ";
    }
    if (reading->variant) {
        g_autofree char *angle = wording_expr(sheet->rules, reading->variant->y),
                        *when = wording_expr(sheet->rules, reading->variant->x);
        sheet_say(sheet, doc_addf(text, DOC_PLAIN, "; %s° if ", angle), DOC_PLAIN, 0, when);
    }
    doc_add(text, DOC_PLAIN, ".");
}

void sheet_arc(Sheet *sheet, const Arc *arc)
{
    Reading reading = {.rules = sheet->rules};
    Fan fan;
    Provenance mark = {.origin = arc->origin};
    if (!sheet_shows(sheet, &mark) || !sheet_shows_figures(sheet, arc->rule) ||
        !read_fan(&reading, arc->rule, &fan))
        return;
    g_autoptr(DocPicture) picture = doc_picture_new(centre_of(&fan) + RADIUS + LABEL_ROOM, HEIGHT, draw_fan,
                                                    g_memdup2(&fan, sizeof fan), g_free);
    DocText *text =
        sheet_say(sheet, doc_inset(sheet->doc, picture), DOC_BOLD | DOC_ACCENT, SAY_CAPITAL, arc->name);
    g_auto(DocText) sentence = {0};
    say_fan(sheet, &sentence, &reading, &fan, arc->rule);
    g_autofree char *words = doc_text_string(&sentence);
    sheet_say(sheet, doc_add(sheet_mark(sheet, text, &mark, NULL), DOC_PLAIN, "  "), DOC_PLAIN, SAY_CAPITAL,
              words);
}

/* Angles are measured only on a map, so they are no nearer the source than the board is. */
static bool add_arc(const Ruleset *rules, GArray *arcs, Arc arc)
{
    Reading reading = {.rules = rules};
    Fan fan;
    arc.origin = MAX(arc.origin, rules->board ? rules->board->mark.origin : ORIGIN_PRINTED);
    if (!read_fan(&reading, arc.rule, &fan))
        return false;
    if (reading.asks_more || reading.variant)
        arc.tells_all_of = NULL;
    g_array_append_val(arcs, arc);
    return true;
}

static int sooner(int phase, int other)
{
    return phase < 0 || (other >= 0 && other < phase) ? other : phase;
}

static int first_phase_to_read(const Ruleset *rules, int fact)
{
    int phase = -1;
    for (const Procedure *each = rules->procedures; each < rules->procedures + rules->procedure_count; each++)
        for (int i = 0; i < each->fact_count; i++)
            phase = each->facts[i] == fact ? sooner(phase, each->phase) : phase;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        g_auto(Reads) reads = reads_start((Ruleset *)rules);
        for (int i = 0; i < verb->requirement_count; i++)
            reads_walk(&reads, verb->requirements[i].that, 0);
        phase = g_hash_table_contains(reads.seen, &rules->facts[fact]) ? sooner(phase, verb->phase) : phase;
    }
    return phase;
}

GArray *sheet_arcs(const Ruleset *rules)
{
    GArray *arcs = g_array_new(FALSE, FALSE, sizeof(Arc));
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        const Expr *rule = fact->map ? fact->map : fact->is ? fact->is : fact->fallback;
        bool has_other_rule = fact->map && fact->fallback && fact_fixed_default(fact) == VALUE_UNSET;
        if (add_arc(rules, arcs,
                    (Arc){fact->label, rule, fact->mark.origin, -1, has_other_rule ? NULL : &fact->mark}))
            g_array_index(arcs, Arc, arcs->len - 1).phase = first_phase_to_read(rules, i);
    }
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (const Requirement *need = verb->requirements;
             need < verb->requirements + verb->requirement_count; need++)
            add_arc(rules, arcs, (Arc){verb->label, need->that, need->mark.origin, verb->phase, NULL});
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++)
        for (const Term *term = sum->terms; term < sum->terms + sum->term_count; term++)
            add_arc(rules, arcs,
                    (Arc){term->caption ? term->caption : sum->title, term->when, term->mark.origin,
                          sum->phase, NULL});
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++)
        for (const Row *row = table->rows; !table->is_grid && row < table->rows + table->row_count; row++)
            add_arc(rules, arcs,
                    (Arc){row->label ? row->label : table->title, row->when, row->mark.origin, table->phase,
                          NULL});
    return arcs;
}
