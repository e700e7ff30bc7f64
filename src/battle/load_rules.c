/* A scenario's rules: those that it names, and those that it holds. */
#include "battle/load.h"

#include "builtin/rulesets.h"
#include "eval/examples.h"

#include <string.h>

/* The element as a file of its own, set where it stood so that messages point into the scenario. */
static Source *cut_out(const XmlNode *node, bool special)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int line = 1; line < node->site.line; line++)
        g_string_append_c(text, '\n');
    g_string_append_printf(text, "%*s", node->site.column - 1, "");
    gsize start = text->len;
    g_string_append_len(text, node->source->text + node->start, (gssize)(node->end - node->start));
    if (special && !xml_get(node, "kind") && !xml_get(node, "extends"))
        g_string_insert(text, (gssize)(start + strlen("<rules")), " kind=\"scenario\"");
    return source_new(node->source->name, text->str, text->len, NULL);
}

static const Ruleset *open_named(Loader *loader, const char *name, Site site)
{
    if (loader->folder || builtin_ruleset(name))
        return builtin_open_rules(name, loader->folder, site, loader->diag);
    diag_error(loader->diag, site, "'%s' is not a built-in rule set", name);
    return NULL;
}

const Ruleset *load_rules(Loader *loader)
{
    const XmlNode *root = loader->root;
    const XmlNode *first = xml_child(root, "rules");
    const char *name = xml_get(root, "rules");
    Site site = xml_site(root, "rules");
    if (!name && first && xml_get(first, "extends")) {
        name = xml_get(first, "extends");
        site = xml_site(first, "extends");
    }
    if (!name && !first) {
        diag_error(loader->diag, root->site, "<scenario> needs rules=\"...\": a built-in id, or a rule file");
        return NULL;
    }
    g_autoptr(ConstRuleset) base = name ? open_named(loader, name, site) : NULL;
    if (!first || (name && !base))
        return g_steal_pointer(&base);

    g_autoptr(GPtrArray) layers = g_ptr_array_new_with_free_func((GDestroyNotify)source_unref);
    EACH_CHILD(node, root)
    {
        if (xml_is(node, "rules"))
            g_ptr_array_add(layers, cut_out(node, base || layers->len > 0));
    }
    RulesLibrary library = builtin_library();
    g_autoptr(ConstRuleset) rules =
        rules_load_over(base, (Source *const *)layers->pdata, (int)layers->len, &library, loader->diag);
    diag_add_source(loader->diag, root->source); /* The cut-outs had taken its name. */
    return rules && examples_run(rules, loader->diag) ? g_steal_pointer(&rules) : NULL;
}
