/* The order of the passes: names first, so that anything may be used before it is declared. */
#include "rules/load.h"

#include "rules/load_tables.h"

static void load_heading(Loader *loader)
{
    Ruleset *rules = loader->rules;
    rules->title = loader_words(loader, loader->root, "title", rules->id);
    rules->subtitle = loader_words(loader, loader->root, "subtitle", NULL);
    rules->credit = loader_words(loader, loader->root, "credit", NULL);
    loader_mark(loader, loader->root);
    const Element *scale = loader_single(loader, "scale");
    rules->distance_unit = loader_words(loader, scale, "unit", NULL);
    rules->distance_short = loader_words(loader, scale, "short", rules->distance_unit);
    rules->frontage = compile_number(loader, scale, "frontage", 1, 1000000, 0);
}

static void load_definitions(Loader *loader)
{
    static const NameKind order[] = {NAME_FACT, NAME_ROLE, NAME_TABLE, NAME_SUM};
    for (int i = 0; i < loader->rules->constant_count; i++)
        definitions_read(loader, definitions_at(loader, NAME_CONSTANT, i), NULL);
    for (int i = 0; i < loader->rules->fact_count; i++)
        load_fact_shape(loader, definitions_at(loader, NAME_FACT, i), NULL);
    for (size_t kind = 0; kind < G_N_ELEMENTS(order); kind++)
        for (int i = 0; i < (int)loader->definitions[order[kind]]->len; i++)
            definitions_read(loader, definitions_at(loader, order[kind], i), NULL);
    for (int i = 0; i < loader->rules->table_count; i++)
        load_trends(loader, definitions_at(loader, NAME_TABLE, i));
}

static void number_rows(Ruleset *rules)
{
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++)
        for (int i = 0; i < table->row_count; i++)
            ((Row *)table->rows)[i].serial = rules->serial_count++;
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++)
        for (int i = 0; i < sum->term_count; i++)
            ((Term *)sum->terms)[i].serial = rules->serial_count++;
}

static void prove(Loader *loader)
{
    for (guint i = 0; i < loader->finished->len; i++) {
        const Definition *definition = loader->finished->pdata[i];
        if (definition->provable && definition->kind == NAME_TABLE)
            proof_table(loader->rules, &loader->tables[definition->index], &definition->claims, loader->diag);
        else if (definition->provable)
            proof_sum(loader->rules, &loader->sums[definition->index], loader->diag);
    }
}

static Loader loader_start(Ruleset *rules, const Element *root, Diag *diag)
{
    Loader loader = {.rules = rules,
                     .diag = diag,
                     .root = root,
                     .names = g_hash_table_new(g_str_hash, g_str_equal),
                     .folded_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .reading = g_ptr_array_new(),
                     .finished = g_ptr_array_new()};
    for (NameKind kind = 0; kind < NAME_KINDS; kind++)
        loader.definitions[kind] = g_ptr_array_new_with_free_func(g_free);
    return loader;
}

static void loader_finish(Loader *loader)
{
    for (int i = 0; i < loader->rules->procedure_count; i++) {
        g_array_unref(loader->drafts[i].slots);
        g_array_unref(loader->drafts[i].states);
    }
    g_free(loader->drafts);
    for (NameKind kind = 0; kind < NAME_KINDS; kind++)
        g_ptr_array_unref(loader->definitions[kind]);
    GPtrArray *lists[] = {loader->reading, loader->finished, loader->effect_elements, loader->verb_elements,
                          loader->phase_elements};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_ptr_array_unref(lists[i]);
    g_hash_table_unref(loader->names);
    g_hash_table_unref(loader->folded_names);
}

void load_ruleset(Ruleset *rules, const Element *root, Diag *diag)
{
    int errors = diag_errors(diag);
    Loader loader = loader_start(rules, root, diag);
    load_rulings(&loader);
    load_phase_names(&loader);
    load_effect_names(&loader);
    load_verb_names(&loader);
    definitions_declare(&loader);
    load_procedure_names(&loader);

    load_heading(&loader);
    load_definitions(&loader);
    load_dice(&loader);
    load_effects(&loader);
    load_settles(&loader);
    load_procedures(&loader);
    load_verbs(&loader);
    load_turns(&loader);
    load_notes(&loader);
    load_examples(&loader);

    /* A faulty expression may be the very one that uses a table. */
    if (diag_errors(diag) == errors)
        definitions_warn_unused(&loader);
    number_rows(rules);
    prove(&loader);
    loader_finish(&loader);
}
