/* Which conditions a battle's troops could ever meet. A condition is read for every kind of unit against
 * every other, with all that play can change left open, so a row is ruled out only when it cannot apply. The
 * caller frees a Muster. A NULL one allows everything. */
#ifndef PUBLISH_MUSTER_H
#define PUBLISH_MUSTER_H

#include "rules/model.h"

typedef struct Muster Muster;

Muster *muster_new(const Ruleset *rules);
void muster_free(Muster *muster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Muster, muster_free)

/* `values` holds one for each fact of the rule set: the unit's, its side's or the battle's, or VALUE_UNSET.
 */
void muster_add_unit(Muster *muster, const int *values);

/* False only if the two conditions (either may be NULL) cannot hold together. */
bool muster_allows(const Muster *muster, const Expr *when, const Expr *also);

bool muster_has_option(const Muster *muster, int fact, int option);

#endif
