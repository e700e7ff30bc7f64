/* The kinds of value in a scenario's attributes: facts, references and text. */
#include "battle/xml/load_private.h"

#include "base/text.h"
#include "rules/model/names.h"

enum { MOST_SUGGESTED = 2000 };

static int find_entity(ScenarioLoader *loader, const char *name, Site site, EntityKind kind)
{
    static const char *const nouns[] = {"unit", "place", "command", "side"};
    const Scenario *scenario = loader->scenario;
    int found = scenario_find_kind(scenario, name, kind);
    if (found != NOBODY)
        return found;
    diag_error(loader->diag, site, "there is no %s '%s'", nouns[kind], name);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int entity = 0; entity < entity_of_battle(scenario) && entity < MOST_SUGGESTED; entity++)
        if (entity_kind(scenario, entity, NULL) == kind)
            g_ptr_array_add(known, (gpointer)entity_id(scenario, entity));
    diag_suggest(loader->diag, name, text_vector(known));
    return NOBODY;
}

int load_reference(ScenarioLoader *loader, const XmlNode *node, const char *attribute, EntityKind kind)
{
    const char *name = xml_get(node, attribute);
    return name ? find_entity(loader, name, xml_site(node, attribute), kind) : NOBODY;
}

int load_side(ScenarioLoader *loader, const XmlNode *node, const char *attribute)
{
    return entity_side(loader->scenario, load_reference(loader, node, attribute, KIND_SIDE));
}

int load_counterpart(ScenarioLoader *loader, const char *name, Site site)
{
    const Scenario *scenario = loader->scenario;
    const Ints *found = scenario_find(scenario, name);
    if (found && entity_kind(scenario, found->items[0], NULL) <= KIND_PLACE)
        return found->items[0];
    int spot = NOBODY;
    if (scenario->ground->read_spot(scenario, name, &spot) && spot != NOBODY)
        return spot;
    return find_entity(loader, name, site, KIND_UNIT);
}

typedef struct {
    ScenarioLoader *loader;
    const XmlNode *node;
    unsigned scopes;
    int *values;
    int unit;
} FactReader;

static void link_members(const FactReader *reader, int role, const char *text, Site site)
{
    ScenarioLoader *loader = reader->loader;
    const Role *declared = &loader->scenario->rules->roles[role];
    g_auto(GStrv) names = text_items(text);
    if ((int)g_strv_length(names) > declared->max)
        diag_error(loader->diag, site, "%s holds at most %d", declared->id, declared->max);
    for (char **name = names; *name; name++) {
        int member = load_counterpart(loader, *name, site);
        if (member == reader->unit)
            diag_error(loader->diag, site, "a unit cannot be its own %s", declared->label);
        else if (declared->inverse >= 0 && entity_is_unit(loader->scenario, member))
            position_link(loader->position, member, declared->inverse, reader->unit);
        else if (member != NOBODY)
            position_link(loader->position, reader->unit, role, member);
    }
}

static void refuse_name(const FactReader *reader, const char *name, Site site)
{
    const Ruleset *rules = reader->loader->scenario->rules;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int i = 0; i < rules->fact_count; i++)
        if (reader->scopes & 1U << rules->facts[i].of)
            g_ptr_array_add(known, (gpointer)rules->facts[i].id);
    for (const char *const *word = xsd_attributes(reader->loader->xsd, reader->node->name); *word; word++)
        g_ptr_array_add(known, (gpointer)*word);
    int since = xsd_since(reader->loader->xsd, reader->node->name, name);
    if (since > xml_get_int(reader->loader->root, "format", 1) && since > 1) {
        diag_error(reader->loader->diag, site, "'%s' came with format %d: write format=\"%d\" in <scenario>",
                   name, since, since);
        return;
    }
    diag_error(reader->loader->diag, site, "'%s' is not something that <%s> can have under the rules '%s'",
               name, reader->node->name, rules->id);
    diag_suggest(reader->loader->diag, name, text_vector(known));
}

static void read_one(const FactReader *reader, const char *name, const char *text, Site site, Site value_site)
{
    const Ruleset *rules = reader->loader->scenario->rules;
    int fact = NAMES_FIND(rules->facts, rules->fact_count, name);
    int role = fact < 0 && reader->unit != NOBODY ? NAMES_FIND(rules->roles, rules->role_count, name) : -1;
    if (fact >= 0 && reader->scopes & 1U << rules->facts[fact].of) {
        int value = 0;
        g_autofree char *plain = text ? g_strstrip(text_plain(text)) : NULL;
        if (diag_passes(reader->loader->diag, value_site,
                        names_read_value(rules, &rules->facts[fact], plain, &value)))
            reader->values[fact] = value;
    } else if (role >= 0 && !rules->roles[role].is && rules->roles[role].engine == ENGINE_NO_ROLE) {
        link_members(reader, role, text, value_site);
    } else {
        refuse_name(reader, name, site);
    }
}

void load_facts(ScenarioLoader *loader, const XmlNode *node, unsigned scopes, int *values, int unit)
{
    FactReader reader = {loader, node, scopes, values, unit};
    for (guint i = 0; i < node->attributes->len; i++) {
        const XmlAttribute *attribute = &g_array_index(node->attributes, XmlAttribute, i);
        if (attribute->own || !xsd_since(loader->xsd, node->name, attribute->name))
            read_one(&reader, attribute->name, attribute->value, attribute->site, attribute->value_site);
    }
    if (!xml_get(node, "facts"))
        return;
    g_auto(GStrv) words = text_words(xml_get(node, "facts"));
    for (char **word = words; *word; word++) {
        g_auto(GStrv) parts = g_strsplit(*word, "=", 2);
        read_one(&reader, parts[0], parts[1], xml_site(node, "facts"), xml_site(node, "facts"));
    }
}

char *load_line(const XmlNode *node, const char *attribute, const char *absent)
{
    g_autofree char *line = text_line(xml_get(node, attribute) ? xml_get(node, attribute) : "");
    return *line ? g_steal_pointer(&line) : g_strdup(absent);
}
