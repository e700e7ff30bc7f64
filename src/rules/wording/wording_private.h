/* What the wording*.c files share. The caller frees each result. */
#pragma once

#include "rules/wording/wording.h"
#include "rules/wording/wording_prose.h"

typedef struct {
    const Ruleset *rules;
    const Procedure *procedure; /* may be NULL */
    const ProseVoice *prose;    /* NULL for the brief words of a table's row */
    const char *owner;          /* whose facts these are: "enemy", a role's label, or NULL for one's own */
    const char *foe, *amount;   /* what these stand for, where not "enemy" and "the amount" */
    bool is_foe;                /* the owner is the foe */
    bool is_distance;           /* a bare figure here is a length */
    int scale;                  /* how such a figure is held, if it is not whole */
} WordingContext;

extern const char wording_self[]; /* "this unit" */

/* The context within a view of `list`. It may point into `owner`, which the caller frees. */
WordingContext wording_view(WordingContext context, const Expr *list, char **owner);

/* A whole cell or clause, where a constant in capitals is a word of the game and stands for itself. */
char *wording_whole(WordingContext context, const Expr *expr);

char *wording_value(WordingContext context, const Expr *expr);
char *wording_effects(WordingContext context, const Expr *expr);
char *wording_list(WordingContext context, const Expr *list);
char *wording_condition(WordingContext context, const Expr *expr, bool holds);

/* A value, in brackets if it is looser than `least`. A choice by if() is the loosest of all. */
char *wording_operand(WordingContext context, const Expr *expr, Precedence least);

/* An effect's label with nothing where the amount would be. */
char *wording_bare_effect(const Effect *effect);

/* Takes `words`, and puts the context's owner before them. */
char *wording_owned(WordingContext context, char *words);

/* NULL for a value that reads in prose as it does in a table. */
char *wording_prose_value(WordingContext context, const Expr *expr);

char *wording_change(WordingContext context, const Assignment *change);

/* "is" or "are". */
const char *wording_is(WordingContext context, const char *subject);

/* "friends that are steady", where `that` is " that"; or, with it empty, a whole clause if one can be made.
 */
char *wording_prose_members(const char *list, const char *condition, const char *that, bool several);

/* What the expression is called, with no owner: a fact's label, a table's title. NULL if it has no name. */
char *wording_name(WordingContext context, const Expr *expr);

/* The operand of what only changes how a number is held; or else the expression itself. */
const Expr *wording_unscaled(const Expr *expr);

/* A figure, with the unit if the context says so. */
char *wording_figure(WordingContext context, int value);

/* "2 squares"; or where there is no grid, their length. */
char *wording_cells(WordingContext context, int count);

/* A measurement on the map: by name; lying in `span`, whose end was written with < or > if `is_strict`; as
 * a flag; and two tests that together mean "straight ahead". Each is NULL for any other expression. */
char *wording_measure(WordingContext context, const Expr *expr);
char *wording_measure_test(WordingContext context, const Expr *expr, Span span, bool is_strict, bool holds);
char *wording_measure_flag(WordingContext context, const Expr *expr, bool holds);
char *wording_straight_line(WordingContext context, const Expr *first, const Expr *second);
