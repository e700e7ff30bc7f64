/* A player's lines about choices: presets, and replies to the turn's questions. */
#include "battle/orders/reading_private.h"

#include "base/text.h"
#include "battle/orders/choice_words.h"

bool read_reply(const Sender *sender, Reading reading)
{
    int number = 0;
    if (reading.scenario->rules->choice_count == 0 || !reading_take(&reading, "answer") ||
        !text_to_int(reading_peek(&reading), &number) || number < 1)
        return false;
    reading.at++;
    Order *order = sender_add_order(sender, ORDER_REPLY);
    order->number = number;
    order->words = reading_rest(&reading, order);
    /* The form's question mark may well be left in beside the answer. */
    g_strstrip(g_strdelimit(order->words, "?", ' '));
    if (!*order->words)
        order_refuse(order, g_strdup("put the answer in place of the question mark"));
    return true;
}

static bool is_cancelling(Reading reading, bool bare)
{
    if (!reading_take(&reading, "cancel"))
        return false;
    bool says = reading_take_any(&reading, "choices choice");
    return (says || bare) && reading.at == reading.end && reading.scenario->rules->choice_count > 0;
}

/* Takes the "always choose" that begins a preset. */
static bool take_opening(Reading *reading, bool *standing)
{
    Reading ahead = *reading;
    reading_take_any(&ahead, "will to");
    *standing = reading_take(&ahead, "always");
    if (!choice_is_next(&ahead))
        return false;
    reading->at = ahead.at + 1;
    return true;
}

bool read_preset_is_next(Reading reading)
{
    bool standing = false;
    return take_opening(&reading, &standing) || is_cancelling(reading, false);
}

static void read_preset_for(const Sender *sender, Reading reading, const Ints *units, int player)
{
    Order *order = sender_add_order(sender, ORDER_CHOICE);
    order->player = player;
    order->units = ints_copy(units);
    if (!take_opening(&reading, &order->standing))
        return;
    if (reading.end - reading.at > 1 &&
        g_ascii_strcasecmp(reading.tokens[reading.end - 1].text, "always") == 0) {
        order->standing = true;
        reading.end--;
    }
    char *fault = choice_read(&reading, order);
    if (!fault)
        return;
    order->kind = ORDER_UNREAD;
    order_refuse(order, fault);
}

void read_units_preset(const Sender *sender, Reading reading, const Ints *units)
{
    read_preset_for(sender, reading, units,
                    sender->whole_side ? scenario_player_of(reading.scenario, units->items[0])
                                       : sender->player);
}

bool read_general_preset(const Sender *sender, Reading reading)
{
    const Scenario *scenario = reading.scenario;
    int named = scenario_find_player(scenario, reading_peek(&reading));
    bool all = named < 0 && reading_take_any(&reading, "all everyone I we");
    if (all)
        reading_take(&reading, "units");
    reading.at += named >= 0;
    if (!read_preset_is_next(reading) && !(named >= 0 && is_cancelling(reading, true)))
        return false;
    bool any = false;
    for (int player = 0; player < scenario->player_count; player++) {
        bool his =
            sender->whole_side ? scenario->players[player].side == sender->side : player == sender->player;
        if (his && (named < 0 || named == player))
            read_preset_for(sender, reading, &(Ints){0}, player);
        any |= his && (named < 0 || named == player);
    }
    return any;
}
