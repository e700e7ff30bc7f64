#include "publish/roster.h"

#include "base/text.h"
#include "rules/names.h"

#include <string.h>

enum { MOST_BOXES = 12 };

static bool has_usual_value(const Fact *fact, int value)
{
    bool literal = fact->fallback && fact->fallback->kind == EXPR_LITERAL;
    if (fact->type == TYPE_CHOICE && fact->options[value].look && fact->of == OF_UNIT)
        return false;
    return literal ? value == fact->fallback->value : fact->type == TYPE_FLAG && !value;
}

char *roster_fact(Outlook *outlook, int entity, int index)
{
    const Fact *fact = &outlook->rules->facts[index];
    int value = fact->quiet ? VALUE_NONE : engine_fact(outlook->engine, entity, index);
    if (value <= VALUE_UNSET || has_usual_value(fact, value))
        return NULL;
    if (fact->type == TYPE_CHOICE)
        return g_strdup(fact->options[value].label);
    if (fact->type == TYPE_NUMBER)
        return g_strdup_printf("%s: %d", fact->label, value);
    if (value)
        return g_strdup(fact->label);
    return fact->negative_label ? g_strdup(fact->negative_label) : g_strconcat("not ", fact->label, NULL);
}

const char *roster_look_label(Outlook *outlook, int entity, const char *look)
{
    const Ruleset *rules = outlook->rules;
    for (int i = rules->fact_count - 1; look && i >= 0; i--) {
        const Fact *fact = &rules->facts[i];
        int value = fact->of == OF_UNIT ? engine_fact(outlook->engine, entity, i) : VALUE_NONE;
        if (fact->type == TYPE_CHOICE && value >= 0 && g_strcmp0(fact->options[value].look, look) == 0)
            return fact->options[value].label;
        if (fact->type == TYPE_FLAG && value > 0 && g_strcmp0(fact->look, look) == 0)
            return fact->label;
    }
    return NULL;
}

static bool is_tracked(const Fact *fact)
{
    return fact->of == OF_UNIT && fact->track && fact->type == TYPE_NUMBER && !fact->quiet;
}

/* A default that is worked out, such as a formation that follows from a role, changes with what it reads. The
 * arm of a unit is what it is, even if play can change that. */
bool roster_is_state(const Outlook *outlook, int index)
{
    const Fact *fact = &outlook->rules->facts[index];
    if (fact->of == OF_UNIT && fact->type == TYPE_CHOICE && fact->options[0].look)
        return false;
    return outlook->changeable[index] || is_tracked(fact) ||
           (fact->type == TYPE_FLAG && fact->fallback && fact->fallback->kind != EXPR_LITERAL);
}

char *roster_kind(Outlook *outlook, int unit)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        const Fact *fact = &outlook->rules->facts[i];
        bool worked_out = fact->fallback && fact->fallback->kind != EXPR_LITERAL &&
                          position_get(outlook->position, unit, i) == VALUE_UNSET;
        if (fact->of != OF_UNIT || roster_is_state(outlook, i) || worked_out)
            continue;
        g_autofree char *words = roster_fact(outlook, unit, i);
        text_append_item(list, ", ", words);
    }
    return g_string_free(list, FALSE);
}

static void add_relations(GString *list, const Outlook *outlook, const Unit *unit)
{
    for (int i = 0; i < unit->links.count; i += 2) {
        bool same_role = i > 0 && unit->links.items[i - 2] == unit->links.items[i];
        const char *member = entity_id(outlook->scenario, unit->links.items[i + 1]);
        if (!same_role)
            text_append_item(list, ", ", outlook->rules->roles[unit->links.items[i]].label);
        g_string_append_printf(list, "%s%s", same_role ? " and " : " ", member);
    }
    for (guint i = 0; unit->contacts && i < unit->contacts->len; i++) {
        if (i == 0)
            text_append_item(list, ", ", "engaged with");
        g_string_append_printf(list, "%s%s", i ? " and " : " ",
                               entity_id(outlook->scenario, g_array_index(unit->contacts, Contact, i).other));
    }
}

char *roster_state(Outlook *outlook, int entity, bool tracks)
{
    static const Scope scopes[] = {
        [KIND_UNIT] = OF_UNIT, [KIND_PLACE] = OF_PLACE,   [KIND_COMMAND] = OF_COMMAND,
        [KIND_SIDE] = OF_SIDE, [KIND_BATTLE] = OF_BATTLE, [KIND_CELL] = OF_PLACE};
    EntityKind kind = entity_kind(outlook->scenario, entity, NULL);
    const Unit *unit = kind == KIND_UNIT ? &outlook->position->units[entity] : NULL;
    if (unit && unit->state == UNIT_GONE)
        return g_strdup("destroyed");
    GString *list = g_string_new(NULL);
    if (unit && unit->state == UNIT_WAITING)
        g_string_append_printf(list, "arrives in turn %d", unit->arrives);
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        const Fact *fact = &outlook->rules->facts[i];
        bool remembered = unit && (fact->of == OF_SITUATION || fact->of == OF_PLACE) &&
                          !outlook->scenario->map &&
                          position_get(outlook->position, entity, i) != VALUE_UNSET;
        if (!remembered &&
            (fact->of != scopes[kind] || !roster_is_state(outlook, i) || (is_tracked(fact) && !tracks)))
            continue;
        g_autofree char *words = roster_fact(outlook, entity, i);
        text_append_item(list, ", ", words);
    }
    if (unit)
        add_relations(list, outlook, unit);
    if (unit && unit->hidden && unit->state == UNIT_IN_PLAY && outlook->scenario->fog)
        text_append_item(list, ", ", "unseen by the enemy");
    return g_string_free(list, FALSE);
}

char *roster_place(Outlook *outlook, int index)
{
    const Unit *unit = &outlook->position->units[index];
    const Map *map = outlook->scenario->map;
    char name[CELL_NAME_SIZE];
    if (unit->state == UNIT_UNKNOWN && map)
        return g_strdup_printf("last seen at %s in turn %d",
                               grid_cell_name(&map->grid, unit->last_seen.cell, name), unit->last_seen.turn);
    if (unit->state == UNIT_GONE || unit->state == UNIT_UNKNOWN)
        return g_strdup("");
    if (map && unit->cell != NO_CELL)
        return g_strdup_printf("%s, facing %s", grid_cell_name(&map->grid, unit->cell, name),
                               grid_compass_name(unit->facing));
    GString *list = g_string_new(unit->place == NOBODY || map ? NULL : outlook_title(outlook, unit->place));
    text_append_item(list, ", ", unit->where);
    return g_string_free(list, FALSE);
}

static bool is_listed(const Outlook *outlook, int index)
{
    const Unit *unit = &outlook->position->units[index];
    return unit->state != UNIT_UNKNOWN || (outlook->scenario->map && unit->last_seen.turn > 0);
}

/* A track that starts at nothing fills up, and any other is what the unit has left to lose. */
static void add_track(DocText *text, const Fact *fact, int value, bool boxed)
{
    bool fills = fact->fallback && fact->fallback->kind == EXPR_LITERAL && fact->fallback->value == 0;
    int boxes = fills ? fact->max : value;
    if (value <= VALUE_UNSET)
        return;
    if (!boxed || boxes < 1 || boxes > MOST_BOXES || value < 0)
        doc_number(text, DOC_PLAIN, value, false);
    else
        doc_boxes(text, boxes, fills ? value : 0);
}

typedef struct {
    Outlook *outlook;
    DocTable *table;
    bool boxes, trusted, has_state, has_place;
    int command;
    const char *group;
} Listing;

static void add_headings(Listing *listing, const UnitInfo *info)
{
    Outlook *outlook = listing->outlook;
    const Corps *command = &outlook->scenario->commands[info->command];
    bool new_command = info->command != listing->command;
    if (!listing->trusted && outlook->scenario->fog)
        return;
    if (new_command && (!command->implicit || listing->command >= 0)) {
        int entity = entity_of_command(outlook->scenario, info->command);
        DocText *heading =
            doc_group(listing->table, command->implicit ? "Other units" : outlook_title(outlook, entity));
        g_autofree char *state = roster_state(outlook, entity, true);
        if (!command->implicit && command->leader != NOBODY)
            doc_addf(heading, DOC_PLAIN, ", led by %s", entity_id(outlook->scenario, command->leader));
        if (*state)
            doc_addf(heading, DOC_PLAIN, ": %s", state);
    }
    if (info->group && (new_command || g_strcmp0(info->group, listing->group) != 0))
        doc_add(doc_group(listing->table, NULL), DOC_ITALIC, info->group);
    else if (!info->group && listing->group && !new_command)
        doc_add(doc_group(listing->table, NULL), DOC_ITALIC, "Other units");
    listing->command = info->command;
    listing->group = info->group;
}

static void add_unit(Listing *listing, int unit)
{
    Outlook *outlook = listing->outlook;
    DocTable *table = listing->table;
    const UnitInfo *info = &outlook->scenario->units[unit];
    UnitState state = outlook->position->units[unit].state;
    bool known = state != UNIT_UNKNOWN;
    unsigned style = known && state != UNIT_GONE ? DOC_PLAIN : DOC_MUTED;
    g_autofree char *kind = known ? roster_kind(outlook, unit) : NULL;
    g_autofree char *standing = known ? roster_state(outlook, unit, false) : NULL;
    g_autofree char *place = roster_place(outlook, unit);

    add_headings(listing, info);
    doc_row(table, DOC_ROW_BODY);
    doc_add(&doc_cell(table, NULL)->text, style | DOC_BOLD, info->id);
    DocText *name = doc_add(&doc_cell(table, NULL)->text, style, entity_name(outlook->scenario, unit));
    if (known && outlook->scenario->sides[info->side].chief == unit)
        doc_add(name, DOC_MUTED, ", C-in-C");
    if (listing->trusted && info->note)
        doc_addf(name, DOC_ITALIC | DOC_MUTED, "\n%s", info->note);
    doc_add(&doc_cell(table, NULL)->text, style, kind);
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        DocCell *cell = is_tracked(&outlook->rules->facts[i]) ? doc_cell(table, NULL) : NULL;
        if (cell && style == DOC_PLAIN)
            add_track(&cell->text, &outlook->rules->facts[i], engine_fact(outlook->engine, unit, i),
                      listing->boxes);
    }
    if (listing->has_state || listing->has_place) {
        DocText *text = doc_add(&doc_cell(table, NULL)->text, style, standing);
        doc_add(doc_add(text, style, standing && *standing && *place ? "; " : NULL), style | DOC_MUTED,
                place);
    }
}

static void add_columns(const Listing *listing)
{
    const Ruleset *rules = listing->outlook->rules;
    doc_column(listing->table, DOC_LEFT, "Id");
    doc_column(listing->table, DOC_LEFT, "Unit");
    doc_column(listing->table, DOC_LEFT, "Troops");
    for (int i = 0; i < rules->fact_count; i++)
        if (is_tracked(&rules->facts[i]))
            doc_column(listing->table, DOC_LEFT, rules->facts[i].label);
    if (listing->has_state || listing->has_place)
        doc_column(listing->table, DOC_LEFT,
                   !listing->has_place  ? "State"
                   : listing->has_state ? "State and place"
                                        : "Place");
}

void roster_add_side(Doc *doc, Outlook *outlook, int side, bool boxes)
{
    const Scenario *scenario = outlook->scenario;
    Listing listing = {
        .outlook = outlook, .boxes = boxes, .trusted = outlook_trusted(outlook, side), .command = -1};
    g_auto(Ints) units = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (scenario->units[unit].side != side || !is_listed(outlook, unit))
            continue;
        ints_add(&units, unit);
        bool known = outlook->position->units[unit].state != UNIT_UNKNOWN;
        g_autofree char *state = listing.has_state || !known ? NULL : roster_state(outlook, unit, false);
        g_autofree char *place = listing.has_place ? NULL : roster_place(outlook, unit);
        listing.has_state |= state && *state;
        listing.has_place |= place && *place;
    }
    if (units.count == 0)
        return;
    listing.table = doc_table(doc, scenario->sides[side].name);
    if (scenario->fog && !listing.trusted) {
        doc_add(&listing.table->title, DOC_PLAIN, ", as far as is known");
    } else {
        g_autofree char *state = roster_state(outlook, entity_of_side(scenario, side), true);
        doc_add(&listing.table->lead, DOC_PLAIN, *state ? state : NULL);
    }
    add_columns(&listing);
    for (int i = 0; i < units.count; i++)
        add_unit(&listing, units.items[i]);
}

static void add_objectives(Doc *doc, Outlook *outlook)
{
    const Scenario *scenario = outlook->scenario;
    DocTable *table = NULL;
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        int holder = outlook->position->holders[i];
        if (!outlook_knows_objective(outlook, objective))
            continue;
        if (!table) {
            table = doc_table(doc, "Objectives");
            table->compact = true;
            doc_column(table, DOC_LEFT, "Place");
            doc_column(table, DOC_FIGURES, "Points");
            doc_column(table, DOC_LEFT, "Counts for");
            doc_column(table, DOC_LEFT, "Held by");
        }
        doc_row(table, DOC_ROW_BODY);
        doc_cell(table, outlook_title(outlook, entity_of_place(scenario, objective->place)));
        doc_number(&doc_cell(table, NULL)->text, DOC_PLAIN, objective->points, false);
        DocCell *scorer = doc_cell(table, objective->side == NO_SIDE ? "either side"
                                                                     : scenario->sides[objective->side].name);
        doc_add(&scorer->text, DOC_MUTED, objective->secret ? " (secret)" : NULL);
        doc_cell(table, holder == NO_SIDE ? "nobody" : scenario->sides[holder].name);
    }
}

void roster_add_places(Doc *doc, Outlook *outlook)
{
    add_objectives(doc, outlook);
    DocList *list = NULL;
    for (int i = 0; i < outlook->scenario->place_count; i++) {
        int place = entity_of_place(outlook->scenario, i);
        g_autofree char *state = outlook->scenario->map ? NULL : roster_state(outlook, place, true);
        if (!state || !*state)
            continue;
        list = list ? list : doc_list(doc, "Places", false);
        doc_addf(doc_add(doc_item(list), DOC_BOLD, outlook_title(outlook, place)), DOC_PLAIN, ": %s", state);
    }
}

static json_t *facts_json(Outlook *outlook, int unit)
{
    json_t *facts = json_object();
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        const Fact *fact = &outlook->rules->facts[i];
        int value = fact->of == OF_UNIT && !fact->quiet ? engine_fact(outlook->engine, unit, i) : VALUE_NONE;
        if (value > VALUE_UNSET)
            json_object_set_new(facts, fact->id,
                                fact->type == TYPE_CHOICE ? json_string(fact->options[value].id)
                                : fact->type == TYPE_FLAG ? json_boolean(value)
                                                          : json_integer(value));
    }
    return facts;
}

static void add_relations_json(json_t *object, const Outlook *outlook, const Unit *unit)
{
    json_t *roles = json_object(), *engaged = json_array();
    for (int i = 0; i < unit->links.count; i += 2) {
        const char *role = outlook->rules->roles[unit->links.items[i]].id;
        if (!json_object_get(roles, role))
            json_object_set_new(roles, role, json_array());
        json_array_append_new(json_object_get(roles, role),
                              json_string(entity_id(outlook->scenario, unit->links.items[i + 1])));
    }
    for (guint i = 0; unit->contacts && i < unit->contacts->len; i++)
        json_array_append_new(
            engaged,
            json_string(entity_id(outlook->scenario, g_array_index(unit->contacts, Contact, i).other)));
    json_object_set_new(object, "roles", roles);
    json_object_set_new(object, "engaged", engaged);
}

static json_t *unit_json(Outlook *outlook, int index)
{
    static const char *const states[] = {"in play", "waiting", "destroyed", "unseen"};
    const Scenario *scenario = outlook->scenario;
    const UnitInfo *info = &scenario->units[index];
    const Unit *unit = &outlook->position->units[index];
    char name[CELL_NAME_SIZE];
    json_t *object = json_pack("{ss ss ss ss}", "id", info->id, "name", entity_name(scenario, index), "side",
                               scenario->sides[info->side].id, "state", states[unit->state]);
    if (unit->state == UNIT_UNKNOWN) {
        json_object_set_new(object, "last_seen",
                            json_pack("{si ss}", "turn", unit->last_seen.turn, "at",
                                      grid_cell_name(&scenario->map->grid, unit->last_seen.cell, name)));
        return object;
    }
    bool placed = scenario->map && unit->cell != NO_CELL;
    const char *at = placed                  ? grid_cell_name(&scenario->map->grid, unit->cell, name)
                     : unit->place == NOBODY ? NULL
                                             : entity_id(scenario, unit->place);
    bool has_command = !scenario->fog || outlook_trusted(outlook, info->side);
    json_object_update_new(object, json_pack("{ss* ss* ss* ss* so}", "command",
                                             has_command ? scenario->commands[info->command].id : NULL, "at",
                                             at, "facing", placed ? grid_compass_name(unit->facing) : NULL,
                                             "where", unit->where, "facts", facts_json(outlook, index)));
    if (unit->state == UNIT_WAITING)
        json_object_set_new(object, "arrives", json_integer(unit->arrives));
    add_relations_json(object, outlook, unit);
    return object;
}

json_t *roster_json(Outlook *outlook)
{
    json_t *units = json_array();
    for (int unit = 0; unit < outlook->scenario->unit_count; unit++)
        if (is_listed(outlook, unit))
            json_array_append_new(units, unit_json(outlook, unit));
    return units;
}
