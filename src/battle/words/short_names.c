#include "battle/words/short_names.h"

#include "base/text.h"
#include "battle/words/name_index.h"
#include "battle/words/vocabulary.h"

#include <string.h>

enum { MOST_TOKENS = 8, LONGEST_KIND = 3, MOST_MEANINGS = 5 };

/* A name is read as a head, whose words are all in one entry, and a tail that says what sort of thing is
 * meant: "Hopton's" and "cavalry". Either may be missing. */
typedef struct {
    Reading reading; /* at the first word after any article */
    const NameIndex *index;
    unsigned want;
    int player;
    bool every; /* "all" or "both" came first */
    GPtrArray *words;
    int tokens;
    guint words_before[MOST_TOKENS + 1]; /* each token */
} NameSearch;

typedef struct {
    int length; /* in tokens */
    unsigned want;
    const TroopKind *kind;
    const char *word; /* that is in the names of those meant */
} NameTail;

void named_clear(Named *named)
{
    ints_clear(&named->entities);
    g_free(named->doubt);
    *named = (Named){0};
}

static Reading token_at(const NameSearch *search, int token)
{
    Reading at = search->reading;
    at.at += token;
    return at;
}

static bool token_says(const NameSearch *search, int token, Meaning meaning)
{
    Reading at = token_at(search, token);
    return vocabulary_length(&at, meaning, NULL) == 1;
}

static void gather_words(NameSearch *search)
{
    const Reading *reading = &search->reading;
    for (int at = reading->at; at < reading->end && search->tokens < MOST_TOKENS; at++) {
        const Token *token = &reading->tokens[at];
        if (!name_index_may_have(search->index, token->text) || strpbrk(token->text, "?=<>") ||
            (token->quoted && at > reading->at))
            return;
        name_index_add_words(search->index, strcmp(token->text, "&") == 0 ? "and" : token->text,
                             search->words);
        if (search->words->len == search->words_before[search->tokens])
            return;
        search->words_before[++search->tokens] = search->words->len;
        if (token->stop || token->quoted)
            return;
    }
}

static bool is_formation(const NameSearch *search, int entry)
{
    return entry >= entity_of_command(search->reading.scenario, 0);
}

static bool unit_is_wanted(const NameSearch *search, int unit)
{
    const Reading *reading = &search->reading;
    return reading_wants(reading, search->want, unit) &&
           (search->player < 0 || scenario_player_of(reading->scenario, unit) == search->player);
}

static bool entry_is_wanted(const NameSearch *search, unsigned want, int entry)
{
    const Reading *reading = &search->reading;
    const NameEntry *named = name_index_entry(search->index, entry);
    if (entity_is_unit(reading->scenario, entry))
        return want & WANT_UNIT && unit_is_wanted(search, entry);
    if (!is_formation(search, entry))
        return want & search->want & WANT_PLACE;
    if (search->want & WANT_ARMY)
        return named->entity != NOBODY && reading_wants(reading, WANT_ARMY, named->entity);
    return want & search->want & WANT_FORMATION && named->side == reading->side;
}

/* Whether its name has these words in this order; `whole` if it has no others. */
static bool has_words(const NameEntry *entry, char *const *words, guint count, bool *whole)
{
    guint found = 0, at = 0;
    for (; at < entry->words->len && found < count; at++)
        found += strcmp(entry->words->pdata[at], words[found]) == 0;
    *whole = at == count && count == entry->name_length;
    return found == count;
}

/* Words that orders need for other things are no name by themselves. */
static unsigned what_head_may_name(const NameSearch *search, int head)
{
    const char *first = search->words->pdata[0];
    if (token_says(search, 0, SAYS_SMALL_WORD) || token_says(search, head - 1, SAYS_SMALL_WORD) ||
        token_says(search, 0, SAYS_NOT) || (head == 1 && !first[strspn(first, G_CSET_DIGITS)]))
        return 0;
    if (head == 1 && (token_says(search, 0, SAYS_ARMY) || vocabulary_row(SAYS_NOUN, first)))
        return WANT_PLACE;
    bool is_way = head == 1 && (token_says(search, 0, SAYS_DIRECTION) || token_says(search, 0, SAYS_COMPASS));
    return is_way ? WANT_FORMATION : ~0U;
}

/* The entries that have the head in them, or only those that it names in full, as the result then says. */
static bool find_entries(const NameSearch *search, int head, unsigned want, Ints *found)
{
    char *const *words = (char **)search->words->pdata;
    const Ints *fewest = NULL;
    for (guint i = 0; i < search->words_before[head]; i++) {
        const Ints *entries = g_hash_table_lookup(search->index->by_word, words[i]);
        if (!entries)
            return false;
        fewest = fewest && fewest->count < entries->count ? fewest : entries;
    }
    want &= what_head_may_name(search, head);
    bool any_whole = false;
    for (int i = 0; want && fewest && i < fewest->count; i++) {
        bool whole = false;
        int entry = fewest->items[i];
        if (!entry_is_wanted(search, want, entry) ||
            !has_words(name_index_entry(search->index, entry), words, search->words_before[head], &whole))
            continue;
        found->count = whole && !any_whole ? 0 : found->count;
        any_whole |= whole;
        if (whole || !any_whole)
            ints_add(found, entry);
    }
    return any_whole;
}

/* Under fog the enemy's types may be a secret, so only his names count. */
static bool is_of_type(const NameSearch *search, const Ints *options, int unit)
{
    const Reading *reading = &search->reading;
    int fact = search->index->type_fact, type = position_get(reading->position, unit, fact);
    return (!reading->scenario->fog || reading->scenario->units[unit].side == reading->side) &&
           ints_has(options,
                    type == VALUE_UNSET ? fact_fixed_default(&reading->scenario->rules->facts[fact]) : type);
}

static bool fits_tail(const NameSearch *search, const NameTail *tail, int unit)
{
    bool whole = false;
    if (tail->kind)
        return is_of_type(search, &tail->kind->options, unit);
    return !tail->word || has_words(name_index_entry(search->index, unit), (char **)&tail->word, 1, &whole);
}

static void add_members(const NameSearch *search, const NameTail *tail, int entry, Ints *units)
{
    const Ints *members = &name_index_entry(search->index, entry)->members;
    for (int i = 0; i < members->count; i++)
        if (unit_is_wanted(search, members->items[i]) && fits_tail(search, tail, members->items[i]))
            ints_add(units, members->items[i]);
}

static char *doubt_between(const NameSearch *search, int tokens, const Ints *entries)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < MIN(entries->count, MOST_MEANINGS); i++) {
        const NameEntry *entry = name_index_entry(search->index, entries->items[i]);
        g_ptr_array_add(names, is_formation(search, entries->items[i])
                                   ? g_strdup_printf("all of '%s'", entry->name)
                                   : g_strdup_printf("'%s' (%s)", entry->name,
                                                     entity_id(search->reading.scenario, entry->entity)));
    }
    if (entries->count > MOST_MEANINGS)
        g_ptr_array_add(names, g_strdup("others"));
    g_autofree char *list = text_list(text_vector(names), "or");
    g_autofree char *typed = reading_words(&search->reading, tokens);
    return g_strdup_printf("'%s' could be %s", typed, list);
}

/* "The guns", with no head. */
static void find_kind(const NameSearch *search, const NameTail *tail, Named *named)
{
    const Scenario *scenario = search->reading.scenario;
    g_auto(Ints) arm = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (!position_in_play(search->reading.position, unit) || !unit_is_wanted(search, unit))
            continue;
        if (fits_tail(search, tail, unit))
            ints_add(&named->entities, unit);
        if (is_of_type(search, &tail->kind->arm, unit))
            ints_add(&arm, unit);
    }
    int count = named->entities.count;
    named->is_formation = MAX(count, arm.count) > 1;
    if (count == 0)
        ints_append(&named->entities, &arm);
    bool one = !(search->want & WANT_FORMATION) || (token_says(search, 0, SAYS_JUST_ONE) && !search->every);
    if (count > 0 && arm.count > count) {
        g_autofree char *typed = reading_words(&search->reading, tail->length);
        named->doubt =
            g_strdup_printf("'%s' could be just the type of that name, such as %s, or the whole arm: "
                            "name the units",
                            typed, entity_id(scenario, named->entities.items[0]));
    } else if (one && named->is_formation) {
        named->doubt = doubt_between(search, tail->length, &named->entities);
    }
}

/* The command or army of the one leader that the head names, or NOBODY. */
static int formation_led(const NameSearch *search, int head)
{
    const Scenario *scenario = search->reading.scenario;
    g_auto(Ints) leaders = {0};
    if (search->want & WANT_FORMATION)
        find_entries(search, head, WANT_UNIT, &leaders);
    int led = NOBODY, count = 0;
    for (int i = 0; i < leaders.count; i++) {
        const UnitInfo *info = &scenario->units[leaders.items[i]];
        bool chief = scenario->sides[info->side].chief == leaders.items[i];
        if (chief || scenario->commands[info->command].leader == leaders.items[i]) {
            led = chief ? entity_of_side(scenario, info->side) : entity_of_command(scenario, info->command);
            count++;
        }
    }
    return count == 1 ? led : NOBODY;
}

/* "Webster's men" are not the unit called Webster. */
static bool suits(const NameSearch *search, int head, const NameTail *tail, int entry)
{
    if (is_formation(search, entry)) {
        g_auto(Ints) members = {0};
        add_members(search, tail, entry, &members);
        return members.count > 0 || search->want & WANT_ARMY;
    }
    if (tail->length == 0 || !entity_is_unit(search->reading.scenario, entry))
        return true;
    Reading last = token_at(search, head - 1);
    g_autofree char *name = text_plain(name_index_entry(search->index, entry)->name);
    return !tail->word && fits_tail(search, tail, entry) &&
           (tail->kind || !strchr(reading_peek(&last), '\'') || strchr(name, '\''));
}

/* A formation that comes to the same as the units found beside it stands for them. Entries are in order. */
static void drop_doubles(const NameSearch *search, const NameTail *tail, Ints *entries)
{
    int last = entries->count - 1;
    if (last < 1 || !is_formation(search, entries->items[last]))
        return;
    g_auto(Ints) members = {0};
    add_members(search, tail, entries->items[last], &members);
    if (members.count == last && memcmp(members.items, entries->items, last * sizeof(int)) == 0) {
        entries->items[0] = entries->items[last];
        entries->count = 1;
    }
}

static void find_headed(const NameSearch *search, int head, const NameTail *tail, Named *named)
{
    g_auto(Ints) entries = {0};
    /* With a tail, a unit that the head names in full must not hide the formations. */
    find_entries(search, head, tail->length ? tail->want & ~(unsigned)WANT_FORMATION : tail->want, &entries);
    g_auto(Ints) formations = {0};
    if (tail->length)
        find_entries(search, head, tail->want & WANT_FORMATION, &formations);
    ints_append(&entries, &formations);
    int kept = 0;
    for (int i = 0; i < entries.count; i++)
        if (suits(search, head, tail, entries.items[i]))
            entries.items[kept++] = entries.items[i];
    entries.count = kept;
    int led = kept == 0 && tail->length && tail->want & WANT_FORMATION ? formation_led(search, head) : NOBODY;
    if (led != NOBODY)
        ints_add(&entries, led);
    drop_doubles(search, tail, &entries);
    if (entries.count == 0)
        return;
    int last = entries.items[entries.count - 1];
    bool all = search->every && search->want & WANT_FORMATION;
    if (entries.count > 1 && !(all && entity_is_unit(search->reading.scenario, last))) {
        named->doubt = doubt_between(search, head + tail->length, &entries);
        named->entities = ints_copy(&entries);
        return;
    }
    bool gathers = is_formation(search, last) && !(search->want & WANT_ARMY);
    named->is_formation = gathers || entries.count > 1;
    if (gathers)
        add_members(search, tail, last, &named->entities);
    else
        named->entities = ints_copy(&entries);
}

/* Whether just these tokens are a tail. */
static bool read_tail(const NameSearch *search, int head, int length, NameTail *tail)
{
    *tail = (NameTail){length, .want = ~0U};
    if (length == 0)
        return true;
    Reading at = token_at(search, head);
    int want = 0;
    if (vocabulary_length(&at, SAYS_NOUN, &want) == length) {
        tail->want = (unsigned)want;
        return head > 0;
    }
    /* As in "cavalry units". */
    int end = head + length - (length > 1 && token_says(search, head + length - 1, SAYS_NOUN));
    char *const *words = (char **)search->words->pdata + search->words_before[head];
    guint count = search->words_before[end] - search->words_before[head];
    tail->want = WANT_UNIT | WANT_FORMATION;
    tail->kind = length <= LONGEST_KIND ? name_index_kind(search->index, words, count) : NULL;
    bool is_word = head > 0 && length == 1 && count == 1 && !token_says(search, head, SAYS_SMALL_WORD) &&
                   strchr(at.tokens[at.at - 1].text, '\'');
    tail->word = !tail->kind && is_word ? words[0] : NULL;
    return search->want & WANT_UNIT && (tail->kind || tail->word);
}

static bool is_found(const Named *named)
{
    return named->entities.count > 0 || named->doubt;
}

/* Of readings that are as long as each other: a whole name, a kind of troops, and then the longest head. */
static bool find_span(const NameSearch *search, int span, Named *named)
{
    g_auto(Ints) entries = {0};
    NameTail tail = {0};
    bool whole = find_entries(search, span, ~0U, &entries);
    if ((!whole || search->every) && read_tail(search, 0, span, &tail))
        find_kind(search, &tail, named);
    for (int head = span; head > 0 && head >= span - LONGEST_KIND && !is_found(named); head--)
        if (g_hash_table_contains(search->index->by_word,
                                  search->words->pdata[search->words_before[head] - 1]) &&
            read_tail(search, head, span - head, &tail))
            find_headed(search, head, &tail, named);
    return is_found(named);
}

/* "Their", "enemy" and the name of the enemy's side leave only his units wanted. */
static void take_articles(NameSearch *search)
{
    Reading *reading = &search->reading;
    for (int entity = NOBODY;;) {
        Reading ahead = *reading;
        if (reading_try_entity(&ahead, search->want, &entity) && !reading_is(reading, "the"))
            return;
        ahead = *reading;
        if (vocabulary_take(reading, SAYS_EVERY, NULL)) {
            search->every = true;
        } else if (search->want & WANT_FRIEND && vocabulary_take(reading, SAYS_OWN, NULL)) {
            search->want &= ~(unsigned)WANT_ENEMY;
        } else if (search->want & WANT_ENEMY &&
                   (vocabulary_take(&ahead, SAYS_ENEMY, NULL) || reading_take_enemys_name(&ahead))) {
            search->want &= WANT_ENEMY | WANT_PLACE;
            *reading = ahead;
        } else if (!vocabulary_take(reading, SAYS_ARTICLE, NULL)) {
            return;
        }
    }
}

/* The id of one of the side's own commands is as good as a unit's. */
static int take_exact(const NameSearch *search, Reading *reading, Named *named)
{
    int start = reading->at, entity = NOBODY;
    if (reading_try_entity(reading, search->want, &entity)) {
        ints_add(&named->entities, entity);
    } else if (search->want & WANT_FORMATION && !search->every &&
               reading_try_entity(reading, WANT_ARMY, &entity) &&
               entity_side(reading->scenario, entity) == reading->side) {
        bool side = entity == entity_of_side(reading->scenario, reading->side) ||
                    !*name_index_entry(search->index, entity)->name;
        add_members(search, &(NameTail){0}, side ? entity_of_side(reading->scenario, reading->side) : entity,
                    &named->entities);
        named->is_formation = true;
    }
    return named->entities.count > 0 ? reading->at - start : 0;
}

static bool take_name(NameSearch *search, Named *named)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) words = search->words = g_ptr_array_new_with_free_func(g_free);
    search->tokens = 0;
    gather_words(search);
    Reading exact = search->reading;
    g_auto(Named) in_full = {0};
    int length = take_exact(search, &exact, &in_full);
    for (int span = search->tokens; span > length; span--) {
        if (find_span(search, span, named)) {
            search->reading.at += span;
            return true;
        }
    }
    if (length == 0)
        return false;
    search->reading = exact;
    *named = in_full;
    in_full = (Named){0};
    return true;
}

/* "Everyone", "all", "the whole army". */
static bool take_army(NameSearch *search, Named *named)
{
    Reading *reading = &search->reading;
    int chief = reading->side == NO_SIDE ? NOBODY : reading->scenario->sides[reading->side].chief;
    if (search->want & WANT_FRIEND && chief != NOBODY && vocabulary_take(reading, SAYS_CHIEF, NULL)) {
        ints_add(&named->entities, chief);
        return true;
    }
    if (!(search->want & WANT_FORMATION) || !(vocabulary_take(reading, SAYS_ARMY, NULL) || search->every))
        return false;
    add_members(search, &(NameTail){0}, entity_of_side(reading->scenario, reading->side), &named->entities);
    return named->is_formation = true;
}

/* As in "r1 (Bard's foot)" and "Bard (r1)". */
static void take_gloss(Reading *reading, unsigned want, const Named *named)
{
    if (*reading_peek(reading) != '(' || named->entities.count != 1)
        return;
    int entity = named->entities.items[0];
    g_autofree char *id = g_strdup_printf("(%s)", entity_id(reading->scenario, entity));
    Reading ahead = *reading;
    g_auto(Named) gloss = {0};
    if (reading_take(&ahead, id) || (short_names_take(&ahead, want, -1, &gloss) &&
                                     gloss.entities.count == 1 && gloss.entities.items[0] == entity))
        *reading = ahead;
}

bool short_names_take(Reading *reading, unsigned want, int player, Named *named)
{
    NameSearch search = {*reading, name_index_of(reading->scenario), want, .player = player};
    NameSearch plain = search;
    take_articles(&search);
    /* What looks like an article may begin the name, as in "Blue guns" or "All Saints". */
    g_auto(Named) longer = {0};
    bool found = take_name(&search, named);
    if (search.reading.at > reading->at && !vocabulary_length(reading, SAYS_ARTICLE, NULL) &&
        take_name(&plain, &longer) && (!found || (plain.reading.at >= search.reading.at && !longer.doubt))) {
        named_clear(named);
        *named = longer;
        longer = (Named){0};
        search.reading = plain.reading;
    } else if (!found && !take_army(&search, named)) {
        return player >= 0 && short_names_take(reading, want, -1, named);
    }
    *reading = search.reading;
    take_gloss(reading, want, named);
    return !named->doubt;
}

char *short_names_entity(Reading *reading, unsigned want, int *entity)
{
    Reading ahead = *reading;
    g_auto(Named) named = {0};
    if (!short_names_take(&ahead, want, -1, &named))
        return named.doubt ? g_steal_pointer(&named.doubt) : reading_entity(reading, want, entity);
    *entity = named.entities.items[0];
    *reading = ahead;
    return NULL;
}

/* The words that follow are the message, so only one is taken for a short name. */
char *short_names_player(Reading *reading, int *player)
{
    Reading ahead = *reading;
    char *fault = reading_player(reading, player);
    ahead.end = MIN(ahead.end, ahead.at + 1);
    g_auto(Named) named = {0};
    if (!fault || !short_names_take(&ahead, WANT_ARMY, -1, &named) || !named.entities.items)
        return fault;
    Token id = {.text = (char *)entity_id(reading->scenario, named.entities.items[0])};
    Reading by_id = reading_begin(reading->position, reading->side, &id, 1);
    g_autofree char *no_player = reading_player(&by_id, player);
    if (no_player)
        return fault;
    g_free(fault);
    reading->at = ahead.at;
    return NULL;
}

bool short_names_abbreviates(const Scenario *scenario, const char *typed, const char *name)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) full = g_ptr_array_new_with_free_func(g_free);
    name_index_add_words(name_index_of(scenario), typed, words);
    name_index_add_words(name_index_of(scenario), name, full);
    bool whole = false;
    return words->len > 0 && !strpbrk(typed, "?=") && !vocabulary_row(SAYS_SMALL_WORD, typed) &&
           !vocabulary_row(SAYS_COMPASS, typed) &&
           has_words(&(NameEntry){.words = full}, (char **)words->pdata, words->len, &whole);
}
