/* The part of reading.h that takes ids, whole names, cells and points, and says why it cannot. */
#include "battle/words/reading.h"

#include "base/text.h"
#include "battle/words/name_index.h"
#include "rules/model/names.h"

#include <string.h>

enum { LONGEST_NAME_IN_WORDS = 8, MOST_SUGGESTED = 2000, MOST_LISTED = 3 };

bool reading_wants(const Reading *reading, unsigned want, int entity)
{
    int index = 0;
    switch (entity_kind(reading->scenario, entity, &index)) {
    case KIND_UNIT:
        /* An enemy that the side cannot see must be answered for exactly as one that does not exist. */
        return (reading->side == NO_SIDE || position_knows(reading->position, reading->side, entity)) &&
               want & (reading->scenario->units[entity].side == reading->side ? WANT_FRIEND : WANT_ENEMY);
    case KIND_PLACE:
        return want & WANT_PLACE;
    case KIND_COMMAND:
        return want & WANT_ARMY && position_knows_command(reading->position, reading->side, index);
    default:
        return want & WANT_ARMY;
    }
}

/* How many of those so named are wanted, counting to two; the first goes in `entity`. An id that is not
 * wanted here may still be the name of something that is. */
static int find_wanted(const Reading *reading, unsigned want, const char *name, int *entity)
{
    int count = 0;
    for (int by_name = 0; by_name <= 1 && count == 0; by_name++) {
        const Ints *found = (by_name ? scenario_find_name : scenario_find)(reading->scenario, name);
        if (!found)
            break;
        for (int i = 0; i < found->count && count < 2; i++)
            if (reading_wants(reading, want, found->items[i]) && count++ == 0)
                *entity = found->items[i];
    }
    return count;
}

static bool has_word(const char *name, const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", name, " ", NULL);
    g_autofree char *wanted = g_strconcat(" ", word, " ", NULL);
    g_autofree char *within = text_fold(spaced);
    g_autofree char *sought = text_fold(wanted);
    return strstr(within, sought) != NULL;
}

/* Names that have these words in them, or else one that they may be a slip for. */
static char *hint_for(const Reading *reading, unsigned want, const char *name)
{
    const Scenario *scenario = reading->scenario;
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    g_autoptr(GPtrArray) fuller = g_ptr_array_new_with_free_func(g_free);
    for (int entity = 0; scenario->unit_count <= MOST_SUGGESTED && entity < entity_of_battle(scenario);
         entity++) {
        if (!reading_wants(reading, want, entity))
            continue;
        g_ptr_array_add(known, (gpointer)entity_id(scenario, entity));
        g_ptr_array_add(known, (gpointer)entity_name(scenario, entity));
        if (strlen(name) > 3 && fuller->len <= MOST_LISTED && has_word(entity_name(scenario, entity), name))
            g_ptr_array_add(fuller, g_strdup_printf("'%s'", entity_name(scenario, entity)));
    }
    if (fuller->len == 0 || fuller->len > MOST_LISTED)
        return names_hint(name, text_vector(known));
    g_autofree char *list = text_list(text_vector(fuller), "or");
    return g_strdup_printf(" (did you mean %s?)", list);
}

/* The ids of a side's own units under a command or heading of this name, or NULL. */
static char *formation_called(const Reading *reading, const char *name)
{
    const Scenario *scenario = reading->scenario;
    const Ints *found = scenario_find(scenario, name);
    g_autoptr(GString) ids = g_string_new(NULL);
    for (int unit = 0; scenario->unit_count <= MOST_SUGGESTED && unit < scenario->unit_count; unit++) {
        const UnitInfo *info = &scenario->units[unit];
        if (info->side == reading->side && reading->position->units[unit].state == UNIT_IN_PLAY &&
            ((info->group && has_word(info->group, name)) ||
             (found && ints_has(found, entity_of_command(scenario, info->command)))))
            g_string_append_printf(ids, " %s", info->id);
    }
    return ids->len ? g_strdup(ids->str + 1) : NULL;
}

static const char *noun_for(const Scenario *scenario, unsigned want)
{
    if (scenario->open && want & WANT_CELL_FIRST && !(want & WANT_ARMY))
        return want & WANT_UNIT ? "square, point, place or unit" : "square, point or place";
    if (!(want & WANT_UNIT))
        return want & WANT_ARMY ? "side" : want & WANT_CELL_FIRST ? "cell or place" : "place";
    if (want & WANT_CELL_FIRST)
        return "cell, place or unit";
    return (want & WANT_UNIT) == WANT_ENEMY ? "enemy unit" : "unit";
}

static char *why_unknown(const Reading *reading, unsigned want, const char *name)
{
    if (reading->terse)
        return g_strdup("there is no such name");
    g_autofree char *members = (want & WANT_UNIT) == WANT_FRIEND ? formation_called(reading, name) : NULL;
    g_autofree char *hint = hint_for(reading, want, name);
    if (members && !*hint)
        return g_strdup_printf("%s is not one unit: name its units, which are %s", name, members);
    bool unseen = reading->scenario->fog && reading->side != NO_SIDE && want & WANT_ENEMY;
    return g_strdup_printf("there is no %s '%s'%s%s", noun_for(reading->scenario, want), name,
                           unseen ? " in sight" : "", hint);
}

/* How many tokens the longest unquoted name here could take. */
static int name_span(const Reading *reading)
{
    int span = 1;
    while (span < LONGEST_NAME_IN_WORDS && reading->at + span < reading->end &&
           (!reading->tokens[reading->at].quoted && !reading->tokens[reading->at + span].quoted))
        span++;
    return span == 1 && reading_is(reading, "the") && reading->at + 1 < reading->end ? 2 : span;
}

/* How many of those wanted have the name that comes next, which is `*taken` tokens long. An id is taken at
 * once; otherwise the longest run of words that is a name. */
static int find_named(const Reading *reading, unsigned want, int *entity, int *taken)
{
    const Token *token = &reading->tokens[reading->at];
    const NameIndex *index = name_index_of(reading->scenario);
    *taken = 1;
    if (!name_index_may_have(index, token->text))
        return 0;
    int found = find_wanted(reading, want, token->text, entity);
    if (found && g_ascii_strcasecmp(entity_id(reading->scenario, *entity), token->text) == 0)
        return found;
    g_autoptr(GString) name = g_string_new(token->text);
    for (int span = 2, longest = name_span(reading);
         span <= longest && name_index_may_have(index, token[span - 1].text); span++) {
        g_string_append(g_string_append_c(name, ' '), token[span - 1].text);
        int count = find_wanted(reading, want, name->str, entity);
        found = count ? count : found;
        *taken = count ? span : *taken;
    }
    return found;
}

/* On open ground, the point whose coordinates come next, or NULL. "1,200 paces" is a length, and no point. */
static char *point_ahead(const Reading *reading, int *taken)
{
    const Ruleset *rules = reading->scenario->rules;
    if (!reading->scenario->open || reading->at >= reading->end || strchr(reading_peek(reading), '='))
        return NULL;
    const Token *token = &reading->tokens[reading->at];
    g_autofree char *pair = words_pair(token, reading->end - reading->at, taken);
    Reading after = *reading;
    after.at++;
    bool has_unit = !g_str_has_prefix(token->text, "(") && token->comma &&
                    strspn(token->text, G_CSET_DIGITS) >= (size_t)token->comma &&
                    (token->text[strspn(token->text, G_CSET_DIGITS ".")] ||
                     (rules->distance_unit && reading_is(&after, rules->distance_unit)));
    int spot = NOBODY;
    bool is_point = pair && !has_unit && reading->scenario->ground->read_spot(reading->scenario, pair, &spot);
    return is_point ? g_steal_pointer(&pair) : NULL;
}

/* `*spot` is NOBODY if the point is off the table. */
static bool take_point(Reading *reading, unsigned want, int *spot)
{
    int taken = 0;
    g_autofree char *point = want & WANT_CELL ? point_ahead(reading, &taken) : NULL;
    if (!point)
        return false;
    reading->scenario->ground->read_spot(reading->scenario, point, spot);
    reading->at += *spot == NOBODY ? 0 : taken;
    return true;
}

/* Under fog, "b7" may be meant as an unseen unit, and must not turn silently into the cell B7. */
static bool means_a_cell(const Reading *reading, unsigned want, int *spot)
{
    const Token *token = &reading->tokens[reading->at];
    return want & WANT_CELL && reading->scenario->ground->read_spot(reading->scenario, token->text, spot) &&
           (g_ascii_isupper(*token->text) || (reading->scenario->map && g_ascii_isdigit(*token->text)) ||
            (!token->quoted && (!(want & WANT_UNIT) || want & WANT_CELL_FIRST)));
}

/* Reports write "50th Foot (b1)", and players copy that. */
static void take_bracketed_id(Reading *reading, int entity)
{
    g_autofree char *bracketed =
        *reading_peek(reading) == '(' ? g_strdup_printf("(%s)", entity_id(reading->scenario, entity)) : NULL;
    if (bracketed)
        reading_take(reading, bracketed);
}

bool reading_try_entity(Reading *reading, unsigned want, int *entity)
{
    if (reading->at >= reading->end)
        return false;
    if (want & WANT_ARMY && reading_take(reading, "battle")) {
        *entity = entity_of_battle(reading->scenario);
        return true;
    }
    int spot = NOBODY;
    if (take_point(reading, want, &spot)) {
        *entity = spot == NOBODY ? *entity : spot;
        return spot != NOBODY;
    }
    bool is_cell = means_a_cell(reading, want, &spot) && spot != NOBODY;
    int named = NOBODY;
    int taken = 1;
    int found = is_cell && want & WANT_CELL_FIRST && !reading->tokens[reading->at].quoted
                    ? 0
                    : find_named(reading, want, &named, &taken);
    if (found > 1 || (found == 0 && !is_cell))
        return false;
    *entity = found ? named : spot;
    reading->at += taken;
    if (!found && *reading_peek(reading) == '(' && take_point(reading, want, &spot) && spot != NOBODY)
        *entity = spot; /* Reports write "C4 (120,45)". */
    take_bracketed_id(reading, *entity);
    return true;
}

char *reading_entity(Reading *reading, unsigned want, int *entity)
{
    if (reading->at >= reading->end)
        return g_strdup("a name is missing");
    if (reading_try_entity(reading, want, entity))
        return NULL;
    const Scenario *scenario = reading->scenario;
    int other = NOBODY;
    int taken = 0;
    g_autofree char *point = want & WANT_CELL ? point_ahead(reading, &taken) : NULL;
    if (point)
        return scenario_off_the_map(scenario, point);
    if (find_named(reading, want, &other, &taken))
        return g_strdup_printf("more than one unit is called '%s': use its id", entity_name(scenario, other));
    if (reading->side != NO_SIDE && find_named(reading, WANT_UNIT, &other, &taken))
        return g_strdup_printf(!(want & WANT_UNIT)  ? "%s is a unit, and a place is needed there"
                               : want & WANT_FRIEND ? "%s is an enemy unit"
                                                    : "%s is on your own side",
                               entity_id(scenario, other));
    if (means_a_cell(reading, want, &other))
        return scenario_off_the_map(scenario, reading_peek(reading));
    bool article = reading_is(reading, "the") && reading->at + 1 < reading->end;
    return why_unknown(reading, want, reading->tokens[reading->at + article].text);
}

/* The ids by which the reader knows the players, each once. The caller frees the array. */
static const char **known_players(const Reading *reading)
{
    GPtrArray *ids = g_ptr_array_new();
    for (int i = 0; i < reading->scenario->player_count; i++) {
        const char *id = position_player_as_known(reading->position, reading->side, i).id;
        if (!g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
            g_ptr_array_add(ids, (gpointer)id);
    }
    g_ptr_array_add(ids, NULL);
    return (const char **)g_ptr_array_free(ids, FALSE);
}

/* If the enemy's side has no player of its own, the first of those who go by its name stands for it. */
static int player_known_as(const Reading *reading, const char *id)
{
    int player = scenario_find_player(reading->scenario, id);
    for (int i = 0; player < 0 && i < reading->scenario->player_count; i++)
        if (strcmp(position_player_as_known(reading->position, reading->side, i).id, id) == 0)
            player = i;
    return player;
}

char *reading_player(Reading *reading, int *player)
{
    int entity = NOBODY, taken = 0;
    bool named = reading->at < reading->end && find_named(reading, WANT_ARMY, &entity, &taken) == 1;
    *player = named ? player_known_as(reading, entity_id(reading->scenario, entity)) : -1;
    if (*player < 0) {
        g_autofree const char **known = known_players(reading);
        return scenario_no_player(reading_peek(reading), known);
    }
    reading->at += taken;
    return NULL;
}

bool reading_take_run(Reading *reading, Ints *units)
{
    g_auto(GStrv) ends = g_strsplit(reading_peek(reading), "-", -1);
    if (g_strv_length(ends) != 2)
        return false;
    int stem = (int)strcspn(ends[0], "0123456789");
    int first = 0;
    int last = 0;
    if (!text_to_int(ends[0] + stem, &first) ||
        !text_to_int(ends[1] + (g_ascii_strncasecmp(ends[0], ends[1], stem) == 0 ? stem : 0), &last) ||
        first >= last)
        return false;
    g_auto(Ints) run = {0};
    for (gint64 number = first; number <= last; number++) {
        g_autofree char *id =
            g_strdup_printf("%.*s%0*d", stem, ends[0], (int)strlen(ends[0]) - stem, (int)number);
        int unit = NOBODY;
        Reading one = reading_begin(reading->position, reading->side, &(Token){.text = id}, 1);
        if (!reading_try_entity(&one, WANT_FRIEND, &unit))
            return false;
        ints_add(&run, unit);
    }
    ints_append(units, &run);
    reading->at++;
    return true;
}

bool reading_take_enemys_name(Reading *reading)
{
    const Side *enemy = reading->side == NO_SIDE ? NULL : &reading->scenario->sides[!reading->side];
    return enemy && (reading_take(reading, enemy->name) || reading_take(reading, enemy->id));
}

bool reading_is_square(const Scenario *scenario, int entity)
{
    int cell = NO_CELL, middle = NOBODY;
    char name[CELL_NAME_SIZE];
    return scenario->open && entity >= 0 && entity_kind(scenario, entity, &cell) == KIND_CELL &&
           scenario->ground->read_spot(
               scenario, open_square_name(scenario->open, open_point(scenario->open, cell), name), &middle) &&
           middle == entity;
}

const char *reading_spot_name(const Scenario *scenario, int entity)
{
    char name[CELL_NAME_SIZE];
    if (!reading_is_square(scenario, entity))
        return entity_id(scenario, entity);
    Vec middle = open_point(scenario->open, entity - entity_of_cell(scenario, 0));
    return g_intern_string(open_square_name(scenario->open, middle, name));
}

bool reading_needs_quotes(const Scenario *scenario, int entity)
{
    int spot = NOBODY;
    return scenario->ground->read_spot(scenario, entity_id(scenario, entity), &spot) && spot != NOBODY &&
           spot != entity;
}
