/* Cuts an expression into words and signs, forgiving what word processors do to typing. Private to rules/. */
#ifndef RULES_TOKENS_H
#define RULES_TOKENS_H

#include "rules/passage.h"

typedef struct {
    const char *text; /* a sign in its ASCII form; empty at the end */
    bool is_word;
    Passage passage;
} Token;

/* The first token of `rest`. A word's text is added to `memory`, which frees it. */
Token tokens_next(Passage rest, GPtrArray *memory);

#endif
