/* Declaring a scenario's entities: sides, commands, units and places, their names, and who plays them. */
#include "battle/xml/load_private.h"

#include "rules/model/names.h"

enum { LONGEST_ID = 60, SOUTH = 180 };

static const char *const USUAL_COLOURS[SIDE_COUNT] = {"#2b559c", "#b5302a"}; /* blue and red */

typedef struct {
    ScenarioLoader *loader;
    GArray *units, *commands;
    GPtrArray *command_nodes;
} Forces;

static int read_points(const XmlNode *node, Diag *diag)
{
    const Fact cost = {.id = "points", .type = TYPE_NUMBER, .choice = SCALE_FRACTION, .max = UNIT_MAX_POINTS};
    const char *text = xml_get(node, "points");
    int points = 0;
    if (text)
        diag_passes(diag, xml_site(node, "points"), names_read_value(&(Ruleset){0}, &cost, text, &points));
    return points;
}

static void add_unit(Forces *forces, const XmlNode *node, const XmlNode *group, int side, int command)
{
    UnitInfo unit = {.id = load_line(node, "id", "?"), .side = side, .command = command, .site = node->site};
    unit.name = load_line(node, "name", unit.id);
    unit.note = load_line(node, "note", NULL);
    unit.points = read_points(node, forces->loader->diag);
    unit.group = group ? load_line(group, "name", NULL) : NULL;
    g_array_append_val(forces->units, unit);
    g_ptr_array_add(forces->loader->nodes, (gpointer)node);
}

static int add_command(Forces *forces, const XmlNode *node, int side)
{
    bool implicit = xml_is(node, "side");
    Command command = {
        .id = load_line(node, "id", "?"), .side = side, .leader = NOBODY, .implicit = implicit};
    command.name = load_line(node, "name", command.id);
    if (!implicit) {
        command.briefing = load_prose(forces->loader, node, "briefing");
        command.player =
            g_strcmp0(xml_get(node, "player"), "no") == 0 ? NULL : load_line(node, "player", NULL);
    }
    g_array_append_val(forces->commands, command);
    g_ptr_array_add(forces->command_nodes, (gpointer)node);
    return (int)forces->commands->len - 1;
}

/* A side's own units come before its commands', wherever they are written, so that a saved position keeps the
 * order. */
static void add_members(Forces *forces, const XmlNode *parent, int side, int command)
{
    EACH_CHILD(node, parent)
    {
        if (command < 0 && (xml_is(node, "unit") || xml_child(node, "unit")) && !xml_is(node, "command"))
            command = add_command(forces, parent, side);
        if (xml_is(node, "unit"))
            add_unit(forces, node, NULL, side, command);
        for (guint i = 0; xml_is(node, "group") && i < node->children->len; i++)
            add_unit(forces, node->children->pdata[i], node, side, command);
    }
    EACH_CHILD(node, parent)
    {
        if (xml_is(node, "command"))
            add_members(forces, node, side, add_command(forces, node, side));
    }
}

/* The first side is blue, unless it is called red. The second has the colour that is left. */
static const char *usual_colour(const Scenario *scenario, int side)
{
    const Side *first = &scenario->sides[0];
    bool red_first = g_ascii_strcasecmp(first->id, "red") == 0 || g_ascii_strcasecmp(first->name, "red") == 0;
    return USUAL_COLOURS[side != red_first];
}

static void add_side(Forces *forces, const XmlNode *node, int index)
{
    ScenarioLoader *loader = forces->loader;
    Side *side = &loader->scenario->sides[index];
    side->id = load_line(node, "id", "?");
    side->name = load_line(node, "name", side->id);
    side->briefing = load_prose(loader, node, "briefing");
    side->aims = load_prose(loader, node, "aims");
    side->colour = load_line(node, "colour", usual_colour(loader->scenario, index));
    int usual = index == 0 ? SOUTH : (loader->scenario->sides[0].home + 180) % 360;
    side->home = xml_get(node, "home") ? grid_read_compass(xml_get(node, "home")) : usual;
    if (side->home == NO_FACING) {
        diag_error(loader->diag, xml_site(node, "home"), "home is a point of the compass, such as north");
        side->home = 0;
    }
    add_members(forces, node, index, -1);
}

static void add_place(ScenarioLoader *loader, const XmlNode *node)
{
    Scenario *scenario = loader->scenario;
    Place *place = &scenario->places[scenario->place_count++];
    place->id = load_line(node, "id", "?");
    place->name = load_line(node, "name", place->id);
    place->site = node->site;
    g_ptr_array_add(loader->nodes, (gpointer)node);
    int errors = diag_errors(loader->diag);
    if (scenario->map)
        load_cells(loader, node, "at", &place->cells);
    if (scenario->map && place->cells.count == 0 && diag_errors(loader->diag) == errors)
        diag_error(loader->diag, node->site, "a place on a map needs at=\"...\", with its cells");
}

/* On open ground, the areas and lines that have an id come first. */
static void add_places(ScenarioLoader *loader)
{
    const GPtrArray *pieces = loader->scenario->open ? xml_child(loader->root, "table")->children : NULL;
    loader->scenario->places = g_new0(Place, loader->root->children->len + (pieces ? pieces->len : 0) + 1);
    for (guint i = 0; pieces && i < pieces->len; i++)
        if (!xml_is(pieces->pdata[i], "point") && xml_get(pieces->pdata[i], "id"))
            add_place(loader, pieces->pdata[i]);
    EACH_CHILD(node, loader->root)
    {
        if (xml_is(node, "place"))
            add_place(loader, node);
    }
}

bool position_refuses_id(const char *word)
{
    /* Stored games may use any other word, so this list never grows: a later keyword gives way to an id. */
    static const char *const words[] = {"turn", "side",   "command", "umpire",  "end",    "game", "password",
                                        "then", "always", "else",    "nearest", "cancel", "note", "message",
                                        "dice", "set",    "because", "say",     "delay",  "seed", "bound",
                                        "none", "and",    "luck",    "photo",   "amend",  NULL};
    return g_strv_contains(words, word);
}

/* Ids become file names and words of orders. */
static const char *id_fault(const char *id)
{
    if (g_utf8_strlen(id, -1) > LONGEST_ID)
        return "it is over 60 characters long";
    for (const char *at = id; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && *at != '_' && (*at != '-' || at == id))
            return "an id has only letters, digits, _ and -";
    static const char *const files[] = {"public", "position", "questions", "battle",
                                        NULL}; /* nor does this */
    g_autofree char *word = g_ascii_strdown(id, -1);
    return position_refuses_id(word) || g_strv_contains(files, word) ? "that word has a meaning of its own"
                                                                     : NULL;
}

static void name_entity(ScenarioLoader *loader, int entity)
{
    Scenario *scenario = loader->scenario;
    const XmlNode *node = loader->nodes->pdata[entity];
    const char *id = entity_id(scenario, entity);
    if (!xml_get(node, "id") || (xml_is(node, "side") && entity_kind(scenario, entity, NULL) == KIND_COMMAND))
        return;
    int first = scenario_add_name(scenario, id, true, entity);
    scenario_add_name(scenario, entity_name(scenario, entity), false, entity);
    if (id_fault(id))
        diag_error(loader->diag, xml_site(node, "id"), "'%s' cannot be an id: %s", xml_get(node, "id"),
                   id_fault(id));
    else if (first != entity)
        diag_error(loader->diag, xml_site(node, "id"), "the id '%s' is already used, on line %d", id,
                   ((const XmlNode *)loader->nodes->pdata[first])->site.line);
}

static int load_own_unit(ScenarioLoader *loader, int entity, const char *attribute)
{
    const XmlNode *node = loader->nodes->pdata[entity];
    int unit = load_reference(loader, node, attribute, KIND_UNIT);
    if (unit != NOBODY && entity_side(loader->scenario, unit) != entity_side(loader->scenario, entity))
        diag_error(loader->diag, xml_site(node, attribute), "%s belongs to the other side",
                   xml_get(node, attribute));
    return unit;
}

/* It has, unless it is made up wholly of commands with players. */
static bool has_own_player(const Scenario *scenario, int side)
{
    bool any = false;
    for (int i = 0; i < scenario->command_count; i++) {
        if (scenario->commands[i].side == side && !scenario->commands[i].player)
            return true;
        any |= scenario->commands[i].side == side;
    }
    return !any;
}

static void add_players(Scenario *scenario)
{
    scenario->players = g_new0(Player, scenario->command_count + SIDE_COUNT);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (has_own_player(scenario, side))
            scenario->players[scenario->player_count++] =
                (Player){scenario->sides[side].id, scenario->sides[side].name, side, -1};
        for (int i = 0; i < scenario->command_count; i++)
            if (scenario->commands[i].side == side && scenario->commands[i].player)
                scenario->players[scenario->player_count++] =
                    (Player){scenario->commands[i].id, scenario->commands[i].name, side, i};
    }
}

static int count_units(const XmlNode *parent)
{
    int count = xml_is(parent, "unit");
    EACH_CHILD(node, parent)
    {
        count += count_units(node);
    }
    return count;
}

static bool find_sides(ScenarioLoader *loader, const XmlNode *sides[SIDE_COUNT])
{
    int count = 0;
    EACH_CHILD(node, loader->root)
    {
        if (xml_is(node, "side") && count++ < SIDE_COUNT)
            sides[count - 1] = node;
    }
    if (count != SIDE_COUNT) {
        diag_error(loader->diag, loader->root->site,
                   "a scenario has two <side>s, but this has %d; allies are <command>s", count);
        return false;
    }
    int units = count_units(sides[0]) + count_units(sides[1]);
    if (units > SCENARIO_MAX_UNITS)
        diag_error(loader->diag, loader->root->site, "over the limit of 100,000 units in a scenario");
    return units <= SCENARIO_MAX_UNITS;
}

bool load_forces(ScenarioLoader *loader)
{
    Scenario *scenario = loader->scenario;
    const XmlNode *sides[SIDE_COUNT] = {NULL};
    if (!find_sides(loader, sides))
        return false;
    Forces forces = {loader, g_array_sized_new(FALSE, FALSE, sizeof(UnitInfo), 1),
                     g_array_sized_new(FALSE, FALSE, sizeof(Command), 1), g_ptr_array_new()};
    for (int side = 0; side < SIDE_COUNT; side++)
        add_side(&forces, sides[side], side);
    scenario->unit_count = (int)forces.units->len;
    scenario->units = (UnitInfo *)g_array_free(forces.units, FALSE);
    scenario->command_count = (int)forces.commands->len;
    scenario->commands = (Command *)g_array_free(forces.commands, FALSE);
    add_places(loader);
    g_ptr_array_extend(loader->nodes, forces.command_nodes, NULL, NULL);
    g_ptr_array_unref(forces.command_nodes);
    for (int side = 0; side < SIDE_COUNT; side++)
        g_ptr_array_add(loader->nodes, (gpointer)sides[side]);

    for (int entity = 0; entity < entity_of_battle(scenario); entity++)
        name_entity(loader, entity);
    for (int side = 0; side < SIDE_COUNT; side++)
        scenario->sides[side].chief = load_own_unit(loader, entity_of_side(scenario, side), "chief");
    for (int i = 0; i < scenario->command_count; i++)
        if (!scenario->commands[i].implicit)
            scenario->commands[i].leader = load_own_unit(loader, entity_of_command(scenario, i), "leader");
    add_players(scenario);
    return true;
}
