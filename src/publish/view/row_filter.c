#include "publish/view/row_filter.h"

#include <string.h>

/* Past any of these limits the answer is "it may", which costs a line of the sheet and never a rule. */
enum { MOST_VALUES = 16, MOST_KINDS = 100, MOST_STEPS = 2000, ANY = -1 };

/* The values that an expression may have. */
typedef struct {
    int count; /* or ANY */
    int items[MOST_VALUES];
} ValueSet;

struct RowFilter {
    const Ruleset *rules;
    bool *open;       /* by fact: play can give it any value */
    ValueSet *later;  /* by fact that is not open: what else the ground has, or effects can make it */
    GPtrArray *kinds; /* of units, each an array of facts' values */
    bool is_mapped;
};

typedef struct {
    const RowFilter *filter;
    const int *self, *foe; /* NULL for someone unknown */
    int within;            /* the fact whose step is being read, or -1 */
    const Expr *pinned;    /* a fact or table that is taken to be worth `pinned_value` */
    int pinned_value;
    bool knows_ground; /* off a map, a unit may be said to stand on anything */
    int *steps_left;
} Matchup;

static const ValueSet anything = {ANY, {0}};

static bool may_be(const ValueSet *values, int value)
{
    return values->count == ANY || ints_among(values->items, values->count, value);
}

static void include(ValueSet *values, int value)
{
    if (may_be(values, value))
        return;
    if (values->count == MOST_VALUES)
        values->count = ANY;
    else
        values->items[values->count++] = value;
}

static void include_all(ValueSet *values, ValueSet more)
{
    values->count = more.count == ANY ? ANY : values->count;
    for (int i = 0; i < more.count; i++)
        include(values, more.items[i]);
}

static ValueSet flag_values(bool may_hold, bool may_fail)
{
    return (ValueSet){may_hold + may_fail, {may_hold, 0}};
}

static ValueSet values_of(Matchup matchup, const Expr *expr);

static bool may_hold(Matchup matchup, const Expr *condition)
{
    ValueSet values = condition ? values_of(matchup, condition) : anything;
    return may_be(&values, 1);
}

static bool may_fail(const ValueSet *values)
{
    return may_be(values, 0) || may_be(values, VALUE_NONE);
}

/* What a <let> named for a fact may make of it. Its `when` often bounds the very value that it sets. */
static void include_step(ValueSet *values, Matchup matchup, const Step *step)
{
    ValueSet set = may_hold(matchup, step->when) ? values_of(matchup, step->value) : (ValueSet){0};
    values->count = set.count == ANY ? ANY : values->count;
    matchup.pinned = step->value;
    for (int i = 0; i < set.count; i++) {
        matchup.pinned_value = set.items[i];
        if (may_hold(matchup, step->when))
            include(values, set.items[i]);
    }
    matchup.pinned = NULL;
    if (step->otherwise)
        include_all(values, values_of(matchup, step->otherwise));
}

static ValueSet fact_values(Matchup matchup, int index)
{
    const Ruleset *rules = matchup.filter->rules;
    const Fact *fact = &rules->facts[index];
    ValueSet values = {0};
    if (matchup.filter->open[index] ||
        !(fact_is_of_ground(fact) ? matchup.knows_ground : matchup.self != NULL))
        return anything;
    if (!fact_is_of_ground(fact) && matchup.self[index] != VALUE_UNSET)
        include(&values, matchup.self[index]);
    else if (fact->is || fact->fallback)
        values = values_of(matchup, fact->is ? fact->is : fact->fallback);
    else if (fact->of != OF_STEP)
        return anything;
    include_all(&values, matchup.filter->later[index]);
    if (matchup.within == index)
        return fact->of == OF_STEP ? anything : values;
    matchup.within = index;
    for (const Procedure *procedure = rules->procedures;
         procedure < rules->procedures + rules->procedure_count; procedure++)
        for (const Step *step = procedure->steps;
             values.count != ANY && step < procedure->steps + procedure->step_count; step++)
            if (step->kind == STEP_LET && procedure->slots[step->slot].fact == index)
                include_step(&values, matchup, step);
    return values.count == 0 ? anything : values;
}

static ValueSet table_values(Matchup matchup, const Table *table, int field)
{
    ValueSet values = {0};
    for (const Row *row = table->rows; values.count != ANY && row < table->rows + table->row_count; row++) {
        if (!may_hold(matchup, row->when))
            continue;
        for (int i = 0; i < table->column_count; i++)
            if (table->columns[i].field == field &&
                (table->shift || may_hold(matchup, table->columns[i].when)))
                include_all(&values, values_of(matchup, row->cells[i].value));
        if (row->unless)
            include_all(&values, values_of(matchup, row->instead.value));
    }
    return values;
}

/* Anyone but the two parties is unknown. */
static Matchup viewed(Matchup matchup, const Expr *view)
{
    Matchup other = matchup;
    if (view->x) {
        other.self = expr_is_party(view->x, PARTY_SELF)  ? matchup.self
                     : expr_is_party(view->x, PARTY_FOE) ? matchup.foe
                                                         : NULL;
        other.foe = expr_is_party(view->x, PARTY_SELF)  ? matchup.foe
                    : expr_is_party(view->x, PARTY_FOE) ? matchup.self
                                                        : NULL;
    }
    other.foe = view->y ? NULL : other.foe;
    other.within = -1;
    other.pinned = NULL;
    return other;
}

/* There is no value if there is nobody to look at: a role may be empty, and a test has no foe. */
static ValueSet view_values(Matchup matchup, const Expr *view)
{
    ValueSet values = values_of(viewed(matchup, view), view->z);
    if (view->y || (view->x && !expr_is_party(view->x, PARTY_SELF)))
        include(&values, VALUE_NONE);
    return values;
}

/* For a comparison or has(); `y` is ignored by those with one operand. */
static bool compare(const Expr *expr, int x, int y)
{
    bool within = false;
    for (int i = 0; i < expr->span_count; i++)
        within |= expr->spans[i].low <= x && x <= expr->spans[i].high;
    if (x == VALUE_NONE || y == VALUE_NONE)
        return false;
    if (operators[expr->kind].class == CLASS_MATCH)
        return within == (expr->kind == EXPR_IN);
    return expr->kind == EXPR_HAS || operator_apply(expr->kind, x, y);
}

static ValueSet comparison_values(Matchup matchup, const Expr *expr)
{
    ValueSet x = values_of(matchup, expr->x), y = expr->y ? values_of(matchup, expr->y) : (ValueSet){1, {0}},
             values = {0};
    if (x.count == ANY || y.count == ANY)
        return anything;
    for (int i = 0; i < x.count; i++)
        for (int j = 0; j < y.count; j++)
            include(&values, compare(expr, x.items[i], y.items[j]));
    return values;
}

static ValueSet logic_values(Matchup matchup, const Expr *expr)
{
    ValueSet x = values_of(matchup, expr->x), values = {0};
    if (expr->kind == EXPR_NOT)
        return flag_values(may_fail(&x), may_be(&x, 1));
    if (may_be(&x, 1))
        include_all(&values, expr->kind == EXPR_OR ? flag_values(true, false) : values_of(matchup, expr->y));
    if (may_fail(&x))
        include_all(&values, expr->kind == EXPR_AND
                                 ? flag_values(false, true)
                                 : values_of(matchup, expr->kind == EXPR_IF ? expr->z : expr->y));
    return values;
}

static ValueSet values_of(Matchup matchup, const Expr *expr)
{
    const Ruleset *rules = matchup.filter->rules;
    const Expr *pinned = matchup.pinned;
    if (--*matchup.steps_left < 0)
        return anything;
    if (pinned && (expr->kind == EXPR_TABLE || expr->kind == EXPR_FACT) && expr->kind == pinned->kind &&
        expr->index == pinned->index && expr->value == pinned->value)
        return (ValueSet){1, {matchup.pinned_value}};
    if (expr->kind == EXPR_HAS || operators[expr->kind].precedence == PRECEDENCE_COMPARE)
        return comparison_values(matchup, expr);
    switch (expr->kind) {
    case EXPR_LITERAL:
        return (ValueSet){1, {expr->value}};
    case EXPR_CONSTANT:
        return (ValueSet){1, {rules->constants[expr->index].value}};
    case EXPR_FACT:
        return fact_values(matchup, expr->index);
    case EXPR_TABLE:
        return table_values(matchup, &rules->tables[expr->index], expr->value);
    case EXPR_VIEW:
        return view_values(matchup, expr);
    case EXPR_NOT:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IF:
        return logic_values(matchup, expr);
    default:
        return anything;
    }
}

static void open_slot(RowFilter *filter, const Procedure *procedure, int slot)
{
    if (slot >= 0 && procedure->slots[slot].fact >= 0)
        filter->open[procedure->slots[slot].fact] = true;
}

static void open_rolled_or_passed(RowFilter *filter, const Procedure *procedure)
{
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        for (int i = 0; i < step->tally_count; i++)
            open_slot(filter, procedure, step->tallies[i].slot);
        for (int i = 0; i < step->take_count; i++)
            open_slot(filter, procedure, step->takes[i].slot);
        for (int i = 0; i < step->argument_count; i++)
            open_slot(filter, &filter->rules->procedures[step->procedure], step->arguments[i].slot);
    }
}

/* A state that play changes may come to be anything, if only by the umpire's hand. What a unit is changes
 * only as the effects say: that dragoons may dismount brings no guns to the field. */
static void include_assigned(RowFilter *filter, const Assignment *changes, int count)
{
    for (const Assignment *change = changes; change < changes + count; change++) {
        const Fact *fact = &filter->rules->facts[change->fact];
        int steps_left = MOST_STEPS;
        Matchup anyone = {.filter = filter, .within = -1, .steps_left = &steps_left};
        include_all(&filter->later[change->fact], values_of(anyone, change->value));
        filter->open[change->fact] |= fact->of != OF_UNIT || fact->type != TYPE_CHOICE || fact->fallback ||
                                      filter->later[change->fact].count == ANY;
    }
}

RowFilter *row_filter_new(const Ruleset *rules, const bool *made, bool is_mapped)
{
    RowFilter *filter = g_new0(RowFilter, 1);
    *filter = (RowFilter){rules, g_new0(bool, rules->fact_count + 1), g_new0(ValueSet, rules->fact_count + 1),
                          g_ptr_array_new_with_free_func(g_free), is_mapped};
    for (int i = 0; i < rules->fact_count; i++) {
        const Fact *fact = &rules->facts[i];
        bool stored =
            fact->of == OF_UNIT || fact->of == OF_SIDE || fact->of == OF_BATTLE || fact_is_of_ground(fact);
        filter->open[i] =
            fact->map || (stored ? fact->lasts != LASTS_GAME : fact->of != OF_STEP && fact->of != OF_DERIVED);
    }
    for (int i = 0; i < rules->effect_count; i++)
        include_assigned(filter, rules->effects[i].changes, made[i] ? rules->effects[i].change_count : 0);
    for (int i = 0; i < rules->settle_count; i++)
        include_assigned(filter, rules->settles[i].changes, rules->settles[i].change_count);
    for (int i = 0; i < rules->procedure_count; i++)
        open_rolled_or_passed(filter, &rules->procedures[i]);
    return filter;
}

void row_filter_free(RowFilter *filter)
{
    g_ptr_array_unref(filter->kinds);
    g_free(filter->later);
    g_free(filter->open);
    g_free(filter);
}

void row_filter_add_unit(RowFilter *filter, const int *values)
{
    int count = filter->rules->fact_count;
    g_autofree int *kind = g_new(int, count + 1);
    for (int i = 0; i < count; i++)
        kind[i] = filter->open[i] || fact_is_of_ground(&filter->rules->facts[i]) ? VALUE_UNSET : values[i];
    for (guint i = 0; i < filter->kinds->len; i++)
        if (memcmp(filter->kinds->pdata[i], kind, count * sizeof *kind) == 0)
            return;
    if (filter->kinds->len <= MOST_KINDS)
        g_ptr_array_add(filter->kinds, g_steal_pointer(&kind));
}

void row_filter_add_ground(RowFilter *filter, const int *values)
{
    for (int i = 0; i < filter->rules->fact_count; i++)
        if (fact_is_of_ground(&filter->rules->facts[i]) && values[i] != VALUE_UNSET)
            include(&filter->later[i], values[i]);
}

static bool knows_all_kinds(const RowFilter *filter)
{
    return filter && filter->kinds->len > 0 && filter->kinds->len <= MOST_KINDS;
}

static bool allowed_between(Matchup matchup, const Expr *when, const Expr *also)
{
    int steps_left = MOST_STEPS;
    matchup.within = -1;
    matchup.steps_left = &steps_left;
    return may_hold(matchup, when) && may_hold(matchup, also);
}

bool row_filter_allows(const RowFilter *filter, const Expr *when, const Expr *also)
{
    if (!knows_all_kinds(filter))
        return true;
    for (guint self = 0; self < filter->kinds->len; self++) {
        Matchup matchup = {filter, filter->kinds->pdata[self], .knows_ground = filter->is_mapped};
        if (!allowed_between(matchup, when, also))
            continue;
        for (guint foe = 0; foe < filter->kinds->len; foe++) {
            matchup.foe = filter->kinds->pdata[foe];
            if (allowed_between(matchup, when, also))
                return true;
        }
    }
    return false;
}

bool row_filter_allows_place(const RowFilter *filter, const Expr *when)
{
    return !filter || allowed_between((Matchup){filter, .knows_ground = true}, when, NULL);
}

bool row_filter_has_option(const RowFilter *filter, int fact, int option)
{
    const Expr value = {.kind = EXPR_FACT, .index = fact};
    const Span span = {option, option};
    return row_filter_allows(filter, &(Expr){.kind = EXPR_IN, .x = &value, .spans = &span, .span_count = 1},
                             NULL);
}
