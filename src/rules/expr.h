/* Values and expressions: the infix text of conditions, cells and steps, with every name resolved.
 * An expression is read from the view of one entity ("self"), usually against another ("foe"). */
#ifndef RULES_EXPR_H
#define RULES_EXPR_H

#include <limits.h>
#include <stdbool.h>

/* Every value is an int: a number, a flag (0 or 1), the index of an option, or packed dice. */
enum {
    VALUE_NONE = INT_MIN,      /* "-": not allowed, or read from an empty role */
    VALUE_UNSET = INT_MIN + 1, /* nothing is stored; never the value of an expression */
    VALUE_MAX = 1000000000,    /* arithmetic stops at plus or minus this */
};

static inline int value_clamp(long long value)
{
    return value < -VALUE_MAX ? -VALUE_MAX : value > VALUE_MAX ? VALUE_MAX : (int)value;
}

enum { EXPR_MAX_DEPTH = 64, DICE_MAX_COUNT = 1000, DICE_MAX_SIDES = 1000, DICE_MAX_BONUS = 500 };

/* "2d6+1" as one value. */
#define DICE_PACK(count, sides, bonus) (((count) << 20) | ((sides) << 10) | ((bonus) + 512))
#define DICE_COUNT(value) ((value) >> 20)
#define DICE_SIDES(value) (((value) >> 10) & 1023)
#define DICE_BONUS(value) (((value)&1023) - 512)

typedef enum { TYPE_NUMBER, TYPE_FLAG, TYPE_CHOICE, TYPE_DICE, TYPE_EFFECTS, TYPE_LIST } Type;

typedef enum { PARTY_SELF, PARTY_FOE, PARTY_A, PARTY_B, PARTY_IT } Party;

/* Operands are `x`, `y` and `z`. Arithmetic on VALUE_NONE gives VALUE_NONE, as does dividing by zero;
 * a comparison with it is false; as a condition it is false. */
typedef enum {
    EXPR_LITERAL,  /* `value` */
    EXPR_CONSTANT, /* constants[index] */
    EXPR_FACT,     /* facts[index] of self */
    EXPR_STEP,     /* the running procedure's slots[index] for self, unless that is a fact's */
    EXPR_TABLE,    /* tables[index], its fields[value] */
    EXPR_SUM,      /* sums[index] */
    EXPR_TOOK,     /* how much of effects[index] this run has put on self so far */
    EXPR_AMOUNT,   /* of the effect being applied */
    EXPR_VIEW,     /* z, with the first of list x as self and the first of list y as foe; either may be NULL.
                    * With y NULL, foe is the old self if the new self is the old foe, and otherwise stays. */

    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,         /* rounding down */
    EXPR_DIVIDE_UP,      /* up(x / y) */
    EXPR_DIVIDE_NEAREST, /* round(x / y): halves go up */
    EXPR_REMAINDER,      /* of EXPR_DIVIDE */
    EXPR_MIN,
    EXPR_MAX,
    EXPR_ABS,
    EXPR_NUMBER, /* number(x): a flag as 0 or 1, or an option's place in its fact, from 0 */
    EXPR_IF,     /* y if x, else z */
    EXPR_FIRST,  /* x, or y if x is VALUE_NONE */
    EXPR_HAS,    /* x is not VALUE_NONE; a list is not empty */

    EXPR_NOT,
    EXPR_AND,
    EXPR_OR,
    EXPR_EQUAL, /* on lists: they have a member in common */
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_IN,     /* x lies in one of `spans`: "type=A|B", "type=some_class", "range=0..300", "range=4" */
    EXPR_NOT_IN, /* x has a value, and it lies in none of them */

    /* Lists of entities. Within y and z of the last seven, PARTY_IT is the member in hand, and a member is
     * passed over unless z, which may be NULL, holds. */
    EXPR_PARTY,  /* the Party `index` */
    EXPR_ROLE,   /* roles[index] of self; x, which may be NULL, is a radius in cells */
    EXPR_FILTER, /* the members of x */
    EXPR_PICK,   /* the one member of x with the least y, the earliest on a tie */
    EXPR_COUNT,  /* how many members */
    EXPR_ANY,
    EXPR_TOTAL, /* of y over the members; VALUE_NONE counts as 0 */
    EXPR_LEAST, /* of y; VALUE_NONE if no member has a value */
    EXPR_MOST,

    /* A TYPE_EFFECTS value is one of these, EXPR_IF, EXPR_TABLE, EXPR_VIEW of such a table, or a literal
       VALUE_NONE. */
    EXPR_NOTHING,
    EXPR_EFFECT, /* effects[index] on each of list x (NULL: self), by amount y (NULL: 1) */
    EXPR_BOTH,   /* the effects x, then the effects y */
} ExprKind;

typedef struct {
    int low, high; /* both included; an open end is -VALUE_MAX or VALUE_MAX */
} Span;

typedef struct Expr Expr;
struct Expr {
    ExprKind kind;
    Type type;
    int choice; /* for TYPE_CHOICE, the fact whose options these are (see Fact.choice); otherwise -1 */
    int index, value;
    const Expr *x, *y, *z;
    const Span *spans;
    int span_count;
    const char *const *names; /* the options, classes or constants that gave the spans, for wording */
    int name_count;
};

#endif
