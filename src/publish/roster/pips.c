#include "publish/roster/pips.h"

#include <string.h>

/* Dice that are multiplied by a distance need no pips, since that distance is converted. */
static bool is_rolled(const Expr *amount, const bool *rolled_slots)
{
    if (!amount || amount->kind == EXPR_MULTIPLY)
        return false;
    if (amount->type == TYPE_DICE || (amount->kind == EXPR_STEP && rolled_slots[amount->index]))
        return true;
    return (amount->kind != EXPR_IF && is_rolled(amount->x, rolled_slots)) ||
           is_rolled(amount->y, rolled_slots) || is_rolled(amount->z, rolled_slots);
}

static bool moves_by_roll(const Ruleset *rules, const Expr *effects, const bool *rolled_slots)
{
    if (!effects || effects->type != TYPE_EFFECTS)
        return false;
    if (effects->kind == EXPR_EFFECT)
        return rules->effects[effects->index].is_distance && is_rolled(effects->y, rolled_slots);
    return moves_by_roll(rules, effects->x, rolled_slots) || moves_by_roll(rules, effects->y, rolled_slots) ||
           moves_by_roll(rules, effects->z, rolled_slots);
}

static bool rolls_for(const Procedure *procedure, int slot)
{
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++)
        for (int i = 0; i < step->tally_count; i++)
            if (step->tallies[i].slot == slot)
                return true;
    return false;
}

static bool rolls_a_distance(const Ruleset *rules, const Procedure *procedure)
{
    g_autofree bool *rolled = g_new0(bool, procedure->slot_count + 1);
    for (const Step *step = procedure->steps; step < procedure->steps + procedure->step_count; step++) {
        for (int i = 0; i < step->tally_count; i++)
            rolled[step->tallies[i].slot] = true;
        for (const Take *take = step->takes; take < step->takes + step->take_count; take++)
            rolled[take->slot] = rolls_for(&rules->procedures[step->procedure], take->callee_slot);
        if (step->kind == STEP_LET)
            rolled[step->slot] |= is_rolled(step->value, rolled) || is_rolled(step->otherwise, rolled);
        if (moves_by_roll(rules, step->value, rolled))
            return true;
    }
    return false;
}

bool pips_are_used(const Ruler *ruler)
{
    const Ruleset *rules = ruler->rules;
    for (int i = 0; ruler->converts && i < rules->procedure_count; i++)
        if (rolls_a_distance(rules, &rules->procedures[i]))
            return true;
    for (int i = 0; ruler->converts && i < rules->table_count; i++)
        if (pips_in_table(ruler, &rules->tables[i]))
            return true;
    return false;
}

bool pips_in_table(const Ruler *ruler, const Table *table)
{
    for (const Column *column = table->columns; column < table->columns + table->column_count; column++)
        if (column->is_distance && table->fields[column->field].type == TYPE_DICE)
            return ruler->converts;
    return false;
}

char *pips_words(const Ruler *ruler, char *converted)
{
    const char *unit = ruler->rules->distance_unit;
    if (!unit || !*unit || !strstr(converted, unit) || !pips_are_used(ruler))
        return converted;
    g_autofree char *words = converted, *escaped = g_regex_escape_string(unit, -1);
    g_autofree char *pattern =
        g_strdup_printf("(\\bin|(?<![[:alpha:]])[Dd]\\d+(?: *[-+−–] *\\d+)?)[ \u00A0]?%s(?!\\w)", escaped);
    g_autoptr(GRegex) counted = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace(counted, words, -1, 0, "\\1\u00A0" PIPS, 0, NULL);
}
