#include "battle/phrases/verb_parts.h"

#include "battle/words/distance.h"
#include "battle/words/verb_sense.h"

#include <string.h>

bool read_is_inflected(const Reading *reading, const char *word)
{
    if (reading_is(reading, word))
        return true;
    const char *typed = reading_peek(reading);
    return *typed && !reading->tokens[reading->at].quoted &&
           g_ascii_strncasecmp(typed, word, strlen(word)) == 0 &&
           (g_ascii_strcasecmp(typed + strlen(word), "s") == 0 ||
            g_ascii_strcasecmp(typed + strlen(word), "es") == 0);
}

bool read_begins_form(const Reading *reading, const Form *form)
{
    return reading_is_spelling(reading, form->words, read_is_inflected);
}

bool read_is_verb(const Reading *reading)
{
    return reading_begins_verb(reading, read_is_inflected) || reading_is_any(reading, "always cancel");
}

/* Whether the words from here to the end are exactly those of this form. */
static bool spells_out(Reading reading, const Form *form)
{
    if (reading.end - reading.at != form->word_count || !read_begins_form(&reading, form))
        return false;
    for (int i = 1; i < form->word_count; i++) {
        reading.at++;
        if (!reading_is_spelling(&reading, &form->words[i], reading_is))
            return false;
    }
    return true;
}

/* "hold", "halt there", "stand fast", "hold your ground" and the like. */
static bool says_stay(Reading reading)
{
    static const char *const verbs[] = {"hold", "halt", "stay", "stand", "stop", "wait", "remain"};
    if (!reading_is_spelling(&reading, &(Word){.spellings = verbs, .spelling_count = G_N_ELEMENTS(verbs)},
                             read_is_inflected))
        return false;
    reading.at++;
    while (
        reading_take_any(&reading, "there it fast firm put position ground in place the your its their that"))
        continue;
    return reading.at == reading.end;
}

bool read_is_staying(const Reading *reading, const Verb **shortened)
{
    const Ruleset *rules = reading->scenario->rules;
    *shortened = NULL;
    if (!says_stay(*reading))
        return false;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
            if (!spells_out(*reading, form))
                continue;
            /* A pattern's fullest form comes just before those that leave parts of it out. */
            if (form == verb->forms || form[-1].word_count <= form->word_count ||
                !read_begins_form(reading, form - 1) || form[-1].words[form->word_count].kind != WORD_FIXED)
                return false;
            *shortened = verb;
        }
    }
    return true;
}

unsigned read_target_wants(const Verb *verb)
{
    static const unsigned wants[] = {[TARGET_ENEMY] = WANT_ENEMY,
                                     [TARGET_FRIEND] = WANT_FRIEND,
                                     [TARGET_PLACE] = WANT_PLACE | WANT_CELL,
                                     [TARGET_ENEMY_OR_PLACE] = WANT_ENEMY | WANT_PLACE | WANT_CELL};
    return wants[verb->target];
}

char *read_not_in_play(const Reading *reading, int entity)
{
    UnitState state =
        entity_is_unit(reading->scenario, entity) ? reading->position->units[entity].state : UNIT_IN_PLAY;
    if (state == UNIT_IN_PLAY)
        return NULL;
    return g_strdup_printf("%s has %s", entity_id(reading->scenario, entity),
                           state == UNIT_WAITING ? "not arrived yet" : "been destroyed");
}

void read_remark_on_namesake(Reading before, unsigned want, int entity, Order *order)
{
    const Scenario *scenario = before.scenario;
    const char *typed = reading_peek(&before), *cell = reading_spot_name(scenario, entity);
    int named = NOBODY;
    if (entity_kind(scenario, entity, NULL) != KIND_CELL ||
        !reading_try_entity(&before, want & (WANT_UNIT | WANT_PLACE), &named) ||
        ints_has(&order->units, named) ||
        (strcmp(typed, cell) == 0 && strcmp(typed, entity_id(scenario, named)) != 0))
        return;
    order_add_remark(order, "%s is the %s: for the %s, write \"%s\" in quotes", cell,
                     scenario->open ? "square" : "cell", entity_is_unit(scenario, named) ? "unit" : "place",
                     entity_id(scenario, named));
}

char *read_accept_targets(const Reading *reading, const Ints *targets, Order *order)
{
    g_autofree char *absent = NULL;
    for (int i = 0; i < targets->count; i++) {
        if (ints_has(&order->units, targets->items[i]))
            return g_strdup("a unit cannot be its own target");
        char *gone = read_not_in_play(reading, targets->items[i]);
        if (gone) {
            g_free(absent);
            absent = gone;
        } else {
            ints_add(&order->targets, targets->items[i]);
        }
    }
    return order->targets.count > 0 ? NULL : g_steal_pointer(&absent);
}

char *read_accept_together(const Reading *reading, const Verb *verb, const Ints *targets, int alternatives,
                           Order *order)
{
    int most = reading->scenario->rules->roles[verb->targets].max + 1;
    if (alternatives > 1 || targets->items[0] < 0)
        return g_strdup("several targets at once must all be named, with no 'else' or 'nearest'");
    char *fault = read_accept_targets(reading, targets, order);
    for (int i = 1; i < order->targets.count; i++)
        if (order->targets.items[i] != order->targets.items[0])
            ints_add_once(&order->also, order->targets.items[i]);
    order->targets.count = MIN(order->targets.count, 1);
    return fault || order->also.count < most ? fault
                                             : g_strdup_printf("it can have at most %d targets", most);
}

static bool become_move(const Ruleset *rules, const Verb *verb, int member, Order *order)
{
    g_auto(Ints) movers = {0};
    verbs_for(rules, SAYS_MOVE, &movers);
    if (!verb_joins_by_standing(rules, verb) || movers.count != 1 || order->joins >= 0 ||
        !verb_has_word(&rules->verbs[movers.items[0]], WORD_DESTINATION))
        return false;
    order->joins = (int)(verb - rules->verbs);
    order->verb = movers.items[0];
    order->destination = member;
    return true;
}

char *read_accept_member(const Reading *reading, const Verb *verb, int role, int member, Order *order)
{
    const Scenario *scenario = reading->scenario;
    const Role *list = &scenario->rules->roles[role];
    int count = order->joins >= 0;
    bool twice = ints_has(&order->units, member);
    for (int i = 0; i < order->links.count; i += 2) {
        count += order->links.items[i] == role;
        twice |= order->links.items[i] == role && order->links.items[i + 1] == member;
    }
    char *gone = read_not_in_play(reading, member);
    if (gone || twice)
        return gone ? gone : g_strdup_printf("%s is named twice", entity_id(scenario, member));
    if (count >= list->max)
        return g_strdup_printf("at most %d can be named as %s", list->max, list->label);
    if (scenario_is_mapped(scenario) && become_move(scenario->rules, verb, member, order))
        return NULL;
    if (scenario_is_mapped(scenario) && (list->map || order->joins >= 0))
        return g_strdup_printf("the map decides the %s, so they cannot be named", list->label);
    ints_add_pair(&order->links, role, member);
    return NULL;
}

char *read_accept_claim(const Reading *reading, Claim claim, Order *order)
{
    const Fact *fact = &reading->scenario->rules->facts[claim.fact];
    bool measured = fact->of == OF_SITUATION || fact->of == OF_PAIR || fact_is_of_ground(fact);
    if (fact->of == OF_ORDER && !claim.of_target && claim.value != VALUE_UNSET) {
        ints_add_pair(&order->presets, claim.fact, claim.value);
        return NULL;
    }
    if (!measured)
        return g_strdup_printf("%s is not something that an order can declare", fact->id);
    if (scenario_is_mapped(reading->scenario))
        return g_strdup_printf("on a map the program finds %s, so an order cannot declare it", fact->id);
    if ((claim.of_target || fact->of == OF_PAIR) &&
        (order->targets.count == 0 || order->targets.items[0] < 0))
        return g_strdup_printf("%s concerns a target, and this order names none", fact->id);
    reading_add_claim(order, claim);
    return NULL;
}

char *read_accept_order(const Reading *reading, const Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    const Verb *verb = order_verb(order, rules);
    if (verb->actor != ACTOR_UNIT &&
        (order->units.count == 0 || entity_is_unit(reading->scenario, order->units.items[0])))
        return g_strdup_printf("'%s' is an order for a %s, and goes on a line of its own", verb->label,
                               verb->actor == ACTOR_SIDE ? "side" : "command");
    int fact = reading->scenario->map && order->presets.count > 0 ? verb_length_fact(rules, verb) : -1;
    int length = fact >= 0 && rules->facts[fact].is_distance ? order_preset(order, fact) : VALUE_UNSET;
    if (length <= 0 || length >= rules->board->cell)
        return NULL;
    g_autofree char *given = distance_wording(rules, &rules->facts[fact], length);
    g_autofree char *cell = distance_wording(rules, &rules->facts[fact], rules->board->cell);
    g_autofree char *one = distance_cells_wording(rules, 1);
    g_autofree char *cells = distance_cells_wording(rules, length);
    return g_strdup_printf("%s is less than %s, which is %s: write '%s' if you mean that", given, one, cell,
                           cells);
}
