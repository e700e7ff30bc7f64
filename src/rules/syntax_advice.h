/* What to tell an author whose text breaks the grammar. Private to rules/. */
#ifndef RULES_SYNTAX_ADVICE_H
#define RULES_SYNTAX_ADVICE_H

#include "rules/syntax.h"
#include "rules/tokens.h"

#define WHOLE_NUMBERS "numbers are whole: for a half, write x/2, up(x/2) or round(x/2)"
#define VARYING_DICE "for a number of dice that varies, write dice=\"NUMBER\" and die=\"SIDES\" in the <roll>"

/* The message for `token`, which cannot follow `last`. `wanted` is what should come, or NULL where the text
 * might have ended. The caller frees it. */
char *syntax_advise(Grammar grammar, Token last, Token token, const char *wanted);

#endif
