/* Blocks, and the sentences in them. */
#include "rules/rulebook/rulebook_private.h"

#include "base/text.h"

#include <string.h>

enum { STEM = 4 }; /* letters enough to tell that two words are one */

bool writer_keeps(const RuleWriter *writer, const Provenance *mark, const Expr *when)
{
    return writer->keeps(writer->data, mark, when);
}

const char *writer_note_for(const RuleWriter *writer, const Provenance *rule)
{
    const Ruleset *rules = writer->rules;
    for (const Note *note = rules->notes; note < rules->notes + rules->note_count; note++)
        for (int i = 0; i < note->replaced_count; i++)
            if (site_equal(note->replaced[i], rule->site) && note->on_sheet &&
                writer_keeps(writer, &note->mark, NULL))
                return note->text;
    return NULL;
}

RuleBlock *writer_block(RuleWriter *writer, RuleBlockKind kind, int section, const char *id,
                        const char *title, const Provenance *mark)
{
    static const Provenance printed = {0};
    RuleBlock *block = g_new(RuleBlock, 1);
    *block = (RuleBlock){.kind = kind,
                         .section = section,
                         .id = id,
                         .title = g_strdup(title),
                         .mark = mark ? mark : &printed,
                         .lines = g_ptr_array_new_with_free_func(g_free)};
    g_ptr_array_add(writer->blocks, block);
    return block;
}

RuleLine line_start(RuleWriter *writer, const Provenance *within)
{
    return (RuleLine){.writer = writer,
                      .voice = {.rules = writer->rules, .lacks_grid = writer->omitted & RULEBOOK_NO_GRID},
                      .text = g_string_new(NULL),
                      .said = g_ptr_array_new(),
                      .within = within ? within->origin : ORIGIN_PRINTED};
}

void line_clear(RuleLine *line)
{
    g_string_free(line->text, TRUE);
    g_ptr_array_unref(line->said);
}

void line_words(RuleLine *line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(line->text, format, arguments);
    va_end(arguments);
}

void line_name(RuleLine *line, const char *name)
{
    line_words(line, PROSE_STRONG "%s" PROSE_END, name);
}

gsize line_heading(RuleLine *line, const char *name, const Provenance *mark)
{
    line_name(line, name);
    line_mark(line, mark);
    line->within = mark->origin;
    line_words(line, ": ");
    return line->text->len;
}

void line_lead(RuleLine *line, const char *lead)
{
    bool opens = line->text->len == 0 || g_str_has_suffix(line->text->str, " ");
    if (opens && *lead && strchr(".,;: ", *lead)) {
        lead += strspn(lead, ".,;: ");
        if (*lead && g_ascii_isupper(*lead))
            g_string_append_c(line->text, g_ascii_tolower(*lead++));
    }
    g_string_append(line->text, lead);
}

/* "its range in Troops" need not say where again in the same sentence. */
static void name_tables_once(GString *text, gsize from)
{
    for (const char *at; (at = strstr(text->str + from, " in " PROSE_TITLE));) {
        g_autofree char *place = g_strndup(at, strcspn(at, PROSE_END) + 1);
        from = at - text->str;
        if (strstr(text->str, place) < at)
            g_string_erase(text, (gssize)from, (gssize)strlen(place));
        else
            from += strlen(place);
    }
}

void line_expr(RuleLine *line, const char *lead, const Expr *expr)
{
    if (!expr)
        return;
    expr = fold_helpers(line->writer, expr, &line->folded);
    g_ptr_array_add(line->said, (void *)expr);
    g_autofree char *words = wording_prose(&line->voice, expr);
    bool is_idle = expr->kind == EXPR_LITERAL && expr->value == 1 && g_str_has_suffix(lead, " if ");
    g_autofree char *opening = g_strndup(lead, strlen(lead) - (is_idle ? strlen(" if ") : 0));
    line_lead(line, opening);
    gsize start = line->text->len;
    g_string_append(line->text, is_idle ? "" : words);
    name_tables_once(line->text, start);
    g_string_replace(line->text, "if has ", "if it has ", 0);
}

/* Adds what the keys of a grid's rows or columns are values of. */
static void gather_keys(const Expr *when, GPtrArray *keys)
{
    if (when && when->kind == EXPR_AND) {
        gather_keys(when->x, keys);
        gather_keys(when->y, keys);
    } else if (when && when->kind == EXPR_IN && !wording_has_figure(when->x)) {
        g_ptr_array_add(keys, (void *)when->x);
    }
}

void line_lookup(RuleLine *line, const char *lead, const Expr *expr)
{
    line_expr(line, lead, expr);
    const Table *grid = expr->kind == EXPR_TABLE ? &line->writer->rules->tables[expr->index] : NULL;
    if (!grid || !grid->is_grid || grid->row_count == 0 || !grid->columns->when || grid->column_count == 1)
        return;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    gather_keys(grid->rows->when, keys);
    guint rows = keys->len;
    gather_keys(grid->columns->when, keys);
    bool is_keyed =
        expr_same(grid->rows->when ? grid->rows->when->x : NULL,
                  grid->rows[grid->row_count - 1].when ? grid->rows[grid->row_count - 1].when->x : NULL);
    for (guint i = is_keyed ? 0 : rows; i < keys->len; i++)
        line_expr(line, i == rows ? ", across by " : i == 0 ? ", down by " : " and ", keys->pdata[i]);
}

void line_distance(RuleLine *line, const char *lead, const Expr *expr)
{
    line->voice.is_distance = true;
    line_expr(line, lead, expr);
    line->voice.is_distance = false;
}

void line_procedure(RuleLine *line, const char *lead, int procedure)
{
    if (procedure < 0)
        return;
    const Procedure *named = &line->writer->rules->procedures[procedure];
    g_autofree char *words = wording_label(named->title, named->id, false);
    g_autofree char *title = text_capital(words);
    line_lead(line, lead);
    line_words(line, PROSE_TITLE "%s" PROSE_END, title);
}

void line_requirement(RuleLine *line, const char *lead, const Expr *when, const Expr *that)
{
    line_expr(line, lead, that);
    line_expr(line, ", where ", when);
}

bool words_echo(const char *words, const char *label)
{
    const char *last = strrchr(label, ' ');
    g_autofree char *stem = text_fold(last ? last + 1 : label), *folded = text_fold(words);
    stem[MIN(strlen(stem) - (strlen(stem) > 1 && g_str_has_suffix(stem, "s")), STEM)] = '\0';
    return strstr(folded, stem);
}

/* Whether the change is book-keeping, or just what the label of the effect says. */
static bool goes_unsaid(const Ruleset *rules, const Assignment *change, const Effect *effect)
{
    const Fact *fact = &rules->facts[change->fact];
    const char *words = effect ? effect->label : NULL;
    const Expr *value = change->value;
    if (!words || wording_has_figure(value))
        return false;
    if ((fact->quiet && (strcmp(fact->label, fact->id) == 0 || fact->type != TYPE_FLAG ||
                         (effect->action && value->kind == EXPR_LITERAL))) ||
        (value->kind == EXPR_FACT && value->index == change->fact))
        return true;
    if (value->kind == EXPR_MAX && value->x->kind == EXPR_FACT && value->x->index == change->fact)
        value = value->y;
    if (value->kind == EXPR_LITERAL && value->type == TYPE_CHOICE && value->value >= 0)
        return words_echo(words, fact->options[value->value].label);
    bool is_plain = value->kind == EXPR_LITERAL || value->kind == EXPR_AMOUNT ||
                    (wording_is_counting(change) && value->y->kind == EXPR_AMOUNT);
    return is_plain && (words_echo(words, fact->label) || words_echo(words, fact->id));
}

void line_changes(RuleLine *line, const Assignment *changes, int count, const Effect *effect)
{
    RuleWriter *writer = line->writer;
    for (const Assignment *change = changes; change < changes + count; change++) {
        g_ptr_array_add(line->said,
                        (void *)fold_make(writer, (Expr){.kind = EXPR_FACT, .index = change->fact}));
        if (goes_unsaid(writer->rules, change, effect))
            continue;
        Assignment folded = {change->fact, fold_helpers(writer, change->value, &line->folded)};
        g_autofree char *words = wording_prose_change(&line->voice, &folded);
        line_lead(line, "; ");
        line_words(line, "%s", words);
        g_ptr_array_add(line->said, (void *)folded.value);
    }
}

void line_caption(RuleLine *line, const char *caption, const Expr *const *exprs, guint count)
{
    if (!is_silent(caption))
        line_words(line, "%.*s", (int)strlen(caption) - g_str_has_suffix(caption, "."), caption);
    line->caption = caption;
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(line->said, (void *)exprs[i]);
}

void line_mark(RuleLine *line, const Provenance *mark)
{
    Origin origin = MAX(mark->origin, line->folded);
    if (origin != ORIGIN_PRINTED && origin != line->within && line->text->len > 0)
        line_words(line, PROSE_MARK "%d", origin);
    line->folded = ORIGIN_PRINTED;
}

void line_finish(RuleLine *line, RuleBlock *block)
{
    for (guint i = 0; line->text->len > 0 && i < line->said->len; i++)
        terms_lean_on(line->writer, line->said->pdata[i], block->section,
                      line->writer->note ? line->writer->note : line->caption);
    if (line->text->len > 0 && !line->writer->note)
        g_ptr_array_add(block->lines, g_strdup(line->text->str));
    line->caption = NULL;
    g_string_truncate(line->text, 0);
    g_ptr_array_set_size(line->said, 0);
}
