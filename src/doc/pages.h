/* How long a document would be, for a caller that wants something to fall on a left-hand page. */
#ifndef DOC_PAGES_H
#define DOC_PAGES_H

#include "doc/render.h"

/* Without its annexes. */
int doc_page_count(DocPress *press, const Doc *doc);

#endif
