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
    cairo_surface_finish(surface);
    status = status ? status : cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    g_autoptr(GBytes) file = g_byte_array_free_to_bytes(bytes);
    return press_report(press, "the picture", status, diag) ? g_steal_pointer(&file) : NULL;
}
