/* The wordings of orders, as words and blanks that a page can fill in and read back. */
#include "publish/touch/touch_private.h"

#include "base/text.h"
#include "battle/orders/choice_words.h"
#include "battle/words/verb_sense.h"
#include "rules/model/names.h"

enum { OPEN_GROUND_TURN = 15 }; /* degrees between the facings that are offered there */

bool touch_form_suits(const Scenario *scenario, const Verb *verb, const Form *form)
{
    for (const Word *word = form->words; word < form->words + form->word_count; word++) {
        bool needs_map =
            word->kind == WORD_DESTINATION || word->kind == WORD_VIA || word->kind == WORD_FACING;
        bool found_on_map = word->kind == WORD_ROLE && scenario->rules->roles[word->index].map &&
                            !verb_joins_by_standing(scenario->rules, verb);
        if (scenario_is_mapped(scenario) ? found_on_map : needs_map)
            return false;
    }
    return true;
}

bool touch_verb_waits(const ReaderView *view, int verb)
{
    const Order order = {.kind = ORDER_VERB, .side = view->side, .verb = verb};
    return !view->scenario->both_bounds &&
           !order_acts_in(&order, view->rules, position_leading_side(view->position));
}

static json_t *label_json(const char *words)
{
    g_autofree char *label = g_strdelimit(text_capital(words), "_", ' ');
    return json_string(label);
}

static json_t *blank_json(const char *kind, const char *name, const char *label)
{
    return json_pack("{ss ss so}", "kind", kind, "name", name, "label", label_json(label));
}

static json_t *with(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
    return object;
}

static json_t *fact_json(const ReaderView *view, const Fact *fact, bool is_length)
{
    const Ruleset *rules = view->rules;
    g_autofree char *name = g_strconcat("fact ", fact->id, NULL);
    if (fact->type == TYPE_NUMBER) {
        bool has_unit = fact->is_distance && rules->distance_unit;
        g_autofree char *label =
            has_unit ? g_strdup_printf("%s (%s)", fact->label, rules->distance_unit) : NULL;
        json_t *blank = blank_json("number", name, label ? label : fact->label);
        bool fractions = fact->choice == SCALE_FRACTION;
        double parts = fractions ? FRACTION_PARTS : 1, least = fact->min / parts;
        if (is_length && fact->is_distance && view->scenario->map)
            least = MAX(least, rules->board->cell);
        json_object_update_new(blank, json_pack("{sf sf ss* ss*}", "min", least, "max", fact->max / parts,
                                                "step", fractions ? "any" : NULL, "unit",
                                                has_unit ? rules->distance_unit : NULL));
        return blank;
    }
    json_t *options = json_array();
    int count = fact->type == TYPE_FLAG ? 2 : rules->facts[fact->choice].option_count;
    for (int value = 0; value < count; value++) {
        g_autofree char *id = names_value_id(rules, fact->type, fact->choice, value);
        g_autofree char *label = names_value_label(rules, fact->type, fact->choice, value);
        json_array_append_new(options, json_pack("[so]", id, label_json(label)));
    }
    return with(blank_json(fact->is_deck ? "card" : "option", name, fact->label), "options", options);
}

/* Each is its word, its label and its degrees. */
static json_t *facings_json(const Scenario *scenario)
{
    json_t *options = json_array();
    int count = scenario->open ? 360 / OPEN_GROUND_TURN : scenario->map->grid.facings;
    for (int i = 0; i < count; i++) {
        int degrees = scenario->open ? i * OPEN_GROUND_TURN : grid_facing(&scenario->map->grid, i);
        const char *name = scenario_facing_name(scenario, degrees);
        json_t *word = g_ascii_isdigit(*name) ? json_sprintf("%d", degrees) : json_string(name);
        json_array_append_new(options, json_pack("[ooi]", word, label_json(name), degrees));
    }
    return options;
}

static json_t *target_json(const Ruleset *rules, const Verb *verb)
{
    static const char *const kinds[] = {[TARGET_ENEMY] = "enemy",
                                        [TARGET_FRIEND] = "friend",
                                        [TARGET_PLACE] = "place",
                                        [TARGET_ENEMY_OR_PLACE] = "enemy-or-place"};
    int most = verb->targets >= 0 ? MIN(rules->roles[verb->targets].max, VALUE_MAX - 1) + 1 : 1;
    return with(blank_json(kinds[verb->target], "target", "target"), "most", json_integer(most));
}

static json_t *word_json(const ReaderView *view, const Verb *verb, const Word *word)
{
    const Ruleset *rules = view->rules;
    switch (word->kind) {
    case WORD_TARGET:
        return target_json(rules, verb);
    case WORD_FACT:
        return fact_json(view, &rules->facts[word->index], word->index == verb_length_fact(rules, verb));
    case WORD_ROLE:
        return with(blank_json("friend", rules->roles[word->index].id, rules->roles[word->index].label),
                    "most", json_integer(rules->roles[word->index].max));
    case WORD_DESTINATION:
        return blank_json("spot", "destination", "to");
    case WORD_VIA:
        return with(blank_json("spot", "via", "via"), "most", json_integer(VALUE_MAX));
    case WORD_FACING:
        return with(blank_json("facing", "facing", "facing"), "options", facings_json(view->scenario));
    case WORD_FIXED:
        break;
    }
    json_t *spellings = json_array();
    for (int i = 0; i < word->spelling_count; i++)
        json_array_append_new(spellings, json_string(word->spellings[i]));
    return spellings;
}

/* A blank goes into `blanks` once, and a form has its number there. Takes `word`. */
static json_t *share_blank(json_t *blanks, json_t *word)
{
    if (json_is_array(word))
        return word;
    size_t at = 0;
    while (at < json_array_size(blanks) && !json_equal(json_array_get(blanks, at), word))
        at++;
    if (at == json_array_size(blanks))
        json_array_append(blanks, word);
    json_decref(word);
    return json_integer((json_int_t)at);
}

/* On a map, to join a unit is to move to it. */
static int slot_of(const Scenario *scenario, const Verb *verb)
{
    const Ruleset *rules = scenario->rules;
    g_auto(Ints) movers = {0};
    if (scenario_is_mapped(scenario) && verb_joins_by_standing(rules, verb))
        verbs_for(rules, SAYS_MOVE, &movers);
    return movers.count == 1 ? rules->verbs[movers.items[0]].slot : verb->slot;
}

static json_t *verb_json(const ReaderView *view, int index)
{
    const Verb *verb = &view->rules->verbs[index];
    json_t *forms = json_array(), *blanks = json_array();
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
        if (!touch_form_suits(view->scenario, verb, form))
            continue;
        json_t *words = json_array();
        for (int i = 0; i < form->word_count; i++)
            json_array_append_new(words, share_blank(blanks, word_json(view, verb, &form->words[i])));
        json_array_append_new(forms, words);
    }
    bool closes =
        verb_may_cause(view->rules, verb, ACTION_MOVE) || verb_may_cause(view->rules, verb, ACTION_ENGAGE);
    g_autofree char *help = verb_help(verb, view->scenario);
    return json_pack("{so ss* so so si si sb sb sb sb si}", "label", label_json(verb->label), "help",
                     *help ? help : NULL, "forms", forms, "blanks", blanks, "actor", verb->actor, "slot",
                     slot_of(view->scenario, verb), "group", verb->group, "standing", verb->standing, "waits",
                     touch_verb_waits(view, index), "closes", closes, "times",
                     verb->actor == ACTOR_UNIT ? 1 : verb->times);
}

static json_t *choice_json(const ReaderView *view, int index)
{
    const Choice *choice = &view->rules->choices[index];
    const char *label = choice_label(view->rules, index);
    json_t *blank = fact_json(view, &view->rules->facts[choice->fact], false);
    return json_pack("{so ss* s[[[s][o]i]] s[o] si si si}", "label", json_sprintf("Choose %s", choice->id),
                     "help", label, "forms", "choose", json_sprintf("%s:", choice->id), 0, "blanks", blank,
                     "actor", ACTOR_UNIT, "slot", view->rules->verb_count + index, "times", 1);
}

json_t *touch_verbs_json(const ReaderView *view)
{
    json_t *verbs = json_array();
    for (int i = 0; i < view->rules->verb_count; i++)
        json_array_append_new(verbs, verb_json(view, i));
    for (int i = 0; i < view->rules->choice_count; i++)
        if (view->rules->choices[i].fact >= 0)
            json_array_append_new(verbs, choice_json(view, i));
    return verbs;
}
