/* What the wording*.c files share. The caller frees each result. */
#ifndef RULES_WORDING_PRIVATE_H
#define RULES_WORDING_PRIVATE_H

#include "rules/wording.h"

typedef struct {
    const Ruleset *rules;
    const Procedure *procedure; /* may be NULL */
    const char *owner;          /* whose facts these are: "enemy", a role's label, or NULL for one's own */
    bool is_enemy;
    bool is_distance; /* a bare figure here is a length */
} Voice;

/* The voice within a view of `list`. It may point into `owner`, which the caller frees. */
Voice wording_view(Voice voice, const Expr *list, char **owner);

char *wording_value(Voice voice, const Expr *expr);
char *wording_effects(Voice voice, const Expr *expr);
char *wording_list(Voice voice, const Expr *list);
char *wording_condition(Voice voice, const Expr *expr, bool holds);

/* A value, in brackets if it binds less tightly than `least_binding`. */
char *wording_operand(Voice voice, const Expr *expr, int least_binding);

/* An effect's label with nothing where the amount would be. */
char *wording_bare_effect(const Effect *effect);

/* A label as it stands within a sentence. One that is only the id has spaces for its underscores. */
char *wording_label(const char *label, const char *id, bool is_heading);

/* What the expression is called, with no owner: a fact's label, a table's title. NULL if it has no name. */
char *wording_name(Voice voice, const Expr *expr);

/* Whether the first word is one such as "in" or "against". */
bool wording_is_preposition(const char *words);

/* A figure, with the unit if the voice says so. */
char *wording_figure(Voice voice, int value);

bool wording_is_distance(const Ruleset *rules, const Expr *expr);
bool wording_is_figure(const Ruleset *rules, const Expr *expr, int *value);

#endif
