/* The press's fonts, and words shaped in them. A word is shaped once, at one size, and scaled after that, so
 * trying another size or column width costs only arithmetic. Shapes belong to the press. Private to doc/. */
#ifndef DOC_TYPE_H
#define DOC_TYPE_H

#include "doc/render.h"

/* Joins DOC_BOLD and DOC_ITALIC as a style that only the layout chooses. */
enum { TYPE_SMALL_CAPITALS = 1 << 16 };

typedef struct {
    char *text;
    GSList *runs;        /* of PangoGlyphItem, from left to right */
    double width, space; /* in ems: the word, and the spaces that follow it */
    bool right_to_left;
    GArray *missing; /* of gunichar that no font has, or NULL */
} Shape;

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
