/* The facts of a battle: those that are stored or measured, and those that the engine itself supplies. */
#include "battle/field/query_private.h"

#include "battle/field/acting.h"
#include "battle/field/stored_facts.h"

/* The order of a side or command that has this verb, or gives this fact. Of several, it is the one last
 * carried out. */
static const Order *army_order(const Query *query, int army, int verb, int fact)
{
    const GPtrArray *queue = query->field->book->queue;
    const Order *found = NULL;
    for (guint i = 0; i < queue->len; i++) {
        const Order *order = queue->pdata[i];
        if (order->units.items[0] == army && order_is_live(order) &&
            (!found || order->progress == FATE_DONE) &&
            (order->verb == verb || order_preset(order, fact) != VALUE_UNSET))
            found = order;
    }
    return found;
}

static int preset(const Query *query, int unit, int fact)
{
    const Battlefield *field = query->field;
    bool is_unit = entity_is_unit(field->scenario, unit);
    const Order *current = query_order_of(query, unit);
    if (!current && !is_unit && entity_side(field->scenario, unit) != NO_SIDE)
        current = army_order(query, unit, -1, fact);
    int value = current ? order_preset(current, fact) : VALUE_UNSET;
    if (!is_unit)
        return value;
    Order **slots = book_slots(field->book, unit);
    for (int i = 0; value == VALUE_UNSET && i < field->rules->verb_count; i++)
        if (order_is_live(slots[i]))
            value = order_preset(slots[i], fact);
    return value;
}

static const Order *order_with_verb(const Query *query, int unit, int verb)
{
    Actor actor = query->world.rules->verbs[verb].actor;
    if (actor != ACTOR_UNIT)
        return army_order(query, actor_of(query->field->scenario, actor, unit), verb, -1);
    if (!entity_is_unit(query->field->scenario, unit))
        return NULL;
    const Order *order = query_order_of(query, unit);
    if (!order || order->verb != verb)
        order = book_order(query->field->book, unit, verb);
    return order_is_live(order) && order->verb == verb ? order : NULL;
}

static int objective_points(const Position *position, int side)
{
    gint64 points = 0;
    for (int i = 0; i < position->scenario->objective_count; i++) {
        const Objective *objective = &position->scenario->objectives[i];
        if (side != NO_SIDE && position->holders[i] == side && objective->side != !side)
            points += objective->points;
    }
    return (int)MIN(points, VALUE_MAX);
}

static int supplied(Query *query, int self, int foe, int index)
{
    const Battlefield *field = query->field;
    const Scenario *scenario = field->scenario;
    const Fact *fact = &field->rules->facts[index];
    bool is_unit = entity_is_unit(scenario, self);
    switch (fact->engine) {
    case ENGINE_NO_FACT:
        break;
    case ENGINE_TURN:
        return field->position->turn;
    case ENGINE_ON_MAP:
        return query->world.on_map;
    case ENGINE_OPEN_GROUND:
        return field->ground->open_ground;
    case ENGINE_ACTIVE:
        query->read_mutable |= scenario->both_bounds;
        return query->occasion.bound == NO_SIDE || query->occasion.bound == entity_side(scenario, self);
    case ENGINE_ACTIVATED:
        query->read_mutable = true;
        return acting_was_activated(field, self);
    case ENGINE_GONE:
        return is_unit && field->position->units[self].state == UNIT_GONE;
    case ENGINE_CHIEF:
        return is_unit && scenario->sides[scenario->units[self].side].chief == self;
    case ENGINE_ENGAGED:
        return is_unit && position_engaged(field->position, self);
    case ENGINE_TOUCHING:
    case ENGINE_ATTACKER: {
        const Contact *contact = is_unit ? position_contact(field->position, self, foe) : NULL;
        return contact && (fact->engine == ENGINE_TOUCHING || contact->attacker);
    }
    case ENGINE_FRIEND:
        return entity_side(scenario, self) != NO_SIDE &&
               entity_side(scenario, self) == entity_side(scenario, foe);
    case ENGINE_IS_PLACE:
        return entity_side(scenario, self) == NO_SIDE;
    case ENGINE_OBJECTIVES:
        return objective_points(field->position, entity_side(scenario, self));
    case ENGINE_ORDERED:
    case ENGINE_AIMS: {
        /* A precheck must not turn on which lines came before it, nor on the enemy's orders. */
        query->read_mutable = true;
        const Order *order = order_with_verb(query, self, fact->verb);
        return order && (fact->engine == ENGINE_ORDERED || (order_aims_at(order, foe) && foe != NOBODY));
    }
    case ENGINE_DIRECTION:
        return MAX(preset(query, self, index), DIRECTION_AHEAD);
    case ENGINE_DISTANCE:
    case ENGINE_STEPS:
    case ENGINE_AHEAD:
    case ENGINE_ASIDE:
    case ENGINE_BEARING:
    case ENGINE_ANGLE:
    case ENGINE_GAP_AHEAD:
    case ENGINE_GAP_ASIDE:
    case ENGINE_FRONTING:
    case ENGINE_DIAGONAL:
    case ENGINE_SIGHT:
        return field->ground->measure(query, fact->engine, self, foe);
    }
    return VALUE_UNSET;
}

static int measured(Query *query, int self, int foe, int index)
{
    const Battlefield *field = query->field;
    const Fact *fact = &field->rules->facts[index];
    Measured given = measures_get(field->measures, &query->occasion, self, foe, index);
    query->read_mutable |= query->measures_may_change || given.may_change;
    if (query->unconfirmed == NO_CLAIM)
        query->unconfirmed = given.unconfirmed;
    int value = given.value;
    if (value != VALUE_UNSET)
        return value;
    bool of_ground = fact_is_of_ground(fact);
    if (of_ground && field->ground->fact(field->position, self, foe, index, &value)) {
        query->read_mutable = true;
        return value;
    }
    value = stored_get(field->position, self, foe, index);
    int place = entity_is_unit(field->scenario, self) ? field->position->units[self].place : NOBODY;
    if (value == VALUE_UNSET && of_ground && place != NOBODY)
        value = measured(query, place, foe, index);
    query->read_mutable |= value != VALUE_UNSET;
    return value == VALUE_UNSET && fact->of == OF_PAIR && foe == NOBODY && !fact->fallback ? VALUE_NONE
                                                                                           : value;
}

static bool armies_act(const Ruleset *rules)
{
    bool any = rules->deck_count > 0;
    for (int i = 0; i < rules->verb_count; i++)
        any |= rules->verbs[i].actor != ACTOR_UNIT;
    return any;
}

/* A card, or an order for the whole side, may yet change it before a unit acts. */
static int of_army(Query *query, int self, int foe, int index)
{
    const Battlefield *field = query->field;
    bool is_deck = field->rules->facts[index].is_deck;
    const Order *order = is_deck ? query_order_of(query, self) : NULL;
    if (order && order_preset(order, index) != VALUE_UNSET)
        return order_preset(order, index);
    if (query->occasion.prechecking)
        query->read_mutable |= is_deck || (entity_is_unit(field->scenario, self) && armies_act(field->rules));
    return stored_get(field->position, self, foe, index);
}

/* In a precheck, the battle stands in for a target that is not yet known. */
static bool concerns_unknown_target(const Scenario *scenario, const Fact *fact, int self, int foe)
{
    bool concerns_foe = fact->of == OF_PAIR || fact->of == OF_CONTACT || fact->engine == ENGINE_TOUCHING ||
                        fact->engine == ENGINE_ATTACKER || fact->engine == ENGINE_FRIEND;
    return self == entity_of_battle(scenario) || (concerns_foe && foe == entity_of_battle(scenario));
}

int query_get(World *world, int self, int foe, int index)
{
    Query *query = (Query *)world;
    const Battlefield *field = query->field;
    const Fact *fact = &world->rules->facts[index];
    if (query->occasion.prechecking)
        query->read_mutable |= concerns_unknown_target(field->scenario, fact, self, foe);
    switch (fact->of) {
    case OF_UNIT:
        if (entity_is_unit(field->scenario, self))
            return position_get(field->position, self, index);
        return fact->fallback ? VALUE_UNSET : VALUE_NONE;
    case OF_ORDER:
        return preset(query, self, index);
    case OF_COMMAND:
    case OF_SIDE:
    case OF_BATTLE:
        return of_army(query, self, foe, index);
    case OF_SITUATION:
    case OF_PAIR:
    case OF_CONTACT:
    case OF_PLACE:
    case OF_EDGE:
        return measured(query, self, foe, index);
    case OF_ENGINE:
        return supplied(query, self, foe, index);
    case OF_STEP:
    case OF_DERIVED:
        break;
    }
    return VALUE_UNSET;
}

static void set_preset(const OrderBook *book, int unit, int fact, int value)
{
    for (int slot = 0; slot < book->rules->verb_count; slot++) {
        Order *order = book_slots(book, unit)[slot];
        for (int i = 0; order && !order->standing && i < order->presets.count; i += 2)
            if (order->presets.items[i] == fact)
                order->presets.items[i + 1] = value;
    }
}

void query_set(World *world, int self, int foe, int fact, int value)
{
    Battlefield *field = ((Query *)world)->field;
    Scope of = field->rules->facts[fact].of;
    bool is_unit = entity_is_unit(field->scenario, self);
    const BoardRules *board = field->rules->board;
    field->sight_stale |= of == OF_PLACE || (board && (board->sees || board->conceals || board->identifies));
    measures_spend(field->measures, field->clock.bound, self, foe, fact);
    if (is_unit && of == OF_PLACE)
        measures_spend(field->measures, field->clock.bound, field->position->units[self].place, foe, fact);
    if (is_unit && of == OF_ORDER)
        set_preset(field->book, self, fact, value);
    else
        stored_set(field->position, self, foe, fact, value);
}
