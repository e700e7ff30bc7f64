/* The rules that one battle never calls on: an order that none of its units can be given, a step of the turn
 * that never applies, and whatever only those lead to. A rule that nothing leads to at all is there for
 * players to look up, and is never idle. */
#pragma once

#include "battle/state/position.h"
#include "publish/view/row_filter.h"
#include "rules/model/marks.h"

/* Adds their marks to `idle`. Returns the filter for the battle's conditions, which the caller frees. */
RowFilter *idle_rules_find(const Position *battle, GHashTable *idle);
