/* What the tables*.c files share. The CWriter owns every name and CFunction. */
#pragma once

#include "eval/scene.h"
#include "gen/c_names.h"
#include "gen/c_text.h"
#include "gen/tables.h"

/* The static functions that the generated file may need. */
typedef enum {
    HELPER_CALCULATE,
    HELPER_COMPARE,
    HELPER_AMONG,
    HELPER_WITHIN,
    HELPER_OUTSIDE,
    HELPER_BY_OPTION,
    HELPER_BY_NUMBER,
    HELPER_ADD_EFFECT,
    HELPER_ADD_RESULT,
    HELPER_COUNT
} Helper;

extern const char *const tables_signs[]; /* by ExprKind, for HELPER_CALCULATE and HELPER_COMPARE */

/* A value that the caller must supply: self's, or the foe's if `of_foe`. */
typedef struct {
    const Expr *value;
    bool of_foe;
    const CName *name;
    char *source; /* in the rule language */
} Input;

typedef struct {
    const char *name;
    Site site;
    bool takes_struct;
    GPtrArray *inputs;
    GHashTable *inputs_by_source;
    CNames *names; /* of the inputs */
    GString *body;
    unsigned helpers; /* a bit for each that it calls */
    int most_effects;
    int work;            /* parts of expressions written */
    const char *failure; /* why it cannot be written, or NULL */
} CFunction;

typedef struct {
    const Ruleset *rules;
    Diag *diag;
    World *blank; /* a scene in which nothing is given */
    const char *prefix, *capitals;
    CNames *names;
    GHashTable *symbols;   /* a part of the rules to its CName; for a Sum's argument, see tables_sum */
    GHashTable *functions; /* a Field or Sum to its CFunction */
    GString *declarations, *definitions;
    unsigned helpers;
    int most_effects;
    int depth; /* of the expression being written, with those that led to it */
} CWriter;

const char *tables_symbol(const CWriter *writer, const void *part);

/* Writes the function the first time that it is asked for. */
const CFunction *tables_function(CWriter *writer, const Table *table, int field);
void tables_sum(CWriter *writer, const Sum *sum);
void tables_free_function(gpointer function);

/* Writes the constant `name`, of a sum's struct `type`, from which a caller starts. */
void tables_put_defaults(CWriter *writer, CFunction *function, const char *type, const char *name);

/* Appends a C expression for a value, noting in `function` the inputs and helpers that it uses. */
void tables_value(CWriter *writer, CFunction *function, GString *out, const Expr *expr);

/* The same, as something that C takes for true or false. */
void tables_condition(CWriter *writer, CFunction *function, GString *out, const Expr *expr);

/* Appends statements that add effects to `result`, and returns the most that they can add. */
int tables_effects(CWriter *writer, CFunction *function, GString *out, const Expr *expr);

/* An input as the function's body spells it. */
void tables_put_input(const CFunction *function, GString *out, const Input *input);

/* Marks the helper as used, and returns its name. */
const char *tables_helper(CFunction *function, Helper helper);

/* Appends the definitions of the helpers that were used. */
void tables_put_helpers(const CWriter *writer, GString *out);

/* Appends text in which "@" stands for the prefix in capitals, and "$" for it in small letters. */
void tables_put(const CWriter *writer, GString *out, const char *text);
