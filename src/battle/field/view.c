#include "battle/field/view.h"

#include "battle/field/secrets.h"
#include "battle/field/witness.h"

static void clear_values(Position *position, int entity)
{
    for (int fact = 0; fact < position->scenario->rules->fact_count; fact++)
        position_set(position, entity, fact, VALUE_UNSET);
}

static void make_unknown(Position *position, int index, bool remembered)
{
    Unit *unit = &position->units[index];
    position_disengage(position, index, NOBODY);
    position_drop_links(position, index);
    position_take_off(position, index, UNIT_UNKNOWN);
    clear_values(position, index);
    g_clear_pointer(&unit->pair_facts, g_array_unref);
    unit->arrives = unit->moves = 0;
    unit->hidden = true;
    if (!remembered)
        unit->last_seen = (Sighting){0};
}

/* The umpire may have said of a unit in sight that, say, a general is near it. */
static void forget_secret_situations(Position *view, const Position *whole, int side)
{
    const Scenario *scenario = whole->scenario;
    g_autoptr(Battlefield) field = field_new((Position *)whole, NULL, false);
    g_auto(Query) query = query_begin(field, NULL);
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        for (int fact = 0; scenario->units[unit].side != side && fact < scenario->rules->fact_count; fact++) {
            if (scenario->rules->facts[fact].of != OF_SITUATION ||
                position_get(view, unit, fact) == VALUE_UNSET)
                continue;
            g_auto(Witness) witness = witness_begin(&query, !scenario->units[unit].side);
            witness.world.get(&witness.world, unit, NOBODY, fact);
            if (witness.asked_secret)
                position_set(view, unit, fact, VALUE_UNSET);
        }
    }
}

/* A fact that is unlearnt has no value, not even its default. One that shows has the value that it truly has.
 */
static void disguise_strangers(Position *view, const Position *whole, int side)
{
    const Scenario *scenario = whole->scenario;
    g_autoptr(Battlefield) field = field_new((Position *)whole, NULL, false);
    g_auto(Query) query = query_begin(field, NULL);
    g_autofree const Guise **guises = g_new0(const Guise *, scenario->unit_count + 1);
    for (int index = 0; index < scenario->unit_count; index++) {
        Unit *unit = &view->units[index];
        if (!position_is_stranger(whole, side, index))
            continue;
        bool unseen = unit->state == UNIT_UNKNOWN;
        guises[index] = guise_of(unseen ? unit->last_seen.look : query_look(&query, index));
        for (int fact = 0; !unseen && fact < scenario->rules->fact_count; fact++)
            if (scenario->rules->facts[fact].of == OF_UNIT)
                position_set(view, index, fact,
                             position_is_unlearnt(whole, side, index, fact)
                                 ? VALUE_NONE
                                 : query_fact(&query, index, fact));
    }
    view->scenario = scenario_disguised(whole->scenario, guises);
    scenario_unref(whole->scenario);
}

static void keep_own_orders(GPtrArray *orders, int side)
{
    for (guint i = orders->len; i-- > 0;)
        if (((Order *)orders->pdata[i])->side != side)
            g_ptr_array_remove_index(orders, i);
}

/* A secret has no value, not even its default. */
static void hide_secrets(Position *view, int side)
{
    const Scenario *scenario = view->scenario;
    for (int entity = entity_of_command(scenario, 0); entity < entity_of_battle(scenario); entity++)
        for (int fact = 0; fact < scenario->rules->fact_count; fact++)
            if (secret_from(scenario, side, entity, fact))
                position_set(view, entity, fact, VALUE_NONE);
    hands_hide(view->hands, scenario, side);
}

Position *position_view(const Position *whole, int side)
{
    const Scenario *scenario = whole->scenario;
    Position *position = position_copy(whole);
    for (int i = 0; i < scenario->unit_count; i++) {
        Unit *unit = &position->units[i];
        if (scenario->units[i].side == side) {
            unit->hidden = scenario->ground->is_known_hidden(unit);
            unit->identified = false;
            unit->last_seen = (Sighting){0};
        } else if (unit->hidden || unit->state == UNIT_WAITING) {
            make_unknown(position, i, side != NO_SIDE);
        }
    }
    if (scenario->fog && scenario->ground->judged[OF_SITUATION])
        forget_secret_situations(position, whole, side);
    if (scenario_has_strangers(scenario))
        disguise_strangers(position, whole, side);
    for (int entity = entity_of_command(scenario, 0); scenario->fog && entity < entity_of_battle(scenario);
         entity++)
        if (entity_side(scenario, entity) != side)
            clear_values(position, entity);
    hide_secrets(position, side);
    for (int i = 0; i < scenario->objective_count; i++)
        position->holders[i] = position->supposed[i] = position_holder_known(whole, i, side);
    keep_own_orders(position->standing, side);
    keep_own_orders(position->choices, side);
    g_array_set_size(position->messages, 0);
    return position;
}

Position *position_view_for_reading(const Position *position, int side)
{
    return scenario_has_strangers(position->scenario) && !position->scenario->whole && side != NO_SIDE
               ? position_view(position, side)
               : NULL;
}
