#include "doc/type.h"

#include <pango/pangocairo.h>
#include <string.h>

enum { MISSING_NAMED = 8 };

/* Glyphs of one font and size that are yet to be drawn, with the text that they stand for. */
typedef struct {
    PangoFont *font;
    double size;
    bool backwards;
    GString *text;
    GArray *glyphs, *clusters;
} Stick;

struct DocPress {
    const DocTemplate *look;
    Shaper *shaper;  /* NULL until there is a word to shape */
    GArray *missing; /* of gunichar */
    Stick stick;
};

DocPress *doc_press_new(const DocTemplate *look)
{
    DocPress *press = g_new0(DocPress, 1);
    press->look = look;
    press->missing = g_array_new(FALSE, FALSE, sizeof(gunichar));
    press->stick.text = g_string_new(NULL);
    press->stick.glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    press->stick.clusters = g_array_new(FALSE, FALSE, sizeof(cairo_text_cluster_t));
    return press;
}

void doc_press_free(DocPress *press)
{
    g_clear_pointer(&press->shaper, shaper_free);
    g_array_unref(press->missing);
    g_string_free(press->stick.text, TRUE);
    g_array_unref(press->stick.glyphs);
    g_array_unref(press->stick.clusters);
    g_free(press);
}

const DocTemplate *doc_press_template(const DocPress *press)
{
    return press->look;
}

const Shape *type_shape(DocPress *press, DocFace face, unsigned style, const char *text, size_t length)
{
    if (!press->shaper)
        press->shaper = shaper_new(press->look);
    return shaper_word(press->shaper, face, style, text, length);
}

static void note_missing(DocPress *press, gunichar letter)
{
    for (guint i = 0; i < press->missing->len; i++)
        if (g_array_index(press->missing, gunichar, i) == letter)
            return;
    if (press->missing->len <= MISSING_NAMED)
        g_array_append_val(press->missing, letter);
}

void type_flush(DocPress *press, cairo_t *cr)
{
    Stick *stick = &press->stick;
    if (stick->text->len == 0)
        return;
    cairo_scaled_font_t *font =
        stick->font ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(stick->font)) : NULL;
    if (font) {
        cairo_matrix_t matrix;
        cairo_scaled_font_get_font_matrix(font, &matrix);
        cairo_matrix_scale(&matrix, stick->size / SHAPING_SIZE, stick->size / SHAPING_SIZE);
        cairo_set_scaled_font(cr, font);
        cairo_set_font_matrix(cr, &matrix);
        cairo_show_text_glyphs(cr, stick->text->str, stick->text->len,
                               (cairo_glyph_t *)(void *)stick->glyphs->data, stick->glyphs->len,
                               (cairo_text_cluster_t *)(void *)stick->clusters->data, stick->clusters->len,
                               stick->backwards ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : 0);
    }
    g_string_truncate(stick->text, 0);
    g_array_set_size(stick->glyphs, 0);
    g_array_set_size(stick->clusters, 0);
}

void type_draw(DocPress *press, cairo_t *cr, const Shape *shape, double x, double baseline, double size)
{
    Stick *stick = &press->stick;
    for (const Run *run = shape->runs; run; run = run->next) {
        if (stick->font != run->font || stick->size != size || run->backwards || stick->backwards)
            type_flush(press, cr);
        stick->font = run->font;
        stick->size = size;
        stick->backwards = run->backwards;
        g_string_append_len(stick->text, run->text, run->length);
        g_array_append_vals(stick->clusters, run->clusters, run->cluster_count);
        guint first = stick->glyphs->len;
        g_array_append_vals(stick->glyphs, run->glyphs, run->glyph_count);
        for (guint i = first; i < stick->glyphs->len; i++) {
            cairo_glyph_t *glyph = &g_array_index(stick->glyphs, cairo_glyph_t, i);
            glyph->x = x + glyph->x * size;
            glyph->y = baseline + glyph->y * size;
        }
    }
    for (guint i = 0; shape->missing && i < shape->missing->len; i++)
        note_missing(press, g_array_index(shape->missing, gunichar, i));
}

void type_report(DocPress *press, const char *title, Diag *diag)
{
    for (int face = 0; face < DOC_FACES; face++)
        if (press->shaper && shaper_substituted(press->shaper, face))
            diag_warning(diag, press->look->font_sites[face],
                         "the font '%s' is not installed, so another takes its place",
                         press->look->fonts[face]);
    if (press->missing->len == 0)
        return;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (guint i = 0; i < MIN(press->missing->len, MISSING_NAMED); i++) {
        gunichar letter = g_array_index(press->missing, gunichar, i);
        g_string_append(letters, i ? ", " : "");
        if (g_unichar_isgraph(letter) && g_unichar_type(letter) != G_UNICODE_PRIVATE_USE)
            g_string_append_c(g_string_append_unichar(letters, letter), ' ');
        g_string_append_printf(letters, "(U+%04X)", letter);
    }
    diag_warning(diag, (Site){0}, "no installed font has %s%s, so \"%s\" shows \uFFFD instead", letters->str,
                 press->missing->len > MISSING_NAMED ? " and others" : "", title);
    g_array_set_size(press->missing, 0);
}

void type_set_colour(cairo_t *cr, DocColour colour)
{
    cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

DocColour type_tint(DocColour colour, double depth)
{
    return (DocColour){1 - depth * (1 - colour.red), 1 - depth * (1 - colour.green),
                       1 - depth * (1 - colour.blue)};
}

static const Shape *label_shape(DocPress *press, const DocLabel *label, const char *text, double *size)
{
    g_auto(DocText) cleaned = {0};
    g_autofree char *line = g_strdelimit(doc_text_string(doc_add(&cleaned, DOC_PLAIN, text)), "\n", ' ');
    const Shape *shape = type_shape(press, label->face, label->style, line, strlen(line));
    bool too_wide = label->widest > 0 && shape->width * label->size > label->widest;
    *size = too_wide ? label->widest / shape->width : label->size;
    return shape;
}

double doc_label_width(DocPress *press, const DocLabel *label, const char *text)
{
    double size;
    const Shape *shape = label_shape(press, label, text, &size);
    return shape->width * size;
}

void doc_label(DocPress *press, cairo_t *cr, const DocLabel *label, double x, double y, const char *text)
{
    double size;
    const Shape *shape = label_shape(press, label, text, &size);
    double share = label->align == DOC_LEFT ? 0 : label->align == DOC_RIGHT ? 1 : 0.5;
    if (size > 0)
        type_draw(press, cr, shape, x - share * shape->width * size, y, size);
    type_flush(press, cr);
}
