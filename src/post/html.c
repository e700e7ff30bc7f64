#include "post/html.h"

#include <glib.h>
#include <libxml/HTMLparser.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    GString *text;
    bool line_begun;
    int quoted, preformatted; /* how deep */
} Page;

static void break_line(Page *page)
{
    g_string_append_c(page->text, '\n');
    page->line_begun = false;
}

static void add_words(Page *page, const char *words)
{
    for (const char *at = words; at && *at; at++) {
        bool blank = g_ascii_isspace(*at);
        if (*at == '\n' && page->preformatted) {
            break_line(page);
        } else if (!blank || (page->line_begun && page->text->str[page->text->len - 1] != ' ')) {
            if (!page->line_begun && page->quoted)
                g_string_append(page->text, "> ");
            g_string_append_c(page->text, blank ? ' ' : *at);
            page->line_begun = true;
        }
    }
}

static bool keeps_line_ends(const xmlNode *node)
{
    xmlChar *style = xmlGetProp(node, (const xmlChar *)"style");
    bool keeps =
        style && g_regex_match_simple("white-space\\s*:\\s*pre", (const char *)style, G_REGEX_CASELESS, 0);
    xmlFree(style);
    return keeps || strcmp((const char *)node->name, "pre") == 0;
}

static void add_nodes(Page *page, const xmlNode *node)
{
    static const char *const unseen[] = {"head", "style", "script", "title", "del", "s", "strike", NULL};
    static const char *const blocks[] = {"p",  "div", "li", "tr", "pre", "blockquote", "hr",      "h1",
                                         "h2", "h3",  "h4", "ul", "ol",  "table",      "section", NULL};
    for (; node; node = node->next) {
        const char *name = (const char *)node->name;
        if (node->type == XML_TEXT_NODE)
            add_words(page, (const char *)node->content);
        if (node->type != XML_ELEMENT_NODE || g_strv_contains(unseen, name))
            continue;
        bool block = g_strv_contains(blocks, name), quotes = strcmp(name, "blockquote") == 0;
        bool keeps = keeps_line_ends(node);
        if (strcmp(name, "br") == 0 || (block && page->line_begun))
            break_line(page);
        page->quoted += quotes;
        page->preformatted += keeps;
        add_nodes(page, node->children);
        page->quoted -= quotes;
        page->preformatted -= keeps;
        if (block && page->line_begun)
            break_line(page);
        else if (strcmp(name, "td") == 0)
            add_words(page, " ");
    }
}

char *html_text(const char *html)
{
    Page page = {.text = g_string_new(NULL)};
    xmlDoc *document =
        htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8",
                       HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC);
    if (document)
        add_nodes(&page, document->children);
    xmlFreeDoc(document);
    return g_string_free(page.text, FALSE);
}
