/* A text as Pango shapes it, breaks it into lines and orders it. It is shaped at one size and scaled after
 * that, so that equal texts share the work. The press keeps them, and the fonts. */
#pragma once

#include "base/ints.h"
#include "doc/pdf/pdf.h"

#include <pango/pango.h>

struct DocPress {
    const DocTemplate *look;
    PangoContext *context; /* NULL until there is a text to shape */
    GHashTable *texts;     /* of ShapedText */
    bool used[DOC_FACES];
    Ints missing; /* characters drawn since the last file, and in no font */
};

void press_note_missing(DocPress *press, gunichar letter);

/* Takes the surface and the bytes of its file, and returns those: NULL, with an error, if it or `status` has
 * failed. Warns of missing fonts, and of the missing characters among those drawn since the last call. */
GBytes *press_finish(DocPress *press, cairo_surface_t *surface, GByteArray *bytes, const char *title,
                     cairo_status_t status, Diag *diag);

/* On white. */
cairo_status_t press_draw_picture(DocPress *press, cairo_surface_t *surface, const DocPicture *picture,
                                  double scale);

/* For Cairo to write to a GByteArray. */
cairo_status_t press_collect(void *bytes, const unsigned char *data, unsigned length);

/* The caller unrefs it. */
PangoContext *press_context_new(const DocTemplate *look);

static inline void set_colour(cairo_t *cr, DocColour colour)
{
    cairo_set_source_rgb(cr, colour.red, colour.green, colour.blue);
}

/* Joins DOC_BOLD and DOC_ITALIC as a style that only the layout chooses. */
enum { STYLE_SMALL_CAPITALS = 1 << 16 };

/* The size of the fonts that Pango is given. */
enum { SHAPING_SIZE = 100, UNITS_PER_EM = SHAPING_SIZE * PANGO_SCALE };

typedef struct {
    double least;    /* a very long word may be broken to fit this */
    double word;     /* no word need be */
    double natural;  /* no line need be */
    double overhang; /* of the marks at the end, which hang outside the text's alignment */
} TextWidths;

typedef struct ShapedText ShapedText;

/* What a DocRun became. Pango leaves room for a die or a box, and does not draw it. */
typedef struct {
    DocRun run;
    int start, end;     /* in the text's words */
    double width;       /* in ems, of the room left; or 0 */
    ShapedText *figure; /* on a die that has no pips */
} TextSpan;

/* From one place where Pango may break a line to the next. */
typedef struct {
    float width, marks, code; /* in ems, with all three at full size */
    float space;              /* after it */
    int letters;
    bool ends_line;
} TextSegment;

struct ShapedText {
    DocPress *press;
    DocFace face;
    char *words;
    Ints unbroken; /* where in them a no-break space has become a plain one */
    TextSpan *spans;
    int span_count;
    GArray *segments;        /* of TextSegment */
    bool has_small_type;     /* marks or code */
    GSList *lines;           /* of PangoLayoutLine, as last set. A whole PangoLayout is twice the memory */
    int width;               /* that they were set to, as Pango has it */
    double mark_scale;       /* in them */
    ShapedText *replacement; /* for characters that no font has; or NULL */
};

typedef struct {
    cairo_t *cr;
    DocColour ink, muted, accent;
    bool keeps_colour; /* Cairo's current one, in the place of those */
} TextPen;

/* `style` is added to that of every run of words. */
ShapedText *shaped_text(DocPress *press, const DocText *text, DocFace face, unsigned style);
ShapedText *shaped_string(DocPress *press, const char *words, DocFace face, unsigned style);
void shaped_text_free(ShapedText *text); /* for the press */

/* The size of a mark as a share of `size`, and that of code given that of a mark. */
double shaped_mark_scale(const ShapedText *text, double size);
double shaped_code_scale(double mark_scale);

/* Fitting a sheet measures each text at dozens of sizes and widths, and a PangoLayout would shape it again
 * for each. So these add up its segments instead. `last_width` is that of the last line, and may be NULL. */
GArray *shaped_find_segments(const ShapedText *text, PangoLayout *layout);
TextWidths shaped_widths(const ShapedText *text, double size);
int shaped_count_lines(const ShapedText *text, double size, double room, double *last_width);

/* Of PangoLayoutLine, and never more than were counted. They last until the next call for this text. */
const GSList *shaped_lines(ShapedText *text, double size, double room);
double shaped_line_width(const PangoLayoutLine *line, double size);

void shaped_draw_line(const ShapedText *text, const PangoLayoutLine *line, const TextPen *pen, double size,
                      double x, double baseline);

/* For a text that is never broken: a die's figure, or a label. */
void shaped_draw_whole(ShapedText *text, const TextPen *pen, double size, double x, double baseline);
