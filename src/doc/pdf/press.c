#include "doc/pdf/shaped_text_private.h"

#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

enum { MISSING_NAMED = 8 };

/* Reading the system's whole configuration is a fifth of the time that a sheet takes, and the built-in
 * templates need nothing from it but the usual folders. */
static const char usual_folders[] = "<fontconfig>"
                                    "<dir>/usr/share/fonts</dir><dir>/usr/local/share/fonts</dir>"
                                    "<dir prefix='xdg'>fonts</dir><dir>~/.fonts</dir>"
                                    "<cachedir>/var/cache/fontconfig</cachedir>"
                                    "<cachedir prefix='xdg'>fontconfig</cachedir>"
                                    "</fontconfig>";

static bool has_family(FcConfig *config, const char *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcObjectSet *nothing = FcObjectSetCreate();
    FcFontSet *found = FcFontList(config, pattern, nothing);
    bool has = found && found->nfont > 0;
    if (found)
        FcFontSetDestroy(found);
    FcObjectSetDestroy(nothing);
    FcPatternDestroy(pattern);
    return has;
}

/* NULL if the user has chosen fonts or a configuration, or the system keeps them elsewhere. */
static FcConfig *quick_config(const DocTemplate *look)
{
    bool usual = !g_getenv("FONTCONFIG_FILE") && !g_getenv("FONTCONFIG_PATH") &&
                 g_file_test("/var/cache/fontconfig", G_FILE_TEST_IS_DIR);
    for (int face = 0; face < DOC_FACES; face++)
        usual &= !look->font_sites[face].file;
    if (!usual)
        return NULL;
    FcConfig *config = FcConfigCreate();
    usual = FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)usual_folders, FcFalse) &&
            FcConfigBuildFonts(config);
    for (int face = 0; face < DOC_FACES; face++)
        usual = usual && has_family(config, look->fonts[face]);
    if (!usual)
        g_clear_pointer(&config, FcConfigDestroy);
    return config;
}

static PangoFontMap *font_map_new(const DocTemplate *look)
{
    FcConfig *config = quick_config(look);
    config = config ? config : FcInitLoadConfigAndFonts();
    /* Pango and Cairo each read the system's configuration unless there is a current one. */
    if (config)
        FcConfigSetCurrent(config);
    PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    g_clear_pointer(&config, FcConfigDestroy);
    return map;
}

PangoContext *press_context_new(const DocTemplate *look)
{
    g_autoptr(PangoFontMap) map = font_map_new(look);
    PangoContext *context = pango_font_map_create_context(map);

    /* Hinting, rounding and the user's language would each make widths depend on the machine. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    pango_context_set_language(context, pango_language_from_string("en"));
    return context;
}

/* Fontconfig puts another font in the place of an unknown one without a word, so it has to be asked. */
static bool is_installed(PangoContext *context, const char *family)
{
    PangoFontMap *map = pango_context_get_font_map(context);
    const char *const generic[] = {"serif", "sans-serif", "sans", "monospace", NULL};
    return g_strv_contains(generic, family) ||
           has_family(pango_fc_font_map_get_config(PANGO_FC_FONT_MAP(map)), family);
}

DocPress *doc_press_new(const DocTemplate *look)
{
    DocPress *press = g_new0(DocPress, 1);
    press->look = look;
    press->texts = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                         (GDestroyNotify)shaped_text_free);
    return press;
}

void doc_press_free(DocPress *press)
{
    g_hash_table_unref(press->texts);
    g_clear_object(&press->context);
    ints_clear(&press->missing);
    g_free(press);
}

const DocTemplate *doc_press_template(const DocPress *press)
{
    return press->look;
}

void press_note_missing(DocPress *press, gunichar letter)
{
    if (press->missing.count <= MISSING_NAMED)
        ints_add_once(&press->missing, (int)letter);
}

static void warn_of_missing(DocPress *press, const char *title, Diag *diag)
{
    for (int face = 0; face < DOC_FACES; face++)
        if (press->used[face] && !is_installed(press->context, press->look->fonts[face]))
            diag_warning(diag, press->look->font_sites[face],
                         "the font '%s' is not installed, so another takes its place",
                         press->look->fonts[face]);
    if (press->missing.count == 0)
        return;
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int i = 0; i < MIN(press->missing.count, MISSING_NAMED); i++) {
        gunichar letter = press->missing.items[i];
        g_string_append(letters, i ? ", " : "");
        if (g_unichar_isgraph(letter) && g_unichar_type(letter) != G_UNICODE_PRIVATE_USE)
            g_string_append_c(g_string_append_unichar(letters, letter), ' ');
        g_string_append_printf(letters, "(U+%04X)", letter);
    }
    diag_warning(diag, (Site){0}, "no installed font has %s%s, so \"%s\" shows \uFFFD instead", letters->str,
                 press->missing.count > MISSING_NAMED ? " and others" : "", title);
    press->missing.count = 0;
}

GBytes *press_finish(DocPress *press, cairo_surface_t *surface, GByteArray *bytes, const char *title,
                     cairo_status_t status, Diag *diag)
{
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    warn_of_missing(press, title, diag);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_byte_array_free_to_bytes(bytes);
    diag_error(diag, (Site){0}, "cannot draw \"%s\": %s", title, cairo_status_to_string(status));
    g_byte_array_unref(bytes);
    return NULL;
}

cairo_status_t press_draw_picture(DocPress *press, cairo_surface_t *surface, const DocPicture *picture,
                                  double scale)
{
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    set_colour(cr, press->look->ink);
    picture->draw(cr, press, picture->data);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    return status;
}

cairo_status_t press_collect(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}
