/* After each bound: who holds the objectives, and whether the battle is over. */
#include "battle/engine.h"

static int sole_occupier(const Engine *engine, const Place *place)
{
    const Position *position = engine->position;
    bool present[SIDE_COUNT] = {false, false};
    for (int i = 0; i < place->cells.count; i++)
        for (int unit = position->first_in_cell[place->cells.items[i]]; unit != NOBODY;
             unit = position->units[unit].next_in_cell)
            present[engine->scenario->units[unit].side] = true;
    return present[0] == present[1] ? NO_SIDE : present[1];
}

static void take_objectives(Engine *engine)
{
    const Scenario *scenario = engine->scenario;
    for (int i = 0; engine->grid && i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        int side = sole_occupier(engine, &scenario->places[objective->place]);
        if (side == NO_SIDE || side == engine->position->holders[i])
            continue;
        engine->position->holders[i] = side;
        Event *event = engine_say(engine, EVENT_OBJECTIVE, entity_of_side(scenario, side), "takes %s",
                                  scenario->places[objective->place].name);
        if (!event)
            continue;
        event->b = entity_of_place(scenario, objective->place);
        for (int told = 0; told < SIDE_COUNT; told++)
            event->seen_by[told] = !objective->secret || objective->side == told;
    }
}

static bool is_beaten(Engine *engine, int side)
{
    const Scenario *scenario = engine->scenario;
    bool any_left = false;
    for (int unit = 0; !any_left && unit < scenario->unit_count; unit++)
        any_left = scenario->units[unit].side == side && engine->position->units[unit].state != UNIT_GONE;
    return !any_left || engine_holds(engine, engine->rules->victory.loses, entity_of_side(scenario, side),
                                     entity_of_side(scenario, !side));
}

static int score_of(Engine *engine, int side)
{
    const Scenario *scenario = engine->scenario;
    int score = engine_value(engine, engine->rules->victory.score, entity_of_side(scenario, side),
                             entity_of_side(scenario, !side), 0, 0);
    return score == VALUE_NONE ? 0 : score;
}

void victory_judge(Engine *engine, bool last_bound)
{
    const Scenario *scenario = engine->scenario;
    Position *position = engine->position;
    take_objectives(engine);
    bool beaten[] = {is_beaten(engine, 0), is_beaten(engine, 1)};
    position->over =
        beaten[0] || beaten[1] || (last_bound && scenario->turns > 0 && position->turn >= scenario->turns);
    if (!position->over)
        return;
    g_autofree char *why = NULL;
    if (beaten[0] != beaten[1]) {
        position->winner = beaten[0];
        why = g_strdup_printf("the other side, %s, is beaten", scenario->sides[!position->winner].name);
    } else {
        int scores[] = {score_of(engine, 0), score_of(engine, 1)};
        position->winner = scores[0] == scores[1] ? NO_SIDE : scores[1] > scores[0];
        why = g_strdup_printf("%s, and the score is %s %d, %s %d",
                              beaten[0] ? "both sides are beaten" : "the last turn is over",
                              scenario->sides[0].name, scores[0], scenario->sides[1].name, scores[1]);
    }
    Event *event = position->winner == NO_SIDE
                       ? engine_say(engine, EVENT_RESULT, NOBODY, "The battle is drawn: %s.", why)
                       : engine_say(engine, EVENT_RESULT, NOBODY, "Victory to %s: %s.",
                                    scenario->sides[position->winner].name, why);
    if (event)
        event->mark = &engine->rules->victory.mark;
}
