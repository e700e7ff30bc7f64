#include "battle/orders/choice_words.h"

#include "base/text.h"
#include "battle/words/vocabulary.h"
#include "rules/model/names.h"

enum { MOST_LISTED = 12 };

static const unsigned ANYWHERE = WANT_UNIT | WANT_PLACE | WANT_CELL;

bool choice_is_next(const Reading *reading)
{
    return reading->scenario->rules->choice_count > 0 && vocabulary_length(reading, SAYS_CHOOSE, NULL);
}

static bool arises(const Choice *choice, const Scenario *scenario)
{
    return choice->kind != CHOOSE_SPOT || scenario_is_mapped(scenario);
}

static bool take_value(Reading *reading, const Choice *choice, int *value)
{
    if (choice->kind == CHOOSE_UNIT && reading_try_entity(reading, ANYWHERE, value))
        return true;
    *value = VALUE_NONE;
    if (choice->kind == CHOOSE_UNIT)
        return vocabulary_take(reading, SAYS_NONE, NULL);
    if (choice->kind == CHOOSE_SPOT)
        return reading_try_entity(reading, WANT_CELL | WANT_CELL_FIRST, value);
    if (reading->at == reading->end)
        return false;
    g_autofree char *fault = reading_value(reading, &reading->scenario->rules->facts[choice->fact], value);
    return !fault;
}

static bool take_pick(Reading *reading, const Choice *choice, int *value)
{
    return take_value(reading, choice, value) ||
           (reading_take_any(reading, "to into with on") && take_value(reading, choice, value));
}

/* Whether all the rest of the line is values of the choice, the best first. */
static bool take_picks(Reading reading, const Choice *choice, Order *order)
{
    do {
        int value = 0;
        if (choice->kind == CHOOSE_SPOT && reading_take_any(&reading, "towards toward"))
            return reading_try_entity(&reading, ANYWHERE | WANT_CELL_FIRST, &order->destination) &&
                   reading.at == reading.end;
        if (!take_pick(&reading, choice, &value))
            return false;
        ints_add(&order->picks, value);
        vocabulary_take(&reading, SAYS_ELSE, NULL);
        reading_take(&reading, "then");
    } while (reading.at < reading.end);
    return true;
}

const char *choice_label(const Ruleset *rules, int choice)
{
    for (const Procedure *procedure = rules->procedures;
         procedure < rules->procedures + rules->procedure_count; procedure++)
        for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++)
            if (step->menu && step->menu->choice == choice && step->label)
                return step->label;
    return NULL;
}

static bool take_words(Reading *reading, char **words)
{
    Reading ahead = *reading;
    for (; *words; words++)
        if (**words && !reading_take(&ahead, *words))
            return false;
    bool any = ahead.at > reading->at;
    *reading = ahead;
    return any;
}

/* An id may be typed with spaces for its underscores. */
static bool take_id(Reading *reading, const char *id)
{
    g_auto(GStrv) words = g_strsplit(id, "_", -1);
    return take_words(reading, words) || reading_take(reading, id);
}

/* Its last words will do: "advance" for "Unit to advance". */
static bool take_label(Reading *reading, const char *label)
{
    g_auto(GStrv) words = g_strsplit_set(label ? label : "", " ?", -1);
    for (char **first = words; *first; first++)
        if (take_words(reading, first))
            return true;
    return false;
}

/* The ways in which a line may show which choice it means, as they are tried. */
typedef enum { NAMED_BY_ID, NAMED_BY_VALUE, NAMED_BY_LABEL, NAMINGS } ChoiceNaming;

/* With no value, a flag is yes, and a unit offers itself. */
static bool take_named(Reading reading, ChoiceNaming naming, Order *order)
{
    const Ruleset *rules = reading.scenario->rules;
    const Choice *choice = &rules->choices[order->choice];
    bool declines = reading_take_any(&reading, "not no never");
    reading_take_any(&reading, "to the");
    if (naming == NAMED_BY_ID ? !take_id(&reading, choice->id)
                              : !take_label(&reading, choice_label(rules, order->choice)))
        return false;
    if (reading.at < reading.end)
        return !declines && take_picks(reading, choice, order);
    if (choice->kind == CHOOSE_FLAG || declines)
        ints_add(&order->picks, choice->kind == CHOOSE_FLAG ? !declines : VALUE_NONE);
    return choice->kind == CHOOSE_FLAG || (choice->kind == CHOOSE_UNIT && (declines || order->units.count));
}

static bool fits(const Reading *reading, int index, ChoiceNaming naming, Order *order)
{
    const Choice *choice = &reading->scenario->rules->choices[index];
    order->choice = index;
    order->picks.count = 0;
    order->destination = NOBODY;
    return arises(choice, reading->scenario) &&
           (naming == NAMED_BY_VALUE ? take_picks(*reading, choice, order)
                                     : take_named(*reading, naming, order));
}

/* The usage of these choices, or if there are none of all that have this id, or else of all. */
static char *list_usages(const Scenario *scenario, const Ints *choices, const char *id)
{
    const Ruleset *rules = scenario->rules;
    bool named = NAMES_FIND(rules->choices, rules->choice_count, id) >= 0;
    GString *list = g_string_new(NULL);
    for (int i = 0, listed = 0; i < rules->choice_count && listed < MOST_LISTED; i++) {
        bool wanted =
            choices->count ? ints_has(choices, i) : !named || !g_ascii_strcasecmp(rules->choices[i].id, id);
        g_autofree char *usage = wanted ? choice_usage(&rules->choices[i], scenario) : NULL;
        if (usage)
            g_string_append_printf(list, "%s'%s'", listed++ ? ", or " : "", usage);
    }
    return g_string_free(list, FALSE);
}

/* "choose retreat to C4" sounds as if it settled whether to retreat as well. */
static void remark_on_namesake(const Ruleset *rules, Order *order)
{
    const Choice *where = &rules->choices[order->choice];
    for (int i = 0; where->kind == CHOOSE_SPOT && i < rules->choice_count; i++) {
        const Choice *other = &rules->choices[i];
        const Fact *fact = other->kind == CHOOSE_OPTION ? &rules->facts[other->fact] : NULL;
        if (fact && NAMES_FIND(fact->options, fact->option_count, where->id) >= 0)
            order_add_remark(order, "this says only where: 'choose %s: %s' says whether", other->id,
                             where->id);
    }
}

char *choice_read(Reading *reading, Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    g_auto(Ints) fitting = {0};
    for (ChoiceNaming naming = 0; naming < NAMINGS && fitting.count == 0; naming++) {
        for (int i = 0; i < rules->choice_count; i++)
            if (fits(reading, i, naming, order))
                ints_add(&fitting, i);
        if (fitting.count == 1 && fits(reading, fitting.items[0], naming, order)) {
            remark_on_namesake(rules, order);
            return NULL;
        }
    }
    g_autofree char *usages = list_usages(reading->scenario, &fitting, reading_peek(reading));
    if (!*usages)
        return g_strdup("on a table, tell the umpire in a note where you would have a unit go");
    return g_strdup_printf("%s: write %s",
                           fitting.count ? "that could be more than one choice"
                                         : "that is not a choice, or names what is not in sight",
                           usages);
}

bool choice_read_answer(const Position *position, int side, const Choice *choice, const char *words,
                        int *value)
{
    g_autoptr(GArray) tokens = words_split(words);
    Reading reading = reading_begin(position, side, (const Token *)tokens->data, tokens->len);
    if (take_pick(&reading, choice, value) && reading.at == reading.end)
        return true;
    /* As in "I choose to stand, please". Nothing is skipped that could turn the sense. */
    reading.at = 0;
    while (vocabulary_take(&reading, SAYS_ANSWER, NULL))
        continue;
    Reading named = reading;
    if (take_id(&named, choice->id) && named.at < named.end)
        reading = named;
    if (!take_pick(&reading, choice, value))
        return false;
    reading_take_any(&reading, "please thanks");
    return reading.at == reading.end;
}

char *choice_value_wording(const Scenario *scenario, const Choice *choice, int value)
{
    if (choice->fact < 0)
        return g_strdup(value == VALUE_NONE ? "none" : entity_id(scenario, value));
    const Fact *fact = &scenario->rules->facts[choice->fact];
    return names_value_id(scenario->rules, fact->type, fact->choice, value);
}

char *choice_values_wording(const Scenario *scenario, const Choice *choice, const Ints *values)
{
    if (choice->kind == CHOOSE_NUMBER && values->count > 2)
        return g_strdup_printf("%d to %d", values->items[0], values->items[values->count - 1]);
    g_auto(GStrv) words = g_new0(char *, values->count + 1);
    for (int i = 0; i < values->count; i++)
        words[i] = choice_value_wording(scenario, choice, values->items[i]);
    return text_list((const char *const *)words, "or");
}

char *choice_wording(const Order *order, const Scenario *scenario)
{
    GString *text = g_string_new(order->units.count ? NULL : scenario->players[order->player].id);
    for (int i = 0; i < order->units.count; i++)
        text_append_item(text, " ", entity_id(scenario, order->units.items[i]));
    if (order->choice < 0)
        return g_string_free(g_string_append(text, " cancel choices"), FALSE);
    const Choice *choice = &scenario->rules->choices[order->choice];
    g_string_append_printf(text, "%s choose %s", order->standing ? " always" : "", choice->id);
    for (int i = 0; i < order->picks.count; i++) {
        g_autofree char *value = choice_value_wording(scenario, choice, order->picks.items[i]);
        g_string_append_printf(text, "%s %s", i ? " else" : ":", value);
    }
    if (order->destination != NOBODY)
        g_string_append_printf(
            text, reading_needs_quotes(scenario, order->destination) ? "%s towards \"%s\"" : "%s towards %s",
            order->picks.count ? " else" : ":", entity_id(scenario, order->destination));
    return g_string_free(text, FALSE);
}

char *choice_usage(const Choice *choice, const Scenario *scenario)
{
    static const char *const blanks[] = {[CHOOSE_FLAG] = "yes|no",
                                         [CHOOSE_OPTION] = "",
                                         [CHOOSE_NUMBER] = "NUMBER",
                                         [CHOOSE_UNIT] = "UNIT",
                                         [CHOOSE_SPOT] = "[towards] PLACE"};
    if (!arises(choice, scenario))
        return NULL;
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "choose %s: %s", choice->id, blanks[choice->kind]);
    const Fact *fact = choice->kind == CHOOSE_OPTION ? &scenario->rules->facts[choice->fact] : NULL;
    for (int i = 0; fact && i < fact->option_count; i++)
        g_string_append_printf(text, "%s%s", i ? "|" : "", fact->options[i].id);
    return g_string_free(text, FALSE);
}
