/* Which conditions a battle's troops and ground could ever meet. A condition is read for every kind of unit
 * against every other, with all that play can change left open, so a row is ruled out only when it cannot
 * apply. The caller frees a RowFilter. A NULL one allows everything. */
#pragma once

#include "rules/model/model.h"

typedef struct RowFilter RowFilter;

/* `made` says of each effect whether play can come to it. */
RowFilter *row_filter_new(const Ruleset *rules, const bool *made, bool is_mapped);
void row_filter_free(RowFilter *filter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RowFilter, row_filter_free)

/* `values` holds one for each fact of the rule set: the unit's, its side's or the battle's, or VALUE_UNSET.
 */
void row_filter_add_unit(RowFilter *filter, const int *values);
void row_filter_add_ground(RowFilter *filter, const int *values); /* likewise, of a place or an edge */

/* False only if the two conditions (either may be NULL) cannot hold together. */
bool row_filter_allows(const RowFilter *filter, const Expr *when, const Expr *also);

bool row_filter_allows_place(const RowFilter *filter, const Expr *when); /* read from one that was added */

bool row_filter_has_option(const RowFilter *filter, int fact, int option);
