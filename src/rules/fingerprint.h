/* A short name for what a rule set says, so that a sheet and a report can be matched. It is kept in the rule
 * set's storage. */
#ifndef RULES_FINGERPRINT_H
#define RULES_FINGERPRINT_H

#include "rules/model.h"

void fingerprint_set(Ruleset *rules);

#endif
