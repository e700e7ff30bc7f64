/* Orders for a whole side or command. */
#include "battle/orders/reading_private.h"

#include "base/text.h"
#include "battle/phrases/card_names.h"
#include "rules/model/names.h"

enum { LONGEST_NAME_IN_WORDS = 8 };

static const Verb *army_verb_at(const Reading *reading)
{
    const Ruleset *rules = reading->scenario->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (int i = 0; verb->actor != ACTOR_UNIT && i < verb->form_count; i++)
            if (read_begins_form(reading, &verb->forms[i]))
                return verb;
    return NULL;
}

static bool may_order(const Sender *sender, const Scenario *scenario, int command)
{
    const Command *info = &scenario->commands[command];
    return info->side == sender->side &&
           (sender->whole_side || scenario->players[sender->player].command == (info->player ? command : -1));
}

/* The command that `named` is or belongs to, or else the sender's only one. */
static char *find_command(const Sender *sender, const Scenario *scenario, int named, int *entity)
{
    int wanted = actor_of(scenario, ACTOR_COMMAND, named), count = 0;
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int i = 0; i < scenario->command_count; i++) {
        if (!may_order(sender, scenario, i) || (wanted != NOBODY && wanted != entity_of_command(scenario, i)))
            continue;
        *entity = entity_of_command(scenario, i);
        text_append_item(ids, " or ", scenario->commands[i].id);
        count++;
        if (scenario->commands[i].implicit && named == entity_of_side(scenario, sender->side))
            return NULL;
    }
    if (count == 0)
        return g_strdup("this order is for a command, and that is not one of yours");
    return count == 1 ? NULL : g_strdup_printf("begin with the command that this is for: %s", ids->str);
}

/* Takes the name of the sender's side, or of any part of it; or "I" or "we". */
static int take_speaker(Reading *reading)
{
    const Scenario *scenario = reading->scenario;
    for (int span = MIN(LONGEST_NAME_IN_WORDS, reading->end - reading->at); span > 0; span--) {
        g_autofree char *words = reading_words(reading, span);
        const Ints *found = scenario_find(scenario, words);
        for (int i = found ? found->count - 1 : -1; i >= 0; i--)
            if (entity_side(scenario, found->items[i]) == reading->side) {
                reading->at += span;
                return found->items[i];
            }
    }
    reading->at += NAMES_AMONG(reading_peek(reading), "i we i'll we'll");
    return NOBODY;
}

/* The one verb that plays a card and says no more, if the line is only the name of one. */
static const Verb *verb_for_bare_card(Reading reading, int *card)
{
    const Ruleset *rules = reading.scenario->rules;
    const Verb *found = NULL;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        Reading ahead = reading;
        int named = verb->actor == ACTOR_UNIT || verb->deck < 0
                        ? -1
                        : read_card_name(&ahead, &rules->facts[rules->decks[verb->deck].fact], &(Ints){0});
        if (named < 0 || ahead.at < ahead.end || verb->discards || form_has_word(verb->forms, WORD_TARGET))
            continue;
        if (found)
            return NULL;
        found = verb;
        *card = named;
    }
    return found;
}

static char *refuse_extras(const Order *order)
{
    if (ints_has(&order->targets, TARGET_NEAREST))
        return g_strdup("only a unit has a nearest enemy: name the target");
    return order->claims ? g_strdup("only an order for a unit can declare what is so on the table") : NULL;
}

bool read_army_order(const Sender *sender, Reading reading, guint first)
{
    const Scenario *scenario = reading.scenario;
    bool always = reading_take(&reading, "always");
    int named = army_verb_at(&reading) ? NOBODY : take_speaker(&reading), card = -1;
    reading.at += reading_is(&reading, "will") || reading_is(&reading, "to");
    const Verb *verb = named == NOBODY ? verb_for_bare_card(reading, &card) : NULL;
    bool is_bare = verb != NULL;
    if (!verb && !(verb = army_verb_at(&reading)))
        return false;
    g_ptr_array_set_size(sender->orders->all, (gint)first);
    Order *order = sender_add_order(sender, ORDER_UNREAD);
    int actor = entity_of_side(scenario, sender->side);
    char *fault = verb->actor == ACTOR_COMMAND ? find_command(sender, scenario, named, &actor) : NULL;
    ints_add(&order->units, actor);
    if (!fault && always)
        fault = g_strdup("an order for a side or command is for one turn: leave out 'always'");
    if (!fault && is_bare) {
        order->verb = (int)(verb - scenario->rules->verbs);
        order->kind = ORDER_VERB;
        ints_add_pair(&order->presets, scenario->rules->decks[verb->deck].fact, card);
    } else if (!fault && !(fault = read_verb(&reading, order))) {
        fault = refuse_extras(order);
    }
    if (fault)
        order_refuse(order, fault);
    return true;
}
