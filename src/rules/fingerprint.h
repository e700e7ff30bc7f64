/* A short name for what a rule set says, so that a sheet and a report can be matched. It is kept in the rule
 * set's storage. It is made from the names of the model's members and the numbers of its enums, so renaming
 * or renumbering those changes every fingerprint. */
#ifndef RULES_FINGERPRINT_H
#define RULES_FINGERPRINT_H

#include "rules/model.h"

void fingerprint_set(Ruleset *rules);

#endif
