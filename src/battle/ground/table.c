/* The umpire's table. Only he can see it, so most questions have no answer here, and moves become his tasks.
 */
#include "battle/ground/grounds.h"

#include "base/text.h"
#include "battle/field/movement.h"
#include "battle/field/query.h"
#include "battle/words/distance.h"

#define UNUSED G_GNUC_UNUSED

static bool read_spot(UNUSED const Scenario *scenario, UNUSED const char *text, UNUSED int *spot)
{
    return false;
}

static char *read_facing(UNUSED const Scenario *scenario, UNUSED const char *text, UNUSED int *facing)
{
    return g_strdup("only a unit on a map has a facing");
}

static int whereabouts(const Position *position, int unit)
{
    return position->units[unit].place;
}

static int measure(UNUSED Query *query, EngineFact what, UNUSED int self, UNUSED int foe)
{
    return what == ENGINE_SIGHT ? true : what == ENGINE_DIAGONAL ? false : VALUE_NONE;
}

static bool fact(UNUSED const Position *position, UNUSED int self, UNUSED int foe, UNUSED int index,
                 UNUSED int *value)
{
    return false;
}

/* A change goes to the place that a unit is in, and no longer has the unit's own word lying over it. */
static int keeper(Position *position, int self, UNUSED int foe, int index)
{
    if (!entity_is_unit(position->scenario, self) || whereabouts(position, self) == NOBODY)
        return self;
    position_set(position, self, index, VALUE_UNSET);
    return whereabouts(position, self);
}

static int aiming_point(UNUSED const Position *position, int target, UNUSED int unit)
{
    return target;
}

static bool may_touch(UNUSED const Position *position, UNUSED int unit, UNUSED int other)
{
    return true;
}

static void units_near(const Position *position, int entity, UNUSED int radius, Ints *units)
{
    position_units_in_play(position, entity, units);
}

static bool units_nearest(UNUSED const Position *position, UNUSED int unit, UNUSED int radius,
                          UNUSED Ints *units)
{
    return false;
}

static void units_at(const Position *position, int entity, Ints *units)
{
    int place = entity_is_unit(position->scenario, entity) ? whereabouts(position, entity) : entity;
    for (int unit = 0; place != NOBODY && unit < position->scenario->unit_count; unit++)
        if (unit != entity && whereabouts(position, unit) == place && position_in_play(position, unit))
            ints_add(units, unit);
}

static void units_taking(UNUSED const Position *position, UNUSED int objective, UNUSED Ints *units)
{
}

static void units_between(UNUSED const Position *position, UNUSED int self, UNUSED int foe,
                          UNUSED Ints *units)
{
}

static void spots_near(UNUSED const Position *position, UNUSED int self, UNUSED int foe, UNUSED int radius,
                       UNUSED Ints *spots)
{
}

static void places(const Position *position, Ints *entities)
{
    for (int i = 0; i < position->scenario->place_count; i++)
        ints_add(entities, entity_of_place(position->scenario, i));
}

static bool is_seen(Query *query, int unit, UNUSED bool given_away)
{
    return !query->field->position->units[unit].hidden;
}

/* It is the umpire who hides it, and he says so. */
static bool is_known_hidden(const Unit *unit)
{
    return unit->hidden;
}

/* A hidden unit may be anywhere. */
static bool watches_around(UNUSED Watch *watch, UNUSED int entity, UNUSED int radius)
{
    return false;
}

static bool watches_between(UNUSED Watch *watch, UNUSED int self, UNUSED int foe)
{
    return true;
}

static Cause *refuses(UNUSED Query *query, UNUSED int unit, UNUSED bool crowding)
{
    return NULL;
}

/* Which way an order sends a unit, or NULL. Both sides read this, so it names no unit that either cannot see.
 */
static const char *way_of(const Position *position, const Order *order)
{
    const Scenario *scenario = position->scenario;
    int direction = order_direction_fact(order, scenario->rules);
    g_autoptr(GString) way = g_string_new(NULL);
    g_autofree char *cells = order->steps ? distance_cells_wording(scenario->rules, order->steps) : NULL;
    if (cells)
        g_string_append_printf(way, "but no more than %s", cells);
    if (direction >= 0)
        text_append_item(way, " ",
                         scenario->rules->facts[direction].options[order_preset(order, direction)].id);
    if (order->heading != NO_FACING)
        text_append_item(way, " ", grid_compass_name(order->heading));
    if (order->bearing && position_knows(position, !order->side, order->destination)) {
        text_append_item(way, " ", order->bearing);
    } else if (order->destination != NOBODY) {
        text_append_item(way, " ", "towards ");
        g_string_append(way, position_knows(position, !order->side, order->destination)
                                 ? entity_name(scenario, order->destination)
                                 : "the unit in its order");
    }
    for (int i = 0; i < order->via.count; i++)
        g_string_append_printf(way, "%s %s", i ? " and" : ", by way of",
                               entity_name(scenario, order->via.items[i]));
    if (order->facing != NO_FACING || order->turn) {
        text_append_item(way, ", ", order->destination == NOBODY ? "only to face " : "to end facing ");
        g_string_append(way,
                        order->turn ? distance_turn_wording(order->turn) : grid_compass_name(order->facing));
    }
    return way->len ? g_intern_string(way->str) : NULL;
}

static void set_task(const Movement *movement, const Result *result, const Effect *effect)
{
    const Position *position = movement->field->position;
    Event *event = movement_record(movement, EVENT_TASK, result);
    if (!event)
        return;
    bool as_ordered = event->order && (effect->action == ACTION_MOVE || effect->action == ACTION_FACE);
    bool foe_is_known = entity_is_unit(position->scenario, result->foe) &&
                        position_knows(position, 0, result->foe) && position_knows(position, 1, result->foe);
    event->task = (Task){effect, result->amount, as_ordered ? way_of(position, event->order) : NULL,
                         foe_is_known && !effect->straight_back ? result->foe : NOBODY};
}

static void carry_out(Movement *movement, const Results *results, UNUSED const int *spans)
{
    const Battlefield *field = movement->field;
    for (guint i = 0; i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        const Effect *effect = &field->rules->effects[result->effect];
        const Order *order = pending_order(movement->pending, result);
        bool moves = action_moves(effect->action);
        if (!movement_calls_for(movement, result, moves ? effect->action : ACTION_FACE) ||
            (effect->action == ACTION_MOVE && order && !order_is_live(order)))
            continue;
        set_task(movement, result, effect);
        if (moves)
            movement_moved(movement, result->entity, effect);
        const Ints *links = &field->position->units[result->entity].links;
        for (int j = 0; moves && j < links->count; j += 2)
            if (field->rules->roles[links->items[j]].follows &&
                entity_is_unit(field->scenario, links->items[j + 1]))
                movement_moved(movement, links->items[j + 1], effect);
    }
}

static Cause *put(Movement *movement, int unit, int where, UNUSED int facing)
{
    movement->field->position->units[unit].place = where;
    return NULL;
}

static bool bring_on(Movement *movement, int unit)
{
    position_set_state(movement->field->position, unit, UNIT_IN_PLAY);
    return true;
}

const Ground table_ground = {
    .judged = {[OF_SITUATION] = true, [OF_PAIR] = true, [OF_PLACE] = true, [OF_EDGE] = true},
    .read_spot = read_spot,
    .read_facing = read_facing,
    .whereabouts = whereabouts,
    .measure = measure,
    .fact = fact,
    .keeper = keeper,
    .aiming_point = aiming_point,
    .may_touch = may_touch,
    .units_near = units_near,
    .radius_is_judged = true,
    .units_nearest = units_nearest,
    .units_at = units_at,
    .units_taking = units_taking,
    .units_between = units_between,
    .spots_near = spots_near,
    .places = places,
    .is_seen = is_seen,
    .is_known_hidden = is_known_hidden,
    .watches_around = watches_around,
    .watches_between = watches_between,
    .refuses = refuses,
    .carry_out = carry_out,
    .put = put,
    .bring_on = bring_on,
};
