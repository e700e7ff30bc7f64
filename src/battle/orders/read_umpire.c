/* Reading a line of the umpire's block. */
#include "battle/orders/reading_private.h"

#include "base/array.h"
#include "base/text.h"
#include "battle/conditions/read_condition.h"
#include "rules/model/names.h"

#include <string.h>

enum { ANYTHING = WANT_UNIT | WANT_PLACE | WANT_CELL, LONGEST_DELAY = 1000, GREATEST_EXCESS = 9999 };

static char *read_side(Reading *reading, int *side)
{
    int entity = NOBODY;
    char *fault = reading_entity(reading, WANT_ARMY, &entity);
    *side = fault ? NO_SIDE : entity_side(reading->scenario, entity);
    return fault || *side != NO_SIDE ? fault : g_strdup("the battle is not a side");
}

static char *read_claims(Reading *reading, Order *order)
{
    while (reading->at < reading->end) {
        Claim claim = {0};
        char *fault = reading_claim(reading, &claim);
        if (fault)
            return fault;
        const Fact *fact = &reading->scenario->rules->facts[claim.fact];
        bool needs_two = fact->of == OF_PAIR || fact->of == OF_CONTACT;
        if (!needs_two && fact->of != OF_SITUATION && fact->of != OF_PLACE && fact->of != OF_EDGE)
            return g_strdup_printf(fact->of == OF_DERIVED || fact->of == OF_ENGINE || fact->of == OF_STEP
                                       ? "%s is worked out, and cannot be given"
                                       : "%s is not a measurement: change it with 'set'",
                                   fact->id);
        if ((needs_two || claim.of_target) && order->object == NOBODY && claim.value != VALUE_UNSET)
            return g_strdup_printf("%s needs two units before it", fact->id);
        reading_add_claim(order, claim);
    }
    return NULL;
}

/* "f1 if an enemy is within 200: yes" */
static char *read_answer(Reading *reading, Order *order)
{
    bool open = reading->at < reading->end && strcmp(reading->tokens[reading->end - 1].text, "?") == 0;
    Reading last = *reading;
    last.at = --reading->end;
    if (!open && (!reading_is_any(&last, "yes no") || !entity_is_unit(reading->scenario, order->subject)))
        return g_strdup("write 'UNIT if CONDITION yes', or 'no'");
    if (open)
        return NULL;
    char *fault = read_test(reading, reading->scenario->units[order->subject].side, &order->test);
    if (!fault && reading->at < reading->end)
        fault = g_strdup_printf("'%s' is not understood there", reading_peek(reading));
    order->kind = ORDER_ANSWER;
    order->is_so =
        (g_ascii_strcasecmp(reading->tokens[reading->end].text, "yes") == 0) != order->test.negated;
    order->test.negated = false;
    return fault;
}

/* Takes "within 2", unless that gives a value to a fact of the rules' own. */
static bool take_within(Reading *reading, int *radius)
{
    Reading ahead = *reading;
    if (!reading_take(&ahead, "within") || !text_to_int(reading_peek(&ahead), radius) || *radius < 0)
        return false;
    ahead.at++;
    Reading next = ahead;
    Claim claim = {.fact = -1};
    const Ruleset *rules = reading->scenario->rules;
    g_free(reading_claim(&next, &claim));
    if (NAMES_FIND(rules->facts, rules->fact_count, "within") >= 0 &&
        (ahead.at == ahead.end || claim.fact >= 0))
        return false;
    *reading = ahead;
    return true;
}

/* "f1 within 2: f2 b1" */
static char *read_within(Reading *reading, Order *order)
{
    if (reading_take(reading, "?"))
        return NULL;
    if (!reading->scenario->ground->radius_is_judged)
        return g_strdup("the map says who is near");
    if (reading->at == reading->end)
        return g_strdup("name the units that are so near, or write 'none'");
    order->kind = ORDER_WITHIN;
    if (reading->at + 1 == reading->end && reading_take(reading, "none"))
        return NULL;
    while (reading->at < reading->end) {
        int unit = NOBODY;
        char *fault = reading_entity(reading, WANT_UNIT, &unit);
        if (fault)
            return fault;
        if (unit != order->subject)
            ints_add_once(&order->targets, unit);
        reading_take(reading, "and");
    }
    ints_sort(&order->targets, 0);
    return NULL;
}

static char *read_measurement(Reading *reading, Order *order)
{
    char *fault = reading_entity(reading, ANYTHING, &order->subject);
    if (fault)
        return fault;
    order->kind = ORDER_MEASURE;
    if (reading_take(reading, "if"))
        return read_answer(reading, order);
    int radius = 0;
    if (take_within(reading, &radius)) {
        order->steps = radius;
        return read_within(reading, order);
    }
    if (reading_take(reading, "nearest")) {
        if (reading_take(reading, "?"))
            return NULL;
        order->kind = ORDER_NEAREST;
        fault = reading_take(reading, "none") ? NULL : reading_entity(reading, WANT_UNIT, &order->object);
        return fault ? fault : read_claims(reading, order);
    }
    const Ruleset *rules = reading->scenario->rules;
    static const char *const joins[] = {"to", "at", "against", "v", "vs"};
    for (size_t i = 0; i < G_N_ELEMENTS(joins); i++)
        if (NAMES_FIND(rules->facts, rules->fact_count, joins[i]) < 0 &&
            !scenario_find(reading->scenario, joins[i]))
            reading_take(reading, joins[i]);
    Reading ahead = *reading;
    Claim claim = {0};
    g_free(reading_claim(&ahead, &claim));
    if (claim.fact < 0 && reading->at + 1 < reading->end && !strchr(reading_peek(reading), '='))
        fault = reading_entity(reading, ANYTHING, &order->object);
    if (!fault && reading->at == reading->end)
        fault = g_strdup("no fact is given");
    return fault ? fault : read_claims(reading, order);
}

static char *read_dice(Reading *reading, Order *order)
{
    const Ruleset *rules = reading->scenario->rules;
    char *fault = reading_entity(reading, ANYTHING | WANT_ARMY, &order->subject);
    if (fault)
        return fault;
    const char *name = reading_peek(reading);
    int verb = NAMES_FIND(rules->verbs, rules->verb_count, name);
    order->procedure = NAMES_FIND(rules->procedures, rules->procedure_count, name);
    if (order->procedure < 0 && verb >= 0)
        order->procedure = rules->verbs[verb].procedure;
    if (order->procedure < 0) {
        g_autofree const char **known = NAMES_ALL(rules->procedures, rules->procedure_count);
        g_autofree char *list = text_list(known, "or");
        return g_strdup_printf("there is no procedure '%s': use %s", name, list);
    }
    reading->at++;
    order->kind = ORDER_DICE;
    order->words = reading_words(reading, reading->end - reading->at);
    return *order->words ? NULL : g_strdup("no dice are given");
}

static char *read_named(const Reading *reading, const char *name, unsigned want, int *entity)
{
    Reading inner = reading_begin(reading->position, NO_SIDE, &(Token){.text = (char *)name}, 1);
    return reading_entity(&inner, want, entity);
}

static char *read_yes_or_no(const Reading *reading, const char *name, const char *text, int *value)
{
    return names_read_value(reading->scenario->rules, &(Fact){.id = name, .type = TYPE_FLAG}, text, value);
}

static char *read_unit_setting(const Reading *reading, const char *text, Setting *setting)
{
    const Scenario *scenario = reading->scenario;
    bool cleared = text && (g_ascii_strcasecmp(text, "no") == 0 || g_ascii_strcasecmp(text, "none") == 0);
    setting->value = NOBODY;
    switch (setting->kind) {
    case SET_STATE:
        return read_yes_or_no(reading, "destroyed", text, &setting->value);
    case SET_HIDDEN:
        return scenario->fog && !scenario_is_mapped(scenario)
                   ? read_yes_or_no(reading, "hidden", text, &setting->value)
                   : g_strdup("only a unit on a table with fog can be hidden by hand");
    case SET_WHERE:
        g_free(setting->text);
        setting->text = text_squeeze(text);
        return NULL;
    case SET_FACING:
        return scenario->ground->read_facing(scenario, text, &setting->value);
    case SET_AT:
        return cleared && !scenario_is_mapped(scenario)
                   ? NULL
                   : read_named(reading, text, WANT_PLACE | WANT_CELL, &setting->value);
    default:
        return cleared ? NULL : read_named(reading, text, WANT_UNIT, &setting->value);
    }
}

static char *read_holder(const Reading *reading, int subject, const char *text, Setting *setting)
{
    const Scenario *scenario = reading->scenario;
    bool is_objective = false;
    for (int i = 0; i < scenario->objective_count; i++)
        is_objective |= entity_of_objective(scenario, i) == subject;
    if (!is_objective)
        return g_strdup_printf("%s is not an objective", entity_id(scenario, subject));
    setting->value = NO_SIDE;
    Reading inner = reading_begin(reading->position, NO_SIDE, &(Token){.text = (char *)text}, 1);
    return reading_take(&inner, "none") ? NULL : read_side(&inner, &setting->value);
}

static bool is_watched(const Ruleset *rules, int fact)
{
    for (const Settle *settle = rules->settles; settle < rules->settles + rules->settle_count; settle++)
        if (settle_watches(settle, fact))
            return true;
    return false;
}

/* A number that settling reads may be set past its limits, as a last hit is. The turn brings it back. */
static bool take_excess(Reading *reading, Claim *claim)
{
    const Ruleset *rules = reading->scenario->rules;
    const char *word = reading_peek(reading), *equals = strchr(word, '=');
    bool taken = claim->fact >= 0 && rules->facts[claim->fact].type == TYPE_NUMBER &&
                 is_watched(rules, claim->fact) && text_to_int(equals ? equals + 1 : word, &claim->value) &&
                 claim->value >= -GREATEST_EXCESS && claim->value <= GREATEST_EXCESS;
    reading->at += taken;
    return taken;
}

static char *read_fact_setting(Reading *reading, int subject, Setting *setting)
{
    Claim claim = {0};
    int start = reading->at;
    g_autofree char *fault = reading_claim(reading, &claim);
    if (fault && !(entity_is_unit(reading->scenario, subject) && take_excess(reading, &claim)))
        return g_steal_pointer(&fault);
    for (int i = start + 1; i < reading->at; i++) {
        g_autofree char *before = setting->text;
        setting->text = g_strconcat(before, " ", reading->tokens[i].text, NULL);
    }
    *setting = (Setting){SET_FACT, claim.fact, claim.value, setting->text};
    const Fact *fact = &reading->scenario->rules->facts[claim.fact];
    EntityKind kind = entity_kind(reading->scenario, subject, NULL);
    bool of_army = kind == KIND_UNIT || kind == KIND_COMMAND || kind == KIND_SIDE;
    bool suits = fact->of == OF_BATTLE || ((fact->of == OF_SIDE || fact->of == OF_COMMAND) && of_army) ||
                 ((fact->of == OF_UNIT || fact->of == OF_SITUATION) && kind == KIND_UNIT) ||
                 (fact->of == OF_PLACE && (kind == KIND_UNIT || kind == KIND_PLACE || kind == KIND_CELL));
    return suits && !claim.of_target
               ? NULL
               : g_strdup_printf("%s cannot be set on %s", fact->id, entity_id(reading->scenario, subject));
}

/* "at=120,45" has been split at its comma. */
static char *read_point_setting(Reading *reading, const char *point, int taken, Setting *setting)
{
    const Scenario *scenario = reading->scenario;
    Vec at = {0, 0};
    reading->at += taken - 1;
    g_free(setting->text);
    setting->text = g_strconcat("at=", point, NULL);
    char *fault = open_read_point(scenario->open, point, &at);
    scenario->ground->read_spot(scenario, point, &setting->value);
    return fault || setting->value != NOBODY ? fault : scenario_off_the_map(scenario, point);
}

static char *read_setting(Reading *reading, int subject, Setting *setting)
{
    static const char *const names[] = {
        [SET_STATE] = "destroyed", [SET_AT] = "at",         [SET_FACING] = "facing",  [SET_WHERE] = "where",
        [SET_HIDDEN] = "hidden",   [SET_HOLDER] = "holder", [SET_ENGAGED] = "engaged"};
    const Ruleset *rules = reading->scenario->rules;
    g_auto(GStrv) parts = g_strsplit(*reading_peek(reading) ? reading_peek(reading) : "?", "=", 2);
    setting->text = g_strdup(reading_peek(reading));
    int fact = NAMES_FIND(rules->facts, rules->fact_count, parts[0]);
    for (SettingKind kind = SET_STATE; kind <= SET_ENGAGED && (fact < 0 || rules->facts[fact].of >= OF_STEP);
         kind++) {
        if (g_ascii_strcasecmp(parts[0], names[kind]) != 0)
            continue;
        setting->kind = kind;
        int taken = 0;
        g_autofree char *point =
            kind == SET_AT && reading->scenario->open
                ? words_pair(&reading->tokens[reading->at], reading->end - reading->at, &taken)
                : NULL;
        reading->at++;
        if (point && entity_is_unit(reading->scenario, subject))
            return read_point_setting(reading, point, taken, setting);
        if (!parts[1] && kind != SET_STATE && kind != SET_HIDDEN)
            return g_strdup_printf("'%s' needs a value: write %s=...", names[kind], names[kind]);
        if (kind == SET_HOLDER)
            return read_holder(reading, subject, parts[1], setting);
        return entity_is_unit(reading->scenario, subject)
                   ? read_unit_setting(reading, parts[1], setting)
                   : g_strdup_printf("only a unit has '%s'", names[kind]);
    }
    return read_fact_setting(reading, subject, setting);
}

static void setting_clear(gpointer setting)
{
    g_free(((Setting *)setting)->text);
}

static char *read_set(Reading *reading, Order *order)
{
    char *fault = reading_entity(reading, ANYTHING | WANT_ARMY, &order->subject);
    order->settings = array_new(sizeof(Setting), setting_clear);
    while (!fault && reading->at < reading->end && !reading_is(reading, "because")) {
        Setting setting = {0};
        fault = read_setting(reading, order->subject, &setting);
        g_array_append_val(order->settings, setting);
    }
    if (fault || order->settings->len == 0)
        return fault ? fault : g_strdup("nothing is set");
    order->kind = ORDER_SET;
    if (reading_take(reading, "because"))
        order->words = reading_rest(reading, order);
    return NULL;
}

static char *read_say(Reading *reading, Order *order)
{
    bool private = reading_take(reading, "to") &&
                   (scenario_find_player(reading->scenario, "all") >= 0 || !reading_take(reading, "all"));
    char *fault = private ? reading_player(reading, &order->to) : NULL;
    if (fault)
        return fault; /* A private word must not go to everyone because of a slip. */
    order->kind = ORDER_SAY;
    order->words = reading_rest(reading, order);
    return *order->words ? NULL : g_strdup("there is nothing to say");
}

static char *read_delay(Reading *reading, Order *order)
{
    char *fault = reading_player(reading, &order->to);
    if (fault)
        return fault;
    order->kind = ORDER_DELAY;
    bool good = text_to_int(reading_peek(reading), &order->delay) && order->delay >= 0 &&
                order->delay <= LONGEST_DELAY;
    return good ? NULL : g_strdup("write 'delay PLAYER TURNS'");
}

static char *read_mend(Reading *reading, Order *order)
{
    char *fault = reading_player(reading, &order->to);
    if (fault)
        return fault;
    reading_take(reading, "line");
    bool numbered = text_to_int(reading_peek(reading), &order->number) && order->number > 0;
    if (!numbered || ++reading->at == reading->end)
        return g_strdup(
            "write 'mend PLAYER LINE: ORDER', with the number that the line has in his receipt or file");
    order->kind = ORDER_MEND;
    order->words = reading_rest(reading, order);
    return NULL;
}

static char *read_pass(Reading *reading, Order *order)
{
    reading_take(reading, "over");
    order->kind = ORDER_PASS;
    char *fault = reading_player(reading, &order->to);
    return fault || reading->at == reading->end ? fault : g_strdup("write 'pass over PLAYER'");
}

static char *read_line(Reading *reading, Order *order, int *bound)
{
    if (reading_take(reading, "dice"))
        return read_dice(reading, order);
    if (reading_take(reading, "set"))
        return read_set(reading, order);
    if (reading_take(reading, "say"))
        return read_say(reading, order);
    if (reading_take(reading, "delay"))
        return read_delay(reading, order);
    if (!scenario_find(reading->scenario, "mend") && reading_take(reading, "mend"))
        return read_mend(reading, order);
    if (!scenario_find(reading->scenario, "pass") && reading_take(reading, "pass"))
        return read_pass(reading, order);
    if (reading_take(reading, "seed")) {
        order->kind = ORDER_SEED;
        order->words = reading_rest(reading, order);
        return *order->words ? NULL : g_strdup("no seed is given");
    }
    if (reading_is_any(reading, "photo amend"))
        return g_strdup_printf("'%s' is only for a game by mail: see 'adjutant game'", reading_peek(reading));
    if (reading_is_any(reading, "note message luck"))
        return g_strdup_printf("'%s' is for players: write 'say WORDS', or begin a comment with #",
                               reading_peek(reading));
    if (reading_take(reading, "bound")) {
        order->kind = ORDER_MEASURE;
        *bound = NO_SIDE;
        return reading_take(reading, "both") ? NULL : read_side(reading, bound);
    }
    return read_measurement(reading, order);
}

void read_umpire_line(const Sender *sender, const Position *position, int *bound)
{
    g_autoptr(GArray) tokens = words_split(sender->line->typed);
    Reading reading = reading_begin(position, NO_SIDE, (const Token *)tokens->data, tokens->len);
    Order *order = sender_add_order(sender, ORDER_UNREAD);
    order->bound = *bound;
    char *fault = read_line(&reading, order, bound);
    if (fault) {
        order->kind = ORDER_UNREAD;
        order_refuse(order, fault);
    }
}
