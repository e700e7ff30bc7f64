#include "base/xml_scan.h"

#include <string.h>

typedef struct {
    Diag *diag;
    const char *placed; /* the text whose site is `site` */
    Site site;
} Scanner;

static Site site_of(Scanner *scanner, const char *at)
{
    scanner->site = site_after(scanner->site, scanner->placed, at - scanner->placed);
    scanner->placed = at;
    return scanner->site;
}

static bool starts(const char *at, const char *prefix)
{
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static const char *past(const char *at, const char *closer)
{
    while (*at && !(*at == *closer && starts(at, closer)))
        at++;
    return *at ? at + strlen(closer) : at;
}

/* Just past the tag's ">", or NULL after reporting a fault. Other faults are left for libxml2 to name. */
static const char *past_tag(Scanner *scanner, const char *at)
{
    int attributes = 0;
    const char *opened = NULL;
    for (at++; *at && (opened || *at != '>'); at++) {
        if (*at == '<' && opened) {
            if (g_ascii_isalpha(at[1]) || at[1] == '/' || at[1] == '!')
                diag_error(
                    scanner->diag, site_of(scanner, opened),
                    "this quotation mark is not closed before the next '<' (in a value, write &lt; for <)");
            else
                diag_error(
                    scanner->diag, site_of(scanner, at),
                    "XML does not allow '<' in a value: write &lt; or turn the comparison round and use '>'");
            return NULL;
        }
        if (opened) {
            opened = *at == *opened ? NULL : opened;
        } else if (starts(at, "“") || starts(at, "”")) {
            diag_error(scanner->diag, site_of(scanner, at),
                       "XML needs straight quotation marks (\") round a value, and this one is curly");
            return NULL;
        } else if (*at == '"' || *at == '\'') {
            opened = at;
            if (++attributes > XML_MAX_ATTRIBUTES) {
                diag_error(scanner->diag, site_of(scanner, at),
                           "over the limit of %d attributes on an element", XML_MAX_ATTRIBUTES);
                return NULL;
            }
        }
    }
    return *at ? at + 1 : at;
}

GArray *xml_scan(const Source *source, Diag *diag)
{
    const char *text = source->text;
    Scanner scanner = {diag, text, {source->name, 1, 1}};
    g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(XmlSpan));
    guint open[XML_MAX_DEPTH];
    int depth = 0;
    for (const char *at = text; (at = strchr(at, '<'));) {
        if (starts(at, "<!--")) {
            at = past(at, "-->");
        } else if (starts(at, "<![CDATA[")) {
            at = past(at, "]]>");
        } else if (at[1] == '?') {
            at = past(at, "?>");
        } else if (g_ascii_strncasecmp(at, "<!DOCTYPE", 9) == 0) {
            diag_error(diag, site_of(&scanner, at), "a DOCTYPE is not allowed: remove it");
            return NULL;
        } else if (at[1] == '/') {
            at = past(at, ">");
            if (depth > 0)
                g_array_index(spans, XmlSpan, open[--depth]).end = at - text;
        } else {
            XmlSpan span = {.start = at - text, .site = site_of(&scanner, at)};
            if (spans->len == XML_MAX_ELEMENTS) {
                diag_error(diag, span.site, "over the limit of 1,000,000 XML elements in a file");
                return NULL;
            }
            if (depth == XML_MAX_DEPTH) {
                diag_error(diag, span.site, "over the limit of %d elements inside one another",
                           XML_MAX_DEPTH);
                return NULL;
            }
            if (!(at = past_tag(&scanner, at)))
                return NULL;
            span.content = span.end = at - text;
            if (span.content - span.start < 2 || at[-2] != '/')
                open[depth++] = spans->len;
            g_array_append_val(spans, span);
        }
    }
    return g_steal_pointer(&spans);
}

void xml_scan_attribute(const Source *source, const XmlSpan *span, XmlAttribute *attribute)
{
    const char *tag = source->text + span->start;
    const char *end = source->text + span->content;
    attribute->site = attribute->value_site = span->site;
    attribute->raw = "";
    for (const char *at = tag + strcspn(tag, " \t\n/>"); at < end;) {
        at += strspn(at, " \t\n");
        size_t name_length = strcspn(at, " \t\n=/>");
        if (name_length == 0)
            return;
        const char *quote = at + strcspn(at, "\"'");
        if (strlen(attribute->name) == name_length && starts(at, attribute->name)) {
            attribute->site = site_after(span->site, tag, at - tag);
            attribute->value_site = site_after(attribute->site, at, quote + 1 - at);
            attribute->raw = quote + 1;
            return;
        }
        at = past(quote + 1, *quote == '"' ? "\"" : "'");
    }
}
