/* Lists of entities, kept on the world's stack so that evaluating one allocates nothing. */
#include "eval/eval_private.h"

static int party(const Eval *eval, Party which, View view)
{
    switch (which) {
    case PARTY_SELF:
        return view.self;
    case PARTY_FOE:
        return view.foe;
    case PARTY_A:
        return eval->frame ? eval->frame[0] : view.self;
    case PARTY_B:
        return eval->frame ? eval->frame[1] : view.foe;
    case PARTY_IT:
        break;
    }
    return view.it;
}

static int eval_role(Eval *eval, int index, int radius, View view)
{
    World *world = eval->world;
    const Role *role = &world->rules->roles[index];
    int start = world->stack.count;
    if ((!role->is || world->gives_derived) &&
        world->members(world, view.self, view.foe, index, radius, &world->stack))
        return start;
    const Expr *source = role->is ? role->is : world_reads(world, role->map) ? role->map : role->fallback;
    if (source)
        eval_list(eval, source, view);
    if (world->stack.count - start > role->max)
        world->stack.count = start + role->max;
    return start;
}

static void filter(Eval *eval, const Expr *expr, View view)
{
    Ints *stack = &eval->world->stack;
    int start = eval_list(eval, expr->x, view);
    int kept = start;
    int least = INT_MAX;
    for (int i = start; i < stack->count; i++) {
        view.it = stack->items[i];
        if (!eval_holds(eval, expr->z, view))
            continue;
        if (expr->kind == EXPR_PICK) {
            int value = eval_or(eval, expr->y, view, 0);
            if (value == VALUE_NONE || value >= least)
                continue;
            least = value;
            kept = start;
        }
        stack->items[kept++] = view.it;
    }
    stack->count = kept;
}

static void unite(Eval *eval, const Expr *expr, View view)
{
    Ints *stack = &eval->world->stack;
    int start = eval_list(eval, expr->x, view);
    int middle = eval_list(eval, expr->y, view);
    int kept = middle;
    for (int i = middle; i < stack->count; i++)
        if (!ints_among(stack->items + start, middle - start, stack->items[i]))
            stack->items[kept++] = stack->items[i];
    stack->count = kept;
}

int eval_list(Eval *eval, const Expr *list, View view)
{
    Ints *stack = &eval->world->stack;
    int start = stack->count;
    int one = NOBODY;
    switch (list->kind) {
    case EXPR_PARTY:
        one = party(eval, (Party)list->index, view);
        break;
    case EXPR_STEP:
        one = eval_step(eval, list, view);
        break;
    case EXPR_ROLE: {
        int radius = eval_or(eval, list->x, view, 0);
        eval_role(eval, list->index, list->x ? MAX(radius, 0) : ANY_RADIUS, view);
        break;
    }
    case EXPR_VIEW:
        if (eval_shift(eval, list, &view))
            eval_list(eval, list->z, view);
        break;
    case EXPR_FILTER:
    case EXPR_PICK:
    case EXPR_NEAREST:
        filter(eval, list, view);
        break;
    case EXPR_UNION:
        unite(eval, list, view);
        break;
    case EXPR_IF:
        eval_list(eval, eval_holds(eval, list->x, view) ? list->y : list->z, view);
        break;
    case EXPR_FIRST:
        eval_list(eval, list->x, view);
        if (stack->count == start)
            eval_list(eval, list->y, view);
        break;
    case EXPR_LITERAL:
    case EXPR_TABLE:
    case ANY_SCALAR:
    case ANY_EFFECTS:
        break;
    }
    if (one >= 0)
        ints_add(stack, one);
    return start;
}

int eval_first(Eval *eval, const Expr *list, View view)
{
    if (list->kind == EXPR_PARTY)
        return party(eval, (Party)list->index, view);
    Ints *stack = &eval->world->stack;
    int start = eval_list(eval, list, view);
    int first = stack->count > start ? stack->items[start] : NOBODY;
    stack->count = start;
    return first;
}

int eval_aggregate(Eval *eval, const Expr *expr, View view)
{
    Ints *stack = &eval->world->stack;
    int start = eval_list(eval, expr->x, view);
    ExprKind fold = operators[expr->kind].fold;
    int result = fold == EXPR_ADD ? 0 : VALUE_NONE;
    for (int i = start; i < stack->count && !(expr->kind == EXPR_ANY && result); i++) {
        view.it = stack->items[i];
        int value = eval_holds(eval, expr->z, view) ? eval_or(eval, expr->y, view, 1) : VALUE_NONE;
        if (value != VALUE_NONE)
            result = result == VALUE_NONE ? value : operator_apply(fold, result, value);
    }
    stack->count = start;
    return result;
}

bool eval_lists_meet(Eval *eval, const Expr *x, const Expr *y, View view)
{
    Ints *stack = &eval->world->stack;
    int start = eval_list(eval, x, view);
    int middle = eval_list(eval, y, view);
    bool meet = false;
    for (int i = start; i < middle && !meet; i++)
        for (int j = middle; j < stack->count && !meet; j++)
            meet = stack->items[i] == stack->items[j];
    stack->count = start;
    return meet;
}
