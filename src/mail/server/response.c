#include "mail/server/response.h"

#include "mail/mime.h"

#include <string.h>

typedef struct {
    const char *at, *end;
} Span;

/* A number too large for any use here stays too large. */
static guint64 take_number(Span *span)
{
    guint64 number = 0;
    for (; span->at < span->end && g_ascii_isdigit(*span->at); span->at++)
        number = MIN(number * 10 + (guint64)(*span->at - '0'), G_MAXINT64 / 100);
    return number;
}

static bool take(Span *span, const char *word)
{
    size_t length = strlen(word);
    if ((size_t)(span->end - span->at) < length || g_ascii_strncasecmp(span->at, word, length) != 0)
        return false;
    span->at += length;
    return true;
}

/* Steps over "{LENGTH}" and its line end. */
static bool take_literal_mark(Span *span, guint64 *length)
{
    Span rest = *span;
    if (!take(&rest, "{"))
        return false;
    *length = take_number(&rest);
    if (!take(&rest, "}\r\n"))
        return false;
    *span = rest;
    return true;
}

gsize response_length(const char *bytes, gsize length)
{
    const char *end = bytes + length;
    for (const char *line = bytes, *last = NULL; line < end && (last = memchr(line, '\n', end - line));) {
        Span mark = {last, last + 1};
        while (mark.at > line && *mark.at != '{')
            mark.at--;
        guint64 literal = 0;
        if (!take_literal_mark(&mark, &literal))
            return last + 1 - bytes;
        line = mark.at + MIN(literal, (guint64)(end - mark.at));
    }
    return 0;
}

/* A literal, a quoted string, a bracket, or an atom, which may hold spaces between [ and ]. */
static Span take_token(Span *span)
{
    const char *start = span->at;
    guint64 literal = 0;
    if (take_literal_mark(span, &literal)) {
        start = span->at;
        span->at += MIN(literal, (guint64)(span->end - span->at));
    } else if (take(span, "\"")) {
        while (span->at < span->end && *span->at != '"')
            span->at += *span->at == '\\' && span->at + 1 < span->end ? 2 : 1;
        Span inside = {start + 1, span->at};
        take(span, "\"");
        return inside;
    } else if (span->at < span->end && !take(span, "(") && !take(span, ")")) {
        bool in_section = false;
        do
            in_section = *span->at == '[' || (in_section && *span->at != ']');
        while (++span->at < span->end && (in_section || !strchr(" ()", *span->at)));
    }
    return (Span){start, span->at};
}

/* A token, or a whole list. */
static Span take_value(Span *span)
{
    if (span->at == span->end || *span->at != '(')
        return take_token(span);
    const char *start = span->at;
    for (gsize depth = 0; span->at < span->end;) {
        if (take(span, " "))
            continue;
        char first = *span->at;
        take_token(span);
        depth += first == '(';
        if (first == ')' && --depth == 0)
            break;
    }
    return (Span){start, span->at};
}

/* "17-Jul-1996 02:44:25 -0700" is a mail's date but for two hyphens. */
static gint64 seconds_of(Span value)
{
    g_autofree char *text = g_strndup(value.at, value.end - value.at);
    for (char *at = text; *at && *at != ':'; at++)
        *at = *at == '-' ? ' ' : *at;
    g_autoptr(GDateTime) date = g_mime_utils_header_decode_date(text);
    return date ? MAX(g_date_time_to_unix(date), 0) : 0;
}

void fetched_free(Fetched *fetched)
{
    g_clear_pointer(&fetched->text, g_bytes_unref);
    g_free(fetched->structure);
    g_free(fetched);
}

Fetched *response_fetched(const char *bytes, gsize length)
{
    Span span = {bytes, bytes + length};
    if (!take(&span, "* ") || take_number(&span) == 0 || !take(&span, " FETCH ("))
        return NULL;
    Fetched *fetched = g_new0(Fetched, 1);
    do {
        Span name = take_token(&span);
        take(&span, " ");
        bool none = take(&(Span){span.at, span.end}, "NIL");
        Span value = take_value(&span);
        if (take(&name, "UID"))
            fetched->uid = (guint32)take_number(&value);
        else if (take(&name, "RFC822.SIZE"))
            fetched->size = take_number(&value);
        else if (take(&name, "INTERNALDATE"))
            fetched->arrived = seconds_of(value);
        else if (take(&name, "BODYSTRUCTURE") && !fetched->structure)
            fetched->structure = g_strndup(value.at, value.end - value.at);
        else if (take(&name, "BODY[") && !fetched->text && !none)
            fetched->text = g_bytes_new(value.at, value.end - value.at);
    } while (take(&span, " "));
    return fetched;
}

void response_add_found(const char *bytes, gsize length, GArray *uids)
{
    Span span = {bytes, bytes + length};
    for (bool found = take(&span, "* SEARCH"); found && take(&span, " ");) {
        guint32 uid = (guint32)take_number(&span);
        if (uid > 0)
            g_array_append_val(uids, uid);
    }
}

char *response_junk_folder(const char *bytes, gsize length)
{
    Span span = {bytes, bytes + length - MIN(length, strlen("\r\n"))};
    bool is_junk = false;
    for (bool more = take(&span, "* LIST ("); more; more = take(&span, " ")) {
        if (take(&(Span){span.at, span.end}, ")"))
            break;
        Span flag = take_token(&span);
        is_junk |= take(&flag, "\\Junk") && flag.at == flag.end;
    }
    if (!is_junk || !take(&span, ") "))
        return NULL;
    take_token(&span); /* what parts a folder's name from its parent's */
    take(&span, " ");
    bool quoted = take(&(Span){span.at, span.end}, "\"");
    Span name = take_token(&span);
    GString *text = g_string_new(NULL);
    for (; name.at < name.end; name.at++) {
        name.at += quoted && *name.at == '\\' && name.at + 1 < name.end;
        g_string_append_c(text, *name.at);
    }
    return g_string_free(text, FALSE);
}

void response_read_code(const char *bytes, gsize length, const char *code, guint32 *number)
{
    Span span = {bytes, bytes + length};
    if (take(&span, "* OK [") && take(&span, code) && take(&span, " "))
        *number = (guint32)take_number(&span);
}
