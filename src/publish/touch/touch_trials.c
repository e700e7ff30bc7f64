/* What would come of each verb for each unit. The orders are checked just as for a receipt, so that a page
 * offers none that would be refused. */
#include "publish/touch/touch_private.h"

#include "battle/words/verb_sense.h"

/* With more units and places than that, a verb is not tried on each of them. */
enum { MOST_OPTIONS_TRIED = 12, MOST_NAMES_TRIED = 150 };

/* One way to fill in a verb. */
typedef struct {
    int verb;
    const char *word; /* that the page knows it by; NULL for the verb in general */
    int fact, value;  /* `fact` may be -1 */
    int role;         /* that `named` takes, or -1 if it is the target */
    int named;        /* an entity, or NOBODY */
} Filling;

json_t *touch_note_json(const ActorList *list, char *words)
{
    if (!json_object_get(list->indexes, words)) {
        json_object_set_new(list->indexes, words, json_integer((json_int_t)json_array_size(list->notes)));
        json_array_append_new(list->notes, json_string(words));
    }
    json_t *index = json_incref(json_object_get(list->indexes, words));
    g_free(words);
    return index;
}

/* Whether it has a wording that needs no friend, destination or facing. */
static bool is_simple(const Scenario *scenario, const Verb *verb)
{
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        if (touch_form_suits(scenario, verb, form) && !form_has_word(form, WORD_ROLE) &&
            !form_has_word(form, WORD_DESTINATION) && !form_has_word(form, WORD_FACING))
            return true;
    return false;
}

/* NULL if there is nothing to say. */
static json_t *trial_json(const ActorList *list, const Order *order)
{
    const Scenario *scenario = list->view->scenario;
    const Verb *verb = order_verb(order, scenario->rules);
    if (order->fate == FATE_REFUSED)
        return json_pack("{so}", "refused", touch_note_json(list, cause_wording(order->reason, scenario)));
    if (order->targets.count > 0 || verb->phase < 0 || !is_simple(scenario, verb))
        return NULL;
    Arrival end;
    int amount = 0;
    g_autoptr(Cause) doubt = surveyor_try(list->surveyor, order, &end, &amount);
    if (doubt)
        return json_pack("{so}", "doubt", touch_note_json(list, cause_wording(doubt, scenario)));
    return end.spot == NOBODY ? NULL
                              : json_pack("{ss si}", "spot", entity_id(scenario, end.spot), "amount", amount);
}

static void add_order(Orders *orders, const ReaderView *view, int unit, const Filling *filling)
{
    Order *order = orders_add(orders, ORDER_VERB, view->side);
    order->verb = filling->verb;
    order->player = view->player;
    order->standing = touch_verb_waits(view, filling->verb);
    ints_add(&order->units, unit);
    if (filling->role >= 0)
        ints_add_pair(&order->links, filling->role, filling->named);
    if (form_has_word(view->rules->verbs[filling->verb].forms, WORD_TARGET))
        ints_add(&order->targets,
                 filling->role < 0 && filling->named != NOBODY ? filling->named : TARGET_NEAREST);
    if (filling->fact >= 0)
        ints_add_pair(&order->presets, filling->fact, filling->value);
}

/* Gives it at once to each unit that is not `barred`. Those that are refused the verb in general become so.
 */
static void try_filling(const ActorList *list, bool *barred, Filling filling)
{
    g_autoptr(Orders) orders = orders_new();
    g_auto(Ints) tried = {0};
    for (int i = 0; i < list->units.count; i++) {
        if (barred[i] || list->units.items[i] == filling.named)
            continue;
        add_order(orders, list->view, list->units.items[i], &filling);
        ints_add(&tried, i);
    }
    turn_check(list->view->position, orders);
    for (int i = 0; i < tried.count; i++) {
        const Order *order = orders->all->pdata[i];
        json_t *trial = trial_json(list, order);
        if (!trial)
            continue;
        barred[tried.items[i]] = !filling.word && order->fate == FATE_REFUSED;
        json_object_update_new(trial, json_pack("{si ss*}", "verb", filling.verb, "option", filling.word));
        json_array_append_new(json_object_get(json_array_get(list->actors, tried.items[i]), "trials"), trial);
    }
}

static bool has_options(const Fact *fact)
{
    return fact->type == TYPE_CHOICE && !fact->is_deck;
}

static void try_options(const ActorList *list, bool *barred, int verb)
{
    const Ruleset *rules = list->view->rules;
    int fact = verb_first_fact(rules, &rules->verbs[verb], has_options);
    const Fact *choice = fact < 0 ? NULL : &rules->facts[rules->facts[fact].choice];
    for (int value = 0; choice && choice->option_count <= MOST_OPTIONS_TRIED && value < choice->option_count;
         value++)
        try_filling(list, barred, (Filling){verb, choice->options[value].id, fact, value, -1, NOBODY});
}

/* Each that it could name: in `role`, or with -1 as its target. One spot stands for all the ground. */
static void try_names(const ActorList *list, bool *barred, int verb, int role)
{
    const ReaderView *view = list->view;
    const Scenario *scenario = view->scenario;
    TargetKind kind = role >= 0 ? TARGET_FRIEND : view->rules->verbs[verb].target;
    bool of_places = kind == TARGET_PLACE || kind == TARGET_ENEMY_OR_PLACE;
    g_auto(Ints) names = {0};
    for (int unit = 0; kind != TARGET_PLACE && unit < scenario->unit_count; unit++)
        if (position_in_play(view->position, unit) &&
            (scenario->units[unit].side == view->side) == (kind == TARGET_FRIEND))
            ints_add(&names, unit);
    for (int i = 0; of_places && i < scenario->place_count; i++)
        ints_add(&names, entity_of_place(scenario, i));
    for (int i = 0; names.count + list->units.count <= MOST_NAMES_TRIED && i < names.count; i++)
        try_filling(list, barred,
                    (Filling){verb, entity_id(scenario, names.items[i]), -1, 0, role, names.items[i]});
    if (kind == TARGET_ENEMY_OR_PLACE && scenario_is_mapped(scenario))
        try_filling(list, barred, (Filling){verb, "the ground", -1, 0, -1, entity_of_cell(scenario, 0)});
}

/* The role that each of its wordings names, or -1. */
static int needed_role(const Verb *verb)
{
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        if (!form_has_word(form, WORD_ROLE))
            return -1;
    const Word *word = verb->forms->words;
    while (word->kind != WORD_ROLE)
        word++;
    return word->index;
}

void touch_try_verbs(const ActorList *list)
{
    const Scenario *scenario = list->view->scenario;
    for (int index = 0; index < scenario->rules->verb_count; index++) {
        const Verb *verb = &scenario->rules->verbs[index];
        int role = needed_role(verb);
        if (verb->actor != ACTOR_UNIT ||
            (scenario_is_mapped(scenario) && verb_joins_by_standing(scenario->rules, verb)))
            continue;
        g_autofree bool *barred = g_new0(bool, list->units.count + 1);
        if (role < 0) {
            try_filling(list, barred, (Filling){index, NULL, -1, 0, -1, NOBODY});
            try_options(list, barred, index);
        }
        if (role >= 0 || form_has_word(verb->forms, WORD_TARGET))
            try_names(list, barred, index, role);
    }
}
