/* Declaring a scenario's entities: sides, commands, units and places, their names, and who plays them. */
#include "battle/load.h"

#include "battle/blocks.h"

#include <string.h>

enum { LONGEST_ID = 60 };

typedef struct {
    Loader *loader;
    GArray *units, *commands;
    GPtrArray *command_nodes;
} Muster;

static void add_unit(Muster *muster, const XmlNode *node, const XmlNode *group, int side, int command)
{
    UnitInfo unit = {.id = load_line(node, "id", "?"), .side = side, .command = command, .site = node->site};
    unit.name = load_line(node, "name", unit.id);
    unit.note = load_line(node, "note", NULL);
    unit.group = group ? load_line(group, "name", NULL) : NULL;
    g_array_append_val(muster->units, unit);
    g_ptr_array_add(muster->loader->nodes, (gpointer)node);
}

static int add_command(Muster *muster, const XmlNode *node, int side)
{
    bool implicit = xml_is(node, "side");
    Corps command = {.id = load_line(node, "id", "?"), .side = side, .leader = NOBODY, .implicit = implicit};
    command.name = load_line(node, "name", command.id);
    if (!implicit) {
        command.briefing = load_prose(muster->loader, node, "briefing");
        command.player =
            g_strcmp0(xml_get(node, "player"), "no") == 0 ? NULL : load_line(node, "player", NULL);
    }
    g_array_append_val(muster->commands, command);
    g_ptr_array_add(muster->command_nodes, (gpointer)node);
    return (int)muster->commands->len - 1;
}

/* A side's own units come before its commands', wherever they are written, so that a saved position keeps the
 * order. */
static void add_members(Muster *muster, const XmlNode *parent, int side, int command)
{
    EACH_CHILD(node, parent)
    {
        if (command < 0 && (xml_is(node, "unit") || xml_child(node, "unit")) && !xml_is(node, "command"))
            command = add_command(muster, parent, side);
        if (xml_is(node, "unit"))
            add_unit(muster, node, NULL, side, command);
        for (guint i = 0; xml_is(node, "group") && i < node->children->len; i++)
            add_unit(muster, node->children->pdata[i], node, side, command);
    }
    EACH_CHILD(node, parent)
    {
        if (xml_is(node, "command"))
            add_members(muster, node, side, add_command(muster, node, side));
    }
}

static void add_side(Muster *muster, const XmlNode *node, int index)
{
    Loader *loader = muster->loader;
    Side *side = &loader->scenario->sides[index];
    side->id = load_line(node, "id", "?");
    side->name = load_line(node, "name", side->id);
    side->briefing = load_prose(loader, node, "briefing");
    side->aims = load_prose(loader, node, "aims");
    side->colour = load_line(node, "colour", index == 0 ? "#2b559c" : "#b5302a");
    side->home = xml_get(node, "home") ? grid_read_compass(xml_get(node, "home"))
                 : index == 0          ? 180
                                       : (loader->scenario->sides[0].home + 180) % 360;
    if (side->home == NO_FACING) {
        diag_error(loader->diag, xml_site(node, "home"), "home is a point of the compass, such as north");
        side->home = 0;
    }
    add_members(muster, node, index, -1);
}

static void add_places(Loader *loader)
{
    Scenario *scenario = loader->scenario;
    scenario->places = g_new0(Place, loader->root->children->len + 1);
    EACH_CHILD(node, loader->root)
    {
        if (!xml_is(node, "place"))
            continue;
        Place *place = &scenario->places[scenario->place_count++];
        place->id = load_line(node, "id", "?");
        place->name = load_line(node, "name", place->id);
        place->site = node->site;
        g_ptr_array_add(loader->nodes, node);
        int errors = diag_errors(loader->diag);
        if (scenario->map)
            load_cells(loader, node, "at", &place->cells);
        if (scenario->map && place->cells.count == 0 && diag_errors(loader->diag) == errors)
            diag_error(loader->diag, node->site, "a place on a map needs at=\"...\", with its cells");
    }
}

/* Ids become file names and words of orders. */
static const char *id_fault(const char *id)
{
    if (g_utf8_strlen(id, -1) > LONGEST_ID)
        return "it is over 60 characters long";
    for (const char *at = id; *at; at = g_utf8_next_char(at))
        if (!g_unichar_isalnum(g_utf8_get_char(at)) && *at != '_' && (*at != '-' || at == id))
            return "an id has only letters, digits, _ and -";
    static const char *const files[] = {"public", "position", "questions", "battle", NULL};
    g_autofree char *word = g_ascii_strdown(id, -1);
    return blocks_is_frame_word(word) || g_strv_contains(files, word) ? "that word has a meaning of its own"
                                                                      : NULL;
}

static void name_entity(Loader *loader, int entity)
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

static int load_own_unit(Loader *loader, int entity, const char *attribute)
{
    const XmlNode *node = loader->nodes->pdata[entity];
    int unit = load_reference(loader, node, attribute, KIND_UNIT);
    if (unit != NOBODY && entity_side(loader->scenario, unit) != entity_side(loader->scenario, entity))
        diag_error(loader->diag, xml_site(node, attribute), "%s belongs to the other side",
                   xml_get(node, attribute));
    return unit;
}

static void add_players(Scenario *scenario)
{
    scenario->players = g_new0(Player, scenario->command_count + SIDE_COUNT);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int played = 0;
        int unplayed = 0;
        for (const Corps *command = scenario->commands;
             command < scenario->commands + scenario->command_count; command++)
            *(command->player ? &played : &unplayed) += command->side == side;
        if (unplayed > 0 || played == 0)
            scenario->players[scenario->player_count++] =
                (Player){scenario->sides[side].id, scenario->sides[side].name, side, -1};
        for (int i = 0; i < scenario->command_count; i++)
            if (scenario->commands[i].side == side && scenario->commands[i].player)
                scenario->players[scenario->player_count++] =
                    (Player){scenario->commands[i].id, scenario->commands[i].name, side, i};
    }
}

static bool find_sides(Loader *loader, const XmlNode *sides[SIDE_COUNT])
{
    int count = 0;
    gsize units = 0;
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
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_ptr_array_add(open, (gpointer)loader->root);
    while (open->len > 0) {
        const XmlNode *parent = g_ptr_array_steal_index(open, open->len - 1);
        EACH_CHILD(node, parent)
        {
            units += xml_is(node, "unit");
            if (node->children->len > 0)
                g_ptr_array_add(open, node);
        }
    }
    if (units > SCENARIO_MAX_UNITS)
        diag_error(loader->diag, loader->root->site, "over the limit of 100,000 units in a scenario");
    return units <= SCENARIO_MAX_UNITS;
}

bool load_forces(Loader *loader)
{
    Scenario *scenario = loader->scenario;
    const XmlNode *sides[SIDE_COUNT] = {NULL};
    if (!find_sides(loader, sides))
        return false;
    Muster muster = {loader, g_array_sized_new(FALSE, FALSE, sizeof(UnitInfo), 1),
                     g_array_sized_new(FALSE, FALSE, sizeof(Corps), 1), g_ptr_array_new()};
    for (int side = 0; side < SIDE_COUNT; side++)
        add_side(&muster, sides[side], side);
    scenario->unit_count = (int)muster.units->len;
    scenario->units = (UnitInfo *)g_array_free(muster.units, FALSE);
    scenario->command_count = (int)muster.commands->len;
    scenario->commands = (Corps *)g_array_free(muster.commands, FALSE);
    add_places(loader);
    g_ptr_array_extend(loader->nodes, muster.command_nodes, NULL, NULL);
    g_ptr_array_unref(muster.command_nodes);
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
