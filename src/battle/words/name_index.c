#include "battle/words/name_index.h"

#include "base/text.h"
#include "battle/words/vocabulary.h"

#include <string.h>

static const char *ordinal_ending(const GString *digits)
{
    char last = digits->str[digits->len - 1];
    if (digits->len > 1 && digits->str[digits->len - 2] == '1')
        return "th";
    return last == '1' ? "st" : last == '2' ? "nd" : last == '3' ? "rd" : "th";
}

enum { LONGEST_QUICK_WORD = 32 };

/* Cuts off any plural. */
static const char *usual_spelling(const NameIndex *index, char *word, size_t length)
{
    if (length > strlen("its") && word[length - 1] == 's')
        word[length - 1] = '\0';
    const char *usual = g_hash_table_lookup(index->spellings, word);
    return usual ? usual : word;
}

/* The same for a text that is just one word of unaccented letters and figures, or else NULL. */
static const char *quick_word(const NameIndex *index, const char *text, char word[LONGEST_QUICK_WORD])
{
    size_t length = 0;
    for (; length < LONGEST_QUICK_WORD - 1 && g_ascii_isalnum(text[length]); length++)
        word[length] = g_ascii_tolower(text[length]);
    word[length] = '\0';
    return length > 0 && !text[length] ? usual_spelling(index, word, length) : NULL;
}

/* The numbers of "1/86" are the 1st battalion and the 86th regiment. */
static void end_word(const NameIndex *index, GString *word, bool ordinal, GPtrArray *words)
{
    if (word->len == 0)
        return;
    if (ordinal && strspn(word->str, G_CSET_DIGITS) == word->len)
        g_string_append(word, ordinal_ending(word));
    g_ptr_array_add(words, g_strdup(usual_spelling(index, word->str, word->len)));
    g_string_truncate(word, 0);
}

static char *decomposed(const char *text)
{
    g_autofree char *plain = text_plain(text);
    g_autofree char *folded = text_fold(plain);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFD);
}

void name_index_add_words(const NameIndex *index, const char *text, GPtrArray *words)
{
    char room[LONGEST_QUICK_WORD];
    const char *quick = quick_word(index, text, room);
    if (quick) {
        g_ptr_array_add(words, g_strdup(quick));
        return;
    }
    g_autofree char *parted = g_str_is_ascii(text) ? g_ascii_strdown(text, -1) : decomposed(text);
    g_autoptr(GString) word = g_string_sized_new(LONGEST_QUICK_WORD);
    bool ordinal = strchr(text, '/') != NULL;
    for (const char *at = parted ? parted : ""; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_isalnum(letter))
            g_string_append_unichar(word, letter);
        else if (letter == '\'')
            at += at[1] == 's' && !g_ascii_isalpha(at[2]);
        else if (!g_unichar_ismark(letter))
            end_word(index, word, ordinal, words);
    }
    end_word(index, word, ordinal, words);
}

/* A number may be held as an ordinal. */
bool name_index_may_have(const NameIndex *index, const char *typed)
{
    char room[LONGEST_QUICK_WORD];
    const char *word = g_ascii_isdigit(*typed) ? NULL : quick_word(index, typed, room);
    return !word || g_hash_table_contains(index->by_word, word);
}

static Ints *entries_with(NameIndex *index, const char *word)
{
    Ints *entries = g_hash_table_lookup(index->by_word, word);
    if (!entries)
        g_hash_table_insert(index->by_word, g_strdup(word), entries = g_new0(Ints, 1));
    return entries;
}

static void know_words(NameIndex *index, const char *text)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    name_index_add_words(index, text, words);
    for (guint i = 0; i < words->len; i++)
        entries_with(index, words->pdata[i]);
}

static int add_entry(NameIndex *index, int entity, int side, const char *name, const char *const others[2])
{
    NameEntry entry = {entity, side, name, .words = g_ptr_array_new_with_free_func(g_free)};
    int number = (int)index->entries->len;
    name_index_add_words(index, name, entry.words);
    if (entry.words->len > 1 && strcmp(entry.words->pdata[0], "the") == 0)
        g_ptr_array_remove_index(entry.words, 0);
    entry.name_length = entry.words->len;
    for (int i = 0; i < 2; i++)
        if (others[i] && strcmp(others[i], name) != 0)
            name_index_add_words(index, others[i], entry.words);
    for (guint i = 0; i < entry.words->len; i++) {
        Ints *entries = entries_with(index, entry.words->pdata[i]);
        if (entries->count == 0 || entries->items[entries->count - 1] != number)
            ints_add(entries, number);
    }
    g_array_append_val(index->entries, entry);
    return number;
}

static void add_member(NameIndex *index, int entry, int unit)
{
    ints_add(&g_array_index(index->entries, NameEntry, entry).members, unit);
}

/* Up to the battle, an entity's entry has its own number. The groups come after. */
static void add_entries(NameIndex *index, const Scenario *scenario)
{
    for (int entity = 0; entity < entity_of_battle(scenario); entity++) {
        int at = 0;
        const Command *command =
            entity_kind(scenario, entity, &at) == KIND_COMMAND ? &scenario->commands[at] : NULL;
        bool unnamed = command && command->implicit;
        const char *player = command && g_strcmp0(command->player, "yes") != 0 ? command->player : NULL;
        know_words(index, entity_id(scenario, entity));
        if (entity_is_unit(scenario, entity) && scenario->units[entity].number)
            know_words(index, scenario->units[entity].number);
        if (unnamed)
            know_words(index, entity_name(scenario, entity));
        add_entry(index, entity, entity_side(scenario, entity), unnamed ? "" : entity_name(scenario, entity),
                  (const char *[]){player, unnamed || entity_is_unit(scenario, entity)
                                               ? NULL
                                               : entity_id(scenario, entity)});
    }
    for (int unit = 0, group = -1; unit < scenario->unit_count; unit++) {
        const UnitInfo *info = &scenario->units[unit];
        add_member(index, entity_of_command(scenario, info->command), unit);
        add_member(index, entity_of_side(scenario, info->side), unit);
        if (!info->group)
            continue;
        if (unit == 0 || info[-1].command != info->command || g_strcmp0(info[-1].group, info->group) != 0)
            group = add_entry(index, NOBODY, info->side, info->group, (const char *[]){NULL, NULL});
        add_member(index, group, unit);
    }
}

static char *joined(char *const *words, guint count)
{
    GString *key = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        text_append_item(key, " ", words[i]);
    return g_string_free(key, FALSE);
}

const TroopKind *name_index_kind(const NameIndex *index, char *const *words, guint count)
{
    g_autofree char *key = joined(words, count);
    return g_hash_table_lookup(index->kinds, key);
}

static TroopKind *kind_called(NameIndex *index, const char *name)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    name_index_add_words(index, name, words);
    g_autofree char *key = joined((char **)words->pdata, words->len);
    TroopKind *kind = g_hash_table_lookup(index->kinds, key);
    for (guint i = 0; i < words->len; i++)
        entries_with(index, words->pdata[i]);
    if (!kind)
        g_hash_table_insert(index->kinds, g_steal_pointer(&key), kind = g_new0(TroopKind, 1));
    return kind;
}

static void add_options(Ints *options, const int *more, int count)
{
    for (int i = 0; i < count; i++)
        ints_add_once(options, more[i]);
}

/* An arm is the types whose counters look like it, or else whatever the rules call by any of its names. */
static void add_arm(NameIndex *index, const Fact *type, const Phrases *row)
{
    g_auto(GStrv) names = g_strsplit(row->phrases, "|", -1);
    g_auto(Ints) arm = {0};
    for (int i = 0; i < type->option_count; i++)
        if (type->options[i].look && g_str_has_suffix(type->options[i].look, names[0]))
            ints_add(&arm, i);
    for (char **name = names; arm.count == 0 && *name; name++)
        add_options(&arm, kind_called(index, *name)->options.items, kind_called(index, *name)->options.count);
    for (char **name = names; *name; name++) {
        TroopKind *kind = kind_called(index, *name);
        if (!kind->is_class)
            add_options(kind->options.count ? &kind->arm : &kind->options, arm.items, arm.count);
    }
}

/* "Dragoons" are all the types that have the word in their labels. */
static void add_label_words(NameIndex *index, const Fact *type)
{
    g_autoptr(GPtrArray) made = g_ptr_array_new();
    for (int i = 0; i < type->option_count; i++) {
        g_auto(GStrv) words = text_items(type->options[i].label);
        for (char **word = words; *word; word++) {
            TroopKind *kind = vocabulary_row(SAYS_SMALL_WORD, *word) ? NULL : kind_called(index, *word);
            if (kind && kind->options.count == 0)
                g_ptr_array_add(made, kind);
            if (kind && g_ptr_array_find(made, kind, NULL))
                ints_add_once(&kind->options, i);
        }
    }
}

static void add_kinds(NameIndex *index, const Fact *type)
{
    for (int i = 0; i < type->option_count; i++) {
        ints_add_once(&kind_called(index, type->options[i].id)->options, i);
        ints_add_once(&kind_called(index, type->options[i].label)->options, i);
    }
    for (int i = 0; i < 2 * type->class_count; i++) {
        const Class *class = &type->classes[i / 2];
        TroopKind *kind = kind_called(index, i % 2 ? class->label : class->id);
        add_options(&kind->options, class->options, class->option_count);
        kind->is_class = true;
    }
    for (const Phrases *row = NULL; (row = vocabulary_next(SAYS_ARM, row));)
        add_arm(index, type, row);
    add_label_words(index, type);
}

/* The choice that says how a unit's counter looks, or else its first. */
static int find_type_fact(const Ruleset *rules)
{
    int first = -1;
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        if (fact->of != OF_UNIT || fact->type != TYPE_CHOICE)
            continue;
        if (fact->option_count > 0 && fact->options[0].look)
            return i;
        first = first < 0 ? i : first;
    }
    return first;
}

static void kind_free(gpointer data)
{
    TroopKind *kind = data;
    ints_clear(&kind->options);
    ints_clear(&kind->arm);
    g_free(kind);
}

static void index_free(gpointer data)
{
    NameIndex *index = data;
    for (guint i = 0; i < index->entries->len; i++) {
        g_ptr_array_unref(g_array_index(index->entries, NameEntry, i).words);
        ints_clear(&g_array_index(index->entries, NameEntry, i).members);
    }
    g_array_unref(index->entries);
    g_hash_table_unref(index->by_word);
    g_hash_table_unref(index->kinds);
    g_hash_table_unref(index->spellings);
    g_free(index);
}

static NameIndex *index_new(const Scenario *scenario)
{
    NameIndex *index = g_new(NameIndex, 1);
    *index = (NameIndex){g_array_new(FALSE, FALSE, sizeof(NameEntry)),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, ints_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, kind_free),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                         find_type_fact(scenario->rules)};
    for (const Phrases *row = NULL; (row = vocabulary_next(SAYS_SPELLING, row));) {
        g_auto(GStrv) words = g_strsplit(row->phrases, "|", -1);
        for (char **word = words + 1; *word; word++)
            g_hash_table_insert(index->spellings, g_strdup(*word), g_strdup(words[0]));
    }
    know_words(index, "the");
    for (const Phrases *row = NULL; (row = vocabulary_next(SAYS_NOUN, row));)
        know_words(index, row->phrases);
    add_entries(index, scenario);
    if (index->type_fact >= 0)
        add_kinds(index, &scenario->rules->facts[index->type_fact]);
    return index;
}

const NameIndex *name_index_of(const Scenario *scenario)
{
    Scenario *owner = (Scenario *)scenario;
    if (g_once_init_enter(&owner->name_index)) {
        owner->name_index_free = index_free;
        g_once_init_leave(&owner->name_index, index_new(scenario));
    }
    return scenario->name_index;
}
