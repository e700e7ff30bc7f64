#include "base/diag.h"

#include "base/array.h"
#include "base/charset.h"
#include "base/text.h"

#include <string.h>

enum { MOST_KEPT = 200, EXCERPT_WIDTH = 120 };

typedef struct {
    Site site;
    bool is_error;
    int file_rank;
    char *text;
} Message;

struct Diag {
    GArray *messages;
    GHashTable *sources; /* by name */
    int errors, warnings, dropped;
    bool latest_kept;
};

static void message_clear(gpointer message)
{
    g_free(((Message *)message)->text);
}

Diag *diag_new(void)
{
    Diag *diag = g_new0(Diag, 1);
    diag->messages = array_new(sizeof(Message), message_clear);
    diag->sources = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)source_unref);
    return diag;
}

void diag_free(Diag *diag)
{
    if (!diag)
        return;
    g_array_unref(diag->messages);
    g_hash_table_unref(diag->sources);
    g_free(diag);
}

void diag_add_source(Diag *diag, Source *source)
{
    g_hash_table_insert(diag->sources, (gpointer)source->name, source_ref(source));
}

Source *diag_decode(Diag *diag, const char *name, GBytes *bytes, const char *declared)
{
    g_autoptr(Source) source =
        source_decode(name, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), declared);
    diag_add_source(diag, source);
    const char *guess = source->guessed_charset;
    const char *nonsense = guess ? charset_find_nonsense(source->text) : NULL;
    const char *at =
        guess && !nonsense && strcmp(guess, "UTF-8") != 0 ? charset_find_doubt(source->text) : nonsense;
    Site site = site_after((Site){source->name, 1, 1}, source->text, at ? at - source->text : 0);
    if (nonsense)
        diag_error(diag, site,
                   "the character set (encoding) of this file cannot be told, so its letters would be "
                   "garbled, as here: save it as UTF-8");
    else if (at)
        diag_warning(diag, site,
                     "this file does not say which character set (encoding) it is in, and is read as %s: if "
                     "this letter is wrong, save it as UTF-8",
                     guess);
    return nonsense ? NULL : g_steal_pointer(&source);
}

static int rank_of_file(const Diag *diag, const char *file)
{
    for (guint i = 0; i < diag->messages->len; i++)
        if (g_strcmp0(g_array_index(diag->messages, Message, i).site.file, file) == 0)
            return (int)i;
    return (int)diag->messages->len;
}

G_GNUC_PRINTF(4, 0) static void add(Diag *diag, bool is_error, Site site, const char *format, va_list values)
{
    int *count = is_error ? &diag->errors : &diag->warnings;
    diag->latest_kept = ++*count <= MOST_KEPT;
    if (!diag->latest_kept) {
        diag->dropped++;
        return;
    }
    g_autofree char *text = g_strdup_vprintf(format, values);
    site.file = g_intern_string(site.file);
    Message message = {site, is_error, rank_of_file(diag, site.file), text_printable(text)};
    g_array_append_val(diag->messages, message);
}

void diag_error(Diag *diag, Site site, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add(diag, true, site, format, values);
    va_end(values);
}

void diag_warning(Diag *diag, Site site, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    add(diag, false, site, format, values);
    va_end(values);
}

bool diag_passes(Diag *diag, Site site, char *fault)
{
    g_autofree char *taken = fault;
    if (taken)
        diag_error(diag, site, "%s", taken);
    return !taken;
}

void diag_suggest(Diag *diag, const char *typed, const char *const *known)
{
    const char *closest = diag->latest_kept ? text_closest(typed, known) : NULL;
    if (!closest)
        return;
    Message *message = &g_array_index(diag->messages, Message, diag->messages->len - 1);
    g_autofree char *old = message->text;
    message->text = g_strdup_printf("%s; did you mean '%s'?", old, closest);
}

void diag_trace_errors(Diag *diag, const Diag *from, const GArray *origins, int usual)
{
    for (guint i = 0; i < from->messages->len; i++) {
        const Message *message = &g_array_index(from->messages, Message, i);
        int line = MIN(message->site.line > 0 ? message->site.line : usual, (int)origins->len);
        if (message->is_error)
            diag_error(diag, g_array_index(origins, Site, line - 1), "%s", message->text);
    }
}

GArray *diag_error_sites(const Diag *diag)
{
    GArray *sites = g_array_new(FALSE, FALSE, sizeof(Site));
    for (guint i = 0; i < diag->messages->len; i++)
        if (g_array_index(diag->messages, Message, i).is_error)
            g_array_append_val(sites, g_array_index(diag->messages, Message, i).site);
    return sites;
}

GVariant *diag_pack(const Diag *diag)
{
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE("a(bayiiay)"));
    for (guint i = 0; i < diag->messages->len; i++) {
        const Message *message = &g_array_index(diag->messages, Message, i);
        Site site = message->site;
        g_variant_builder_add(&list, "(b^ayii^ay)", message->is_error, site.file ? site.file : "", site.line,
                              site.column, message->text);
    }
    return g_variant_builder_end(&list);
}

void diag_unpack(Diag *diag, GVariant *messages)
{
    for (gsize i = 0; i < g_variant_n_children(messages); i++) {
        gboolean is_error = FALSE;
        g_autofree char *file = NULL, *text = NULL;
        Site site = {0};
        g_variant_get_child(messages, i, "(b^ayii^ay)", &is_error, &file, &site.line, &site.column, &text);
        site.file = *file ? file : NULL;
        (is_error ? diag_error : diag_warning)(diag, site, "%s", text);
    }
}

int diag_errors(const Diag *diag)
{
    return diag->errors;
}

int diag_warnings(const Diag *diag)
{
    return diag->warnings;
}

static void append_excerpt(GString *out, const Source *source, Site site)
{
    const char *at = source->text;
    for (int line = 1; at && line < site.line; line++) {
        at = strchr(at, '\n');
        at = at ? at + 1 : NULL;
    }
    if (!at || *at == '\n' || !*at)
        return;
    int skipped = site.column > EXCERPT_WIDTH - 20 ? site.column - EXCERPT_WIDTH / 2 : 0;
    g_string_append_printf(out, "%5d | %s", site.line, skipped ? "..." : "");
    int column = 0;
    for (; *at && *at != '\n' && column < skipped + EXCERPT_WIDTH; at = g_utf8_next_char(at), column++) {
        gunichar c = g_utf8_get_char(at);
        if (column >= skipped)
            g_string_append_unichar(out, g_unichar_iscntrl(c) ? ' ' : c);
    }
    g_string_append(out, *at && *at != '\n' ? "...\n" : "\n");
    if (site.column > 0)
        g_string_append_printf(out, "      | %*s\n", site.column - skipped + (skipped ? 3 : 0), "^");
}

static int by_site(gconstpointer left, gconstpointer right)
{
    const Message *a = *(const Message *const *)left;
    const Message *b = *(const Message *const *)right;
    if (a->file_rank != b->file_rank)
        return a->file_rank - b->file_rank;
    return a->site.line != b->site.line ? a->site.line - b->site.line : a->site.column - b->site.column;
}

static char *format_message(const Diag *diag, const Message *message)
{
    Site site = message->site;
    g_autofree char *file = text_printable(site.file ? site.file : "adjutant");
    GString *out = g_string_new(file);
    if (site.file && site.line > 0)
        g_string_append_printf(out, ":%d:%d", site.line, MAX(site.column, 1));
    g_string_append_printf(out, ": %s: %s\n", message->is_error ? "error" : "warning", message->text);
    const Source *source = site.file ? g_hash_table_lookup(diag->sources, site.file) : NULL;
    if (source && site.line > 0)
        append_excerpt(out, source, site);
    return g_string_free(out, FALSE);
}

char *diag_text(const Diag *diag)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (guint i = 0; i < diag->messages->len; i++)
        g_ptr_array_add(sorted, &g_array_index(diag->messages, Message, i));
    g_ptr_array_sort(sorted, by_site);

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GString *out = g_string_new(NULL);
    for (guint i = 0; i < sorted->len; i++) {
        char *text = format_message(diag, sorted->pdata[i]);
        if (g_hash_table_add(seen, text))
            g_string_append(out, text);
    }
    if (diag->dropped)
        g_string_append_printf(out, "... and %d more\n", diag->dropped);
    return g_string_free(out, FALSE);
}
