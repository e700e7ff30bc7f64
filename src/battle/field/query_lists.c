/* The members of roles: those that a rule set declares, and those that the engine supplies. */
#include "battle/field/query_private.h"

static void add_in_play(const Position *position, int entity, Ints *out)
{
    if (entity != NOBODY && position_in_play(position, entity))
        ints_add(out, entity);
}

static void add_near(Query *query, int self, int radius, Ints *out)
{
    const Battlefield *field = query->field;
    EntityKind kind = entity_kind(field->scenario, self, NULL);
    if (radius == ANY_RADIUS || !field->ground->radius_is_judged ||
        (kind != KIND_UNIT && kind != KIND_PLACE)) {
        field->ground->units_near(field->position, self, radius, out);
        return;
    }
    const Ints *said = measures_within(field->measures, query->occasion.bound, self, radius);
    for (int i = 0; said && i < said->count; i++)
        add_in_play(field->position, said->items[i], out);
    if (!said && query->unmeasured.centre == NOBODY)
        query->unmeasured = (Vicinity){self, radius};
}

static void add_by_side(Query *query, EngineRole which, int self, int radius, Ints *out)
{
    const Battlefield *field = query->field;
    int side = entity_side(field->scenario, self);
    int kept = out->count;
    add_near(query, self, radius, out);
    for (int i = kept; i < out->count; i++) {
        int other = field->scenario->units[out->items[i]].side;
        if (which == ENGINE_UNITS || (side != NO_SIDE && (other == side) == (which == ENGINE_FRIENDS)))
            out->items[kept++] = out->items[i];
    }
    out->count = kept;
}

static void add_threats(const Query *query, int unit, Ints *out)
{
    const OrderBook *book = query->field->book;
    int start = out->count;
    for (int i = 0; i < book->threats[unit].count; i++) {
        int other = book->threats[unit].items[i];
        bool aims = false;
        for (int slot = 0; slot < book->rules->verb_count; slot++) {
            const Order *order = book_slots(book, other)[slot];
            aims |= order_is_live(order) && order_aims_at(order, unit) &&
                    order_acts_in(order, book->rules, query->occasion.bound);
        }
        add_in_play(book->position, aims ? other : NOBODY, out);
    }
    ints_sort(out, start);
}

static int target_of(const Query *query, int unit)
{
    const OrderBook *book = query->field->book;
    const Order *order = query_order_of(query, unit);
    for (int slot = 0; (!order_is_live(order) || order->target == NOBODY) && slot < book->rules->verb_count;
         slot++)
        order = book_slots(book, unit)[slot];
    return order_is_live(order) ? order->target : NOBODY;
}

static int leader_of(const Position *position, int entity)
{
    const Scenario *scenario = position->scenario;
    int index = 0;
    EntityKind kind = entity_kind(scenario, entity, &index);
    int leader = kind == KIND_UNIT      ? scenario->commands[scenario->units[index].command].leader
                 : kind == KIND_COMMAND ? scenario->commands[index].leader
                                        : NOBODY;
    int side = entity_side(scenario, entity);
    return (leader == NOBODY || !position_in_play(position, leader)) && side != NO_SIDE
               ? scenario->sides[side].chief
               : leader;
}

/* Says whether they turn on where others stand or on what they were told, which may yet change. */
static bool add_supplied(Query *query, EngineRole which, int self, int foe, int radius, Ints *out)
{
    const Battlefield *field = query->field;
    const Position *position = field->position;
    bool is_unit = entity_is_unit(field->scenario, self);
    const GArray *contacts = is_unit ? position->units[self].contacts : NULL;
    const Order *order = query_order_of(query, self);
    switch (which) {
    case ENGINE_NO_ROLE:
        return false;
    case ENGINE_ARMY:
        for (int unit = 0, side = entity_side(field->scenario, self); unit < field->scenario->unit_count;
             unit++)
            if (field->scenario->units[unit].side == side && position->units[unit].state != UNIT_UNKNOWN)
                ints_add(out, unit);
        return false;
    case ENGINE_OPPONENTS:
        for (guint i = 0; contacts && i < contacts->len; i++)
            ints_add(out, g_array_index(contacts, Contact, i).other);
        return false;
    case ENGINE_GROUP:
        for (int i = 0; order && i < order->units.count; i++)
            add_in_play(position, order->units.items[i] == self ? NOBODY : order->units.items[i], out);
        return false;
    case ENGINE_LEADER:
        add_in_play(position, leader_of(position, self), out);
        return false;
    case ENGINE_TARGET:
        add_in_play(position, is_unit ? target_of(query, self) : NOBODY, out);
        return !order || order->target == NOBODY;
    case ENGINE_THREATS:
        if (is_unit)
            add_threats(query, self, out);
        break;
    case ENGINE_OCCUPANTS:
        field->ground->units_at(position, self, out);
        break;
    case ENGINE_BETWEEN:
        field->ground->units_between(position, self, foe, out);
        break;
    case ENGINE_PLACES:
        field->ground->spots_near(position, self, foe, radius == ANY_RADIUS ? 1 : radius, out);
        break;
    case ENGINE_FRIENDS:
    case ENGINE_ENEMIES:
    case ENGINE_UNITS:
        add_by_side(query, which, self, radius, out);
        break;
    }
    return true;
}

static bool add_linked(const Position *position, const Ints *pairs, int role, Ints *out)
{
    int start = out->count;
    for (int i = 0; i < pairs->count; i += 2)
        if (pairs->items[i] == role)
            add_in_play(position, pairs->items[i + 1], out);
    return out->count > start;
}

/* What a step would cost may turn on who is near, and a plan must not. */
static void drop_unseen(const Position *position, int side, int start, Ints *out)
{
    int kept = start;
    for (int i = start; i < out->count; i++)
        if (position_knows(position, side, out->items[i]))
            out->items[kept++] = out->items[i];
    out->count = kept;
}

/* Those that the current order, or the attack that it leads, engages beside this target. */
static bool add_further_targets(const Query *query, int target, int role, Ints *out)
{
    const Order *order = query->occasion.order;
    if (!order || order->kind != ORDER_VERB || order_verb(order, query->world.rules)->targets != role ||
        order->target != target)
        return false;
    const Ints *targets =
        query->helpers && query->helpers->targets ? query->helpers->targets : &order->engaged;
    int start = out->count;
    for (int i = 0; i < targets->count; i++)
        add_in_play(query->field->position, targets->items[i], out);
    return out->count > start;
}

bool query_members(World *world, int self, int foe, int index, int radius, Ints *out)
{
    Query *query = (Query *)world;
    const Position *position = query->field->position;
    const Role *role = &world->rules->roles[index];
    query->read_mutable |= self == entity_of_battle(position->scenario);
    int start = out->count;
    if (role->engine != ENGINE_NO_ROLE) {
        query->read_mutable |= add_supplied(query, role->engine, self, foe, radius, out);
        if (query->planner != NO_SIDE)
            drop_unseen(position, query->planner, start, out);
        return true;
    }
    if (add_further_targets(query, self, index, out))
        return true;
    if (!entity_is_unit(position->scenario, self))
        return false;
    const Helpers *combined = query->helpers;
    if (combined && index == combined->role && (self == combined->leads[0] || self == combined->leads[1])) {
        const Ints *helpers = combined->helpers[self != combined->leads[0]];
        for (int i = 0; helpers && i < MIN(helpers->count, role->max); i++)
            ints_add(out, helpers->items[i]);
        return true;
    }
    const Order *order = query_order_of(query, self);
    const Unit *unit = &position->units[self];
    if (role->inverse >= 0 && add_linked(position, &unit->backlinks, role->inverse, out)) {
        ints_sort(out, start);
        return true;
    }
    return (order && add_linked(position, &order->links, index, out)) ||
           add_linked(position, &unit->links, index, out);
}
