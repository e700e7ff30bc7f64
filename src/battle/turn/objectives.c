#include "battle/turn/objectives_private.h"

typedef enum { ABSENT, UNSEEN, SEEN } Presence;

static Presence presence_of(const Position *position, int objective, int side)
{
    g_auto(Ints) units = {0};
    position->scenario->ground->units_at(position, entity_of_objective(position->scenario, objective),
                                         &units);
    Presence presence = ABSENT;
    for (int i = 0; presence != SEEN && i < units.count; i++)
        if (position->scenario->units[units.items[i]].side == side)
            presence = position->units[units.items[i]].hidden ? UNSEEN : SEEN;
    return presence;
}

bool objectives_is_known(const Position *position, int index, int side)
{
    const Objective *objective = &position->scenario->objectives[index];
    return (!objective->secret || objective->side == side) &&
           position_holder_known(position, index, side) == position->holders[index];
}

void objectives_give(Position *position, int objective, int side)
{
    bool unseen =
        position->scenario->fog && side != NO_SIDE && presence_of(position, objective, side) == UNSEEN;
    position->supposed[objective] = unseen ? position_holder_known(position, objective, !side) : side;
    position->holders[objective] = side;
}

/* The holder is not told that it has been found out. */
static void record(const Position *position, const Journal *journal, int objective, bool discovered)
{
    int holder = position->holders[objective];
    Event *event = journal_add(journal, EVENT_OBJECTIVE, entity_of_side(position->scenario, holder),
                               entity_of_objective(position->scenario, objective));
    for (int side = 0; event && side < SIDE_COUNT; side++) {
        event->discovered = discovered;
        event->seen_by[side] =
            objectives_is_known(position, objective, side) && !(discovered && side == holder);
    }
}

static void disclose(Position *position, const Journal *journal, int objective)
{
    position->supposed[objective] = position->holders[objective];
    record(position, journal, objective, true);
}

static bool is_misjudged(const Position *position, int objective)
{
    int holder = position->holders[objective];
    return holder != NO_SIDE && position_holder_known(position, objective, !holder) != holder;
}

/* The side that alone has a unit to take it, or NO_SIDE. */
static int taker_of(const Position *position, int objective)
{
    const Scenario *scenario = position->scenario;
    g_auto(Ints) units = {0};
    scenario->ground->units_taking(position, entity_of_objective(scenario, objective), &units);
    bool present[SIDE_COUNT] = {false};
    for (int i = 0; i < units.count; i++)
        present[scenario->units[units.items[i]].side] = true;
    return present[0] == present[1] ? NO_SIDE : present[1];
}

void objectives_close_bound(Position *position, const Journal *journal)
{
    const Scenario *scenario = position->scenario;
    for (int i = 0; i < scenario->objective_count; i++) {
        int side = taker_of(position, i);
        if (side != NO_SIDE && side != position->holders[i]) {
            objectives_give(position, i, side);
            record(position, journal, i, false);
        } else if (is_misjudged(position, i) && presence_of(position, i, position->holders[i]) == SEEN) {
            disclose(position, journal, i);
        }
    }
}

void objectives_disclose_all(Position *position, const Journal *journal)
{
    for (int i = 0; i < position->scenario->objective_count; i++)
        if (is_misjudged(position, i))
            disclose(position, journal, i);
}
