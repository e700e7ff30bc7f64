/* Expressions as they stand in the sentences of a rulebook: arithmetic in words, names with their articles,
 * and tables by their titles. The caller frees each result. */
#pragma once

#include "rules/model/model.h"

/* Characters that no rule file can hold. Each begins a stretch of text, which PROSE_END ends. */
#define PROSE_TITLE "\x01"  /* of a table, sum or procedure */
#define PROSE_STRONG "\x02" /* a name where it is defined */
#define PROSE_END "\x03"

/* Who speaks. Only `rules` must be given. */
typedef struct {
    const Ruleset *rules;
    const Procedure *procedure;
    char *const *step_names; /* for each of its slots, with no article */
    const bool *step_is_own; /* each party has its own value of the slot */
    StepParties parties;
    const char *self, *foe; /* where not "it" and "enemy" */
    const char *amount;
    bool is_distance;
    bool lacks_grid; /* so what is counted in cells is said as a length */
} ProseVoice;

char *wording_prose(const ProseVoice *voice, const Expr *expr);

char *wording_prose_change(const ProseVoice *voice, const Assignment *change);

/* Whether it adds to its fact, or takes from it. */
bool wording_is_counting(const Assignment *change);

/* Whether an effect is book-keeping with no name, so that prose says what it changes instead. */
bool wording_is_nameless(const Effect *effect);

/* What a fact, role, table, sum, constant or effect is called, with no article, owner or amount. */
char *wording_prose_name(const Ruleset *rules, const Expr *expr);

/* "hex" or "square"; "cell" if the rule set has no board. This one is static. */
const char *wording_cell_word(const Ruleset *rules, bool plural);

/* Whether a number, dice or a constant is written anywhere in it. It takes NULL. */
bool wording_has_figure(const Expr *expr);

/* Whether the first word is one such as "in" or "against". */
bool wording_is_preposition(const char *words);

/* A label as it stands within a sentence. One that is only the id has spaces for its underscores. */
char *wording_label(const char *label, const char *id, bool is_heading);
