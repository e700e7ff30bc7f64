/* Turns words into glyphs. A word is shaped once, at one size, and scaled after that, so trying another size
 * or column width costs only arithmetic. Shapes belong to the shaper. Private to doc/. */
#ifndef DOC_SHAPER_H
#define DOC_SHAPER_H

#include "doc/doc.h"
#include "doc/template.h"

#include <pango/pango.h>

/* Joins DOC_BOLD and DOC_ITALIC as a style that only the layout chooses. */
enum { SHAPE_SMALL_CAPITALS = 1 << 16 };

/* The size of every run's font. */
enum { SHAPING_SIZE = 100 };

/* The part of a word that is in one font, as Cairo takes it. Places are in ems from the word's left. */
typedef struct Run {
    struct Run *next; /* to the right */
    PangoFont *font;
    bool backwards;
    const char *text;
    int length, glyph_count, cluster_count;
    cairo_text_cluster_t *clusters;
    cairo_glyph_t glyphs[];
} Run;

typedef struct {
    Run *runs;
    double width, space; /* in ems: the word, and the spaces that follow it */
    bool right_to_left;
    GArray *missing; /* of gunichar that no font has, or NULL */
    char text[];
} Shape;

typedef struct Shaper Shaper;

/* `look` must outlive it. */
Shaper *shaper_new(const DocTemplate *look);
void shaper_free(Shaper *shaper);

const Shape *shaper_word(Shaper *shaper, DocFace face, unsigned style, const char *text, size_t length);

/* Whether a word has been shaped in this face, though it is not installed. */
bool shaper_substituted(const Shaper *shaper, DocFace face);

#endif
