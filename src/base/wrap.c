#include "base/wrap.h"

#include "base/text.h"

#include <string.h>

enum { FIRST_COMBINING = 0x300 };

static int width_between(const char *text, const char *end)
{
    int width = 0;
    for (; text < end; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        width += letter < FIRST_COMBINING        ? 1
                 : g_unichar_iszerowidth(letter) ? 0
                                                 : 1 + g_unichar_iswide(letter);
    }
    return width;
}

int wrap_width(const char *line)
{
    return width_between(line, line + strlen(line));
}

/* A row of tick boxes may be broken between them, but not at the space in an empty one. */
static const char *word_end(const char *at)
{
    for (at += strspn(at, " "); *at && *at != ' ' && *at != '\n'; at++)
        if (*at == '[' && (at[1] == ' ' || at[1] == 'x') && at[2] == ']')
            return at + strlen("[ ]");
    return at;
}

/* Appends the first line of `text`, and returns the start of the next. */
static const char *take_line(GString *out, const char *text, int width)
{
    const char *end = word_end(text);
    for (int used = width_between(text, end); *end && *end != '\n';) {
        const char *further = word_end(end);
        used += width_between(end, further);
        if (used > width)
            break;
        end = further;
    }
    for (const char *at = text; at < end; at++) {
        gboolean no_break = strncmp(at, "\u00A0", 2) == 0;
        g_string_append_c(out, no_break ? ' ' : *at);
        at += no_break;
    }
    end += strspn(end, " ");
    return end + (*end == '\n');
}

GPtrArray *wrap_lines(const char *text, int width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    while (*text) {
        GString *line = g_string_new(NULL);
        text = take_line(line, text, width);
        g_ptr_array_add(lines, g_strchomp(g_string_free(line, FALSE)));
    }
    return lines;
}

void wrap_append(GString *out, const char *opening, const char *indent, int width, const char *text)
{
    for (const char *margin = opening; *text; margin = indent) {
        text = take_line(g_string_append(out, margin), text, width - wrap_width(margin));
        text_end_line(out);
    }
}
