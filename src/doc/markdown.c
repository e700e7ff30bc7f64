/* A document as GitHub's Markdown, for generated pages of the manual. */
#include "doc/render.h"

#include <string.h>

static int longest_backticks(const char *text)
{
    int longest = 0;
    for (; (text = strchr(text, '`')); text += strspn(text, "`"))
        longest = MAX(longest, (int)strspn(text, "`"));
    return longest;
}

/* Whether the character at `at` would turn the line that starts at `line` into a heading, a list or a rule.
 */
static bool opens_block(const char *line, const char *at)
{
    if (at == line)
        return *at == '#' || *at == '=' || ((*at == '-' || *at == '+') && strchr(" -", at[1]));
    return (*at == '.' || *at == ')') && line + strspn(line, "0123456789") == at && at[1] == ' ';
}

static void append_escaped(GString *out, const char *text, const char *end, bool in_cell)
{
    bool at_start = !in_cell && (out->len == 0 || out->str[out->len - 1] == '\n');
    for (const char *at = text; at < end; at++) {
        bool within_word = *at == '_' && at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        bool entity = *at == '&' && at[1] != ' ';
        if ((strchr("\\`*_[]<>|~$", *at) && !within_word) || entity || (at_start && opens_block(text, at)))
            g_string_append_c(out, '\\');
        if (*at == '\n')
            g_string_append(out, "<br>");
        else
            g_string_append_c(out, *at);
    }
}

static void append_code(GString *out, const char *text, bool in_cell)
{
    int ticks = longest_backticks(text);
    g_autofree char *fence = g_strnfill(ticks + 1, '`');
    g_autoptr(GString) code = g_string_new(text);
    g_strdelimit(code->str, "\n", ' ');
    if (in_cell)
        g_string_replace(code, "|", "\\|", 0);
    g_string_append_printf(out, ticks ? "%s %s %s" : "%s%s%s", fence, code->str, fence);
}

static void append_run(GString *out, const DocRun *run, unsigned style, bool in_cell)
{
    if (style & DOC_CODE) {
        append_code(out, run->text, in_cell);
        return;
    }
    /* Emphasis does not work with a space just inside it. */
    const char *start = run->text + strspn(run->text, " \n"), *end = run->text + strlen(run->text),
               *last = end;
    while (last > start && strchr(" \n", last[-1]))
        last--;
    const char *const stars[] = {"", "**", "*", "***"};
    const char *emphasis = last > start && !(style & DOC_DIE) ? stars[style & (DOC_BOLD | DOC_ITALIC)] : "";
    append_escaped(out, run->text, start, in_cell);
    g_string_append(out, style & DOC_MARK ? "<sup>" : emphasis);
    append_escaped(out, start, last, in_cell);
    g_string_append(out, style & DOC_MARK ? "</sup>" : emphasis);
    append_escaped(out, last, end, in_cell);
}

static void append_text(GString *out, const DocText *text, unsigned style, bool in_cell)
{
    for (int i = 0; i < text->count; i++)
        append_run(out, &text->runs[i], text->runs[i].style | style, in_cell);
}

static void append_paragraph(GString *out, const char *opening, const DocText *text, unsigned style)
{
    if (text->count == 0)
        return;
    append_text(g_string_append(out, opening), text, style, false);
    g_string_append(out, "\n\n");
}

/* Markdown has one row of headings, so each carries those above it. */
static void append_headings(GString *out, const DocTable *table)
{
    for (int at = 0; at < (int)table->columns->len; at++) {
        g_string_append(out, "| ");
        for (int i = table->spanners->len - 1; i >= 0; i--) {
            const DocSpanner *spanner = table->spanners->pdata[i];
            if (spanner->first <= at && at < spanner->first + spanner->count && spanner->heading.count > 0) {
                append_text(out, &spanner->heading, DOC_PLAIN, true);
                g_string_append(out, ": ");
            }
        }
        append_text(out, &((const DocColumn *)table->columns->pdata[at])->heading, DOC_PLAIN, true);
        g_string_append_c(out, ' ');
    }
    g_string_append(out, "|\n");
    const char *const rules[] = {
        [DOC_LEFT] = "|---", [DOC_CENTRE] = "|:-:", [DOC_RIGHT] = "|--:", [DOC_FIGURES] = "|--:"};
    for (guint at = 0; at < table->columns->len; at++)
        g_string_append(out, rules[((const DocColumn *)table->columns->pdata[at])->align]);
    g_string_append(out, "|\n");
}

static void append_table(GString *out, const DocTable *table)
{
    append_paragraph(out, "", &table->title, DOC_BOLD);
    append_paragraph(out, "", &table->lead, DOC_PLAIN);
    append_headings(out, table);
    for (guint r = 0; r < table->rows->len; r++) {
        const DocRow *row = table->rows->pdata[r];
        for (guint at = 0, next = 0, next_at = 0; at < table->columns->len; at++) {
            g_string_append(out, "| ");
            if (at == next_at && next < row->cells->len) {
                const DocCell *cell = row->cells->pdata[next++];
                for (int i = 0; i < cell->indent; i++)
                    g_string_append(out, "&emsp;");
                append_text(out, &cell->text, row->kind == DOC_ROW_BODY ? DOC_PLAIN : DOC_BOLD, true);
                next_at += MAX(cell->span, 1);
            }
            g_string_append_c(out, ' ');
        }
        g_string_append(out, "|\n");
    }
    g_string_append_c(out, '\n');
    for (guint i = 0; i < table->footnotes->len; i++)
        append_paragraph(out, "", table->footnotes->pdata[i], DOC_PLAIN);
}

static void append_list(GString *out, const DocList *list)
{
    append_paragraph(out, "", &list->title, DOC_BOLD);
    for (guint i = 0; i < list->items->len; i++) {
        g_autoptr(GString) item = g_string_new(NULL);
        append_text(item, list->items->pdata[i], DOC_PLAIN, false);
        if (list->numbered)
            g_string_append_printf(out, "%u. %s\n", i + 1, item->str);
        else
            g_string_append_printf(out, "- %s\n", item->str);
    }
    g_string_append(out, list->items->len ? "\n" : "");
}

static void append_block(GString *out, const DocBlock *block)
{
    if (block->table) {
        append_table(out, block->table);
    } else if (block->list) {
        append_list(out, block->list);
    } else if (block->kind == DOC_HEADING) {
        append_paragraph(out, block->level == 1 ? "## " : "### ", &block->text, DOC_PLAIN);
    } else if (block->kind == DOC_PREFORMATTED) {
        g_autofree char *text = doc_text_string(&block->text);
        int ticks = longest_backticks(text);
        g_autofree char *fence = g_strnfill(MAX(ticks + 1, 3), '`');
        g_string_append_printf(out, "%s\n%s\n%s\n\n", fence, text, fence);
    } else if (block->kind == DOC_NOTE) {
        append_text(g_string_append(out, "> "), &block->title, DOC_BOLD, false);
        append_text(g_string_append(out, block->title.count ? "<br>" : ""), &block->text, DOC_PLAIN, false);
        g_string_append(out, "\n\n");
    } else {
        append_paragraph(out, "", &block->title, DOC_ITALIC);
        append_paragraph(out, "", &block->text, DOC_PLAIN);
    }
}

static void append_doc(GString *out, const Doc *doc)
{
    append_paragraph(out, "# ", &doc->title, DOC_PLAIN);
    append_paragraph(out, "", &doc->subtitle, DOC_PLAIN);
    append_paragraph(out, "", &doc->corner, DOC_PLAIN);
    for (guint i = 0; i < doc->blocks->len; i++)
        append_block(out, doc->blocks->pdata[i]);
    append_paragraph(out, "---\n\n", &doc->footer, DOC_PLAIN);
    for (guint i = 0; i < doc->annexes->len; i++)
        append_doc(out, doc->annexes->pdata[i]);
}

char *doc_markdown(const Doc *doc)
{
    GString *out = g_string_new(NULL);
    append_doc(out, doc);
    return g_string_free(g_string_truncate(out, MAX(out->len, 1) - 1), FALSE);
}
