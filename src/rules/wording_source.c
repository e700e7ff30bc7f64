#include "rules/wording_source.h"

#include "rules/names.h"

enum { BIND_OR = 1, BIND_AND, BIND_NOT, BIND_COMPARE, BIND_ADD, BIND_MULTIPLY, BIND_NEGATE, BIND_NAME };

/* A binding of 0 marks a function. */
static const struct {
    const char *text;
    int binding;
} operators[EXPR_BOTH + 1] = {
    [EXPR_NEGATE] = {"-", BIND_NEGATE},
    [EXPR_ADD] = {" + ", BIND_ADD},
    [EXPR_SUBTRACT] = {" - ", BIND_ADD},
    [EXPR_MULTIPLY] = {" * ", BIND_MULTIPLY},
    [EXPR_DIVIDE] = {" / ", BIND_MULTIPLY},
    [EXPR_REMAINDER] = {" % ", BIND_MULTIPLY},
    [EXPR_DIVIDE_UP] = {"up", 0},
    [EXPR_DIVIDE_NEAREST] = {"round", 0},
    [EXPR_MIN] = {"min", 0},
    [EXPR_MAX] = {"max", 0},
    [EXPR_ABS] = {"abs", 0},
    [EXPR_NUMBER] = {"number", 0},
    [EXPR_IF] = {"if", 0},
    [EXPR_FIRST] = {"first", 0},
    [EXPR_HAS] = {"has", 0},
    [EXPR_NOT] = {"not ", BIND_NOT},
    [EXPR_AND] = {" and ", BIND_AND},
    [EXPR_OR] = {" or ", BIND_OR},
    [EXPR_EQUAL] = {"=", BIND_COMPARE},
    [EXPR_UNEQUAL] = {"!=", BIND_COMPARE},
    [EXPR_LESS] = {" < ", BIND_COMPARE},
    [EXPR_AT_MOST] = {" <= ", BIND_COMPARE},
    [EXPR_GREATER] = {" > ", BIND_COMPARE},
    [EXPR_AT_LEAST] = {" >= ", BIND_COMPARE},
    [EXPR_IN] = {"=", BIND_COMPARE},
    [EXPR_NOT_IN] = {"!=", BIND_COMPARE},
    [EXPR_FILTER] = {"filter", 0},
    [EXPR_PICK] = {"pick", 0},
    [EXPR_COUNT] = {"count", 0},
    [EXPR_ANY] = {"any", 0},
    [EXPR_TOTAL] = {"sum", 0},
    [EXPR_LEAST] = {"least", 0},
    [EXPR_MOST] = {"most", 0},
    [EXPR_BOTH] = {" ", BIND_OR},
};

static void put(GString *out, const Ruleset *rules, const Expr *expr, int least_binding);

int wording_source_binding(const Expr *expr)
{
    return operators[expr->kind].binding ? operators[expr->kind].binding : BIND_NAME;
}

static void put_value(GString *out, const Ruleset *rules, Type type, int choice, int value)
{
    g_autofree char *text = names_value_id(rules, type, choice, value);
    g_string_append(out, text);
}

void wording_source_span(GString *out, const Ruleset *rules, Type type, int choice, Span span)
{
    if (type == TYPE_CHOICE || type == TYPE_FLAG) {
        int last = MIN(span.high, type == TYPE_FLAG ? 1 : rules->facts[choice].option_count - 1);
        for (int value = MAX(span.low, 0); value <= last; value++) {
            put_value(out, rules, type, choice, value);
            g_string_append(out, value < last ? "|" : "");
        }
        return;
    }
    if (span.low > -VALUE_MAX)
        put_value(out, rules, type, choice, span.low);
    if (span.low == span.high)
        return;
    g_string_append(out, "..");
    if (span.high < VALUE_MAX)
        put_value(out, rules, type, choice, span.high);
}

static void put_call(GString *out, const Ruleset *rules, const Expr *expr)
{
    bool divides = expr->kind == EXPR_DIVIDE_UP || expr->kind == EXPR_DIVIDE_NEAREST;
    const Expr *operands[] = {expr->x, expr->y, expr->z};
    g_string_append_printf(out, "%s(", operators[expr->kind].text);
    for (int i = 0; i < 3; i++) {
        if (!operands[i])
            continue;
        g_string_append(out, i == 0 ? "" : divides ? " / " : ", ");
        put(out, rules, operands[i], divides ? BIND_MULTIPLY + i : 0);
    }
    g_string_append_c(out, ')');
}

static void put_operator(GString *out, const Ruleset *rules, const Expr *expr)
{
    int binding = operators[expr->kind].binding;
    bool prefix = expr->kind == EXPR_NOT || expr->kind == EXPR_NEGATE;
    if (!prefix)
        put(out, rules, expr->x, binding + (binding == BIND_COMPARE));
    g_string_append(out, operators[expr->kind].text);
    if (prefix || expr->y)
        put(out, rules, prefix ? expr->x : expr->y, binding + (binding > BIND_NOT));
    for (int i = 0; i < expr->span_count; i++) {
        g_string_append(out, i ? "|" : "");
        wording_source_span(out, rules, expr->x->type, expr->x->choice, expr->spans[i]);
    }
}

/* "rear." in "rear.grade" and "rear.destroyed". */
static void put_owner(GString *out, const Ruleset *rules, const Expr *owner)
{
    if (!owner)
        return;
    put(out, rules, owner, BIND_NAME);
    g_string_append_c(out, '.');
}

static void put_argument(GString *out, const Ruleset *rules, const Expr *argument)
{
    if (!argument)
        return;
    g_string_append_c(out, '(');
    put(out, rules, argument, 0);
    g_string_append_c(out, ')');
}

static void put_name(GString *out, const Ruleset *rules, const Expr *expr)
{
    static const char *const parties[] = {"self", "foe", "a", "b", "it"};
    switch (expr->kind) {
    case EXPR_CONSTANT:
        g_string_append(out, rules->constants[expr->index].id);
        break;
    case EXPR_FACT:
        g_string_append(out, rules->facts[expr->index].id);
        break;
    case EXPR_STEP:
        g_string_append_printf(out, "step#%d", expr->index + 1);
        break;
    case EXPR_TABLE:
        g_string_append(out, rules->tables[expr->index].id);
        if (rules->tables[expr->index].fields[expr->value].id)
            g_string_append_printf(out, ".%s", rules->tables[expr->index].fields[expr->value].id);
        break;
    case EXPR_SUM:
        g_string_append(out, rules->sums[expr->index].id);
        break;
    case EXPR_TOOK:
        g_string_append_printf(out, "took.%s", rules->effects[expr->index].id);
        break;
    case EXPR_PARTY:
        g_string_append(out, parties[expr->index]);
        break;
    case EXPR_ROLE:
        g_string_append(out, rules->roles[expr->index].id);
        put_argument(out, rules, expr->x);
        break;
    default:
        g_string_append(out, expr->kind == EXPR_AMOUNT ? "amount" : "nothing");
    }
}

static void put(GString *out, const Ruleset *rules, const Expr *expr, int least_binding)
{
    bool bracket = wording_source_binding(expr) < least_binding;
    g_string_append(out, bracket ? "(" : "");
    if (operators[expr->kind].binding) {
        put_operator(out, rules, expr);
    } else if (operators[expr->kind].text) {
        put_call(out, rules, expr);
    } else if (expr->kind == EXPR_LITERAL) {
        put_value(out, rules, expr->type, expr->choice, expr->value);
    } else if (expr->kind == EXPR_VIEW) {
        put_owner(out, rules, expr->x);
        put(out, rules, expr->z, BIND_NAME);
        put_argument(out, rules, expr->y);
    } else if (expr->kind == EXPR_EFFECT) {
        put_owner(out, rules, expr->x);
        g_string_append_printf(out, "%s%s", rules->effects[expr->index].id, expr->y ? "=" : "");
        if (expr->y)
            put(out, rules, expr->y, BIND_NAME);
    } else {
        put_name(out, rules, expr);
    }
    g_string_append(out, bracket ? ")" : "");
}

char *wording_source(const Ruleset *rules, const Expr *expr)
{
    GString *out = g_string_new(NULL);
    put(out, rules, expr, 0);
    return g_string_free(out, FALSE);
}
