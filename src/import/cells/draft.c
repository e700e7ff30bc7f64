#include "import/cells/draft.h"

#include "base/path.h"
#include "base/text.h"
#include "battle/xml/position_file.h"
#include "builtin/rulesets.h"

#include <string.h>

enum { ROOT_LINE = 2 }; /* after the XML declaration */

GHashTable *draft_new_ids(const char *reserved)
{
    GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(GStrv) words = text_words(reserved);
    for (char **word = words; *word; word++)
        draft_claim(ids, *word);
    return ids;
}

const char *draft_claim(GHashTable *ids, const char *wanted)
{
    /* After a few tries the set's size is used, so that many of one name do not take ever longer. */
    for (guint serial = 1;; serial = serial == 9 ? MAX(g_hash_table_size(ids), 10) : serial + 1) {
        g_autofree char *id = serial == 1 ? g_strdup(wanted) : g_strdup_printf("%s_%u", wanted, serial);
        g_autofree char *folded = text_fold(id);
        if (!g_hash_table_contains(ids, folded)) {
            g_hash_table_insert(ids, g_steal_pointer(&folded), id);
            return g_steal_pointer(&id);
        }
    }
}

int draft_cell_named(const char *text)
{
    static const Grid largest = {.width = GRID_MAX_SIDE, .height = GRID_MAX_SIDE};
    int cell = NO_CELL;
    return grid_read_cell(&largest, text, &cell) ? cell : NO_CELL;
}

const char *draft_claim_name(GHashTable *ids, const char *name, const char *noun)
{
    g_autofree char *slug = cells_slug(name);
    bool fits = *slug && !position_refuses_id(slug) && draft_cell_named(slug) == NO_CELL;
    g_autofree char *wanted = g_strconcat(slug, fits || !*slug ? "" : "_", fits ? "" : noun, NULL);
    return draft_claim(ids, wanted);
}

XmlDraft *draft_new(void)
{
    XmlDraft *draft = g_new(XmlDraft, 1);
    *draft = (XmlDraft){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Site))};
    draft_line(draft, (Site){0}, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    return draft;
}

void draft_free(XmlDraft *draft)
{
    g_string_free(draft->xml, TRUE);
    g_array_unref(draft->sites);
    g_free(draft);
}

void draft_line(XmlDraft *draft, Site from, const char *markup)
{
    g_string_append_printf(draft->xml, "%s%s", draft->sites->len ? "\n" : "", markup);
    g_array_append_val(draft->sites, from);
}

void draft_attribute(XmlDraft *draft, const char *name, const char *value)
{
    if (!value || !*value)
        return;
    g_autofree char *line = text_printable(value);
    g_string_append_printf(draft->xml, " %s=\"", name);
    text_append_xml(draft->xml, line);
    g_string_append_c(draft->xml, '"');
}

void draft_append(XmlDraft *draft, const char *markup)
{
    g_string_append(draft->xml, markup);
}

static bool loads(const XmlDraft *draft, const char *xml, void (*load)(Source *source, Diag *diag),
                  Diag *diag)
{
    g_autoptr(Source) source = source_new("imported", xml, strlen(xml));
    g_autoptr(Diag) verdict = diag_new();
    load(source, verdict);
    if (diag_errors(verdict) > 0)
        diag_trace_errors(diag, verdict, draft->sites, ROOT_LINE);
    return diag_errors(verdict) == 0;
}

char *draft_finish(XmlDraft *draft, void (*load)(Source *source, Diag *diag), Diag *diag)
{
    g_string_append_c(draft->xml, '\n');
    return loads(draft, draft->xml->str, load, diag) ? g_strdup(draft->xml->str) : NULL;
}

static void load_as_scenario(Source *source, Diag *diag)
{
    position_free(position_parse(source, ".", diag));
}

XmlDraft *draft_new_scenario(Site from)
{
    XmlDraft *draft = draft_new();
    draft_line(draft, from, "");
    g_string_truncate(draft->xml, 0);
    return draft;
}

static char *scenario_under(const XmlDraft *draft, int format, const char *rules)
{
    g_autoptr(XmlDraft) whole = draft_new();
    g_string_append_printf(whole->xml, "\n<scenario format=\"%d\"", format);
    draft_attribute(whole, "rules", rules);
    return g_strconcat(whole->xml->str, draft->xml->str, "\n", NULL);
}

/* It is tried here, where the user named its rules from, and is to name them from its own folder. */
char *draft_finish_scenario(XmlDraft *draft, int format, const char *rules, const char *output, Diag *diag)
{
    g_autofree char *trial = scenario_under(draft, format, rules);
    g_autofree char *from_there =
        output && !g_path_is_absolute(rules) ? draft_rules_name(rules, output) : NULL;
    return loads(draft, trial, load_as_scenario, diag)
               ? scenario_under(draft, format, from_there ? from_there : rules)
               : NULL;
}

char *draft_rules_name(const char *rules, const char *output)
{
    if (builtin_ruleset(rules))
        return g_strdup(builtin_ruleset(rules)->id);
    g_autofree char *to = path_resolve(rules), *from = path_resolve(output ? output : "-");
    size_t shared = 0;
    for (size_t i = 0; to[i] && to[i] == from[i]; i++)
        shared = to[i] == '/' ? i + 1 : shared;
    GString *name = g_string_new(NULL);
    for (const char *at = strchr(from + shared, '/'); at; at = strchr(at + 1, '/'))
        g_string_append(name, "../");
    return g_string_free(g_string_append(name, to + shared), FALSE);
}
