/* What a unit is, how it stands and where, in words. */
#include "publish/roster/roster_private.h"

#include "base/text.h"
#include "rules/model/names.h"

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

char *roster_fact(ReaderView *view, int entity, int index)
{
    const Fact *fact = &view->rules->facts[index];
    int value = fact->quiet ? VALUE_NONE : engine_fact(view->engine, entity, index);
    if (value <= VALUE_UNSET || has_usual_value(fact, value))
        return NULL;
    if (fact->type == TYPE_CHOICE)
        return g_strdup(fact->options[value].label);
    if (fact->type == TYPE_NUMBER) {
        g_autofree char *figure = names_fact_value(view->rules, fact, value);
        return g_strdup_printf("%s: %s", fact->label, figure);
    }
    if (value)
        return g_strdup(fact->label);
    return fact->negative_label ? g_strdup(fact->negative_label) : g_strconcat("not ", fact->label, NULL);
}

const char *roster_look_of(const Fact *fact, int value, const char **label)
{
    bool chosen = fact->type == TYPE_CHOICE && value >= 0;
    *label = chosen ? fact->options[value].label : fact->label;
    return chosen ? fact->options[value].look : fact->type == TYPE_FLAG && value > 0 ? fact->look : NULL;
}

const char *roster_look_label(ReaderView *view, int entity, const char *look)
{
    if (view->scenario->units[entity].guise)
        return view->scenario->units[entity].guise->name;
    for (int i = view->rules->fact_count - 1; i >= 0; i--) {
        const Fact *fact = &view->rules->facts[i];
        const char *label = NULL;
        if (fact->of == OF_UNIT &&
            g_strcmp0(roster_look_of(fact, engine_fact(view->engine, entity, i), &label), look) == 0)
            return label;
    }
    return NULL;
}

/* A default that is worked out, such as a formation that follows from a role, changes with what it reads. The
 * arm of a unit is what it is, even if play can change that. */
bool roster_is_state(const ReaderView *view, int index)
{
    const Fact *fact = &view->rules->facts[index];
    if (fact->of == OF_UNIT && fact->type == TYPE_CHOICE && fact->options[0].look)
        return false;
    return view->changeable[index] || roster_is_track(fact) ||
           (fact->type == TYPE_FLAG && has_worked_out_default(fact));
}

char *roster_kind(ReaderView *view, int unit)
{
    return roster_kind_without(view, unit, NULL);
}

char *roster_kind_without(ReaderView *view, int unit, const bool *omitted)
{
    GString *list = g_string_new(view->scenario->units[unit].guise ? "not identified" : NULL);
    const char *side =
        view->scenario->sides[view->scenario->units[unit].side].name; /* as a nation, no news */
    for (int i = 0; i < view->rules->fact_count; i++) {
        const Fact *fact = &view->rules->facts[i];
        bool worked_out =
            has_worked_out_default(fact) && position_get(view->position, unit, i) == VALUE_UNSET;
        if (fact->of != OF_UNIT || roster_is_state(view, i) || worked_out || (omitted && omitted[i]))
            continue;
        g_autofree char *words = roster_fact(view, unit, i);
        if (!view->face_to_face || g_strcmp0(words, side) != 0)
            text_append_item(list, ", ", words);
    }
    return g_string_free(list, FALSE);
}

static void add_relations(GString *list, const ReaderView *view, const Unit *unit)
{
    for (int i = 0; i < unit->links.count; i += 2) {
        bool same_role = i > 0 && unit->links.items[i - 2] == unit->links.items[i];
        const char *member = entity_id(view->scenario, unit->links.items[i + 1]);
        if (!same_role)
            text_append_item(list, ", ", view->rules->roles[unit->links.items[i]].label);
        g_string_append_printf(list, "%s%s", same_role ? " and " : ": ", member);
    }
    for (guint i = 0; unit->contacts && i < unit->contacts->len; i++) {
        if (i == 0)
            text_append_item(list, ", ", "engaged with");
        g_string_append_printf(list, "%s%s", i ? " and " : " ",
                               entity_id(view->scenario, g_array_index(unit->contacts, Contact, i).other));
    }
}

/* A place shows only what it has been given. On a table, a unit also shows what the umpire has said of its
 * ground and situation. */
static bool is_part_of_state(const ReaderView *view, int entity, int index)
{
    static const Scope scopes[] = {
        [KIND_UNIT] = OF_UNIT, [KIND_PLACE] = OF_PLACE,   [KIND_COMMAND] = OF_COMMAND,
        [KIND_SIDE] = OF_SIDE, [KIND_BATTLE] = OF_BATTLE, [KIND_CELL] = OF_PLACE};
    EntityKind kind = entity_kind(view->scenario, entity, NULL);
    Scope of = view->rules->facts[index].of;
    if (of == scopes[kind] && kind != KIND_PLACE)
        return roster_is_state(view, index);
    bool may_be_told = kind == KIND_PLACE ? of == OF_PLACE && roster_is_state(view, index)
                                          : kind == KIND_UNIT && (of == OF_SITUATION || of == OF_PLACE) &&
                                                !scenario_is_mapped(view->scenario);
    return may_be_told && position_get(view->position, entity, index) != VALUE_UNSET;
}

char *roster_state(ReaderView *view, int entity, bool tracks)
{
    const Unit *unit = entity_is_unit(view->scenario, entity) ? &view->position->units[entity] : NULL;
    if (unit && unit->state == UNIT_GONE)
        return g_strdup("destroyed");
    GString *list = g_string_new(NULL);
    if (unit && unit->state == UNIT_WAITING)
        g_string_append_printf(list, "arrives in turn %d", unit->arrives);
    for (int i = 0; i < view->rules->fact_count; i++) {
        if (!is_part_of_state(view, entity, i) || (!tracks && roster_is_track(&view->rules->facts[i])))
            continue;
        g_autofree char *words = roster_fact(view, entity, i);
        text_append_item(list, ", ", words);
    }
    if (unit)
        add_relations(list, view, unit);
    if (unit && unit->hidden && unit->state == UNIT_IN_PLAY && view->scenario->fog)
        text_append_item(list, ", ", "unseen by the enemy");
    /* The umpire will be asked about it by that name. */
    const char *number =
        unit && view->player == UMPIRE
            ? position_stranger_number(view->position, !view->scenario->units[entity].side, entity)
            : NULL;
    if (number)
        g_string_append_printf(list, "%s%s to the enemy", list->len ? ", " : "", number);
    return g_string_free(list, FALSE);
}

/* From the north-west corner of the table. */
static char *place_by_tape(const ReaderView *view, const Unit *unit)
{
    const OpenTable *table = view->scenario->open;
    Vec at = open_point(table, unit->cell);
    Ruler tape = view->ruler;
    tape.converts = true;
    g_autofree char *east = ruler_distance(&tape, (double)at.x / table->ticks);
    g_autofree char *south = ruler_distance(&tape, (double)at.y / table->ticks);
    return g_strdup_printf("%s east, %s south, facing %s", east, south,
                           scenario_facing_name(view->scenario, unit->facing));
}

char *roster_place(ReaderView *view, int index)
{
    const Unit *unit = &view->position->units[index];
    const Scenario *scenario = view->scenario;
    bool map = scenario_is_mapped(scenario);
    if (unit->state == UNIT_UNKNOWN && map)
        return g_strdup_printf("last seen at %s in turn %d",
                               entity_name(scenario, entity_of_cell(scenario, unit->last_seen.cell)),
                               unit->last_seen.turn);
    if (unit->state == UNIT_GONE || unit->state == UNIT_UNKNOWN)
        return g_strdup("");
    if (scenario->open && unit->cell != NO_CELL && view->face_to_face && view->ruler.tape)
        return place_by_tape(view, unit);
    if (map && unit->cell != NO_CELL && !scenario_has_facings(scenario))
        return g_strdup(entity_name(scenario, entity_of_cell(scenario, unit->cell)));
    if (map && unit->cell != NO_CELL)
        return g_strdup_printf("%s, facing %s", entity_name(scenario, entity_of_cell(scenario, unit->cell)),
                               scenario_facing_name(scenario, unit->facing));
    GString *list = g_string_new(unit->place == NOBODY || map ? NULL : reader_title(view, unit->place));
    g_autofree char *where = unit->where ? ruler_words(&view->ruler, unit->where) : NULL;
    text_append_item(list, ", ", where);
    return g_string_free(list, FALSE);
}
