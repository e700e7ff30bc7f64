/* Text within a picture, on one line or wrapped. */
#include "doc/pdf/shaped_text_private.h"

/* Of a line's width, to the left of x. */
static double share_before(const DocLabel *label)
{
    return label->align == DOC_LEFT ? 0 : label->align == DOC_RIGHT ? 1 : 0.5;
}

double doc_label_width(DocPress *press, const DocLabel *label, const char *text)
{
    double width = shaped_widths(shaped_string(press, text, label->face, label->style), label->size).natural;
    return label->widest > 0 ? MIN(width, label->widest) : width;
}

void doc_label(DocPress *press, cairo_t *cr, const DocLabel *label, double x, double y, const char *text)
{
    ShapedText *shaped = shaped_string(press, text, label->face, label->style);
    double ems = shaped_widths(shaped, 1).natural;
    double size = label->widest > 0 && ems * label->size > label->widest ? label->widest / ems : label->size;
    if (size > 0)
        shaped_draw_whole(shaped, &(TextPen){.cr = cr, .keeps_colour = true}, size,
                          x - share_before(label) * ems * size, y);
}

int doc_line_count(DocPress *press, const DocLabel *label, const DocText *text)
{
    ShapedText *shaped = shaped_text(press, text, label->face, label->style);
    return shaped_count_lines(shaped, label->size, label->widest, NULL);
}

void doc_draw_lines(DocPress *press, cairo_t *cr, const DocLines *lines, double x, double top,
                    const DocText *text)
{
    const DocLabel *label = &lines->label;
    ShapedText *shaped = shaped_text(press, text, label->face, label->style);
    TextPen pen = {cr, press->look->ink, press->look->muted, press->look->ink, true};
    const GSList *line =
        g_slist_nth((GSList *)shaped_lines(shaped, label->size, label->widest), lines->first);
    for (int i = 0; line && i < lines->count; line = line->next, i++)
        shaped_draw_line(shaped, line->data, &pen, label->size,
                         x - share_before(label) * shaped_line_width(line->data, label->size),
                         top + (i * DOC_LINE_PITCH + 0.9) * label->size);
}
