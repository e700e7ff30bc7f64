/* The rulebook's sentences, as blocks of the playsheet. */
#include "publish/sheet/sheet_private.h"

#include <string.h>

/* In characters. A long block is in pieces, so that it can go on in the next column. Where there is more to
 * print than there is room for, first the terms and then the steps lose their own lines. */
enum { LONGEST_PIECE = 600, ROW_BULK = 50, ROOM_FOR_LISTS = 8000, ROOM_FOR_STEPS = 13000 };

static const char markup[] = PROSE_TITLE PROSE_STRONG PROSE_END PROSE_MARK;

static bool is_drawn(const Sheet *sheet, const Provenance *mark)
{
    for (guint i = 0; sheet->arcs && i < sheet->arcs->len; i++) {
        const Arc *arc = &g_array_index(sheet->arcs, Arc, i);
        if (arc->tells_all_of == mark)
            return sheet_shows(sheet, &(Provenance){.origin = arc->origin});
    }
    return false;
}

static bool keeps(const void *data, const Provenance *mark, const Expr *when)
{
    const Sheet *sheet = data;
    return sheet_shows(sheet, mark) && sheet_shows_figures(sheet, when) && !is_drawn(sheet, mark) &&
           row_filter_allows(sheet->filter, when, NULL);
}

static unsigned omitted_by(const Sheet *sheet)
{
    const Scenario *setting = sheet->setting;
    unsigned grid = setting->open ? RULEBOOK_NO_GRID : RULEBOOK_NO_GRID | RULEBOOK_NO_BOARD;
    return RULEBOOK_NO_LAWS | (sheet_lacks_grid(sheet) ? grid : 0) |
           (setting->open ? 0 : RULEBOOK_NO_OPEN_GROUND) |
           (scenario_is_mapped(setting) && setting->fog ? 0 : RULEBOOK_NO_FOG);
}

GPtrArray *sheet_rulebook(const Sheet *sheet)
{
    return rulebook_write(sheet->rules, sheet->setting ? omitted_by(sheet) : 0, keeps, sheet);
}

static void say_line(Sheet *sheet, DocText *text, const char *line)
{
    unsigned style = DOC_PLAIN, how = SAY_CAPITAL;
    char last = '.';
    for (const char *at = line; *at;) {
        size_t length = strcspn(at, markup);
        if (length > 0) {
            g_autofree char *words = g_strndup(at, length);
            doc_add(text, style, *at == ' ' ? " " : NULL);
            sheet_say(sheet, text, style, how, words);
            last = at[length - 1];
            doc_add(text, style, length > 1 && last == ' ' ? " " : NULL);
            at += length;
            how = 0;
        } else if (*at == *PROSE_MARK) {
            sheet_mark(sheet, text, &(Provenance){.origin = at[1] - '0'}, NULL);
            at += 2;
        } else {
            style = *at == *PROSE_TITLE ? DOC_ITALIC : *at == *PROSE_STRONG ? DOC_BOLD : DOC_PLAIN;
            at++;
        }
    }
    doc_add(text, DOC_PLAIN, last == '.' ? NULL : ".");
}

static DocTable *start_piece(Sheet *sheet, bool is_numbered)
{
    DocTable *out = doc_table(sheet->doc, NULL);
    out->banded = false;
    if (is_numbered)
        doc_column(out, DOC_FIGURES, NULL);
    doc_column(out, DOC_LEFT, NULL);
    return out;
}

/* After so long a piece, unless too little is left to make another. */
static bool starts_piece(const RuleBlock *block, guint line, size_t length)
{
    size_t left = 0;
    for (guint i = line; length > LONGEST_PIECE && i < block->lines->len && left <= LONGEST_PIECE / 3; i++)
        left += strlen(block->lines->pdata[i]);
    return left > LONGEST_PIECE / 3;
}

static bool is_numbered(const RuleBlock *block)
{
    return (block->kind == BLOCK_PROCEDURE || block->kind == BLOCK_PHASE) && block->lines->len > 1;
}

/* The lines run on from the title and from each other. */
static void add_paragraphs(Sheet *sheet, const RuleBlock *block)
{
    bool is_titled = block->kind != BLOCK_TERMS && block->kind != BLOCK_ORDERS &&
                     (block->kind != BLOCK_PHASE || is_numbered(block));
    DocText *text = NULL;
    size_t length = 0;
    for (guint i = 0; i < block->lines->len; i++) {
        if (!text || starts_piece(block, i, length)) {
            DocTable *out = start_piece(sheet, false);
            doc_row(out, DOC_ROW_BODY);
            text = &doc_cell(out, NULL)->text;
            length = 0;
        }
        if (i == 0 && is_titled)
            sheet_mark(sheet, sheet_say(sheet, text, DOC_BOLD | DOC_ACCENT, SAY_CAPITAL, block->title),
                       block->mark, NULL);
        doc_add(text, DOC_PLAIN, text->count ? "  " : NULL);
        if (is_numbered(block))
            doc_addf(text, DOC_BOLD | DOC_ACCENT, "%u\u00A0", i + 1);
        say_line(sheet, text, block->lines->pdata[i]);
        length += strlen(block->lines->pdata[i]);
    }
    if (text && !is_titled)
        sheet_mark(sheet, text, block->mark, NULL);
}

static void add_list(Sheet *sheet, const RuleBlock *block)
{
    DocTable *out = start_piece(sheet, is_numbered(block));
    sheet_mark(sheet, sheet_say(sheet, &out->title, DOC_PLAIN, SAY_CAPITAL, block->title), block->mark, NULL);
    size_t length = 0;
    for (guint i = 0; i < block->lines->len; i++) {
        if (!is_numbered(block) && starts_piece(block, i, length)) {
            out = start_piece(sheet, false);
            length = 0;
        }
        length += strlen(block->lines->pdata[i]);
        doc_row(out, DOC_ROW_BODY);
        if (is_numbered(block))
            doc_number(&doc_cell(out, NULL)->text, DOC_BOLD | DOC_ACCENT, (int)i + 1, false);
        say_line(sheet, &doc_cell(out, NULL)->text, block->lines->pdata[i]);
    }
}

static void add_card(Sheet *sheet, DocTable *out, const RuleBlock *block, int index)
{
    static const char *const per[] = {" a unit", " a command", " a side", NULL};
    const Card *card = &block->deck->cards[index];
    const char *line = block->lines->pdata[index];
    doc_row(out, DOC_ROW_BODY);
    sheet_mark(sheet,
               sheet_say(sheet, &doc_cell(out, NULL)->text, DOC_BOLD, SAY_CAPITAL,
                         sheet->rules->facts[block->deck->fact].options[index].label),
               &card->mark, block->mark);
    doc_add(doc_number(&doc_cell(out, NULL)->text, DOC_PLAIN, card->copies, false), DOC_PLAIN,
            per[card->per]);
    DocText *text = &doc_cell(out, NULL)->text;
    if (*line)
        say_line(sheet, text, line);
    if (card->text)
        sheet_say(sheet, doc_add(text, DOC_PLAIN, *line ? " " : NULL), DOC_PLAIN, SAY_CAPITAL, card->text);
}

static void add_deck(Sheet *sheet, const RuleBlock *block)
{
    const Deck *deck = block->deck;
    DocTable *out = sheet_start_table(sheet, deck->title, block->mark);
    doc_column(out, DOC_LEFT, deck->is_bag ? "Token" : "Card");
    doc_column(out, deck->is_bag ? DOC_LEFT : DOC_FIGURES, "Copies");
    doc_column(out, DOC_LEFT, NULL);
    for (int i = 0; i < deck->card_count; i++)
        if (deck->cards[i].copies > 0 && sheet_shows(sheet, &deck->cards[i].mark))
            add_card(sheet, out, block, i);
    if (!deck->is_bag)
        say_line(sheet, doc_footnote(out, NULL), block->lines->pdata[deck->card_count]);
}

/* Roughly how much of a page the tables and sentences would take, in characters. */
static size_t bulk(const Ruleset *rules, const GPtrArray *rulebook)
{
    size_t total = (size_t)rules->serial_count * ROW_BULK;
    for (int i = 0; i < rules->note_count; i++)
        total += rules->notes[i].on_sheet ? strlen(rules->notes[i].text) + ROW_BULK : 0;
    for (guint b = 0; b < rulebook->len; b++) {
        const GPtrArray *lines = ((const RuleBlock *)rulebook->pdata[b])->lines;
        for (guint i = 0; i < lines->len; i++)
            total += strlen(lines->pdata[i]) + ROW_BULK / 2;
    }
    return total;
}

void sheet_rule_block(Sheet *sheet, const GPtrArray *rulebook, int index)
{
    const RuleBlock *block = rulebook->pdata[index];
    size_t room = is_numbered(block) ? ROOM_FOR_STEPS : ROOM_FOR_LISTS;
    if (block->table)
        sheet_table(sheet, block->table);
    else if (block->deck)
        add_deck(sheet, block);
    else if (block->lines->len == 1 || bulk(sheet->rules, rulebook) > room)
        add_paragraphs(sheet, block);
    else
        add_list(sheet, block);
}
