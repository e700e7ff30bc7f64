/* The members of roles: those that a rule set declares, and those that the engine supplies. */
#include "battle/engine.h"

enum { UNITS_PER_CELL = 4 }; /* that can be ruled out in the time that it takes to look in a cell */

static void add_occupants(const Engine *engine, int cell, int apart_from, Ints *out)
{
    const Position *position = engine->position;
    for (int unit = position->first_in_cell[cell]; unit != NOBODY; unit = position->units[unit].next_in_cell)
        if (unit != apart_from)
            ints_add(out, unit);
}

/* With NO_CELL for `centre`, all of them. */
static void sift_units_near(const Engine *engine, int entity, int centre, int radius, Ints *out)
{
    const Unit *units = engine->position->units;
    /* Cells are numbered row by row, so most units are ruled out by their cell's number alone. */
    gint64 band = centre == NO_CELL ? INT_MAX : ((gint64)radius + 1) * engine->grid->width;
    for (int unit = 0, count = engine->scenario->unit_count; unit < count; unit++)
        if (abs(units[unit].cell - centre) < band && unit != entity && units[unit].state == UNIT_IN_PLAY &&
            (centre == NO_CELL || grid_steps(engine->grid, centre, units[unit].cell) <= radius))
            ints_add(out, unit);
}

void lists_units_near(const Engine *engine, int entity, int radius, Ints *out)
{
    int centre = engine->grid && radius != ANY_RADIUS ? position_cell_of(engine->position, entity) : NO_CELL;
    gint64 across = 2 * (gint64)radius + 1;
    if (centre == NO_CELL || across * across > engine->scenario->unit_count / UNITS_PER_CELL) {
        sift_units_near(engine, entity, centre, radius, out);
        return;
    }
    /* The cells are gathered in `out` itself, and their units then moved down over them. */
    int start = out->count;
    grid_within(engine->grid, centre, radius, out);
    int end = out->count;
    for (int i = start; i < end; i++)
        add_occupants(engine, out->items[i], entity, out);
    for (int i = end; i < out->count; i++)
        out->items[start + i - end] = out->items[i];
    out->count -= end - start;
    ints_sort(out, start);
}

static void add_by_side(Engine *engine, EngineRole which, int self, int radius, Ints *out)
{
    int side = entity_side(engine->scenario, self);
    int kept = out->count;
    int start = out->count;
    lists_units_near(engine, self, radius, out);
    for (int i = start; i < out->count; i++) {
        int other = engine->scenario->units[out->items[i]].side;
        if (which == ENGINE_UNITS || (side != NO_SIDE && (other == side) == (which == ENGINE_FRIENDS)))
            out->items[kept++] = out->items[i];
    }
    out->count = kept;
}

static void add_threats(const Engine *engine, int unit, Ints *out)
{
    int start = out->count;
    const Ints *threats = &engine->notes[unit].threats;
    for (int i = 0; i < threats->count; i++) {
        int other = threats->items[i];
        bool aims = false;
        for (int slot = 0; slot < engine->rules->verb_count; slot++) {
            const Order *order = engine_slots(engine, other)[slot];
            aims |= order_is_live(order) && order->target == unit && engine_in_bound(engine, order);
        }
        if (aims && engine_in_play(engine, other))
            ints_add(out, other);
    }
    ints_sort(out, start);
}

static const Order *in_hand_for(const Engine *engine, int unit)
{
    return engine->in_hand && ints_has(&engine->in_hand->units, unit) ? engine->in_hand : NULL;
}

static int target_of(const Engine *engine, int unit)
{
    const Order *order = in_hand_for(engine, unit);
    for (int slot = 0; (!order_is_live(order) || order->target == NOBODY) && slot < engine->rules->verb_count;
         slot++)
        order = engine_slots(engine, unit)[slot];
    return order_is_live(order) ? order->target : NOBODY;
}

static int leader_of(const Engine *engine, int entity)
{
    const Scenario *scenario = engine->scenario;
    int index = 0;
    EntityKind kind = entity_kind(scenario, entity, &index);
    int leader = kind == KIND_UNIT      ? scenario->commands[scenario->units[index].command].leader
                 : kind == KIND_COMMAND ? scenario->commands[index].leader
                                        : NOBODY;
    int side = entity_side(scenario, entity);
    return (leader == NOBODY || !engine_in_play(engine, leader)) && side != NO_SIDE
               ? scenario->sides[side].chief
               : leader;
}

static void add_in_play(const Engine *engine, int entity, Ints *out)
{
    if (entity != NOBODY && engine_in_play(engine, entity))
        ints_add(out, entity);
}

static void add_sharing_place(const Engine *engine, int self, Ints *out)
{
    const Scenario *scenario = engine->scenario;
    int index = 0;
    EntityKind kind = entity_kind(scenario, self, &index);
    if (!engine->grid) {
        int place = kind == KIND_UNIT ? engine->position->units[self].place : self;
        for (int unit = 0; place != NOBODY && unit < scenario->unit_count; unit++)
            if (unit != self && engine->position->units[unit].place == place)
                add_in_play(engine, unit, out);
    } else if (kind == KIND_PLACE) {
        for (int i = 0; i < scenario->places[index].cells.count; i++)
            add_occupants(engine, scenario->places[index].cells.items[i], NOBODY, out);
    } else if (position_cell_of(engine->position, self) != NO_CELL) {
        add_occupants(engine, position_cell_of(engine->position, self), self, out);
    }
}

static void add_from_map(const Engine *engine, EngineRole which, int self, int foe, int radius, Ints *out)
{
    int from = engine->grid ? ground_cell(engine, self, foe) : NO_CELL;
    int to = engine->grid ? ground_cell(engine, foe, self) : NO_CELL;
    int start = out->count;
    if (which == ENGINE_PLACES && from != NO_CELL) {
        grid_within(engine->grid, from, radius == ANY_RADIUS ? 1 : radius, out);
        for (int i = start; i < out->count; i++)
            out->items[i] = entity_of_cell(engine->scenario, out->items[i]);
    }
    int steps =
        which == ENGINE_BETWEEN && from != NO_CELL && to != NO_CELL ? grid_steps(engine->grid, from, to) : 0;
    for (int step = 1; step < steps; step++) {
        int cells[2];
        grid_line_cells(engine->grid, from, to, step, cells);
        for (int i = 0; i < 1 + (cells[0] != cells[1]); i++)
            if (cells[i] != NO_CELL)
                add_occupants(engine, cells[i], NOBODY, out);
    }
}

static void add_supplied(Engine *engine, EngineRole which, int self, int foe, int radius, Ints *out)
{
    const Scenario *scenario = engine->scenario;
    bool is_unit = entity_is_unit(scenario, self);
    const GArray *contacts = is_unit ? engine->position->units[self].contacts : NULL;
    const Order *order = in_hand_for(engine, self);
    switch (which) {
    case ENGINE_ARMY:
        for (int unit = 0, side = entity_side(scenario, self); unit < scenario->unit_count; unit++)
            if (scenario->units[unit].side == side && engine->position->units[unit].state != UNIT_UNKNOWN)
                ints_add(out, unit);
        return;
    case ENGINE_OPPONENTS:
        for (guint i = 0; contacts && i < contacts->len; i++)
            ints_add(out, g_array_index(contacts, Contact, i).other);
        return;
    case ENGINE_GROUP:
        for (int i = 0; order && i < order->units.count; i++)
            add_in_play(engine, order->units.items[i] == self ? NOBODY : order->units.items[i], out);
        return;
    case ENGINE_LEADER:
        add_in_play(engine, leader_of(engine, self), out);
        return;
    case ENGINE_TARGET:
        engine->unsettled |= !order || order->target == NOBODY;
        add_in_play(engine, is_unit ? target_of(engine, self) : NOBODY, out);
        return;
    default:
        break;
    }
    /* The rest turn on where others stand or what they were told, which a first trial must not. */
    engine->unsettled = true;
    if (which == ENGINE_THREATS && is_unit)
        add_threats(engine, self, out);
    else if (which == ENGINE_OCCUPANTS)
        add_sharing_place(engine, self, out);
    else if (which == ENGINE_BETWEEN || which == ENGINE_PLACES)
        add_from_map(engine, which, self, foe, radius, out);
    else if (which != ENGINE_THREATS)
        add_by_side(engine, which, self, radius, out);
}

static bool add_linked(const Engine *engine, const Ints *pairs, int role, Ints *out)
{
    int start = out->count;
    for (int i = 0; i < pairs->count; i += 2)
        if (pairs->items[i] == role)
            add_in_play(engine, pairs->items[i + 1], out);
    return out->count > start;
}

/* What a step would cost may turn on who is near, and a plan must not. */
static void drop_unseen(const Engine *engine, int start, Ints *out)
{
    int kept = start;
    for (int i = start; i < out->count; i++)
        if (fog_knows(engine, engine->planner, out->items[i]))
            out->items[kept++] = out->items[i];
    out->count = kept;
}

bool lists_members(World *world, int self, int foe, int index, int radius, Ints *out)
{
    Engine *engine = (Engine *)world;
    const Role *role = &world->rules->roles[index];
    engine->unsettled |= self == entity_of_battle(engine->scenario);
    int start = out->count;
    if (role->engine != ENGINE_NO_ROLE) {
        add_supplied(engine, role->engine, self, foe, radius, out);
        if (engine->planner != NO_SIDE)
            drop_unseen(engine, start, out);
        return true;
    }
    if (!entity_is_unit(engine->scenario, self))
        return false;
    if (index == engine->combine && (self == engine->leads[0] || self == engine->leads[1])) {
        const Ints *helpers = engine->helpers[self != engine->leads[0]];
        for (int i = 0; helpers && i < MIN(helpers->count, role->max); i++)
            ints_add(out, helpers->items[i]);
        return true;
    }
    const Order *order = in_hand_for(engine, self);
    const Unit *unit = &engine->position->units[self];
    if (role->inverse >= 0 && add_linked(engine, &unit->backlinks, role->inverse, out)) {
        ints_sort(out, start);
        return true;
    }
    return (order && add_linked(engine, &order->links, index, out)) ||
           add_linked(engine, &unit->links, index, out);
}
