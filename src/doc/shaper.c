#include "doc/shaper.h"

#include "doc/fonts.h"

#include <hb-ot.h>
#include <pango/pangocairo.h>
#include <string.h>

/* A face's variants are numbered by these bits, with DOC_BOLD and DOC_ITALIC. */
enum { VARIANT_CAPITALS = 4, VARIANTS = 8 };

static const double UNITS_PER_EM = SHAPING_SIZE * PANGO_SCALE;

enum { MOST_FEATURES = 8 };

typedef struct {
    PangoAttrList *attributes;
    GHashTable *shapes;
    PangoFont *ascii; /* serves for any word in ASCII, or is NULL if no one font has all of that */
    hb_feature_t ascii_features[MOST_FEATURES];
    int ascii_feature_count;
} Font;

struct Shaper {
    const DocTemplate *look;
    PangoFontMap *font_map;
    PangoContext *context;
    Font fonts[DOC_FACES][VARIANTS];
    bool used[DOC_FACES];
    GString *word;
    PangoGlyphString *glyphs; /* of the latest run */
    hb_buffer_t *buffer;
};

Shaper *shaper_new(const DocTemplate *look)
{
    Shaper *shaper = g_new0(Shaper, 1);
    shaper->look = look;
    shaper->word = g_string_new(NULL);
    shaper->glyphs = pango_glyph_string_new();
    shaper->buffer = hb_buffer_create();
    shaper->font_map = fonts_map_new(look);
    shaper->context = pango_font_map_create_context(shaper->font_map);

    /* Hinting, rounding and the user's language would each make widths depend on the machine. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(shaper->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(shaper->context, FALSE);
    pango_context_set_language(shaper->context, pango_language_from_string("en"));
    return shaper;
}

void shaper_free(Shaper *shaper)
{
    for (int face = 0; face < DOC_FACES; face++)
        for (int variant = 0; variant < VARIANTS; variant++) {
            Font *font = &shaper->fonts[face][variant];
            g_clear_pointer(&font->shapes, g_hash_table_unref);
            g_clear_object(&font->ascii);
            g_clear_pointer(&font->attributes, pango_attr_list_unref);
        }
    g_object_unref(shaper->context);
    g_object_unref(shaper->font_map);
    g_string_free(shaper->word, TRUE);
    pango_glyph_string_free(shaper->glyphs);
    hb_buffer_destroy(shaper->buffer);
    g_free(shaper);
}

bool shaper_substituted(const Shaper *shaper, DocFace face)
{
    return shaper->used[face] && !fonts_installed(shaper->font_map, shaper->look->fonts[face]);
}

static void free_shape(void *data)
{
    Shape *shape = data;
    for (Run *run = shape->runs, *next; run; run = next) {
        next = run->next;
        g_clear_object(&run->font);
        g_free(run);
    }
    g_clear_pointer(&shape->missing, g_array_unref);
    g_free(shape);
}

static PangoAttrList *attributes_new(const char *family, unsigned style, const char *features)
{
    PangoFontDescription *description = pango_font_description_new();
    pango_font_description_set_family(description, family);
    pango_font_description_set_absolute_size(description, UNITS_PER_EM);
    pango_font_description_set_weight(description,
                                      style & DOC_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(description,
                                     style & DOC_ITALIC ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_font_desc_new(description));
    pango_attr_list_insert(attributes, pango_attr_font_features_new(features));
    pango_font_description_free(description);
    return attributes;
}

/* A font's "ccmp" rules are mostly for accents, but some shorten an f that would run into a bracket. */
static bool composes_ascii(hb_font_t *font)
{
    hb_set_t *glyphs = hb_set_create(), *lookups = hb_set_create();
    hb_codepoint_t glyph;
    for (hb_codepoint_t letter = ' '; letter <= '~'; letter++)
        if (hb_font_get_nominal_glyph(font, letter, &glyph))
            hb_set_add(glyphs, glyph);
    unsigned before = hb_set_get_population(glyphs);
    const hb_tag_t scripts[] = {HB_TAG('l', 'a', 't', 'n'), HB_OT_TAG_DEFAULT_SCRIPT, HB_TAG_NONE};
    const hb_tag_t features[] = {HB_TAG('c', 'c', 'm', 'p'), HB_TAG_NONE};
    hb_ot_layout_collect_lookups(hb_font_get_face(font), HB_OT_TAG_GSUB, scripts, NULL, features, lookups);
    hb_ot_layout_lookups_substitute_closure(hb_font_get_face(font), lookups, glyphs);
    bool composes = hb_set_get_population(glyphs) > before;
    hb_set_destroy(glyphs);
    hb_set_destroy(lookups);
    return composes;
}

/* Looking for accents is half the work of shaping, and ASCII has none. */
static void prepare_for_ascii(Font *font, PangoContext *context, const char *features)
{
    char letters['~' - ' ' + 1];
    for (size_t i = 0; i < sizeof letters; i++)
        letters[i] = (char)(' ' + i);
    GList *items = pango_itemize(context, letters, 0, sizeof letters, font->attributes, NULL);
    const PangoItem *item = items && !items->next ? items->data : NULL;
    font->ascii = item && item->analysis.font ? g_object_ref(item->analysis.font) : NULL;
    g_list_free_full(items, (GDestroyNotify)pango_item_free);
    bool composes = font->ascii && composes_ascii(pango_font_get_hb_font(font->ascii));
    g_autofree char *fewer = g_strconcat(features, ",mark=0,mkmk=0", composes ? NULL : ",ccmp=0", NULL);
    g_auto(GStrv) names = g_strsplit(fewer, ",", MOST_FEATURES);
    for (char **name = names; *name; name++)
        hb_feature_from_string(*name, -1, &font->ascii_features[font->ascii_feature_count++]);
}

static Font *font_for(Shaper *shaper, DocFace face, unsigned style)
{
    bool capitals = style & SHAPE_SMALL_CAPITALS;
    Font *font = &shaper->fonts[face][(style & (DOC_BOLD | DOC_ITALIC)) | (capitals ? VARIANT_CAPITALS : 0)];
    if (font->shapes)
        return font;
    /* Ligatures hide a cell's text from programs that read a PDF's tags. */
    bool tabular = face == DOC_FACE_TABLE || face == DOC_FACE_CODE;
    const char *features = tabular ? "tnum,lnum,liga=0,clig=0" : capitals ? "smcp,liga=0" : "lnum";
    font->attributes = attributes_new(shaper->look->fonts[face], style, features);
    prepare_for_ascii(font, shaper->context, features);
    font->shapes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_shape);
    shaper->used[face] = true;
    return font;
}

static bool is_drawn(const PangoGlyphInfo *glyph)
{
    return glyph->glyph != PANGO_GLYPH_EMPTY && !(glyph->glyph & PANGO_GLYPH_UNKNOWN_FLAG);
}

/* Clusters tell a PDF's reader which letters the glyphs stand for. They follow the order of the text. */
static void find_clusters(Run *run, const PangoGlyphString *string)
{
    int step = run->backwards ? -1 : 1, at = run->backwards ? string->num_glyphs - 1 : 0;
    for (int left = string->num_glyphs; left > 0;) {
        int start = string->log_clusters[at];
        cairo_text_cluster_t cluster = {0};
        for (; left > 0 && string->log_clusters[at] == start; left--, at += step)
            cluster.num_glyphs += is_drawn(&string->glyphs[at]);
        cluster.num_bytes = (left > 0 ? string->log_clusters[at] : run->length) - start;
        run->clusters[run->cluster_count++] = cluster;
    }
}

static void place_glyphs(Shape *shape, Run *run, const PangoGlyphString *string)
{
    for (int i = 0; i < string->num_glyphs; i++) {
        const PangoGlyphInfo *glyph = &string->glyphs[i];
        const char *letters = run->text + string->log_clusters[i];
        bool trailing = *letters == ' ' && letters[strspn(letters, " ")] == '\0';
        double advance = glyph->geometry.width / UNITS_PER_EM;
        /* The spaces after a word that runs leftwards come first, and hang to the left of it. */
        double gap = !trailing ? 0 : run->backwards ? -shape->space - advance : shape->space;
        double x = shape->width + gap + glyph->geometry.x_offset / UNITS_PER_EM;
        if (is_drawn(glyph))
            run->glyphs[run->glyph_count++] =
                (cairo_glyph_t){glyph->glyph, x, glyph->geometry.y_offset / UNITS_PER_EM};
        *(trailing ? &shape->space : &shape->width) += advance;
        if (glyph->glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
            gunichar letter = g_utf8_get_char(letters);
            if (!shape->missing)
                shape->missing = g_array_new(FALSE, FALSE, sizeof letter);
            g_array_append_val(shape->missing, letter);
        }
    }
}

/* From the glyphs in `string`. It goes to the right of the runs that `shape` has been measured for. */
static Run *run_new(Shape *shape, const PangoItem *item, const PangoGlyphString *string)
{
    int count = string->num_glyphs;
    Run *run = g_malloc0(sizeof *run + count * (sizeof *run->glyphs + sizeof *run->clusters));
    g_set_object(&run->font, item->analysis.font);
    run->backwards = item->analysis.level % 2;
    run->text = shape->text + item->offset;
    run->length = count > 0 ? item->length : 0;
    run->clusters = (cairo_text_cluster_t *)(void *)(run->glyphs + count);
    find_clusters(run, string);
    place_glyphs(shape, run, string);
    return run;
}

/* Goes straight to the library that Pango shapes with, since Pango's own preparation of a short word takes
 * as long again. */
static void shape_ascii(Shaper *shaper, const Font *font, const GString *text)
{
    hb_buffer_t *buffer = shaper->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf8(buffer, text->str, text->len, 0, -1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, HB_SCRIPT_LATIN);
    hb_shape(pango_font_get_hb_font(font->ascii), buffer, font->ascii_features, font->ascii_feature_count);
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    pango_glyph_string_set_size(shaper->glyphs, count);
    for (unsigned i = 0; i < count; i++) {
        PangoGlyphGeometry geometry = {places[i].x_advance, places[i].x_offset, -places[i].y_offset};
        shaper->glyphs->glyphs[i] = (PangoGlyphInfo){.glyph = glyphs[i].codepoint, .geometry = geometry};
        shaper->glyphs->log_clusters[i] = glyphs[i].cluster;
    }
}

static Shape *shape_new(Shaper *shaper, const Font *font, const GString *text)
{
    Shape *shape = g_malloc0(sizeof *shape + text->len + 1);
    memcpy(shape->text, text->str, text->len);
    if (font->ascii && text->len > 0 && g_str_is_ascii(text->str)) {
        shape_ascii(shaper, font, text);
        PangoItem whole = {.length = text->len, .analysis.font = font->ascii};
        shape->runs = run_new(shape, &whole, shaper->glyphs);
        return shape;
    }
    GList *items = pango_itemize(shaper->context, text->str, 0, text->len, font->attributes, NULL);
    shape->right_to_left = items && ((PangoItem *)items->data)->analysis.level % 2;
    g_autoptr(GList) ordered = pango_reorder_items(items);
    Run **last = &shape->runs;
    for (GList *link = ordered; link; link = link->next, last = &(*last)->next) {
        const PangoItem *item = link->data;
        pango_shape_with_flags(text->str + item->offset, item->length, text->str, text->len, &item->analysis,
                               shaper->glyphs, PANGO_SHAPE_NONE);
        *last = run_new(shape, item, shaper->glyphs);
    }
    g_list_free_full(items, (GDestroyNotify)pango_item_free);
    return shape;
}

/* A character that no font has would otherwise leave a gap. Takes `shape`. */
static Shape *with_replacements(Shaper *shaper, const Font *font, Shape *shape)
{
    g_autoptr(GString) text = g_string_new(shape->text);
    for (guint i = 0; i < shape->missing->len; i++) {
        char letter[8] = {0};
        g_unichar_to_utf8(g_array_index(shape->missing, gunichar, i), letter);
        g_string_replace(text, letter, "\uFFFD", 0);
    }
    Shape *mended = shape_new(shaper, font, text);
    g_clear_pointer(&mended->missing, g_array_unref);
    mended->missing = g_steal_pointer(&shape->missing);
    free_shape(shape);
    return mended;
}

const Shape *shaper_word(Shaper *shaper, DocFace face, unsigned style, const char *text, size_t length)
{
    Font *font = font_for(shaper, face, style);
    GString *word = g_string_append_len(g_string_truncate(shaper->word, 0), text, length);
    Shape *shape = g_hash_table_lookup(font->shapes, word->str);
    if (shape)
        return shape;
    char *key = g_strdup(word->str);
    g_string_replace(word, "\u00A0", " ", 0);
    shape = shape_new(shaper, font, word);
    if (shape->missing)
        shape = with_replacements(shaper, font, shape);
    g_hash_table_insert(font->shapes, key, shape);
    return shape;
}
