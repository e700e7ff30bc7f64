/* Keeps expressions within what the evaluator can bear. A few short definitions that each use the next twice
 * would otherwise take years to work out. Private to rules/. */
#ifndef RULES_WEIGHT_H
#define RULES_WEIGHT_H

#include "rules/compile.h"

enum { WEIGHT_TALLEST = 1000, WEIGHT_MOST_WORK = 5000000 };
#define WEIGHT_TOO_TALL "with the definitions that it uses written out, this has more than %d parts in a row"

/* Adds an expression to the context's weight. False, with a message, if it is over a limit. */
bool weight_add(Context *context, const Expr *expr, Passage passage);

/* Of working out both. */
Weight weight_sum(Weight first, Weight second);

#endif
