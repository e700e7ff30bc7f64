/* Distances that come from dice. They cannot be converted until they are rolled and added up, so on a page in
 * real measures they are counted in pips, each one of the rule set's own units, and the playsheet has a table
 * from pips to the tape. */
#pragma once

#include "publish/view/ruler.h"

#define PIPS "pips"

/* Whether the ruler converts, and its rule set has such distances. */
bool pips_are_used(const Ruler *ruler);

/* Whether a table's distances are in pips: its dice, and what is added to them. */
bool pips_in_table(const Ruler *ruler, const Table *table);

/* Takes words whose distances have been converted, and puts pips where the rule set's unit is still what
 * something is counted in: "2D6 + 5 cm", "its strength in cm". The caller frees the result. */
char *pips_words(const Ruler *ruler, char *converted);
