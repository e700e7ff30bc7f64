/* Turns a document into PDF, and a picture into PNG or SVG, all in memory.
 * The caller frees each result. The same document always gives the same bytes. */
#pragma once

#include "doc/doc.h"
#include "doc/template.h"

/* A press keeps fonts and shaped texts from one document to the next. `look` must outlive it.
 * Only one thread may draw, even with a press of its own: see base/processes.h. */
DocPress *doc_press_new(const DocTemplate *look);
void doc_press_free(DocPress *press);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DocPress, doc_press_free)

const DocTemplate *doc_press_template(const DocPress *press);

/* Warns of characters that no font has, and of a playsheet that needs more pages than the template allows.
 * NULL, with an error, if Cairo fails. */
GBytes *doc_pdf(DocPress *press, const Doc *doc, Diag *diag);

/* For what is printed at true size and cut out: a page for each DocPicture, of its natural size. There must
 * be at least one. NULL, with an error, if Cairo fails. */
GBytes *doc_plates(DocPress *press, const char *title, const GPtrArray *pictures, Diag *diag);

/* On white, `pixels` wide. NULL, with an error, if Cairo fails. */
GBytes *doc_png(DocPress *press, const DocPicture *picture, int pixels, Diag *diag);
/* The same at its natural size, with its letters as outlines. */
GBytes *doc_svg(DocPress *press, const DocPicture *picture, Diag *diag);

/* Without its annexes. */
int doc_page_count(DocPress *press, const Doc *doc);

/* The room that a flowing page has for a picture at true size, below any heading. */
void doc_page_room(const DocTemplate *look, double *width, double *height);

/* One line of text within a picture, in the template's fonts and Cairo's current colour. */
typedef struct {
    DocFace face;
    unsigned style; /* DOC_BOLD, DOC_ITALIC */
    double size;
    DocAlign align; /* which part of the text is at x */
    double widest;  /* wider text is set smaller; 0 for no limit */
} DocLabel;

/* `y` is the baseline; capitals are about 0.7 of the size high. */
void doc_label(DocPress *press, cairo_t *cr, const DocLabel *label, double x, double y, const char *text);
double doc_label_width(DocPress *press, const DocLabel *label, const char *text);

/* A text that is wrapped to the label's `widest`. */
typedef struct {
    DocLabel label;
    int first, count; /* the lines that are wanted */
} DocLines;

static const double DOC_LINE_PITCH = 1.15; /* in ems */

int doc_line_count(DocPress *press, const DocLabel *label, const DocText *text);

/* In Cairo's current colour. `x` is as for doc_label, and `top` is that of the first line that is wanted. */
void doc_draw_lines(DocPress *press, cairo_t *cr, const DocLines *lines, double x, double top,
                    const DocText *text);
