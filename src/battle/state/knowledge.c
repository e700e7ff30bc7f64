/* What one side knows of: entities, players and events. */
#include "battle/state/events.h"

bool position_knows(const Position *position, int side, int entity)
{
    if (entity == NOBODY || entity_side(position->scenario, entity) != !side)
        return true;
    if (!entity_is_unit(position->scenario, entity))
        return !position->scenario->fog;
    const Unit *unit = &position->units[entity];
    return !unit->hidden && unit->state != UNIT_WAITING && unit->state != UNIT_UNKNOWN;
}

bool position_is_stranger(const Position *position, int side, int entity)
{
    const Scenario *scenario = position->scenario;
    return scenario_has_strangers(scenario) && entity_is_unit(scenario, entity) &&
           scenario->units[entity].side != side && !position->units[entity].identified;
}

const char *position_stranger_number(const Position *position, int side, int entity)
{
    return position_is_stranger(position, side, entity) ? position->scenario->units[entity].number : NULL;
}

Scenario *position_wording_for(const Position *position, int side)
{
    Scenario *scenario = position->scenario;
    g_autofree const Guise **guises = g_new0(const Guise *, scenario->unit_count + 1);
    bool any = false;
    for (int unit = 0; !scenario->whole && unit < scenario->unit_count; unit++) {
        if (position_stranger_number(position, side, unit))
            guises[unit] = guise_of(NULL);
        any |= guises[unit] != NULL;
    }
    return any ? scenario_disguised(scenario, guises) : scenario_ref(scenario);
}

bool position_is_unlearnt(const Position *position, int side, int entity, int fact)
{
    const Ruleset *rules = position->scenario->rules;
    return position_is_stranger(position, side, entity) &&
           !ints_among(rules->board->afar, rules->board->afar_count, fact) &&
           (rules->facts[fact].of == OF_UNIT || rules->facts[fact].engine == ENGINE_CHIEF);
}

int position_holder_known(const Position *position, int objective, int side)
{
    int holder = position->holders[objective];
    return !position->scenario->fog || holder == side ? holder : position->supposed[objective];
}

bool position_knows_command(const Position *position, int side, int command)
{
    const Scenario *scenario = position->scenario;
    if (scenario->commands[command].side != !side || side == NO_SIDE)
        return true;
    for (int i = 0; !scenario->fog && i < scenario->unit_count; i++)
        if (scenario->units[i].command == command && !position->units[i].hidden &&
            (position->units[i].state == UNIT_IN_PLAY || position->units[i].state == UNIT_GONE))
            return true;
    return false;
}

Player position_player_as_known(const Position *position, int side, int player)
{
    Player known = position->scenario->players[player];
    const Side *own = &position->scenario->sides[known.side];
    return known.command < 0 || position_knows_command(position, side, known.command)
               ? known
               : (Player){own->id, own->name, known.side, -1};
}

static bool told(const Event *event, const Scenario *scenario, int player)
{
    if (event->kind == EVENT_WORDS)
        return event->to == EVERYONE || event->to == player;
    return event->seen_by[scenario->players[player].side];
}

Events *events_view(const Events *events, const Scenario *scenario, int player)
{
    Events *view = g_ptr_array_new();
    for (guint i = 0; i < events->len; i++) {
        Event *event = events->pdata[i];
        Event *version = event->versions[scenario->players[player].side];
        if (told(event, scenario, player))
            g_ptr_array_add(view, version ? version : event);
    }
    return view;
}
