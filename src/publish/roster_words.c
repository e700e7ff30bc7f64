/* What a unit is, how it stands and where, in words. */
#include "publish/roster_inner.h"

#include "base/text.h"

static bool has_worked_out_default(const Fact *fact)
{
    return fact->fallback && fact_fixed_default(fact) == VALUE_UNSET;
}

/* A unit's arm is always worth saying. */
static bool has_usual_value(const Fact *fact, int value)
{
    int usual = fact_fixed_default(fact);
    if (fact->type == TYPE_CHOICE && fact->options[value].look && fact->of == OF_UNIT)
        return false;
    return usual != VALUE_UNSET ? value == usual : fact->type == TYPE_FLAG && !value;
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

/* A default that is worked out, such as a formation that follows from a role, changes with what it reads. The
 * arm of a unit is what it is, even if play can change that. */
bool roster_is_state(const Outlook *outlook, int index)
{
    const Fact *fact = &outlook->rules->facts[index];
    if (fact->of == OF_UNIT && fact->type == TYPE_CHOICE && fact->options[0].look)
        return false;
    return outlook->changeable[index] || roster_is_track(fact) ||
           (fact->type == TYPE_FLAG && has_worked_out_default(fact));
}

char *roster_kind(Outlook *outlook, int unit)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        const Fact *fact = &outlook->rules->facts[i];
        bool worked_out =
            has_worked_out_default(fact) && position_get(outlook->position, unit, i) == VALUE_UNSET;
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
        g_string_append_printf(list, "%s%s", same_role ? " and " : ": ", member);
    }
    for (guint i = 0; unit->contacts && i < unit->contacts->len; i++) {
        if (i == 0)
            text_append_item(list, ", ", "engaged with");
        g_string_append_printf(list, "%s%s", i ? " and " : " ",
                               entity_id(outlook->scenario, g_array_index(unit->contacts, Contact, i).other));
    }
}

/* On a table, a unit also shows what the umpire has said of its ground and situation. */
static bool is_part_of_state(const Outlook *outlook, int entity, int index)
{
    static const Scope scopes[] = {
        [KIND_UNIT] = OF_UNIT, [KIND_PLACE] = OF_PLACE,   [KIND_COMMAND] = OF_COMMAND,
        [KIND_SIDE] = OF_SIDE, [KIND_BATTLE] = OF_BATTLE, [KIND_CELL] = OF_PLACE};
    EntityKind kind = entity_kind(outlook->scenario, entity, NULL);
    Scope of = outlook->rules->facts[index].of;
    if (of == scopes[kind])
        return roster_is_state(outlook, index);
    return kind == KIND_UNIT && (of == OF_SITUATION || of == OF_PLACE) && !outlook->scenario->map &&
           position_get(outlook->position, entity, index) != VALUE_UNSET;
}

char *roster_state(Outlook *outlook, int entity, bool tracks)
{
    const Unit *unit = entity_is_unit(outlook->scenario, entity) ? &outlook->position->units[entity] : NULL;
    if (unit && unit->state == UNIT_GONE)
        return g_strdup("destroyed");
    GString *list = g_string_new(NULL);
    if (unit && unit->state == UNIT_WAITING)
        g_string_append_printf(list, "arrives in turn %d", unit->arrives);
    for (int i = 0; i < outlook->rules->fact_count; i++) {
        if (!is_part_of_state(outlook, entity, i) || (!tracks && roster_is_track(&outlook->rules->facts[i])))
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
