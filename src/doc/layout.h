/* The two ways of putting boxes on pages. Each gives an array of Place in reading order, which the caller
 * unrefs. Private to doc/. */
#ifndef DOC_LAYOUT_H
#define DOC_LAYOUT_H

#include "doc/box.h"

/* The part of the paper that boxes may use. The first page has less of it, because of the title. */
typedef struct {
    double left, width;
    double first_top, top, bottom;
} Frame;

/* A box, or the part of it between `from` and `to`, left set at the size and width that it is to have. */
typedef struct {
    Box *box;
    int page; /* from 0 */
    double x, y, from, to;
} Place;

GArray *layout_flowing(GPtrArray *boxes, const Frame *frame, double size);

/* Uses more pages than the template allows only when its smallest type needs them. NULL if some box cannot be
 * kept whole on any page. */
GArray *layout_fitted(GPtrArray *boxes, const Frame *frame, const DocTemplate *look);

#endif
