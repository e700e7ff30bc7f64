#include "battle/field/field.h"

Battlefield *field_new(Position *position, const DiceKey *key, bool by_mail)
{
    Battlefield *field = g_new(Battlefield, 1);
    *field = (Battlefield){.position = position,
                           .scenario = position->scenario,
                           .rules = position->scenario->rules,
                           .ground = position->scenario->ground,
                           .clock = clock_start(position, key),
                           .book = book_new(position),
                           .blows = blows_new(position),
                           .measures = measures_new(position, by_mail),
                           .wordings = g_new0(Scenario *, SIDE_COUNT)};
    return field;
}

void field_free(Battlefield *field)
{
    if (!field)
        return;
    for (int side = 0; side < SIDE_COUNT; side++)
        g_clear_pointer(&field->wordings[side], scenario_unref);
    g_free(field->wordings);
    g_free(field->activated);
    clock_clear(&field->clock);
    blows_free(field->blows);
    book_free(field->book);
    measures_free(field->measures);
    g_free(field);
}

const Scenario *field_wording_for(const Battlefield *field, int side)
{
    if (side != NO_SIDE && !field->wordings[side])
        field->wordings[side] = position_wording_for(field->position, side);
    return side == NO_SIDE ? field->scenario : field->wordings[side];
}

Cause *field_forbids_contact(const Position *position, int attacker, int defender)
{
    const Scenario *scenario = position->scenario;
    CauseKind kind = scenario->ground->out_of_touch;
    if (!entity_is_unit(scenario, attacker) || !entity_is_unit(scenario, defender))
        kind = CAUSE_NOT_UNITS;
    else if (!position_in_play(position, attacker) || !position_in_play(position, defender))
        kind = CAUSE_NOT_IN_PLAY;
    else if (scenario->units[attacker].side == scenario->units[defender].side)
        kind = CAUSE_SAME_SIDE;
    else if (scenario->ground->may_touch(position, attacker, defender))
        return NULL;
    return CAUSE(CAUSE_CANNOT_TOUCH, .next = CAUSE(kind));
}
