/* A document as GitHub's Markdown, for generated pages of the manual. */
#include "doc/text/text.h"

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

/* Emphasis does not work with a space just inside it. */
static void append_between(GString *out, const char *opening, const char *text, const char *closing,
                           bool in_cell)
{
    const char *start = text + strspn(text, " \n"), *end = text + strlen(text), *last = end;
    while (last > start && strchr(" \n", last[-1]))
        last--;
    append_escaped(out, text, start, in_cell);
    g_string_append(out, last > start ? opening : "");
    append_escaped(out, start, last, in_cell);
    g_string_append(out, last > start ? closing : "");
    append_escaped(out, last, end, in_cell);
}

static void append_run(GString *out, const DocRun *run, unsigned style, bool in_cell)
{
    const char *const stars[] = {"", "**", "*", "***"}, *emphasis = stars[style & (DOC_BOLD | DOC_ITALIC)];
    switch (doc_run_kind(run)) {
    case DOC_RUN_WORDS:
    case DOC_RUN_BOX:
        append_between(out, emphasis, run->text, emphasis, in_cell);
        break;
    case DOC_RUN_CODE:
        append_code(out, run->text, in_cell);
        break;
    case DOC_RUN_MARK:
        append_between(out, "<sup>", run->text, "</sup>", in_cell);
        break;
    case DOC_RUN_DIE:
        append_between(out, "", run->text, "", in_cell);
        break;
    }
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

/* A merged cell is written in its first column. */
static void append_row(GString *out, const DocRow *row, guint columns)
{
    for (guint at = 0, next = 0, next_at = 0; at < columns; at++) {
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

static void append_table(GString *out, const DocTable *table)
{
    append_paragraph(out, "", &table->title, DOC_BOLD);
    append_paragraph(out, "", &table->lead, DOC_PLAIN);
    append_headings(out, table);
    for (guint r = 0; r < table->rows->len; r++)
        append_row(out, table->rows->pdata[r], table->columns->len);
    g_string_append_c(out, '\n');
    for (guint i = 0; i < table->footnotes->len; i++)
        append_paragraph(out, "", table->footnotes->pdata[i], DOC_PLAIN);
}

static void append_list(GString *out, const DocList *list)
{
    append_paragraph(out, "", &list->title, DOC_BOLD);
    for (guint i = 0; i < list->items->len; i++) {
        const DocItem *item = list->items->pdata[i];
        g_autoptr(GString) words = g_string_new(NULL);
        append_text(words, &item->text, DOC_PLAIN, false);
        if (item->number >= 0)
            g_string_append_printf(out, "%*s%d. %s\n", 4 * item->depth, "", item->number, words->str);
        else
            g_string_append_printf(out, "%*s%s %s\n", 4 * item->depth, "",
                                   item->number == DOC_BULLET ? "-" : " ", words->str);
    }
    g_string_append(out, list->items->len ? "\n" : "");
}

static void append_preformatted(GString *out, const DocText *text)
{
    g_autofree char *whole = doc_text_string(text);
    int ticks = longest_backticks(whole);
    g_autofree char *fence = g_strnfill(MAX(ticks + 1, 3), '`');
    g_string_append_printf(out, "%s\n%s\n%s\n\n", fence, whole, fence);
}

static void append_block(GString *out, const DocBlock *block)
{
    static const char *const headings[] = {[1] = "## ", [2] = "### ", [3] = "#### "};
    switch (block->kind) {
    case DOC_TABLE:
        append_table(out, block->table);
        break;
    case DOC_LIST:
        append_list(out, block->list);
        break;
    case DOC_HEADING:
        append_paragraph(out, headings[block->level], &block->text, DOC_PLAIN);
        break;
    case DOC_PREFORMATTED:
        append_preformatted(out, &block->text);
        break;
    case DOC_NOTE:
        append_text(g_string_append(out, "> "), &block->title, DOC_BOLD, false);
        append_text(g_string_append(out, block->title.count ? "<br>" : ""), &block->text, DOC_PLAIN, false);
        g_string_append(out, "\n\n");
        break;
    case DOC_PARAGRAPH:
        append_paragraph(out, "", &block->text, DOC_PLAIN);
        break;
    case DOC_PICTURE:
        append_paragraph(out, "", &block->title, DOC_ITALIC);
        break;
    case DOC_PAGE_BREAK:
        break;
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
