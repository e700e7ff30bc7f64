/* The playsheet's blocks that are not a table or a sum of the rule set. */
#include "publish/sheet_inner.h"

#include "rules/wording.h"

#include <string.h>

void sheet_sequence(Sheet *sheet, const int *accents)
{
    const Sequence *sequence = &sheet->rules->sequence;
    if (sequence->phase_count == 0)
        return;
    DocTable *out = doc_table(sheet->doc, sequence->alternating ? "Each side’s bound" : "The turn, both sides at once");
    sheet_mark(sheet, &out->title, &sequence->mark, NULL);
    doc_column(out, DOC_FIGURES, NULL);
    doc_column(out, DOC_LEFT, NULL);
    for (int i = 0; i < sequence->phase_count; i++) {
        const Phase *phase = &sequence->phases[i];
        doc_row(out, DOC_ROW_BODY);
        DocCell *number = doc_cell(out, NULL), *words = doc_cell(out, NULL);
        doc_number(&number->text, DOC_BOLD, i + 1, false);
        number->shade = accents[i] ? 0.8 : 0;
        number->accent = words->accent = accents[i];
        sheet_say(sheet, &words->text, DOC_BOLD | DOC_ACCENT, SAY_CAPITAL, phase->title);
        sheet_mark(sheet, &words->text, &phase->mark, &sequence->mark);
        if (phase->summary)
            sheet_say(sheet, doc_add(&words->text, DOC_PLAIN, "  "), DOC_PLAIN, SAY_CAPITAL, phase->summary);
    }
}

void sheet_figures(Sheet *sheet, int phase)
{
    DocTable *out = NULL;
    for (int i = 0; i < sheet->rules->constant_count; i++) {
        const Constant *constant = &sheet->rules->constants[i];
        if (!constant->on_sheet || constant->phase != phase)
            continue;
        if (!out) {
            out = doc_table(sheet->doc, NULL);
            doc_column(out, DOC_LEFT, NULL);
            doc_column(out, DOC_FIGURES, NULL);
        }
        doc_row(out, DOC_ROW_BODY);
        sheet_mark(sheet, sheet_say(sheet, &doc_cell(out, NULL)->text, DOC_PLAIN, SAY_CAPITAL, constant->label),
                   &constant->mark, NULL);
        sheet_number(sheet, &doc_cell(out, NULL)->text, DOC_BOLD, constant->value, constant->is_distance, false);
    }
}

static bool names_class(const Expr *expr, int choice, const Class *class)
{
    if (!expr)
        return false;
    for (int i = 0; i < expr->name_count && expr->x->choice == choice; i++)
        if (g_ascii_strcasecmp(expr->names[i], class->id) == 0)
            return true;
    return names_class(expr->x, choice, class) || names_class(expr->y, choice, class) ||
           names_class(expr->z, choice, class);
}

static bool class_is_printed(const Ruleset *rules, int choice, const Class *class)
{
    bool printed = false;
    for (const Table *table = rules->tables; table < rules->tables + rules->table_count; table++) {
        for (int i = 0; table->on_sheet && i < table->row_count; i++)
            printed |= names_class(table->rows[i].when, choice, class) || names_class(table->rows[i].unless, choice, class);
        for (int i = 0; table->on_sheet && i < table->column_count; i++)
            printed |= names_class(table->columns[i].when, choice, class);
    }
    for (const Sum *sum = rules->sums; sum < rules->sums + rules->sum_count; sum++)
        for (int i = 0; sum->on_sheet && i < sum->term_count; i++)
            printed |= names_class(sum->terms[i].when, choice, class);
    return printed;
}

static bool class_has(const Class *class, int option)
{
    for (int i = 0; i < class->option_count; i++)
        if (class->options[i] == option)
            return true;
    return false;
}

/* The largest smaller class that lies wholly within `class` and has none of its options `said`. */
static const Class *largest_part(const Sheet *sheet, int choice, const Class *class, const bool *said)
{
    const Fact *fact = &sheet->rules->facts[choice];
    const Class *largest = NULL;
    for (const Class *part = fact->classes; part < fact->classes + fact->class_count; part++) {
        bool within = part->option_count > (largest ? largest->option_count : 1) && part->option_count < class->option_count;
        for (int i = 0; within && i < part->option_count; i++)
            within = class_has(class, part->options[i]) && !said[part->options[i]];
        if (within && class_is_printed(sheet->rules, choice, part))
            largest = part;
    }
    return largest;
}

/* "Heavy cavalry" within a sentence, but "Old Guard" as it is. */
static void append_member(GString *members, const char *label)
{
    bool name = false;
    for (const char *at = label; *at && !name; at = g_utf8_next_char(at))
        name = at > label && g_unichar_isupper(g_utf8_get_char(at));
    g_string_append(members, members->len ? ", " : "");
    if (*label && !name) {
        g_string_append_unichar(members, g_unichar_tolower(g_utf8_get_char(label)));
        label = g_utf8_next_char(label);
    }
    g_string_append(members, label);
}

static char *members_of(const Sheet *sheet, int choice, const Class *class)
{
    const Fact *fact = &sheet->rules->facts[choice];
    g_autofree bool *said = g_new0(bool, fact->option_count);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (const Class *part; !sheet->muster && (part = largest_part(sheet, choice, class, said));) {
        g_ptr_array_add(parts, (void *)part->label);
        for (int i = 0; i < part->option_count; i++)
            said[part->options[i]] = true;
    }
    GString *members = g_string_new(NULL);
    for (int option = 0; option < fact->option_count; option++)
        if (class_has(class, option) && !said[option] && muster_has_option(sheet->muster, choice, option))
            append_member(members, fact->options[option].label);
    for (guint i = 0; i < parts->len; i++)
        append_member(members, parts->pdata[i]);
    return g_string_free(members, FALSE);
}

void sheet_terms(Sheet *sheet)
{
    DocTable *out = NULL;
    for (int choice = 0; choice < sheet->rules->fact_count; choice++) {
        const Fact *fact = &sheet->rules->facts[choice];
        for (int i = 0; fact->choice == choice && i < fact->class_count; i++) {
            const Class *class = &fact->classes[i];
            g_autofree char *members = class_is_printed(sheet->rules, choice, class) ? members_of(sheet, choice, class) : NULL;
            if (!members || !*members)
                continue;
            if (!out)
                doc_column(out = doc_table(sheet->doc, "Who counts as what"), DOC_LEFT, NULL);
            doc_row(out, DOC_ROW_BODY);
            DocText *text = sheet_say(sheet, &doc_cell(out, NULL)->text, DOC_BOLD, SAY_CAPITAL, class->label);
            sheet_say(sheet, doc_add(text, DOC_BOLD, ": "), DOC_PLAIN, 0, members);
            sheet_mark(sheet, text, &class->mark, NULL);
        }
    }
}

static DocText *start_paragraph(Sheet *sheet, const char *title, const Mark *mark)
{
    DocText *text = sheet_say(sheet, doc_paragraph(sheet->doc), DOC_BOLD | DOC_ACCENT, SAY_CAPITAL, title);
    return doc_add(sheet_mark(sheet, text, mark, NULL), DOC_PLAIN, "  ");
}

static bool is_book_keeping(const Ruleset *rules, const Settle *settle)
{
    bool quiet = true;
    for (int i = 0; i < settle->watched_count; i++) {
        const Fact *fact = &rules->facts[settle->watched[i]];
        quiet &= fact->quiet || fact->of != OF_UNIT;
    }
    return quiet || !settle->caption;
}

void sheet_always(Sheet *sheet)
{
    DocText *text = NULL;
    for (int i = 0; i < sheet->rules->settle_count; i++) {
        const Settle *settle = &sheet->rules->settles[i];
        if (is_book_keeping(sheet->rules, settle) || !muster_allows(sheet->muster, settle->when, NULL))
            continue;
        text = text ? doc_add(text, DOC_PLAIN, " ") : start_paragraph(sheet, "At any time", &(Mark){0});
        sheet_say(sheet, text, DOC_PLAIN, SAY_CAPITAL, settle->caption);
        doc_add(text, DOC_PLAIN, g_str_has_suffix(settle->caption, ".") ? NULL : ".");
        sheet_mark(sheet, text, &settle->mark, NULL);
    }
}

void sheet_victory(Sheet *sheet)
{
    const Victory *victory = &sheet->rules->victory;
    if (victory->text && victory->text[strspn(victory->text, " \n\t")])
        sheet_say(sheet, start_paragraph(sheet, "Victory", &victory->mark), DOC_PLAIN, 0, victory->text);
}

void sheet_note(Sheet *sheet, const Note *note)
{
    bool titled = note->title && strcmp(note->title, note->id) != 0;
    DocText *text = titled ? start_paragraph(sheet, note->title, &note->mark) : doc_paragraph(sheet->doc);
    g_auto(GStrv) paragraphs = g_regex_split_simple("\n\\s*\n", note->text, 0, 0);
    for (int i = 0; paragraphs[i]; i++)
        sheet_say(sheet, i ? doc_paragraph(sheet->doc) : text, DOC_PLAIN, 0, paragraphs[i]);
    if (!titled)
        sheet_mark(sheet, text, &note->mark, NULL);
}

static void add_side(const Sheet *sheet, DocTable *out, unsigned style, const char *words, const char *absent)
{
    sheet_say(sheet, &doc_cell(out, NULL)->text, words ? style : DOC_ITALIC | DOC_MUTED, SAY_CAPITAL, words ? words : absent);
}

void sheet_changes(Sheet *sheet, LayerKind kind)
{
    DocTable *out = NULL;
    for (int i = 0; i < sheet->rules->change_count; i++) {
        const Change *change = &sheet->rules->changes[i];
        const Layer *layer = &sheet->rules->layers[change->layer];
        if (layer->kind != kind)
            continue;
        if (!out) {
            out = doc_table(sheet->doc, kind == LAYER_SCENARIO ? "Special rules of this battle" : layer->club ? layer->club : "Our club");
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
