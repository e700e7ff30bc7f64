/* One document laid out on its pages, with its title at the head of the first and its footer on each.
 * Annexes are the caller's business. The document must outlive its Leaves. Private to doc/. */
#ifndef DOC_LEAVES_H
#define DOC_LEAVES_H

#include "doc/layout.h"

typedef struct {
    DocPress *press;
    const Doc *doc;
    Doc *parts; /* of the tables that had to be divided */
    GPtrArray *boxes;
    GArray *places;
    Frame frame;
    int pages;
    Passage title, subtitle, corner, footer;
} Leaves;

Leaves *leaves_new(DocPress *press, const Doc *doc, Diag *diag);
void leaves_free(Leaves *leaves);

void leaves_draw_title(const Leaves *leaves, cairo_t *cr);
void leaves_draw_footer(const Leaves *leaves, cairo_t *cr, int number, int total);

#endif
