/* Reading the state of play into a Position, and checking that the rules allow it. */
#include "battle/xml/load_private.h"

#include "base/text.h"
#include "battle/field/fog.h"
#include "battle/field/query.h"
#include "battle/field/stored_facts.h"
#include "battle/orders/orders.h"
#include "eval/value.h"
#include "rules/model/names.h"

enum { LATEST_TURN = 1000000 };

static int *values_of(ScenarioLoader *loader, int entity)
{
    return loader->position->values + (gsize)entity * loader->scenario->rules->fact_count;
}

static void load_unit(ScenarioLoader *loader, int index)
{
    const Scenario *scenario = loader->scenario;
    const XmlNode *node = loader->nodes->pdata[index];
    Unit *unit = &loader->position->units[index];
    unsigned scopes = 1U << OF_UNIT | 1U << OF_SITUATION |
                      (scenario_is_mapped(scenario) ? 0 : 1U << OF_PLACE | 1U << OF_EDGE);
    load_facts(loader, node, scopes, values_of(loader, index), index);
    unit->where = load_line(node, "where", NULL);
    unit->hidden = scenario->fog && xml_get_flag(node, "hidden");
    if (!scenario->fog && xml_get_flag(node, "hidden"))
        diag_error(loader->diag, xml_site(node, "hidden"),
                   "a hidden unit needs fog=\"yes\" on the <scenario>");
    unit->arrives = xml_get_int(node, "arrives", 0);
    if (scenario->turns > 0 && unit->arrives > scenario->turns && loader->position->turn == 1)
        diag_error(loader->diag, xml_site(node, "arrives"), "%s arrives in turn %d, after the last turn, %d",
                   scenario->units[index].id, unit->arrives, scenario->turns);

    int cell = NO_CELL;
    if (!scenario_is_mapped(scenario)) {
        unit->place = load_reference(loader, node, "at", KIND_PLACE);
    } else if (xml_get(node, "at")) {
        cell = load_cell(loader, node, "at");
        unit->facing =
            load_facing(loader, node, (scenario->sides[scenario->units[index].side].home + 180) % 360);
    } else {
        diag_error(loader->diag, node->site,
                   scenario->open ? "a unit on open ground needs at=\"...\", with the middle of its base"
                                  : "a unit on a map needs at=\"...\", with its cell");
    }
    UnitState state = unit->arrives > loader->position->turn ? UNIT_WAITING : UNIT_IN_PLAY;
    position_put(loader->position, index, xml_get_flag(node, "destroyed") ? UNIT_GONE : state, cell);
}

static void load_entities(ScenarioLoader *loader)
{
    const Scenario *scenario = loader->scenario;
    for (int entity = 0; entity < entity_of_battle(scenario); entity++) {
        const XmlNode *node = loader->nodes->pdata[entity];
        int index = 0;
        EntityKind kind = entity_kind(scenario, entity, &index);
        if (kind == KIND_UNIT)
            load_unit(loader, entity);
        else if (kind == KIND_PLACE && scenario->map)
            load_cell_facts(loader, node, &scenario->places[index].cells);
        else if (kind == KIND_PLACE && !scenario->open)
            load_facts(loader, node, 1U << OF_PLACE | 1U << OF_EDGE | 1U << OF_SITUATION,
                       values_of(loader, entity), NOBODY);
        else if (kind == KIND_COMMAND && !scenario->commands[index].implicit)
            load_facts(loader, node, 1U << OF_COMMAND, values_of(loader, entity), NOBODY);
    }
    /* A side's own units are a command too, whose facts are written on the side. */
    for (int side = 0; side < SIDE_COUNT; side++) {
        int entity = entity_of_side(scenario, side);
        int *values = values_of(loader, entity);
        load_facts(loader, loader->nodes->pdata[entity], 1U << OF_SIDE | 1U << OF_COMMAND, values, NOBODY);
        for (int fact = 0; fact < scenario->rules->fact_count; fact++) {
            if (scenario->rules->facts[fact].of != OF_COMMAND)
                continue;
            for (int i = 0; i < scenario->command_count; i++)
                if (scenario->commands[i].side == side && scenario->commands[i].implicit)
                    position_set(loader->position, entity_of_command(scenario, i), fact, values[fact]);
            values[fact] = VALUE_UNSET;
        }
    }
    load_facts(loader, loader->root, 1U << OF_BATTLE, values_of(loader, entity_of_battle(scenario)), NOBODY);
}

static void load_contact(ScenarioLoader *loader, const XmlNode *node)
{
    Position *position = loader->position;
    int attacker = load_reference(loader, node, "attacker", KIND_UNIT);
    int defender = load_reference(loader, node, "defender", KIND_UNIT);
    if (attacker == NOBODY || defender == NOBODY)
        return;
    g_autoptr(Cause) fault = field_forbids_contact(position, attacker, defender);
    if (diag_passes(loader->diag, node->site, cause_wording(fault, loader->scenario)))
        position_engage(position, attacker, defender);
}

static void load_against(ScenarioLoader *loader, const XmlNode *node)
{
    const Scenario *scenario = loader->scenario;
    int unit = load_reference(loader, node, "unit", KIND_UNIT);
    const char *name = xml_get(node, "foe");
    int foe = name ? load_counterpart(loader, name, xml_site(node, "foe")) : NOBODY;
    g_autofree int *values = scenario_new_values(scenario, 1);
    load_facts(loader, node,
               1U << OF_SITUATION | 1U << OF_PAIR | 1U << OF_CONTACT | 1U << OF_PLACE | 1U << OF_EDGE, values,
               NOBODY);
    for (int fact = 0; unit != NOBODY && foe != NOBODY && fact < scenario->rules->fact_count; fact++)
        if (values[fact] != VALUE_UNSET)
            stored_set_against(loader->position, unit, foe, fact, values[fact]);
}

static void load_sighting(ScenarioLoader *loader, const XmlNode *node)
{
    int unit = load_reference(loader, node, "unit", KIND_UNIT);
    if (unit == NOBODY || !scenario_is_mapped(loader->scenario) || !xml_get(node, "at"))
        return;
    Sighting *sighting = &loader->position->units[unit].last_seen;
    *sighting = (Sighting){xml_get_int(node, "turn", 1), load_cell(loader, node, "at"),
                           load_facing(loader, node, 0), .look = g_intern_string(xml_get(node, "look"))};
    if (loader->scenario->open) {
        sighting->frontage = load_size(loader, node, "frontage", loader->scenario->open->cell);
        sighting->depth = load_size(loader, node, "depth", loader->scenario->open->cell);
    }
}

static void load_stranger(ScenarioLoader *loader, const XmlNode *node)
{
    int unit = load_reference(loader, node, "unit", KIND_UNIT);
    if (unit != NOBODY && !scenario_give_number(loader->scenario, unit, xml_get_int(node, "number", 0)))
        diag_error(loader->diag, xml_site(node, "number"),
                   "that unit has a number already, or another has this one");
}

static void load_identified(ScenarioLoader *loader, const XmlNode *node)
{
    int unit = load_reference(loader, node, "unit", KIND_UNIT);
    if (unit != NOBODY)
        loader->position->units[unit].identified = true;
}

static int load_player(ScenarioLoader *loader, const XmlNode *node, const char *attribute)
{
    const char *name = xml_get(node, attribute);
    int player = name ? scenario_find_player(loader->scenario, name) : 0;
    g_autofree const char **ids = NAMES_ALL(loader->scenario->players, loader->scenario->player_count);
    if (player < 0)
        diag_passes(loader->diag, xml_site(node, attribute), scenario_no_player(name, ids));
    return MAX(player, 0);
}

static void load_message(ScenarioLoader *loader, const XmlNode *node)
{
    Message message = {load_player(loader, node, "from"), load_player(loader, node, "to"),
                       xml_get_int(node, "sent", 0), xml_get_int(node, "due", 0), text_squeeze(node->text)};
    g_array_append_val(loader->position->messages, message);
}

static void keep_choice(Position *position, const Order *read)
{
    Order *order = order_copy(read);
    order->standing = true;
    order->site = (Site){0};
    g_clear_pointer(&order->text, g_free);
    g_ptr_array_add(position->choices, order);
}

static void load_standing(ScenarioLoader *loader, const XmlNode *node)
{
    int side = load_side(loader, node, "side");
    if (side == NO_SIDE)
        return;
    g_autoptr(Orders) orders = orders_new();
    g_autofree char *text = text_squeeze(node->text);
    orders_read_line(orders, loader->position, side, -1, &(BlockLine){node->site, text});
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->fate == FATE_REFUSED)
            diag_passes(loader->diag, node->text_site, cause_wording(order->reason, loader->scenario));
        else if (order->kind == ORDER_CHOICE && order->choice >= 0)
            keep_choice(loader->position, order);
        else if (order->kind != ORDER_VERB)
            diag_error(loader->diag, node->text_site, "only an order for a unit to carry out can stand");
        else if (!order->after)
            g_ptr_array_add(loader->position->standing, order_carried(order, loader->scenario));
    }
}

static void load_changed_cells(ScenarioLoader *loader, const XmlNode *map)
{
    EACH_CHILD(node, map)
    {
        if (!xml_is(node, "cell"))
            continue;
        g_auto(Ints) cells = {0};
        load_cells(loader, node, "at", &cells);
        load_cell_facts(loader, node, &cells);
    }
}

/* What one turn leaves for the next, besides its units and standing orders. */
static void load_unfinished(ScenarioLoader *loader)
{
    EACH_CHILD(node, loader->root)
    {
        if (xml_is(node, "contact"))
            load_contact(loader, node);
        else if (xml_is(node, "against"))
            load_against(loader, node);
        else if (xml_is(node, "seen"))
            load_sighting(loader, node);
        else if (xml_is(node, "stranger"))
            load_stranger(loader, node);
        else if (xml_is(node, "identified"))
            load_identified(loader, node);
        else if (xml_is(node, "message"))
            load_message(loader, node);
        else if (xml_is(node, "map"))
            load_changed_cells(loader, node);
    }
    const XmlNode *result = xml_child(loader->root, "result");
    loader->position->over = result != NULL;
    if (result)
        loader->position->winner = load_side(loader, result, "winner");
}

/* A fact with no default may concern only some troops, but a unit with none of them is surely a slip. */
static const Fact *unidentified(const Position *position, int unit)
{
    const Ruleset *rules = position->scenario->rules;
    const Fact *first = NULL;
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++) {
        if (fact->of != OF_UNIT || fact->fallback)
            continue;
        if (position_get(position, unit, (int)(fact - rules->facts)) != VALUE_UNSET)
            return NULL;
        first = first ? first : fact;
    }
    return first;
}

/* Play may lawfully leave a unit where it could not have been set up, so only a first turn is refused for it.
 */
static void check_unit(ScenarioLoader *loader, Query *query, int unit)
{
    const Ruleset *rules = loader->scenario->rules;
    const XmlNode *node = loader->nodes->pdata[unit];
    const char *id = loader->scenario->units[unit].id;
    const Fact *missing = unidentified(loader->position, unit);
    if (missing) {
        diag_error(loader->diag, node->site, "%s needs %s=\"...\"", id, missing->id);
        return;
    }
    if (loader->pinned || loader->position->turn > 1 || loader->position->units[unit].state == UNIT_GONE)
        return;
    for (int i = 0; i < rules->unit_requirement_count; i++) {
        g_autofree char *breach = eval_breach(&query->world, &rules->unit_requirements[i], unit);
        if (breach)
            diag_error(loader->diag, node->site, "%s is not allowed: %s", id, breach);
    }
    g_autoptr(Cause) fault =
        loader->scenario->ground->refuses(query, unit, position_in_play(loader->position, unit));
    if (fault)
        diag_passes(loader->diag, xml_site(node, "at"),
                    cause_wording(&(Cause){CAUSE_CANNOT_STAND, .a = unit, .next = fault}, loader->scenario));
}

/* A unit whose own element is faulty would only add echoes of that fault. */
static bool was_read_whole(ScenarioLoader *loader, int unit)
{
    const XmlNode *node = loader->nodes->pdata[unit];
    const Ruleset *rules = loader->scenario->rules;
    for (int fact = 0; fact < rules->fact_count; fact++)
        if (rules->facts[fact].of == OF_UNIT && xml_get(node, rules->facts[fact].id) &&
            position_get(loader->position, unit, fact) == VALUE_UNSET)
            return false;
    return true;
}

/* A saved position says so of every unit, since a unit that has just fought is seen wherever it stands. */
static bool says_who_is_seen(const ScenarioLoader *loader)
{
    for (int unit = 0; unit < loader->scenario->unit_count; unit++)
        if (!xml_get(loader->nodes->pdata[unit], "hidden"))
            return false;
    return true;
}

static void load_turn(ScenarioLoader *loader)
{
    int turn = xml_get_int(loader->root, "turn", 1), last = loader->scenario->turns;
    loader->position->turn = CLAMP(turn, 1, LATEST_TURN); /* The schema has refused any other. */
    if (last > 0 && turn > last && !xml_child(loader->root, "result"))
        diag_error(loader->diag, xml_site(loader->root, "turn"),
                   "turn %d is after the last turn, %d: raise turns=\"...\" to play on", turn, last);
}

void load_state(ScenarioLoader *loader)
{
    Position *position = loader->position;
    const Scenario *scenario = loader->scenario;
    int errors = diag_errors(loader->diag);
    load_turn(loader);
    load_entities(loader);
    if (scenario->open)
        load_open_state(loader);
    load_unfinished(loader);
    load_hands(loader);
    bool clean = diag_errors(loader->diag) == errors;

    g_autoptr(Battlefield) field = field_new(position, NULL, false);
    g_auto(Query) query = query_begin(field, NULL);
    g_autoptr(Fog) fog = fog_new(field);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (clean || was_read_whole(loader, unit))
            check_unit(loader, &query, unit);
    if (!clean)
        return;
    if (!says_who_is_seen(loader))
        fog_settle(fog);
    EACH_CHILD(node, loader->root)
    {
        if (xml_is(node, "order"))
            load_standing(loader, node);
    }
}
