/* What a unit's counter and its card have in common. */
#include "publish/pack/kit_private.h"

#include "base/array.h"
#include "base/text.h"
#include "doc/pdf/pdf.h"
#include "publish/roster/roster.h"

#include <string.h>

static void face_clear(gpointer data)
{
    UnitFace *face = data;
    g_free(face->id);
    g_free(face->name);
    g_free(face->kind);
    g_free(face->post);
    g_free(face->note);
    unit_profile_clear(&face->profile);
    doc_text_clear(&face->boxes);
}

/* The first choice of a unit's whose options have looks; or else the first that every unit must be given. */
static int type_fact(const Ruleset *rules)
{
    int found = -1;
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        if (fact->of != OF_UNIT || fact->type != TYPE_CHOICE)
            continue;
        if (fact->options[0].look)
            return i;
        found = found < 0 && !fact->fallback ? i : found;
    }
    return found;
}

static TroopSign sign_of(ReaderView *view, int unit, int fact)
{
    TroopSign sign = {.look = engine_look(view->engine, unit)};
    sign.type = fact < 0 ? 0 : MAX(engine_fact(view->engine, unit, fact), 0);
    for (int i = 0; i < sign.type; i++) {
        const Option *options = view->rules->facts[fact].options;
        sign.variant += g_strcmp0(options[i].look, options[sign.type].look) == 0;
    }
    return sign;
}

static char *post_of(ReaderView *view, int unit)
{
    const Scenario *scenario = view->scenario;
    const UnitInfo *info = &scenario->units[unit];
    const Command *command = &scenario->commands[info->command];
    g_autoptr(GString) post = g_string_new(scenario->sides[info->side].chief == unit ? "C-in-C" : NULL);
    text_append_item(post, " · ", command->implicit ? scenario->sides[info->side].name : command->name);
    text_append_item(post, " · ", info->group);
    if (view->position->units[unit].state == UNIT_WAITING)
        g_string_append_printf(post, " · arrives in turn\u00A0%d", view->position->units[unit].arrives);
    g_autofree char *points = roster_amount(info->points);
    if (info->points > 0)
        g_string_append_printf(post, " · %s\u00A0point%s", points, info->points > FRACTION_PARTS ? "s" : "");
    return text_line(post->str);
}

static UnitFace face_of(ReaderView *view, Profiler *profiler, int unit, int type)
{
    const Scenario *scenario = view->scenario;
    const char *id = entity_id(scenario, unit), *name = entity_name(scenario, unit);
    g_autofree char *note = text_line(scenario->units[unit].note ? scenario->units[unit].note : "");
    UnitFace face = {.unit = unit,
                     .id = g_strdup(id),
                     .post = post_of(view, unit),
                     .note = ruler_words(&view->ruler, note),
                     .sign = sign_of(view, unit, type),
                     .profile = unit_profile(profiler, unit),
                     .colour = paint_side_colour(scenario, view->side),
                     .second_side = view->side == 1};
    /* An id such as "guards" will do for a name, but not one such as "f3". */
    bool by_kind = g_str_equal(id, name) && strpbrk(id, G_CSET_DIGITS) && *face.profile.kind;
    face.name = text_line(by_kind ? face.profile.kind : name);
    face.kind = text_line(by_kind ? "" : face.profile.kind);
    roster_add_boxes(&face.boxes, view, unit);
    return face;
}

GArray *unit_faces(ReaderView *view)
{
    GArray *faces = array_new(sizeof(UnitFace), face_clear);
    g_autoptr(Profiler) profiler = profiler_new(view);
    int type = type_fact(view->rules);
    for (int unit = 0; unit < view->scenario->unit_count; unit++)
        if (scenario_player_of(view->scenario, unit) == view->player &&
            view->position->units[unit].state != UNIT_GONE)
            g_array_append_vals(faces, (UnitFace[]){face_of(view, profiler, unit, type)}, 1);
    return faces;
}

/* With no colours to tell the sides apart, the second side's is hollow. */
void face_paint_band(const UnitFace *face, cairo_t *cr, double width, double height)
{
    cairo_rectangle(cr, 0, 0, width, height);
    if (face->second_side && paint_saves_ink(cr)) {
        paint_colour(cr, PAINT_INK, 1);
        cairo_set_line_width(cr, 0.6);
        cairo_stroke(cr);
        return;
    }
    /* Dark enough for white letters, whatever the side's colour. */
    paint_colour(cr, paint_mix(face->colour, PAINT_INK, doc_lightness(face->colour) > 0.5 ? 0.55 : 0.1), 1);
    cairo_fill(cr);
    paint_colour(cr, PAINT_WHITE, 1);
}

void face_paint_stripe(const UnitFace *face, cairo_t *cr, DocPress *press, Rectangle box)
{
    double height = box.bottom - box.top, middle = box.top + height / 2;
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 0.52 * height, DOC_LEFT, 0};
    paint_rectangle_path(cr, box, 0);
    paint_wash(cr, paint_troop_colour(face->sign), 1);
    cairo_fill(cr);
    double sign = paint_troop_sign_width(face->sign, 0.62 * height), gap = *face->kind ? 0.2 * height : 0;
    double spare = box.right - box.left - sign - gap - doc_label_width(press, &label, face->kind);
    box.left += MAX(spare / 2, 0.2 * height);
    box.right -= 0.15 * height;
    paint_colour(cr, PAINT_INK, 1);
    paint_troop_sign(cr, face->sign, (Point){box.left, middle}, 0.62 * height);
    box.left += sign + gap;
    face_paint_words(cr, press, label, box, face->kind);
}

static bool fits(DocPress *press, const DocLabel *label, const DocText *text, const char *longest,
                 double height)
{
    DocLabel whole = *label;
    whole.widest = 0;
    return doc_line_count(press, label, text) * DOC_LINE_PITCH * label->size <= height &&
           doc_label_width(press, &whole, longest) <= label->widest;
}

void face_paint_words(cairo_t *cr, DocPress *press, DocLabel label, Rectangle box, const char *words)
{
    enum { LONGEST_UNBROKEN = 24 };
    g_auto(DocText) text = {0};
    g_auto(GStrv) each = text_words(words);
    const char *longest = "";
    for (char **word = each; *word; word++)
        if (g_utf8_strlen(*word, -1) > g_utf8_strlen(longest, -1) &&
            g_utf8_strlen(*word, -1) <= LONGEST_UNBROKEN)
            longest = *word;
    doc_add(&text, DOC_PLAIN, words);
    label.widest = box.right - box.left;
    double height = box.bottom - box.top, least = 0.3 * label.size;
    while (label.size > least && !fits(press, &label, &text, longest, height))
        label.size *= 0.96;
    double pitch = DOC_LINE_PITCH * label.size;
    int lines = MIN(doc_line_count(press, &label, &text), (int)(height / pitch));
    if (*words)
        doc_draw_lines(press, cr, &(DocLines){label, 0, lines},
                       label.align == DOC_LEFT ? box.left : (box.left + box.right) / 2,
                       box.top + (height - lines * pitch) / 2, &text);
}

void face_add_cuts(cairo_t *cr, Rectangle box, double reach)
{
    for (int far = 0; far <= 1; far++) {
        cairo_move_to(cr, box.left - reach, far ? box.bottom : box.top);
        cairo_rel_line_to(cr, box.right - box.left + 2 * reach, 0);
        cairo_move_to(cr, far ? box.right : box.left, box.top - reach);
        cairo_rel_line_to(cr, 0, box.bottom - box.top + 2 * reach);
    }
}

void face_stroke_hairline(cairo_t *cr)
{
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_width(cr, 0.3);
    cairo_stroke(cr);
}
