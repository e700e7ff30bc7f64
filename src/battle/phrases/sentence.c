/* The shape of a sentence: where in it the units are named, and where each of their orders ends. */
#include "battle/phrases/sentence.h"

#include "base/array.h"
#include "battle/phrases/phrase_private.h"

#include <string.h>

enum { FURTHEST_SUBJECT = 24 };

typedef struct {
    const Speaker *speaker;
    OrderPhrase phrase;
    UnitOrders *statement;
    const UnitOrders *before;
    bool as_they_stand;
    OrderPhrase before_last; /* as things stood before the latest order */
} Sentence;

static void part_clear(gpointer part)
{
    order_free(((SentencePart *)part)->order);
}

void sentence_mend_stops(GArray *tokens)
{
    for (Token *token = (Token *)tokens->data; token < (Token *)tokens->data + tokens->len; token++) {
        const Phrases *row = token->stop == '.' ? vocabulary_row(SAYS_ABBREVIATION, token->text) : NULL;
        if (row)
            token->stop = (char)row->value;
    }
}

/* "Then", or "they will then". */
static bool take_then(Reading *reading)
{
    Reading ahead = *reading;
    if (vocabulary_take(&ahead, SAYS_PRONOUN, NULL))
        vocabulary_take(&ahead, SAYS_WILL, NULL);
    if (!vocabulary_take(&ahead, SAYS_THEN, NULL))
        return false;
    *reading = ahead;
    return true;
}

static bool goes_on(Reading reading)
{
    return take_then(&reading);
}

int sentence_end(const Reading *reading)
{
    Reading next = *reading;
    for (next.at++; next.at < next.end; next.at++)
        if (next.tokens[next.at - 1].stop == '.' && !goes_on(next) &&
            !vocabulary_length(&next, SAYS_ELSE, NULL))
            break;
    return next.at;
}

static Order *blank_order(const Sentence *sentence)
{
    Order *order = order_new(ORDER_UNREAD, sentence->phrase.reading.side);
    order->units = ints_copy(&sentence->statement->units);
    return order;
}

/* The longest reading so far. */
typedef struct {
    Order *order;
    OrderPhrase after;
} BestReading;

static void offer(BestReading *best, bool fits, const OrderPhrase *after, Order *order)
{
    if (fits && (!best->order || after->reading.at > best->after.reading.at)) {
        order_free(best->order);
        *best = (BestReading){order, *after};
    } else {
        order_free(order);
    }
}

static bool read_cancel(OrderPhrase *phrase, Order *order)
{
    order->kind = ORDER_CANCEL;
    return vocabulary_take(&phrase->reading, SAYS_CANCEL, NULL) && phrase_may_end(phrase);
}

/* "Hold" by itself is not the rules' "hold fire" here, since a sentence may as well mean "stay". */
static const Verb *cut_short_to(Reading reading)
{
    const Verb *shortened = NULL;
    reading.end = MIN(reading.at + 1, reading.end);
    return read_is_staying(&reading, &shortened) ? shortened : NULL;
}

static void offer_forms(const Sentence *sentence, BestReading *best)
{
    const Ruleset *rules = sentence->phrase.reading.scenario->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        bool moves = verb_goes_somewhere(rules, verb);
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
            bool plain_move = moves && (form->word_count == 1 || form->words[1].kind != WORD_FIXED);
            if (plain_move || form_has_word(form, WORD_DESTINATION) || form_has_word(form, WORD_FACING) ||
                (form->word_count == 1 && vocabulary_row(SAYS_STAY, form->words[0].spellings[0]) &&
                 form > verb->forms))
                continue;
            OrderPhrase trial = sentence->phrase;
            Order *order = blank_order(sentence);
            offer(best, phrase_read_form(&trial, verb, form, order), &trial, order);
        }
    }
}

static void note_what_is_unclear(const OrderPhrase *phrase)
{
    OrderPhrase ahead = *phrase;
    const Ruleset *rules = ahead.reading.scenario->rules;
    g_autofree char *word =
        reading_words(&ahead.reading, vocabulary_length(&ahead.reading, SAYS_SHOOT_OR_CHARGE, NULL));
    if (vocabulary_take(&ahead.reading, SAYS_SHOOT_OR_CHARGE, NULL)) {
        int shoot = phrase_verb_for(&ahead, SAYS_SHOOT), charge = phrase_verb_for(&ahead, SAYS_CHARGE);
        if (shoot >= 0 && charge >= 0)
            phrase_doubt(&ahead, "'%s' could be '%s' or '%s'", word, rules->verbs[shoot].label,
                         rules->verbs[charge].label);
    } else if (vocabulary_take(&ahead.reading, SAYS_NOT, NULL)) {
        phrase_doubt(&ahead, "that says what not to do: write what it is to do, or 'hold position'");
    } else if (vocabulary_take(&ahead.reading, SAYS_CROSS, NULL)) {
        phrase_doubt(&ahead, CROSSING_UNCLEAR);
    }
}

/* The rules' own wordings come first. "Will" and its like are passed over only if they are no part of the
 * order. */
static Order *take_order(Sentence *sentence)
{
    static bool (*const readers[])(OrderPhrase *, Order *) = {phrase_read_stay, phrase_read_move,
                                                              read_cancel};
    OrderPhrase *phrase = &sentence->phrase;
    BestReading best = {0};
    do {
        phrase->start = phrase->reading.at;
        if (phrase->reading.at == phrase->reading.end)
            break;
        offer_forms(sentence, &best);
        for (size_t i = 0; i < G_N_ELEMENTS(readers); i++) {
            OrderPhrase trial = *phrase;
            Order *order = blank_order(sentence);
            offer(&best, readers[i](&trial, order), &trial, order);
        }
    } while (!best.order && (vocabulary_take(&phrase->reading, SAYS_WILL, NULL) ||
                             vocabulary_take(&phrase->reading, SAYS_NOTHING, NULL)));
    if (!best.order) {
        note_what_is_unclear(phrase);
        phrase_stuck(phrase);
        return NULL;
    }
    g_autofree char *fault =
        best.order->kind == ORDER_VERB ? read_accept_order(&phrase->reading, best.order) : NULL;
    *phrase = best.after;
    if (fault && !phrase_doubt(phrase, "%s", fault))
        g_clear_pointer(&best.order, order_free);
    return best.order;
}

static void note_movement(OrderPhrase *phrase, const Order *order)
{
    const Ruleset *rules = phrase->reading.scenario->rules;
    if (order->kind != ORDER_VERB)
        return;
    bool charges = phrase_verb_for(phrase, SAYS_CHARGE) == order->verb;
    bool turns = order->facing != NO_FACING || order->turn;
    phrase->has_moved |= charges || order->destination != NOBODY ||
                         (!turns && verb_goes_somewhere(rules, order_verb(order, rules)));
    phrase->has_turned |= charges || turns || order->destination != NOBODY || order->heading != NO_FACING;
}

/* "... and hold" adds nothing, and "... and face north" is part of the move. */
static void add_part(Sentence *sentence, SentencePart part, bool waits)
{
    GArray *parts = sentence->statement->parts;
    Order *last = parts->len ? g_array_index(parts, SentencePart, parts->len - 1).order : NULL;
    OrderPhrase before_last = sentence->before_last;
    sentence->before_last = sentence->phrase;
    sentence->phrase.has_others = true;
    note_movement(&sentence->phrase, part.order);
    if (last && !sentence->as_they_stand &&
        (part.order->stays || (!waits && course_combine(&before_last, last, part.order)))) {
        note_movement(&sentence->phrase, last);
        order_free(part.order);
    } else {
        g_array_append_val(parts, part);
    }
}

/* Takes what leads on to another order for the same units. */
static bool take_joint(OrderPhrase *phrase, bool *waits)
{
    OrderPhrase ahead = *phrase;
    Reading *reading = &ahead.reading;
    if (!(*waits = take_then(reading)) && !vocabulary_take(reading, SAYS_AND, NULL))
        vocabulary_take(reading, SAYS_WHILE, NULL);
    g_auto(Named) named = {0};
    Reading subject = *reading;
    if (reading->at == reading->end || phrase_meets_subject(&ahead) ||
        (!phrase_verb_length(reading) && short_names_take(&subject, ANY_OWN, ahead.player, &named)))
        return false;
    vocabulary_take(reading, SAYS_PRONOUN, NULL);
    *phrase = ahead;
    return true;
}

static bool take_orders(Sentence *sentence)
{
    OrderPhrase *phrase = &sentence->phrase;
    UnitOrders *statement = sentence->statement;
    statement->parts = array_new(sizeof(SentencePart), part_clear);
    bool waits = false;
    do {
        int start = phrase->reading.at;
        Order *order = take_order(sentence);
        if (!order)
            return false;
        Reading verb = phrase->reading;
        verb.at = phrase->start;
        const Verb *shortened =
            order->stays && statement->parts->len == 0 && verb.at + 1 == verb.end ? cut_short_to(verb) : NULL;
        add_part(sentence, (SentencePart){order, start, phrase->reading.at}, waits);
        if (shortened)
            return phrase_doubt(phrase, "'%s' could be '%s' or 'hold position'", reading_peek(&verb),
                                shortened->label);
    } while (take_joint(phrase, &waits));
    /* "Then" would make other units wait for these, which no order can do. */
    return !waits ||
           phrase_doubt(phrase, "'then' is for the same units: give the others a line of their own");
}

/* Reads the sentence with the units that stand from `from` brought to its head, and `dropped` words before
 * them left out. */
static bool read_reordered(Sentence *sentence, OrderPhrase head, int from, int dropped)
{
    sentence->phrase = head;
    sentence->phrase.reading.at = from;
    if (!subject_take(sentence->speaker, &sentence->phrase, sentence->statement))
        return false;
    int start = head.reading.at, end = sentence->phrase.reading.at, gap = end - from + dropped;
    g_autofree Token *tokens = g_memdup2(head.reading.tokens, head.reading.end * sizeof(Token));
    memmove(tokens + start + gap, tokens + start, (from - dropped - start) * sizeof(Token));

    sentence->phrase.reading.tokens = tokens;
    sentence->phrase.reading.at = start + gap;
    bool read = take_orders(sentence);
    sentence->phrase.reading.tokens = head.reading.tokens;
    return read;
}

/* "Move r1 to K5". Not so "join r1", where r1 is the one joined, unless it is "attach r1 to". */
static bool read_verb_first(Sentence *sentence, OrderPhrase head)
{
    const Reading *reading = &head.reading;
    int length = phrase_verb_length(reading);
    length = length ? length : vocabulary_length(reading, SAYS_DIRECTION, NULL) + reading_is(reading, "keep");
    if (vocabulary_length(reading, SAYS_FOLLOW, NULL) || reading_is_any(reading, "join support"))
        return false;
    for (; length > 0; length--)
        if (read_reordered(sentence, head, reading->at + length, 0))
            return true;
    return false;
}

/* "Charge p1 with r4", and "Fire at p1, r3". */
static bool read_units_last(Sentence *sentence, OrderPhrase head)
{
    Reading at = head.reading;
    bool joins = vocabulary_length(&at, SAYS_JOIN, NULL) || vocabulary_length(&at, SAYS_FOLLOW, NULL);
    for (at.at++; at.at < MIN(at.end, head.reading.at + FURTHEST_SUBJECT); at.at++) {
        int using = vocabulary_length(&at, SAYS_USING, NULL);
        if (((using && !joins) || at.tokens[at.at - 1].stop == ',') &&
            read_reordered(sentence, head, at.at + using, using))
            return true;
    }
    return false;
}

static bool read_for_same_units(Sentence *sentence, OrderPhrase head)
{
    unit_orders_clear(sentence->statement);
    sentence->statement->units = ints_copy(&sentence->before->units);
    sentence->statement->gathered = sentence->before->gathered;
    sentence->phrase = head;
    vocabulary_take(&sentence->phrase.reading, SAYS_PRONOUN, NULL);
    return sentence->before->units.count > 0 && take_orders(sentence);
}

bool sentence_read(const Speaker *speaker, Reading *reading, const UnitOrders *before, bool as_they_stand,
                   UnitOrders *statement, Puzzle *puzzle)
{
    OrderPhrase head = {*reading, reading->at, &statement->units, speaker->player, .puzzle = puzzle};
    Sentence sentence = {speaker, head, statement, before, as_they_stand, head};
    do {
        sentence.phrase = head;
        if ((subject_take(speaker, &sentence.phrase, statement) && take_orders(&sentence)) ||
            read_verb_first(&sentence, head) || read_units_last(&sentence, head) ||
            read_for_same_units(&sentence, head)) {
            reading->at = sentence.phrase.reading.at;
            return true;
        }
        phrase_stuck(&head);
    } while (vocabulary_take(&head.reading, SAYS_LEAD_IN, NULL) ||
             vocabulary_take(&head.reading, SAYS_WHILE, NULL) ||
             vocabulary_take(&head.reading, SAYS_NOTHING, NULL));
    /* A closing "Thanks." is a sentence with no order in it. */
    unit_orders_clear(statement);
    if (head.reading.at < head.reading.end || before->units.count == 0)
        return false;
    reading->at = reading->end;
    return true;
}
