#include "battle/reading.h"

#include "base/text.h"
#include "rules/names.h"

#include <string.h>

enum { LONGEST_NAME_IN_WORDS = 6, MOST_SUGGESTED = 2000 };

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

/* An enemy that the side cannot see must be answered for exactly as one that does not exist. */
static bool is_known(const Reading *reading, int entity)
{
    if (reading->side == NO_SIDE || !entity_is_unit(reading->scenario, entity))
        return true;
    const Unit *unit = &reading->position->units[entity];
    return reading->scenario->units[entity].side == reading->side ||
           (!unit->hidden && (unit->state == UNIT_IN_PLAY || unit->state == UNIT_GONE));
}

static bool is_wanted(const Reading *reading, unsigned want, int entity)
{
    switch (entity_kind(reading->scenario, entity, NULL)) {
    case KIND_UNIT:
        return is_known(reading, entity) &&
               want & (reading->scenario->units[entity].side == reading->side ? WANT_FRIEND : WANT_ENEMY);
    case KIND_PLACE:
        return want & WANT_PLACE;
    default:
        return want & WANT_ARMY;
    }
}

/* How many of those so named are wanted; the first goes in `entity`. */
static int find_wanted(const Reading *reading, unsigned want, const char *name, int *entity)
{
    const Ints *lists[] = {scenario_find(reading->scenario, name), NULL};
    int count = 0;
    for (int list = 0; list < 2 && count == 0; list++) {
        const Ints *found = list == 0 ? lists[0] : scenario_find_name(reading->scenario, name);
        for (int i = 0; found && i < found->count && count < 2; i++)
            if (is_wanted(reading, want, found->items[i]) && count++ == 0)
                *entity = found->items[i];
    }
    return count;
}

static char *why_unknown(const Reading *reading, unsigned want, const char *name)
{
    const Scenario *scenario = reading->scenario;
    int other = NOBODY;
    if (reading->side != NO_SIDE && find_wanted(reading, WANT_UNIT, name, &other) && want & WANT_UNIT)
        return g_strdup_printf(want & WANT_FRIEND ? "%s is an enemy unit" : "%s is on your own side", name);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (int entity = 0; scenario->unit_count <= MOST_SUGGESTED && entity < entity_of_battle(scenario);
         entity++) {
        if (is_wanted(reading, want, entity)) {
            g_ptr_array_add(known, (gpointer)entity_id(scenario, entity));
            g_ptr_array_add(known, (gpointer)entity_name(scenario, entity));
        }
    }
    g_ptr_array_add(known, NULL);
    g_autofree char *hint = names_hint(name, (const char *const *)known->pdata);
    const char *noun = !(want & WANT_UNIT)                ? (want & WANT_ARMY ? "side" : "place")
                       : want & WANT_CELL_FIRST           ? "cell, place or unit"
                       : (want & WANT_UNIT) == WANT_ENEMY ? "enemy unit"
                                                          : "unit";
    bool unseen = scenario->fog && reading->side != NO_SIDE && want & WANT_ENEMY;
    return g_strdup_printf("there is no %s '%s'%s%s", noun, name, unseen ? " in sight" : "", hint);
}

static char *take_cell(Reading *reading, int cell, int *entity)
{
    const Grid *grid = &reading->scenario->map->grid;
    char last[CELL_NAME_SIZE];
    if (cell == NO_CELL)
        return g_strdup_printf("%s is off the map, which runs from A1 to %s", reading_peek(reading),
                               grid_cell_name(grid, grid_cell_count(grid) - 1, last));
    *entity = entity_of_cell(reading->scenario, cell);
    reading->at++;
    return NULL;
}

/* How many tokens the longest unquoted name here could take. */
static int name_span(const Reading *reading)
{
    int span = 1;
    while (span < LONGEST_NAME_IN_WORDS && reading->at + span < reading->end &&
           !reading->tokens[reading->at].quoted && !reading->tokens[reading->at + span].quoted)
        span++;
    return span;
}

char *reading_entity(Reading *reading, unsigned want, int *entity)
{
    if (reading->at >= reading->end)
        return g_strdup("a name is missing");
    const Scenario *scenario = reading->scenario;
    const Token *token = &reading->tokens[reading->at];
    int cell = NO_CELL;
    bool is_cell =
        want & WANT_CELL && scenario->map && grid_read_cell(&scenario->map->grid, token->text, &cell);
    if (is_cell && cell != NO_CELL && want & WANT_CELL_FIRST && !token->quoted)
        return take_cell(reading, cell, entity);
    if (want & WANT_ARMY && reading_take(reading, "battle")) {
        *entity = entity_of_battle(scenario);
        return NULL;
    }
    /* An id is taken at once; otherwise the longest run of words that is a name. */
    int found = find_wanted(reading, want, token->text, entity);
    int taken = found > 0;
    if (!found || g_ascii_strcasecmp(entity_id(scenario, *entity), token->text) != 0) {
        g_autoptr(GString) name = g_string_new(token->text);
        for (int span = 2; span <= name_span(reading); span++) {
            int count =
                find_wanted(reading, want,
                            g_string_append(g_string_append_c(name, ' '), token[span - 1].text)->str, entity);
            found = count ? count : found;
            taken = count ? span : taken;
        }
    }
    if (found > 1)
        return g_strdup_printf("more than one unit is called '%s': use its id",
                               entity_name(scenario, *entity));
    reading->at += taken;
    if (found)
        return NULL;
    /* Under fog, "b7" may be meant as an unseen unit, and must not turn silently into the cell B7. */
    return is_cell && (!(want & WANT_UNIT) || want & WANT_CELL_FIRST || g_ascii_isupper(*token->text))
               ? take_cell(reading, cell, entity)
               : why_unknown(reading, want, token->text);
}

char *reading_claim(Reading *reading, Claim *claim)
{
    const Ruleset *rules = reading->scenario->rules;
    g_auto(GStrv) parts = g_strsplit(reading_peek(reading), "=", 2);
    const char *name = parts[0] ? parts[0] : "";
    claim->of_target = g_ascii_strncasecmp(name, "b.", 2) == 0;
    name += claim->of_target || g_ascii_strncasecmp(name, "a.", 2) == 0 ? 2 : 0;
    if ((claim->fact = NAMES_FIND(rules->facts, rules->fact_count, name)) < 0) {
        g_autofree const char **known = NAMES_ALL(rules->facts, rules->fact_count);
        g_autofree char *hint = names_hint(name, known);
        return g_strdup_printf("there is no fact '%s'%s", name, hint);
    }
    const Fact *fact = &rules->facts[claim->fact];
    const char *text = parts[0] ? parts[1] : NULL;
    claim->value = VALUE_UNSET;
    char *fault = g_strcmp0(text, "?") == 0 ? NULL : names_read_value(rules, fact, text, &claim->value);
    if (fault)
        return fault;
    reading->at++;
    if (fact->is_distance && !(rules->distance_unit && reading_take(reading, rules->distance_unit)) &&
        rules->distance_short)
        reading_take(reading, rules->distance_short);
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

static const char *past_spaces(const char *at, bool spaces)
{
    while (*at && g_unichar_isspace(g_utf8_get_char(at)) == spaces)
        at = g_utf8_next_char(at);
    return at;
}

char *reading_rest(const char *typed, int words)
{
    const char *at = past_spaces(typed, true);
    for (int i = 0; i < words; i++)
        at = past_spaces(past_spaces(at, false), true);
    g_autofree char *plain = text_plain(at);
    const char *second = *plain == '"' ? strchr(plain + 1, '"') : NULL;
    if (!second || second[1])
        return text_squeeze(at);
    g_autofree char *inside = g_utf8_substring(at, 1, g_utf8_strlen(at, -1) - 1);
    return text_squeeze(inside);
}

Order *reading_new_order(Orders *orders, OrderKind kind, int side, int player, const BlockLine *line)
{
    Order *order = orders_add(orders, kind, side);
    order->player = player;
    order->site = line->site;
    order->text = g_strdup(line->typed);
    return order;
}
