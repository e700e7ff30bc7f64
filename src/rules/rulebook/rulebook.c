#include "rules/rulebook/rulebook_private.h"

static void block_free(void *data)
{
    RuleBlock *block = data;
    g_free(block->title);
    g_ptr_array_unref(block->lines);
    g_free(block);
}

GPtrArray *rulebook_write(const Ruleset *rules, unsigned omitted, RuleFilter *keeps, const void *data)
{
    RuleWriter writer = {.rules = rules,
                         .omitted = omitted,
                         .keeps = keeps,
                         .data = data,
                         .blocks = g_ptr_array_new_with_free_func(block_free),
                         .made = g_ptr_array_new_with_free_func(g_free),
                         .uses = g_hash_table_new(NULL, NULL),
                         .terms = g_hash_table_new_full(NULL, NULL, NULL, term_free),
                         .pending = g_ptr_array_new()};
    fold_count_uses(&writer);
    write_victory(&writer);
    write_settles(&writer);
    for (int phase = RULEBOOK_GENERAL; phase < rules->sequence.phase_count; phase++) {
        if (phase >= 0) {
            write_activation(&writer, phase);
            write_phase(&writer, phase);
        }
        write_orders(&writer, phase);
    }
    for (int i = 0; i < rules->deck_count; i++)
        write_deck(&writer, i);
    for (int i = 0; i < rules->procedure_count; i++)
        write_procedure(&writer, &rules->procedures[i]);
    terms_of_tables(&writer);
    write_board(&writer);
    write_terms(&writer);
    g_ptr_array_unref(writer.pending);
    g_hash_table_unref(writer.terms);
    g_hash_table_unref(writer.uses);
    g_ptr_array_unref(writer.made);
    for (guint i = writer.blocks->len; i-- > 0;) {
        const RuleBlock *block = writer.blocks->pdata[i];
        if (block->lines->len == 0 && !block->table)
            g_ptr_array_remove_index(writer.blocks, i);
    }
    return writer.blocks;
}
