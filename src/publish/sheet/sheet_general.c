/* The playsheet's blocks that are not a table or a sum of the rule set. */
#include "publish/sheet/sheet_private.h"

#include "rules/wording/wording_parts.h"

#include <string.h>

static void add_reactions(Sheet *sheet, DocText *text, const Phase *phase)
{
    for (const Each *step = phase->steps; step < phase->steps + phase->step_count; step++) {
        if (!step->reacts_to || !sheet_shows(sheet, &step->mark))
            continue;
        g_autofree char *words = wording_reaction(sheet->rules, step);
        sheet_say(sheet, doc_add(text, DOC_PLAIN, " "), DOC_PLAIN, SAY_CAPITAL, words);
        sheet_mark(sheet, text, &step->mark, &phase->mark);
    }
}

void sheet_sequence(Sheet *sheet, DocTable *out, const int *accents)
{
    const Sequence *sequence = &sheet->rules->sequence;
    if (!sheet_shows(sheet, &sequence->mark))
        return;
    bool take_turns = false;
    for (int i = 0; i < sequence->phase_count; i++)
        take_turns |= sequence->phases[i].by > BY_CARD;
    doc_add(&out->title, DOC_PLAIN,
            sequence->alternating ? "Each side’s bound"
            : take_turns          ? "The turn"
                                  : "The turn, both sides at once");
    if (sequence->phase_count > 0)
        sheet_mark(sheet, &out->title, &sequence->mark, NULL);
    doc_column(out, DOC_FIGURES, NULL);
    doc_column(out, DOC_LEFT, NULL);
    for (int i = 0; i < sequence->phase_count; i++) {
        const Phase *phase = &sequence->phases[i];
        if (!sheet_shows_phase(sheet, i, accents[i]))
            continue;
        doc_row(out, DOC_ROW_BODY);
        DocCell *number = doc_cell(out, NULL), *words = doc_cell(out, NULL);
        doc_number(&number->text, DOC_BOLD, (int)out->rows->len, false);
        number->shade = accents[i] ? 0.8 : 0;
        number->accent = words->accent = accents[i];
        sheet_say(sheet, &words->text, DOC_BOLD | DOC_ACCENT, SAY_CAPITAL, phase->title);
        sheet_mark(sheet, &words->text, &phase->mark, &sequence->mark);
        if (phase->summary)
            sheet_say(sheet, doc_add(&words->text, DOC_PLAIN, "  "), DOC_PLAIN, SAY_CAPITAL, phase->summary);
        add_reactions(sheet, &words->text, phase);
    }
}

void sheet_pips(Sheet *sheet)
{
    enum { ROWS = 6, IN_A_ROW = 10 };
    const Ruler *ruler = &sheet->ruler;
    if (!pips_are_used(ruler))
        return;
    DocTable *out = doc_table(sheet->doc, NULL);
    doc_addf(&out->title, DOC_PLAIN, "From " PIPS " to %s", ruler_unit_name(ruler));
    doc_column(out, DOC_FIGURES, NULL);
    for (int units = 0; units < IN_A_ROW; units++)
        doc_addf(doc_column(out, DOC_CENTRE, NULL), DOC_PLAIN, "+%d", units);
    for (int pips = 0; pips < ROWS * IN_A_ROW; pips++) {
        if (pips % IN_A_ROW == 0) {
            doc_row(out, DOC_ROW_BODY);
            doc_number(&doc_cell(out, NULL)->text, DOC_BOLD, pips, false);
        }
        g_autofree char *length = ruler_figure(ruler, pips);
        doc_cell(out, length);
    }
    doc_footnote(out, "Where dice give a distance, work it all out in " PIPS
                      ", and then look it up. Past the last row, add two parts.");
}

void sheet_figures(Sheet *sheet, int phase)
{
    DocTable *out = NULL;
    for (int i = 0; i < sheet->rules->constant_count; i++) {
        const Constant *constant = &sheet->rules->constants[i];
        if (!constant->on_sheet || constant->phase != phase || !sheet_shows(sheet, &constant->mark))
            continue;
        if (!out) {
            out = doc_table(sheet->doc, NULL);
            doc_column(out, DOC_LEFT, NULL);
            doc_column(out, DOC_FIGURES, NULL);
        }
        doc_row(out, DOC_ROW_BODY);
        sheet_mark(sheet,
                   sheet_say(sheet, &doc_cell(out, NULL)->text, DOC_PLAIN, SAY_CAPITAL, constant->label),
                   &constant->mark, NULL);
        sheet_number(
            sheet, &doc_cell(out, NULL)->text, DOC_BOLD,
            (SheetNumber){constant->value, constant->choice, constant->text, constant->is_distance, false});
    }
}

static void add_side(const Sheet *sheet, DocTable *out, unsigned style, const char *words, const char *absent)
{
    sheet_say(sheet, &doc_cell(out, NULL)->text, words ? style : DOC_ITALIC | DOC_MUTED, SAY_CAPITAL,
              words ? words : absent);
}

void sheet_changes(Sheet *sheet, LayerKind kind)
{
    DocTable *out = NULL;
    for (int i = 0; i < sheet->rules->change_count; i++) {
        const Change *change = &sheet->rules->changes[i];
        const Layer *layer = &sheet->rules->layers[change->layer];
        if (layer->kind != kind || !sheet_shows(sheet, &(Provenance){.origin = ORIGIN_CLUB}))
            continue;
        /* A battle's own victory has its block, and the usual one is of no concern to its players. */
        if (kind == LAYER_SCENARIO && strcmp(change->what, "Victory") == 0)
            continue;
        if (!out) {
            out =
                doc_table(sheet->doc, kind == LAYER_SCENARIO ? "Special rules of this battle" : "Club rules");
            doc_column(out, DOC_LEFT, "Rule");
            doc_column(out, DOC_LEFT, "Was");
            doc_column(out, DOC_LEFT, "Now");
        }
        doc_row(out, DOC_ROW_BODY);
        add_side(sheet, out, DOC_PLAIN, change->what, NULL);
        add_side(sheet, out, DOC_MUTED, change->before, "none");
        add_side(sheet, out, DOC_BOLD, change->after, "dropped");
    }
}
