#include "battle/orders/order_wording.h"

#include "base/text.h"
#include "battle/conditions/condition_wording.h"
#include "battle/orders/choice_words.h"
#include "battle/phrases/course_wording.h"
#include "battle/words/distance.h"
#include "rules/model/names.h"

#include <string.h>

static bool fills(const Order *order, const Word *word)
{
    switch (word->kind) {
    case WORD_TARGET:
        return order->targets.count > 0;
    case WORD_FACT:
        return order_preset(order, word->index) != VALUE_UNSET;
    case WORD_ROLE:
        return ints_paired_with(&order->links, word->index, NOBODY) != NOBODY;
    case WORD_DESTINATION:
        return order->destination != NOBODY;
    case WORD_VIA:
        return order->via.count > 0;
    case WORD_FACING:
        return order->facing != NO_FACING;
    default:
        return true;
    }
}

/* The first form that says the most of this order, and has no blank that it cannot fill. */
static const Form *best_form(const Order *order, const Verb *verb)
{
    const Form *best = verb->forms;
    int most = -1;
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
        int blanks = 0;
        for (int i = 0; blanks >= 0 && i < form->word_count; i++)
            blanks = fills(order, &form->words[i]) ? blanks + (form->words[i].kind != WORD_FIXED) : -1;
        if (blanks > most) {
            best = form;
            most = blanks;
        }
    }
    return best;
}

static void append_entity(GString *text, const Scenario *scenario, int entity)
{
    const char *id = entity == TARGET_NEAREST ? "nearest" : entity_id(scenario, entity);
    g_string_append_printf(text, " %s", id);
}

static void append_target(GString *text, const Order *order, int target, const Scenario *scenario)
{
    if (target == TARGET_CULPRIT)
        g_string_append(text, condition_has_blow(order->plan.conditions[CLAUSE_IF], false) ? " the attacker"
                                                                                           : " it");
    else
        append_entity(text, scenario, target);
}

static void append_spot(GString *text, const Scenario *scenario, int entity)
{
    g_string_append_printf(text, reading_needs_quotes(scenario, entity) ? " \"%s\"" : " %s",
                           reading_spot_name(scenario, entity));
}

/* By its name, if that is its alone and can be put in quotes. */
static void append_card(GString *text, const Fact *cards, int index)
{
    const Option *card = &cards->options[index];
    bool by_name = strcmp(card->label, card->id) != 0 && !strpbrk(card->label, "\"#");
    for (const Option *other = cards->options; other < cards->options + cards->option_count; other++)
        by_name &= other == card || g_ascii_strcasecmp(other->label, card->label) != 0;
    g_string_append_printf(text, by_name ? " \"%s\"" : " %s", by_name ? card->label : card->id);
}

static void append_word(GString *text, const Order *order, const Word *word, const Scenario *scenario)
{
    if (!fills(order, word))
        return;
    if (word->kind == WORD_FIXED) {
        g_string_append_printf(text, " %s", word->spellings[0]);
    } else if (word->kind == WORD_FACT && scenario->rules->facts[word->index].is_deck) {
        append_card(text, &scenario->rules->facts[word->index], order_preset(order, word->index));
    } else if (word->kind == WORD_FACT) {
        const Fact *fact = &scenario->rules->facts[word->index];
        g_autofree char *value =
            names_value_id(scenario->rules, fact->type, fact->choice, order_preset(order, word->index));
        g_string_append_printf(text, " %s", value);
    } else if (word->kind == WORD_FACING) {
        g_string_append_printf(text, " %s", scenario_facing_name(scenario, order->facing));
    } else if (word->kind == WORD_DESTINATION) {
        append_spot(text, scenario, order->destination);
    }
    for (int i = 0; word->kind == WORD_TARGET && i < order->targets.count; i++)
        append_target(g_string_append(text, i ? " else" : ""), order, order->targets.items[i], scenario);
    for (int i = 0; word->kind == WORD_TARGET && i < order->also.count; i++)
        append_entity(g_string_append(text, " and"), scenario, order->also.items[i]);
    for (int i = 0; word->kind == WORD_VIA && i < order->via.count; i++)
        append_spot(text, scenario, order->via.items[i]);
    for (int i = 0; word->kind == WORD_ROLE && i < order->links.count; i += 2)
        if (order->links.items[i] == word->index)
            append_entity(text, scenario, order->links.items[i + 1]);
}

static bool is_distance(const Word *word, const Ruleset *rules)
{
    return word->kind == WORD_FACT && rules->facts[word->index].is_distance;
}

/* A number is given with its unit, unless a word of the rules' own comes next. */
static bool append_distance(GString *text, const Order *order, const Form *form, int at, const Ruleset *rules)
{
    const Word *word = &form->words[at];
    if (word->kind != WORD_FACT || rules->facts[word->index].type != TYPE_NUMBER || !fills(order, word) ||
        (at + 1 < form->word_count && word[1].kind == WORD_FIXED))
        return false;
    g_autofree char *distance =
        distance_wording(rules, &rules->facts[word->index], order_preset(order, word->index));
    g_string_append_printf(text, " %s", distance);
    return true;
}

static void append_fact(GString *text, const Ruleset *rules, const char *prefix, int index, int value)
{
    const Fact *fact = &rules->facts[index];
    g_autofree char *id = names_value_id(rules, fact->type, fact->choice, value);
    bool bare = fact->type == TYPE_FLAG && value;
    g_string_append_printf(text, " %s%s%s%s", prefix, fact->id, bare ? "" : "=", bare ? "" : id);
}

static bool has_blank_for(const Form *form, int fact)
{
    for (int i = 0; i < form->word_count; i++)
        if (form->words[i].kind == WORD_FACT && form->words[i].index == fact)
            return true;
    return false;
}

static void append_verb(GString *text, const Order *order, const Scenario *scenario, bool bare)
{
    const Form *form = best_form(order, &scenario->rules->verbs[order->verb]);
    g_autofree char *course = course_wording(order, scenario);
    if (course)
        g_string_append_printf(text, " %s", course);
    for (int i = 0; !course && i < form->word_count; i++)
        if ((bare && is_distance(&form->words[i], scenario->rules)) ||
            !append_distance(text, order, form, i, scenario->rules))
            append_word(text, order, &form->words[i], scenario);
    for (int i = 0; i < order->presets.count; i += 2)
        if (course ? !course_wording_gives(order, scenario->rules, order->presets.items[i])
                   : !has_blank_for(form, order->presets.items[i]))
            append_fact(text, scenario->rules, "", order->presets.items[i], order->presets.items[i + 1]);
    for (guint i = 0; order->claims && i < order->claims->len; i++) {
        const Claim *claim = &g_array_index(order->claims, Claim, i);
        append_fact(text, scenario->rules, claim->of_target ? "b." : "", claim->fact, claim->value);
    }
}

static void append_part(GString *text, const Order *order, const Scenario *scenario, bool bare)
{
    bool implied = order->plan.conditions[CLAUSE_UNTIL] && order->destination == NOBODY;
    append_verb(g_string_append(text, order->standing && !implied ? " always" : ""), order, scenario, bare);
    for (Clause clause = 0; clause < CLAUSE_COUNT; clause++) {
        const Condition *condition = order->plan.conditions[clause];
        g_autofree char *words = condition ? condition_wording(condition, scenario) : NULL;
        if (words)
            g_string_append_printf(text, " %s %s", clause_word(clause), words);
    }
}

char *order_deed_wording(const Order *order, const Scenario *scenario)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_verb(text, order, scenario, false);
    return g_strdup(text->str + 1);
}

char *order_line_wording(const Order *order, const Scenario *scenario)
{
    Order *whole = order_copy(order), *last = whole;
    for (int i = 0; i < MOST_WAITING_ORDERS && (order = order->plan.next); i++)
        last = last->plan.sequel = order_copy(order);
    bool is_sound = true;
    for (last = whole; last; last = last->plan.sequel)
        is_sound &= last->kind == ORDER_VERB && !(last->reason && last->reason->kind == CAUSE_WORDS);
    char *wording = is_sound && !order ? order_wording(whole, scenario) : NULL;
    order_free(whole);
    return wording;
}

bool order_renews(const Order *order, const Order *old, const Scenario *scenario)
{
    if (!ints_equal(&order->units, &old->units))
        return false;
    for (; old; old = old->plan.sequel, order = order->plan.next) {
        if (!order || order->kind != ORDER_VERB || order->destination != old->destination)
            return false;
        g_autoptr(GString) one = g_string_new(NULL);
        g_autoptr(GString) other = g_string_new(NULL);
        append_part(one, order, scenario, false);
        append_part(other, old, scenario, false);
        if (!g_string_equal(one, other))
            return false;
    }
    return true;
}

static char *whole_wording(const Order *order, const Scenario *scenario, bool bare)
{
    if (order->kind == ORDER_CHOICE)
        return choice_wording(order, scenario);
    if (order->kind != ORDER_VERB && order->kind != ORDER_CANCEL)
        return g_strdup(order->text ? order->text : "");
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < order->units.count; i++)
        append_entity(text, scenario, order->units.items[i]);
    if (order->kind == ORDER_CANCEL)
        g_string_append(text, order->stays ? " hold position" : " cancel");
    else
        append_part(text, order, scenario, bare);
    for (const Order *part = order->plan.sequel; part; part = part->plan.sequel)
        append_part(g_string_append(text, part->plan.then ? " then" : " and"), part, scenario, bare);
    return g_strdup(text->str + 1);
}

char *order_wording(const Order *order, const Scenario *scenario)
{
    return whole_wording(order, scenario, false);
}

char *order_bare_wording(const Order *order, const Scenario *scenario)
{
    g_autofree char *bare = whole_wording(order, scenario, true), *full = order_wording(order, scenario);
    bool as_typed = scenario->rules->distance_unit && strcmp(bare, full) != 0 &&
                    strstr(order->text, strchr(bare, ' ')) && !strstr(order->text, strchr(full, ' '));
    return as_typed ? g_steal_pointer(&bare) : NULL;
}

GStrv order_wordings_in_force(const Position *position, int player)
{
    GPtrArray *lines = g_ptr_array_new();
    const GPtrArray *kinds[] = {position->standing, position->choices};
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        for (guint i = 0; i < kinds[kind]->len; i++) {
            const Order *order = kinds[kind]->pdata[i];
            if (player < 0 || player == order->player)
                g_ptr_array_add(lines, order_wording(order, position->scenario));
        }
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

static void append_blank(GString *text, const Ruleset *rules, const char *name)
{
    static const char *const fixed[][2] = {
        {"target", "TARGET"}, {"destination", "PLACE"}, {"via", "PLACES"}, {"facing", "COMPASS"}};
    int fact = NAMES_FIND(rules->facts, rules->fact_count, name);
    int role = NAMES_FIND(rules->roles, rules->role_count, name);
    for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++) {
        if (g_ascii_strcasecmp(name, fixed[i][0]) == 0 && (fact < 0 || rules->facts[fact].of != OF_ORDER)) {
            g_string_append(text, fixed[i][1]);
            return;
        }
    }
    if (fact >= 0 && rules->facts[fact].is_deck) {
        g_string_append(text, "CARD");
    } else if (fact >= 0 && rules->facts[fact].type == TYPE_CHOICE) {
        for (int i = 0; i < rules->facts[fact].option_count; i++)
            g_string_append_printf(text, "%s%s", i ? "|" : "", rules->facts[fact].options[i].id);
    } else if (fact < 0 && role >= 0) {
        g_string_append(text, rules->roles[role].max > 1 ? "UNITS" : "UNIT");
    } else {
        g_autofree char *upper = g_ascii_strup(name, -1);
        g_string_append(text, upper);
    }
}

/* Rewrites `*at` up to the end of a pattern or optional part. False if it cannot be used on this field. */
static bool append_usage(GString *text, const char **at, const Scenario *scenario)
{
    bool suits = true;
    while (**at && **at != ';' && **at != ']') {
        char c = *(*at)++;
        if (c == '|') {
            *at += strcspn(*at, " []{;");
        } else if (c == '{') {
            g_autofree char *name = g_strndup(*at, strcspn(*at, "}"));
            *at += strlen(name) + ((*at)[strlen(name)] == '}');
            suits &= scenario_is_mapped(scenario) ||
                     !g_strv_contains((const char *[]){"destination", "via", "facing", NULL}, name);
            append_blank(text, scenario->rules, name);
        } else if (c == '[') {
            gsize before = text->len;
            bool kept = append_usage(g_string_append_c(text, '['), at, scenario);
            *at += **at == ']';
            if (kept)
                g_string_append_c(text, ']');
            else
                g_string_truncate(text, before);
        } else {
            g_string_append_c(text, c);
        }
    }
    return suits;
}

GStrv verb_usage(const Verb *verb, const Scenario *scenario)
{
    GPtrArray *lines = g_ptr_array_new();
    for (const char *at = verb->say; *at; at += *at != '\0') {
        g_autoptr(GString) text = g_string_new(NULL);
        bool suits = append_usage(text, &at, scenario);
        if (verb->targets >= 0)
            g_string_replace(text, "TARGET", "TARGET [and TARGET ...]", 1);
        if (suits)
            g_ptr_array_add(lines, text_squeeze(text->str));
    }
    g_ptr_array_add(lines, NULL);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}

char *verb_help(const Verb *verb, const Scenario *scenario)
{
    g_autoptr(GRegex) foreign =
        g_regex_new(scenario_is_mapped(scenario) ? "(^|(?<=\\. ))On a table\\b.*?(\\. |$)"
                                                 : "(^|(?<=\\. ))On a map\\b.*?(\\. |$)",
                    0, 0, NULL);
    return g_strchomp(g_regex_replace_literal(foreign, verb->help ? verb->help : "", -1, 0, "", 0, NULL));
}
