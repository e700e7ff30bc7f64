/* Turns conditions into tests on dimensions. */
#include "base/array.h"
#include "base/ints.h"
#include "rules/axes_private.h"
#include "rules/storage.h"
#include "rules/wording_source.h"

/* Derived flags nested deeper than this, or met after this many nodes, are taken as free. */
enum { MAX_OPEN_DEPTH = 200, MAX_OPEN_NODES = 1000000 };

static int compile(Axes *axes, const Expr *expr, const View *view);

static int add_node(Axes *axes, Node node)
{
    g_array_append_val(axes->nodes, node);
    return (int)axes->nodes->len - 1;
}

static int negation(Axes *axes, int x)
{
    return add_node(axes, (Node){.kind = NODE_NOT, .x = x});
}

static int both(Axes *axes, int x, int y)
{
    return x == ALWAYS ? y : y == ALWAYS ? x : add_node(axes, (Node){.kind = NODE_AND, .x = x, .y = y});
}

static int either(Axes *axes, int x, int y)
{
    return x == NEVER ? y : y == NEVER ? x : add_node(axes, (Node){.kind = NODE_OR, .x = x, .y = y});
}

static int has_value(Axes *axes, int dimension)
{
    return add_node(axes, (Node){.kind = NODE_HAS, .x = dimension});
}

/* A case in which `x` holds without `y` cannot happen. */
static void imply(Axes *axes, int x, int y)
{
    axes->stray = either(axes, axes->stray, both(axes, x, negation(axes, y)));
}

static void clear_dimension(gpointer data)
{
    Dimension *dimension = data;
    g_array_unref(dimension->cuts);
    g_array_unref(dimension->addends);
}

static void clear_link(gpointer data)
{
    Link *link = data;
    g_array_unref(link->dimensions);
    g_free(link->feasible);
}

Axes *axes_new(Ruleset *rules, Bounder *bounder)
{
    Axes *axes = g_new(Axes, 1);
    *axes = (Axes){
        .rules = rules,
        .bounder = bounder,
        .nodes = g_array_new(FALSE, FALSE, sizeof(Node)),
        .dimensions = array_new(sizeof(Dimension), clear_dimension),
        .links = array_new(sizeof(Link), clear_link),
        .keys = g_string_chunk_new(256),
        .dimension_keys = g_hash_table_new(NULL, NULL),
        .opened = g_hash_table_new(NULL, NULL),
        .ruled_out = NEVER,
        .stray = NEVER,
    };
    negation(axes, add_node(axes, (Node){.kind = NODE_TRUE}));
    return axes;
}

void axes_free(Axes *axes)
{
    g_array_unref(axes->nodes);
    g_array_unref(axes->dimensions);
    g_array_unref(axes->links);
    g_string_chunk_free(axes->keys);
    g_hash_table_unref(axes->dimension_keys);
    g_hash_table_unref(axes->opened);
    g_free(axes->holds);
    g_free(axes);
}

/* Equal expressions get the same pointer. */
const char *axes_key(Axes *axes, const Expr *expr)
{
    g_autofree char *text = wording_source(axes->rules, expr);
    return g_string_chunk_insert_const(axes->keys, text);
}

const Expr *axes_make(Axes *axes, Expr expr)
{
    return storage_copy(axes->rules, &expr, sizeof expr);
}

static bool is_party(const Expr *list, Party party)
{
    return list && list->kind == EXPR_PARTY && list->index == (int)party;
}

static bool is_plain_view(const Expr *expr)
{
    return expr->kind == EXPR_VIEW && expr->x && !expr->y;
}

/* The view within `expr`, held in `inner` if it is a new one. The foe's foe is self. */
static const View *enter(const Expr *expr, const View *view, View *inner)
{
    if (is_party(expr->x, PARTY_SELF))
        return view;
    if (is_party(expr->x, PARTY_FOE) && view && is_party(view->list, PARTY_FOE))
        return view->outer;
    *inner = (View){expr->x, view};
    return inner;
}

static bool is_same_for_both(const Ruleset *rules, const Expr *expr)
{
    return expr->kind == EXPR_FACT &&
           (rules->facts[expr->index].of == OF_PAIR || rules->facts[expr->index].of == OF_BATTLE);
}

const Expr *axes_atom(Axes *axes, const Expr *expr, const View *view)
{
    View inner;
    if (is_plain_view(expr))
        return axes_atom(axes, expr->z, enter(expr, view, &inner));
    if (view && is_party(view->list, PARTY_FOE) && is_same_for_both(axes->rules, expr))
        view = view->outer;
    for (; view; view = view->outer)
        expr = axes_make(
            axes,
            (Expr){
                .kind = EXPR_VIEW, .type = expr->type, .choice = expr->choice, .x = view->list, .z = expr});
    return expr;
}

static int has_member(Axes *axes, const Expr *list, const View *view)
{
    Expr has = {.kind = EXPR_HAS, .type = TYPE_FLAG, .choice = -1, .x = axes_atom(axes, list, view)};
    return axes_within(axes, axes_dimension(axes, axes_make(axes, has)), (Span){1, 1});
}

/* What is read through a role has a value only if the role has a member. */
static void tie_to_roles(Axes *axes, int dimension, const Expr *atom, const View *view, int filled)
{
    if (is_plain_view(atom)) {
        if (atom->x->kind != EXPR_PARTY)
            filled = both(axes, filled, has_member(axes, atom->x, view));
        tie_to_roles(axes, dimension, atom->z, &(View){atom->x, view}, filled);
    } else if (filled != ALWAYS && atom->type == TYPE_FLAG) {
        imply(axes, axes_within(axes, dimension, (Span){1, 1}), filled);
    } else if (filled != ALWAYS) {
        imply(axes, has_value(axes, dimension), filled);
        if (bounds_of(axes->bounder, atom).none != NONE_EXPECTED)
            imply(axes, filled, has_value(axes, dimension));
    }
}

int axes_dimension(Axes *axes, const Expr *atom)
{
    const char *key = axes_key(axes, atom);
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(axes->dimension_keys, key, NULL, &found))
        return GPOINTER_TO_INT(found);
    Dimension dimension = {
        .axis.value = atom,
        .key = key,
        .bounds = bounds_of(axes->bounder, atom),
        .cuts = g_array_new(FALSE, FALSE, sizeof(int)),
        .addends = g_array_new(FALSE, FALSE, sizeof(Addend)),
    };
    /* As a condition, no value is the same as no. */
    if (atom->type == TYPE_FLAG)
        dimension.bounds.none = NONE_NEVER;
    int index = (int)axes->dimensions->len;
    g_array_append_val(axes->dimensions, dimension);
    g_hash_table_insert(axes->dimension_keys, (gpointer)key, GINT_TO_POINTER(index));
    tie_to_roles(axes, index, atom, NULL, ALWAYS);
    return index;
}

int axes_within(Axes *axes, int dimension, Span span)
{
    if (span.low > span.high)
        return NEVER;
    g_array_append_vals(DIMENSION(axes, dimension)->cuts, (int[]){span.low, span.high + 1}, 2);
    return add_node(axes, (Node){.kind = NODE_WITHIN, .x = dimension, .span = span});
}

/* A condition that cannot be opened is free to hold or not. */
static int compile_free(Axes *axes, const Expr *expr, const View *view)
{
    return axes_within(axes, axes_dimension(axes, axes_atom(axes, expr, view)), (Span){1, 1});
}

static int flag_has_value(Axes *axes, const Expr *flag, const View *view)
{
    const Expr *atom = axes_atom(axes, flag, view);
    if (bounds_of(axes->bounder, atom).none == NONE_NEVER)
        return ALWAYS;
    int has = has_member(axes, atom, NULL);
    imply(axes, compile(axes, atom, NULL), has);
    if (bounds_of(axes->bounder, atom).none == NONE_STRAY)
        imply(axes, ALWAYS, has);
    return has;
}

static int flag_within(Axes *axes, const Expr *flag, const View *view, Span span)
{
    int yes = compile(axes, flag, view);
    int node = span.low <= 1 && span.high >= 1 ? yes : NEVER;
    if (span.low <= 0 && span.high >= 0)
        node = either(axes, node, both(axes, flag_has_value(axes, flag, view), negation(axes, yes)));
    return node;
}

/* The values of v for which scale * v + offset lies in the span. */
static Span unscale(Span span, gint64 scale, gint64 offset)
{
    const gint64 open = G_MAXINT64 / 4;
    gint64 low = span.low <= -VALUE_MAX ? -open : span.low - offset;
    gint64 high = span.high >= VALUE_MAX ? open : span.high - offset;
    gint64 first = -ints_divide_down(scale > 0 ? -low : -high, scale);
    gint64 last = ints_divide_down(scale > 0 ? high : low, scale);
    return first > last ? (Span){1, 0} : (Span){value_clamp(first), value_clamp(last)};
}

/* Whether `x - y` (y may be NULL) lies in one of the spans, or if `outside` has a value in none of them. */
static int compile_spans(Axes *axes, const Expr *x, const Expr *y, const View *view, const Span *spans,
                         int count, bool outside)
{
    gint64 scale = 1, offset = 0;
    bool is_flag = x->type == TYPE_FLAG;
    int dimension = is_flag                  ? -1
                    : x->type == TYPE_NUMBER ? axes_linear(axes, x, y, view, &scale, &offset)
                                             : axes_dimension(axes, axes_atom(axes, x, view));
    int node = NEVER;
    for (int i = 0; i < count; i++)
        node = either(axes, node,
                      is_flag ? flag_within(axes, x, view, spans[i])
                              : axes_within(axes, dimension, unscale(spans[i], scale, offset)));
    if (!outside)
        return node;
    return both(axes, is_flag ? flag_has_value(axes, x, view) : has_value(axes, dimension),
                negation(axes, node));
}

static Span span_for(ExprKind comparison, int value)
{
    bool below = comparison == EXPR_LESS || comparison == EXPR_AT_MOST;
    bool above = comparison == EXPR_GREATER || comparison == EXPR_AT_LEAST;
    return (Span){below ? -VALUE_MAX : value + (comparison == EXPR_GREATER),
                  above ? VALUE_MAX : value - (comparison == EXPR_LESS)};
}

static ExprKind mirrored(ExprKind comparison)
{
    if (comparison == EXPR_LESS || comparison == EXPR_GREATER)
        return comparison == EXPR_LESS ? EXPR_GREATER : EXPR_LESS;
    if (comparison == EXPR_AT_MOST || comparison == EXPR_AT_LEAST)
        return comparison == EXPR_AT_MOST ? EXPR_AT_LEAST : EXPR_AT_MOST;
    return comparison;
}

static int compare_flags(Axes *axes, const Expr *x, const Expr *y, const View *view, ExprKind comparison)
{
    int node = NEVER;
    for (int value = 0; value <= 1; value++) {
        Span span = span_for(comparison, value);
        int fits = compile_spans(axes, x, NULL, view, &span, 1, comparison == EXPR_UNEQUAL);
        node = either(axes, node, both(axes, fits, flag_within(axes, y, view, (Span){value, value})));
    }
    return node;
}

static int compile_comparison(Axes *axes, const Expr *expr, const View *view)
{
    const Expr *x = expr->x, *y = expr->y;
    ExprKind comparison = expr->kind;
    int value = 0;
    if (x->type == TYPE_LIST || x->type == TYPE_EFFECTS)
        return compile_free(axes, expr, view);
    if (bounds_constant(axes->bounder, x, &value)) {
        x = expr->y;
        y = expr->x;
        comparison = mirrored(comparison);
    }
    if (bounds_constant(axes->bounder, y, &value))
        y = NULL;
    if (value == VALUE_NONE)
        return NEVER;
    Span span = span_for(comparison, value);
    if (!y || x->type == TYPE_NUMBER)
        return compile_spans(axes, x, y, view, &span, 1, comparison == EXPR_UNEQUAL);
    if (x->type == TYPE_FLAG)
        return compare_flags(axes, x, y, view, comparison);
    if (x->type != TYPE_CHOICE)
        return compile_free(axes, expr, view);
    int left = axes_dimension(axes, axes_atom(axes, x, view));
    int right = axes_dimension(axes, axes_atom(axes, y, view));
    return add_node(axes, (Node){.kind = NODE_COMPARE, .x = left, .y = right, .comparison = comparison});
}

static int compile_has(Axes *axes, const Expr *x, const View *view)
{
    if (x->type == TYPE_LIST || x->type == TYPE_EFFECTS)
        return has_member(axes, x, view);
    if (x->type == TYPE_FLAG)
        return flag_has_value(axes, x, view);
    gint64 scale, offset;
    int dimension = x->type == TYPE_NUMBER ? axes_linear(axes, x, NULL, view, &scale, &offset)
                                           : axes_dimension(axes, axes_atom(axes, x, view));
    /* An author who asks expects that there may be none. */
    if (DIMENSION(axes, dimension)->bounds.none)
        DIMENSION(axes, dimension)->bounds.none = NONE_EXPECTED;
    return has_value(axes, dimension);
}

static int compile_fact(Axes *axes, const Expr *expr, const View *view)
{
    const Fact *fact = &axes->rules->facts[expr->index];
    if (!fact->is || fact->map || bounds_is_stepped(axes->bounder, expr->index) ||
        axes->depth > MAX_OPEN_DEPTH || axes->nodes->len > MAX_OPEN_NODES)
        return compile_free(axes, expr, view);
    const char *key = axes_key(axes, axes_atom(axes, expr, view));
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(axes->opened, key, NULL, &found))
        return GPOINTER_TO_INT(found);
    axes->depth++;
    int node = compile(axes, fact->is, view);
    axes->depth--;
    g_hash_table_insert(axes->opened, (gpointer)key, GINT_TO_POINTER(node));
    return node;
}

static int compile_view(Axes *axes, const Expr *expr, const View *view)
{
    if (!is_plain_view(expr))
        return compile_free(axes, expr, view);
    View inner;
    int filled = expr->x->kind == EXPR_PARTY ? ALWAYS : has_member(axes, expr->x, view);
    return both(axes, filled, compile(axes, expr->z, enter(expr, view, &inner)));
}

static int compile_logic(Axes *axes, const Expr *expr, const View *view)
{
    int x = compile(axes, expr->x, view);
    if (expr->kind == EXPR_NOT)
        return negation(axes, x);
    int y = compile(axes, expr->y, view);
    if (expr->kind != EXPR_IF)
        return expr->kind == EXPR_AND ? both(axes, x, y) : either(axes, x, y);
    int z = compile(axes, expr->z, view);
    return either(axes, both(axes, x, y), both(axes, negation(axes, x), z));
}

static int compile(Axes *axes, const Expr *expr, const View *view)
{
    if (expr->kind >= EXPR_EQUAL && expr->kind <= EXPR_AT_LEAST)
        return compile_comparison(axes, expr, view);
    switch (expr->kind) {
    case EXPR_LITERAL:
        return expr->value == 1 ? ALWAYS : NEVER;
    case EXPR_FACT:
        return compile_fact(axes, expr, view);
    case EXPR_VIEW:
        return compile_view(axes, expr, view);
    case EXPR_NOT:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IF:
        return compile_logic(axes, expr, view);
    case EXPR_HAS:
        return compile_has(axes, expr->x, view);
    case EXPR_IN:
    case EXPR_NOT_IN:
        return compile_spans(axes, expr->x, NULL, view, expr->spans, expr->span_count,
                             expr->kind == EXPR_NOT_IN);
    default:
        return compile_free(axes, expr, view);
    }
}

int axes_add(Axes *axes, const Expr *condition)
{
    return condition ? compile(axes, condition, NULL) : ALWAYS;
}

void axes_rule_out(Axes *axes, const Expr *condition)
{
    int node = axes_add(axes, condition);
    axes->ruled_out = either(axes, axes->ruled_out, node);
}

bool axes_decide(const Axes *axes, const Expr *condition)
{
    g_autoptr(Axes) alone = axes_new(axes->rules, axes->bounder);
    axes_add(alone, condition);
    for (guint i = 0; i < alone->dimensions->len; i++)
        if (!g_hash_table_contains(axes->dimension_keys,
                                   g_string_chunk_insert_const(axes->keys, DIMENSION(alone, i)->key)))
            return false;
    return true;
}

int axes_find(Axes *axes, const Expr *value, const int *values, int value_count)
{
    gpointer found = NULL;
    const char *key = axes_key(axes, axes_atom(axes, value, NULL));
    if (!g_hash_table_lookup_extended(axes->dimension_keys, key, NULL, &found))
        return -1;
    for (int i = 0; i < value_count; i++)
        axes_within(axes, GPOINTER_TO_INT(found), (Span){values[i], values[i]});
    return GPOINTER_TO_INT(found);
}
