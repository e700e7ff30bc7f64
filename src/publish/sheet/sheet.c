/* Gathers the playsheet's blocks into sections, in the order of play or the template's, under a title and
 * over a footer. */
#include "publish/sheet/sheet_private.h"

#include "publish/odds/odds_sheet.h"
#include "rules/model/names.h"

#include <string.h>

enum { MOST_CHARTS = 2 };

typedef enum {
    ITEM_SEQUENCE,
    ITEM_TABLE,
    ITEM_TABLE_AGAIN,
    ITEM_ARC,
    ITEM_EXAMPLE,
    ITEM_SUM,
    ITEM_NOTE,
    ITEM_FIGURES,
    ITEM_PIPS,
    ITEM_TERMS,
    ITEM_RULES,
    ITEM_CHANGES,
    ITEM_ODDS
} ItemKind;

/* A section is a phase's index, or one of these. */
enum { SECTION_CHANGES = -2, SECTION_GENERAL = -1, SECTION_MAP = G_MAXINT - 1, SECTION_ODDS = G_MAXINT };

typedef struct {
    ItemKind kind;
    int index, section;
    const char *name;
    int section_rank, rank; /* from the template */
    gint64 section_place;
    gint64 place; /* in the rule set's files */
} Item;

typedef struct {
    Sheet sheet;
    const SheetOptions *options;
    GArray *items;
    GPtrArray *rulebook;
    GHashTable *sections; /* from a banner's block to its Item */
    DocTable *sequence, *terms;
    Diag *diag;
} Builder;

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
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
            for (int i = 0; i < form->word_count; i++)
                if (form->words[i].kind == WORD_DESTINATION && verb->phase >= 0)
                    return verb->phase;
    return SECTION_GENERAL;
}

/* The rules of the map follow movement, and so keep clear of the fights. */
static gint64 place_of_section(const Ruleset *rules, int section)
{
    int after = section == SECTION_MAP ? movement_phase(rules) : SECTION_GENERAL;
    return after >= 0 ? 2 * (gint64)after + 1 : 2 * (gint64)section;
}

static void add_item(Builder *builder, ItemKind kind, int index, int section, const char *name, gint64 place)
{
    const DocTemplate *look = builder->options->look;
    Item item = {.kind = kind, .index = index, .section = section, .name = name, .place = place};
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
static void gather_table(Builder *builder, int index)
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

static void gather_tables(Builder *builder)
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
static void gather_repeats(Builder *builder, int phase)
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

static void gather_aids(Builder *builder)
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

static void gather_rules(Builder *builder)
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
static void gather_rulebook(Builder *builder)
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
    const Item *one = left, *other = right;
    const gint64 keys[][2] = {{one->section_rank, other->section_rank},
                              {one->section_place, other->section_place},
                              {one->rank, other->rank},
                              {one->place, other->place}};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

static void gather(Builder *builder)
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
}

static void check_order(const Builder *builder, const DocOrder *order, const char *what, GStrvBuilder *known)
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

static void warn_of_unknown_names(const Builder *builder, const DocTemplate *look)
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
        g_strv_builder_add(blocks, g_array_index(builder->items, Item, i).name);
    check_order(builder, &look->block_order, "block", blocks);
}

static void add_odds(Sheet *sheet, Diag *diag)
{
    GPtrArray *blocks = sheet->doc->blocks;
    guint first = blocks->len;
    if (odds_sheet_add(sheet->doc, sheet->rules, sheet->filter, MOST_CHARTS) == 0)
        diag_warning(diag, (Site){0}, "%s has no fight with dice to chart; try 'adjutant odds'",
                     sheet->rules->id);
    /* What a chart assumes may be a distance. */
    for (guint b = first; b < blocks->len; b++) {
        const DocTable *table = ((const DocBlock *)blocks->pdata[b])->table;
        for (guint i = 0; table && i < table->footnotes->len; i++) {
            g_autofree char *words = doc_text_string(table->footnotes->pdata[i]);
            doc_text_clear(table->footnotes->pdata[i]);
            sheet_say(sheet, table->footnotes->pdata[i], DOC_PLAIN, 0, words);
        }
    }
}

static void add_blocks(Builder *builder, const Item *item)
{
    Sheet *sheet = &builder->sheet;
    switch (item->kind) {
    case ITEM_SEQUENCE:
        builder->sequence = doc_table(sheet->doc, NULL);
        break;
    case ITEM_TABLE:
        sheet_table_part(sheet, &sheet->rules->tables[item->index], item->section);
        break;
    case ITEM_TABLE_AGAIN:
        sheet_table(sheet, &sheet->rules->tables[item->index]);
        break;
    case ITEM_ARC:
        sheet_arc(sheet, &g_array_index(builder->sheet.arcs, Arc, item->index));
        break;
    case ITEM_EXAMPLE:
        sheet_example(sheet, &sheet->rules->examples[item->index]);
        break;
    case ITEM_SUM:
        sheet_sum(sheet, &sheet->rules->sums[item->index]);
        break;
    case ITEM_NOTE:
        sheet_note(sheet, &sheet->rules->notes[item->index]);
        break;
    case ITEM_FIGURES:
        sheet_figures(sheet, item->index);
        break;
    case ITEM_PIPS:
        sheet_pips(sheet);
        break;
    case ITEM_TERMS:
        builder->terms = doc_table(sheet->doc, NULL);
        break;
    case ITEM_RULES:
        sheet_rule_block(sheet, builder->rulebook, item->index);
        break;
    case ITEM_CHANGES:
        sheet_changes(sheet, item->index);
        break;
    case ITEM_ODDS:
        add_odds(sheet, builder->diag);
        break;
    }
}

static void remove_empty_blocks(GPtrArray *blocks, const DocTable *spared)
{
    for (guint i = blocks->len; i-- > 0;) {
        const DocBlock *block = blocks->pdata[i], *next = i + 1 < blocks->len ? blocks->pdata[i + 1] : NULL;
        if (block->table ? block->table != spared && block->table->rows->len == 0
                         : block->level == 1 && (!next || next->level == 1))
            g_ptr_array_remove_index(blocks, i);
    }
}

/* Gives each phase that has a section the next colour, and returns how many have. */
static int choose_accents(const Builder *builder, int *accents)
{
    const GPtrArray *blocks = builder->sheet.doc->blocks;
    int phase_count = builder->sheet.rules->sequence.phase_count, used = 0;
    for (guint i = 0; i < blocks->len; i++) {
        const DocBlock *block = blocks->pdata[i];
        const Item *item = block->level == 1 ? g_hash_table_lookup(builder->sections, block) : NULL;
        if (item && item->section >= 0 && item->section < phase_count)
            accents[item->section] = 1;
    }
    for (int phase = 0; phase < phase_count; phase++)
        accents[phase] = accents[phase] ? ++used : 0;
    return used;
}

/* Phases that have nothing to print share the next one's banner, so that no number is skipped. Numbers are
 * those of the turn's sequence, and go when it does. */
static void name_phases(const Sheet *sheet, DocText *title, const int *accents, int last)
{
    const Sequence *sequence = &sheet->rules->sequence;
    int first = last, number = 0;
    while (first > 0 && !accents[first - 1])
        first--;
    for (int i = 0; i <= last; i++) {
        bool numbered = sheet_shows(sheet, &sequence->mark) && sheet_shows(sheet, &sequence->phases[i].mark);
        number += numbered;
        if (i < first || (i < last && !numbered))
            continue;
        doc_add(title, DOC_PLAIN, title->count ? "  ·  " : NULL);
        if (numbered)
            doc_addf(title, DOC_PLAIN, "%d  ", number);
        /* A house rule's title may speak of a turn that the source does not have. */
        int namesake = numbered ? -1
                                : NAMES_FIND(sheet->rules->procedures, sheet->rules->procedure_count,
                                             sequence->phases[i].id);
        sheet_say(sheet, title, DOC_PLAIN, SAY_CAPITAL,
                  namesake >= 0 ? sheet->rules->procedures[namesake].title : sequence->phases[i].title);
    }
}

/* Only now is it known which sections have anything in them. */
static void name_and_colour_sections(Builder *builder)
{
    Sheet *sheet = &builder->sheet;
    g_autofree int *accents = g_new0(int, sheet->rules->sequence.phase_count + 1);
    g_autofree int *ties = g_new0(int, sheet->rules->sequence.phase_count + 1);
    int used = choose_accents(builder, accents), accent = 0, headings = 0;
    sheet_count_ties(sheet->rules, ties);
    for (guint i = 0; i < sheet->doc->blocks->len; i++) {
        DocBlock *block = sheet->doc->blocks->pdata[i];
        const Item *item = block->level == 1 ? g_hash_table_lookup(builder->sections, block) : NULL;
        if (item && (item->section < 0 || item->section >= SECTION_MAP)) {
            accent = item->section == SECTION_ODDS ? used + 1 : 0;
            doc_add(&block->text, DOC_PLAIN,
                    item->section == SECTION_CHANGES ? "Changes"
                    : item->section == SECTION_MAP
                        ? (sheet->setting && !sheet->setting->map ? "Measuring" : "On a map")
                    : item->section == SECTION_ODDS ? "Chances"
                                                    : "General");
        } else if (item) {
            accent = accents[item->section];
            block->ties = ties[item->section];
            name_phases(sheet, &block->text, accents, item->section);
        } else if (block->level == 1) {
            accent = used + ++headings;
        }
        block->accent = accent;
    }
    sheet_sequence(sheet, builder->sequence, accents);
}

static void add_sections(Builder *builder)
{
    GPtrArray *blocks = builder->sheet.doc->blocks;
    for (guint i = 0; i < builder->items->len; i++) {
        Item *item = &g_array_index(builder->items, Item, i);
        if (i == 0 || item->section != item[-1].section) {
            doc_section(builder->sheet.doc, 0, NULL);
            g_hash_table_insert(builder->sections, blocks->pdata[blocks->len - 1], item);
        }
        add_blocks(builder, item);
    }
    sheet_terms(&builder->sheet, builder->terms);
    remove_empty_blocks(blocks, builder->sequence);
    name_and_colour_sections(builder);
    remove_empty_blocks(blocks, NULL);
    /* The title is banner enough for what comes straight after it. */
    const Item *first = blocks->len ? g_hash_table_lookup(builder->sections, blocks->pdata[0]) : NULL;
    if (first && first->section == SECTION_GENERAL)
        g_ptr_array_remove_index(blocks, 0);
}

static void add_line(DocText *text, unsigned style, const char *words)
{
    if (words && *words)
        doc_add(doc_add(text, DOC_PLAIN, text->count ? "\n" : NULL), style, words);
}

static void add_title(const Builder *builder)
{
    const Sheet *sheet = &builder->sheet;
    const Ruleset *rules = sheet->rules;
    Doc *doc = sheet->doc;
    sheet_say(sheet, &doc->title, DOC_PLAIN, 0, rules->title);
    sheet_say(sheet, &doc->subtitle, DOC_PLAIN, 0, rules->subtitle);
    const char *club = NULL;
    for (int i = 0; i < rules->layer_count; i++)
        club = rules->layers[i].club ? rules->layers[i].club : club;
    const char *in_template = builder->options->look ? builder->options->look->club : NULL;
    doc_add(&doc->author, DOC_PLAIN, club ? club : in_template);
    add_line(&doc->corner, DOC_BOLD, g_strcmp0(club, in_template) == 0 ? NULL : club);
    add_line(&doc->corner, DOC_BOLD, sheet->setting ? sheet->setting->title : NULL);
    g_autofree char *distances = ruler_caption(&sheet->ruler);
    add_line(&doc->corner, DOC_ITALIC, distances);
}

static void add_count(DocText *text, int count, const char *noun)
{
    g_autoptr(GString) figure = g_string_new(NULL);
    g_string_printf(figure, "%d", count);
    for (int at = (int)figure->len - 3; at > 0; at -= 3)
        g_string_insert_c(figure, at, ',');
    doc_addf(text, DOC_PLAIN, "%s %s%s", figure->str, noun, count == 1 ? "" : "s");
}

static void add_footer(const Builder *builder)
{
    const Sheet *sheet = &builder->sheet;
    const Ruleset *rules = sheet->rules;
    DocText *footer = &sheet->doc->footer;
    doc_addf(footer, DOC_BOLD, "Rules %s %s", rules->id, rules->fingerprint);
    if (sheet->edition == EDITION_FULL && rules->table_count > 0) {
        add_count(doc_add(footer, DOC_PLAIN, "  Proved free of gaps and overlaps: "), rules->cases_proved,
                  "case");
        add_count(doc_add(footer, DOC_PLAIN, " in "), rules->table_count, "table");
        doc_add(footer, DOC_PLAIN, ".");
    }
    if (sheet->edition == EDITION_FULL && rules->example_count > 0) {
        add_count(doc_add(footer, DOC_PLAIN, "  "), rules->example_count, "worked example");
        doc_add(footer, DOC_PLAIN, " passed.");
    }
    sheet_add_unchecked(sheet, footer);
    sheet_add_key(sheet, doc_add(footer, DOC_PLAIN, "  "));
    doc_add(footer, DOC_PLAIN, sheet->filter ? "Cut down to this battle’s troops.  " : NULL);
    sheet_say(sheet, footer, DOC_PLAIN, 0, rules->credit);
}

static RowFilter *row_filter_of(const Position *battle)
{
    const Scenario *scenario = battle->scenario;
    const Ruleset *rules = scenario->rules;
    RowFilter *filter = row_filter_new(rules);
    g_autofree int *values = g_new(int, rules->fact_count + 1);
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (battle->units[unit].state == UNIT_UNKNOWN)
            continue;
        for (int fact = 0; fact < rules->fact_count; fact++) {
            Scope of = rules->facts[fact].of;
            int owner = of == OF_SIDE     ? entity_of_side(scenario, scenario->units[unit].side)
                        : of == OF_BATTLE ? entity_of_battle(scenario)
                                          : unit;
            values[fact] = position_get(battle, owner, fact);
        }
        row_filter_add_unit(filter, values);
    }
    return filter;
}

static bool set_ruler(Sheet *sheet, const SheetOptions *options, Diag *diag)
{
    const Ruleset *rules = sheet->rules;
    sheet->ruler = options->ruler ? *options->ruler : ruler_of(rules, options->measure, options->base_mm);
    if (!options->measure || ruler_follows_bases(rules) ||
        (ruler_unit_named(rules->distance_unit) && options->base_mm == 0))
        return true;
    diag_error(diag, (Site){0},
               "the distances of %s cannot be scaled to your bases, as it has no <scale> with a frontage",
               rules->id);
    return false;
}

Doc *sheet_build(const Ruleset *rules, const SheetOptions *options, Diag *diag)
{
    const SheetOptions usual = {0};
    Builder builder = {.sheet = {.rules = rules}, .options = options ? options : &usual, .diag = diag};
    builder.sheet.edition = builder.options->edition;
    if (builder.options->odds && !sheet_shows_all(&builder.sheet)) {
        diag_error(diag, (Site){0},
                   "the chances of %s rest on house rules, so its source edition cannot have --odds",
                   rules->id);
        return NULL;
    }
    if (!set_ruler(&builder.sheet, builder.options, diag))
        return NULL;
    builder.items = g_array_new(FALSE, FALSE, sizeof(Item));
    builder.sections = g_hash_table_new(NULL, NULL);
    builder.sheet.filter = builder.options->battle ? row_filter_of(builder.options->battle) : NULL;
    builder.sheet.troop_names = sheet_troop_names(&builder.sheet);
    builder.sheet.setting =
        builder.options->battle ? builder.options->battle->scenario : builder.options->setting;
    builder.sheet.doc = doc_new(DOC_FITTED, NULL);
    builder.sheet.harm = harm_scale_new(rules);
    builder.sheet.arcs = sheet_arcs(rules);
    sheet_find_leaning(&builder.sheet);
    gather(&builder);
    if (builder.options->look)
        warn_of_unknown_names(&builder, builder.options->look);
    add_title(&builder);
    add_sections(&builder);
    add_footer(&builder);
    g_array_unref(builder.items);
    g_array_unref(builder.sheet.arcs);
    g_array_unref(builder.sheet.troop_names);
    g_hash_table_unref(builder.sheet.leaning);
    g_ptr_array_unref(builder.rulebook);
    harm_scale_free(builder.sheet.harm);
    g_hash_table_unref(builder.sections);
    g_clear_pointer(&builder.sheet.filter, row_filter_free);
    return builder.sheet.doc;
}
