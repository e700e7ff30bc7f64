#include "builtin/rulesets.h"

#include "base/path.h"
#include "base/xml.h"
#include "builtin/files.h"
#include "eval/examples.h"

#include <string.h>

const Ruleset *builtin_ruleset(const char *id)
{
    for (const Ruleset *const *rules = builtin_rulesets; *rules; rules++)
        if (g_ascii_strcasecmp((*rules)->id, id) == 0)
            return *rules;
    return NULL;
}

static void report_unknown(const char *name, const char *path, Site site, Diag *diag)
{
    if (strchr(name, '/') || strchr(name, '.')) {
        diag_error(diag, site, "there is no file '%s'", path);
        return;
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (const Ruleset *const *rules = builtin_rulesets; *rules; rules++)
        g_ptr_array_add(ids, (gpointer)(*rules)->id);
    g_ptr_array_add(ids, NULL);
    diag_error(diag, site,
               "'%s' is neither a rule file nor a built-in rule set ('adjutant list' names those)", name);
    diag_suggest(diag, name, (const char *const *)ids->pdata);
}

static bool is_file(const char *name, const char *folder)
{
    g_autofree char *path =
        folder && !g_path_is_absolute(name) ? g_build_filename(folder, name, NULL) : g_strdup(name);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

/* The ".xml" may be left off. */
static Source *read_rules(const char *name, const char *folder, Site site, Diag *diag)
{
    g_autofree char *with_ending = g_strconcat(name, ".xml", NULL);
    const char *meant = !is_file(name, folder) && is_file(with_ending, folder) ? with_ending : name;
    g_autofree char *path = folder ? path_named(folder, meant, PATH_ANY_FOLDER, site, diag) : g_strdup(meant);
    if (!path)
        return NULL;
    if (g_file_test(path, G_FILE_TEST_EXISTS) || (!site.file && strcmp(path, "-") == 0))
        return xml_read_source(path, diag);
    report_unknown(name, path, site, diag);
    return NULL;
}

static Source *source_of(const Ruleset *rules, Diag *diag)
{
    const Layer *layer = &rules->layers[rules->layer_count - 1];
    Source *source = source_new(layer->file, layer->text, strlen(layer->text));
    diag_add_source(diag, source);
    return source;
}

static Source *find_extended(G_GNUC_UNUSED const RulesLibrary *library, const char *name, const Source *from,
                             Site site, bool *built_in, Diag *diag)
{
    const Ruleset *rules = builtin_ruleset(name);
    g_autofree char *folder = g_path_get_dirname(from->name);
    *built_in = rules != NULL;
    return rules ? source_of(rules, diag) : read_rules(name, folder, site, diag);
}

RulesLibrary builtin_library(void)
{
    return (RulesLibrary){.schema = builtin_file("rules-xml/rules.xsd")->text, .find = find_extended};
}

const Ruleset *builtin_load_rules(Source *source, Diag *diag)
{
    RulesLibrary library = builtin_library();
    g_autoptr(ConstRuleset) rules = rules_load(source, &library, diag);
    return rules && examples_run(rules, diag) ? g_steal_pointer(&rules) : NULL;
}

Source *builtin_read_rules(const char *name, Site site, Diag *diag)
{
    const Ruleset *rules = builtin_ruleset(name);
    return rules ? source_of(rules, diag) : read_rules(name, NULL, site, diag);
}

const Ruleset *builtin_open_rules(const char *name, const char *folder, Site site, Diag *diag)
{
    const Ruleset *rules = builtin_ruleset(name);
    if (rules)
        return rules;
    g_autoptr(Source) source = read_rules(name, folder, site, diag);
    return source ? builtin_load_rules(source, diag) : NULL;
}
