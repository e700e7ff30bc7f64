/* Single values: facts, arithmetic and conditions. */
#include "eval/eval_private.h"

#include "rules/model/names.h"

static int nothing_of(Type type)
{
    return type == TYPE_NUMBER || type == TYPE_FLAG ? 0 : VALUE_NONE;
}

static int frame_value(const Eval *eval, int index)
{
    if (eval->secrets && eval->secrets[index])
        eval->world->secret = true;
    return eval->frame[index];
}

static int hidden_by_step(const Eval *eval, int fact, int self)
{
    int slot = eval->slot_of_fact[fact];
    if (slot < 0 || (self != eval->frame[0] && self != eval->frame[1]))
        return VALUE_UNSET;
    return frame_value(eval, frame_index(slot, self != eval->frame[0]));
}

static int within_bounds(const Fact *fact, int value)
{
    return fact->type == TYPE_NUMBER && value != VALUE_NONE ? CLAMP(value, fact->min, fact->max) : value;
}

int eval_fact(Eval *eval, int index, View view)
{
    World *world = eval->world;
    const Fact *fact = &world->rules->facts[index];
    int value = eval->slot_of_fact ? hidden_by_step(eval, index, view.self) : VALUE_UNSET;
    if (value == VALUE_UNSET && (!fact->is || world->gives_derived))
        value = world->get(world, view.self, view.foe, index);
    if (value != VALUE_UNSET)
        return value;
    if (fact->is)
        return fact->type == TYPE_FLAG ? eval_holds(eval, fact->is, view) : eval_value(eval, fact->is, view);
    if (world_reads(world, fact->map)) {
        value = eval_or(eval, fact->map, view, VALUE_NONE);
        if (value != VALUE_NONE || !fact->fallback)
            return within_bounds(fact, value);
    }
    if (fact->fallback)
        return within_bounds(fact, eval_or(eval, fact->fallback, view, VALUE_NONE));
    if (fact->of == OF_STEP)
        return nothing_of(fact->type);
    if (eval->error.kind == EVAL_OK)
        eval->error = (EvalError){EVAL_MISSING, view.self, view.foe, index, -1};
    return VALUE_NONE;
}

int eval_step(const Eval *eval, const Expr *expr, View view)
{
    bool second = eval->frame && view.self == eval->frame[1] && view.self != eval->frame[0];
    int value = eval->frame ? frame_value(eval, frame_index(expr->index, second)) : VALUE_UNSET;
    return value == VALUE_UNSET ? nothing_of(expr->type) : value;
}

bool eval_shift(Eval *eval, const Expr *expr, View *view)
{
    int self = expr->x ? eval_first(eval, expr->x, *view) : view->self;
    int foe = self == view->foe ? view->self : view->foe;
    if (expr->y && (foe = eval_first(eval, expr->y, *view)) == NOBODY)
        return false;
    view->self = self;
    view->foe = foe;
    return self != NOBODY;
}

static int took(const Eval *eval, int effect, int entity)
{
    gint64 amount = 0;
    bool worst = eval->world->rules->effects[effect].worst;
    eval->world->secret |= eval->secret_results;
    const Results *lists[] = {eval->made, eval->results};
    for (size_t list = 0; list < G_N_ELEMENTS(lists); list++) {
        for (guint i = 0; lists[list] && i < lists[list]->len; i++) {
            const Result *result = &g_array_index(lists[list], Result, i);
            if (result->entity == entity && result->effect == effect)
                amount = worst ? MAX(amount, result->amount) : amount + result->amount;
        }
    }
    return value_clamp(amount);
}

static int arithmetic(Eval *eval, const Expr *expr, View view)
{
    int x = eval_value(eval, expr->x, view); /* first, so that the working reads from left to right */
    if (expr->kind == EXPR_NUMBER && expr->x->type == TYPE_FLAG)
        return x > 0;
    return operator_apply(expr->kind, x, expr->y ? eval_value(eval, expr->y, view) : 0);
}

static bool compare(Eval *eval, const Expr *expr, View view)
{
    if (expr->x->type == TYPE_LIST)
        return eval_lists_meet(eval, expr->x, expr->y, view) == (expr->kind == EXPR_EQUAL);
    int x = eval_value(eval, expr->x, view);
    return x != VALUE_NONE && operator_apply(expr->kind, x, eval_value(eval, expr->y, view)) > 0;
}

static bool within_spans(Eval *eval, const Expr *expr, View view)
{
    int value = eval_value(eval, expr->x, view);
    if (value == VALUE_NONE)
        return false;
    for (int i = 0; i < expr->span_count; i++)
        if (value >= expr->spans[i].low && value <= expr->spans[i].high)
            return expr->kind == EXPR_IN;
    return expr->kind == EXPR_NOT_IN;
}

int eval_value(Eval *eval, const Expr *expr, View view)
{
    if (expr->type == TYPE_LIST) {
        int first = eval_first(eval, expr, view);
        return first == NOBODY ? VALUE_NONE : first;
    }
    switch (expr->kind) {
    case EXPR_LITERAL:
        return expr->value;
    case EXPR_CONSTANT:
        return eval->world->rules->constants[expr->index].value;
    case EXPR_FACT:
        return eval_fact(eval, expr->index, view);
    case EXPR_STEP:
        return eval_step(eval, expr, view);
    case EXPR_TABLE:
        return eval_table(eval, expr, view);
    case EXPR_SUM:
        return eval_sum(eval, &eval->world->rules->sums[expr->index], view);
    case EXPR_TOOK:
        return took(eval, expr->index, view.self);
    case EXPR_AMOUNT:
        return eval->amount;
    case EXPR_VIEW:
        return eval_shift(eval, expr, &view) ? eval_value(eval, expr->z, view) : VALUE_NONE;
    case ANY_ARITHMETIC:
        return arithmetic(eval, expr, view);
    case EXPR_IF:
        return eval_value(eval, eval_holds(eval, expr->x, view) ? expr->y : expr->z, view);
    case EXPR_FIRST: {
        int x = eval_value(eval, expr->x, view);
        return x != VALUE_NONE ? x : eval_value(eval, expr->y, view);
    }
    case EXPR_HAS:
        return eval_value(eval, expr->x, view) != VALUE_NONE;
    case EXPR_NOT:
        return eval_value(eval, expr->x, view) <= 0;
    case EXPR_AND:
        return eval_value(eval, expr->x, view) > 0 && eval_value(eval, expr->y, view) > 0;
    case EXPR_OR:
        return eval_value(eval, expr->x, view) > 0 || eval_value(eval, expr->y, view) > 0;
    case ANY_COMPARISON:
        return compare(eval, expr, view);
    case EXPR_IN:
    case EXPR_NOT_IN:
        return within_spans(eval, expr, view);
    case ANY_AGGREGATE:
        return eval_aggregate(eval, expr, view);
    case ANY_LIST:
    case ANY_EFFECTS:
        break;
    }
    return VALUE_NONE;
}

int eval_or(Eval *eval, const Expr *expr, View view, int absent)
{
    if (!expr)
        return absent;
    Working *working = g_steal_pointer(&eval->working);
    int value = eval_value(eval, expr, view);
    eval->working = working;
    return value;
}

bool eval_holds(Eval *eval, const Expr *condition, View view)
{
    return eval_or(eval, condition, view, 1) > 0;
}

static bool one_effect(Eval *eval, const Expr *expr, View view, Results *out)
{
    Ints *stack = &eval->world->stack;
    int start = stack->count;
    if (expr->x)
        eval_list(eval, expr->x, view);
    else
        ints_add(stack, view.self);
    int amount = expr->y && stack->count > start ? eval_value(eval, expr->y, view) : 1;
    for (int i = start; amount > 0 && i < stack->count; i++) {
        int entity = stack->items[i];
        Result result = {entity, entity == view.foe ? view.self : view.foe, expr->index, .amount = amount};
        g_array_append_val(out, result);
    }
    stack->count = start;
    return amount != VALUE_NONE;
}

bool eval_effects(Eval *eval, const Expr *effects, View view, Results *out)
{
    switch (effects->kind) {
    case EXPR_NOTHING:
        return true;
    case EXPR_EFFECT:
        return one_effect(eval, effects, view, out);
    case EXPR_BOTH:
        return eval_effects(eval, effects->x, view, out) && eval_effects(eval, effects->y, view, out);
    case EXPR_TABLE:
        return eval_table_effects(eval, effects, view, out);
    case EXPR_VIEW:
        return !eval_shift(eval, effects, &view) || eval_effects(eval, effects->z, view, out);
    case EXPR_IF:
        return eval_effects(eval, eval_holds(eval, effects->x, view) ? effects->y : effects->z, view, out);
    case EXPR_LITERAL: /* "-" */
    case EXPR_STEP:
    case EXPR_FIRST:
    case ANY_SCALAR:
    case ANY_LIST:
        break;
    }
    return false;
}

char *eval_phrase(Eval *eval, const Phrase *phrase, View view)
{
    World *world = eval->world;
    EvalError before = eval->error; /* A reason is worth giving even if one of its values is unknown. */
    GString *text = g_string_new(NULL);
    for (int i = 0; i < phrase->piece_count; i++) {
        const Expr *expr = phrase->pieces[i].value;
        g_string_append(text, phrase->pieces[i].text ? phrase->pieces[i].text : "");
        if (!expr)
            continue;
        int value = eval_or(eval, expr, view, VALUE_NONE);
        g_autofree char *words = expr->type == TYPE_LIST && value != VALUE_NONE
                                     ? g_strdup(world->name(world, value))
                                     : names_value_label(world->rules, expr->type, expr->choice, value);
        g_string_append(text, words);
    }
    eval->error = before;
    return g_string_free(text, FALSE);
}

char *eval_error_text(const EvalError *error, World *world)
{
    if (error->kind == EVAL_IMPOSSIBLE)
        return g_strdup_printf("the rules call this case impossible, in the table '%s'",
                               world->rules->tables[error->table].title);
    const Fact *fact = &world->rules->facts[error->fact];
    if (fact_is_shared(fact))
        return g_strdup_printf("%s is not given", fact->id);
    return g_strdup_printf("%s.%s is not given", world->name(world, error->self), fact->id);
}

char *eval_breach(World *world, const Requirement *need, int unit)
{
    Eval eval = {.world = world};
    View view = view_of(unit, NOBODY);
    bool fails = eval_holds(&eval, need->when, view) && !eval_holds(&eval, need->that, view);
    return fails && !eval.error.kind ? eval_phrase(&eval, &need->reason, view) : NULL;
}
