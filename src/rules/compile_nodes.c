/* Making the nodes of an expression, and working out those that are constant. */
#include "rules/compile.h"

Expr *expr_leaf(Context *context, ExprKind kind, Type type, int choice, int index)
{
    Expr *expr = STORAGE_NEW(context->loader->rules, Expr, 1);
    *expr = (Expr){.kind = kind, .type = type, .choice = type == TYPE_CHOICE ? choice : -1, .index = index};
    return expr;
}

const Expr *expr_literal(Context *context, Wanted type, int value)
{
    Expr *expr = expr_leaf(context, EXPR_LITERAL, type.type, type.choice, -1);
    expr->value = value;
    return expr;
}

const Expr *expr_unary(Context *context, ExprKind kind, Type type, const Expr *x)
{
    if (!x)
        return NULL;
    Expr *expr = expr_leaf(context, kind, type, x->choice, -1);
    expr->x = x;
    return expr;
}

const Expr *expr_binary(Context *context, ExprKind kind, Type type, const Expr *x, const Expr *y)
{
    if (!x || !y)
        return NULL;
    Expr *expr = expr_leaf(context, kind, type, x->choice, -1);
    expr->x = x;
    expr->y = y;
    return expr;
}

const Expr *expr_view(Context *context, const Expr *self, const Expr *foe, const Expr *value)
{
    if (self && self->kind == EXPR_PARTY && self->index == PARTY_SELF)
        self = NULL;
    if (!value || (!self && !foe))
        return value;
    Expr *expr = expr_leaf(context, EXPR_VIEW, value->type, value->choice, -1);
    expr->x = self;
    expr->y = foe;
    expr->z = value;
    return expr;
}

const Expr *expr_or_stand_in(Context *context, const Expr *expr, Wanted type)
{
    if (expr)
        return expr;
    context->weight.faulty = true;
    if (type.type == TYPE_EFFECTS)
        return expr_leaf(context, EXPR_NOTHING, TYPE_EFFECTS, -1, -1);
    return expr_literal(context, type, type.type == TYPE_DICE ? DICE_PACK(1, 6, 0) : 0);
}

bool expr_fold(const Ruleset *rules, const Expr *expr, int *value)
{
    int x = 0;
    int y = 0;
    switch (expr->kind) {
    case EXPR_LITERAL:
        *value = expr->value;
        return *value != VALUE_NONE;
    case EXPR_CONSTANT:
        *value = rules->constants[expr->index].value;
        return true;
    case EXPR_NEGATE:
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
        if (!expr_fold(rules, expr->x, &x) || (expr->y && !expr_fold(rules, expr->y, &y)))
            return false;
        break;
    default:
        return false;
    }
    gint64 result = expr->kind == EXPR_NEGATE     ? -x
                    : expr->kind == EXPR_MULTIPLY ? (gint64)x * y
                                                  : (gint64)x + (expr->kind == EXPR_ADD ? y : -y);
    *value = (int)CLAMP(result, -VALUE_MAX, VALUE_MAX);
    return true;
}
