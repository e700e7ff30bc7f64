/* A text as shaped words, to be broken into lines at any size and width, and drawn.
 * Whoever makes a Passage clears it; its shapes stay with the press. Private to doc/. */
#ifndef DOC_PASSAGE_H
#define DOC_PASSAGE_H

#include "doc/type.h"

typedef enum { BREAK_NEVER, BREAK_IF_NEEDED, BREAK_MAY, BREAK_MUST } Break;

typedef struct {
    const Shape *shape; /* NULL for what is drawn as paths */
    unsigned style;
    int value;           /* a die's pips; whether a box is ticked */
    double width, space; /* in ems */
    Break after;
} Word;

typedef struct {
    Word *words;
    int count;
    bool has_breaks; /* of its own, however wide the room */
} Passage;

/* Marks have a size of their own, because they too must be no smaller than the template allows. */
typedef struct {
    double text, mark;
} Size;

typedef struct {
    int first, end;
    double width;
} Line;

typedef struct {
    DocPress *press;
    cairo_t *cr;
    DocColour ink, muted, accent;
} Pen;

/* `style` is added to that of every run. */
Passage passage_new(DocPress *press, const DocText *text, DocFace face, unsigned style);
void passage_clear(Passage *passage);

Size passage_size(const DocTemplate *look, double size);

/* The line that starts at word `first`. It has at least one word, however narrow the room. */
Line passage_line(const Passage *passage, Size size, int first, double room);
int passage_count_lines(const Passage *passage, Size size, double room);

/* The width of the longest line when the text is broken at every break as good as `worst`. */
double passage_width(const Passage *passage, Size size, Break worst);

/* The width of the marks at the end of a line, which hang outside its alignment. */
double passage_overhang(const Passage *passage, Size size, Line line);

void passage_draw(const Passage *passage, const Pen *pen, Size size, Line line, double x, double baseline);

#endif
