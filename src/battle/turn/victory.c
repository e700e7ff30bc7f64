/* Whether the battle is over, and who has won. */
#include "battle/turn/objectives_private.h"

#include "battle/field/query.h"

/* It may go by a player's word, but not by a guess at who is near whom. */
static int value_for(Battlefield *field, Questions *questions, const Expr *expr, int side)
{
    g_auto(Query) query = query_begin(field, NULL);
    int value = query_value(&query, expr, entity_of_side(field->scenario, side),
                            entity_of_side(field->scenario, !side), 0, 0);
    query.unconfirmed = NO_CLAIM;
    questions_raise(questions, &query, &(EvalError){0}, &(Engagement){NOBODY, NOBODY, .procedure = -1});
    return value == VALUE_NONE ? 0 : value;
}

static bool is_beaten(Battlefield *field, Questions *questions, int side)
{
    bool any_left = false;
    for (int unit = 0; !any_left && unit < field->scenario->unit_count; unit++)
        any_left =
            field->scenario->units[unit].side == side && field->position->units[unit].state != UNIT_GONE;
    return !any_left || value_for(field, questions, field->rules->victory.loses, side) > 0;
}

void victory_judge(Battlefield *field, Questions *questions, const Journal *journal, bool last_bound)
{
    Position *position = field->position;
    Ending ending = {.beaten = {is_beaten(field, questions, 0), is_beaten(field, questions, 1)}};
    bool over = ending.beaten[0] || ending.beaten[1] ||
                (last_bound && field->scenario->turns > 0 && position->turn >= field->scenario->turns);
    bool by_score = ending.beaten[0] == ending.beaten[1];
    for (int side = 0; over && by_score && side < SIDE_COUNT; side++)
        ending.scores[side] = value_for(field, questions, field->rules->victory.score, side);
    position->over = over && !questions_waiting(questions);
    if (!position->over)
        return;
    objectives_disclose_all(position, journal);
    position->winner = ending.winner = !by_score ? ending.beaten[0]
                                       : ending.scores[0] == ending.scores[1]
                                           ? NO_SIDE
                                           : ending.scores[1] > ending.scores[0];
    Event *event = journal_add(journal, EVENT_RESULT, NOBODY, NOBODY);
    if (event) {
        event->ending = ending;
        event->mark = &field->rules->victory.mark;
    }
}

void victory_declare(Position *position, const Journal *journal, const Ending *ending)
{
    position->over = true;
    position->winner = ending->winner;
    objectives_disclose_all(position, journal);
    Event *event = journal_add(journal, EVENT_RESULT, NOBODY, NOBODY);
    if (event)
        event->ending = *ending;
}
