#include "battle/effects/choices.h"

#include "battle/effects/presets.h"
#include "battle/field/view.h"
#include "battle/orders/choice_words.h"

struct Choices {
    Battlefield *field;
    Presets *presets;
    GPtrArray *replies; /* of Order */
    bool asks;
    int *asked;        /* for each player, how many questions so far */
    bool *passed_over; /* likewise */
};

Choices *choices_new(Battlefield *field, Orders *orders, bool asks)
{
    int players = field->scenario->player_count;
    Choices *choices = g_new(Choices, 1);
    *choices = (Choices){field, presets_new(field, orders), g_ptr_array_new(),
                         asks,  g_new0(int, players),       g_new0(bool, players)};
    for (guint i = 0; i < orders->all->len; i++) {
        Order *order = orders->all->pdata[i];
        if (order->kind == ORDER_REPLY && order->fate == FATE_WAITING)
            g_ptr_array_add(choices->replies, order);
        else if (order->kind == ORDER_PASS && order->fate != FATE_REFUSED)
            choices->passed_over[order->to] = true;
    }
    return choices;
}

void choices_free(Choices *choices)
{
    presets_free(choices->presets);
    g_ptr_array_unref(choices->replies);
    g_free(choices->asked);
    g_free(choices->passed_over);
    g_free(choices);
}

int choices_player(const Scenario *scenario, int entity)
{
    int side = entity == NOBODY ? NO_SIDE : entity_side(scenario, entity), index = 0;
    if (side == NO_SIDE || entity_is_unit(scenario, entity))
        return side == NO_SIDE ? -1 : scenario_player_of(scenario, entity);
    int command = entity_kind(scenario, entity, &index) == KIND_COMMAND ? index : -1;
    int chief = scenario->sides[side].chief, first = -1;
    for (int player = scenario->player_count; player-- > 0;) {
        if (scenario->players[player].side == side && scenario->players[player].command == command)
            return player;
        first = scenario->players[player].side == side ? player : first;
    }
    if (command >= 0)
        return choices_player(scenario, entity_of_side(scenario, side));
    return chief == NOBODY ? first : scenario_player_of(scenario, chief);
}

Cause *choices_judge_reply(const Position *position, int player, const Decision *decision, const char *words,
                           int *value)
{
    const Scenario *scenario = position->scenario;
    const Choice *choice = &scenario->rules->choices[decision->choice];
    int side = scenario->players[player].side;
    g_autoptr(Position) view = position_view_for_reading(position, side);
    if (choice_read_answer(view ? view : position, side, choice, words, value) &&
        ints_has(&decision->among, *value))
        return NULL;
    *value = decision->value;
    return g_ascii_strcasecmp(words, "default") == 0
               ? NULL
               : CAUSE(CAUSE_NOT_OFFERED, .text = choice_values_wording(view ? view->scenario : scenario,
                                                                        choice, &decision->among));
}

/* Of two replies to one question the first holds, since more of the turn may have been seen since. */
static bool take_reply(const Choices *choices, int player, int number, Decision *decision)
{
    const Order *taken = NULL;
    int usual = decision->value, answer = usual;
    for (guint i = 0; i < choices->replies->len; i++) {
        Order *reply = choices->replies->pdata[i];
        if (reply->player != player || reply->number != number)
            continue;
        int value = 0;
        Cause *fault = choices_judge_reply(choices->field->position, player, decision, reply->words, &value);
        if (!fault && taken && value != answer)
            fault =
                CAUSE(CAUSE_WORDS, .text = g_strdup_printf("it is answered already, by '%s'", taken->text));
        order_settle(reply, fault ? FATE_REFUSED : FATE_DONE, fault);
        answer = fault ? answer : value;
        taken = fault || taken ? taken : reply;
    }
    decision->value = answer;
    decision->how = taken ? DECIDED_BY_ANSWER : decision->how;
    return taken != NULL;
}

/* False, and it is left as it was, if he can see none of what is offered. */
static bool keep_to_known(const Position *position, int side, Decision *decision)
{
    Ints *among = &decision->among;
    int kept = 0;
    for (int i = 0; i < among->count; i++)
        if (among->items[i] == VALUE_NONE || position_knows(position, side, among->items[i]))
            among->items[kept++] = among->items[i];
    if (kept == 0)
        return false;
    among->count = kept;
    decision->value = ints_has(among, decision->value) ? decision->value : among->items[0];
    return true;
}

int choices_settle(Choices *choices, const Ints *fellows, Decision *decision)
{
    const Battlefield *field = choices->field;
    int player = choices_player(field->scenario, decision->chooser);
    if (player < 0 || (field->rules->choices[decision->choice].kind == CHOOSE_UNIT &&
                       !keep_to_known(field->position, field->scenario->players[player].side, decision)))
        return 0;
    if (presets_settle(choices->presets, player, fellows, decision) || !choices->asks ||
        decision->among.count < 2 || !ints_has(&field->scenario->asked, decision->choice))
        return 0;
    int number = ++choices->asked[player];
    return take_reply(choices, player, number, decision) || choices->passed_over[player] ? 0 : number;
}

void choices_close_turn(Choices *choices)
{
    presets_close_turn(choices->presets);
    for (guint i = 0; i < choices->replies->len; i++)
        if (((Order *)choices->replies->pdata[i])->fate == FATE_WAITING)
            order_settle(choices->replies->pdata[i], FATE_FAILED, CAUSE(CAUSE_NOT_ASKED));
}
