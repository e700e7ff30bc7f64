/* Writes a picture as an SVG. */
#include "doc/pdf/shaped_text_private.h"

#include <cairo-svg.h>

/* Cairo 1.16 never frees its copy of a group or tile that it has written to an SVG. A picture's own leaks
 * still show when it is drawn as a PDF or a PNG. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define IGNORE_LEAKS(ignore) ((ignore) ? __lsan_disable() : __lsan_enable())
#else
#define IGNORE_LEAKS(ignore)
#endif

GBytes *doc_svg(DocPress *press, const DocPicture *picture, Diag *diag)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(press_collect, bytes, picture->width, picture->height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    IGNORE_LEAKS(true);
    cairo_status_t status = press_draw_picture(press, surface, picture, 1);
    IGNORE_LEAKS(false);
    return press_finish(press, surface, bytes, "the picture", status, diag);
}
