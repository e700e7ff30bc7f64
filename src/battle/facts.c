/* Where a battle keeps each kind of fact, and the facts that the engine itself supplies. */
#include "battle/engine.h"

static int preset_of(const Order *order, int fact)
{
    for (int i = 0; i < order->presets.count; i += 2)
        if (order->presets.items[i] == fact)
            return order->presets.items[i + 1];
    return VALUE_UNSET;
}

static int preset(const Engine *engine, int unit, int fact)
{
    if (!entity_is_unit(engine->scenario, unit))
        return VALUE_UNSET;
    int value = engine->in_hand && ints_has(&engine->in_hand->units, unit) ? preset_of(engine->in_hand, fact)
                                                                           : VALUE_UNSET;
    Order **slots = engine_slots(engine, unit);
    for (int i = 0; value == VALUE_UNSET && i < engine->rules->verb_count; i++)
        if (order_is_live(slots[i]))
            value = preset_of(slots[i], fact);
    return value;
}

int facts_direction(const Engine *engine, const Order *order, const char **word)
{
    for (int i = 0; order && i < order->presets.count; i += 2) {
        const Fact *fact = &engine->rules->facts[order->presets.items[i]];
        if (fact->engine != ENGINE_DIRECTION)
            continue;
        if (word)
            *word = fact->options[order->presets.items[i + 1]].id;
        return order->presets.items[i + 1];
    }
    return VALUE_UNSET;
}

static const Order *order_with_verb(const Engine *engine, int unit, int verb)
{
    if (!entity_is_unit(engine->scenario, unit))
        return NULL;
    const Order *order = engine->in_hand;
    if (!order || order->verb != verb || !ints_has(&order->units, unit))
        order = engine_slots(engine, unit)[engine->rules->verbs[verb].slot];
    return order_is_live(order) && order->verb == verb ? order : NULL;
}

static int contact_fact(Engine *engine, EngineFact what, int self, int foe)
{
    if (!entity_is_unit(engine->scenario, self))
        return false;
    if (what == ENGINE_ENGAGED)
        return position_engaged(engine->position, self);
    const Contact *contact = position_contact(engine->position, self, foe);
    return contact && (what == ENGINE_TOUCHING || contact->attacker);
}

static int supplied(Engine *engine, int self, int foe, int index)
{
    const Scenario *scenario = engine->scenario;
    const Fact *fact = &engine->rules->facts[index];
    int side = entity_side(scenario, self);
    switch (fact->engine) {
    case ENGINE_TURN:
        return engine->position->turn;
    case ENGINE_ON_MAP:
        return engine->grid != NULL;
    case ENGINE_ACTIVE:
        engine->unsettled |= scenario->both_bounds;
        return engine->bound == NO_SIDE || engine->bound == side;
    case ENGINE_GONE:
        return entity_is_unit(scenario, self) && engine->position->units[self].state == UNIT_GONE;
    case ENGINE_CHIEF:
        return side != NO_SIDE && scenario->sides[side].chief == self;
    case ENGINE_ENGAGED:
    case ENGINE_TOUCHING:
    case ENGINE_ATTACKER:
        return contact_fact(engine, fact->engine, self, foe);
    case ENGINE_FRIEND:
        return side != NO_SIDE && side == entity_side(scenario, foe);
    case ENGINE_IS_PLACE:
        return side == NO_SIDE;
    case ENGINE_OBJECTIVES:
        return objectives_points(engine, side);
    case ENGINE_ORDERED:
    case ENGINE_AIMS: {
        /* A first trial must not turn on which lines came before it, nor on the enemy's orders. */
        engine->unsettled = true;
        const Order *order = order_with_verb(engine, self, fact->verb);
        return order && (fact->engine == ENGINE_ORDERED || (order->target == foe && foe != NOBODY));
    }
    case ENGINE_DIRECTION:
        return MAX(preset(engine, self, index), DIRECTION_AHEAD);
    default:
        engine->unsettled |= engine->grid != NULL;
        return ground_measure(engine, fact->engine, self, foe);
    }
}

/* The entity that holds a command's, side's or battle's fact for `self`. */
static int holder_of(const Scenario *scenario, Scope of, int self)
{
    int side = entity_side(scenario, self);
    if (of == OF_BATTLE || side == NO_SIDE)
        return of == OF_BATTLE ? entity_of_battle(scenario) : NOBODY;
    if (of == OF_SIDE)
        return entity_of_side(scenario, side);
    if (entity_is_unit(scenario, self))
        return entity_of_command(scenario, scenario->units[self].command);
    for (int i = 0; self == entity_of_side(scenario, side) && i < scenario->command_count; i++)
        if (scenario->commands[i].side == side)
            return entity_of_command(scenario, i);
    return self;
}

static int remembered(Engine *engine, int self, int foe, int index)
{
    const Position *position = engine->position;
    Scope of = engine->rules->facts[index].of;
    bool is_unit = entity_is_unit(engine->scenario, self);
    int value = is_unit ? position_get_tie(position, self, foe, index) : VALUE_UNSET;
    if (of == OF_PAIR && value == VALUE_UNSET && entity_is_unit(engine->scenario, foe))
        value = position_get_tie(position, foe, self, index);
    if (value == VALUE_UNSET && of != OF_PAIR && of != OF_CONTACT &&
        self < entity_of_cell(engine->scenario, 0))
        value = position_get(position, self, index);
    return value;
}

static int on_map(Engine *engine, int self, int foe, int index)
{
    engine->unsettled = true;
    if (engine->rules->facts[index].of == OF_EDGE)
        return ground_edge(engine, self, foe, index);
    int cell = ground_cell(engine, self, foe);
    return cell == NO_CELL ? VALUE_NONE
                           : position_get(engine->position, entity_of_cell(engine->scenario, cell), index);
}

static int measured(Engine *engine, int self, int foe, int index)
{
    const Fact *fact = &engine->rules->facts[index];
    bool of_ground = fact->of == OF_PLACE || fact->of == OF_EDGE;
    engine->unsettled |= engine->measures_change;
    int value = engine->measures->len > 0 ? measures_get(engine, self, foe, index) : VALUE_UNSET;
    if (value != VALUE_UNSET)
        return value;
    if (of_ground && engine->grid)
        return on_map(engine, self, foe, index);
    value = remembered(engine, self, foe, index);
    int place = entity_is_unit(engine->scenario, self) ? engine->position->units[self].place : NOBODY;
    if (value == VALUE_UNSET && of_ground && place != NOBODY)
        value = measured(engine, place, foe, index);
    engine->unsettled |= value != VALUE_UNSET;
    return value == VALUE_UNSET && fact->of == OF_PAIR && foe == NOBODY && !fact->fallback ? VALUE_NONE
                                                                                           : value;
}

G_GNUC_NO_INLINE static int any_fact(Engine *engine, int self, int foe, int index)
{
    const Scenario *scenario = engine->scenario;
    const Fact *fact = &engine->rules->facts[index];
    /* In a first trial, the battle stands in for a target that is not yet known. */
    bool concerns_foe = fact->of == OF_PAIR || fact->of == OF_CONTACT || fact->engine == ENGINE_TOUCHING ||
                        fact->engine == ENGINE_ATTACKER || fact->engine == ENGINE_FRIEND;
    engine->unsettled |=
        self == entity_of_battle(scenario) || (concerns_foe && foe == entity_of_battle(scenario));
    switch (fact->of) {
    case OF_UNIT:
        return fact->fallback ? VALUE_UNSET : VALUE_NONE;
    case OF_ORDER:
        return preset(engine, self, index);
    case OF_COMMAND:
    case OF_SIDE:
    case OF_BATTLE: {
        int holder = holder_of(scenario, fact->of, self);
        return holder == NOBODY ? VALUE_NONE : position_get(engine->position, holder, index);
    }
    case OF_STEP:
    case OF_DERIVED:
        return VALUE_UNSET;
    case OF_ENGINE:
        return supplied(engine, self, foe, index);
    default:
        return measured(engine, self, foe, index);
    }
}

/* Nearly all that play reads is a unit's own fact or the ground's, so those take a short cut. */
int facts_get(World *world, int self, int foe, int index)
{
    Engine *engine = (Engine *)world;
    const Scenario *scenario = engine->scenario;
    Scope of = world->rules->facts[index].of;
    bool is_unit = entity_is_unit(scenario, self);
    if (of == OF_UNIT && is_unit)
        return position_get(engine->position, self, index);
    if (of == OF_PLACE && engine->measures->len == 0) {
        int cell = is_unit ? engine->position->units[self].cell : self - entity_of_cell(scenario, 0);
        engine->unsettled |= cell >= 0;
        if (cell >= 0)
            return position_get(engine->position, entity_of_cell(scenario, cell), index);
    }
    return any_fact(engine, self, foe, index);
}

void facts_store_tie(Position *position, int self, int foe, int fact, int value)
{
    const Scenario *scenario = position->scenario;
    bool swapped = scenario->rules->facts[fact].of == OF_PAIR && foe != NOBODY && foe < self;
    int owner = swapped ? foe : self;
    if (entity_is_unit(scenario, owner) && foe != NOBODY)
        position_set_tie(position, owner, swapped ? self : foe, fact, value);
}

static int place_under(Engine *engine, int self, int foe, int fact)
{
    if (engine->grid) {
        int cell = ground_cell(engine, self, foe);
        return cell == NO_CELL ? NOBODY : entity_of_cell(engine->scenario, cell);
    }
    if (!entity_is_unit(engine->scenario, self) || engine->position->units[self].place == NOBODY)
        return self;
    position_set(engine->position, self, fact, VALUE_UNSET);
    return engine->position->units[self].place;
}

static void set_preset(Engine *engine, int unit, int fact, int value)
{
    for (int slot = 0; entity_is_unit(engine->scenario, unit) && slot < engine->rules->verb_count; slot++) {
        Order *order = engine_slots(engine, unit)[slot];
        for (int i = 0; order && !order->standing && i < order->presets.count; i += 2)
            if (order->presets.items[i] == fact)
                order->presets.items[i + 1] = value;
    }
}

void facts_store(Engine *engine, int self, int foe, int index, int value)
{
    Position *position = engine->position;
    Scope of = engine->rules->facts[index].of;
    bool is_unit = entity_is_unit(engine->scenario, self);
    int holder = NOBODY;
    if (of == OF_PAIR || (of == OF_CONTACT && is_unit && position_contact(position, self, foe)))
        facts_store_tie(position, self, foe, index, value);
    else if (of == OF_ORDER)
        set_preset(engine, self, index, value);
    else if (of == OF_COMMAND || of == OF_SIDE || of == OF_BATTLE)
        holder = holder_of(engine->scenario, of, self);
    else if (of == OF_PLACE || (of == OF_EDGE && !engine->grid))
        holder = place_under(engine, self, foe, index);
    else if ((of == OF_UNIT || of == OF_SITUATION) && is_unit)
        holder = self;
    if (holder == NOBODY)
        return;
    position_set(position, holder, index, value);
    GArray *ties = is_unit ? position->units[self].ties : NULL;
    for (guint i = ties ? ties->len : 0; i-- > 0;)
        if (g_array_index(ties, Tie, i).fact == index)
            g_array_remove_index(ties, i);
}

void facts_set(World *world, int self, int foe, int index, int value)
{
    Engine *engine = (Engine *)world;
    engine->anyone_moved |=
        engine->grid && (world->rules->facts[index].of == OF_PLACE || world->rules->board->sees);
    measures_spend(engine, self, foe, index);
    if (entity_is_unit(engine->scenario, self) && world->rules->facts[index].of == OF_PLACE)
        measures_spend(engine, engine->position->units[self].place, foe, index);
    facts_store(engine, self, foe, index, value);
}
