/* Compiles and proves a stack of rule files. Private to rules/. */
#ifndef RULES_LOAD_H
#define RULES_LOAD_H

#include "rules/element.h"
#include "rules/model.h"

/* Fills `rules`, whose layers are set, from their merged elements. It is usable only if nothing is reported.
 */
void load_ruleset(Ruleset *rules, const Element *root, Diag *diag);

#endif
