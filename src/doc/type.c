#include "doc/type.h"

#include "doc/fonts.h"

#include <pango/pangocairo.h>
#include <string.h>

enum {
    SHAPING_SIZE = 100,
    VARIANTS = 8, /* bold, italic and small capitals, each on or off */
    MISSING_NAMED = 8
};

typedef struct {
    PangoAttrList *attributes;
    GHashTable *shapes;
    PangoItem *ascii; /* serves for any word in ASCII, or is NULL if no one font has all of that */
} Font;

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
    PangoFontMap *font_map;
    PangoContext *context;
    Font fonts[DOC_FACES][VARIANTS];
    bool checked[DOC_FACES], absent[DOC_FACES];
    GString *word;
    GArray *missing;
    Stick stick;
};

DocPress *doc_press_new(const DocTemplate *look)
{
    DocPress *press = g_new0(DocPress, 1);
    press->look = look;
    press->word = g_string_new(NULL);
    press->missing = g_array_new(FALSE, FALSE, sizeof(gunichar));
    press->stick.text = g_string_new(NULL);
    press->stick.glyphs = g_array_new(FALSE, FALSE, sizeof(cairo_glyph_t));
    press->stick.clusters = g_array_new(FALSE, FALSE, sizeof(cairo_text_cluster_t));
    press->font_map = fonts_map_new(look);
    press->context = pango_font_map_create_context(press->font_map);

    /* Hinting, rounding and the user's language would each make widths depend on the machine. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(press->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(press->context, FALSE);
    pango_context_set_language(press->context, pango_language_from_string("en"));
    return press;
}

void doc_press_free(DocPress *press)
{
    for (int face = 0; face < DOC_FACES; face++)
        for (int variant = 0; variant < VARIANTS; variant++) {
            g_clear_pointer(&press->fonts[face][variant].ascii, pango_item_free);
            g_clear_pointer(&press->fonts[face][variant].shapes, g_hash_table_unref);
            g_clear_pointer(&press->fonts[face][variant].attributes, pango_attr_list_unref);
        }
    g_object_unref(press->context);
    g_object_unref(press->font_map);
    g_string_free(press->word, TRUE);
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

static void free_shape(void *data)
{
    Shape *shape = data;
    g_slist_free_full(shape->runs, (GDestroyNotify)pango_glyph_item_free);
    g_clear_pointer(&shape->missing, g_array_unref);
    g_free(shape->text);
    g_free(shape);
}

static PangoItem *ascii_item(DocPress *press, PangoAttrList *attributes)
{
    char letters['~' - ' ' + 1];
    for (size_t i = 0; i < sizeof letters; i++)
        letters[i] = (char)(' ' + i);
    GList *items = pango_itemize(press->context, letters, 0, sizeof letters, attributes, NULL);
    PangoItem *item = items && !items->next ? pango_item_copy(items->data) : NULL;
    g_list_free_full(items, (GDestroyNotify)pango_item_free);
    return item;
}

static GList *items_of(DocPress *press, const Font *font, const char *text, int length)
{
    if (!font->ascii || length == 0 || !g_str_is_ascii(text))
        return pango_itemize(press->context, text, 0, length, font->attributes, NULL);
    PangoItem *item = pango_item_copy(font->ascii);
    item->length = item->num_chars = length;
    return g_list_prepend(NULL, item);
}

static Font *font_for(DocPress *press, DocFace face, unsigned style)
{
    bool capitals = style & TYPE_SMALL_CAPITALS;
    Font *font = &press->fonts[face][(style & (DOC_BOLD | DOC_ITALIC)) | (capitals ? 4 : 0)];
    if (font->shapes)
        return font;
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, press->look->fonts[face]);
    pango_font_description_set_absolute_size(description, SHAPING_SIZE * PANGO_SCALE);
    pango_font_description_set_weight(description,
                                      style & DOC_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description,
                                     style & DOC_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    if (!press->checked[face])
        press->absent[face] = !fonts_installed(press->font_map, press->look->fonts[face]);
    press->checked[face] = true;

    /* Ligatures hide a cell's text from programs that read a PDF's tags. */
    bool tabular = face == DOC_FACE_TABLE || face == DOC_FACE_CODE;
    const char *features = tabular ? "tnum,lnum,liga=0,clig=0" : capitals ? "smcp,liga=0" : "lnum";
    font->attributes = pango_attr_list_new();
    pango_attr_list_insert(font->attributes, pango_attr_font_desc_new(description));
    pango_attr_list_insert(font->attributes, pango_attr_font_features_new(features));
    pango_font_description_free(description);
    font->ascii = ascii_item(press, font->attributes);
    font->shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shape);
    return font;
}

static void measure_run(Shape *shape, const PangoGlyphItem *run, int inked_length)
{
    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        PangoGlyphInfo *glyph = &run->glyphs->glyphs[i];
        int offset = run->item->offset + run->glyphs->log_clusters[i];
        double width = (double)glyph->geometry.width / (SHAPING_SIZE * PANGO_SCALE);
        *(offset < inked_length ? &shape->width : &shape->space) += width;
        if (glyph->glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
            gunichar letter = g_utf8_get_char(shape->text + offset);
            if (!shape->missing)
                shape->missing = g_array_new(FALSE, FALSE, sizeof letter);
            g_array_append_val(shape->missing, letter);
        }
    }
}

static Shape *shape_new(DocPress *press, const Font *font, const char *text)
{
    Shape *shape = g_new0(Shape, 1);
    shape->text = g_strdup(text);
    int length = strlen(text), inked_length = length;
    while (inked_length > 0 && text[inked_length - 1] == ' ')
        inked_length--;
    GList *items = items_of(press, font, text, length);
    shape->right_to_left = items && ((PangoItem *)items->data)->analysis.level % 2;
    GList *ordered = pango_reorder_items(items);
    for (GList *link = ordered; link; link = link->next) {
        PangoGlyphItem *run = g_slice_new0(PangoGlyphItem);
        run->item = link->data;
        run->glyphs = pango_glyph_string_new();
        pango_shape_with_flags(text + run->item->offset, run->item->length, text, length,
                               &run->item->analysis, run->glyphs, PANGO_SHAPE_NONE);
        measure_run(shape, run, inked_length);
        shape->runs = g_slist_append(shape->runs, run);
    }
    g_list_free(ordered);
    g_list_free(items);
    return shape;
}

/* Pango draws a missing character as its code in tiny digits, which would be read back as text. */
static Shape *with_replacements(DocPress *press, const Font *font, Shape *shape)
{
    g_autoptr(GString) text = g_string_new(shape->text);
    for (guint i = 0; i < shape->missing->len; i++) {
        char letter[8] = {0};
        g_unichar_to_utf8(g_array_index(shape->missing, gunichar, i), letter);
        g_string_replace(text, letter, "\uFFFD", 0);
    }
    Shape *mended = shape_new(press, font, text->str);
    g_clear_pointer(&mended->missing, g_array_unref);
    mended->missing = g_steal_pointer(&shape->missing);
    free_shape(shape);
    return mended;
}

const Shape *type_shape(DocPress *press, DocFace face, unsigned style, const char *text, size_t length)
{
    Font *font = font_for(press, face, style);
    g_string_append_len(g_string_truncate(press->word, 0), text, length);
    Shape *shape = g_hash_table_lookup(font->shapes, press->word->str);
    if (shape)
        return shape;
    char *key = g_strdup(press->word->str);
    g_string_replace(press->word, "\u00A0", " ", 0);
    shape = shape_new(press, font, press->word->str);
    if (shape->missing)
        shape = with_replacements(press, font, shape);
    g_hash_table_insert(font->shapes, key, shape);
    return shape;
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
    stick->font = NULL;
    g_string_truncate(stick->text, 0);
    g_array_set_size(stick->glyphs, 0);
    g_array_set_size(stick->clusters, 0);
}

static bool is_drawn(const PangoGlyphInfo *glyph)
{
    return glyph->glyph != PANGO_GLYPH_EMPTY && !(glyph->glyph & PANGO_GLYPH_UNKNOWN_FLAG);
}

static void add_clusters(Stick *stick, const PangoGlyphItem *run)
{
    const PangoGlyphString *string = run->glyphs;
    int step = stick->backwards ? -1 : 1, at = stick->backwards ? string->num_glyphs - 1 : 0;
    for (int left = string->num_glyphs; left > 0;) {
        int start = string->log_clusters[at];
        cairo_text_cluster_t cluster = {0};
        for (; left > 0 && string->log_clusters[at] == start; left--, at += step)
            cluster.num_glyphs += is_drawn(&string->glyphs[at]);
        cluster.num_bytes = (left > 0 ? string->log_clusters[at] : run->item->length) - start;
        g_array_append_val(stick->clusters, cluster);
    }
}

void type_draw(DocPress *press, cairo_t *cr, const Shape *shape, double x, double baseline, double size)
{
    Stick *stick = &press->stick;
    double scale = size / (SHAPING_SIZE * PANGO_SCALE);
    for (GSList *link = shape->runs; link; link = link->next) {
        const PangoGlyphItem *run = link->data;
        bool backwards = run->item->analysis.level % 2;
        if (stick->font != run->item->analysis.font || stick->size != size || backwards || stick->backwards)
            type_flush(press, cr);
        stick->font = run->item->analysis.font;
        stick->size = size;
        stick->backwards = backwards;
        g_string_append_len(stick->text, shape->text + run->item->offset,
                            run->glyphs->num_glyphs ? run->item->length : 0);
        add_clusters(stick, run);
        for (const PangoGlyphInfo *glyph = run->glyphs->glyphs;
             glyph < run->glyphs->glyphs + run->glyphs->num_glyphs; glyph++) {
            cairo_glyph_t placed = {glyph->glyph, x + glyph->geometry.x_offset * scale,
                                    baseline + glyph->geometry.y_offset * scale};
            if (is_drawn(glyph))
                g_array_append_val(stick->glyphs, placed);
            x += glyph->geometry.width * scale;
        }
    }
    for (guint i = 0; shape->missing && i < shape->missing->len; i++)
        note_missing(press, g_array_index(shape->missing, gunichar, i));
}

void type_report(DocPress *press, const char *title, Diag *diag)
{
    for (int face = 0; face < DOC_FACES; face++)
        if (press->absent[face])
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
