/* Verbs: what players may order. */
#include "rules/load/load_private.h"

#include "rules/model/names.h"

static const Requirement *read_requirements(ExprContext *context, const Element *parent, int *count)
{
    RuleLoader *loader = loader_of(context);
    g_autoptr(GPtrArray) elements = loader_children(loader, parent, "require", IDS_OPTIONAL);
    Requirement *requirements = STORAGE_NEW(loader->rules, Requirement, elements->len);
    for (guint i = 0; i < elements->len; i++) {
        const Element *element = elements->pdata[i];
        Requirement *requirement = &requirements[i];
        requirement->id = loader_id(loader, element);
        requirement->that = load_needed(context, element, "that", WANT(TYPE_FLAG));
        requirement->when = load_optional(context, element, "when", WANT(TYPE_FLAG));
        requirement->reason = load_phrase(context, element, "else");
        requirement->late = element_flag(element, "late", false);
        requirement->mark = loader_provenance(loader, element);
    }
    *count = (int)elements->len;
    return requirements;
}

static const char *slot_name(const Element *element)
{
    const char *name = element_get(element, element_get(element, "slot") ? "slot" : "phase");
    return name ? name : element->id;
}

void load_verb_names(RuleLoader *loader)
{
    GPtrArray *elements = loader->verb_elements = loader_children(loader, loader->root, "verb", IDS_NEEDED);
    loader->rules->verbs = loader->verbs = STORAGE_NEW(loader->rules, Verb, elements->len);
    loader->rules->verb_count = (int)elements->len;
    g_autoptr(GHashTable) slots = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < elements->len; i++) {
        g_autofree char *name = g_strstrip(g_ascii_strdown(slot_name(elements->pdata[i]), -1));
        if (!g_hash_table_contains(slots, name))
            g_hash_table_insert(slots, g_strdup(name), GINT_TO_POINTER(g_hash_table_size(slots)));
        loader->verbs[i].id = loader_id(loader, elements->pdata[i]);
        loader->verbs[i].deck = -1;
        loader->verbs[i].slot = GPOINTER_TO_INT(g_hash_table_lookup(slots, name));
    }
}

static int read_pay(RuleLoader *loader, const Element *element)
{
    if (!element_get(element, "pay") &&
        (!element_get(element, "cost") || !loader_needs(loader, element, "pay")))
        return -1;
    const Definition *definition =
        definitions_named(loader->compiler, source_span_of(element_attribute(element, "pay")), NAME_FACT);
    if (!definition || definition->failed)
        return -1;
    const Fact *fact = &loader->compiler->facts[definition->index];
    if (fact->type != TYPE_NUMBER || !fact_is_stored(fact))
        diag_error(loader->diag, element_site(element, "pay"),
                   "orders are paid for from a stored number, with 'min' and 'max', and '%s' is not one",
                   fact->id);
    else if (fact->choice == SCALE_FRACTION)
        diag_error(loader->diag, element_site(element, "pay"),
                   "orders are paid for in whole numbers, and '%s' holds fractions", fact->id);
    return definition->index;
}

/* By the verb's own words if they say so; otherwise whatever is diced for at an enemy is fire. */
static Hostility usual_hostility(const Verb *verb)
{
    if (!verb_aims_at_enemy(verb))
        return HOSTILE_NOT;
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        for (const Word *word = form->words; word < form->words + form->word_count; word++)
            for (int i = 0; i < word->spelling_count; i++)
                if (NAMES_AMONG(word->spellings[i], "charge attack assault storm melee fight"))
                    return HOSTILE_ATTACK;
    return verb->procedure >= 0 ? HOSTILE_FIRE : HOSTILE_NOT;
}

/* A role that does not say how many it holds would leave all but one of them out of the fight. */
static void make_roomy(RuleLoader *loader, int role)
{
    if (role >= 0 && !element_get(definitions_at(loader->compiler, NAME_ROLE, role)->declaration, "max"))
        loader->compiler->roles[role].max = ROLE_MOST_MEMBERS;
}

static void read_targets(RuleLoader *loader, const Element *element, Verb *verb)
{
    const XmlAttribute *targets = element_attribute(element, "targets");
    verb->targets = targets ? load_stored_role(loader, source_span_of(targets)) : -1;
    if (verb->targets < 0)
        return;
    bool aimed = verb->form_count == 0 || verb_has_word(verb, WORD_TARGET);
    if (!aimed || verb->mutual)
        diag_error(loader->diag, element_site(element, "targets"),
                   aimed ? "an order with several targets cannot be 'mutual' as well"
                         : "'targets' is for a verb that has {target} in its wording");
    make_roomy(loader, verb->targets);
    make_roomy(loader, verb->combine);
}

static void read_verb(RuleLoader *loader, const Element *element, Verb *verb)
{
    const Ruleset *rules = loader->rules;
    ExprContext context = {.compiler = loader->compiler, .has_parties = true};
    verb->label = loader_words(loader, element, "label", verb->id);
    verb->help = loader_words(loader, element, "help", NULL);
    verb->say = loader_words(loader, element, "say", NULL);
    if (loader_needs(loader, element, "say"))
        load_say(loader, element_attribute(element, "say"), verb);
    verb->phase = loader_phase(loader, element);
    load_verb_actor(loader, element, verb);
    verb->target = element_choice(element, "target", "enemy friend place enemy-or-place", TARGET_ENEMY);
    verb->group = element_flag(element, "group", false);
    verb->standing = element_flag(element, "standing", false);
    verb->either_bound = element_choice(element, "bound", "own either", 0) || !element_get(element, "phase");
    verb->mutual = element_flag(element, "mutual", false);
    verb->requirements = read_requirements(&context, element, &verb->requirement_count);
    verb->pay = read_pay(loader, element);
    verb->cost = verb->pay >= 0 && !element_get(element, "cost")
                     ? expr_literal(&context, WANT(TYPE_NUMBER), 1)
                     : load_optional(&context, element, "cost", WANT(TYPE_NUMBER));
    const XmlAttribute *combine = element_attribute(element, "combine");
    verb->combine = combine ? load_stored_role(loader, source_span_of(combine)) : -1;
    read_targets(loader, element, verb);
    verb->rank = load_optional(&context, element, "rank", WANT(TYPE_NUMBER));
    verb->unordered = load_optional(&context, element, "unordered", WANT(TYPE_FLAG));
    verb->reach = load_optional(&context, element, "reach", WANT(TYPE_NUMBER));
    verb->appetite = load_optional(&context, element, "appetite", WANT(TYPE_NUMBER));
    verb->procedure =
        LOADER_REFER(loader, element, "run", "procedure", rules->procedures, rules->procedure_count);
    verb->then = load_optional(&context, element, "then", WANT(TYPE_EFFECTS));
    verb->hostile = element_choice(element, "hostile", "no attack fire", (int)usual_hostility(verb));
    verb->mark = loader_provenance(loader, element);
}

static char *form_key(const Verb *verb, const Form *form)
{
    GString *key = g_string_new(verb->actor == ACTOR_UNIT ? "unit" : "army");
    for (const Word *word = form->words; word < form->words + form->word_count; word++) {
        g_string_append_printf(key, " %d,%d", word->kind,
                               word->kind == WORD_TARGET ? (int)verb->target : word->index);
        for (int i = 0; i < word->spelling_count; i++)
            g_string_append_printf(key, ",%s", word->spellings[i]);
    }
    return g_string_free(key, FALSE);
}

/* An order goes to the first verb whose wording fits it. `taken` has the verb for each form so far. */
static void check_reachable(RuleLoader *loader, const Element *element, const Verb *verb, GHashTable *taken)
{
    const Verb *earlier = NULL;
    bool has_own = false;
    for (int i = 0; i < verb->form_count; i++) {
        g_autofree char *key = form_key(verb, &verb->forms[i]);
        earlier = g_hash_table_lookup(taken, key);
        has_own |= !earlier;
        if (!earlier)
            g_hash_table_insert(taken, g_steal_pointer(&key), (gpointer)verb);
    }
    if (earlier && !has_own && diag_errors(loader->diag) == 0)
        diag_warning(loader->diag, element_site(element, "say"),
                     "no order can reach '%s': the verb '%s' comes first and has the same wording", verb->id,
                     earlier->id);
}

void load_verbs(RuleLoader *loader)
{
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < loader->rules->verb_count; i++) {
        read_verb(loader, loader->verb_elements->pdata[i], &loader->verbs[i]);
        check_reachable(loader, loader->verb_elements->pdata[i], &loader->verbs[i], taken);
    }
    ExprContext context = {.compiler = loader->compiler};
    loader->rules->unit_requirements =
        read_requirements(&context, loader->root, &loader->rules->unit_requirement_count);
}
