/* The functions that expressions may call. */
#include "rules/compile.h"

typedef struct Function Function;
struct Function {
    const char *name;
    ExprKind kind;
    int least, most; /* arguments */
    const char *usage;
    const Expr *(*compile)(Context *context, const Function *function, const Syntax *first, Wanted wanted);
};

enum { MOST_VALUES = 100 };

static const Expr *of_number(Context *context, const Function *function, const Syntax *first,
                             G_GNUC_UNUSED Wanted wanted)
{
    return expr_unary(context, function->kind, TYPE_NUMBER, compile(context, first, WANT(TYPE_NUMBER)));
}

static const Expr *rounding(Context *context, const Function *function, const Syntax *first,
                            G_GNUC_UNUSED Wanted wanted)
{
    const Expr *quotient = compile(context, first, WANT(TYPE_NUMBER));
    if (quotient && quotient->kind != EXPR_DIVIDE)
        return compile_fail(context, first, "%s() rounds a division, which must come last, as in %s",
                            function->name, function->usage);
    return quotient ? expr_binary(context, function->kind, TYPE_NUMBER, quotient->x, quotient->y) : NULL;
}

static const Expr *of_anything(Context *context, const Function *function, const Syntax *first,
                               G_GNUC_UNUSED Wanted wanted)
{
    const Expr *x = compile(context, first, WANT_ANY);
    if (x && function->kind == EXPR_NUMBER && x->type > TYPE_CHOICE)
        return compile_fail(context, first, "number() takes a flag or an option");
    return expr_unary(context, function->kind, function->kind == EXPR_HAS ? TYPE_FLAG : TYPE_NUMBER, x);
}

static const Expr *of_like_values(Context *context, const Function *function, const Syntax *first,
                                  Wanted wanted)
{
    const Syntax *values[MOST_VALUES];
    const Expr *results[MOST_VALUES];
    int count = 0;
    for (const Syntax *value = first; count == 0 || value; value = value->next)
        values[count++] = value;
    /* One of these may be out of a fact's range without the result being so. */
    wanted.fact = NULL;
    if (!compile_alike(context, values, count, wanted, results))
        return NULL;
    const Expr *result = results[0];
    if (function->kind == EXPR_FIRST ? result->type == TYPE_EFFECTS : result->type > TYPE_CHOICE)
        return compile_fail(context, first, "%s() works on numbers and options", function->name);
    for (int i = 1; i < count; i++)
        result = expr_binary(context, function->kind, result->type, result, results[i]);
    return result;
}

static const Expr *choosing(Context *context, const Function *function, const Syntax *first, Wanted wanted)
{
    const Expr *condition = compile(context, first, WANT(TYPE_FLAG));
    const Expr *arms[2];
    if (!compile_alike(context, (const Syntax *[]){first->next, first->next->next}, 2, wanted, arms) ||
        !condition)
        return NULL;
    Expr *expr = expr_leaf(context, function->kind, arms[0]->type, arms[0]->choice, -1);
    expr->x = condition;
    expr->y = arms[0];
    expr->z = arms[1];
    return expr;
}

static const Expr *distance_to_member(Context *context)
{
    int distance = engine_define(context->loader, "distance")->index;
    return expr_view(context, NULL, expr_leaf(context, EXPR_PARTY, TYPE_LIST, -1, PARTY_IT),
                     expr_leaf(context, EXPR_FACT, TYPE_NUMBER, -1, distance));
}

/* A value or condition that is worked out for each member of a list. */
static const Expr *for_member(Context *context, const Syntax *syntax, Wanted wanted)
{
    bool had_it = context->has_it, read_outer = context->read_it;
    context->has_it = true;
    context->read_it = false;
    const Expr *expr = compile(context, syntax, wanted);
    int value = 0;
    if (expr && !context->read_it && !bounds_constant(context->loader->rules, expr, &value))
        diag_warning(context->loader->diag, passage_site(syntax->passage),
                     "this is the same for every member of the list, since a bare name is the party's own: "
                     "a member's is written it.NAME");
    context->has_it = had_it;
    context->read_it = read_outer;
    return expr;
}

static const Expr *over_list(Context *context, const Function *function, const Syntax *first, Wanted wanted)
{
    ExprKind kind = function->kind;
    const Syntax *value = function->least == 2 ? first->next : NULL;
    const Syntax *condition = value ? value->next : first->next;
    Expr *expr = expr_leaf(context, kind,
                           kind == EXPR_ANY    ? TYPE_FLAG
                           : kind <= EXPR_PICK ? TYPE_LIST
                                               : TYPE_NUMBER,
                           -1, -1);
    expr->x = compile(context, first, WANT(TYPE_LIST));

    wanted.fact = NULL;
    if (value)
        expr->y = for_member(context, value,
                             kind == EXPR_TOTAL  ? WANT(TYPE_NUMBER)
                             : kind == EXPR_PICK ? WANT_ANY
                                                 : wanted);
    else if (kind == EXPR_PICK)
        expr->y = distance_to_member(context);
    expr->z = condition ? for_member(context, condition, WANT(TYPE_FLAG)) : NULL;

    if (!expr->x || (value && !expr->y) || (condition && !expr->z))
        return NULL;
    if (value && expr->y->type > TYPE_CHOICE)
        return compile_fail(context, value, "%s() compares numbers or options", function->name);
    if (kind == EXPR_LEAST || kind == EXPR_MOST) {
        expr->type = expr->y->type;
        expr->choice = expr->y->choice;
    }
    return expr;
}

static const Function functions[] = {
    {"min", EXPR_MIN, 2, MOST_VALUES, "min(x, y)", of_like_values},
    {"max", EXPR_MAX, 2, MOST_VALUES, "max(x, y)", of_like_values},
    {"first", EXPR_FIRST, 2, MOST_VALUES, "first(x, y)", of_like_values},
    {"abs", EXPR_ABS, 1, 1, "abs(x)", of_number},
    {"up", EXPR_DIVIDE_UP, 1, 1, "up(x/2)", rounding},
    {"round", EXPR_DIVIDE_NEAREST, 1, 1, "round(x/2)", rounding},
    {"if", EXPR_IF, 3, 3, "if(condition, value if so, value if not)", choosing},
    {"number", EXPR_NUMBER, 1, 1, "number(x)", of_anything},
    {"has", EXPR_HAS, 1, 1, "has(x)", of_anything},
    {"count", EXPR_COUNT, 1, 2, "count(list) or count(list, condition)", over_list},
    {"any", EXPR_ANY, 1, 2, "any(list) or any(list, condition)", over_list},
    {"filter", EXPR_FILTER, 1, 2, "filter(list, condition)", over_list},
    {"nearest", EXPR_PICK, 1, 2, "nearest(list) or nearest(list, condition)", over_list},
    {"pick", EXPR_PICK, 2, 3, "pick(list, value) or pick(list, value, condition)", over_list},
    {"sum", EXPR_TOTAL, 2, 3, "sum(list, value) or sum(list, value, condition)", over_list},
    {"least", EXPR_LEAST, 2, 3, "least(list, value) or least(list, value, condition)", over_list},
    {"most", EXPR_MOST, 2, 3, "most(list, value) or most(list, value, condition)", over_list},
};

bool compile_is_function(const Syntax *syntax)
{
    return syntax->called && NAMES_FIND(functions, G_N_ELEMENTS(functions), syntax->word) >= 0;
}

void compile_add_function_names(GPtrArray *names)
{
    for (size_t i = 0; i < G_N_ELEMENTS(functions); i++)
        g_ptr_array_insert(names, 0, (gpointer)functions[i].name);
}

const Expr *compile_function(Context *context, const Syntax *syntax, Wanted wanted)
{
    const Function *function = &functions[NAMES_FIND(functions, G_N_ELEMENTS(functions), syntax->word)];
    int count = 0;
    for (const Syntax *argument = syntax->x; argument; argument = argument->next)
        count++;
    if (count > MOST_VALUES)
        return compile_fail(context, syntax, "a function takes at most %d values", MOST_VALUES);
    if (count < function->least || count > function->most)
        return compile_fail(context, syntax, "this is written %s", function->usage);
    return function->compile(context, function, syntax->x, wanted);
}
