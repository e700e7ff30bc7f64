/* Runs a rule set's examples. */
#pragma once

#include "base/diag.h"
#include "rules/model/model.h"

#define EXAMPLE_SEPARATORS " \t\n," /* between the words of `facts` and `expect` */

/* False, with an error for each, if any example does not come out as it says. */
bool examples_run(const Ruleset *rules, Diag *diag);

/* Warns of each example of `inherited`, which is from rules_with_base_examples, that no longer comes out as
 * it says, unless `rules` has its own of that title. */
void examples_warn_of_altered(const Ruleset *rules, const Ruleset *inherited, Diag *diag);
