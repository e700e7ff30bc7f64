/* Names, numbers and lists in words. */
#include "rules/wording/wording.h"
#include "rules/model/names.h"
#include "rules/model/numbers.h"
#include "rules/wording/wording_private.h"

#include <string.h>

const char wording_self[] = "this unit";

char *wording_label(const char *label, const char *id, bool is_heading)
{
    char *words = g_strdup(label ? label : id);
    if (g_strcmp0(words, id) == 0)
        return g_strdelimit(words, "_.", ' ');
    if (is_heading && g_ascii_isupper(words[0]) && !strpbrk(words + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
        words[0] = g_ascii_tolower(words[0]);
    return words;
}

bool wording_is_preposition(const char *words)
{
    g_autofree char *first = g_strndup(words, strcspn(words, " "));
    return NAMES_AMONG(first,
                       "across against at behind by for from in into of on over to under v vs with without");
}

char *wording_owned(WordingContext context, char *words)
{
    if (!context.owner)
        return words;
    g_autofree char *plain = words;
    bool lacks_article = context.prose && context.owner != wording_self &&
                         !g_str_has_prefix(context.owner, "the ") && !g_str_has_prefix(context.owner, "its ");
    return g_strdup_printf("%s%s's %s", lacks_article ? "the " : "", context.owner, plain);
}

char *wording_figure(WordingContext context, int value)
{
    const char *unit = context.is_distance ? context.rules->distance_unit : NULL;
    g_autofree char *figure = numbers_text(context.scale, value);
    if (unit && strcmp(figure, "1") == 0 && NAMES_AMONG(unit, "hexes squares spaces cells areas zones"))
        return g_strdup_printf("1 %.*s", (int)strlen(unit) - (*unit == 'h' ? 2 : 1), unit);
    return g_strjoin(" ", figure, unit, NULL);
}

bool wording_only_scales(const Expr *expr)
{
    return (expr->kind == EXPR_MULTIPLY || operators[expr->kind].rounding) && expr->y->kind == EXPR_LITERAL &&
           expr->y->choice == SCALE_FRACTION && expr->y->value == FRACTION_PARTS;
}

const Expr *wording_unscaled(const Expr *expr)
{
    return expr->kind == EXPR_MULTIPLY && wording_only_scales(expr) ? expr->x : expr;
}

bool wording_is_figure(const Ruleset *rules, const Expr *expr, int *value)
{
    if (expr->kind == EXPR_NEGATE && wording_is_figure(rules, expr->x, value)) {
        *value = -*value;
        return true;
    }
    if (wording_unscaled(expr) != expr && wording_is_figure(rules, expr->x, value)) {
        *value = operator_apply(EXPR_MULTIPLY, *value, FRACTION_PARTS);
        return true;
    }
    *value = expr->kind == EXPR_CONSTANT ? rules->constants[expr->index].value : expr->value;
    return (expr->kind == EXPR_CONSTANT || expr->kind == EXPR_LITERAL) && *value != VALUE_NONE;
}

static const Column *first_column(const Table *table, int field)
{
    for (int i = 0; i < table->column_count; i++)
        if (table->columns[i].field == field)
            return &table->columns[i];
    return NULL;
}

bool wording_is_distance(const Ruleset *rules, const Expr *expr)
{
    expr = expr_viewed(wording_unscaled(expr));
    const Operator *row = &operators[expr->kind];
    if (row->precedence == PRECEDENCE_ADD || (row->operands == OPERANDS_ALIKE && row->result == RESULT_ALIKE))
        return wording_is_distance(rules, expr->x) || wording_is_distance(rules, expr->y);
    const Column *column =
        expr->kind == EXPR_TABLE ? first_column(&rules->tables[expr->index], expr->value) : NULL;
    return expr->kind == EXPR_CONSTANT ? rules->constants[expr->index].is_distance
           : expr->kind == EXPR_FACT   ? rules->facts[expr->index].is_distance
           : expr->kind == EXPR_SUM    ? rules->sums[expr->index].is_distance
                                       : column && column->is_distance;
}

static char *step_name(WordingContext context, int slot)
{
    const Procedure *procedure = context.procedure;
    if (!procedure)
        return g_strdup("the result");
    if (context.prose)
        return g_strdup(context.prose->step_names[slot]);
    const Fact *fact =
        procedure->slots[slot].fact >= 0 ? &context.rules->facts[procedure->slots[slot].fact] : NULL;
    if (fact)
        return wording_label(fact->label, fact->id, fact->type != TYPE_FLAG);
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        if (step->kind == STEP_LET && step->slot == slot && step->label)
            return wording_label(step->label, step->id, true);
        for (int i = 0; i < step->tally_count; i++)
            if (step->tallies[i].slot == slot && step->tallies[i].label)
                return wording_label(step->tallies[i].label, procedure->slots[slot].id, true);
    }
    return wording_label(NULL, procedure->slots[slot].id, true);
}

/* "move (road)" or "factor against foot", from a named column's headings. */
static char *table_name(const Ruleset *rules, const Table *table, int field)
{
    const char *id = table->fields[field].id;
    const Column *column = first_column(table, field);
    if (!id)
        return wording_label(table->title, table->id, true);
    int levels = column && !column->when ? column->heading_count : 0;
    GString *name = g_string_new(NAMES_FIND(rules->facts, rules->fact_count, id) >= 0 ? "listed " : "");
    for (int i = 0; i < MAX(levels, 1); i++) {
        g_autofree char *heading = wording_label(levels ? column->headings[i] : NULL, id, true);
        const char *last_word = strrchr(name->str, ' ');
        bool runs_on = last_word && wording_is_preposition(last_word + 1);
        g_string_append_printf(name, i == 0 ? "%s" : runs_on ? " %s" : " (%s)", heading);
    }
    return g_string_free(name, FALSE);
}

char *wording_name(WordingContext context, const Expr *expr)
{
    const Ruleset *rules = context.rules;
    switch (expr->kind) {
    case EXPR_FACT:
        return wording_label(rules->facts[expr->index].label, rules->facts[expr->index].id,
                             expr->type != TYPE_FLAG);
    case EXPR_STEP:
        return step_name(context, expr->index);
    case EXPR_TABLE:
        return table_name(rules, &rules->tables[expr->index], expr->value);
    case EXPR_SUM:
        return wording_label(rules->sums[expr->index].title, rules->sums[expr->index].id, true);
    case EXPR_TOOK: {
        g_autofree char *effect = wording_bare_effect(&rules->effects[expr->index]);
        const Effect *taken = &context.rules->effects[expr->index];
        const char *counted =
            context.prose ? strstr(taken->plural ? taken->plural : taken->label, "# ") : NULL;
        return g_strdup_printf("%s taken", counted ? counted + strlen("# ") : effect);
    }
    case EXPR_AMOUNT:
        return g_strdup(context.amount ? context.amount : "the amount");
    case EXPR_LITERAL:
    case EXPR_CONSTANT:
    case EXPR_VIEW:
    case EXPR_IF:
    case EXPR_FIRST:
    case ANY_ARITHMETIC:
    case ANY_TEST:
    case ANY_LIST:
    case ANY_AGGREGATE:
    case ANY_EFFECTS:
        break;
    }
    return NULL;
}

/* In prose, a and b are told as self and foe, unless both parties speak. */
static int party_in(WordingContext context, const Expr *list)
{
    int party = list && list->kind == EXPR_PARTY ? list->index : -1;
    if (!context.prose || context.prose->parties == FOR_BOTH || (party != PARTY_A && party != PARTY_B))
        return party;
    bool is_speaker = (party == PARTY_B) == (context.prose->parties == FOR_B);
    return is_speaker != context.is_foe ? PARTY_SELF : PARTY_FOE;
}

WordingContext wording_view(WordingContext context, const Expr *list, char **owner)
{
    int party = party_in(context, list);
    if (!list || party == PARTY_SELF)
        return context;
    if (party == PARTY_IT || (party == PARTY_FOE && context.is_foe))
        context.owner = party == PARTY_FOE && context.prose ? context.prose->self : NULL;
    else
        context.owner = *owner =
            party == PARTY_FOE ? g_strdup(context.foe ? context.foe : "enemy") : wording_list(context, list);
    context.is_foe = party == PARTY_FOE && !context.is_foe;
    return context;
}

/* Within a function over a list, a member's facts go bare, so one's own need an owner. */
static WordingContext among_members(WordingContext context)
{
    context.owner = context.owner ? context.owner : wording_self;
    return context;
}

/* A list, with the condition of a function over it. */
static char *members(WordingContext context, const Expr *function)
{
    g_autofree char *list = wording_list(context, function->x);
    g_autofree char *condition =
        function->z ? wording_condition(among_members(context), function->z, true) : NULL;
    if (condition && context.prose)
        return wording_prose_members(list, condition, " that",
                                     function->x->kind != EXPR_ROLE ||
                                         context.rules->roles[function->x->index].max > 1);
    return condition ? g_strdup_printf("%s (%s)", list, condition) : g_steal_pointer(&list);
}

static char *party_name(WordingContext context, Party party)
{
    static const char *const names[] = {wording_self, "the enemy", "party A", "party B", "it"};
    if (context.prose && (party == PARTY_A || party == PARTY_B))
        return g_strdup(party == PARTY_A ? "the attacker" : "the defender");
    if (context.is_foe && (party == PARTY_SELF || party == PARTY_FOE))
        party = party == PARTY_SELF ? PARTY_FOE : PARTY_SELF;
    return party == PARTY_FOE && context.foe ? g_strconcat("the ", context.foe, NULL)
                                             : g_strdup(names[party]);
}

static char *role_name(WordingContext context, const Role *role)
{
    const char *the = context.is_foe ? "the " : "";
    if (role->engine == ENGINE_ARMY)
        return g_strdup(context.is_foe ? "the enemy's units" : "its units");
    if (context.prose && role->engine == ENGINE_GROUP)
        return g_strdup("others in its group");
    if (context.prose && role->engine == ENGINE_THREATS)
        return g_strdup("enemies ordered against it");
    if (context.prose && role->engine == ENGINE_PLACES)
        return g_strdup(wording_cell_word(context.rules, true));
    if (role->engine == ENGINE_BETWEEN)
        return g_strdup("units in between");
    if (role->engine == ENGINE_OCCUPANTS && !context.owner)
        return g_strdup("units in the same place");
    if (role->engine == ENGINE_OCCUPANTS || (role->engine == ENGINE_OPPONENTS && context.owner))
        return g_strdup_printf("%s of %s%s", role->label, the, context.owner);
    g_autofree char *name = wording_label(role->label, role->id, true);
    bool is_a_body =
        role->is && role->is->kind == EXPR_UNION && !strchr(name, ' ') && !g_str_has_suffix(name, "s");
    if (context.prose && is_a_body && !context.owner)
        return g_strconcat("its ", name, NULL); /* "its force" */
    return wording_owned(context, g_steal_pointer(&name));
}

char *wording_list(WordingContext context, const Expr *list)
{
    if (list->kind == EXPR_PARTY)
        return party_name(context, party_in(context, list));
    if (list->kind == EXPR_ROLE) {
        context.is_distance = false;
        g_autofree char *role = role_name(context, &context.rules->roles[list->index]);
        int count = 0;
        if (list->x && wording_is_figure(context.rules, list->x, &count)) {
            g_autofree char *cells = wording_cells(context, count);
            return g_strdup_printf("%s within %s", role, cells);
        }
        g_autofree char *radius = list->x ? wording_value(context, list->x) : NULL;
        return radius
                   ? g_strdup_printf("%s within %s %s", role, radius, wording_cell_word(context.rules, true))
                   : g_steal_pointer(&role);
    }
    if (list->kind == EXPR_UNION) {
        g_autofree char *x = wording_list(context, list->x), *y = wording_list(context, list->y);
        return g_strdup_printf("%s and %s", x, y);
    }
    if (operators[list->kind].class != CLASS_OVER_LIST)
        return wording_value(context, list);
    g_autofree char *all = members(context, list);
    if (list->kind == EXPR_FILTER)
        return g_steal_pointer(&all);
    if (list->y->kind == EXPR_LITERAL && list->y->value == 0)
        return g_strconcat("the first of ", all, NULL);
    g_autofree char *value = wording_value(among_members(context), list->y);
    bool has_article = g_str_has_prefix(value, "the ") || g_str_has_prefix(value, "its ");
    return g_strdup_printf("the one of %s with the least %s", all,
                           value + (has_article ? strlen("the ") : 0));
}

char *wording_operand(WordingContext context, const Expr *expr, Precedence least)
{
    g_autofree char *words = wording_value(context, expr);
    expr = wording_unscaled(expr);
    bool loose = (expr->kind == EXPR_IF ? PRECEDENCE_ANY : operator_precedence(expr->kind)) < least;
    return g_strdup_printf(loose && (!context.prose || expr->kind == EXPR_IF) ? "(%s)" : "%s", words);
}

static char *binary(WordingContext context, const Expr *expr)
{
    const Operator *row = &operators[expr->kind];
    Precedence level = row->divides ? PRECEDENCE_MULTIPLY : row->usage ? PRECEDENCE_ANY : row->precedence;
    context.is_distance =
        level != PRECEDENCE_MULTIPLY && (context.is_distance || wording_is_distance(context.rules, expr));
    int figure = 0;
    bool is_limit = expr->kind == EXPR_MIN || expr->kind == EXPR_MAX;
    bool figure_first = is_limit && wording_is_figure(context.rules, expr->x, &figure);
    g_autofree char *x = wording_operand(context, figure_first ? expr->y : expr->x, level);
    g_autofree char *y =
        wording_operand(context, figure_first ? expr->x : expr->y, level + (level != PRECEDENCE_ANY));
    if (figure_first || (is_limit && wording_is_figure(context.rules, expr->y, &figure)))
        return g_strdup_printf("%s (at %s %s)", x, expr->kind == EXPR_MIN ? "most" : "least", y);
    g_autofree char *words = row->rounding && strcmp(y, "2") == 0 ? g_strconcat("half of ", x, NULL)
                                                                  : g_strdup_printf(row->words, x, y);
    return row->rounding ? g_strdup_printf("%s (rounded %s)", words, row->rounding) : g_steal_pointer(&words);
}

static char *aggregate(WordingContext context, const Expr *expr)
{
    g_autofree char *list = members(context, expr);
    g_autofree char *each =
        expr->y ? wording_operand(among_members(context), expr->y, PRECEDENCE_NAME) : NULL;
    if (context.prose && each && operators[expr_viewed(expr->y)->kind].class != CLASS_NAME)
        return g_strdup_printf("the %.*s, among %s, of %s", (int)strcspn(operators[expr->kind].words, " "),
                               operators[expr->kind].words, list, each);
    const char *value = each && g_str_has_prefix(each, "its ") ? each + strlen("its ") : each;
    g_autofree char *words = g_strdup_printf(operators[expr->kind].words, value ? value : list, list);
    return g_strconcat(context.prose ? "the " : "", words, NULL);
}

static char *unary(WordingContext context, const Expr *expr)
{
    const Operator *row = &operators[expr->kind];
    g_autofree char *x = wording_operand(context, expr->x, row->usage ? PRECEDENCE_ANY : row->precedence);
    return g_strdup_printf(expr->x->type == TYPE_FLAG ? "(1 if %s)" : row->words, x);
}

static char *alternatives(WordingContext context, const Expr *expr)
{
    g_autofree char *condition = wording_condition(context, expr->x, true);
    g_autofree char *then = wording_operand(context, expr->y, PRECEDENCE_OR);
    g_autofree char *otherwise = wording_value(context, expr->z);
    return g_strdup_printf(strpbrk(condition, ",;") ? "%s if (%s), otherwise %s" : "%s if %s, otherwise %s",
                           then, condition, otherwise);
}

static char *viewed(WordingContext context, const Expr *expr)
{
    g_autofree char *owner = NULL;
    g_autofree char *words = wording_value(wording_view(context, expr->x, &owner), expr->z);
    g_autofree char *other = expr->y ? wording_list(context, expr->y) : NULL;
    if (!other)
        return g_steal_pointer(&words);
    return g_strdup_printf("%s %s %s", words, wording_is_distance(context.rules, expr->z) ? "to" : "against",
                           other);
}

static char *literal(WordingContext context, const Expr *expr)
{
    if (expr->value == VALUE_NONE)
        return g_strdup("not allowed");
    if (expr->type != TYPE_CHOICE)
        return names_value_id(context.rules, expr->type, expr->choice, expr->value);
    const Option *option = &context.rules->facts[expr->choice].options[expr->value];
    return wording_label(option->label, option->id, false);
}

static char *named(WordingContext context, const Expr *expr)
{
    g_autofree char *name =
        expr->kind == EXPR_CONSTANT ? wording_source(context.rules, expr) : wording_name(context, expr);
    if (expr->type == TYPE_EFFECTS)
        return context.owner ? g_strdup_printf("%s: see %s", context.owner, name)
                             : g_strdup_printf("see %s", name);
    bool shared = expr->kind == EXPR_AMOUNT ||
                  (expr->kind == EXPR_FACT && fact_is_shared(&context.rules->facts[expr->index]));
    return shared ? g_steal_pointer(&name) : wording_owned(context, g_steal_pointer(&name));
}

static char *rounded(WordingContext context, const Expr *expr)
{
    g_autofree char *words = wording_value(context, expr->x);
    bool is_name = operators[expr_viewed(expr->x)->kind].class == CLASS_NAME;
    return g_strdup_printf(is_name ? "%s (rounded %s)" : "%s, rounded %s", words,
                           operators[expr->kind].rounding);
}

char *wording_value(WordingContext context, const Expr *expr)
{
    int figure = 0;
    expr = wording_unscaled(expr);
    context.scale = expr->choice;
    if (expr->type == TYPE_NUMBER && wording_is_figure(context.rules, expr, &figure))
        return wording_figure(context, figure);
    if (wording_only_scales(expr))
        return rounded(context, expr);
    if (expr->type == TYPE_FLAG && expr->kind != EXPR_IF && expr->kind != EXPR_LITERAL)
        return wording_condition(context, expr, true);
    char *measure = wording_measure(context, expr);
    if (measure && context.prose) {
        GString *words = g_string_new("the ");
        g_string_replace(g_string_append(words, measure), "cells", wording_cell_word(context.rules, true), 1);
        g_free(measure);
        return g_string_free(words, FALSE);
    }
    if (measure)
        return measure;
    char *prose = context.prose ? wording_prose_value(context, expr) : NULL;
    if (prose)
        return prose;
    switch (expr->kind) {
    case EXPR_LITERAL:
        return literal(context, expr);
    case EXPR_CONSTANT:
    case EXPR_FACT:
    case EXPR_STEP:
    case EXPR_TABLE:
    case EXPR_SUM:
    case EXPR_TOOK:
    case EXPR_AMOUNT:
        return named(context, expr);
    case EXPR_VIEW:
        return viewed(context, expr);
    case ANY_ARITHMETIC:
    case EXPR_FIRST:
        return expr->y ? binary(context, expr) : unary(context, expr);
    case EXPR_IF:
        return alternatives(context, expr);
    case ANY_TEST:
        return wording_condition(context, expr, true);
    case ANY_LIST:
        return wording_list(context, expr);
    case ANY_AGGREGATE:
        return aggregate(context, expr);
    case ANY_EFFECTS:
        return wording_effects(context, expr);
    }
    g_assert_not_reached();
}

char *wording_whole(WordingContext context, const Expr *expr)
{
    if (expr->kind == EXPR_CONSTANT && !strpbrk(context.rules->constants[expr->index].id, G_CSET_a_2_z))
        return g_strdup(context.rules->constants[expr->index].id);
    return wording_value(context, expr);
}

char *wording_in(const Ruleset *rules, const Procedure *procedure, const Expr *expr)
{
    return expr ? wording_whole((WordingContext){.rules = rules, .procedure = procedure}, expr)
                : g_strdup("always");
}

char *wording_expr(const Ruleset *rules, const Expr *expr)
{
    return wording_in(rules, NULL, expr);
}

char *wording_row(const Ruleset *rules, const Row *row)
{
    if (row->label)
        return g_strdup(row->label);
    if (!row->others)
        return wording_expr(rules, row->when);
    g_autofree char *condition = row->when ? wording_expr(rules, row->when) : NULL;
    return condition ? g_strdup_printf("otherwise, %s", condition) : g_strdup("otherwise");
}

char *wording_term(const Ruleset *rules, const Term *term)
{
    if (term->caption)
        return g_strdup(term->caption);
    WordingContext context = {.rules = rules};
    g_autofree char *condition = wording_expr(rules, term->when);
    if (!term->per && !term->over)
        return g_steal_pointer(&condition);
    const Expr *counted = term->over ? term->over : term->per;
    g_autofree char *each =
        counted->kind == EXPR_COUNT ? members(context, counted) : wording_value(context, counted);
    g_autofree char *times = term->over && term->per ? wording_value(context, term->per) : NULL;
    GString *words = g_string_new(NULL);
    if (term->when && !term->over)
        g_string_append_printf(words, "%s: ", condition);
    g_string_append_printf(words, g_str_has_suffix(each, "s") || strchr(each, '(') ? "each of %s" : "per %s",
                           each);
    if (term->when && term->over)
        g_string_append_printf(words, " (%s)", condition);
    if (times)
        g_string_append_printf(words, ", times %s", times);
    return g_string_free(words, FALSE);
}
