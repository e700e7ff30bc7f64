/* A line of words that is built from clauses, each of which may have nothing to say. */
#pragma once

#include "rules/wording/wording_parts.h"
#include "rules/wording/wording_private.h"

#include <string.h>

typedef struct {
    WordingContext context;
    GString *text;
} Clauses;

static inline Clauses start(const Ruleset *rules)
{
    return (Clauses){{.rules = rules}, g_string_new(NULL)};
}

/* For expressions whose foe is not an enemy. */
static inline Clauses towards(Clauses line, const char *foe)
{
    line.context.foe = foe;
    return line;
}

static inline char *finish(Clauses line)
{
    return g_string_free(line.text, FALSE);
}

/* Adds a clause, unless `words` is NULL. A `lead` that starts with a space or a mark runs on from the last.
 */
static inline void add_words(Clauses line, const char *lead, const char *words)
{
    bool runs_on = *lead == ' ' || *lead == ',' || *lead == ':';
    if (words)
        g_string_append_printf(line.text, "%s%s%s", line.text->len && !runs_on ? "; " : "", lead, words);
}

static inline void add_if(Clauses line, bool holds, const char *words)
{
    add_words(line, words, holds ? "" : NULL);
}

static inline void add_expr(Clauses line, const char *lead, const Expr *expr)
{
    if (expr && expr->kind == EXPR_LITERAL && expr->value == 1 && g_str_has_suffix(lead, " if ")) {
        g_autofree char *always = g_strndup(lead, strlen(lead) - strlen(" if "));
        add_words(line, always, "");
        return;
    }
    g_autofree char *words = expr ? wording_whole(line.context, expr) : NULL;
    add_words(line, lead, words);
}

static inline void add_number(Clauses line, const char *lead, int number)
{
    g_autofree char *words = g_strdup_printf("%d", number);
    add_words(line, lead, words);
}

static inline void add_name(Clauses line, const char *lead, const Expr *named)
{
    g_autofree char *words = wording_name(line.context, named);
    add_words(line, lead, words);
}
