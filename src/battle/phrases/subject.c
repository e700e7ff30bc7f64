/* The units that a sentence is for: lists, runs and formations, less any exceptions. */
#include "battle/phrases/phrase_private.h"

#include <string.h>

enum { FURTHEST_SHARED_NOUN = 6 };

void unit_orders_clear(UnitOrders *statement)
{
    ints_clear(&statement->units);
    g_clear_pointer(&statement->parts, g_array_unref);
    statement->gathered = false;
}

/* In "1st and 2nd Guards", the first name shares the last word of the second. */
static bool take_sharing(const OrderPhrase *phrase, int end, Named *named)
{
    const Reading *reading = &phrase->reading;
    Reading after = *reading;
    after.at = end;
    if (!reading->tokens[end - 1].stop && !vocabulary_length(&after, SAYS_AND, NULL))
        return false;
    for (int at = end + 1; at < MIN(reading->end, end + FURTHEST_SHARED_NOUN); at++) {
        const char *before = reading->tokens[at - 1].text;
        Token words[] = {reading->tokens[end - 1], reading->tokens[at]};
        words[0].stop = '\0';
        Reading both = reading_begin(reading->position, reading->side, words, G_N_ELEMENTS(words));
        named_clear(named);
        if ((g_ascii_isdigit(*before) || strchr(before, '\'')) &&
            short_names_take(&both, WANT_FRIEND, phrase->player, named) && both.at == both.end)
            return true;
    }
    return false;
}

/* Those of the side that no line above has given an order. */
static void add_the_rest(const Speaker *speaker, const Reading *reading, Named *named)
{
    const Scenario *scenario = reading->scenario;
    /* An order may be for a side or a command too. */
    g_autofree bool *ordered = g_new0(bool, entity_of_battle(scenario));
    for (guint i = 0; i < speaker->above->all->len; i++) {
        const Order *order = speaker->above->all->pdata[i];
        for (int j = 0; j < order->units.count; j++)
            ordered[order->units.items[j]] = true;
    }
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (!ordered[unit] && scenario->units[unit].side == reading->side &&
            (speaker->player < 0 || scenario_player_of(scenario, unit) == speaker->player))
            ints_add(&named->entities, unit);
    named->is_formation = true;
}

/* "r1/r2", "r1+r2" and "r1 through r3". */
static bool take_ids(Reading *reading, Ints *units)
{
    Reading ahead = *reading;
    const char *first = reading_peek(reading);
    ahead.at++;
    if (ahead.at < ahead.end && vocabulary_take(&ahead, SAYS_THROUGH, NULL) &&
        *reading_peek(&ahead) == *first) {
        g_autofree char *text = g_strjoin("-", first, reading_peek(&ahead), NULL);
        Reading run = reading_begin(reading->position, reading->side, &(Token){.text = text}, 1);
        ahead.at++;
        int verb = phrase_verb_length(&ahead);
        bool to = g_ascii_strcasecmp(reading->tokens[reading->at + 1].text, "to") == 0;
        if ((!to || (verb && ahead.at + verb < ahead.end)) && reading_take_run(&run, units)) {
            *reading = ahead;
            return true;
        }
    }
    g_auto(GStrv) ids = g_strsplit_set(first, "/+&", -1);
    for (char **id = ids; *id && ids[1]; id++) {
        Reading one = reading_begin(reading->position, reading->side, &(Token){.text = *id}, 1);
        if (!reading_try_entity(&one, WANT_FRIEND, ints_extend(units, 1)))
            units->count = 0;
        if (units->count == 0)
            return false;
    }
    reading->at += units->count > 0;
    return units->count > 0 || reading_take_run(reading, units);
}

/* In "Hopton's foot and horse", the horse too are his. */
static bool take_owned(OrderPhrase *phrase, int owner, Named *named)
{
    Reading *reading = &phrase->reading;
    Token words[] = {reading->tokens[owner], reading->tokens[reading->at]};
    Reading both = reading_begin(reading->position, reading->side, words, G_N_ELEMENTS(words));
    named_clear(named);
    if (!short_names_take(&both, ANY_OWN, phrase->player, named) || both.at < both.end)
        return false;
    reading->at++;
    return true;
}

/* "Bard at H6", which must be so. */
static void take_whereabouts(OrderPhrase *phrase, const Ints *units)
{
    OrderPhrase ahead = *phrase;
    const Scenario *scenario = ahead.reading.scenario;
    const char *typed = reading_peek(&ahead.reading);
    int where = NOBODY;
    if (*typed == '(' && g_str_has_suffix(typed, ")")) {
        g_autofree char *cell = g_strndup(typed + 1, strlen(typed) - 2);
        ahead.reading.at += scenario->ground->read_spot(scenario, cell, &where);
    } else if (vocabulary_take(&ahead.reading, SAYS_IN, NULL)) {
        phrase_take_name(&ahead, WANT_SPOT, &where);
    }
    if (where != NOBODY && units->count == 1 && phrase_is_at(phrase, units, where))
        *phrase = ahead;
}

/* `owner` is the first word of the name before, if that had several; or -1. */
static bool take_member(const Speaker *speaker, OrderPhrase *phrase, int owner, Named *named)
{
    if (take_ids(&phrase->reading, &named->entities))
        return true;
    named_clear(named);
    OrderPhrase ahead = *phrase, rest = *phrase;
    bool found = short_names_take(&ahead.reading, ANY_OWN, phrase->player, named);
    while (vocabulary_take(&rest.reading, SAYS_EVERY, NULL) || reading_take(&rest.reading, "the"))
        continue;
    if (vocabulary_take(&rest.reading, SAYS_THE_REST, NULL) && rest.reading.at > ahead.reading.at) {
        named_clear(named);
        add_the_rest(speaker, &phrase->reading, named);
        ahead = rest;
    } else if (owner >= 0 && ahead.reading.at == phrase->reading.at + 1 &&
               (named->doubt || named->is_formation)) {
        g_auto(Named) owned = {0};
        if (take_owned(phrase, owner, &owned)) {
            named_clear(named);
            *named = owned;
            owned = (Named){0};
            return true;
        }
        if (named->doubt || strchr(phrase->reading.tokens[owner].text, '\''))
            return named->doubt && phrase_doubt(&ahead, "%s", named->doubt);
    } else if (named->doubt) {
        g_autofree char *doubt = g_steal_pointer(&named->doubt);
        if (!take_sharing(phrase, ahead.reading.at, named))
            return phrase_doubt(&ahead, "%s", doubt);
    } else if (!found) {
        return false;
    }
    *phrase = ahead;
    take_whereabouts(phrase, &named->entities);
    return true;
}

static bool is_id(const Reading *reading, int at)
{
    const Token *token = &reading->tokens[at];
    return at < reading->end &&
           (token->quoted || (strpbrk(token->text, G_CSET_DIGITS) && g_ascii_isalpha(*token->text)) ||
            scenario_find_kind(reading->scenario, token->text, KIND_UNIT) != NOBODY);
}

/* Names need a comma or an "and" between them, or "Stuart's dragoons" might be Stuart's and the dragoons. */
static bool take_list(const Speaker *speaker, OrderPhrase *phrase, GHashTable *named_once, UnitOrders *into)
{
    const Position *position = phrase->reading.position;
    bool any = false;
    int owner = -1;
    for (OrderPhrase ahead = *phrase;;) {
        g_auto(Named) named = {0};
        int first = ahead.reading.at + reading_is(&ahead.reading, "the");
        if (!take_member(speaker, &ahead, owner, &named))
            return any;
        owner = ahead.reading.at > first + 1 ? first : -1;
        for (int i = 0; i < named.entities.count; i++)
            if ((!named.is_formation || position_in_play(position, named.entities.items[i])) &&
                g_hash_table_add(named_once, GINT_TO_POINTER(named.entities.items[i])))
                ints_add(&into->units, named.entities.items[i]);
        into->gathered |= named.is_formation;
        any = true;
        *phrase = ahead;
        Reading *reading = &ahead.reading;
        if (!vocabulary_take(reading, SAYS_AND, NULL) &&
            (phrase_verb_length(reading) ||
             !(reading->tokens[reading->at - 1].stop == ',' ||
               (is_id(reading, reading->at - 1) && is_id(reading, reading->at)))))
            return true;
    }
}

bool subject_take(const Speaker *speaker, OrderPhrase *phrase, UnitOrders *statement)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) spared = g_hash_table_new(NULL, NULL);
    g_auto(UnitOrders) excepted = {0};
    unit_orders_clear(statement);
    if (!take_list(speaker, phrase, named, statement))
        return false;
    if (statement->gathered && vocabulary_take(&phrase->reading, SAYS_EXCEPT, NULL) &&
        !take_list(speaker, phrase, spared, &excepted))
        return phrase_stuck(phrase);
    int kept = 0;
    for (int i = 0; i < statement->units.count; i++)
        if (!g_hash_table_contains(spared, GINT_TO_POINTER(statement->units.items[i])))
            statement->units.items[kept++] = statement->units.items[i];
    statement->units.count = kept;
    return kept > 0 || phrase_doubt(phrase, "none of those units is on the field to take the order");
}
