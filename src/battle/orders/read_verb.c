/* Matching a player's words to the wordings that the rule set declares. Every form is tried; if none fits,
 * the one that got furthest says what was wrong. */
#include "battle/orders/reading_private.h"

#include "base/text.h"
#include "battle/phrases/card_names.h"
#include "battle/words/verb_sense.h"
#include "rules/model/names.h"

#include <string.h>

bool read_is_break(const Reading *reading)
{
    if (!reading_is(reading, "and"))
        return reading_is(reading, "then");
    const Ruleset *rules = reading->scenario->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
            for (int i = 1; i < form->word_count; i++)
                if (reading_is_spelling(reading, &form->words[i], reading_is))
                    return false;
    Reading next = *reading;
    next.at++;
    return reading_is(&next, "then") || read_is_verb(&next);
}

/* Takes a further name of a list, if one comes next. */
static bool read_another(Reading *reading, unsigned want, int *entity)
{
    Reading ahead = *reading;
    reading_take(&ahead, "and");
    if (!reading_try_entity(&ahead, want, entity))
        return false;
    *reading = ahead;
    return true;
}

static char *read_targets(Reading *reading, const Verb *verb, Order *order)
{
    g_auto(Ints) targets = {0};
    do {
        int target = TARGET_NEAREST;
        Reading ahead = *reading;
        reading_take(&ahead, "the");
        if (verb->target != TARGET_PLACE && reading_take(&ahead, "nearest")) {
            reading_take(&ahead, "enemy");
            reading_take_any(&ahead, "unit target");
            *reading = ahead;
        } else {
            char *fault = reading_entity(reading, read_target_wants(verb), &target);
            if (fault)
                return fault;
        }
        ints_add(&targets, target);
    } while (reading_take(reading, "else"));
    int first = targets.count, another = NOBODY;
    while (verb->targets >= 0 && read_another(reading, read_target_wants(verb), &another))
        ints_add(&targets, another);
    return targets.count > first ? read_accept_together(reading, verb, &targets, first, order)
                                 : read_accept_targets(reading, &targets, order);
}

static bool take_direction(Reading *reading, int fact, Order *order)
{
    static const char *const words[][2] = {
        {"ahead", "forward"}, {"back", "backward"}, {"left", "left"}, {"right", "right"}};
    for (Direction way = DIRECTION_AHEAD; way <= DIRECTION_RIGHT; way++) {
        if (reading_is(reading, words[way][0]) || read_is_inflected(reading, words[way][1])) {
            reading->at++;
            ints_add_pair(&order->presets, fact, (int)way);
            return true;
        }
    }
    return false;
}

static char *read_preset(Reading *reading, const Verb *verb, int index, Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    if (rules->facts[index].is_deck)
        return read_card(reading, verb, order);
    int direction = verb_direction_fact(rules, verb);
    if (index == direction && order->presets.count > 0 && order->presets.items[0] == direction)
        return g_strdup_printf("'%s' is not understood there", reading_peek(reading));
    if (index == direction && take_direction(reading, direction, order))
        return NULL;
    /* "back 2" is as good as "2 back". */
    if (direction >= 0 && rules->facts[index].type == TYPE_NUMBER && order->presets.count == 0 &&
        reading->at + 1 < reading->end && g_ascii_isdigit(*reading->tokens[reading->at + 1].text))
        take_direction(reading, direction, order);
    int value = 0;
    Fact labelled = rules->facts[index]; /* The player has never seen the fact's id. */
    labelled.id = labelled.type == TYPE_CHOICE ? labelled.label : labelled.id;
    char *fault = reading_value(reading, &labelled, &value);
    if (!fault)
        ints_add_pair(&order->presets, index, value);
    return fault;
}

static char *read_members(Reading *reading, const Verb *verb, int role, Order *order)
{
    int member = NOBODY;
    char *fault = reading_entity(reading, WANT_FRIEND, &member);
    for (bool more = !fault; more; more = !fault && read_another(reading, WANT_FRIEND, &member))
        fault = read_accept_member(reading, verb, role, member, order);
    return fault;
}

static char *read_facing(Reading *reading, Order *order)
{
    g_autofree char *two =
        reading->at + 1 < reading->end
            ? g_strconcat(reading_peek(reading), reading->tokens[reading->at + 1].text, NULL)
            : NULL;
    bool in_two = two && grid_read_compass(two) != NO_FACING; /* as in "north east" */
    char *fault = reading->scenario->ground->read_facing(
        reading->scenario, in_two ? two : reading_peek(reading), &order->facing);
    reading->at += fault ? 0 : 1 + in_two;
    return fault;
}

static char *read_on_map(Reading *reading, const Word *word, Order *order)
{
    if (!scenario_is_mapped(reading->scenario))
        return g_strdup("that wording is for a map, and this battle is on a table");
    if (word->kind == WORD_FACING)
        return read_facing(reading, order);
    Reading before = *reading;
    if (word->kind == WORD_DESTINATION) {
        char *fault = reading_entity(reading, WANT_SPOT | WANT_UNIT, &order->destination);
        if (!fault)
            read_remark_on_namesake(before, WANT_SPOT | WANT_UNIT, order->destination, order);
        return fault ? fault : read_not_in_play(reading, order->destination);
    }
    int via = NOBODY;
    char *fault = reading_entity(reading, WANT_SPOT, &via);
    for (bool more = !fault; more; more = read_another(reading, WANT_SPOT, &via)) {
        reading_take(&before, "and");
        read_remark_on_namesake(before, WANT_SPOT, via, order);
        ints_add(&order->via, via);
        before = *reading;
    }
    return fault;
}

static char *read_word(Reading *reading, const Verb *verb, const Word *word, Order *order)
{
    if (reading->at >= reading->end)
        return g_strdup("the order stops short");
    switch (word->kind) {
    case WORD_FIXED:
        if (!reading_is_spelling(reading, word, reading_is))
            return g_strdup_printf("'%s' is not understood there", reading_peek(reading));
        reading->at++;
        return NULL;
    case WORD_TARGET:
        return read_targets(reading, verb, order);
    case WORD_FACT:
        return read_preset(reading, verb, word->index, order);
    case WORD_ROLE:
        return read_members(reading, verb, word->index, order);
    default:
        return read_on_map(reading, word, order);
    }
}

/* Facts, and a remark in quotes. */
static char *read_tail(Reading *reading, Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    while (reading->at < reading->end) {
        if (reading->tokens[reading->at].quoted && reading->at + 1 == reading->end &&
            !scenario_find_name(reading->scenario, reading_peek(reading))) {
            order->words = g_strdup(reading->tokens[reading->at++].text);
            continue;
        }
        Claim claim = {0};
        const char *word = reading_peek(reading);
        if (reading->terse && !strpbrk(word, "=.-") && NAMES_FIND(rules->facts, rules->fact_count, word) < 0)
            return g_strdup("that is no fact");
        g_autofree char *fault = reading_claim(reading, &claim);
        if (fault && claim.fact < 0 && !strpbrk(word, "=.") && !strstr(fault, "did you mean"))
            return g_strdup_printf("'%s' is not understood there", word);
        if (fault || (fault = read_accept_claim(reading, claim, order)))
            return g_steal_pointer(&fault);
    }
    return NULL;
}

typedef struct {
    int progress; /* the tokens that it got through; a likely slip or a bad blank breaks a tie */
    bool plain;   /* the fault says enough without the verb's wordings */
    char *fault;
    const Verb *verb;
} Attempt;

static bool try_form(Reading reading, const Verb *verb, const Form *form, Order *order, Attempt *best)
{
    Order *trial = order_copy(order);
    g_autofree char *fault = NULL;
    reading.at++;
    for (int i = 1; !fault && i < form->word_count; i++)
        fault = read_word(&reading, verb, &form->words[i], trial);
    if (!fault && !(fault = read_tail(&reading, trial))) {
        Order blank = *order;
        *order = *trial;
        *trial = blank;
    }
    order_free(trial);
    if (!fault)
        return true;
    bool plain = !strstr(fault, "not understood") && !strstr(fault, "stops short");
    int progress = 4 * reading.at + plain + 2 * (strstr(fault, "did you mean") != NULL);
    if (progress > best->progress) {
        g_free(best->fault);
        *best = (Attempt){progress, plain && !strstr(fault, "whole number"), g_strdup(fault), verb};
    }
    return false;
}

static char *no_such_verb(const Reading *reading)
{
    const Ruleset *rules = reading->scenario->rules;
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (int i = 0; verb->actor == ACTOR_UNIT && i < verb->form_count; i++)
            if (!g_ptr_array_find_with_equal_func(words, verb->forms[i].words[0].spellings[0], g_str_equal,
                                                  NULL))
                g_ptr_array_add(words, (gpointer)verb->forms[i].words[0].spellings[0]);
    if (words->len == 0)
        return g_strdup("these rules declare no orders");
    g_autofree char *list = text_list(text_vector(words), "or");
    if (reading->at >= reading->end)
        return g_strdup_printf("the order has no verb: use %s", list);
    g_autofree char *hint = names_hint(reading_peek(reading), text_vector(words));
    return g_strdup_printf("there is no verb '%s'%s: use %s", reading_peek(reading), hint, list);
}

static char *with_usage(const Attempt *attempt, const Scenario *scenario)
{
    g_auto(GStrv) usage = verb_usage(attempt->verb, scenario);
    if (!*usage || attempt->plain)
        return g_strdup(attempt->fault);
    g_autofree char *forms = g_strjoinv("', or '", usage);
    return g_strdup_printf("%s; write '%s'", attempt->fault, forms);
}

static bool is_for(const Reading *reading, const Verb *verb, const Order *order)
{
    return order->units.count == 0 ||
           actor_of(reading->scenario, verb->actor, order->units.items[0]) == order->units.items[0];
}

char *read_verb(Reading *reading, Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    order->standing = reading_take(reading, "always");
    Attempt best = {0};
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
            if (!is_for(reading, verb, order) || !read_begins_form(reading, form) ||
                !try_form(*reading, verb, form, order, &best))
                continue;
            g_free(best.fault);
            order->verb = order->joins < 0 ? (int)(verb - rules->verbs) : order->verb;
            char *fault = read_accept_order(reading, order);
            order->kind = fault ? order->kind : ORDER_VERB;
            return fault;
        }
    }
    char *fault = reading->terse ? g_strdup("that is no order")
                  : best.verb    ? with_usage(&best, reading->scenario)
                                 : no_such_verb(reading);
    g_free(best.fault);
    return fault;
}

Order *read_verb_on_trial(Reading reading, const Ints *units)
{
    Order *trial = order_new(ORDER_UNREAD, reading.side);
    trial->units = ints_copy(units);
    reading.terse = true;
    g_autofree char *fault = read_verb(&reading, trial);
    if (fault)
        g_clear_pointer(&trial, order_free);
    return trial;
}
