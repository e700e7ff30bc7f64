/* The one set of names that facts, constants, roles, tables and sums share. A definition is read when it is
 * first used, which gives each its type in any order and finds circles as they close. */
#include "rules/loader.h"

#include "base/text.h"

#include <string.h>

static const char *const definition_elements[NAME_KINDS] = {"fact", "constant", "role", "table grid", "sum"};

static const char *kind_name(NameKind kind)
{
    static const char *const names[] = {"fact", "constant", "role", "table", "sum"};
    return names[kind];
}

Definition *definitions_add(Loader *loader, NameKind kind, const char *id, const Element *element)
{
    Definition *definition = g_new(Definition, 1);
    *definition = (Definition){
        .id = id, .kind = kind, .index = (int)loader->definitions[kind]->len, .element = element};
    g_ptr_array_add(loader->definitions[kind], definition);
    if (element) {
        g_hash_table_insert(loader->names, (gpointer)id, definition);
        g_hash_table_insert(loader->folded_names, g_ascii_strdown(id, -1), definition);
    }
    return definition;
}

bool definitions_check_name(Loader *loader, const char *id, Site site)
{
    static const char *const reserved[] = {"and",  "or",  "not", "yes",  "no",
                                           "self", "foe", "it",  "took", NULL};
    g_autofree char *folded = g_ascii_strdown(id, -1);
    if (g_strv_contains(reserved, folded) || strcmp(id, "a") == 0 || strcmp(id, "b") == 0)
        diag_error(loader->diag, site, "'%s' already has a meaning in expressions: choose another id", id);
    else if (!id[strspn(id, "0123456789")])
        diag_error(loader->diag, site, "'%s' would be read as a number: put a letter in this id", id);
    else
        return true;
    return false;
}

void definitions_declare(Loader *loader)
{
    Ruleset *rules = loader->rules;
    g_autoptr(GPtrArray) all =
        loader_children(loader, loader->root, "fact constant role table grid sum", IDS_NEEDED);
    for (guint i = 0; i < all->len; i++) {
        const Element *element = all->pdata[i];
        NameKind kind = NAME_FACT;
        while (kind < NAME_SUM && !element_is(element, definition_elements[kind]))
            kind++;
        definitions_check_name(loader, element->id, element_site(element, "id"));
        definitions_add(loader, kind, loader_id(loader, element), element);
    }
    rules->fact_count = (int)loader->definitions[NAME_FACT]->len;
    rules->constant_count = (int)loader->definitions[NAME_CONSTANT]->len;
    rules->role_count = (int)loader->definitions[NAME_ROLE]->len;
    rules->table_count = (int)loader->definitions[NAME_TABLE]->len;
    rules->sum_count = (int)loader->definitions[NAME_SUM]->len;
    rules->facts = loader->facts =
        STORAGE_NEW(rules, Fact, rules->fact_count + ENGINE_FACT_ROOM + 2 * rules->verb_count);
    rules->constants = loader->constants = STORAGE_NEW(rules, Constant, rules->constant_count);
    rules->roles = loader->roles = STORAGE_NEW(rules, Role, rules->role_count + ENGINE_ROLE_ROOM);
    rules->tables = loader->tables = STORAGE_NEW(rules, Table, rules->table_count);
    rules->sums = loader->sums = STORAGE_NEW(rules, Sum, rules->sum_count);
}

Definition *definitions_declared(const Loader *loader, const char *name)
{
    Definition *exact = g_hash_table_lookup(loader->names, name);
    g_autofree char *folded = exact ? NULL : g_ascii_strdown(name, -1);
    return exact ? exact : g_hash_table_lookup(loader->folded_names, folded);
}

Definition *definitions_find(Loader *loader, const char *name)
{
    Definition *declared = definitions_declared(loader, name);
    return declared ? declared : engine_define(loader, name);
}

Definition *definitions_at(const Loader *loader, NameKind kind, int index)
{
    return loader->definitions[kind]->pdata[index];
}

GPtrArray *definitions_names(const Loader *loader, NameKind kind)
{
    GPtrArray *names = g_ptr_array_new();
    for (NameKind each = 0; each < NAME_KINDS; each++) {
        int count = kind == each || kind == NAME_KINDS ? (int)loader->definitions[each]->len : 0;
        for (int i = 0; i < MIN(count, MOST_SUGGESTED); i++)
            g_ptr_array_add(names, (gpointer)definitions_at(loader, each, i)->id);
    }
    engine_add_names(names, kind);
    return names;
}

Definition *definitions_named(Loader *loader, Passage passage, NameKind kind)
{
    g_autofree char *name = passage_text(passage);
    Definition *definition = definitions_find(loader, name);
    if (definition && definition->kind == kind)
        return definition;
    if (definition) {
        diag_error(loader->diag, passage_site(passage), "'%s' is a %s, but a %s is needed here", name,
                   kind_name(definition->kind), kind_name(kind));
        return NULL;
    }
    g_autoptr(GPtrArray) names = definitions_names(loader, kind);
    g_ptr_array_add(names, NULL);
    diag_error(loader->diag, passage_site(passage), "there is no %s called '%.60s'", kind_name(kind), name);
    diag_suggest(loader->diag, name, (const char *const *)names->pdata);
    return NULL;
}

static void report_circle(Loader *loader, const Definition *definition, Site site)
{
    g_autoptr(GString) circle = g_string_new(NULL);
    guint start = 0;
    g_ptr_array_find(loader->reading, definition, &start);
    for (guint i = start + 1; i < loader->reading->len; i++)
        g_string_append_printf(circle, "%s, which needs ",
                               ((const Definition *)loader->reading->pdata[i])->id);
    diag_error(loader->diag, site, "this goes round in a circle: %s needs %s%s", definition->id, circle->str,
               circle->len ? definition->id : "itself");
}

bool definitions_read(Loader *loader, Definition *definition, const Passage *use)
{
    static void (*const readers[])(Loader *, Definition *) = {load_fact, load_constant, load_role, load_table,
                                                              load_sum};
    definition->used |= use != NULL;
    if (definition->progress == READ)
        return !definition->failed;
    if (definition->progress == READING) {
        report_circle(loader, definition, use ? passage_site(*use) : definition->element->site);
        return false;
    }
    if (use && loader->reading->len > EXPR_MAX_DEPTH) {
        diag_error(loader->diag, passage_site(*use),
                   "definitions are nested more than %d deep here, which is the limit", EXPR_MAX_DEPTH);
        return false;
    }
    definition->progress = READING;
    g_ptr_array_add(loader->reading, definition);
    readers[definition->kind](loader, definition);
    g_ptr_array_set_size(loader->reading, (int)loader->reading->len - 1);
    g_ptr_array_add(loader->finished, definition);
    definition->progress = READ;
    return !definition->failed;
}

/* A table that is only for the sheet is fair, so there must be a further sign that something is amiss. */
static void warn_unused(Loader *loader, const Definition *definition, bool on_sheet)
{
    int last = loader->rules->layer_count - 1;
    if (definition->used || definition->element->added != last)
        return;
    g_autofree const char **ids =
        element_child_ids(loader->root, definition_elements[definition->kind], last);
    if (on_sheet && !text_closest(definition->id, ids))
        return;
    diag_warning(loader->diag, element_site(definition->element, "id"), "nothing uses the %s '%s'",
                 kind_name(definition->kind), definition->id);
    diag_suggest(loader->diag, definition->id, ids);
}

void definitions_warn_unused(Loader *loader)
{
    for (int i = 0; i < loader->rules->table_count; i++)
        warn_unused(loader, definitions_at(loader, NAME_TABLE, i), loader->tables[i].on_sheet);
    for (int i = 0; i < loader->rules->sum_count; i++)
        warn_unused(loader, definitions_at(loader, NAME_SUM, i), loader->sums[i].on_sheet);
}
