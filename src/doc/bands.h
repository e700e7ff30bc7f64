/* The best way to pack a playsheet at one size of type. A page is a stack of bands; a band is divided into
 * columns on a grid of twelfths; a column holds whole boxes; and reading order is always kept. Dynamic
 * programming finds the bands and page breaks that cost least in height and blemishes. Private to doc/. */
#ifndef DOC_BANDS_H
#define DOC_BANDS_H

#include "doc/layout.h"

enum { GRID = 12, MOST_COLUMNS = 4, MOST_STACKED = 12, LONGEST_BAND = MOST_COLUMNS * MOST_STACKED };

/* What the search needs of a box at the size in hand. */
typedef struct {
    double heights[GRID + 1];   /* by span; 0 until it is measured */
    double blemishes[GRID + 1]; /* of a table too wide or too narrow for its contents */
    double give, gap, gap_give; /* the gap is above it, unless it is first */
    bool heading, page_break;
    int sections;     /* that start before it */
    Box *reprise;     /* its section's banner, should it start a page; or NULL */
    bool after_table; /* within its section */
    int longest_band; /* that it may start, in boxes */
} Piece;

/* The boxes of one column. */
typedef struct {
    double height, give, blemishes;
} Stack;

typedef struct {
    int count; /* of columns; 0 if there is no such band */
    int spans[MOST_COLUMNS], ends[MOST_COLUMNS];
    double drops[MOST_COLUMNS]; /* of a column that stands under the banner of one to its left; or 0 */
    double height, cost;
    double give; /* how much it can grow before its fullest column is strained */
} Band;

typedef struct {
    double height, cost;
    int start; /* of the last band, or of the last page */
    int pages;
    double give;  /* within a page */
    bool divided; /* some section goes over a page */
} Route;

typedef struct {
    Box **boxes;
    int count;
    const Frame *frame;
    int most_columns;
    bool cramped; /* blemishes matter little, since otherwise it would take another page */
    double size, gutter;
    double growth; /* the share by which a page of whole sections could have larger type than the others */
    Piece *pieces; /* one for each box, and one to end with */
    Band (*bands)[LONGEST_BAND + 1]; /* by first box and number of boxes */
    Route *within, *pages;           /* by the box that comes next */
} Packing;

/* It keeps `boxes` and `frame`, which must outlive it. */
Packing *bands_new(Box **boxes, int count, const Frame *frame, int most_columns);
void bands_free(Packing *packing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Packing, bands_free)

/* Fills `pages`, and returns its last entry, whose `pages` is G_MAXINT if some box fits on none. */
Route bands_plan(Packing *packing, double size);

/* Fills `within` for a page that starts with box `first`. Returns the furthest box reached. */
int bands_fill_page(Packing *packing, int first);

/* Whether a page that bands_fill_page has found is to be packed again by itself, in larger type. */
bool bands_page_grows(const Packing *packing, int first, int end);

/* For a page that starts with box `first`, less any banner that is repeated there. */
double bands_page_height(const Packing *packing, int first);
double bands_span_width(const Packing *packing, int span);
double bands_set_box(const Packing *packing, int index, int span);
Stack bands_column(Packing *packing, int first, const Band *band, int column);

#endif
