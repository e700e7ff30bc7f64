/* The press's work on a page: shaping words, drawing them, and colours. Shapes belong to the press.
 * Private to doc/. */
#ifndef DOC_TYPE_H
#define DOC_TYPE_H

#include "doc/render.h"
#include "doc/shaper.h"

const Shape *type_shape(DocPress *press, DocFace face, unsigned style, const char *text, size_t length);

/* Words wait in the press until type_flush, since Cairo is much quicker with a line than with each word of
 * it. Flush before changing Cairo's state or drawing anything else. */
void type_draw(DocPress *press, cairo_t *cr, const Shape *shape, double x, double baseline, double size);
void type_flush(DocPress *press, cairo_t *cr);

/* Warns of missing fonts, and of the missing characters among those drawn since the last call. */
void type_report(DocPress *press, const char *title, Diag *diag);

void type_set_colour(cairo_t *cr, DocColour colour);

/* `depth` runs from 0 for white to 1 for the colour itself. */
DocColour type_tint(DocColour colour, double depth);

#endif
