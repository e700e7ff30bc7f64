/* Who holds each objective, and under fog who the other side supposes does. */
#include "battle/engine.h"

typedef enum { ABSENT, UNSEEN, SEEN } Presence;

static Presence with_unit(const Engine *engine, Presence so_far, int unit, int side)
{
    if (engine->scenario->units[unit].side != side || !engine_in_play(engine, unit))
        return so_far;
    return so_far == SEEN || !engine->position->units[unit].hidden ? SEEN : UNSEEN;
}

static Presence presence_of(const Engine *engine, int objective, int side)
{
    const Scenario *scenario = engine->scenario;
    const Position *position = engine->position;
    int place = scenario->objectives[objective].place;
    const Ints *cells = &scenario->places[place].cells;
    Presence presence = ABSENT;
    for (int i = 0; engine->grid && i < cells->count; i++)
        for (int unit = position->first_in_cell[cells->items[i]]; unit != NOBODY;
             unit = position->units[unit].next_in_cell)
            presence = with_unit(engine, presence, unit, side);
    for (int unit = 0; !engine->grid && unit < scenario->unit_count; unit++)
        if (position->units[unit].place == entity_of_place(scenario, place))
            presence = with_unit(engine, presence, unit, side);
    return presence;
}

int objectives_holder_known(const Position *position, int objective, int side)
{
    int holder = position->holders[objective];
    return !position->scenario->fog || holder == side ? holder : position->supposed[objective];
}

bool objectives_is_known(const Engine *engine, int index, int side)
{
    const Objective *objective = &engine->scenario->objectives[index];
    return (!objective->secret || objective->side == side) &&
           objectives_holder_known(engine->position, index, side) == engine->position->holders[index];
}

void objectives_give(Engine *engine, int objective, int side)
{
    Position *position = engine->position;
    bool unseen = engine->scenario->fog && side != NO_SIDE && presence_of(engine, objective, side) == UNSEEN;
    position->supposed[objective] = unseen ? objectives_holder_known(position, objective, !side) : side;
    position->holders[objective] = side;
}

static Event *tell(Engine *engine, int objective, const char *verb)
{
    const Scenario *scenario = engine->scenario;
    int place = scenario->objectives[objective].place;
    int holder = entity_of_side(scenario, engine->position->holders[objective]);
    Event *event = engine_say(engine, EVENT_OBJECTIVE, holder, "%s %s", verb, scenario->places[place].name);
    if (!event)
        return NULL;
    event->b = entity_of_place(scenario, place);
    for (int side = 0; side < SIDE_COUNT; side++)
        event->seen_by[side] = objectives_is_known(engine, objective, side);
    return event;
}

/* The holder is not told that it has been found out. */
static void disclose(Engine *engine, int objective)
{
    int holder = engine->position->supposed[objective] = engine->position->holders[objective];
    Event *event = tell(engine, objective, "is found to hold");
    if (event)
        event->seen_by[holder] = false;
}

static bool is_misjudged(const Engine *engine, int objective)
{
    int holder = engine->position->holders[objective];
    return holder != NO_SIDE && objectives_holder_known(engine->position, objective, !holder) != holder;
}

static int sole_occupier(const Engine *engine, int objective)
{
    bool present[] = {presence_of(engine, objective, 0) != ABSENT,
                      presence_of(engine, objective, 1) != ABSENT};
    return present[0] == present[1] ? NO_SIDE : present[1];
}

void objectives_close_bound(Engine *engine)
{
    const int *holders = engine->position->holders;
    for (int i = 0; i < engine->scenario->objective_count; i++) {
        int side = engine->grid ? sole_occupier(engine, i) : NO_SIDE;
        if (side != NO_SIDE && side != holders[i]) {
            objectives_give(engine, i, side);
            tell(engine, i, "takes");
        } else if (is_misjudged(engine, i) && presence_of(engine, i, holders[i]) == SEEN) {
            disclose(engine, i);
        }
    }
}

void objectives_disclose_all(Engine *engine)
{
    for (int i = 0; i < engine->scenario->objective_count; i++)
        if (is_misjudged(engine, i))
            disclose(engine, i);
}

int objectives_points(const Engine *engine, int side)
{
    gint64 points = 0;
    for (int i = 0; i < engine->scenario->objective_count; i++) {
        const Objective *objective = &engine->scenario->objectives[i];
        if (side != NO_SIDE && engine->position->holders[i] == side && objective->side != !side)
            points += objective->points;
    }
    return (int)MIN(points, VALUE_MAX);
}
