/* A push or run that searches for somewhere to go, on any ground. The ground finds the spots; here the rules
 * judge them, and the player chooses. */
#pragma once

#include "battle/field/movement.h"
#include "battle/field/query.h"

/* With the result's unit standing at the spot in question: whether it may go there; and, appended, a number
 * for each of the search's preferences, of which less is better. */
bool refuge_allows(Query *query, const Result *result);
void refuge_add_merits(Query *query, const Result *result, Ints *merits);

/* The side that chooses. Under fog it must be offered the spots that it supposes to be open, as a Query with
 * that `planner` finds them. */
int refuge_side(const Movement *movement, const Result *result);

/* One of `spots`, which are not none and have the best first; `*chosen` says whether a player picked it.
 * NOBODY if he must be asked, and the movement is then `waiting`. */
int refuge_choose(Movement *movement, const Result *result, const Ints *spots, bool *chosen);

/* The heading of a unit's own edge of the field. */
static inline int refuge_home(const Scenario *scenario, int unit)
{
    return scenario->sides[scenario->units[unit].side].home;
}
