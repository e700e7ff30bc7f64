/* Draws a picture in pixels, and writes them as a PNG. */
#include "doc/pdf/shaped_text_private.h"

#include <math.h>
#include <png.h>

/* A large map is turned to pixels a band of rows at a time. */
enum { BAND_PIXELS = 1 << 21, FASTEST_USEFUL_LEVEL = 3 };

static void collect(png_structp png, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(png), data, length);
}

static void write_band(png_structp png, cairo_surface_t *band, cairo_surface_t *drawing, int top, int rows)
{
    cairo_t *cr = cairo_create(band);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cr, drawing, 0, -top);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_flush(band);
    for (size_t y = 0; y < (size_t)rows; y++)
        png_write_row(png, cairo_image_surface_get_data(band) + y * cairo_image_surface_get_stride(band));
}

/* Cairo's own writer tries every filter on every row, which for flat colours takes three times as long and
 * gains nothing. */
static void encode(GByteArray *file, cairo_surface_t *band, cairo_surface_t *drawing, int height)
{
    int rows = cairo_image_surface_get_height(band);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, collect, NULL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, FASTEST_USEFUL_LEVEL);
    png_set_IHDR(png, info, cairo_image_surface_get_width(band), height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    png_write_info(png, info);
    /* Cairo keeps a pixel in a word. */
    png_set_filler(png, 0, G_BYTE_ORDER == G_LITTLE_ENDIAN ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
        png_set_bgr(png);
    for (int top = 0; top < height; top += rows)
        write_band(png, band, drawing, top, MIN(rows, height - top));
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

GBytes *doc_png(DocPress *press, const DocPicture *picture, int pixels, Diag *diag)
{
    double scale = pixels / picture->width;
    int height = (int)CLAMP(round(picture->height * scale), 1, PNG_USER_HEIGHT_MAX);
    cairo_surface_t *drawing =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR, &(cairo_rectangle_t){0, 0, pixels, height});
    cairo_surface_t *band =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels, MIN(height, BAND_PIXELS / pixels + 1));
    cairo_status_t status = press_draw_picture(press, drawing, picture, scale);
    status = status ? status : cairo_surface_status(band);
    GByteArray *bytes = g_byte_array_new();
    if (status == CAIRO_STATUS_SUCCESS)
        encode(bytes, band, drawing, height);
    cairo_surface_destroy(drawing);
    return press_finish(press, band, bytes, "the picture", status, diag);
}
