/* Writing a position as one self-contained file, in an order that depends only on the state of play. */
#include "battle/load.h"

#include "base/text.h"
#include "battle/engine.h"
#include "rules/names.h"

#include <string.h>

typedef struct {
    GString *out;
    const Position *position;
    const Scenario *scenario;
    const char *element;
    GString *awkward; /* facts of the open element that cannot be attributes */
    int depth;
} Writer;

static void open_tag(Writer *writer, const char *element)
{
    g_string_append_printf(writer->out, "%*s<%s", 2 * writer->depth, "", element);
    writer->element = element;
}

static void attribute(Writer *writer, const char *name, const char *value)
{
    if (!value)
        return;
    g_string_append_printf(writer->out, " %s=\"", name);
    text_append_xml(writer->out, value);
    g_string_append_c(writer->out, '"');
}

static void number(Writer *writer, const char *name, int value)
{
    g_string_append_printf(writer->out, " %s=\"%d\"", name, value);
}

static void entity(Writer *writer, const char *name, int which)
{
    attribute(writer, name, which == NOBODY ? NULL : entity_id(writer->scenario, which));
}

static void side_id(Writer *writer, const char *name, int side)
{
    attribute(writer, name, side == NO_SIDE ? NULL : writer->scenario->sides[side].id);
}

static void identity(Writer *writer, const char *id, const char *name)
{
    attribute(writer, "id", id);
    attribute(writer, "name", strcmp(id, name) == 0 ? NULL : name);
}

static void finish_tag(Writer *writer, const char *ending)
{
    attribute(writer, "facts", writer->awkward->len ? writer->awkward->str + 1 : NULL);
    g_string_truncate(writer->awkward, 0);
    g_string_append(writer->out, ending);
}

static void begin_children(Writer *writer)
{
    finish_tag(writer, ">\n");
    writer->depth++;
}

static void end_children(Writer *writer, const char *element)
{
    g_string_append_printf(writer->out, "%*s</%s>\n", 2 * --writer->depth, "", element);
}

static void finish_with_text(Writer *writer, const char *text)
{
    finish_tag(writer, ">");
    text_append_xml(writer->out, text);
    g_string_append_printf(writer->out, "</%s>\n", writer->element);
}

static void prose(Writer *writer, const char *element, const char *text)
{
    if (!text)
        return;
    open_tag(writer, element);
    finish_with_text(writer, text);
}

static void named_value(Writer *writer, const char *id, const char *value)
{
    if (load_is_reserved(writer->element, id) || !g_ascii_isalpha(*id) ||
        g_ascii_strncasecmp(id, "xml", 3) == 0)
        g_string_append_printf(writer->awkward, " %s=%s", id, value);
    else
        attribute(writer, id, value);
}

static void facts(Writer *writer, const int *values)
{
    const Ruleset *rules = writer->scenario->rules;
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++, values++) {
        g_autofree char *text =
            *values > VALUE_UNSET ? names_value_id(rules, fact->type, fact->choice, *values) : NULL;
        if (text)
            named_value(writer, fact->id, text);
    }
}

static void facts_of(Writer *writer, int which)
{
    facts(writer, writer->position->values + (gsize)which * writer->scenario->rules->fact_count);
}

static void write_layer(Writer *writer, const Layer *layer)
{
    g_autoptr(Diag) ignored = diag_new();
    g_autoptr(Source) source = source_new("", layer->text, strlen(layer->text), NULL);
    g_autoptr(XmlNode) root = xml_parse(source, NULL, NULL, ignored);
    size_t start = root->start + strlen("<rules");
    open_tag(writer, "rules");
    /* Its id may have come from its file's name, and its kind from how it was loaded. */
    attribute(writer, "id", xml_get(root, "id") || layer->kind == LAYER_SCENARIO ? NULL : layer->id);
    g_string_append_len(writer->out, source->text + start, (gssize)(root->end - start));
    g_string_append_c(writer->out, '\n');
}

static void write_sketch(Writer *writer, const XmlNode *node)
{
    open_tag(writer, node->name);
    for (guint i = 0; i < node->attributes->len; i++)
        attribute(writer, g_array_index(node->attributes, XmlAttribute, i).name,
                  g_array_index(node->attributes, XmlAttribute, i).value);
    if (node->children->len == 0) {
        finish_tag(writer, "/>\n");
        return;
    }
    begin_children(writer);
    for (guint i = 0; i < node->children->len; i++)
        write_sketch(writer, node->children->pdata[i]);
    end_children(writer, node->name);
}

static void write_rows(Writer *writer, const Map *map)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int cell = 0; cell < grid_cell_count(&map->grid); cell++) {
        if (cell % map->grid.width == 0)
            g_string_append_printf(rows, "\n%*s", 5 + (map->grid.hex && cell / map->grid.width % 2), "");
        g_string_append_c(rows, ' ');
        g_string_append_unichar(rows, g_array_index(map->keys, Key, map->key_of[cell]).letter);
    }
    prose(writer, "rows", g_string_append(rows, "\n    ")->str);
}

/* Neighbouring edges of one kind share an element. */
static void write_edges(Writer *writer, const Map *map)
{
    const Edge *edges = (const Edge *)map->edges->data;
    size_t size = writer->scenario->rules->fact_count * sizeof(int);
    for (guint start = 0, end = 0; start < map->edges->len; start = end) {
        g_autoptr(GString) between = g_string_new(NULL);
        char names[2][CELL_NAME_SIZE];
        for (; end < map->edges->len && memcmp(edges[start].values, edges[end].values, size) == 0; end++)
            g_string_append_printf(between, " %s/%s", grid_cell_name(&map->grid, edges[end].cell, names[0]),
                                   grid_cell_name(&map->grid, edges[end].other, names[1]));
        open_tag(writer, "edge");
        attribute(writer, "between", between->str + 1);
        facts(writer, edges[start].values);
        finish_tag(writer, "/>\n");
    }
}

static void cell_attribute(Writer *writer, int cell)
{
    char name[CELL_NAME_SIZE];
    attribute(writer, "at", grid_cell_name(&writer->scenario->map->grid, cell, name));
}

static void write_map(Writer *writer, const Map *map)
{
    open_tag(writer, "map");
    begin_children(writer);
    for (guint i = 0; i < map->keys->len; i++) {
        const Key *key = &g_array_index(map->keys, Key, i);
        char letter[8] = "";
        g_unichar_to_utf8(key->letter, letter);
        open_tag(writer, "key");
        attribute(writer, "letter", letter);
        attribute(writer, "label", key->label);
        facts(writer, key->values);
        finish_tag(writer, "/>\n");
    }
    write_rows(writer, map);
    write_edges(writer, map);
    g_auto(Ints) cells = {0};
    position_changed_cells(writer->position, &cells);
    for (int i = 0; i < cells.count; i++) {
        open_tag(writer, "cell");
        cell_attribute(writer, cells.items[i]);
        facts(writer, g_hash_table_lookup(writer->position->cells, GINT_TO_POINTER(cells.items[i])));
        finish_tag(writer, "/>\n");
    }
    end_children(writer, "map");
}

static void write_places(Writer *writer)
{
    const Scenario *scenario = writer->scenario;
    for (int i = 0; i < scenario->place_count; i++) {
        const Place *place = &scenario->places[i];
        g_autoptr(GString) at = g_string_new(NULL);
        char name[CELL_NAME_SIZE];
        for (int j = 0; j < place->cells.count; j++)
            g_string_append_printf(at, " %s",
                                   grid_cell_name(&scenario->map->grid, place->cells.items[j], name));
        open_tag(writer, "place");
        identity(writer, place->id, place->name);
        attribute(writer, "at", at->len ? at->str + 1 : NULL);
        facts_of(writer, entity_of_place(scenario, i));
        finish_tag(writer, "/>\n");
    }
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        open_tag(writer, "objective");
        attribute(writer, "place", scenario->places[objective->place].id);
        number(writer, "points", objective->points);
        side_id(writer, "holder", writer->position->holders[i]);
        side_id(writer, "side", objective->side);
        attribute(writer, "secret", objective->secret ? "yes" : NULL);
        finish_tag(writer, "/>\n");
    }
}

static void write_links(Writer *writer, const Unit *unit)
{
    const Ruleset *rules = writer->scenario->rules;
    for (int role = 0; unit->links.count > 0 && role < rules->role_count; role++) {
        g_autoptr(GString) members = g_string_new(NULL);
        for (int i = 0; i < unit->links.count; i += 2)
            if (unit->links.items[i] == role)
                g_string_append_printf(members, ",%s", entity_id(writer->scenario, unit->links.items[i + 1]));
        if (members->len)
            named_value(writer, rules->roles[role].id, members->str + 1);
    }
}

static void write_unit(Writer *writer, int index)
{
    const UnitInfo *info = &writer->scenario->units[index];
    const Unit *unit = &writer->position->units[index];
    open_tag(writer, "unit");
    identity(writer, info->id, info->name);
    facts_of(writer, index);
    write_links(writer, unit);
    if (unit->cell != NO_CELL) {
        cell_attribute(writer, unit->cell);
        attribute(writer, "facing", grid_compass_name(unit->facing));
    }
    entity(writer, "at", unit->place);
    attribute(writer, "where", unit->where);
    if (unit->state == UNIT_WAITING)
        number(writer, "arrives", unit->arrives);
    attribute(writer, "hidden", !writer->scenario->fog ? NULL : unit->hidden ? "yes" : "no");
    attribute(writer, "destroyed", unit->state == UNIT_GONE ? "yes" : NULL);
    attribute(writer, "note", info->note);
    finish_tag(writer, "/>\n");
}

/* Units are stored command by command. Returns the first unit of the next. */
static int write_members(Writer *writer, int command, int unit)
{
    const Scenario *scenario = writer->scenario;
    const char *group = NULL;
    for (;; unit++) {
        bool member = unit < scenario->unit_count && scenario->units[unit].command == command;
        const char *next = member ? scenario->units[unit].group : NULL;
        if (group && g_strcmp0(group, next) != 0)
            end_children(writer, "group");
        if (next && g_strcmp0(group, next) != 0) {
            open_tag(writer, "group");
            attribute(writer, "name", next);
            begin_children(writer);
        }
        group = next;
        if (!member)
            return unit;
        write_unit(writer, unit);
    }
}

static int write_side(Writer *writer, int index, int unit)
{
    const Scenario *scenario = writer->scenario;
    const Side *side = &scenario->sides[index];
    open_tag(writer, "side");
    identity(writer, side->id, side->name);
    entity(writer, "chief", side->chief);
    attribute(writer, "home", grid_compass_name(side->home));
    attribute(writer, "colour", side->colour);
    facts_of(writer, entity_of_side(scenario, index));
    for (int i = 0; i < scenario->command_count; i++)
        if (scenario->commands[i].side == index && scenario->commands[i].implicit)
            facts_of(writer, entity_of_command(scenario, i));
    begin_children(writer);
    prose(writer, "briefing", side->briefing);
    prose(writer, "aims", side->aims);
    for (int i = 0; i < scenario->command_count; i++) {
        const Corps *command = &scenario->commands[i];
        if (command->side != index)
            continue;
        if (!command->implicit) {
            open_tag(writer, "command");
            identity(writer, command->id, command->name);
            entity(writer, "leader", command->leader);
            attribute(writer, "player", command->player);
            facts_of(writer, entity_of_command(scenario, i));
            begin_children(writer);
            prose(writer, "briefing", command->briefing);
        }
        unit = write_members(writer, i, unit);
        if (!command->implicit)
            end_children(writer, "command");
    }
    end_children(writer, "side");
    return unit;
}

static void write_ties(Writer *writer, int index)
{
    const Position *position = writer->position;
    const GArray *ties = position->units[index].ties;
    g_auto(Ints) others = {0};
    for (guint i = 0; ties && i < ties->len; i++) {
        const Tie *tie = &g_array_index(ties, Tie, i);
        if (position_tie_holds(position, tie) && !ints_has(&others, tie->other))
            ints_add(&others, tie->other);
    }
    ints_sort(&others, 0);
    for (int i = 0; i < others.count; i++) {
        g_autofree int *values = scenario_new_values(writer->scenario, 1);
        for (int fact = 0; fact < writer->scenario->rules->fact_count; fact++)
            values[fact] = position_get_tie(position, index, others.items[i], fact);
        open_tag(writer, "against");
        entity(writer, "unit", index);
        entity(writer, "foe", others.items[i]);
        facts(writer, values);
        finish_tag(writer, "/>\n");
    }
}

static void write_sighting(Writer *writer, int index)
{
    const Unit *unit = &writer->position->units[index];
    if (!unit->hidden || unit->last_seen.turn == 0)
        return;
    open_tag(writer, "seen");
    entity(writer, "unit", index);
    number(writer, "turn", unit->last_seen.turn);
    cell_attribute(writer, unit->last_seen.cell);
    attribute(writer, "facing", grid_compass_name(unit->last_seen.facing));
    attribute(writer, "look", unit->last_seen.look);
    finish_tag(writer, "/>\n");
}

static void write_leftovers(Writer *writer)
{
    const Position *position = writer->position;
    g_auto(Ints) contacts = {0};
    engine_contacts(position, 0, &contacts);
    for (int i = 0; i < contacts.count; i += 2) {
        open_tag(writer, "contact");
        entity(writer, "attacker", contacts.items[i]);
        entity(writer, "defender", contacts.items[i + 1]);
        finish_tag(writer, "/>\n");
    }
    for (int unit = 0; unit < writer->scenario->unit_count; unit++) {
        write_ties(writer, unit);
        write_sighting(writer, unit);
    }
    for (guint i = 0; i < position->standing->len; i++) {
        const Order *order = position->standing->pdata[i];
        g_autofree char *wording = order_wording(order, writer->scenario);
        open_tag(writer, "order");
        side_id(writer, "side", order->side);
        finish_with_text(writer, wording);
    }
    for (guint i = 0; i < position->messages->len; i++) {
        const Message *message = &g_array_index(position->messages, Message, i);
        open_tag(writer, "message");
        attribute(writer, "from", writer->scenario->players[message->from].id);
        attribute(writer, "to", writer->scenario->players[message->to].id);
        number(writer, "sent", message->sent);
        number(writer, "due", message->due);
        finish_with_text(writer, message->text);
    }
    if (position->over) {
        open_tag(writer, "result");
        side_id(writer, "winner", position->winner);
        finish_tag(writer, "/>\n");
    }
}

static void write_heading(Writer *writer)
{
    const Scenario *scenario = writer->scenario;
    open_tag(writer, "scenario");
    number(writer, "format", SCENARIO_FORMAT);
    attribute(writer, "title", scenario->title);
    attribute(writer, "date", scenario->date);
    attribute(writer, "scale", scenario->scale);
    number(writer, "turn", writer->position->turn);
    number(writer, "turns", scenario->turns);
    if (scenario->rules->sequence.alternating) {
        side_id(writer, "first", scenario->first);
        attribute(writer, "bounds", scenario->both_bounds ? "both" : "one");
    }
    if (scenario->fog) {
        attribute(writer, "fog", "yes");
        number(writer, "visibility", scenario->visibility);
    }
    if (scenario->courier)
        number(writer, "courier", scenario->courier);
    facts_of(writer, entity_of_battle(scenario));
    begin_children(writer);
}

char *position_xml(const Position *position)
{
    const Scenario *scenario = position->scenario;
    const Ruleset *rules = scenario->rules;
    g_autoptr(GString) awkward = g_string_new(NULL);
    Writer writer = {
        g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"), position, scenario, NULL, awkward, 0};
    write_heading(&writer);
    prose(&writer, "situation", scenario->situation);
    prose(&writer, "sources", scenario->sources);
    prose(&writer, "umpire", scenario->umpire_notes);
    if (scenario->sketch)
        write_sketch(&writer, scenario->sketch);
    if (scenario->map)
        write_map(&writer, scenario->map);
    write_places(&writer);
    for (int side = 0, unit = 0; side < SIDE_COUNT; side++)
        unit = write_side(&writer, side, unit);
    write_leftovers(&writer);
    for (int i = 0; i < rules->layer_count; i++)
        write_layer(&writer, &rules->layers[i]);
    if (scenario->picture) {
        g_autofree char *encoded =
            g_base64_encode(g_bytes_get_data(scenario->picture, NULL), g_bytes_get_size(scenario->picture));
        prose(&writer, "picture", encoded);
    }
    end_children(&writer, "scenario");
    return g_string_free(writer.out, FALSE);
}
