#include "doc/pdf/plates.h"

#include "doc/pdf/shaped_text_private.h"

#include <cairo-pdf.h>

GBytes *doc_plates(DocPress *press, const char *title, const GPtrArray *pictures, Diag *diag)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = press_pdf_surface(press, bytes);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (guint i = 0; !status && i < pictures->len; i++) {
        const DocPicture *picture = pictures->pdata[i];
        cairo_pdf_surface_set_size(surface, picture->width, picture->height);
        status = press_draw_picture(press, surface, picture, 1);
        cairo_surface_show_page(surface);
    }
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    g_autoptr(GBytes) file = g_byte_array_free_to_bytes(bytes);
    return press_report(press, title, status, diag) ? g_steal_pointer(&file) : NULL;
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
    double share = label->align == DOC_LEFT ? 0 : label->align == DOC_RIGHT ? 1 : 0.5;
    TextPen pen = {cr, press->look->ink, press->look->muted, press->look->ink, true};
    const GSList *line =
        g_slist_nth((GSList *)shaped_lines(shaped, label->size, label->widest), lines->first);
    for (int i = 0; line && i < lines->count; line = line->next, i++)
        shaped_draw_line(shaped, line->data, &pen, label->size,
                         x - share * shaped_line_width(line->data, label->size),
                         top + (i * DOC_LINE_PITCH + 0.9) * label->size);
}
