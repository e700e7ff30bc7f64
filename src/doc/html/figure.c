/* A picture with its caption, its description, and the data for its script. */
#include "doc/html/html_private.h"

#include "base/text.h"

/* In points: wider than a phone, so its lettering is too small there. */
enum { WIDE = 400 };

static bool is_small(const DocBlock *block)
{
    return MAX(block->picture->width, block->picture->height) <= WIDE;
}

/* JSON has these only within strings, where an escape means the same and cannot end the element. */
static void append_data(GString *out, const char *json)
{
    g_string_append(out, "<script type=\"application/json\">");
    for (const char *at = json; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter == '<' || letter == '>' || letter == '&' || letter == 0x2028 || letter == 0x2029)
            g_string_append_printf(out, "\\u%04x", letter);
        else
            g_string_append_unichar(out, letter);
    }
    g_string_append(out, "</script>\n");
}

/* Its first line names it. The caller frees them. */
static GStrv description_of(const DocPicture *picture, const DocText *caption)
{
    g_autofree char *words = picture->describe ? picture->describe(picture->data) : doc_text_string(caption);
    g_auto(DocText) cleaned = {0};
    doc_add(&cleaned, DOC_PLAIN, *words ? words : "A picture");
    return g_strsplit(cleaned.runs[0].text, "\n", picture->describe ? -1 : 1);
}

static void append_script(WebPage *page, const DocScript *script)
{
    for (const char *const *file = script->files; *file; file++)
        if (!g_ptr_array_find_with_equal_func(page->files, *file, g_str_equal, NULL))
            g_ptr_array_add(page->files, (gpointer)*file);
    g_autofree char *json = g_utf8_make_valid(script->json, -1);
    append_data(page->out, json);
    for (guint i = 0; i < script->pictures->len; i++) {
        g_auto(GStrv) lines = description_of(script->pictures->pdata[i], &(DocText){0});
        g_string_append(page->out, "<template>");
        html_drawing(page, script->pictures->pdata[i], lines[0], false);
        g_string_append(page->out, "</template>\n");
    }
    if (!script->unseen)
        return;
    gsize listed = page->contents->len;
    int level = page->level;
    g_string_append(page->out, "<template>");
    html_blocks(page, script->unseen, level);
    g_string_append(page->out, "</template>\n");
    g_string_truncate(page->contents, listed);
    page->level = level;
}

static void append_description(GString *out, char **lines)
{
    if (!*lines)
        return;
    g_string_append(out, "<details><summary>The picture in words</summary><ul>\n");
    for (; *lines; lines++) {
        text_append_xml(g_string_append(out, "<li>"), *lines);
        g_string_append(out, "</li>\n");
    }
    g_string_append(out, "</ul></details>\n");
}

static void append_inset(WebPage *page, const DocBlock *block)
{
    g_string_append(page->out, "<div class=\"inset\">");
    html_drawing(page, block->picture, NULL, true);
    html_element(page->out, "p", &block->title);
    g_string_append(page->out, "</div>\n");
}

void html_figure(WebPage *page, const DocBlock *block, const DocScript *script)
{
    if (block && block->inset) {
        append_inset(page, block);
        return;
    }
    GString *out = page->out;
    g_auto(GStrv) lines = block ? description_of(block->picture, &block->title) : NULL;
    g_string_append_printf(out, "<figure class=\"picture%s\"%s>\n", block && is_small(block) ? " small" : "",
                           script ? " data-script" : "");
    if (block && !is_small(block))
        g_string_append(out, "<label class=\"enlarge\"><input type=\"checkbox\"> Enlarge</label>\n");
    if (block) {
        g_string_append(out, "<div class=\"canvas\">");
        html_drawing(page, block->picture, lines[0], false);
        g_string_append(out, "</div>\n");
    }
    if (script)
        append_script(page, script);
    if (block)
        html_element(out, "figcaption", &block->title);
    g_string_append(out, "</figure>\n");
    if (lines)
        append_description(out, lines + 1);
}
