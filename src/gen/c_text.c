#include "gen/c_text.h"

#include "base/text.h"

#include <string.h>

void c_text_string(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c == '\n')
            g_string_append(out, c[1] ? "\\n\"\n\"" : "\\n");
        else if (strchr("\"\\?", *c)) /* "?" could start a trigraph */
            g_string_append_printf(out, "\\%c", *c);
        else if (*c < ' ' || *c > '~')
            g_string_append_printf(out, "\\%03o", *c);
        else
            g_string_append_c(out, (char)*c);
    }
    g_string_append_c(out, '"');
}

void c_text_comment(GString *out, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *words = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *line = text_printable(words);
    g_string_append(out, "/* ");
    for (const char *c = line; *c; c = g_utf8_next_char(c)) {
        char last = out->str[out->len - 1];
        if (!g_unichar_isprint(g_utf8_get_char(c)))
            continue;
        if ((last == '*' && *c == '/') || (last == '/' && *c == '*') || (last == '?' && *c == '?'))
            g_string_append_c(out, ' ');
        g_string_append_unichar(out, g_utf8_get_char(c));
    }
    g_string_append(out, " */");
}
