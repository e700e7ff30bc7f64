/* Labels for the backs of bases, and counters to stand in for figures, to be printed at true size and cut
 * out. The caller unrefs the document. */
#ifndef PUBLISH_COUNTERS_H
#define PUBLISH_COUNTERS_H

#include "doc/doc.h"
#include "doc/template.h"
#include "publish/outlook.h"

enum { COUNTERS_NARROWEST_MM = 15 };

/* For the units of the Outlook's player; a document with no blocks if he has none. `base_mm` is their width,
 * or 0 for the usual one. NULL, with an error, if they would not fit the paper. */
Doc *counters_build(Outlook *outlook, const DocTemplate *look, double base_mm, Diag *diag);

#endif
