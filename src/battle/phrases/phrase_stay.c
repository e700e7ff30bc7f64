/* The words of an order to stay. */
#include "battle/phrases/phrase_private.h"

/* "Hold the ridge" is to stay for a unit that is on it, and a move for one that is known not to be. */
static bool take_post(OrderPhrase *phrase, bool defends)
{
    OrderPhrase ahead = *phrase;
    int where = NOBODY;
    bool known = phrase_knows_whereabouts(phrase);
    bool in = vocabulary_take(&ahead.reading, SAYS_IN, NULL);
    if ((!in && !defends) || !phrase_take_name(&ahead, WANT_SPOT, &where))
        return false;
    if (!phrase_is_at(phrase, phrase->units, where) && (known || !in))
        return !(known && defends) &&
               phrase_doubt(&ahead, "it is not known to be at %s: write 'move to' it, or 'hold position'",
                            entity_name(ahead.reading.scenario, where));
    *phrase = ahead;
    return true;
}

bool phrase_read_stay(OrderPhrase *phrase, Order *order)
{
    Reading *reading = &phrase->reading;
    while (vocabulary_take(reading, SAYS_NOTHING, NULL))
        continue;
    bool defends = vocabulary_length(reading, SAYS_DEFEND, NULL) > 0;
    bool keeps = vocabulary_length(reading, SAYS_STAY, NULL) == 0;
    if (!vocabulary_take(reading, SAYS_STAY, NULL) && !vocabulary_take(reading, SAYS_DEFEND, NULL) &&
        !reading_take_any(reading, "keep maintain"))
        return false;
    int bare = reading->at;
    while (!phrase_is_over(phrase)) {
        Reading ahead = *reading;
        while (!vocabulary_length(&ahead, SAYS_STILL, NULL) && !vocabulary_length(&ahead, SAYS_AND, NULL) &&
               vocabulary_take(&ahead, SAYS_SMALL_WORD, NULL))
            continue;
        if (!phrase->has_moved && take_post(phrase, defends))
            continue;
        if (vocabulary_take(&ahead, SAYS_STILL, NULL))
            *reading = ahead;
        else if (!vocabulary_take(reading, SAYS_NOTHING, NULL))
            break;
    }
    order->kind = ORDER_CANCEL;
    order->stays = true;
    return (!keeps || reading->at > bare) && phrase_may_end(phrase);
}
