/* A line of words that is built from clauses, each of which may have nothing to say. */
#pragma once

#include "rules/wording/wording_parts.h"
#include "rules/wording/wording_private.h"

#include <string.h>

typedef struct {
    WordingContext context;
    GString *text;
} Line;

static inline Line start(const Ruleset *rules)
{
    return (Line){{.rules = rules}, g_string_new(NULL)};
}

/* For expressions whose foe is not an enemy. */
static inline Line towards(Line line, const char *foe)
{
    line.context.foe = foe;
    return line;
}

static inline char *finish(Line line)
{
    return g_string_free(line.text, FALSE);
}

/* Adds a clause, unless `words` is NULL. A `lead` that starts with a space or a mark runs on from the last.
 */
static inline void add_words(Line line, const char *lead, const char *words)
{
    bool runs_on = *lead == ' ' || *lead == ',' || *lead == ':';
    if (words)
        g_string_append_printf(line.text, "%s%s%s", line.text->len && !runs_on ? "; " : "", lead, words);
}

static inline void add_if(Line line, bool holds, const char *words)
{
    add_words(line, words, holds ? "" : NULL);
}

static inline void add_expr(Line line, const char *lead, const Expr *expr)
{
    if (expr && expr->kind == EXPR_LITERAL && expr->value == 1 && g_str_has_suffix(lead, " if ")) {
        g_autofree char *always = g_strndup(lead, strlen(lead) - strlen(" if "));
        add_words(line, always, "");
        return;
    }
    g_autofree char *words = expr ? wording_whole(line.context, expr) : NULL;
    add_words(line, lead, words);
}

static inline void add_number(Line line, const char *lead, int number)
{
    g_autofree char *words = g_strdup_printf("%d", number);
    add_words(line, lead, words);
}

static inline void add_name(Line line, const char *lead, const Expr *named)
{
    g_autofree char *words = wording_name(line.context, named);
    add_words(line, lead, words);
}
