/* After each bound: whether the battle is over. */
#include "battle/engine.h"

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
    bool beaten[] = {is_beaten(engine, 0), is_beaten(engine, 1)};
    position->over =
        beaten[0] || beaten[1] || (last_bound && scenario->turns > 0 && position->turn >= scenario->turns);
    if (!position->over)
        return;
    objectives_disclose_all(engine);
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
