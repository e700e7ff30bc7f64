/* Writes a picture as an SVG. */
#include "doc/pdf/shaped_text_private.h"

#include <cairo-svg.h>

GBytes *doc_svg(DocPress *press, const DocPicture *picture, Diag *diag)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(press_collect, bytes, picture->width, picture->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    cairo_status_t status = press_draw_picture(press, surface, picture, 1);
    return press_finish(press, surface, bytes, "the picture", status, diag);
}
