/* A rule set's page of the manual: what players may order, what the umpire may be asked, how each engagement
 * is worked out, and every ruling. The caller unrefs the document. */
#ifndef PUBLISH_MANUAL_H
#define PUBLISH_MANUAL_H

#include "doc/doc.h"
#include "rules/model.h"

Doc *manual_build(const Ruleset *rules);

#endif
