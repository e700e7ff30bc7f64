/* The steps of a procedure, a line for each. */
#include "rules/wording/clauses_private.h"

static void add_tally(Clauses line, const Step *step, const Tally *tally)
{
    add_name(line, tally == step->tallies ? " for " : "from the same dice, ",
             &(Expr){.kind = EXPR_STEP, .index = tally->slot});
    add_expr(line, ", counting each that is at least ", tally->at_least);
    add_expr(line, tally->at_least ? " and at most " : ", counting each that is at most ", tally->at_most);
    add_if(line, tally->kind != TALLY_ADD,
           tally->kind == TALLY_HIGHEST ? ", taking the highest" : ", taking the lowest");
    if (tally->kind != TALLY_ADD && tally->nth > 1)
        add_number(line, " but ", tally->nth - 1);
    for (int face = 0, counted = 0; face < tally->worth_count; face++)
        if (tally->worths[face])
            add_words(line, counted++ ? ", " : ", from the faces ",
                      line.context.rules->dice[step->die].faces[face]);
    for (int i = 0; i < tally->symbol_count; i++) {
        add_words(line, ", counting ", tally->symbols[i].id);
        add_expr(line, " if ", tally->symbols[i].when);
    }
}

static void add_roll(Clauses line, const Step *step)
{
    int count = 0;
    if (step->value->type == TYPE_DICE) {
        bool takes_off = step->bonus && step->bonus->kind == EXPR_NEGATE;
        add_expr(line, "roll ", step->value);
        add_expr(line, takes_off ? " and take off " : " and add ", takes_off ? step->bonus->x : step->bonus);
    } else if (wording_is_figure(line.context.rules, step->value, &count) && step->die < 0) {
        add_number(line, "roll ", count);
        g_string_append_printf(line.text, "D%d", step->sides);
    } else {
        if (step->die >= 0)
            add_words(line, "roll ", line.context.rules->dice[step->die].label);
        else
            add_number(line, "roll D", step->sides);
        add_expr(line, " (how many: ", step->value);
        g_string_append_c(line.text, ')');
    }
    for (int i = 0; i < step->tally_count; i++)
        add_tally(line, step, &step->tallies[i]);
    for (int i = 0; i < step->again_count; i++) {
        g_autofree char *face = wording_again(line.context.rules, step, i);
        add_words(line, i ? " or " : "roll again each die that shows ", face);
    }
}

char *wording_again(const Ruleset *rules, const Step *roll, int index)
{
    Span faces = roll->again[index];
    if (roll->die >= 0) {
        GString *symbols = g_string_new(rules->dice[roll->die].faces[faces.low - 1]);
        g_string_replace(symbols, "+", " with ", 0);
        return g_strdelimit(g_string_free(symbols, FALSE), "_", ' ');
    }
    if (faces.low == AGAIN_HIGHEST)
        return g_strdup("its highest face");
    if (faces.high == faces.low || faces.high == VALUE_MAX)
        return g_strdup_printf("%d%s", faces.low, faces.high == VALUE_MAX ? " or more" : "");
    return g_strdup_printf("%d to %d", faces.low, faces.high);
}

static void add_repeat(Clauses line, const Step *step)
{
    add_number(line, "repeat the steps that follow (", step->body_count);
    g_string_append(line.text, " of them)");
    add_expr(line, "how many times: ", step->value);
    add_expr(line, "for each of ", step->over);
    add_expr(line, "until ", step->until);
    for (const Take *total = step->totals; total < step->totals + step->total_count; total++) {
        add_name(line, "add up ", &(Expr){.kind = EXPR_STEP, .index = total->callee_slot});
        add_name(line, " as ", &(Expr){.kind = EXPR_STEP, .index = total->slot});
    }
}

static void add_loss(Clauses line, const LossKind *kind, const char *lead)
{
    bool is_limited = !kind->most || kind->most->kind != EXPR_LITERAL || kind->most->value != VALUE_MAX;
    add_words(line, lead, !kind->most ? "one loss" : is_limited ? "losses" : "any number of losses");
    add_expr(line, " up to ", is_limited ? kind->most : NULL);
    add_expr(line, ", if ", kind->when);
    add_expr(line, ", first if ", kind->first);
    add_expr(line, ", in order of ", kind->order);
    add_expr(line, ", absorbing ", kind->absorbs);
    add_expr(line, ": ", kind->then);
}

static void add_allocate(Clauses line, const Step *step)
{
    static const char *const spreads[] = {NULL, "evenly", "as closely as can be"};
    static const char *const spills[] = {NULL, "pass to the next", "cause one more loss"};
    add_expr(line, "share out ", step->value);
    add_expr(line, " among ", step->over);
    add_words(line, ", ", spreads[step->spread]);
    for (int i = 0; i < step->kind_count; i++)
        add_loss(line, &step->kinds[i], i ? "then " : "each takes ");
    add_words(line, "spare points ", spills[step->spill]);
    if (step->body_count == 0)
        return;
    add_number(line, "for each share, as the amount, go through the steps that follow (", step->body_count);
    g_string_append(line.text, " of them)");
}

static void add_call(Clauses line, const Step *step)
{
    const Procedure *callee = &line.context.rules->procedures[step->procedure];
    add_words(line, "carry out ", callee->title);
    add_expr(line, " for ", step->a);
    add_expr(line, " against ", step->b);
    for (int i = 0; i < step->argument_count; i++) {
        add_name((Clauses){{.rules = line.context.rules, .procedure = callee}, line.text},
                 i ? " and " : ", with ", &(Expr){.kind = EXPR_STEP, .index = step->arguments[i].slot});
        add_expr(line, " as ", step->arguments[i].value);
    }
    for (int i = 0; i < step->take_count; i++)
        add_name(line, i ? " and " : ", to find ", &(Expr){.kind = EXPR_STEP, .index = step->takes[i].slot});
}

static void add_choose(Clauses line, const Step *step)
{
    const Menu *menu = step->menu;
    add_name(line, "a player chooses ", &(Expr){.kind = EXPR_STEP, .index = step->slot});
    add_expr(line, " for ", menu->by);
    for (int i = 0; i < menu->item_count; i++) {
        add_expr(line, i ? ", " : ", among ", menu->items[i].value);
        add_expr(line, " if ", menu->items[i].when);
    }
    add_if(line, menu->optional, ", or none");
    add_expr(line, "by default ", step->value);
}

char *wording_step(const Ruleset *rules, const Procedure *procedure, const Step *step)
{
    static const char *const parties[] = {NULL, "for party A", "for party B", "for each party"};
    Clauses action = start(rules), line = start(rules);
    action.context.procedure = line.context.procedure = procedure;
    switch (step->kind) {
    case STEP_ROLL:
        add_roll(action, step);
        break;
    case STEP_CALL:
        add_call(action, step);
        break;
    case STEP_TAKE_EFFECT:
        add_words(action, "", "the results so far take effect");
        break;
    case STEP_REPEAT:
        add_repeat(action, step);
        break;
    case STEP_CHOOSE:
        add_choose(action, step);
        break;
    case STEP_ALLOCATE:
        add_allocate(action, step);
        break;
    case STEP_LET:
        add_name(action, "", &(Expr){.kind = EXPR_STEP, .index = step->slot});
        add_expr(action, " = ", step->value);
        break;
    case STEP_APPLY:
    case STEP_REQUIRE:
        add_expr(action, step->kind == STEP_REQUIRE ? "allowed only if " : "", step->value);
        break;
    }
    add_words(action, "shown as: ", step->kind == STEP_APPLY ? step->label : NULL);
    add_expr(action, "otherwise ", step->otherwise);
    g_autofree char *words = finish(action);
    add_words(line, "", procedure->party_count == 2 ? parties[step->parties] : NULL);
    add_expr(line, line.text->len ? ", if " : "if ", step->when);
    add_words(line, line.text->len ? ": " : "", words);
    return finish(line);
}
