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

GHashTable *c_text_names(void)
{
    /* With them, the standard macros and types that a prefix and an id could spell. */
    g_auto(GStrv) words = text_words("alignas alignof and and_eq asm auto bitand bitor bool break case catch "
                                     "char class compl complex concept "
                                     "const const_cast consteval constexpr constinit continue co_await "
                                     "co_return co_yield decltype default "
                                     "delete do double dynamic_cast else enum errno explicit export extern "
                                     "false float for friend goto i386 if "
                                     "imaginary inline int linux long mutable namespace new noexcept "
                                     "noreturn not not_eq nullptr operator or "
                                     "or_eq private protected public register reinterpret_cast requires "
                                     "restrict return short signed sizeof "
                                     "static static_assert static_cast stderr stdin stdout struct switch "
                                     "template this thread_local throw true "
                                     "try typedef typeid typename typeof typeof_unqual union unix unsigned "
                                     "using virtual void volatile while xor "
                                     "xor_eq char8_t char16_t char32_t wchar_t size_t");
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **word = words; *word; word++)
        g_hash_table_add(names, g_strdup(*word));
    return names;
}

const char *c_text_name(GHashTable *names, gboolean capitals, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *wanted = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(GString) stem = g_string_new(NULL);
    for (const char *c = wanted; *c; c++) {
        if (g_ascii_isalnum(*c))
            g_string_append_c(stem, capitals ? g_ascii_toupper(*c) : g_ascii_tolower(*c));
        else if (stem->len && stem->str[stem->len - 1] != '_')
            g_string_append_c(stem, '_');
    }
    if (stem->len && stem->str[stem->len - 1] == '_')
        g_string_truncate(stem, stem->len - 1);
    if (!g_ascii_isalpha(stem->str[0]))
        g_string_prepend(stem, capitals ? "N" : "n");
    char *name = g_strdup(stem->str);
    for (int number = 2; g_hash_table_contains(names, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s_%d", stem->str, number);
    }
    g_hash_table_add(names, name);
    return name;
}
