#include "rules/syntax/syntax_private.h"

#include "rules/model/numbers.h"

static gunichar character_at(SourceSpan rest, size_t at)
{
    return at < rest.end ? source_span_plain_character(rest.attribute->value + at) : ' ';
}

static size_t after(SourceSpan rest, size_t at)
{
    return at + g_utf8_skip[(guchar)rest.attribute->value[at]];
}

static bool is_word_character(gunichar c)
{
    return c == '_' || g_unichar_isalnum(c) || g_unichar_ismark(c);
}

/* Quotes mean nothing, so type='foot' is as good as type=foot. */
static bool is_blank(gunichar c)
{
    return c == 0 || c == ' ' || c == '"' || c == '\'';
}

static const char *sign_of(gunichar first, gunichar second, bool *takes_both)
{
    static const struct {
        gunichar first, second;
        const char *sign;
    } signs[] = {{'.', '.', ".."},  {'!', '=', "!="},  {'<', '>', "!="},  {'<', '=', "<="},
                 {'>', '=', ">="},  {'=', '<', "<="},  {'=', '>', ">="},  {'=', '=', "="},
                 {'&', '&', "&"},   {'|', '|', "||"},  {0x2260, 0, "!="}, {0x2264, 0, "<="},
                 {0x2265, 0, ">="}, {0x2026, 0, ".."}, {0xd7, 0, "*"},    {0xf7, 0, "/"}};
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        *takes_both = signs[i].second != 0;
        if (signs[i].first == first && (!*takes_both || signs[i].second == second))
            return signs[i].sign;
    }
    *takes_both = false;
    return NULL;
}

ExprToken tokens_next(SourceSpan rest, GPtrArray *memory)
{
    size_t at = rest.start;
    while (at < rest.end && is_blank(character_at(rest, at)))
        at = after(rest, at);
    ExprToken token = {"", false, {rest.attribute, at, at}};
    if (at >= rest.end)
        return token;

    gunichar first = character_at(rest, at);
    token.is_word = is_word_character(first);
    at = after(rest, at);
    while (token.is_word && (is_word_character(character_at(rest, at)) || !character_at(rest, at)))
        at = after(rest, at);
    if (token.is_word)
        at = CLAMP(token.source.start + numbers_fraction_length(rest.attribute->value + token.source.start),
                   at, rest.end);
    bool takes_both = false;
    token.text = token.is_word ? NULL : sign_of(first, character_at(rest, at), &takes_both);
    token.source.end = takes_both ? after(rest, at) : at;
    if (!token.text) {
        char *text = source_span_text(token.source);
        g_ptr_array_add(memory, text);
        token.text = text;
    }
    return token;
}
