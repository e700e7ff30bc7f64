#include "battle/words/reading.h"

#include "base/text.h"
#include "rules/model/names.h"

#include <string.h>

enum { LONGEST_OPTION_IN_WORDS = 4 };

Reading reading_begin(const Position *position, int side, const Token *tokens, guint count)
{
    return (Reading){position, position->scenario, side, tokens, .end = (int)count};
}

const char *reading_peek(const Reading *reading)
{
    return reading->at < reading->end ? reading->tokens[reading->at].text : "";
}

bool reading_is(const Reading *reading, const char *word)
{
    if (reading->at >= reading->end || reading->tokens[reading->at].quoted)
        return false;
    if (g_str_is_ascii(word))
        return g_ascii_strcasecmp(reading_peek(reading), word) == 0;
    g_autofree char *typed = text_fold(reading_peek(reading));
    g_autofree char *wanted = text_fold(word);
    return strcmp(typed, wanted) == 0;
}

bool reading_take(Reading *reading, const char *word)
{
    bool there = reading_is(reading, word);
    reading->at += there;
    return there;
}

bool reading_is_any(const Reading *reading, const char *words)
{
    return reading->at < reading->end && !reading->tokens[reading->at].quoted &&
           NAMES_AMONG(reading_peek(reading), words);
}

bool reading_take_any(Reading *reading, const char *words)
{
    bool there = reading_is_any(reading, words);
    reading->at += there;
    return there;
}

/* Most are told apart by their first letter, unless that is outside ASCII. */
static bool is_spelling(const Reading *reading, char first, const Word *word, SpellingTest *test)
{
    for (int i = 0; i < word->spelling_count; i++) {
        const char *spelling = word->spellings[i];
        if (((first | 0x20) == (*spelling | 0x20) || (first | *spelling) & 0x80) && test(reading, spelling))
            return true;
    }
    return false;
}

bool reading_is_spelling(const Reading *reading, const Word *word, SpellingTest *test)
{
    return is_spelling(reading, *reading_peek(reading), word, test);
}

bool reading_begins_verb(const Reading *reading, SpellingTest *test)
{
    const Ruleset *rules = reading->scenario->rules;
    char first = *reading_peek(reading);
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        for (int i = 0; i < verb->form_count; i++)
            if (is_spelling(reading, first, verb->forms[i].words, test))
                return true;
    return false;
}

/* Takes the unit of distance that may follow a value. Six inches may be written 6". */
static char *read_typed_value(Reading *reading, const Fact *fact, const char *typed, int *value)
{
    const Ruleset *rules = reading->scenario->rules;
    const char *unit = fact->is_distance ? rules->distance_unit : NULL;
    g_autofree char *text = g_strdup(typed);
    if (text && unit && g_ascii_strncasecmp(unit, "inch", 4) == 0 && g_str_has_suffix(text, "\""))
        text[strlen(text) - 1] = '\0';
    char *fault = names_read_value(rules, fact, text, value);
    if (fault)
        return fault;
    reading->at++;
    if (fact->is_distance && !(unit && reading_take(reading, unit)) && rules->distance_short)
        reading_take(reading, rules->distance_short);
    return NULL;
}

static int find_option(const Fact *fact, const char *words)
{
    int option = NAMES_FIND(fact->options, fact->option_count, words);
    for (int i = 0; option < 0 && i < fact->option_count; i++)
        option = g_ascii_strcasecmp(fact->options[i].label, words) == 0 ? i : -1;
    return option;
}

/* It spoils `words`. */
static bool is_option(const Fact *fact, char *words, int *value)
{
    *value = find_option(fact, words);
    if (*value < 0 && strpbrk(words, " -"))
        *value = find_option(fact, g_strdelimit(words, " -", '_'));
    return *value >= 0;
}

bool reading_take_option(Reading *reading, const Fact *fact, int *value)
{
    for (int span = fact->type == TYPE_CHOICE ? MIN(LONGEST_OPTION_IN_WORDS, reading->end - reading->at) : 0;
         span > 0; span--) {
        g_autofree char *words = reading_words(reading, span);
        if (is_option(fact, words, value)) {
            reading->at += span;
            return true;
        }
    }
    return false;
}

bool reading_is_cell_number(const Reading *reading)
{
    const Scenario *scenario = reading->scenario;
    const char *typed = reading_peek(reading);
    int spot = NOBODY;
    return scenario->map && g_ascii_isdigit(*typed) && !reading->tokens[reading->at].comma &&
           scenario->ground->read_spot(scenario, typed, &spot) && (spot != NOBODY || *typed == '0');
}

char *reading_value(Reading *reading, const Fact *fact, int *value)
{
    const char *unit = reading->scenario->rules->distance_unit;
    Reading after = *reading;
    after.at++;
    if (fact->type == TYPE_NUMBER && reading_is_cell_number(reading) && !(unit && reading_is(&after, unit)))
        return g_strdup_printf("%s is a cell, and a number is needed there", reading_peek(reading));
    return reading_take_option(reading, fact, value)
               ? NULL
               : read_typed_value(reading, fact, reading_peek(reading), value);
}

char *reading_claim(Reading *reading, Claim *claim)
{
    const Ruleset *rules = reading->scenario->rules;
    g_auto(GStrv) parts = g_strsplit(reading_peek(reading), "=", 2);
    const char *name = parts[0] ? parts[0] : "";
    claim->of_target = g_ascii_strncasecmp(name, "b.", 2) == 0;
    name += claim->of_target || g_ascii_strncasecmp(name, "a.", 2) == 0 ? 2 : 0;
    g_autofree char *id = g_strdelimit(g_strdup(name), "-", '_');
    if ((claim->fact = NAMES_FIND(rules->facts, rules->fact_count, id)) < 0) {
        g_autofree const char **known = g_new0(const char *, rules->fact_count + 1);
        for (int i = 0, count = 0; i < rules->fact_count; i++)
            if (rules->facts[i].of < OF_STEP) /* Those that are worked out cannot be what was meant. */
                known[count++] = rules->facts[i].id;
        g_autofree char *hint =
            g_ascii_isdigit(*name) ? g_strdup("; write FACT=VALUE") : names_hint(name, known);
        return g_strdup_printf("there is no fact '%s'%s", name, hint);
    }
    const Fact *fact = &rules->facts[claim->fact];
    const char *text = parts[0] ? parts[1] : NULL;
    claim->value = VALUE_UNSET;
    if (!text && fact->type != TYPE_FLAG && reading->at + 1 < reading->end) {
        reading->at++;
        return reading_value(reading, fact, &claim->value);
    }
    g_autofree char *option = fact->type == TYPE_CHOICE ? g_strdup(text) : NULL;
    if (g_strcmp0(text, "?") != 0 && !(option && is_option(fact, option, &claim->value)))
        return read_typed_value(reading, fact, text, &claim->value);
    reading->at++;
    return NULL;
}

void reading_add_claim(Order *order, Claim claim)
{
    if (claim.value == VALUE_UNSET)
        return;
    if (!order->claims)
        order->claims = g_array_new(FALSE, FALSE, sizeof(Claim));
    g_array_append_val(order->claims, claim);
}

char *reading_words(const Reading *reading, int count)
{
    GString *words = g_string_new(NULL);
    for (int at = reading->at; at < MIN(reading->at + count, reading->end); at++)
        text_append_item(words, " ", reading->tokens[at].text);
    return g_string_free(words, FALSE);
}
