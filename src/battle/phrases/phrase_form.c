/* Matching plain English to one of a verb's wordings. Its words may come in any order, another word with the
 * same meaning may stand for the verb, and its small words may be left out or changed. */
#include "battle/phrases/phrase_private.h"

#include "base/text.h"
#include "battle/words/name_index.h"

#include <string.h>

enum { MOST_WORDS = 32, LONGEST_OPTION = 4, MOST_NAMED = 3 };

typedef struct {
    OrderPhrase *phrase;
    const Verb *verb;
    const Form *form;
    Order *order;
    bool filled[MOST_WORDS];
    int small_words; /* that have been passed over, and must lead to something */
} FormMatch;

static bool is_small(const Word *word)
{
    return word->kind == WORD_FIXED && vocabulary_row(SAYS_SMALL_WORD, word->spellings[0]);
}

/* How many of the next words mean the same as the first `count` of the form. */
static int synonym_length(const FormMatch *match, int count)
{
    static const Meaning meanings[] = {SAYS_SHOOT, SAYS_CHARGE, SAYS_JOIN, SAYS_FORM, SAYS_THE_SAME};
    const Word *words = match->form->words;
    if (count > match->form->word_count || words[count - 1].kind != WORD_FIXED)
        return 0;
    g_autofree char *two =
        count > 1 ? g_strjoin(" ", words[0].spellings[0], words[1].spellings[0], NULL) : NULL;
    const char *own = two ? two : words[0].spellings[0];
    const Reading *reading = &match->phrase->reading;
    for (size_t i = 0; i < G_N_ELEMENTS(meanings); i++) {
        const Phrases *row = meanings[i] >= SAYS_FORM ? vocabulary_row(meanings[i], own) : NULL;
        int length = row ? vocabulary_row_length(reading, row) : 0;
        if (length)
            return length;
        length = count == 1 && meanings[i] < SAYS_FORM ? vocabulary_length(reading, meanings[i], NULL) : 0;
        if (length &&
            phrase_verb_for(match->phrase, meanings[i]) == match->verb - reading->scenario->rules->verbs)
            return length;
    }
    return 0;
}

/* A word that the rules have for another verb is no synonym. */
static bool take_verb(FormMatch *match)
{
    Reading *reading = &match->phrase->reading;
    int of_two = synonym_length(match, 2), length = of_two ? of_two : synonym_length(match, 1);
    bool own = reading_is_spelling(reading, &match->form->words[0], vocabulary_is_verb);
    if (length == 1 && !own && read_is_verb(reading))
        return false;
    match->filled[1] |= of_two > 0;
    reading->at += MAX(length, own);
    return length > 0 || own;
}

/* The enemy who is seen at a cell or place. In small letters, "b7" may rather be meant as one who is not. */
static bool take_occupant(OrderPhrase *phrase, int *target)
{
    OrderPhrase ahead = *phrase;
    const Reading *reading = &phrase->reading;
    const Scenario *scenario = reading->scenario;
    const char *typed = reading_peek(reading);
    int where = NOBODY;
    Reading id = *reading;
    if ((g_ascii_islower(*typed) && reading_try_entity(&id, WANT_UNIT, &where)) ||
        !phrase_take_name(&ahead, WANT_PLACE | WANT_CELL, &where))
        return false;
    g_auto(Ints) there = {0};
    phrase_units_at(phrase, where, &there);
    g_autoptr(GString) seen = g_string_new(NULL);
    int count = 0;
    for (int i = 0; i < there.count; i++) {
        if (!reading_wants(reading, WANT_ENEMY, there.items[i]))
            continue;
        *target = there.items[i];
        if (count++ < MOST_NAMED)
            text_append_item(seen, " or ", entity_id(scenario, *target));
    }
    if (entity_kind(scenario, where, NULL) == KIND_CELL && g_ascii_islower(*typed) &&
        (count == 0 || *seen->str == *typed))
        return false;
    if (count == 0)
        return phrase_doubt(&ahead, "no enemy is known to be at %s: name a unit, or move there",
                            entity_name(scenario, where));
    if (count > 1)
        return phrase_doubt(&ahead, "%s could mean %s: name one", entity_name(scenario, where), seen->str);
    *phrase = ahead;
    return true;
}

/* As in "the guns at K6", which must be true. */
static bool take_whereabouts(OrderPhrase *phrase, int target)
{
    OrderPhrase ahead = *phrase;
    const Scenario *scenario = ahead.reading.scenario;
    int where = NOBODY;
    if (!entity_is_unit(scenario, target) || !vocabulary_take(&ahead.reading, SAYS_IN, NULL) ||
        !phrase_take_name(&ahead, WANT_SPOT, &where))
        return true;
    if (!phrase_is_at(phrase, &(Ints){&target, 1, 1}, where))
        return phrase_doubt(&ahead, "%s is not known to be at %s", entity_id(scenario, target),
                            entity_name(scenario, where));
    *phrase = ahead;
    return true;
}

/* "The horse at F6" or "the enemy in the wood": of several, the one that stands there. */
static bool take_placed(OrderPhrase *phrase, int *target)
{
    OrderPhrase ahead = *phrase;
    g_auto(Named) named = {0};
    if (short_names_take(&ahead.reading, WANT_ENEMY, -1, &named))
        return false;
    if (!named.doubt) {
        vocabulary_take(&ahead.reading, SAYS_ARTICLE, NULL);
        if (!vocabulary_take(&ahead.reading, SAYS_ENEMY, NULL) && !reading_take(&ahead.reading, "unit"))
            reading_take_enemys_name(&ahead.reading);
        reading_take(&ahead.reading, "unit");
    }
    if (ahead.reading.at == phrase->reading.at || !vocabulary_take(&ahead.reading, SAYS_IN, NULL) ||
        !take_occupant(&ahead, target) || (named.doubt && !ints_has(&named.entities, *target)))
        return false;
    *phrase = ahead;
    return true;
}

static bool take_one_target(OrderPhrase *phrase, const Verb *verb, int *target)
{
    OrderPhrase ahead = *phrase, named = *phrase;
    unsigned want = read_target_wants(verb);
    if (want & WANT_ENEMY && take_placed(phrase, target))
        return true;
    bool has_name = phrase_take_name(&named, want | WANT_PLACE, target) &&
                    (want & WANT_PLACE || entity_is_unit(phrase->reading.scenario, *target));
    reading_take(&ahead.reading, "the");
    if (verb->target != TARGET_PLACE && vocabulary_take(&ahead.reading, SAYS_NEAREST, NULL) &&
        (!has_name || named.reading.at < ahead.reading.at)) {
        *target = TARGET_NEAREST;
        *phrase = ahead;
        return true;
    }
    if (!has_name)
        return verb->target == TARGET_ENEMY && take_occupant(phrase, target);
    if (!take_whereabouts(&named, *target))
        return false;
    *phrase = named;
    return true;
}

static bool take_targets(FormMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    g_auto(Ints) targets = {0};
    int target = NOBODY;
    if (vocabulary_take(&match->phrase->reading, SAYS_AT_WILL, NULL)) {
        match->order->standing |= match->verb->standing;
        ints_add(&match->order->targets, TARGET_NEAREST);
        return true;
    }
    do {
        vocabulary_take(&ahead.reading, SAYS_AT, NULL);
        if (!take_one_target(&ahead, match->verb, &target))
            break;
        ints_add(&targets, target);
        *match->phrase = ahead;
    } while (vocabulary_take(&ahead.reading, SAYS_ELSE, NULL));
    int first = targets.count;
    for (ahead = *match->phrase; first > 0 && match->verb->targets >= 0; *match->phrase = ahead) {
        reading_take(&ahead.reading, "and");
        if (!take_one_target(&ahead, match->verb, &target) || target < 0)
            break;
        ints_add(&targets, target);
    }
    g_autofree char *fault = targets.count > first ? read_accept_together(&ahead.reading, match->verb,
                                                                          &targets, first, match->order)
                             : targets.count ? read_accept_targets(&ahead.reading, &targets, match->order)
                                             : NULL;
    return fault ? phrase_doubt(match->phrase, "%s", fault) : targets.count > 0;
}

/* The next of a list is no member of it if it has an order of its own. */
static bool take_members(FormMatch *match, int role)
{
    OrderPhrase ahead = *match->phrase;
    bool any = false;
    for (int member = NOBODY; !(any && (phrase_is_over(&ahead) || phrase_meets_subject(&ahead))) &&
                              phrase_take_name(&ahead, WANT_FRIEND, &member);
         any = true) {
        g_autofree char *fault = read_accept_member(&ahead.reading, match->verb, role, member, match->order);
        if (fault)
            return phrase_doubt(&ahead, "%s", fault);
        *match->phrase = ahead;
        vocabulary_take(&ahead.reading, SAYS_AND, NULL);
    }
    return any;
}

static bool has_all(const GPtrArray *words, const GPtrArray *wanted)
{
    for (guint i = 0; i < wanted->len; i++)
        if (!vocabulary_row(SAYS_SMALL_WORD, wanted->pdata[i]) &&
            !g_ptr_array_find_with_equal_func((GPtrArray *)words, wanted->pdata[i], g_str_equal, NULL))
            return false;
    return true;
}

/* Some of an option's words will do, in any order, as "column of attack" does for "attack column". */
static bool take_part_of_option(OrderPhrase *phrase, const Fact *fact, int span, int *value)
{
    OrderPhrase ahead = *phrase;
    const NameIndex *index = name_index_of(ahead.reading.scenario);
    g_autofree char *text = reading_words(&ahead.reading, span);
    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);
    name_index_add_words(index, text, typed);
    ahead.reading.at += span;
    if (typed->len == 0 || strpbrk(text, "?=") ||
        vocabulary_row(SAYS_SMALL_WORD, typed->pdata[typed->len - 1]))
        return false;
    g_autoptr(GString) meant = g_string_new(NULL);
    int count = 0;
    for (int i = 0; i < fact->option_count; i++) {
        g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
        name_index_add_words(index, fact->options[i].id, words);
        if (has_all(words, typed) || (name_index_add_words(index, fact->options[i].label, words),
                                      typed->len > 1 && has_all(words, typed))) {
            text_append_item(meant, "' or '", fact->options[i].label);
            *value = i;
            count++;
        }
    }
    if (count == 1)
        *phrase = ahead;
    return count == 1 || (count > 1 && phrase_doubt(&ahead, "'%s' could be '%s'", text, meant->str));
}

static bool take_option(OrderPhrase *phrase, const Fact *fact, int *value)
{
    Reading exact = phrase->reading;
    if (fact->type == TYPE_CHOICE)
        reading_take_option(&exact, fact, value);
    else
        g_free(reading_value(&exact, fact, value));
    bool is_exact = exact.at > phrase->reading.at;
    int exact_value = *value;
    for (int span = MIN(LONGEST_OPTION, exact.end - phrase->reading.at); phrase->reading.at + span > exact.at;
         span--)
        if (take_part_of_option(phrase, fact, span, value))
            return true;
    *value = exact_value;
    phrase->reading = exact;
    return is_exact;
}

static bool take_value(FormMatch *match, int index)
{
    OrderPhrase ahead = *match->phrase;
    const Fact *fact = &ahead.reading.scenario->rules->facts[index];
    Distance distance = {0};
    int value = 0;
    if (fact->engine == ENGINE_DIRECTION) {
        if (!vocabulary_take(&ahead.reading, SAYS_DIRECTION, &value))
            return false;
    } else if (fact->type != TYPE_NUMBER) {
        if (!take_option(&ahead, fact, &value))
            return false;
    } else {
        if (!distance_take(&ahead.reading, &distance))
            return false;
        g_autofree char *fault = distance_value(ahead.reading.scenario, distance, fact, &value);
        if (fault)
            return phrase_doubt(&ahead, "%s", fault);
    }
    ints_add_pair(&match->order->presets, index, value);
    *match->phrase = ahead;
    return true;
}

/* Units are named in their turn, since only that tells one list of them from another. */
static bool take_word(FormMatch *match, int i)
{
    const Word *word = &match->form->words[i];
    Reading *reading = &match->phrase->reading;
    if (i == 0)
        return take_verb(match);
    switch (word->kind) {
    case WORD_FIXED:
        return reading_is_spelling(reading, word, vocabulary_is_verb) && ++reading->at;
    case WORD_TARGET:
        return take_targets(match);
    case WORD_FACT:
        return take_value(match, word->index);
    case WORD_ROLE:
        return match->filled[i - 1] && take_members(match, word->index);
    default:
        return false;
    }
}

static bool lacks_target(const FormMatch *match)
{
    for (int i = 0; i < match->form->word_count; i++)
        if (!match->filled[i] && match->form->words[i].kind == WORD_TARGET)
            return true;
    return false;
}

/* "With" is never passed over, since what follows it is some other party. */
static bool take_next(FormMatch *match)
{
    Reading *reading = &match->phrase->reading;
    for (int i = 0; i < match->form->word_count; i++) {
        if (!match->filled[i] && take_word(match, i)) {
            match->small_words = 0;
            return match->filled[i] = true;
        }
    }
    if (reading->at >= reading->end) /* A word that could not be taken may have used up the line. */
        return false;
    /* Words in quotes are no remark while they could be meant for the target. */
    if (!(reading->tokens[reading->at].quoted && lacks_target(match)) &&
        phrase_take_extra(match->phrase, match->order))
        return true;
    if (match->filled[0] && verb_aims_at_enemy(match->verb) && match->order->targets.count > 0 &&
        vocabulary_take(reading, SAYS_AT_WILL, NULL))
        return match->order->standing = true;
    if (match->filled[0] && vocabulary_take(reading, SAYS_MANNER, NULL))
        return true;
    if (vocabulary_length(reading, SAYS_AND, NULL) ||
        (vocabulary_length(reading, SAYS_USING, NULL) && !verb_has_word(match->verb, WORD_ROLE)) ||
        !vocabulary_take(reading, SAYS_SMALL_WORD, NULL))
        return false;
    match->small_words++;
    return true;
}

/* A shot with no target is at the nearest. */
static bool is_complete(FormMatch *match)
{
    const Ruleset *rules = match->phrase->reading.scenario->rules;
    for (int i = 0; i < match->form->word_count; i++) {
        const Word *word = &match->form->words[i];
        if (!match->filled[i] && word->kind != WORD_TARGET && (i == 0 || !is_small(word)))
            return false;
    }
    if (!lacks_target(match))
        return true;
    ints_add(&match->order->targets, TARGET_NEAREST);
    return phrase_verb_for(match->phrase, SAYS_SHOOT) == match->verb - rules->verbs;
}

bool phrase_read_form(OrderPhrase *phrase, const Verb *verb, const Form *form, Order *order)
{
    FormMatch match = {phrase, verb, form, .order = order};
    if (form->word_count > MOST_WORDS)
        return false;
    while (!phrase_is_over(phrase) && take_next(&match))
        continue;
    /* "r1 square!" */
    match.filled[0] |= phrase->reading.at > phrase->start && !phrase->has_others && form->word_count > 1 &&
                       vocabulary_row(SAYS_FORM, form->words[0].spellings[0]) &&
                       match.filled[form->word_count - 1];
    if (!match.filled[0])
        return false;
    if (match.small_words > 0 || !phrase_may_end(phrase) || !is_complete(&match))
        return phrase_stuck(phrase);
    order->kind = ORDER_VERB;
    order->verb = order->joins < 0 ? (int)(verb - phrase->reading.scenario->rules->verbs) : order->verb;
    return true;
}
