/* The `units` of a JSON report (docs/json.md). */
#include "publish/roster/roster_private.h"

#include "publish/roster/prospects.h"
#include "publish/view/json.h"

static json_t *facts_json(ReaderView *view, int unit)
{
    json_t *facts = json_object();
    for (int i = 0; i < view->rules->fact_count; i++) {
        const Fact *fact = &view->rules->facts[i];
        int value = fact->of == OF_UNIT && !fact->quiet ? engine_fact(view->engine, unit, i) : VALUE_NONE;
        if (value > VALUE_UNSET)
            json_object_set_new(facts, fact->id, outcome_value_json(view->rules, fact, value));
    }
    return facts;
}

static void add_relations_json(json_t *object, const ReaderView *view, const Unit *unit)
{
    json_t *roles = json_object(), *engaged = json_array();
    for (int i = 0; i < unit->links.count; i += 2) {
        const char *role = view->rules->roles[unit->links.items[i]].id;
        if (!json_object_get(roles, role))
            json_object_set_new(roles, role, json_array());
        json_array_append_new(json_object_get(roles, role),
                              json_string(entity_id(view->scenario, unit->links.items[i + 1])));
    }
    for (guint i = 0; unit->contacts && i < unit->contacts->len; i++)
        json_array_append_new(
            engaged, json_string(entity_id(view->scenario, g_array_index(unit->contacts, Contact, i).other)));
    json_object_set_new(object, "roles", roles);
    json_object_set_new(object, "engaged", engaged);
}

static json_t *base_json(const OpenTable *table, const Unit *unit)
{
    Vec middle = open_point(table, unit->cell);
    double ticks = table->ticks;
    char square[CELL_NAME_SIZE];
    return json_pack("{ss sf sf si sf sf}", "square", open_square_name(table, middle, square), "x",
                     middle.x / ticks, "y", middle.y / ticks, "degrees", unit->facing, "frontage",
                     unit->frontage / ticks, "depth", unit->depth / ticks);
}

json_t *roster_unit_json(ReaderView *view, int index)
{
    static const char *const states[] = {[UNIT_IN_PLAY] = "in play",
                                         [UNIT_WAITING] = "waiting",
                                         [UNIT_GONE] = "destroyed",
                                         [UNIT_UNKNOWN] = "unseen"};
    const Scenario *scenario = view->scenario;
    const UnitInfo *info = &scenario->units[index];
    const Unit *unit = &view->position->units[index];
    json_t *object = json_pack("{ss ss ss ss}", "id", info->id, "name", entity_name(scenario, index), "side",
                               scenario->sides[info->side].id, "state", states[unit->state]);
    if (info->guise)
        json_object_set_new(object, "identified", json_false());
    if (unit->state == UNIT_UNKNOWN) {
        json_object_set_new(object, "last_seen",
                            json_pack("{si ss}", "turn", unit->last_seen.turn, "at",
                                      entity_id(scenario, entity_of_cell(scenario, unit->last_seen.cell))));
        return object;
    }
    bool placed = scenario_is_mapped(scenario) && unit->cell != NO_CELL;
    const char *at = placed                  ? entity_id(scenario, entity_of_cell(scenario, unit->cell))
                     : unit->place == NOBODY ? NULL
                                             : entity_id(scenario, unit->place);
    bool has_command = !scenario->fog || reader_trusted(view, info->side);
    json_object_update_new(object,
                           json_pack("{ss* ss* ss* ss* so}", "command",
                                     has_command ? scenario->commands[info->command].id : NULL, "at", at,
                                     "facing", placed ? scenario_facing_name(scenario, unit->facing) : NULL,
                                     "where", unit->where, "facts", facts_json(view, index)));
    if (placed && scenario->open)
        json_object_set_new(object, "base", base_json(scenario->open, unit));
    if (unit->state == UNIT_WAITING)
        json_object_set_new(object, "arrives", json_integer(unit->arrives));
    add_relations_json(object, view, unit);
    if (reader_prospects(view, index))
        json_object_set_new(object, "can", prospects_json(view, index));
    return object;
}
