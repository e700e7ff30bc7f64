/* Draws a line of shaped text, with the dice, boxes and marks in it. */
#include "doc/pdf/shaped_text_private.h"

#include <pango/pangocairo.h>
#include <stdlib.h>

/* In ems. The gap is after each. */
static const double DIE_SIDE = 0.98, BOX_SIDE = 0.8, FRAME_GAP = 0.16;

static void rounded_frame(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

/* Each is a round-ended stroke, which takes a PDF a quarter of the numbers that a circle does. */
static void draw_pips(cairo_t *cr, int face, double x, double y, double side)
{
    /* A bit for each place of a three by three grid. */
    static const unsigned pips[] = {0, 0020, 0104, 0124, 0505, 0525, 0555};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (pips[face] >> (3 * row + column) & 1) {
                cairo_move_to(cr, x + side * (0.26 + 0.24 * column), y + side * (0.26 + 0.24 * row));
                cairo_rel_line_to(cr, 0.01, 0);
            }
    cairo_set_line_width(cr, 0.184 * side);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_stroke(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
}

void shaped_draw_whole(ShapedText *text, const TextPen *pen, double size, double x, double baseline)
{
    const GSList *lines = shaped_lines(text, size, G_MAXFLOAT);
    if (lines)
        shaped_draw_line(text, lines->data, pen, size, x, baseline);
}

/* The span's text is as doc_die or doc_boxes wrote it. */
static void draw_framed(const TextSpan *span, const TextPen *pen, double size, double x, double baseline)
{
    cairo_t *cr = pen->cr;
    bool die = span->run.style & DOC_DIE;
    double side = (die ? DIE_SIDE : BOX_SIDE) * size, width = (span->width - FRAME_GAP) * size;
    double y = baseline - 0.355 * size - side / 2;
    if (die)
        rounded_frame(cr, x, y, width, side, 0.17 * size);
    else
        cairo_rectangle(cr, x, y, width, side);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    set_colour(cr, pen->ink);
    if (!die && span->run.text[1] == 'x') {
        cairo_move_to(cr, x, y);
        cairo_line_to(cr, x + side, y + side);
        cairo_move_to(cr, x + side, y);
        cairo_line_to(cr, x, y + side);
    }
    cairo_set_line_width(cr, 0.06 * size);
    cairo_stroke(cr);
    if (span->figure)
        shaped_draw_whole(span->figure, pen, size,
                          x + (width - shaped_widths(span->figure, size).natural) / 2, baseline);
    else if (die)
        draw_pips(cr, span->run.text[1] - '0', x, y, side);
}

/* In a run of words, Pango has been told to leave room only for characters that no font has. */
static bool is_missing(const PangoItem *item)
{
    for (const GSList *link = item->analysis.extra_attrs; link; link = link->next)
        if (((const PangoAttribute *)link->data)->klass->type == PANGO_ATTR_SHAPE)
            return true;
    return false;
}

/* Pango empties the space at which it breaks a line, and a PDF's tagged text would then join the two words.
 */
static void restore_spaces(PangoGlyphItem *run, const char *words)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyphInfo *info = &run->glyphs->glyphs[i];
        if (info->glyph != PANGO_GLYPH_EMPTY ||
            words[run->item->offset + run->glyphs->log_clusters[i]] != ' ')
            continue;
        PangoGlyphString *space = pango_glyph_string_new();
        pango_shape(" ", 1, &run->item->analysis, space);
        info->glyph = space->glyphs[0].glyph;
        pango_glyph_string_free(space);
    }
}

static void draw_words(const ShapedText *text, PangoGlyphItem *run, cairo_t *cr, double size, double x,
                       double baseline)
{
    const char *words = text->words;
    if (is_missing(run->item)) {
        press_note_missing(text->press, g_utf8_get_char(words + run->item->offset));
        shaped_draw_whole(text->replacement, &(TextPen){.cr = cr, .keeps_colour = true}, size, x, baseline);
        return;
    }
    restore_spaces(run, words);
    cairo_save(cr);
    cairo_translate(cr, x, baseline);
    cairo_scale(cr, size / SHAPING_SIZE, size / SHAPING_SIZE);
    cairo_new_path(cr);
    pango_cairo_show_glyph_item(cr, words, run);
    cairo_restore(cr);
}

static int compare_span(const void *offset, const void *span)
{
    int at = *(const int *)offset;
    return at < ((const TextSpan *)span)->start ? -1 : at >= ((const TextSpan *)span)->end;
}

void shaped_draw_line(const ShapedText *text, const PangoLayoutLine *line, const TextPen *pen, double size,
                      double x, double baseline)
{
    for (const GSList *link = line->runs; link; link = link->next) {
        PangoGlyphItem *run = link->data;
        const TextSpan *span =
            bsearch(&run->item->offset, text->spans, text->span_count, sizeof *span, compare_span);
        unsigned style = span->run.style;
        if (!pen->keeps_colour)
            set_colour(pen->cr, style & DOC_MUTED ? pen->muted : style & DOC_ACCENT ? pen->accent : pen->ink);
        switch (doc_run_kind(&span->run)) {
        case DOC_RUN_WORDS:
        case DOC_RUN_CODE:
            draw_words(text, run, pen->cr, size, x, baseline);
            break;
        case DOC_RUN_MARK:
            draw_words(text, run, pen->cr, size, x, baseline - (0.84 - 0.68 * text->mark_scale) * size);
            break;
        case DOC_RUN_DIE:
        case DOC_RUN_BOX:
            draw_framed(span, pen, size, x, baseline);
            break;
        }
        x += pango_glyph_string_get_width(run->glyphs) * size / UNITS_PER_EM;
    }
}
