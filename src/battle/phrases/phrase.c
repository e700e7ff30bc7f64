/* What the readers of orders in plain English share. */
#include "battle/phrases/phrase_private.h"

#include "rules/model/names.h"

#include <string.h>

void puzzle_clear(Puzzle *puzzle)
{
    g_free(puzzle->word);
    g_free(puzzle->doubt);
    *puzzle = (Puzzle){0};
}

static size_t reach_of(const Reading *reading)
{
    return reading->at > 0 ? reading->tokens[MIN(reading->at, reading->end) - 1].end + 1 : 1;
}

bool phrase_doubt(const OrderPhrase *phrase, const char *format, ...)
{
    Puzzle *puzzle = phrase->puzzle;
    if (puzzle->doubt && reach_of(&phrase->reading) <= puzzle->doubted)
        return false;
    va_list values;
    va_start(values, format);
    g_free(puzzle->doubt);
    puzzle->doubt = g_strdup_vprintf(format, values);
    va_end(values);
    puzzle->doubted = reach_of(&phrase->reading);
    return false;
}

bool phrase_stuck(const OrderPhrase *phrase)
{
    const Reading *reading = &phrase->reading;
    if (reach_of(reading) > phrase->puzzle->reached) {
        g_free(phrase->puzzle->word);
        phrase->puzzle->word = reading->at < reading->end ? g_strdup(reading_peek(reading)) : NULL;
        phrase->puzzle->reached = reach_of(reading);
    }
    return false;
}

bool phrase_take_name(OrderPhrase *phrase, unsigned want, int *entity)
{
    OrderPhrase ahead = *phrase;
    g_auto(Named) named = {0};
    if (!short_names_take(&ahead.reading, want, -1, &named))
        return named.doubt && phrase_doubt(&ahead, "%s", named.doubt);
    *entity = named.entities.items[0];
    *phrase = ahead;
    return true;
}

/* On open ground a lettered square is read as its middle, which here stands for all of it. */
void phrase_units_at(const OrderPhrase *phrase, int where, Ints *units)
{
    const Position *position = phrase->reading.position;
    const OpenTable *table = position->scenario->open;
    char square[CELL_NAME_SIZE], other[CELL_NAME_SIZE];
    if (!reading_is_square(position->scenario, where)) {
        position->scenario->ground->units_at(position, where, units);
        return;
    }
    Vec middle = position_footprint(position, where).centre;
    open_square_name(table, middle, square);
    g_auto(Ints) near = {0};
    position_units_within(position, middle, table->square, &near);
    ints_sort(&near, 0);
    for (int i = 0; i < near.count; i++)
        if (strcmp(open_square_name(table, position_footprint(position, near.items[i]).centre, other),
                   square) == 0)
            ints_add(units, near.items[i]);
}

bool phrase_is_at(const OrderPhrase *phrase, const Ints *units, int where)
{
    g_auto(Ints) there = {0};
    phrase_units_at(phrase, where, &there);
    for (int i = 0; i < there.count; i++)
        if (ints_has(units, there.items[i]))
            return true;
    return false;
}

bool phrase_knows_whereabouts(const OrderPhrase *phrase)
{
    const Reading *reading = &phrase->reading;
    return reading->scenario->ground->whereabouts(reading->position, phrase->units->items[0]) != NOBODY;
}

int phrase_verb_length(const Reading *reading)
{
    int most = reading_begins_verb(reading, vocabulary_is_verb);
    for (Meaning meaning = SAYS_MOVE; meaning <= SAYS_THE_SAME; meaning++) {
        int length = vocabulary_length(reading, meaning, NULL);
        most = MAX(most, length);
    }
    return most;
}

bool phrase_meets_subject(const OrderPhrase *phrase)
{
    Reading ahead = phrase->reading;
    g_auto(Named) named = {0};
    if (!short_names_take(&ahead, ANY_OWN, phrase->player, &named) && !named.doubt)
        return false;
    return vocabulary_length(&ahead, SAYS_WILL, NULL) || phrase_verb_length(&ahead);
}

static char stop_before(const OrderPhrase *phrase)
{
    return phrase->reading.at > phrase->start ? phrase->reading.tokens[phrase->reading.at - 1].stop : '\0';
}

bool phrase_is_over(const OrderPhrase *phrase)
{
    return phrase->reading.at >= phrase->reading.end || stop_before(phrase) == '.' ||
           (stop_before(phrase) && phrase_meets_subject(phrase));
}

bool phrase_may_end(const OrderPhrase *phrase)
{
    const Reading *reading = &phrase->reading;
    return reading->at >= reading->end || stop_before(phrase) ||
           vocabulary_length(reading, SAYS_THEN, NULL) || vocabulary_length(reading, SAYS_AND, NULL) ||
           vocabulary_length(reading, SAYS_WHILE, NULL) || phrase_stuck(phrase);
}

/* A bare word is taken for a fact only if an order could declare that fact. */
static bool take_claim(OrderPhrase *phrase, Order *order)
{
    const Reading *reading = &phrase->reading;
    const Ruleset *rules = reading->scenario->rules;
    bool plainly = strchr(reading_peek(reading), '=') != NULL;
    OrderPhrase ahead = *phrase;
    Claim claim = {0};
    g_autofree char *id = g_strdelimit(g_strdup(reading_peek(reading)), "-", '_');
    Reading second = *reading;
    second.at++;
    g_autofree char *two = g_strjoin("_", id, reading_peek(&second), NULL); /* as in "by road" */
    int flag = NAMES_FIND(rules->facts, rules->fact_count, two);
    if (flag >= 0 && rules->facts[flag].type == TYPE_FLAG) {
        g_autofree char *refusal = read_accept_claim(reading, (Claim){false, flag, true}, order);
        phrase->reading.at += refusal ? 0 : 2;
        return !refusal;
    }
    if (!plainly && !strchr(id, '.') && NAMES_FIND(rules->facts, rules->fact_count, id) < 0)
        return false;
    g_autofree char *fault = reading_claim(&ahead.reading, &claim);
    if (fault || (fault = read_accept_claim(reading, claim, order)))
        return plainly && phrase_doubt(&ahead, "%s", fault);
    *phrase = ahead;
    return true;
}

bool phrase_take_extra(OrderPhrase *phrase, Order *order)
{
    Reading *reading = &phrase->reading;
    const Token *token = &reading->tokens[reading->at];
    if (token->quoted) {
        Reading ahead = *reading;
        g_auto(Named) named = {0};
        if (reading->at + 1 < reading->end || short_names_take(&ahead, WANT_UNIT | WANT_PLACE, -1, &named) ||
            named.doubt)
            return false;
        order->words = g_strdup(token->text);
        reading->at++;
        return true;
    }
    if (take_claim(phrase, order))
        return true;
    if (vocabulary_take(reading, SAYS_ALWAYS, NULL))
        return order->standing = true;
    return vocabulary_take(reading, SAYS_NOTHING, NULL);
}

int phrase_verb_for(const OrderPhrase *phrase, Meaning meaning)
{
    const Ruleset *rules = phrase->reading.scenario->rules;
    g_auto(Ints) verbs = {0};
    verbs_for(rules, meaning, &verbs);
    if (verbs.count > 1)
        phrase_doubt(phrase, "in these rules that could be '%s' or '%s'", rules->verbs[verbs.items[0]].label,
                     rules->verbs[verbs.items[1]].label);
    return verbs.count == 1 ? verbs.items[0] : -1;
}
