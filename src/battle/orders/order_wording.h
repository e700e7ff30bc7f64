/* Orders and verbs in their standard wording. The caller frees each result. */
#pragma once

#include "battle/state/order.h"

/* The order in its standard wording, which reads back as the same order. */
char *order_wording(const Order *order, const Scenario *scenario);

/* The same with no unit after the distance in its verb's blank, if it was typed just so; otherwise NULL. */
char *order_bare_wording(const Order *order, const Scenario *scenario);

/* The standard wording, less its units, its conditions and any parts that follow it. */
char *order_deed_wording(const Order *order, const Scenario *scenario);

/* With the parts that follow it on its line; NULL if any of them was not understood. */
char *order_line_wording(const Order *order, const Scenario *scenario);

/* Whether the line that begins with `order` says all that a position's `old` does. */
bool order_renews(const Order *order, const Order *old, const Scenario *scenario);

/* How a verb is written, for help: "move LENGTH [ahead|back|left|right]". NULL-terminated, one for each
 * wording that suits a map or a table. The caller frees it. */
GStrv verb_usage(const Verb *verb, const Scenario *scenario);
/* Its `help`, less the sentences that are for the other kind of field; perhaps empty. The caller frees it. */
char *verb_help(const Verb *verb, const Scenario *scenario);

/* The orders and choices of a player, or with -1 of all, that carry on from earlier turns. */
GStrv order_wordings_in_force(const Position *position, int player);
