/* The charts of chances that suit a rule set when nobody has said what to ask, for `sheet --odds`. */
#ifndef PUBLISH_ODDS_SHEET_H
#define PUBLISH_ODDS_SHEET_H

#include "doc/doc.h"
#include "publish/muster.h"

/* Adds a shaded table, kind against kind, for each of up to `most` procedures that two parties fight with
 * dice. Each states what it assumes, and has only the kinds in `muster`, which may be NULL. Returns how many
 * it added, which may be none. */
int odds_sheet_add(Doc *doc, const Ruleset *rules, const Muster *muster, int most);

#endif
