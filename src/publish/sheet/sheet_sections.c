/* Writes the playsheet's blocks under their banners, and then names and colours those that have anything. */
#include "publish/sheet/sheet_items_private.h"

#include "publish/odds/odds_sheet.h"
#include "rules/model/names.h"

enum { MOST_CHARTS = 2 };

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

static void add_blocks(SheetBuilder *builder, const SheetItem *item)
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
static int choose_accents(const SheetBuilder *builder, int *accents)
{
    const GPtrArray *blocks = builder->sheet.doc->blocks;
    int phase_count = builder->sheet.rules->sequence.phase_count, used = 0;
    for (guint i = 0; i < blocks->len; i++) {
        const DocBlock *block = blocks->pdata[i];
        const SheetItem *item = block->level == 1 ? g_hash_table_lookup(builder->sections, block) : NULL;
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
        bool numbered = sheet_shows(sheet, &sequence->mark) && sheet_shows_phase(sheet, i, accents[i]);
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
static void name_and_colour_sections(SheetBuilder *builder)
{
    Sheet *sheet = &builder->sheet;
    g_autofree int *accents = g_new0(int, sheet->rules->sequence.phase_count + 1);
    g_autofree int *ties = g_new0(int, sheet->rules->sequence.phase_count + 1);
    int used = choose_accents(builder, accents), accent = 0, headings = 0;
    sheet_count_ties(sheet->rules, ties);
    for (guint i = 0; i < sheet->doc->blocks->len; i++) {
        DocBlock *block = sheet->doc->blocks->pdata[i];
        const SheetItem *item = block->level == 1 ? g_hash_table_lookup(builder->sections, block) : NULL;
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

void sheet_add_sections(SheetBuilder *builder)
{
    GPtrArray *blocks = builder->sheet.doc->blocks;
    for (guint i = 0; i < builder->items->len; i++) {
        SheetItem *item = &g_array_index(builder->items, SheetItem, i);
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
    const SheetItem *first = blocks->len ? g_hash_table_lookup(builder->sections, blocks->pdata[0]) : NULL;
    if (first && first->section == SECTION_GENERAL)
        g_ptr_array_remove_index(blocks, 0);
}
