/* The words in a battle's names, for finding a name from a part of it. It is made when first wanted, belongs
 * to its scenario, and holds everything: the caller must leave out what a side does not know. */
#pragma once

#include "battle/state/position.h"

typedef struct {
    int entity; /* a unit, place, command or side; NOBODY for a group */
    int side;
    const char *name;
    GPtrArray *words; /* of its name, and then, unless it is a unit, of its player and its id */
    guint name_length;
    Ints members; /* of a formation */
} NameEntry;

/* The troops that a word such as "guns" stands for, as options of the fact that gives units their type. */
typedef struct {
    Ints options;
    bool is_class;
    Ints arm; /* what the word means in plain English, if the rules have a single type of that name */
} TroopKind;

typedef struct {
    GArray *entries;       /* of NameEntry; a unit's is at its own index */
    GHashTable *by_word;   /* to Ints of entries; none for a word that is only in an id, a kind or a noun */
    GHashTable *kinds;     /* words, with spaces between, to TroopKind */
    GHashTable *spellings; /* a word to its usual spelling */
    int type_fact;         /* or -1 */
} NameIndex;

const NameIndex *name_index_of(const Scenario *scenario);

static inline const NameEntry *name_index_entry(const NameIndex *index, int entry)
{
    return &g_array_index(index->entries, NameEntry, entry);
}

/* Appends the words of a name as they are compared: with no case, accents, possessives or plurals. */
void name_index_add_words(const NameIndex *index, const char *text, GPtrArray *words);

/* False if a typed word is certainly no part of any id or name. This is quick, and most words are none. */
bool name_index_may_have(const NameIndex *index, const char *typed);

/* The kind of troops that so many words stand for, or NULL. */
const TroopKind *name_index_kind(const NameIndex *index, char *const *words, guint count);
