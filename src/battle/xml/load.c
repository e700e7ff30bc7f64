/* Reading a scenario: its rules, then all that is fixed, then the state of play. */
#include "battle/xml/load_private.h"

#include "base/text.h"
#include "builtin/files.h"
#include "rules/model/names.h"

#include <string.h>

enum { USUAL_VISIBILITY = 20 };

static void load_heading(ScenarioLoader *loader)
{
    Scenario *scenario = loader->scenario;
    const XmlNode *root = loader->root;
    const Ruleset *rules = scenario->rules;
    scenario->title = load_line(root, "title", "Battle");
    scenario->date = load_line(root, "date", NULL);
    scenario->scale = load_line(root, "scale", NULL);
    scenario->situation = load_prose(loader, root, "situation");
    scenario->sources = load_prose(loader, root, "sources");
    scenario->umpire_notes = load_prose(loader, root, "umpire");
    scenario->turns = xml_get_int(root, "turns", rules->victory.turns);
    scenario->fog = xml_get_flag(root, "fog");
    scenario->secrets = scenario->fog || rules_have_secrets(rules);
    scenario->visibility = xml_get_int(root, "visibility", USUAL_VISIBILITY);
    scenario->courier = xml_get_int(root, "courier", 0);
    const char *bounds = xml_get(root, "bounds");
    scenario->both_bounds =
        rules->sequence.alternating && (bounds ? strcmp(bounds, "both") == 0 : rules->sequence.both_bounds);
    if (xml_child(root, "picture"))
        scenario->picture = load_picture(loader, xml_child(root, "picture"));
}

static void refuse_repeats(ScenarioLoader *loader)
{
    static const char *const single[] = {"ask",   "situation", "sources", "umpire", "picture",
                                         "table", "map",       "result",  NULL};
    EACH_CHILD(child, loader->root)
    {
        if (g_strv_contains(single, child->name) && xml_child(loader->root, child->name) != child)
            diag_error(loader->diag, child->site, "a scenario has only one <%s>", child->name);
    }
    if (xml_child(loader->root, "map") && xml_child(loader->root, "table"))
        diag_error(loader->diag, xml_child(loader->root, "table")->site,
                   "a battle is played on a <map> or on a <table>, not both");
}

/* With no `choices` it asks them all. */
static void load_asking(ScenarioLoader *loader, const XmlNode *node)
{
    const Ruleset *rules = loader->scenario->rules;
    g_auto(GStrv) ids = text_items(xml_get(node, "choices") ? xml_get(node, "choices") : "");
    if (rules->choice_count == 0)
        diag_error(loader->diag, node->site,
                   "these rules leave no choice to a player, so there is none to ask");
    for (char **id = ids; *id && rules->choice_count > 0; id++) {
        if (NAMES_FIND(rules->choices, rules->choice_count, *id) >= 0)
            continue;
        g_autofree const char **known = NAMES_ALL(rules->choices, rules->choice_count);
        g_autofree char *list = text_list(known, "and");
        diag_error(loader->diag, xml_site(node, "choices"), "these rules have no choice '%.60s', but only %s",
                   *id, list);
    }
    for (int i = 0; i < rules->choice_count; i++)
        if (!*ids || names_find(ids, (int)g_strv_length(ids), sizeof *ids, rules->choices[i].id) >= 0)
            ints_add(&loader->scenario->asked, i);
}

static void load_objectives(ScenarioLoader *loader, GPtrArray *nodes)
{
    Scenario *scenario = loader->scenario;
    scenario->objectives = g_new0(Objective, loader->root->children->len + 1);
    EACH_CHILD(node, loader->root)
    {
        int place = xml_is(node, "objective") ? load_reference(loader, node, "place", KIND_PLACE) : NOBODY;
        if (place == NOBODY)
            continue;
        Objective objective = {place - entity_of_place(scenario, 0), xml_get_int(node, "points", 1),
                               load_side(loader, node, "side"), xml_get_flag(node, "secret")};
        if (objective.secret && !xml_get(node, "side"))
            diag_error(loader->diag, xml_site(node, "secret"),
                       "a secret objective needs the side whose secret it is");
        scenario->objectives[scenario->objective_count++] = objective;
        g_ptr_array_add(nodes, node);
    }
}

static void load_holder(ScenarioLoader *loader, const XmlNode *node, int objective)
{
    const char *supposed = xml_get(node, "supposed");
    int holder = loader->position->holders[objective] = load_side(loader, node, "holder");
    if (supposed && g_ascii_strcasecmp(supposed, "none") == 0)
        loader->position->supposed[objective] = NO_SIDE;
    else
        loader->position->supposed[objective] = supposed ? load_side(loader, node, "supposed") : holder;
}

static void load_battle(ScenarioLoader *loader)
{
    Scenario *scenario = loader->scenario;
    if (xml_child(loader->root, "ask"))
        load_asking(loader, xml_child(loader->root, "ask"));
    refuse_repeats(loader);
    load_heading(loader);
    if (!load_ground(loader) || !load_forces(loader) || !load_features(loader))
        return;
    scenario->first = MAX(0, load_side(loader, loader->root, "first"));
    g_autoptr(GPtrArray) objectives = g_ptr_array_new();
    load_objectives(loader, objectives);

    loader->position = position_new(scenario);
    for (int i = 0; i < scenario->objective_count; i++)
        load_holder(loader, objectives->pdata[i], i);
    load_state(loader);
    scenario_number_strangers(scenario);
}

const char *position_schema(void)
{
    return builtin_file("scenarios/scenario.xsd")->text;
}

Position *load_tree(const XmlNode *root, const char *schema, const char *folder, bool pinned, Diag *diag)
{
    int errors = diag_errors(diag);
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(Xsd) xsd = xsd_new(schema);
    ScenarioLoader loader = {
        .diag = diag, .folder = folder, .pinned = pinned, .xsd = xsd, .root = root, .nodes = nodes};
    g_autoptr(ConstRuleset) rules = load_rules(&loader);
    if (!rules)
        return NULL;
    loader.scenario = scenario_new(rules);
    load_battle(&loader);
    scenario_unref(loader.scenario);
    if (diag_errors(diag) > errors)
        g_clear_pointer(&loader.position, position_free);
    return loader.position;
}

Position *position_parse_under(Source *source, const char *schema, const char *folder, bool pinned,
                               Diag *diag)
{
    int errors = diag_errors(diag);
    g_autoptr(XmlNode) root = xml_parse(source, "scenario", schema, diag);
    g_autoptr(Position) position = root ? load_tree(root, schema, folder, pinned, diag) : NULL;
    return diag_errors(diag) > errors ? NULL : g_steal_pointer(&position);
}

Position *position_parse(Source *source, const char *folder, Diag *diag)
{
    return position_parse_under(source, position_schema(), folder, false, diag);
}

Position *position_reopen(Source *source, Diag *diag)
{
    g_autoptr(Diag) unheard = diag_new();
    Position *position = position_parse_under(source, position_schema(), NULL, true, unheard);
    return position ? position : position_parse_under(source, position_schema(), NULL, true, diag);
}

/* A folder stands for the position or scenario in it. */
static char *file_meant(const char *path)
{
    static const char *const names[] = {"position.xml", "scenario.xml"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *inside = g_build_filename(path, names[i], NULL);
        if (g_file_test(inside, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&inside);
    }
    return g_strdup(path);
}

/* The shipped scenario that a path seems to mean, as in NAME or NAME/scenario.xml, or NULL. */
static char *shipped_meant(const char *path)
{
    g_autofree char *name = g_strndup(path, strcspn(path, "/."));
    g_autofree char *shipped = g_strdup_printf("scenarios/%s/scenario.xml", name);
    bool copied = g_file_test(name, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_EXISTS);
    return builtin_file(shipped) && !copied ? g_steal_pointer(&name) : NULL;
}

bool position_is_meant(const char *path)
{
    g_autofree char *shipped = shipped_meant(path);
    return shipped || g_file_test(path, G_FILE_TEST_IS_DIR);
}

Source *load_source(const char *path, char **folder, Diag *diag)
{
    g_autofree char *file = file_meant(path);
    g_autofree char *shipped = shipped_meant(path);
    if (shipped) {
        diag_error(diag, (Site){path, 0, 0},
                   "there is no such file here: 'adjutant scenario %s' copies the shipped scenario", shipped);
        return NULL;
    }
    if (g_file_test(file, G_FILE_TEST_IS_DIR)) {
        g_autofree char *start = g_build_filename(path, "start", "position.xml", NULL);
        diag_error(diag, (Site){path, 0, 0}, "this folder has no scenario.xml or position.xml%s",
                   g_file_test(start, G_FILE_TEST_EXISTS) ? ": name the game's start, or one of its turns"
                                                          : "");
        return NULL;
    }
    *folder = g_path_get_dirname(file);
    return xml_read_source(file, diag);
}

Position *position_load(const char *path, Diag *diag)
{
    g_autofree char *folder = NULL;
    g_autoptr(Source) source = load_source(path, &folder, diag);
    return source ? position_parse(source, folder, diag) : NULL;
}
