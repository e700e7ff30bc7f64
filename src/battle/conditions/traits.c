#include "battle/conditions/traits.h"

#include "base/text.h"
#include "rules/model/names.h"

#include <string.h>

enum { SHORTEST_STEM = 3 };

bool trait_can_name(const Fact *fact)
{
    bool simple = fact->type == TYPE_FLAG || fact->type == TYPE_CHOICE || fact->type == TYPE_NUMBER;
    return simple && !fact->quiet &&
           (fact->of == OF_UNIT || fact->of == OF_SITUATION || fact->of == OF_PLACE ||
            fact->of == OF_COMMAND || fact->of == OF_SIDE || fact->of == OF_BATTLE || fact->of == OF_DERIVED);
}

/* With `stem`, "routs", "routed" and "routing" are all "rout". */
static char *compared_form(const char *words, bool stem)
{
    static const char *const endings[] = {"ing", "ed", "es", "s", "e"};
    char *form = g_strdelimit(text_fold(words), "_-", ' ');
    for (size_t i = 0; stem && i < G_N_ELEMENTS(endings); i++) {
        if (g_str_has_suffix(form, endings[i]) && strlen(form) >= SHORTEST_STEM + strlen(endings[i])) {
            form[strlen(form) - strlen(endings[i])] = '\0';
            break;
        }
    }
    return form;
}

typedef struct {
    const char *wanted;
    bool stem;
    Trait *found;
    int count;
} Search;

static bool is_wanted(const Search *search, const char *name)
{
    if (g_ascii_isalnum(*name) && g_ascii_isalnum(*search->wanted) &&
        g_ascii_tolower(*name) != *search->wanted)
        return false;
    g_autofree char *form = compared_form(name, search->stem);
    return g_str_equal(form, search->wanted);
}

static void consider(Search *search, const char *id, const char *label, Trait trait)
{
    if (search->count < 2 && (is_wanted(search, id) || (label && is_wanted(search, label))))
        search->found[search->count++] = trait;
}

static void search_fact(Search *search, const Ruleset *rules, int index)
{
    const Fact *fact = &rules->facts[index];
    if (fact->type == TYPE_FLAG)
        consider(search, fact->id, fact->label, (Trait){TRAIT_IS, index, true});
    if (fact->type != TYPE_CHOICE)
        return;
    const Fact *choice = &rules->facts[fact->choice];
    for (int i = 0; i < choice->option_count; i++)
        consider(search, choice->options[i].id, choice->options[i].label, (Trait){TRAIT_IS, index, i});
    for (int i = 0; i < choice->class_count; i++)
        consider(search, choice->classes[i].id, choice->classes[i].label, (Trait){TRAIT_AMONG, index, i});
}

int trait_find(const Ruleset *rules, const char *words, Trait found[2])
{
    Search search = {.found = found};
    for (int pass = 0; pass < 4 && search.count == 0; pass++) {
        search.stem = pass >= 2;
        g_autofree char *wanted = compared_form(words, search.stem);
        search.wanted = wanted;
        for (int i = 0; i < rules->fact_count; i++)
            if (trait_can_name(&rules->facts[i]) && (rules->facts[i].of == OF_UNIT) == (pass % 2 == 0))
                search_fact(&search, rules, i);
    }
    return search.count;
}

/* "Over 1" is held as at least the next value, which among fractions is no figure that anyone would write. */
static char *limit_wording(const Ruleset *rules, const Fact *fact, bool is_least, int limit)
{
    g_autofree char *within = names_value_id(rules, fact->type, fact->choice, limit);
    g_autofree char *beyond = names_value_id(rules, fact->type, fact->choice, limit + (is_least ? -1 : 1));
    if (fact->choice == SCALE_FRACTION && strlen(beyond) < strlen(within))
        return g_strdup_printf("%s %s %s", fact->id, is_least ? "over" : "under", beyond);
    return g_strdup_printf("%s at %s %s", fact->id, is_least ? "least" : "most", within);
}

char *trait_wording(const Ruleset *rules, Trait trait)
{
    const Fact *fact = &rules->facts[trait.fact];
    if (trait.kind == TRAIT_AT_LEAST || trait.kind == TRAIT_AT_MOST)
        return limit_wording(rules, fact, trait.kind == TRAIT_AT_LEAST, trait.value);
    g_autofree char *value = trait.kind == TRAIT_AMONG
                                 ? g_strdup(rules->facts[fact->choice].classes[trait.value].id)
                                 : names_value_id(rules, fact->type, fact->choice, trait.value);
    const char *word = fact->type == TYPE_FLAG ? fact->id : value;
    Trait found[2];
    bool enough = fact->type != TYPE_NUMBER && trait_find(rules, word, found) == 1 &&
                  memcmp(found, &trait, sizeof trait) == 0;
    return enough ? g_strdup(word) : g_strdup_printf("%s=%s", fact->id, value);
}
