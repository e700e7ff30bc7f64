#include "rules/model.h"

GPtrArray *step_exprs(const Step *step)
{
    GPtrArray *exprs = g_ptr_array_new();
    const Expr *own[] = {step->when, step->value, step->bonus, step->otherwise, step->a, step->b};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        g_ptr_array_add(exprs, (gpointer)own[i]);
    for (int i = 0; i < step->tally_count; i++) {
        g_ptr_array_add(exprs, (gpointer)step->tallies[i].at_least);
        g_ptr_array_add(exprs, (gpointer)step->tallies[i].at_most);
    }
    for (int i = 0; i < step->argument_count; i++)
        g_ptr_array_add(exprs, (gpointer)step->arguments[i].value);
    for (int i = 0; i < step->reason.piece_count; i++)
        g_ptr_array_add(exprs, (gpointer)step->reason.pieces[i].value);
    return exprs;
}
