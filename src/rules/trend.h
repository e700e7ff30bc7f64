/* Checks that a proved table's value moves the way that its author says it does. A break is a warning, or
 * goes into the rule set's `accepted` if the author has accepted it. */
#ifndef RULES_TREND_H
#define RULES_TREND_H

#include "rules/bounds.h"
#include "rules/proof.h"

void trend_check(Ruleset *rules, Bounder *bounder, const Table *table, const TableClaims *claims,
                 const Trend *trend, Diag *diag);

#endif
