/* Writing a position as one self-contained file, in an order that depends only on the state of play. */
#include "battle/xml/save_private.h"

#include "base/text.h"
#include "battle/field/ground.h"
#include "battle/orders/order_wording.h"
#include "battle/xml/position_file.h"
#include "rules/model/numbers.h"

#include <string.h>

static void write_layer(Saver *saver, const Layer *layer)
{
    g_autoptr(Diag) ignored = diag_new();
    g_autoptr(Source) source = source_new("", layer->text, strlen(layer->text));
    g_autoptr(XmlNode) root = xml_parse(source, NULL, NULL, ignored);
    size_t start = root->start + strlen("<rules");
    save_open(saver, "rules");
    /* Its id may have come from its file's name, and its kind from how it was loaded. */
    save_text(saver, "id", xml_get(root, "id") || layer->kind == LAYER_SCENARIO ? NULL : layer->id);
    g_string_append_len(saver->out, source->text + start, (gssize)(root->end - start));
    g_string_append_c(saver->out, '\n');
}

static void write_sketch(Saver *saver, const XmlNode *node)
{
    save_open(saver, node->name);
    for (guint i = 0; i < node->attributes->len; i++)
        save_text(saver, g_array_index(node->attributes, XmlAttribute, i).name,
                  g_array_index(node->attributes, XmlAttribute, i).value);
    if (node->children->len == 0) {
        save_close(saver);
        return;
    }
    save_begin_children(saver);
    for (guint i = 0; i < node->children->len; i++)
        write_sketch(saver, node->children->pdata[i]);
    save_end_children(saver, node->name);
}

static void write_places(Saver *saver)
{
    const Scenario *scenario = saver->scenario;
    for (int i = 0; i < scenario->place_count; i++) {
        const Place *place = &scenario->places[i];
        const char *marked = scenario->open ? open_piece(scenario->open, place->piece)->at : NULL;
        if (scenario->open && !marked)
            continue; /* It is an area or a line. */
        g_autoptr(GString) at = g_string_new(NULL);
        char name[CELL_NAME_SIZE];
        for (int j = 0; scenario->map && j < place->cells.count; j++)
            g_string_append_printf(at, " %s",
                                   grid_cell_name(&scenario->map->grid, place->cells.items[j], name));
        save_open(saver, "place");
        save_identity(saver, place->id, place->name);
        save_text(saver, "at", at->len ? at->str + 1 : marked);
        save_facts_of(saver, entity_of_place(scenario, i));
        save_close(saver);
    }
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        save_open(saver, "objective");
        save_text(saver, "place", scenario->places[objective->place].id);
        save_number(saver, "points", objective->points);
        save_side(saver, "holder", saver->position->holders[i]);
        int supposed = saver->position->supposed[i];
        if (scenario->fog && supposed != saver->position->holders[i])
            save_text(saver, "supposed", supposed == NO_SIDE ? "none" : scenario->sides[supposed].id);
        save_side(saver, "side", objective->side);
        save_text(saver, "secret", objective->secret ? "yes" : NULL);
        save_close(saver);
    }
}

static void write_links(Saver *saver, const Unit *unit)
{
    const Ruleset *rules = saver->scenario->rules;
    for (int role = 0; unit->links.count > 0 && role < rules->role_count; role++) {
        g_autoptr(GString) members = g_string_new(NULL);
        for (int i = 0; i < unit->links.count; i += 2)
            if (unit->links.items[i] == role)
                g_string_append_printf(members, ",%s", entity_id(saver->scenario, unit->links.items[i + 1]));
        if (members->len)
            save_value(saver, rules->roles[role].id, members->str + 1);
    }
}

static void write_unit(Saver *saver, int index)
{
    const UnitInfo *info = &saver->scenario->units[index];
    const Unit *unit = &saver->position->units[index];
    save_open(saver, "unit");
    save_identity(saver, info->id, info->name);
    save_facts_of(saver, index);
    write_links(saver, unit);
    save_entity(saver, "at", saver->scenario->ground->whereabouts(saver->position, index));
    save_text(saver, "facing",
              unit->facing == NO_FACING ? NULL : scenario_facing_name(saver->scenario, unit->facing));
    save_text(saver, "where", unit->where);
    if (unit->state == UNIT_WAITING)
        save_number(saver, "arrives", unit->arrives);
    save_text(saver, "hidden", !saver->scenario->fog ? NULL : unit->hidden ? "yes" : "no");
    save_text(saver, "destroyed", unit->state == UNIT_GONE ? "yes" : NULL);
    save_text(saver, "note", info->note);
    g_autofree char *points = info->points ? numbers_plain_text(SCALE_FRACTION, info->points) : NULL;
    save_text(saver, "points", points);
    save_close(saver);
}

/* Units are stored command by command. Returns the first unit of the next. */
static int write_members(Saver *saver, int command, int unit)
{
    const Scenario *scenario = saver->scenario;
    const char *group = NULL;
    for (;; unit++) {
        bool member = unit < scenario->unit_count && scenario->units[unit].command == command;
        const char *next = member ? scenario->units[unit].group : NULL;
        if (group && g_strcmp0(group, next) != 0)
            save_end_children(saver, "group");
        if (next && g_strcmp0(group, next) != 0) {
            save_open(saver, "group");
            save_text(saver, "name", next);
            save_begin_children(saver);
        }
        group = next;
        if (!member)
            return unit;
        write_unit(saver, unit);
    }
}

static int write_side(Saver *saver, int index, int unit)
{
    const Scenario *scenario = saver->scenario;
    const Side *side = &scenario->sides[index];
    save_open(saver, "side");
    save_identity(saver, side->id, side->name);
    save_entity(saver, "chief", side->chief);
    save_text(saver, "home", grid_compass_name(side->home));
    save_text(saver, "colour", side->colour);
    save_facts_of(saver, entity_of_side(scenario, index));
    for (int i = 0; i < scenario->command_count; i++)
        if (scenario->commands[i].side == index && scenario->commands[i].implicit)
            save_facts_of(saver, entity_of_command(scenario, i));
    save_begin_children(saver);
    save_prose(saver, "briefing", side->briefing);
    save_prose(saver, "aims", side->aims);
    for (int i = 0; i < scenario->command_count; i++) {
        const Command *command = &scenario->commands[i];
        if (command->side != index)
            continue;
        if (!command->implicit) {
            save_open(saver, "command");
            save_identity(saver, command->id, command->name);
            save_entity(saver, "leader", command->leader);
            save_text(saver, "player", command->player);
            save_facts_of(saver, entity_of_command(scenario, i));
            save_begin_children(saver);
            save_prose(saver, "briefing", command->briefing);
        }
        unit = write_members(saver, i, unit);
        if (!command->implicit)
            save_end_children(saver, "command");
    }
    save_end_children(saver, "side");
    return unit;
}

static void write_pair_facts(Saver *saver, int index)
{
    const Position *position = saver->position;
    const GArray *pair_facts = position->units[index].pair_facts;
    g_auto(Ints) others = {0};
    for (guint i = 0; pair_facts && i < pair_facts->len; i++) {
        const PairFact *pair_fact = &g_array_index(pair_facts, PairFact, i);
        if (position_pair_fact_holds(position, pair_fact))
            ints_add_once(&others, pair_fact->other);
    }
    ints_sort(&others, 0);
    for (int i = 0; i < others.count; i++) {
        g_autofree int *values = scenario_new_values(saver->scenario, 1);
        for (int fact = 0; fact < saver->scenario->rules->fact_count; fact++)
            values[fact] = position_get_against(position, index, others.items[i], fact);
        save_open(saver, "against");
        save_entity(saver, "unit", index);
        save_entity(saver, "foe", others.items[i]);
        save_facts(saver, values);
        save_close(saver);
    }
}

static void write_sighting(Saver *saver, int index)
{
    const Unit *unit = &saver->position->units[index];
    const char *number = saver->scenario->units[index].number;
    if (number) {
        save_open(saver, "stranger");
        save_entity(saver, "unit", index);
        save_text(saver, "number", number + strlen(STRANGER_PREFIX));
        save_close(saver);
    }
    if (unit->identified) {
        save_open(saver, "identified");
        save_entity(saver, "unit", index);
        save_close(saver);
    }
    if (!unit->hidden || unit->last_seen.turn == 0)
        return;
    save_open(saver, "seen");
    save_entity(saver, "unit", index);
    save_number(saver, "turn", unit->last_seen.turn);
    save_cell(saver, unit->last_seen.cell);
    save_text(saver, "facing", scenario_facing_name(saver->scenario, unit->last_seen.facing));
    if (saver->scenario->open) {
        save_length(saver, "frontage", unit->last_seen.frontage);
        save_length(saver, "depth", unit->last_seen.depth);
    }
    save_text(saver, "look", unit->last_seen.look);
    save_close(saver);
}

static void write_orders(Saver *saver, const GPtrArray *orders)
{
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        g_autofree char *wording = order_wording(order, saver->scenario);
        save_open(saver, "order");
        save_side(saver, "side", order->side);
        save_close_with_text(saver, wording);
    }
}

static void write_asking(Saver *saver)
{
    const Scenario *scenario = saver->scenario;
    if (scenario->asked.count == 0)
        return;
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < scenario->asked.count; i++)
        text_append_item(ids, " ", scenario->rules->choices[scenario->asked.items[i]].id);
    save_open(saver, "ask");
    save_text(saver, "choices", scenario->asked.count < scenario->rules->choice_count ? ids->str : NULL);
    save_close(saver);
}

/* What one turn leaves for the next, besides its units. */
static void write_unfinished(Saver *saver)
{
    const Position *position = saver->position;
    g_auto(Ints) contacts = {0};
    position_contacts(position, 0, &contacts);
    for (int i = 0; i < contacts.count; i += 2) {
        save_open(saver, "contact");
        save_entity(saver, "attacker", contacts.items[i]);
        save_entity(saver, "defender", contacts.items[i + 1]);
        save_close(saver);
    }
    for (int unit = 0; unit < saver->scenario->unit_count; unit++) {
        write_pair_facts(saver, unit);
        write_sighting(saver, unit);
    }
    write_orders(saver, position->standing);
    write_orders(saver, position->choices);
    for (guint i = 0; i < position->messages->len; i++) {
        const Message *message = &g_array_index(position->messages, Message, i);
        save_open(saver, "message");
        save_text(saver, "from", saver->scenario->players[message->from].id);
        save_text(saver, "to", saver->scenario->players[message->to].id);
        save_number(saver, "sent", message->sent);
        save_number(saver, "due", message->due);
        save_close_with_text(saver, message->text);
    }
    if (position->over) {
        save_open(saver, "result");
        save_side(saver, "winner", position->winner);
        save_close(saver);
    }
}

static void write_heading(Saver *saver)
{
    const Scenario *scenario = saver->scenario;
    save_open(saver, "scenario");
    save_number(saver, "format", xsd_format(saver->xsd));
    save_text(saver, "title", scenario->title);
    save_text(saver, "date", scenario->date);
    save_text(saver, "scale", scenario->scale);
    save_number(saver, "turn", saver->position->turn);
    save_number(saver, "turns", scenario->turns);
    if (scenario->rules->sequence.alternating) {
        save_side(saver, "first", scenario->first);
        save_text(saver, "bounds", scenario->both_bounds ? "both" : "one");
    }
    if (scenario->fog) {
        save_text(saver, "fog", "yes");
        save_number(saver, "visibility", scenario->visibility);
    }
    if (scenario->courier)
        save_number(saver, "courier", scenario->courier);
    save_facts_of(saver, entity_of_battle(scenario));
    save_begin_children(saver);
}

char *position_xml_under(const Position *position, const char *schema)
{
    g_autoptr(Xsd) xsd = xsd_new(schema);
    const Scenario *scenario = position->scenario;
    const Ruleset *rules = scenario->rules;
    g_autoptr(GString) awkward = g_string_new(NULL);
    Saver saver = {g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"),
                   position,
                   scenario,
                   NULL,
                   awkward,
                   0,
                   xsd};
    write_heading(&saver);
    save_prose(&saver, "situation", scenario->situation);
    save_prose(&saver, "sources", scenario->sources);
    save_prose(&saver, "umpire", scenario->umpire_notes);
    write_asking(&saver);
    if (scenario->sketch)
        write_sketch(&saver, scenario->sketch);
    if (scenario->map)
        save_map(&saver, scenario->map);
    if (scenario->open)
        save_open_table(&saver);
    write_places(&saver);
    for (int side = 0, unit = 0; side < SIDE_COUNT; side++)
        unit = write_side(&saver, side, unit);
    save_hands(&saver);
    if (scenario->open)
        save_odd_bases(&saver);
    write_unfinished(&saver);
    if (scenario->picture)
        save_picture(&saver, NULL, scenario->picture);
    /* Last, both for the reader and since libxml2 2.9 refuses a big file that ends in a long text. */
    for (int i = 0; i < rules->layer_count; i++)
        write_layer(&saver, &rules->layers[i]);
    save_end_children(&saver, "scenario");
    return g_string_free(saver.out, FALSE);
}

char *position_xml(const Position *position)
{
    return position_xml_under(position, position_schema());
}
