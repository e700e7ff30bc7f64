/* Which blocks the playsheet has, and in what order. */
#include "publish/sheet/sheet_items_private.h"

#include <string.h>

static const gint64 FIRST = -1, AFTER_STEPS = 0, LAST = G_MAXINT64;

static gint64 place_of(const Ruleset *rules, const Provenance *mark)
{
    int layer = 0;
    while (layer < rules->layer_count && g_strcmp0(rules->layers[layer].file, mark->site.file) != 0)
        layer++;
    return (gint64)(layer < rules->layer_count ? layer : mark->layer) << 32 | mark->site.line;
}

static const char *section_name(const Ruleset *rules, int section)
{
    return section == SECTION_CHANGES   ? "changes"
           : section == SECTION_GENERAL ? "general"
           : section == SECTION_MAP     ? "map"
           : section == SECTION_ODDS    ? "odds"
                                        : rules->sequence.phases[section].id;
}

static int rank_in(const DocOrder *order, const char *name)
{
    int rest = G_MAXINT;
    for (int i = 0; order->names[i]; i++) {
        if (g_ascii_strcasecmp(order->names[i], name) == 0)
            return i;
        if (strcmp(order->names[i], "*") == 0)
            rest = i;
    }
    return rest;
}

/* That in which units are ordered across the field. */
static int movement_phase(const Ruleset *rules)
{
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++)
        if (verb->phase >= 0 && verb_has_word(verb, WORD_DESTINATION))
            return verb->phase;
    return SECTION_GENERAL;
}

/* The rules of the map follow movement, and so keep clear of the fights. */
static gint64 place_of_section(const Ruleset *rules, int section)
{
    int after = section == SECTION_MAP ? movement_phase(rules) : SECTION_GENERAL;
    return after >= 0 ? 2 * (gint64)after + 1 : 2 * (gint64)section;
}

static void add_item(SheetBuilder *builder, ItemKind kind, int index, int section, const char *name,
                     gint64 place)
{
    const DocTemplate *look = builder->options->look;
    SheetItem item = {.kind = kind, .index = index, .section = section, .name = name, .place = place};
    item.section_place = place_of_section(builder->sheet.rules, section);
    if (look) {
        item.section_rank = rank_in(&look->section_order, section_name(builder->sheet.rules, section));
        item.rank = rank_in(&look->block_order, name);
    }
    g_array_append_val(builder->items, item);
}

static bool opens_section(const Note *note)
{
    return note->replaced_count > 0 && note->phase >= 0 && strcmp(note->title, note->id) == 0;
}

/* An amended table stays where the earliest of its rows was written. */
static void gather_table(SheetBuilder *builder, int index)
{
    const Ruleset *rules = builder->sheet.rules;
    const Table *table = &rules->tables[index];
    gint64 place = place_of(rules, &table->mark);
    for (int row = 0; row < table->row_count; row++)
        place = table->rows[row].hidden ? place : MIN(place, place_of(rules, &table->rows[row].mark));
    g_autoptr(GHashTable) phases = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < table->column_count; i++)
        if (g_hash_table_add(phases, GINT_TO_POINTER(table->columns[i].phase)))
            add_item(builder, ITEM_TABLE, index, table->columns[i].phase, table->id, place);
}

static void gather_tables(SheetBuilder *builder)
{
    const Ruleset *rules = builder->sheet.rules;
    g_autoptr(GHashTable) joined = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < rules->table_count; i++) {
        Companions with = sheet_companions(rules, &rules->tables[i]);
        g_hash_table_add(joined, (void *)with.chooser);
        g_hash_table_add(joined, (void *)with.checks);
        g_hash_table_add(joined, (void *)with.exceptions);
    }
    for (int i = 0; i < rules->table_count; i++)
        if (rules->tables[i].on_sheet && !g_hash_table_contains(joined, &rules->tables[i]))
            gather_table(builder, i);
}

/* A small table of another phase is printed again for a fight that needs it. */
static void gather_repeats(SheetBuilder *builder, int phase)
{
    const Ruleset *rules = builder->sheet.rules;
    g_autoptr(GHashTable) repeated = g_hash_table_new(NULL, NULL);
    for (const Procedure *each = rules->procedures; each < rules->procedures + rules->procedure_count;
         each++) {
        if (each->phase != phase || !sheet_is_fight(each) || !sheet_shows(&builder->sheet, &each->mark))
            continue;
        g_autoptr(GArray) lookups = sheet_lookups(rules, each);
        for (guint i = 0; i < lookups->len; i++) {
            const Lookup *lookup = &g_array_index(lookups, Lookup, i);
            if (lookup->small && lookup->phase != phase && g_hash_table_add(repeated, (void *)lookup->table))
                add_item(builder, ITEM_TABLE_AGAIN, (int)(lookup->table - rules->tables), phase,
                         lookup->table->id, AFTER_STEPS);
        }
    }
}

static void gather_aids(SheetBuilder *builder)
{
    const Ruleset *rules = builder->sheet.rules;
    for (int phase = 0; phase < rules->sequence.phase_count; phase++)
        gather_repeats(builder, phase);
    for (guint i = 0; i < builder->sheet.arcs->len; i++)
        add_item(builder, ITEM_ARC, (int)i, g_array_index(builder->sheet.arcs, Arc, i).phase, "arcs", LAST);
    add_item(builder, ITEM_PIPS, 0, movement_phase(rules), PIPS, LAST);
    const Example *example = sheet_best_example(&builder->sheet);
    if (example)
        add_item(builder, ITEM_EXAMPLE, (int)(example - rules->examples),
                 rules->procedures[example->procedure].phase, "example", LAST);
}

static void gather_rules(SheetBuilder *builder)
{
    const Ruleset *rules = builder->sheet.rules;
    gather_tables(builder);
    for (int i = 0; i < rules->sum_count; i++) {
        const Sum *sum = &rules->sums[i];
        gint64 place = place_of(rules, &sum->mark);
        for (int term = 0; term < sum->term_count; term++)
            place = MIN(place, place_of(rules, &sum->terms[term].mark));
        if (sum->on_sheet)
            add_item(builder, ITEM_SUM, i, sum->phase, sum->id, place);
    }
    for (int i = 0; i < rules->note_count; i++)
        if (rules->notes[i].on_sheet)
            add_item(builder, ITEM_NOTE, i, rules->notes[i].phase, rules->notes[i].id,
                     opens_section(&rules->notes[i]) ? FIRST - 1 : place_of(rules, &rules->notes[i].mark));
    for (int phase = SECTION_GENERAL; phase < rules->sequence.phase_count; phase++)
        for (int i = 0; i < rules->constant_count; i++)
            if (rules->constants[i].on_sheet && rules->constants[i].phase == phase) {
                add_item(builder, ITEM_FIGURES, phase, phase, "figures",
                         place_of(rules, &rules->constants[i].mark));
                break;
            }
}

/* What to do comes before the tables that it is done with, and the meanings of terms after them. */
static void gather_rulebook(SheetBuilder *builder)
{
    builder->rulebook = sheet_rulebook(&builder->sheet);
    for (guint i = 0; i < builder->rulebook->len; i++) {
        const RuleBlock *block = builder->rulebook->pdata[i];
        if (block->kind == BLOCK_VICTORY && builder->options->in_pack)
            continue;
        add_item(builder, ITEM_RULES, (int)i, block->section == RULEBOOK_MAP ? SECTION_MAP : block->section,
                 block->id, block->kind >= BLOCK_TABLE ? LAST : FIRST);
    }
}

static int compare_items(const void *left, const void *right)
{
    const SheetItem *one = left, *other = right;
    const gint64 keys[][2] = {{one->section_rank, other->section_rank},
                              {one->section_place, other->section_place},
                              {one->rank, other->rank},
                              {one->place, other->place}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static void check_order(const SheetBuilder *builder, const DocOrder *order, const char *what,
                        GStrvBuilder *known)
{
    g_strv_builder_add(known, "*");
    g_auto(GStrv) names = g_strv_builder_end(known);
    for (char **typed = order->names; *typed; typed++) {
        char **name = names;
        while (*name && g_ascii_strcasecmp(*name, *typed) != 0)
            name++;
        if (*name)
            continue;
        diag_warning(builder->diag, order->site, "the sheet of %s has no %s called '%s'",
                     builder->sheet.rules->id, what, *typed);
        diag_suggest(builder->diag, *typed, (const char *const *)names);
    }
}

static void warn_of_unknown_names(const SheetBuilder *builder, const DocTemplate *look)
{
    const Ruleset *rules = builder->sheet.rules;
    g_autoptr(GStrvBuilder) sections = g_strv_builder_new(), blocks = g_strv_builder_new();
    g_strv_builder_add_many(sections, section_name(rules, SECTION_MAP), section_name(rules, SECTION_ODDS),
                            NULL);
    for (int section = SECTION_CHANGES; section < rules->sequence.phase_count; section++)
        g_strv_builder_add(sections, section_name(rules, section));
    check_order(builder, &look->section_order, "section", sections);
    g_strv_builder_add_many(blocks, "figures", "arcs", "example", "victory", "always", "orders", "steps",
                            "meanings", NULL);
    for (int i = 0; i < rules->table_count; i++)
        g_strv_builder_add(blocks, rules->tables[i].id);
    for (guint i = 0; i < builder->items->len; i++)
        g_strv_builder_add(blocks, g_array_index(builder->items, SheetItem, i).name);
    check_order(builder, &look->block_order, "block", blocks);
}

void sheet_list_items(SheetBuilder *builder)
{
    if (!builder->options->in_pack)
        add_item(builder, ITEM_CHANGES, LAYER_SCENARIO, SECTION_CHANGES, "changes", FIRST);
    add_item(builder, ITEM_CHANGES, LAYER_CLUB, SECTION_CHANGES, "changes", FIRST);
    add_item(builder, ITEM_SEQUENCE, 0, SECTION_GENERAL, "sequence", FIRST);
    gather_rulebook(builder);
    gather_rules(builder);
    gather_aids(builder);
    add_item(builder, ITEM_TERMS, 0, SECTION_GENERAL, "terms", LAST);
    if (builder->options->odds)
        add_item(builder, ITEM_ODDS, 0, SECTION_ODDS, "odds", LAST);
    g_array_sort(builder->items, compare_items);
    if (builder->options->look)
        warn_of_unknown_names(builder, builder->options->look);
}
