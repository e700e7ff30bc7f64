/* An author's words as a typographer would set them. */
#include "publish/sheet/sheet_private.h"

#include "base/text.h"

#include <string.h>

/* Rules that count in cells have a grid even on a table, which is then ruled as one. */
bool sheet_lacks_grid(const Sheet *sheet)
{
    return sheet->setting && !sheet->setting->map && !ruler_counts_cells(sheet->rules);
}

/* Takes `words`. A bracket or a sentence that opens "on a grid," or "with no grid," is for that ground alone.
 */
static char *for_this_ground(const Sheet *sheet, char *words)
{
    if (!sheet->setting || !strstr(words, " grid,"))
        return words;
    g_autofree char *whole = words;
    const char *other = sheet_lacks_grid(sheet) ? "on a grid," : "with no grid,";
    g_autofree char *pattern =
        g_strdup_printf(" ?\\(%s[^()]*\\)|\\. %s.*?(?=\\.( |$)|$)|^(%s.*?\\.( |$))+", other, other, other);
    g_autoptr(GRegex) foreign = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autofree char *rest = g_regex_replace_literal(foreign, whole, -1, 0, "", 0, NULL);
    g_autoptr(GRegex) needless = g_regex_new("(?<=\\()with no grid, |With no grid, (.)", 0, 0, NULL);
    return g_regex_replace(needless, rest, -1, 0, "\\U\\1", 0, NULL);
}

DocText *sheet_say(const Sheet *sheet, DocText *text, unsigned style, unsigned how, const char *words)
{
    g_autofree char *typed = for_this_ground(sheet, text_squeeze(words ? words : ""));
    g_autofree char *line = sheet_without_absent(sheet, typed);
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *at = line; *at;) {
        gunichar letter = g_utf8_get_char(at),
                 before = at > line ? g_utf8_get_char(g_utf8_prev_char(at)) : ' ';
        bool after_word = g_unichar_isalnum(before);
        if (ruler_starts_number(at) && !after_word) {
            at = ruler_append_number(&sheet->ruler, out, line, at, how & SAY_DISTANCES);
            continue;
        }
        if (letter == '-' && g_ascii_isdigit(at[1]) && !g_unichar_isalpha(before))
            letter = after_word ? 0x2013 : 0x2212;
        else if (letter == '\'' && g_unichar_isalpha(before))
            letter = 0x2019;
        else if (at == line && how & SAY_CAPITAL && !g_ascii_isdigit(at[1]))
            letter = g_unichar_totitle(letter);
        g_string_append_unichar(out, letter);
        at = g_utf8_next_char(at);
    }
    g_autofree char *said = pips_words(&sheet->ruler, g_strdup(out->str));
    return doc_add(text, style, said);
}
